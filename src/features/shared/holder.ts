import { flatAncestry } from '../../dom/flat-tree.js';
import { unseenPageScroll } from '../../dom/page-scroll.js';
import { isFixed } from '../../dom/scrollers.js';
import { minus, plus, ZERO } from '../../engine/plugin-api.js';
import {
  register,
  tracesOf,
  unregister,
  type Identity,
  type Trace,
} from '../../presence/identities.js';
import { inWindow, sightingOf, type Sighting } from '../../presence/sighting.js';
import type { Item } from '../../scene/item.js';
import { timelineTime } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { trimOf, type Trim } from './trim.js';

/** ms for which an item that has gone can be flown from, for a framework that renders the next a moment later. */
const RENDER_TIME = 100;

const IS_SEEN = { opacityProperty: true, visibilityProperty: true };

export interface HolderOwner {
  readonly scene: Scene;
  /** Has an item fly back from a trace in the next pass, or with none end its flight. */
  recall(item: Item, trace?: Trace): void;
}

/** An item that is shown with a `shared` name. The newest of a name is the one that the next starts from. */
export class Holder implements Trace {
  item: Item;
  readonly name: string;
  /** Its own, which cannot be read once it has gone. */
  trim?: Trim;
  readonly #owner: HolderOwner;
  readonly #identity: Identity;
  readonly #madeAt = timelineTime();
  /** Where the panel's corner was in the window at the last pass. */
  #origin = ZERO;
  /** When the author's CSS last began to show it. */
  #visibleSince = -Infinity;

  constructor(item: Item, owner: HolderOwner) {
    this.item = item;
    this.name = item.options.shared!;
    this.#owner = owner;
    this.#identity = `shared ${this.name}`;
    register(this, [this.#identity]);
  }

  /** What it is to start from, when it is new. */
  get predecessor(): Trace | undefined {
    const trace = tracesOf(this.#identity).at(-2);
    const isAsNew = trace instanceof Holder && trace.#madeAt === this.#madeAt;
    // One that is only given the name as another comes with it is the older of the two.
    const wasThere = !this.item.placement.isAppearing && this.item.layout.previousBox;
    return isAsNew && wasThere && !trace.item.layout.previousBox ? undefined : trace;
  }

  get isShown(): boolean {
    const { options, element, scene } = this.item;
    const isOwn = scene === this.#owner.scene && !!scene.members.hostOf(element);
    return isOwn && options.shared === this.name && !options.leaving && element.checkVisibility();
  }

  /** Whether it has been seen in its place, and is not only shown again by this edit. */
  get wasVisible(): boolean {
    return this.#visibleSince < timelineTime() && this.item.element.checkVisibility(IS_SEEN);
  }

  /** In each pass, once it is measured. */
  update(): void {
    const { element, box, layout } = this.item;
    this.#origin = this.#owner.scene.space.toClient(ZERO);
    if (layout.hasOnlyMoved && this.trim) return;
    this.trim = trimOf(element, box!);
    if (!element.checkVisibility(IS_SEEN)) this.#visibleSince = Infinity;
    else if (this.#visibleSince === Infinity) this.#visibleSince = timelineTime();
  }

  see(): Sighting | undefined {
    const [{ item }, { scene }] = [this, this.#owner];
    if (!this.trim || !item.box || !scene.clock.isSeen) return undefined;
    const sighting = inWindow(sightingOf(item), scene);
    const { panel, space } = scene;
    const isInPage = panel.checkVisibility() && ![...flatAncestry(panel)].some(isFixed);
    // It has stayed in the window while the panel has scrolled, or a router has only just scrolled that.
    const back =
      item.box.sticky && !item.overrides.ignoresLayout
        ? minus(this.#origin, space.toClient(ZERO))
        : isInPage
          ? unseenPageScroll()
          : ZERO;
    return { ...sighting, position: plus(sighting.position, back) };
  }

  onTakeOver(): void {
    this.#owner.recall(this.item);
  }

  /** If it is the newest of its name, it leaves a trace for the next, and the one before it comes back from there. */
  go(): void {
    const { item } = this;
    const holders = tracesOf(this.#identity).filter((each) => each instanceof Holder);
    const sighting = holders.at(-1) === this ? this.see() : undefined;
    unregister(this);
    if (!sighting) return;
    const trace: Trace = {
      item,
      see: () => sighting,
      onTakeOver: () => {
        unregister(trace);
        if (item.options.leaving) item.scene?.features.get('presence')?.cutExitShort(item);
      },
    };
    register(trace, [this.#identity]);
    setTimeout(() => unregister(trace), RENDER_TIME);
    const older = holders.at(-2);
    if (older) older.#owner.recall(older.item, trace);
  }
}
