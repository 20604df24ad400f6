import type { Size } from '../../dom/lengths.js';
import { StyleOverride } from '../../dom/style-override.js';
import type { Item } from '../../scene/item.js';
import { ratesOf } from '../../scene/rates.js';
import type { Scene } from '../../scene/scene.js';
import { SpringValue } from '../../scene/spring-value.js';

declare module '../../scene/placement.js' {
  interface Appearance {
    /** Their radii in px, clockwise from the top left. */
    corners?: number[];
  }
}

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/** As they are seen: a pill's `999px` is half its height. */
export function cornersOf(element: Element, { width, height }: Size): number[] {
  const style = getComputedStyle(element);
  const side = Math.min(width, height);
  const radii = CORNERS.map((corner) => {
    const [radius] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    return (parseFloat(radius) || 0) * (radius.endsWith('%') ? side / 100 : 1);
  });
  const sums = radii.map((radius, i) => (radius + radii[(i + 1) % 4]) / (i % 2 ? height : width));
  return radii.map((radius) => radius / Math.max(1, ...sums.filter(Number.isFinite)));
}

/** Springs an item's corners from another's radii to its own. */
export class SprungCorners {
  readonly #radii: SpringValue[];
  readonly #override: StyleOverride;

  constructor({ element, box, options }: Item, scene: Scene, from?: number[]) {
    const own = cornersOf(element, box!);
    this.#override = new StyleOverride(element);
    this.#radii = own.map((radius, i) => {
      const value = new SpringValue(scene, from?.[i] ?? radius);
      value.springTo(radius, ratesOf(options));
      return value;
    });
  }

  get isMoving(): boolean {
    return this.#radii.some(({ isMoving }) => isMoving);
  }

  get now(): number[] {
    return this.#radii.map(({ value }) => Math.max(0, value));
  }

  /** Lets the element's own be read. */
  lift(): void {
    this.#override.set();
  }

  paint(): void {
    const borderRadius = this.now.map((radius) => `${radius}px`).join(' ');
    this.#override.set(this.isMoving ? { borderRadius } : undefined);
  }

  stop(): void {
    for (const radius of this.#radii) radius.finish();
    this.lift();
  }
}
