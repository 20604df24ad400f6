import type { SpringEventDetails } from '../../dom/events.js';
import { slidingBoxes } from '../../dom/scroll-offsets.js';
import type { SpringItem } from '../item/spring-item.js';
import type { SpringPanel } from '../panel/spring-panel.js';
import { ancestryOf, FIND_PANEL, type Ancestry } from './member-element.js';

const INNER_EVENTS: (keyof SpringEventDetails)[] = [
  'spring-grab',
  'spring-drag',
  'spring-release',
  'spring-snap',
  'spring-swipe',
  'spring-exit',
  'spring-wake',
  'spring-rest',
];

/** Makes an element with these attributes and children. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const name in attributes) element.setAttribute(name, attributes[name]);
  element.append(...children);
  return element;
}

/** For a tag that is built on a panel and an item in its shadow root: keeps those two to itself. */
export function keepPrivate(host: Element, panel: SpringPanel, item: SpringItem): void {
  // A listener around the host would take them for its own items'.
  const stopOwn = (event: Event) =>
    (event.target === item || event.target === panel) && event.stopPropagation();
  for (const type of INNER_EVENTS) panel.addEventListener(type, stopOwn);
  // The author's items belong to the panel around the host.
  slidingBoxes.add(item);
  item.addEventListener(FIND_PANEL, (event) => {
    if (event.target === item) return;
    event.stopPropagation();
    Object.assign((event as CustomEvent<Ancestry>).detail, ancestryOf(host));
  });
}
