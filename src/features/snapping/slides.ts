import { borderSizeOf } from '../../dom/box.js';
import { least } from '../../dom/arrays.js';
import type { Size } from '../../dom/lengths.js';
import type { Axis } from '../../dom/scrollers.js';
import { StyleOverride } from '../../dom/style-override.js';
import { distance, minus, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { lengthOf } from './range.js';

/** An axis along which a cover repeats itself. */
export interface Loop {
  axis: Axis;
  period: number;
}

interface Slide {
  /** From the cover's centre to its own, in the layout. */
  offset: Vector;
  size: Size;
  /** How many periods away from there it is shown. */
  turns: number;
  override?: StyleOverride;
}

/** A slide's element, or what is remembered of one that has gone. */
type Key = Pick<Element, 'id'>;

/**
 * Where a cover's slides lie in it. If it loops, the cover goes on without end, and each slide is shown
 * a whole number of periods from its place: as near to the panel's middle as can be.
 */
export class Slides {
  loop?: Loop;
  readonly #item: Item;
  readonly #scene: Scene;
  #slides = new Map<Key, Slide>();

  constructor(item: Item, scene: Scene) {
    this.#item = item;
    this.#scene = scene;
  }

  /** Whether it has gone round so often that its pose had better start again. */
  get isWoundUp(): boolean {
    return [...this.#slides.values()].some(({ turns }) => Math.abs(turns) > 2);
  }

  /**
   * Reads them anew. Gives how far the cover must move to keep the slide in view where it is, if that
   * is still there.
   * @param axis The one along which it is to loop, if it can.
   */
  measure(elements: Element[], axis?: Axis): Vector | undefined {
    const { space } = this.#scene;
    const { element: cover, position } = this.#item;
    const before = this.#slides;
    const seen = new Map(Array.from(before, ([element, slide]) => [element, this.#seenAt(slide)]));
    this.clear();
    const centre = space.centreOf(cover);
    for (const element of elements) {
      const offset = minus(space.centreOf(element), centre);
      const size = borderSizeOf(element as HTMLElement);
      this.#slides.set(element, { offset, size, turns: 0, override: new StyleOverride(element) });
    }
    this.loop = axis && this.#loopAlong(axis);
    const middle = minus({ x: space.width / 2, y: space.height / 2 }, position);
    const inView = least([...seen.keys()], (element) => distance(seen.get(element)!, middle));
    const successor =
      inView && (this.#slides.has(inView) ? inView : this.#successorOf(inView, before));
    return successor && minus(seen.get(inView)!, this.#slides.get(successor)!.offset);
  }

  /** Shows each where it belongs for the cover's present place. */
  arrange(): void {
    if (!this.loop) return;
    const { axis, period } = this.loop;
    const at = this.#item.position[axis];
    for (const slide of this.#slides.values()) {
      const turns = this.#turnsFor(slide, at);
      if (turns === slide.turns) continue;
      slide.turns = turns;
      const translate = `${axis === 'y' ? '0px ' : ''}${turns * period}px`;
      slide.override?.set(turns ? { translate } : undefined);
    }
  }

  /** Whether, with the cover's centre there, a slide would be missed that is shown elsewhere now. */
  leavesGap(at: number): boolean {
    const { axis, period } = this.loop!;
    const room = lengthOf(this.#scene.space, axis);
    return [...this.#slides.values()].some((slide) => {
      const turns = this.#turnsFor(slide, at);
      const fromMiddle = Math.abs(at + slide.offset[axis] + turns * period - room / 2);
      return turns !== slide.turns && fromMiddle < (room + lengthOf(slide.size, axis)) / 2 - 0.5;
    });
  }

  /** Shows all in their own places, so that the layout can be read. */
  lift(): void {
    for (const { override } of this.#slides.values()) override?.set();
  }

  /** Lets go of the elements that have gone, since it may be hidden for long before it is measured again. */
  releaseGone(): void {
    const entries = Array.from(this.#slides, ([key, slide]): [Key, Slide] => {
      if (!(key instanceof Element) || key.isConnected) return [key, slide];
      slide.override!.set();
      return [{ id: key.id }, { ...slide, override: undefined }];
    });
    this.#slides = new Map(entries);
  }

  clear(): void {
    this.lift();
    this.#slides = new Map();
    this.loop = undefined;
  }

  #seenAt({ offset, turns }: Slide): Vector {
    const { axis = 'x', period = 0 } = this.loop ?? {};
    return { ...offset, [axis]: offset[axis] + turns * period };
  }

  #turnsFor({ offset }: Slide, at: number): number {
    const { axis, period } = this.loop!;
    return Math.round((lengthOf(this.#scene.space, axis) / 2 - at - offset[axis]) / period) || 0;
  }

  /** One that was rendered anew is known by its id, or else by its place. */
  #successorOf(old: Key, before: Map<Key, Slide>): Key | undefined {
    const all = [...this.#slides.keys()];
    return all.find(({ id }) => id && id === old.id) ?? all[[...before.keys()].indexOf(old)];
  }

  /** Nothing if some slide would have to be seen at both edges of the panel at once. */
  #loopAlong(axis: Axis): Loop | undefined {
    const spans = Array.from(this.#slides.values(), ({ offset, size }) => {
      const length = lengthOf(size, axis);
      return { start: offset[axis] - length / 2, end: offset[axis] + length / 2, length };
    }).sort((a, b) => a.start - b.start);
    if (spans.length < 2) return undefined;
    const period = spans.at(-1)!.end - spans[0].start + spans[1].start - spans[0].end;
    const room = lengthOf(this.#scene.space, axis);
    return spans.every(({ length }) => period - length > room - 1) ? { axis, period } : undefined;
  }
}
