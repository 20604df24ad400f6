import type { SortDetail } from '../../dom/events.js';
import { groupBy } from '../../dom/arrays.js';
import { boxesBetween, flatAncestry, flatParentOf } from '../../dom/flat-tree.js';
import { idsIn, namesIn } from '../../dom/lengths.js';
import { nameOf } from '../../dom/name.js';
import { findInPanel } from '../../dom/selectors.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

/** A place among the items that a list lays out. */
export interface Place {
  list: HTMLElement;
  index: number;
}

const HEADING = 'h1,h2,h3,h4,h5,h6,caption,legend,[role=heading]';

/** A panel's lists and what is in each, as one pass finds them. */
export class Lists {
  /** In document order. */
  readonly elements: HTMLElement[];
  /** Whether the author has named them. Otherwise a list is whatever holds several items. */
  readonly isExplicit: boolean;
  readonly #scene: Scene;
  readonly #homing: Item[];
  readonly #listOf = new Map<Item, HTMLElement>();
  readonly #members: Map<Element | undefined, Item[]>;

  constructor(scene: Scene) {
    const { panel } = (this.#scene = scene);
    this.isExplicit = !!panel.lists;
    this.#homing = itemsOf(scene).filter(({ options }) => options.homing);
    // Siblings have the same boxes around them.
    const families = groupBy(this.#homing, ({ element }) => flatParentOf(element));
    const around = new Map(
      Array.from(families, ([parent, [item]]) => [parent, boxesAround(item, panel)]),
    );
    const named = panel.lists ? findInPanel(panel, panel.lists) : undefined;
    const candidates = new Set<Element>(named ?? sharedBoxes(around, families));
    for (const [parent, boxes] of around) {
      const list = boxes.find((box) => candidates.has(box)) ?? (named ? undefined : boxes.at(-1));
      if (list) for (const item of families.get(parent)!) this.#listOf.set(item, list);
    }
    this.#members = groupBy(this.#homing, (item) => this.#listOf.get(item));
    this.elements = named ?? ([...this.#members.keys()] as HTMLElement[]);
  }

  listOf(item: Item): HTMLElement | undefined {
    return this.#listOf.get(item);
  }

  /** Those that have a place in the list's layout. */
  itemsIn(list: Element): Item[] {
    return (this.#members.get(list) ?? []).filter(isLaidOut);
  }

  /** The last one other than `except`. */
  lastIn(list: Element, except: Item): Item | undefined {
    return this.itemsIn(list).findLast((item) => item !== except);
  }

  placeOf(item: Item): Place | undefined {
    const list = this.listOf(item);
    const index = list ? this.itemsIn(list).indexOf(item) : -1;
    return index < 0 ? undefined : { list: list!, index };
  }

  /** The lists that are as deep among items as the item's own, so that a column never goes in among cards. */
  peersFor(item: Item): HTMLElement[] {
    const own = this.listOf(item);
    if (!own) return [];
    const depth = this.#depthOf(own);
    return this.elements.filter((list) => list.checkVisibility() && this.#depthOf(list) === depth);
  }

  /** A list always takes its own items. */
  accepts(list: HTMLElement, item: Item): boolean {
    const accepted = namesIn(list.dataset.springAccepts);
    if (!accepted.length || list === this.listOf(item)) return true;
    return namesIn(item.options.group).some((name) => accepted.includes(name));
  }

  /** The item's own list, and those that would take it. */
  destinationsOf(item: Item): HTMLElement[] {
    return this.peersFor(item).filter((list) => this.accepts(list, item));
  }

  /** The indices at which the item can be put into a list. */
  openIndices(list: HTMLElement, item: Item): number[] {
    const items = this.itemsIn(list);
    const own = this.listOf(item)!;
    const indices = [...items.keys(), ...(list === own ? [] : [items.length])];
    // Indices that count through the whole panel cannot tell one list's end from the next one's start.
    if (!this.isExplicit && list !== own)
      indices.splice(this.elements.indexOf(list) > this.elements.indexOf(own) ? 0 : -1, 1);
    return indices.filter((index) => !items[index]?.options.locked);
  }

  /** What `spring-sort` says of a move. Filtered items count too, so that the indices are those of the author's own lists. */
  detailOf(item: Item, { list, index }: Place): SortDetail {
    const fromList = this.listOf(item)!;
    const [source, target] = [fromList, list].map((each) =>
      this.isExplicit ? (this.#members.get(each) ?? []) : this.#homing,
    );
    const goesAfter =
      !this.isExplicit && this.elements.indexOf(list) > this.elements.indexOf(fromList);
    const displaced = this.itemsIn(list)[goesAfter ? index - 1 : index];
    const to = displaced ? target.indexOf(displaced) : target.length;
    return { from: source.indexOf(item), to, fromList, toList: list };
  }

  /** What to call a list: its label, or the heading in it or above it, or its id. */
  nameOf(list: HTMLElement): string {
    const { members } = this.#scene;
    const root = list.getRootNode() as Document;
    const isOwn = (heading: Element) =>
      !boxesBetween(heading, list).some((box) => members.actorOf(box));
    const others = this.elements.filter((each) => each !== list && !each.contains(list));
    const column = [...flatAncestry(list)].findLast(
      (box) => !others.some((each) => box.contains(each)),
    );
    const label =
      root.getElementById(idsIn(list.getAttribute('aria-labelledby') ?? '')[0] ?? '') ??
      [...(column?.querySelectorAll(HEADING) ?? [])].find(isOwn) ??
      (list.previousElementSibling?.matches(HEADING) ? list.previousElementSibling : null);
    return (
      list.ariaLabel ||
      (label && nameOf(label, label.ariaLabel)) ||
      list.id ||
      `${this.elements.indexOf(list) + 1}`
    );
  }

  #depthOf(list: Element): number {
    const { members } = this.#scene;
    return [...flatAncestry(list)].filter((box) => members.actorOf(box)).length;
  }
}

/** Also before a pass has measured a new one. */
const isLaidOut = (item: Item): boolean =>
  (!!item.box || (item.placement.isNew && item.element.checkVisibility())) &&
  !(
    item.options.leaving ||
    item.options.contained ||
    item.overrides.steered ||
    item.overrides.detached
  );

/** Nearest first, as far as the item that it is inside, or else the panel. */
function boxesAround({ element, parentItem }: Item, panel: HTMLElement): HTMLElement[] {
  const last = parentItem?.element ?? panel;
  const between = boxesBetween(element, last).filter((box) => !(box instanceof HTMLSlotElement));
  return [...(between as HTMLElement[]), last];
}

/** Those that are around more than one item. */
function sharedBoxes<Key>(around: Map<Key, Element[]>, families: Map<Key, Item[]>): Element[] {
  const seen = new Set<Element>();
  return [...around].flatMap(([key, boxes]) =>
    boxes.filter((box) => seen.has(box) || (seen.add(box), families.get(key)!.length > 1)),
  );
}
