import type { Body } from '../body.js';
import { islandsOf, type Island } from '../dynamics/islands.js';
import { clamp, magnitude } from '../math.js';
import { plug, unplug, type Memento, type Plugin } from '../plugin.js';
import type { State } from '../state.js';
import type { World } from '../world.js';
import type { Acceleration, Field } from './field.js';
import { FAR_AWAY, MAX_DRIVEN_SPEED, WAKING_CHANGE } from './tuning.js';

/** Applies a field to some bodies, and wakes them when it changes. */
export class Force implements Plugin {
  readonly #state: State;
  readonly #field: Field;
  readonly #bodies: readonly Body[];
  readonly #byRow: (Body | undefined)[] = [];
  /** By row: how far through this step the body is. */
  readonly #elapsed: Float64Array;
  /** Three for each row: the acceleration under which the body fell asleep. The first is NaN while that is not known. */
  readonly #resting: Float64Array;
  readonly #push: Acceleration = { x: 0, y: 0, spin: 0 };
  readonly #zero: number;
  /** When the last step started. */
  #time: number;
  /** Whether `settle()` has stopped a timed field. */
  #stopped = false;

  /** @param zero The world's time at which the field's is 0. */
  constructor({ state }: World, field: Field, bodies: readonly Body[], zero = 0) {
    this.#state = state;
    this.#field = field;
    this.#bodies = bodies;
    this.#zero = zero;
    this.#time = this.#now();
    this.#elapsed = new Float64Array(state.bodies.size);
    this.#resting = new Float64Array(3 * state.bodies.size);
    for (const body of bodies) this.#byRow[body.id] = body;
    plug(state, this);
    this.#wakeAll();
  }

  remove(): void {
    unplug(this.#state, this);
    this.#wakeAll();
  }

  /** Restarts a timed field after `settle()`. */
  resume(): void {
    this.#stopped = false;
  }

  beforeStep(): void {
    const time = this.#now();
    // During `settle()` time stands still, and bodies must be left to fall asleep.
    const hasChanged = !!this.#field.timed && time !== this.#time;
    this.#time = time;
    this.#stopped = false;
    this.#elapsed.fill(0);
    this.#wakeDisturbed(hasChanged);
  }

  applyForces({ bodies, h }: Island): void {
    const { vx, vy, forceX, forceY, torque, inverseMass, inverseInertia, held } =
      this.#state.bodies.columns;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      if (!this.#byRow[body]?.exists || held[body]) continue;
      const push = this.#sample(body, this.#elapsed[body], h);
      this.#elapsed[body] += h;
      const speed = magnitude(vx[body] + h * push.x, vy[body] + h * push.y);
      const limit = Math.max(MAX_DRIVEN_SPEED, magnitude(vx[body], vy[body]));
      if (speed > limit) {
        push.x = ((vx[body] + h * push.x) * (limit / speed) - vx[body]) / h;
        push.y = ((vy[body] + h * push.y) * (limit / speed) - vy[body]) / h;
      }
      forceX[body] += push.x / inverseMass[body];
      forceY[body] += push.y / inverseMass[body];
      if (inverseInertia[body]) torque[body] += push.spin / inverseInertia[body];
    }
  }

  afterStep({ bodies }: Island): void {
    const isAwake = this.#state.bodies.columns.awake[bodies[0]];
    for (let i = 0; i < bodies.length; i++) {
      if (!isAwake) this.#storeResting(bodies[i]);
      else if (this.#byRow[bodies[i]]) this.#resting[3 * bodies[i]] = NaN;
    }
  }

  holds(body: number): boolean {
    if (!this.#byRow[body]?.exists || this.#field.isMutual) return false;
    const { x, y } = this.#state.bodies.columns;
    const { width, height } = this.#state.settings;
    const backX = clamp(x[body], 0, width) - x[body];
    const backY = clamp(y[body], 0, height) - y[body];
    const push = this.#sample(body, 0, 0);
    const distance = magnitude(backX, backY);
    const pullsBack = push.x * backX + push.y * backY > 0;
    // Against a stronger force it would otherwise be followed for ever.
    return pullsBack ? distance < 10 * FAR_AWAY : !!this.#field.mayReverse && distance < FAR_AWAY;
  }

  displaces(body: number): boolean {
    if (!this.#byRow[body]?.exists) return false;
    const { x, y } = this.#sample(body, 0, 0);
    return magnitude(x, y) > WAKING_CHANGE;
  }

  /** Also wakes bodies, since nothing else reports that a pinned body or the pointer has moved. */
  isBusy(): boolean {
    return this.#wakeDisturbed(!!this.#field.timed && !this.#stopped);
  }

  settle(): void {
    this.#stopped = true;
    this.#field.prepare?.(this.#time);
    for (const { id } of this.#bodies) this.#storeResting(id);
  }

  save(): Memento {
    const resting = this.#resting.slice();
    const time = this.#time;
    const stopped = this.#stopped;
    const field = this.#field.save?.();
    return {
      bytes: resting.byteLength + (field?.bytes ?? 0),
      restore: () => {
        this.#resting.set(resting);
        this.#time = time;
        this.#stopped = stopped;
        field?.restore();
      },
    };
  }

  /** Rounded, since sums of different frame times differ in their last digits. */
  #now(): number {
    const { time, lead } = this.#state.settings;
    return Math.round((time + lead - this.#zero) * 1e8) / 1e8;
  }

  #sample(body: number, elapsed: number, h: number): Acceleration {
    const push = this.#push;
    push.x = push.y = push.spin = 0;
    this.#field.sample(body, push, elapsed, h);
    return push;
  }

  #storeResting(body: number): void {
    if (!this.#byRow[body]?.exists) return;
    const { x, y, spin } = this.#sample(body, 0, 0);
    this.#resting[3 * body] = x;
    this.#resting[3 * body + 1] = y;
    this.#resting[3 * body + 2] = spin;
  }

  /**
   * Wakes sleeping bodies whose acceleration has changed, or with `all` every body. Returns whether
   * any woke.
   */
  #wakeDisturbed(all: boolean): boolean {
    const state = this.#state;
    islandsOf(state);
    this.#field.prepare?.(this.#time);
    const { awake, parked } = state.bodies.columns;
    let woke = false;
    for (let i = 0; i < this.#bodies.length; i++) {
      const { id, exists } = this.#bodies[i];
      const island = state.islandOf[id];
      if (!exists || !island || parked[id]) continue;
      if (!all && (awake[island.bodies[0]] || !this.#isDisturbed(id))) continue;
      state.wake(id);
      woke = true;
    }
    return woke;
  }

  #isDisturbed(body: number): boolean {
    const resting = this.#resting;
    // Another plug-in has put it to sleep, after this one's `afterStep`.
    if (Number.isNaN(resting[3 * body])) this.#storeResting(body);
    const { x, y, spin } = this.#sample(body, 0, 0);
    const change =
      magnitude(x - resting[3 * body], y - resting[3 * body + 1]) +
      Math.abs(spin - resting[3 * body + 2]) * this.#state.bodies.columns.width[body];
    return change > (this.#field.wakingChange ?? WAKING_CHANGE);
  }

  #wakeAll(): void {
    for (const { id, exists } of this.#bodies) if (exists) this.#state.wake(id);
  }
}
