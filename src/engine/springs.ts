import type { Island } from './islands.js';
import type { State } from './state.js';

/** Adds the forces of soft springs between centres: tension = k·(length − rest) + c·d(length)/dt. */
export function applySprings(state: State, { softLinks, h }: Island): void {
  const { x, y, vx, vy, forceX, forceY } = state.bodies.columns;
  const { from, to, restLength, easing, k, c } = state.links.columns;
  for (let i = 0; i < softLinks.length; i++) {
    const link = softLinks[i];
    const a = from[link] | 0;
    const b = to[link] | 0;
    const dx = x[b] - x[a];
    // Coincident ends have no direction, so they part downwards.
    const dy = y[b] - y[a] + 1e-100;
    const squared = dx * dx + dy * dy;
    const growth = dx * (vx[b] - vx[a]) + dy * (vy[b] - vy[a]);
    // Ends that passed through each other in the last sub-step would gain from the force's flip.
    const preload = squared < growth * h ? 0 : k[link] * (restLength[link] + easing[link]);
    // Tension over length. In this form the root and the division need not wait for each other.
    const pull = k[link] + (c[link] * growth - preload * Math.sqrt(squared)) * (1 / squared);
    forceX[a] += pull * dx;
    forceY[a] += pull * dy;
    forceX[b] -= pull * dx;
    forceY[b] -= pull * dy;
  }
}
