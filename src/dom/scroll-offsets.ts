import { minus, plus, ZERO, type Vector } from '../engine/plugin-api.js';
import { boxesBetween, flatParentOf } from './flat-tree.js';
import { unseenPageScroll } from './page-scroll.js';
import { shownTranslateOf } from './pose.js';

/** Boxes that carry the author's content by their `translate`, as a carousel's strip does. That counts as a scroll. */
export const slidingBoxes = new WeakSet<Element>();

/**
 * How far the boxes in a panel have been scrolled. Content that shrinks makes the browser scroll back,
 * and that is left out: it is a change of layout, which is animated, while a scroll is not.
 */
export class ScrollOffsets {
  readonly #panel: Element;
  readonly #seen = new WeakMap<Element, { offset: Vector; forced: Vector }>();
  /** The box around each, which is still asked for just after the inner one has been removed. */
  readonly #parents = new WeakMap<Element, WeakRef<Element> | undefined>();
  /** Each box's offset at its last scroll event, and so as it was last painted. */
  readonly #painted = new WeakMap<Element, Vector>();
  #sums = new WeakMap<Element, Vector>();

  constructor(panel: Element) {
    this.#panel = panel;
  }

  /** Call when a box may have been scrolled. */
  invalidate(): void {
    this.#sums = new WeakMap();
  }

  /** The sum for a box and all around it, up to the panel. Each is read once for all the items in it. */
  of(box: Element | undefined): Vector {
    if (!box || box === this.#panel) return ZERO;
    if (!this.#sums.has(box)) {
      const parent = box.isConnected ? flatParentOf(box) : this.#parents.get(box)?.deref();
      this.#parents.set(box, parent && new WeakRef(parent));
      const sum = plus(this.read(box), this.of(parent));
      this.#sums.set(box, slidingBoxes.has(box) ? minus(sum, shownTranslateOf(box)) : sum);
    }
    return this.#sums.get(box)!;
  }

  /** Has a scroll of these boxes count as a change of layout, and tells whether there was any. */
  force(boxes: Element[], scroll: () => void): boolean {
    const before = boxes.map((box) => this.read(box));
    scroll();
    this.invalidate();
    const moves = boxes.map((box, i) => minus(this.read(box), before[i]));
    boxes.forEach((box, i) => {
      const seen = this.#seen.get(box)!;
      seen.forced = plus(seen.forced, moves[i]);
    });
    return moves.some(({ x, y }) => x || y);
  }

  /** Call at each scroll event. */
  notePainted(box: Element): void {
    this.#painted.set(box, { x: box.scrollLeft, y: box.scrollTop });
  }

  /** How far the boxes from this one to the panel, and the page, have been scrolled down since they were painted. One that is at its end is left out. */
  unseenAround(box: Element): number {
    const isAtEnd = (each: Element) => each.scrollTop >= each.scrollHeight - each.clientHeight - 1;
    const page = unseenPageScroll().y;
    let sum = page && !isAtEnd(document.scrollingElement!) ? page : 0;
    for (const each of [box, ...boxesBetween(box, this.#panel), this.#panel].slice(
      +(box === this.#panel),
    )) {
      const painted = this.#painted.get(each);
      if (painted && painted.y !== each.scrollTop && !isAtEnd(each))
        sum += each.scrollTop - painted.y;
    }
    return sum;
  }

  /** Call at each scroll event too, so that a visitor's scroll is not put down to the content. */
  read(box: Element): Vector {
    const offset = { x: box.scrollLeft, y: box.scrollTop };
    const { offset: before, forced } = this.#seen.get(box) ?? { offset, forced: { x: 0, y: 0 } };
    for (const axis of ['x', 'y'] as const) {
      if (Math.abs(offset[axis]) >= Math.abs(before[axis])) continue;
      const end =
        axis === 'x' ? box.scrollWidth - box.clientWidth : box.scrollHeight - box.clientHeight;
      if (Math.abs(before[axis]) > end + 1) forced[axis] += offset[axis] - before[axis];
    }
    this.#seen.set(box, { offset, forced });
    return { x: offset.x - forced.x, y: offset.y - forced.y };
  }
}
