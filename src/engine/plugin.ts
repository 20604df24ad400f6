import type { Body } from './body.js';
import type { Rows } from './constraints/rows.js';
import type { Island } from './dynamics/islands.js';
import type { Link } from './link.js';
import type { State } from './state.js';

/** A plug-in's state at one step, which a timeline keeps in memory. */
export interface Memento {
  /** Its approximate size, without what it shares with the previous memento. */
  bytes: number;
  /** Bodies and links that its owner adds and removes over time, and that `restore` accounts for. */
  handles?: (Body | Link | undefined)[];
  restore(): void;
}

/** Something with state outside the world's tables, which a timeline must save and restore. */
export interface Snapshottable {
  save?(): Memento;
  /** Called when a replay ends: drop the recorded pointer and follow the real one again. */
  goLive?(): void;
}

/** Adds forces or constraints to a world's step. It is not part of a snapshot. */
export interface Plugin extends Snapshottable {
  /** A count of external triggers, such as bursts. A change in it ends a replay. */
  readonly pushes?: number;
  /** Once in each step, before anything moves. */
  beforeStep?(): void;
  /** In each sub-step: adds to the force sums of the island's bodies. */
  applyForces?(island: Island): void;
  /** In each sub-step, for each link of the kind `JOINT`: the rows between its two bodies. */
  addRows?(island: Island, link: number, rows: Rows, rigidOnly: boolean): void;
  /** Once in each step for each island that moved in it, and may now be asleep. */
  afterStep?(island: Island): void;
  /** `true` keeps a body that is outside the bounds from being parked, as it may be pulled back. */
  holds?(body: number): boolean;
  /** `true` keeps a sleeping body from being put exactly at its place, off which this would push it again. */
  displaces?(body: number): boolean;
  /** `false` lets two bodies pass through each other. */
  shouldCollide?(a: number, b: number): boolean;
  /** Whether it needs steps even when every body sleeps. */
  isBusy?(): boolean;
  /** Called after `World.settle()`. `isBusy` must then return false. */
  settle?(): void;
  /** One that acts alike on a fork of the world. It must keep all that a step changes in the columns. Without this there is no forecast. */
  fork?(state: State): Plugin;
}

export function plug(state: State, plugin: Plugin): void {
  if (!state.plugins.includes(plugin)) state.plugins.push(plugin);
}

export function unplug(state: State, plugin: Plugin): void {
  state.plugins = state.plugins.filter((other) => other !== plugin);
}
