import type { Island } from '../islands.js';
import { clamp } from '../math.js';
import type { Row, Rows } from '../rows.js';
import type { State } from '../state.js';
import { RIGIDITY } from '../tuning.js';

/** Makes the row hold its `error` at zero. Its bias is set later, by how the error is to be removed. */
export function makeRigid(state: State, island: Island, row: Row): void {
  // A weight that neither the island's whole mass nor all its springs can visibly move.
  const heft = island.mass + island.h * island.h * island.stiffness;
  row.weight = Math.min(RIGIDITY * heft, row.weigh(state).maxWeight);
}

/** The same for a limit: the row only keeps its `error` from rising above zero. */
export function makeLimit(state: State, island: Island, row: Row): void {
  row.low = 0;
  row.clamped = row.error > -row.slop ? 0 : -1;
  makeRigid(state, island, row);
}

/** Has each rigid row close its gap if it must, and remove up to `most` px of its error. */
export function setRigidBias(island: Island, rows: Rows, most: number): void {
  for (let i = 0; i < rows.count; i++) {
    const row = rows.all[i];
    const isGap = !row.low && row.error < 0;
    const error = isGap ? +row.error : clamp(row.error, -most, most);
    if (row.slop) row.bias = (row.weight * error) / island.h;
  }
}
