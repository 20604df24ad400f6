import { flatAncestry } from '../dom/flat-tree.js';
import { addToShadow } from '../dom/shadow.js';

export const hasFocus = (element: Element): boolean =>
  (element.getRootNode() as Document).activeElement === element;

/** Whether the page lets it take focus now. It brings styles up to date. */
export const canTakeFocus = (element: Element): boolean =>
  getComputedStyle(element).visibility === 'visible' && !element.closest('[inert]');

/** ms in which a browser acts on a key. Firefox does so in a later task, and the `keyup` may go to another frame. */
const KEY_TIME = 100;

/** What is one tab stop as a whole. */
const CONTROL = 'a[href],button,summary,[role=button],[role=link]';

/** Whether it is a link or a button, or inside one, and so adds no stop. */
export const isInControl = (element: Element): boolean =>
  [...flatAncestry(element)].some((box) => box.matches(CONTROL));

export interface FocusHost {
  focus(options?: FocusOptions): void;
  /** Gives its element a `tabindex`, or takes that away. */
  setFocusable(isFocusable: boolean): void;
  hasState(name: string): boolean;
}

interface Focusable {
  readonly element: HTMLElement;
  readonly host: FocusHost;
}

/**
 * Gives a panel's items one tab stop between them: the item that last had focus. An item in flow has its
 * `tabindex` only while it has focus or is about to, so that at rest it is as the author wrote it.
 */
export class TabStop<T extends Focusable> {
  /** All that can be grabbed, in reading order. */
  targets: T[] = [];
  readonly #panel: HTMLElement;
  readonly #write: (change: () => void) => void;
  #current?: T;
  /** Those that have a `tabindex`. */
  #focusable: T[] = [];
  /** Runs from a Tab, a press or a script's `focus()` until the browser has had the time to act on it. */
  #offerTimer = 0;
  /**
   * A hidden element of the panel's that is the stop when focus comes with no key that we can hear: from
   * another frame, the browser's own bars or a screen reader.
   */
  readonly #entrance: HTMLElement;
  #isClosed = false;
  /** An element whose items are yet to be made. */
  #deferring?: Element;

  /**
   * @param write Runs a change to the author's elements.
   * @param onEnter Called when focus is about to be handed to the stop, which must then exist.
   */
  constructor(panel: HTMLElement, write: (change: () => void) => void, onEnter: () => void) {
    this.#panel = panel;
    this.#write = write;
    // At once, so that many new panels share one layout of the page.
    this.#entrance = addToShadow(panel, 'div', 'entrance');
    panel.shadowRoot!.prepend(this.#entrance);
    this.#entrance.addEventListener('focus', () => {
      onEnter();
      this.#chooseReachable()?.host.focus();
    });
    panel.addEventListener('focusin', () => this.#show());
    // Later, since focus also leaves an item for a moment when it is moved in the DOM.
    panel.addEventListener('focusout', () => setTimeout(() => this.#show()));
  }

  /** Listens for Tab, and for links to items, until the signal ends. */
  watch(signal: AbortSignal): void {
    const options = { signal, capture: true };
    const onTab = (): void => {
      this.#chooseReachable();
      this.#offerFor(KEY_TIME);
    };
    addEventListener('keydown', ({ key }) => key === 'Tab' && onTab(), options);
    addEventListener('keyup', () => this.#offerTimer && this.#withdraw(), options);
    const onLink = () =>
      this.targets
        .find(({ element }) => element.matches(':target'))
        ?.host.focus({ preventScroll: true });
    addEventListener('hashchange', onLink, { signal });
  }

  /** The item that the event happened on itself, not on a control inside it. */
  targetOf(event: Event): T | undefined {
    const [origin] = event.composedPath();
    return this.targets.find((target) => target.element === origin);
  }

  /** Makes it the tab stop, and lets it take focus in this task. */
  offer(target: T): void {
    if (!this.targets.includes(target)) return;
    this.#current = target;
    this.#offerFor(0);
  }

  update(targets: T[], deferring?: Element): void {
    this.#isClosed = false;
    this.#deferring = deferring;
    this.#setTargets(targets);
  }

  /** Keeps focus in the panel when no item can take it. */
  focusEntrance(): void {
    if (!this.#entrance.hasAttribute('tabindex')) this.#entrance.tabIndex = -1;
    this.#entrance.focus({ preventScroll: true });
  }

  /** Shuts the entrance until the next `update()`. */
  close(targets: T[]): void {
    this.#isClosed = true;
    this.#deferring = undefined;
    this.#setTargets(targets);
  }

  #setTargets(targets: T[]): void {
    this.targets = targets;
    if (!targets.includes(this.#current!)) this.#current = targets[0];
    this.#show();
  }

  #offerFor(ms: number): void {
    clearTimeout(this.#offerTimer);
    this.#offerTimer = setTimeout(() => this.#withdraw(), ms);
    this.#show();
  }

  #withdraw(): void {
    clearTimeout(this.#offerTimer);
    this.#offerTimer = 0;
    this.#show();
  }

  /** Moves the stop on from an item that the page has hidden or made inert. */
  #chooseReachable(): T | undefined {
    const all = [this.#current, ...this.targets];
    const reachable = all.find((each) => each && canTakeFocus(each.element));
    this.#current = reachable ?? this.#current;
    return reachable;
  }

  #show(): void {
    const [before, current] = [this.#focusable, this.#current];
    const isOffered = !!this.#offerTimer || !!current?.host.hasState('placed');
    // Removing the `tabindex` of the item that has focus would blur it.
    const now = before.filter(({ element }) => hasFocus(element));
    if (current && isOffered && !now.includes(current)) now.push(current);
    this.#focusable = now;
    if (before.length || now.length)
      this.#write(() => {
        for (const each of [...before, ...now]) each.host.setFocusable(now.includes(each));
      });

    const first = current?.element ?? this.#deferring;
    const isInside = !!current && this.#panel.matches(':focus-within');
    const isStop = !!first && !this.#isClosed && !now.length && !isInside && !isInControl(first);
    if (isStop !== (this.#entrance.tabIndex === 0)) this.#entrance.tabIndex = isStop ? 0 : -1;
  }
}
