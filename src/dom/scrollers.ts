import { flatAncestry } from './flat-tree.js';

export type Axis = 'x' | 'y';

const overflowOf = (element: Element, axis: Axis): string =>
  getComputedStyle(element)[axis === 'x' ? 'overflowX' : 'overflowY'];

const overflows = (element: Element, axis: Axis): boolean =>
  axis === 'x'
    ? element.scrollWidth > element.clientWidth
    : element.scrollHeight > element.clientHeight;

export const isScrollContainer = (element: Element, axis: Axis): boolean =>
  /auto|scroll/.test(overflowOf(element, axis));

export const isFixed = (box: Element): boolean => getComputedStyle(box).position === 'fixed';

/** The element that the viewport takes its `overflow` from: the root, or if that has none the body. */
export const viewportBox = ({ documentElement: root, body } = document): HTMLElement =>
  getComputedStyle(root).overflow === 'visible' ? body : root;

/** The boxes around these elements that the visitor can scroll along that axis, from the nearest to the page. */
export function scrollersAround(elements: Element[], axis: Axis): Element[] {
  const { documentElement: root, scrollingElement } = document;
  const forViewport = viewportBox();
  const around = new Set([...new Set(elements)].flatMap((element) => [...flatAncestry(element)]));
  const boxes = [...around].filter(
    (box) => box !== root && box !== forViewport && isScrollContainer(box, axis),
  );
  if (!/hidden|clip/.test(overflowOf(forViewport, axis))) boxes.push(scrollingElement ?? root);
  return boxes.filter((box) => overflows(box, axis));
}

/** Those of the nodes that the visitor can scroll along that axis. */
export const scrollersAmong = (nodes: EventTarget[], axis: Axis): Element[] =>
  nodes
    .filter((node) => node instanceof Element)
    .filter((box) => isScrollContainer(box, axis) && overflows(box, axis));

/** Whether one of the nodes can scroll further: right or down for a positive `delta`, else left or up. */
export const canScrollTowards = (nodes: EventTarget[], axis: Axis, delta: number): boolean =>
  scrollersAmong(nodes, axis).some((box) => {
    const [position, length] =
      axis === 'x'
        ? [box.scrollLeft, box.scrollWidth - box.clientWidth]
        : [box.scrollTop, box.scrollHeight - box.clientHeight];
    // A box that starts at its right or bottom counts from 0 down to −length.
    const least = startsAtFarEnd(box, axis) ? -length : 0;
    return (delta > 0 ? least + length - position : position - least) >= 1;
  });

function startsAtFarEnd(box: Element, axis: Axis): boolean {
  const { display, flexDirection, direction, writingMode } = getComputedStyle(box);
  const isInline = (axis === 'x') === (writingMode === 'horizontal-tb');
  const reversed = isInline ? 'row-reverse' : 'column-reverse';
  const isBackwards = isInline ? direction === 'rtl' : writingMode.endsWith('rl');
  return isBackwards !== (display.includes('flex') && flexDirection === reversed);
}

/** Whether a swipe along that axis, from one of these elements, has anything to scroll. */
export const canScroll = (elements: Element[], axis: Axis): boolean =>
  // A frame cannot see the page around it, which nearly always scrolls up and down.
  (axis === 'y' && window !== top) || scrollersAround(elements, axis).length > 0;
