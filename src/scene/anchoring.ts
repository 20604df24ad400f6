import { notePageScroll } from '../dom/page-scroll.js';
import type { Scene } from './scene.js';

/**
 * The browser scrolls to keep what is in view still when something comes or goes above it. That is told
 * from a script's scroll by an actor that is exactly where it was last seen. Gives that scroll for each list.
 */
export function findAnchoring({ members, scrolls }: Scene): Map<Element | undefined, number> {
  notePageScroll();
  const unseen = new Map<Element | undefined, number>();
  let isAnchored = false;
  for (const { layout, box, body } of members.actors) {
    const { parent } = layout;
    if (!box || !parent) continue;
    if (!unseen.has(parent)) unseen.set(parent, scrolls.unseenAround(parent));
    const by = unseen.get(parent)!;
    if (!by || Math.abs(layout.ownMove.y - by) >= 0.5) continue;
    // A preview already had it there. Firefox anchors by poses too, and scrolls back as that one ends.
    if (body && Math.abs(body.position.y - box.centre.y) < 0.5) return new Map();
    isAnchored = true;
  }
  return isAnchored ? unseen : new Map<Element | undefined, number>();
}
