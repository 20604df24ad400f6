import { least } from '../dom/arrays.js';
import { emit } from '../dom/emit.js';
import type { OverDetail } from '../dom/events.js';
import { elementAt } from '../dom/hit-test.js';
import { inDocumentOrder, isBefore } from '../dom/tree.js';
import { clamp, type Vector } from '../engine/plugin-api.js';
import type { Drag } from '../scene/drag.js';
import { Item } from '../scene/item.js';
import type { Scene } from '../scene/scene.js';
import { Load } from './load.js';

/** A list, a line or a drop target, anywhere in the page, that would take a load. */
export interface Target {
  element: HTMLElement;
  name: string;
  isList: boolean;
  /** Takes a drag by keys or by a button there. Tells whether the author let it. */
  aim(operation: DragOperation): boolean;
}

declare module '../scene/features.js' {
  interface Feature {
    targetsFor?(load: Load): Target[];
  }
}

/** Those of all features, in document order. */
export const targetsFor = ({ features }: Scene, load: Load): Target[] =>
  features.all
    .flatMap((feature) => feature.targetsFor?.(load) ?? [])
    .sort((a, b) => inDocumentOrder(a.element, b.element));

const operations = new WeakMap<Drag, DragOperation>();

/** One item's drag as the whole page sees it: what it carries, and what that is over. The features that take part share it. */
export class DragOperation {
  readonly scene: Scene;
  readonly drag: Drag;
  readonly load: Load;
  /** Whether the page has a drop target that would take it. */
  hasDropTargets = false;
  /** The one that it is over, which has the say over any list or line. */
  dropTarget?: HTMLElement;
  /** A drop target under the pointer that does not take it. */
  refuser?: HTMLElement;
  /** The list that it is over, or was before that. */
  list: HTMLElement;
  /** What the pointer was last found over. Only known while the page has drop targets. */
  hit?: Element;
  onLeave?: () => void;

  private constructor(drag: Drag, item: Item) {
    this.scene = item.scene!;
    this.drag = drag;
    this.load = new Load(item);
    this.list = this.load.fromList;
    drag.label = this.load.label;
  }

  /** Nothing for the drag of an anchor or a mesh. */
  static of(drag: Drag): DragOperation | undefined {
    const { subject } = drag;
    if (!operations.has(drag) && subject instanceof Item && subject.box)
      operations.set(drag, new DragOperation(drag, subject));
    return operations.get(drag);
  }

  /** A framework has rendered an item anew, which a drag may carry. */
  static takeOverFrom(item: Item, old: Item): void {
    for (const { drag } of item.scene!.held) operations.get(drag!)?.load.replace(old, item);
  }

  /** For keys that take it from a drop target into a list. */
  leaveDropTarget(): void {
    this.dropTarget = undefined;
    this.onLeave?.();
  }

  /** Finds what the pointer is over, beneath what it carries. */
  hitTest(): Element | undefined {
    const { pointer } = this.drag;
    return (this.hit = pointer && elementAt(pointer.now, (element) => this.load.contains(element)));
  }

  /** Fires `spring-over`, and tells whether the author allows that place. */
  ask(detail: OverDetail): boolean {
    return emit(this.load.eventTarget, 'spring-over', detail, true) && this.drag.active;
  }

  /** Page Down and Page Up go through all lists and drop targets. Tells whether it was one of them. */
  turnPage(key: string): boolean {
    if (key !== 'PageDown' && key !== 'PageUp') return false;
    const here = this.dropTarget ?? this.list;
    const others = this.#others;
    const index = others.filter(({ element }) => isBefore(element, here)).length;
    const onwards = [...others.slice(index), ...others.slice(0, index)];
    (key === 'PageUp' ? onwards.reverse() : onwards).some((target) => target.aim(this));
    return others.length > 0;
  }

  /** For an arrow that leads nowhere else: goes to the nearest drop target that way, or from one also to a list. */
  goTowards(arrow: Vector): boolean {
    const start = this.dropTarget ?? this.drag.subject.element;
    const from = start.getBoundingClientRect();
    const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
    const costOf = ({ element }: Target): number => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      // A line has no box.
      if (left === right) return Infinity;
      const [dx, dy] = [clamp(x, left, right) - x, clamp(y, top, bottom) - y];
      const ahead = dx * arrow.x + dy * arrow.y;
      return ahead > 0 ? ahead + 2 * Math.abs(dx * arrow.y + dy * arrow.x) : Infinity;
    };
    const left = new Set(this.#others.filter(({ isList }) => this.dropTarget ?? !isList));
    for (let next; (next = least([...left], costOf)); left.delete(next))
      if (next.aim(this)) return true;
    return false;
  }

  get #others(): Target[] {
    const here = this.dropTarget ?? this.list;
    return targetsFor(this.scene, this.load).filter(({ element }) => element !== here);
  }
}

/** A whole drag at once, for a button. */
export function dragAtOnce(item: Item, aim: (operation: DragOperation) => void): void {
  const drag = item.take(item.position, true);
  item.scene?.flush();
  const operation = drag?.active && DragOperation.of(drag);
  if (operation) aim(operation);
  drag?.release();
}
