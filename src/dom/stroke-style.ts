import { addToShadow, isOwnTag } from './shadow.js';
import { computeStyles } from './style-override.js';

/** The `--spring-color`, `--spring-width` and `--spring-image` of an element. */
export class StrokeStyle {
  color = '';
  width = 0;
  image = 'none';
  /** Whether the colour is the author's choice, not just the element's text colour. */
  chosen = false;
  readonly #element: Element;
  /** An element of the author's can hold none. */
  readonly #probe?: HTMLElement;

  constructor(element: Element, onChange: () => void) {
    this.#element = element;
    if (isOwnTag(element)) this.#probe = addStyleProbe(element, () => (this.read(), onChange()));
  }

  /** Through real properties, so that units and addresses are resolved. */
  read(): void {
    const style = getComputedStyle(this.#probe ?? this.#element);
    const { color, strokeWidth, borderImageSource } = this.#probe ? style : probe(this.#element);
    this.color = color;
    this.width = parseFloat(strokeWidth) || 0;
    this.image = borderImageSource;
    this.chosen = !!style.getPropertyValue('--spring-color');
  }
}

/** What a probe in the element would have, by properties that its content does not inherit. */
function probe(element: Element) {
  const { columnRuleColor, offsetDistance, borderImageSource } = computeStyles(element, {
    columnRuleColor: 'var(--spring-color, currentColor)',
    offsetDistance: 'var(--spring-width, 2px)',
    borderImageSource: 'var(--spring-image)',
  });
  return { color: columnRuleColor, strokeWidth: offsetDistance, borderImageSource };
}

/** A hidden child with a transition on its colour and stroke, so that a change of theme announces itself and nothing has to poll. */
export function addStyleProbe(host: Element, onChange: () => void): HTMLElement {
  const probe = addToShadow(host, 'div', 'style-probe');
  // A change that is undone within a frame only cancels its transition.
  probe.ontransitionrun = probe.ontransitionend = probe.ontransitioncancel = onChange;
  return probe;
}
