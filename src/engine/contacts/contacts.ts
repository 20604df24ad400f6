import type { Body } from '../body.js';
import { islandsOf } from '../islands.js';
import type { State } from '../state.js';
import type { Collider, ColliderOptions, Impact } from './collider.js';
import { Detector } from './detector.js';
import { PileStep } from './pile-step.js';

/** Contacts between a world's bodies: which take part, and what has hit what. */
export class Contacts {
  /** By the row of their bodies. */
  readonly colliders: (Collider | undefined)[] = [];
  readonly detector: Detector;
  /** Since they were last taken. */
  readonly impacts: Impact[] = [];
  readonly #state: State;
  readonly #step: PileStep;

  constructor(state: State) {
    this.#state = state;
    this.detector = new Detector(state);
    this.#step = new PileStep(state, this);
  }

  /** Gives the body a collider, changes it, or with `null` takes it away. */
  set({ id: body }: Pick<Body, 'id'>, options: ColliderOptions | null): void {
    const { group = 1, collidesWith = -1, sensor = false } = options ?? {};
    const old = this.colliders[body];
    if (
      options
        ? old?.group === group && old.collidesWith === collidesWith && old.sensor === sensor
        : !old
    )
      return;
    this.disturb(body, true);
    this.colliders[body] = options
      ? { body, group, collidesWith, sensor, margin: 0, x: 0, y: 0, angle: 0 }
      : undefined;
    this.disturb(body);
    this.#state.wake(body);
  }

  /** Wakes whatever rests on a body that was edited, or could now be in its way. */
  disturb(body: number, removed = false): void {
    const state = this.#state;
    const { contacts } = this.detector;
    if (!this.colliders[body]) return;
    for (const [key, { a, b }] of contacts) {
      if (a !== body && b !== body) continue;
      state.wake(a + b - body);
      if (removed) contacts.delete(key);
    }
    if (removed) this.colliders[body] = undefined;
    // A pinned body is never awake to find its own contacts.
    else if (state.bodies.columns.mass[body] === Infinity) this.#wakeAround(body);
  }

  step(): void {
    this.#step.run(islandsOf(this.#state));
  }

  #wakeAround(body: number): void {
    const { x, y, width, height } = this.#state.bodies.columns;
    for (const other of this.colliders) {
      if (!other) continue;
      const reach = (width[body] + height[body] + width[other.body] + height[other.body]) / 2;
      const near =
        Math.abs(x[body] - x[other.body]) <= reach && Math.abs(y[body] - y[other.body]) <= reach;
      if (near) this.#state.wake(other.body);
    }
  }
}
