import type { Island } from './islands.js';
import type { State } from './state.js';

/** Adds forces or constraints to a world's step. It is not part of a snapshot. */
export interface Plugin {
  /** Once in each step, before anything moves. */
  beforeStep?(): void;
  /** In each sub-step: adds to the force sums of the island's bodies. */
  applyForces?(island: Island): void;
  /** Once in each step for each island that moved in it, and may now be asleep. */
  afterStep?(island: Island): void;
  /** Whether it may bring the body back from beyond the bounds, so that it is not parked. */
  holds?(body: number): boolean;
  /** Whether two bodies pass through each other. */
  parts?(a: number, b: number): boolean;
}

export function plug(state: State, plugin: Plugin): void {
  if (!state.plugins.includes(plugin)) state.plugins.push(plugin);
}

export function unplug(state: State, plugin: Plugin): void {
  state.plugins = state.plugins.filter((other) => other !== plugin);
}
