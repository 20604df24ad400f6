// A canvas maps a picture only affinely, so a mesh is drawn in parts that are flat enough for that.
import { distance, minus, plus, type Vector } from '../../engine/plugin-api.js';
import type { Geometry } from './geometry.js';

/** px by which a cell's fourth corner may miss a parallelogram's. The picture is then off by a quarter of that. */
const MAX_TWIST = 2;

/** The cells that are close to a parallelogram, and the two triangles of each that is not. */
export const flatPartsOf = ({ patches, points }: Geometry): number[][] =>
  patches.flatMap((patch) => {
    const [a, b, c, d] = patch.map((index) => points[index]);
    if (!d || distance(plus(a, c), plus(b, d)) < MAX_TWIST) return [patch];
    return [patch.slice(0, 3), [patch[0], patch[2], patch[3]]];
  });

/** A polygon's centre, and two directions across it. */
function frameOf([a, b, c, d]: Vector[]): Vector[] {
  if (!d) return [a, minus(b, a), minus(c, a)];
  const centre = { x: (a.x + b.x + c.x + d.x) / 4, y: (a.y + b.y + c.y + d.y) / 4 };
  return [centre, minus(c, a), minus(d, b)];
}

/** The affine map that takes one triangle or parallelogram to another. A `DOMMatrix` would be far slower. */
export function mapBetween(from: Vector[], to: Vector[]): DOMMatrix2DInit {
  const [[origin, u, v], [image, p, q]] = [frameOf(from), frameOf(to)];
  const area = u.x * v.y - u.y * v.x;
  const [a, b] = [(p.x * v.y - q.x * u.y) / area, (p.y * v.y - q.y * u.y) / area];
  const [c, d] = [(q.x * u.x - p.x * v.x) / area, (q.y * u.x - p.y * v.x) / area];
  const [e, f] = [image.x - a * origin.x - c * origin.y, image.y - b * origin.x - d * origin.y];
  return { a, b, c, d, e, f };
}
