/** A list of whole numbers that is emptied and filled again without allocating. */
export class List {
  items: Int32Array;
  length = 0;

  constructor(capacity = 64) {
    this.items = new Int32Array(capacity);
  }

  /** Empties it, and makes room for that many. */
  clear(capacity: number): void {
    if (this.items.length < capacity) this.items = new Int32Array(2 * capacity);
    this.length = 0;
  }

  add(item: number): void {
    if (this.length === this.items.length) this.#grow();
    this.items[this.length++] = item;
  }

  #grow(): void {
    const items = new Int32Array(2 * this.length);
    items.set(this.items);
    this.items = items;
  }
}
