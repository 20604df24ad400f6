// In a tree, the lists of several depths can share one gap between two rows.
import { groupBy, least } from '../../dom/arrays.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import { carryOf, type Place } from './lists.js';
import type { Sort } from './sort.js';

/** px by which another gap or depth must be nearer, so that a hand between two does not flicker. */
const HYSTERESIS = 4;
/** px by which a closed branch counts as set in. */
const CLOSED_INDENT = 24;

export interface TreePlace extends Place {
  /** How many rows are above it. */
  gap: number;
  depth: number;
}

/**
 * The trees that some lists make. A row's first list is its branch. Any other list that is shown is a root,
 * as is one in an item that is no row.
 * @param lists In document order.
 */
export function treesOf(sort: Sort, lists: HTMLElement[]): Tree[] {
  const branches = groupBy(lists, (list) => sort.lists.ownerOf(list));
  const trees: Tree[] = [];
  for (const list of lists)
    if (!trees.some((tree) => tree.lists.has(list)) && list.checkVisibility())
      trees.push(new Tree(sort, list, (row) => branches.get(row)?.[0]));
  return trees;
}

/** All the places under one root, as of the last pass. */
export class Tree {
  readonly root: HTMLElement;
  readonly lists = new Set<HTMLElement>();
  /** In reading order. */
  readonly places: TreePlace[] = [];
  readonly #sort: Sort;
  readonly #rows: Item[] = [];

  constructor(sort: Sort, root: HTMLElement, branchOf: (row: Item) => HTMLElement | undefined) {
    this.#sort = sort;
    this.root = root;
    const visit = (list: HTMLElement, depth: number): void => {
      const rows = sort.othersIn(list);
      this.lists.add(list);
      for (let index = 0; index <= rows.length; index++) {
        this.places.push({ list, index, depth, gap: this.#rows.length });
        if (!rows[index]) break;
        this.#rows.push(rows[index]);
        const branch = branchOf(rows[index]);
        if (branch) visit(branch, depth + 1);
      }
    };
    visit(root, 0);
  }

  /** The gap by the top of what is held, and in that the depth by its side. @param centre In the root's panel. */
  nearest(centre: Vector, open: TreePlace[], current?: TreePlace): TreePlace | undefined {
    const { width, height } = this.#sort.item.box!;
    const top = centre.y - height / 2 - carryOf(this.#sort.lists.ownerOf(this.root)).y;
    const { gap } =
      least(
        open,
        ({ gap }) => Math.abs(this.#topOf(gap) - top) - (gap === current?.gap ? HYSTERESIS : 0),
      ) ?? {};
    const side = this.root.matches(':dir(rtl)') ? -1 : 1;
    return least(
      open.filter((place) => place.gap === gap),
      (place) =>
        Math.abs(this.#edgeOf(place.list, side) - centre.x + (side * width) / 2) -
        (place.list === current?.list ? HYSTERESIS : 0),
    );
  }

  /** Up and down go from gap to gap, and across from depth to depth. @param step Across: 1 for deeper. */
  next(from: TreePlace, open: TreePlace[], down: number, step: number): TreePlace | undefined {
    return least(open, ({ gap, depth, list }) => {
      const [rows, levels] = [(gap - from.gap) * down, depth - from.depth];
      if (!down) return gap === from.gap && levels * step > 0 ? levels * step : Infinity;
      return rows > 0 && list.checkVisibility() ? 1000 * rows + Math.abs(levels) : Infinity;
    });
  }

  /** Where it would be if no list had made room. */
  #topOf(gap: number): number {
    const row = this.#rows[gap] ?? this.#rows.at(-1);
    if (!row) return 0;
    const { list, height } = this.#sort.room ?? {};
    const position = list?.compareDocumentPosition(row.element) ?? 0;
    const isLast = !this.#rows[gap];
    const isPushed =
      position === Node.DOCUMENT_POSITION_FOLLOWING ||
      (isLast && position & Node.DOCUMENT_POSITION_CONTAINS);
    const edge = row.home.y + row.layout.scrolledBy.y + ((isLast ? 1 : -1) * row.box!.height) / 2;
    return edge - (isPushed && this.root.contains(list!) ? height! : 0);
  }

  /** The side of a list at which its rows start. */
  #edgeOf(list: HTMLElement, side: number): number {
    const { lists } = this.#sort;
    if (list !== this.root && !list.checkVisibility())
      return this.#edgeOf(lists.listOf(lists.ownerOf(list)!)!, side) + side * CLOSED_INDENT;
    const { space } = lists.sceneOf(list);
    const { left, right, top } = list.getBoundingClientRect();
    const padding = parseFloat(getComputedStyle(list).paddingInlineStart);
    return space.fromClient(side > 0 ? left : right, top).x + side * padding;
  }
}
