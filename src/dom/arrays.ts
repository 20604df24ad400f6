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
