// Where an item's centre is when it has landed on a target.
import { borderSizeOf } from '../../dom/box.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { keyboardInset } from '../../dom/on-screen-keyboard.js';
import { isFixed, type Axis } from '../../dom/scrollers.js';
import type { Fence, Vector } from '../../engine/plugin-api.js';
import { hasRoom, openTowards, soleAxisOf, within } from '../../input/elastic.js';
import { Actor } from '../../scene/actor.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { forwardsOf } from './cover-box.js';
import { eachAxis, lengthOf, rangeAround, UNBOUNDED } from './range.js';

export interface Place {
  point: Vector;
  /** Where else it may rest on that target. It is more than the point only for a slide that is larger than the panel. */
  span: Fence;
}

/** For each axis, the side at which `snap-align` has edges meet: −1, 0 or 1. */
export function alignmentOf(item: Item): Vector {
  const side = { start: -1, center: 0, end: 1 }[item.options.snapAlign];
  return { x: side && side * forwardsOf(item), y: side };
}

export function placeOn(target: Element, item: Item, scene: Scene, range: Fence): Place {
  const { element, box, position, grab, options } = item;
  const { space, members } = scene;
  const member = members.memberOf(target);
  const middle = member instanceof Actor ? member.position : space.centreOf(target);
  const size = borderSizeOf(target as HTMLElement);
  const isInside = element.contains(target);
  const alignment = alignmentOf(item);
  /** How much longer the target is than what it is aligned with, on each side. */
  const excess = eachAxis(
    (axis) => ((lengthOf(size, axis) || 0) - lengthOf(isInside ? space : box!, axis)) / 2,
  );
  const centre = eachAxis((axis) => middle[axis] + scrollMarginOf(target, axis, alignment[axis]));
  if (!isInside)
    return placeAt(
      within(
        eachAxis((axis) => centre[axis] + alignment[axis] * excess[axis]),
        range,
      ),
    );

  const own = space.centreOf(element);
  /** With the target at that side of the panel. */
  const aligned = (sideOn: (axis: Axis) => number): Vector =>
    within(
      eachAxis((axis) =>
        grab === (axis === 'x' ? 'y' : 'x')
          ? position[axis]
          : lengthOf(space, axis) / 2 + own[axis] - centre[axis] - sideOn(axis) * excess[axis],
      ),
      range,
    );
  // As with CSS scroll snapping, a slide that is larger than the panel rests wherever it fills it.
  const isLarge = (axis: Axis) => options.bounds === 'cover' && excess[axis] > 0.5;
  const [start, end] = [-1, 1].map((side) =>
    aligned((axis) => (isLarge(axis) ? side : alignment[axis])),
  );
  return { point: aligned((axis) => alignment[axis]), span: rangeAround([start, end]) };
}

/** How far the target's `scroll-margin` moves its edge on that side. */
function scrollMarginOf(target: Element, axis: Axis, side: number): number {
  if (!side) return 0;
  const name = (axis === 'x' ? ['left', 'right'] : ['top', 'bottom'])[+(side > 0)];
  return (
    side * (parseFloat(getComputedStyle(target).getPropertyValue(`scroll-margin-${name}`)) || 0)
  );
}

const placeAt = (point: Vector): Place => ({ point, span: { min: point, max: point } });

/**
 * The places of an item with `bounds="stops"`. If it moves along one axis only, its layout places it
 * across that, so a sheet's targets need only a height.
 */
export function placesBetween(targets: Element[], item: Item, scene: Scene): Map<Element, Place> {
  const points = targets.map((target) => placeOn(target, item, scene, UNBOUNDED).point);
  const range = rangeAround(points);
  const { grab } = item.options;
  const axis =
    grab === 'x' || grab === 'y'
      ? grab
      : soleAxisOf(openTowards(range, item.dataOf('swiping')?.directions));
  const lift = keyboardInsetOf(scene);
  // The highest of several stops is as high as the author wants it to go.
  const highest = hasRoom(range, 'y') ? range.min.y : Math.min(range.min.y, item.box!.height / 2);
  return new Map(
    points.map(({ x, y }, index) => [
      targets[index],
      placeAt({
        x: axis === 'y' ? item.home.x : x,
        y: axis === 'x' ? item.home.y : Math.max(y - lift, highest),
      }),
    ]),
  );
}

/** How many px of a panel that is fixed to the window an on-screen keyboard hides. */
function keyboardInsetOf({ panel, space }: Scene): number {
  const covered = keyboardInset();
  if (!covered || ![...flatAncestry(panel)].some(isFixed)) return 0;
  const bottom = document.documentElement.clientHeight - covered;
  return Math.max(0, Math.min(covered, space.height - space.fromClient(0, bottom).y));
}
