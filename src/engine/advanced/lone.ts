// Most of a small island's step is the cost of calling its parts. So bodies that no link or
// pointer holds share those calls, and come out the same to the last bit.
import { drift, orient } from '../integrate.js';
import { Island } from '../islands.js';
import { snap, trackRest } from '../sleep.js';
import { UPRIGHT, type State } from '../state.js';
import { accelerate, constrain, stepIsland } from '../step.js';
import { MAX_CORRECTION, MAX_TILT, SLOP } from '../tuning.js';
import { coast, sweptRadius } from './coast.js';
import { hasOtherForces } from './forces.js';
import { stepNet } from './net-step.js';
import { netOf } from './net.js';

const together = new Island();
const { bodies } = together;
let count = 0;
/** The lone bodies that could not coast. */
const hindered = new Island();

/** Steps the island now, or keeps it for `stepLoneBodies`. */
export function stepOrKeep(state: State, island: Island): void {
  const body = island.bodies[0];
  if (netOf(state, island)) return stepNet(state, island);
  if (island.links.length || state.bodies.columns.held[body]) return stepIsland(state, island);
  bodies[count++] = body;
  together.upright ||= island.upright;
  island.strained = false;
  snap(state, body);
}

export function stepLoneBodies(state: State): void {
  if (!count) return;
  bodies.length = count;
  count = 0;
  const { islandOf } = state;
  const group = hasOtherForces(state) ? together : hindered;
  if (group === hindered) coast(state, together, hindered.bodies);
  hindered.upright = together.upright;
  for (let remaining = group.subSteps; remaining > 0 && group.bodies.length; remaining--) {
    accelerate(state, group);
    constrainThoseAtLimits(state, group, remaining);
    driftUnoriented(state, group);
  }
  orientAll(state, together);
  together.upright = false;
  for (let i = 0; i < bodies.length; i++) {
    trackRest(state, islandOf[bodies[i]]!);
    state.advanced!.afterStep(state, islandOf[bodies[i]]!);
  }
}

/** Leaves sines and cosines to `orientAll`, unless a plugin may look at outlines in between. */
export function driftUnoriented(state: State, island: Island): void {
  drift(state, island, state.plugins.length > 0);
}

export function orientAll(state: State, { bodies }: Island): void {
  for (let i = 0; i < bodies.length; i++) orient(state, bodies[i]);
}

/** Leaves out those that are plainly too far from a wall, and too level, for a row to push them. */
function constrainThoseAtLimits(state: State, group: Island, remaining: number): void {
  const { x, y, angle, vx, vy, spin, walls, turn } = state.bodies.columns;
  const { settings } = state;
  const { bodies } = group;
  const h = +group.h;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const size = SLOP + sweptRadius(state, body, group);
    const reachX = size + h * Math.abs(vx[body]);
    const reachY = size + h * Math.abs(vy[body]);
    const sides =
      (y[body] <= reachY ? 1 : 0) |
      (x[body] + reachX >= settings.width ? 2 : 0) |
      (y[body] + reachY >= settings.height ? 4 : 0) |
      (x[body] <= reachX ? 8 : 0);
    const tilt = turn[body] === UPRIGHT ? Math.abs(angle[body]) + h * Math.abs(spin[body]) : 0;
    if (sides & settings.walls & walls[body] || tilt > MAX_TILT / 2) {
      orient(state, body);
      constrain(state, state.islandOf[body]!, remaining, MAX_CORRECTION);
    }
  }
}
