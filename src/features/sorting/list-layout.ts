import { least } from '../../dom/arrays.js';
import { measureBox } from '../../dom/box.js';
import { flowsAcross } from '../../dom/flow.js';
import type { Axis } from '../../dom/scrollers.js';
import { overrideStyles } from '../../dom/style-override.js';
import { isBefore } from '../../dom/tree.js';
import { unscrolledHome, type Subject } from '../../drag/load.js';
import type { TopLayerItem } from '../../drag/top-layer-item.js';
import { minus, plus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import type { DropPlaceholder } from './drop-placeholder.js';
import { carryOf, type Lists } from './lists.js';
import { cellsByIndex } from './placed-rows.js';

/** The way in which a single row or column runs. */
interface Direction {
  axis: Axis;
  sign: number;
}

interface Contents {
  /** Those that are in its flow, which lifted ones are not. */
  items: Item[];
  /** What is to go into it. */
  carried: Item[];
  lift?: TopLayerItem;
  /** What stands in its layout for those, if they are lifted and are to come here. */
  placeholder?: DropPlaceholder;
  /** Rows that are away, and whose room a virtual list may have kept. */
  holes: Subject[];
  lead: Subject;
}

/** px by which a scrollbar can put a list's content off its middle. */
const SCROLLBAR = 9;

const extent = ({ box }: Item, axis: Axis): number => (axis === 'x' ? box!.width : box!.height);

/** Without a spread or a computed key, which in a long list would be most of a preview's time. */
const slidTo = ({ x, y }: Vector, axis: Axis, to: number): Vector =>
  axis === 'x' ? { x: to, y } : { x, y: to };

/**
 * Where a list's items would be in another order. The DOM stays as it is. All places are as of the
 * last pass: what has been scrolled since is `scrolledBy`.
 */
export class ListLayout {
  /** For each index, about where the held item would be if it were dropped there. */
  readonly slots: Vector[];
  /** Nothing if the items fill several rows and columns. */
  readonly direction?: Direction;
  /** The left and right edges of a column whose rows fill it, as the held item will. */
  column?: number[];
  readonly #lists: Lists;
  readonly #scene: Scene;
  readonly #list: HTMLElement;
  readonly #items: Item[];
  readonly #carried: Item[];
  /** The first of those. */
  readonly #held: Item;
  readonly #holes: Subject[];
  /** The item that the list is inside. */
  readonly #owner?: Item;
  readonly #lead: Subject;
  readonly #scroll: Vector;
  /** The px that the held item still takes up where it was lifted, which the others close up over. */
  readonly #emptyRow: number;
  readonly #placeholder?: DropPlaceholder;
  /** Along a row or column: the edge at which it starts, and the gap after each index. */
  #start = 0;
  #gaps: number[] = [];

  constructor(
    lists: Lists,
    list: HTMLElement,
    { items, carried, lift, placeholder, holes, lead }: Contents,
  ) {
    const [held] = carried;
    this.#emptyRow = lift?.emptyRow ?? 0;
    this.#placeholder = placeholder;
    this.#lists = lists;
    this.#scene = lists.sceneOf(list);
    this.#list = list;
    this.#items = items;
    this.#held = held;
    this.#carried = carried;
    this.#holes = holes;
    this.#owner = lists.ownerOf(list);
    this.#lead = lead;
    this.#scroll = this.#scene.scrolls.of(list);
    const cells =
      placeholder && carried.length === 1 && lift?.origin
        ? this.#cellsAtRest(lift.origin)
        : undefined;
    if (!cells)
      this.direction = items.length > 1 ? directionOf(items) : directionByStyle(list, held);
    this.slots = cells ?? (this.direction ? this.#slotsAlong(this.direction) : this.#cells());
  }

  get scrolledBy(): Vector {
    const now = this.#scene.scrolls.of(this.#list);
    return { x: this.#scroll.x - now.x, y: this.#scroll.y - now.y };
  }

  /** From its places to where they are seen. */
  get offset(): Vector {
    return plus(this.scrolledBy, carryOf(this.#owner));
  }

  placesOf(order: Item[]): Vector[] {
    const { direction } = this;
    // A column can be long, and needs no help from the browser.
    const asked =
      direction?.axis === 'y' || this.#carried.length > 1
        ? undefined
        : this.#askLayout(order, this.slots[order.indexOf(this.#held)]);
    if (asked) return asked;
    if (!direction) return order.map((_, i) => this.#cellAt(i));
    const { axis, sign } = direction;
    let edge = this.#start;
    return order.map((item, i) => {
      const along = edge + (sign * extent(item, axis)) / 2;
      edge += sign * (extent(item, axis) + (this.#gaps[i] ?? this.#gaps.at(-1)));
      if (!this.#carried.includes(item)) return slidTo(item.home, axis, along);
      return this.#carried.length > 1 ? slidTo(this.slots[0], axis, along) : this.slots[i];
    });
  }

  #slotsAlong({ axis, sign }: Direction): Vector[] {
    const [items, held] = [this.#items, this.#held];
    const edgeOf = (item: Item, side: number) =>
      item.home[axis] + (side * sign * extent(item, axis)) / 2;
    const inFlow = items.includes(held);
    const first = items[0]?.home ?? this.#onlyPlace();
    this.#start = first[axis] - (sign * extent(items[0] ?? held, axis)) / 2;
    this.#gaps = items.slice(1).map((item, i) => sign * (edgeOf(item, -1) - edgeOf(items[i], 1)));
    const following = items.findIndex(({ element }) => element === held.element.nextElementSibling);
    if (following > 0) this.#gaps[following - 1] -= this.#emptyRow;
    else if (!following) this.#start -= this.#emptyRow;
    this.#closeHoles(axis, sign);
    this.#gaps.push(this.#gapAfterLast(axis));

    const others = items.filter((item) => item !== held);
    const beside = inFlow ? held.home : others.length ? this.#inLineWith(others, axis) : first;
    let edge = this.#start;
    return Array.from({ length: others.length + 1 }, (_, i) => {
      const along = edge + (sign * extent(held, axis)) / 2;
      if (others[i]) edge += sign * (extent(others[i], axis) + this.#gaps[i]);
      return slidTo(beside, axis, along);
    });
  }

  /** That between the last two rows, unless there are too few, or something else lies between them. */
  #gapAfterLast(axis: Axis): number {
    const last = this.#items.at(-1) ?? this.#held;
    const above = last.element.previousElementSibling;
    const isApart = above?.checkVisibility() && !this.#scene.members.actorOf(above);
    if (this.#gaps.length && !isApart) return this.#gaps.at(-1)!;
    const row = this.#lists.rowOf(last);
    const outer = axis === 'x' ? row.offsetWidth : row.offsetHeight;
    const padding = row === last.element ? 0 : outer - extent(last, axis);
    const { below } = this.#placeholder ?? {};
    return (
      gapByStyle(this.#list, row, axis, below?.row === row ? below.margin : undefined) + padding
    );
  }

  /** A virtual list keeps the room of a row that it unmounts and a filter does not, which only the layout tells. */
  #closeHoles(axis: Axis, sign: number): void {
    const spacing = this.#gaps.length ? Math.min(...this.#gaps) : 0;
    for (const { item, index, size, takenFrom } of this.#holes) {
      const following = this.#items.findIndex(({ options }) => options.index! > index!);
      const length = axis === 'x' ? size.width : size.height;
      if (following > 0 && this.#gaps[following - 1] > length - 1)
        this.#gaps[following - 1] -= spacing + length;
      if (following) continue;
      const hasClosedUp =
        takenFrom &&
        !item.element.isConnected &&
        sign * (unscrolledHome(this.#items[0])[axis] - takenFrom[axis]) < length / 2;
      if (!hasClosedUp) this.#start -= sign * (spacing + length);
    }
  }

  /** Past the last slot, rows go on as the last two did. */
  #cellAt(index: number): Vector {
    const { slots } = this;
    if (index < slots.length) return slots[index];
    const columns = Math.max(
      1,
      slots.findIndex(({ y }) => y > slots[0].y + 1),
    );
    const above = this.#cellAt(index - columns);
    return { x: above.x, y: above.y + (slots[columns] ?? slots[0]).y - slots[0].y };
  }

  /** Across a row or a column, the held item lines up with the edge or the middle that the slimmest of the others keeps to. */
  #inLineWith(others: Item[], axis: Axis): Vector {
    const across = axis === 'x' ? 'y' : 'x';
    const slimmest = least(others, (item) => extent(item, across))!;
    const { centre, left, right } = this.#contentBox();
    const { width } = slimmest.box!;
    if (axis === 'y' && width > right - left - 2 * SCROLLBAR)
      return this.#fill(slimmest.home.x - width / 2, slimmest.home.x + width / 2, slimmest.home.y);
    const offCentre = slimmest.home[across] - centre[across];
    const side = Math.abs(offCentre) > SCROLLBAR ? Math.sign(offCentre) : 0;
    const excess = extent(this.#held, across) - extent(slimmest, across);
    return { ...slimmest.home, [across]: slimmest.home[across] - (side * excess) / 2 };
  }

  /** In the grid that the item was lifted from: the places that all had. Without it the rest may pack quite differently. */
  #cellsAtRest({ neighbour, offset }: NonNullable<TopLayerItem['origin']>): Vector[] | undefined {
    const [list, held, items] = [this.#list, this.#held, this.#items];
    if (held.element.parentElement !== list || !flowsAcross(list, held.element)) return undefined;
    const index = items.filter(({ element }) => isBefore(element, held.element)).length;
    const order = items.toSpliced(index, 0, held);
    const beside = order.findIndex((item) => item === neighbour);
    const cells = beside < 0 ? undefined : this.#askLayout(order, ZERO);
    if (!cells) return undefined;
    const own = (cells[order.indexOf(held)] = plus(cells[beside], offset));
    const isOneRow = cells.every(({ y }) => Math.abs(y - own.y) < held.box!.height / 2);
    return isOneRow ? undefined : cells;
  }

  /** Each item's place, and for one more the next in the last row, or else the first of a new row. */
  #cells(): Vector[] {
    const cells = this.#items.map(({ home }) => home);
    if (this.#items.includes(this.#held)) return cells;
    const closedUp = this.#holes.length && cellsByIndex(this.#list, this.#items, this.#holes);
    if (closedUp) return closedUp;
    const last = this.#items.at(-1)!;
    const isInRow = (row: Item) => (each: Item) =>
      Math.abs(each.home.y - row.home.y) < (row.box!.height + each.box!.height) / 2 - 1;
    const [lastRow, firstRow] = [last, this.#items[0]].map((row) =>
      this.#items.filter(isInRow(row)),
    );
    const above = this.#items.at(-lastRow.length - 1) ?? last;
    const next = firstRow[lastRow.length];
    const y = next ? last.home.y : 2 * last.home.y - above.home.y;
    return [...cells, { x: (next ?? firstRow[0]).home.x, y }];
  }

  /** Where the held item would be in a list that is empty. */
  #onlyPlace(): Vector {
    const { parent: inner, next } = this.#lists.placeInEmpty(this.#list, this.#lead);
    const parent = inner.checkVisibility() ? inner : this.#list;
    const { centre, left, right, top: edge } = this.#contentBox(parent);
    const { axis, sign } = this.direction!;
    const box = this.#held.box!;
    // A heading or the like, which the item would follow.
    const above = [...parent.children].findLast(
      (child) =>
        child !== this.#lead.row &&
        !(next && !isBefore(child, next)) &&
        child.matches('h1,h2,h3,h4,h5,h6,header,tr:has(> th):not([data-spring-lifted])'),
    );
    const top = above
      ? minus(this.#scene.space.centreOf(above), carryOf(this.#owner)).y +
        above.getBoundingClientRect().height / 2
      : edge;
    const y = top + box.height / 2;
    if (axis === 'x') return { x: sign > 0 ? left + box.width / 2 : right - box.width / 2, y };
    return box.width > right - left ? this.#fill(left, right, y) : { x: centre.x, y };
  }

  /** The held item keeps its width until it has landed, and so lines up with the edge at which rows start. */
  #fill(left: number, right: number, y: number): Vector {
    const half = this.#held.box!.width / 2;
    this.column = [left, right];
    return { x: this.#list.matches(':dir(rtl)') ? right - half : left + half, y };
  }

  /** The edges of its content, and the centre of its border box. */
  #contentBox(box = this.#list) {
    const { centre: seen, width, height } = measureBox(box, this.#scene.space);
    const centre = minus(seen, carryOf(this.#owner));
    const style = getComputedStyle(box);
    const inset = (side: string) =>
      parseFloat(style.getPropertyValue(`padding-${side}`)) +
      parseFloat(style.getPropertyValue(`border-${side}-width`));
    const [left, right] = [
      centre.x - width / 2 + inset('left'),
      centre.x + width / 2 - inset('right'),
    ];
    return { centre, left, right, top: centre.y - height / 2 + inset('top') };
  }

  /** Flex and grid can show another order for a moment, with all their wrapping and spanning. */
  #askLayout(order: Item[], liftedAt: Vector): Vector[] | undefined {
    const [list, held, placeholder] = [this.#list, this.#held, this.#placeholder];
    const rowOf = (item: Item) => this.#lists.rowOf(item);
    const children = [...list.children];
    const obeysOrder =
      this.#items.every((item) => rowOf(item).parentElement === list && !item.positioned) &&
      /flex|grid/.test(getComputedStyle(list).display) &&
      children.every((child) => getComputedStyle(child).order === '0');
    if (!obeysOrder) return undefined;

    const sequence = childrenInOrder(children, order.map(rowOf), rowOf(held));
    const restoreOrder = overrideStyles(sequence.map((child, order) => [child, { order }]));
    placeholder?.setOrder(sequence.indexOf(rowOf(held)));
    this.#scene.space.locate();
    const scrolled = this.scrolledBy;
    const forwards = list.matches(':dir(rtl)') ? -1 : 1;
    const places = order.map((item) => {
      if (item === held && !this.#items.includes(held)) return liftedAt;
      // By the corner at which it starts, since it keeps its size in a cell of another.
      const { centre, width, height } = item.layout.measure();
      return {
        x: centre.x + (forwards * (item.box!.width - width)) / 2 - scrolled.x,
        y: centre.y + (item.box!.height - height) / 2 - scrolled.y,
      };
    });
    placeholder?.setOrder();
    restoreOrder();
    return places;
  }
}

/** The children as they would be after the move, with those that are no items among them. */
function childrenInOrder(children: Element[], order: Element[], held: Element): Element[] {
  const others = order.filter((row) => row !== held);
  const [isItem, next] = [new Set(others), others.values()];
  const sequence = children
    .filter((child) => child !== held)
    .map((child) => (isItem.has(child) ? next.next().value! : child));
  const index = order.indexOf(held);
  if (index < 0) return sequence;
  const from = children.indexOf(held);
  const after = sequence.indexOf(others[index - 1]) + 1;
  const before = others[index] ? sequence.indexOf(others[index]) : Math.max(after, from);
  // It passes no more of the other children than it has to.
  return sequence.toSpliced(from < 0 ? before : Math.min(Math.max(from, after), before), 0, held);
}

function directionOf(items: Item[]): Direction | undefined {
  const directions = (['y', 'x'] as const).flatMap((axis) =>
    [1, -1].map((sign) => ({ axis, sign })),
  );
  return directions.find(({ axis, sign }) =>
    items.every((item, i) => {
      const before = items[i - 1];
      const room = before && sign * (item.home[axis] - before.home[axis]);
      return !before || room > (extent(item, axis) + extent(before, axis)) / 2 - 1;
    }),
  );
}

/** For a list with too few items to tell. */
function directionByStyle(list: HTMLElement, held: Item): Direction {
  const { display, flexDirection, direction } = getComputedStyle(list);
  const sign = display.includes('flex') && flexDirection.endsWith('reverse') ? -1 : 1;
  if (!flowsAcross(list, held.element)) return { axis: 'y', sign };
  return { axis: 'x', sign: direction === 'rtl' ? -sign : sign };
}

/** @param marginBottom The element's own, if it now has another. */
export function gapByStyle(
  list: HTMLElement,
  element: Element,
  axis: Axis,
  marginBottom?: number,
): number {
  const [outer, own] = [list, element].map((box) => getComputedStyle(box));
  const [gap, ...margins] = (
    axis === 'x'
      ? [outer.columnGap, own.marginLeft, own.marginRight]
      : [outer.rowGap, own.marginTop, `${marginBottom ?? own.marginBottom}`]
  ).map((length) => parseFloat(length) || 0);
  const collapses = axis === 'y' && !/flex|grid/.test(outer.display);
  return collapses ? Math.max(...margins) : gap + margins[0] + margins[1];
}
