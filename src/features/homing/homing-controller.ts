import {
  distance,
  MAX_TILT,
  RADIANS_PER_DEGREE,
  sine,
  ZERO,
  type Body,
  type Vector,
} from '../../engine/plugin-api.js';
import { NOISE } from '../../scene/actor-layout.js';
import type { Item } from '../../scene/item.js';
import { ratesOf } from '../../scene/rates.js';
import type { Scene } from '../../scene/scene.js';
import { ItemSize } from './item-size.js';

/** The most px/s and radians a second with which an item lets go, so that rows tumble. */
const SLIP_SPEED = 170;
const SLIP_SPIN = 6;

/** Springs one item to the place and the size that the layout gives it. */
export class HomingController {
  readonly item: Item;
  readonly size: ItemSize;
  readonly #scene: Scene;
  /** Whether it is drawn to a home. Otherwise only the panel acts on it. */
  #isPulled = false;
  #isCrowded = false;

  constructor(item: Item, scene: Scene) {
    this.item = item;
    this.#scene = scene;
    this.size = new ItemSize(item, scene);
  }

  /** Whether it has a home to go to. */
  get homing(): boolean {
    const { options, followsLayout, overrides } = this.item;
    return options.homing && followsLayout && !overrides.detached;
  }

  /** Where it is pulled to, if it stands still and nothing else is to happen to it. */
  get destination(): Vector | undefined {
    const { body, drag } = this.item;
    if (!body || drag || !this.#isPulled || this.size.sprung?.isMoving) return undefined;
    const isStill = !distance(body.velocity, ZERO) && !body.rotation && !body.angularVelocity;
    return isStill ? this.#scene.targetSprings.placeOf(body) : undefined;
  }

  /** Whether it stands still at its home, at its own size. */
  get isIdle(): boolean {
    const { body, home } = this.item;
    return !!this.destination && distance(body!.position, home) < NOISE;
  }

  /** For an item that was dormant until now, and so at its home. */
  begin(): void {
    this.#isPulled ||= !!this.item.body;
  }

  /**
   * @param springsSizes Whether a change of size that this pass has found is sprung.
   * @param isCrowded Whether its home overlaps another's, so that the two must not collide.
   */
  update(springsSizes: boolean, isCrowded: boolean): void {
    const { item } = this;
    const { body, options, placement } = item;
    this.#isCrowded = isCrowded;
    if (!body) return this.size.stop();
    // Also after a reset, and after a change of layout before the clock has started.
    const afresh = placement.hasAppeared || placement.isAtStart;
    this.#steer(body);
    if (afresh && this.#isPulled) {
      const { x, y } = this.#scene.targetSprings.placeOf(body);
      body.moveTo(x, y, item.startAngle);
    }
    const isSized = !afresh && this.#isPulled && !item.positioned;
    this.size.update(isSized ? ratesOf(options) : undefined, springsSizes);
    // Once the panel has been seen, changes of layout are animated. Before that, items jump.
    if (options.homing && item.followsLayout && this.#scene.clock.isSeen) placement.markMoved();
  }

  /** Between passes, when it has been given another home. */
  retarget(): void {
    const { body, box } = this.item;
    if (body && box) this.#steer(body);
  }

  stop(): void {
    this.size.stop();
    this.item.override('homing');
  }

  #steer(body: Body): void {
    const { item, homing } = this;
    const { options, startAngle } = item;
    const { loose } = this.#scene.panel;
    const wasPulled = this.#isPulled;
    this.#isPulled = homing && !loose;
    if (!this.#isPulled) {
      const data = { collides: options.homing && loose && !item.overrides.detached };
      item.override('homing', { data, returnsHome: homing, body: homing ? { gravity: null } : {} });
      if (homing && wasPulled) slip(body);
      return;
    }

    const previewed = item.dataOf('sorting');
    const home = previewed?.home ?? item.dataOf('shared')?.home ?? item.home;
    const point = item.dataOf('depth')?.project(home) ?? home;
    const passes = previewed?.ghost ? 'everything' : this.#isCrowded ? 'neighbours' : 'on-its-way';
    const tooSteep = Math.abs(startAngle) * RADIANS_PER_DEGREE > MAX_TILT;
    item.override('homing', {
      data: { isPulled: true },
      returnsHome: true,
      overflows: true,
      target: { ...point, angle: startAngle, ...ratesOf(options), passes },
      body: {
        ...(tooSteep && options.turn === 'upright' && { turn: 'free' }),
        gravity: options.gravity ?? ZERO,
        friction: 0,
        walls: [],
      },
    });
    // Keys sort an item by its spring.
    if (item.drag && !(item.drag.byKeyboard && previewed)) return;
    // No force moves a pinned body, and no torque one that never turns.
    if (body.mass === Infinity) body.moveTo(point.x, point.y, startAngle);
    else if (item.turn === 'none' && Math.abs(body.rotation - startAngle) > 1e-9)
      body.moveTo(body.position.x, body.position.y, startAngle);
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
