import { flatAncestry } from '../dom/flat-tree.js';
import type { Vector } from '../engine/plugin-api.js';
import type { Scene } from './scene.js';

/** A browser forgets how far a box was scrolled when that is moved in the DOM. This puts it back, for the boxes in a panel. */
export function keepScrollPositions({ panel, edits }: Scene): void {
  const offsets = new WeakMap<Element, Vector>();
  const scrolled = new Set<WeakRef<Element>>();
  const onScroll = ({ target }: Event): void => {
    const box = target as Element;
    if (box === panel) return;
    if (!offsets.has(box)) scrolled.add(new WeakRef(box));
    offsets.set(box, { x: box.scrollLeft, y: box.scrollTop });
  };
  panel.addEventListener('scroll', onScroll, true);

  edits.listen((records) => {
    if (!scrolled.size) return;
    const inserted = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
    for (const reference of inserted.size ? scrolled : []) {
      const box = reference.deref();
      if (!box?.isConnected) {
        scrolled.delete(reference);
        if (box) offsets.delete(box);
      } else if ([...flatAncestry(box)].some((each) => inserted.has(each))) {
        const { x: left, y: top } = offsets.get(box)!;
        if (!box.scrollLeft && !box.scrollTop) box.scrollTo({ left, top, behavior: 'instant' });
      }
    }
  });
}
