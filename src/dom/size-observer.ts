import { borderSizeOf } from './box.js';
import { isSameSize, NO_SIZE, type Size } from './lengths.js';

/** px. Computed styles and observers round differently. */
const TOLERANCE = 0.02;

/** Tells of a change of size, unless it is to one that has been measured already. */
export class SizeObserver {
  /** Elements whose size we hold or animate, which is no news. */
  readonly animated = new Set<Element>();
  readonly #borderBoxes: ResizeObserver;
  readonly #contentBox: ResizeObserver;
  readonly #onResize: () => void;
  readonly #observed = new Set<Element>();
  #container?: Element;
  #measured = new WeakMap<Element, Size>();
  /** The size that each was last reported to have. */
  #reported = new WeakMap<Element, Size>();
  /** How much smaller than its border box the container's content box was. */
  #inset = '';
  /** The frame in which it observes again, while it has stopped. */
  #resumption = 0;

  constructor(onResize: () => void) {
    this.#onResize = onResize;
    this.#borderBoxes = new ResizeObserver((entries) => {
      if (entries.filter((entry) => this.#isNews(entry)).length) this.noteResize();
    });
    this.#contentBox = new ResizeObserver(([{ borderBoxSize, contentBoxSize }]) => {
      const [[outer], [inner], before] = [borderBoxSize, contentBoxSize, this.#inset];
      const insets = [outer.inlineSize - inner.inlineSize, outer.blockSize - inner.blockSize];
      this.#inset = insets.map(Math.round).join();
      if (this.#inset !== before) this.noteResize();
    });
  }

  /**
   * Tells of a change from inside a resize observer. A size that changes in answer would be reported as an
   * error. What is animated surely would, so that waits for the next frame. For the rest we look away until then.
   */
  noteResize(): void {
    if (this.animated.size) return void requestAnimationFrame(this.#onResize);
    if (this.#observed.size) this.#pause();
    this.#onResize();
  }

  /** Also hears of its padding and scrollbars. */
  observeContainer(container: Element): void {
    this.#contentBox.observe((this.#container = container));
    this.observe(container);
  }

  observe(element: Element): void {
    this.#observed.add(element);
    if (!this.#resumption) this.#borderBoxes.observe(element, { box: 'border-box' });
  }

  unobserve(element: Element): void {
    this.#observed.delete(element);
    this.#reported.delete(element);
    this.#borderBoxes.unobserve(element);
  }

  disconnect(): void {
    this.#stop();
    this.#observed.clear();
    this.#reported = new WeakMap();
    this.#inset = '';
    this.forget();
  }

  forget(): void {
    this.#measured = new WeakMap();
  }

  noteMeasured(element: Element, size: Size | undefined): void {
    this.#measured.set(element, size ?? NO_SIZE);
  }

  measure(element: Element): void {
    this.noteMeasured(
      element,
      element.checkVisibility() ? borderSizeOf(element as HTMLElement) : undefined,
    );
  }

  measureContainer(container: HTMLElement): void {
    const style = getComputedStyle(container);
    const { offsetWidth, clientWidth, offsetHeight, clientHeight } = container;
    const inset = (edges: number, before: string, after: string) =>
      Math.round(edges + parseFloat(before) + parseFloat(after));
    this.noteMeasured(container, borderSizeOf(container, style));
    this.#inset ||= [
      inset(offsetWidth - clientWidth, style.paddingLeft, style.paddingRight),
      inset(offsetHeight - clientHeight, style.paddingTop, style.paddingBottom),
    ].join();
  }

  #stop(): void {
    this.#borderBoxes.disconnect();
    this.#contentBox.disconnect();
    cancelAnimationFrame(this.#resumption);
    this.#resumption = 0;
  }

  #pause(): void {
    this.#stop();
    this.#resumption = requestAnimationFrame(() => {
      this.#resumption = 0;
      this.#contentBox.observe(this.#container!);
      for (const element of this.#observed) this.observe(element);
    });
  }

  #isNews({ target, borderBoxSize: [{ inlineSize, blockSize }] }: ResizeObserverEntry): boolean {
    const size = this.#measured.get(target);
    // A member with no box of its own is never measured, and its first report says only that.
    const before = this.#reported.get(target) ?? (size ? undefined : NO_SIZE);
    const now = { width: inlineSize, height: blockSize };
    const isKnown = !!size && isSameSize(size, now, TOLERANCE);
    this.#reported.set(target, isKnown ? size : now);
    return (
      !isKnown && !(before && isSameSize(before, now, TOLERANCE)) && !this.animated.has(target)
    );
  }
}
