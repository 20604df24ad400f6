// The rows and cells of a virtual list, which lie where a script has put them, and do not close up.
import { groupBy, least } from '../../dom/arrays.js';
import { measureBox } from '../../dom/box.js';
import { boxesBetween } from '../../dom/flat-tree.js';
import type { Size } from '../../dom/lengths.js';
import { unscrolledHome, type Subject } from '../../drag/load.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

/** Whether it has an index, and it or a wrapper in its list is out of the flow. */
export const isPlacedIn = (list: Element, { element, options }: Item): boolean =>
  options.index !== undefined &&
  [element, ...boxesBetween(element, list)].some(
    (box) => getComputedStyle(box).position === 'absolute',
  );

/**
 * Ends the author's transitions of `transform` on rows that are placed by it, before a pass measures.
 * Their homes would be read part of the way there. Their springs make the move instead.
 */
export function finishPlacing({ panel, members }: Scene): void {
  if (!members.actors.some(({ box }) => box?.isShifted)) return;
  for (const each of panel.getAnimations({ subtree: true })) {
    if (!(each instanceof CSSTransition) || each.transitionProperty !== 'transform') continue;
    const { target, pseudoElement } = each.effect as KeyframeEffect;
    if (!pseudoElement && members.actorOf(target!)?.isPlacedByTransform) each.finish();
  }
}

/** The size of a strip from the start of a list, past its last row, to the end of a load there. */
export function stripPast(list: HTMLElement, rows: Item[], load: Size[]): Size {
  const { space } = rows[0].scene!;
  space.locate();
  const whole = measureBox(list, space);
  const [first, last] = [rows[0], rows.at(-1)!].map(({ layout }) => layout.measure());
  const lengthAlong = (axis: keyof Vector, side: keyof Size, sign = 1) =>
    sign * (last.centre[axis] - whole.centre[axis]) +
    (whole[side] + last[side]) / 2 +
    load.reduce((sum, size) => sum + size[side], 0);
  const isOneRow = first.centre.y === last.centre.y && whole.height < 2 * last.height;
  return isOneRow && rows.length > 1
    ? { width: lengthAlong('x', 'width', Math.sign(last.centre.x - first.centre.x)), height: 1 }
    : { width: 1, height: lengthAlong('y', 'height') };
}

/**
 * The cells that a grid's items and one more would fill, if all closed up over those that are away.
 * Nothing if indices are left out, as by a filter, or if an item is not in the row that its index says.
 */
export function cellsByIndex(list: Element, items: Item[], holes: Subject[]): Vector[] | undefined {
  const [first] = items;
  const indices = items.map(({ options }) => options.index!);
  const awayBefore = (index: number) => holes.filter((hole) => hole.index! < index).length;
  const start = indices[0] - awayBefore(indices[0]);
  if (start < 0 || indices.some((index, i) => index - awayBefore(index) !== start + i))
    return undefined;

  const scroll = unscrolledHome(first).x - first.home.x;
  const across = [
    ...items.map(({ home }) => home.x),
    ...holes.flatMap(({ takenFrom }) => (takenFrom ? takenFrom.x - scroll : [])),
  ].sort((a, b) => a - b);
  const columns = across.filter((x, i) => !i || x - across[i - 1] > first.box!.width / 2);
  if (list.matches(':dir(rtl)')) columns.reverse();

  const rowOf = (index: number) => Math.floor(index / columns.length);
  const rows = groupBy(items, ({ options }) => rowOf(options.index!));
  const isLevel = (row: Item[]) => row.every(({ home }) => Math.abs(home.y - row[0].home.y) < 1);
  if (rows.size < 2 || ![...rows.values()].every(isLevel)) return undefined;
  const known = [...rows.keys()];
  const yOf = (row: number) => rows.get(row)![0].home.y;
  const pitch = (yOf(known[1]) - yOf(known[0])) / (known[1] - known[0]);

  return Array.from({ length: items.length + 1 }, (_, i) => {
    const row = rowOf(start + i);
    const nearest = least(known, (each) => Math.abs(each - row))!;
    return { x: columns[(start + i) % columns.length], y: yOf(nearest) + (row - nearest) * pitch };
  });
}
