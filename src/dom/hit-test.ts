import type { Vector } from '../engine/plugin-api.js';
import { isOwnTag } from './shadow.js';

/** The topmost element at a point of the window that is not to be seen through, inside open shadow roots too. */
export function elementAt(
  point: Vector,
  isSeenThrough: (element: Element) => boolean,
  root: Document | ShadowRoot = document,
): Element | undefined {
  const top = root.elementFromPoint(point.x, point.y) ?? undefined;
  // Listing all of them takes longer.
  const hit =
    top && isSeenThrough(top)
      ? root.elementsFromPoint(point.x, point.y).find((each) => !isSeenThrough(each))
      : top;
  const inner = hit && !isOwnTag(hit) && hit.shadowRoot !== root ? hit.shadowRoot : null;
  return (inner && elementAt(point, isSeenThrough, inner)) || hit;
}
