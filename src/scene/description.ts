import { HANDLE, type Grab } from '../input/drag-session.js';
import type { Actor, ActorHost } from './actor.js';

/** What assistive technology is told of an actor that can be moved. */
export interface Description {
  role: string;
  hint: string;
  hasFocus: boolean;
}

/** Tells assistive technology, the cursor and the browser's touch handling whether and how an actor can be moved. */
export function describeActor(actor: Actor, description?: Description): void {
  const { element, host, grab, box, overrides, claimsTouch } = actor;
  const movable = grab !== 'none';
  host.describe(movable ? description : undefined);
  host.setInert(!!box && !!(overrides.detached || overrides.covered));
  showGrab(host, movable && element.querySelector(HANDLE) ? 'none' : grab, claimsTouch);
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
