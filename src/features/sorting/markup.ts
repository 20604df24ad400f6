// What an author's markup means, where no attribute says it: which boxes are lists, and which are wrappers.
import { groupBy } from '../../dom/arrays.js';
import { boxesBetween } from '../../dom/flat-tree.js';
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
  const areAlone = all.every(
    ([box, items]) => items.length === 1 && !box.querySelector(`:scope > :is(${HEADING})`),
  );
  // Those of a list that has several show what a wrapper looks like.
  const models = areAlone ? inEach.flatMap((boxes) => boxes[1]?.[0] ?? []) : [];
  const tags = new Set(['li', ...models.map(({ localName }) => localName)]);
  const own = all.filter(([box, items]) => items.length === 1 && tags.has(box.localName));
  return new Map(own.map(([box, [item]]) => [item, box]));
}

const isLike = (model: Element) => (each: Element) =>
  each.localName === model.localName && each.classList[0] === model.classList[0];

/**
 * Where a row goes in a list with no items. That is taken to be built like its own: with a box for the
 * rows, or a footer after them.
 * @param last The last row of its own list.
 */
export function placeInEmpty(list: HTMLElement, own: HTMLElement, last: HTMLElement) {
  const box = last.parentElement;
  const boxesIn = (list: HTMLElement) => [...list.querySelectorAll('*')].filter(isLike(box!));
  const inner = box && box !== own && boxesIn(list)[boxesIn(own).indexOf(box)];
  const parent = (inner || list) as HTMLElement;
  const footer = (inner || box === own ? last : box)?.nextElementSibling;
  const next = (footer && [...parent.children].findLast(isLike(footer))) ?? null;
  return { parent, next };
}
