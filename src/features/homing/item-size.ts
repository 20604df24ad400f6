import type { Box } from '../../dom/box.js';
import { growthOf } from '../../dom/layout-tracker.js';
import { isSameSize, type Size } from '../../dom/lengths.js';
import { clamp, shift, type SpringRates, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Appearance } from '../../scene/placement.js';
import type { Scene } from '../../scene/scene.js';
import { bottomMargin, marginOf } from '../../dom/margins.js';
import { SprungSize, type SizeStyles } from './sprung-size.js';

declare module '../../scene/placement.js' {
  interface Appearance {
    /** How fast its size was changing, in px/s. */
    growth?: Size;
  }
}

const ABOUT_CENTRE = { x: 0.5, y: 0.5 };

/** Each sprung size costs a layout in every frame. More than this at once is a new page, and simply appears. */
export const MOST_RESIZED = 50;

/** Springs an item's box to a new size. Its margins make up the difference, so all around it is laid out as it will end. */
export class ItemSize {
  /** Made at the first change. */
  sprung?: SprungSize;
  readonly #item: Item;
  readonly #scene: Scene;
  /** The part of the difference that goes to the left and top margins: 0 if those edges stay. */
  #share: Vector = { x: 0, y: 0 };

  constructor(item: Item, scene: Scene) {
    this.#item = item;
    this.#scene = scene;
  }

  /** Nothing while it is seen at its own size. */
  get seen(): Appearance | undefined {
    const [{ box }, { sprung }, share] = [this.#item, this, this.#share];
    if (!box || !sprung?.isMoving) return undefined;
    const { size, growth } = sprung;
    const offset = {
      x: (box.width - size.width) * (share.x - 0.5),
      y: (box.height - size.height) * (share.y - 0.5),
    };
    return { size, growth, offset };
  }

  prepare(): void {
    // Now, since a new size of the panel wakes all bodies.
    if (!this.sprung?.isMoving) this.stop();
    this.sprung?.lift();
  }

  /** @param rates Nothing if it is to have its size at once. */
  update(rates: SpringRates | undefined, mayStart: boolean): void {
    const { element, box, layout, placement } = this.#item;
    const { inherited } = placement;
    const from = inherited?.size ?? layout.previousBox;
    if (!rates || !box || !from) return this.stop();
    if (inherited || !this.sprung?.isMoving) {
      if (!inherited && isSameSize(from, box)) return;
      this.stop();
      if (!isSameSize(from, box)) this.#start(from, mayStart);
    }
    this.sprung?.springTo(box, rates, [[element, sizeStyles(element, box, this.#share)]]);
  }

  stop(): void {
    this.sprung?.stop();
    this.sprung = undefined;
  }

  #start(from: Size, mayStart: boolean): void {
    const { element, body, layout, placement } = this.#item;
    const [box, scene] = [this.#item.box!, this.#scene];
    const { inherited, hasArrived } = placement;
    const growth = () => growthOf(layout.previousBox!, box, element, scene.resized === 1);
    if (!(hasArrived || (mayStart && scene.resized <= MOST_RESIZED)) || !canBeSized(element)) {
      if (inherited && !hasArrived) shift(body!, growth());
      return;
    }
    // One that goes on from another starts at that one's centre.
    this.#share = inherited ? ABOUT_CENTRE : sharesOf(growth(), from, box);
    this.sprung = new SprungSize(element, scene, from, inherited?.growth);
  }
}

function sharesOf(growth: Vector, from: Size, to: Size): Vector {
  const share = (moved: number, by: number) => (by ? clamp(0.5 - moved / by, 0, 1) : 0);
  return { x: share(growth.x, to.width - from.width), y: share(growth.y, to.height - from.height) };
}

/** A table sizes its own parts, and a transition of the author's would overrule us. */
const canBeSized = (element: Element): boolean =>
  !getComputedStyle(element).display.startsWith('table-') &&
  !element
    .getAnimations()
    .some((each) => each instanceof CSSTransition && /width|height/.test(each.transitionProperty));

function sizeStyles(element: HTMLElement, box: Box, share: Vector): SizeStyles {
  const [left, right, top] = ['left', 'right', 'top'].map((side) => marginOf(element, side));
  const bottomFor = bottomMargin(element);
  const isOverflowVisible = getComputedStyle(element).overflow === 'visible';
  const needsNoScrollbar = box.scrolls && element.scrollHeight <= element.clientHeight;
  return ({ width, height }) => {
    const [dx, dy] = [box.width - width, box.height - height];
    return {
      ...(isOverflowVisible && { overflow: 'clip' }),
      ...(needsNoScrollbar && { overflow: 'hidden' }),
      boxSizing: 'border-box',
      flex: 'none',
      alignContent: 'start',
      ...Object.fromEntries(['width', 'minWidth', 'maxWidth'].map((name) => [name, `${width}px`])),
      ...Object.fromEntries(
        ['height', 'minHeight', 'maxHeight'].map((name) => [name, `${height}px`]),
      ),
      marginLeft: `${left + dx * share.x}px`,
      marginRight: `${right + dx * (1 - share.x)}px`,
      marginTop: `${top + dy * share.y}px`,
      marginBottom: `${bottomFor(dy * (1 - share.y))}px`,
    };
  };
}
