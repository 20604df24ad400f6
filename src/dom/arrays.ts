/** Whether two lists hold the same things in the same order. */
export const isSameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((each, i) => Object.is(each, b[i]));

/** The list with a value, or without it. It is a new one only if that changes it. */
export const toggled = <T>(list: readonly T[], value: T, isIn: boolean): readonly T[] =>
  list.includes(value) === isIn
    ? list
    : isIn
      ? list.concat([value])
      : list.filter((each) => each !== value);

/** `Map.groupBy`, which is newer than the browsers that we support. */
export function groupBy<T, Key>(list: Iterable<T>, keyOf: (each: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const each of list) {
    const key = keyOf(each);
    if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  }
  return groups;
}

/** The first of those that cost least. Nothing if none has a finite cost. */
export function least<T>(choices: T[], costOf: (choice: T) => number): T | undefined {
  let [best, lowest]: [T | undefined, number] = [undefined, Infinity];
  for (const choice of choices) {
    const cost = costOf(choice);
    if (cost < lowest) [best, lowest] = [choice, cost];
  }
  return best;
}
