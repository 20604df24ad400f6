import { groupByLoad } from './grouping.js';
import { List } from './list.js';
import type { Neighbours } from './neighbours.js';
import { Tag, type Pairs } from './pairs.js';

const order = new List();

/**
 * Renumbers the pairs in the order in which a step solves them, so that it reads memory straight
 * through. Those too far apart to be solved come last. No result depends on a pair's number.
 */
export function tidy(neighbours: Neighbours, pairs: Pairs): void {
  neighbours.pack();
  order.length = 0;
  listBodyPairs(neighbours, pairs, true);
  groupByLoad(order, pairs);
  listWallPairs(neighbours, pairs, true);
  listBodyPairs(neighbours, pairs, false);
  listWallPairs(neighbours, pairs, false);
  const { items, length } = order;
  for (let to = 0; to < length; to++) {
    // An earlier swap may have moved this pair. `items[k]` says where the one at k went.
    while (items[to] < to) items[to] = items[items[to]];
    move(neighbours, pairs, items[to], to);
  }
  pairs.truncate(length);
}

function listBodyPairs(neighbours: Neighbours, pairs: Pairs, near: boolean): void {
  for (let body = 0; body < neighbours.size; body++) {
    for (let i = 0; i < neighbours.countOf(body); i++) {
      const pair = neighbours.slots[neighbours.startOf(body) + i];
      if (pairs.other(pair, body) > body && pairs.isNear(pair) === near) order.add(pair);
    }
  }
}

function listWallPairs(neighbours: Neighbours, pairs: Pairs, near: boolean): void {
  for (let body = 0; body < neighbours.size; body++) {
    for (let side = 0; side < 4; side++) {
      const pair = neighbours.wallPair(body, side);
      if (pair >= 0 && pairs.isNear(pair) === near) order.add(pair);
    }
  }
}

function move(neighbours: Neighbours, pairs: Pairs, from: number, to: number): void {
  if (from === to) return;
  // By way of a number that none has, since the two may share a body.
  renumber(neighbours, pairs, from, from, -1);
  renumber(neighbours, pairs, to, to, from);
  renumber(neighbours, pairs, from, -1, to);
  pairs.swap(from, to);
}

/** Changes the number by which a pair's bodies know it. */
function renumber(
  neighbours: Neighbours,
  { tags }: Pairs,
  pair: number,
  old: number,
  fresh: number,
): void {
  const tag = pair * Tag.Size;
  const side = tags[tag + Tag.Side];
  if (tags[tag + Tag.A] < 0) return;
  if (side >= 0) return neighbours.setWallPair(tags[tag + Tag.A], side, fresh);
  neighbours.replace(tags[tag + Tag.A], old, fresh);
  neighbours.replace(tags[tag + Tag.B], old, fresh);
}
