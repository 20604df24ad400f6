import { flatAncestry } from '../dom/flat-tree.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

/** How many actors are looked at, evenly spread from the first to the last. */
const SAMPLES = 6;
/** ms from a change to the look, so that a style that a page sets in each frame costs little. */
const CHECK_DELAY = 50;
/** Properties whose transition can move an item and resize nothing. */
const MOVES = /^(margin|padding|inset|top|right|bottom|left|(row-|column-)?gap|grid|flex)/;

/**
 * CSS can move a panel's items with no edit in it and no change of size: for a class on `<body>`, or
 * in a transition. By the time that this is found they have been seen in their new places.
 */
export class OutsideChanges {
  readonly #scene: Scene;
  #isDue = false;
  /** Whether a transition has ended that may have moved any item. */
  #isCertain = false;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Looks after each change to the attributes of a box around the panel, until the signal ends. */
  watch(signal: AbortSignal): void {
    const observer = new MutationObserver(() => this.#onEditAround());
    const [, ...ancestors] = flatAncestry(this.#scene.panel);
    for (const box of ancestors) observer.observe(box, { attributes: true });
    signal.addEventListener('abort', () => observer.disconnect());
    const onTransitionEnd = ({ propertyName }: TransitionEvent): void => {
      if (!MOVES.test(propertyName)) return;
      this.#isCertain = true;
      this.#checkSoon();
    };
    this.#scene.panel.addEventListener('transitionend', onTransitionEnd, { signal });
  }

  /** Makes the scene current, also for such a change. @param actor One that must be right. */
  check(actor?: Actor): void {
    const scene = this.#scene;
    scene.flush();
    if (!scene.shown || scene.isStale) return;
    const { actors } = scene.members;
    const at = (i: number) => actors[Math.round((i * (actors.length - 1)) / (SAMPLES - 1))];
    const sample = new Set([actor, ...Array.from({ length: SAMPLES }, (_, i) => at(i))]);
    scene.space.locate();
    const hasMoved = this.#isCertain || [...sample].some((each) => each?.layout.hasMoved);
    this.#isCertain = false;
    if (hasMoved) scene.catchUpWithLayout();
  }

  /** A resize observer would also tell that a dialog has opened or closed, but may be a frame late. */
  #onEditAround(): void {
    const scene = this.#scene;
    this.#checkSoon();
    if (scene.loadFailed || (scene.shown && scene.clock.visibility.isFar)) return;
    if (scene.panel.checkVisibility() !== scene.shown) scene.invalidate();
  }

  /** After the next paint, by when a change that also resizes something has been animated. */
  #checkSoon(): void {
    this.#scene.members.restyle();
    if (this.#isDue || this.#scene.clock.visibility.isFar) return;
    this.#isDue = true;
    const check = (): void => {
      this.#isDue = false;
      if (this.#scene.clock.visibility.watched && this.#scene.panel.isConnected) this.check();
    };
    requestAnimationFrame(() => setTimeout(check, CHECK_DELAY));
  }
}
