import { addToShadow } from './shadow.js';

/**
 * The `--spring-color` and `--spring-width` of an element. A hidden child has a transition on
 * both, so a change of theme announces itself and nothing has to poll.
 */
export class Pen {
  color = '';
  width = 0;
  /** Whether the colour is the author's choice, not just the element's text colour. */
  chosen = false;
  readonly #nib: HTMLElement;

  constructor(host: Element, onChange: () => void) {
    this.#nib = addToShadow(host, 'div', 'nib');
    // A change that is undone within a frame only cancels its transition.
    this.#nib.ontransitionrun =
      this.#nib.ontransitionend =
      this.#nib.ontransitioncancel =
        () => {
          this.read();
          onChange();
        };
  }

  read(): void {
    const style = getComputedStyle(this.#nib);
    this.color = style.color;
    this.width = parseFloat(style.strokeWidth) || 0;
    this.chosen = !!style.getPropertyValue('--spring-color');
  }
}
