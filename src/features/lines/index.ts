import { emit } from '../../dom/emit.js';
import { announce, type Announcement } from '../../dom/messages.js';
import { adoptStyles } from '../../dom/shadow.js';
import type { Load } from '../../drag/load.js';
import { DragOperation, type Target } from '../../drag/operation.js';
import { ZERO } from '../../engine/plugin-api.js';
import type { DragBehavior } from '../../input/drag-session.js';
import { ARROWS } from '../../input/keyboard.js';
import type { Actor } from '../../scene/actor.js';
import type { Drag } from '../../scene/drag.js';
import type { Feature } from '../../scene/features.js';
import { Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { LineActions } from './actions.js';
import { focusNext, followFocus } from './focus.js';
import { LineDrag } from './line-drag.js';
import { canHang, LineOrder, type Place } from './line-order.js';
import { Line, lineOf, type LineElement } from './line.js';
import { Pegs } from './peg.js';
import { ScrollStrip } from './scroll-strip.js';
import { groupStyles } from './styles.js';

declare module '../../scene/item.js' {
  interface ItemHost {
    /** The line that encloses it in the DOM. */
    readonly homeLine?: LineElement;
  }
}
declare module '../../scene/features.js' {
  interface FeatureTypes {
    lines: LineGroup;
  }
}

/** All the clothes lines of one panel: moves items between them, and tells the author. */
export default class LineGroup implements Feature {
  readonly scene: Scene;
  readonly order: LineOrder;
  readonly actions: LineActions;
  readonly pegs: Pegs;
  readonly #strips = new Map<Line, ScrollStrip>();

  readonly #drags = new WeakMap<Drag, LineDrag>();

  readonly drag: DragBehavior<Actor> = {
    move: (drag) => this.#lineDragOf(drag)?.move(),
    key: (drag, { key }) =>
      ARROWS[key]
        ? !!this.#lineDragOf(drag)?.nudge(ARROWS[key])
        : !!DragOperation.of(drag)?.turnPage(key),
    // Later, since `spring-drop` follows `spring-release`.
    end: (drag, { velocity = ZERO, cancelled }) =>
      queueMicrotask(() => this.#drags.get(drag)?.end(velocity, cancelled)),
  };

  constructor(scene: Scene) {
    const { panel } = (this.scene = scene);
    this.order = new LineOrder(scene);
    this.actions = new LineActions(this);
    this.pegs = new Pegs(panel);
    adoptStyles(panel, groupStyles);
    followFocus(this);
  }

  createLine(element: LineElement): Line {
    return new Line(element);
  }

  /** The line that the item hangs on. */
  lineOf(item: Item): Line | undefined {
    return lineOf(item);
  }

  targetsFor({ lead: { item } }: Load): Target[] {
    const from = this.order.lineOf(item) ?? this.order.fallen.get(item);
    const lines = from?.strung ? [from, ...from.dropTargets] : [];
    return lines
      .filter(({ open }) => open)
      .map((line) => ({
        element: line.element,
        name: line.label,
        isList: true,
        aim: ({ drag }) => !!this.#lineDragOf(drag)?.goOnto(line),
      }));
  }

  enlist({ members, shown }: Scene): void {
    if (!shown) this.actions.close();
    const lines = members.all.filter((member) => member instanceof Line);
    if (lines.length) this.order.update(lines);
  }

  /** Arrow keys move focus as the items hang. */
  key(actor: Actor, { key }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    return !!arrow && actor instanceof Item && focusNext(actor, arrow, this.order.lines);
  }

  /** A drag goes on from where the new item hangs. */
  takeOverFrom(item: Item, old: Item): void {
    DragOperation.takeOverFrom(item, old);
    if (item.drag) this.#drags.delete(item.drag);
  }

  leave(member: Member): void {
    if (!(member instanceof Item)) return;
    this.order.fallen.delete(member);
    this.pegs.remove(member);
  }

  draw(): void {
    this.pegs.follow();
  }

  /** The item of this panel that the event happened in. */
  itemIn(event: Event): Item | undefined {
    const members = event.composedPath().map((node) => this.scene.members.memberOf(node));
    return members.find((member) => member instanceof Item);
  }

  /** Shows the item there, or off every line, without changing any line's `value`. */
  preview(item: Item, place: Place | null): void {
    this.order.previews.set(item, place);
    this.#resync();
  }

  putBack(item: Item): void {
    if (this.order.previews.delete(item)) this.#resync();
  }

  /** Hangs the item there if the author lets it, or with `null` lets it fall. */
  drop(item: Item, place: Place | null): void {
    const { order } = this;
    const from = order.lineOf(item);
    const oldIndex = from && order.orderOf(from).filter(canHang).indexOf(item);
    const wasOff = order.previews.get(item) === null;
    if (place?.line === from && place?.index === oldIndex && !(wasOff && place))
      return this.putBack(item);

    order.changing(() => {
      const detail = place && {
        from: from?.element ?? null,
        to: place.line.element,
        index: place.index,
      };
      const accepted = !detail || emit(item.element, 'spring-drop', detail, true);
      // A listener may have rearranged things itself.
      this.scene.flush();
      const possible =
        item.body && (!place || (order.lines.includes(place.line) && !place.line.disabled));
      if (accepted && possible) order.move(item, place);
      order.previews.delete(item);
      this.#resync();
      if (accepted && possible) place?.line.reveal(place.index);
      if (possible) this.say(accepted ? (place ? 'hang' : 'fall') : 'refuse', item, place);
    });
  }

  say(message: Announcement, { label }: Item, place: Place | null): void {
    const where = place && {
      line: place.line.label,
      position: place.index + 1,
      count: place.line.hanging.length,
    };
    announce(this.scene, message, { label, ...where });
  }

  /** Marks the line that would catch the item in the hand. */
  highlight(catching: Line | undefined): void {
    for (const line of this.order.lines) line.element.setState('catching', line === catching);
  }

  /** Brings the controls of a line up to date with it. */
  show(line: Line): void {
    const strip = this.#strips.get(line);
    if (line.strung) {
      this.#strips
        .set(line, strip ?? new ScrollStrip(this, line))
        .get(line)!
        .update();
    } else {
      strip?.remove();
      this.#strips.delete(line);
    }
    this.actions.update();
  }

  /** Made at the first move, for an item that hangs on a line or has fallen off one. */
  #lineDragOf(drag: Drag): LineDrag | undefined {
    const item = drag.subject;
    if (item instanceof Item && item.body && !this.#drags.has(drag)) {
      const from = lineOf(item) ?? this.order.fallen.get(item);
      if (!from?.strung) return undefined;
      this.actions.close();
      this.#drags.set(drag, new LineDrag(this, item, from));
    }
    return this.#drags.get(drag);
  }

  #resync(): void {
    this.scene.invalidate();
    this.scene.flush();
  }
}
