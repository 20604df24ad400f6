import type { Vector } from '../math.js';
import type { Memento } from '../plugin.js';

/** An acceleration: px/s², and radians/s² clockwise. */
export interface Push extends Vector {
  spin: number;
}

/** How one kind of force depends on where things are. */
export interface Field {
  /** Whether it changes with time alone. */
  readonly timed?: boolean;
  /** A change of acceleration that wakes a sleeping body. */
  readonly wakingChange?: number;
  /** Reads the other bodies. Islands move in turn, so later they are not all at one moment. */
  prepare?(time: number): void;
  /**
   * Writes to `push`, which starts at zero.
   * @param elapsed Seconds since `prepare`.
   * @param h The sub-step for which it will act, or 0 to only look.
   */
  sample(body: number, push: Push, elapsed: number, h: number): void;
  /** Whether it may pull a body back later, even if it does not now. */
  readonly mayTurn?: boolean;
  save?(): Memento;
}
