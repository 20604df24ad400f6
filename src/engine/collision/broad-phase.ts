import { spanOf } from '../shape.js';
import type { State } from '../state.js';
import type { Collider } from './collider.js';
import type { Contacts } from './contacts.js';
import { Grid } from './grid.js';
import type { IntList } from './int-list.js';
import type { Neighbours } from './neighbours.js';
import { Tag, type Pairs } from './pairs.js';
import type { SpeculativeBounds } from './speculative-bounds.js';
import { GRID_PADDING, MAX_NEIGHBOURS } from './tuning.js';

/**
 * Keeps a pair for any two bodies whose speculative bounds overlap, and for some more. Each body
 * has a padded box in a grid and is queried only on leaving it, so a still body costs nothing.
 */
export class BroadPhase {
  readonly #state: State;
  readonly #colliders: (Collider | undefined)[];
  readonly #pairs: Pairs;
  readonly #neighbours: Neighbours;
  readonly #bounds: SpeculativeBounds;
  #grid = new Grid(0, 1);
  #cellSize = 0;

  constructor(state: State, { colliders, pairs, neighbours, bounds }: Contacts) {
    this.#state = state;
    this.#colliders = colliders;
    this.#pairs = pairs;
    this.#neighbours = neighbours;
    this.#bounds = bounds;
  }

  /** After edits: fits the grid's cell size and capacity to the bodies, and updates each of them. */
  refit(): void {
    const { width } = this.#state.bodies.columns;
    const bodies = this.#colliders.flatMap((collider, body) => (collider ? body : []));
    const sides = bodies.reduce((sum, body) => sum + spanOf(this.#state, body), 0);
    const cellSize = 4 * GRID_PADDING + sides / (1.5 * bodies.length || 1);
    const suits = cellSize < 2 * this.#cellSize && this.#cellSize < 2 * cellSize;
    if (!suits || this.#grid.boxes.length !== 4 * width.length) {
      this.#grid = new Grid(width.length, (this.#cellSize = cellSize));
      this.#bounds.reserve(width.length);
    }
    for (const body of bodies) this.update(body);
  }

  update(body: number): void {
    this.#bounds.update(body);
    const { middleX, middleY, reachX, reachY, margin } = this.#bounds.columns;
    const grid = this.#grid;
    const { boxes } = grid;
    const at = 4 * body;
    const left = middleX[body] - reachX[body] - margin[body];
    const top = middleY[body] - reachY[body] - margin[body];
    const right = middleX[body] + reachX[body] + margin[body];
    const bottom = middleY[body] + reachY[body] + margin[body];
    const padding = GRID_PADDING + margin[body];
    const fits =
      boxes[at] <= left &&
      boxes[at + 1] <= top &&
      boxes[at + 2] >= right &&
      boxes[at + 3] >= bottom;
    // Also shrink the box of a body that has slowed down.
    if (grid.has(body) && fits && boxes[at + 2] - boxes[at] < right - left + 4 * padding) return;
    grid.remove(body);
    boxes[at] = left - padding;
    boxes[at + 1] = top - padding;
    boxes[at + 2] = right + padding;
    boxes[at + 3] = bottom + padding;
    this.#pairWithNeighbours(body);
    grid.insert(body);
  }

  /** The pair of two bodies, made if they have none. */
  pairOf(a: number, b: number): number {
    const neighbours = this.#neighbours;
    const index = this.#placeOf(a, b, 0);
    if (index < neighbours.countOf(a)) {
      const known = neighbours.slots[neighbours.startOf(a) + index];
      if (this.#pairs.other(known, a) === b) return known;
    }
    const pair = this.#pairs.add(Math.min(a, b), Math.max(a, b), -1);
    neighbours.insert(b, this.#placeOf(b, a, 0), pair);
    neighbours.insert(a, index, pair);
    return pair;
  }

  /** The same for a body and a wall. */
  wallPairOf(body: number, side: number): number {
    const neighbours = this.#neighbours;
    if (neighbours.wallPair(body, side) < 0)
      neighbours.setWallPair(body, side, this.#pairs.add(body, body, side));
    return neighbours.wallPair(body, side);
  }

  /** Adds a pair for two parts of a pair's bodies. */
  addParts(whole: number, key: number): number {
    const pairs = this.#pairs;
    const a = pairs.tags[whole * Tag.Size + Tag.A];
    const b = pairs.tags[whole * Tag.Size + Tag.B];
    const pair = pairs.add(a, b, pairs.tags[whole * Tag.Size + Tag.Side]);
    pairs.tags[pair * Tag.Size + Tag.Parts] = key;
    this.#neighbours.insert(a, this.#placeOf(a, b, key), pair);
    if (a !== b) this.#neighbours.insert(b, this.#placeOf(b, a, key), pair);
    return pair;
  }

  /** Lists the pairs of parts that are between the same two as this pair, in the order of their keys. */
  listParts(pair: number, list: IntList): void {
    const { tags } = this.#pairs;
    const neighbours = this.#neighbours;
    const a = tags[pair * Tag.Size + Tag.A];
    const b = tags[pair * Tag.Size + Tag.B];
    list.length = 0;
    for (let i = this.#placeOf(a, b, 1); i < neighbours.countOf(a); i++) {
      const each = neighbours.slots[neighbours.startOf(a) + i];
      if (this.#pairs.other(each, a) !== b) break;
      if (tags[each * Tag.Size + Tag.Side] === tags[pair * Tag.Size + Tag.Side]) list.add(each);
    }
  }

  /** Not for the pair of a whole body and a wall, which stays. */
  removePair(pair: number): void {
    const a = this.#pairs.tags[pair * Tag.Size + Tag.A];
    const b = this.#pairs.tags[pair * Tag.Size + Tag.B];
    this.#neighbours.remove(a, pair);
    if (a !== b) this.#neighbours.remove(b, pair);
    this.#pairs.remove(pair);
  }

  /** Removes the pair if its bodies' boxes no longer overlap. Returns whether it did. */
  prune(pair: number, a: number, b: number): boolean {
    if (this.#grid.overlap(a, b)) return false;
    this.removePair(pair);
    return true;
  }

  remove(body: number): void {
    this.#grid.remove(body);
    this.#neighbours.forEachPair(body, (pair) => {
      const other = this.#pairs.other(pair, body);
      if (other !== body) this.#neighbours.remove(other, pair);
      this.#pairs.remove(pair);
    });
    this.#neighbours.clear(body);
  }

  #pairWithNeighbours(body: number): void {
    const around = this.#grid.findAround(body);
    for (let i = 0; i < around.length; i++) {
      const other = around.items[i];
      // Thousands of bodies in one place would make millions of pairs. They are paired as they
      // spread.
      if (!this.#isCrowded(body) || !this.#isCrowded(other)) this.pairOf(body, other);
    }
  }

  #isCrowded(body: number): boolean {
    const { mass } = this.#state.bodies.columns;
    const neighbours = this.#neighbours;
    const start = neighbours.startOf(body);
    let count = neighbours.countOf(body);
    // Pairs of parts are not further neighbours.
    for (let i = count - 1; i >= 0 && count >= MAX_NEIGHBOURS; i--)
      if (this.#pairs.isOfParts(neighbours.slots[start + i])) count--;
    return count >= MAX_NEIGHBOURS && mass[body] < Infinity;
  }

  /** Where in the body's sorted pairs the one with `other` and that key of parts belongs. */
  #placeOf(body: number, other: number, key: number): number {
    const { slots } = this.#neighbours;
    const start = this.#neighbours.startOf(body);
    let low = 0;
    let high = this.#neighbours.countOf(body);
    while (low < high) {
      const middle = (low + high) >> 1;
      const pair = slots[start + middle];
      const order =
        this.#pairs.other(pair, body) - other ||
        this.#pairs.tags[pair * Tag.Size + Tag.Parts] - key;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
