import { distancePastSide, OUTWARD_X, OUTWARD_Y } from '../constraints/walls.js';
import { extentAlong } from '../shape.js';
import type { State } from '../state.js';
import { ownOr } from './integrate.js';
import type { Island } from './islands.js';
import { putToSleep } from './sleep.js';

/** Whether the body's centre is within the world's bounds. */
export function isInside({ bodies, settings }: State, body: number): boolean {
  const { x, y } = bodies.columns;
  return x[body] >= 0 && x[body] <= settings.width && y[body] >= 0 && y[body] <= settings.height;
}

/**
 * Parks an unanchored island, which stops simulating it, once all of it has left by one open side
 * for good.
 */
export function parkIfGone(state: State, island: Island): void {
  if (island.anchored || state.settings.width === Infinity) return;
  const { parked } = state.bodies.columns;
  const { bodies } = island;
  const first = bodies[0];
  const mayBeGone = !isInside(state, first);
  for (let side = 0; side < 4 && mayBeGone; side++) {
    let gone = 0;
    while (gone < bodies.length && hasLeft(state, bodies[gone], side)) gone++;
    if (gone < bodies.length || fallsBack(state, island, side)) continue;
    putToSleep(state, island);
    for (const body of bodies) {
      if (!parked[body]) state.exited.push(body);
      parked[body] = 1;
    }
    return;
  }
  // Woken, say by a change of gravity, and no longer leaving.
  if (parked[first] || parked[bodies[bodies.length - 1]]) {
    for (const body of bodies) parked[body] = 0;
    // A new list tells the scene that some body's state has changed.
    state.awakeIslands = undefined;
  }
}

/** By the weight of all of it, since a balloon can carry a load away. */
function fallsBack(
  { bodies: { columns }, settings }: State,
  { bodies }: Island,
  side: number,
): boolean {
  const { mass, gravityX, gravityY } = columns;
  let weight = 0;
  for (let i = 0; i < bodies.length; i++) {
    const x = ownOr(gravityX[bodies[i]], settings.gravityX);
    const y = ownOr(gravityY[bodies[i]], settings.gravityY);
    weight += mass[bodies[i]] * (OUTWARD_X[side] * x + OUTWARD_Y[side] * y);
  }
  return weight < 0;
}

function hasLeft(state: State, body: number, side: number): boolean {
  const { vx, vy, held, walls, parked } = state.bodies.columns;
  const { settings } = state;
  const nx = OUTWARD_X[side];
  const ny = OUTWARD_Y[side];
  const distance = distancePastSide(state, body, side);
  if (distance <= 0 || held[body] || settings.walls & walls[body] & (1 << side)) return false;
  const speed = nx * vx[body] + ny * vy[body];
  const leaving = speed > 0 || (!speed && parked[body] > 0);
  if (!leaving || distance <= extentAlong(state, body, nx, ny)) return false;
  for (let i = 0; i < state.plugins.length; i++) if (state.plugins[i].holds?.(body)) return false;
  return true;
}
