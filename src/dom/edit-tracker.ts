import { flatAncestry } from './flat-tree.js';
import { isInOwnShadow } from './shadow.js';

/** The attributes that the library writes on the author's elements. */
const OWN_ATTRIBUTE =
  /^(style|tabindex|inert|popover|role|aria-.*|data-spring-(state|lifted|gap))$/;
const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };

export type EditListener = (edits: MutationRecord[]) => void;

/** Tells of the author's changes to the DOM of one panel. The library's own writes never reach its listeners. */
export class EditTracker {
  /** That of the panel around this one, which sees the same elements. */
  outer?: EditTracker;
  readonly #observer = new MutationObserver((records) => this.#deliver(records));
  readonly #listeners = new Set<EditListener>();
  /** Edits that were taken from the observer, to keep them apart from a write of ours. */
  #pending: MutationRecord[] = [];
  #isWriting = false;

  listen(listener: EditListener, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  /** Watches these elements and all inside them, in place of those before. */
  watch(roots: Iterable<Element>): void {
    this.#setAside();
    this.#observer.disconnect();
    for (const root of roots) this.#observer.observe(root, EVERYTHING);
  }

  /** Delivers at once what would otherwise come in a microtask. */
  poll(): void {
    if (!this.#isWriting) this.#deliver(this.#observer.takeRecords());
  }

  withoutObserving<T>(write: () => T): T {
    if (this.#isWriting) return write();
    this.#setAside();
    this.#isWriting = true;
    try {
      return this.outer ? this.outer.withoutObserving(write) : write();
    } finally {
      this.#setAside();
      this.#isWriting = false;
    }
  }

  #setAside(): void {
    const wasEmpty = !this.#pending.length;
    for (const record of this.#observer.takeRecords())
      if (!this.#isWriting || !mayBeOwn(record)) this.#pending.push(record);
    if (wasEmpty && this.#pending.length) queueMicrotask(() => this.poll());
  }

  #deliver(records: MutationRecord[]): void {
    const edits = this.#pending.length ? [...this.#pending.splice(0), ...records] : records;
    if (edits.length) for (const listener of this.#listeners) listener(edits);
  }
}

/** The element that was edited, or whose text was, and those that it is in. */
export function elementsAround({ target }: MutationRecord): Element[] {
  const element = target instanceof Element ? target : target.parentElement;
  return element ? [...flatAncestry(element)] : [];
}

/** A write can run the author's code, as by moving focus, and what that changes still counts. */
const mayBeOwn = ({ attributeName, target }: MutationRecord): boolean =>
  OWN_ATTRIBUTE.test(attributeName ?? '') || isInOwnShadow(target);
