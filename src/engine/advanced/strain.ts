import { ownOr } from '../integrate.js';
import type { Island } from '../islands.js';
import type { State } from '../state.js';
import { DEFAULT_AIR_DRAG, MAX_STRAIN, STEP } from '../tuning.js';

/**
 * Links that fight each other with forces far above their bodies' weight can creep or shiver for
 * ever, which is the solver's doing and not physics. Such an island is stopped once its drag would
 * have ended any true motion.
 */
export function isOverdue(state: State, island: Island): boolean {
  const { strain, slowingTime, airDrag } = state.bodies.columns;
  const { bodies } = island;
  // Strain may come in bursts, so the time between counts too, unless the island is gliding home.
  const between = strain[bodies[0]] && slowingTime[bodies[0]] < 2 ? 0.5 : 0;
  const share = island.strained ? 1 : between;
  if (!share) return false;
  const sharedDrag = ownOr(state.settings.airDrag, DEFAULT_AIR_DRAG);
  let decayRate = 1;
  for (let i = 0; i < bodies.length; i++) {
    // That of a pendulum of 2 radians a second, whether it swings or creeps.
    const drag = ownOr(airDrag[bodies[i]], sharedDrag);
    decayRate = Math.min(decayRate, drag / 2, 4 / drag);
  }
  strain[bodies[0]] += STEP * (island.contradictory ? 1 : share * decayRate);
  return strain[bodies[0]] > MAX_STRAIN;
}
