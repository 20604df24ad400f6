import { isSameList } from '../../dom/arrays.js';
import { Load } from '../../drag/load.js';
import type { Item } from '../../scene/item.js';
import type { Lists, Place } from './lists.js';
import { nextMove } from './order.js';

/**
 * A move past a `locked` item pushes that off its index when the author applies it. This gives the
 * further moves that put it back, each once the author has applied the last, so a refusal ends them.
 */
export class Corrections {
  /** For each list that was touched: its order once the last move is applied, and in the end. */
  readonly #lists = new Map<HTMLElement, { expected: Item[]; wanted: Item[] }>();

  get isWaiting(): boolean {
    return this.#lists.size > 0;
  }

  /** Notes a move that the author has been told of, and the orders that the preview showed. */
  expect(lists: Lists, load: Load, to: Place, orderOf: (list: HTMLElement) => Item[]): void {
    for (const list of new Set([load.fromList, to.list])) {
      // The item in the hand stands in an order for any other that has been hidden.
      const wanted = [...new Set(orderOf(list))];
      const expected = lists.itemsIn(list).filter((each) => !load.has(each));
      expected.splice(to.index, 0, ...wanted.filter((each) => load.has(each)));
      if (isSameList(expected, wanted)) this.#lists.delete(list);
      else this.#lists.set(list, { expected, wanted });
    }
  }

  /** The next move, if the author has applied the last. */
  take(lists: Lists): [Load, Place] | undefined {
    for (const [list, { expected, wanted }] of this.#lists) {
      if (!list.isConnected) this.#lists.delete(list);
      if (!isSameList(lists.itemsIn(list), expected)) continue;
      const [item, index] = nextMove(expected, wanted)!;
      const load = new Load(item, true);
      load.fromList = list;
      this.expect(lists, load, { list, index }, () => wanted);
      return [load, { list, index }];
    }
    return undefined;
  }

  replace(old: Item, item: Item): void {
    for (const orders of this.#lists.values())
      for (const order of Object.values(orders))
        if (order.includes(old)) order[order.indexOf(old)] = item;
  }

  /** An order that has an item which has gone can no longer come about. */
  forget(item: Item): void {
    for (const [list, { expected }] of this.#lists)
      if (expected.includes(item)) this.#lists.delete(list);
  }

  clear(): void {
    this.#lists.clear();
  }
}
