import type { Island } from '../islands.js';
import { measureSpan, span } from '../span.js';
import type { State } from '../state.js';

/** Like `applySprings`, for an island in which some springs also turn their bodies. */
export function applyOffCentreSprings(state: State, island: Island): void {
  const { forceX, forceY, torque } = state.bodies.columns;
  const { from, to, restLength, easing, k, c, tension } = state.links.columns;
  const { softLinks } = island;
  for (let i = 0; i < softLinks.length; i++) {
    const link = softLinks[i];
    const a = from[link];
    const b = to[link];
    measureSpan(state, link);
    const rest = span.length < span.rate * island.h ? 0 : restLength[link] + easing[link];
    tension[link] = k[link] * (span.length - rest) + c[link] * span.rate;
    const fx = tension[link] * span.nx;
    const fy = tension[link] * span.ny;
    forceX[a] += fx;
    forceY[a] += fy;
    torque[a] += span.fromX * fy - span.fromY * fx;
    forceX[b] -= fx;
    forceY[b] -= fy;
    torque[b] -= span.toX * fy - span.toY * fx;
  }
}

/** A link that pulls with tension T at an arm r makes its body a pendulum of stiffness T·r. */
export function sumSpinStiffness(state: State, island: Island): void {
  const { spinStiffness, inverseInertia } = state.bodies.columns;
  const { from, to, fromX, fromY, toX, toY, tension } = state.links.columns;
  const { links } = island;
  for (let i = 0; i < links.length; i++) {
    const link = links[i];
    const pull = Math.abs(tension[link]);
    if (inverseInertia[from[link]]) {
      spinStiffness[from[link]] += pull * (Math.abs(fromX[link]) + Math.abs(fromY[link]));
    }
    if (inverseInertia[to[link]]) {
      spinStiffness[to[link]] += pull * (Math.abs(toX[link]) + Math.abs(toY[link]));
    }
  }
}
