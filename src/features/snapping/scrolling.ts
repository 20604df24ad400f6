// What moves an item with `snap` or `bounds` apart from a throw: the wheel, keys, focus and links.
import { announce } from '../../dom/messages.js';
import { canScrollTowards, type Axis } from '../../dom/scrollers.js';
import { clamp, distance, type Vector } from '../../engine/plugin-api.js';
import { hasRoom, within } from '../../input/elastic.js';
import { watchPresses } from '../../input/gesture.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Drag } from '../../scene/drag.js';
import type { Scene } from '../../scene/scene.js';
import { forwardsOf } from './cover.js';
import { eachAxis, lengthOf, rangeAround } from './range.js';
import type { SnapController } from './snap-controller.js';

/** Radians a second at which a scroller follows the wheel or a key. */
const FOLLOW_FREQUENCY = 24;
/** ms without a wheel event after which a snapping scroller picks its stop. */
const WHEEL_PAUSE = 120;
/** px of wheel that are taken as a wish for the next stop. */
const WHEEL_STEP = 30;
/** px in a line, for the wheel and arrow keys, and the part of the panel in a page. */
const LINE = 40;
const PAGE = 0.85;
const PAGE_KEYS = new Map([
  ['PageUp', -PAGE],
  ['PageDown', PAGE],
  ['Home', -Infinity],
  ['End', Infinity],
]);

const wheeling = new WeakMap<SnapController, { from: Vector; timer: number }>();
const scrolled = (from: Vector, by: Vector): Vector => ({ x: from.x - by.x, y: from.y - by.y });

/** Has a cover scroll by the wheel, and any item with `bounds` show what takes focus or is linked to. */
export function listenForScrolling(
  controller: SnapController,
  scene: Scene,
  signal: AbortSignal,
): void {
  const { item } = controller;
  const { element } = item;
  const isPressed = watchPresses(element, signal);
  const showRing = (on: boolean) => controller.covers && scene.panel.setState('cover-focused', on);
  element.addEventListener(
    'wheel',
    (event) => item.body && !event.defaultPrevented && onWheel(controller, scene, event),
    { signal, passive: false },
  );
  element.addEventListener(
    'focusin',
    (event) => {
      const focused = event.composedPath()[0] as Element;
      showRing(element.matches(':focus-visible'));
      if (!isPressed() && focused !== element) reveal(controller, scene, focused);
    },
    { signal },
  );
  element.addEventListener('keydown', () => showRing(element.matches(':focus-visible')), {
    signal,
  });
  element.addEventListener('focusout', () => showRing(false), { signal });
  signal.addEventListener('abort', () => scene.panel.setState('cover-focused', false));
}

/** Takes the wheel only along the cover's own axis, and only while it has further to go. */
function onWheel(controller: SnapController, scene: Scene, event: WheelEvent): void {
  const { item, destination: from } = controller;
  if (!controller.covers || item.drag || event.ctrlKey) return;
  const unit = [1, LINE, scene.space.height][event.deltaMode];
  const delta = { x: event.deltaX * unit, y: event.deltaY * unit };
  let to = within(scrolled(from, delta), controller.range);
  const axis = Math.abs(delta.x) > Math.abs(delta.y) ? 'x' : 'y';
  const path = event.composedPath();
  const inside = path.slice(0, path.indexOf(item.element));
  if (Math.abs(to[axis] - from[axis]) < 0.01 || canScrollTowards(inside, axis, delta[axis])) return;
  event.preventDefault();
  const { stops } = controller;
  const start = wheeling.get(controller)?.from ?? from;
  // A touchpad's momentum is a throw too.
  const limit = item.options.snapStop === 'always' && stops?.next(start, headingOf(start, to));
  if (limit) to = within(to, rangeAround([start, within(start, limit.span)]));
  controller.glideTo(to, undefined, FOLLOW_FREQUENCY);
  if (!stops) return;

  clearTimeout(wheeling.get(controller)?.timer);
  const settle = (): void => {
    wheeling.delete(controller);
    const { stops, destination } = controller;
    if (!item.body || item.drag) return;
    let stop = stops?.nearest(destination);
    // One notch is less than half a slide, and would only ever spring back.
    const wouldReturn = stop && distance(within(destination, stop.span), start) < 1;
    if (wouldReturn && distance(start, destination) >= WHEEL_STEP)
      stop = stops!.next(start, headingOf(start, destination)) ?? stop;
    if (stop) controller.glideTo(within(destination, stop.span), stop);
  };
  wheeling.set(controller, { from: start, timer: setTimeout(settle, WHEEL_PAUSE) });
}

const headingOf = (from: Vector, to: Vector): Vector =>
  eachAxis((axis) => (to[axis] - from[axis]) / (distance(from, to) || 1));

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
  const arrow = ARROWS[key];
  const pages = PAGE_KEYS.get(key);
  const axis: Axis = arrow ? (arrow.x ? 'x' : 'y') : hasRoom(range, 'y') ? 'y' : 'x';
  if (!item.options.bounds || (!arrow && !pages) || !hasRoom(range, axis)) return false;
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

/** Brings something inside an item with `bounds` into view. */
export function reveal(controller: SnapController, scene: Scene, shown: Element): void {
  const { item } = controller;
  const { space, panel } = scene;
  if (!item.options.bounds || item.drag) return;
  scene.flush();
  if (!item.body) return;
  const { destination, stops, range } = controller;
  space.locate();
  const { left, top, right, bottom } = shown.getBoundingClientRect();
  const [from, to] = [space.fromClient(left, top), space.fromClient(right, bottom)];
  const { position } = item;
  const point = within(
    eachAxis((axis) => {
      const latest = position[axis] - from[axis];
      const earliest = position[axis] + lengthOf(space, axis) - to[axis];
      // The item is at least at `latest` to show the start, and at most at `earliest` to show the end.
      return clamp(destination[axis], latest, Math.max(latest, earliest));
    }),
    range,
  );
  const centred = eachAxis(
    (axis) => position[axis] + (lengthOf(space, axis) - from[axis] - to[axis]) / 2,
  );
  const isHidden = distance(point, destination) > 0.5;
  // A sheet goes on to the first stop that shows it.
  const showing = controller.covers
    ? () => stops?.nearest(centred)
    : () => stops?.next(point, headingOf(destination, point)) ?? stops?.nearest(point);
  const stop = stops?.holding(shown) ?? (isHidden ? showing() : undefined);
  const goal = stops ? stop && within(point, stop.span) : point;
  if (!goal || distance(goal, destination) <= 0.5) return;
  // The browser has scrolled the page to where it was, which may be far from the panel.
  if (controller.covers && Math.abs(goal.y - position.y) > space.height / 2) {
    item.applyExternalEdit((body) => body.moveTo(goal.x, goal.y));
    panel.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }
  controller.glideTo(goal, stop);
}
