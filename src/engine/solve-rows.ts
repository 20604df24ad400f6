import type { Island } from './islands.js';
import { clamp } from './math.js';
import type { Rows } from './rows.js';
import type { State } from './state.js';
import { MAX_SWEEPS, SWEEP_TOLERANCE } from './tuning.js';

/** Changes the island's velocities so that they satisfy the rows, and leaves each row's impulse. */
export function solveRows(state: State, island: Island, rows: Rows): void {
  const matrix = island.stiffLinks.length && state.advanced!.matrixOf(state, island);
  if (matrix) return state.advanced!.solveDirectly(state, island, rows, matrix);
  // Rows on single bodies converge in a few sweeps. A dense net never would, and gets just one.
  let sweeps = island.stiffLinks.length ? 1 : MAX_SWEEPS;
  while (sweep(state, rows) > SWEEP_TOLERANCE && --sweeps);
}

/** Gauss–Seidel, there and back, so that the first rows have the last word. Gives the most change. */
function sweep(state: State, rows: Rows): number {
  const { vx, vy, spin, mobility, spinMobility } = state.bodies.columns;
  let largest = 0;
  for (let i = 0; i < 2 * rows.count; i++) {
    const row = rows.all[i < rows.count ? i : 2 * rows.count - 1 - i];
    const { a, b } = row;
    // Relaxation is too soft to whip, so it needs no sway rows.
    if (row.load && !row.isFriction) continue;
    if (row.load) row.low = -(row.high = row.load.impulse * row.ratio);
    const give =
      mobility[a] * (row.ax * row.ax + row.ay * row.ay) +
      mobility[b] * (row.bx * row.bx + row.by * row.by) +
      spinMobility[a] * row.aSpin * row.aSpin +
      spinMobility[b] * row.bSpin * row.bSpin;
    const shortfall = row.bias + row.weight * row.speed(state) - row.impulse;
    const impulse = clamp(row.impulse + shortfall / (1 + row.weight * give), row.low, row.high);
    const change = impulse - row.impulse;
    row.impulse = impulse;
    largest = Math.max(largest, Math.abs(change * give));
    vx[a] -= change * mobility[a] * row.ax;
    vy[a] -= change * mobility[a] * row.ay;
    spin[a] -= change * spinMobility[a] * row.aSpin;
    vx[b] -= change * mobility[b] * row.bx;
    vy[b] -= change * mobility[b] * row.by;
    spin[b] -= change * spinMobility[b] * row.bSpin;
  }
  return largest;
}
