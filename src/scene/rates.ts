import { DEFAULT_PERIOD, springRates, type SpringRates } from '../engine/plugin-api.js';
import type { ItemOptions } from './item.js';

/** A layout that wobbles like a hanging spring is hard to read, so the way to a place bounces less. */
const LAYOUT_BOUNCE = 0.25;
export const DEFAULT_RATES = springRates(DEFAULT_PERIOD, LAYOUT_BOUNCE);

/** The spring that an item's attributes ask for, to take it to a place or a size. */
export function ratesOf(options: ItemOptions): SpringRates {
  const { mass, stiffness, damping, period, airDrag = 0 } = options;
  const rates = springRates(
    stiffness === undefined || mass === Infinity
      ? period
      : 2 * Math.PI * Math.sqrt(mass / stiffness),
    options.given.bounce === undefined ? LAYOUT_BOUNCE : options.bounce,
  );
  return { ...rates, damping: airDrag + (damping === undefined ? rates.damping : damping / mass) };
}
