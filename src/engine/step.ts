import { addGrabRows } from './constraints/grab.js';
import { collectRows } from './constraints/collect.js';
import { setRigidBias } from './constraints/rigid.js';
import { applyUpright } from './constraints/upright.js';
import { drift, kick } from './integrate.js';
import { islandsOf, type Island } from './islands.js';
import { project } from './project.js';
import { Rows } from './rows.js';
import { trackRest } from './sleep.js';
import { solveRows } from './solve-rows.js';
import { applySprings } from './springs.js';
import type { State } from './state.js';
import { MAX_CORRECTION } from './tuning.js';

const rows = new Rows();

/** Advances every island that is awake by one step. */
export function step(state: State): void {
  const islands = islandsOf(state);
  const { awake } = state.bodies.columns;
  for (let i = 0; i < islands.length; i++) {
    const island = islands[i];
    if (!awake[island.bodies[0]] || (island.stiffLinks.length && !state.advanced)) continue;
    stepIsland(state, island);
  }
}

function stepIsland(state: State, island: Island): void {
  const { x, y, angle, previousX, previousY, previousAngle } = state.bodies.columns;
  const { bodies } = island;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    previousX[body] = x[body];
    previousY[body] = y[body];
    previousAngle[body] = angle[body];
  }
  island.strained = false;
  for (let remaining = island.subSteps; remaining > 0; remaining--) {
    subStep(state, island, remaining);
  }
  trackRest(state, island);
  state.advanced?.afterStep(state, island);
}

function subStep(state: State, island: Island, remaining: number): void {
  applySprings(state, island);
  applyUpright(state, island);
  state.advanced?.sumSpinStiffness(state, island);
  kick(state, island);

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
    setRigidBias(island, rows, island.contradictory ? 0 : MAX_CORRECTION);
    solveRows(state, island, rows);
    const { tension } = state.links.columns;
    for (let i = 0; i < rows.count; i++) {
      const row = rows.all[i];
      if (row.link >= 0) tension[row.link] = row.impulse / island.h;
      if (row.load && !row.isFriction && row.weight) island.strained = true;
    }
  }
  drift(state, island);
}
