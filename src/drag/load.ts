import { borderSizeOf } from '../dom/box.js';
import type { ReceiveDetail } from '../dom/events.js';
import { flatParentOf } from '../dom/flat-tree.js';
import { namesIn, type Size } from '../dom/lengths.js';
import { phrase } from '../dom/messages.js';
import { plus, type Vector } from '../engine/plugin-api.js';
import { itemsOf, type Item } from '../scene/item.js';
import type { Scene } from '../scene/scene.js';

declare module '../scene/item.js' {
  interface ItemOptions {
    readonly selected: boolean;
  }
}

/** One thing that is dragged. It outlasts its element, which a framework may replace or unmount. */
export interface Subject {
  item: Item;
  readonly value: string;
  /** In the author's data, if they have given that, as of when it was last mounted. */
  index?: number;
  /** The list that it was last in. */
  list: HTMLElement;
  /** Its element, or the wrapper that goes with that. */
  row: HTMLElement;
  /** For a row with an index: whether it has gone, and another has turned up with that index. */
  isDeleted?: boolean;
  readonly size: Size;
  /** For a row with an index: where it lay, by `unscrolledHome`. */
  readonly takenFrom?: Vector;
}

interface RowFinder {
  listOf(item: Item): HTMLElement | undefined;
  membersOf(list: Element): Item[];
  rowOf(item: Item): HTMLElement;
}

/** Where an item would lie in its panel if nothing were scrolled. */
export const unscrolledHome = ({ home, layout, scene, element }: Item): Vector =>
  plus(plus(home, layout.scrolledBy), scene!.scrolls.of(flatParentOf(element)));

export const isCopySource = (list: Element): boolean => !!list.closest('[data-spring-copy]');

const isSelected = ({ options, element }: Item): boolean =>
  options.selected || element.ariaSelected === 'true';

/** What a drag of an item carries: that item, and if it is selected, all the others that are. */
export class Load {
  /** The one that was taken. */
  readonly lead: Subject;
  /** The list or the line that the lead is from. */
  fromList: HTMLElement;
  readonly #scene: Scene;
  readonly #taken: Subject[];

  /** @param isAlone Whether it takes no others along. */
  constructor(item: Item, isAlone = false) {
    const scene = (this.#scene = item.scene!);
    // A load is either moved or copied.
    const isAlike = ({ element }: Item) => isCopySource(element) === isCopySource(item.element);
    const mayGo = (each: Item) =>
      each === item || (isSelected(each) && each.grab !== 'none' && isAlike(each));
    const all = isSelected(item) && !isAlone ? itemsOf(scene).filter(mayGo) : [item];
    // A branch goes with its row, unless it is the branch that was taken.
    const chosen = new Set(all.filter((each) => !isInside(item, new Set([each]))));
    this.#taken = [...chosen]
      .filter((each) => !isInside(each, chosen))
      .map((each) => {
        const { value, box, element } = each;
        const { index } = each.options;
        const takenFrom = box && index !== undefined ? unscrolledHome(each) : undefined;
        const list = flatParentOf(element) as HTMLElement;
        const size = box ?? borderSizeOf(element);
        return { item: each, value, index, list, row: element, size, takenFrom };
      });
    this.lead = this.#taken.find((each) => each.item === item)!;
    this.fromList = scene.features.get('lines')?.lineOf(item)?.element ?? this.lead.list;
  }

  /** In document order, without those that the author has removed since. A row with an index may only have been unmounted. */
  get subjects(): Subject[] {
    const remains = ({ item, index, isDeleted }: Subject) =>
      index === undefined ? item.element.isConnected : !isDeleted;
    return this.#taken.filter((each) => each === this.lead || remains(each));
  }

  /** Whether the items stay where they are. */
  get isCopy(): boolean {
    return isCopySource(this.fromList);
  }

  get label(): string {
    const [{ label }, count] = [this.lead.item, this.subjects.length - 1];
    return count ? phrase(this.#scene.panel, 'several', { label, count }) : label;
  }

  /** What gets the drag's events. */
  get eventTarget(): HTMLElement {
    const { element } = this.lead.item;
    return element.isConnected ? element : this.fromList;
  }

  get detail(): ReceiveDetail {
    return {
      items: this.subjects.map(({ item }) => item.element),
      values: this.subjects.map(({ value }) => value),
      copy: this.isCopy,
      fromList: this.fromList,
    };
  }

  /** Before each pass measures. In mid-drag a row may be moved, renumbered, unmounted, mounted again or deleted. */
  follow(lists: RowFinder): void {
    for (const each of this.#taken) {
      const { value, index } = each;
      if (index !== undefined && !lists.listOf(each.item)) {
        const rows = lists.membersOf(each.list);
        const usurper = rows.find(({ options }) => options.index === index);
        const own = value ? rows.find((row) => row.value === value) : usurper;
        each.item = own ?? each.item;
        each.isDeleted ||= !!usurper;
      }
      const list = lists.listOf(each.item);
      if (!list) continue;
      const row = lists.rowOf(each.item);
      Object.assign(each, { list, row, index: each.item.options.index, isDeleted: false });
    }
    this.fromList = lists.listOf(this.lead.item) ?? this.fromList;
  }

  has(item: Item): boolean {
    return this.#taken.some((each) => each.item === item);
  }

  /** Whether that is one of its elements, or inside one. */
  contains(element: Element): boolean {
    return this.#taken.some(({ row }) => row.contains(element));
  }

  /** Whether `data-spring-accepts` on a list or a drop target allows all of it. */
  suits({ dataset }: HTMLElement): boolean {
    const accepted = namesIn(dataset.springAccepts);
    const isAccepted = ({ item }: Subject) =>
      namesIn(item.options.group).some((name) => accepted.includes(name));
    return !accepted.length || this.subjects.every(isAccepted);
  }

  /** A ghost takes over the drag, but the load is still the author's item. */
  replace(old: Item, item: Item): void {
    if (item.host.standsFor || old.host.standsFor) return;
    for (const subject of this.#taken)
      if (subject.item === old) Object.assign(subject, { item, row: item.element });
  }
}

const isInside = ({ parentItem }: Pick<Item, 'parentItem'>, others: Set<unknown>): boolean =>
  !!parentItem && (others.has(parentItem) || isInside(parentItem, others));
