import { DROP_TARGET } from '../../dom/drop-targets.js';
import { emit } from '../../dom/emit.js';
import { announce, phrase } from '../../dom/messages.js';
import { nameOf } from '../../dom/name.js';
import type { DragOperation } from '../../drag/operation.js';
import type { Release } from '../../input/drag-session.js';
import { dropTargetAround, dropTargetsFor, TargetStates } from './drop-targets.js';

/** ms between looks for targets that have come, moved or gone. No event tells of all three. */
const WATCH_INTERVAL = 100;

export const labelOf = (target: HTMLElement): string => nameOf(target, target.ariaLabel);

/** Keeps one drag and the page's drop targets in step. */
export class TargetDrag {
  readonly operation: DragOperation;
  readonly #states = new TargetStates();
  readonly #timer = setInterval(() => this.#watch(), WATCH_INTERVAL);
  #available: HTMLElement[] = [];
  /** The target that the author has refused, for as long as the pointer stays over it. */
  #refused?: HTMLElement;
  /** Where the pointer was at the last look. */
  #lastPointer?: object;

  constructor(operation: DragOperation) {
    const { scene, drag } = (this.operation = operation);
    operation.onLeave = () => this.#show();
    this.#find();
    this.#show();
    // After the words for the grab.
    if (drag.byKeyboard && operation.hasDropTargets)
      queueMicrotask(
        () => drag.active && scene.liveRegion.append(` ${phrase(scene.panel, 'targetHint')}`),
      );
  }

  followPointer(): void {
    const { operation } = this;
    const { pointer, offset } = operation.drag;
    if (!pointer || !(offset.x || offset.y)) return;
    const hit = operation.hitTest();
    const target = hit && dropTargetAround(hit, operation.load);
    if (target !== (this.#refused ?? operation.dropTarget)) {
      const isAllowed = !target || operation.ask({ dropTarget: target });
      this.#refused = isAllowed ? undefined : target;
      this.setTarget(isAllowed ? target : undefined);
    }
    operation.refuser = target
      ? this.#refused
      : (hit?.closest<HTMLElement>(DROP_TARGET) ?? undefined);
  }

  /** For keys and buttons. Tells whether the author let it. */
  goTo(target: HTMLElement): boolean {
    const { operation } = this;
    const { scene, drag, load } = operation;
    if (!operation.ask({ dropTarget: target })) return false;
    this.setTarget(target);
    target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    scene.space.locate();
    drag.moveTo(scene.space.centreOf(target));
    scene.invalidate();
    announce(scene, 'over', { label: load.label, target: labelOf(target) });
    return true;
  }

  setTarget(target?: HTMLElement): void {
    if (!this.operation.drag.active) return;
    this.operation.dropTarget = target;
    this.#show();
  }

  /** Gives the event of a drop on a target. */
  end(release: Release): (() => void) | undefined {
    const { dropTarget, load } = this.operation;
    clearInterval(this.#timer);
    this.#states.show();
    if (!dropTarget || release.cancelled) return undefined;
    release.cancelled = true;
    // With no new hit test, since a page may show its targets only while something is held.
    release.isReceived = dropTarget.isConnected;
    return release.isReceived ? () => emit(dropTarget, 'spring-receive', load.detail) : undefined;
  }

  #find(): void {
    const { operation } = this;
    this.#available = dropTargetsFor(operation.load, operation.scene.panel);
    operation.hasDropTargets = this.#available.length > 0;
  }

  #show(): void {
    this.#states.show(this.#available, this.operation.dropTarget);
  }

  #watch(): void {
    const { operation } = this;
    const { dropTarget, hasDropTargets, refuser } = operation;
    // Targets must not light up for what the visitor cannot see.
    if (!operation.scene.panel.checkVisibility()) return operation.drag.cancel(true);
    this.#find();
    const { pointer } = operation.drag;
    // A pointer that moves looks for itself.
    if (pointer && pointer === this.#lastPointer) this.followPointer();
    this.#lastPointer = pointer;
    if (
      !pointer &&
      dropTarget &&
      !(this.#available.includes(dropTarget) && dropTarget.checkVisibility())
    )
      this.setTarget();
    if (operation.drag.active) this.#show();
    const isOverOther = dropTarget !== operation.dropTarget || refuser !== operation.refuser;
    if (isOverOther || hasDropTargets !== operation.hasDropTargets) operation.scene.invalidate();
  }
}
