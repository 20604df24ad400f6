// Which stop a throw lands on, and the spring that takes it there.
import type { Axis } from '../../dom/scrollers.js';
import {
  clamp,
  distance,
  magnitude,
  type Body,
  type Fence,
  type Vector,
} from '../../engine/plugin-api.js';
import { within } from '../../input/elastic.js';
import { eachAxis } from './range.js';
import type { Stop, Stops } from './stops.js';

/** With less drag than this a throw would end too far away to aim by. */
const LEAST_DRAG = 0.5;
/** px/s from which a throw with `snap-stop="always"` goes on to the next stop, however short it is. */
const FLICK_SPEED = 250;
/** The range, in radians a second, for a body that was let go gently: the further, the lower. */
const GENTLE = { min: 5, max: 10, pull: 2400 };
/** A throw that would take the body there at a lower frequency than this needs help. */
const SLOWEST_THROW = 2.2;
/** A sheet or a page is nearly there in a third of a second. */
const BRISK_FREQUENCY = 14;
const MAX_FREQUENCY = 30;

/** That at which a scroller follows the wheel or a key. */
export const FOLLOW_FREQUENCY = 24;

export interface Landing {
  stop: Stop;
  point: Vector;
  /** Whether `snap-stop` has kept it from going further. */
  isStopped?: boolean;
}

/**
 * The stop nearest to where the throw would end, or with `stopsAlways` at most the next.
 * @param headedFor Where it was going when it was caught. A flick that way counts from there.
 */
export function landingOf(
  { position, velocity }: Body,
  stops: Stops,
  airDrag: number,
  stopsAlways: boolean,
  headedFor?: Vector,
): Landing | undefined {
  const end = eachAxis((axis) => position[axis] + velocity[axis] / Math.max(airDrag, LEAST_DRAG));
  const stop = stops.nearest(end);
  if (!stop) return undefined;
  const landing = { stop, point: within(end, stop.span) };
  const speed = magnitude(velocity.x, velocity.y);
  if (!stopsAlways || !speed) return landing;

  const heading = eachAxis((axis) => velocity[axis] / speed);
  const progressTo = ({ x, y }: Vector) =>
    (x - position.x) * heading.x + (y - position.y) * heading.y;
  const here = stops.nearest(position)!;
  const rest = within(end, here.span);
  // In a slide that is larger than the panel, the next stop is its own end.
  if (distance(within(position, here.span), position) < 1 && progressTo(rest) > 1)
    return { stop: here, point: rest, isStopped: true };
  const isOnwards = headedFor && speed >= FLICK_SPEED && progressTo(headedFor) > 0;
  const next = (isOnwards && stops.next(headedFor, heading)) || stops.next(position, heading);
  if (!next) return landing;
  const point = within(position, next.span);
  const reaches = speed >= FLICK_SPEED || progressTo(landing.point) >= progressTo(point);
  return reaches ? { stop: next, point, isStopped: true } : landing;
}

/**
 * The frequency of a critically damped spring that takes a body to its goal. At speed / distance
 * it is exactly a throw's own decay.
 * @param isBrisk Whether it is a control that the visitor waits for, not a thing that glides.
 */
export function frequencyFor({ position, velocity }: Body, goal: Vector, isBrisk: boolean): number {
  const length = distance(position, goal) || 1e-3;
  const speed = (velocity.x * (goal.x - position.x) + velocity.y * (goal.y - position.y)) / length;
  // Up to twice that rate cuts the long tail short, and still never speeds the body up.
  const rate = speed / length;
  if (isBrisk) return clamp(1.2 * rate, BRISK_FREQUENCY, MAX_FREQUENCY);
  if (2 * rate < SLOWEST_THROW) return clamp(GENTLE.pull / length, GENTLE.min, GENTLE.max);
  return Math.min(Math.max(1.2 * rate, Math.min(2 * rate, GENTLE.max)), MAX_FREQUENCY);
}

/**
 * The most speed towards a goal at which such a spring passes it by no more than `slack`. From a
 * distance d its excess is (−d + (v − ωd)·t)·e^(−ωt), which stays below (v − ωd) / eω.
 */
const speedLimit = (frequency: number, length: number, slack: number): number =>
  frequency * (length + Math.E * slack);

/** Slows a throw that such a spring would let go further past the end of its range than a drag can. */
export function brake(
  body: Body,
  goal: Vector,
  frequency: number,
  { min, max }: Fence,
  slackAt: (axis: Axis, sign: number) => number,
): void {
  const { position, velocity } = body;
  const limited = eachAxis((axis) => {
    const limit = (sign: number, end: number): number => {
      const ahead = sign * (goal[axis] - position[axis]);
      const slack = sign * (end - goal[axis]) + slackAt(axis, sign) + Math.min(0, ahead);
      return speedLimit(frequency, Math.max(0, ahead), Math.max(0, slack));
    };
    return clamp(velocity[axis], -limit(-1, min[axis]), limit(1, max[axis]));
  });
  if (distance(limited, velocity) > 0) body.velocity = limited;
}
