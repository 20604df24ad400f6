import { endAnimation } from './style-override.js';

/** Paused before its start, an animation counts as moving its element, yet has no value to apply. */
const WAITING = { delay: 1e9, duration: 1 };
/** Too slow to be seen turning, and over in 100 ms, when the element's own style shows the same angle. */
const SHOWING = { duration: 1e9, iterations: 1e-7 };

/**
 * Puts an element on a compositor layer. With `will-change`, Chromium sorts everything into layers
 * again in each frame, to look for new overlaps. It does not for what an animation may be moving.
 */
export class Layer {
  readonly #element: HTMLElement;
  readonly #until: AbortSignal;
  readonly #still: Animation;
  #turning?: Animation;
  #rotate: string;

  constructor(element: HTMLElement, until: AbortSignal) {
    this.#element = element;
    this.#until = until;
    this.#rotate = element.style.rotate;
    this.#still = element.animate({ translate: ['0', '0'] }, WAITING);
    this.#still.pause();
    // The document holds on to an unfinished animation, and so to its element.
    until.addEventListener('abort', this.remove);
  }

  get exists(): boolean {
    return this.#still.playState === 'paused';
  }

  /** Call after each pose. Mirrors `rotate` in a running animation, so that Chromium does not sort its layers again. */
  follow(): void {
    const { rotate } = this.#element.style;
    if (rotate === this.#rotate || !this.exists) return;
    this.#rotate = rotate;
    const turns = (parseFloat(rotate) || 0) / 360;
    this.#turning ??= this.#element.animate({ rotate: ['0deg', '360deg'] }, SHOWING);
    this.#turning.effect!.updateTiming({ iterationStart: turns - Math.floor(turns) });
    this.#turning.currentTime = 0;
  }

  readonly remove = (): void => {
    this.#until.removeEventListener('abort', this.remove);
    for (const animation of [this.#still, this.#turning]) if (animation) endAnimation(animation);
  };
}
