import type { Table } from '../table.js';

/** Copies that lean on one whole copy before the next is made. */
const RUN = 120;
/** About what a typed array and the object around it take, beyond their numbers. */
export const OVERHEAD = 300;

export function isSame(a: Float64Array, from: number, b: Float64Array, length: number): boolean {
  for (let i = 0; i < length; i++) if (!Object.is(a[from + i], b[i])) return false;
  return true;
}

/** A table at one step. Most hold only the columns that differ from an earlier, whole copy. */
export class TableCopy {
  readonly bytes: number;
  readonly #whole?: TableCopy;
  readonly #age: number;
  readonly #size: number;
  readonly #free: number[];
  /** The indices of the columns that it holds, and their values end to end. */
  readonly #held: number[] = [];
  readonly #values: Float64Array;

  constructor(table: Table<string>, previous?: TableCopy) {
    const size = (this.#size = table.size);
    const columns = Object.values(table.columns);
    const follows = previous && previous.#size === size && previous.#age < RUN;
    const whole = (this.#whole = follows ? (previous.#whole ?? previous) : undefined);
    this.#age = follows ? previous.#age + 1 : 0;
    this.#free = [...table.free];
    columns.forEach((column, index) => {
      if (!whole || !isSame(whole.#values, index * size, column, size)) this.#held.push(index);
    });
    this.#values = new Float64Array(this.#held.length * size);
    this.#held.forEach((index, i) => this.#values.set(columns[index].subarray(0, size), i * size));
    this.bytes = OVERHEAD + this.#values.byteLength + 8 * (this.#held.length + this.#free.length);
  }

  /** Of the whole copy that it keeps alive. */
  get borrowedBytes(): number {
    return this.#whole?.bytes ?? 0;
  }

  /** `lastSerial` is left to go on rising, so that no handle of a discarded future comes to life. */
  restore(table: Table<string>): void {
    if (table.columns.serial.length < this.#size) table.reserve(this.#size);
    table.columns.serial.fill(0);
    table.size = this.#size;
    table.free = [...this.#free];
    Object.values(table.columns).forEach((column, index) => column.set(this.#column(index)));
  }

  /** @param ignored Has a key for each column that may differ. */
  matches(table: Table<string>, ignored: object): boolean {
    return (
      table.size === this.#size &&
      Object.entries(table.columns).every(
        ([name, column], index) =>
          name in ignored || isSame(this.#column(index), 0, column, this.#size),
      )
    );
  }

  #column(index: number): Float64Array {
    const place = this.#held.indexOf(index);
    return place < 0
      ? this.#whole!.#column(index)
      : this.#values.subarray(place * this.#size, (place + 1) * this.#size);
  }
}
