// An item that is dropped into another panel, or is copied, has no predecessor there. It goes on from the hand by these.
import type { Load, Subject } from '../../drag/load.js';
import { hasFocus } from '../../input/tab-stop.js';
import { register, takeOver, unregister, type Trace } from '../../presence/identities.js';
import { inWindow, sightingOf, type Sighting } from '../../presence/sighting.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import type { Lists } from './lists.js';

/** A drop whose items the author has yet to put into their list, or to mount there again. */
export class Delivery {
  static #pending?: Delivery;
  readonly list: HTMLElement;
  /** Ends the sort that the items came from. */
  readonly onArrival: () => void;
  readonly #subjects: Subject[];
  readonly #to: number;
  /** The index of the subject that had focus. */
  readonly #focused?: number;
  /** Each subject's, in the window. */
  #sightings: Sighting[] = [];
  readonly #traces: Trace[];

  /** @param inHand What is seen of the load's lead. */
  constructor(
    load: Pick<Load, 'subjects' | 'lead'>,
    inHand: Element,
    list: HTMLElement,
    to: number,
    onArrival: () => void,
  ) {
    const subjects = (this.#subjects = load.subjects);
    this.list = list;
    this.#to = to;
    // A link that it was dragged by loses focus with the move too.
    if (hasFocus(inHand) || inHand.matches(':focus-within'))
      this.#focused = subjects.indexOf(load.lead);
    this.onArrival = onArrival;
    this.#traces = subjects.map(({ item }, i) => ({
      item,
      see: () => this.#sightings[i],
      onTakeOver: () => unregister(this.#traces[i]),
    }));
    Delivery.#pending?.end();
    Delivery.#pending = this;
    for (const trace of this.#traces) register(trace, [trace.item.element]);
  }

  /** The page's one. */
  static get pending(): Delivery | undefined {
    return Delivery.#pending;
  }

  end(): void {
    if (Delivery.#pending === this) Delivery.#pending = undefined;
    this.#traces.forEach(unregister);
  }

  /** @param carried What is seen for each subject. */
  note(carried: Item[], scene: Scene): void {
    if (carried.some(({ body }) => !body)) return;
    // A lifted item has its new size at once.
    this.#sightings = carried.map((item) =>
      inWindow({ ...sightingOf(item), appearance: {} }, scene),
    );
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
      if (item && left.delete(item) && this.#sightings[i]) found.set(item, i);
    });
    return found;
  }

  /** Once the pass has measured. @param found As `findIn` gave them. */
  handOver(found: [Item, number][]): void {
    for (const [item, subject] of found) takeOver(item, this.#traces[subject]);
    this.end();
    if (this.#focused === undefined) return;
    const [lead] = found.find(([, subject]) => subject === this.#focused) ?? found[0];
    queueMicrotask(() => lead.host.focus({ preventScroll: true }));
  }
}
