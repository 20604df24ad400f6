import type { Body } from '../body.js';
import type { Island } from '../islands.js';
import { clamp, type Vector } from '../math.js';
import type { State } from '../state.js';
import { FENCE_FREQUENCY } from '../tuning.js';

/** The range of a body's centre. Beyond it, a critically damped spring draws the body back. */
export interface Fence {
  min: Vector;
  max: Vector;
}

const fences = new WeakMap<State, Map<number, { body: Body; fence: Fence }>>();

export function setFence(body: Body, fence?: Fence): void {
  if (!fences.has(body.state)) fences.set(body.state, new Map());
  if (fence) fences.get(body.state)!.set(body.id, { body, fence });
  else fences.get(body.state)!.delete(body.id);
}

export const hasFences = (state: State): boolean => !!fences.get(state)?.size;

function pullBack(position: number, velocity: number, min: number, max: number): number {
  const excess = position - clamp(position, min, max);
  return excess && -FENCE_FREQUENCY * (FENCE_FREQUENCY * excess + 2 * velocity);
}

export function applyFences(state: State, { bodies }: Island): void {
  const all = fences.get(state);
  if (!all?.size) return;
  const { x, y, vx, vy, forceX, forceY, inverseMass, held } = state.bodies.columns;
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const entry = all.get(body);
    if (!entry?.body.exists || held[body]) continue;
    const { min, max } = entry.fence;
    forceX[body] += pullBack(x[body], vx[body], min.x, max.x) / inverseMass[body];
    forceY[body] += pullBack(y[body], vy[body], min.y, max.y) / inverseMass[body];
  }
}
