import {
  superpose,
  ZERO,
  type Body,
  type Forecast,
  type Memento,
  type SpringRates,
  type Vector,
} from '../engine/plugin-api.js';
import type { Scene } from './scene.js';

/**
 * A sprung number. Once it has moved it is a particle of the world, so that it pauses, settles and
 * is interpolated with everything else.
 */
export class SpringValue {
  #goal: number;
  readonly #scene: Scene;
  #body?: Body;
  /** The speed with which it will set off. */
  #startSpeed: number;

  constructor(scene: Scene, value: number, speed = 0) {
    this.#scene = scene;
    this.#goal = value;
    this.#startSpeed = speed;
  }

  get speed(): number {
    return this.#body?.velocity.x ?? this.#startSpeed;
  }

  get value(): number {
    return this.#body?.position.x ?? this.#goal;
  }

  get isMoving(): boolean {
    return !!this.#body?.awake;
  }

  /** The values that each will pass through, all for as long as the slowest moves. */
  static pathsOf(values: SpringValue[], forecast: Forecast): number[][] {
    const paths = values.map((each) => forecast.pathOf(each.#body)?.x ?? [each.value]);
    const length = Math.max(...paths.map((path) => path.length));
    return paths.map((path) => Array.from({ length }, (_, i) => path[i] ?? path.at(-1)));
  }

  springTo(goal: number, rates: SpringRates): void {
    if (goal === this.#goal && !this.#startSpeed) return;
    const { world, targetSprings } = this.#scene;
    this.#body ??= world.addBody({ x: this.#goal });
    this.#body.set({ gravity: ZERO, airDrag: rates.damping, walls: [] });
    targetSprings.set(this.#body, { x: goal, y: 0, ...rates, passes: 'everything' });
    if (this.#startSpeed) this.#body.velocity = { x: this.#startSpeed, y: 0 };
    this.#goal = goal;
    this.#startSpeed = 0;
  }

  /** Moves a body by this value, and by its speed, times a factor for each axis. */
  addTo(body: Body, factor: Vector): void {
    if (this.#body) superpose(body, this.#body, factor);
  }

  jumpTo(value: number, speed = 0): void {
    this.#body?.remove();
    this.#body = undefined;
    this.#goal = value;
    this.#startSpeed = speed;
  }

  finish(): void {
    this.jumpTo(this.#goal);
  }

  save(): Memento {
    const body = this.#body;
    return { bytes: 0, handles: [body], restore: () => (this.#body = body) };
  }
}
