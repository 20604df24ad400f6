import { css } from '@lit/reactive-element';
import { claim, GAP_ATTRIBUTE } from '../../dom/copies.js';
import { boxesBetween, flatParentOf } from '../../dom/flat-tree.js';
import { flowsAcross } from '../../dom/flow.js';
import type { Size } from '../../dom/lengths.js';
import { adoptPageStyles } from '../../dom/page-styles.js';
import { overrideStyles, StyleOverride } from '../../dom/style-override.js';
import type { Footprint } from '../../drag/top-layer-item.js';

// An animation holds the rest, but cannot make a pseudo-element or set its `display`.
const placeholderStyles = css`
  :is([data-spring-gap='down'], [data-spring-gap='across'], [data-spring-gap='row'])::after {
    content: '';
    display: block;
  }
  [data-spring-gap='across']::after {
    display: inline-block;
    vertical-align: top;
  }
  [data-spring-gap='row']::after {
    display: table-row;
  }
  [data-spring-gap='placed']::after {
    content: '';
    display: block;
    position: absolute;
  }
`;

/** Makes a list as large as it would be with a lifted item in it, without adding a node. */
export class DropPlaceholder {
  /** The row whose margin makes the room, and the px that this had. */
  below?: { row: Element; margin: number };
  #list?: HTMLElement;
  #override?: StyleOverride;
  #styles: Keyframe = {};
  #restoreCells?: () => void;

  /** @param last The last of the list's items. */
  open(list: HTMLElement, item: HTMLElement, footprint: Footprint, last?: HTMLElement): void {
    const { width, height, isRow, placing } = footprint;
    // This may lay the list out, which must not find it shorter.
    const isAcross = flowsAcross(list, item);
    if (last && !isAcross && !isRow && (this.#isTaken(list) || isFollowed(last, item, list)))
      return this.#openBelow(last, height);

    this.#enter(list, isRow ? 'row' : isAcross ? 'across' : 'down');
    this.#styles = {
      flex: 'none',
      boxSizing: 'border-box',
      width: isAcross ? `${width}px` : 'auto',
      maxWidth: '100%',
      height: `${height}px`,
      ...placing,
    };
    this.setOrder();
    this.#restoreCells?.();
    this.#restoreCells = isRow && last ? overrideStyles(ownGridLines(last)) : undefined;
  }

  /** For a list whose rows are out of the flow, and whose size is the author's: adds to what can be scrolled. */
  overflow(list: HTMLElement, { width, height }: Size): void {
    if (this.#isTaken(list)) return this.close();
    this.#enter(list, 'placed');
    this.#styles = { width: `${width}px`, height: `${height}px` };
    this.setOrder();
  }

  /** Its place among the children of a flex or grid list. With nothing it is the last. */
  setOrder(order = 0): void {
    if (this.#list) this.#override!.set({ ...this.#styles, order });
  }

  close(): void {
    this.#override?.set();
    this.#restoreCells?.();
    this.#list?.removeAttribute(GAP_ATTRIBUTE);
    this.#list = this.#override = this.#restoreCells = this.below = undefined;
  }

  /** Whether its `::after` is the author's. */
  #isTaken(list: HTMLElement): boolean {
    return list !== this.#list && /^["u]/.test(getComputedStyle(list, '::after').content);
  }

  #enter(list: HTMLElement, kind: 'down' | 'across' | 'row' | 'placed'): void {
    if (list === this.#list && list.getAttribute(GAP_ATTRIBUTE) === kind) return;
    this.close();
    claim(list);
    adoptPageStyles(list, placeholderStyles);
    list.setAttribute(GAP_ATTRIBUTE, kind);
    this.#list = list;
    this.#override = new StyleOverride(list, { pseudoElement: '::after' });
  }

  /** A pseudo-element would come after an "Add a card" button, which has to give way too, or be the author's own. */
  #openBelow(last: HTMLElement, height: number): void {
    this.close();
    const below = parseFloat(getComputedStyle(last).marginBottom);
    const rowGap = parseFloat(getComputedStyle(flatParentOf(last)!).rowGap) || 0;
    this.below = { row: last, margin: below };
    this.#override = new StyleOverride(last);
    this.#override.set({ marginBottom: `${2 * below + rowGap + height}px` });
  }
}

/** The gap has no cells, and so no lines between columns. The last row, which moves over it, brings its own. */
const ownGridLines = (row: Element): [Element, Keyframe][] =>
  [...row.children].flatMap((cell) => {
    const { borderCollapse, border, borderWidth } = getComputedStyle(cell);
    const width = parseFloat(borderWidth);
    if (borderCollapse !== 'collapse' || !border || !width) return [];
    return [[cell, { outline: border, outlineOffset: `${-width / 2}px` }]];
  });

const isFollowed = (last: Element, item: Element, list: Element): boolean =>
  [last, ...boxesBetween(last, list)].some(({ nextElementSibling: next }) =>
    (next === item ? item.nextElementSibling : next)?.checkVisibility(),
  );
