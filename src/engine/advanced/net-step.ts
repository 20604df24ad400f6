// A net's step in few passes over its bodies. It comes out as `stepIsland` would, to the last bit.
import { dragOf, drift } from '../integrate.js';
import { Island } from '../islands.js';
import { trackRest } from '../sleep.js';
import type { State } from '../state.js';
import { constrain, stepIsland } from '../step.js';
import { MAX_CORRECTION, MAX_SPEED } from '../tuning.js';
import { applyForces } from './forces.js';
import { moveFreeNet } from './free-net.js';

/** Those of the net's bodies that are near a wall or too fast, and so take the general way. */
const awkward = new Island();

export function stepNet(state: State, island: Island): void {
  if (island.stiffLinks.length || !snapUndisturbed(state, island)) return stepIsland(state, island);
  if (moveFreeNet(state, island)) island.strained = island.contradictory = false;
  else moveNet(state, island);
  trackRest(state, island);
  state.advanced!.afterStep(state, island);
}

function moveNet(state: State, island: Island): void {
  awkward.h = island.h;
  awkward.mass = island.mass;
  awkward.stiffness = island.stiffness;
  awkward.strained = false;
  for (let remaining = island.subSteps; remaining > 0; remaining--) {
    applyForces(state, island);
    kickAndDrift(state, island);
    constrain(state, awkward, remaining, MAX_CORRECTION);
    drift(state, awkward);
  }
  island.strained = awkward.strained;
  island.contradictory = awkward.contradictory;
}

/** Does `snap` for each body, but gives up at one that is held or has just been edited. */
function snapUndisturbed(state: State, { bodies }: Island): boolean {
  const { x, y, angle, previousX, previousY, previousAngle, held, level } = state.bodies.columns;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    if (held[body] + level[body] > 0) return false;
    previousX[body] = x[body];
    previousY[body] = y[body];
    previousAngle[body] = angle[body];
  }
  return true;
}

function kickAndDrift(state: State, island: Island): void {
  const { x, y, vx, vy, forceX, forceY, inverseMass, mobility, jolt } = state.bodies.columns;
  const { width, height } = state.bodies.columns;
  const { settings } = state;
  const { bodies } = island;
  const h = +island.h;
  const z = dragOf(state, island) * h;
  const decay = 1 / (1 + z + (z * z) / 2);
  const rate = (1 + z / 2) * decay;
  const fallX = rate * h * settings.gravityX;
  const fallY = rate * h * settings.gravityY;
  const isWalled = settings.walls > 0;
  const right = +settings.width;
  const bottom = +settings.height;
  const limit = MAX_SPEED * MAX_SPEED;
  let count = 0;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const give = rate * inverseMass[body];
    const dvx = give * h * forceX[body] + fallX;
    const dvy = give * h * forceY[body] + fallY;
    const speedX = (vx[body] = vx[body] * decay + dvx);
    const speedY = (vy[body] = vy[body] * decay + dvy);
    forceX[body] = forceY[body] = 0;
    let isPlain = speedX * speedX + speedY * speedY <= limit;
    if (isWalled) {
      const reach =
        2 + (width[body] + height[body]) / 2 + h * (Math.abs(speedX) + Math.abs(speedY));
      isPlain &&=
        x[body] > reach && y[body] > reach && x[body] < right - reach && y[body] < bottom - reach;
    }
    if (isPlain) {
      x[body] += h * speedX;
      y[body] += h * speedY;
    } else {
      mobility[body] = give;
      jolt[body] = Math.abs(dvx) + Math.abs(dvy);
      awkward.bodies[count++] = body;
    }
  }
  if (awkward.bodies.length > count) awkward.bodies.length = count;
}
