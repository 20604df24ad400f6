import { NO_SIZE, type Size } from '../../dom/lengths.js';
import { StyleOverride } from '../../dom/style-override.js';
import type { SpringRates } from '../../engine/plugin-api.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { SpringValue } from '../../scene/spring-value.js';

/** The styles that an element has while a box is at a size which is not the one that the layout gives it. */
export type SizeStyles = (size: Size) => Keyframe;

/** Takes an element's box from the size that it had to the one that it has. Its content is never scaled. */
export class SprungSize {
  readonly #element: HTMLElement;
  readonly #scene: Scene;
  readonly #width: SpringValue;
  readonly #height: SpringValue;
  /** For the element, and for any other that makes up for its size. */
  #parts: { element: Element; stylesAt: SizeStyles; override: StyleOverride }[] = [];

  /** @param growth In px/s. */
  constructor(element: HTMLElement, scene: Scene, { width, height }: Size, growth = NO_SIZE) {
    this.#element = element;
    this.#scene = scene;
    this.#width = new SpringValue(scene, width, growth.width);
    this.#height = new SpringValue(scene, height, growth.height);
  }

  get isMoving(): boolean {
    return this.#width.isMoving || this.#height.isMoving;
  }

  get size(): Size {
    return sizeOf(this.#width.value, this.#height.value);
  }

  get growth(): Size {
    return { width: this.#width.speed, height: this.#height.speed };
  }

  /** Lets the layout size it, so that a pass can measure. */
  lift(): void {
    for (const { override } of this.#parts) override.set();
  }

  springTo({ width, height }: Size, rates: SpringRates, styles: [Element, SizeStyles][]): void {
    this.#width.springTo(width, rates);
    this.#height.springTo(height, rates);
    this.lift();
    this.#parts = styles.map(([element, stylesAt]) => ({
      element,
      stylesAt,
      override: new StyleOverride(element),
    }));
  }

  paint(): void {
    const { panel, clock, members } = this.#scene;
    // A size that stood still out of sight would hold the page's layout where it is.
    if (!clock.running && !panel.paused) for (const each of this.#values) each.finish();
    const { isMoving, size } = this;
    members.sizes.animated[isMoving ? 'add' : 'delete'](this.#element);
    for (const { override, stylesAt } of this.#parts)
      override.set(isMoving ? stylesAt(size) : undefined);
  }

  play(playback: Playback): void {
    if (!this.isMoving) return;
    const [widths, heights] = SpringValue.pathsOf(this.#values, playback.forecast);
    // Each frame of this costs a layout, so it ends as soon as nobody could tell.
    const isOff = (values: number[], i: number) =>
      Math.abs(values[i] - values.at(-1)!) > PLAYBACK_TOLERANCE;
    const end = widths.findLastIndex((_, i) => isOff(widths, i) || isOff(heights, i)) + 1;
    for (const values of [widths, heights]) values.splice(end, values.length - 1 - end);
    const channels = [widths, heights].map((values) => ({ values, tolerance: PLAYBACK_TOLERANCE }));
    for (const { element, stylesAt } of this.#parts)
      playback.animate(
        element,
        channels,
        ([width, height]) => stylesAt(sizeOf(width, height)),
        true,
      );
  }

  stop(): void {
    for (const each of this.#values) each.finish();
    this.paint();
  }

  get #values(): SpringValue[] {
    return [this.#width, this.#height];
  }
}

const sizeOf = (width: number, height: number): Size => ({
  width: Math.max(0, width),
  height: Math.max(0, height),
});
