import { report } from './emit.js';

/** ms after which code that failed to load is asked for again, by the next change that needs it. */
const RETRY_DELAY = 3000;

/** Code that most pages never need, and that is fetched when a member first does. */
export class Lazy<Module> {
  module?: Module;
  #retryAt = 0;
  readonly #fetch: () => Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  get failed(): boolean {
    return performance.now() < this.#retryAt;
  }

  /** Reports on `element` if it cannot be had at the first try. */
  async load(element: Element): Promise<void> {
    const isRetry = this.#retryAt > 0;
    try {
      this.module = await this.#fetch();
    } catch (error) {
      this.#retryAt = performance.now() + RETRY_DELAY;
      if (!isRetry) report(element, `could not load its code. ${String(error)}`);
    }
  }
}

export const extrasCode = new Lazy(() => import('./extras.js'));
