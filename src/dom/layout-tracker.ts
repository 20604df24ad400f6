import { distance, minus, plus, ZERO, type Vector } from '../engine/plugin-api.js';
import type { Box } from './box.js';
import { flatParentOf } from './flat-tree.js';
import type { ScrollOffsets } from './scroll-offsets.js';

/** How an element lay in its panel at one pass. */
interface Reading {
  box?: Box;
  /** How far the boxes between it and the panel are scrolled, in all. */
  scroll: Vector;
  /** The corner of the item that it is inside. */
  parentItem: Vector;
  /** How far scrolling had moved it since the reading before, in the place that it had then. */
  scrolledBy: Vector;
  hasSameParent: boolean;
  styles: string;
}

/** Compares an element's layout from one pass to the next, to tell which changes are to be animated. */
export class LayoutTracker {
  /** The box that it was in at the last reading. */
  parent?: Element;
  readonly #element: HTMLElement;
  #now?: Reading;
  #before?: Reading;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Whether its inline styles differ from those of the last reading in nothing that bears on layout. */
  get hasSameStyles(): boolean {
    return layoutStylesOf(this.#element) === this.#now?.styles;
  }

  /** @param parentItem That of an item which it is inside, and which it goes with at once. */
  read(box: Box | undefined, scrolls: ScrollOffsets, parentItem?: LayoutTracker): void {
    const element = this.#element;
    const [parent, scrolledBy] = [flatParentOf(element), this.scrolledBy(scrolls)];
    this.#before = this.#now;
    this.#now = {
      box,
      scroll: scrolls.of(parent),
      scrolledBy,
      parentItem: parentItem ? parentItem.#corner : ZERO,
      hasSameParent: parent === this.parent,
      styles: layoutStylesOf(element),
    };
    this.parent = parent;
  }

  /** How far scrolling has moved it in the panel since the last reading. */
  scrolledBy(scrolls: ScrollOffsets): Vector {
    const scroll = this.#now && scrolls.of(this.parent);
    return scroll && distance(scroll, this.#now!.scroll) ? minus(this.#now!.scroll, scroll) : ZERO;
  }

  /** Where the layout has it, whatever is scrolled. */
  get #corner(): Vector {
    const { box, scroll = ZERO } = this.#now ?? {};
    if (!box) return ZERO;
    return {
      x: box.centre.x - box.width / 2 + scroll.x,
      y: box.centre.y - box.height / 2 + scroll.y,
    };
  }

  /** How far its centre moved between the last two readings. */
  get wholeMove(): Vector {
    const [before, now] = [this.#before?.box, this.#now?.box];
    return before && now ? minus(now.centre, before.centre) : ZERO;
  }

  /** The same, without what scrolling has done. */
  get ownMove(): Vector {
    return minus(this.wholeMove, this.#now?.scrolledBy ?? ZERO);
  }

  /**
   * The part of its centre's move between the last two readings that must not be animated: that by a
   * scroll, and that by growing away from an edge.
   * @param isAlone Whether nothing else changed size.
   * @param anchoring The px of that scroll, or of the page's, that made up for a change of layout.
   */
  instantMove(isAlone: boolean, anchoring: number): Vector {
    const [before, now] = [this.#before, this.#now];
    if (!before?.box || !now?.box) return ZERO;
    const isResized = now.box.width !== before.box.width || now.box.height !== before.box.height;
    const growth = isResized ? growthOf(before.box, now.box, this.#element, isAlone) : undefined;
    if (now.box.sticky) return growth ?? minus(now.box.centre, before.box.centre);
    // It is where it was, whatever has been scrolled to keep it there.
    if (now.box.centre === before.box.centre) return growth ?? ZERO;
    const carried = now.hasSameParent ? minus(now.parentItem, before.parentItem) : ZERO;
    return plus(plus(growth ?? ZERO, now.scrolledBy), { x: carried.x, y: carried.y + anchoring });
  }

  clear(): void {
    this.#now = this.#before = this.parent = undefined;
  }
}

/**
 * How far the centre of a box moves as it changes size about the edge that its layout holds still.
 * That is the edge at which its text starts, unless only its middle or its far edge has stayed.
 * @param isAlone Whether nothing else changed size. Otherwise the far edge may have stayed by chance.
 */
export function growthOf(before: Box, now: Box, element: Element, isAlone: boolean): Vector {
  const { direction, writingMode } = getComputedStyle(element);
  const isVertical = writingMode !== 'horizontal-tb';
  const along = (axis: 'x' | 'y', growth: number, isReversed: boolean): number => {
    const fromStart = ((isReversed ? -1 : 1) * growth) / 2;
    const moved = now.centre[axis] - before.centre[axis];
    const isExplained = Math.abs(moved) < 0.5 || Math.abs(moved + fromStart) < 0.5;
    return isAlone && isExplained ? moved : fromStart;
  };
  return {
    x: along(
      'x',
      now.width - before.width,
      isVertical ? /rl$/.test(writingMode) : direction === 'rtl',
    ),
    y: along('y', now.height - before.height, isVertical && direction === 'rtl'),
  };
}

/** Properties that cannot move or resize a box. */
const PAINT_ONLY =
  /^(opacity|color|background|(box|text)-shadow|outline|border.*color|z-index|cursor|translate|rotate)/;

/** The element's inline styles that may bear on layout, as text to compare. */
function layoutStylesOf(element: HTMLElement): string {
  // Asking for `style` makes an object that the element then keeps.
  if (!element.hasAttribute('style')) return '';
  const { style } = element;
  let text = '';
  for (let i = 0; i < style.length; i++) {
    const name = style.item(i);
    if (!PAINT_ONLY.test(name))
      text += `${name}:${style.getPropertyValue(name)}${style.getPropertyPriority(name)};`;
  }
  return text;
}
