import { emit } from '../../dom/emit.js';
import type { SwipeDirection } from '../../dom/events.js';
import type { Size } from '../../dom/lengths.js';
import { announce, phrase } from '../../dom/messages.js';
import type { Axis } from '../../dom/scrollers.js';
import { ZERO, type Fence, type Target, type Vector } from '../../engine/plugin-api.js';
import { elasticTarget, openTowards, soleAxisOf, within } from '../../input/elastic.js';
import type { Drag } from '../../scene/drag.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { along, directionOf, DIRECTIONS } from './decision.js';
import { flightOf } from './flight.js';

/** The most px that an item follows a pull along its axis, in a direction that is no swipe. */
const WRONG_WAY_SLACK = 48;
/** An item that is only a little way from being out of the way still flies this many px. */
const SHORTEST_FLIGHT = 80;

const LEAST_CATCHABLE_OPACITY = 0.5;

const only = (point: Vector): Fence => ({ min: point, max: point });

/** Takes one item with `swipe` away, and back again. `presence` fades it and closes the gap. */
export class SwipeController {
  readonly item: Item;
  /** Whether it has begun to come in, and is not seen yet. */
  isEntering = false;
  readonly #scene: Scene;
  /** From the swipe until it is no longer `leaving`. */
  #flight?: { direction: Vector; target?: Target };
  /** The side from which it is to come in, once it is shown and not `leaving`. */
  #entrance?: Vector;
  #isCovered = false;

  constructor(item: Item, scene: Scene) {
    this.item = item;
    this.#scene = scene;
  }

  get directions(): readonly SwipeDirection[] {
    return this.item.options.swipe ?? [];
  }

  get #swipeDirections(): Vector[] {
    return this.directions.map((name) => DIRECTIONS[name]);
  }

  /** The axis that all its directions lie along, if there is one. */
  get #axis(): Axis | undefined {
    return soleAxisOf(openTowards(only(ZERO), this.#swipeDirections));
  }

  /** Whether something other than its home says where it rests, and so how it can be dragged. */
  get #isSteered(): boolean {
    const { snap, bounds } = this.item.options;
    return !!(snap ?? bounds);
  }

  /** Where its centre can rest. */
  get #rest(): Fence {
    const { item } = this;
    const place = item.dataOf('sorting')?.home ?? item.home;
    const home = item.overrides.returnsHome && (item.dataOf('depth')?.project(place) ?? place);
    return item.dataOf('snapping')?.range ?? only(home || (item.drag?.takenAt ?? item.position));
  }

  /** While its panel is not rendered. A sheet slides in when its dialog opens. */
  hide(): void {
    if (this.item.options.bounds === 'stops') this.#entrance ??= this.#swipeDirections[0];
  }

  /** Before the layout is measured. */
  prepare(): void {
    if (this.#flight && !this.item.options.leaving) {
      this.#entrance = this.#flight.direction;
      this.#flight = undefined;
    }
    this.#apply();
  }

  /** Keeps its flight on course if the panel's corner has moved. */
  followDrift({ x, y }: Vector): void {
    const target = this.#flight?.target;
    if (!target || (!x && !y)) return;
    this.#flight!.target = { ...target, x: target.x - x, y: target.y - y };
    this.#apply();
  }

  update(isCovered: boolean): void {
    const { body, options } = this.item;
    this.#isCovered = isCovered;
    this.#apply();
    if (body && this.#entrance && !options.leaving) this.#enter(this.#entrance);
  }

  /** A dialog that opens while its sheet is still away finds nothing to focus but itself. */
  takeFocus(): (() => void) | undefined {
    const { element, host } = this.item;
    if (!this.isEntering || host.hasState('gone')) return undefined;
    this.isEntering = false;
    return () =>
      element.closest('dialog')?.matches(':focus') && host.focus({ preventScroll: true });
  }

  /** Where a drag pulls it to. It follows only a little way in a direction that is no swipe. */
  constrain(drag: Drag, point: Vector): Vector {
    const { grab, overrides } = this.item;
    if (this.#isSteered || !overrides.returnsHome || grab !== this.#axis) return point;
    const range = openTowards(this.#rest, this.#swipeDirections);
    const axis = this.#axis;
    return { ...point, [axis]: elasticTarget(drag, point, range, () => WRONG_WAY_SLACK)[axis] };
  }

  /** The way in which a release swipes it, if any. */
  judge({ centre, offset, takenAt }: Drag, velocity = ZERO): SwipeDirection | undefined {
    const { item } = this;
    const rest =
      item.dataOf('snapping')?.range || item.overrides.returnsHome ? this.#rest : only(takenAt);
    const seen = (direction: Vector) => this.#seenAt(this.#endOf(rest, direction));
    return directionOf({ centre, offset, velocity }, this.directions, rest, seen);
  }

  /** Asks the author, and sends it on its way. */
  swipe(name: SwipeDirection): void {
    const { item } = this;
    if (item.options.leaving) return;
    item.drag?.cancel();
    if (!emit(item.element, 'spring-swipe', { direction: name }, true)) return;
    const scene = this.#scene;
    const direction = DIRECTIONS[name];
    const length = along(this.#wayOut(direction), direction) - along(item.position, direction);
    const target = item.body && flightOf(item.body, direction, Math.max(length, SHORTEST_FLIGHT));
    this.#flight = { direction, target };
    announce(scene, 'swipe', { label: item.label, direction: phrase(scene.panel, name) });
    Object.assign(item.host, { leaving: true });
  }

  /** Whether it is on its way out, and is still plainly seen under this pointer. */
  isUnder({ clientX: x, clientY: y }: PointerEvent): boolean {
    const { element, options, body } = this.item;
    if (!this.#flight || !options.leaving || !body?.awake) return false;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isOver = x >= left && x <= right && y >= top && y <= bottom;
    return isOver && +getComputedStyle(element).opacity > LEAST_CATCHABLE_OPACITY;
  }

  /** When the item no longer has `swipe`, or has left. */
  stop(): void {
    this.item.override('swiping');
  }

  /** The place in the range that is furthest that way. */
  #endOf(range: Fence, { x, y }: Vector): Vector {
    const { position } = this.item;
    return within({ x: x ? x * Infinity : position.x, y: y ? y * Infinity : position.y }, range);
  }

  /** How much of it is inside the panel when its centre is there. */
  #seenAt({ x, y }: Vector): Size {
    const { width = 0, height = 0 } = this.item.box ?? {};
    const { space } = this.#scene;
    const part = (centre: number, size: number, room: number) =>
      Math.max(0, Math.min(centre + size / 2, room) - Math.max(centre - size / 2, 0));
    return { width: part(x, width, space.width), height: part(y, height, space.height) };
  }

  /** Where its centre is once it has cleared the place that it was seen in. */
  #wayOut(direction: Vector): Vector {
    const end = this.#endOf(this.#rest, direction);
    const { width, height } = this.#seenAt(end);
    return { x: end.x + direction.x * width, y: end.y + direction.y * height };
  }

  /** It comes back from where it went. One that is still seen only turns round. */
  #enter(direction: Vector): void {
    const { item } = this;
    const { body, overrides } = item;
    this.#entrance = undefined;
    this.isEntering = true;
    if (!overrides.target || body!.mass === Infinity || this.#isInFlight) return;
    const { x, y } = this.#wayOut(direction);
    item.placement.markMoved();
    body!.moveTo(direction.x ? x : overrides.target.x, direction.y ? y : overrides.target.y);
  }

  /** `presence` and `snapping` put an item that was out of sight at a standstill. */
  get #isInFlight(): boolean {
    const { x, y } = this.item.body!.velocity;
    return !!(x || y);
  }

  #apply(): void {
    const { item, directions } = this;
    const scene = this.#scene;
    const axis = this.#axis;
    const isFree = this.#isSteered || scene.panel.sortable || !!item.options.given.grab;
    const direction = directions.map((name) => phrase(scene.panel, name)).join(', ');
    item.override('swiping', {
      data: { directions: this.#swipeDirections, flight: this.#flight?.target },
      hint: phrase(scene.panel, 'swipeHint', { direction }),
      ...(axis && !isFree && { grab: axis }),
      ...(!axis && item.options.grab === 'both' && { claimsTouch: true }),
      covered: this.#isCovered,
    });
  }
}
