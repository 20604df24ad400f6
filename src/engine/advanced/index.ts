// What soft springs on the centres of walled-in bodies never need. A page fetches it late.
import { kick } from '../integrate.js';
import { awakeIslands, type Island } from '../islands.js';
import { putToSleep } from '../sleep.js';
import type { State } from '../state.js';
import { breakLinks } from './breaking.js';
import { fadeEasing } from './easing.js';
import { parkIfGone } from './exits.js';
import { applyForces } from './forces.js';
import { stepLoneBodies, stepOrKeep } from './lone.js';
import { isOverdue } from './strain.js';

export { solveDirectly } from './direct.js';
export { addLinkRows, noteTensions } from './link-rows.js';
export { matrixOf } from './ordering.js';

export function isBusy({ plugins }: State): boolean {
  for (let i = 0; i < plugins.length; i++) if (plugins[i].isBusy?.()) return true;
  return false;
}

export function afterSettle({ plugins }: State): void {
  for (const plugin of plugins) plugin.settle?.();
}

export function step(state: State): void {
  for (let i = 0; i < state.plugins.length; i++) state.plugins[i].beforeStep?.();
  if (state.contacts) return state.contacts.step();
  const islands = awakeIslands(state);
  for (let i = 0; i < islands.length; i++) stepOrKeep(state, islands[i]);
  stepLoneBodies(state);
}

export function accelerate(state: State, island: Island): void {
  applyForces(state, island);
  kick(state, island);
}

export function afterStep(state: State, island: Island): void {
  if (isOverdue(state, island)) putToSleep(state, island);
  if (island.links.length) {
    if (!island.net) fadeEasing(state, island);
    breakLinks(state, island);
  }
  parkIfGone(state, island);
  for (let i = 0; i < state.plugins.length; i++) state.plugins[i].afterStep?.(island);
}
