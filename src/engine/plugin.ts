import type { Island } from './islands.js';
import type { Rows } from './rows.js';
import type { State } from './state.js';

/** A plugin's state at one step, which a timeline keeps in memory. */
export interface Memento {
  /** About how much memory it holds that the last one did not. */
  bytes: number;
  restore(): void;
}

/** Adds forces or constraints to a world's step. It is not part of a snapshot. */
export interface Plugin {
  /** Once in each step, before anything moves. */
  beforeStep?(): void;
  /** In each sub-step: adds to the force sums of the island's bodies. */
  applyForces?(island: Island): void;
  /** In each sub-step, for each link of the kind `JOINT`: the rows between its two bodies. */
  addRows?(island: Island, link: number, rows: Rows, rigidOnly: boolean): void;
  /** Once in each step for each island that moved in it, and may now be asleep. */
  afterStep?(island: Island): void;
  /** Whether it may bring the body back from beyond the bounds, so that it is not parked. */
  holds?(body: number): boolean;
  /** Whether two bodies pass through each other. */
  parts?(a: number, b: number): boolean;
  /** Whether it needs steps even when every body sleeps. */
  isBusy?(): boolean;
  /** The world has jumped to rest, and it must stop being busy too. */
  settle?(): void;
  /** For one with state that steps change. */
  save?(): Memento;
}

export function plug(state: State, plugin: Plugin): void {
  if (!state.plugins.includes(plugin)) state.plugins.push(plugin);
}

export function unplug(state: State, plugin: Plugin): void {
  state.plugins = state.plugins.filter((other) => other !== plugin);
}
