import { HANDLE } from '../input/drag-session.js';
import type { Actor } from './actor.js';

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
  host.setState('grabbable', movable && !element.querySelector(HANDLE));
  host.setState('takes-x', grab === 'x' || claimsTouch);
  host.setState('takes-y', grab === 'y' || claimsTouch);
  host.setState('scroller', !!box?.scrolls);
}
