import type { Memento } from '../plugin.js';
import type { State } from '../state.js';
import { OVERHEAD } from './table-copy.js';
import { WorldCopy } from './world-copy.js';

/** Seconds within which two times are the same step. Sums of frame times differ in their last digits. */
export const INSTANT = 1e-7;

/** A world as it was just before a step, with whatever had been done to it since the last. */
export interface Moment {
  time: number;
  world: WorldCopy;
  mementos: Memento[];
  bytes: number;
}

/** The index of the first of these that is at `time` or later, or else their count. */
export function indexFrom<T>(
  list: readonly T[],
  time: number,
  timeOf: (entry: T) => number,
): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (timeOf(list[middle]) < time - INSTANT) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A world's moments in order of time: one for each step, and one for each spell of rest. */
export class History {
  readonly moments: Moment[] = [];
  #bytes = 0;

  get bytes(): number {
    return this.#bytes + (this.moments[0]?.world.borrowedBytes ?? 0);
  }

  indexFrom(time: number): number {
    return indexFrom(this.moments, time, (moment) => moment.time);
  }

  /** Takes the place of everything from that time on. */
  add(time: number, state: State, mementos: Memento[]): void {
    this.dropFrom(time);
    const previous = this.moments.at(-1);
    const world = new WorldCopy(state, previous?.world);
    const bytes = mementos.reduce(
      (sum, memento, i) => sum + (memento === previous?.mementos[i] ? 8 : OVERHEAD + memento.bytes),
      world.bytes,
    );
    this.moments.push({ time, world, mementos, bytes });
    this.#bytes += bytes;
  }

  dropFrom(time: number): void {
    for (const { bytes } of this.moments.splice(this.indexFrom(time))) this.#bytes -= bytes;
  }

  /** Drops the oldest moments until the rest fit, and tells whether there were any. */
  trim(limit: number): boolean {
    const { length } = this.moments;
    while (this.bytes > limit) this.#bytes -= this.moments.shift()!.bytes;
    return this.moments.length < length;
  }
}
