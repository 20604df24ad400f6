import { groupBy } from '../../dom/arrays.js';
import { boxesBetween } from '../../dom/flat-tree.js';
import { plus, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';

/** Where it is seen at rest. Virtual lists place their rows by `transform`. */
const placeOf = ({ home, box }: Item): Vector => plus(home, box!.shift);

/** The items that lie under another, as the cards of a deck do: their centres are within its box. */
export function coveredAmong(items: Item[], panel: Element): Set<Item> {
  // An item covers none that it is inside, and none that another box has scrolled or clipped away.
  const clips = new Map<Element, boolean>();
  const isClipping = (box: Element): boolean => {
    if (!clips.has(box)) clips.set(box, getComputedStyle(box).overflow !== 'visible');
    return clips.get(box)!;
  };
  const frameOf = ({ element, parentItem }: Item): Element => {
    const outer = parentItem?.element ?? panel;
    return boxesBetween(element, outer).find(isClipping) ?? outer;
  };
  const groups = groupBy(
    items.filter(({ box }) => !box!.sticky),
    frameOf,
  );
  return new Set([...groups.values()].flatMap(coveredIn));
}

function coveredIn(items: Item[]): Item[] {
  // Topmost first, as CSS paints them: by `z-index`, and then the last in the document.
  const layers = new Map(
    items.map((item) => [item, parseInt(getComputedStyle(item.element).zIndex) || 0]),
  );
  const fromTop = [...items].reverse().sort((a, b) => layers.get(b)! - layers.get(a)!);
  // Uncovered items are filed in a grid of cells as large as any, so that a long list takes linear time.
  const width = items.reduce((most, { box }) => Math.max(most, box!.width), 1);
  const height = items.reduce((most, { box }) => Math.max(most, box!.height), 1);
  const cells = new Map<string, Item[]>();
  const covered = [];
  for (const item of fromTop) {
    const place = placeOf(item);
    const [column, row] = [Math.floor(place.x / width), Math.floor(place.y / height)];
    const at = (x: number, y: number) => cells.get(`${column + x} ${row + y}`) ?? [];
    const near = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => at(x, y)));
    if (!item.drag && near.some((top) => covers(top, place))) covered.push(item);
    else cells.set(`${column} ${row}`, [...at(0, 0), item]);
  }
  return covered;
}

function covers(item: Item, { x, y }: Vector): boolean {
  const [centre, { width, height }] = [placeOf(item), item.box!];
  return Math.abs(x - centre.x) < width / 2 && Math.abs(y - centre.y) < height / 2;
}
