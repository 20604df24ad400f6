export const FOCUSABLE = 'a[href],button,input,select,textarea,summary,[tabindex]';

/** Whether nothing has focus. */
export const isFocusLost = (): boolean =>
  (document.activeElement ?? document.body) === document.body;

/** Remembers what has focus in a container, since a browser drops that when the element is moved in the DOM. */
export class FocusKeeper {
  /** Weak, since Firefox sends no `focusout` for what is removed. */
  #focused?: WeakRef<HTMLElement>;
  #timer = 0;

  constructor(container: HTMLElement) {
    container.addEventListener('focusin', (event) => this.note(event));
    // Later, since some browsers send this for a move too.
    container.addEventListener('focusout', () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => (this.#focused = undefined));
    });
  }

  /** What has focus, or had it earlier in this task. */
  get focused(): HTMLElement | undefined {
    return this.#focused?.deref();
  }

  note(focusIn: FocusEvent): void {
    clearTimeout(this.#timer);
    this.#focused = new WeakRef(focusIn.composedPath()[0] as HTMLElement);
  }

  /** Call it after things have moved. */
  restore(): void {
    if (isFocusLost()) this.focused?.focus({ preventScroll: true });
  }
}
