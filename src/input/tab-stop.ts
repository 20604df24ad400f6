export const hasFocus = (element: Element): boolean =>
  (element.getRootNode() as Document).activeElement === element;

/** Whether the page lets it take focus now. It brings styles up to date. */
export const canTakeFocus = (element: Element): boolean =>
  getComputedStyle(element).visibility === 'visible' && !element.closest('[inert]');

interface Focusable {
  readonly element: HTMLElement;
  readonly settings: { setTabIndex(index?: 0 | -1): void };
}

/** A phone's keyboard goes from field to field with no key that we could hear. */
const FIELD = 'input,select,textarea,[contenteditable]';

/** Gives a panel's items one tab stop between them: the item that last had focus. */
export class TabStop<T extends Focusable> {
  /** All that can be grabbed, in reading order. */
  targets: T[] = [];
  #current?: T;
  /** One that can no longer be grabbed, and keeps its `tabindex` for as long as it has focus. */
  #kept?: T;

  /** Whether focus may be about to move in tab order: Tab is down, or focus is in another frame or the browser's own bars. */
  #mayBeTabbing = false;

  /** Follows that until the signal ends, and asks for an `update()` when it changes. */
  watch(signal: AbortSignal, onChange: () => void): void {
    const set = (mayBeTabbing: boolean): void => {
      if (mayBeTabbing === this.#mayBeTabbing) return;
      this.#mayBeTabbing = mayBeTabbing;
      onChange();
    };
    const options = { signal, capture: true };
    addEventListener('keydown', ({ key }) => set(key === 'Tab'), options);
    addEventListener('keyup', () => set(false), options);
    addEventListener('blur', () => set(true), { signal });
    addEventListener('focus', () => set(false), { signal });
    set(!document.hasFocus());
  }

  get isKeeping(): boolean {
    return !!this.#kept;
  }

  /** The item that the event happened on itself, not on a control inside it. */
  targetOf(event: Event): T | undefined {
    const [origin] = event.composedPath();
    return this.targets.find((target) => target.element === origin);
  }

  /** Makes it the tab stop, so that it can take focus. */
  moveTo(target: T): void {
    if (this.targets.includes(target)) this.#current = target;
    this.update();
  }

  update(targets: T[] = this.targets): void {
    const staying = new Set(targets);
    const going = this.targets.concat(this.#kept ?? []).filter((each) => !staying.has(each));
    this.#kept = going.find(({ element }) => hasFocus(element));
    for (const each of going) if (each !== this.#kept) each.settings.setTabIndex();
    this.targets = targets;
    if (!staying.has(this.#current!)) this.#current = targets[0];
    if (this.#mayBeTabbing && this.#current && !canTakeFocus(this.#current.element))
      this.#current = targets.find(({ element }) => canTakeFocus(element)) ?? this.#current;
    for (const each of targets) each.settings.setTabIndex(this.#indexFor(each));
  }

  #indexFor(target: T): 0 | -1 | undefined {
    const { element } = target;
    // The focused item keeps its `tabindex`: removing that would blur it.
    if (target === this.#current || hasFocus(element)) return 0;
    // With −1, which lets a script focus it, a shadow host takes all that is inside it out of the tab order.
    const mayBeHost = element.localName.includes('-') || !!element.shadowRoot;
    return mayBeHost && (this.#mayBeTabbing || element.querySelector(FIELD)) ? undefined : -1;
  }
}
