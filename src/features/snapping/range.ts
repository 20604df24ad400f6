// Where the centre of an item with `snap` or `bounds` can be.
import type { Size } from '../../dom/lengths.js';
import type { Axis } from '../../dom/scrollers.js';
import { distance, type Fence, type Vector } from '../../engine/plugin-api.js';
import { MAX_OVERSCROLL } from '../../input/elastic.js';
import type { Actor } from '../../scene/actor.js';
import type { Scene } from '../../scene/scene.js';

export const UNBOUNDED: Fence = {
  min: { x: -Infinity, y: -Infinity },
  max: { x: Infinity, y: Infinity },
};

/** px in a line, for the wheel and arrow keys. */
export const LINE = 40;

export const lengthOf = ({ width, height }: Size, axis: Axis): number =>
  axis === 'x' ? width : height;

export const eachAxis = (valueOn: (axis: Axis) => number): Vector => ({
  x: valueOn('x'),
  y: valueOn('y'),
});

export const headingOf = (from: Vector, to: Vector): Vector =>
  eachAxis((axis) => (to[axis] - from[axis]) / (distance(from, to) || 1));

/** The smallest range that holds all the points. */
export const rangeAround = (points: Vector[]): Fence => ({
  min: eachAxis((axis) => points.reduce((least, each) => Math.min(least, each[axis]), Infinity)),
  max: eachAxis((axis) => points.reduce((most, each) => Math.max(most, each[axis]), -Infinity)),
});

export function coverRange({ box, home }: Actor, { width, height }: Size): Fence {
  const along = (size: number, room: number, otherwise: number) =>
    size > room + 0.5 ? [room - size / 2, size / 2] : [otherwise, otherwise];
  const [left, right] = along(box!.width, width, home.x);
  const [top, bottom] = along(box!.height, height, home.y);
  return { min: { x: left, y: top }, max: { x: right, y: bottom } };
}

export function wallRange({ width, height }: Size, { space, panel }: Scene): Fence {
  const inset = (side: (typeof panel.sides)[number], size: number, room: number) =>
    panel.sides.includes(side) && size <= room ? size / 2 : -Infinity;
  return {
    min: { x: inset('left', width, space.width), y: inset('top', height, space.height) },
    max: {
      x: space.width - inset('right', width, space.width),
      y: space.height - inset('bottom', height, space.height),
    },
  };
}

/**
 * How many px an item may pass the end of its stops by, on that side. One that reaches the panel's
 * opposite edge there, as a sheet does, must not lift off it.
 */
export function slackOf(size: Size, panel: Size, range: Fence, axis: Axis, sign: number): number {
  const half = lengthOf(size, axis) / 2;
  const spare = sign < 0 ? range.min[axis] + half - lengthOf(panel, axis) : half - range.max[axis];
  return spare > -1 ? Math.max(0, Math.min(spare, MAX_OVERSCROLL)) : MAX_OVERSCROLL;
}
