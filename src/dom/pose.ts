import { rotate, type Vector } from '../engine/plugin-api.js';
import type { Box } from './box.js';
import { StyleOverride } from './style-override.js';

export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** The `translate` that puts a box's centre at a position, when it is rotated about its origin. */
export function offsetOf(
  { centre, originToCentre }: Box,
  position: Vector,
  degrees: number,
): Vector {
  const arm = degrees ? rotate(originToCentre, degrees) : originToCentre;
  return {
    x: position.x - centre.x - arm.x + originToCentre.x,
    y: position.y - centre.y - arm.y + originToCentre.y,
  };
}

/** With any animation of it. It brings styles up to date. */
export function shownTranslateOf(element: Element): Vector {
  const [x, y = 0] = getComputedStyle(element).translate.split(' ').map(parseFloat);
  return { x: x || 0, y };
}

/** Shows an element at a position and rotation, through its own `translate` and `rotate`. */
export class Pose {
  readonly #element: HTMLElement;
  /** What was last written. */
  #x = NaN;
  #y = NaN;
  #turn = NaN;
  /** Whether it is shown anywhere but where CSS lays it out. */
  displaced = false;
  /** Holds the pose instead of inline styles where those would start the author's transitions. */
  #override?: StyleOverride;
  /** What the element's `style` had before the inline pose was written. */
  #authored?: { translate: string; rotate: string; hasAttribute: boolean };

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Whether the element still has the inline pose that was last written. An author may replace `style`. */
  get isIntact(): boolean {
    const { translate, rotate } = this.#element.style;
    if (!this.displaced || this.#override) return !translate && !rotate;
    const [x, y = 0] = translate.split(' ').map(parseFloat);
    return x === this.#x && y === this.#y && (parseFloat(rotate) || 0) === this.#turn;
  }

  /** Whether the author's CSS keeps the pose from showing. It brings styles up to date. */
  get isOverruled(): boolean {
    if (!this.displaced || !this.isIntact) return false;
    const { x, y } = shownTranslateOf(this.#element);
    return Math.abs(x - this.#x) + Math.abs(y - this.#y) > 1;
  }

  write(box: Box, position: Vector, degrees: number): void {
    const offset = offsetOf(box, position, degrees);
    const x = rounded(offset.x);
    const y = rounded(offset.y);
    const turn = rounded(degrees);
    if (x === this.#x && y === this.#y && turn === this.#turn) return;

    const translate = `${x}px ${y}px`;
    const angle = turn ? `${turn}deg` : 'none';
    const wasDisplaced = this.displaced;
    this.displaced = !!(x || y || turn);
    if (!this.displaced) {
      // Even `translate: 0` makes a stacking context, and a containing block for fixed descendants.
      if (wasDisplaced) this.clear();
    } else if (box.transitioned || this.#override) {
      (this.#override ??= new StyleOverride(this.#element)).set({ translate, rotate: angle });
    } else {
      const { style } = this.#element;
      this.#authored ??= {
        translate: style.translate,
        rotate: style.rotate,
        hasAttribute: this.#element.hasAttribute('style'),
      };
      style.translate = translate;
      if (turn !== this.#turn || !wasDisplaced) style.rotate = angle;
    }
    this.#x = x;
    this.#y = y;
    this.#turn = turn;
  }

  /** Has the next `write` set everything again, since the author may have replaced `style`. */
  invalidate(): void {
    this.#x = this.#turn = NaN;
  }

  clear(): void {
    this.#override?.set();
    this.#override = undefined;
    if (this.#authored) {
      const { translate, rotate, hasAttribute } = this.#authored;
      Object.assign(this.#element.style, { translate, rotate });
      if (!hasAttribute) removeEmptyStyle(this.#element);
    }
    this.#authored = undefined;
    this.displaced = false;
    this.invalidate();
  }
}

/** Reading the attribute first matters: Chromium would otherwise bring it back from `style`. */
export function removeEmptyStyle(element: Element): void {
  if (element.getAttribute('style') === '') element.removeAttribute('style');
}
