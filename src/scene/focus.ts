import { flatParentOf } from '../dom/flat-tree.js';
import { FOCUSABLE, FocusKeeper, isFocusLost } from '../dom/focus-keeper.js';
import { isInOwnShadow } from '../dom/shadow.js';
import { canTakeFocus, type TabStop } from '../input/tab-stop.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

const NO_SCROLL = { preventScroll: true };
const CLOSED = 'dialog:not([open]), [popover]:not(:popover-open)';

/** Where focus was in the panel, as of the last pass. */
interface Holder {
  actor: Actor;
  /** These two stay those of an item while a likeness stands for it. */
  index: number;
  parent?: Element;
  /** Which of the controls inside it had focus, or −1 for the actor itself. */
  control: number;
}

/** For what has had focus: the innermost panel around it, which sees to it before the others. */
const owners = new WeakMap<EventTarget, Scene>();

/** Keeps focus from falling to the page when the item that has it is moved, replaced, covered, hidden or removed. */
export class SceneFocus {
  readonly #scene: Scene;
  readonly #keeper: FocusKeeper;
  #holder?: Holder;
  readonly #tabStop: TabStop<Actor>;

  constructor(scene: Scene, tabStop: TabStop<Actor>) {
    this.#tabStop = tabStop;
    this.#scene = scene;
    this.#keeper = new FocusKeeper(scene.panel, (act) => scene.afterPass(act));
    scene.panel.addEventListener(
      'focusin',
      (event) => owners.set(event.composedPath()[0], scene),
      true,
    );
  }

  note(focusIn: FocusEvent): void {
    const { members } = this.#scene;
    const path = focusIn.composedPath();
    // A menu's entries, say, are seen to by their menu.
    const isOurConcern = ({ element, grab }: Actor) => grab !== 'none' || !isInOwnShadow(element);
    const actor = path.flatMap((node) => members.actorOf(node) ?? []).find(isOurConcern);
    this.#keeper.note(focusIn);
    if (actor?.host.standsFor && this.#holder) return void (this.#holder.actor = actor);
    this.#holder = actor && {
      actor,
      index: members.actors.indexOf(actor),
      parent: flatParentOf(actor.element),
      control: controlsIn(actor).indexOf(path[0] as HTMLElement),
    };
  }

  /** A new actor goes on as an old one. */
  replace(old: Actor, actor: Actor): void {
    // The original of a copy stays, and keeps focus.
    const isCopy = actor.host.standsFor && old.element.isConnected;
    if (this.#holder?.actor === old && !isCopy) this.#holder.actor = actor;
  }

  /** After each pass, and each edit inside an item. Focus moves afterwards, since that runs the author's listeners. */
  update(reordered: boolean): void {
    if (this.#keeper.focused) queueMicrotask(() => this.#keep(reordered));
    else this.#holder = undefined;
  }

  #keep(reordered: boolean): void {
    const { members, shown } = this.#scene;
    const [holder, { focused }] = [this.#holder, this.#keeper];
    const stale = [this.#scene, owners.get(focused!)].find((each) => each?.shown && each.isStale);
    if (stale) return stale.afterPass(() => this.update(reordered));
    // This is the last that is done for it.
    if (this.#scene.hasLost([holder?.actor])) this.#holder = undefined;
    if (!focused || !shown) return;
    const index = holder ? members.actors.indexOf(holder.actor) : -1;
    if (holder && index >= 0 && isWithinReach(holder.actor)) {
      const { element, host } = holder.actor;
      if (!host.standsFor) Object.assign(holder, { index, parent: flatParentOf(element) });
      if (!reordered && focused.isConnected) return;
      this.#keeper.restore();
      const counterpart = controlsIn(holder.actor)[holder.control];
      // Another control that has only taken its place must not get a key that was meant for it.
      const isSame = (name: 'localName' | 'textContent') => counterpart?.[name] === focused[name];
      if (isFocusLost() && isSame('localName') && isSame('textContent'))
        counterpart.focus(NO_SCROLL);
      if (isFocusLost() && !focusOn(holder.actor)) this.#passOn(holder);
    } else if (holder && isStranded(holder)) {
      // One that is only no longer an item here keeps focus, also if it was moved elsewhere.
      if (index < 0 && focused.matches(FOCUSABLE) && focused.checkVisibility())
        return this.#keeper.restore();
      // What closes gives focus back to its opener, which Firefox has yet to do.
      if (focused.closest(CLOSED)) setTimeout(() => isStranded(holder) && this.#passOn(holder));
      else this.#passOn(holder);
    } else if (reordered) {
      this.#keeper.restore();
    }
  }

  /** To the nearest that takes it: in the same list if it can, and onwards before backwards. */
  #passOn({ index, parent }: Holder): void {
    const { actors } = this.#scene.members;
    const nearestFirst = [...actors.slice(index), ...actors.slice(0, index).reverse()];
    const siblings = nearestFirst.filter(({ element }) => flatParentOf(element) === parent);
    if ([...siblings, ...nearestFirst].some((each) => isWithinReach(each) && focusOn(each))) return;
    this.#tabStop.focusEntrance();
  }
}

const isStranded = ({ actor }: Holder): boolean =>
  isFocusLost() || actor.element.matches(':focus-within');

const controlsIn = ({ element }: Actor): HTMLElement[] => [
  ...element.querySelectorAll<HTMLElement>(FOCUSABLE),
];

const isWithinReach = ({ box, overrides, parentItem, element }: Actor): boolean =>
  !!box &&
  !overrides.detached &&
  !overrides.covered &&
  canTakeFocus(element) &&
  (!parentItem || isWithinReach(parentItem));

/** Tells whether the actor, or a control in it, has taken focus. */
function focusOn(actor: Actor): boolean {
  const { element, host, grab } = actor;
  const hasFocus = () => element.matches(':focus-within');
  const controls = controlsIn(actor);
  if (grab !== 'none' || element.matches(FOCUSABLE)) host.focus(NO_SCROLL);
  return hasFocus() || controls.some((each) => (each.focus(NO_SCROLL), hasFocus()));
}
