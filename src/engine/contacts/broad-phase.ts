import type { State } from '../state.js';
import type { Collider } from './collider.js';
import { Grid } from './grid.js';
import type { Outlooks } from './outlooks.js';
import type { Pairs } from './pairs.js';
import { CROWD, SPARE_ROOM } from './tuning.js';

/**
 * Keeps a pair for any two bodies whose outlooks overlap, and for some more. Each body has a roomy
 * box in a grid and finds its neighbours only on leaving it, so one that is still costs nothing.
 */
export class BroadPhase {
  readonly #state: State;
  readonly #colliders: (Collider | undefined)[];
  readonly #pairs: Pairs;
  readonly #outlooks: Outlooks;
  #grid = new Grid(0, 1);
  #cellSize = 0;

  constructor(state: State, colliders: (Collider | undefined)[], pairs: Pairs, outlooks: Outlooks) {
    this.#state = state;
    this.#colliders = colliders;
    this.#pairs = pairs;
    this.#outlooks = outlooks;
  }

  /** After edits: suits the grid to the bodies, and has each of them look around. */
  refit(): void {
    const { width, height } = this.#state.bodies.columns;
    const bodies = this.#colliders.flatMap((collider, body) => (collider ? body : []));
    const sides = bodies.reduce((sum, body) => sum + width[body] + height[body], 0);
    const cellSize = 4 * SPARE_ROOM + sides / (1.5 * bodies.length || 1);
    const suits = cellSize < 2 * this.#cellSize && this.#cellSize < 2 * cellSize;
    if (!suits || this.#grid.boxes.length !== 4 * width.length) {
      this.#grid = new Grid(width.length, (this.#cellSize = cellSize));
      this.#outlooks.reserve(width.length);
    }
    for (const body of bodies) this.look(body);
  }

  look(body: number): void {
    this.#outlooks.look(body);
    const { fromX, fromY, reachX, reachY, margin } = this.#outlooks.columns;
    const grid = this.#grid;
    const { boxes } = grid;
    const at = 4 * body;
    const left = fromX[body] - reachX[body] - margin[body];
    const top = fromY[body] - reachY[body] - margin[body];
    const right = fromX[body] + reachX[body] + margin[body];
    const bottom = fromY[body] + reachY[body] + margin[body];
    const room = SPARE_ROOM + margin[body];
    const fits =
      boxes[at] <= left &&
      boxes[at + 1] <= top &&
      boxes[at + 2] >= right &&
      boxes[at + 3] >= bottom;
    // One that has landed gives back the room that it took while it fell.
    if (grid.has(body) && fits && boxes[at + 2] - boxes[at] < right - left + 4 * room) return;
    grid.remove(body);
    boxes[at] = left - room;
    boxes[at + 1] = top - room;
    boxes[at + 2] = right + room;
    boxes[at + 3] = bottom + room;
    this.#meetNeighbours(body);
    grid.insert(body);
  }

  /** The pair of two bodies, made if they have none. */
  pairOf(a: number, b: number): number {
    const index = this.#placeOf(a, b);
    const ofA = this.#colliders[a]!.pairs;
    if (index < ofA.length && this.#pairs.other(ofA.items[index], a) === b) return ofA.items[index];
    const pair = this.#pairs.add(Math.min(a, b), Math.max(a, b), -1);
    this.#colliders[b]!.pairs.insert(this.#placeOf(b, a), pair);
    ofA.insert(index, pair);
    return pair;
  }

  /** Forgets the pair if its bodies have gone their ways, and tells whether it did. */
  prune(pair: number, a: number, b: number): boolean {
    if (this.#grid.overlap(a, b)) return false;
    this.#colliders[a]!.pairs.remove(pair);
    this.#colliders[b]!.pairs.remove(pair);
    this.#pairs.remove(pair);
    return true;
  }

  remove(body: number): void {
    this.#grid.remove(body);
    this.#colliders[body]!.forEachPair((pair) => {
      const other = this.#pairs.other(pair, body);
      if (other !== body) this.#colliders[other]!.pairs.remove(pair);
      this.#pairs.remove(pair);
    });
  }

  #meetNeighbours(body: number): void {
    const neighbours = this.#grid.findAround(body);
    for (let i = 0; i < neighbours.length; i++) {
      const other = neighbours.items[i];
      // Thousands in one place would make millions of pairs. They meet as they spread.
      if (!this.#isCrowded(body) || !this.#isCrowded(other)) this.pairOf(body, other);
    }
  }

  #isCrowded(body: number): boolean {
    const { mass } = this.#state.bodies.columns;
    return this.#colliders[body]!.pairs.length >= CROWD && mass[body] < Infinity;
  }

  /** Where in the body's sorted pairs the one with `other` belongs. */
  #placeOf(body: number, other: number): number {
    const { items, length } = this.#colliders[body]!.pairs;
    let low = 0;
    let high = length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#pairs.other(items[middle], body) < other) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
