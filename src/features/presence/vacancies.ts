import { flatParentOf } from '../../dom/flat-tree.js';
import { flowsAcross } from '../../dom/flow.js';
import { stylesOutOfFlow, type Styles } from '../../dom/out-of-flow.js';
import { SizeLock } from '../../dom/size-lock.js';
import { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import type { PresenceController } from './presence-controller.js';

const listOf = ({ item }: PresenceController): Element => flatParentOf(item.element)!;

/** Takes leaving items out of the flow, and keeps the widths of their lists for as long as they are seen. */
export class Vacancies {
  readonly #scene: Scene;
  readonly #locks = new Map<Element, SizeLock>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Prepares the controllers for a pass. All is read before anything is written, however many leave. */
  prepare(controllers: PresenceController[]): void {
    const { panel, members } = this.#scene;
    const going = controllers.filter(({ isAboutToLeave }) => isAboutToLeave);
    const styles = new Map(going.map((each) => [each, outOfFlow(each)]));
    const stays = (element: Element) => {
      const actor = members.actorOf(element);
      return !(actor instanceof Item && actor.options.leaving);
    };
    const locks = new Map<Element, SizeLock>();
    for (const [list, { item }] of new Map(going.map((each) => [listOf(each), each])))
      if (!item.positioned && !flowsAcross(list, item.element))
        locks.set(list, new SizeLock(item.element, panel, stays));

    for (const each of controllers) each.prepare(styles.get(each));
    const fading = new Set(controllers.filter(({ isExitPending }) => isExitPending).map(listOf));
    for (const [list, lock] of this.#locks) {
      if (fading.has(list) && !locks.has(list)) continue;
      lock.release();
      this.#locks.delete(list);
    }
    const needed = [...locks].filter(([list]) => fading.has(list));
    for (const apply of needed.map(([, lock]) => lock.measure())) apply();
    for (const [list, lock] of needed) this.#locks.set(list, lock);
  }

  clear(): void {
    for (const lock of this.#locks.values()) lock.release();
    this.#locks.clear();
  }

  /** Some have faded out, so their lists may now close in. */
  noteExits(): void {
    if ([...this.#locks.values()].some(({ holds }) => holds)) this.#scene.invalidate();
  }
}

function outOfFlow({ item: { element, box, parentItem } }: PresenceController): Styles {
  const { centre, width, height } = box!;
  const corner = { x: centre.x - width / 2, y: centre.y - height / 2 };
  const styles = stylesOutOfFlow(element, box!, corner);
  // An item around it becomes its containing block when that moves, and so must be one from the start.
  if (parentItem && getComputedStyle(parentItem.element).position === 'static')
    styles.set(parentItem.element, { position: 'relative' });
  return styles;
}
