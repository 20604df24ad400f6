// Velocity and force arrows, computed from the public properties of items and links.
import type { SpringItem, SpringPanel } from '../../entries/index.js';
import { lengthOf, minus, times, type Point } from './geometry.js';

export interface Arrow {
  kind: 'velocity' | 'weight' | 'tension' | 'net';
  from: Point;
  /** In the panel's px. */
  vector: Point;
}

/** A velocity's arrow is how far it would go in this many seconds. */
const VELOCITY_TIME = 0.15;
/** px for the weight of the heaviest item under ordinary gravity. */
const WEIGHT_LENGTH = 56;
const ORDINARY_GRAVITY = 980;
const [SHORTEST, LONGEST] = [5, 240];
/** Seconds between two readings of velocity from which an acceleration is taken. */
const [MIN_GAP, MAX_GAP] = [0.001, 0.25];

const arrow = (kind: Arrow['kind'], from: Point, vector: Point): Arrow[] => {
  const length = lengthOf(vector);
  return length > SHORTEST
    ? [{ kind, from, vector: times(vector, Math.min(1, LONGEST / length)) }]
    : [];
};

const tagsIn = ({ items }: SpringPanel): SpringItem[] =>
  items.filter((item): item is SpringItem => item.localName === 'spring-item');

export const velocityArrows = (panel: SpringPanel): Arrow[] =>
  tagsIn(panel).flatMap(({ position, velocity }) =>
    arrow('velocity', position, times(velocity, VELOCITY_TIME)),
  );

export class ForceArrows {
  readonly #readings = new WeakMap<
    SpringItem,
    { time: number; velocity: Point; acceleration: Point }
  >();

  of(panel: SpringPanel): Arrow[] {
    const items = tagsIn(panel).filter(({ mass }) => mass < Infinity);
    const scale =
      WEIGHT_LENGTH / ORDINARY_GRAVITY / Math.max(1e-9, ...items.map(({ mass }) => mass));
    const onItems = items.flatMap((item) => {
      const gravity =
        item.gravity ?? (item.homing && !panel.loose ? { x: 0, y: 0 } : panel.gravity);
      return [
        ...arrow('weight', item.position, times(gravity, item.mass * scale)),
        ...arrow('net', item.position, times(this.#accelerationOf(item, panel), item.mass * scale)),
      ];
    });
    const onEnds = panel.links.flatMap(({ points, tension, broken }) =>
      (broken || !points.length ? [] : [points, points.toReversed()]).flatMap(([end, next]) => {
        const along = minus(next, end);
        return arrow('tension', end, times(along, (tension * scale) / lengthOf(along)));
      }),
    );
    return [...onItems, ...onEnds];
  }

  #accelerationOf(item: SpringItem, { time, atRest }: SpringPanel): Point {
    const last = this.#readings.get(item);
    const gap = time - (last?.time ?? -Infinity);
    if (last && Math.abs(gap) < MIN_GAP && !atRest) return last.acceleration;
    const { velocity } = item;
    const isKnown = last && Math.abs(gap) < MAX_GAP && time > 0 && !atRest;
    const acceleration = isKnown ? times(minus(velocity, last.velocity), 1 / gap) : { x: 0, y: 0 };
    this.#readings.set(item, { time, velocity, acceleration });
    return acceleration;
  }
}
