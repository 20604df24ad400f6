import type { CSSResult } from '@lit/reactive-element';
import { adoptPageStyles, adoptSheet } from './page-styles.js';

/** The states of an element that is not one of our tags, as words. */
export const STATE_ATTRIBUTE = 'data-spring-state';

/** What writes that attribute on an element that is an item. */
export const stateKeepers = new WeakMap<
  Element,
  { scene?: object; setStates(states: Record<string, boolean>): void }
>();

/** A key that our tags have, under whatever name they are registered. */
export const OWN_TAG = Symbol();

/** Whether it is one of our tags, whose shadow root can hold helpers and styles. */
export const isOwnTag = (element: Element): boolean => OWN_TAG in element;

/** Tags of ours that are in the page only for their styles to be read, and take part in nothing. */
export const replicaTags = new WeakSet<Element>();

/** Whether it is a part of one of our tags, and none of the author's. */
export const isInOwnShadow = (node: Node): boolean =>
  !!(node.getRootNode() as Partial<ShadowRoot>).host?.localName.startsWith('spring-');

/** Adds a helper element to a host's shadow root. Its `name` is the class that styles it. */
export function addToShadow<Tag extends 'div' | 'canvas' | 'slot'>(
  host: Element,
  tag: Tag,
  name?: string,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (name) element.className = name;
  return host.shadowRoot!.appendChild(element);
}

/**
 * Gives an element, once, styles that came with code fetched later. If it may be the author's own
 * element, each selector must start with `:host(…)`, since the styles then go into their page.
 */
export function adoptStyles(element: Element, styles: CSSResult): void {
  if (isOwnTag(element)) adoptSheet(element.shadowRoot!, styles.styleSheet!);
  else adoptPageStyles(element, styles, selectingByAttribute);
}

const selectingByAttribute = (rules: string): string =>
  rules
    .replaceAll(':host(', `[${STATE_ATTRIBUTE}]:is(`)
    .replace(/:state\(([\w-]+)\)/g, `[${STATE_ATTRIBUTE}~='$1']`);
