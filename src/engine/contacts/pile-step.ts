import { drift, orient } from '../integrate.js';
import { Island } from '../islands.js';
import { clamp } from '../math.js';
import { snap } from '../sleep.js';
import { UPRIGHT, type State } from '../state.js';
import { accelerate, constrain, stepIsland } from '../step.js';
import { MAX_CORRECTION, MAX_TILT, STEP, SUB_STEPS } from '../tuning.js';
import type { Collider } from './collider.js';
import type { Contact } from './contact.js';
import type { Contacts } from './contacts.js';
import { easeApart } from './ease-apart.js';
import { Governor } from './governor.js';
import { findPiles, trackPileRest } from './piles.js';
import { bounce, gapAt, solveContacts, warmStart } from './solver.js';
import { PARTED_GAP, PULL_GAP, PULL_IN_CONTACT, TOUCH_GAP } from './tuning.js';

/** Times in one sub-step that contacts may be found again, as a blow passes from body to body. */
const MAX_SEARCHES = 4;
const MAX_IMPACTS = 50_000;

/** Whether one side is a wall or a pinned body. */
const isFixed = ({ islandOf }: State, { a, b, hasA }: Contact): boolean =>
  !hasA || !islandOf[a] || !islandOf[b];

/** Steps all the islands that can collide together, with the contacts between them. */
export class PileStep {
  readonly #state: State;
  readonly #contacts: Contacts;
  /** Those that have a collider. */
  #islands: Island[] = [];
  #piles: Island[][] = [];
  #started = new Set<Island>();
  /** The bodies that nothing holds, treated as one island for speed. */
  readonly #loose = new Island();
  /** The islands with links or a pointer on them, which have rows to solve. */
  #tied: Island[] = [];
  /** Those of them that are in contact with something. */
  readonly #pressed = new Set<Island | undefined>();
  #moving: Collider[] = [];
  #active: Contact[] = [];
  readonly #governor: Governor;
  #h = STEP / SUB_STEPS;

  constructor(state: State, contacts: Contacts) {
    this.#state = state;
    this.#contacts = contacts;
    this.#governor = new Governor(state);
  }

  run(islands: Island[]): void {
    const state = this.#state;
    const { colliders, detector, impacts } = this.#contacts;
    // A caller that never asks for events must not run out of memory.
    if (impacts.length > 2 * MAX_IMPACTS) impacts.splice(0, MAX_IMPACTS);
    let subSteps = SUB_STEPS;
    this.#islands = [];
    for (const island of islands) {
      if (island.bodies.some((body) => colliders[body])) {
        this.#islands.push(island);
        subSteps = Math.max(subSteps, island.subSteps);
      } else if (detector.isAwake(island.bodies[0])) {
        stepIsland(state, island);
      }
    }
    if (!this.#islands.some(({ bodies }) => detector.isAwake(bodies[0]))) return;

    this.#h = this.#loose.h = STEP / subSteps;
    this.#started.clear();
    this.#governor.jammed.clear();
    this.#loose.bodies.length = this.#tied.length = this.#moving.length = 0;
    this.#search(subSteps);
    for (let remaining = subSteps; remaining > 0; remaining--) this.#subStep(remaining);

    for (const island of this.#tied) {
      island.h = STEP / island.subSteps;
      island.pull = 1;
    }
    const supported = new Set<Island | undefined>();
    for (const contact of this.#active) {
      const { a, b, points } = contact;
      if (isFixed(state, contact) && points[0].impulse + points[1].impulse)
        supported.add(state.islandOf[a] ?? state.islandOf[b]);
    }
    for (const pile of this.#piles) {
      trackPileRest(state, pile, supported, this.#governor.jammed);
      for (const island of pile) state.advanced?.afterStep(state, island);
    }
  }

  #subStep(remaining: number): void {
    const state = this.#state;
    const h = this.#h;
    accelerate(state, this.#loose);
    for (const island of this.#tied) accelerate(state, island);
    this.#governor.measure(this.#moving);
    warmStart(state, this.#active);
    for (const island of this.#tied) {
      // A contact moves a light body without its load. Mended through velocity, that would kick the load.
      constrain(state, island, remaining, this.#pressed.has(island) ? 0 : MAX_CORRECTION);
    }
    solveContacts(state, this.#active, h, true);
    this.#governor.restrain(this.#active);
    // Nothing tunnels, because no body ever moves further than it has looked.
    for (let i = 0; i < MAX_SEARCHES && this.#contacts.detector.isOutrun(this.#moving, h); i++) {
      this.#search(remaining);
      solveContacts(state, this.#active, h, true);
      this.#governor.restrain(this.#active);
    }
    this.#limitTilts();

    drift(state, this.#loose);
    for (const island of this.#tied) drift(state, island);
    this.#noteImpacts();
    solveContacts(state, this.#active, h, false);
    this.#governor.restrain(this.#active);
    if (bounce(state, this.#active)) this.#governor.restrain(this.#active, 3);
    easeApart(state, this.#active, this.#moving, h, this.#governor.jammed);
  }

  /** Finds the contacts, and takes in the piles that are awake or that something awake is near. */
  #search(remaining: number): void {
    const state = this.#state;
    const { colliders, detector } = this.#contacts;
    detector.detect(colliders, remaining * this.#h, this.#h);
    const contacts = [...detector.contacts.values()];
    const dormant = new Set(
      contacts.filter(({ a, b }) => !detector.isAwake(a) && !detector.isAwake(b)),
    );
    this.#piles = findPiles(state, this.#islands, contacts).filter((pile) =>
      pile.some(({ bodies }) => detector.isAwake(bodies[0])),
    );
    for (const pile of this.#piles) for (const island of pile) this.#start(island);

    this.#active = contacts.filter(({ a, b }) => detector.isAwake(a) || detector.isAwake(b));
    for (const contact of this.#active)
      if (dormant.has(contact)) detector.update(colliders, contact);
    // Walls and solids come last and so have the last word: nothing is squeezed through one.
    const near = this.#active.filter(({ count }) => count);
    this.#active = [
      ...near.filter((contact) => !isFixed(state, contact)),
      ...near.filter((contact) => isFixed(state, contact)),
    ];
    this.#pressed.clear();
    for (const island of this.#tied) island.pull = 1;
    for (const contact of this.#active) this.#yieldToRows(contact);
  }

  #start(island: Island): void {
    if (this.#started.has(island)) return;
    const state = this.#state;
    const { held, awake, stillTime } = state.bodies.columns;
    const first = island.bodies[0];
    this.#started.add(island);
    if (!awake[first]) {
      state.wake(first);
      // Above zero, which would mark an edit from outside.
      stillTime[first] = STEP;
    }
    for (const body of island.bodies) {
      const collider = this.#contacts.colliders[body];
      if (collider) this.#moving.push(collider);
      snap(state, body);
    }
    if (island.links.length || held[first]) {
      island.h = this.#h;
      island.strained = false;
      this.#tied.push(island);
    } else {
      this.#loose.bodies.push(first);
    }
  }

  /** A tied island's own rows do its walls' friction and bounce, and its pointer must not crush. */
  #yieldToRows(contact: Contact): void {
    const { islandOf, bodies } = this.#state;
    const { a, b, points, count } = contact;
    if (contact.isSensor || !this.#tied.length) return;
    this.#pressed.add(islandOf[a]).add(islandOf[b]);
    if (contact.side >= 0) {
      if (islandOf[b]!.links.length || bodies.columns.held[b])
        contact.friction = contact.restitution = contact.rolling = 0;
      return;
    }
    for (const body of [a, b]) {
      const island = islandOf[body];
      if (!island?.bodies.some((each) => bodies.columns.held[each])) continue;
      if (Math.min(points[0].gap, points[count - 1].gap) < PULL_GAP) island.pull = PULL_IN_CONTACT;
      if (bodies.columns.held[body]) contact.friction = contact.restitution = contact.rolling = 0;
    }
  }

  #limitTilts(): void {
    const state = this.#state;
    const { angle, spin, turn, inverseInertia } = state.bodies.columns;
    for (const { body } of this.#moving) {
      if (turn[body] !== UPRIGHT || !inverseInertia[body]) continue;
      if (Math.abs(angle[body]) > MAX_TILT) {
        angle[body] = clamp(angle[body], -MAX_TILT, MAX_TILT);
        orient(state, body);
      }
      spin[body] = clamp(
        spin[body],
        (-MAX_TILT - angle[body]) / this.#h,
        (MAX_TILT - angle[body]) / this.#h,
      );
    }
  }

  #noteImpacts(): void {
    for (const contact of this.#active) {
      const { a, b, side, points } = contact;
      let gap = Infinity;
      let speed = 0;
      for (let i = 0; i < contact.count; i++) {
        gap = Math.min(gap, points[i].impulse ? 0 : gapAt(this.#state, contact, points[i]));
        speed = Math.max(speed, points[i].approach);
      }
      if (!contact.touching && gap < TOUCH_GAP) this.#contacts.impacts.push({ a, b, side, speed });
      contact.touching = gap < (contact.touching ? PARTED_GAP : TOUCH_GAP);
    }
  }
}
