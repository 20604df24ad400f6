import type { Island } from './islands.js';
import { measureSpan, span } from './span.js';
import type { State } from './state.js';

/** Adds the forces of the island's soft springs: tension = k·(length − rest) + c·d(length)/dt. */
export function applySprings(state: State, island: Island): void {
  const { forceX, forceY, torque } = state.bodies.columns;
  const { from, to, restLength, easing, k, c, tension } = state.links.columns;
  const { softLinks } = island;
  for (let i = 0; i < softLinks.length; i++) {
    const link = softLinks[i];
    const a = from[link];
    const b = to[link];
    measureSpan(state, link);
    // Ends that passed through each other in the last sub-step would gain from the force's flip.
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
