import { css } from '@lit/reactive-element';
import { adoptPageStyles } from '../dom/page-styles.js';
import { HANDLE, type Grab } from '../input/drag-session.js';
import type { Actor, ActorHost } from './actor.js';

// On iOS a long press selects text and opens a menu, with no event that could be cancelled.
const handleStyles = css`
  [data-spring-handle] {
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
`;

/** What assistive technology is told of an actor that can be moved. */
export interface Description {
  role: string;
  hint: string;
  hasFocus: boolean;
  /** Whether a screen reader is to pass keys to it, and so cannot browse it. */
  takesKeys: boolean;
}

/** Tells assistive technology, the cursor and the browser's touch handling whether and how an actor can be moved. */
export function describeActor(actor: Actor, description?: Description): void {
  const { element, host, grab, box, overrides, claimsTouch } = actor;
  const movable = grab !== 'none';
  host.describe(movable ? description : undefined);
  host.setInert(!!box && !!(overrides.detached || overrides.covered));
  const handle = movable && element.querySelector(HANDLE);
  if (handle) adoptPageStyles(handle, handleStyles);
  showGrab(host, handle ? 'none' : grab, claimsTouch);
  host.setState('scroller', !!box?.scrolls);
}

/** @param grab The directions in which a press anywhere on it can drag it. */
export function showGrab(host: ActorHost, grab: Grab, claimsTouch = false): void {
  host.setStates({
    grabbable: grab !== 'none',
    'takes-x': grab === 'x' || claimsTouch,
    'takes-y': grab === 'y' || claimsTouch,
  });
}
