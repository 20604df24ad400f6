// A large net spends its time fetching numbers, not on the arithmetic. This does the same sums as
// `applySprings`, to the last bit, from fewer arrays.
import type { Island } from '../islands.js';
import type { State } from '../state.js';
import { LARGE_ISLAND_LINKS } from '../tuning.js';

export const enum Spring {
  From,
  To,
  K,
  /** k times the rest length. */
  Preload,
  C,
  Size,
}

export interface Net {
  /** Records of the kind `Spring`. */
  springs: Float64Array;
  /** The pinned bodies that it hangs from. */
  anchors: number[];
}

/** The island as a net, if it is large and has nothing but soft springs and plain particles. */
export function netOf(state: State, island: Island): Net | null {
  if (island.net === undefined) island.net = isPlain(state, island) ? pack(state, island) : null;
  return island.net;
}

function isPlain(state: State, { bodies, softLinks, offCentre }: Island): boolean {
  const { mass, inverseInertia, airDrag, gravityX, gravityY } = state.bodies.columns;
  const { easing } = state.links.columns;
  const isOwn = (column: Float64Array, body: number) => !Number.isNaN(column[body]);
  return (
    softLinks.length > LARGE_ISLAND_LINKS &&
    !offCentre &&
    softLinks.every((link) => !easing[link]) &&
    bodies.every(
      (body) =>
        mass[body] < Infinity &&
        !inverseInertia[body] &&
        !(isOwn(airDrag, body) || isOwn(gravityX, body) || isOwn(gravityY, body)),
    )
  );
}

function pack(state: State, { softLinks }: Island): Net {
  const { inverseMass } = state.bodies.columns;
  const { from, to, restLength, k, c } = state.links.columns;
  const springs = new Float64Array(softLinks.length * Spring.Size);
  const anchors = new Set<number>();
  softLinks.forEach((link, i) => {
    const preload = k[link] * restLength[link];
    springs.set([from[link], to[link], k[link], preload, c[link]], i * Spring.Size);
    if (!inverseMass[from[link]]) anchors.add(from[link]);
    if (!inverseMass[to[link]]) anchors.add(to[link]);
  });
  return { springs, anchors: [...anchors] };
}

export function applyNetSprings(state: State, island: Island): void {
  const { x, y, vx, vy, forceX, forceY } = state.bodies.columns;
  const net = island.net!.springs;
  const h = +island.h;
  for (let at = 0; at < net.length; at += Spring.Size) {
    const a = net[at + Spring.From] | 0;
    const b = net[at + Spring.To] | 0;
    const dx = x[b] - x[a];
    const dy = y[b] - y[a] + 1e-100;
    const squared = dx * dx + dy * dy;
    const growth = dx * (vx[b] - vx[a]) + dy * (vy[b] - vy[a]);
    const preload = squared < growth * h ? 0 : net[at + Spring.Preload];
    const pull =
      net[at + Spring.K] +
      (net[at + Spring.C] * growth - preload * Math.sqrt(squared)) * (1 / squared);
    forceX[a] += pull * dx;
    forceY[a] += pull * dy;
    forceX[b] -= pull * dx;
    forceY[b] -= pull * dy;
  }
}
