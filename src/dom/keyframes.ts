/** One number of an animated style, at equal intervals, and how far off it may be shown. */
export interface Channel {
  values: number[];
  tolerance: number;
}

/** Whether a straight line between two samples passes near enough to those between them. */
function isStraight({ values, tolerance }: Channel, from: number, to: number): boolean {
  const slope = (values[to] - values[from]) / (to - from);
  for (let i = from + 1; i < to; i++)
    if (Math.abs(values[from] + slope * (i - from) - values[i]) > tolerance) return false;
  return true;
}

export const isChanging = ({ values, tolerance }: Channel): boolean =>
  values.some((value) => Math.abs(value - values[0]) > tolerance / 4);

/** Few indices between which straight lines follow all the channels. */
export function cornersOf(channels: Channel[]): number[] {
  const last = channels[0].values.length - 1;
  const corners = [0];
  for (let index = 2; index <= last; index++) {
    const from = corners[corners.length - 1];
    if (!channels.every((channel) => isStraight(channel, from, index))) corners.push(index - 1);
  }
  return [...corners, last];
}

/** A `linear()` easing, and its progress at each sample. */
export interface Easing {
  text: string;
  progress: number[];
}

/**
 * Easings that take channels from their first values to their last. Springs of one kind that start
 * from rest all follow the same curve, so many animations share one.
 */
export class Easings {
  /** By how far they can take a channel. A short way needs fewer points, which the browser reads anew for each animation. */
  readonly #bySpan = new Map<number, Easing>();

  /** Nothing if the channels do not keep in step, as on a curved path. */
  find(channels: Channel[]): Easing | undefined {
    const longest = channels.reduce((a, b) => (spanOf(a) < spanOf(b) ? b : a));
    const span = 2 ** Math.ceil(Math.log2(spanOf(longest)));
    const fits = (easing?: Easing) => !!easing && channels.every((each) => follows(each, easing));
    if (fits(this.#bySpan.get(span))) return this.#bySpan.get(span);
    const progress = progressOf(longest.values);
    if (!fits({ text: '', progress })) return undefined;
    const easing = easingOf(progress, 0.9 / span);
    if (fits(easing)) this.#bySpan.set(span, easing);
    return fits(easing) ? easing : undefined;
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

function easingOf(values: number[], tolerance: number): Easing {
  const last = values.length - 1;
  const corners = cornersOf([{ values, tolerance }]);
  const at = (index: number) => +values[index].toFixed(6);
  const progress = corners.slice(1).flatMap((to, k) => {
    const from = corners[k];
    return Array.from(
      { length: to - from },
      (_, i) => at(from) + ((at(to) - at(from)) * i) / (to - from),
    );
  });
  const points = corners.map((index) => `${at(index)} ${((100 * index) / last).toFixed(3)}%`);
  return { text: `linear(${points.join()})`, progress: [...progress, 1] };
}
