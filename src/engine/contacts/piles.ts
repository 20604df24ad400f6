import { disjointSets } from '../disjoint-sets.js';
import { Island } from '../islands.js';
import { scaleVelocities } from '../project.js';
import { putToSleep, trackRest } from '../sleep.js';
import type { State } from '../state.js';
import { MIN_REST_TIME, STEP } from '../tuning.js';
import type { Contact } from './contact.js';
import {
  CREEP_SPEED,
  CREEP_TOLERANCE,
  HEAP,
  HEAP_BRAKING,
  LARGE_PILE,
  MAX_JAM_TIME,
} from './tuning.js';

/** Sorts the islands into piles: those that contacts join, and that wake and sleep together. */
export function findPiles(
  state: State,
  islands: Island[],
  contacts: Iterable<Contact>,
): Island[][] {
  const { islandOf } = state;
  const { join, rootOf } = disjointSets(state.bodies.size);
  for (const { a, b, count, isSensor } of contacts) {
    if (!count || isSensor || !islandOf[a] || !islandOf[b]) continue;
    join(islandOf[a].bodies[0], islandOf[b].bodies[0]);
  }
  const piles = new Map<number, Island[]>();
  for (const island of islands) {
    const root = rootOf(island.bodies[0]);
    if (piles.has(root)) piles.get(root)!.push(island);
    else piles.set(root, [island]);
  }
  return [...piles.values()];
}

/**
 * Lets a pile sleep as a whole: by the test that a single island has, when it only creeps, or when
 * it has been jammed for too long.
 * @param supported The islands that press on a wall or a pinned body.
 */
export function trackPileRest(
  state: State,
  pile: Island[],
  supported: Set<Island | undefined>,
  jammed: Set<number>,
): void {
  const { stillTime, peakSpeed, creepTime, jamTime, held } = state.bodies.columns;
  const leader = pile[0].bodies[0];
  const whole =
    pile.length === 1
      ? pile[0]
      : Object.assign(new Island(), { bodies: pile.flatMap(({ bodies }) => bodies) });
  for (const { bodies } of pile) {
    stillTime[leader] = Math.min(stillTime[leader], stillTime[bodies[0]]);
    jamTime[leader] = Math.max(jamTime[leader], jamTime[bodies[0]]);
  }
  // A still time of zero means that it has just been edited.
  if (!stillTime[leader]) creepTime[leader] = jamTime[leader] = 0;
  trackRest(state, whole);

  const isSupported = pile.some((island) => supported.has(island));
  const isHeld = whole.bodies.some((body) => held[body]);
  const creeping =
    !isHeld && pile.length >= LARGE_PILE && peakSpeed[leader] < CREEP_SPEED && isSupported;
  const isJammed =
    !isHeld &&
    (whole.bodies.some((body) => jammed.has(body)) ||
      (pile.length > 1 && pile.some(({ strained }) => strained)));
  const creep = creeping ? creepTime[leader] + STEP : 0;
  // A jam may come in bursts, so the time between counts too while the pile stays where it is.
  const between = isSupported && jamTime[leader] ? 0.5 : -1;
  const jam = Math.max(0, jamTime[leader] + STEP * (isJammed ? 1 : between));
  if (creep && pile.length >= HEAP) scaleVelocities(state, whole, 1 / (1 + HEAP_BRAKING * creep));
  const crept = creep > MIN_REST_TIME && peakSpeed[leader] < CREEP_TOLERANCE * creep * creep;
  if (crept || jam > MAX_JAM_TIME) putToSleep(state, whole);
  for (const island of pile) {
    const { bodies } = island;
    island.pile = whole;
    stillTime[bodies[0]] = stillTime[leader];
    peakSpeed[bodies[0]] = peakSpeed[leader];
    creepTime[bodies[0]] = creep;
    jamTime[bodies[0]] = jam;
  }
}
