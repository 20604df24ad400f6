/** Sets attributes that an author's element lacks, and can take all of them back. */
export class BorrowedAttributes {
  readonly #element: Element;
  /** What was last written, by name. */
  readonly #written = new Map<string, string>();

  constructor(element: Element) {
    this.#element = element;
  }

  /** Those that are ours now. */
  get names(): string[] {
    return [...this.#written.keys()];
  }

  /** The author's own value. */
  authored(name: string): string | undefined {
    const now = this.#element.getAttribute(name) ?? undefined;
    return now === this.#written.get(name) ? undefined : now;
  }

  /** Sets it, or with nothing removes it, unless it is the author's. */
  set(name: string, value?: string | null): void {
    const now = this.#element.getAttribute(name);
    const isOurs = now === null || now === this.#written.get(name);
    if (isOurs && typeof value === 'string') {
      this.#written.set(name, value);
      if (now !== value) this.#element.setAttribute(name, value);
    } else {
      this.#written.delete(name);
      if (isOurs) this.#element.removeAttribute(name);
    }
  }

  clear(): void {
    for (const name of this.#written.keys()) this.set(name);
  }
}
