// Decides where the entries of an open menu end. Numbers in, numbers out.
import type { Size } from '../../dom/lengths.js';
import type { CentredBox } from '../../dom/local-frame.js';
import { clamp, type Vector } from '../../engine/plugin-api.js';
import { fanOut, fillGaps, fillRows, packRows, type PlacementArea } from './placing.js';

/** The entry that turns the page of a list that does not fit. The styles give it this size. */
const MORE: Size = { width: 44, height: 44 };

export interface Ring {
  sizes: Size[];
  /** The entry that must show: the one with focus, or the parent of the next ring. */
  current: number;
  /** Where its page starts, if it needs pages. */
  first: number;
}

export interface LayoutInput {
  room: Size;
  root: CentredBox;
  rings: Ring[];
  /** The clearance that is wanted between a parent and its children. */
  reach: number;
  mirrored: boolean;
}

export interface PlacedRing {
  /** Nothing for an entry that there is no room for. */
  spots: (CentredBox | undefined)[];
  more?: CentredBox;
  /** Its page is from `first` up to, but without, `end`. */
  first: number;
  end: number;
}

function pageFrom(site: PlacementArea, sizes: Size[], first: number): PlacedRing {
  const wanted = sizes.slice(first);
  let count = fillRows(site, wanted).length;
  let found: CentredBox[] | undefined;
  while (count && !(found = packRows(site, [...wanted.slice(0, count), MORE]))) count--;
  // In a panel with no room even for one, the entry covers its parent: it can still be used.
  found ??= [wanted[0], MORE].map(({ width, height }, index) => ({
    x: index ? site.room.width - width / 2 : width / 2,
    y: clamp(site.hub.y, height / 2, site.room.height - height / 2),
    width,
    height,
  }));
  const more = found.pop();
  return {
    spots: sizes.map((_, index) => found[index - first]),
    more: sizes.length > 1 ? more : undefined,
    first,
    end: first + found.length,
  };
}

function page(site: PlacementArea, { sizes, current, first }: Ring): PlacedRing {
  const placed = pageFrom(site, sizes, Math.min(first, current));
  return placed.spots[current] ? placed : pageFrom(site, sizes, current);
}

/** Takes everything but `kept` out of the rings that are placed already. */
function keepOnly(placed: PlacedRing[], kept: CentredBox[]): void {
  for (const ring of placed) {
    ring.spots = ring.spots.map((spot) => spot && kept.find((each) => each === spot));
    ring.more = undefined;
  }
}

/**
 * Places one more ring. Where it does not fit, room is made in steps: the ancestors' siblings fold
 * away, the fan becomes rows, the ancestors but the parent fold away, the list gets pages.
 */
function placeRing(
  input: LayoutInput,
  placed: PlacedRing[],
  path: CentredBox[],
  ring: Ring,
): PlacedRing {
  const { room, reach } = input;
  const { sizes } = ring;
  const [root] = path;
  const hub = path.at(-1)!;
  const siteWith = (kept?: CentredBox[]): PlacementArea => {
    if (kept) keepOnly(placed, kept);
    const others = placed.flatMap(({ spots, more }) => [...spots, more]);
    return { room, hub, taken: [root, ...others.filter((spot) => !!spot)] };
  };
  const around = (site: PlacementArea): CentredBox[] | undefined =>
    fanOut(site, sizes, reach, path.at(-2)) ?? fillGaps(site, sizes, path.at(-2));
  const spots =
    around(siteWith()) ??
    around(siteWith(path)) ??
    packRows(siteWith(), sizes) ??
    packRows(siteWith([hub]), sizes);
  return spots ? { spots, first: 0, end: sizes.length } : page(siteWith(), ring);
}

export function layOut(input: LayoutInput): PlacedRing[] {
  const { room, root, rings, mirrored } = input;
  const flip = ({ x }: Vector): number => (mirrored ? room.width - x : x);
  const path = [{ ...root, x: flip(root) }];
  const placed: PlacedRing[] = [];
  for (const ring of rings) {
    const next = placeRing(input, placed, path, ring);
    placed.push(next);
    path.push(next.spots[ring.current]!);
  }
  // Corners go on whole pixels, or text would blur.
  const finish = (spot?: CentredBox): CentredBox | undefined =>
    spot && {
      ...spot,
      x: Math.round(flip(spot) - spot.width / 2) + spot.width / 2,
      y: Math.round(spot.y - spot.height / 2) + spot.height / 2,
    };
  return placed.map((ring) => ({
    ...ring,
    spots: ring.spots.map(finish),
    more: finish(ring.more),
  }));
}
