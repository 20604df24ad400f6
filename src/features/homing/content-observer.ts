import { borderSizeOf } from '../../dom/box.js';
import { isSameSize } from '../../dom/lengths.js';
import type { Actor } from '../../scene/actor.js';
import type { Scene } from '../../scene/scene.js';

/**
 * Notices that an edit inside an item has resized it, before the frame is laid out. A resize observer
 * would tell only after that, when it is too late to show the old size.
 */
export function watchContent(scene: Scene): void {
  const { members, edits, panel } = scene;
  const edited = new Set<Actor>();
  const isResized = ({ element, box }: Actor) =>
    members.sizes.animated.has(element) || (!!box && !isSameSize(box, borderSizeOf(element)));
  const check = (): void => {
    if (!scene.isStale && [...edited].some(isResized)) scene.invalidate();
    edited.clear();
  };
  edits.listen((records) => {
    // Later, or a script that edits and reads each item in turn would lay the page out for each.
    if (!edited.size) queueMicrotask(check);
    for (const actor of members.actorsAround(records)) edited.add(actor);
  });
  // WebKit tells of what a click itself changes, such as `<details open>`, only after the next script.
  // With no callback in the frame, that would be a resize observer's.
  panel.addEventListener('click', () => requestAnimationFrame(() => undefined), true);
}
