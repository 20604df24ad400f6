// The solver branches on which of a pair's points bear load. A processor learns those branches by
// heart for a small heap, and guesses them for a large one, unless like pairs follow each other.
import type { List } from './list.js';
import { bounded, Field, Point, type Pairs } from './pairs.js';
import { GROUPED_PAIRS, GROUPING_WINDOW } from './tuning.js';

/** Neither point bears load, the first, the second, or both. */
const KINDS = 4;
const bins = new Int32Array(KINDS * GROUPING_WINDOW);
const counts = new Int32Array(KINDS);

/** Sorts a long list by the points that bore load last, and has the pairs tidied to match. */
export function groupByLoad({ items, length }: List, pairs: Pairs): void {
  if (length < GROUPED_PAIRS) return;
  const { fields } = pairs;
  pairs.regrouped = true;
  for (let start = 0; start < length; start += GROUPING_WINDOW) {
    const end = Math.min(start + GROUPING_WINDOW, length);
    for (let i = start; i < end; i++) {
      const at = bounded(items[i]) * Field.Size;
      const first = +(fields[at + Field.First + Point.Impulse] > 0);
      const second = +(fields[at + Field.Second + Point.Impulse] > 0);
      const kind = first + 2 * second;
      bins[kind * GROUPING_WINDOW + counts[kind]++] = items[i];
    }
    // The idle come last, to catch what the others have pushed towards them.
    for (let kind = KINDS - 1, next = start; kind >= 0; kind--) {
      for (let i = 0; i < counts[kind]; i++) items[next++] = bins[kind * GROUPING_WINDOW + i];
      counts[kind] = 0;
    }
  }
}
