export const marginOf = (element: Element | null, side: string): number =>
  element ? parseFloat(getComputedStyle(element).getPropertyValue(`margin-${side}`)) || 0 : 0;

/** Gives the margin that leaves so many px more room below the element, where margins collapse too. */
export function bottomMargin(element: HTMLElement): (more: number) => number {
  const own = marginOf(element, 'bottom');
  const isBlock = (box: Element | null): box is Element =>
    !!box && /^(block|list-item|flow-root)$/.test(getComputedStyle(box).display);
  const isInline = getComputedStyle(element).display.startsWith('inline');
  if (isInline || !isBlock(element.parentElement)) return (more) => own + more;

  // A last child's margin passes through a box of automatic height, and not through one that is set.
  const { bottom } = element.getBoundingClientRect();
  let room = own;
  for (let child = element.lastElementChild; isBlock(child); child = child.lastElementChild) {
    if (Math.abs(child.getBoundingClientRect().bottom - bottom) > 0.5) break;
    if (isBlock(element)) room = Math.max(room, marginOf(child, 'bottom'));
  }
  // Of two margins that meet the larger counts, but a negative one is added.
  const next = marginOf(element.nextElementSibling, 'top');
  room = Math.max(room, next);
  return (more) => (room + more >= next ? room + more : room + more - next);
}
