import { groupBy } from '../../dom/arrays.js';
import { boxesBetween, flatAncestry, flatParentOf } from '../../dom/flat-tree.js';
import { flowsAcross } from '../../dom/flow.js';
import { idsIn } from '../../dom/lengths.js';
import { nameOf } from '../../dom/name.js';
import { isScrollContainer } from '../../dom/scrollers.js';
import { findInPanel } from '../../dom/selectors.js';
import { isInOwnShadow } from '../../dom/shadow.js';
import { isCopySource, type Load, type Subject } from '../../drag/load.js';
import { inDocumentOrder, isBefore } from '../../dom/tree.js';
import { plus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { HEADING, likelyLists, LIST_TAGS, ownWrappers, placeInEmpty } from './markup.js';

/** A place in a list, among the items that are laid out there and are not being moved. */
export interface Place {
  list: HTMLElement;
  index: number;
}

export const isSamePlace = (a: Place, b: Place): boolean =>
  a.list === b.list && a.index === b.index;

/** Without those that a tag of ours has made, such as the words of a text, which the author cannot move. */
export const authorsItemsOf = (scene: Scene): Item[] =>
  itemsOf(scene).filter(({ element, host }) => !host.standsFor && !isInOwnShadow(element));

/** Between the selectors of a list of them. */
const OUTER_COMMA = /,(?![^([]*[)\]])/;

/** The lists of some panels, and what is in each, as one pass finds them. */
export class Lists {
  /** In document order. */
  readonly elements: HTMLElement[] = [];
  /** Whether indices count within each list. Otherwise a list is whatever holds several items, and they count through the panel. */
  readonly isExplicit: boolean;
  /** The panel's own, in document order. */
  readonly homing: Item[];
  readonly #scene: Scene;
  readonly #sceneOf = new Map<Element, Scene>();
  readonly #listOf = new Map<Item, HTMLElement>();
  /** Kept for the moves of a drag, from one pass to the next. */
  readonly #laidOut = new Map<Element, Item[]>();
  readonly #scrollers = new Map<Element, Element | undefined>();
  readonly #members: Map<Element | undefined, Item[]>;
  #wrappers?: Map<Item, HTMLElement>;

  /** @param others Those that share its scope. */
  constructor(scene: Scene, others: Scene[] = []) {
    const { lists, scope } = (this.#scene = scene).panel;
    this.isExplicit = !!(lists ?? scope);
    this.homing = this.#find(scene);
    const all = [this.homing, ...others.map((other) => this.#find(other))].flat();
    if (others.length) this.elements.sort(inDocumentOrder);
    this.#members = groupBy(all, (item) => this.#listOf.get(item));
  }

  listOf(item: Item): HTMLElement | undefined {
    return this.#listOf.get(item);
  }

  sceneOf(list: Element): Scene {
    return this.#sceneOf.get(list) ?? this.#scene;
  }

  /** Hidden and leaving ones too. */
  membersOf(list: Element): Item[] {
    return this.#members.get(list) ?? [];
  }

  /** What goes where an item goes: its wrapper, if it has one of its own. */
  rowOf(item: Item): HTMLElement {
    const [{ element }, list] = [item, this.listOf(item)];
    if (!list || element.parentElement === list) return element;
    this.#wrappers ??= ownWrappers(this.elements, (each) => this.membersOf(each));
    return this.#wrappers.get(item) ?? element;
  }

  /** The box that a row goes into, and the element that it goes before, in a list with no items. */
  placeInEmpty(list: HTMLElement, { list: own, row }: Subject) {
    const last = this.membersOf(own).at(-1);
    return placeInEmpty(list, own, last ? this.rowOf(last) : row);
  }

  /** Those that have a place in the list's layout. */
  itemsIn(list: Element): Item[] {
    const scene = this.#scene;
    // Another panel may be in the middle of a pass, with new items that it has yet to measure.
    if (this.sceneOf(list) !== scene)
      return this.membersOf(list).filter((item) => item.box && isLaidOut(item));
    if (scene.syncing || scene.isStale) return this.membersOf(list).filter(isLaidOut);
    if (!this.#laidOut.has(list)) this.#laidOut.set(list, this.membersOf(list).filter(isLaidOut));
    return this.#laidOut.get(list)!;
  }

  /** @param except Those that do not count. */
  placeOf(item: Item, except: Item[] = []): Place | undefined {
    const list = this.listOf(item);
    const items = list ? this.itemsIn(list) : [];
    const index = items.indexOf(item);
    const isAhead = (each: Item) => items.lastIndexOf(each, index) >= 0 && each !== item;
    return index < 0
      ? undefined
      : { list: list!, index: index - new Set(except.filter(isAhead)).size };
  }

  /** The nearest scrolling box around a list, unless other lists than its branches are in that too. */
  ownScrollerOf(list: Element): Element | undefined {
    if (!this.#scrollers.has(list)) {
      let box = list.parentElement;
      while (box && !isScrollContainer(box, 'y')) box = box.parentElement;
      const isShared = this.elements.some((each) => box?.contains(each) && !list.contains(each));
      this.#scrollers.set(list, box && !isShared && !box.matches('html,body') ? box : undefined);
    }
    return this.#scrollers.get(list);
  }

  /** The item whose branch it is. */
  ownerOf(list: Element): Item | undefined {
    const { members } = this.sceneOf(list);
    const owner = [...flatAncestry(list)].find((box) => members.actorOf(box));
    return owner && (members.actorOf(owner) as Item);
  }

  /**
   * The lists that an item of this one belongs among: those that are as deep among items, so that a column
   * never goes in among cards, and all of its tree. A branch may be closed.
   */
  peersOf(own: HTMLElement): HTMLElement[] {
    if (!this.#scene.panel.sortable) return [own];
    const depth = this.#depthOf(own);
    const isInTree = this.#treeTestFor(own);
    const tree = this.elements.filter((list) => this.#depthOf(list) !== depth && isInTree(list));
    return this.elements.filter((list) => {
      const isBranch = tree.length > 0 && isInTree(list);
      if (!isBranch && this.#depthOf(list) !== depth) return false;
      return list.checkVisibility() || (isBranch && !!this.ownerOf(list)?.box);
    });
  }

  /** Those of its peers that are not inside the load. */
  peersFor(load: Load): HTMLElement[] {
    return this.peersOf(load.fromList).filter((list) => !load.contains(list));
  }

  /** Whether some of these are branches of others. */
  isTree(lists: HTMLElement[]): boolean {
    return lists.some((list) => this.#depthOf(list) !== this.#depthOf(lists[0]));
  }

  /** A list always takes its own items back, unless they are copied. */
  accepts(list: HTMLElement, load: Load): boolean {
    if (!this.sceneOf(list).panel.sortable || isCopySource(list)) return false;
    const isOwn = (each: Subject) => (this.listOf(each.item) ?? each.list) === list;
    return load.subjects.every(isOwn) || load.suits(list);
  }

  /** The load's own list, and those that would take it. */
  destinationsOf(load: Load): HTMLElement[] {
    return this.peersFor(load).filter((list) => list === load.fromList || this.accepts(list, load));
  }

  /** The indices at which the load can be put into a list. */
  openIndices(list: HTMLElement, load: Load): number[] {
    if (!this.accepts(list, load)) return [];
    const { fromList, lead, isCopy } = load;
    const items = this.itemsIn(list).filter(
      (item) => item === lead.item || isCopy || !load.has(item),
    );
    const indices = [...items.keys(), ...(items.includes(lead.item) ? [] : [items.length])];
    // Indices that count through the whole panel cannot tell one list's end from the next one's start.
    if (!this.isExplicit && list !== fromList) indices.splice(isBefore(fromList, list) ? 0 : -1, 1);
    return indices.filter((index) => !items[index]?.options.locked);
  }

  /** What to call a list: its label, or the heading in it or above it, or the row whose branch it is, or its id. */
  nameOf(list: HTMLElement): string {
    const { members } = this.sceneOf(list);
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
    const owner = this.ownerOf(list);
    return (
      list.ariaLabel ||
      (label && nameOf(label, label.ariaLabel)) ||
      (owner &&
        nameOf(
          owner.element,
          owner.options.label,
          this.elements.filter((each) => each !== owner.element),
        )) ||
      list.id ||
      `${this.elements.indexOf(list) + 1}`
    );
  }

  /** Notes a panel's lists, and gives its homing items. */
  #find(scene: Scene): Item[] {
    const { panel } = scene;
    const homing = authorsItemsOf(scene).filter(({ options }) => options.homing);
    // Siblings have the same boxes around them.
    const families = groupBy(homing, ({ element }) => flatParentOf(element));
    const around = new Map(
      Array.from(families, ([parent, [item]]) => [parent, boxesAround(item, panel)]),
    );
    const named = panel.lists ? findInPanel(panel, panel.lists) : undefined;
    const candidates = new Set<Element>(named ?? likelyLists(around, families));
    const found = new Set(named);
    for (const [parent, boxes] of around) {
      const fallback = panel.scope || !panel.sortable ? boxes[0] : boxes.at(-1);
      const list = boxes.find((box) => candidates.has(box)) ?? (named ? undefined : fallback);
      if (!list) continue;
      found.add(list);
      for (const item of families.get(parent)!) this.#listOf.set(item, list);
    }
    if (panel.scope && !named && !found.size) found.add(findInPanel(panel, LIST_TAGS)[0] ?? panel);
    for (const list of found) {
      this.elements.push(list);
      this.#sceneOf.set(list, scene);
    }
    return homing;
  }

  /** The lists that one selector names, and that run downwards, are a tree. */
  #treeTestFor(own: HTMLElement): (list: HTMLElement) => boolean {
    const selectors = this.#scene.panel.lists?.split(OUTER_COMMA) ?? [];
    const { panel } = this.#scene;
    const kin = new Set(
      selectors.map((each) => findInPanel(panel, each)).find((all) => all.includes(own)),
    );
    const [row] = this.itemsIn(own);
    const runsDown = (list: HTMLElement) => !flowsAcross(list, row?.element ?? list);
    return (list) => kin.has(list) && runsDown(own) && runsDown(list);
  }

  #depthOf(list: Element): number {
    const { members } = this.sceneOf(list);
    return [...flatAncestry(list)].filter((box) => members.actorOf(box)).length;
  }
}

/** How far an item and those around it have carried what is inside. A row is away from home only in passing, and does not count. */
export function carryOf(owner: Actor | undefined): Vector {
  if (!owner) return ZERO;
  const isRow = owner instanceof Item && owner.options.homing && isLaidOut(owner);
  return plus(carryOf(owner.parentItem), isRow ? ZERO : owner.layout.displacement);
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
