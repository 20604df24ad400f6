import { isInside } from '../dynamics/exits.js';
import { Island } from '../dynamics/islands.js';
import { putToSleep, updateSleep } from '../dynamics/sleep.js';
import { finishStep } from '../dynamics/step.js';
import type { State } from '../state.js';
import { Table } from '../table.js';
import { MIN_REST_TIME, STEP } from '../tuning.js';
import type { ContactList } from './detector.js';
import { IntList } from './int-list.js';
import type { IslandIndex } from './island-index.js';
import { Field, Point, Tag, type Pairs } from './pairs.js';
import {
  BRAKED_PILE,
  CREEP_SPEED,
  CREEP_TOLERANCE,
  LARGE_PILE,
  MAX_JAM_TIME,
  PILE_BRAKING,
  SMALL_CREEP_SHARE,
  SMALL_CREEP_SPEED,
  TRAVEL_SHARE,
  TRAVEL_SPEED,
} from './tuning.js';

/** Data for each island in the step, on the row of its first body. */
const COLUMNS = {
  /** The last step that it was in. */
  step: 0,
  /** Whether it is near anything, and whether it bears on a wall or a pinned body. */
  pressed: 0,
  supported: 0,
  /** How many of its contacts with other islands bear a load. Each is counted at one end. */
  loaded: 0,
  /** Its parent in the union–find of piles, and the next island in its pile's circular list. */
  parent: 0,
  next: 0,
};

function bearsLoad(fields: Float64Array, pair: number): boolean {
  const at = pair * Field.Size;
  return fields[at + Field.First + Point.Impulse] + fields[at + Field.Second + Point.Impulse] > 0;
}

/** Sorts a step's islands into piles: those that contacts join, and that sleep together. */
export class Piles {
  readonly #state: State;
  readonly #islandIndex: IslandIndex;
  readonly #jammed: Set<number>;
  readonly #table = new Table(COLUMNS);
  readonly #firsts = new IntList();
  /** Each pile as one island. They are used again, so that a steady step allocates nothing. */
  readonly #merged: Island[] = [];
  /** The first bodies of the islands in the pile being processed. */
  readonly #members = new IntList();
  #step = 0;

  /** @param jammed The bodies whose contacts could not be satisfied in this step. */
  constructor(state: State, islandIndex: IslandIndex, jammed: Set<number>) {
    this.#state = state;
    this.#islandIndex = islandIndex;
    this.#jammed = jammed;
  }

  beginStep(): void {
    const { length } = this.#state.bodies.columns.x;
    if (this.#table.columns.step.length < length) this.#table.reserve(length);
    this.#firsts.length = 0;
    this.#step++;
  }

  /** Returns whether the island is new to this step. */
  add(first: number): boolean {
    const { step, pressed, supported, loaded, parent, next } = this.#table.columns;
    if (step[first] === this.#step) return false;
    step[first] = this.#step;
    pressed[first] = supported[first] = loaded[first] = 0;
    parent[first] = next[first] = first;
    this.#firsts.add(first);
    return true;
  }

  press({ bodies }: Island): void {
    this.#table.columns.pressed[bodies[0]] = 1;
  }

  isPressed({ bodies }: Island): boolean {
    return this.#table.columns.pressed[bodies[0]] === 1;
  }

  finishStep(pairs: Pairs, { movable, fixed }: ContactList): void {
    const { firstOf } = this.#islandIndex;
    const { tags, fields } = pairs;
    const { supported, loaded, parent } = this.#table.columns;
    for (let i = 0; i < movable.length; i++) {
      const tag = movable.items[i] * Tag.Size;
      if (!tags[tag + Tag.Count] || tags[tag + Tag.Sensor]) continue;
      const a = firstOf[tags[tag + Tag.A]];
      const b = firstOf[tags[tag + Tag.B]];
      if (bearsLoad(fields, movable.items[i])) loaded[a]++;
      if (parent[a] !== parent[b]) this.#join(a, b);
    }
    for (let i = 0; i < fixed.length; i++) {
      const tag = fixed.items[i] * Tag.Size;
      if (bearsLoad(fields, fixed.items[i]))
        supported[Math.max(firstOf[tags[tag + Tag.A]], firstOf[tags[tag + Tag.B]])] = 1;
    }
    this.#link();
    for (let i = 0, count = 0; i < this.#firsts.length; i++) {
      const root = this.#firsts.items[i];
      if (parent[root] !== root) continue;
      const merged = this.#gather(root, (this.#merged[count++] ??= new Island()));
      this.#updateSleep(merged);
      for (let j = 0; j < this.#members.length; j++)
        this.#afterStep(this.#members.items[j], merged);
    }
  }

  /**
   * A free body has no link to break or strain, so it is skipped unless it may exit or there are
   * plug-ins.
   */
  #afterStep(first: number, pile: Island): void {
    const state = this.#state;
    const hasNothingToDo =
      !state.plugins.length && isInside(state, first) && !state.bodies.columns.parked[first];
    const isFree = this.#islandIndex.isFree(first);
    if (isFree && hasNothingToDo) return;
    const island = state.islandOf[first]!;
    // The flag may be left over from a grab, and would put the body to sleep in mid-air.
    if (isFree) island.strained = false;
    island.pile = pile;
    finishStep(state, island);
  }

  #rootOf(first: number): number {
    const { parent } = this.#table.columns;
    while (parent[first] !== first) first = (parent[first] = parent[parent[first] | 0]) | 0;
    return first;
  }

  #join(first: number, second: number): void {
    const a = this.#rootOf(first);
    const b = this.#rootOf(second);
    this.#table.columns.parent[Math.max(a, b)] = Math.min(a, b);
  }

  /** Links each pile's islands in a circular list, in step order, which is mostly memory order. */
  #link(): void {
    const { next } = this.#table.columns;
    for (let i = this.#firsts.length - 1; i >= 0; i--) {
      const first = this.#firsts.items[i];
      const root = this.#rootOf(first);
      if (root === first) continue;
      next[first] = next[root];
      next[root] = first;
    }
  }

  /** Lists the pile's islands in `#members` and its bodies in `merged`, the root first. */
  #gather(root: number, merged: Island): Island {
    const { next } = this.#table.columns;
    let count = (this.#members.length = 0);
    let first = root;
    do {
      if (this.#islandIndex.isFree(first)) merged.bodies[count++] = first;
      else for (const body of this.#state.islandOf[first]!.bodies) merged.bodies[count++] = body;
      this.#members.add(first);
      first = next[first] | 0;
    } while (first !== root);
    if (merged.bodies.length > count) merged.bodies.length = count;
    return merged;
  }

  /** @param asOne Whether that must also be nearly all of its motion, as it is not in a heap that settles. */
  #isTravelling({ bodies }: Island, asOne = false): boolean {
    const { vx, vy, peakSpeed } = this.#state.bodies.columns;
    let sumX = 0;
    let sumY = 0;
    for (let i = 0; i < bodies.length; i++) {
      sumX += vx[bodies[i]];
      sumY += vy[bodies[i]];
    }
    const speed = (Math.abs(sumX) + Math.abs(sumY)) / bodies.length;
    return speed > TRAVEL_SPEED && (!asOne || speed > TRAVEL_SHARE * peakSpeed[bodies[0]]);
  }

  /** A pile sleeps when it passes an island's test, when it only creeps, or when it stays jammed. */
  #updateSleep(merged: Island): void {
    const state = this.#state;
    const { vx, vy, spin, held } = state.bodies.columns;
    const { stillTime, slowingTime, peakSpeed, creepTime, jamTime } = state.bodies.columns;
    const { items: members, length: size } = this.#members;
    const { bodies } = merged;
    const root = bodies[0];
    let isSupported = false;
    let isJammed = false;
    let isHeld = false;
    let hasNewcomer = false;
    let loaded = 0;
    for (let i = 0; i < size; i++) {
      const first = members[i];
      if (stillTime[first] < stillTime[root]) stillTime[root] = stillTime[first];
      hasNewcomer ||= !jamTime[first];
      if (jamTime[first] > jamTime[root]) jamTime[root] = jamTime[first];
      isSupported ||= this.#table.columns.supported[first] === 1;
      loaded += this.#table.columns.loaded[first];
      isJammed ||= size > 1 && !this.#islandIndex.isFree(first) && state.islandOf[first]!.strained;
    }
    for (let i = 0; i < bodies.length; i++) {
      isHeld ||= held[bodies[i]] === 1;
      isJammed ||= this.#jammed.size > 0 && this.#jammed.has(bodies[i]);
    }
    // Bodies that are drawn together bear on each other, as a heap does on the floor.
    isSupported ||= size > 1 && loaded >= size - 1 && !this.#isTravelling(merged);
    // What has just landed gets time to roll, or a long rain would freeze where it touches.
    if (hasNewcomer) jamTime[root] = Math.min(jamTime[root], MAX_JAM_TIME / 2);
    // A still time of zero means that it has just been edited.
    if (!stillTime[root]) creepTime[root] = jamTime[root] = 0;
    updateSleep(state, merged);

    const isLarge = size >= LARGE_PILE && !this.#isTravelling(merged, true);
    const isSlow = !isHeld && peakSpeed[root] < CREEP_SPEED;
    const creeping = isSlow && isSupported && (isLarge || peakSpeed[root] < SMALL_CREEP_SPEED);
    const gain = creeping ? STEP * (isLarge ? 1 : SMALL_CREEP_SHARE) : 0;
    // A shiver comes in bursts, which do not start the count again.
    const creep = isSlow ? creepTime[root] + gain : 0;
    // A jam comes in bursts, so the time between counts half while the pile rests on something.
    const between = isSupported && jamTime[root] ? 0.5 : -1;
    const jam = Math.max(0, jamTime[root] + STEP * (isJammed && !isHeld ? 1 : between));
    // Scaled here, since a call would box the factor.
    const kept = 1 / (1 + PILE_BRAKING * creep);
    for (let i = 0; creeping && size >= BRAKED_PILE && i < bodies.length; i++) {
      vx[bodies[i]] *= kept;
      vy[bodies[i]] *= kept;
      spin[bodies[i]] *= kept;
    }
    const crept =
      creeping && creep > MIN_REST_TIME && peakSpeed[root] < CREEP_TOLERANCE * creep * creep;
    if (crept || jam > MAX_JAM_TIME) putToSleep(state, merged);
    for (let i = 0; i < size; i++) {
      stillTime[members[i]] = stillTime[root];
      slowingTime[members[i]] = slowingTime[root];
      peakSpeed[members[i]] = peakSpeed[root];
      creepTime[members[i]] = creep;
      jamTime[members[i]] = jam;
    }
  }
}
