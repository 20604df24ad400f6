// How scenes lie in the browser's storage. Each has its own key in localStorage, so tabs never
// rewrite a shared list. sessionStorage holds what one tab needs after a reload.
import { newScene, type Work } from './editor.js';

const OWN_KEYS = 'spring-designer:';
/** Characters for all of a site's designers. Browsers give it about five million in all. */
const SHARE = 4_000_000;

export interface SavedWork extends Work {
  /** When it was last changed. 0 for a draft of format 1, which has no date. */
  savedAt: number;
  /** The `savedAt` of the last version that its writer took from another tab, or else of its first. */
  origin?: number;
}

/** What a tab knows of a scene besides its work. */
export interface Standing {
  /**
   * - `saved`: localStorage has this version.
   * - `unchanged`: it is as it was opened, and can be had again from where it came.
   * - `waiting`: it is saved as soon as there is room.
   * - `deleted`: it was deleted elsewhere while it was open here. A change saves it again.
   */
  status: 'saved' | 'unchanged' | 'waiting' | 'deleted';
  key?: string;
  /** The `savedAt` that the tab last read or wrote under `key`. Another means another tab's change. */
  base?: number;
  /** Whether it was written after a wait for room, which other tabs may have ended at the same time. */
  wasDelayed?: boolean;
}

export type TabWork = SavedWork & Partial<Standing>;

/** Gives a `DOMException`, which means that storage is full or forbidden, in place of throwing it. */
function attempt<Result>(use: () => Result): Result | DOMException {
  try {
    return use();
  } catch (error) {
    if (error instanceof DOMException) return error;
    throw error;
  }
}

const unlessFailed = <Result>(result: Result | DOMException): Result | undefined =>
  result instanceof DOMException ? undefined : result;

/** The scene in a record, and any others that it carries. */
function parse(json?: string | null): TabWork[] {
  try {
    const { others = [], ...first } = JSON.parse(json ?? '') as TabWork & { others?: TabWork[] };
    return [first, ...others]
      .filter(({ scene, markup }) => scene.name && typeof markup === 'string')
      .map((each) => ({ ...each, scene: newScene(each.scene), savedAt: each.savedAt || 0 }));
  } catch {
    // One damaged entry must not hide the others. It stays in storage.
    return [];
  }
}

const sizeOf = (key: string): number => localStorage.getItem(key)?.length ?? 0;

export class SceneStorage {
  readonly #prefix: string;
  /** Format 1 was one scene, as plain HTML. It moves to a key of format 2 at its first change. */
  readonly #firstFormatKey: string;

  constructor(name: string) {
    this.#prefix = `${OWN_KEYS}2:${encodeURIComponent(name)}:`;
    this.#firstFormatKey = `${OWN_KEYS}1:${name}`;
  }

  get keys(): string[] {
    const all = unlessFailed(attempt(() => Object.keys(localStorage))) ?? [];
    return all.filter((key) => key.startsWith(this.#prefix) || key === this.#firstFormatKey);
  }

  read(key: string): SavedWork | undefined {
    const text = unlessFailed(attempt(() => localStorage.getItem(key)));
    if (!text || key !== this.#firstFormatKey) return parse(text).at(0);
    return { savedAt: 0, scene: newScene({ name: 'Draft' }), markup: text };
  }

  /** Replaces what is under `oldKey`, or adds a scene. Gives its key, or why it was not written. */
  write(saved: SavedWork, oldKey?: string): string | DOMException {
    const isInPlace = oldKey && oldKey !== this.#firstFormatKey;
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const key = isInPlace ? oldKey : this.#prefix + id;
    const text = JSON.stringify(saved);
    return attempt(() => {
      const growth = text.length - (oldKey ? sizeOf(oldKey) : 0);
      const own = Object.keys(localStorage).filter((each) => each.startsWith(OWN_KEYS));
      if (growth > 0 && own.reduce((sum, each) => sum + sizeOf(each), growth) > SHARE)
        return new DOMException('The saved scenes fill their share of it.', 'QuotaExceededError');
      localStorage.setItem(key, text);
      if (oldKey && !isInPlace) this.remove(oldKey);
      return key;
    });
  }

  remove(key: string): void {
    localStorage.removeItem(key);
  }

  /** The scene that the tab showed, and then those that only it may have. */
  readTab(): TabWork[] {
    return parse(unlessFailed(attempt(() => sessionStorage.getItem(this.#prefix))));
  }

  /** Tells whether they fit. Its quota is separate, so a reload keeps work that localStorage refused. */
  writeTab([shown, ...others]: TabWork[]): boolean {
    const text = JSON.stringify({ ...shown, others });
    return !attempt(() => sessionStorage.setItem(this.#prefix, text));
  }
}
