/** Whether a list puts an item like this one beside the last, and not below it. */
export function flowsAcross(list: Element, item: Element): boolean {
  const { display, flexDirection, gridTemplateColumns, gridAutoFlow } = getComputedStyle(list);
  if (display.includes('flex')) return flexDirection.startsWith('row');
  if (display.includes('grid')) {
    const { gridColumnStart, gridColumnEnd } = getComputedStyle(item);
    if (gridColumnStart === '1' && gridColumnEnd === '-1') return false;
    return gridTemplateColumns.includes(' ') || gridAutoFlow.includes('column');
  }
  const sibling = [...list.children].find(
    (child) => child !== item && child.localName === item.localName,
  );
  return /^(inline|table-cell)/.test(getComputedStyle(sibling ?? item).display);
}
