// The nodes that people see and operate. Roles and states are on these, never on the author's.
import { copyContent } from '../../dom/inert-copy.js';
import type { Choice } from './source.js';

/** With these the browser's own link menu, dragging and modified clicks work. */
const LINK_ATTRIBUTES = ['href', 'target', 'rel', 'download', 'referrerpolicy'];
const COPIED_ATTRIBUTES = ['title', 'lang', 'dir', 'aria-current'];

/** Only if it differs. The panel hears of every write, and the menu is arranged after each of its passes. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
}

function fill(face: HTMLElement, { source, label }: Choice): void {
  const content = document.createElement('span');
  content.part.add('content');
  content.append(...copyContent(source));
  face.replaceChildren(content);
  // An icon may be a background image, which cannot come along.
  if (!content.textContent.trim() && !content.childElementCount) content.append(label);
  for (const name of COPIED_ATTRIBUTES) setAttribute(face, name, source.getAttribute(name));
}

export function createFace(): HTMLElement {
  const face = document.createElement('a');
  face.role = 'menuitem';
  face.tabIndex = -1;
  return face;
}

export function renderEntry(face: HTMLElement, choice: Choice, depth: number): void {
  const { source, toggle, label, disabled, children } = choice;
  fill(face, choice);
  const isLink = source instanceof HTMLAnchorElement && !disabled;
  for (const name of LINK_ATTRIBUTES)
    setAttribute(face, name, isLink ? source.getAttribute(name) : null);
  face.role = `menuitem${toggle?.type ?? ''}`;
  face.ariaChecked = toggle ? `${toggle.checked}` : null;
  face.ariaLabel = label;
  face.ariaDisabled = disabled ? 'true' : null;
  face.ariaHasPopup = children.length ? 'menu' : null;
  face.ariaExpanded = null;
  const ownParts = source.getAttribute('part') ?? '';
  face.part.value = `entry ${children.length ? 'branch' : 'leaf'} level-${depth} ${ownParts}`;
  face.part.toggle('disabled', disabled);
}

export function renderButton(button: HTMLButtonElement, opener: Choice | undefined): void {
  if (opener) fill(button, opener);
  else button.replaceChildren();
}

/** @param list The `role="menu"` that it has open, if any. */
export function markExpanded(face: HTMLElement, list: HTMLElement | undefined): void {
  setAttribute(face, 'aria-expanded', `${!!list}`);
  face.part.toggle('open', !!list);
  setAttribute(face, 'aria-controls', list?.id ?? null);
}
