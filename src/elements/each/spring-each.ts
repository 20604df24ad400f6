import { findInPanel } from '../../dom/selectors.js';
import { attribute } from '../base/configured-element.js';
import { MemberElement } from '../base/member-element.js';
import { boxlessStyles, helperStyles } from '../base/styles.js';
import { scopedSelector } from '../base/values.js';
import type { ItemHandle } from '../item/spring-item.js';
import { ItemSourceElement } from './item-source.js';

/** Those that pseudo-classes and the plainest selectors go by. */
const ALWAYS_WATCHED = ['class', 'id', 'open', 'disabled'];

/**
 * Makes an item of every element in its panel that a selector matches, now or later, with no wrapper.
 * It takes the attributes of `<spring-item>`, and `data-spring-mass` and the like override them for one element.
 *
 * @tag spring-each
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or it has no panel.
 */
export class SpringEach extends ItemSourceElement {
  static override styles = [helperStyles, boxlessStyles];

  /** A CSS selector for the elements in its panel that are to be items. */
  @attribute(scopedSelector) select?: string;

  /** The elements that it has made items of, in document order. */
  get items(): HTMLElement[] {
    return this.taken.map(({ element }) => element);
  }

  /** An object with an item's properties and methods for one of its `items`, or `null` for any other element. */
  itemFor(element: Element): ItemHandle | null {
    return this.handleOf(element) ?? null;
  }

  /** @internal */
  override get itemSelector(): string | undefined {
    return this.select;
  }

  /** @internal */
  override get watchedAttributes(): string[] {
    const named = [...(this.select ?? '').matchAll(/\[\s*([\w-]+)/g)];
    return [...ALWAYS_WATCHED, ...named.map(([, name]) => name.toLowerCase())];
  }

  /** @internal */
  findElements(panel: HTMLElement): HTMLElement[] {
    const { select } = this;
    if (!select) return [];
    return findInPanel(panel, select).filter((element) => !(element instanceof MemberElement));
  }

  /** @internal */
  override checkStyles(): void {
    const fault = 'has no select. Expected a CSS selector for its items, such as select="li".';
    if (!this.select && !this.getAttribute('select')) this.scene?.diagnostics.add(this, fault);
  }
}
