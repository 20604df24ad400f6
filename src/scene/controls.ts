import { unlessPrevented } from '../dom/after-dispatch.js';
import { beginGesture, OWNS_CLICKS, OWNS_DRAGS } from '../input/gesture.js';
import { isShortcut, KeyboardSensor } from '../input/keyboard.js';
import { TabStop } from '../input/tab-stop.js';
import type { Actor } from './actor.js';
import { describeActor } from './description.js';
import { SceneFocus } from './focus.js';
import type { Scene } from './scene.js';

/** Whether it may have to be described anew. */
const mayHaveChanged = ({ layout, mayBeDormant }: Actor): boolean =>
  !layout.hasOnlyMoved || !mayBeDormant;

/** Passes a panel's pointer and key events on to its actors. */
export class Controls {
  /** Those of a panel around this one. */
  outer?: Controls;
  readonly #tabStop: TabStop<Actor>;
  readonly #scene: Scene;
  readonly #keyboard: KeyboardSensor;
  readonly #focus: SceneFocus;
  /** Those whose content has been edited since they were described. */
  readonly #edited = new Set<Actor>();
  readonly #heard = new WeakSet<Event>();
  #focused?: Actor;

  constructor(scene: Scene) {
    const { panel, members, space } = (this.#scene = scene);
    this.#keyboard = new KeyboardSensor(scene, space);
    this.#tabStop = new TabStop(
      panel,
      (change) => scene.edits.withoutObserving(change),
      () => {
        if (!this.#tabStop.targets.length) members.demand(false);
        scene.flushLayout();
      },
    );
    this.#focus = new SceneFocus(scene, this.#tabStop);
    // Touch listeners must be there before the touch starts, or the page scrolls regardless. With
    // one on each item, the browser would unite all their boxes again in every frame.
    panel.addEventListener('touchmove', () => undefined, { passive: false });
    panel.addEventListener('pointerdown', (event) => this.press(event));
    panel.addEventListener('mousedown', (event) => this.#onMouseDown(event), true);
    panel.addEventListener('focusin', (event) => this.onFocus(event));
    panel.addEventListener('focusout', () => this.#setFocused(undefined));
    panel.addEventListener('keydown', (event) => this.#onKey(event));
    scene.edits.listen((records) => this.#onEdits(records));
  }

  watch(signal: AbortSignal): void {
    this.#tabStop.watch(signal);
  }

  /**
   * Tells whether the press may become a drag.
   * @param path The nodes from what was pressed outwards.
   */
  press(event: PointerEvent, path = event.composedPath()): boolean {
    const scene = this.#scene;
    const { actor, isAround } = this.#pressedIn(path);
    if (!actor || this.#heard.has(event)) return false;
    this.#heard.add(event);
    // An item in a slide or a sheet belongs to the panel around that, which would hear too late.
    const { outer } = this;
    const inner = outer && outer.#pressedIn(path.slice(0, path.indexOf(actor.element))).actor;
    const isSecond = (!!inner && outer.press(event, path)) || isAround;
    if (actor.box?.sticky) scene.invalidate();
    scene.outsideChanges.check(actor);
    return beginGesture(event, actor, scene.panel, scene.space, scene.connected, path, isSecond);
  }

  onFocus(event: FocusEvent): void {
    this.#focus.note(event);
    this.#setFocused(this.#tabStop.targetOf(event));
  }

  /** Lets the actor take focus, if it can be grabbed. */
  offerFocus(actor: Actor): void {
    // It may have only just been shown.
    this.#scene.flushLayout();
    this.#tabStop.offer(actor);
  }

  /** Passes focus on to an actor that replaces another. */
  takeOverFrom(actor: Actor, old: Actor): void {
    this.#focus.replace(old, actor);
  }

  /** While the panel is not rendered. A dialog that opens around it then gives focus to its first control, not to an item. */
  hide(): void {
    const staying = this.#tabStop.targets.filter(({ scene }) => scene === this.#scene);
    this.#tabStop.close(staying);
    this.#forgetGone(false);
  }

  update(reordered: boolean): void {
    const { actors, finders } = this.#scene.members;
    for (const actor of actors.filter(mayHaveChanged)) {
      this.#describe(actor);
      if (actor.grab === 'none' && actor.body) actor.drag?.cancel();
    }
    this.#tabStop.update(
      actors.filter(({ grab }) => grab !== 'none'),
      [...finders].find((each) => each.deferring)?.deferring,
    );
    this.#forgetGone(reordered);
  }

  #forgetGone(reordered: boolean): void {
    if (this.#focused && !this.#scene.members.actors.includes(this.#focused))
      this.#focused = undefined;
    this.#keyboard.forgetDropped();
    this.#focus.update(reordered);
  }

  /** The browser is about to focus what was pressed. */
  #onMouseDown(event: MouseEvent): void {
    const path = event.composedPath();
    const held = [...this.#scene.held].find(({ drag }) => !drag!.byKeyboard);
    // If the press has moved an item in the DOM, as by ending a drag by keys, the browser aims at its list instead.
    if (held && path[0] !== held.element && (path[0] as Node).contains(held.element)) {
      event.preventDefault();
      return held.host.focus({ preventScroll: true });
    }
    const { actor, isAround } = this.#pressedIn(path);
    if (actor && !isAround) this.offerFocus(actor);
  }

  #onEdits(records: MutationRecord[]): void {
    const { members, edits } = this.#scene;
    const describeEdited = (): void => {
      for (const actor of this.#edited) actor.forgetName();
      const described = [...this.#edited].filter(({ scene, box }) => scene === this.#scene && box);
      edits.withoutObserving(() => described.forEach((actor) => this.#describe(actor)));
      if (this.#edited.size) this.#focus.update(false);
      this.#edited.clear();
    };
    // Later, since a name goes by styles, and the script may have more to edit.
    if (!this.#edited.size) queueMicrotask(describeEdited);
    for (const actor of members.actorsAround(records)) this.#edited.add(actor);
  }

  /** The nearest actor, and whether that is around another panel, which then has the first claim. */
  #pressedIn(path: EventTarget[]): { actor?: Actor; isAround: boolean } {
    const { panel, members } = this.#scene;
    let isAround = false;
    for (const node of path) {
      const actor = members.actorOf(node);
      if (actor) return { actor, isAround };
      isAround ||= node instanceof panel.constructor;
    }
    return { isAround };
  }

  #setFocused(actor: Actor | undefined): void {
    const changed = [this.#focused, actor].filter((each) => !!each);
    this.#focused = actor;
    actor?.forgetName();
    this.#scene.edits.withoutObserving(() => changed.forEach((each) => this.#describe(each)));
    if (actor) this.#tabStop.offer(actor);
  }

  #describe(actor: Actor): void {
    const { role = 'movable item', hint = 'Space picks it up. Arrow keys go to the others.' } =
      this.#scene.panel.messages;
    describeActor(actor, {
      role,
      hint: actor.overrides.hint ?? hint,
      hasFocus: actor === this.#focused,
      takesKeys: actor === this.#focused && !actor.overrides.isReadable,
    });
  }

  #onKey(event: KeyboardEvent): void {
    const scene = this.#scene;
    const target = this.#tabStop.targetOf(event);
    if (!target || event.defaultPrevented || isShortcut(event)) return;
    // An item that is itself a control keeps the keys that work it.
    const keepsKey = `${OWNS_DRAGS},input${event.key === 'Enter' ? `,${OWNS_CLICKS}` : ''}`;
    if (!target.drag && target.element.matches(keepsKey)) return;
    const press = (): void => {
      scene.flush();
      const isTaken = !target.drag && scene.features.all.some((each) => each.key?.(target, event));
      if (isTaken || this.#keyboard.press(event, target, this.#tabStop.targets))
        event.preventDefault();
    };
    // The keys of a drag are its own, so that Escape closes no dialog around the panel.
    if (target.drag) press();
    else unlessPrevented(event, () => target.scene === scene && press());
  }
}
