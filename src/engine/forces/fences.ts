import type { Body } from '../body.js';
import type { Island } from '../dynamics/islands.js';
import { clamp, type Vector } from '../math.js';
import type { Plugin } from '../plugin.js';
import { massOffsetX, massOffsetY } from '../shape.js';
import type { State } from '../state.js';
import { FENCE_FREQUENCY } from '../tuning.js';

/** The range of a body's centre. Beyond it, a critically damped spring draws the body back. */
export interface Fence {
  min: Vector;
  max: Vector;
}

/** Gives the body a fence, or with none takes it away. */
export function setFence(body: Body, fence?: Fence): void {
  const { state } = body;
  const fences = state.plugins.find((plugin) => plugin instanceof Fences) ?? addFences(state);
  if (fence) fences.byBody.set(body.id, { body, fence });
  else fences.byBody.delete(body.id);
}

function addFences(state: State): Fences {
  const fences = new Fences(state, new Map());
  // First, since a stiff formula balances the forces that were summed before it.
  state.plugins.unshift(fences);
  return fences;
}

class Fences implements Plugin {
  readonly byBody: Map<number, { body: Body; fence: Fence }>;
  readonly #state: State;

  constructor(state: State, byBody: Fences['byBody']) {
    this.#state = state;
    this.byBody = byBody;
  }

  fork(state: State): Plugin {
    return new Fences(state, this.byBody);
  }

  holds(body: number): boolean {
    const entry = this.byBody.get(body);
    if (!entry?.body.exists) return false;
    const { x, y } = this.#state.bodies.columns;
    const { min, max } = entry.fence;
    return !!(
      pullBack(x[body] - massOffsetX(this.#state, body), 0, min.x, max.x) ||
      pullBack(y[body] - massOffsetY(this.#state, body), 0, min.y, max.y)
    );
  }

  applyForces({ bodies }: Island): void {
    const { x, y, vx, vy, forceX, forceY, inverseMass, held } = this.#state.bodies.columns;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      const entry = this.byBody.get(body);
      if (!entry?.body.exists || held[body]) continue;
      const { min, max } = entry.fence;
      forceX[body] +=
        pullBack(x[body] - massOffsetX(this.#state, body), vx[body], min.x, max.x) /
        inverseMass[body];
      forceY[body] +=
        pullBack(y[body] - massOffsetY(this.#state, body), vy[body], min.y, max.y) /
        inverseMass[body];
    }
  }
}

function pullBack(position: number, velocity: number, min: number, max: number): number {
  const excess = position - clamp(position, min, max);
  return excess && -FENCE_FREQUENCY * (FENCE_FREQUENCY * excess + 2 * velocity);
}
