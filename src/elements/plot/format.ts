const format = (options: Intl.NumberFormatOptions) => {
  const numbers = new Intl.NumberFormat('en', { signDisplay: 'negative', ...options });
  return (value: number): string => numbers.format(value).replace('-', '−');
};

const compact = format({ notation: 'compact', maximumSignificantDigits: 4 });
const tenths = format({ minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false });
const plain = format({ maximumFractionDigits: 3, useGrouping: false });

/** For the legend. */
export function formatValue(value: number | null | undefined): string {
  if (typeof value !== 'number') return '–';
  return Math.abs(value) < 10_000 ? tenths(value) : compact(value);
}

/** For an axis, whose labels are all written alike. */
export const formatTicks = (ticks: number[]): string[] =>
  ticks.map(ticks.some((tick) => Math.abs(tick) >= 10_000) ? compact : plain);
