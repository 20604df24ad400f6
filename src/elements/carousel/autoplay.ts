import { watchPresses } from '../../input/presses.js';

/** Seconds. Any quicker, a slide would not have arrived before the next. */
export const SHORTEST_STAY = 0.1;

/** Moves a carousel on after each stay, while it is in sight and the visitor is not using it. */
export class Autoplay {
  /** Whether the visitor has stopped it or started it. Until then it runs, unless they prefer less motion. */
  #wish?: boolean;
  /** What it is waiting for: `hover`, `focus`, `drag` and `sight`. */
  readonly #waits = new Set(['sight']);
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #listening = new AbortController();
  readonly #advance: () => void;
  readonly #onChange: () => void;
  #seconds: number;
  #timer = 0;

  /** @param pause The button that stops it. Using that is no reason to wait. */
  constructor(
    host: HTMLElement,
    pause: Element,
    seconds: number,
    advance: () => void,
    onChange: () => void,
  ) {
    const { signal } = this.#listening;
    const options = { signal };
    this.#seconds = seconds;
    this.#advance = advance;
    this.#onChange = onChange;
    const isElsewhere = (event: Event) => event.composedPath()[0] !== pause;
    // A tap leaves focus on a button, where nothing shows that this is why it waits.
    const isPressed = watchPresses(host, signal, 'mousedown');
    const isTap = (event: Event) =>
      isPressed() && host.shadowRoot!.contains(event.composedPath()[0] as Node);
    const onOver = (event: PointerEvent) =>
      this.wait('hover', event.pointerType !== 'touch' && isElsewhere(event));
    // Moves within the shadow root are heard only there.
    for (const target of [host, host.shadowRoot!]) {
      target.addEventListener('pointerover', (event) => onOver(event as PointerEvent), options);
      target.addEventListener(
        'focusin',
        (event) => this.wait('focus', isElsewhere(event) && !isTap(event)),
        options,
      );
    }
    host.addEventListener('pointerleave', () => this.wait('hover', false), options);
    host.addEventListener('focusout', () => this.wait('focus', false), options);
    if (host.matches(':focus-within')) this.#waits.add('focus');
    document.addEventListener('visibilitychange', () => this.restart(), options);
    matchMedia(this.#reducedMotion.media).addEventListener('change', () => this.#change(), options);
    const sight = new IntersectionObserver((entries) =>
      this.wait('sight', !entries.at(-1)!.isIntersecting),
    );
    sight.observe(host);
    signal.addEventListener('abort', () => sight.disconnect());
  }

  get isPaused(): boolean {
    return !(this.#wish ?? !this.#reducedMotion.matches);
  }

  set seconds(seconds: number) {
    if (seconds === this.#seconds) return;
    this.#seconds = seconds;
    this.restart();
  }

  toggle(): void {
    this.#wish = this.isPaused;
    this.#change();
  }

  wait(reason: string, isWaiting: boolean): void {
    if (isWaiting === this.#waits.has(reason)) return;
    this.#waits[isWaiting ? 'add' : 'delete'](reason);
    this.restart();
  }

  /** Gives the present slide its whole stay. */
  restart(): void {
    clearTimeout(this.#timer);
    if (this.isPaused || this.#waits.size || document.hidden) return;
    const onTime = (): void => {
      this.restart();
      this.#advance();
    };
    this.#timer = setTimeout(onTime, Math.min(1000 * this.#seconds, 2 ** 31 - 1));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#waits.add('end');
  }

  #change(): void {
    this.restart();
    this.#onChange();
  }
}
