import type { Draggable } from './draggable.js';

/** Gives a panel's items one tab stop between them: the item that last had focus. */
export class TabStop {
  /** All that can be grabbed, in reading order. */
  targets: Draggable[] = [];
  #current?: Draggable;
  /** The elements whose `tabindex` is ours, with its value. An author's own is left alone. */
  readonly #managed = new Map<HTMLElement, number>();

  /** The item that the event happened on itself, not on a control inside it. */
  targetOf(event: Event): Draggable | undefined {
    const [origin] = event.composedPath();
    return this.targets.find((target) => target.element === origin);
  }

  update(targets = this.targets, current = this.#current): void {
    this.targets = targets;
    this.#current = targets.includes(current!) ? current : targets[0];
    const leftOver = new Set(this.#managed.keys());
    for (const target of targets) {
      const { element } = target;
      const written = element.getAttribute('tabindex');
      const index = target === this.#current ? 0 : -1;
      leftOver.delete(element);
      if (written !== null && +written !== this.#managed.get(element)) {
        this.#managed.delete(element);
      } else if (written !== `${index}`) {
        this.#managed.set(element, (element.tabIndex = index));
      }
    }
    for (const element of leftOver) {
      element.removeAttribute('tabindex');
      this.#managed.delete(element);
    }
  }
}
