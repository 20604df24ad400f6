import { boxesBetween } from '../../dom/flat-tree.js';
import { announce } from '../../dom/messages.js';
import { isScrollContainer, type Axis } from '../../dom/scrollers.js';
import { overrideStyles } from '../../dom/style-override.js';
import { clamp, magnitude, type Vector } from '../../engine/plugin-api.js';
import { EdgeScroll } from '../../input/edge-scroll.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Drag } from '../../scene/drag.js';
import type { Scene } from '../../scene/scene.js';
import { least, listNear, slotForKey, slotNear, stepOf } from './choose-slot.js';
import type { Place } from './lists.js';
import type { Sort } from './sort.js';

/** px that a pointer must move before its item is lifted. Less is a click. */
const LIFT_DISTANCE = 4;

/** Turns the pointer or the keys of one drag into the places that a sort shows. */
export class SortDrag {
  readonly drag: Drag;
  cancelled = false;
  readonly #scene: Scene;
  readonly #sort: Sort;
  readonly #onScroll: () => void;
  /** Only in a drag by pointer. */
  readonly #edgeScroll?: EdgeScroll;
  /** Whether a box between the item and the panel's edge would scroll to wherever it is dragged. */
  readonly #isInScroller: boolean;
  /** Until the next pass: the lists that it can be over, and the indices that are open in each. */
  #peers: HTMLElement[] = [];
  readonly #restoreAnchoring?: () => void;
  readonly #open = new Map<Element, number[]>();

  constructor(scene: Scene, sort: Sort, drag: Drag, onScroll: () => void) {
    const { panel } = (this.#scene = scene);
    const { element } = sort.item;
    this.#sort = sort;
    this.drag = drag;
    this.#onScroll = onScroll;
    // Firefox would scroll after the rows that give way, and take the held one out of sight.
    if (drag.byKeyboard)
      this.#restoreAnchoring = overrideStyles([[sort.place.list, { overflowAnchor: 'none' }]]);
    // A scroll outside the panel moves the pointer in it, and so comes as the drag's next move.
    const onEdgeScroll = (box: Element) => box !== panel && panel.contains(box) && onScroll();
    this.#edgeScroll = drag.pointer && new EdgeScroll(element, drag.pointer.pressed, onEdgeScroll);
    this.#isInScroller = [...boxesBetween(element, panel), panel].some((box) =>
      isScrollContainer(box, 'y'),
    );
  }

  /** After a pass has measured. */
  update(): void {
    const { lists, item } = this.#sort;
    this.#peers = lists.peersFor(item);
    this.#open.clear();
    // Keys move it from place to place, and its own spring takes it there.
    if (this.drag.byKeyboard) item.body!.release(item.body!.velocity);
    const { list, index } = this.#sort.place;
    const nearest = least(this.#openIn(list), (each) => Math.abs(each - index));
    if (nearest !== index)
      this.#sort.aimAt(nearest === undefined ? this.#origin : { list, index: nearest });
    this.followPointer();
  }

  stop(): void {
    this.#edgeScroll?.stop();
    this.#restoreAnchoring?.();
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

  followPointer(): void {
    const [sort, { pointer, offset, centre }] = [this.#sort, this.drag];
    // An item that was caught in flight, and has not been moved, was only clicked.
    if (!pointer || !(offset.x || offset.y)) return;
    if (magnitude(offset.x, offset.y) > LIFT_DISTANCE) this.#liftIfItCanLeave();
    const { item, lists, place } = sort;
    // Not in a pass, or two lists that each move under the pointer as the other grows would take turns for ever.
    const mayChange = sort.isLifted && !this.#scene.syncing;
    const list = (mayChange && listNear(pointer.now, this.#peers, place.list)) || place.list;
    this.#edgeScroll!.moveTo(pointer.now, sort.isLifted ? list : undefined);

    const { slots, scrolledBy, direction } = sort.layoutOf(list);
    const project = item.dataOf('homing')?.project;
    const index = slotNear(
      { x: centre.x - scrolledBy.x, y: centre.y - scrolledBy.y },
      item.options.depth && project ? slots.map(project) : slots,
      lists.accepts(list, item) ? this.#openIn(list) : [],
      list === place.list ? place.index : undefined,
      direction?.axis,
    );
    const wanted = index === undefined ? this.#origin : { list, index };
    if (wanted.list !== place.list || wanted.index !== place.index) sort.aimAt(wanted);
  }

  /** Tells whether the key meant something. */
  followKey(key: string): boolean {
    if (!ARROWS[key] && key !== 'Home' && key !== 'End') return false;
    this.#liftIfItCanLeave();
    this.goTo(this.#placeForKey(key) ?? this.#sort.place);
    return true;
  }

  /** Shows it at a place, brings that into view, and says where it is. */
  goTo(place: Place): void {
    const [scene, sort] = [this.#scene, this.#sort];
    this.#liftIfItCanLeave();
    sort.aimAt(place);
    scene.flush();
    const { item, lists, slot } = sort;
    this.drag.moveTo(item.dataOf('homing')?.project(slot) ?? slot);
    announce(scene, this.#peers.length > 1 ? 'sortInto' : 'sort', {
      label: item.label,
      position: place.index + 1,
      count: sort.layout.slots.length,
      list: this.#peers.length > 1 ? lists.nameOf(place.list) : undefined,
    });
    sort.reveal(place);
    this.#onScroll();
  }

  get #origin(): Place {
    return this.#sort.lists.placeOf(this.#sort.item)!;
  }

  #openIn(list: HTMLElement): number[] {
    if (!this.#open.has(list))
      this.#open.set(list, this.#sort.lists.openIndices(list, this.#sort.item));
    return this.#open.get(list)!;
  }

  #liftIfItCanLeave(): void {
    if (this.#sort.wantsLift || this.#peers.length < 2) return;
    this.#sort.wantsLift = true;
    this.#scene.invalidate();
    this.#scene.flush();
  }

  #placeForKey(key: string): Place | undefined {
    const { item, lists, place, layout } = this.#sort;
    const { list, index } = place;
    const arrow = ARROWS[key];
    const destinations = lists.destinationsOf(item).filter((each) => this.#openIn(each).length);
    const axis = layout.direction?.axis;
    const isAcross = !!arrow && !!axis && !arrow[axis] && destinations.length > 1;
    const within = isAcross
      ? undefined
      : slotForKey(key, layout.slots, this.#openIn(list), index, item);
    if (within !== undefined) return { list, index: within };
    if (!arrow || (axis === 'y' && arrow.y)) return undefined;

    const step = stepOf(arrow, item.element);
    const next = destinations[destinations.indexOf(list) + step];
    // Across lists it keeps its index. Past the end of one, it goes on from the start of the next.
    const wanted = isAcross ? index : step > 0 ? 0 : Number.MAX_SAFE_INTEGER;
    return (
      next && { list: next, index: least(this.#openIn(next), (each) => Math.abs(each - wanted))! }
    );
  }
}
