// The scenes that a tab can open: those that are saved, and those that only the tab has.
import type { Scene, Work } from './editor.js';
import type { SavedWork, SceneStorage, Standing, TabWork } from './scene-storage.js';
import { EMPTY_SCENE } from './starters.js';

/** How many scenes that were opened and left unchanged stay in the list. */
const MAX_UNCHANGED = 5;

export type Entry = SavedWork & Standing;

const workOf = ({ scene, markup, unfinished, typing }: Work): Work => ({
  scene,
  markup,
  unfinished,
  typing,
});

const contentOf = (work: Work): string => JSON.stringify(workOf(work));

const isBlank = ({ markup, unfinished }: Work): boolean => markup === EMPTY_SCENE && !unfinished;

export class SceneStore {
  /** Undefined where nothing is to be saved. */
  storage?: SceneStorage;
  /** Why the last save left a scene waiting. */
  fault?: DOMException;
  /** An entry keeps its `scene`, and so its undo history, until another tab changes it. */
  readonly #entries = new Set<Entry>();
  #shown?: Entry;
  /** The shown scene at its last save, to tell a change from a look. */
  #content = '';
  /** The empty stage that the tab began with, for want of any scene. A reload looks again. */
  #placeholder?: Entry;

  get shown(): Entry | undefined {
    return this.#shown;
  }

  /** The scenes that the user expects to be saved, and that would go with the tab. */
  get unsaved(): Entry[] {
    return this.storage ? this.#having('waiting', 'deleted') : [];
  }

  /** Whether there is, or could be, another scene to go to. */
  get hasList(): boolean {
    return !!this.storage || this.#entries.size > 1;
  }

  /** The most recently changed first. */
  list(): Entry[] {
    this.#readAll();
    return [...this.#entries]
      .filter((entry) => entry.status !== 'unchanged' || !isBlank(entry))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Gives what the tab showed before a reload or, in a new tab, the latest scene. */
  resume(storage: SceneStorage): Work | undefined {
    this.storage = storage;
    const restored = storage.readTab().map((work) => this.#restore(work));
    return restored.at(0) ?? this.list().at(0);
  }

  /** Takes the scene that is shown, and saves whatever is waiting. */
  save(work: Work): void {
    const isSwitch = work.scene !== this.#shown?.scene;
    const entry = this.#entryOf(work.scene) ?? this.#begin(work);
    const isChange = !isSwitch && contentOf(work) !== this.#content;
    if (isChange) {
      if (entry.status === 'unchanged' && work.markup !== entry.markup) this.#nameApart(entry);
      Object.assign(entry, workOf(work), { status: 'waiting', savedAt: this.#now() });
    }
    this.#shown = entry;
    if (isSwitch) this.#forgetUnchanged();
    this.#flush(entry);
    this.#content = contentOf(work);
  }

  remove(entry: Entry): void {
    if (entry.key) this.storage?.remove(entry.key);
    this.#entries.delete(entry);
    if (this.#shown) this.save(this.#shown);
  }

  /** Later than any date in the list, also within one millisecond or after the clock was put back. */
  #now(): number {
    return Math.max(Date.now(), ...[...this.#entries].map(({ savedAt }) => savedAt + 1));
  }

  #having(...statuses: Standing['status'][]): Entry[] {
    return [...this.#entries].filter(({ status }) => statuses.includes(status));
  }

  #entryOf(scene: Scene): Entry | undefined {
    return [...this.#entries].find((entry) => entry.scene === scene);
  }

  #add(entry: Entry): Entry {
    this.#entries.add(entry);
    return entry;
  }

  #load(key: string): Entry | undefined {
    const saved = this.storage?.read(key);
    if (!saved) return;
    const { savedAt } = saved;
    return this.#add({ ...workOf(saved), savedAt, status: 'saved', key, base: savedAt });
  }

  /**
   * Whether another tab wrote over this tab's version without having seen it. localStorage has no
   * lock, and tabs read it from caches, so two that save at once both find the old version there.
   */
  #isOverwritten({ key, base = 0, origin }: TabWork): boolean {
    const saved = key && origin !== undefined ? this.storage?.read(key) : undefined;
    return saved?.origin !== undefined && saved.savedAt !== base && saved.origin < base;
  }

  #restore(work: TabWork): Entry {
    const { key, status = isBlank(work) ? 'unchanged' : 'waiting' } = work;
    // The tab was not there to show a saved scene meanwhile, so it takes the newest version.
    const isSafe = key && status === 'saved' && !this.#isOverwritten(work);
    const newest = isSafe ? this.#load(key) : undefined;
    return newest ?? this.#add({ ...work, status });
  }

  /** What the page can give again, or the list already has, is not saved until it is changed. */
  #begin(work: Work): Entry {
    const canBeHadAgain =
      work.scene.isFromPage ||
      isBlank(work) ||
      this.list().some(
        ({ markup, status, scene }) =>
          markup === work.markup && status !== 'unchanged' && scene.name === work.scene.name,
      );
    const status = canBeHadAgain ? 'unchanged' : 'waiting';
    const entry = this.#add({ ...workOf(work), status, savedAt: this.#now() });
    if (!work.scene.isFromPage) this.#nameApart(entry);
    if (!this.#shown && isBlank(work)) this.#placeholder = entry;
    return entry;
  }

  #forgetUnchanged(): void {
    const left = this.#having('unchanged').filter((entry) => entry !== this.#shown);
    const kept = left.filter((entry) => !isBlank(entry)).slice(-MAX_UNCHANGED);
    for (const entry of left) if (!kept.includes(entry)) this.#entries.delete(entry);
  }

  #flush(shown: Entry): void {
    const { storage } = this;
    if (!storage) return;
    const delayed = () => this.#having('saved').filter(({ wasDelayed }) => wasDelayed);
    const overwritten = delayed().filter((entry) => this.#isOverwritten(entry));
    for (const entry of new Set([shown, ...this.#having('waiting'), ...overwritten]))
      this.#compare(entry);
    this.fault = undefined;
    for (const entry of this.#having('waiting')) {
      const { savedAt, key } = entry;
      const origin = key ? (entry.origin ?? entry.base) : savedAt;
      const result = storage.write({ ...workOf(entry), savedAt, origin }, key);
      if (result instanceof DOMException) {
        this.fault = result;
        entry.wasDelayed = true;
      } else Object.assign(entry, { status: 'saved', key: result, base: savedAt, origin });
    }
    if (shown === this.#placeholder && shown.status === 'unchanged') return;
    const needed = new Set([shown, ...this.unsaved]);
    // A reload may come before the news that a delayed write was overwritten.
    if (!storage.writeTab([...new Set([...needed, ...delayed()])])) storage.writeTab([...needed]);
  }

  /** If another tab has changed the scene, leaves that version alone and makes this one a copy. */
  #compare(entry: Entry): void {
    if (!entry.key) return;
    const saved = this.storage?.read(entry.key);
    if (!saved) {
      entry.key = undefined;
      if (entry.status === 'saved') entry.status = 'deleted';
    } else if (saved.savedAt === entry.base) {
      return;
    } else if (contentOf(saved) === contentOf(entry)) {
      const { savedAt } = saved;
      Object.assign(entry, { status: 'saved', savedAt, base: savedAt, origin: undefined });
    } else {
      // It keeps its date, so a tab that only looks never has the latest scene.
      Object.assign(entry, { status: 'waiting', key: undefined });
      this.#nameApart(entry);
    }
  }

  /** Catches up with what other tabs have added, changed and deleted. */
  #readAll(): void {
    for (const entry of this.#having('saved')) {
      const isCurrent = entry.key && this.storage?.read(entry.key)?.savedAt === entry.base;
      const isNeeded = entry === this.#shown || (entry.wasDelayed && this.#isOverwritten(entry));
      if (!isCurrent && !isNeeded) this.#entries.delete(entry);
    }
    const known = new Set([...this.#entries].map(({ key }) => key));
    for (const key of this.storage?.keys ?? []) if (!known.has(key)) this.#load(key);
  }

  #nameApart({ scene }: Entry): void {
    const others = this.list().filter((each) => each.scene !== scene);
    const names = new Set(
      others.flatMap((each) => (each.status === 'unchanged' ? [] : each.scene.name)),
    );
    const stem = scene.name.replace(/ \(\d+\)$/, '');
    for (let count = 2; names.has(scene.name); count++) scene.name = `${stem} (${count})`;
  }
}
