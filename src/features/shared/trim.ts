import type { Size } from '../../dom/lengths.js';
import { StyleOverride } from '../../dom/style-override.js';
import type { Item } from '../../scene/item.js';
import { ratesOf } from '../../scene/rates.js';
import type { Scene } from '../../scene/scene.js';
import { SpringValue } from '../../scene/spring-value.js';

/** What a flight springs besides its box, in px: the radii of its corners clockwise from the top left, and for a title its font size. */
export type Trim = number[];

declare module '../../scene/placement.js' {
  interface Appearance {
    trim?: Trim;
  }
}

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/** As they are seen: a pill's `999px` is half its height. */
function cornersOf(style: CSSStyleDeclaration, { width, height }: Size): number[] {
  const side = Math.min(width, height);
  const radii = CORNERS.map((corner) => {
    const [radius] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    return (parseFloat(radius) || 0) * (radius.endsWith('%') ? side / 100 : 1);
  });
  const sums = radii.map((radius, i) => (radius + radii[(i + 1) % 4]) / (i % 2 ? height : width));
  return radii.map((radius) => radius / Math.max(1, ...sums.filter(Number.isFinite)));
}

export function trimOf(element: Element, size: Size): Trim {
  const style = getComputedStyle(element);
  // Its box is that of its text, and would cut through letters of another size.
  const isTitle = !element.firstElementChild && !!element.textContent.trim();
  return [...cornersOf(style, size), ...(isTitle ? [parseFloat(style.fontSize)] : [])];
}

/** Springs an item's trim from another's to its own. */
export class SprungTrim {
  readonly #lengths: SpringValue[];
  readonly #override: StyleOverride;

  constructor({ element, box, options }: Item, scene: Scene, from?: Trim) {
    const own = trimOf(element, box!);
    this.#override = new StyleOverride(element);
    this.#lengths = own.map((length, i) => {
      const value = new SpringValue(scene, from?.[i] ?? length);
      value.springTo(length, ratesOf(options));
      return value;
    });
  }

  get isMoving(): boolean {
    return this.#lengths.some(({ isMoving }) => isMoving);
  }

  get now(): Trim {
    return this.#lengths.map(({ value }) => Math.max(0, value));
  }

  /** Lets the element's own be read. */
  lift(): void {
    this.#override.set();
  }

  paint(): void {
    const lengths = this.now.map((length) => `${length}px`);
    const [borderRadius, fontSize] = [lengths.slice(0, 4).join(' '), lengths[4]];
    this.#override.set(this.isMoving ? { borderRadius, ...(fontSize && { fontSize }) } : undefined);
  }

  stop(): void {
    for (const each of this.#lengths) each.finish();
    this.lift();
  }
}
