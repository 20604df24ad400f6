import { report } from '../../dom/emit.js';
import type { SwipeDirection } from '../../dom/events.js';
import type { Target, Vector } from '../../engine/plugin-api.js';
import type { DragBehavior } from '../../input/drag-session.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { along, DIRECTIONS } from './decision.js';
import { coveredAmong } from './deck.js';
import { SwipeController } from './swipe-controller.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly swipe?: readonly SwipeDirection[];
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    swiping: {
      /** The ways in which a throw can take it away, as unit vectors. */
      directions: Vector[];
      /** The spring that takes it away while it is leaving, in place of a fall. */
      flight?: Target;
    };
  }
}
declare module '../../scene/features.js' {
  interface FeatureTypes {
    swiping: Swiping;
  }
}

/** `swipe`: items that a throw, a key or a button sends away. */
export default class Swiping implements Feature {
  readonly #controllers = new Map<Member, SwipeController>();
  /** Swipes by a release, which the author hears of after `spring-release`. */
  readonly #outbox: (() => void)[] = [];

  readonly drag: DragBehavior<Actor> = {
    constrain: (drag, point) =>
      this.#controllers.get(drag.subject)?.constrain(drag, point) ?? point,
    key: ({ subject }, event) => this.key(subject, event),
    end: (drag, { velocity, cancelled, stopped }) => {
      const controller = this.#controllers.get(drag.subject);
      const direction = !cancelled && !stopped && controller?.judge(drag, velocity);
      if (direction) this.#outbox.push(() => controller!.swipe(direction));
    },
  };

  constructor(scene: Scene) {
    // What is leaving takes no pointer, so the press goes to what lies under it.
    scene.panel.addEventListener('pointerdown', (press) => this.#catchIn(scene, press), true);
    // Which items are covered goes by where their `transform` ends.
    scene.panel.addEventListener('transitionend', ({ target, propertyName }) => {
      const actor = scene.members.actorOf(target!);
      if (propertyName === 'transform' && this.#controllers.has(actor!) && !actor!.drag)
        scene.invalidate();
    });
  }

  get needsFrames(): boolean {
    return [...this.#controllers.values()].some(({ isEntering }) => isEntering);
  }

  enlist(scene: Scene): void {
    if (scene.shown) return;
    for (const item of itemsOf(scene))
      if (item.options.swipe) this.#controllerOf(item, scene).hide();
  }

  prepare(scene: Scene): void {
    for (const item of itemsOf(scene)) {
      if (!item.options.swipe) this.leave(item);
      else this.#controllerOf(item, scene).prepare();
    }
  }

  measure({ space }: Scene): void {
    for (const controller of this.#controllers.values()) controller.followDrift(space.drift);
  }

  update(scene: Scene): void {
    const items = itemsOf(scene).filter((item) => this.#controllers.has(item));
    const covered = coveredAmong(
      items.filter(({ box, overrides }) => box && !overrides.detached && overrides.returnsHome),
      scene.panel,
    );
    for (const item of items) this.#controllers.get(item)!.update(covered.has(item));
  }

  drainEvents(): (() => void)[] {
    const focusing = [...this.#controllers.values()].flatMap((each) => each.takeFocus() ?? []);
    return [...this.#outbox.splice(0), ...focusing];
  }

  /** An arrow swipes it that way, and Delete the first way that it has. */
  key(actor: Actor, { key, repeat }: KeyboardEvent): boolean {
    const controller = this.#controllers.get(actor);
    const arrow = ARROWS[key];
    const direction = controller?.directions.find((name) =>
      arrow ? along(arrow, DIRECTIONS[name]) > 0 : key === 'Delete' || key === 'Backspace',
    );
    // Focus goes on to the next item, so a key that is held down would clear them all.
    if (direction && !repeat) controller!.swipe(direction);
    return !!direction;
  }

  leave(member: Member): void {
    this.#controllers.get(member)?.stop();
    this.#controllers.delete(member);
  }

  swipeAway(item: Item, direction?: string): void {
    const directions = item.options.swipe ?? [];
    const wanted = direction?.toString().trim().toLowerCase() ?? directions[0];
    const name = directions.find((each) => each === wanted);
    if (name) return this.#controllerOf(item, item.scene!).swipe(name);
    const expected = `one of ${directions.join(', ')}`;
    report(
      item.element,
      `swipeAway(${direction ?? ''}) has no such direction. Expected ${expected}.`,
    );
  }

  /** A press on an item that is being swiped away brings it back, into the hand. */
  #catchIn(scene: Scene, press: PointerEvent): void {
    const caught = [...this.#controllers.values()].findLast((each) => each.isUnder(press));
    if (!caught || press.button || caught.item.options.locked) return;
    const { host, element } = caught.item;
    Object.assign(host, { leaving: false });
    scene.flush();
    press.stopPropagation();
    scene.controls.press(press, [element, scene.panel]);
  }

  #controllerOf(item: Item, scene: Scene): SwipeController {
    if (!this.#controllers.has(item)) this.#controllers.set(item, new SwipeController(item, scene));
    return this.#controllers.get(item)!;
  }
}
