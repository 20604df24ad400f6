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

  reserve(capacity: number): void {
    const entries = Object.keys(this.defaults).map((name) => {
      const column = new Float64Array(capacity);
      column.set(this.columns[name as Name]?.subarray(0, capacity) ?? []);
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
