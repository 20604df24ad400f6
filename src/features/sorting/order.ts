// The order of a list after a move, in which `locked` items keep their indices.
import type { Item } from '../../scene/item.js';

const isLocked = ({ options }: Item): boolean => !!options.locked;

/** The order with the moved items from an index on, or with no index without them. */
export function orderWith(items: Item[], moved: Item[], index?: number): Item[] {
  const isMoved = new Set(moved);
  const order: Item[] = [];
  const fixed: [index: number, item: Item][] = [];
  items.forEach((item, at) => {
    if (isMoved.has(item)) return;
    if (isLocked(item)) fixed.push([at, item]);
    else order.push(item);
  });
  const taken = new Set(fixed.map(([at]) => at));
  for (const item of index === undefined ? [] : moved) {
    while (taken.has(index!)) index!++;
    fixed.push([index!++, item]);
  }
  // A list that has become too short has its locked ones at its end.
  for (const [at, item] of fixed.sort(([a], [b]) => a - b)) order.splice(at, 0, item);
  return order;
}

/** A move of an item that is not locked, which brings one order nearer to another. Nothing if they are the same. */
export function nextMove(actual: Item[], wanted: Item[]): [item: Item, index: number] | undefined {
  const index = actual.findIndex((item, i) => item !== wanted[i]);
  if (index < 0) return undefined;
  const item = isLocked(wanted[index]) ? actual[index] : wanted[index];
  return [item, wanted.indexOf(item)];
}
