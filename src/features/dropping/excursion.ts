import { TopLayerItem } from '../../drag/top-layer-item.js';
import { distance, springRates, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

const WAY_BACK = springRates(0.5, 0.1);
/** px from where it was taken at which an item that has flown back is let go. */
const LANDED_DISTANCE = 2;

/** Whether an item with its centre there would be cut off by its panel. */
export const sticksOut = ({ box }: Item, { x, y }: Vector, { space }: Scene): boolean =>
  Math.abs(x - space.width / 2) > (space.width - box!.width) / 2 + 1 ||
  Math.abs(y - space.height / 2) > (space.height - box!.height) / 2 + 1;

/** An item that is in no list, while it is outside its panel: above all that would clip it, and free of the walls. */
export class Excursion {
  readonly item: Item;
  readonly #scene: Scene;
  readonly #lift: TopLayerItem;
  readonly #takenAt: Vector;
  readonly #listening = new AbortController();
  #fliesBack?: boolean;

  constructor(item: Item, scene: Scene, takenAt: Vector) {
    this.item = item;
    this.#scene = scene;
    this.#takenAt = takenAt;
    this.#lift = new TopLayerItem(item, scene);
    const { signal } = this.#listening;
    // It is laid out from the window's corner, which does not scroll with the panel.
    addEventListener('scroll', () => item.remeasure(), { capture: true, signal });
    scene.connected.addEventListener('abort', () => this.#listening.abort(), { signal });
  }

  /** Whether it has been let go, and is back. */
  get isOver(): boolean {
    const { item } = this;
    if (item.drag) return false;
    if (!item.body?.awake) return true;
    return this.#fliesBack
      ? distance(item.position, this.#takenAt) < LANDED_DISTANCE
      : !sticksOut(item, item.position, this.#scene);
  }

  /** Before a pass measures. */
  prepare(): void {
    this.#lift.raise(this.item, () => undefined);
    if (this.#fliesBack === undefined) this.#steer(false);
  }

  /** In each frame. What hangs or has a home finds its own way back. */
  follow(): void {
    const { drag, hung, overrides } = this.item;
    if (!this.#lift.isPopover) this.item.remeasure();
    const fliesBack = !drag && !hung && !overrides.returnsHome;
    if (fliesBack !== this.#fliesBack) this.#steer(fliesBack);
  }

  end(): void {
    this.#listening.abort();
    this.#lift.lower();
    this.item.override('dropping');
  }

  #steer(fliesBack: boolean): void {
    this.#fliesBack = fliesBack;
    this.item.override('dropping', {
      data: { isAway: true },
      ignoresLayout: true,
      body: { walls: [], ...(fliesBack && { gravity: ZERO }) },
      target: fliesBack ? { ...this.#takenAt, ...WAY_BACK, passes: 'everything' } : undefined,
    });
  }
}
