import type { Vector } from '../math.js';
import type { Memento } from '../plugin.js';

/** An acceleration: px/s², and radians/s² clockwise. */
export interface Acceleration extends Vector {
  spin: number;
}

/** How one kind of force depends on where things are. */
export interface Field {
  /** Whether it changes with time alone. */
  readonly timed?: boolean;
  /** A change of acceleration that wakes a sleeping body. */
  readonly wakingChange?: number;
  /**
   * Captures the other bodies at the start of a step. Islands move in turn, so later they are out
   * of sync.
   */
  prepare?(time: number): void;
  /**
   * Writes to `push`, which starts at zero.
   * @param elapsed Seconds since `prepare`.
   * @param h The sub-step for which it will act, or 0 to only look.
   */
  sample(body: number, push: Acceleration, elapsed: number, h: number): void;
  /** Whether it may pull a body back later, even if it does not now. */
  readonly mayReverse?: boolean;
  /** Whether it acts only between its bodies, and so can bring no group of them back. */
  readonly isMutual?: boolean;
  save?(): Memento;
}

/** What a formula may read of a body. */
export const QUANTITIES = ['x', 'y', 'vx', 'vy', 'angle', 'mass', 'width', 'height'] as const;
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const ANGLE = 4;

export interface Input {
  source: 'time' | 'self' | 'pointer' | 'member';
  /** For a member: its element's id. */
  id?: string;
  /** An index into `QUANTITIES`. */
  quantity: number;
}

export interface Formula {
  inputs: Input[];
  /** Takes a value for each of `inputs`. */
  evaluate: (values: Float64Array) => number;
}
