import type { Size } from '../dom/lengths.js';
import type { Vector } from '../engine/plugin-api.js';

/** A shape, as convex polygons from the centre of a box of that size. */
export interface Outline extends Size {
  polygons: Vector[][];
}

/** An outline's polygons at another size, if there is anything left of them. */
export function polygonsAt(outline: Outline | undefined, size: Size): Vector[][] | undefined {
  if (!outline) return undefined;
  const across = size.width / outline.width;
  const down = size.height / outline.height;
  // Sizes that are read from the screen are noisy, and a new shape would wake a body.
  if (Math.abs(across - 1) + Math.abs(down - 1) < 0.001) return outline.polygons;
  if (across * down < 0.01) return undefined;
  return outline.polygons.map((each) => each.map(({ x, y }) => ({ x: across * x, y: down * y })));
}
