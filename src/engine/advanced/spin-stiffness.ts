import type { Island } from '../islands.js';
import type { State } from '../state.js';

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
