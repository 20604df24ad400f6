/** A box that covers more cells than this is tested against all the others instead. */
const MAX_CELLS = 256;

/** Finds the overlapping pairs among axis-aligned boxes through a hashed grid, in about linear time. */
export class BroadPhase {
  /** Left, top, right and bottom of each box. */
  #boxes = new Float64Array(0);
  #count = 0;
  #heads = new Int32Array(0);
  /** For each box in each cell: the box, the cell's column and row, and the next in the bucket. */
  #entries = new Int32Array(64);

  /** Starts again with room for that many boxes. */
  clear(capacity: number): void {
    if (this.#boxes.length < 4 * capacity) this.#boxes = new Float64Array(8 * capacity);
    this.#count = 0;
  }

  add(x: number, y: number, halfWidth: number, halfHeight: number): void {
    const at = 4 * this.#count++;
    this.#boxes[at] = x - halfWidth;
    this.#boxes[at + 1] = y - halfHeight;
    this.#boxes[at + 2] = x + halfWidth;
    this.#boxes[at + 3] = y + halfHeight;
  }

  /** Reports each pair once, by the order in which its boxes were added, the earlier first. */
  findPairs(report: (first: number, second: number) => void): void {
    const boxes = this.#boxes;
    const count = this.#count;
    let sizes = 0;
    for (let at = 0; at < 4 * count; at += 4)
      sizes += boxes[at + 2] - boxes[at] + boxes[at + 3] - boxes[at + 1];
    const perPixel = count / (0.7 * sizes);
    const buckets = 2 ** (32 - Math.clz32(4 * count));
    if (this.#heads.length !== buckets) this.#heads = new Int32Array(buckets);
    const heads = this.#heads.fill(-1);
    const oversized: number[] = [];
    let used = 0;

    for (let box = 0; box < count; box++) {
      const left = Math.floor(boxes[4 * box] * perPixel);
      const top = Math.floor(boxes[4 * box + 1] * perPixel);
      const right = Math.floor(boxes[4 * box + 2] * perPixel);
      const bottom = Math.floor(boxes[4 * box + 3] * perPixel);
      if ((right - left + 1) * (bottom - top + 1) > MAX_CELLS) {
        for (let other = 0; other < box; other++) if (this.#overlap(other, box)) report(other, box);
        oversized.push(box);
        continue;
      }
      for (const other of oversized) if (this.#overlap(other, box)) report(other, box);
      const entries = this.#reserve(used + 4 * MAX_CELLS);
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          const bucket = (Math.imul(column, 73856093) ^ Math.imul(row, 19349663)) & (buckets - 1);
          for (let entry = heads[bucket]; entry >= 0; entry = entries[entry + 3]) {
            const other = entries[entry];
            if (entries[entry + 1] !== column || entries[entry + 2] !== row) continue;
            // Of the cells that they share, only the first reports them.
            const firstColumn =
              column === left || column === Math.floor(boxes[4 * other] * perPixel);
            const firstRow = row === top || row === Math.floor(boxes[4 * other + 1] * perPixel);
            if (firstColumn && firstRow && this.#overlap(other, box)) report(other, box);
          }
          entries[used] = box;
          entries[used + 1] = column;
          entries[used + 2] = row;
          entries[used + 3] = heads[bucket];
          heads[bucket] = used;
          used += 4;
        }
      }
    }
  }

  #overlap(first: number, second: number): boolean {
    const boxes = this.#boxes;
    const i = 4 * first;
    const j = 4 * second;
    return (
      boxes[i] <= boxes[j + 2] &&
      boxes[j] <= boxes[i + 2] &&
      boxes[i + 1] <= boxes[j + 3] &&
      boxes[j + 1] <= boxes[i + 3]
    );
  }

  #reserve(length: number): Int32Array {
    if (this.#entries.length < length) {
      const entries = new Int32Array(2 * length);
      entries.set(this.#entries);
      this.#entries = entries;
    }
    return this.#entries;
  }
}
