import { DROP_TARGET } from '../dom/drop-targets.js';
import { flatAncestry } from '../dom/flat-tree.js';
import { startTicking, stopTicking, type Ticker } from '../dom/frame-loop.js';
import { isScrollContainer, scrollersAround, type Axis } from '../dom/scrollers.js';
import { StyleOverride } from '../dom/style-override.js';
import { clamp, type Vector } from '../engine/plugin-api.js';

/** px from an edge at which scrolling starts, and px/s at the edge itself. */
const ZONE = 48;
const TOP_SPEED = 900;
/** px that the pointer must go back before it counts as moving the other way. A hand trembles less. */
const TURN_DISTANCE = 6;
const AXES = ['x', 'y'] as const;

/** −1 to 1: how deep a coordinate is in the zone at either end of a range. */
function depthInZone(at: number, from: number, to: number): number {
  const zone = Math.min(ZONE, (to - from) / 4);
  const depth = (distance: number) => clamp(1 - distance / zone, 0, 1) ** 2;
  return depth(to - at) - depth(at - from);
}

/** Those that a wheel over the element would reach, and that would move it. */
function reachableScrollers(element: Element, axis: Axis): Element[] {
  const ancestry = [...flatAncestry(element)];
  const last = ancestry.findIndex((box) => {
    const { position, overscrollBehaviorX: x, overscrollBehaviorY: y } = getComputedStyle(box);
    const stopsChaining = isScrollContainer(box, axis) && { x, y }[axis] !== 'auto';
    return position === 'fixed' || stopsChaining;
  });
  const scrollers = scrollersAround([element], axis);
  // A drop target in a sticky header is where the visitor wants to be, and would stay there.
  const isOnTarget = element.closest(DROP_TARGET);
  const stuck = isOnTarget
    ? ancestry.findIndex((box) => getComputedStyle(box).position === 'sticky')
    : -1;
  const ends = [last, stuck].filter((index) => index >= 0);
  return scrollers.filter((box) => ends.every((end) => ancestry.indexOf(box) <= end));
}

/** Scrolls the box whose edge a dragging pointer has moved to. One serves one drag. */
export class EdgeScroll implements Ticker {
  readonly #element: HTMLElement;
  readonly #pose: StyleOverride;
  /** The way that the pointer is going along each axis, and the furthest that it has got. */
  readonly #heading = { x: 0, y: 0 };
  readonly #furthest: Vector;
  /** How far each box's own content lets it scroll, as read before the drag added to that. */
  readonly #ends = { x: new Map<Element, number>(), y: new Map<Element, number>() };
  readonly #onScroll?: (box: Element) => void;
  /** The element whose scrollers count: the dragged one, or what that is over. */
  #over: Element;
  #pointer: Vector;
  readonly #unsnapped = new Map<Element, StyleOverride>();
  #scrolled = false;

  /** @param pointer Where it was pressed, in client coordinates. */
  constructor(dragged: HTMLElement, pointer: Vector, onScroll?: (box: Element) => void) {
    this.#element = this.#over = dragged;
    this.#onScroll = onScroll;
    this.#pose = new StyleOverride(dragged);
    this.#pointer = pointer;
    this.#furthest = { ...pointer };
    for (const axis of AXES)
      for (const box of reachableScrollers(dragged, axis)) this.#endOf(box, axis);
  }

  moveTo(pointer: Vector, over: Element = this.#element): void {
    this.#over = over;
    this.#pointer = pointer;
    for (const axis of AXES) {
      const moved = pointer[axis] - this.#furthest[axis];
      if (moved * this.#heading[axis] <= 0 && Math.abs(moved) <= TURN_DISTANCE) continue;
      this.#heading[axis] = Math.sign(moved);
      this.#furthest[axis] = pointer[axis];
    }
    // Looked at now, since in a frame that has been painted it would force a layout.
    const isAtEdge = (axis: Axis) => (box: Element) =>
      (box === document.scrollingElement || isScrollContainer(box, axis)) &&
      this.#depthIn(box, axis);
    const boxes = [...flatAncestry(over)];
    if (AXES.some((axis) => boxes.some(isAtEdge(axis)))) startTicking(this);
  }

  stop(): void {
    stopTicking(this);
    for (const override of this.#unsnapped.values()) override.set();
  }

  update(seconds: number): void {
    const scrolled = AXES.map((axis) =>
      reachableScrollers(this.#over, axis).some((box) => this.#scroll(box, axis, seconds)),
    );
    this.#scrolled = scrolled.includes(true);
  }

  finish(): boolean {
    return this.#scrolled;
  }

  /** The dragged element can still add to a box's overflow, so only growth by more than its size counts as new content. */
  #endOf(box: Element, axis: Axis): number {
    const [end, size] =
      axis === 'x'
        ? [box.scrollWidth - box.clientWidth, this.#element.offsetWidth]
        : [box.scrollHeight - box.clientHeight, this.#element.offsetHeight];
    const ends = this.#ends[axis];
    if (end >= (ends.get(box) ?? -Infinity) + size) ends.set(box, end);
    return ends.get(box)!;
  }

  /** How deep the pointer is in the zone at the edge that it is heading for. */
  #depthIn(box: Element, axis: Axis): number {
    const { left, right, top, bottom } =
      box === document.scrollingElement
        ? new DOMRect(0, 0, innerWidth, innerHeight)
        : box.getBoundingClientRect();
    const [from, to] = axis === 'x' ? [left, right] : [top, bottom];
    const depth = depthInZone(this.#pointer[axis], from, to);
    return depth * this.#heading[axis] > 0 ? depth : 0;
  }

  /** Tells whether the box moved. */
  #scroll(box: Element, axis: Axis, seconds: number): boolean {
    const depth = this.#depthIn(box, axis);
    if (!depth) return false;
    this.#unsnap(box);
    const { scrollLeft, scrollTop } = box;
    // The dragged element adds to the overflow wherever it goes. Without that, the content ends where it really does.
    this.#pose.set({ translate: 'none', rotate: 'none', scale: 'none' });
    const at = axis === 'x' ? scrollLeft : scrollTop;
    const end = this.#endOf(box, axis);
    // To whole pixels, since Firefox ignores a last step of less than one and stops short of the end.
    const next = clamp(Math.round(at + TOP_SPEED * seconds * depth), -end, end);
    box.scrollTo({ [axis === 'x' ? 'left' : 'top']: next, behavior: 'instant' });
    this.#pose.set();
    const hasMoved = box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop;
    if (hasMoved) this.#onScroll?.(box);
    return hasMoved;
  }

  /** Scroll snapping would undo each small step. */
  #unsnap(box: Element): void {
    if (getComputedStyle(box).scrollSnapType === 'none') return;
    this.#unsnapped.set(box, new StyleOverride(box));
    this.#unsnapped.get(box)!.set({ scrollSnapType: 'none' });
  }
}
