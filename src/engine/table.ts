export type Columns<Name extends string> = Record<Name | 'serial', Float64Array>;

/** Rows of numbers stored by column. A row keeps its index for life; `serial` is 0 in a free one. */
export class Table<Name extends string> {
  /** Replaced when the table grows, so do not keep it across `add()`. */
  columns = {} as Columns<Name>;
  /** One past the highest row ever used. */
  size = 0;
  lastSerial = 0;
  free: number[] = [];
  readonly defaults: Readonly<Record<Name | 'serial', number>>;

  constructor(defaults: Record<Name, number>) {
    this.defaults = { serial: 0, ...defaults };
    this.reserve(16);
  }

  /** The capacity must be no less than it was. */
  reserve(capacity: number): void {
    const names = Object.keys(this.defaults);
    // Columns that start a power of two apart, as Chromium would place separate arrays, evict each
    // other from the processor's cache. So they share a buffer, with a cache line between them.
    const stride = 8 * capacity + 64;
    const buffer = new ArrayBuffer(names.length * stride);
    const entries = names.map((name, i) => {
      const column = new Float64Array(buffer, i * stride, capacity);
      column.set(this.columns[name as Name] ?? []);
      return [name, column];
    });
    this.columns = Object.fromEntries(entries) as Columns<Name>;
  }

  add(): number {
    const row = this.free.pop() ?? this.size++;
    if (row >= this.columns.serial.length) this.reserve(row * 2);
    for (const name in this.defaults) this.columns[name as Name][row] = this.defaults[name as Name];
    this.columns.serial[row] = ++this.lastSerial;
    return row;
  }

  remove(row: number): void {
    this.columns.serial[row] = 0;
    this.free.push(row);
  }

  rows(): number[] {
    const rows = [];
    for (let row = 0; row < this.size; row++) if (this.columns.serial[row]) rows.push(row);
    return rows;
  }
}
