import { splitList } from '../../dom/lengths.js';
import { isSimulatedDom } from '../../dom/simulated-dom.js';
import type { NumberRange } from '../../engine/particles/index.js';
import { MAX_SPEED } from '../../engine/plugin-api.js';
import { duration, number, type ValueType } from '../base/values.js';

/** Replaces a `count` that is too high for a template. It is the attribute's default. */
export const FALLBACK_COUNT = 100;
/** The most particles of one emitter that may live at once, on a canvas and as elements. */
export const MAX_DOTS = 10_000;
export const MAX_COPIES = 1000;
const MAX_SIZE = 1000;
const MAX_SPIN = 36_000;

const DEGREES = { deg: 1, '°': 1, turn: 360 };
/** A hyphen separates two numbers unless it is the sign of the second, or of an exponent. */
const BETWEEN = /\s*(?:,|\.{2,3}|[–—]|\sto\s)\s*|\s+-\s+|(?<=[\da-df-z°])-\s*|\s+(?=[-−+.\d])/;

/** One number, or the lower and the upper with a space between. */
export type NumberOrRange = number | string;

export function toRange(value: NumberOrRange): NumberRange {
  const [min, max = min] = `${value}`.split(' ').map(Number);
  return { min, max };
}

const rangeOf = (end: ValueType<number>, example: string): ValueType<NumberOrRange> => ({
  expected: `${end.expected}, or a range such as "${example}"`,
  parse(text) {
    const parts = text.toLowerCase().split(BETWEEN);
    if (parts.length > 2) return undefined;
    // In "200-400ms" the unit is that of both.
    const unit = /[a-z°/]*$/.exec(parts.at(-1)!)![0];
    const ends = parts.map((part) => {
      const withUnit = /\d$/.test(part) ? part + unit : part;
      return end.parse(withUnit.replace(/\/s$/, ''), part) ?? NaN;
    });
    if (ends.some(Number.isNaN)) return undefined;
    return ends.length === 1 ? ends[0] : ends.sort((a, b) => a - b).join(' ');
  },
});

const upTo = (most: number, unit: string, units: Record<string, number>): ValueType<number> =>
  number(`0 to ${most} ${unit}`, (value) => value >= 0 && value <= most, units);

export const countUpTo = (most: number): ValueType<number> =>
  number(
    `a whole number from 0 to ${most}`,
    (value) => Number.isInteger(value) && value >= 0 && value <= most,
  );

export const speeds = rangeOf(upTo(MAX_SPEED, 'px/s', { px: 1 }), '100 300');
export const sizes = rangeOf(upTo(MAX_SIZE, 'px', { px: 1 }), '4 8');
export const lifetimes = rangeOf(duration, '1 2');
export const spins = rangeOf(
  number(`up to ±${MAX_SPIN} degrees a second`, (value) => Math.abs(value) <= MAX_SPIN, DEGREES),
  '-360 360',
);
export const fan = upTo(360, 'degrees', DEGREES);
export const wholeNumber = number('a whole number', Number.isSafeInteger);

export const colorList: ValueType<string> = {
  expected: 'a list of CSS colours',
  parse(text) {
    const colors = splitList(text);
    const isValid =
      colors.length && colors.every((color) => isSimulatedDom() || CSS.supports('color', color));
    return isValid ? colors.join(' ') : undefined;
  },
};
