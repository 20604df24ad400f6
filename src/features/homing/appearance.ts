import { css } from '@lit/reactive-element';
import type { Styles } from '../../dom/out-of-flow.js';
import { adoptStyles } from '../../dom/shadow.js';
import { overrideStyles, StyleOverride } from '../../dom/style-override.js';
import type { Item } from '../../scene/item.js';

const homingStyles = css`
  :host(:state(leaving)) {
    position: absolute !important;
    inset: 0 auto auto 0 !important;
    pointer-events: none;
  }
  :host(:state(gone)) {
    visibility: hidden !important;
  }
  :host(:state(gone):state(leaving)) {
    translate: none !important;
  }
  /* A table would keep an empty row for it, with its spacing. */
  :host(:state(gone):state(leaving):is(tr, tbody)) {
    display: none !important;
  }
  @media print {
    :host(:state(deep):not(:state(placed))) {
      scale: none !important;
    }
    :host(:state(fading)) {
      opacity: 1 !important;
    }
    :host(:state(leaving)) {
      display: none !important;
    }
  }
`;

/** How an item looks beyond its pose: out of the layout, faded, or at a depth. */
export class Appearance {
  readonly #item: Item;
  readonly #opacity: StyleOverride;
  readonly #scale: StyleOverride;
  readonly #layer: StyleOverride;
  #hasStyles = false;
  #backInFlow?: () => void;

  constructor(item: Item) {
    const { element } = (this.#item = item);
    this.#opacity = new StyleOverride(element);
    this.#scale = new StyleOverride(element, { composite: 'add' });
    this.#layer = new StyleOverride(element);
  }

  /** Takes it out of the layout, with the styles that keep it as the layout had it. */
  setLeaving(leaving: boolean, styles?: Styles): void {
    if (leaving) this.#adoptStyles();
    this.#item.host.setState('leaving', leaving);
    this.#backInFlow?.();
    this.#backInFlow = styles && overrideStyles(styles);
  }

  /** @param layer Its `z-index`, if that is not to be its own. */
  show(presence: number, scale: number, layer?: number): void {
    const { host } = this.#item;
    if (presence < 1 || scale !== 1) this.#adoptStyles();
    host.setState('fading', presence < 1);
    // One that is coming in can take focus before it is seen.
    host.setState('gone', presence <= 0 && host.hasState('leaving'));
    host.setState('layered', layer !== undefined);
    host.setState('deep', scale !== 1);
    this.#opacity.set({ opacity: 0 }, 1 - presence);
    this.#scale.set(scale === 1 ? undefined : { scale });
    this.#layer.set(layer === undefined ? undefined : { zIndex: layer });
  }

  /**
   * Lifts the fade or the scale, and gives a reader of the element's own values, which they are laid over.
   * The compositor plays only plain values, not ones that are blended with what is below.
   */
  lift(fade: boolean, scale: boolean): () => { opacity: number; scale: number[] } {
    if (fade) this.#opacity.set();
    if (scale) this.#scale.set();
    return () => {
      const { opacity, scale } = getComputedStyle(this.#item.element);
      return { opacity: +opacity, scale: scale === 'none' ? [1] : scale.split(' ').map(Number) };
    };
  }

  /** Firefox never frees an element that is removed while a change to its animations is pending. */
  applyNow(): void {
    getComputedStyle(this.#item.element).getPropertyValue('opacity');
  }

  clear(): void {
    this.setLeaving(false);
    this.show(1, 1);
  }

  /** Most items only ever move, and are spared the restyling. */
  #adoptStyles(): void {
    if (!this.#hasStyles) adoptStyles(this.#item.element, homingStyles);
    this.#hasStyles = true;
  }
}
