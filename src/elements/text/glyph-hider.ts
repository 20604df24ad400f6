import { flatAncestry } from '../../dom/flat-tree.js';
import { overrideStyles } from '../../dom/style-override.js';
import { childrenOf } from './segments.js';

const NO_INK = { color: 'transparent', textDecorationColor: 'transparent', textShadow: 'none' };
const INHERITED_INK = /^(color|text-shadow)$/;
const MAX_NESTING = 8;

/**
 * Hides a text but not the fixtures in it. Opacity on the whole would take those too, and
 * `visibility` would hide the text from screen readers and search.
 */
export class GlyphHider {
  readonly #slot: HTMLSlotElement;
  #restore?: () => void;

  constructor(slot: HTMLSlotElement) {
    this.#slot = slot;
  }

  hideAround(fixtures: Element[]): void {
    this.show();
    const holders = new Set(fixtures.flatMap((fixture) => [...flatAncestry(fixture)]));
    const plan = (element: Element): [Element, Keyframe][] => {
      if (fixtures.includes(element)) {
        // What it would otherwise inherit from the hidden text.
        const { color, textShadow } = getComputedStyle(element);
        return [[element, { color, textShadow, pointerEvents: 'auto' }]];
      }
      if (element !== this.#slot && !holders.has(element)) return [[element, { opacity: 0 }]];
      const children = childrenOf(element).filter((child) => child instanceof Element);
      return [[element, { ...NO_INK, background: 'none' }], ...children.flatMap(plan)];
    };
    // All is read before anything is written.
    this.#restore = overrideStyles(plan(this.#slot));
    this.#slot.classList.add('inkless');
    this.#skipTransitions();
  }

  show(): void {
    if (!this.#restore) return;
    this.#restore();
    this.#restore = undefined;
    this.#slot.classList.remove('inkless');
    this.#skipTransitions();
  }

  /** A change of inherited ink starts the author's transitions, whose ends start those inside them. */
  #skipTransitions(rounds = MAX_NESTING): void {
    const fading = this.#slot
      .assignedElements({ flatten: true })
      .flatMap((element) => element.getAnimations({ subtree: true }))
      .filter(
        (each) => each instanceof CSSTransition && INHERITED_INK.test(each.transitionProperty),
      );
    for (const transition of fading) transition.cancel();
    if (fading.length && rounds) this.#skipTransitions(rounds - 1);
  }
}
