/** The part of the window's size within which a panel is about to come into view. */
const NEAR = 0.5;

/** What the page around a panel says about whether, and how, it should move. */
export class VisibilityObserver {
  /** Set once the panel has been well in view, so that its opening is not missed. */
  started = false;
  #onScreen = false;
  /** Nothing until the observer has reported. */
  #isNear?: boolean;
  #isPrinting = false;
  readonly #reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');

  /** Whether anyone could be watching. */
  get watched(): boolean {
    return this.started && this.#onScreen && !document.hidden;
  }

  /** Whether the panel is known to be well out of view. */
  get isFar(): boolean {
    return this.#isNear === false && !this.#isPrinting;
  }

  /** For a panel that has just been shown, and cannot wait a frame to hear that it is in view. */
  assumeWatched(): void {
    this.started = this.#onScreen = this.#isNear = true;
  }

  /** Whether the panel is in view, or about to be, or is being printed. */
  isNearView(panel: Element): boolean {
    if (this.#isNear === undefined) {
      const { top, bottom } = panel.getBoundingClientRect();
      this.#isNear = top < (1 + NEAR) * innerHeight && bottom > -NEAR * innerHeight;
    }
    return this.#isNear || this.#isPrinting;
  }

  get reducedMotion(): boolean {
    return this.#reducedMotionQuery.matches;
  }

  /** Calls `onChange` when those may have changed, and `onResize` when lengths or pixels may have. */
  watch(panel: Element, signal: AbortSignal, onChange: () => void, onResize: () => void): void {
    const observerFor = (
      options: IntersectionObserverInit,
      read: (entry: IntersectionObserverEntry) => void,
    ): IntersectionObserver => {
      const observer = new IntersectionObserver((entries) => {
        // A busy page gets several at once, and an old one must not undo another observer's news.
        read(entries.at(-1)!);
        onChange();
      }, options);
      observer.observe(panel);
      signal.addEventListener('abort', () => observer.disconnect());
      return observer;
    };
    // Well in view is half of the panel or, for a tall one, any of it above the screen's last third.
    const whileNear = [
      observerFor({ threshold: [0, 0.5] }, (entry) => {
        this.#onScreen = entry.isIntersecting;
        this.started ||= entry.intersectionRatio >= 0.5;
      }),
      observerFor({ rootMargin: '0% 0% -35%' }, (entry) => (this.started ||= entry.isIntersecting)),
    ];
    this.#isNear = undefined;
    observerFor({ rootMargin: `${100 * NEAR}%` }, ({ isIntersecting, boundingClientRect }) => {
      this.#isNear = isIntersecting;
      this.#onScreen &&= isIntersecting;
      // Each observer costs the page something in every frame that scrolls or lays it out.
      // One that is hidden, as in a closed dialog, must start in the frame in which it is shown.
      const isWanted = isIntersecting || !boundingClientRect.width;
      for (const each of whileNear) each[isWanted ? 'observe' : 'unobserve'](panel);
    });
    for (const type of ['beforeprint', 'afterprint']) {
      const onPrint = (): void => {
        this.#isPrinting = type === 'beforeprint';
        onChange();
      };
      addEventListener(type, onPrint, { signal });
    }

    const watchPixelRatio = (): void => {
      const onRatioChange = (): void => {
        watchPixelRatio();
        onResize();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
        'change',
        onRatioChange,
        { signal, once: true },
      );
    };
    watchPixelRatio();
    addEventListener('resize', onResize, { signal });
    // What is measured while a box around the panel swings in with perspective is off.
    for (const type of ['animationend', 'transitionend'])
      document.addEventListener(
        type,
        ({ target }) => (target as Node).contains(panel) && onResize(),
        { signal },
      );
    document.addEventListener('visibilitychange', onChange, { signal });
    // A list of its own: reading `matches` on one can swallow its next change event.
    matchMedia(this.#reducedMotionQuery.media).addEventListener('change', onChange, { signal });
  }
}
