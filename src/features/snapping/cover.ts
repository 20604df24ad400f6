import { least } from '../../dom/arrays.js';
import { shownChildrenOf } from '../../dom/flat-tree.js';
import type { Size } from '../../dom/lengths.js';
import { minus, ZERO, type Fence, type Vector } from '../../engine/plugin-api.js';
import { soleAxisOf, within } from '../../input/elastic.js';
import type { Scene } from '../../scene/scene.js';
import { CoverBox, forwardsOf } from './cover-box.js';
import { coverRange, eachAxis, lengthOf } from './range.js';
import { canProxy, ScrollProxy, type ScrollListener } from './scroll-proxy.js';
import { Slides } from './slides.js';
import type { SnapController } from './snap-controller.js';
import { slidesOf, type Stop, type Stops } from './stops.js';

/** The part of an item with `bounds="cover"` that acts like a scroller's content. */
export class Cover implements ScrollListener {
  readonly slides: Slides;
  readonly #controller: SnapController;
  readonly #scene: Scene;
  readonly #box: CoverBox;
  #proxy?: ScrollProxy;
  #size?: Size;
  /** Its range as if it did not loop. */
  #extent?: Fence;
  /** Which way the browser last scrolled it. */
  #scrolledBy = ZERO;

  constructor(controller: SnapController, scene: Scene) {
    this.#controller = controller;
    this.#scene = scene;
    this.#box = new CoverBox(controller.item, scene);
    this.slides = new Slides(controller.item, scene);
  }

  /** Where its centre can be. Valid once it is measured. */
  get range(): Fence {
    const [{ min, max }, { loop }] = [this.#extent!, this.slides];
    if (!loop) return { min, max };
    return { min: { ...min, [loop.axis]: -Infinity }, max: { ...max, [loop.axis]: Infinity } };
  }

  /** Before the layout is measured. */
  prepare(): void {
    const [{ item }, scene] = [this.#controller, this.#scene];
    if (canProxy(item, scene)) this.#proxy ??= new ScrollProxy(item, scene, this);
    else this.stopProxy();
    this.#proxy?.read();
    this.slides.lift();
    this.#box.fit();
  }

  /** Gives how far it must move so that what is in view stays there, although its content has changed. */
  measure(): Vector {
    const { item } = this.#controller;
    const [{ width, height }, before] = [item.box!, this.#size];
    this.#size = { width, height };
    this.#extent = coverRange(item, this.#scene.space);
    const axis = item.options.loop ? soleAxisOf(this.#extent) : undefined;
    const bySlide = this.slides.measure(slidesOf(item), axis);
    if (!before || item.placement.restarted) return ZERO;
    // A body grows about its centre, but a scroller's content grows away from its start.
    const byGrowth = {
      x: (forwardsOf(item) * (width - before.width)) / 2,
      y: (height - before.height) / 2,
    };
    const { min, max } = this.#extent;
    return eachAxis((each) => (bySlide && max[each] > min[each] ? bySlide : byGrowth)[each]);
  }

  /** At the end of a pass. */
  update(): void {
    this.#proxy?.update(this.#extent!);
  }

  /** Forgets a scroll of the browser's, for a reveal whose element is known. */
  discardScroll(): void {
    this.#proxy?.discard();
  }

  scrollBy(delta: Vector): void {
    const controller = this.#controller;
    const { item, range } = controller;
    this.#scene.clock.takeBack();
    if (item.drag) return;
    const { x, y } = within(minus(item.position, delta), range);
    this.#scrolledBy = delta;
    item.placement.markMoved();
    controller.free();
    item.body?.moveTo(x, y);
    this.#scene.clock.refresh();
  }

  scrollEnd(isSmooth: boolean): void {
    const controller = this.#controller;
    const { body, position, drag } = controller.item;
    const stops = body && !drag ? controller.stops : undefined;
    const stop = stops && (this.#revealedAmong(stops) ?? stops.nearest(position));
    if (!stop) return;
    const point = within(position, stop.span);
    if (!isSmooth) body!.moveTo(point.x, point.y);
    controller.glideTo(point, stop);
  }

  stopProxy(): void {
    this.#proxy?.stop();
    this.#proxy = undefined;
  }

  stop(): void {
    this.#box.clear();
    this.slides.clear();
    this.stopProxy();
  }

  /**
   * The browser does not say what it has scrolled to. But it puts that in the middle of the panel or
   * at one of its edges, so the slide is the one that has an element exactly there.
   */
  #revealedAmong(stops: Stops): Stop | undefined {
    const { space } = this.#scene;
    const by = this.#scrolledBy;
    const axis = Math.abs(by.x) > Math.abs(by.y) ? 'x' : 'y';
    const room = lengthOf(space, axis);
    const all = stops.all() ?? [];
    const spanOf = (element: Element): number[] => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [space.fromClient(left, top)[axis], space.fromClient(right, bottom)[axis]];
    };
    const stopWith = (part: number): Stop | undefined => {
      const line = part * room;
      const inside = line + (0.5 - part) * 2;
      const offOf = (element: Element) => {
        const [start, end] = spanOf(element);
        return end > start ? Math.abs(start + part * (end - start) - line) : Infinity;
      };
      const stop = all.find(({ target }) => {
        const [start, end] = spanOf(target!);
        return start < inside && inside < end;
      });
      const nearest = stop && least([...elementsIn(stop.target!)], offOf);
      return nearest && offOf(nearest) <= 1 ? stop : undefined;
    };
    const leading = by[axis] > 0 ? 1 : 0;
    return stopWith(0.5) ?? stopWith(leading) ?? stopWith(1 - leading);
  }
}

function* elementsIn(element: Element): Generator<Element> {
  yield element;
  for (const child of shownChildrenOf(element))
    if (child instanceof Element) yield* elementsIn(child);
}
