import { collectRows } from './constraints/collect.js';
import { setRigidBias } from './constraints/rigid.js';
import { drift } from './integrate.js';
import type { Island } from './islands.js';
import type { Rows } from './rows.js';
import { solveRows } from './solve-rows.js';
import type { State } from './state.js';
import { MAX_PROJECTIONS } from './tuning.js';

const HALVINGS = 4;
let saved = new Float64Array(0);

/**
 * Moves bodies to where ropes, rods and walls allow them, and leaves their velocities as they are,
 * so that a resize or a shortened rope flings nothing. The error never grows: what cannot be
 * satisfied ends in a compromise.
 */
export function project(state: State, island: Island, rows: Rows): void {
  const { vx, vy, spin } = state.bodies.columns;
  const { bodies } = island;
  if (saved.length < 3 * bodies.length) saved = new Float64Array(6 * bodies.length);
  for (let i = 0; i < bodies.length; i++) {
    saved[3 * i] = vx[bodies[i]];
    saved[3 * i + 1] = vy[bodies[i]];
    saved[3 * i + 2] = spin[bodies[i]];
  }

  scaleVelocities(state, island, 0);
  let error = collectRows(state, island, rows, true);
  for (let round = 0; error && round < MAX_PROJECTIONS; round++) {
    const before = error;
    setRigidBias(island, rows, Infinity);
    solveRows(state, island, rows);
    drift(state, island);
    error = collectRows(state, island, rows, true);
    // Too far: go back by half of what is left, and in the end by all of it.
    for (let halving = 0; error > before && halving <= HALVINGS; halving++) {
      scaleVelocities(state, island, halving === HALVINGS ? 1 : halving ? 0.5 : -0.5);
      drift(state, island);
      error = collectRows(state, island, rows, true);
    }
    scaleVelocities(state, island, 0);
    if (error > 0.99 * before) break;
  }

  for (let i = 0; i < bodies.length; i++) {
    vx[bodies[i]] = saved[3 * i];
    vy[bodies[i]] = saved[3 * i + 1];
    spin[bodies[i]] = saved[3 * i + 2];
  }
}

function scaleVelocities(state: State, { bodies }: Island, factor: number): void {
  const { vx, vy, spin } = state.bodies.columns;
  for (let i = 0; i < bodies.length; i++) {
    vx[bodies[i]] *= factor;
    vy[bodies[i]] *= factor;
    spin[bodies[i]] *= factor;
  }
}
