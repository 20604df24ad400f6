import { isSameList } from '../../dom/arrays.js';
import { flowsAcross } from '../../dom/flow.js';
import { overrideStyles } from '../../dom/style-override.js';
import type { Load, Subject } from '../../drag/load.js';
import type { Footprint } from '../../drag/top-layer-item.js';
import { clamp, distance, minus, plus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { Carrier } from './carrier.js';
import { DropPlaceholder } from './drop-placeholder.js';
import { boxAround, GapMarker } from './gap-marker.js';
import { gapByStyle, ListLayout } from './list-layout.js';
import { carryOf, isSamePlace, type Lists, type Place } from './lists.js';
import { orderWith } from './order.js';
import { isPlacedIn, stripPast } from './placed-rows.js';
import { inSightOf, type Preview, type PreviewedPlace } from './preview.js';

/** px from a home within which a previewed place is that home. */
const SAME_PLACE = 0.1;
/** px by which each item that has gathered under the hand lies off the one above it. */
const FAN = { x: 3, y: 5 };
const DEEPEST_FAN = 3;

/**
 * A load on its way to another place, and how the lists look meanwhile. One item within one list stays in
 * the flow. Any other load is lifted out, and the list that it is over makes room for it.
 */
export class Sort {
  readonly scene: Scene;
  load: Load;
  /** Where it would be if it were let go now. */
  place: Place;
  lists: Lists;
  /** Where it gathers instead of going to its place: under the pointer, or over a drop target. */
  hand?: Vector;
  /** The list that has made room for it, and how much taller that is. */
  room?: { list: HTMLElement; height: number };
  readonly #preview: Preview;
  readonly #placeholder = new DropPlaceholder();
  readonly #marker = new GapMarker();
  readonly #layouts = new Map<Element, ListLayout>();
  /** Gets its items when they are lowered. */
  readonly #lowered: Set<Item>;
  #carrier?: Carrier;
  /** Whether a pass has taken it out of the flow. */
  #isLifted = false;
  /** Whether its place is the one that it has in the DOM. */
  #isLanding = false;
  /** The items that it would lie between, by which it keeps its place when others come and go. */
  #next?: Item;
  #previous?: Item;

  constructor(scene: Scene, preview: Preview, lists: Lists, load: Load, lowered: Set<Item>) {
    this.scene = scene;
    this.#lowered = lowered;
    this.#preview = preview;
    this.lists = lists;
    this.load = load;
    load.follow(lists);
    this.place = this.origin!;
  }

  /** What is in the hand. */
  get item(): Item {
    return this.#carrier?.item ?? this.load.lead.item;
  }

  /** What goes into the gap, in order. */
  get carried(): Item[] {
    return this.#isLifted && !this.#isLanding ? this.#carrier!.items : [this.item];
  }

  get isLifted(): boolean {
    return this.#isLifted;
  }

  get isGhost(): boolean {
    return !!this.#carrier?.isGhost;
  }

  /** Whether the lead's row has gone, but not from the author's data. */
  get isUnmounted(): boolean {
    const { isCopy, fromList, lead } = this.load;
    if (!this.isGhost || isCopy || !this.lists.elements.includes(fromList)) return false;
    return !(this.item.drag && lead.isDeleted);
  }

  /** Whether it has to be measured in each frame, since its panel or a box around it may move it. */
  get isAdrift(): boolean {
    return this.#isLifted && (this.#carrier!.isAdrift || !!this.scene.panel.scope);
  }

  /** The place that it has in the DOM, or for an unmounted row would have. Nothing if it has lost that. */
  get origin(): Place | undefined {
    const { fromList: list, lead } = this.load;
    const own = this.lists.placeOf(lead.item, this.carried);
    if (own?.list === list) return own;
    if (!this.isGhost || lead.index === undefined || !list.isConnected) return undefined;
    const before = this.othersIn(list).filter(({ options }) => options.index! < lead.index!);
    return { list, index: before.length };
  }

  /** Whether a drop would change anything. Selected items that lie apart come together even at the lead's own place. */
  get changesOrder(): boolean {
    const { list } = this.place;
    if (!isSamePlace(this.place, this.origin!)) return true;
    const gathers = this.carried.length > 1 && this.lists.accepts(list, this.load) && !this.isGhost;
    return gathers && !this.hasBeenApplied;
  }

  /** Whether the DOM has several selected items in the order that is shown. */
  get hasBeenApplied(): boolean {
    const { list } = this.place;
    return this.carried.length > 1 && isSameList(this.orderOf(list), this.lists.itemsIn(list));
  }

  /** That of the list that it is over. */
  get layout(): ListLayout {
    return this.layoutOf(this.place.list);
  }

  /** Where it is to rest, in its own panel as that is scrolled now. */
  get slot(): Vector {
    const { item } = this.load.lead;
    if (this.#isOverOriginal)
      return plus(plus(item.home, item.layout.scrolledBy), item.layout.carry);
    return this.#seenFromHere(this.place.list, this.layout.slots[this.place.index]);
  }

  /** The subjects that are out of their places. */
  get #away(): Subject[] {
    return this.#isLanding ? [this.load.lead] : this.load.subjects;
  }

  /** Those whose rows a preview moves. Any other closes up by itself. */
  get #changedLists(): Set<HTMLElement> {
    const sources = new Set(this.#away.map(({ list }) => list));
    const holed = [...sources].filter((list) => this.leavesHoleIn(list));
    return new Set([this.load.fromList, ...holed, this.place.list]);
  }

  /** A copy that is over its own list opens no gap. */
  get #isOverOriginal(): boolean {
    return this.isGhost && this.load.isCopy && this.place.list === this.load.fromList;
  }

  /** The items of a list that are not on the move. */
  othersIn(list: Element): Item[] {
    const carried = new Set(this.carried);
    return this.lists.itemsIn(list).filter((each) => !carried.has(each));
  }

  /** The items that its layout has, which lifted ones are not among. */
  itemsInFlowOf(list: HTMLElement): Item[] {
    return this.#isLifted ? this.othersIn(list) : this.lists.itemsIn(list);
  }

  layoutOf(list: HTMLElement): ListLayout {
    if (!this.#layouts.has(list)) {
      const lift = this.#isLifted && !this.isGhost ? this.#carrier!.lift : undefined;
      const layout = new ListLayout(this.lists, list, {
        items: this.itemsInFlowOf(list),
        carried: this.carried,
        lift,
        placeholder: list === this.room?.list ? this.#placeholder : undefined,
        holes: this.#holesIn(list),
        lead: this.load.lead,
      });
      this.#layouts.set(list, layout);
    }
    return this.#layouts.get(list)!;
  }

  /** From a list's places to those of what is in the hand, which outside the top layer goes with the items around it. */
  offsetOf(list: HTMLElement): Vector {
    const isFree = this.#isLifted && !this.#carrier!.isAdrift;
    const carry = isFree ? ZERO : carryOf(this.item.parentItem);
    return minus(this.layoutOf(list).offset, carry);
  }

  /** Has the next pass lift it. Tells whether that is new. */
  lift(): boolean {
    if (this.#carrier) return false;
    this.#carrier = new Carrier(this.scene, this.load, this.#lowered);
    return true;
  }

  /** For the drag that takes it, which may have caught it as it landed. */
  take(load: Load): void {
    load.fromList = this.load.fromList;
    this.load = load;
    if (this.#carrier) this.#carrier.load = load;
    this.land();
    if (!this.#isLifted || load.subjects.length === 1) return;
    this.#isLanding = false;
    this.scene.invalidate();
  }

  /** Lets go of a selected item that has left the panel. */
  release(item: Item): void {
    this.#carrier?.lowerFollower(item);
  }

  /** What is inside the item has been edited. */
  noteEdit(): void {
    this.#carrier?.lift.noteEdit();
  }

  /** A framework has rendered one of its items anew. */
  replace(old: Item, item: Item): void {
    if (item.host.standsFor || old.host.standsFor) return;
    this.load.replace(old, item);
    if (this.#carrier?.item === old) this.#carrier.item = item;
  }

  /** At the start of a pass. Tells whether it can go on. */
  follow(lists: Lists): boolean {
    const { load } = this;
    const { index, list: old } = this.place;
    // A list that was rendered anew is known by its place among the lists.
    const wanted = old.isConnected ? old : lists.elements[this.lists.elements.indexOf(old)];
    this.lists = lists;
    load.follow(lists);
    this.#carrier?.swap(lists);
    if (!this.isUnmounted && (!lists.listOf(load.lead.item) || load.lead.item.options.leaving))
      return false;
    const isOpen = lists.destinationsOf(load).includes(wanted) && wanted.checkVisibility();
    this.place = { list: isOpen ? wanted : load.fromList, index };
    return true;
  }

  /** Before a pass measures. */
  prepare(): void {
    const [carrier, before] = [this.#carrier, this.room?.list];
    if (!carrier) return;
    const isFirst = !this.#isLifted;
    this.#isLifted = true;
    // What is taken is no longer landing, and takes the other selected items along.
    this.#isLanding &&= !(isFirst && this.item.drag);
    carrier.raise(this.lists, (footprint) => this.#makeRoom(footprint), this.#isLanding);
    // The other selected items no longer count.
    if (isFirst && this.carried.length > 1) this.place = this.origin ?? this.place;
    if (before === this.room?.list) return;
    if (before) this.#scrollBack(before);
    for (const list of [before, this.room?.list]) if (list) this.#resize(list);
  }

  /** After a pass has measured. */
  update(): void {
    const { list, index } = this.place;
    for (const scene of new Set(this.lists.elements.map((each) => this.lists.sceneOf(each))))
      if (scene !== this.scene) scene.flushLayout();
    this.#layouts.clear();
    // While the lists are as they were measured.
    for (const each of this.#changedLists) this.layoutOf(each);
    const others = this.othersIn(list);
    const [next, previous] = [this.#next, this.#previous].map((each) => others.indexOf(each!));
    const kept = next < 0 && previous >= 0 ? previous + 1 : next;
    if (this.#isLanding) this.place = this.origin!;
    else this.place = { list, index: kept < 0 ? clamp(index, 0, others.length) : kept };
  }

  /** Another list has to make room first, which takes a pass. */
  aimAt(place: Place): void {
    const isOtherList = place.list !== this.place.list;
    this.place = place;
    this.#isLanding = false;
    const order = this.orderOf(place.list);
    [this.#previous, this.#next] = [
      order[place.index - 1],
      order[place.index + this.carried.length],
    ];
    if (isOtherList) this.scene.invalidate();
    else this.show(order);
  }

  /** For one that has been let go: it heads for where the DOM has it. Call it before `prepare`. */
  land(): void {
    this.#isLanding = true;
    this.#next = this.#previous = this.hand = undefined;
    this.place = this.origin ?? this.place;
  }

  /** The order that a list would have after the drop. */
  orderOf(list: HTMLElement): Item[] {
    if (this.#isLanding && !this.isGhost) return this.lists.itemsIn(list);
    const index = list === this.place.list && !this.#isOverOriginal ? this.place.index : undefined;
    return orderWith(this.lists.itemsIn(list), this.carried, index);
  }

  /** @param ownOrder That of the list that it is over, if that has just been worked out. */
  show(ownOrder = this.orderOf(this.place.list)): void {
    const { item, carried, hand, place } = this;
    const previewed = new Map<Item, PreviewedPlace>();
    const gap: Vector[] = [];
    for (const list of this.#changedLists) {
      const order = list === place.list ? ownOrder : this.orderOf(list);
      const layout = this.layoutOf(list);
      const places = layout.placesOf(order);
      const { space } = this.lists.sceneOf(list);
      space.locate();
      const isInSight = inSightOf(space, layout.offset);
      order.forEach((each, i) => {
        const home = places[i];
        if (carried.includes(each)) gap.push(home);
        else if (isInSight(home) && distance(home, each.home) > SAME_PLACE)
          previewed.set(each, { home });
      });
    }
    // What is lifted is measured again whenever something scrolls. What is in the flow goes with that.
    const homeAt = (i: number): Vector =>
      !gap[i] ? this.slot : this.#isLifted ? this.#seenFromHere(place.list, gap[i]) : gap[i];
    let depth = 0;
    carried.forEach((each, i) => {
      if (previewed.has(each)) return;
      const below = each === item ? 0 : Math.min(++depth, DEEPEST_FAN);
      const gathers = hand && !each.drag?.pointer;
      const home = gathers ? plus(hand, { x: below * FAN.x, y: below * FAN.y }) : homeAt(i);
      previewed.set(each, { home, ghost: true });
    });
    this.#preview.show(previewed);
    this.#mark(gap);
  }

  /** Puts it back in the flow. Call it before a pass measures. */
  lower(): void {
    this.#carrier?.lower();
    this.#placeholder.close();
    this.#marker.hide();
    if (this.room) this.#resize(this.room.list);
  }

  /** Whether the list may keep the room of a row that is away, as a virtual one does. */
  leavesHoleIn(list: Element): boolean {
    return this.#holesIn(list).length > 0;
  }

  #holesIn(list: Element): Subject[] {
    if (!this.#isLifted || this.load.isCopy) return [];
    const own = this.#away.filter((each) => each.list === list && each.index !== undefined);
    return this.#carrier!.isPlaced ? own : own.filter(({ item }) => !item.element.isConnected);
  }

  #makeRoom(footprint: Footprint): void {
    const { list } = this.place;
    if (this.#isOverOriginal || (this.#carrier!.isPlaced && this.leavesHoleIn(list))) {
      this.room = undefined;
      return this.#placeholder.close();
    }
    const { lead } = this.load;
    const { row } = lead;
    const [side, axis] = flowsAcross(list, row)
      ? (['width', 'x'] as const)
      : (['height', 'y'] as const);
    const spacing = gapByStyle(list, row, axis);
    const others = this.#away.filter((each) => each !== lead);
    const padding = row === lead.item.element ? 0 : footprint[side] - lead.size[side];
    const length = others.reduce(
      (sum, { size }) => sum + size[side] + padding + spacing,
      footprint[side],
    );
    const rows = this.lists.itemsIn(list).filter((each) => !this.load.has(each));
    const last = rows.at(-1);
    const sizes = this.#away.map(({ size }) => size);
    if (last && isPlacedIn(list, last))
      this.#placeholder.overflow(list, stripPast(list, rows, sizes));
    else {
      const lastRow = last && this.lists.rowOf(last);
      this.#placeholder.open(list, row, { ...footprint, [side]: length }, lastRow);
    }
    this.room = { list, height: length + spacing };
  }

  /** A list of another panel has changed size. */
  #resize(list: HTMLElement): void {
    const scene = this.lists.sceneOf(list);
    if (scene !== this.scene) scene.invalidate();
  }

  /** Where a place of a list's layout now is, in the load's own panel. */
  #seenFromHere(list: HTMLElement, point: Vector): Vector {
    return this.scene.space.from(this.lists.sceneOf(list).space, plus(point, this.offsetOf(list)));
  }

  /** @param gap The places of what is carried, in the layout of the list that it is over. */
  #mark(gap: Vector[]): void {
    const { list } = this.place;
    const { drag } = this.item;
    const isShown = gap.length && drag && (drag.byKeyboard || drag.offset.x || drag.offset.y);
    if (!isShown) return this.#marker.hide();
    const { column, offset } = this.layout;
    const { centre, ...size } = boxAround(this.carried, gap, column);
    this.#marker.show(this.lists.sceneOf(list), list, plus(centre, offset), size);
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
    this.lists.sceneOf(list).scrolls.read(list);
    restorePoses();
  }
}
