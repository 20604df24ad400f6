import { borderSizeOf } from '../../dom/box.js';
import { boxesBetween, flatParentOf } from '../../dom/flat-tree.js';
import { flowsAcross } from '../../dom/flow.js';
import type { Size } from '../../dom/lengths.js';
import { stylesOutOfFlow, type Styles } from '../../dom/out-of-flow.js';
import { overrideStyles } from '../../dom/style-override.js';
import type { Load, Subject } from '../../drag/load.js';
import { footprintOf, TopLayerItem, type Footprint } from '../../drag/top-layer-item.js';
import { ZERO } from '../../engine/plugin-api.js';
import { hasFocus } from '../../input/tab-stop.js';
import type { Item } from '../../scene/item.js';
import { placedByUs } from '../../scene/placed-descendants.js';
import type { Scene } from '../../scene/scene.js';
import { Ghost } from './ghost.js';
import type { Lists } from './lists.js';
import { isPlacedIn } from './placed-rows.js';

/** The most selected items that are seen under the one in the hand. The others only leave the flow. */
const MOST_SEEN = 6;

type Follower = Pick<TopLayerItem, 'raise' | 'lower'>;

/** Shows a load apart from its lists: its items in the top layer, and a ghost where the one in the hand cannot be itself. */
export class Carrier {
  /** What is in the hand: the load's lead, or its ghost. */
  item: Item;
  load: Load;
  readonly lift: TopLayerItem;
  /** Whether the lead is a row that is placed by CSS, so that its list does not close up without it. */
  readonly isPlaced: boolean;
  readonly #scene: Scene;
  /** The other selected items, each with what takes it out of the flow. */
  readonly #followers = new Map<Item, Follower>();
  /** Those whose override `update()` is to clear. Sooner, a pass would take their return to the flow for a scroll. */
  readonly #lowered: Set<Item>;
  /** The wrappers of those that are lifted, each with what gives it its styles back. */
  readonly #wrappers = new Map<Item, { wrapper: Element; restore: () => void }>();
  readonly #ghost?: Ghost;
  #footprint: Footprint;

  /** Make it between passes, since it may add a member. @param lowered Gets the items that it lowers. */
  constructor(scene: Scene, load: Load, lowered: Set<Item>) {
    const { item, index, size, list, row } = load.lead;
    this.item = item;
    this.#scene = scene;
    this.load = load;
    this.#lowered = lowered;
    this.lift = new TopLayerItem(item, scene);
    this.isPlaced = isPlacedIn(list, item);
    this.#footprint = footprintOfRow(row, row === item.element ? size : borderSizeOf(row));
    // Now, while there is a look to copy.
    if (item.drag && (load.isCopy || index !== undefined))
      this.#ghost = new Ghost(item, scene, () => load.eventTarget);
  }

  get isGhost(): boolean {
    return this.item === this.#ghost?.member;
  }

  /** Whether it still goes with a box around it that is moved or contained. */
  get isAdrift(): boolean {
    return !(this.isGhost ? this.#ghost! : this.lift).isPopover;
  }

  /** One for each subject. The one in the hand stands for any that has stayed behind, or has gone. */
  get items(): Item[] {
    return this.load.subjects.map(({ item }) =>
      this.#followers.has(item) && item.box ? item : this.item,
    );
  }

  /** Before a pass measures: swaps the lead and its ghost, if the one has gone or is back. */
  swap(lists: Lists): void {
    const [ghost, load] = [this.#ghost, this.load];
    if (!ghost || !this.item.drag) return;
    const { lead, isCopy } = load;
    const wanted = isCopy || !lists.listOf(lead.item) ? ghost.member : lead.item;
    if (wanted === this.item) return;
    const old = this.item;
    ghost.show(wanted === ghost.member);
    this.lift.lower();
    this.#lowered.add(old);
    this.#scene.departures.handOn(old, (this.item = wanted));
    if (wanted.drag!.byKeyboard)
      queueMicrotask(() => wanted.drag && wanted.host.focus({ preventScroll: true }));
  }

  /**
   * Before each pass measures.
   * @param makeRoom Gets the footprint of one of them, whose size is that of the lead.
   * @param isLanding Whether the others are to find their places by themselves.
   */
  raise(lists: Lists, makeRoom: (footprint: Footprint) => void, isLanding: boolean): void {
    const { subjects, lead, isCopy } = this.load;
    const isCarried = ({ item }: Subject) => item !== lead.item && !!lists.placeOf(item);
    const others = new Set(
      isCopy || isLanding ? [] : subjects.filter(isCarried).map(({ item }) => item),
    );
    for (const item of this.#followers.keys()) if (!others.has(item)) this.lowerFollower(item);
    const isWrapped = lead.row !== lead.item.element;
    // First, since a list that was shorter for even one layout would lose some of its scroll.
    if (isWrapped) makeRoom(this.#footprint);
    for (const item of [...others, this.item]) this.#holdWrapper(item, lists);
    // The lead last, so that it lies on top.
    for (const item of others) {
      const isSeen = this.#followers.size < MOST_SEEN;
      if (!this.#followers.has(item))
        this.#followers.set(item, isSeen ? underHand(item, this.#scene) : outOfSight());
      this.#followers.get(item)!.raise(item, () => makeRoom(this.#footprint));
    }
    if (this.isGhost) makeRoom(this.#footprint);
    else
      this.lift.raise(this.item, (own) =>
        makeRoom(isWrapped ? this.#footprint : (this.#footprint = own)),
      );
    for (const item of [...others, this.item]) {
      this.#lowered.delete(item);
      item.override('lift', { ignoresLayout: true });
    }
  }

  lower(): void {
    for (const item of this.#followers.keys()) this.lowerFollower(item);
    this.lift.lower();
    this.#lowered.add(this.item);
    for (const { restore } of this.#wrappers.values()) restore();
    const [ghost, { item }] = [this.#ghost, this.load.lead];
    if (ghost && hasFocus(ghost.element) && item.element.isConnected)
      queueMicrotask(() => item.host.focus({ preventScroll: true }));
    ghost?.quit();
  }

  lowerFollower(item: Item): void {
    this.#followers.get(item)?.lower();
    this.#followers.delete(item);
    this.#wrappers.get(item)?.restore();
    this.#wrappers.delete(item);
    this.#lowered.add(item);
  }

  /** It keeps its size, or a virtual list would remember it as empty. One of the item's own leaves the flow with that. */
  #holdWrapper(item: Item, lists: Lists): void {
    const [{ element }, list, held] = [item, lists.listOf(item), this.#wrappers.get(item)];
    const wrapper = this.isPlaced ? list && boxesBetween(element, list).at(-1) : lists.rowOf(item);
    if (wrapper === held?.wrapper) return;
    held?.restore();
    this.#wrappers.delete(item);
    if (!wrapper || wrapper === element) return;
    const { width, height } = getComputedStyle(wrapper);
    const styles: Styles = new Map([[wrapper, { minWidth: width, minHeight: height }]]);
    if (!this.isPlaced) {
      // This adds the styles that make the next row the first.
      footprintOfRow(wrapper, this.#footprint, styles);
      styles.set(wrapper, { width, height, position: 'absolute', visibility: 'hidden' });
      styles.set(element, { visibility: 'visible' });
      placedByUs.add(wrapper);
    }
    const restoreStyles = overrideStyles(styles);
    const restore = (): void => {
      restoreStyles();
      placedByUs.delete(wrapper);
    };
    this.#wrappers.set(item, { wrapper, restore });
  }
}

const footprintOfRow = (row: Element, size: Size, styles?: Styles): Footprint =>
  footprintOf(row, size, flowsAcross(flatParentOf(row)!, row), styles);

function underHand(item: Item, scene: Scene): Follower {
  const lift = new TopLayerItem(item, scene);
  // It would keep the wheel from the list beneath.
  const restore = overrideStyles([[item.element, { pointerEvents: 'none' }]]);
  return {
    raise: (...given) => lift.raise(...given),
    lower() {
      lift.lower();
      restore();
    },
  };
}

function outOfSight(): Follower {
  let restore: (() => void) | undefined;
  return {
    raise({ element, box }) {
      if (restore) return;
      const styles = stylesOutOfFlow(element, box ?? borderSizeOf(element), ZERO);
      Object.assign(styles.get(element)!, {
        position: 'fixed',
        inset: '0 auto auto 0',
        opacity: 0,
        pointerEvents: 'none',
      });
      restore = overrideStyles(styles);
    },
    lower: () => restore?.(),
  };
}
