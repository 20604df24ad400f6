import { boxesBetween, flatAncestry } from '../../dom/flat-tree.js';
import { noteScrolls } from '../../dom/scrollers.js';
import { overrideStyles } from '../../dom/style-override.js';
import { clamp, distance, minus, plus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { DropPlaceholder } from './drop-placeholder.js';
import { ListLayout } from './list-layout.js';
import type { Lists, Place } from './lists.js';
import { orderWith } from './order.js';
import { isInSightOf, type Preview, type PreviewedPlace } from './preview.js';
import { TopLayerItem } from './top-layer-item.js';

/** px from a home within which a previewed place is that home. */
const SAME_PLACE = 0.1;

/**
 * One item on its way to another place, and how the lists look meanwhile. Within one list it stays in
 * the flow. If it may change list it is lifted out, and the list that it is over makes room for it.
 */
export class Sort {
  item: Item;
  /** Where it would be if it were let go now. */
  place: Place;
  lists: Lists;
  /** Whether it is to be lifted, from the next pass on. */
  wantsLift = false;
  readonly #scene: Scene;
  readonly #preview: Preview;
  readonly #placeholder = new DropPlaceholder();
  readonly #layouts = new Map<Element, ListLayout>();
  #lift?: TopLayerItem;
  #roomIn?: HTMLElement;
  /** Whether its place is the one that it has in the DOM. */
  #isLanding = false;
  /** The item that would follow it, by which it keeps its place when others come and go. */
  #next?: Item;

  constructor(scene: Scene, preview: Preview, lists: Lists, item: Item, place: Place) {
    this.#scene = scene;
    this.#preview = preview;
    this.lists = lists;
    this.item = item;
    this.place = place;
  }

  get isLifted(): boolean {
    return !!this.#lift;
  }

  /** Whether it is lifted, yet still goes with a box around it that is moved or contained. */
  get isAdrift(): boolean {
    return !!this.#lift && !this.#lift.isPopover;
  }

  /** That of the list that it is over. */
  get layout(): ListLayout {
    return this.layoutOf(this.place.list);
  }

  /** Where it is to rest, in the panel as that is scrolled now. */
  get slot(): Vector {
    return plus(this.layout.slots[this.place.index], this.layout.scrolledBy);
  }

  /** The items of a list, without this one. */
  othersIn(list: Element): Item[] {
    return this.lists.itemsIn(list).filter((each) => each !== this.item);
  }

  layoutOf(list: HTMLElement): ListLayout {
    if (!this.#layouts.has(list)) {
      const inFlow = this.#lift ? this.othersIn(list) : this.lists.itemsIn(list);
      this.#layouts.set(
        list,
        new ListLayout(
          this.#scene,
          list,
          inFlow,
          this.item,
          this.#lift,
          list === this.#roomIn ? this.#placeholder : undefined,
        ),
      );
    }
    return this.#layouts.get(list)!;
  }

  /** What is inside the item has been edited. */
  noteEdit(): void {
    this.#lift?.noteEdit();
  }

  /** Before a pass measures. */
  prepare(lists: Lists): void {
    const { item } = this;
    const { index, list: old } = this.place;
    // A list that was rendered anew is known by its place among the lists.
    const wanted = old.isConnected ? old : lists.elements[this.lists.elements.indexOf(old)];
    const list = lists.destinationsOf(item).includes(wanted) ? wanted : lists.listOf(item)!;
    this.place = { list, index };
    this.lists = lists;
    if (!this.wantsLift) return;
    this.#lift ??= new TopLayerItem(item, this.#scene);
    this.#lift.raise(item, (footprint) =>
      this.#placeholder.open(list, item.element, footprint, lists.lastIn(list, item)?.element),
    );
    item.override('lift', { ignoresLayout: true });
    if (this.#roomIn && this.#roomIn !== list) this.#scrollBack(this.#roomIn);
    this.#roomIn = list;
  }

  /** After a pass has measured. */
  update(): void {
    const { list, index } = this.place;
    this.#layouts.clear();
    // While the lists are as they were measured.
    for (const each of [list, this.lists.listOf(this.item)!]) this.layoutOf(each);
    const others = this.othersIn(list);
    const kept = others.indexOf(this.#next!);
    if (this.#isLanding) this.place = this.lists.placeOf(this.item)!;
    else this.place = { list, index: kept < 0 ? clamp(index, 0, others.length) : kept };
  }

  /** Another list has to make room first, which takes a pass. */
  aimAt(place: Place): void {
    const isOtherList = place.list !== this.place.list;
    this.place = place;
    this.#isLanding = false;
    this.#next = this.orderOf(place.list)[place.index + 1];
    if (isOtherList) this.#scene.invalidate();
    else this.show();
  }

  /** For one that has been let go. Call it before `prepare`. */
  landAt(place: Place): void {
    this.place = place;
    this.#next = undefined;
    this.#isLanding = true;
  }

  /** The order that a list would have after the drop. */
  orderOf(list: HTMLElement): Item[] {
    if (this.#isLanding) return this.lists.itemsIn(list);
    const index = list === this.place.list ? this.place.index : undefined;
    return orderWith(this.lists.itemsIn(list), this.item, index);
  }

  show(): void {
    const { item, slot } = this;
    const previewed = new Map<Item, PreviewedPlace>();
    for (const list of new Set([this.lists.listOf(item)!, this.place.list])) {
      const order = this.orderOf(list);
      const layout = this.layoutOf(list);
      const places = layout.placesOf(order);
      const near = minus(slot, layout.scrolledBy);
      order.forEach((each, i) => {
        const home = places[i];
        if (each === item) {
          // It is measured again whenever something scrolls, unless it goes with that.
          const scrolled = this.#lift ? layout.scrolledBy : ZERO;
          previewed.set(item, { home: plus(home, scrolled), ghost: true });
        } else if (isInSightOf(home, near) && distance(home, each.home) > SAME_PLACE) {
          previewed.set(each, { home });
        }
      });
    }
    this.#preview.show(previewed);
  }

  /** Scrolls just enough to show a place, by the element that the layout has there. */
  reveal({ list, index }: Place, behavior?: ScrollBehavior): void {
    const inFlow = this.isLifted ? this.othersIn(list) : this.lists.itemsIn(list);
    const stand = inFlow[index] ?? inFlow.at(-1);
    const element = stand?.element ?? list;
    // No element is where the gap after the last one is, so the last stands there for a moment.
    const beyond = stand && !inFlow[index] ? this.#reachBelow(stand, list, index) : 0;
    const restore = overrideStyles([[element, { translate: `0 ${beyond}px`, rotate: 'none' }]]);
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior });
    restore();
  }

  /** How far below an item's bottom edge this one's would be, at that index. */
  #reachBelow({ home, box }: Item, list: HTMLElement, index: number): number {
    const { y } = this.layoutOf(list).slots[index];
    return y + this.item.box!.height / 2 - (home.y + box!.height / 2);
  }

  /**
   * For an item that goes back, whose own place may have been scrolled out of sight. Call it after a pass has measured.
   * @param withPage Whether boxes around the panel may scroll too, as they must for what has the keys' focus.
   */
  revealOrigin(withPage: boolean): void {
    const { panel, scrolls } = this.#scene;
    const place = this.lists.placeOf(this.item);
    if (!place) return;
    if (withPage) return this.reveal(place);
    const restorePage = noteScrolls([...flatAncestry(panel)].slice(1));
    const hasScrolled = scrolls.force(boxesBetween(this.item.element, panel), () => {
      this.reveal(place, 'instant');
      restorePage();
    });
    if (hasScrolled) this.#scene.invalidate();
  }

  /** Puts it back in the flow. Call it before a pass measures. */
  lower(): void {
    this.#lift?.lower();
    this.#placeholder.close();
  }

  /**
   * Lets a list that has become shorter scroll back all the way in this pass, which animates that. Items
   * that are away from home count as content, so the browser would do part of it later, as a jump.
   */
  #scrollBack(list: HTMLElement): void {
    const away = this.othersIn(list).filter((each) => each.body?.awake || each.dataOf('sorting'));
    const restorePoses = overrideStyles(
      away.map(({ element }) => [element, { translate: 'none' }]),
    );
    this.#scene.scrolls.read(list);
    restorePoses();
  }
}
