import { canScrollTowards, type Axis } from '../../dom/scrollers.js';
import { distance, minus, plus, type Vector } from '../../engine/plugin-api.js';
import { within } from '../../input/elastic.js';
import type { Scene } from '../../scene/scene.js';
import { FOLLOW_FREQUENCY } from './landing.js';
import { headingOf, LINE, rangeAround } from './range.js';
import type { SnapController } from './snap-controller.js';

/** ms without a wheel event after which a swipe is over. */
const PAUSE = 120;
/** px of wheel that are taken as a wish for the next stop. */
const LEAST_SWIPE = 30;
/** px in one event below which a rise is noise in the tail of a swipe. */
const LEAST_PUSH = 6;

/** One swipe on a touchpad with its momentum, or one run of a wheel's notches. */
interface Swipe {
  /** Where the item was heading when it began. */
  from: Vector;
  /** The largest of its deltas, and the smallest since then. */
  peak: number;
  least: number;
}

/** Momentum only dies down. So a delta that turns round, or that doubles once it has halved, is the fingers' again. */
const isNewSwipe = ({ peak, least }: Swipe, delta: number): boolean =>
  Math.abs(delta) >= LEAST_PUSH &&
  (delta * peak < 0 || (Math.abs(peak) > 2 * least && Math.abs(delta) > 2 * least));

/** Has the wheel scroll a cover, and raise a sheet before it scrolls the sheet's content. */
export class WheelScroll {
  readonly #controller: SnapController;
  readonly #scene: Scene;
  #swipe?: Swipe;
  #timer = 0;

  constructor(controller: SnapController, scene: Scene, signal: AbortSignal) {
    const { item } = (this.#controller = controller);
    this.#scene = scene;
    const onWheel = (event: WheelEvent) =>
      item.body && !item.drag && !event.defaultPrevented && !event.ctrlKey && this.#onWheel(event);
    item.element.addEventListener('wheel', onWheel, { signal, passive: false });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  #onWheel(event: WheelEvent): void {
    const controller = this.#controller;
    const unit = [1, LINE, this.#scene.space.height][event.deltaMode];
    const delta = { x: event.deltaX * unit, y: event.deltaY * unit };
    const axis = Math.abs(delta.x) > Math.abs(delta.y) ? 'x' : 'y';
    const path = event.composedPath();
    const inside = path.slice(0, path.indexOf(controller.item.element));
    if (inside.some((node) => node instanceof Element && node.matches(':modal, :popover-open')))
      return;
    const scrollsInside = canScrollTowards(inside, axis, delta[axis]);
    const isTaken = controller.covers
      ? !scrollsInside && this.#scroll(delta, axis)
      : this.#raise(delta, axis);
    if (isTaken) event.preventDefault();
  }

  #raise(delta: Vector, axis: Axis): boolean {
    const controller = this.#controller;
    const sign = -Math.sign(delta[axis]);
    if (!controller.opensTowards(axis, sign)) return false;
    const stop = controller.stops?.next(controller.destination, { x: 0, y: 0, [axis]: sign });
    if (stop) controller.glideTo(stop.point, stop);
    return true;
  }

  /** Only along the cover's own axis, and only while it has further to go. */
  #scroll(delta: Vector, axis: Axis): boolean {
    const controller = this.#controller;
    const { item, range } = controller;
    const reachOf = (from: Vector) => within(minus(from, delta), range);
    const { destination } = controller;
    if (Math.abs(reachOf(destination)[axis] - destination[axis]) < 0.01) return false;
    const stopsAlways = item.options.snapStop === 'always';
    if (stopsAlways && this.#swipe && isNewSwipe(this.#swipe, delta[axis])) this.#settle();
    const { stops, destination: from } = controller;
    let to = reachOf(from);
    const swipe = (this.#swipe ??= { from, peak: 0, least: 0 });
    const size = Math.abs(delta[axis]);
    if (size > Math.abs(swipe.peak)) [swipe.peak, swipe.least] = [delta[axis], size];
    swipe.least = Math.min(swipe.least, size);
    // A touchpad's momentum is a throw too.
    const limit = stopsAlways && stops?.next(swipe.from, headingOf(swipe.from, to));
    if (limit) to = within(to, rangeAround([swipe.from, within(swipe.from, limit.span)]));
    controller.glideTo(to, undefined, FOLLOW_FREQUENCY);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), PAUSE);
    return true;
  }

  #settle(): void {
    const controller = this.#controller;
    const [{ from }, { item, stops, destination }] = [this.#swipe!, controller];
    this.#swipe = undefined;
    if (!item.body || item.drag) return;
    let stop = stops?.nearest(destination);
    // One notch is less than half a slide, and would only ever spring back.
    const wouldReturn = stop && distance(within(destination, stop.span), from) < 1;
    if (wouldReturn && distance(from, destination) >= LEAST_SWIPE)
      stop = stops!.next(from, headingOf(from, destination)) ?? stop;
    if (stop) controller.glideTo(within(destination, stop.span), stop);
  }

  /** The cover's coordinates have moved by this much. */
  shift(by: Vector): void {
    if (this.#swipe) this.#swipe.from = plus(this.#swipe.from, by);
  }
}
