import { FocusKeeper } from '../dom/focus-keeper.js';
import { beginGesture, OWNS_CLICKS, OWNS_DRAGS } from '../input/gesture.js';
import { isShortcut, KeyboardSensor } from '../input/keyboard.js';
import { TabStop } from '../input/tab-stop.js';
import { Actor } from './actor.js';
import { describeActor } from './description.js';
import type { Scene } from './scene.js';

/** Passes a panel's pointer and key events on to its actors. */
export class Controls {
  readonly #tabStop = new TabStop<Actor>();
  readonly #scene: Scene;
  readonly #keyboard: KeyboardSensor;
  readonly #focusKeeper: FocusKeeper;
  #focused?: Actor;

  constructor(scene: Scene) {
    const { panel, members, space } = (this.#scene = scene);
    this.#keyboard = new KeyboardSensor(scene, space);
    this.#focusKeeper = new FocusKeeper(panel);
    // Touch listeners must be there before the touch starts, or the page scrolls regardless. With
    // one on each item, the browser would unite all their boxes again in every frame.
    panel.addEventListener('touchmove', () => undefined, { passive: false });
    panel.addEventListener('pointerdown', (event) => {
      // The nearest thing pressed may be a panel inside one of our items, which then has the say.
      const pressed = event
        .composedPath()
        .find(
          (node) => members.memberOf(node) instanceof Actor || node instanceof panel.constructor,
        );
      const actor = members.memberOf(pressed!);
      if (!(actor instanceof Actor)) return;
      if (actor.box?.sticky) scene.invalidate();
      scene.flush();
      // The browser is about to focus what was pressed.
      this.offerFocus(actor as Actor);
      beginGesture(event, actor, panel, space, scene.connected);
    });
    panel.addEventListener('focusin', (event) => this.onFocus(event));
    panel.addEventListener('focusout', () => this.#setFocused(undefined));
    panel.addEventListener('keydown', (event) => this.#onKey(event));
  }

  onFocus(event: FocusEvent): void {
    this.#setFocused(this.#tabStop.targetOf(event));
  }

  /** Lets the actor take focus, if it can be grabbed. */
  offerFocus(actor: Actor): void {
    this.#scene.edits.withoutObserving(() => this.#tabStop.moveTo(actor));
  }

  /** Passes focus on to an actor that replaces another, once that can take it. */
  succeed({ element, settings }: Actor, old: Actor): void {
    this.#scene.afterPass(() =>
      this.#focusKeeper.replace(old.element, element, () =>
        settings.focus({ preventScroll: true }),
      ),
    );
  }

  update(reordered: boolean): void {
    const { actors } = this.#scene.members;
    if (this.#focused && !actors.includes(this.#focused)) this.#focused = undefined;
    for (const actor of actors) {
      this.#describe(actor);
      if (actor.grab === 'none' && actor.body) actor.drag?.cancel();
    }
    this.#tabStop.update(actors.filter((actor) => actor.grab !== 'none'));
    if (reordered) this.#keyboard.refocus();
  }

  #setFocused(actor: Actor | undefined): void {
    const changed = [this.#focused, actor].filter((each) => !!each);
    this.#focused = actor;
    this.#scene.edits.withoutObserving(() => changed.forEach((each) => this.#describe(each)));
    if (actor) this.offerFocus(actor);
  }

  #describe(actor: Actor): void {
    const { role = 'movable item', hint = 'Space picks it up. Arrow keys go to the others.' } =
      this.#scene.panel.messages;
    describeActor(actor, {
      role,
      hint: actor.overrides.hint ?? hint,
      hasFocus: actor === this.#focused,
    });
  }

  #onKey(event: KeyboardEvent): void {
    const scene = this.#scene;
    const target = this.#tabStop.targetOf(event);
    if (!target || event.defaultPrevented || isShortcut(event)) return;
    // An item that is itself a control keeps the keys that work it.
    const keepsKey = `${OWNS_DRAGS},input${event.key === 'Enter' ? `,${OWNS_CLICKS}` : ''}`;
    if (!target.drag && target.element.matches(keepsKey)) return;
    scene.flush();
    const isTaken = !target.drag && scene.features.all.some((each) => each.key?.(target, event));
    if (isTaken || this.#keyboard.press(event, target, this.#tabStop.targets))
      event.preventDefault();
  }
}
