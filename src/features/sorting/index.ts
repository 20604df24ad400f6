import { emit } from '../../dom/emit.js';
import { distance } from '../../engine/plugin-api.js';
import type { DragBehavior } from '../../input/drag-session.js';
import type { Actor } from '../../scene/actor.js';
import type { Drag } from '../../scene/drag.js';
import type { Feature } from '../../scene/features.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { SortActions } from './actions.js';
import { itemBeside } from './choose-slot.js';
import { Corrections } from './corrections.js';
import { Lists, type Place } from './lists.js';
import { Preview, type PreviewedPlace } from './preview.js';
import { SortDrag } from './sort-drag.js';
import { Sort } from './sort.js';

declare module '../../scene/scene.js' {
  interface PanelOptions {
    readonly sortable: boolean;
    /** A selector for the containers that items are sorted between. */
    readonly lists?: string;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    sorting: PreviewedPlace;
  }
}

/** ms for which a drop between lists stays as it was shown, for a framework that renders a moment later. */
const RENDER_TIME = 100;
/** px from its place at which a lifted item goes back into the flow. */
const LANDED_DISTANCE = 1;

/** `sortable` and `lists`: a drag of a homing item previews a new order, and its end fires `spring-sort`. */
export default class Sorting implements Feature {
  readonly #scene: Scene;
  readonly #preview: Preview;
  readonly #actions: SortActions;
  readonly #corrections = new Corrections();
  readonly #outbox: (() => void)[] = [];
  /** With `lists`: where each item was at the last pass. */
  #lastLists = new WeakMap<Item, Element | undefined>();
  #lists?: Lists;
  /** It outlasts its drag for as long as a lifted item takes to land. */
  #sort?: Sort;
  #sortDrag?: SortDrag;
  /** The sort that ended in `prepare()`; `update()` clears its overrides. */
  #ended?: Sort;
  /** A sort whose item is going back to its own place, which `update()` brings into view. */
  #returning?: { sort: Sort; byKeyboard: boolean };
  #hasLanded = false;
  /** From a drop until the author has moved the item, or has had the time to. */
  #waiting?: { from: Place; timer: number };
  #scrolling?: AbortController;

  readonly drag: DragBehavior<Actor> = {
    constrain: (drag, point) => this.#of(drag)?.constrain(point) ?? point,
    move: (drag) => this.#of(drag)?.followPointer(),
    key: (drag, { key }) => !!this.#of(drag)?.followKey(key),
    end: (drag, { cancelled }) => {
      const sortDrag = this.#of(drag);
      if (!sortDrag) return;
      sortDrag.cancelled = cancelled;
      sortDrag.stop();
    },
  };

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#preview = new Preview(scene);
    this.#actions = new SortActions(scene, (item, place) => this.#move(item, place));
    scene.edits.listen((records) => {
      if (this.#sort && scene.members.actorsAround(records).has(this.#sort.item))
        this.#sort.noteEdit();
    });
  }

  get needsFrames(): boolean {
    return !!this.#sort || !!this.#actions.chosen;
  }

  prepare(scene: Scene): void {
    const { panel, held } = scene;
    const isNeeded = panel.lists || held.size || this.#sort || this.#corrections.isWaiting;
    const lists = (this.#lists =
      panel.sortable && !panel.loose && isNeeded ? new Lists(scene) : undefined);
    if (lists?.isExplicit && !lists.elements.length)
      scene.diagnostics.add(panel, `lists="${panel.lists}" matches nothing in the panel.`);

    const sort = this.#sort;
    const isOtherHeld = !this.#sortDrag && held.size > 0 && !sort?.item.drag;
    if (sort && (!lists?.listOf(sort.item) || sort.item.options.leaving || isOtherHeld))
      this.#end();
    if (this.#hasLanded && !sort?.item.drag) this.#end();
    this.#hasLanded = false;
    if (!lists?.isExplicit) this.#lastLists = new WeakMap();
    if (!lists) return;
    if (this.#sortDrag && !this.#sortDrag.drag.active) this.#drop(this.#sort!, lists);
    if (lists.isExplicit) this.#followAuthorsMove(lists);
    if (this.#sort && !this.#sortDrag) this.#aimAtOwnPlace(this.#sort, lists);
    this.#sort?.prepare(lists);
  }

  update(): void {
    const lists = this.#lists;
    if (this.#sort && !lists?.placeOf(this.#sort.item)) {
      this.#end();
      this.#scene.invalidate();
    }
    if (lists && !this.#sortDrag) this.#beginDrag(lists);
    const [sort, ended] = [this.#sort, this.#ended];
    this.#ended = undefined;
    if (ended?.item !== sort?.item) ended?.item.override('lift');
    sort?.update();
    this.#sortDrag?.update();
    if (sort) sort.show();
    else this.#preview.show();
    this.#returning?.sort.revealOrigin(this.#returning.byKeyboard);
    this.#returning = undefined;

    const correction = lists && this.#corrections.take(lists);
    if (correction) this.#announceMove(lists, ...correction);
    this.#actions.refresh();
  }

  drainEvents(): (() => void)[] {
    return this.#outbox.splice(0);
  }

  draw(): void {
    const sort = this.#sort;
    if (sort?.isAdrift) sort.item.remeasure();
    if (!sort || this.#sortDrag || this.#waiting) return;
    const { body, position } = sort.item;
    if (body?.awake && distance(position, sort.slot) > LANDED_DISTANCE) return;
    this.#hasLanded = true;
    this.#scene.invalidate();
  }

  /** The next pass takes back the preview of a recorded sort. */
  goLive(): void {
    if (this.#scene.panel.sortable) this.#scene.invalidate();
  }

  key(actor: Actor, { key }: KeyboardEvent): boolean {
    const next =
      this.#lists?.isExplicit && actor instanceof Item && itemBeside(this.#lists, actor, key);
    if (next) next.host.focus();
    return !!next;
  }

  takeOverFrom(item: Item, old: Item): void {
    if (this.#sort?.item === old) this.#sort.item = item;
    this.#lastLists.set(item, this.#lastLists.get(old));
    this.#corrections.replace(old, item);
  }

  leave(member: Member): void {
    if (!(member instanceof Item)) return;
    if (this.#sort?.item === member) this.#end();
    this.#preview.remove(member);
    member.override('lift');
  }

  #of(drag: Drag): SortDrag | undefined {
    return drag === this.#sortDrag?.drag ? this.#sortDrag : undefined;
  }

  #begin(lists: Lists, item: Item, place: Place): Sort {
    const scene = this.#scene;
    const { signal } = (this.#scrolling = new AbortController());
    // A scroll in a shadow root is not heard at the window.
    for (const target of [window, scene.panel])
      target.addEventListener('scroll', () => this.#onScroll(), { capture: true, signal });
    scene.connected.addEventListener('abort', () => this.#end(), { signal });
    return (this.#sort = new Sort(scene, this.#preview, lists, item, place));
  }

  #beginDrag(lists: Lists): void {
    const held = [...this.#scene.held].filter((actor) => actor instanceof Item);
    const item = held.find((each) => lists.placeOf(each));
    if (!item) return;
    this.#stopWaiting();
    this.#corrections.clear();
    const sort = this.#sort ?? this.#begin(lists, item, lists.placeOf(item)!);
    sort.landAt(lists.placeOf(item)!);
    this.#sortDrag = new SortDrag(this.#scene, sort, item.drag!, () => this.#onScroll());
  }

  #drop(sort: Sort, lists: Lists): void {
    sort.prepare(lists);
    const { item, place } = sort;
    const from = lists.placeOf(item);
    const isMoved = !this.#sortDrag!.cancelled && from && !isSamePlace(from, place);
    const returning = { sort, byKeyboard: this.#sortDrag!.drag.byKeyboard };
    if (this.#sortDrag!.cancelled) this.#returning = returning;
    this.#sortDrag = undefined;
    if (isMoved) {
      this.#announceMove(lists, item, place);
      this.#corrections.expect(lists, item, place, (list) => sort.orderOf(list));
    }
    if (!sort.isLifted) return this.#end();
    if (!isMoved) return;
    const timer = setTimeout(() => {
      this.#stopWaiting();
      this.#returning = returning;
      this.#scene.invalidate();
    }, RENDER_TIME);
    this.#waiting = { from, timer };
  }

  #announceMove(lists: Lists, item: Item, to: Place): void {
    const detail = lists.detailOf(item, to);
    this.#outbox.push(() => emit(item.element, 'spring-sort', detail));
  }

  /** An item that was let go heads for where the DOM has it, whether the author has moved it or not. */
  #aimAtOwnPlace(sort: Sort, lists: Lists): void {
    const place = lists.placeOf(sort.item)!;
    if (this.#waiting && isSamePlace(place, this.#waiting.from)) return;
    this.#stopWaiting();
    sort.landAt(place);
  }

  /** An item that a script moves to another list is lifted for its flight too, or both lists would clip it. */
  #followAuthorsMove(lists: Lists): void {
    const { clock } = this.#scene;
    const moved = itemsOf(this.#scene).filter((item) => {
      const [before, now] = [this.#lastLists.get(item), lists.listOf(item)];
      this.#lastLists.set(item, now);
      return before && now && before !== now && item.box;
    });
    const place = moved.length === 1 && lists.placeOf(moved[0]);
    if (place && !this.#sort && clock.running) this.#begin(lists, moved[0], place).wantsLift = true;
  }

  #stopWaiting(): void {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
  }

  #end(): void {
    this.#stopWaiting();
    this.#scrolling?.abort();
    this.#sortDrag?.stop();
    this.#sort?.lower();
    this.#ended = this.#sort ?? this.#ended;
    this.#sort = this.#sortDrag = this.#scrolling = undefined;
  }

  #onScroll(): void {
    const [scene, sort] = [this.#scene, this.#sort];
    if (!sort || scene.isStale) return;
    scene.scrolls.invalidate();
    if (sort.isLifted || this.#sortDrag?.drag.pointer) sort.item.remeasure();
    this.#sortDrag?.followPointer();
    if (scene.isStale) return;
    sort.item.pullAgain();
    sort.show();
  }

  /** A whole drag at once, for a button. */
  #move(item: Item, place: Place): void {
    const drag = item.take(item.position, true);
    this.#scene.flush();
    if (drag) this.#of(drag)?.goTo(place);
    drag?.release();
  }
}

const isSamePlace = (a: Place, b: Place): boolean => a.list === b.list && a.index === b.index;
