import { clamp, distance, type Vector } from '../../engine/plugin-api.js';
import { watchPresses } from '../../input/presses.js';
import { canTakeFocus } from '../../input/tab-stop.js';
import type { Item } from '../../scene/item.js';
import { nextLine } from './line-drag.js';
import { lineOf, type Line } from './line.js';
import type LineGroup from './index.js';

/** Scrolls a line to the item that takes focus. */
export function followFocus(group: LineGroup): void {
  const { panel } = group.scene;
  // What takes focus by a press would slide away from under the pointer.
  const isPressed = watchPresses(panel);
  const onFocus = (event: FocusEvent): void => {
    const item = group.itemIn(event);
    const line = item && lineOf(item);
    if (line && !isPressed() && !item.drag) line.reveal(line.hanging.indexOf(item));
  };
  panel.addEventListener('focusin', onFocus, true);
}

/** Moves focus along the line as it hangs, or to the nearest item of the line above or below. */
export function focusNext(item: Item, arrow: Vector, lines: Line[]): boolean {
  const line = lineOf(item);
  if (!line) return false;
  const reachable = (other: Line) =>
    other.hanging.filter(({ grab, element }) => grab !== 'none' && canTakeFocus(element));
  const { position } = item;
  let next: Item | undefined;
  if (arrow.x) {
    const items = reachable(line);
    const step = line.chord.stepFor(arrow.x);
    next = items[clamp(items.indexOf(item) + step, 0, items.length - 1)];
  } else {
    const other = nextLine(
      line,
      lines.filter((each) => reachable(each).length),
      position,
      arrow.y,
    );
    next =
      other &&
      reachable(other).sort(
        (a, b) => distance(a.position, position) - distance(b.position, position),
      )[0];
  }
  next?.host.focus({ preventScroll: true });
  return !!next;
}
