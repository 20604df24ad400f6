import { clamp, distance, type Vector } from '../../engine/math.js';
import { FocusKeeper } from '../../input/focus-keeper.js';
import { ARROWS } from '../../input/keyboard.js';
import { announce, type Announcement } from '../../input/messages.js';
import { watchPresses } from '../../input/presses.js';
import { isShortcut } from '../../input/tab-stop.js';
import { adoptStyles } from '../../render/adopt.js';
import { emit } from '../../scene/events.js';
import type { Scene } from '../../scene/scene.js';
import { ItemActor } from '../item/item-actor.js';
import { Actions } from './actions.js';
import { Carry, nextLine } from './carry.js';
import type { Line } from './line.js';
import { canHang, Lineup, type Place } from './lineup.js';
import { Track } from './track.js';
import { yardStyles } from './styles.js';

const yards = new WeakMap<Scene, Yard>();

/** All the lines of one panel: moves items between them, by whatever input, and tells the author. */
export class Yard {
  readonly scene: Scene;
  readonly lineup: Lineup;
  readonly actions: Actions;
  readonly #focus: FocusKeeper;
  readonly #carries = new WeakMap<ItemActor, Carry>();
  readonly #tracks = new Map<Line, Track>();

  static of(scene: Scene): Yard {
    if (!yards.has(scene)) yards.set(scene, new Yard(scene));
    return yards.get(scene)!;
  }

  private constructor(scene: Scene) {
    const { panel } = (this.scene = scene);
    this.lineup = new Lineup(scene);
    this.actions = new Actions(this);
    this.#focus = new FocusKeeper(panel);
    adoptStyles(panel, yardStyles);

    // While capturing, so that an author who stops these events does not stop the line.
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (item: ItemActor, event: HTMLElementEventMap[Type]) => void,
    ) =>
      panel.addEventListener(
        type,
        (event) => {
          const item = this.itemIn(event);
          if (item) listener(item, event);
        },
        true,
      );
    on('spring-drag', (item) => this.#carryOf(item)?.move());
    on('spring-release', (item, { detail }) => {
      const carry = this.#carries.get(item);
      this.#carries.delete(item);
      if (carry) queueMicrotask(() => carry.end(detail.velocity, detail.cancelled));
    });
    on('keydown', (item, event) => this.#onKey(item, event));
    const isPressed = watchPresses(panel);
    on('focusin', (item) => {
      const line = item.line?.member;
      if (line && !isPressed() && !item.drag) line.reveal(line.hanging.indexOf(item));
    });
  }

  /** At the start of each pass. */
  update(lines: Line[]): void {
    this.lineup.update(lines);
    // An item that was removed in the hand has its `spring-release` where the panel cannot hear it.
    if (!this.scene.held.size) this.highlight(undefined);
    // Authors put the DOM in the line's order after a drop, which takes focus from the item.
    this.#focus.noteOrder(this.scene.roster.actors);
  }

  /** The item of this panel that the event happened in. */
  itemIn(event: Event): ItemActor | undefined {
    const members = event.composedPath().map((node) => this.scene.roster.memberOf(node));
    return members.find((member) => member instanceof ItemActor);
  }

  /** Shows the item there, or off every line, without changing any line's `value`. */
  preview(item: ItemActor, place: Place | null): void {
    this.lineup.previews.set(item, place);
    this.#resync();
  }

  putBack(item: ItemActor): void {
    if (this.lineup.previews.delete(item)) this.#resync();
  }

  /** Hangs the item there if the author lets it, or with `null` lets it fall. */
  drop(item: ItemActor, place: Place | null): void {
    const { lineup } = this;
    const from = lineup.lineOf(item);
    const oldIndex = from && lineup.orderOf(from).filter(canHang).indexOf(item);
    const wasOff = lineup.previews.get(item) === null;
    if (place?.line === from && place?.index === oldIndex && !(wasOff && place))
      return this.putBack(item);

    lineup.changing(() => {
      const detail = place && {
        from: from?.element ?? null,
        to: place.line.element,
        index: place.index,
      };
      const accepted = !detail || emit(item.element, 'spring-drop', detail, true);
      // A listener may have rearranged things itself.
      this.scene.flush();
      const possible = item.body && (!place || lineup.lines.includes(place.line));
      if (accepted && possible) lineup.move(item, place);
      lineup.previews.delete(item);
      this.#resync();
      if (accepted && possible) place?.line.reveal(place.index);
      if (possible) this.say(accepted ? (place ? 'hang' : 'fall') : 'refuse', item, place);
    });
  }

  say(message: Announcement, { label }: ItemActor, place: Place | null): void {
    const where = place && {
      line: place.line.label,
      position: place.index + 1,
      count: place.line.hanging.length,
    };
    announce(this.scene, message, { label, ...where });
  }

  /** Marks the line that would catch the item in the hand. */
  highlight(catching: Line | undefined): void {
    for (const line of this.lineup.lines) line.element.setState('catching', line === catching);
  }

  /** Brings the controls of a line up to date with it. */
  show(line: Line): void {
    const track = this.#tracks.get(line);
    if (line.strung) {
      this.#tracks
        .set(line, track ?? new Track(this, line))
        .get(line)!
        .update();
    } else {
      track?.remove();
      this.#tracks.delete(line);
    }
    this.actions.update();
  }

  #resync(): void {
    this.scene.invalidate();
    this.scene.flush();
  }

  #carryOf(item: ItemActor): Carry | undefined {
    const from = item.line?.member ?? this.lineup.fallen.get(item);
    if (item.drag && item.body && from?.strung && this.#carries.get(item)?.drag !== item.drag) {
      this.actions.close();
      this.#carries.set(item, new Carry(this, item, from));
    }
    return this.#carries.get(item);
  }

  #onKey(item: ItemActor, event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || isShortcut(event) || event.composedPath()[0] !== item.element) return;
    const taken = item.drag
      ? item.drag.byKeyboard && this.#carryOf(item)?.nudge(arrow)
      : this.#focusNext(item, arrow);
    if (taken) event.preventDefault();
  }

  /** Moves focus along the line as it hangs, or to the nearest item of the line above or below. */
  #focusNext(item: ItemActor, arrow: Vector): boolean {
    const line = item.line?.member;
    if (!line) return false;
    const reachable = (other: Line) => other.hanging.filter(({ grab }) => grab !== 'none');
    const { position } = item;
    let next: ItemActor | undefined;
    if (arrow.x) {
      const items = reachable(line);
      const step = line.chord.stepFor(arrow.x);
      next = items[clamp(items.indexOf(item) + step, 0, items.length - 1)];
    } else {
      const other = nextLine(
        line,
        this.lineup.lines.filter((each) => reachable(each).length),
        position,
        arrow.y,
      );
      next =
        other &&
        reachable(other).sort(
          (a, b) => distance(a.position, position) - distance(b.position, position),
        )[0];
    }
    next?.element.focus({ preventScroll: true });
    return !!next;
  }
}
