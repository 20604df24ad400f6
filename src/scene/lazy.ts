import { report } from './emit.js';

/** Code that most pages never need, and that is fetched when a member first does. */
export class Lazy<Module> {
  module?: Module;
  /** A browser does not try a failed import again. */
  failed = false;
  readonly #fetch: () => Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  /** Reports on `element` if it cannot be had. */
  async load(element: Element): Promise<void> {
    try {
      this.module = await this.#fetch();
    } catch (error) {
      this.failed = true;
      report(element, `could not load its code. ${String(error)}`);
    }
  }
}

export const extrasCode = new Lazy(() => import('./extras.js'));
