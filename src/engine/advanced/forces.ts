import type { Island } from '../islands.js';
import { applySprings } from '../springs.js';
import type { State } from '../state.js';
import { applyFences, hasFences } from './fences.js';
import { applyNetSprings, netOf } from './net.js';
import { applyOffCentreSprings, sumSpinStiffness } from './off-centre.js';

/** Whether `applyForces` may add anything to the forces of springs. */
export function hasOtherForces(state: State): boolean {
  for (let i = 0; i < state.plugins.length; i++) if (state.plugins[i].applyForces) return true;
  return hasFences(state);
}

/** Sums, for one sub-step, the forces of soft springs, fences and plugins. */
export function applyForces(state: State, island: Island): void {
  if (netOf(state, island)) {
    applyNetSprings(state, island);
  } else if (island.offCentre) {
    applyOffCentreSprings(state, island);
    sumSpinStiffness(state, island);
  } else {
    applySprings(state, island);
  }
  applyFences(state, island);
  for (let i = 0; i < state.plugins.length; i++) state.plugins[i].applyForces?.(island);
}
