import type { SortDetail } from '../../dom/events.js';
import { Load } from '../../drag/load.js';
import { dragAtOnce, DragOperation, type Target } from '../../drag/operation.js';
import { reachFrom } from '../../drag/reach.js';
import type { DragBehavior } from '../../input/drag-session.js';
import type { Actor } from '../../scene/actor.js';
import type { Drag } from '../../scene/drag.js';
import type { Feature } from '../../scene/features.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { SortActions } from './actions.js';
import { Delivery } from './arrivals.js';
import { itemBeside } from './choose-slot.js';
import { Corrections } from './corrections.js';
import { faultIn } from './faults.js';
import { Landing } from './landing.js';
import { Lists, type Place } from './lists.js';
import { detailOf } from './move.js';
import { finishPlacing } from './placed-rows.js';
import { Preview, type PreviewedPlace } from './preview.js';
import { revealOrigin, revealUnmounted } from './reveal.js';
import { SortDrag } from './sort-drag.js';
import { Sort } from './sort.js';

declare module '../../scene/scene.js' {
  interface PanelOptions {
    readonly sortable: boolean;
    /** A selector for the containers that items are sorted between. */
    readonly lists?: string;
    readonly scope?: string;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    sorting: PreviewedPlace;
  }
}

/** Those of the panels in the page that have a `scope`. */
const scoped = new Set<Sorting>();

/** `sortable`, `lists` and `scope`: a drag of a homing item previews a new order, and its end fires `spring-sort`. */
export default class Sorting implements Feature {
  readonly #scene: Scene;
  readonly #preview = new Preview();
  readonly #actions: SortActions;
  readonly #corrections = new Corrections();
  /** Items that are back in the flow, and whose overrides `update()` clears. */
  readonly #lowered = new Set<Item>();
  /** With `lists`: where each item was at the last pass. */
  #lastLists = new WeakMap<Item, Element | undefined>();
  #lists?: Lists;
  /** A sort outlasts its drag for as long as a lifted item takes to land. */
  #current?: { sort: Sort; phase: SortDrag | Landing; listening: AbortController };
  /** What this pass has left for when it has measured. */
  #afterMeasuring?: () => void;
  #afterPlacing?: () => void;

  readonly drag: DragBehavior<Actor> = {
    // Before the grab is announced, which names all that is taken.
    start: (drag) => drag.byKeyboard && DragOperation.of(drag),
    constrain: (drag, point) => this.#of(drag)?.constrain(point) ?? point,
    move: (drag) => this.#of(drag)?.followPointer(),
    key: (drag, { key }) => !!this.#of(drag)?.followKey(key),
    end: (drag, { cancelled, isReceived }) => {
      const sortDrag = this.#of(drag);
      if (!sortDrag) return;
      sortDrag.outcome = isReceived ? 'received' : cancelled ? 'cancelled' : 'dropped';
      sortDrag.stop();
    },
  };

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#actions = new SortActions(scene, (item, place) =>
      dragAtOnce(item, ({ drag }) => this.#of(drag)?.goTo(place)),
    );
    scene.edits.listen((records) => {
      const { sort } = this.#current ?? {};
      if (sort && scene.members.actorsAround(records).has(sort.item)) sort.noteEdit();
    });
  }

  get needsFrames(): boolean {
    return !!this.#current || !!this.#actions.chosen;
  }

  get #sortDrag(): SortDrag | undefined {
    const { phase } = this.#current ?? {};
    return phase instanceof SortDrag ? phase : undefined;
  }

  /** The others of its scope. */
  get #partners(): Sorting[] {
    const { scope } = this.#scene.panel;
    if (!scoped.has(this)) return [];
    return [...scoped].filter((each) => each !== this && each.#scene.panel.scope === scope);
  }

  targetsFor(load: Load): Target[] {
    const lists = this.#findLists(true);
    load.fromList = lists.listOf(load.lead.item) ?? load.fromList;
    load.lead.row = lists.rowOf(load.lead.item);
    if (!lists.elements.includes(load.fromList) || this.#scene.panel.loose) return [];
    const own = lists.isExplicit ? lists.destinationsOf(load) : [load.fromList];
    return own.map((element) => ({
      element,
      name: lists.nameOf(element),
      isList: true,
      aim: ({ drag }) => !!this.#of(drag)?.goInto(element),
    }));
  }

  enlist({ panel, connected, shown }: Scene): void {
    const isScoped = shown && panel.sortable && !panel.loose && !!panel.scope;
    if (isScoped && !scoped.has(this))
      connected.addEventListener('abort', () => this.#leaveScope(), { once: true });
    if (isScoped) scoped.add(this);
    else this.#leaveScope();
    if (shown) return;
    this.#actions.close();
    if (!this.#current) this.#lists = undefined;
  }

  prepare(scene: Scene): void {
    const { panel, held } = scene;
    finishPlacing(scene);
    const isNeeded =
      (panel.sortable && (panel.lists ?? panel.scope)) ||
      held.size ||
      this.#current ||
      this.#corrections.isWaiting;
    const isOn = (panel.sortable || panel.hasDropTargets) && !panel.loose && isNeeded;
    const lists = (this.#lists = isOn
      ? this.#findLists(held.size > 0 || !!this.#current)
      : undefined);
    if (lists) this.#receive(lists);
    if (this.#current && !(lists && this.#goesOn(lists))) this.#end();
    if (!lists?.isExplicit) this.#lastLists = new WeakMap();
    if (!lists) return;
    if (this.#sortDrag?.outcome) this.#drop(this.#sortDrag);
    if (lists.isExplicit) this.#followAuthorsMove(lists);
    // What was let go gives way to another item that has been taken, even in the same pass.
    if (held.size && !this.#sortDrag && !this.#current?.sort.item.drag) this.#end();
    if (this.#current?.phase instanceof Landing) this.#current.phase.aim();
    this.#current?.sort.prepare();
  }

  resolve(): void {
    this.#afterMeasuring?.();
    this.#afterMeasuring = undefined;
  }

  update(scene: Scene): void {
    const lists = this.#lists;
    const fault = scene.panel.sortable && faultIn(scene, lists);
    if (fault) scene.diagnostics.add(scene.panel, fault);
    if (this.#current && !(this.#current.sort.origin && this.#current.sort.item.body)) {
      this.#end();
      scene.invalidate();
    }
    if (lists && !this.#sortDrag) this.#beginDrag(lists);
    for (const item of this.#lowered) if (item.scene === scene) item.override('lift');
    this.#lowered.clear();
    const sort = this.#current?.sort;
    sort?.update();
    this.#sortDrag?.update();
    if (sort) sort.show();
    else this.#preview.show();
    this.#afterPlacing?.();
    this.#afterPlacing = undefined;

    const correction = lists && this.#corrections.take(lists);
    if (correction) this.#announce(lists, ...correction);
    this.#actions.refresh();
    // What they have measured here is out of date. Two that each hold an item would answer each other for ever.
    const isNews = scene.relaidOut || !this.#sortDrag;
    for (const each of isNews ? this.#partners : [])
      if (each.#sortDrag && !each.#scene.syncing) each.#scene.invalidate();
  }

  draw(): void {
    if (!this.#current) return;
    const { sort, phase } = this.#current;
    if (sort.isAdrift) for (const item of new Set(sort.carried)) item.remeasure();
    if (phase instanceof Landing) phase.draw();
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
    DragOperation.takeOverFrom(item, old);
    this.#current?.sort.replace(old, item);
    this.#lastLists.set(item, this.#lastLists.get(old));
    this.#corrections.replace(old, item);
  }

  leave(member: Member): void {
    if (!(member instanceof Item)) return;
    const { sort } = this.#current ?? {};
    if (sort?.item === member) this.#end();
    else if (sort?.carried.includes(member)) sort.release(member);
    for (const each of [this, ...this.#partners]) each.#preview.remove(member);
    this.#corrections.forget(member);
    this.#lastLists.delete(member);
    this.#lowered.delete(member);
    member.override('lift');
  }

  #of(drag: Drag): SortDrag | undefined {
    return drag === this.#sortDrag?.drag ? this.#sortDrag : undefined;
  }

  #findLists(inScope: boolean): Lists {
    const { panel } = this.#scene;
    const partners = inScope ? this.#partners.map((each) => each.#scene) : [];
    const isWithinReach = reachFrom(panel);
    const others = partners.filter((each) => isWithinReach(each.panel));
    for (const other of others) other.flushLayout();
    return new Lists(this.#scene, others);
  }

  #leaveScope(): void {
    const partners = this.#partners;
    scoped.delete(this);
    for (const each of partners) if (each.#current) each.#scene.invalidate();
  }

  #goesOn(lists: Lists): boolean {
    const { sort, phase } = this.#current!;
    const isOver = phase instanceof Landing && phase.hasLanded && !sort.item.drag;
    return !isOver && sort.follow(lists);
  }

  #begin(lists: Lists, load: Load): Sort {
    const scene = this.#scene;
    const listening = new AbortController();
    const { signal } = listening;
    // A scroll in a shadow root is not heard at the window.
    for (const target of [window, ...[this, ...this.#partners].map((each) => each.#scene.panel)])
      target.addEventListener('scroll', () => this.#onScroll(), { capture: true, signal });
    scene.connected.addEventListener('abort', () => this.#end(), { signal });
    const sort = new Sort(scene, this.#preview, lists, load, this.#lowered);
    this.#current = { sort, phase: new Landing(sort), listening };
    return sort;
  }

  #beginDrag(lists: Lists): void {
    const { held, panel } = this.#scene;
    const candidates = this.#current ? [this.#current.sort.item] : [...held];
    const item = candidates.find(
      (each) => each.drag && each instanceof Item && lists.placeOf(each),
    ) as Item | undefined;
    const operation = item && DragOperation.of(item.drag!);
    if (!operation || !(panel.sortable || (operation.hasDropTargets && item.options.staysInFlow)))
      return;
    this.#corrections.clear();
    // One that is caught as it lands stays lifted.
    const sort = this.#current?.sort ?? this.#begin(lists, operation.load);
    sort.take(operation.load);
    this.#current!.phase.stop();
    this.#current!.phase = new SortDrag(sort, operation, () => this.#onScroll());
  }

  #drop({ outcome, drag: { byKeyboard } }: SortDrag): void {
    const { sort } = this.#current!;
    sort.prepare();
    const { place, origin, lists, load } = sort;
    const isMoved = outcome === 'dropped' && !!origin && sort.changesOrder;
    const landing = (this.#current!.phase = new Landing(sort));
    const deliveryOf = (what: Pick<Load, 'lead' | 'subjects'>, list: HTMLElement, to: number) =>
      new Delivery(what, sort.item.element, list, to, () => this.#deliver(sort));
    if (outcome === 'cancelled' && origin && sort.isUnmounted) {
      // It goes on from the hand when the scroll has had it rendered again.
      const { lead, fromList } = load;
      sort.land();
      this.#afterPlacing = () => revealUnmounted(sort, byKeyboard);
      return landing.waitForAuthor(deliveryOf({ lead, subjects: [lead] }, fromList, lead.index!));
    }

    const goBack = () => (this.#afterPlacing = () => revealOrigin(sort, byKeyboard));
    if (outcome === 'cancelled') goBack();
    const detail = isMoved ? this.#announce(lists, load, place) : undefined;
    const isMadeAnew = lists.sceneOf(place.list) !== this.#scene || sort.isGhost;
    if (isMoved && !isMadeAnew)
      this.#corrections.expect(lists, load, place, (list) => sort.orderOf(list));
    if (!sort.isLifted) return this.#end();
    if (!origin || !(isMoved || outcome === 'received')) return;
    sort.hand = isMoved ? undefined : (sort.hand ?? sort.item.position);
    const delivery = detail && isMadeAnew ? deliveryOf(load, place.list, detail.to) : undefined;
    landing.waitForAuthor(delivery, goBack);
  }

  #announce(lists: Lists, load: Load, place: Place): SortDetail {
    const detail = detailOf(lists, load, place);
    const { clock } = this.#scene;
    const { items, values, copy, fromList, to } = detail;
    clock.send(load.eventTarget, 'spring-sort', detail);
    if (lists.sceneOf(place.list) !== this.#scene)
      clock.send(place.list, 'spring-receive', { items, values, copy, fromList, to });
    // If this pass runs within another event, they would wait for a frame, and the data might change first.
    queueMicrotask(() => clock.refresh());
    return detail;
  }

  /** Its items have turned up in their new list. */
  #deliver(sort: Sort): void {
    if (this.#current?.sort === sort) this.#scene.edits.withoutObserving(() => this.#end());
    this.#preview.show();
    if (!this.#scene.syncing) this.#scene.invalidate();
  }

  /** Lets the items that the author has made for a drop go on from the hand. */
  #receive(lists: Lists): void {
    const [scene, delivery] = [this.#scene, Delivery.pending];
    const isHere =
      delivery && lists.elements.includes(delivery.list) && lists.sceneOf(delivery.list) === scene;
    const found = isHere ? [...delivery.findIn(lists)] : [];
    if (!delivery || !found.length) return;
    delivery.onArrival();
    const [[first]] = found;
    this.#afterMeasuring = () => delivery.handOver(found);
    if (!this.#current && scene.clock.running) this.#begin(lists, new Load(first, true)).lift();
  }

  /** An item that a script moves to another list is lifted for its flight too, or both lists would clip it. */
  #followAuthorsMove(lists: Lists): void {
    const { clock } = this.#scene;
    const moved = itemsOf(this.#scene).filter((item) => {
      const [before, now] = [this.#lastLists.get(item), lists.listOf(item)];
      this.#lastLists.set(item, now);
      return before && now && before !== now && item.box;
    });
    if (moved.length === 1 && lists.placeOf(moved[0]) && !this.#current && clock.running)
      this.#begin(lists, new Load(moved[0], true)).lift();
  }

  #end(): void {
    if (!this.#current) return;
    const { sort, phase, listening } = this.#current;
    phase.stop();
    this.#current = undefined;
    listening.abort();
    sort.lower();
  }

  #onScroll(): void {
    const [scene, sort] = [this.#scene, this.#current?.sort];
    if (!sort || scene.isStale || !scene.shown) return;
    for (const each of [this, ...this.#partners]) each.#scene.scrolls.invalidate();
    if (sort.isLifted || this.#sortDrag?.drag.pointer)
      for (const item of new Set(sort.carried)) item.remeasure();
    this.#sortDrag?.followPointer();
    if (scene.isStale || !scene.shown || this.#current?.sort !== sort) return;
    sort.item.drag?.pull();
    sort.show();
  }
}
