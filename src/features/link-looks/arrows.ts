import type { Stroke } from '../../dom/overlay.js';
import { distance, magnitude, rotate, type Vector } from '../../engine/plugin-api.js';
import { polygonsAt } from '../../outline/scale.js';
import { Actor } from '../../scene/actor.js';
import type { End } from '../../scene/connection.js';

/** px between the points at which a path is tried against a shape. Halving then finds the edge. */
const STRIDE = 2;
const HALVINGS = 6;

const between = (from: Vector, to: Vector, share: number): Vector => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

function isInPolygon(polygon: readonly Vector[], { x, y }: Vector): boolean {
  const sides = polygon.map((to, i) => {
    const from = polygon.at(i - 1)!;
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  });
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** Gives a test of whether a point of the panel is in the actor's shape. */
function shapeOf(actor: Actor): (point: Vector) => boolean {
  const { size, position, rotation } = actor;
  const polygons = polygonsAt(actor.dataOf('outlines'), size);
  const radius = Math.min(size.radius ?? 0, size.width / 2, size.height / 2);
  return ({ x, y }) => {
    const own = rotate({ x: x - position.x, y: y - position.y }, -rotation);
    if (polygons) return polygons.some((polygon) => isInPolygon(polygon, own));
    const across = Math.max(0, Math.abs(own.x) - size.width / 2 + radius);
    const down = Math.max(0, Math.abs(own.y) - size.height / 2 + radius);
    return magnitude(across, down) <= radius;
  };
}

/** The path up to where it first enters the end's shape, or all of it if it never does. */
function upToEdge(path: Vector[], end: End): Vector[] {
  if (!(end instanceof Actor) || !end.size.width) return path;
  const isInside = shapeOf(end as Actor);
  const { position, size } = end;
  const reach = size.width + size.height;
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [path[i - 1], path[i]];
    const length = distance(from, to);
    for (let outside = 0; outside < length;) {
      const gap = distance(between(from, to, outside / length), position) - reach;
      let inside = Math.min(length, outside + Math.max(STRIDE, gap));
      if (!isInside(between(from, to, inside / length))) {
        outside = inside;
        continue;
      }
      for (let round = 0; round < HALVINGS; round++) {
        const middle = (outside + inside) / 2;
        if (isInside(between(from, to, middle / length))) inside = middle;
        else outside = middle;
      }
      return [...path.slice(0, i), between(from, to, outside / length)];
    }
  }
  return path;
}

/** The path up to where it comes within that distance of its end. */
function shortened(path: Vector[], by: number): Vector[] {
  const tip = path.at(-1)!;
  let last = path.length - 2;
  while (last >= 0 && distance(path[last], tip) <= by) last--;
  if (last < 0) return [path[0]];
  const [outer, inner] = [distance(path[last], tip), distance(path[last + 1], tip)];
  return [
    ...path.slice(0, last + 1),
    between(path[last], path[last + 1], (outer - by) / (outer - inner)),
  ];
}

/** Ends the stroke in a head whose tip touches the shape of the link's first or second end. */
export function addArrow(stroke: Stroke, end: End, isAtStart: boolean): void {
  const path = upToEdge(isAtStart ? [...stroke.path].reverse() : stroke.path, end);
  const tip = path.at(-1)!;
  const shaft = shortened(path, 6 + 2 * stroke.width);
  const base = shaft.at(-1)!;
  // Half as wide as it is long, to each side. It shrinks where the link is shorter than a head.
  const side = { x: (base.y - tip.y) / 2, y: (tip.x - base.x) / 2 };
  stroke.path = isAtStart ? shaft.reverse() : shaft;
  (stroke.heads ??= []).push([
    tip,
    { x: base.x + side.x, y: base.y + side.y },
    { x: base.x - side.x, y: base.y - side.y },
  ]);
}
