import type { Collider } from './collider.js';
import { Tag, type Pairs } from './pairs.js';

type Colliders = (Collider | undefined)[];

/**
 * Renumbers the pairs in the order in which a step meets them, so that it reads memory straight
 * through. No result depends on a pair's number.
 */
export function tidy(colliders: Colliders, pairs: Pairs): void {
  let count = 0;
  for (let body = 0; body < colliders.length; body++) {
    const own = colliders[body]?.pairs;
    for (let i = 0; own && i < own.length; i++)
      if (pairs.other(own.items[i], body) > body) move(colliders, pairs, own.items[i], count++);
  }
  for (let body = 0; body < colliders.length; body++) {
    const walls = colliders[body]?.walls;
    for (let side = 0; walls && side < 4; side++)
      if (walls[side] >= 0) move(colliders, pairs, walls[side], count++);
  }
  pairs.truncate(count);
}

function move(colliders: Colliders, pairs: Pairs, from: number, to: number): void {
  if (from === to) return;
  // By way of a number that none has, since the two may share a body.
  renumber(colliders, pairs, from, from, -1);
  renumber(colliders, pairs, to, to, from);
  renumber(colliders, pairs, from, -1, to);
  pairs.swap(from, to);
}

/** Changes the number by which a pair's bodies know it. */
function renumber(
  colliders: Colliders,
  { tags }: Pairs,
  pair: number,
  old: number,
  fresh: number,
): void {
  const tag = pair * Tag.Size;
  const side = tags[tag + Tag.Side];
  if (tags[tag + Tag.A] < 0) return;
  if (side >= 0) {
    colliders[tags[tag + Tag.A]]!.walls[side] = fresh;
    return;
  }
  colliders[tags[tag + Tag.A]]!.pairs.replace(old, fresh);
  colliders[tags[tag + Tag.B]]!.pairs.replace(old, fresh);
}
