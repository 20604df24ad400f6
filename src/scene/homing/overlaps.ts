import { BroadPhase } from '../../engine/contacts/broad-phase.js';
import { rotate, type Vector } from '../../engine/math.js';
import type { Size } from '../../render/lengths.js';

/** px by which boxes may overlap and still only touch. */
const TOUCHING = 0.25;

export interface Footprint extends Size, Vector {
  angle: number;
}

/** The indices of the boxes that overlap another. Contacts between those would spoil the layout. */
export function overlapping(boxes: Footprint[]): Set<number> {
  const found = new Set<number>();
  const grid = new BroadPhase();
  grid.clear(boxes.length);
  for (const { x, y, width, height, angle } of boxes) {
    const axis = rotate({ x: 1, y: 0 }, angle);
    const [cos, sin] = [Math.abs(axis.x), Math.abs(axis.y)];
    const half = (along: number, across: number) =>
      Math.max(0, (cos * along + sin * across - TOUCHING) / 2);
    grid.add(x, y, half(width, height), half(height, width));
  }
  grid.findPairs((a, b) => found.add(a).add(b));
  return found;
}
