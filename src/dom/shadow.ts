import type { CSSResult } from '@lit/reactive-element';
import { adoptPageStyles } from './page-styles.js';

/** The states of an element that is not one of our tags, as words. */
export const STATE_ATTRIBUTE = 'data-spring-state';

/** For each element of the author's that is an item: the hidden one of ours that holds its helpers. */
export const standIns = new WeakMap<Element, HTMLElement>();

/** Whether it is a part of one of our tags, and none of the author's. */
export const isInOwnShadow = (node: Node): boolean =>
  !!(node.getRootNode() as Partial<ShadowRoot>).host?.localName.startsWith('spring-');

/** Adds a helper element to a host's shadow root. Its `name` is the class that styles it. */
export function addToShadow<Tag extends 'div' | 'canvas' | 'slot'>(
  host: Element,
  tag: Tag,
  name = '',
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = name;
  return (standIns.get(host) ?? host).shadowRoot!.appendChild(element);
}

/**
 * Gives an element, once, styles that came with code fetched later. If it may be the author's own
 * element, each selector must start with `:host(…)`, since the styles then go into their page.
 */
export function adoptStyles(element: Element, styles: CSSResult): void {
  if (standIns.has(element)) return adoptPageStyles(element, styles, selectingByAttribute);
  const sheets = element.shadowRoot!.adoptedStyleSheets;
  if (sheets?.includes(styles.styleSheet!) === false) sheets.push(styles.styleSheet!);
}

const selectingByAttribute = (rules: string): string =>
  rules
    .replaceAll(':host(', `[${STATE_ATTRIBUTE}]:is(`)
    .replace(/:state\(([\w-]+)\)/g, `[${STATE_ATTRIBUTE}~='$1']`);
