// The sub-steps of bodies that feel only gravity and drag, each in one go. They come out as `kick`
// and `drift` would have them, to the last bit but for the sign of a zero.
import { dragOf, ownOr } from '../integrate.js';
import type { Island } from '../islands.js';
import { magnitude } from '../math.js';
import { UPRIGHT, type State } from '../state.js';
import { MAX_SPEED, MAX_SPIN, SLOP } from '../tuning.js';

/** How far from its centre a wall's row may expect a corner of the body after a sub-step. */
export function sweptRadius(state: State, body: number, { h }: Island): number {
  const { width, height, spin } = state.bodies.columns;
  return (magnitude(width[body], height[body]) * (1 + h * Math.abs(spin[body]))) / 2;
}

/** Moves what it can of `lone` through a step, and leaves the others, unchanged, in `hindered`. */
export function coast(state: State, lone: Island, hindered: number[]): void {
  const { x, y, angle, vx, vy, spin, turn, walls, level } = state.bodies.columns;
  const { gravityX, gravityY, airDrag } = state.bodies.columns;
  const { settings } = state;
  const { bodies, subSteps } = lone;
  const h = +lone.h;
  const sharedDrag = +dragOf(state, lone);
  let count = 0;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const z = ownOr(airDrag[body], sharedDrag) * h;
    const decay = 1 / (1 + z + (z * z) / 2);
    const rate = (1 + z / 2) * decay;
    const fallX = rate * h * ownOr(gravityX[body], settings.gravityX);
    const fallY = rate * h * ownOr(gravityY[body], settings.gravityY);
    const sides = settings.walls & walls[body];
    const size = SLOP + sweptRadius(state, body, lone);
    let atX = x[body];
    let atY = y[body];
    let turned = angle[body];
    let speedX = vx[body];
    let speedY = vy[body];
    let turning = spin[body];
    const isRighting = turn[body] === UPRIGHT && (turned !== 0 || turning !== 0);
    let isFree = !level[body] && !isRighting && Math.abs(turning) <= MAX_SPIN;
    for (let remaining = subSteps; isFree && remaining > 0; remaining--) {
      speedX = speedX * decay + fallX;
      speedY = speedY * decay + fallY;
      turning *= decay;
      const reachX = size + h * Math.abs(speedX);
      const reachY = size + h * Math.abs(speedY);
      const nearSides =
        (atY <= reachY ? 1 : 0) |
        (atX + reachX >= settings.width ? 2 : 0) |
        (atY + reachY >= settings.height ? 4 : 0) |
        (atX <= reachX ? 8 : 0);
      isFree = !(sides & nearSides) && speedX * speedX + speedY * speedY <= MAX_SPEED * MAX_SPEED;
      atX += h * speedX;
      atY += h * speedY;
      turned += h * turning;
    }
    if (!isFree) {
      hindered[count++] = body;
      continue;
    }
    x[body] = atX;
    y[body] = atY;
    angle[body] = turned;
    vx[body] = speedX;
    vy[body] = speedY;
    spin[body] = turning;
  }
  // Setting the length would free the array's room, to be allocated again.
  while (hindered.length > count) hindered.pop();
}
