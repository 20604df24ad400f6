import { setMassCentre, type Body } from '../body.js';
import { islandsOf, type Island } from '../dynamics/islands.js';
import { ZERO } from '../math.js';
import { spanOf } from '../shape.js';
import type { State } from '../state.js';
import { LARGE_ISLAND_SUB_STEPS, SUB_STEPS } from '../tuning.js';
import { ApproachSpeeds } from './approach-speeds.js';
import { BroadPhase } from './broad-phase.js';
import { Collider, type ColliderOptions } from './collider.js';
import { ContactRecycler } from './contact-recycler.js';
import { ContactStep } from './contact-step.js';
import { spreadCrowds } from './crowds.js';
import { IslandIndex } from './island-index.js';
import { Neighbours } from './neighbours.js';
import { reorderPairs } from './pair-order.js';
import { Pairs } from './pairs.js';
import { loadContacts, saveContacts } from './snapshot.js';
import { SpeculativeBounds } from './speculative-bounds.js';
import { MANY_COLLIDERS, REORDER_STEPS } from './tuning.js';

/** Owns a world's colliders, and all the data that the contact step keeps from one step to the next. */
export class Contacts {
  /** By the row of their bodies. */
  readonly colliders: (Collider | undefined)[] = [];
  readonly pairs = new Pairs();
  /** Each body's pairs with other bodies are in the order of those bodies' rows, then of their parts. */
  readonly neighbours = new Neighbours();
  readonly islandIndex: IslandIndex;
  readonly bounds: SpeculativeBounds;
  readonly recycler: ContactRecycler;
  readonly speeds: ApproachSpeeds;
  readonly broadPhase: BroadPhase;
  /** The impacts since the last `takeEvents()`. */
  impacts: Impact[] = [];
  /** One count for all colliding islands, asleep or not, since impulses carry over between steps. */
  subSteps = SUB_STEPS;
  /** Whether there are so many colliders that speed matters more than the last tenth of a pixel. */
  isLarge = false;
  readonly #state: State;
  readonly #step: ContactStep;
  /** The islands for which `#refit` last ran. Cleared when a collider changes. */
  #indexed?: Island[];
  /** Bodies that were edited since the last step. */
  readonly #edited = new Set<number>();
  #sinceReorder = 0;

  constructor(state: State) {
    this.#state = state;
    this.islandIndex = new IslandIndex(state);
    this.bounds = new SpeculativeBounds(state, this.colliders);
    this.recycler = new ContactRecycler(state, this.bounds);
    this.speeds = new ApproachSpeeds(state, this.pairs, this.bounds);
    this.broadPhase = new BroadPhase(state, this);
    this.#step = new ContactStep(state, this);
  }

  /** Gives the body a collider, changes it, or with `null` takes it away. */
  set({ id: body }: Pick<Body, 'id'>, options: ColliderOptions | null): void {
    const old = this.colliders[body];
    const collider = options ? new Collider(options, old?.compound) : undefined;
    if (collider ? old?.isLike(collider) : !old) return;
    this.wakeTouching(body, true);
    this.colliders[body] = collider;
    this.neighbours.clear(body);
    this.#indexed = undefined;
    if (collider?.compound !== old?.compound)
      setMassCentre(this.#state, body, collider?.compound?.centre ?? ZERO);
    this.wakeTouching(body);
    this.#state.wake(body);
  }

  /** Wakes the bodies that touch an edited body, or could now be in its way. */
  wakeTouching(body: number, removed = false): void {
    const { pairs } = this;
    if (!this.colliders[body]) return;
    this.neighbours.forEachPair(body, (pair) => {
      if (pairs.isNear(pair)) this.#state.wake(pairs.other(pair, body));
    });
    this.recycler.drop(body);
    if (removed) {
      this.broadPhase.remove(body);
      this.colliders[body] = undefined;
      return;
    }
    this.#edited.add(body);
    // A pinned body is never awake to find its own contacts.
    if (this.#state.bodies.columns.mass[body] === Infinity) this.#wakeAround(body);
  }

  shouldCollide(first: number, second: number): boolean {
    const { plugins, bodies } = this.#state;
    const a = this.colliders[first]!;
    const b = this.colliders[second]!;
    if (!(a.group & b.collidesWith && b.group & a.collidesWith)) return false;
    if (bodies.columns.parked[first] || bodies.columns.parked[second]) return false;
    if (a.sensor || b.sensor) return true;
    for (let i = 0; i < plugins.length; i++)
      if (plugins[i].shouldCollide?.(first, second) === false) return false;
    return true;
  }

  /** Gives a function that makes these contacts, as they are now, for a state with the same bodies. */
  save(): (state: State) => Contacts {
    const stored = saveContacts(this);
    return (state) => loadContacts(new Contacts(state), stored, state.bodies.columns.serial);
  }

  step(): void {
    const islands = islandsOf(this.#state);
    if (this.#indexed !== islands) this.islandIndex.rebuild(islands, this.colliders);
    // Before the broad phase, which would pair all of a crowd.
    spreadCrowds(this.#state, this);
    if (this.#indexed !== islands) this.#refit(islands);
    if (this.#edited.size) {
      for (const body of this.#edited) if (this.colliders[body]) this.broadPhase.update(body);
      this.#edited.clear();
    }
    if (++this.#sinceReorder >= REORDER_STEPS && this.pairs.isScattered) {
      reorderPairs(this.neighbours, this.pairs);
      this.#sinceReorder = 0;
    }
    this.#step.run();
  }

  #refit(islands: Island[]): void {
    const colliding = islands.filter(({ bodies }) => this.islandIndex.collides[bodies[0]]);
    this.isLarge = colliding.length >= MANY_COLLIDERS;
    this.subSteps = colliding.reduce(
      (most, { links, subSteps }) => Math.max(most, links.length && subSteps),
      this.isLarge ? LARGE_ISLAND_SUB_STEPS : SUB_STEPS,
    );
    this.broadPhase.refit();
    this.recycler.refit(this.#state.bodies.columns.x.length);
    this.#indexed = islands;
  }

  #wakeAround(body: number): void {
    const { x, y } = this.#state.bodies.columns;
    for (let other = 0; other < this.colliders.length; other++) {
      const reach = (spanOf(this.#state, body) + spanOf(this.#state, other)) / 2;
      const near = Math.abs(x[body] - x[other]) <= reach && Math.abs(y[body] - y[other]) <= reach;
      if (near && this.colliders[other]) this.#state.wake(other);
    }
  }
}

/** Two bodies, or a body and a wall, began to touch. */
export interface Impact {
  a: number;
  b: number;
  side: number;
  speed: number;
}
