import { report } from './emit.js';

/** ms for which something missing may still arrive before it is called a fault. */
const GRACE = 750;

/** Faults that may mend themselves, such as an unknown id. Each that lasts is reported once. */
export class Diagnostics {
  /** When each was first noticed; `Infinity` once it has been reported. */
  #active = new Map<Element, Map<string, number>>();
  #previous = this.#active;
  #timer?: number;
  readonly #recheck: () => void;

  /** @param recheck Asked to go through `begin`, `add` and `end` again when a fault is due. */
  constructor(recheck: () => void) {
    this.#recheck = recheck;
  }

  /** Starts a new list. What is not added again has mended. */
  begin(): void {
    clearTimeout(this.#timer);
    this.#previous = this.#active;
    this.#active = new Map();
  }

  /** Tells whether the fault is still within its grace. One that is `certain` has none. */
  add(element: Element, fault: string, certain?: boolean): boolean {
    const now = performance.now();
    let since = this.#previous.get(element)?.get(fault) ?? (certain ? -Infinity : now);
    // While the page is being parsed, anything may yet come.
    if (document.readyState === 'loading' && Number.isFinite(since)) since = now;
    const faults = this.#active.get(element) ?? new Map<string, number>();
    this.#active.set(element, faults.set(fault, since));
    return since < Infinity && now - since < GRACE;
  }

  end(): void {
    this.#previous = this.#active;
    let due = Infinity;
    for (const [element, faults] of this.#active) {
      // A hidden panel starts no new list, and would keep the element.
      if (!element.isConnected && this.#active.delete(element)) continue;
      for (const [fault, since] of faults) {
        const wait = since + GRACE - performance.now();
        due = wait > 0 ? Math.min(due, wait) : 0;
        if (wait > 0) continue;
        faults.set(fault, Infinity);
        report(element, fault);
      }
    }
    clearTimeout(this.#timer);
    if (due < Infinity) this.#timer = setTimeout(this.#recheck, due + 1);
  }
}
