// The one table of the features that a panel loads on demand. Each runs after those above it.
import type { FeatureTable } from '../scene/features.js';
import { Lazy } from '../scene/lazy.js';

export const FEATURES: FeatureTable = {
  dropping: {
    code: new Lazy(() => import('./dropping/index.js')),
    isNeededBy: ({ hasDropTargets }) => hasDropTargets,
  },
  lines: {
    code: new Lazy(() => import('./lines/index.js')),
    isNeededBy: (options) => 'isLine' in options,
  },
  sorting: {
    code: new Lazy(() => import('./sorting/index.js')),
    isNeededBy: ({ sortable, homing }, { hasDropTargets }) =>
      sortable || (homing && hasDropTargets),
  },
  depth: {
    code: new Lazy(() => import('./depth/index.js')),
    // A script sets it on a homing item for a hover, which cannot wait for code.
    isNeededBy: ({ depth, homing }) => !!depth || homing,
  },
  homing: {
    code: new Lazy(() => import('./homing/index.js')),
    isNeededBy: ({ homing }) => homing,
  },
  shared: {
    code: new Lazy(() => import('./shared/index.js')),
    isNeededBy: ({ shared }) => !!shared,
  },
  presence: {
    code: new Lazy(() => import('./presence/index.js')),
    isNeededBy: ({ homing, leaving, swipe, given }) =>
      homing || leaving || !!(swipe ?? given?.enter ?? given?.exit),
  },
  exits: {
    code: new Lazy(() => import('./exits/index.js')),
    isNeededBy: ({ given }) => !!given?.exit,
  },
  snapping: {
    code: new Lazy(() => import('./snapping/index.js')),
    isNeededBy: ({ snap, bounds }) => !!(snap ?? bounds),
  },
  swiping: {
    code: new Lazy(() => import('./swiping/index.js')),
    isNeededBy: ({ swipe }) => !!swipe,
  },
  offsets: {
    code: new Lazy(() => import('./offsets/index.js')),
    isNeededBy: ({ hasOffsets }) => hasOffsets,
  },
  outlines: {
    code: new Lazy(() => import('./outlines/index.js')),
    isNeededBy: ({ shape }) => shape === 'outline',
  },
  collisions: {
    code: new Lazy(() => import('./collisions/index.js')),
    isNeededBy: ({ collide, solid, sensor, shape, homing }, { loose }) =>
      collide || solid || sensor || shape === 'outline' || (homing && loose),
  },
  linkLooks: {
    code: new Lazy(() => import('./link-looks/index.js')),
    isNeededBy: ({ arrow, look }) => !!arrow || look === 'strap',
  },
  motion: {
    code: new Lazy(() => import('./motion/index.js')),
    isNeededBy: ({ usesDeviceMotion, sway = 'none' }) => usesDeviceMotion || sway !== 'none',
  },
};
