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
    return !!(this.#pull(body, entry.fence, 'x', 0) || this.#pull(body, entry.fence, 'y', 0));
  }

  applyForces({ bodies }: Island): void {
    const { vx, vy, forceX, forceY, inverseMass, held } = this.#state.bodies.columns;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      const entry = this.byBody.get(body);
      if (!entry?.body.exists || held[body]) continue;
      forceX[body] += this.#pull(body, entry.fence, 'x', vx[body]) / inverseMass[body];
      forceY[body] += this.#pull(body, entry.fence, 'y', vy[body]) / inverseMass[body];
    }
  }

  #pull(body: number, { min, max }: Fence, axis: 'x' | 'y', velocity: number): number {
    const state = this.#state;
    const centre =
      state.bodies.columns[axis][body] - (axis === 'x' ? massOffsetX : massOffsetY)(state, body);
    const excess = centre - clamp(centre, min[axis], max[axis]);
    return excess && -FENCE_FREQUENCY * (FENCE_FREQUENCY * excess + 2 * velocity);
  }
}
