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

  insert(index: number, item: number): void {
    this.add(item);
    for (let i = this.length - 1; i > index; i--) this.items[i] = this.items[i - 1];
    this.items[index] = item;
  }

  /** The old item must be in it. */
  replace(old: number, fresh: number): void {
    let index = 0;
    while (this.items[index] !== old) index++;
    this.items[index] = fresh;
  }

  remove(item: number): void {
    const { items } = this;
    let kept = 0;
    for (let i = 0; i < this.length; i++) if (items[i] !== item) items[kept++] = items[i];
    this.length = kept;
  }

  #grow(): void {
    const items = new Int32Array(2 * this.length);
    items.set(this.items);
    this.items = items;
  }
}
