import { announce } from '../../dom/messages.js';
import type { Axis } from '../../dom/scrollers.js';
import type { Vector } from '../../engine/plugin-api.js';
import { hasRoom, within } from '../../input/elastic.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Drag } from '../../scene/drag.js';
import type { Scene } from '../../scene/scene.js';
import { forwardsOf } from './cover-box.js';
import { FOLLOW_FREQUENCY } from './landing.js';
import { lengthOf, LINE } from './range.js';
import type { SnapController } from './snap-controller.js';

/** The part of the panel in a page. */
const PAGE = 0.85;
const PAGE_KEYS = new Map([
  ['PageUp', -PAGE],
  ['PageDown', PAGE],
  ['Home', -Infinity],
  ['End', Infinity],
]);

/** Has an arrow key take a held item to the next of its stops. */
export function dragToNextStop({ item, stops }: SnapController, drag: Drag, key: string): boolean {
  const arrow = ARROWS[key];
  if (!arrow || !item.options.snap) return false;
  const at = drag.centre;
  const stop = stops?.next(at, arrow);
  if (!stop && isExit(item.dataOf('swiping')?.directions, arrow)) return false;
  const { x, y } = stop ? within(at, stop.span) : at;
  drag.moveTo({ x: drag.point.x + x - at.x, y: drag.point.y + y - at.y });
  announce(item.scene!, 'move', { label: item.label, x: Math.round(x), y: Math.round(y) });
  return true;
}

const isExit = (exits: Vector[] = [], { x, y }: Vector): boolean =>
  exits.some((exit) => exit.x === x && exit.y === y);

/** Arrows and page keys scroll a cover that is not held, and take an item from stop to stop. */
export function moveByKey(controller: SnapController, { space }: Scene, key: string): boolean {
  const { item, range, covers, stops, destination } = controller;
  // Held, a cover would go the other way for each arrow, and nothing would show that.
  if (covers && (key === ' ' || key === 'Enter')) return true;
  const arrow = ARROWS[key];
  const pages = PAGE_KEYS.get(key);
  const axis: Axis = arrow ? (arrow.x ? 'x' : 'y') : hasRoom(range, 'y') ? 'y' : 'x';
  if (!item.options.bounds || (!arrow && !pages) || !hasRoom(range, axis)) return false;
  if (controller.loops && pages && !Number.isFinite(pages)) {
    const end = stops!.all()!.at(pages < 0 ? 0 : -1)!;
    controller.glideTo(end.point, end);
    controller.announce();
    return true;
  }
  // Keys move the view over a cover, and so the cover the other way.
  const sign = covers ? -1 : 1;
  const page = lengthOf(space, axis);
  const amount = arrow
    ? arrow[axis] * (stops ? PAGE * page : LINE)
    : pages! * page * (axis === 'x' ? forwardsOf(item) : 1);
  const point = within({ ...destination, [axis]: destination[axis] + sign * amount }, range);
  if (!stops) {
    controller.glideTo(point, undefined, FOLLOW_FREQUENCY);
    return true;
  }

  const here = stops.nearest(destination);
  const heading = { x: 0, y: 0, [axis]: Math.sign(sign * amount) };
  // A slide that is larger than the panel is paged through first.
  const hasMore = here && Math.abs(within(point, here.span)[axis] - destination[axis]) > 1;
  const next = hasMore ? here : stops.next(destination, heading);
  const far = arrow ? undefined : stops.nearest(point);
  const stop = far && far.index !== here?.index ? far : next;
  if (!stop) return !arrow || !isExit(item.dataOf('swiping')?.directions, arrow);
  controller.glideTo(within(stop === next && !hasMore ? destination : point, stop.span), stop);
  controller.announce();
  return true;
}
