// Putting, moving and sizing parts: from places on the stage to attributes in the source.
import { isOn, termsIn } from '../catalogue.js';

import { outermost } from '../source/references.js';
import type { Attributes, Rewrite } from '../source/rewrite.js';
import { panelOf, type Part } from '../source/source.js';
import { isFluid, isLine, make, newPlace, percent, type Tool } from '../tools.js';
import { distanceToPath, plus, type Point, type Size } from './geometry.js';
import { hasPoint, type Shape } from './shapes.js';

/** px from a line within which an item is hung on it. */
const HANG_DISTANCE = 28;
/** px, about the height of a new card or ball. */
const NEW_ITEM_HEIGHT = 44;

const tidy = (value: number, places = 0): number => +value.toFixed(places);

/** A coordinate in the same terms as the one that it replaces, so that a fluid scene stays fluid. */
function coordinate(old = '', px: number, extent: number): string {
  if (/^\s*[-\d.]+%\s*$/.test(old)) return percent(px, extent);
  const [, share] = /^\s*calc\(\s*([\d.]+)%\s+[-+]\s+[\d.]+px\s*\)\s*$/.exec(old) ?? [];
  if (!share) return `${tidy(px)}`;
  const rest = tidy(px - (+share / 100) * extent);
  return `calc(${share}% ${rest < 0 ? '-' : '+'} ${Math.abs(rest)}px)`;
}

/** The attributes that put a part at a point. */
export function placeFor(part: Part, point: Point, panelSize: Size): Attributes {
  const { tag, attributes } = part;
  const isJoint = tag === 'spring-joint';
  const old = isJoint
    ? termsIn(attributes.get('at') ?? '')
    : [attributes.get('x'), attributes.get('y')];
  const isNewlyPlaced = old[0] === undefined && isFluid(panelOf(part) ?? part);
  const [x, y] = [
    coordinate(isNewlyPlaced ? '0%' : old[0], point.x, panelSize.width),
    coordinate(old[1], point.y, panelSize.height),
  ];
  return isJoint ? { at: `${x} ${y}` } : isLine(part) ? { y } : { x, y };
}

export const lineAround = ({ tag, parent }: Part): Part | undefined =>
  tag === 'spring-item' && parent && isLine(parent) ? parent : undefined;

export function isMovable(part: Part): boolean {
  const { tag, attributes } = part;
  if (isLine(part)) return !attributes.has('from') || !attributes.has('to');
  if (tag === 'spring-force') return hasPoint(part);
  return /^spring-(item|anchor|mesh|emitter|menu|joint)$/.test(tag) && !attributes.has('for');
}

export const isResizable = ({ tag }: Part): boolean =>
  /^spring-(panel|item|anchor|mesh)$/.test(tag);

/** The point by which a shape is placed. For a line, that is an end that is tied to nothing. */
export const dragPointOf = ({ part, box, paths }: Shape): Point =>
  box ?? paths[0].at(part.attributes.has('from') ? -1 : 0)!;

/** The line that would catch an item whose centre or top is at this point. */
const lineNear = (shapes: Shape[], point: Point, height: number): Part | undefined =>
  shapes.find(
    ({ part, paths }) =>
      isLine(part) &&
      [0, height / 2].some(
        (up) => distanceToPath({ x: point.x, y: point.y - up }, paths[0]) < HANG_DISTANCE,
      ),
  )?.part;

/** Puts an item's markup in a line, among the others by where `x` is along it. */
function hang(
  rewrite: Rewrite,
  shapes: Shape[],
  line: Part,
  markup: string,
  x: number,
  self?: Part,
): void {
  const [path] = shapes.find(({ part }) => part === line)!.paths;
  const way = Math.sign(path.at(-1)!.x - path[0].x);
  const items = shapes.filter(({ part, box }) => box && lineAround(part) === line);
  const next = items.find(({ part, box }) => part !== self && (box!.x - x) * way > 0)?.part;
  const place = items.findIndex(({ part }) => part === self);
  if (place >= 0 && items.at(place + 1)?.part === next) return;
  if (self) rewrite.remove(self);
  if (next) rewrite.insertBefore(next, markup, true);
  else rewrite.append(line, markup, true);
}

export function put(
  rewrite: Rewrite,
  shapes: Shape[],
  panel: Part,
  tool: Tool,
  { x, y }: Point,
  size: Size,
): void {
  const line = tool.tag === 'spring-item' && lineNear(shapes, { x, y }, NEW_ITEM_HEIGHT);
  if (line) hang(rewrite, shapes, line, make(rewrite, tool, {}).markup, x);
  else
    rewrite.append(
      panel,
      make(rewrite, tool, isLine(tool) ? { y } : newPlace(panel, { x, y }, size)).markup,
      true,
    );
}

/** Hangs an item on a line or, with none, sets it free at a point. */
export function rehang(
  rewrite: Rewrite,
  shapes: Shape[],
  item: Part,
  line: Part | undefined,
  at: Point,
  size: Size,
): void {
  const place = line ? { x: undefined, y: undefined } : newPlace(panelOf(item)!, at, size);
  const markup = rewrite.copyOf(item, (copy) => copy.set(item, place));
  if (line) return hang(rewrite, shapes, line, markup, at.x, item);
  rewrite.remove(item);
  rewrite.append(panelOf(item)!, markup, true);
}

/** @param catches Whether one item by itself may join or leave a line. */
export function move(
  rewrite: Rewrite,
  shapes: Shape[],
  by: Point,
  panelSize: Size,
  catches = false,
): void {
  const parts = outermost(rewrite.selection.filter(isMovable));
  for (const shape of shapes.filter(({ part }) => parts.includes(part))) {
    const { part, box } = shape;
    const to = plus(dragPointOf(shape), by);
    const isFree = part.tag === 'spring-item' && !isOn(part.attributes.get('homing'));
    if (catches && isFree && parts.length === 1) {
      const line = lineNear(shapes, to, box!.height);
      if (line || lineAround(part)) return rehang(rewrite, shapes, part, line, to, panelSize);
    }
    // Items on a line, and joints with no `at`, follow what they are attached to.
    const follows =
      lineAround(part) ??
      (part.tag === 'spring-joint' && !part.attributes.has('at') && parts.length > 1);
    if (!follows) rewrite.set(part, placeFor(part, to, panelSize));
  }
}

const MIN_SIZE = 10;

export function resize(rewrite: Rewrite, part: Part, { width, height }: Size): void {
  const px = (length: number) => `${tidy(Math.max(MIN_SIZE, length))}px`;
  // A fluid panel stays fluid.
  const hasCap = part.tag === 'spring-panel' && isFluid(part);
  rewrite.style(part, { [hasCap ? 'max-width' : 'width']: px(width), height: px(height) });
}
