import type { Body } from '../body.js';
import type { Vector } from '../math.js';

/** Moves a body and leaves its motion as it is, as if the world had slid beneath it. */
export function shift({ state, id }: Body, { x: dx, y: dy }: Vector): void {
  const { x, y, previousX, previousY, pullX, pullY } = state.bodies.columns;
  for (const column of [x, previousX, pullX]) column[id] += dx;
  for (const column of [y, previousY, pullY]) column[id] += dy;
  state.wake(id);
}
