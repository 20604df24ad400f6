import { magnitude } from '../math.js';
import type { State } from '../state.js';
import type { Collider } from './collider.js';
import type { Contact } from './contact.js';
import { gapAt } from './solver.js';
import { DEEP_OVERLAP, EASING_SPEED } from './tuning.js';

/** Moves deeply overlapping bodies apart. Through velocity, each would add its speed to the next's. */
export function easeApart(
  state: State,
  contacts: Contact[],
  moving: Collider[],
  h: number,
  jammed: Set<number>,
): void {
  // The force sums are free between one kick and the next.
  const { x, y, inverseMass, forceX: shiftX, forceY: shiftY } = state.bodies.columns;
  const most = EASING_SPEED * h;
  let any = false;
  for (const contact of contacts) {
    const { a, b, nx, ny, hasA, points, count } = contact;
    const gap = Math.min(
      gapAt(state, contact, points[0]),
      gapAt(state, contact, points[count - 1]),
    );
    if (gap >= -DEEP_OVERLAP || contact.isSensor) continue;
    // Evenly, whatever the masses: a light body between heavy ones could not part them.
    const share = Math.min(most, -gap / 4);
    if (hasA && inverseMass[a]) {
      shiftX[a] -= share * nx;
      shiftY[a] -= share * ny;
    }
    shiftX[b] += share * nx;
    shiftY[b] += share * ny;
    jammed.add(a).add(b);
    any = true;
  }
  for (let i = 0; any && i < moving.length; i++) {
    const { body } = moving[i];
    const scale = most / Math.max(most, magnitude(shiftX[body], shiftY[body]));
    x[body] += scale * shiftX[body];
    y[body] += scale * shiftY[body];
    shiftX[body] = shiftY[body] = 0;
  }
}
