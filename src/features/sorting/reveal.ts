// Scrolls a sort's places into view.
import { boxesBetween, flatAncestry } from '../../dom/flat-tree.js';
import { overrideStyles, StyleOverride } from '../../dom/style-override.js';
import { noteScrolls } from '../../drag/kept-scrolls.js';
import { unscrolledHome } from '../../drag/load.js';
import { minus, plus, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import { boxAround } from './gap-marker.js';
import type { Place } from './lists.js';
import type { Sort } from './sort.js';

/** Scrolls just enough to show a place, by the element that the layout has there. */
export function reveal(sort: Sort, { list, index }: Place, behavior?: ScrollBehavior): void {
  const { item, carried, load } = sort;
  const inFlow = sort.itemsInFlowOf(list);
  const stand = inFlow[index] ?? inFlow.at(-1);
  if (!stand || !sort.isLifted || !item.box) return revealAtRest(stand?.element ?? list, behavior);
  const layout = sort.layoutOf(list);
  const order = sort.orderOf(list);
  const gap =
    carried.length > 1 ? layout.placesOf(order).filter((_, i) => carried.includes(order[i])) : [];
  const show = (items: Item[], places: Vector[]) =>
    revealBox(stand, boxAround(items, places), layout.direction?.axis, behavior);
  // Of several that do not all fit, the one that has focus wins.
  if (gap.length) show(carried, gap);
  show([item], [gap[load.subjects.indexOf(load.lead)] ?? layout.slots[index]]);
}

/** For an item that goes back, whose own place may have been scrolled out of sight. Call it after a pass has measured. */
export function revealOrigin(sort: Sort, withPage: boolean): void {
  const { origin, load } = sort;
  if (!origin || (sort.isGhost && !load.isCopy)) return;
  scrollBack(sort, load.lead.item, withPage, () => reveal(sort, origin, 'instant'));
}

/** The same for a row that is no longer rendered, by where it lay. */
export function revealUnmounted(sort: Sort, withPage: boolean): void {
  const { lead, fromList } = sort.load;
  const [stand] = sort.othersIn(fromList);
  if (!stand?.box || !lead.takenFrom) return;
  const centre = plus(stand.home, minus(lead.takenFrom, unscrolledHome(stand)));
  const axis = sort.layoutOf(fromList).direction?.axis;
  scrollBack(sort, stand, withPage, () =>
    revealBox(stand, { ...lead.size, centre }, axis, 'instant'),
  );
}

/**
 * It has to scroll at once: scroll anchoring would shift the goal of a smooth one when the item is back in the flow.
 * @param withPage Whether boxes around the panel may scroll too, as they must for what has the keys' focus.
 */
function scrollBack(
  { scene }: Sort,
  { element }: Item,
  withPage: boolean,
  scroll: () => void,
): void {
  if (withPage) return scroll();
  const restorePage = noteScrolls([...flatAncestry(scene.panel)].slice(1));
  const hasScrolled = scene.scrolls.force(boxesBetween(element, scene.panel), () => {
    scroll();
    restorePage();
  });
  if (hasScrolled) scene.invalidate();
}

/** No element is where a gap is, so an item of its list is moved and stretched to fill it for a moment. */
function revealBox(
  { element, home, box }: Item,
  { centre, width, height }: ReturnType<typeof boxAround>,
  axis = 'y',
  behavior?: ScrollBehavior,
): void {
  const { x, y } = minus(centre, home);
  const transform =
    axis === 'x'
      ? `translateX(${x}px) scaleX(${width / (box!.width || 1)})`
      : `translateY(${y}px) scaleY(${height / (box!.height || 1)})`;
  // After the transform that may place it, which a scale would multiply.
  const stretch = new StyleOverride(element, { composite: 'add' });
  stretch.set({ transform });
  revealAtRest(element, behavior);
  stretch.set();
}

function revealAtRest(element: Element, behavior?: ScrollBehavior): void {
  const atRest = { translate: 'none', rotate: 'none', transformOrigin: 'center' };
  const restore = overrideStyles([[element, atRest]]);
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior });
  restore();
}
