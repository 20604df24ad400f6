import { ActionBar, cornerInWindow } from '../../drag/action-bar.js';
import type { Load } from '../../drag/load.js';
import { DragOperation, type Target } from '../../drag/operation.js';
import { ZERO } from '../../engine/plugin-api.js';
import type { DragBehavior, Release } from '../../input/drag-session.js';
import { EdgeScroll } from '../../input/edge-scroll.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Actor } from '../../scene/actor.js';
import type { Drag } from '../../scene/drag.js';
import type { Feature } from '../../scene/features.js';
import type { Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { dropTargetsFor } from './drop-targets.js';
import { Excursion, sticksOut } from './excursion.js';
import { labelOf, TargetDrag } from './target-drag.js';

declare module '../../scene/scene.js' {
  interface PanelOptions {
    /** Whether the page has been seen to have one. */
    readonly hasDropTargets: boolean;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    dropping: {
      /** It has been carried out of its panel. */
      isAway: true;
    };
  }
}

/** What slides along an axis, or is swiped or scrolled, is not on its way anywhere. */
const canBeDropped = ({ options }: Item): boolean =>
  options.grab === 'both' && !options.bounds && !options.swipe;

/** Whether a list lifts it and keeps its place, as `sorting` does. */
const isInList = ({ options, scene }: Item): boolean =>
  options.homing && !scene?.panel.loose && (options.staysInFlow || !!scene?.panel.sortable);

/** The buttons of an item that is neither in a list nor on a line: those of the targets alone. */
class TargetActions extends ActionBar {
  protected cornerFor = cornerInWindow;

  protected buttonsFor(item: Item): [] | undefined {
    const isOurs = this.scene.panel.actions === 'always' && !isInList(item);
    return isOurs && !item.options.contained ? [] : undefined;
  }
}

/** `data-spring-drop`: any element of the page takes the panel's items, and fires `spring-receive`. */
export default class Dropping implements Feature {
  readonly #scene: Scene;
  readonly #drags = new Map<Drag, TargetDrag>();
  readonly #edgeScrolls = new Map<Drag, EdgeScroll>();
  readonly #excursions = new Map<Member, Excursion>();
  readonly #outbox: (() => void)[] = [];

  readonly drag: DragBehavior<Actor> = {
    start: (drag) => this.#of(drag),
    move: (drag) => {
      const targetDrag = this.#of(drag);
      targetDrag?.followPointer();
      if (targetDrag && drag.active) this.#carry(targetDrag);
    },
    key: (drag, { key }) => this.#press(this.#of(drag), key),
    end: (drag, release) => this.#end(drag, release),
  };

  constructor(scene: Scene) {
    this.#scene = scene;
    new TargetActions(scene, true);
  }

  get needsFrames(): boolean {
    return this.#excursions.size > 0;
  }

  targetsFor(load: Load): Target[] {
    const targets = canBeDropped(load.lead.item) ? dropTargetsFor(load, this.#scene.panel) : [];
    return targets
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        element,
        name: labelOf(element),
        isList: false,
        aim: ({ drag }) => !!this.#of(drag)?.goTo(element),
      }));
  }

  prepare({ held }: Scene): void {
    // For a drag that began before this code had come.
    for (const { drag } of held) this.#of(drag!);
    for (const [item, excursion] of this.#excursions) {
      if (excursion.isOver || !item.element.isConnected) this.leave(item);
      else excursion.prepare();
    }
  }

  draw(): void {
    for (const excursion of this.#excursions.values()) {
      excursion.follow();
      if (excursion.isOver) this.#scene.invalidate();
    }
  }

  drainEvents(): (() => void)[] {
    return this.#outbox.splice(0);
  }

  takeOverFrom(item: Item, old: Item): void {
    DragOperation.takeOverFrom(item, old);
  }

  leave(member: Member): void {
    this.#excursions.get(member)?.end();
    this.#excursions.delete(member);
  }

  #of(drag: Drag): TargetDrag | undefined {
    const operation = drag.active && !this.#drags.has(drag) && DragOperation.of(drag);
    if (operation && canBeDropped(operation.load.lead.item))
      this.#drags.set(drag, new TargetDrag(operation));
    return this.#drags.get(drag);
  }

  /** Lets an item that is in no list out of its panel. */
  #carry({ operation }: TargetDrag): void {
    const { drag, load, hasDropTargets, hit } = operation;
    const [scene, { item }] = [this.#scene, load.lead];
    if (isInList(item) || !item.box) return;
    const isAway = hasDropTargets && sticksOut(item, drag.centre, scene);
    if (isAway && !this.#excursions.has(item)) {
      this.#excursions.set(item, new Excursion(item, scene, drag.takenAt));
      scene.invalidate();
      scene.flush();
    }
    const { pointer } = drag;
    if (!pointer || !this.#excursions.has(item)) return;
    if (!this.#edgeScrolls.has(drag))
      this.#edgeScrolls.set(drag, new EdgeScroll(item.element, pointer.pressed));
    this.#edgeScrolls.get(drag)!.moveTo(pointer.now, hit);
  }

  #press(targetDrag: TargetDrag | undefined, key: string): boolean {
    if (!targetDrag) return false;
    const { operation } = targetDrag;
    const { dropTarget, drag, load } = operation;
    if (operation.turnPage(key)) return true;
    if (!dropTarget || !ARROWS[key]) return false;
    if (operation.goTowards(ARROWS[key]) || isInList(load.lead.item)) return true;
    // With no further target that way, it goes back to where it was taken.
    targetDrag.setTarget();
    drag.moveTo(drag.origin);
    return true;
  }

  #end(drag: Drag, release: Release): void {
    const targetDrag = this.#drags.get(drag);
    const receive = targetDrag?.end(release);
    if (receive) this.#outbox.push(receive);
    this.#drags.delete(drag);
    this.#edgeScrolls.get(drag)?.stop();
    this.#edgeScrolls.delete(drag);
    const excursion = this.#excursions.get(drag.subject);
    if (!excursion) return;
    // Let go in the panel, it is as if it had never left.
    const isBack = !release.cancelled && isInside(drag, this.#scene);
    if (isBack) return this.#scene.edits.withoutObserving(() => this.leave(excursion.item));
    release.cancelled = true;
    if (drag.subject.body) drag.subject.body.velocity = ZERO;
  }
}

function isInside({ centre: { x, y } }: Drag, { space }: Scene): boolean {
  return x > 0 && x < space.width && y > 0 && y < space.height;
}
