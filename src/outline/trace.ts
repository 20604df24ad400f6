// From a picture's opacity to convex polygons: marching squares, Douglas–Peucker, a triangulation,
// and Hertel–Mehlhorn's merging of triangles.
import { contours } from 'd3-contour';
import earcut, { flatten, refine } from 'earcut';
import simplify from 'simplify-js';
import { distance, type Vector } from '../engine/plugin-api.js';

/** The most vertices on the edge of an outline. It is simplified until it has no more. */
const MAX_VERTICES = 256;
/** px by which an outline may stray from what is seen, unless that takes too many vertices. */
const TOLERANCE = 0.55;
/** px². A smaller hole, such as that of a letter, is filled: little could be inside it. */
const MIN_HOLE = 1600;
/** Half opaque, so that a smoothed edge is found where it was drawn. */
const THRESHOLD = 127.5;

type Ring = Vector[];

/** Twice the area of the triangle, with the sign of its direction. */
const cross = (a: Vector, b: Vector, c: Vector): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

const areaOf = (ring: Ring): number =>
  Math.abs(ring.reduce((sum, point, i) => sum + cross(ring[0], ring.at(i - 1)!, point), 0)) / 2;

/** How often a row of pixels enters or leaves the shape. Tracing time grows with its square. */
export function edgesIn(opacity: number[]): number {
  let edges = 0;
  for (let i = 1; i < opacity.length; i++)
    if (opacity[i] > THRESHOLD !== opacity[i - 1] > THRESHOLD) edges++;
  return edges;
}

/**
 * The opaque part as convex polygons, in px from the picture's centre.
 * @param scale Pixels to a px.
 */
export function trace(opacity: number[], columns: number, scale: number): Ring[] {
  const rows = opacity.length / columns;
  const { coordinates } = contours().size([columns, rows]).contour(opacity, THRESHOLD);
  const toPoint = ([x, y]: number[]): Vector => ({
    x: (x - columns / 2) / scale,
    y: (y - rows / 2) / scale,
  });
  const shapes = coordinates.map((rings) =>
    rings.map((ring) => ring.map(toPoint)).filter((ring, i) => !i || areaOf(ring) > MIN_HOLE),
  );
  for (let tolerance = TOLERANCE; ; tolerance *= 1.3) {
    const isKept = (ring: Ring): boolean => ring.length > 2 && areaOf(ring) > 2 * tolerance ** 2;
    const simple = shapes
      .map((rings) => rings.map((ring) => simplifyRing(ring, tolerance)))
      .filter(([outer]) => isKept(outer))
      .map((rings) => rings.filter(isKept));
    if (simple.flat(2).length > MAX_VERTICES) continue;
    const parts = simple.flatMap(decompose);
    if (parts.length <= MAX_VERTICES) return parts;
  }
}

/** The first point always stays, so the ring is made to start at one that is sure to be a corner. */
function simplifyRing(ring: Ring, tolerance: number): Ring {
  const reaches = ring.map((point) => distance(point, ring[0]));
  const start = reaches.indexOf(reaches.reduce((a, b) => Math.max(a, b)));
  return simplify([...ring.slice(start), ...ring.slice(1, start + 1)], tolerance, true).slice(1);
}

/** @param rings The outer one, and then its holes. */
function decompose(rings: Ring[]): Ring[] {
  const points = rings.flat();
  const { vertices, holes } = flatten(rings.map((ring) => ring.map(({ x, y }) => [x, y])));
  const corners = earcut(vertices, holes);
  refine(corners, vertices);
  const triangles = corners.flatMap((_, i) => (i % 3 ? [] : [corners.slice(i, i + 3)]));
  return mergeWhileConvex(triangles, points)
    .map((part) => part.map((index) => points[index]))
    .filter((part) => areaOf(part) > 0.01);
}

/** Removes each diagonal that leaves its two sides convex, the longest first. Parts are lists of indices. */
function mergeWhileConvex(triangles: number[][], points: Vector[]): number[][] {
  const edgesOf = (part: number[]) => part.map((to, i) => [part.at(i - 1)!, to]);
  const partOf = new Map<string, number[]>();
  const register = (part: number[]): void => {
    for (const edge of edgesOf(part)) partOf.set(String(edge), part);
  };
  const startingAt = (part: number[], first: number): number[] => {
    const index = part.indexOf(first);
    return [...part.slice(index), ...part.slice(0, index)];
  };
  const isConvex = (part: number[]): boolean =>
    part.every((c, i) => cross(points[part.at(i - 2)!], points[part.at(i - 1)!], points[c]) >= 0);
  const lengthOf = ([from, to]: number[]): number => distance(points[from], points[to]);

  for (const triangle of triangles) register(isConvex(triangle) ? triangle : triangle.reverse());
  const diagonals = triangles.flatMap(edgesOf).sort((a, b) => lengthOf(b) - lengthOf(a));
  for (const [from, to] of diagonals) {
    const keys = [String([from, to]), String([to, from])];
    const [left, right] = keys.map((key) => partOf.get(key));
    if (!left || !right || left === right) continue;
    const merged = [...startingAt(left, to).slice(1), ...startingAt(right, from).slice(1)];
    if (!isConvex(merged)) continue;
    for (const key of keys) partOf.delete(key);
    register(merged);
  }
  return [...new Set(partOf.values())];
}
