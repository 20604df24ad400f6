import { magnitude } from '../math.js';
import type { State } from '../state.js';
import type { Collider } from './collider.js';
import type { Contact } from './contact.js';
import { swingOf } from './detector.js';
import { MAX_CONTACT_SPEED, SPEED_ALLOWANCE } from './tuning.js';

/**
 * Keeps contacts from making a body much faster than what pushes it. Where they do, their impulses
 * have wound up against a wedge, a rope or a far heavier body.
 */
export class Governor {
  /** The bodies whose contacts could not be satisfied, until it is cleared. */
  readonly jammed = new Set<number>();
  readonly #state: State;
  #fastest = 0;
  #fastestPoint = 0;

  constructor(state: State) {
    this.#state = state;
  }

  /** Notes the speeds before contacts act. */
  measure(moving: Collider[]): void {
    const { vx, vy, spin } = this.#state.bodies.columns;
    this.#fastest = this.#fastestPoint = 0;
    for (const { body } of moving) {
      const speed = magnitude(vx[body], vy[body]);
      this.#fastest = Math.max(this.#fastest, speed);
      this.#fastestPoint = Math.max(
        this.#fastestPoint,
        speed + (spin[body] && Math.abs(spin[body]) * swingOf(this.#state, body)),
      );
    }
  }

  /**
   * Takes back what a body has gained beyond reason, and drops the impulses that gave it.
   * @param gain The multiple of the fastest point's speed that is reasonable: 3 after a bounce.
   */
  restrain(contacts: Contact[], gain = 1): void {
    const { vx, vy, spin, held } = this.#state.bodies.columns;
    const limit = Math.min(
      gain * this.#fastestPoint + SPEED_ALLOWANCE,
      Math.max(this.#fastest + 1, MAX_CONTACT_SPEED),
    );
    let runaways: Set<number> | undefined;
    for (const contact of contacts) {
      for (let end = 1 - contact.hasA; end < 2 && !contact.isSensor; end++) {
        const body = end ? contact.b : contact.a;
        if (!held[body] && vx[body] * vx[body] + vy[body] * vy[body] > limit * limit)
          (runaways ??= new Set()).add(body);
      }
    }
    if (!runaways) return;
    for (const contact of contacts) {
      if (!runaways.has(contact.a) && !runaways.has(contact.b)) continue;
      for (const point of contact.points)
        point.impulse = point.slideImpulse = contact.rollImpulse = 0;
    }
    for (const body of runaways) {
      const scale = (limit - SPEED_ALLOWANCE) / magnitude(vx[body], vy[body]);
      vx[body] *= scale;
      vy[body] *= scale;
      spin[body] *= scale;
      this.jammed.add(body);
    }
  }
}
