/** One number of an animated style, at equal intervals, and how far off it may be shown. */
export interface Channel {
  values: number[];
  tolerance: number;
}

/** A keyframe: the index of a sample, and a value for each channel. */
interface Knot {
  index: number;
  values: number[];
}

export const isChanging = ({ values, tolerance }: Channel): boolean =>
  values.some((value) => Math.abs(value - values[0]) > tolerance / 4);

const knotAt = (channels: Channel[], index: number): Knot => ({
  index,
  values: channels.map(({ values }) => values[index]),
});

/**
 * Few knots between which straight lines follow all the channels: the swinging door algorithm. The
 * first and the last are samples. The others may be off by the tolerance, which makes a third fewer.
 */
export function knotsOf(channels: Channel[]): Knot[] {
  const last = channels[0].values.length - 1;
  let from = knotAt(channels, 0);
  const knots = [from];
  // For each channel, the range of slopes from the last knot that pass near all the samples since.
  const doors = channels.map(({ values, tolerance }) => ({
    values,
    tolerance,
    min: -Infinity,
    max: Infinity,
  }));
  // Plain loops, since this runs for each step of each body, and mostly before it has been optimised.
  for (let index = 1; index <= last; index++) {
    const run = index - from.index;
    let passes = true;
    for (let i = 0; passes && i < doors.length; i++) {
      const { values, tolerance, min, max } = doors[i];
      const rise = values[index] - from.values[i];
      const slack = index < last ? tolerance : 0;
      passes = rise + slack >= min * run && rise - slack <= max * run;
    }
    for (let i = 0; passes && i < doors.length; i++) {
      const door = doors[i];
      const rise = door.values[index] - from.values[i];
      door.min = Math.max(door.min, (rise - door.tolerance) / run);
      door.max = Math.min(door.max, (rise + door.tolerance) / run);
    }
    if (passes) continue;
    const values = doors.map(({ min, max }, i) => from.values[i] + ((run - 1) * (min + max)) / 2);
    knots.push((from = { index: --index, values }));
    for (const door of doors) {
      door.min = -Infinity;
      door.max = Infinity;
    }
  }
  knots.push(knotAt(channels, last));
  return knots;
}

/** A `linear()` easing through these points. Its last value holds until the index `end`. */
function linearThrough(points: Knot[], end: number, progressOf: (value: number) => number): string {
  let text = 'linear(';
  for (const { index, values } of points)
    text += `${progressOf(values[0])} ${Math.round((1e5 * index) / end) / 1000}%,`;
  return `${text}${progressOf(points.at(-1)!.values[0])})`;
}

/**
 * Any one channel as two keyframes, for its least and its greatest value, and an easing that goes to and
 * fro between them. The browser reads a point of an easing several times as fast as a keyframe.
 */
function sweepOf(channel: Channel, end: number): { min: number; max: number; easing: string } {
  const points = knotsOf([channel]);
  const values = points.map(({ values }) => values[0]);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const progressOf = (value: number) => Math.round((1e5 * (value - min)) / (max - min)) / 1e5 || 0;
  return { min, max, easing: linearThrough(points, end, progressOf) };
}

/** A `linear()` easing, and its progress at each sample. */
interface Easing {
  text: string;
  progress: number[];
}

/**
 * Easings that take channels from their first values to their last. Springs of one kind that start
 * from rest all follow the same curve, so many animations share one.
 */
class Easings {
  /** By how far they can take a channel. A short way needs fewer points, which the browser reads anew for each animation. */
  readonly #bySpan = new Map<number, Easing>();
  readonly #end: number;

  /** @param end The index at which the animations end. */
  constructor(end: number) {
    this.#end = end;
  }

  /** Nothing if the channels do not keep in step, as on a curved path. */
  find(channels: Channel[]): Easing | undefined {
    const longest = channels.reduce((a, b) => (spanOf(a) < spanOf(b) ? b : a));
    const span = 2 ** Math.ceil(Math.log2(spanOf(longest)));
    const fits = (easing?: Easing) => !!easing && channels.every((each) => follows(each, easing));
    if (fits(this.#bySpan.get(span))) return this.#bySpan.get(span);
    const progress = progressOf(longest.values);
    if (!fits({ text: '', progress })) return undefined;
    const easing = this.#easingOf(progress, 0.9 / span);
    if (fits(easing)) this.#bySpan.set(span, easing);
    return fits(easing) ? easing : undefined;
  }

  #easingOf(values: number[], tolerance: number): Easing {
    const points = knotsOf([{ values, tolerance }]);
    const progress = [0];
    points.reduce((from, to) => {
      const slope = (to.values[0] - from.values[0]) / (to.index - from.index);
      for (let i = 1; i <= to.index - from.index; i++) progress.push(from.values[0] + slope * i);
      return to;
    });
    const text = linearThrough(points, this.#end, (value) => Math.round(value * 1e6) / 1e6);
    return { text, progress };
  }
}

/** Chooses as few keyframes as will do, for animations that all end at one index. Their last values hold until then. */
export class KeyframeFitter {
  readonly #end: number;
  readonly #easings?: Easings;
  readonly #usesSweeps: boolean;

  constructor(
    end: number,
    { sharesEasings, usesSweeps }: Record<'sharesEasings' | 'usesSweeps', boolean>,
  ) {
    this.#end = end;
    this.#easings = sharesEasings ? new Easings(end) : undefined;
    this.#usesSweeps = usesSweeps;
  }

  /** @param changing Those of the channels that change: at least one. */
  fit(channels: Channel[], changing: Channel[]): { knots: Knot[]; easing?: string } {
    const [end, [only]] = [this.#end, changing];
    const held = { ...knotAt(channels, only.values.length - 1), index: end };
    const shared = this.#easings?.find(changing);
    if (shared) return { knots: [knotAt(channels, 0), held], easing: shared.text };
    if (!this.#usesSweeps || changing.length > 1) return { knots: [...knotsOf(channels), held] };
    const { min, max, easing } = sweepOf(only, end);
    const at = (index: number, value: number) => ({
      index,
      values: held.values.with(channels.indexOf(only), value),
    });
    return { knots: [at(0, min), at(end, max)], easing };
  }
}

/** In tolerances. */
const spanOf = ({ values, tolerance }: Channel): number =>
  Math.abs(values.at(-1)! - values[0]) / tolerance;

function follows({ values, tolerance }: Channel, { progress }: Easing): boolean {
  const [first, last] = [values[0], values.at(-1)!];
  for (let i = 0; i < Math.max(values.length, progress.length); i++) {
    const shown = first + (last - first) * (progress[i] ?? 1);
    if (!(Math.abs(shown - (values[i] ?? last)) <= tolerance)) return false;
  }
  return true;
}

const progressOf = (values: number[]): number[] =>
  values.map((value) => (value - values[0]) / (values.at(-1)! - values[0]));
