import { magnitude } from '../math.js';
import type { State } from '../state.js';
import { MIN_BOUNCE_SPEED } from '../tuning.js';
import type { Contacts } from './contacts.js';
import type { List } from './list.js';
import { MAX_CONTACT_SPEED, SPEED_ALLOWANCE } from './tuning.js';

/**
 * Keeps contacts from making a body much faster than what pushes it. Where they do, their impulses
 * have wound up against a wedge, a rope or a far heavier body.
 */
export class Governor {
  readonly #state: State;
  readonly #contacts: Contacts;
  readonly #moving: List;
  readonly #jammed: Set<number>;
  #fastest = 0.5;
  #fastestPoint = 0.5;
  #limit = 0.5;

  /** @param jammed Gets the bodies whose contacts could not be satisfied. */
  constructor(state: State, contacts: Contacts, moving: List, jammed: Set<number>) {
    this.#state = state;
    this.#contacts = contacts;
    this.#moving = moving;
    this.#jammed = jammed;
  }

  /** Whether any two of the measured bodies could meet fast enough to bounce. */
  get mayBounce(): boolean {
    return 2 * this.#fastestPoint > MIN_BOUNCE_SPEED;
  }

  /** Notes the speeds before contacts act. */
  measure(): void {
    const { vx, vy, spin } = this.#state.bodies.columns;
    const { swing } = this.#contacts.outlooks.columns;
    const { items, length } = this.#moving;
    let fastest = 0;
    let fastestPoint = 0;
    for (let i = 0; i < length; i++) {
      const body = items[i];
      const speed = magnitude(vx[body], vy[body]);
      const pointSpeed = speed + Math.abs(spin[body]) * swing[body];
      if (speed > fastest) fastest = speed;
      if (pointSpeed > fastestPoint) fastestPoint = pointSpeed;
    }
    this.#fastest = fastest;
    this.#fastestPoint = fastestPoint;
  }

  /** @param gain The multiple of the fastest point's speed that is reasonable: 3 after a bounce. */
  restrain(gain: number): void {
    const { vx, vy, held } = this.#state.bodies.columns;
    const { items, length } = this.#moving;
    const limit = (this.#limit = Math.min(
      gain * this.#fastestPoint + SPEED_ALLOWANCE,
      Math.max(this.#fastest + 1, MAX_CONTACT_SPEED),
    ));
    for (let i = 0; i < length; i++) {
      const body = items[i];
      if (vx[body] * vx[body] + vy[body] * vy[body] > limit * limit && !held[body])
        this.#brake(body);
    }
  }

  /** Takes back what a body in contact has gained beyond reason, and drops the impulses that gave it. */
  #brake(body: number): void {
    const { vx, vy, spin } = this.#state.bodies.columns;
    const { colliders, pairs } = this.#contacts;
    let isPushed = false;
    colliders[body]!.forEachPair((pair) => {
      isPushed ||= pairs.isSolid(pair);
      pairs.dropImpulses(pair);
    });
    if (!isPushed) return;
    const scale = (this.#limit - SPEED_ALLOWANCE) / magnitude(vx[body], vy[body]);
    vx[body] *= scale;
    vy[body] *= scale;
    spin[body] *= scale;
    this.#jammed.add(body);
  }
}
