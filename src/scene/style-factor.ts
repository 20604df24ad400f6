import { isChanging, type Channel } from '../dom/keyframes.js';
import { StyleOverride } from '../dom/style-override.js';
import type { Playback } from './playback.js';

/** Reads styles, and gives the function that then makes an animation. */
export type StyleReader = () => () => void;

/** All read before any animates, and so share one update of styles. */
export function playTogether(readers: StyleReader[]): void {
  for (const animate of readers.map((read) => read())) animate();
}

/** Multiplies an element's own `opacity` or `scale`. */
export class StyleFactor {
  readonly #element: Element;
  readonly #name: 'opacity' | 'scale';
  readonly #override: StyleOverride;

  constructor(element: Element, name: 'opacity' | 'scale') {
    this.#element = element;
    this.#name = name;
    this.#override = new StyleOverride(element, name === 'scale' ? { composite: 'add' } : {});
  }

  set(factor: number): void {
    if (this.#name === 'opacity') this.#override.set({ opacity: 0 }, 1 - factor);
    else this.#override.set(factor === 1 ? undefined : { scale: factor });
  }

  /** The compositor plays only plain values, so the element's own are read and multiplied beforehand. */
  play(playback: Playback, factors: Channel): StyleReader[] {
    if (!isChanging(factors)) return [];
    const [element, name] = [this.#element, this.#name];
    this.#override.set();
    const read: StyleReader = () => {
      const own = getComputedStyle(element)[name].replace('none', '1').split(' ');
      return () =>
        playback.animate(element, [factors], ([factor]) => ({
          [name]: own.map((value) => +value * factor).join(' '),
        }));
    };
    return [read];
  }
}
