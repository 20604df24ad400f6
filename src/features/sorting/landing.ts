// What follows the end of a drag: a wait for the author to make the move, and the flight to where the DOM has the item.
import { distance } from '../../engine/plugin-api.js';
import type { Delivery } from './arrivals.js';
import { isSamePlace, type Place } from './lists.js';
import type { Sort } from './sort.js';

/** ms for which a drop stays as it was shown, for a framework that renders a moment later. */
const RENDER_TIME = 100;
/** px from its place at which a lifted item goes back into the flow. */
const LANDED_DISTANCE = 1;

export class Landing {
  hasLanded = false;
  readonly #sort: Sort;
  /** Until the author has moved the item, or has had the time to. */
  #wait?: { from: Place; timer: number; delivery?: Delivery };

  constructor(sort: Sort) {
    this.#sort = sort;
  }

  waitForAuthor(delivery?: Delivery, onTimeout?: () => void): void {
    const { scene, carried, origin } = this.#sort;
    delivery?.note(carried, scene);
    const timer = setTimeout(() => {
      this.stop();
      onTimeout?.();
      scene.invalidate();
    }, RENDER_TIME);
    // It outlasts the sort, which ends as soon as the author takes the item out.
    setTimeout(() => delivery?.end(), RENDER_TIME);
    this.#wait = { from: origin!, timer, delivery };
  }

  /** Before a pass measures. After the wait, it heads for its place whether the author has moved it or not. */
  aim(): void {
    const [sort, from] = [this.#sort, this.#wait?.from];
    const { origin } = sort;
    if (from && origin && isSamePlace(origin, from) && !sort.hasBeenApplied) return;
    this.stop();
    sort.land();
  }

  draw(): void {
    const sort = this.#sort;
    if (this.#wait) return this.#wait.delivery?.note(sort.carried, sort.scene);
    const { body, position } = sort.item;
    if (body?.awake && distance(position, sort.slot) > LANDED_DISTANCE) return;
    this.hasLanded = true;
    sort.scene.invalidate();
  }

  /** Ends the wait. */
  stop(): void {
    clearTimeout(this.#wait?.timer);
    this.#wait = undefined;
  }
}
