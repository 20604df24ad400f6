import { enableContacts } from './collision/index.js';
import type { World as WorldInstance } from './world.js';

export type { Body, BodyOptions, Turn } from './body.js';
export type { Link, LinkKind, LinkOptions } from './link.js';
export type { Vector } from './math.js';
export type { Side } from './options.js';
export { restoreWorld, saveWorld, type Snapshot } from './snapshot.js';
export { STEP } from './tuning.js';
export type { NewBodyOptions, WorldEvent, WorldOptions } from './world.js';
export type { ColliderOptions } from './collision/collider.js';

/** A simulation of bodies and links, in px, seconds and degrees, with y downwards. */
// Assigned from the call, since bundlers may drop a call whose result is unused.
export const World = enableContacts();
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- names the type of that constant's instances
export interface World extends WorldInstance {}
