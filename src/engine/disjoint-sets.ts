interface DisjointSets {
  join: (a: number, b: number) => void;
  /** The lowest number in its set. */
  rootOf: (member: number) => number;
}

/** Union–find over the numbers below `size`. */
export function disjointSets(size: number): DisjointSets {
  const parent = Array.from({ length: size }, (_, member) => member);
  const rootOf = (member: number): number => {
    while (parent[member] !== member) member = parent[member] = parent[parent[member]];
    return member;
  };
  const join = (a: number, b: number): void => {
    parent[Math.max(rootOf(a), rootOf(b))] = Math.min(rootOf(a), rootOf(b));
  };
  return { join, rootOf };
}
