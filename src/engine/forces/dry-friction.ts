import { magnitude } from '../math.js';
import type { Memento } from '../plugin.js';
import type { State } from '../state.js';
import type { Acceleration } from './field.js';
import {
  AGEING_RATE,
  AGEING_SPEED,
  FRICTION_FREQUENCY,
  MAX_STATIC_FRICTION,
  STICKING_SPEED,
} from './tuning.js';

/**
 * Dry friction, as a critically damped spring to an anchor point that slips under too great a pull.
 * Unlike drag it brings a creeping body to a stop, and it need not know the other forces.
 *
 * Against a fixed limit, drag brings a body ever nearer to where its forces just equal that limit,
 * and never there. So the limit rises for as long as a body creeps, until it overtakes the forces.
 */
export class DryFriction {
  readonly #state: State;
  /** Two for each row. */
  readonly #anchors: Float64Array;
  /** By row: the seconds for which the body has slipped slowly since it was last fast. */
  readonly #ages: Float64Array;

  constructor(state: State) {
    this.#state = state;
    this.#anchors = new Float64Array(2 * state.bodies.size).fill(NaN);
    this.#ages = new Float64Array(state.bodies.size);
  }

  /** Adds at most `sliding` px/s² to the push, or more for a body that barely moves. */
  apply(body: number, sliding: number, push: Acceleration, h: number): void {
    const { x, y, vx, vy } = this.#state.bodies.columns;
    const speed = magnitude(vx[body], vy[body]);
    const ages = this.#ages;
    const sticking = (1 + AGEING_RATE * ages[body]) / (1 + (speed / STICKING_SPEED) ** 2);
    const limit = Math.min(sliding * (1 + sticking), MAX_STATIC_FRICTION);
    const anchors = this.#anchors;
    const stiffness = FRICTION_FREQUENCY * FRICTION_FREQUENCY;
    let dx = anchors[2 * body] - x[body] || 0;
    let dy = anchors[2 * body + 1] - y[body] || 0;
    const kept = within(limit, stiffness * magnitude(dx, dy));
    anchors[2 * body] = x[body] + (dx *= kept);
    anchors[2 * body + 1] = y[body] + (dy *= kept);
    const pullX = stiffness * dx - 2 * FRICTION_FREQUENCY * vx[body];
    const pullY = stiffness * dy - 2 * FRICTION_FREQUENCY * vy[body];
    const share = within(limit, magnitude(pullX, pullY));
    push.x += share * pullX;
    push.y += share * pullY;
    if (speed > AGEING_SPEED || !sliding) ages[body] = 0;
    else if (share < 1) ages[body] += h;
  }

  save(): Memento {
    const anchors = this.#anchors.slice();
    const ages = this.#ages.slice();
    return {
      bytes: anchors.byteLength + ages.byteLength,
      restore: () => {
        this.#anchors.set(anchors);
        this.#ages.set(ages);
      },
    };
  }
}

/** The part of `size` that fits in `limit`. */
const within = (limit: number, size: number): number => (size > limit ? limit / size : 1);
