// The places where an item's `snap` lets it land.
import { least } from '../../dom/arrays.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { isCssLength, resolveLength, splitList } from '../../dom/lengths.js';
import type { Axis } from '../../dom/scrollers.js';
import { isSelector } from '../../dom/selectors.js';
import { clamp, distance, type Fence, type Vector } from '../../engine/plugin-api.js';
import { within } from '../../input/elastic.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { alignmentOf, placeOn, placesBetween, type Place } from './places.js';
import { eachAxis, lengthOf } from './range.js';
import type { Loop } from './slides.js';

/** Targets in the panel or the page, by the root that was searched and then by selector. */
export type Matches = Map<Node, Map<string, Targets>>;

/** Elements, and the index of each. */
type Targets = Map<Element, number>;

/** Somewhere an item can land. */
export interface Stop extends Place {
  /** `null` on a grid. */
  target: Element | null;
  index: number;
}

/** One that is remembered between passes. Its target may go while the item is hidden and gets none. */
export interface KeptStop extends Omit<Stop, 'target'> {
  target?: WeakRef<Element>;
  id?: string;
}

export const keep = ({ target, ...rest }: Stop): KeptStop =>
  target ? { ...rest, target: new WeakRef(target), id: target.id } : rest;

export interface Stops {
  readonly isEmpty: boolean;
  /** Nothing for a grid, which has no end. */
  all(): Stop[] | undefined;
  nearest(point: Vector): Stop | undefined;
  at(index: number): Stop | undefined;
  /** The one whose target is, or has inside it, this element. */
  holding(element: Element): Stop | undefined;
  /** The nearest that lies wholly in that direction. */
  next(point: Vector, direction: Vector): Stop | undefined;
}

/**
 * What an item's `snap` offers just now, or nothing if it is neither a pitch nor a selector.
 * @param range Where the item's centre can be.
 * @param found What each selector has matched around the items, for all of them to share.
 */
export function stopsOf(item: Item, scene: Scene, range: Fence, found: Matches): Stops | undefined {
  const { element, options } = item;
  const snap = options.snap!;
  const parts = splitList(snap).map((part) => (isNaN(+part) ? part : `${part}px`));
  if ([1, 2].includes(parts.length) && parts.every(isCssLength)) {
    const { width, height } = scene.space;
    const pitch = {
      x: resolveLength(parts[0], width, element),
      y: resolveLength(parts.at(-1)!, height, element),
    };
    return pitch.x > 0 && pitch.y > 0 ? grid(item, pitch, range) : undefined;
  }
  if (!isSelector(snap)) return undefined;
  const matchesIn = (scope: ParentNode): Targets =>
    new Map(shownIn(scope, snap).map((target, index) => [target, index]));
  const shared = (scope: ParentNode): Targets => {
    const bySelector = found.get(scope) ?? new Map<string, Targets>();
    const targets = bySelector.get(snap) ?? matchesIn(scope);
    found.set(scope, bySelector.set(snap, targets));
    return targets;
  };
  const hasOthers = (targets: Targets) => targets.size > +targets.has(element);
  let targets = matchesIn(element);
  if (!targets.size) targets = shared(scene.panel);
  if (!hasOthers(targets)) targets = shared(element.getRootNode() as ParentNode);
  if (options.bounds !== 'stops')
    return list(targets, element, (target) => placeOn(target, item, scene, range));
  const places = placesBetween(
    [...targets.keys()].filter((target) => target !== element),
    item,
    scene,
  );
  return list(targets, element, (target) => places.get(target)!);
}

const shownIn = (scope: ParentNode, selector: string): Element[] =>
  [...scope.querySelectorAll(selector)].filter((target) => target.checkVisibility());

/** The targets that are inside an item. */
export const slidesOf = ({ element, options: { snap } }: Item): Element[] =>
  snap && isSelector(snap) ? shownIn(element, snap) : [];

/**
 * The stops of a cover that loops. Each comes again in every period.
 * @param near Of a stop that is asked for by its index or its element, the turn nearest to this counts.
 */
export function repeated(stops: Stops, { axis, period }: Loop, near: Vector): Stops {
  const turned = (stop: Stop, to: Vector, more = 0): Stop => {
    const by = (Math.round((to[axis] - stop.point[axis]) / period) + more) * period;
    const moved = (point: Vector) => ({ ...point, [axis]: point[axis] + by });
    const { min, max } = stop.span;
    return { ...stop, point: moved(stop.point), span: { min: moved(min), max: moved(max) } };
  };
  const around = (point: Vector) =>
    stops.all()!.flatMap((stop) => [-1, 0, 1].map((more) => turned(stop, point, more)));
  const nearby = (stop?: Stop) => stop && turned(stop, near);
  return {
    isEmpty: false,
    all: () => stops.all()!.map((stop) => turned(stop, near)),
    nearest: (point) => nearestOf(around(point), point),
    at: (index) => nearby(stops.at(index)),
    holding: (element) => nearby(stops.holding(element)),
    next: (from, direction) => nextOf(around(from), from, direction),
  };
}

const nearestOf = (stops: Stop[], point: Vector): Stop | undefined =>
  least(stops, ({ span }) => distance(within(point, span), point));

const nextOf = (stops: Stop[], from: Vector, { x, y }: Vector): Stop | undefined =>
  nearestOf(
    stops.filter(({ span }) => {
      const point = within(from, span);
      return (point.x - from.x) * x + (point.y - from.y) * y > 1;
    }),
    from,
  );

/** The stop as it is now. A target that was rendered anew is known by its id, and a slide also by its place. */
export function successorOf(
  { target, id, point, index }: KeptStop,
  stops: Stops,
  item: Item,
): Stop | undefined {
  if (!target) return stops.nearest(point);
  const element = target.deref();
  const same = element && stops.holding(element);
  if (same) return same;
  const all = stops.all() ?? [];
  const namesake = id ? all.find((each) => each.target!.id === id) : undefined;
  return namesake ?? (item.options.bounds && (all[index] ?? all.at(-1)));
}

/** The indices of the stops, with those that follow each other at one place together. */
export function groupsOf(stops: Stop[]): number[][] {
  const groups: number[][] = [];
  stops.forEach(({ point, index }, i) => {
    if (i && distance(point, stops[i - 1].point) <= 1) groups.at(-1)!.push(index);
    else groups.push([index]);
  });
  return groups;
}

/** Targets are measured only when they are asked for. An item is no target of its own. */
function list(targets: Targets, own: Element, placeOf: (target: Element) => Place): Stops {
  const stopAt = (target: Element): Stop => {
    const index = targets.get(target)!;
    return { target, index: index - +(index > (targets.get(own) ?? Infinity)), ...placeOf(target) };
  };
  const others = () => [...targets.keys()].filter((target) => target !== own);
  const all = () => others().map(stopAt);
  return {
    isEmpty: targets.size === +targets.has(own),
    all,
    nearest: (point) => nearestOf(all(), point),
    at(index) {
      const target = others()[index];
      return target && stopAt(target);
    },
    holding(element) {
      for (const box of flatAncestry(element))
        if (box !== own && targets.has(box)) return stopAt(box);
      return undefined;
    },
    next: (from, direction) => nextOf(all(), from, direction),
  };
}

/** Multiples of the pitch from the panel's corner. They are counted along x, or along y for `grab="y"`. */
function grid(item: Item, pitch: Vector, range: Fence): Stops {
  const { grab, position, size } = item;
  const counted = grab === 'y' ? 'y' : 'x';
  const alignment = alignmentOf(item);
  /** Where its centre is on the line through the panel's corner. */
  const first = eachAxis((axis) => (-alignment[axis] * lengthOf(size, axis)) / 2);
  const stepsTo = (point: Vector, axis: Axis) => (point[axis] - first[axis]) / pitch[axis];
  const nearest = (near: Vector): Stop => {
    const along = (axis: Axis): number => {
      if (grab === (axis === 'x' ? 'y' : 'x')) return position[axis];
      const steps = clamp(
        Math.round(stepsTo(near, axis)),
        Math.ceil(stepsTo(range.min, axis)),
        Math.floor(stepsTo(range.max, axis)),
      );
      return first[axis] + steps * pitch[axis];
    };
    const point = within(eachAxis(along), range);
    const index = Math.round(stepsTo(point, counted));
    return { point, span: { min: point, max: point }, target: null, index };
  };
  return {
    isEmpty: false,
    all: () => undefined,
    nearest,
    holding: () => undefined,
    at: (index) =>
      Number.isInteger(index)
        ? nearest({ ...position, [counted]: first[counted] + index * pitch[counted] })
        : undefined,
    next: (from, { x, y }) =>
      nearest({ x: from.x + 0.51 * x * pitch.x, y: from.y + 0.51 * y * pitch.y }),
  };
}

/** Reports attributes that give the item nowhere to land. */
export function checkStops({ element, options }: Item, scene: Scene, stops?: Stops): void {
  const { snap, snapIndex, bounds } = options;
  const add = (fault: string, certain?: boolean) => scene.diagnostics.add(element, fault, certain);
  if (snap && !stops)
    add(`snap="${snap}" is not valid. Expected a selector, or a grid pitch above 0.`, true);
  else if (stops?.isEmpty)
    add(`snap="${snap}" matches nothing. Expected a selector for its targets.`);
  else if (bounds === 'stops' && !stops?.all())
    add('bounds="stops" has no targets. Expected a selector for them in snap.');
  else if (snapIndex !== undefined && !stops?.at(snapIndex))
    add(`snap-index="${snapIndex}" names no target. Expected the index of one that snap matches.`);
}
