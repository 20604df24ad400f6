import { pageScroll } from '../../dom/page-scroll.js';
import { distance, shift, ZERO, type Vector } from '../../engine/plugin-api.js';
import { isRegistered, takeOver, type Trace } from '../../presence/identities.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Appearance } from '../../scene/placement.js';
import type { Scene } from '../../scene/scene.js';
import { Flight } from './flight.js';
import { Holder, type HolderOwner } from './holder.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly shared?: string;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    /** Its place in the layout, while it is lifted out of that. */
    shared: { home: Vector };
  }
}

declare module '../../scene/placement.js' {
  interface Appearance {
    /** Whether it was shown over the page, and not in its flow. */
    isAbove?: boolean;
  }
}

/** ms after a scroll at which the panel is looked for. */
const SCROLL_PAUSE = 100;

/** `shared`: an item flies and grows from the last one of its name, anywhere in the page. */
export default class Shared implements Feature, HolderOwner {
  readonly scene: Scene;
  /** The items that are shown with a name. */
  readonly #holders = new Map<Member, Holder>();
  readonly #flights = new Map<Member, Flight>();
  /** Items that are to come back from a newer one that has gone. With no trace they are to be at home at once. */
  readonly #recalled = new Map<Item, Trace | undefined>();
  #watched?: AbortSignal;

  constructor(scene: Scene) {
    this.scene = scene;
    scene.edits.listen(() => this.#flights.forEach((flight) => flight.noteEdit()));
  }

  get needsFrames(): boolean {
    return this.#flights.size > 0;
  }

  get needsContainment(): boolean {
    return [...this.#flights.values()].some(({ hasStandIn }) => hasStandIn);
  }

  /** Before anything is measured, while those that have gone still know where they were. */
  enlist({ shown }: Scene): void {
    this.#watch();
    for (const [item, holder] of this.#holders) if (!shown || !holder.isShown) this.leave(item);
    for (const flight of this.#flights.values()) flight.prepare();
  }

  arrange(scene: Scene): void {
    const arrivals = new Map<Item, Trace>();
    for (const item of itemsOf(scene)) {
      const { options, box } = item;
      // This pass itself may have hidden it, as with an item around it that has left.
      if (!box && this.#holders.has(item)) this.leave(item);
      if (options.shared && box && !options.leaving && !this.#holders.has(item)) {
        const holder = new Holder(item, this);
        if (holder.predecessor) arrivals.set(item, holder.predecessor);
        this.#holders.set(item, holder);
      }
    }
    for (const [item, trace] of arrivals) this.#fly(item, trace, arrivals);
    // The place of one that is still lifted is not known until the next pass.
    const recalled = new Map([...this.#recalled].filter(([item]) => !item.dataOf('shared')));
    for (const [item, trace] of recalled) {
      this.#recalled.delete(item);
      if (!this.#holders.has(item)) continue;
      if (!trace) this.#putHome(item);
      else if (isRegistered(trace)) this.#fly(item, trace, recalled, true);
    }
    for (const holder of this.#holders.values()) holder.update();
  }

  update(): void {
    for (const [item, flight] of this.#flights) if (!flight.update()) this.#land(item);
  }

  follow(): void {
    for (const flight of this.#flights.values()) flight.follow();
  }

  draw(scene: Scene): void {
    for (const flight of this.#flights.values()) {
      flight.paint();
      if (flight.hasLanded) scene.invalidate();
    }
  }

  noteAppearance(item: Item, appearance: Appearance): void {
    appearance.trim = this.#flights.get(item)?.trim ?? this.#holders.get(item)?.trim;
    appearance.isAbove = item.box?.sticky || item.host.hasState('lifted');
  }

  /** One that is rendered anew keeps its rank among those of its name. */
  takeOverFrom(item: Item, old: Item): void {
    const holder = this.#holders.get(old);
    if (!holder || holder.name !== item.options.shared) return;
    this.#land(old);
    this.#holders.delete(old);
    this.#holders.set((holder.item = item), holder);
  }

  leave(member: Member): void {
    this.#holders.get(member)?.go();
    this.#holders.delete(member);
    this.#recalled.delete(member as Item);
    this.#land(member);
  }

  reset(): void {
    for (const item of this.#flights.keys()) this.#land(item);
  }

  recall(item: Item, trace?: Trace): void {
    if (!trace && !this.#flights.has(item)) return;
    this.#recalled.set(item, trace);
    this.#flights.get(item)?.noteEdit();
    this.scene.invalidate();
  }

  /** @param others The items that set off with it. One that is inside another goes with that. */
  #fly(item: Item, trace: Trace, others: Map<unknown, unknown>, isReturn = false): void {
    const { scene } = this;
    const { clock, panel } = scene;
    let isCarried = false;
    for (let outer = item.parentItem; outer; outer = outer.parentItem)
      isCarried ||= !!others.get(outer);
    if (isCarried || item.drag || (clock.visibility.reducedMotion && !panel.paused)) return;
    const from = takeOver(item, trace);
    if (!from) return;
    clock.visibility.assumeWatched();
    keepStartInWindow(item);
    const leavesLikeness = isReturn && this.#holders.get(item)!.wasVisible;
    this.#flights.get(item)?.end();
    this.#flights.set(item, new Flight(item, scene, from, leavesLikeness));
  }

  #putHome(item: Item): void {
    if (item.drag) return;
    this.#flights.get(item)?.finish();
    const motion = { position: item.home, rotation: item.startAngle, velocity: ZERO };
    item.placement.arriveWith(motion, { size: item.box });
  }

  #land(item: Member): void {
    this.#flights.get(item)?.end();
    this.#flights.delete(item);
  }

  /** A panel that is removed cannot be measured any more, so where it is has to be known before. */
  #watch(): void {
    const { scene } = this;
    const signal = scene.connected;
    if (signal === this.#watched) return;
    this.#watched = signal;
    const locate = () => scene.shown && !scene.clock.visibility.isFar && scene.space.locate();
    let timer = 0;
    const locateSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(locate, SCROLL_PAUSE);
    };
    const options = { capture: true, signal };
    addEventListener('scroll', locateSoon, options);
    addEventListener('click', locate, options);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      for (const item of this.#holders.keys()) this.leave(item);
    });
  }
}

/** A router may yet scroll the page before the first frame, and would take the start of the flight along. */
function keepStartInWindow(item: Item): void {
  const { space, clock } = item.scene!;
  const [scroll, corner] = [pageScroll(), space.toClient(ZERO)];
  requestAnimationFrame(() => {
    if (!item.body || item.drag || !distance(pageScroll(), scroll)) return;
    clock.takeBack();
    space.locate();
    shift(item.body, space.fromClient(corner.x, corner.y));
    clock.refresh();
  });
}
