const MAX_UNDO = 200;

/** One scene's steps to undo and redo. */
export class History<Step> {
  readonly #past: Step[];
  #future: Step[] = [];
  /** What could be redone before the current group began. */
  #futureBefore: Step[] = [];
  /** Edits in a row with the same group are one step to undo. */
  #group?: unknown;

  constructor(past: Step[] = []) {
    this.#past = past.slice(-MAX_UNDO);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A separate history, which goes back to `present` and then as this one does. */
  fork(present: Step): History<Step> {
    return new History([...this.#past, present]);
  }

  /** Notes the state that an edit is about to replace. */
  record(present: Step, group?: unknown): void {
    if (!group || group !== this.#group) {
      this.#past.push(present);
      this.#futureBefore = this.#future;
    }
    if (this.#past.length > MAX_UNDO) this.#past.shift();
    this.#future = [];
    this.#group = group;
  }

  endGroup(): void {
    this.#group = undefined;
  }

  /** Forgets the current group, if it is this one, and gives the state before it. */
  cancelGroup(group: unknown): Step | undefined {
    if (this.#group !== group) return undefined;
    this.#future = this.#futureBefore;
    this.endGroup();
    return this.#past.pop();
  }

  undo(present: Step): Step | undefined {
    return this.#move(this.#past, this.#future, present);
  }

  redo(present: Step): Step | undefined {
    return this.#move(this.#future, this.#past, present);
  }

  #move(from: Step[], to: Step[], present: Step): Step | undefined {
    if (from.length) to.push(present);
    this.endGroup();
    return from.pop();
  }
}
