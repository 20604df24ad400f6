import { accept, type Values } from './options.js';
import type { State } from './state.js';
import type { Columns, Table } from './table.js';

/** The public object for one row of a table. A serial number tells it when the row has been reused. */
export abstract class Handle<Column extends string> {
  /** Its row, kept for life and through snapshots. The id of a removed one is used again. */
  readonly id: number;
  /** @internal */
  readonly state: State;
  readonly #table: Table<Column>;
  readonly #serial: number;

  /** @internal */
  constructor(state: State, table: Table<Column>, id: number) {
    this.id = id;
    this.state = state;
    this.#table = table;
    this.#serial = table.columns.serial[id];
  }

  /** False once it has been removed. Anything else that is asked of it then throws. */
  get exists(): boolean {
    return this.#table.columns.serial[this.id] === this.#serial;
  }

  /** @internal Those of its table. For what is read in each frame, these are quicker than `read`. */
  protected get columns(): Columns<Column> {
    if (!this.exists) throw new Error('It was removed');
    return this.#table.columns;
  }

  /** @internal */
  protected read(column: Column): number {
    return this.columns[column][this.id];
  }

  /** @internal Writes all the given values, or throws and writes none. Returns whether any changed. */
  protected write(values: Values<Column>): boolean {
    const { columns } = this;
    const changes = accept(values).filter(
      ([name, value]) => !Object.is(columns[name][this.id], value),
    );
    for (const [name, value] of changes) columns[name][this.id] = value;
    return changes.length > 0;
  }
}
