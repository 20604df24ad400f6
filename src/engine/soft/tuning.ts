// What makes cloth and jelly feel right. Stiffness and damping are over a node's mass.

/** Threads range between these. Four of the firmest on a node are what 8 sub-steps resolve. */
const SOFTEST_THREAD = 1500;
const FIRMEST_THREAD = 18_000;
export const THREAD_DAMPING = 12;

export const threadStiffness = (firmness: number): number =>
  SOFTEST_THREAD + firmness * firmness * (FIRMEST_THREAD - SOFTEST_THREAD);

/** The part of its stiffness with which a thread of cloth pushes. It mostly just folds. */
export const FOLD_STIFFNESS = 0.001;
/** A cell of cloth resists shrinking below this fraction of its area, so it never turns inside out. */
export const MIN_CELL_AREA = 0.16;
export const CELL_STIFFNESS = 9000;

/** The spring that keeps a blob's area. Under its own weight it loses about 0.3% of it. */
export const AREA_STIFFNESS = 60_000;
export const AREA_DAMPING = 150;
/** A blob that is larger by this share is stretched over an item, and would shiver on that for ever. */
export const STRAINED_SWELLING = 0.01;
/** The stiffness of shape matching at a firmness of 0 and of 1, and its damping. */
export const SOFTEST_SHAPE = 30;
export const FIRMEST_SHAPE = 260;
export const WOBBLE_DAMPING = 2.5;

/** px/s. A soft body that has slowed to this is at rest. */
export const CREEP_SPEED = 2;
