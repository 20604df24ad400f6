import { groupBy } from '../dom/arrays.js';
import { elementsAround, type EditTracker } from '../dom/edit-tracker.js';
import { boxFinderFor, flatDescendants, type BoxFinder } from '../dom/flat-tree.js';
import { SizeObserver } from '../dom/size-observer.js';
import { Actor } from './actor.js';
import type { Member, MemberHost } from './member.js';

/** The most elements in one panel. The rest stay plain HTML until there is room. */
const MAX_MEMBERS = 10_000;
const MOST_OTHERS_IF_FULL = 100;
export const NO_ROOM = `takes at most ${MAX_MEMBERS} members.`;

const FRAME_HOOKS = ['follow', 'drainEvents', 'draw', 'rest'] satisfies (keyof Member)[];

/** Something that enrols members which do not enrol by themselves. */
export interface MemberFinder {
  /** Brings them up to date with the DOM. */
  find(): void;
  /** At the end of each pass. */
  finish(): void;
  /** The element in which it has put off making members until they are wanted, if any. */
  readonly deferring?: Element;
  /** Has the next `find()` make those members: all of them, or else the first few. */
  demand(all: boolean): void;
}

/** A panel's members: who they are, in what order, and by what ids. It notices when they change. */
export class MemberRegistry {
  /** In the order shown, as of the last `update()`. */
  all: Member[] = [];
  actors: Actor[] = [];
  /** The few that each frame has to visit. */
  inFrames: Member[] = [];
  /** The elements that have actors as their children. */
  parents: Element[] = [];
  /** Also those that `update()` has yet to sort in. */
  readonly enrolled = new Set<MemberHost>();
  /** Those that have gone in this task, and may yet be back or be replaced. */
  readonly departed = new Set<Member>();
  /** Whether it was a resize observer that asked for this pass. A size that is changed from there is reported as an error. */
  byResize = false;
  readonly sizes: SizeObserver;
  readonly finders = new Set<MemberFinder>();
  /** Those that have gone for good. They stay in `all` until the next `update()`, which may have to wait for code. */
  readonly #dismissed = new WeakSet<Member>();
  readonly #byElement = new Map<Element, MemberHost>();
  readonly #edits: EditTracker;
  readonly #panel: HTMLElement;
  /** Made when a pass first looks an id up. */
  #byId?: Map<string, Member[]>;
  /** Elements that have been edited, so that the styles of any actor inside them may have changed. */
  readonly #restyled = new Set<Node>();
  /** The panel, and the elements between it and its items in flow. */
  #wrappers = new Set<Node>();
  /** The elements around and beside its items in flow, whose sizes are observed too. */
  #others = new Set<Element>();
  readonly #onChange: () => void;
  #reordered = false;
  #isObserving = false;

  constructor(panel: HTMLElement, edits: EditTracker, onChange: () => void, onResize: () => void) {
    this.#panel = panel;
    this.#onChange = onChange;
    this.#edits = edits;
    edits.listen((records) => this.#onEdits(records));
    this.sizes = new SizeObserver(() => {
      this.byResize = true;
      onResize();
    });
  }

  get isFull(): boolean {
    return this.enrolled.size >= MAX_MEMBERS;
  }

  /** Whether the next pass is to read the styles of all actors anew. */
  get isRestyled(): boolean {
    return this.#restyled.has(this.#panel);
  }

  /** Watches the panel and its members until the signal ends. */
  watch(signal: AbortSignal): void {
    this.sizes.observeContainer(this.#panel);
    for (const { element } of this.enrolled) this.sizes.observe(element);
    this.restyle();
    signal.addEventListener('abort', () => {
      this.sizes.disconnect();
      this.#edits.watch([]);
      this.#wrappers.clear();
      this.#others.clear();
      this.#restyled.clear();
    });
    this.reorder();
  }

  add(host: MemberHost): void {
    this.enrolled.add(host);
    if (host.member) this.#dismissed.delete(host.member);
    this.#byElement.set(host.element, host);
    this.sizes.observe(host.element);
    this.reorder();
  }

  remove(host: MemberHost): void {
    this.enrolled.delete(host);
    this.#byElement.delete(host.element);
    this.sizes.unobserve(host.element);
    this.reorder();
  }

  dismiss(member: Member): void {
    this.departed.delete(member);
    this.#dismissed.add(member);
  }

  reorder(): void {
    this.#reordered = true;
    this.#onChange();
  }

  /** Has the next pass read the styles of all actors anew. */
  restyle(): void {
    this.#restyled.add(this.#panel);
  }

  /** Has finders make the members that they have put off. */
  demand(all: boolean): void {
    for (const finder of this.finders) finder.demand(all);
  }

  hostOf(element: Element): MemberHost | undefined {
    return this.#byElement.get(element);
  }

  memberOf(element: EventTarget): Member | undefined {
    return this.#byElement.get(element as Element)?.member;
  }

  actorOf(element: EventTarget): Actor | undefined {
    const member = this.memberOf(element);
    return member instanceof Actor ? (member as Actor) : undefined;
  }

  /** The actors whose content these edits have changed. A member's own attributes are not content. */
  actorsAround(records: MutationRecord[]): Set<Actor> {
    const inContent = records.filter((each) => !(each.attributeName && this.memberOf(each.target)));
    return new Set(inContent.flatMap(elementsAround).flatMap((box) => this.actorOf(box) ?? []));
  }

  /** Once a pass has measured the actors. What it has seen will cause no second one. */
  noteSizes(): void {
    for (const { element, box } of this.actors) this.sizes.noteMeasured(element, box);
    this.sizes.measureContainer(this.#panel);
    for (const box of this.#others) this.sizes.measure(box);
  }

  #onEdits(records: MutationRecord[]): void {
    let hasChanged = false;
    for (const { type, attributeName, target } of records) {
      const isWrapper = this.#wrappers.has(target);
      if (!isWrapper && !(attributeName && this.#byElement.has(target as Element))) continue;
      // New content beside the items has to be observed too.
      if (type === 'childList') this.#isObserving = false;
      const actor = this.actorOf(target);
      if (attributeName === 'style' && actor?.layout.isOnlyRepainted) continue;
      if (actor) actor.layout.isDirty = true;
      if (attributeName && isWrapper) this.#restyled.add(target);
      hasChanged = true;
    }
    if (hasChanged) this.#onChange();
  }

  /** Whatever can move an item's home without touching the item: its wrappers, and their other children. */
  #observe(boxesAround: BoxFinder): void {
    const panel = this.#panel;
    const inFlow = [...this.enrolled].filter((host) => host.staysInFlow);
    const wrappers = new Set<Element>([panel]);
    for (const boxes of new Set(inFlow.map(({ element }) => boxesAround(element))))
      for (const box of boxes) wrappers.add(box);
    this.#wrappers = wrappers;
    // An observer of the panel sees into no shadow root, and nothing that a slot brings in.
    const outside = [...wrappers, ...this.#byElement.keys()].filter((box) => !panel.contains(box));
    this.#edits.watch([panel, ...outside]);

    const others = new Set<Element>();
    // Beside a full panel's items lie all those that it has refused.
    const most = !inFlow.length ? 0 : this.isFull ? MOST_OTHERS_IF_FULL : Infinity;
    for (const box of wrappers)
      for (let child = box.firstElementChild; child && others.size < most;) {
        if (!this.#byElement.has(child)) others.add(child);
        child = child.nextElementSibling;
      }
    for (const box of this.#others)
      if (!others.has(box) && !this.#byElement.has(box)) this.sizes.unobserve(box);
    for (const box of others) if (!this.#others.has(box)) this.sizes.observe(box);
    this.#others = others;
    this.#isObserving = true;
  }

  /** Brings the lists up to date, and tells whether members came, went or moved. */
  update(): boolean {
    const reordered = this.#reordered;
    const boxesAround = boxFinderFor(this.#panel);
    if (reordered || !this.#isObserving) this.#observe(boxesAround);
    if (reordered) {
      const shown = this.#inOrderShown(boxesAround);
      // Those in closed shadow roots are out of reach, and follow in order of arrival.
      const members = new Set<Member>();
      for (const element of [...shown, ...this.#byElement.keys()]) {
        const member = this.memberOf(element);
        if (member) members.add(member);
      }
      for (const member of this.all.filter((each) => !members.has(each))) {
        member.suspend();
        if (!member.element.isConnected && !this.#dismissed.has(member)) this.departed.add(member);
      }
      for (const member of this.departed) if (members.has(member)) this.departed.delete(member);
      this.all = [...members];
      this.actors = this.all.filter((member): member is Actor => member instanceof Actor);
      this.inFrames = this.all.filter((member) => FRAME_HOOKS.some((hook) => hook in member));
      const parents = new Set(this.actors.map(({ element }) => element.parentElement));
      this.parents = [...parents].filter((parent) => !!parent);
      this.#reordered = false;
    }
    const restyled = this.#restyled;
    for (const { element, layout } of restyled.size ? this.actors : [])
      layout.isDirty ||= this.isRestyled || boxesAround(element).some((box) => restyled.has(box));
    restyled.clear();
    this.#byId = undefined;
    return reordered;
  }

  /** The elements of the members, and others. It also tells each actor which other it is inside. */
  #inOrderShown(boxesAround: BoxFinder): Element[] {
    const holders = new Set<Element>();
    for (const { member, element } of this.enrolled) {
      if (!(member instanceof Actor)) continue;
      const holder = boxesAround(element).find((box) => this.actorOf(box));
      member.parentItem = holder && this.actorOf(holder);
      if (holder) holders.add(holder);
    }
    return flatDescendants(this.#panel, (each) => !!this.actorOf(each) && !holders.has(each));
  }

  /** The member with that id, by preference in the same tree as `asker`. An actor keeps its body for as long as it is looked up. */
  find(id: string, asker: Element): Member | undefined {
    this.#byId ??= groupBy(this.all, ({ element }) => element.id);
    const namesakes = (id && this.#byId.get(id)) || [];
    const root = asker.getRootNode();
    const member = namesakes.find(({ element }) => element.getRootNode() === root) ?? namesakes[0];
    if (member instanceof Actor) member.retain();
    return member;
  }
}
