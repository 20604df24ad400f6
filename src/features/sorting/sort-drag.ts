import { least } from '../../dom/arrays.js';
import { boxesBetween } from '../../dom/flat-tree.js';
import { announce } from '../../dom/messages.js';
import { isScrollContainer, scrollersAround, type Axis } from '../../dom/scrollers.js';
import { overrideStyles } from '../../dom/style-override.js';
import type { DragOperation } from '../../drag/operation.js';
import { clamp, magnitude, minus, type Vector } from '../../engine/plugin-api.js';
import { EdgeScroll } from '../../input/edge-scroll.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Drag } from '../../scene/drag.js';
import type { Scene } from '../../scene/scene.js';
import { distanceTo, listNear, slotForKey, slotNear, stepOf } from './choose-slot.js';
import { isSamePlace, type Place } from './lists.js';
import { indexAt } from './move.js';
import { reveal } from './reveal.js';
import type { Sort } from './sort.js';
import { treesOf, type Tree } from './tree.js';

/** px that a pointer must move before its item is lifted. Less is a click. */
const LIFT_DISTANCE = 4;
/** px within which a list takes a copy, or an item of another panel. The panel's own lists take its items from anywhere. */
const REACH = 48;

/** Turns the pointer or the keys of one drag into the places that a sort shows. */
export class SortDrag {
  readonly drag: Drag;
  readonly operation: DragOperation;
  /** How it ended. */
  outcome?: 'dropped' | 'cancelled' | 'received';
  readonly #scene: Scene;
  readonly #sort: Sort;
  readonly #onScroll: () => void;
  /** Only in a drag by pointer. */
  readonly #edgeScroll?: EdgeScroll;
  /** Whether a box between the item and the panel's edge would scroll to wherever it is dragged. */
  readonly #isInScroller: boolean;
  /** The lists that keys have taken it into, each with what gives it its scroll anchoring back. */
  readonly #unanchored = new Map<Element, () => void>();
  /** Until the next pass: the lists that it can be over, the indices that are open in each, and the trees that they make. */
  #peers: HTMLElement[] = [];
  readonly #open = new Map<Element, number[]>();
  #trees: Tree[] = [];
  /** The place that the author has refused, for as long as the pointer asks for it. */
  #refused?: Place;
  /** The place in a closed branch that the author has been told of, and may yet open. */
  #opening?: Place;
  /** From a drop target until the pointer is back near a list. A gap between two targets must not sort. */
  #isAmongTargets = false;

  constructor(sort: Sort, operation: DragOperation, onScroll: () => void) {
    const { scene, drag } = (this.operation = operation);
    const { panel } = (this.#scene = scene);
    const { element } = sort.item;
    this.#sort = sort;
    this.drag = drag;
    this.#onScroll = onScroll;
    if (drag.byKeyboard) this.#unanchor(sort.place.list);
    // A scroll around the panel moves the pointer in it, and so comes as the drag's next move.
    const onEdgeScroll = (box: Element) => !box.contains(panel) && onScroll();
    this.#edgeScroll = drag.pointer && new EdgeScroll(element, drag.pointer.pressed, onEdgeScroll);
    this.#isInScroller = [...boxesBetween(element, panel), panel].some((box) =>
      isScrollContainer(box, 'y'),
    );
  }

  /** Several items have no place but their own until they have been lifted together. */
  get #isGathering(): boolean {
    return !this.#sort.isLifted && this.#sort.load.subjects.length > 1;
  }

  /** After a pass has measured. */
  update(): void {
    const sort = this.#sort;
    const { lists, item, load } = sort;
    const peers = (this.#peers = lists.peersFor(load));
    this.#trees = lists.isTree(peers) ? treesOf(sort, peers) : [];
    this.#open.clear();
    // Keys move it from place to place, and its own spring takes it there.
    if (this.drag.byKeyboard) item.body!.release(item.body!.velocity);
    const { list, index } = sort.place;
    const { dropTarget } = this.operation;
    const nearest = least(dropTarget || this.#isGathering ? [] : this.#openIn(list), (each) =>
      Math.abs(each - index),
    );
    const place = nearest === undefined ? sort.origin! : { list, index: nearest };
    if (!isSamePlace(place, sort.place)) sort.aimAt(place);
    this.operation.list = place.list;
    if (this.drag.byKeyboard) sort.hand = dropTarget && this.#scene.space.centreOf(dropTarget);
    // Later, since the author is asked.
    queueMicrotask(() => this.outcome ?? this.#resume());
  }

  stop(): void {
    this.outcome ??= 'cancelled';
    this.#edgeScroll?.stop();
    for (const restore of this.#unanchored.values()) restore();
  }

  /** Keeps an item that is in the flow within its list, since beyond that it would add to what can be scrolled. */
  constrain(point: Vector): Vector {
    if (!this.#isInScroller || this.#sort.isLifted) return point;
    const { centre } = this.drag;
    const { slots, scrolledBy } = this.#sort.layout;
    const along = (axis: Axis): number => {
      const low = slots.reduce((min, slot) => Math.min(min, slot[axis]), Infinity);
      const high = slots.reduce((max, slot) => Math.max(max, slot[axis]), -Infinity);
      const at = centre[axis] - scrolledBy[axis];
      return point[axis] + clamp(at, low, high) - at;
    };
    return { x: along('x'), y: along('y') };
  }

  followPointer(mayChangeList = true): void {
    const [sort, { drag, operation }] = [this.#sort, this];
    const { pointer, offset } = drag;
    if (operation.dropTarget) this.#liftIfItCanLeave();
    // An item that was caught in flight, and has not been moved, was only clicked.
    if (!pointer || !(offset.x || offset.y)) return;
    if (magnitude(offset.x, offset.y) > LIFT_DISTANCE) this.#liftIfItCanLeave();
    // The author's listeners may have edited the lists.
    this.#scene.flushLayout();
    if (this.outcome || this.#scene.isStale || !this.#scene.shown || this.#isGathering) return;
    const list =
      (sort.isLifted && mayChangeList && this.#listUnder(pointer.now)) || sort.place.list;
    this.#edgeScroll!.moveTo(pointer.now, sort.isLifted ? this.#scrolledOver(list) : undefined);
    if (sort.carried.length > 1) sort.hand = drag.centre;
    const { dropTarget, refuser } = operation;
    // Over a target that does not take it, the visitor is not aiming at a list that lies elsewhere.
    const isTurnedAway = !!refuser && !refuser.contains(list) && !list.contains(refuser);
    this.#isAmongTargets &&= distanceTo(sort.lists, list, pointer.now) >= REACH;
    this.#isAmongTargets ||= !!dropTarget || isTurnedAway;
    const wanted = (!this.#isAmongTargets && this.#placeIn(list)) || sort.origin!;
    const stays = wanted.list === sort.place.list || isSamePlace(wanted, sort.origin!);
    if (mayChangeList || stays) this.#aimByPointer(wanted, list);
    if (sort.hand && !this.outcome && !this.#scene.isStale) sort.show();
  }

  /** Tells whether the key meant something. */
  followKey(key: string): boolean {
    if (!this.#scene.shown) return false;
    const arrow = ARROWS[key];
    if (!arrow && key !== 'Home' && key !== 'End') return this.operation.turnPage(key);
    this.#liftIfItCanLeave();
    this.#opening = undefined;
    const refused: Place[] = [];
    const isOpen = (place: Place) => !refused.some((each) => isSamePlace(each, place));
    for (let next; !this.outcome && (next = this.#placeForKey(key, isOpen)); refused.push(next))
      if (this.goTo(next) || this.#opening) return true;
    if (this.outcome || (arrow && this.operation.goTowards(arrow))) return true;
    const along = arrow && this.#placeAlong(key, this.#sort.place, isOpen);
    if (!(along && !this.#trees.length && this.goTo(along))) this.goTo(this.#sort.place);
    return true;
  }

  /** To the end of a list, or in its own to where it came from. */
  goInto(list: HTMLElement): boolean {
    this.#liftIfItCanLeave();
    const index = this.#openIn(list).at(-1);
    if (list === this.#sort.load.fromList) return this.goTo(this.#sort.origin!);
    return index !== undefined && this.goTo({ list, index });
  }

  /** Shows it at a place, brings that into view, and says where it is. Tells whether the author let it. */
  goTo(place: Place): boolean {
    const [scene, sort] = [this.#scene, this.#sort];
    this.#liftIfItCanLeave();
    const isNew = !isSamePlace(place, sort.place) || !!this.operation.dropTarget;
    if (isNew && !this.#aim(place)) return false;
    this.operation.leaveDropTarget();
    sort.hand = undefined;
    scene.flush();
    if (this.outcome) return true;
    this.#unanchor(place.list);
    const { item, lists, slot, load } = sort;
    this.drag.moveTo(item.dataOf('depth')?.project(slot) ?? slot);
    const isAmongLists = this.#peers.length > 1;
    // Such a list shows only part of its data, whose length is not known.
    const isIndexed = (sort.othersIn(place.list)[0]?.options ?? load.lead).index !== undefined;
    const [alone, among] = isIndexed
      ? (['sortAt', 'sortAtIn'] as const)
      : (['sort', 'sortInto'] as const);
    announce(scene, isAmongLists ? among : alone, {
      label: load.label,
      position: (isIndexed ? indexAt(lists, load, place) : place.index) + 1,
      count: sort.layout.slots.length,
      list: isAmongLists ? lists.nameOf(place.list) : undefined,
    });
    reveal(sort, sort.place);
    this.#onScroll();
    return true;
  }

  /** A place that is refused is not asked for again while the pointer stays. */
  #aimByPointer(wanted: Place, list: HTMLElement): void {
    const sort = this.#sort;
    if (!this.#refused || !isSamePlace(wanted, this.#refused)) {
      this.#refused = this.#opening = undefined;
      if (isSamePlace(wanted, sort.place) || this.#aim(wanted) || this.outcome) return;
      this.#refused = wanted;
    }
    // Beside a closed branch it waits at the next depth.
    const instead = this.#opening && this.#placeIn(list, wanted);
    const place = instead ?? sort.origin!;
    if (!isSamePlace(place, sort.place) && !(instead && this.#aim(place))) sort.aimAt(sort.origin!);
  }

  /** Goes on after a pass, and so into a branch that has opened meanwhile. */
  #resume(): void {
    const opened = this.#opening?.list.checkVisibility() ? this.#opening : undefined;
    if (opened) this.#opening = this.#refused = undefined;
    if (opened && this.drag.byKeyboard) this.goTo(opened);
    // Otherwise to no other list, or two that each move under the pointer as the other grows would take turns for ever.
    else this.followPointer(!!opened);
  }

  /** Asks the author, who may open a closed branch in answer. Its own place cannot be refused. */
  #aim(place: Place): boolean {
    const [sort, { operation }] = [this.#sort, this];
    const { list } = place;
    const isOwn = isSamePlace(place, sort.origin!);
    const isTold = !this.drag.pointer || !(operation.dropTarget ?? (isOwn && operation.refuser));
    // It enters a closed branch at the top.
    const to = list.checkVisibility() ? indexAt(sort.lists, sort.load, place) : 0;
    const detail = { toList: list, to };
    if (isTold && !operation.ask(detail) && !isOwn) return false;
    if (!list.checkVisibility()) this.#opening = place;
    if (this.outcome || place === this.#opening) return false;
    sort.aimAt(place);
    operation.list = list;
    return true;
  }

  /** Firefox would scroll after the rows that give way, and take the held one out of sight. */
  #unanchor(list: Element): void {
    if (!this.#unanchored.has(list))
      this.#unanchored.set(list, overrideStyles([[list, { overflowAnchor: 'none' }]]));
  }

  #openIn(list: HTMLElement): number[] {
    if (!this.#open.has(list))
      this.#open.set(list, this.#sort.lists.openIndices(list, this.#sort.load));
    return this.#open.get(list)!;
  }

  #liftIfItCanLeave(): void {
    const { isCopy, subjects, lead } = this.#sort.load;
    const canLeave = this.#peers.length > 1 || this.operation.hasDropTargets;
    const needsLift = canLeave || isCopy || subjects.length > 1 || lead.index !== undefined;
    if (this.outcome || !needsLift || !this.#sort.lift()) return;
    this.#scene.invalidate();
    this.#scene.flush();
  }

  #listUnder(point: Vector): HTMLElement | undefined {
    const { lists, load, place } = this.#sort;
    const isInReach = (list: HTMLElement) =>
      list === load.fromList ||
      (!load.isCopy && lists.sceneOf(list) === this.#scene) ||
      distanceTo(lists, list, point) < REACH;
    const candidates = this.#trees.length ? this.#trees.map(({ root }) => root) : this.#peers;
    return listNear(lists, point, candidates.filter(isInReach), place.list);
  }

  /** What edge scrolling goes by: the list, unless the pointer is over a target, or a scroller that has nothing to do with that. */
  #scrolledOver(list: HTMLElement): Element {
    const { hit, dropTarget } = this.operation;
    if (dropTarget && hit) return hit;
    const [scroller] = hit && !list.contains(hit) ? scrollersAround([hit], 'y') : [];
    return scroller && !scroller.contains(list) ? hit! : list;
  }

  #treeOf(list: HTMLElement): Tree | undefined {
    return this.#trees.find(({ lists }) => lists.has(list));
  }

  /** The place in a list, or in its tree, that is nearest to the hand. */
  #placeIn(list: HTMLElement, except?: Place): Place | undefined {
    const sort = this.#sort;
    const { item, lists, place } = sort;
    const { space } = lists.sceneOf(list);
    const centre = space.from(this.#scene.space, this.drag.centre);
    const tree = sort.isLifted ? this.#treeOf(list) : undefined;
    if (tree) {
      const open = tree.places.filter(
        (each) => each.list !== except?.list && this.#openIn(each.list).includes(each.index),
      );
      return tree.nearest(
        centre,
        open,
        tree.places.find((each) => isSamePlace(each, place)),
      );
    }
    const { slots, direction } = sort.layoutOf(list);
    const project = item.dataOf('depth')?.project;
    const index = slotNear(
      minus(centre, sort.offsetOf(list)),
      project ? slots.map(project) : slots,
      this.#openIn(list).filter((each) => each < slots.length),
      list === place.list ? place.index : undefined,
      direction?.axis,
    );
    return index === undefined ? undefined : { list, index };
  }

  #placeAlong(
    key: string,
    { list, index }: Place,
    isOpen: (place: Place) => boolean,
  ): Place | undefined {
    const { item, layout } = this.#sort;
    const open = this.#openIn(list).filter((index) => isOpen({ list, index }));
    const next = slotForKey(key, layout.slots, open, index, item);
    return next === undefined ? undefined : { list, index: next };
  }

  #placeForKey(key: string, isOpen: (place: Place) => boolean): Place | undefined {
    const { lists, load, place, layout } = this.#sort;
    const { list, index } = place;
    const arrow = ARROWS[key];
    const step = arrow ? stepOf(arrow, load.lead.item.element) : 0;
    const tree = arrow && this.#treeOf(list);
    if (tree) {
      const open = tree.places.filter(
        (each) => this.#openIn(each.list).includes(each.index) && isOpen(each),
      );
      const from = tree.places.find((each) => isSamePlace(each, place))!;
      return tree.next(from, open, arrow.y, step);
    }
    const openIn = (list: HTMLElement) =>
      this.#openIn(list).filter((index) => isOpen({ list, index }));
    const destinations = lists
      .destinationsOf(load)
      .filter((each) => each === list || openIn(each).length);
    const axis = layout.direction?.axis;
    const isAcross = !!arrow && !!axis && !arrow[axis];
    const within =
      isAcross && (destinations.length > 1 || this.operation.hasDropTargets)
        ? undefined
        : this.#placeAlong(key, place, isOpen);
    if (within || !arrow || (axis === 'y' && arrow.y && this.#openIn(list).length)) return within;

    const next = destinations[destinations.indexOf(list) + step];
    // Across lists it keeps its index. Past the end of one, it goes on from the start of the next.
    const wanted = isAcross ? index : step > 0 ? 0 : Number.MAX_SAFE_INTEGER;
    return next && { list: next, index: least(openIn(next), (each) => Math.abs(each - wanted))! };
  }
}
