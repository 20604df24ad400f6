import { measureBox, unposePoint, type Box } from '../dom/box.js';
import { LayoutTracker } from '../dom/layout-tracker.js';
import { isSameSize } from '../dom/lengths.js';
import {
  distance,
  minus,
  plus,
  shift,
  ZERO,
  type Body,
  type Vector,
} from '../engine/plugin-api.js';
import type { Actor } from './actor.js';

/** A measured place or size that changed by less than this (px) did not change: that is the reading's noise. */
export const NOISE = 0.02;

/** Where CSS lays an actor out, and which changes of that its body takes at once. */
export class ActorLayout {
  /** Whether the actor's styles may have changed since they were read. */
  isDirty = true;
  /** Whether the last reading found nothing but its place changed. */
  hasOnlyMoved = false;
  /** The box that the last reading replaced. */
  previousBox?: Box;
  readonly #actor: Actor;
  readonly #tracker: LayoutTracker;

  constructor(actor: Actor) {
    this.#actor = actor;
    this.#tracker = new LayoutTracker(actor.element);
  }

  /** Whether the last reading found another size than the one before. */
  get isResized(): boolean {
    const [{ box }, before] = [this.#actor, this.previousBox];
    return box?.width !== before?.width || box?.height !== before?.height;
  }

  /** The box that it was in when it was read, which it may have left since. */
  get parent(): Element | undefined {
    return this.#tracker.parent;
  }

  /** How far scrolling has moved it since it was read. */
  get scrolledBy(): Vector {
    return this.#tracker.scrolledBy(this.#actor.scene!.scrolls);
  }

  /** The item around it that it goes with. */
  get carrier(): Actor | undefined {
    const { parentItem: outer, element, overrides } = this.#actor;
    if (!outer) return undefined;
    // No pose reaches into the top layer, which an element leaves when it is removed.
    const isFree = element.isConnected ? element.matches(':popover-open') : overrides.ignoresLayout;
    return isFree ? undefined : outer;
  }

  /** How far the items around it have carried it. */
  get carry(): Vector {
    return carryBy(this.carrier);
  }

  /** From where CSS lays it out, which with `x` and `y` is not its home. */
  get displacement(): Vector {
    const { box, position } = this.#actor;
    return box ? minus(position, box.centre) : ZERO;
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

  /** How far the layout alone has moved it at the last reading. */
  get ownMove(): Vector {
    return this.#tracker.ownMove;
  }

  /** The part of its last move that must not be animated. */
  get instantMove(): Vector {
    const { isLate, resized, anchoring } = this.#actor.scene!;
    if (isLate) return this.#tracker.wholeMove;
    return this.#tracker.instantMove(resized === 1, anchoring.get(this.parent) ?? 0);
  }

  /** The move that keeps it where it is seen, when the panel's corner has moved. */
  get counterDrift(): Vector {
    const { scene, parentItem } = this.#actor;
    const { x, y } = scene!.space.drift;
    if ((!x && !y) || parentItem) return ZERO;
    // Along an axis in which it has changed size, it takes its place by `instantMove`.
    const [{ box }, before] = [this.#actor, this.previousBox];
    return { x: box?.width === before?.width ? -x : 0, y: box?.height === before?.height ? -y : 0 };
  }

  /** Gives the actor's box for this pass, or nothing if it is not rendered. A centre that has not moved stays the same object. */
  read(): Box | undefined {
    const { box: before, placement } = this.#actor;
    const glanced =
      placement.isDormant && before && !this.isDirty ? this.#glance(before) : undefined;
    const box = glanced ?? this.#readWhole();
    if (box && before && box !== before) denoise(box, before);
    this.previousBox = before;
    const isAlike =
      box && before && isSameSize(box, before, NOISE) && box.scrolls === before.scrolls;
    this.hasOnlyMoved = !!isAlike && !this.isDirty;
    this.isDirty = false;
    this.note(box);
    return box;
  }

  /** Its box as the layout has it now. Nothing is noted. */
  measure(): Box {
    const { element, scene, mayBeDormant } = this.#actor;
    // Inside an item that leans, its rectangle is larger than it is.
    const isRough = mayBeDormant && !this.#isInTurnedItem;
    const box = measureBox(element, scene!.space, (seen) => this.#unnest(seen), isRough);
    // A dialog stays in the window while the panel around it scrolls.
    const dialog = element.closest('dialog:modal');
    box.sticky ||= !!dialog && scene!.panel.contains(dialog);
    if (!this.#actor.isPlacedByTransform || box.shift === ZERO) return box;
    return { ...box, centre: plus(box.centre, box.shift), shift: ZERO, isShifted: true };
  }

  /** Notes the actor's new box, to compare with the one before. */
  note(box: Box | undefined): void {
    const { scene, parentItem } = this.#actor;
    this.#tracker.read(box, scene!.scrolls, parentItem && parentItem.layout.#tracker);
  }

  /** Shifts the body at once for a scroll or a resize, if the layout is where it belongs. */
  follow(body: Body): void {
    const { overrides, drag, pose, positioned } = this.#actor;
    const { target, returnsHome, steered, detached, ignoresLayout } = overrides;
    const back = (target && returnsHome) || detached ? this.counterDrift : ZERO;
    if (back !== ZERO) {
      shift(body, back);
      drag?.shift(back);
    }
    const belongsAtHome = (target && returnsHome) || (!pose.displaced && !steered);
    if (!belongsAtHome || positioned || drag || ignoresLayout) return;
    const move = this.instantMove;
    if (move.x || move.y) shift(body, move);
  }

  clear(): void {
    this.#tracker.clear();
    this.previousBox = undefined;
    this.isDirty = true;
  }

  get #isInTurnedItem(): boolean {
    const { parentItem } = this.#actor;
    return !!parentItem && (!!parentItem.rotation || parentItem.layout.#isInTurnedItem);
  }

  #readWhole(): Box | undefined {
    const { element, host, scene } = this.#actor;
    const fault = host.immovableBecause;
    if (fault) scene!.diagnostics.add(element, fault);
    return !fault && element.checkVisibility() ? this.measure() : undefined;
  }

  /** The box with its known styles, from one rectangle. Nothing if that cannot be trusted. */
  #glance(box: Box): Box | undefined {
    const { space } = this.#actor.scene!;
    if (box.isTransformed || !box.width || !space.invertible) return undefined;
    const { x, y, width, height } = this.#actor.element.getBoundingClientRect();
    if (!isSameSize({ width, height }, box, NOISE)) return undefined;
    const centre = this.#unnest(space.fromClient(x + width / 2, y + height / 2));
    if (distance(centre, box.centre) < NOISE) return box;
    // In sight, it may be a transform that has moved it, as for `:hover`.
    return space.isInSight(centre, centre, box) ? undefined : { ...box, centre };
  }

  /** Where a point that is seen on it would be if none of the items around it were away from home. */
  #unnest(seen: Vector): Vector {
    const { element, parentItem } = this.#actor;
    if (!parentItem) return seen;
    const { box, layout } = parentItem;
    const outer = layout.#unnest(seen);
    const point = box?.isTransformed || parentItem.body ? unposePoint(parentItem, outer) : outer;
    // No pose reaches into the top layer.
    return point !== seen && element.matches(':popover-open') ? seen : point;
  }
}

export const carryBy = (outer?: Actor): Vector =>
  outer ? plus(outer.layout.displacement, outer.layout.carry) : ZERO;

function denoise(box: Box, before: Box): void {
  if (distance(box.centre, before.centre) < NOISE) box.centre = before.centre;
  if (isSameSize(box, before, NOISE)) [box.width, box.height] = [before.width, before.height];
}
