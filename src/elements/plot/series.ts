import { splitList } from '../../dom/lengths.js';
import type { Probed } from '../../engine/history/index.js';

export const MAX_SERIES = 16;

const ENERGY = 'mass·px²/s²';
const UNITS = new Map([
  ['x', 'px'],
  ['y', 'px'],
  ['vx', 'px/s'],
  ['vy', 'px/s'],
  ['speed', 'px/s'],
  ['angle', 'deg'],
  ['spin', 'deg/s'],
  ['length', 'px'],
  ['tension', 'mass·px/s²'],
  ['energy', ENERGY],
  ['kinetic', ENERGY],
  ['potential', ENERGY],
]);

/** One name in the `series` attribute. */
export interface Series {
  name: string;
  /** Empty for the whole panel. */
  id: string;
  quantity: string;
  unit: string;
}

export interface Trace extends Series, Probed {
  /** Its name, and for an energy what that leaves out. */
  label: string;
  /** The member that it last read, which is still the same one under another id. */
  source?: WeakRef<Element>;
}

export const isEnergy = ({ unit }: Series): boolean => unit === ENERGY;

/** The series that a list names, and what is wrong with the rest of it. */
export function parseSeries(list: string): { series: Series[]; faults: string[] } {
  const series: Series[] = [];
  const faults: string[] = [];
  for (const name of new Set(splitList(list).map((each) => each.replace(/^#/, '')))) {
    // An id may have dots of its own.
    const dot = name.lastIndexOf('.');
    const id = name.slice(0, Math.max(0, dot));
    const quantity = name.slice(dot + 1).toLowerCase();
    const unit = UNITS.get(quantity);
    if (!unit) {
      const known = [...UNITS.keys()]
        .filter((each) => !id || UNITS.get(each) !== ENERGY)
        .join(', ');
      faults.push(`series="${name}" names no quantity. Expected it to end in one of ${known}.`);
    } else if (!id && unit !== ENERGY) {
      faults.push(`series="${name}" names no member. Expected an id, as in ball.${quantity}.`);
    } else if (series.length === MAX_SERIES) {
      faults.push(`series="${name}" and any after it are ignored. A plot shows ${MAX_SERIES}.`);
      break;
    } else {
      series.push({ name, id, quantity, unit });
    }
  }
  return { series, faults };
}
