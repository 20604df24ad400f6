import { measureBox, unposePoint, type Box } from '../dom/box.js';
import { LayoutTracker } from '../dom/layout-tracker.js';
import { distance, shift, type Body, type Vector } from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

/** Where CSS lays an actor out, and which changes of that its body takes at once. */
export class ActorLayout {
  /** Whether the last reading found another size than the one before. */
  isResized = false;
  readonly #actor: Actor;
  readonly #tracker: LayoutTracker;

  constructor(actor: Actor) {
    this.#actor = actor;
    this.#tracker = new LayoutTracker(actor.element);
  }

  /** How far scrolling has moved it since it was read. */
  get scrolledBy(): Vector {
    return this.#tracker.scrolledBy(this.#actor.scene!.scrolls);
  }

  /** Whether the author's changes to its `style` since it was read can only have repainted it. */
  get isOnlyRepainted(): boolean {
    return this.#actor.pose.isIntact && this.#tracker.hasSameStyles;
  }

  /** Whether the layout no longer has it where it was read. */
  get hasMoved(): boolean {
    const { box, element, positioned } = this.#actor;
    if (!box || positioned || !element.checkVisibility()) return false;
    return distance(this.measure().centre, box.centre) > 0.5;
  }

  /** Its box as the layout has it now. Nothing is noted. */
  measure(): Box {
    const { element, scene, carrier, settings } = this.#actor;
    // The top layer is beyond the reach of a carrier's pose.
    const unpose = (seen: Vector) =>
      carrier && !settings.hasState('lifted') ? carrier.layout.#unpose(seen) : seen;
    return measureBox(element, scene!.space, unpose);
  }

  /** Notes the actor's new box, to compare with the one before. */
  note(box: Box | undefined, before: Box | undefined): void {
    const { scene, carrier } = this.#actor;
    this.isResized = box?.width !== before?.width || box?.height !== before?.height;
    this.#tracker.read(box, scene!.scrolls, carrier && carrier.layout.#tracker);
  }

  /** Shifts the body at once for a scroll or a resize, if the layout is where it belongs. */
  follow(body: Body, { resized, isLate, space: { drift } }: Scene): void {
    const { overrides, carrier, drag, pose, positioned } = this.#actor;
    const { target, returnsHome, steered, detached, lifted } = overrides;
    // The panel's corner has moved, and what is sprung stays where it is seen.
    const isSprung = (target && returnsHome) || detached;
    if ((drift.x || drift.y) && isSprung && !this.isResized && !carrier) {
      const back = { x: -drift.x, y: -drift.y };
      shift(body, back);
      drag?.shift(back);
    }
    const belongsAtHome = (target && returnsHome) || (!pose.displaced && !steered);
    if (!belongsAtHome || positioned || drag || lifted) return;
    const move = isLate ? this.#tracker.wholeMove : this.#tracker.instantMove(resized === 1);
    if (move.x || move.y) shift(body, move);
  }

  clear(): void {
    this.#tracker.clear();
  }

  /** Where a point that is seen on it would be if neither it nor its carriers were away from home. */
  #unpose(seen: Vector): Vector {
    const { element, box, carrier } = this.#actor;
    const point = carrier ? carrier.layout.#unpose(seen) : seen;
    return box ? unposePoint(element, box, point) : point;
  }
}
