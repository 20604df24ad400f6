import type { Island } from './islands.js';
import { clamp, cosine, sine } from './math.js';
import type { State } from './state.js';
import {
  DEFAULT_AIR_DRAG,
  EXPLICIT_SPIN_LOAD,
  MAX_SPEED,
  MAX_SPIN,
  MAX_SWING_DRAG,
  SWING_FRICTION,
} from './tuning.js';

/** A body's own setting where it has one, else the world's. */
export const ownOr = (own: number, shared: number): number => (Number.isNaN(own) ? shared : own);

function defaultDrag(state: State, island: Island): number {
  if (!island.links.length) return DEFAULT_AIR_DRAG;
  // Dry friction F takes as much from a swing as a drag of F / peak speed, and cannot stall it.
  const peakSpeed = state.bodies.columns.peakSpeed[island.bodies[0]];
  return DEFAULT_AIR_DRAG + Math.min(MAX_SWING_DRAG, SWING_FRICTION / peakSpeed);
}

/** Turns gravity, drag and the summed forces into velocity, and clears the sums. */
export function kick(state: State, island: Island): void {
  const { vx, vy, spin, forceX, forceY, torque, spinStiffness, level } = state.bodies.columns;
  const { inverseMass, inverseInertia, mobility, spinMobility } = state.bodies.columns;
  const { mass, gravityX, gravityY, airDrag, jolt } = state.bodies.columns;
  const { settings } = state;
  const { bodies, h } = island;
  const sharedDrag = ownOr(settings.airDrag, defaultDrag(state, island));
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const duration = level[body] ? h / 2 : h;
    // dv/dt = a − k·v gives v·e^−z + a·(1 − e^−z) / k with z = k·t. This rational form of e^−z is
    // of second order, never negative, and keeps the terminal speed a / k exact.
    const z = ownOr(airDrag[body], sharedDrag) * duration;
    const decay = 1 / (1 + z + (z * z) / 2);
    const gain = duration * (1 + z / 2) * decay;
    const weight = mass[body] < Infinity ? gain : 0;
    const push = gain * inverseMass[body];
    const dvx = push * forceX[body] + weight * ownOr(gravityX[body], settings.gravityX);
    const dvy = push * forceY[body] + weight * ownOr(gravityY[body], settings.gravityY);
    vx[body] = vx[body] * decay + dvx;
    vy[body] = vy[body] * decay + dvy;
    jolt[body] = Math.abs(dvx) + Math.abs(dvy);
    mobility[body] = push / h;

    // What the sub-step cannot resolve of the body's swing about its links is taken implicitly.
    const excess = h * h * spinStiffness[body] * inverseInertia[body] - EXPLICIT_SPIN_LOAD;
    const steadying = excess > 0 ? 1 / (1 + excess) : 1;
    if (excess > 0) island.strained = true;
    const twist = gain * inverseInertia[body] * steadying;
    spin[body] = spin[body] * decay * steadying + twist * torque[body];
    spinMobility[body] = twist / h;
    forceX[body] = forceY[body] = torque[body] = spinStiffness[body] = level[body] = 0;
  }
}

/** Moves the island's bodies by their velocities for one sub-step. */
export function drift(state: State, island: Island): void {
  const { x, y, angle, vx, vy, spin } = state.bodies.columns;
  const { bodies, h } = island;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const speedSquared = vx[body] * vx[body] + vy[body] * vy[body];
    if (speedSquared > MAX_SPEED * MAX_SPEED) {
      const scale = MAX_SPEED / Math.sqrt(speedSquared);
      vx[body] *= scale;
      vy[body] *= scale;
    }
    x[body] += h * vx[body];
    y[body] += h * vy[body];
    if (spin[body]) {
      spin[body] = clamp(spin[body], -MAX_SPIN, MAX_SPIN);
      angle[body] += h * spin[body];
      orient(state, body);
    }
  }
}

/** Call after changing a body's angle. */
export function orient(state: State, body: number): void {
  const { angle, cos, sin } = state.bodies.columns;
  cos[body] = cosine(angle[body]);
  sin[body] = sine(angle[body]);
}
