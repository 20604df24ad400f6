// An item with `bounds` shows what takes focus inside it, or is linked to.
import { flatAncestry } from '../../dom/flat-tree.js';
import { clamp, distance } from '../../engine/plugin-api.js';
import { within } from '../../input/elastic.js';
import { watchPresses } from '../../input/presses.js';
import type { Scene } from '../../scene/scene.js';
import { eachAxis, headingOf, lengthOf } from './range.js';
import type { SnapController } from './snap-controller.js';

export function listenForFocus(
  controller: SnapController,
  scene: Scene,
  signal: AbortSignal,
): void {
  const { element } = controller.item;
  // What takes focus by a press would slide away from under the pointer.
  const isPressed = watchPresses(element, signal);
  const showRing = (on: boolean) => controller.covers && scene.panel.setState('cover-focused', on);
  const onFocus = (event: Event): void => {
    showRing(element.matches(':focus-visible'));
    if (!isPressed()) reveal(controller, scene, event.composedPath()[0] as Element);
  };
  element.addEventListener('focusin', onFocus, { signal });
  element.addEventListener('keydown', () => showRing(element.matches(':focus-visible')), {
    signal,
  });
  element.addEventListener('focusout', () => showRing(false), { signal });
  signal.addEventListener('abort', () => scene.panel.setState('cover-focused', false));
}

/** What is in a dialog or a popover of its own stays where it is, wherever the item goes. */
function goesWith(element: Element, item: Element): boolean {
  for (const box of flatAncestry(element)) {
    if (box === item) return element !== item;
    if (box.matches(':modal, :popover-open')) break;
  }
  return false;
}

/** Brings something inside an item with `bounds` into view. */
export function reveal(controller: SnapController, scene: Scene, shown: Element): void {
  const { item } = controller;
  const { space, panel } = scene;
  if (!item.options.bounds || item.drag || !goesWith(shown, item.element)) return;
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
