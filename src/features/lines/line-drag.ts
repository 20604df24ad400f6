import { emit } from '../../dom/emit.js';
import { resolveLength } from '../../dom/lengths.js';
import { DragOperation } from '../../drag/operation.js';
import { clamp, magnitude, type Vector } from '../../engine/plugin-api.js';
import type { Drag } from '../../scene/drag.js';
import type { Item } from '../../scene/item.js';
import type { Place } from './line-order.js';
import { lineOf, type Line } from './line.js';
import type LineGroup from './index.js';

/** px in which a drag on a running line shows whether it means to pull the line or the item. */
const DECIDING_DISTANCE = 8;
/** The part of the way to a neighbour at which the two change places. */
const PASSING = 0.75;

/** The drag of one item: along its line, off it, and on to where it is let go. */
export class LineDrag {
  readonly #drag: Drag;
  readonly #group: LineGroup;
  readonly #item: Item;
  /** The line that it was taken from or, if it lay free, the last that it was on. */
  readonly #from: Line;
  /** Its peg when it was taken, with the line's sag taken out. */
  readonly #origin: Vector;
  /** `null` if it lay free. */
  readonly #takenFrom: Place | null;
  /** Where it would hang if let go now; `null` while it is off. */
  #place: Place | null;
  /** Whether the drag scrolls the line and not the item. Nothing until it has shown which. */
  #scrolling?: boolean;
  #scrolled = 0;

  constructor(group: LineGroup, item: Item, from: Line) {
    const peg = item.body!.pointAt(item.pivot);
    this.#drag = item.drag!;
    this.#group = group;
    this.#item = item;
    this.#from = from;
    this.#takenFrom = lineOf(item) ? { line: from, index: from.hanging.indexOf(item) } : null;
    this.#origin = this.#takenFrom ? from.chord.pointAt(from.chord.along(peg)) : peg;
    this.#place = this.#takenFrom;
  }

  get #point(): Vector {
    const { offset } = this.#drag;
    return { x: this.#origin.x + offset.x, y: this.#origin.y + offset.y };
  }

  get #dropTargets(): Line[] {
    return this.#from.dropTargets.filter((line) => line.open);
  }

  get #pickDistance(): number {
    const { element } = this.#from;
    if (element.pickDistance !== undefined) {
      return resolveLength(element.pickDistance, this.#group.scene.space.height, element);
    }
    return Math.min(...this.#dropTargets.map((line) => line.chord.distanceTo(this.#origin))) / 2;
  }

  /** After the pointer, or a key that `nudge` did not take, has moved it. */
  move(): void {
    const { chord, scroller, pitch, inset, hanging } = this.#from;
    const point = this.#point;
    const { byKeyboard } = this.#drag;
    if (byKeyboard && this.#dropTargets.length) return;
    const along = chord.along(point) - chord.along(this.#origin);
    const across = Math.abs(chord.across(point));
    const isAway = across >= this.#pickDistance || this.#item.dataOf('dropping')?.isAway;
    if (this.#place && isAway) this.#pick(null);
    if (!this.#place) return this.#group.highlight(this.#landing()?.line);
    if (byKeyboard) return;

    if (
      scroller.range &&
      magnitude(along, across) < DECIDING_DISTANCE &&
      this.#scrolling === undefined
    )
      return;
    if ((this.#scrolling ??= scroller.range > 0 && Math.abs(along) > across)) {
      scroller.dragBy(along - this.#scrolled);
      this.#scrolled = along;
      return;
    }
    const position = (chord.along(point) + scroller.offset - inset) / pitch;
    const { index } = this.#place;
    const passed = clamp(
      index,
      Math.floor(position + 1 - PASSING),
      Math.ceil(position - 1 + PASSING),
    );
    const next = clamp(passed, 0, hanging.length - 1);
    if (next !== index) this.#preview({ line: this.#from, index: next });
  }

  /** Takes an arrow key as a step along its line or to another, and tells whether it was one. */
  nudge(arrow: Vector): boolean {
    const item = this.#item;
    if (!this.#place) return false;
    const { line, index } = this.#place;
    if (arrow.x) {
      const step = line.chord.stepFor(arrow.x);
      this.#preview({ line, index: clamp(index + step, 0, line.hanging.length - 1) });
    } else {
      const next = nextLine(line, [this.#from, ...this.#dropTargets], item.position, arrow.y);
      if (!next)
        return !!DragOperation.of(this.#drag)?.goTowards(arrow) || this.#dropTargets.length > 0;
      this.#pick({ line: next, index: next.indexAt(item.position, item) });
    }
    this.#holdInPlace();
    return true;
  }

  /** To the end of a line, or on its own to where it was taken. */
  goOnto(line: Line): boolean {
    const others = line.hanging.filter((each) => each !== this.#item);
    DragOperation.of(this.#drag)?.leaveDropTarget();
    this.#pick(line === this.#takenFrom?.line ? this.#takenFrom : { line, index: others.length });
    this.#holdInPlace();
    return true;
  }

  /** When it has been let go. */
  end(velocity: Vector, cancelled: boolean): void {
    const group = this.#group;
    const item = this.#item;
    group.highlight(undefined);
    if (cancelled) return group.putBack(item);
    if (this.#place && this.#scrolling) {
      const { chord, scroller } = this.#from;
      if (item.body) item.body.velocity = { x: 0, y: 0 };
      scroller.flick(velocity.x * chord.direction.x + velocity.y * chord.direction.y);
    }
    group.drop(item, this.#place ?? this.#landing());
  }

  /** The nearest line that may take it. With none but its own, it must be brought back to that. */
  #landing(): Place | null {
    const point = this.#point;
    const away = (line: Line) => line.chord.distanceTo(point);
    const [line] = [this.#from, ...this.#dropTargets].sort((a, b) => away(a) - away(b));
    const mustBeNear = !this.#takenFrom || !this.#dropTargets.length;
    if (
      !line.open ||
      (mustBeNear && away(line) >= Math.min(this.#pickDistance, this.#takenFrom ? Infinity : 60))
    )
      return null;
    return { line, index: line.indexAt(point, this.#item) };
  }

  #pick(place: Place | null): void {
    const leaves = this.#place?.line === this.#from && place?.line !== this.#from;
    this.#preview(place);
    if (leaves) emit(this.#item.element, 'spring-pick', { from: this.#from.element });
  }

  #preview(place: Place | null): void {
    this.#group.preview(this.#item, (this.#place = place));
  }

  #holdInPlace(): void {
    const item = this.#item;
    if (!this.#place || !this.#drag.active) return;
    const { line, index } = this.#place;
    const operation = DragOperation.of(this.#drag);
    if (operation) operation.list = line.element;
    line.reveal(index);
    const slot = line.slot(index);
    this.#drag.moveTo({ x: slot.x - item.pivot.x, y: slot.y - item.pivot.y });
    this.#group.say('place', item, this.#place);
  }
}

/** The nearest of `lines` below (1) or above (−1) `line`, at about that point. */
export function nextLine(
  line: Line,
  lines: Line[],
  point: Vector,
  direction: number,
): Line | undefined {
  const gap = (other: Line) =>
    (other.chord.nearest(point).y - line.chord.nearest(point).y) * direction;
  // Lines side by side are taken in their order from the left.
  const step = (other: Line) =>
    gap(other) || (other.chord.start.x - line.chord.start.x) * direction;
  return lines.filter((other) => step(other) > 0).sort((a, b) => step(a) - step(b))[0];
}
