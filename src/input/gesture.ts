import { flatAncestry } from '../dom/flat-tree.js';
import { showHoldRing } from '../dom/hold-ring.js';
import { canScroll, canScrollTowards, scrollersAmong, type Axis } from '../dom/scrollers.js';
import type { Space } from '../dom/space.js';
import { clamp, magnitude, minus, plus, ZERO, type Vector } from '../engine/plugin-api.js';
import { Contest, isAxis } from './contest.js';
import { HANDLE, type Draggable, type DragSession } from './drag-session.js';
import { dragAfterScroll } from './scroll-handoff.js';
import { VelocityTracker } from './velocity.js';

/** What is not shown as part of an item that it is in. */
export const FLOATS = 'dialog,[popover]:not([data-spring-lifted])';
const FIELD =
  'textarea,[contenteditable]:not([contenteditable=false]),' +
  'input:not([type=button],[type=submit],[type=reset],[type=image],[type=checkbox],[type=radio],[type=range])';
const THUMB = 'select,audio,input[type=range],[role=slider]';
const PLAYER = 'video[controls]';
/** What uses a drag itself, to select text or move a thumb. */
export const OWNS_DRAGS = `${FIELD},${THUMB},${PLAYER}`;
/** px at the bottom of a video that hold its buttons and its timeline. */
const PLAYER_BAR = 72;
/** Controls that want a click: a press on one grabs only once it moves. */
export const OWNS_CLICKS = 'a[href],button,input,label,summary,[role=button],[role=link]';
/** px that a press may wander and still be a click. */
const MOUSE_SLOP = 4;
const TOUCH_SLOP = 8;
/** ms for which a finger rests on an item to take it instead of scrolling. */
const HOLD_TIME = 250;
/** ms between looks at where the panel is. */
const WATCH_INTERVAL = 100;

/**
 * The pointer sensor. Follows a press on `target`, unless it is meant for a control or misses the handle.
 * Tells whether it does.
 * @param isAround Whether the press is in a panel inside `target`, which has the first claim.
 */
export function beginGesture(
  event: PointerEvent,
  target: Draggable,
  panel: HTMLElement,
  space: Pick<Space, 'locate' | 'fromClient'>,
  stopped: AbortSignal,
  path = event.composedPath(),
  isAround = false,
): boolean {
  const inside = path.slice(0, path.indexOf(target.element) + 1);
  const hits = (selector: string, nodes = inside) =>
    nodes.some((node) => node instanceof Element && node.matches(selector));
  const onHandle = hits(HANDLE);
  const isTakenBy = (node: EventTarget) =>
    node instanceof Element && takesDrag(node, event, target);
  if (event.button || target.grab === 'none' || inside.some(isTakenBy)) return false;
  const wantsClick = hits(`${OWNS_CLICKS},${OWNS_DRAGS}`);
  // A fixed menu or dialog is not shown as part of the item, and would jump if that moved.
  const content = inside.slice(0, -1);
  if (hits(FLOATS, content) || hasStyle(content, 'position', 'fixed')) return false;
  if (!onHandle && target.element.querySelector(HANDLE)) return false;
  const scrollers = [...scrollersAmong(inside, 'x'), ...scrollersAmong(inside, 'y')];
  if (scrollers.some((box) => isOnScrollbar(event, box))) return false;
  const { grab } = target;
  const side = isAround ? 'outer' : 'inner';
  const contest = isAround
    ? Contest.enter(event, grab)
    : onHandle
      ? undefined
      : Contest.open(event, grab);
  if (isAround && !contest) return false;
  // As in CSS, `touch-action` counts only up to the nearest box that scrolls.
  const panned = path.findIndex((node) => node === panel || scrollers.includes(node as Element));

  const { pointerId, clientX, clientY } = event;
  const pressed = { x: clientX, y: clientY };
  /** Whether it is a pointer that scrolls pages. A pen is, if it turns out to send touch events. */
  let touch = event.pointerType === 'touch';
  const tracker = new VelocityTracker();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  const locate = ({ x, y }: Vector): Vector => {
    space.locate();
    return space.fromClient(x, y);
  };
  const start = locate(event);
  /** From the pointer to the point by which it takes the item. */
  const slip = inside.length ? minus(locate(gripOn(target.element, event)), start) : ZERO;
  const pressedAt = target.position;
  const { flying } = target;
  let latest = event;
  let drag: DragSession | undefined;
  let dragged = false;
  let isHeld = false;
  /** Whether the page must not scroll with this pointer. */
  let claimed =
    event.pointerType === 'mouse' ||
    onHandle ||
    (flying && target.grab === 'both' && !scrollers.length) ||
    hasStyle(path.slice(0, panned + 1), 'touchAction', 'none');
  let hideRing: (() => void) | undefined;
  const endHold = (): void => {
    clearTimeout(timer);
    hideRing?.();
    hideRing = undefined;
  };

  const stop = (): void => {
    listening.abort();
    endHold();
    // Later, since `touchend` follows `pointerup`. Left in place, it would swallow a later tap.
    setTimeout(() => path[0].removeEventListener('touchend', onTouchEnd));
  };
  const cancel = (restore?: boolean): void => {
    stop();
    drag?.cancel(restore);
  };
  const take = (): void => {
    if (drag) return;
    // The item may have moved on since the press, and is still taken by the point pressed.
    drag = target.take(plus(plus(start, slip), minus(target.position, pressedAt)));
    if (drag) drag.pointer = { pressed, now: pressed };
    else stop();
  };
  const onHold = (): void => {
    claimed = isHeld = true;
    if (!wantsClick) take();
    if (touch && !listening.signal.aborted) hideRing = showHoldRing(panel, pressed);
  };
  /** Leaves a swipe that has come this far to the browser, if that is to scroll the item's content or the page by it. */
  const yieldsToScroll = (move: PointerEvent, point: Vector): boolean => {
    const axis = mainAxis(move, pressed);
    const isOwn = target.claimsTouch || mainAxis(point, start) === target.grab;
    const pull = move[axis] - pressed[axis];
    const opens = target.opensTowards?.(axis, Math.sign(pull));
    const scrollsInside = !opens && canScrollTowards(inside, axis, -pull);
    if (!scrollsInside && (isOwn || !canScroll([target.element.parentElement ?? panel], axis)))
      return false;
    cancel();
    if (isOwn) dragAfterScroll(target, inside, axis, move, locate, stopped);
    return true;
  };
  // A finger often rests on a list before it scrolls it.
  const mayHold =
    !claimed &&
    !isAround &&
    !hits(FIELD) &&
    !(scrollers.length && (target.claimsTouch || target.grab !== 'both'));
  const timer = mayHold ? setTimeout(onHold, HOLD_TIME) : 0;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, options);
  const onPointer = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    listener: (event: PointerEvent) => void,
  ) => on(type, (next) => next.pointerId === pointerId && listener(next));

  onPointer('pointermove', (move) => {
    // No button is down: it was let go where this window could not hear it.
    if (!move.buttons && move.isTrusted) return cancel();
    latest = move;
    const point = locate(move);
    tracker.add(point, move.timeStamp);
    if (!dragged) {
      if (
        magnitude(move.clientX - clientX, move.clientY - clientY) <
        (touch ? TOUCH_SLOP : MOUSE_SLOP)
      ) {
        return drag?.moveTo(plus(point, slip));
      }
      if (contest?.isWonBy(side, isHeld ? undefined : mainAxis(point, start)) === false)
        return cancel(true);
      if (!claimed && touch && yieldsToScroll(move, point)) return;
      claimed = dragged = true;
      endHold();
      take();
      // On the panel, because an item that its framework moves in the DOM would lose it.
      if (drag && move.isTrusted) panel.setPointerCapture(pointerId);
    }
    if (drag) drag.pointer = { pressed, now: { x: move.clientX, y: move.clientY } };
    drag?.moveTo(point);
  });
  onPointer('pointerup', (up) => {
    stop();
    if (dragged && !touch) swallowClick();
    drag?.release(dragged ? tracker.at(up.timeStamp) : undefined);
  });
  onPointer('pointercancel', () => {
    // On Windows a pen pans with no touch events, and only this tells that it was a scroll.
    cancel(event.pointerType === 'pen');
    // iOS may start to scroll before the finger has gone far enough to show which way.
    if (touch && !drag && isAxis(grab) && scrollersAmong(inside, grab).length)
      dragAfterScroll(target, inside, grab, latest, locate, stopped);
  });
  on('touchstart', () => (touch ||= event.pointerType === 'pen'));
  on('blur', (blur) => blur.target === window && cancel());
  on('keydown', (key) => {
    if (key.key !== 'Escape' || !drag?.active) return;
    key.preventDefault();
    drag.cancel(true);
  });
  // The panel may move under a pointer that rests. No event tells of a change of layout or a transform.
  const keepUp = () => dragged && drag?.moveTo(locate(latest));
  const watch = setInterval(keepUp, WATCH_INTERVAL);
  listening.signal.addEventListener('abort', () => clearInterval(watch));
  on('scroll', keepUp);
  on('dragstart', (native) => native.preventDefault());
  on('selectstart', (native) => (dragged || !hits(FIELD)) && native.preventDefault());
  on('contextmenu', (menu) => (touch && drag ? menu.preventDefault() : cancel()));
  // Touch events go to the node that was first touched, even after it leaves the document.
  const unscroll = (scroll: Event) =>
    claimed && scroll.cancelable ? scroll.preventDefault() : undefined;
  const onTouchEnd = (end: Event) => dragged && unscroll(end);
  path[0].addEventListener('touchmove', unscroll, options);
  // A second finger must not scroll either, which would cancel this pointer.
  on('touchmove', (move) => dragged && unscroll(move));
  path[0].addEventListener('touchend', onTouchEnd);
  stopped.addEventListener('abort', () => cancel(), options);

  tracker.add(start, event.timeStamp);
  if (!isAround && (flying || (claimed && !wantsClick))) take();
  return true;
}

/** The browser finds what is pressed by the last frame. If that has moved on since, this is its nearest point. */
function gripOn(element: Element, { x, y, isTrusted }: PointerEvent): Vector {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const nearest = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  if (!isTrusted || !element.isConnected || (nearest.x === x && nearest.y === y)) return { x, y };
  // A handle may stick out of its item.
  const hits = (element.getRootNode() as Document).elementsFromPoint(x, y);
  return hits.some((hit) => [...flatAncestry(hit)].includes(element)) ? { x, y } : nearest;
}

/** Whether a control in an item keeps a drag that starts with this press. */
function takesDrag(control: Element, press: PointerEvent, { grab }: Draggable): boolean {
  if (control.matches(PLAYER))
    return press.clientY > control.getBoundingClientRect().bottom - PLAYER_BAR;
  if (!control.matches(FIELD)) return control.matches(THUMB);
  // A finger selects text by holding, and scrolls a field that it has focused sideways.
  const isSwipe = grab === 'y' || (grab === 'x' && !control.matches(':focus'));
  return press.pointerType !== 'touch' || !isSwipe;
}

const mainAxis = (to: Vector, from: Vector): Axis =>
  Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 'x' : 'y';

const isOnScrollbar = (press: PointerEvent, box: Element): boolean =>
  press.composedPath()[0] === box &&
  (press.offsetX < 0 || press.offsetX > box.clientWidth || press.offsetY > box.clientHeight);

const hasStyle = (path: EventTarget[], name: 'position' | 'touchAction', value: string): boolean =>
  path.some((node) => node instanceof Element && getComputedStyle(node)[name] === value);

/** Stops the click that follows the end of a drag in the same task. */
function swallowClick(): void {
  const swallow = (click: Event): void => {
    click.preventDefault();
    click.stopImmediatePropagation();
  };
  addEventListener('click', swallow, true);
  setTimeout(() => removeEventListener('click', swallow, true));
}
