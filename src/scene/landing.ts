import type { Actor } from './actor.js';

/** Items on, or on their way to, a target of their `snap`. Two may share one, so they do not collide. */
export const landing = new WeakSet<Actor>();
