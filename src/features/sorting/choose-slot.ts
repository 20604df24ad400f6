// Which list, and which place in it, a pointer or a key asks for.
import { least } from '../../dom/arrays.js';
import { flowsAcross } from '../../dom/flow.js';
import type { Axis } from '../../dom/scrollers.js';
import { distance, magnitude, type Vector } from '../../engine/plugin-api.js';
import { ARROWS } from '../../input/keyboard.js';
import { canTakeFocus } from '../../input/tab-stop.js';
import type { Actor } from '../../scene/actor.js';
import type { Item } from '../../scene/item.js';
import type { Lists } from './lists.js';

/** px by which another place must be nearer, so that a hand between two does not flicker. */
const HYSTERESIS = 6;

/** From a point of the window to as much of a list as its scroller shows. One that is alone in that has all of it. */
export function distanceTo(lists: Lists, list: Element, { x, y }: Vector): number {
  const scroller = lists.ownScrollerOf(list);
  const isAlone = scroller === list.parentElement && scroller.childElementCount === 1;
  const distances = [scroller ?? [], isAlone ? [] : list].flat().map((box) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return magnitude(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  });
  return Math.max(...distances);
}

/** The list under a point of the window, or else the nearest. Of one inside another, the inner. */
export const listNear = (lists: Lists, point: Vector, among: HTMLElement[], current: Element) =>
  least(among.toReversed(), (list) => {
    const away = distanceTo(lists, list, point);
    return away && away + (list === current ? 0 : HYSTERESIS);
  });

/** Whether a point is in the empty rest of a grid's last row, or below that. */
function isPastEnd(point: Vector, slots: Vector[], isThere: boolean): boolean {
  const last = slots.at(-1)!;
  const above = slots.findLast(({ y }) => y < last.y - 1);
  if (!above) return false;
  const forwards = Math.sign(slots[1].x - slots[0].x);
  const top = (above.y + last.y) / 2 + (isThere ? -HYSTERESIS : HYSTERESIS) / 2;
  const isBeyond = ({ x, y }: Vector) => y > top && forwards * (x - last.x) > 1;
  return isBeyond(point) && !slots.some(isBeyond);
}

/** @param axis That of a single row or column, across which distance does not count. */
export const slotNear = (
  point: Vector,
  slots: Vector[],
  open: number[],
  current?: number,
  axis?: Axis,
) =>
  least(open, (i) => {
    if (!axis && i === slots.length - 1 && isPastEnd(point, slots, i === current))
      return -HYSTERESIS - 1;
    const away = axis ? Math.abs(slots[i][axis] - point[axis]) : distance(slots[i], point);
    return away - (i === current ? HYSTERESIS : 0);
  });

/** 1 if an arrow points along the direction of the text, or down. */
export const stepOf = (arrow: Vector, element: Element): number =>
  (element.matches(':dir(rtl)') ? -arrow.x : arrow.x) + arrow.y;

/** Nothing if the key means nothing, or points out of the list. */
export function slotForKey(
  key: string,
  slots: Vector[],
  open: number[],
  index: number,
  { box, element }: Actor,
): number | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return key === 'Home' ? open[0] : key === 'End' ? open.at(-1) : undefined;
  const here = slots[index];
  const { height } = box!;
  const nearest = least(open, (i) => {
    const [x, y] = [slots[i].x - here.x, slots[i].y - here.y];
    const ahead = x * arrow.x + y * arrow.y;
    const aside = Math.abs(x * arrow.y + y * arrow.x);
    const inLine = arrow.y ? ahead > (aside < 1 ? 1 : height / 2) : ahead > 1 && aside < height / 2;
    return inLine ? ahead + aside / 2 : Infinity;
  });
  if (nearest !== undefined) return nearest;
  // Past the end of a row, or across a single row or column, the arrows go by reading order.
  const isOneRow = slots.every(({ y }) => Math.abs(y - here.y) <= height / 2);
  if (arrow.y && !isOneRow) return undefined;
  return stepOf(arrow, element) > 0 ? open.find((i) => i > index) : open.findLast((i) => i < index);
}

/** Where Left or Right takes focus from an item that is not held: along its row, or to the next column that has one to take. */
export function itemBeside(lists: Lists, item: Item, key: string): Item | undefined {
  const [arrow, own] = [ARROWS[key], lists.listOf(item)];
  if (!arrow?.x || !own) return undefined;
  const step = stepOf(arrow, item.element);
  const takeable = (list: Element) =>
    lists.itemsIn(list).filter(({ grab, element }) => grab !== 'none' && canTakeFocus(element));
  const index = takeable(own).indexOf(item);
  if (flowsAcross(own, item.element)) return takeable(own)[index + step];
  const peers = lists.peersOf(own);
  if (lists.isTree(peers)) return undefined;
  const columns = peers.filter((list) => takeable(list).length);
  const next = columns[columns.indexOf(own) + step];
  return next ? (takeable(next)[index] ?? takeable(next).at(-1)) : item;
}
