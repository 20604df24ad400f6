// Two ways to place boxes about a hub, inside a room and clear of what is there already.
import type { Vector } from '../../engine/math.js';
import type { Size } from '../../render/lengths.js';

/** A box by its centre. */
export interface Spot extends Vector, Size {}

export interface Site {
  room: Size;
  hub: Spot;
  /** What must stay clear, the hub included. */
  taken: Spot[];
}

/** px between boxes, and from the panel's edge: room for a focus ring. */
export const GAP = 8;
const TURN = 2 * Math.PI;
/** px by which a fan grows between tries, and the most in all: beyond that it is no fan to the eye. */
const GROWTH = 8;
const MAX_GROWTH = 200;
const HEADINGS = 24;
/** The angles between neighbours that are tried, the preferred one first. */
const PITCHES = [45, 36, 56, 28, 70, 22, 17, 13, 10].map((degrees) => (degrees * TURN) / 360);
/** px of growth that are as bad as a radian away from the heading, and as each next pitch. */
const TURNING_COST = 36;
const PITCH_COST = 3;
/** The same for a first level that is not a whole circle. */
const OPEN_RING_COST = 60;

const overlap = (a: Spot, b: Spot): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;

const isInside = ({ x, y, width, height }: Spot, room: Size): boolean =>
  Math.min(x, room.width - x) >= width / 2 + GAP &&
  Math.min(y, room.height - y) >= height / 2 + GAP;

/** Whether the line between two points passes through a box, by separating axes. */
function crosses(from: Vector, to: Vector, box: Spot): boolean {
  const [halfX, halfY] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const [x, y] = [from.x + halfX - box.x, from.y + halfY - box.y];
  return (
    Math.abs(x) < box.width / 2 + Math.abs(halfX) &&
    Math.abs(y) < box.height / 2 + Math.abs(halfY) &&
    2 * Math.abs(x * halfY - y * halfX) < box.width * Math.abs(halfY) + box.height * Math.abs(halfX)
  );
}

interface Fan {
  /** The first entry's angle, and the step to each next one. */
  angle: number;
  pitch: number;
  cost: number;
}

/** Every shape that a fan may take at one size. */
function fansOf(count: number, heading: number, isRoot: boolean): Fan[] {
  const fans: Fan[] = [];
  for (const shift of isRoot ? [0, 0.5] : [])
    fans.push({ angle: TURN * (shift / count - 0.25), pitch: TURN / count, cost: shift * GROWTH });
  for (let step = 1 - HEADINGS / 2; step <= HEADINGS / 2; step++) {
    const turn = (step * TURN) / HEADINGS;
    const middle = heading + turn;
    // Whichever way it faces, it reads downwards or forwards.
    const sense = Math.cos(middle) - Math.sin(middle) / 2 < 0 ? -1 : 1;
    PITCHES.forEach((pitch, rank) => {
      if (pitch * count > TURN) return;
      fans.push({
        angle: middle - (sense * pitch * (count - 1)) / 2,
        pitch: sense * pitch,
        cost: Math.abs(turn) * TURNING_COST + rank * PITCH_COST + (isRoot ? OPEN_RING_COST : 0),
      });
    });
  }
  return fans;
}

function tryFan(site: Site, sizes: Size[], fan: Fan, reach: number): Spot[] | undefined {
  const { room, hub, taken } = site;
  const spots: Spot[] = [];
  for (const { width, height } of sizes) {
    const angle = fan.angle + fan.pitch * spots.length;
    // An ellipse, so that wide and narrow labels keep the same clearance from the hub.
    const x = hub.x + Math.cos(angle) * (reach + (hub.width + width) / 2);
    const y = hub.y + Math.sin(angle) * (reach + (hub.height + height) / 2);
    const spot = { x, y, width, height };
    const blocks = (box: Spot): boolean =>
      overlap(box, spot) || (box !== hub && crosses(hub, spot, box));
    if (!isInside(spot, room) || spots.some(blocks) || taken.some(blocks)) return undefined;
    spots.push(spot);
  }
  return spots;
}

/**
 * The tightest evenly spaced arc that fits, facing away from `behind`. With nothing behind it, a
 * whole circle is preferred, and then an arc that faces the middle of the room.
 */
export function fanOut(
  site: Site,
  sizes: Size[],
  reach: number,
  behind?: Vector,
): Spot[] | undefined {
  const { room, hub } = site;
  const heading = behind
    ? Math.atan2(hub.y - behind.y, hub.x - behind.x)
    : Math.atan2(room.height / 2 - hub.y, room.width / 2 - hub.x);
  const fans = fansOf(sizes.length, heading, !behind);
  let best: Spot[] | undefined;
  let leastCost = Infinity;
  for (
    let size = GAP;
    size <= Math.min(reach, room.width + room.height) + MAX_GROWTH;
    size += GROWTH
  ) {
    // It is drawn in closer than asked only where little else fits.
    const sizeCost = size < reach ? 3 * (reach - size) : size - reach;
    for (const fan of fans) {
      const spots = sizeCost + fan.cost < leastCost && tryFan(site, sizes, fan, size);
      if (spots) [best, leastCost] = [spots, sizeCost + fan.cost];
    }
  }
  return best;
}

/** Fills rows in reading order, within `radius` of the hub. Gives as many as fit. */
export function fillRows({ room, hub, taken }: Site, sizes: Size[], radius = Infinity): Spot[] {
  const spots: Spot[] = [];
  let top = Math.max(GAP, hub.y - radius);
  while (spots.length < sizes.length && top < Math.min(room.height, hub.y + radius)) {
    const halfChord = Math.sqrt(Math.max(0, radius ** 2 - (top - hub.y) ** 2));
    let left = Math.max(GAP, hub.x - halfChord);
    let bottom = top;
    while (spots.length < sizes.length) {
      const { width, height } = sizes[spots.length];
      const spot = { x: left + width / 2, y: top + height / 2, width, height };
      const fits =
        left + width <= Math.min(room.width - GAP, hub.x + halfChord) &&
        top + height <= room.height - GAP;
      if (!fits) break;
      if (taken.some((box) => overlap(box, spot))) {
        left += GAP / 2;
        continue;
      }
      spots.push(spot);
      left += width + GAP;
      bottom = Math.max(bottom, top + height);
    }
    top = bottom + GAP;
  }
  return spots;
}

/** All of them in rows, as near to the hub as they fit. */
export function huddle(site: Site, sizes: Size[]): Spot[] | undefined {
  const anywhere = fillRows(site, sizes);
  if (anywhere.length < sizes.length) return undefined;
  for (let radius = 50; radius < site.room.width + site.room.height; radius *= 1.1) {
    const spots = fillRows(site, sizes, radius);
    if (spots.length === sizes.length) return spots;
  }
  return anywhere;
}
