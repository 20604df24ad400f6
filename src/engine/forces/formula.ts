/** What a formula may read of a body. */
export const QUANTITIES = ['x', 'y', 'vx', 'vy', 'angle', 'mass', 'width', 'height'] as const;
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const ANGLE = 4;

export interface Input {
  source: 'time' | 'self' | 'pointer' | 'member';
  /** A member's. */
  id?: string;
  /** An index into `QUANTITIES`. */
  quantity: number;
}

export interface Formula {
  inputs: Input[];
  /** Takes a value for each of `inputs`. */
  evaluate: (values: Float64Array) => number;
}
