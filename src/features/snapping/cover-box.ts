// How an item with `bounds="cover"` acts like the content of a scroller.
import { css } from '@lit/reactive-element';
import { borderSizeOf, measureBox } from '../../dom/box.js';
import { isSelector } from '../../dom/selectors.js';
import { adoptStyles } from '../../dom/shadow.js';
import { StyleOverride } from '../../dom/style-override.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

/** Content that is this many times as wide as its own `max-content` is sized by percentages. */
const SELF_OVERFLOW = 1.1;

// On paper there is no scrolling, so the slides wrap.
const coverStyles = css`
  :host(:state(cover):state(fitted)) {
    width: 100%;
  }
  :host(:state(cover):not(:state(placed))) {
    position: relative;
  }
  :host(:state(cover)) {
    outline: none;
  }
  @media print {
    :host(:state(cover)) {
      position: static !important;
      width: 100% !important;
      height: auto !important;
      margin: 0 !important;
      padding: 0 !important;
      translate: none !important;
    }
    :host(:state(cover)),
    :host(:state(cover)) > :only-child,
    :host(:state(cover)) ::slotted(:only-child) {
      flex-wrap: wrap !important;
      grid-auto-flow: row !important;
      white-space: normal !important;
    }
  }
`;

// The strip's own ring would be out of view for the most part.
const panelStyles = css`
  :host(:state(cover-focused)) {
    outline: auto;
    outline-offset: 2px;
  }
  @media print {
    :host(:state(has-cover)) {
      height: auto !important;
      max-height: none !important;
      aspect-ratio: auto !important;
      overflow: visible !important;
      contain: none !important;
    }
    :host(:state(has-cover)) ::slotted(*) {
      translate: none !important;
    }
    :host(:state(has-cover)) > :not(slot) {
      display: none !important;
    }
  }
`;

/** 1 where its content starts at the left, −1 at the right. */
export const forwardsOf = ({ element }: Actor): number =>
  getComputedStyle(element).direction === 'rtl' ? -1 : 1;

/** Keeps a cover's box around all of its slides, however the author has sized them. */
export class CoverBox {
  readonly #item: Item;
  readonly #scene: Scene;
  readonly #padding: StyleOverride;
  readonly #listening = new AbortController();
  #isFitted = false;

  constructor(item: Item, scene: Scene) {
    const { element } = (this.#item = item);
    this.#scene = scene;
    this.#padding = new StyleOverride(element);
    // Slides can come and go without changing its size.
    const changesSlides = ({ type, attributeName, target }: MutationRecord) =>
      (type === 'childList' || attributeName === 'hidden') && element.contains(target);
    scene.edits.listen(
      (records) => records.some(changesSlides) && scene.invalidate(),
      this.#listening.signal,
    );
    adoptStyles(element, coverStyles);
    adoptStyles(scene.panel, panelStyles);
  }

  /**
   * Before the layout is measured. Slides such as `flex: 0 0 100%` take their size from the item's
   * content box, and overflow it. So that box is as wide as the panel, and padding holds the rest.
   */
  fit(): void {
    const { element, host } = this.#item;
    this.#padding.set();
    this.#isFitted ||= hasPercentageSlides(element);
    host.setState('fitted', this.#isFitted);
    const { x, y } = this.#overflow();
    if (!x && !y) return;

    const style = getComputedStyle(element);
    const size = borderSizeOf(element, style);
    const plus = (name: string, by: number) => `${parseFloat(style.getPropertyValue(name)) + by}px`;
    const end = forwardsOf(this.#item) > 0 ? 'Right' : 'Left';
    const side = end.toLowerCase();
    const sizing = { boxSizing: 'border-box', flex: 'none', maxWidth: 'none' };
    const padding = {
      ...(x && {
        [`padding${end}`]: plus(`padding-${side}`, x),
        [`margin${end}`]: plus(`margin-${side}`, -x),
      }),
      ...(y && {
        height: `${size.height + y}px`,
        maxHeight: 'none',
        paddingBottom: plus('padding-bottom', y),
        marginBottom: plus('margin-bottom', -y),
      }),
    };
    // Its width follows the panel's by itself. If that waited for a pass, the slides would change
    // the panel's height inside its own resize callback, which is an error.
    this.#padding.set({ ...sizing, width: '100%' });
    const extra = size.width + x - borderSizeOf(element).width;
    this.#padding.set({ ...sizing, ...padding, width: `calc(100% + ${extra}px)` });
  }

  clear(): void {
    this.#padding.set();
    this.#listening.abort();
    this.#item.host.setState('fitted', false);
  }

  /** How far its slides reach past the end of its content box, if they pass its border. */
  #overflow(): Vector {
    const { element, options } = this.#item;
    const { space } = this.#scene;
    const overflows = {
      x: element.scrollWidth > element.clientWidth,
      y: element.scrollHeight > element.clientHeight,
    };
    const overflow = { x: 0, y: 0 };
    if (!overflows.x && !overflows.y) return overflow;

    space.locate();
    const style = getComputedStyle(element);
    const forwards = forwardsOf(this.#item);
    const own = borderSizeOf(element, style);
    const centre = space.centreOf(element);
    const { snap } = options;
    const targets = snap && isSelector(snap) ? element.querySelectorAll(snap) : [];
    for (const slide of new Set([...element.children, ...targets])) {
      if (!slide.checkVisibility() || /absolute|fixed/.test(getComputedStyle(slide).position))
        continue;
      const box = measureBox(slide as HTMLElement, space);
      const x = forwards * (box.centre.x - centre.x) + (box.width - own.width) / 2;
      const y = box.centre.y - centre.y + (box.height - own.height) / 2;
      if (x > 0.5) overflow.x = Math.max(overflow.x, x + parseFloat(style.paddingInlineEnd));
      if (y > 0.5) overflow.y = Math.max(overflow.y, y + parseFloat(style.paddingBottom));
    }
    // Rounded, or the noise of a reading would resize it in each pass.
    return { x: Math.round(overflow.x * 32) / 32, y: Math.round(overflow.y * 32) / 32 };
  }
}

/** Asked while the item is as wide as its content. */
function hasPercentageSlides({ firstElementChild, scrollWidth, clientWidth }: Element): boolean {
  if (!firstElementChild) return false;
  const { flexBasis } = getComputedStyle(firstElementChild);
  // `flex: 1` has a basis of 0%.
  return (
    (flexBasis.includes('%') && flexBasis !== '0%') || scrollWidth >= SELF_OVERFLOW * clientWidth
  );
}
