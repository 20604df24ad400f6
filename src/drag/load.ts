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
  readonly size: Size;
  /** For a row with an index: where it lay, by `unscrolledHome`. */
  readonly takenFrom?: Vector;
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
        return { item: each, value, index, size: box ?? borderSizeOf(element), takenFrom };
      });
    this.lead = this.#taken.find((each) => each.item === item)!;
    this.fromList =
      scene.features.get('lines')?.lineOf(item)?.element ??
      (flatParentOf(item.element) as HTMLElement);
  }

  /** In document order, without those that the author has removed since. A row with an index was only unmounted. */
  get subjects(): Subject[] {
    return this.#taken.filter(
      (each) => each === this.lead || each.index !== undefined || each.item.element.isConnected,
    );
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

  /** The author's data may change in mid-drag. */
  updateIndices(): void {
    for (const each of this.#taken)
      if (each.item.element.isConnected) each.index = each.item.options.index;
  }

  has(item: Item): boolean {
    return this.#taken.some((each) => each.item === item);
  }

  /** Whether that is one of its elements, or inside one. */
  contains(element: Element): boolean {
    return this.#taken.some(({ item }) => item.element.contains(element));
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
    for (const subject of this.#taken) if (subject.item === old) subject.item = item;
  }
}

const isInside = ({ parentItem }: Pick<Item, 'parentItem'>, others: Set<unknown>): boolean =>
  !!parentItem && (others.has(parentItem) || isInside(parentItem, others));
