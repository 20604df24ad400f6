/** What has focus, also inside open shadow roots. */
export function focusedElement(root: DocumentOrShadowRoot = document): Element | null {
  const { activeElement } = root;
  return (activeElement?.shadowRoot && focusedElement(activeElement.shadowRoot)) ?? activeElement;
}

export const FOCUSABLE = 'a[href],button,input,select,textarea,summary,[tabindex]';

/** Whether nothing has focus. */
export const isFocusLost = (): boolean =>
  (document.activeElement ?? document.body) === document.body;

/** Remembers what has focus in a container, since a browser drops that when the element is moved in the DOM. */
export class FocusKeeper {
  /** Weak, since Firefox sends no `focusout` for what is removed. */
  #focused?: WeakRef<HTMLElement>;

  /** @param afterEdit Puts a call off for as long as the owner has yet to deal with an edit. */
  constructor(container: HTMLElement, afterEdit = (act: () => void) => act()) {
    container.addEventListener('focusin', (event) => this.note(event));
    // Some browsers send this for a move or a removal too, so the owner gets its turn first.
    container.addEventListener('focusout', () => {
      const lost = this.#focused;
      const forget = () => this.#focused === lost && (this.#focused = undefined);
      setTimeout(() => afterEdit(() => queueMicrotask(forget)));
    });
  }

  /** What has focus, or had it until an edit. */
  get focused(): HTMLElement | undefined {
    return this.#focused?.deref();
  }

  note(focusIn: FocusEvent): void {
    this.#focused = new WeakRef(focusIn.composedPath()[0] as HTMLElement);
  }

  /** Call it after things have moved. */
  restore(): void {
    if (isFocusLost()) this.focused?.focus({ preventScroll: true });
  }
}
