import { ZERO, type Vector } from '../engine/plugin-api.js';
import { addToShadow, isOwnTag } from './shadow.js';
import { isSimulatedDom } from './simulated-dom.js';
import { computeStyles } from './style-override.js';

/** A number of px, or any CSS length: `50%`, `3rem`, `calc(100% - 40px)`. */
export type Length = number | string;

export interface Size {
  width: number;
  height: number;
}

export const NO_SIZE: Size = Object.freeze({ width: 0, height: 0 });

export const isSameSize = (a: Size, b: Size, tolerance = 0.5): boolean =>
  Math.abs(a.width - b.width) < tolerance && Math.abs(a.height - b.height) < tolerance;

const PERCENTAGE = /([\d.]+(?:e[+-]?\d+)?)%/gi;
const rulers = new WeakMap<Element, HTMLElement>();

export const isCssLength = (text: string): boolean =>
  isSimulatedDom() || CSS.supports('left', `calc(${text})`);

/** The length in px, with the host's fonts and custom properties, and 100% being `whole`. */
export function resolveLength(length: Length, whole: number, host: Element): number {
  if (typeof length === 'number') return length;
  if (/^[+-]?[\d.]+%$/.test(length)) return (parseFloat(length) / 100) * whole;
  const compute = (value: string): string =>
    computeLength(`calc(${value.replace(PERCENTAGE, `($1 * ${whole / 100}px)`)})`, host);
  const computed = compute(length);
  // A percentage can be left only if it came out of a var().
  return parseFloat(computed.includes('%') ? compute(computed) : computed) || 0;
}

/** Unlike most lengths, these two properties are computed without layout. */
function computeLength(value: string, host: Element): string {
  if (!isOwnTag(host)) return computeStyles(host, { offsetDistance: value }).offsetDistance;
  // A ruler also works in a tag that has no box.
  if (!rulers.has(host)) rulers.set(host, addToShadow(host, 'div', 'ruler'));
  const ruler = rulers.get(host)!;
  ruler.style.textIndent = value;
  return getComputedStyle(ruler).textIndent;
}

/** Splits on spaces and commas outside parentheses. */
export function splitList(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += character === '(' ? 1 : character === ')' ? -1 : 0;
    if (depth > 0 || !/[\s,]/.test(character)) parts[parts.length - 1] += character;
    else parts.push('');
  }
  return parts.filter(Boolean);
}

const EDGES = new Map([
  ['left', '0%'],
  ['top', '0%'],
  ['center', '50%'],
  ['right', '100%'],
  ['bottom', '100%'],
]);

/** The x and y of a value as in `transform-origin`, or nothing if its keywords contradict. */
export function splitPivot(pivot: string): [x: string, y: string] | undefined {
  const [first, second = 'center', z = 0] = splitList(pivot);
  const vertical = /^(top|bottom)$/i;
  const horizontal = /^(left|right)$/i;
  const swapped = vertical.test(first) || horizontal.test(second);
  const [x, y] = swapped ? [second, first] : [first, second];
  if (!first || parseFloat(`${z}`) !== 0 || vertical.test(x) || horizontal.test(y))
    return undefined;
  const lengthOf = (part: string) =>
    EDGES.get(part.toLowerCase()) ?? (isNaN(+part) ? part : `${part}px`);
  return [lengthOf(x), lengthOf(y)];
}

/** From the centre of a box to its pivot. */
export function resolvePivot(pivot: string, { width, height }: Size, host: Element): Vector {
  if (pivot === 'center') return ZERO;
  const [x, y] = splitPivot(pivot)!;
  return {
    x: resolveLength(x, width, host) - width / 2,
    y: resolveLength(y, height, host) - height / 2,
  };
}

export const usesVariables = (value: unknown): value is string =>
  typeof value === 'string' && /var\(/i.test(value);

/** Whether a value has a length that its custom properties, as the host has them, leave invalid. */
export function isUnresolved(value: string, host: Element): boolean {
  // Either sum is 1px only if it is valid: the first for any length, the second for a bare 0.
  const isValid = (length: string) =>
    ['0', '1px'].some((factor) => resolveLength(`(${length}) * ${factor} + 1px`, 0, host) === 1);
  return !splitList(value).filter(usesVariables).every(isValid);
}

/** The names of groups in a list. Their case does not count. */
export const namesIn = (list = ''): string[] => splitList(list.toLowerCase());

/** The ids in a list, each once, with or without `#`. */
export const idsIn = (list = ''): string[] => [
  ...new Set(splitList(list).map((id) => id.replace(/^#/, ''))),
];
