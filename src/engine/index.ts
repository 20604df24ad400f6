export type { Body, BodyOptions, Turn } from './body.js';
export type { Link, LinkKind, LinkOptions } from './link.js';
export type { Vector } from './math.js';
export type { Side } from './options.js';
export { restoreWorld, saveWorld, type Snapshot } from './snapshot.js';
export { STEP } from './tuning.js';
export type { WorldOptions } from './basic-world.js';
export { World, type NewBodyOptions, type WorldEvent } from './world.js';
export type { ColliderOptions } from './contacts/collider.js';
