import { HANDLE, type Draggable } from '../input/draggable.js';
import type { ActorElement } from './actor-element.js';

const LONGEST_LABEL = 80;

export function labelOf(element: ActorElement): string {
  const text =
    element.label ??
    element.ariaLabel ??
    (element.textContent.trim() || element.querySelector('img')?.alt || element.id);
  return text.replace(/\s+/g, ' ').slice(0, LONGEST_LABEL);
}

/** Tells assistive technology, and the cursor, whether an item or anchor can be moved. */
export function describe(
  actor: Draggable & { element: ActorElement },
  role?: string,
  hint?: string,
): void {
  const { element } = actor;
  const movable = actor.grab !== 'none';
  Object.assign(element.internals, {
    role: movable ? 'group' : null,
    ariaLabel: movable ? actor.label : null,
    ariaRoleDescription: movable ? role : null,
    ariaDescription: movable ? hint : null,
  });
  element.setState('grabbable', movable && !element.querySelector(HANDLE));
}
