import { report } from '../dom/emit.js';

/** The updates that may follow each other within one task. The rest wait for the next frame, unless a script asks for them. */
const MAX_UPDATES = 50;
/** Past this many, even those wait. */
const MAX_ASKED_FOR = 200;
/** Both limits once it has looped, so that the loop leaves the page most of each frame. */
const MAX_UPDATES_IN_LOOP = 2;
/** What an update counts for if a script awaits it, as one that adds rows in turn does. */
const AWAITED_SHARE = 0.02;
/** How many updates one edit may take. */
const UPDATES_PER_EDIT = 3;

let comingTask: Promise<void> | undefined;

/** Resolves in a task of its own, which all panels share. A timer would be late in a hidden tab, and tests replace timers. */
const nextTask = (): Promise<void> =>
  (comingTask ??= new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      comingTask = undefined;
      resolve(port1.close());
    };
    port2.postMessage(null);
  }));

/**
 * A panel updates in a microtask, so an observer or listener that answers each update with an edit
 * would never let the browser go on. This makes such updates wait for the next frame.
 */
export class LoopGuard {
  /** Whether the panel's own updates wait for the next frame. */
  isWaiting = false;
  /** Whether every pass does. */
  isBlocked = false;
  readonly #panel: Element;
  readonly #resume: () => void;
  readonly #tripwire = new Text();
  #count = 0;
  #awaited = 0;
  /** Whether this task began with an update that had waited. Edits that then start again depend on it. */
  #hasResumed = false;
  #isLooping = false;
  #hasReported = false;

  constructor(panel: Element, resume: () => void) {
    this.#panel = panel;
    this.#resume = resume;
    // Passes that one script runs in a row count once. WebKit runs no other microtask between observers.
    new MutationObserver(() => this.#countUpdate()).observe(this.#tripwire, {
      characterData: true,
    });
  }

  noteAwaited(): void {
    this.#awaited = UPDATES_PER_EDIT;
  }

  notePass(): void {
    this.#tripwire.data = '';
  }

  #countUpdate(): void {
    if (!this.#count) void nextTask().then(() => this.#endTask());
    this.#count += this.#awaited-- > 0 ? AWAITED_SHARE : 1;
    if (this.#count <= (this.#isLooping ? MAX_UPDATES_IN_LOOP : MAX_UPDATES)) return;
    if (!this.isWaiting) requestAnimationFrame(() => this.#goOn());
    this.isWaiting = true;
    if (!this.#hasResumed && this.#count <= MAX_ASKED_FOR) return;

    this.isBlocked = this.#isLooping = true;
    if (this.#hasReported) return;
    this.#hasReported = true;
    report(
      this.#panel,
      'is edited again after each of its updates, which now wait for the next frame. Does an observer or a listener change it each time that it changes?',
    );
  }

  #goOn(): void {
    this.isWaiting = this.isBlocked = false;
    this.#hasResumed = true;
    this.#count = 0;
    this.#resume();
  }

  #endTask(): void {
    this.#count = 0;
    this.#hasResumed = false;
    this.#isLooping &&= this.isWaiting;
  }
}
