/** Gives focus back to what lost it only by being moved in the DOM. */
export class FocusKeeper {
  #focused?: HTMLElement;
  #timer = 0;

  constructor(container: HTMLElement) {
    container.addEventListener('focusin', (event) => {
      clearTimeout(this.#timer);
      this.#focused = event.composedPath()[0] as HTMLElement;
    });
    // Later, since some browsers send this for a move too.
    container.addEventListener('focusout', () => {
      this.#timer = setTimeout(() => (this.#focused = undefined));
    });
  }

  /** Call it after things have moved. */
  restore(): void {
    if (document.activeElement === document.body) this.#focused?.focus({ preventScroll: true });
  }
}
