import { awakeIslands, type Island } from '../dynamics/islands.js';
import type { State } from '../state.js';
import type { Collider } from './collider.js';
import { IntList } from './int-list.js';

/**
 * Facts about islands in typed arrays, indexed by body. In a pile each body is an island, and
 * visiting each one's object would take a twentieth of the step.
 */
export class IslandIndex {
  /** The first body of its island, or −1 if it cannot move. */
  firstOf = new Int32Array(0);
  /** On a first body: whether its island has a collider, and whether it is one body with no link. */
  collides = new Uint8Array(0);
  #single = new Uint8Array(0);
  readonly #state: State;
  readonly #awake = { colliding: new IntList(), others: [] as Island[] };
  #awakeIslands?: Island[];

  constructor(state: State) {
    this.#state = state;
  }

  /** After the islands or the colliders have changed. */
  rebuild(islands: Island[], colliders: (Collider | undefined)[]): void {
    this.#awakeIslands = undefined;
    const { length } = this.#state.bodies.columns.x;
    this.firstOf = new Int32Array(length).fill(-1);
    this.collides = new Uint8Array(length);
    this.#single = new Uint8Array(length);
    for (const island of islands) {
      const first = island.bodies[0];
      for (const body of island.bodies) {
        this.firstOf[body] = first;
        if (colliders[body]) this.collides[first] = 1;
      }
      if (!island.links.length) this.#single[first] = 1;
    }
  }

  /** Whether the island is one body with no link and no grab, and so has no constraint rows. */
  isFree(first: number): boolean {
    return this.#single[first] === 1 && !this.#state.bodies.columns.held[first];
  }

  /** The islands that are awake: the first bodies of those with a collider, and the others. */
  get awake(): { colliding: IntList; others: Island[] } {
    const islands = awakeIslands(this.#state);
    if (islands !== this.#awakeIslands) {
      const { colliding, others } = this.#awake;
      this.#awakeIslands = islands;
      colliding.length = others.length = 0;
      for (const island of islands) {
        if (this.collides[island.bodies[0]]) colliding.add(island.bodies[0]);
        else others.push(island);
      }
    }
    return this.#awake;
  }
}
