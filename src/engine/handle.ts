import { accept, type Values } from './options.js';
import type { State } from './state.js';
import type { Table } from './table.js';

/** An object that stands for one row of a table, and knows when that row has become another's. */
export abstract class Handle<Column extends string> {
  /** Its place in the world, kept for life and through snapshots. A removed one's is used again. */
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

  /** @internal */
  protected read(column: Column): number {
    return this.#live().columns[column][this.id];
  }

  /** @internal Writes the values that were given, or none if one is bad. Tells whether any differed. */
  protected write(values: Values<Column>): boolean {
    const { columns } = this.#live();
    const changes = accept(values).filter(
      ([name, value]) => !Object.is(columns[name][this.id], value),
    );
    for (const [name, value] of changes) columns[name][this.id] = value;
    return changes.length > 0;
  }

  #live(): Table<Column> {
    if (!this.exists) throw new Error('It was removed');
    return this.#table;
  }
}
