/** Any move of an element that is seen whole crosses the last. One that is partly clipped has to go further. */
const THRESHOLDS = Array.from({ length: 101 }, (_, i) => i / 100);

/**
 * Tells that an element may have moved in the window, for whatever reason, and runs nothing while it
 * stands still. An intersection observer's root is cut down to the element's rectangle, which it then leaves.
 */
export class MoveObserver {
  readonly #onMove: () => void;
  #observer?: IntersectionObserver;
  #margin?: string;

  constructor(onMove: () => void) {
    this.#onMove = onMove;
  }

  /** Call again after each move. It also reports once for each new place. */
  observe(element: Element): void {
    const { top, right, bottom, left } = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
    const rootMargin = [-top, right - clientWidth, bottom - clientHeight, -left]
      .map((margin) => `${Math.ceil(margin)}px`)
      .join(' ');
    if (rootMargin === this.#margin) return;
    this.disconnect();
    this.#margin = rootMargin;
    const options = { root: document, rootMargin, threshold: THRESHOLDS };
    (this.#observer = new IntersectionObserver(this.#onMove, options)).observe(element);
  }

  disconnect(): void {
    this.#observer?.disconnect();
    this.#observer = this.#margin = undefined;
  }
}
