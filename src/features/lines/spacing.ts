import { rotate, type Vector } from '../../engine/plugin-api.js';
import { attachmentPointOf } from '../../scene/hang.js';
import type { Item } from '../../scene/item.js';
import { Chord } from './chord.js';
import { GAP } from './tuning.js';

/** Where a line's items hang, in px along it. */
export interface Spacing {
  /** From one item to the next. */
  pitch: number;
  /** From each end to the nearest item. */
  inset: number;
  /** By how much the line is longer than its span. */
  excess: number;
}

/** The share of an item's width that must stay in sight where items overlap. */
const LEAST_SEEN = 1 / 3;

/**
 * Even, if the items then clear each other. Otherwise nearer to the ends, and failing that past them.
 * @param isTied Whether the items are to overlap before the line leaves its ends.
 */
export function spacingOf(items: Item[], span: number, isTied: boolean): Spacing {
  const widths = items.map(({ box }) => box!.width);
  const gaps = widths.length - 1;
  const even = span / (gaps + 2);
  const touching = Math.max(0, ...widths.slice(1).map((width, i) => (width + widths[i]) / 2));
  if (touching <= even) return { pitch: even, inset: even, excess: 0 };
  const widest = (span - Math.max(widths[0], widths[gaps])) / gaps;
  if (touching * (isTied ? LEAST_SEEN : 1) <= widest) {
    const pitch = Math.min(touching + GAP, widest);
    return { pitch, inset: (span - gaps * pitch) / 2, excess: 0 };
  }
  const pitch = Math.max(...widths) + GAP;
  return { pitch, inset: pitch, excess: pitch * (gaps + 2) - span };
}

/** A newcomer starts between the nearest items that are already hanging, or else the ends. */
export function startNewcomers(
  items: Item[],
  [from, to]: Vector[],
  { pitch, inset }: Spacing,
): void {
  const last = items.length - 1;
  /** Along the line, for −1 its start and for `last + 1` its end. */
  const placeOf = (index: number): number =>
    index < 0 ? 0 : inset + Math.min(index, last) * pitch + (index > last ? inset : 0);
  let before = { point: from, index: -1 };
  for (let index = 0; index <= items.length; index++) {
    if (items[index]?.placement.starting) continue;
    const point = index < items.length ? attachmentPointOf(items[index]) : to;
    const gap = new Chord(before.point, point);
    const [start, end] = [placeOf(before.index), placeOf(index)];
    for (let i = before.index + 1; i < index; i++) {
      const peg = gap.pointAt((gap.length * (placeOf(i) - start)) / (end - start) || 0);
      const arm = rotate(items[i].pivot, items[i].startAngle);
      items[i].start ??= { x: peg.x - arm.x, y: peg.y - arm.y };
    }
    before = { point, index };
  }
}
