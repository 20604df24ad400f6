import type { Island } from '../islands.js';
import type { Rows } from '../rows.js';
import type { State } from '../state.js';
import { addTiltRows } from './upright.js';
import { addWallRows } from './walls.js';

/** Fills `rows`. Gives the rigid rows' summed squared error, or 0 if each is within its slop. */
export function collectRows(state: State, island: Island, rows: Rows, rigidOnly: boolean): number {
  rows.count = 0;
  state.advanced?.addLinkRows(state, island, rows, rigidOnly);
  addWallRows(state, island, rows, rigidOnly);
  if (island.upright) addTiltRows(state, island, rows);
  let sum = 0;
  let violated = false;
  for (let i = 0; i < rows.count; i++) {
    const { error, slop, low, weight } = rows.all[i];
    if (error < 0 && !low) continue;
    sum += weight * error * error;
    violated ||= Math.abs(error) > slop;
  }
  return violated ? sum : 0;
}
