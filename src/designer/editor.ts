// The designer's state: the markup, its undo history, and the options that the views share.
import { History } from './history.js';
import { withoutLibrary } from './source/library.js';
import { inSeries, renamesBetween } from './source/references.js';
import { Rewrite, type Version } from './source/rewrite.js';
import { MarkupError, panelOf, Source, type Part } from './source/source.js';
import { EMPTY_SCENE } from './starters.js';
import type { Tool } from './tools.js';

export const GRID = 10;

/** What is known of a scene besides its markup. Each opening makes one, so it is also its identity. */
export interface Scene {
  name: string;
  /** What the graph shows. */
  series: string[];
  /** Whether it came from a file or a paste, and so may not have been made here. */
  isImported?: boolean;
  /** Whether the page around the designer gave it, and not the user. */
  isFromPage?: boolean;
  /** Whether the user has let an imported scene load from other hosts. */
  allowsRemote?: boolean;
  fileName?: string;
  /** Whether its file began with a byte order mark. */
  hasBom?: boolean;
}

export const newScene = (details?: Partial<Scene>): Scene => ({
  name: 'Scene',
  series: ['energy'],
  ...details,
});

/** All that is saved of a scene. */
export interface Work {
  scene: Scene;
  markup: string;
  /** Text in the source pane that cannot be used yet. */
  unfinished?: string;
  /** Text in a field that has not been entered yet, and the offsets of the parts that it is for. */
  typing?: { field: string; text: string; selected: number[] };
}

/** A version, without the parsed tree that would make a long history heavy. */
interface Step extends Pick<Editor, 'unfinished'>, Pick<Scene, 'isImported'> {
  text: string;
  selected: number[];
}

export interface EditorListener {
  /** Something in `work` may have changed. */
  save(): void;
  /** Anything that is shown has changed. */
  changed(): void;
  /** The text has changed. */
  edited(): void;
  refused(message: string): void;
}

export class Editor implements Version {
  source = new Source(EMPTY_SCENE);
  selection: Part[] = [];
  scene = newScene();
  typing: Work['typing'];
  /** Whether the selected card's text and picture are shown beside it. */
  isEditingCard = false;
  /** Text in the source pane that cannot be used yet, and why. */
  unfinished?: { text: string; reason: string };
  /** The error shown over the stage, until the next edit. */
  alert = '';
  /** What to tell a screen reader. */
  announcement = '';
  /** The active palette tool. Undefined for Select. */
  tool?: Tool;
  snaps = true;
  showsVelocity = false;
  showsForces = false;
  showsGraph = true;
  showsSource = true;
  readonly #listener: EditorListener;
  readonly #histories = new WeakMap<Scene, History<Step>>();
  /** The id by which each part is on the graph, which lags while the part's own is retyped. */
  readonly #knownIds = new WeakMap<Scene, string[]>();

  constructor(listener: EditorListener) {
    this.#listener = listener;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** The panel that is being worked on. */
  get panel(): Part | undefined {
    return (
      panelOf(this.selection[0]) ?? this.source.parts.find(({ tag }) => tag === 'spring-panel')
    );
  }

  /** The parts inside that panel. */
  get members(): Part[] {
    const { panel } = this;
    return this.source.parts.filter((part) => panel && part !== panel && panelOf(part) === panel);
  }

  get version(): Version {
    return { source: this.source, selection: this.selection };
  }

  get work(): Work {
    const { scene, source, unfinished, typing } = this;
    return { scene, markup: source.text, unfinished: unfinished?.text, typing };
  }

  get #history(): History<Step> {
    const history = this.#histories.get(this.scene) ?? new History<Step>();
    this.#histories.set(this.scene, history);
    return history;
  }

  /** Changes something that is not saved. */
  set(choices: Partial<Pick<Editor, Choice>>): void {
    if (choices.selection) this.typing = undefined;
    if (choices.selection || 'tool' in choices) this.isEditingCard = false;
    Object.assign(this, choices);
    this.#listener.changed();
  }

  updateScene(details: Partial<Scene>): void {
    Object.assign(this.scene, details);
    this.#publish();
  }

  /** Holds a field's text until the next edit. Without `text`, discards it. */
  type(field: string, text?: string): void {
    this.typing = text === undefined ? text : { field, text, selected: this.#step().selected };
    this.#publish();
  }

  toggleSelected(part: Part): void {
    const others = this.selection.filter((each) => each !== part);
    this.set({ selection: this.selection.includes(part) ? others : [...others, part] });
  }

  /** @param base The version to edit. A drag passes the one it began on, so errors do not add up. */
  edit(change: (rewrite: Rewrite) => void, group?: unknown, base = this.version): void {
    this.attempt(() => {
      const rewrite = new Rewrite(base);
      change(rewrite);
      const version = rewrite.finish();
      if (version.source.text === this.source.text) return this.#show(version, this);
      const hadUnfinished = !!this.unfinished;
      this.#commit(version, undefined, group);
      if (hadUnfinished)
        this.set({ alert: 'This edit replaced the unfinished HTML. Undo brings it back.' });
    });
  }

  /**
   * Shows a new scene, and tells whether its markup could be used.
   * @param isUndoable Whether Undo goes back through the earlier markup. It does so in the new
   * scene, so the one that is left stays as it is.
   */
  open(text: string, details?: Partial<Scene>, isUndoable = false): boolean {
    return this.attempt(() => {
      const source = new Source(text.trim() ? withoutLibrary(text) : EMPTY_SCENE);
      const scene = newScene(details);
      if (isUndoable) this.#histories.set(scene, this.#history.fork(this.#step()));
      this.#switchTo({ source, selection: [] }, { scene });
    });
  }

  /** Shows a saved scene as it was left. */
  reopen({ scene, markup, unfinished, typing }: Work): void {
    const source = tryParse(() => new Source(markup));
    const usable = source instanceof Source ? source : new Source(EMPTY_SCENE);
    const text = unfinished ?? markup;
    const error = text === markup ? source : tryParse(() => new Source(text));
    const selection = typing?.selected.flatMap((start) => usable.at(start) ?? []) ?? [];
    this.#switchTo(
      { source: usable, selection },
      {
        scene,
        typing,
        unfinished: error instanceof Source ? undefined : { text, reason: error.message },
      },
    );
  }

  /** Takes the source pane's text, which is often unusable on the way to something. */
  retype(typed: string, group?: unknown): void {
    const result = tryParse(() => {
      const rewrite = new Rewrite(this);
      rewrite.replaceAll(withoutLibrary(typed));
      return rewrite.finish();
    });
    if (result instanceof MarkupError)
      this.#commit(this.version, { text: typed, reason: result.message }, group);
    else this.#commit(result, undefined, group);
  }

  /** Ends the current group of edits. */
  endGroup(): void {
    this.#history.endGroup();
  }

  /** Undoes a group of edits and leaves no trace of it in the history. */
  cancelGroup(group: unknown): void {
    this.#restore(this.#history.cancelGroup(group));
  }

  undo(): void {
    this.#restore(this.#history.undo(this.#step()));
  }

  redo(): void {
    this.#restore(this.#history.redo(this.#step()));
  }

  refuse(reason: string): void {
    this.set({ alert: `${reason} Nothing was changed.` });
    this.#listener.refused(reason);
  }

  /** Waits for a file to be read. If it cannot be, tells the user and gives nothing. */
  async read<Result>(reading: Promise<Result>): Promise<Result | undefined> {
    try {
      return await reading;
    } catch (error) {
      if (!(error instanceof MarkupError)) throw error;
      return void this.refuse(error.message);
    }
  }

  /** Runs something that may find markup unusable, and tells whether it went through. */
  attempt(act: () => void): boolean {
    const result = tryParse(act);
    if (result) this.refuse(result.message);
    return !result;
  }

  #step(): Step {
    const { source, selection, scene, unfinished } = this;
    const selected = selection.map(({ start }) => start);
    return { text: source.text, selected, unfinished, isImported: scene.isImported };
  }

  #switchTo(version: Version, state: State): void {
    this.endGroup();
    this.tool = undefined;
    this.#show(version, state, state.typing);
  }

  #commit(version: Version, unfinished: Editor['unfinished'], group?: unknown): void {
    if (version.source.text !== this.source.text || unfinished?.text !== this.unfinished?.text)
      this.#history.record(this.#step(), group);
    this.#show(version, { scene: this.scene, unfinished });
  }

  #restore(step?: Step): void {
    if (!step) return;
    const source = new Source(step.text);
    const selection = step.selected.flatMap((start) => source.at(start) ?? []);
    // Markup from elsewhere must not become trusted by coming back.
    this.scene.isImported = step.isImported;
    this.#show({ source, selection }, { scene: this.scene, unfinished: step.unfinished });
  }

  #show(
    { source, selection }: Version,
    { scene, unfinished }: State,
    typing?: Work['typing'],
  ): void {
    const isEdited = source.text !== this.source.text;
    if (isEdited && scene === this.scene) {
      const { names, ids } = renamesBetween(this.source, source, this.#knownIds.get(scene));
      this.#knownIds.set(scene, ids);
      scene.series = [...new Set(scene.series.map((each) => inSeries(each, names)))];
    }
    Object.assign(this, { source, selection, scene, unfinished, typing, alert: '' });
    this.#publish();
    if (isEdited) this.#listener.edited();
  }

  #publish(): void {
    this.#listener.save();
    this.#listener.changed();
  }
}

/** Returns a `MarkupError` in place of throwing it. */
function tryParse<Result>(parse: () => Result): Result | MarkupError {
  try {
    return parse();
  } catch (error) {
    if (error instanceof MarkupError) return error;
    throw error;
  }
}

type State = Pick<Editor, 'scene' | 'unfinished'> & Pick<Work, 'typing'>;

type Choice =
  | 'selection'
  | 'isEditingCard'
  | 'alert'
  | 'announcement'
  | 'tool'
  | 'snaps'
  | 'showsVelocity'
  | 'showsForces'
  | 'showsGraph'
  | 'showsSource';
