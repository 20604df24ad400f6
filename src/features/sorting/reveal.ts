// Scrolls a sort's places into view.
import { boxesBetween, flatAncestry } from '../../dom/flat-tree.js';
import { noteScrolls } from '../../drag/kept-scrolls.js';
import { overrideStyles } from '../../dom/style-override.js';
import type { Item } from '../../scene/item.js';
import type { Place } from './lists.js';
import type { Sort } from './sort.js';

/** Scrolls just enough to show a place, by the element that the layout has there. */
export function reveal(sort: Sort, place: Place, behavior?: ScrollBehavior): void {
  const { list, index } = place;
  const inFlow = sort.itemsInFlowOf(list);
  const stand = inFlow[index] ?? inFlow.at(-1);
  const element = stand?.element ?? list;
  // No element is where the gap after the last one is, so the last stands there for a moment.
  const isBeyond = stand && (!inFlow[index] || sort.leavesHoleIn(list) || sort.carried.length > 1);
  const beyond = isBeyond ? reachBelow(stand, sort, place) : 0;
  const restore = overrideStyles([[element, { translate: `0 ${beyond}px`, rotate: 'none' }]]);
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior });
  restore();
}

/**
 * For an item that goes back, whose own place may have been scrolled out of sight. Call it after a pass has measured.
 * @param withPage Whether boxes around the panel may scroll too, as they must for what has the keys' focus.
 */
export function revealOrigin(sort: Sort, withPage: boolean): void {
  const { scene, origin, load } = sort;
  if (!origin || (sort.isGhost && !load.isCopy)) return;
  if (withPage) return reveal(sort, origin);
  const restorePage = noteScrolls([...flatAncestry(scene.panel)].slice(1));
  const hasScrolled = scene.scrolls.force(boxesBetween(load.lead.item.element, scene.panel), () => {
    reveal(sort, origin, 'instant');
    restorePage();
  });
  if (hasScrolled) scene.invalidate();
}

/** How far below an item's bottom edge that of the held one would be, at a place. */
function reachBelow({ home, box }: Item, sort: Sort, { list, index }: Place): number {
  const [layout, order] = [sort.layoutOf(list), sort.orderOf(list)];
  // Of several, the one in the hand need not be the first.
  const own =
    sort.carried.length > 1 ? layout.placesOf(order)[order.indexOf(sort.item)] : undefined;
  const { y } = own ?? layout.slots[index];
  return y + sort.item.box!.height / 2 - (home.y + box!.height / 2);
}
