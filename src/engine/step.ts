import { addGrabRows } from './constraints/grab.js';
import { collectRows } from './constraints/collect.js';
import { setRigidBias } from './constraints/rigid.js';
import { applyUpright } from './constraints/upright.js';
import { drift, kick } from './integrate.js';
import { awakeIslands, type Island } from './islands.js';
import { project } from './project.js';
import { Rows } from './rows.js';
import { snap, trackRest } from './sleep.js';
import { solveRows } from './solve-rows.js';
import { applySprings } from './springs.js';
import type { State } from './state.js';
import { MAX_CORRECTION } from './tuning.js';

const rows = new Rows();

/** Advances every island that is awake by one step. */
export function step(state: State): void {
  if (state.advanced) return state.advanced.step(state);
  const islands = awakeIslands(state);
  for (let i = 0; i < islands.length; i++) stepIsland(state, islands[i]);
}

export function stepIsland(state: State, island: Island): void {
  if (island.stiffLinks.length && !state.advanced) return;
  for (let i = 0; i < island.bodies.length; i++) snap(state, island.bodies[i]);
  island.strained = false;
  for (let remaining = island.subSteps; remaining > 0; remaining--) {
    accelerate(state, island);
    constrain(state, island, remaining, MAX_CORRECTION);
    drift(state, island);
  }
  trackRest(state, island);
  state.advanced?.afterStep(state, island);
}

/** The first part of a sub-step: forces change velocities. */
export function accelerate(state: State, island: Island): void {
  if (island.upright) applyUpright(state, island);
  if (state.advanced) return state.advanced.accelerate(state, island);
  applySprings(state, island);
  kick(state, island);
}

/**
 * The second part: velocities are made to satisfy the island's rows.
 * @param correction The most error, in px, that rigid rows may remove through velocity.
 */
export function constrain(
  state: State,
  island: Island,
  remaining: number,
  correction: number,
): void {
  island.contradictory = false;
  if (collectRows(state, island, rows, false)) {
    island.strained = true;
    // A net that is only relaxed is always a little off, and must hold itself up through velocity.
    if (!island.stiffLinks.length || state.advanced!.matrixOf(state, island)) {
      project(state, island, rows);
      island.contradictory = collectRows(state, island, rows, false) > 0;
    }
  }
  addGrabRows(state, island, rows, remaining);
  if (rows.count) {
    // Correcting small errors through velocity is what keeps a pendulum's energy. Errors that
    // projection could not remove are contradictions, and pushing at those would never end.
    setRigidBias(island, rows, island.contradictory ? 0 : correction);
    solveRows(state, island, rows);
    state.advanced?.noteTensions(state, island, rows);
  }
}
