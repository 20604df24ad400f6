import { clamp } from '../math.js';
import { STEP } from '../tuning.js';
import * as Row from './row.js';
import type { Swarm } from './swarm.js';

/** The last part of its life, in which a particle fades. */
const FADE = 0.45;

/** One particle as it is seen. A single one serves for a whole swarm, slot after slot. */
export class Sighting {
  x = 0;
  y = 0;
  size = 0;
  /** In degrees. */
  rotation = 0;
  opacity = 0;
  /** From 0 up to 1, for life. */
  lot = 0;

  /** Looks at a slot `lead` seconds before its last step ended, and tells whether it is in use. */
  read({ rows, slots }: Swarm, slot: number, lead: number): boolean {
    const row = slot * Row.ROW_LENGTH;
    if (slot >= slots || !rows[row + Row.LIFETIME]) return false;
    const back = lead / STEP;
    const age = Math.max(0, rows[row + Row.AGE] - lead);
    const left = clamp((1 - age / rows[row + Row.LIFETIME]) / FADE, 0, 1);
    this.x = rows[row + Row.X] + (rows[row + Row.PREVIOUS_X] - rows[row + Row.X]) * back;
    this.y = rows[row + Row.Y] + (rows[row + Row.PREVIOUS_Y] - rows[row + Row.Y]) * back;
    this.size = rows[row + Row.SIZE];
    this.rotation = rows[row + Row.SPIN] * age;
    this.opacity = left * left * (3 - 2 * left);
    this.lot = rows[row + Row.LOT];
    return true;
  }
}
