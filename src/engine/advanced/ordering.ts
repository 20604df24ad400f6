import type { Island } from '../islands.js';
import { SparseMatrix } from './sparse-matrix.js';
import type { State } from '../state.js';
import { FACTOR_WORK, FACTOR_WORK_PER_BODY } from '../tuning.js';

export function matrixOf(state: State, island: Island): SparseMatrix | null {
  if (island.matrix === undefined) island.matrix = orderUnknowns(state, island);
  return island.matrix;
}

/**
 * Numbers the island's unknowns, least connected body first, and makes its matrix. In that order
 * chains, trees and loops factor in linear time. Gives `null` for a net that would cost far more.
 */
function orderUnknowns(state: State, island: Island): SparseMatrix | null {
  const { unknown, inverseInertia } = state.bodies.columns;
  const { from, to } = state.links.columns;
  const neighbours = new Map(island.bodies.map((body) => [body, new Set<number>()]));
  for (const link of island.stiffLinks) {
    if (!neighbours.has(from[link]) || !neighbours.has(to[link])) continue;
    neighbours.get(from[link])!.add(to[link]);
    neighbours.get(to[link])!.add(from[link]);
  }

  const byDegree: number[][] = [];
  let lowest = 0;
  const file = (body: number): void => {
    const degree = neighbours.get(body)!.size;
    (byDegree[degree] ??= []).push(body);
    lowest = Math.min(lowest, degree);
  };
  island.bodies.forEach(file);

  const eliminated: [body: number, later: number[]][] = [];
  let budget = FACTOR_WORK + FACTOR_WORK_PER_BODY * island.bodies.length;
  let count = 0;
  while (neighbours.size) {
    while (!byDegree[lowest]?.length) lowest++;
    const body = byDegree[lowest].pop()!;
    // A body is filed again whenever its degree changes, so this entry may be out of date.
    if (neighbours.get(body)?.size !== lowest) continue;
    const later = [...neighbours.get(body)!];
    if ((budget -= later.length * later.length) < 0) return null;
    neighbours.delete(body);
    for (const neighbour of later) {
      const others = neighbours.get(neighbour)!;
      others.delete(body);
      for (const other of later) if (other !== neighbour) others.add(other);
      file(neighbour);
    }
    eliminated.push([body, later]);
    unknown[body] = count;
    count += inverseInertia[body] ? 3 : 2;
  }

  const unknownsOf = (body: number): number[] =>
    (inverseInertia[body] ? [0, 1, 2] : [0, 1]).map((offset) => unknown[body] + offset);
  return new SparseMatrix(
    eliminated.flatMap(([body, later]) => {
      const rows = [body, ...later].flatMap(unknownsOf).sort((a, b) => a - b);
      return unknownsOf(body).map((_, offset) => rows.slice(offset + 1));
    }),
  );
}
