// Three ways to place boxes about a hub, inside a room and clear of what is there already.
import type { Size } from '../../dom/lengths.js';
import type { CentredBox } from '../../dom/local-frame.js';
import type { Vector } from '../../engine/plugin-api.js';

export interface PlacementArea {
  room: Size;
  hub: CentredBox;
  /** What must stay clear, the hub included. */
  taken: CentredBox[];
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
/** The directions in which gaps are looked for, and how far out in px. */
const GAP_ANGLES = 120;
const MAX_GAP_REACH = 96;

const overlap = (a: CentredBox, b: CentredBox): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP &&
  Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP;

const isInside = ({ x, y, width, height }: CentredBox, room: Size): boolean =>
  Math.min(x, room.width - x) >= width / 2 + GAP &&
  Math.min(y, room.height - y) >= height / 2 + GAP;

/** Whether the line between two points passes through a box, by separating axes. */
function crosses(from: Vector, to: Vector, box: CentredBox): boolean {
  const [halfX, halfY] = [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const [x, y] = [from.x + halfX - box.x, from.y + halfY - box.y];
  return (
    Math.abs(x) < box.width / 2 + Math.abs(halfX) &&
    Math.abs(y) < box.height / 2 + Math.abs(halfY) &&
    2 * Math.abs(x * halfY - y * halfX) < box.width * Math.abs(halfY) + box.height * Math.abs(halfX)
  );
}

/** Away from what is behind the hub, or with nothing there towards the middle of the room. */
const headingOf = ({ room, hub }: PlacementArea, behind?: Vector): number =>
  behind
    ? Math.atan2(hub.y - behind.y, hub.x - behind.x)
    : Math.atan2(room.height / 2 - hub.y, room.width / 2 - hub.x);

/** The way round in which an arc that faces this way reads downwards or forwards. */
const senseOf = (heading: number): number => (Math.cos(heading) < Math.sin(heading) / 2 ? -1 : 1);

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
    const sense = senseOf(middle);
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

/** The box at that angle from the hub, if neither it nor its spoke touches anything. */
function spotAt(
  site: PlacementArea,
  siblings: CentredBox[],
  size: Size,
  angle: number,
  reach: number,
): CentredBox | undefined {
  const { room, hub, taken } = site;
  const { width, height } = size;
  // An ellipse, so that wide and narrow labels keep the same clearance from the hub.
  const x = hub.x + Math.cos(angle) * (reach + (hub.width + width) / 2);
  const y = hub.y + Math.sin(angle) * (reach + (hub.height + height) / 2);
  const spot = { x, y, width, height };
  const blocks = (box: CentredBox): boolean =>
    overlap(box, spot) || (box !== hub && crosses(hub, spot, box));
  const blocksSibling = (box: CentredBox): boolean => blocks(box) || crosses(hub, box, spot);
  return isInside(spot, room) && !siblings.some(blocksSibling) && !taken.some(blocks)
    ? spot
    : undefined;
}

function tryFan(
  site: PlacementArea,
  sizes: Size[],
  fan: Fan,
  reach: number,
): CentredBox[] | undefined {
  const spots: CentredBox[] = [];
  for (const size of sizes) {
    const spot = spotAt(site, spots, size, fan.angle + fan.pitch * spots.length, reach);
    if (!spot) return undefined;
    spots.push(spot);
  }
  return spots;
}

/** The tightest evenly spaced arc that fits. With nothing `behind` the hub, a circle is preferred. */
export function fanOut(
  site: PlacementArea,
  sizes: Size[],
  reach: number,
  behind?: Vector,
): CentredBox[] | undefined {
  const { room } = site;
  const fans = fansOf(sizes.length, headingOf(site, behind), !behind);
  let best: CentredBox[] | undefined;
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

/** Goes once round the hub, and gives each the first gap that takes it between the two reaches. */
function walkRound(
  site: PlacementArea,
  sizes: Size[],
  heading: number,
  nearest: number,
  farthest: number,
): CentredBox[] | undefined {
  const spots: CentredBox[] = [];
  for (let step = 0; step < GAP_ANGLES; step++) {
    const angle = heading + senseOf(heading) * TURN * (step / GAP_ANGLES - 0.5);
    let spot: CentredBox | undefined;
    for (let reach = nearest; !spot && reach <= farthest; reach += GROWTH)
      spot = spotAt(site, spots, sizes[spots.length], angle, reach);
    if (spot && spots.push(spot) === sizes.length) return spots;
  }
  return undefined;
}

/** An uneven arc that skips what is in its way, or failing that one of uneven reach too. */
export function fillGaps(
  site: PlacementArea,
  sizes: Size[],
  behind?: Vector,
): CentredBox[] | undefined {
  const heading = headingOf(site, behind);
  for (const isRound of [true, false]) {
    const limit = isRound && !behind ? MAX_GROWTH : MAX_GAP_REACH;
    for (let reach = GAP; reach <= limit; reach += GROWTH) {
      const spots = walkRound(site, sizes, heading, isRound ? reach : GAP, reach);
      if (spots) return spots;
    }
  }
  return undefined;
}

/** Fills rows in reading order, within `radius` of the hub. Gives as many as fit. */
export function fillRows(
  { room, hub, taken }: PlacementArea,
  sizes: Size[],
  radius = Infinity,
): CentredBox[] {
  const spots: CentredBox[] = [];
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
export function packRows(site: PlacementArea, sizes: Size[]): CentredBox[] | undefined {
  const anywhere = fillRows(site, sizes);
  if (anywhere.length < sizes.length) return undefined;
  for (let radius = 50; radius < site.room.width + site.room.height; radius *= 1.1) {
    const spots = fillRows(site, sizes, radius);
    if (spots.length === sizes.length) return spots;
  }
  return anywhere;
}
