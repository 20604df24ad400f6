import {
  DEFAULT_PERIOD,
  MAX_TILT,
  RADIANS_PER_DEGREE,
  sine,
  springRates,
  ZERO,
  type Body,
  type SpringRates,
  type Target,
  type Vector,
} from '../../engine/plugin-api.js';
import type { Item, ItemOptions } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import type { Perspective } from './perspective.js';

/** A layout that wobbles like a hanging spring is hard to read, so the way home bounces less. */
const HOMING_BOUNCE = 0.25;
export const DEFAULT_RATES = springRates(DEFAULT_PERIOD, HOMING_BOUNCE);
/** So soft that a leaving item has faded while it still gains speed. */
const FALL_RATES = springRates(1.8, 0);
/** The most px/s and radians a second with which an item lets go, so that rows tumble. */
const SLIP_SPEED = 170;
const SLIP_SPIN = 6;

/** What the panel as a whole says about its items in this pass. */
export interface HomingContext {
  perspective: Perspective;
  /** Whether an item that is new comes in from below, and is not simply there. */
  entering: boolean;
  /** Whether a change of size that this pass has found is sprung. */
  springsSizes: boolean;
  /** Whether any item has a depth. */
  layered: boolean;
  /** Whether an item may skip a move, since nobody could see it. */
  isUnseen: (item: Item, from: Vector, to: Vector) => boolean;
}

/** The spring that an item's attributes ask for. */
export function ratesOf(options: ItemOptions): SpringRates {
  const { mass, stiffness, damping, period, airDrag = 0 } = options;
  const rates = springRates(
    stiffness === undefined || mass === Infinity
      ? period
      : 2 * Math.PI * Math.sqrt(mass / stiffness),
    options.given.bounce === undefined ? HOMING_BOUNCE : options.bounce,
  );
  return { ...rates, damping: airDrag + (damping === undefined ? rates.damping : damping / mass) };
}

/** What acts on one item's body: the pull of its home, that of its fall, or only the panel. */
export class Steering {
  /** Whether it is drawn to a home, or to where it falls. */
  pulled = false;
  readonly #item: Item;
  readonly #scene: Scene;

  constructor(item: Item, scene: Scene) {
    this.#item = item;
    this.#scene = scene;
  }

  /** Whether it has a home to go to. */
  get homing(): boolean {
    return this.#item.options.homing && this.#item.followsLayout;
  }

  /** Where it would be at rest. */
  placeOf(body: Body): Vector {
    return this.pulled ? this.#scene.targetSprings.placeOf(body) : this.#item.start!;
  }

  /** @param crowded Whether its home overlaps another's, so that the two must not collide. */
  steer(body: Body, perspective: Perspective, depth: number, crowded: boolean): void {
    const item = this.#item;
    const { options, box, startAngle, home } = item;
    const { homing } = this;
    const { loose } = this.#scene.panel;
    const scale = perspective.scaleAt(depth);
    const size = scale === 1 ? {} : { width: box!.width * scale, height: box!.height * scale };
    const project = (place: Vector) => perspective.project(place, depth);
    const common = { returnsHome: homing, data: { project, collides: options.homing && loose } };
    const wasPulled = this.pulled;
    this.pulled = homing && !loose;
    if (!this.pulled) {
      item.override('homing', { ...common, body: homing ? { ...size, gravity: null } : size });
      if (homing && wasPulled) slip(body);
      return;
    }

    const previewed = item.dataOf('sorting');
    const point = project(previewed?.home ?? home);
    const passes = previewed?.ghost ? 'everything' : crowded ? 'neighbours' : 'on-its-way';
    const tooSteep = Math.abs(startAngle) * RADIANS_PER_DEGREE > MAX_TILT;
    item.override('homing', {
      ...common,
      overflows: true,
      target: { ...point, angle: startAngle, ...ratesOf(options), passes },
      body: {
        ...size,
        ...(tooSteep && options.turn === 'upright' && { turn: 'free' }),
        gravity: options.gravity ?? ZERO,
        friction: 0,
        walls: [],
      },
    });
    if (item.drag) return;
    // No force moves a pinned body, and no torque one that never turns.
    if (body.mass === Infinity) body.moveTo(point.x, point.y, startAngle);
    else if (options.turn === 'none' && Math.abs(body.rotation - startAngle) > 1e-9)
      body.moveTo(body.position.x, body.position.y, startAngle);
  }

  fall(to: Vector, flight?: Target): void {
    this.pulled = true;
    this.#item.override('homing', {
      overflows: true,
      target: flight ?? { ...to, angle: 0, ...FALL_RATES, passes: 'everything' },
      body: { gravity: ZERO, turn: 'none', walls: [] },
    });
  }
}

/** A nudge that looks random, and is the same each time. */
function slip(body: Body): void {
  const { x, y } = body.velocity;
  body.velocity = {
    x: x + SLIP_SPEED * sine(body.id * 12.9898),
    y: y + SLIP_SPEED * sine(body.id * 4.1414),
  };
  body.angularVelocity += (SLIP_SPIN * sine(body.id * 78.233)) / RADIANS_PER_DEGREE;
}
