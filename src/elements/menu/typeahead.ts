/** Milliseconds without a key after which the next one starts a new word. */
const PATIENCE = 600;

/** Without case, accents, or a leading emoji or bullet. */
const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}|^[^\p{L}\p{N}]+(?=[\p{L}\p{N}])/gu, '')
    .toLowerCase();

/** Finds an entry by the first letters of its label. */
export class Typeahead {
  #typed = '';
  #typedAt = -Infinity;

  /** The index that this key leads to, if any. A repeated letter goes round those that it starts. */
  find({ key, timeStamp }: KeyboardEvent, labels: string[], current: number): number | undefined {
    if (timeStamp - this.#typedAt > PATIENCE) this.reset();
    this.#typedAt = timeStamp;
    const letter = plain(key);
    const word = (this.#typed += letter);
    const search = (start: string, from: number): number | undefined =>
      labels
        .map((_, step) => (from + step) % labels.length)
        .find((index) => plain(labels[index]).startsWith(start));
    const repeats = !word.replaceAll(letter, '');
    return repeats ? search(letter, current + 1) : search(word, current);
  }

  reset(): void {
    this.#typed = '';
  }
}
