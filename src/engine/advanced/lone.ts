// Most of a small island's step is the cost of calling its parts. So bodies that no link or
// pointer holds share those calls, and come out the same to the last bit.
import { drift, orient } from '../integrate.js';
import { Island } from '../islands.js';
import { snap, trackRest } from '../sleep.js';
import { UPRIGHT, type State } from '../state.js';
import { accelerate, constrain, stepIsland } from '../step.js';
import { MAX_CORRECTION, MAX_TILT } from '../tuning.js';
import { stepNet } from './net-step.js';
import { netOf } from './net.js';

const together = new Island();
const { bodies } = together;
let count = 0;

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
  for (let remaining = together.subSteps; remaining > 0; remaining--) {
    accelerate(state, together);
    constrainThoseAtLimits(state, remaining);
    driftUnoriented(state, together);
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

/** Leaves out those that are plainly too far from a wall, and too level, to have any rows. */
function constrainThoseAtLimits(state: State, remaining: number): void {
  const { x, y, angle, vx, vy, spin, width, height, walls, turn } = state.bodies.columns;
  const { settings } = state;
  const h = +together.h;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const size = 1 + (width[body] + height[body]) / 2;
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
