// What an author's markup means, where no attribute says it: which boxes are lists, and which are wrappers.
import { groupBy } from '../../dom/arrays.js';
import { boxesBetween } from '../../dom/flat-tree.js';
import type { Subject } from '../../drag/load.js';
import type { Item } from '../../scene/item.js';

export const LIST_TAGS = 'ul,ol,tbody';
export const HEADING = 'h1,h2,h3,h4,h5,h6,caption,legend,[role=heading]';

/** The boxes that are around more than one item, their like at the same depth, and those that are lists by their tags. */
export function likelyLists<Key>(
  around: Map<Key, Element[]>,
  families: Map<Key, Item[]>,
): Element[] {
  const seen = new Set<Element>();
  const kinds = new Set<string>();
  const all = [...around].flatMap(([key, boxes]) =>
    boxes.map((box, i) => {
      const kind = `${box.localName} ${boxes.length - i}`;
      if (seen.has(box) || families.get(key)!.length > 1) kinds.add(kind);
      seen.add(box);
      return { box, kind };
    }),
  );
  return all.flatMap(({ box, kind }) => (kinds.has(kind) || box.matches(LIST_TAGS) ? box : []));
}

/**
 * The boxes that go where their items go: an `<li>` around one item, and others if all are like that.
 * Otherwise a box around a lone item may be meant for all that are to come, as a `<tbody>` is.
 */
export function ownWrappers(lists: Element[], itemsIn: (list: Element) => Item[]) {
  const inEach = lists.map((list) => {
    const boxOf = ({ element }: Item) =>
      boxesBetween(element, list).find((box) => box.parentElement === list) as HTMLElement;
    return [...groupBy(itemsIn(list), boxOf)].filter(([box]) => box);
  });
  const all = inEach.flat();
  const areAllOwn =
    inEach.some((boxes) => boxes.length > 1) &&
    all.every(
      ([box, items]) => items.length === 1 && !box.querySelector(`:scope > :is(${HEADING})`),
    );
  const own = all.filter(
    ([box, items]) => areAllOwn || (box.localName === 'li' && items.length === 1),
  );
  return new Map(own.map(([box, [item]]) => [item, box]));
}

const isLike = (model: Element) => (each: Element) =>
  each.localName === model.localName && each.classList[0] === model.classList[0];

/** Where a row goes in a list with no items. That is taken to be built like its own: with a box for the rows, or a footer after them. */
export function placeInEmpty(list: HTMLElement, { row, list: own }: Subject) {
  const box = row.parentElement;
  const boxesIn = (list: HTMLElement) => [...list.querySelectorAll('*')].filter(isLike(box!));
  const inner = box && box !== own && boxesIn(list)[boxesIn(own).indexOf(box)];
  const parent = (inner || list) as HTMLElement;
  const footer = box && [...box.children].findLast(isLike(row))?.nextElementSibling;
  const next = (footer && [...parent.children].findLast(isLike(footer))) ?? null;
  return { parent, next };
}
