// An item that is dropped into another panel, or is copied, has no predecessor there. It goes on from the hand by these.
import type { Subject } from '../../drag/load.js';
import { minus, plus, ZERO } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Motion } from '../../scene/placement.js';
import type { Scene } from '../../scene/scene.js';
import type { Lists } from './lists.js';

/** A drop whose items the author has yet to put into their list. */
export class Delivery {
  /** The page's one. */
  static pending?: Delivery;
  readonly list: HTMLElement;
  /** The index of the subject that had focus. */
  readonly focused?: number;
  /** Ends the sort that the items came from. */
  readonly onArrival: () => void;
  readonly #subjects: Subject[];
  readonly #to: number;
  /** Each subject's, in the window. */
  #motions: Motion[] = [];

  constructor(
    subjects: Subject[],
    list: HTMLElement,
    to: number,
    focused: number | undefined,
    onArrival: () => void,
  ) {
    this.#subjects = subjects;
    this.list = list;
    this.#to = to;
    this.focused = focused;
    this.onArrival = onArrival;
  }

  /** @param carried What is seen for each subject. */
  note(carried: Item[], { space }: Scene): void {
    if (carried.some(({ body }) => !body)) return;
    space.locate();
    this.#motions = carried.map(({ position, rotation, body }) => ({
      position: space.toClient(position),
      rotation,
      velocity: minus(space.toClient(body!.velocity), space.toClient(ZERO)),
    }));
  }

  /** The new items of its list that are its subjects, with the index of each among those. */
  findIn(lists: Lists): Map<Item, number> {
    const left = new Set(lists.itemsIn(this.list).filter(({ placement }) => placement.isNew));
    const found = new Map<Item, number>();
    const clues: ((item: Item, subject: Subject, i: number) => boolean)[] = [
      ({ element }, subject) => element === subject.item.element,
      ({ value }, subject) => !!value && value === subject.value,
      ({ options: { index } }, _, i) => index === undefined || index === this.#to + i,
    ];
    this.#subjects.forEach((subject, i) => {
      const [item] = clues.flatMap(
        (clue) => [...left].find((each) => clue(each, subject, i)) ?? [],
      );
      if (item && left.delete(item) && this.#motions[i]) found.set(item, i);
    });
    return found;
  }

  /** Once the pass has located the panel. */
  place(item: Item, subject: number, { space }: Scene): void {
    const { position, rotation, velocity } = this.#motions[subject];
    const [from, to] = [position, plus(position, velocity)].map(({ x, y }) =>
      space.fromClient(x, y),
    );
    item.placement.arriveWith({ position: from, rotation, velocity: minus(to, from) });
  }
}
