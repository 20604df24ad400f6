// What the four apps have in common: their data, and no framework.

export const CLOTHES = ['Shirt', 'Socks', 'Towel', 'Scarf'];
export const PAINTS = ['tomato', 'orange', 'gold', 'seagreen', 'steelblue', 'orchid'];
/** The basket refuses this one. */
export const WET = 'Towel';

const SPARES = ['Apron', 'Shorts', 'Vest', 'Hat'];

export function withOneMore(clothes: string[]): string[] {
  const spare = [...CLOTHES, ...SPARES].find((name) => !clothes.includes(name));
  return spare ? [...clothes, spare] : clothes;
}

export const moved = <T>(list: T[], { from, to }: { from: number; to: number }): T[] =>
  list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
