import { isSameList } from '../../dom/arrays.js';
import { create } from '../base/inner-panel.js';

const NOT_SHOWN = 'script,style,link,template';

/**
 * Shows each of a carousel's children in a box of its own. The boxes carry the roles and the offsets
 * of a loop, so nothing is written on the slides.
 */
export class SlideSlots {
  /** Those of the slides that are shown. */
  boxes: HTMLElement[] = [];
  readonly #host: HTMLElement;
  readonly #strip: HTMLElement;
  readonly #observer: MutationObserver;
  #byChild = new Map<Element, HTMLElement>();

  constructor(host: HTMLElement, strip: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#strip = strip;
    this.#observer = new MutationObserver((records) => this.#changesSlides(records) && onChange());
    this.#observer.observe(host, {
      childList: true,
      subtree: true,
      attributeFilter: ['hidden', 'class'],
    });
  }

  /** Tells of a change that has not been reported yet, which then will not be. */
  takeChange(): boolean {
    return this.#changesSlides(this.#observer.takeRecords());
  }

  #changesSlides(records: MutationRecord[]): boolean {
    return records.some(
      ({ type, target }) => (type === 'childList' ? target : target.parentNode) === this.#host,
    );
  }

  update(): void {
    const [strip, before] = [this.#strip, this.#byChild];
    const children = [...this.#host.children].filter((child) => !child.matches(NOT_SHOWN));
    this.#byChild = new Map(children.map((child) => [child, before.get(child) ?? boxFor(child)]));
    const all = [...this.#byChild.values()];
    for (const [child, box] of before) if (!this.#byChild.has(child)) box.remove();
    // A box that is moved would lose its slide's focus and scroll, so only those out of order are.
    if (!isSameList(all, [...strip.children]))
      all.reduceRight<Element | null>((next, box) => {
        if (box.parentNode !== strip || box.nextSibling !== next) strip.insertBefore(box, next);
        return box;
      }, null);
    for (const [child, box] of this.#byChild) (box.firstChild as HTMLSlotElement).assign(child);
    const hidden = children.map((child) => getComputedStyle(child).display === 'none');
    all.forEach((box, i) => box.hidden !== hidden[i] && (box.hidden = hidden[i]));
    this.boxes = all.filter((box) => !box.hidden);
  }
}

/** With the slide's id, by which it is known again if it is rendered anew. */
const boxFor = ({ id }: Element): HTMLElement =>
  create('div', { class: 'slide', role: 'group', ...(id && { id }) }, create('slot'));
