import { groupBy } from '../../dom/arrays.js';
import { distance, plus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import { ratesOf } from '../../scene/rates.js';
import type { Scene } from '../../scene/scene.js';
import { SpringValue } from '../../scene/spring-value.js';

/** px beyond the window at which a scroll brings a move back, since the browser scrolls ahead of script. */
const LOOK_AHEAD = 200;

/** Moves on like springs that began together. One sprung number tells how much of each would be left. */
interface Wave {
  left: SpringValue;
  length: number;
  /** From each item's home to where it would have started. */
  offsets: Map<Item, Vector>;
}

const times = ({ x, y }: Vector, factor: number): Vector => ({ x: x * factor, y: y * factor });

/**
 * An item whose way lies out of sight takes its place at once. If a scroll then brought it into sight beside
 * others that are still on their way, the list would tear. So its move is kept, and joined in mid-flight.
 */
export class SkippedMoves {
  readonly #scene: Scene;
  #new = new Map<Item, Vector>();
  #waves: Wave[] = [];
  #listening?: AbortController;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Whether a move may be left out. Never if the author holds the time, or if it could act on others. */
  readonly isUnseen = (item: Item, from: Vector, to: Vector): boolean =>
    !this.#scene.panel.paused && !this.#scene.needsBodies && !this.#isSeen(item, from, to);

  /** @param offset From where it now is to where it would have started. */
  add(item: Item, offset: Vector): void {
    this.#new.set(item, offset);
  }

  /** Starts the clock of those that were added. @param isNeeded Whether anything is seen to move. */
  start(isNeeded: boolean): void {
    const added = this.#new;
    this.#new = new Map();
    for (const { left } of this.#waves) if (!left.isMoving) left.finish();
    this.#waves = this.#waves.filter(({ left }) => left.isMoving);
    if (!isNeeded) return;
    const springOf = ([{ options }]: [Item, Vector]) => Object.values(ratesOf(options)).join();
    for (const moves of groupBy(added, springOf).values()) {
      const length = moves.reduce((most, [, offset]) => Math.max(most, distance(offset, ZERO)), 1);
      const left = new SpringValue(this.#scene, length);
      left.springTo(0, ratesOf(moves[0][0].options));
      this.#waves.push({ left, length, offsets: new Map(moves) });
    }
    if (this.#waves.length && !this.#listening) this.#listen();
  }

  /** How far from its place it would be. */
  offsetOf(item: Item): Vector {
    return this.#waves.reduce((sum, { left, length, offsets }) => {
      const offset = offsets.get(item);
      return offset ? plus(sum, times(offset, left.value / length)) : sum;
    }, ZERO);
  }

  /** Puts an item's body where it would be, at the speed that it would have. */
  join(item: Item): void {
    for (const { left, length, offsets } of this.#waves) {
      const offset = offsets.get(item);
      if (offset && item.body) left.addTo(item.body, times(offset, 1 / length));
      offsets.delete(item);
    }
  }

  /** For one that has left, since no time passes in a hidden panel to end its move. */
  forget(item: Item): void {
    for (const { offsets } of this.#waves) offsets.delete(item);
  }

  clear(): void {
    for (const { left } of this.#waves.splice(0)) left.finish();
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** Whether any of an item's way from a standstill to a place can be in the window. */
  #isSeen({ options, box }: Item, from: Vector, to: Vector, margin = 0): boolean {
    // A spring with the damping ratio ζ < 1 overshoots by e^(−πζ / √(1 − ζ²)) of the way.
    const { stiffness, damping } = ratesOf(options);
    const ratio = damping / (2 * Math.sqrt(stiffness));
    const overshoot = ratio < 1 ? Math.exp((-Math.PI * ratio) / Math.sqrt(1 - ratio * ratio)) : 0;
    const turn = { x: to.x + overshoot * (to.x - from.x), y: to.y + overshoot * (to.y - from.y) };
    const size = { width: box!.width + 2 * margin, height: box!.height + 2 * margin };
    return this.#scene.space.isInSight(from, turn, size);
  }

  #listen(): void {
    const { panel, connected } = this.#scene;
    const { signal } = (this.#listening = new AbortController());
    // A scroll in a shadow root is not heard at the window.
    for (const target of [window, panel.getRootNode()])
      target.addEventListener('scroll', () => this.#onScroll(), { capture: true, signal });
    connected.addEventListener('abort', () => this.clear(), { signal });
  }

  #onScroll(): void {
    const scene = this.#scene;
    scene.flushLayout();
    scene.space.locate();
    scene.scrolls.invalidate();
    const items = [...new Set(this.#waves.flatMap(({ offsets }) => [...offsets.keys()]))];
    const within = (margin: number) => (item: Item) => {
      if (item.scene !== scene || !item.box || item.drag) return false;
      const home = plus(item.home, item.layout.scrolledBy);
      return this.#isSeen(item, plus(home, this.offsetOf(item)), home, margin);
    };
    if (!items.some(within(LOOK_AHEAD))) return;
    // A window's worth at a time, since each takes the motion back from the browser.
    const joining = items.filter(within(innerHeight));
    scene.clock.takeBack();
    for (const item of joining) {
      item.activate();
      item.placement.markMoved();
      this.join(item);
    }
    scene.clock.refresh();
  }
}
