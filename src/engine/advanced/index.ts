// What soft springs on the centres of walled-in bodies never need. A page fetches it late.
import type { Island } from '../islands.js';
import { putToSleep } from '../sleep.js';
import type { State } from '../state.js';
import { breakLinks } from './breaking.js';
import { fadeEasing } from './easing.js';
import { parkIfGone } from './exits.js';
import { applyFences } from './fences.js';
import { sumSpinStiffness } from './spin-stiffness.js';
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

export function beforeStep({ plugins }: State): void {
  for (let i = 0; i < plugins.length; i++) plugins[i].beforeStep?.();
}

export function beforeKick(state: State, island: Island): void {
  sumSpinStiffness(state, island);
  applyFences(state, island);
  for (let i = 0; i < state.plugins.length; i++) state.plugins[i].applyForces?.(island);
}

export function afterStep(state: State, island: Island): void {
  if (isOverdue(state, island)) putToSleep(state, island);
  fadeEasing(state, island);
  breakLinks(state, island);
  parkIfGone(state, island);
  for (let i = 0; i < state.plugins.length; i++) state.plugins[i].afterStep?.(island);
}
