import { isCssLength, splitList, splitPivot, type Length } from '../../dom/lengths.js';
import type { Messages } from '../../dom/messages.js';
import { isSelector } from '../../dom/selectors.js';
import type { Vector } from '../../engine/plugin-api.js';

/** How to read one kind of attribute. Properties take the same text, or the value itself. */
export interface ValueType<T> {
  /** Finishes the sentence "Expected …". */
  expected: string;
  /** Whether it holds CSS lengths, whose custom properties can be checked only in a page. */
  hasLengths?: boolean;
  /** Whether an attribute with no text says something. Otherwise that is the same as no attribute. */
  mayBeEmpty?: boolean;
  /** Nothing if the value is bad. */
  parse(text: string, raw: unknown): T | undefined;
}

const NUMBER = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|infinity)\s*([a-z°]*)$/;

/** @param units The suffixes that may follow it, each with its size in the attribute's own unit. */
function toNumber(text: string, units: Record<string, number> = {}): number {
  const [, digits, unit] = NUMBER.exec(text.toLowerCase().replace('−', '-')) ?? [];
  return (digits === 'infinity' ? Infinity : +digits) * (unit ? units[unit] : 1);
}

export const number = (
  expected: string,
  accepts: (value: number) => boolean,
  units?: Record<string, number>,
): ValueType<number> => ({
  expected,
  parse(text) {
    const value = toNumber(text, units);
    return accepts(value) ? value : undefined;
  },
});

const isAmount = (value: number): boolean => value >= 0 && value < Infinity;

export const amount = number('a number, 0 or more', isAmount);
export const fraction = number('a number from 0 to 1', (value) => value >= 0 && value <= 1);
export const speed = number('a speed in px/s, 0 or more', (value) => value >= 0);
export const mass = number('a number above 0, or Infinity', (value) => value > 0);
export const bounce = number('a number up to 1', (value) => isAmount(1 - value));
export const duration = number('seconds, above 0', (value) => value > 0 && value < Infinity, {
  s: 1,
  ms: 0.001,
});
export const angle = number('degrees', Number.isFinite, { deg: 1, '°': 1, turn: 360 });

const lengthType = (expected: string, accepts: (value: number) => boolean): ValueType<Length> => ({
  expected,
  hasLengths: true,
  parse(text) {
    const value = toNumber(text, { px: 1 });
    if (!Number.isNaN(value)) return accepts(value) ? value : undefined;
    return isCssLength(text) && accepts(parseFloat(text) || 0) ? text : undefined;
  },
});

export const length = lengthType('a length, such as 120, 50% or 3rem', Number.isFinite);
export const size = lengthType(`${length.expected}, 0 or more`, isAmount);
export const limit = lengthType(size.expected, (value) => value >= 0);

export const pivot: ValueType<string> = {
  expected: 'a position as in transform-origin',
  hasLengths: true,
  parse: (text) => (splitPivot(text)?.every(isCssLength) ? text : undefined),
};

export const vector: ValueType<Vector> = {
  expected: 'one or two numbers',
  parse(text, raw) {
    const given = raw instanceof Object && 'x' in raw && 'y' in raw ? [raw.x, raw.y].join() : text;
    const numbers = splitList(given).map((part) => toNumber(part, { px: 1 }));
    if (!numbers.every(Number.isFinite) || ![1, 2].includes(numbers.length)) return undefined;
    return Object.freeze({ x: numbers.at(-2) ?? 0, y: numbers.at(-1)! });
  },
};

/** As in HTML any text switches it on, except the words for "off" that frameworks write. */
export const flag: ValueType<boolean> = {
  expected: '',
  mayBeEmpty: true,
  parse: (text) => !/^(false|off|no|0)$/i.test(text),
};

export const text: ValueType<string> = { expected: '', parse: (value) => value };

export const selector: ValueType<string> = {
  expected: 'a CSS selector',
  parse: (value) => (isSelector(value) ? value : undefined),
};

/** One that starts with `>` selects children of the panel. */
export const scopedSelector: ValueType<string> = {
  ...selector,
  parse: (value, raw) => selector.parse(value.replace(/(^|,)\s*>/g, '$1:scope >'), raw),
};

export const keyword = <const T extends string>(...choices: T[]): ValueType<T> => ({
  expected: `one of ${choices.join(', ')}`,
  parse: (value) => choices.find((choice) => choice === value.toLowerCase()),
});

export const keywords = <const T extends string>(...choices: T[]): ValueType<readonly T[]> => ({
  expected: `a list of ${choices.join(', ')}`,
  parse(value) {
    const words = [...new Set(splitList(value.toLowerCase()))] as T[];
    const isValid = words.length && words.every((word) => choices.includes(word));
    return isValid ? Object.freeze(words) : undefined;
  },
});

export const index = number('a whole number', Number.isInteger);
export const position = number(
  'a whole number, 0 or more',
  (value) => Number.isInteger(value) && value >= 0,
);
export const grab = keyword('both', 'x', 'y', 'none');
export const look = keyword('line', 'coil', 'strap', 'none');

export const id: ValueType<string> = {
  expected: 'one id',
  parse: (value) => (splitList(value).length === 1 ? value : undefined),
};

export const messages: ValueType<Partial<Messages>> = {
  expected: 'a JSON object of texts',
  parse(text, raw) {
    try {
      const value: unknown = typeof raw === 'string' ? JSON.parse(text) : raw;
      const isTexts =
        value instanceof Object && Object.values(value).every((each) => typeof each === 'string');
      return isTexts ? value : undefined;
    } catch {
      return undefined;
    }
  },
};
