// A table's columns depend on all of its rows, and may close in as soon as one has gone.

const displayOf = (element: Element): string => getComputedStyle(element).display;

/** The rows that an item is or has, if it is a part of a table. */
function rowsOf(item: Element): Element[] {
  const display = displayOf(item);
  if (display === 'table-row') return [item];
  return /^table-.*group$/.test(display) ? [...item.children] : [];
}

/** The width of each cell of the item's first row. None if it is no part of a table. */
export function columnsOf(item: Element): string[] {
  const [row] = rowsOf(item);
  return Array.from(row?.children ?? [], (cell) => getComputedStyle(cell).width);
}

/** The styles that give an item's cells those widths. */
export const stylesForColumns = (item: Element, widths: string[]): [Element, Keyframe][] =>
  rowsOf(item)
    .filter((row) => row.childElementCount === widths.length)
    .flatMap((row) =>
      widths.map((width, i): [Element, Keyframe] => [
        row.children[i],
        { width, minWidth: width, maxWidth: width },
      ]),
    );
