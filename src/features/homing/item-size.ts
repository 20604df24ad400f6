import type { Box } from '../../dom/box.js';
import { growthOf } from '../../dom/layout-tracker.js';
import { isSameSize } from '../../dom/lengths.js';
import { clamp, type SpringRates, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { bottomMargin, marginOf } from './margins.js';
import { SprungSize, type SizeStyles } from './sprung-size.js';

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

  prepare(): void {
    this.sprung?.lift();
  }

  /** @param rates Nothing if it is to have its size at once. */
  update(rates: SpringRates | undefined, mayStart: boolean): void {
    const { element, box } = this.#item;
    const [before, scene] = [this.#item.layout.previousBox, this.#scene];
    if (!rates || !box || !before) return this.stop();
    if (!this.sprung?.isMoving) {
      if (isSameSize(before, box)) return;
      this.stop();
      if (!mayStart || scene.resized > MOST_RESIZED || !canBeSized(element)) return;
      const growth = growthOf(before, box, element, scene.resized === 1);
      const share = (moved: number, by: number) => (by ? clamp(0.5 - moved / by, 0, 1) : 0);
      this.#share = {
        x: share(growth.x, box.width - before.width),
        y: share(growth.y, box.height - before.height),
      };
      this.sprung = new SprungSize(element, scene, before);
    }
    this.sprung.springTo(box, rates, [[element, sizeStyles(element, box, this.#share)]]);
  }

  stop(): void {
    this.sprung?.stop();
    this.sprung = undefined;
  }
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
  return ({ width, height }) => {
    const [dx, dy] = [box.width - width, box.height - height];
    return {
      ...(isOverflowVisible && { overflow: 'clip' }),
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
