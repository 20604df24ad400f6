// What the author is told of a move, and the move itself when they ask for it.
import type { SortDetail } from '../../dom/events.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { noteScrolls } from '../../drag/kept-scrolls.js';
import type { Load, Subject } from '../../drag/load.js';
import { isBefore } from '../../dom/tree.js';
import type { Item } from '../../scene/item.js';
import type { Lists, Place } from './lists.js';

function without(items: Item[], subjects: Subject[]): Item[] {
  const gone = new Set(subjects.map(({ item }) => item));
  return items.filter((item) => !gone.has(item));
}

/** The item that the load would go next to, and on which side. */
function neighbourAt(lists: Lists, load: Load, { list, index }: Place) {
  const { lead, fromList, isCopy } = load;
  const gone = isCopy ? [] : load.subjects;
  const others = without(lists.itemsIn(list), gone);
  const [previous, next] = [others[index - 1], others[index]] as (Item | undefined)[];
  // It passes no more hidden items than it has to.
  const comesFromAbove =
    (list === fromList || !lists.isExplicit) &&
    !!previous &&
    (lead.index === undefined
      ? isBefore(lead.item.element, previous.element)
      : lead.index < previous.options.index!);
  if (next && !comesFromAbove) return { item: next, isAfter: false };
  // The end of another list is after its hidden items too.
  const isAtEnd = !comesFromAbove && lists.isExplicit && previous?.options.index === undefined;
  const last = isAtEnd && without(lists.membersOf(list), gone).at(-1);
  return { item: last && last.options.index === undefined ? last : previous, isAfter: true };
}

/** The index that the first of the load would have in the author's own list, where hidden items count. */
export function indexAt(lists: Lists, load: Load, place: Place): number {
  const { item, isAfter } = neighbourAt(lists, load, place);
  const gone = load.isCopy ? [] : load.subjects;
  const { index } = item?.options ?? {};
  if (index !== undefined) {
    const own = gone.filter((each) => each.list === place.list);
    return index + +isAfter - own.filter((each) => each.index! < index).length;
  }
  const all = lists.isExplicit ? lists.membersOf(place.list) : lists.homing;
  const rest = without(all, gone);
  return item ? rest.indexOf(item) + +isAfter : rest.length;
}

/** What `spring-sort` says. */
export function detailOf(lists: Lists, load: Load, place: Place): SortDetail {
  const { lead, fromList, detail, subjects } = load;
  const { items, copy } = detail;
  const { list } = place;
  const { item, isAfter } = neighbourAt(lists, load, place);
  const rows = subjects.map((each) => lists.rowOf(each.item));
  const beside = item && lists.rowOf(item);
  const empty = beside ? undefined : lists.placeInEmpty(list, lead);
  const parent = empty?.parent ?? beside!.parentElement ?? list;
  let next = empty ? empty.next : isAfter ? beside!.nextElementSibling : beside!;
  while (next && !copy && rows.includes(next as HTMLElement)) next = next.nextElementSibling;

  // Where a wrapper is in the way, the author is told of the next item.
  const isPlain = !item || (beside === item.element && (next || parent === list));
  const members = isPlain ? [] : without(lists.membersOf(list), copy ? [] : subjects);
  let applied: HTMLElement[] | undefined;
  return {
    ...detail,
    from:
      lead.index ??
      (lists.isExplicit ? lists.membersOf(fromList) : lists.homing).indexOf(lead.item),
    to: indexAt(lists, load, place),
    toList: list,
    before: isPlain ? next : (members[members.indexOf(item) + +isAfter]?.element ?? null),
    apply: () =>
      (applied ??= insert(copy ? rows.map(copyOf) : rows, parent, next).map(
        (row, i) => allIn(row)[allIn(rows[i]).indexOf(items[i])],
      )),
  };
}

const allIn = (element: HTMLElement) => [element, ...element.querySelectorAll<HTMLElement>('*')];

/** Two elements must not have one id. */
function copyOf(element: HTMLElement): HTMLElement {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const each of allIn(copy)) each.removeAttribute('id');
  return copy;
}

function insert(elements: HTMLElement[], parent: Element, before: Element | null): HTMLElement[] {
  const next = before?.parentNode === parent ? before : null;
  // Chromium scrolls to a focused element that is moved, which is still shifted by its drag.
  const restoreScrolls = noteScrolls([...flatAncestry(parent)]);
  for (const element of elements) {
    // Unlike an insertion, a move keeps what is loaded in a frame, and what plays.
    const canMove = 'moveBefore' in parent && element.isConnected && parent.isConnected;
    parent[canMove ? 'moveBefore' : 'insertBefore'](element, next);
  }
  restoreScrolls();
  return elements;
}
