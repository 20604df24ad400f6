import { groupBy } from '../../dom/arrays.js';
import type { Axis } from '../../dom/scrollers.js';
import type { Space } from '../../dom/space.js';
import { distance, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';

/** Where a sort shows an item, for `homing` to spring it there. */
export interface PreviewedPlace {
  /** Its home for now, in place of the layout's. */
  home: Vector;
  /** It passes through everything, even at that home. */
  ghost?: boolean;
}

/** In windows. */
const STRIDE = 0.25;

const isSame = (a: PreviewedPlace | undefined, b: PreviewedPlace): boolean =>
  !!a && a.ghost === b.ghost && !distance(a.home, b.home);

/** Shows the outcome of a sort. Only the items whose places have changed are touched. */
export class Preview {
  #shown = new Map<Item, PreviewedPlace>();

  show(places = new Map<Item, PreviewedPlace>()): void {
    const changed = [
      ...[...this.#shown.keys()].filter((item) => !places.has(item)),
      ...[...places.keys()].filter((item) => !isSame(this.#shown.get(item), places.get(item)!)),
    ];
    for (const item of changed) {
      const data = places.get(item);
      item.override('sorting', data && { data });
    }
    this.#shown = places;
    for (const [scene, items] of groupBy(changed, ({ scene }) => scene)) scene?.retarget(items);
  }

  remove(item: Item): void {
    if (this.#shown.delete(item)) item.override('sorting');
  }
}

/**
 * Gives the test for places that are in the window, or that a scroll may soon bring there. The others are left
 * out of a preview. The limit moves in strides, since each row's first pose has its list laid out again.
 * @param scrolledBy How far such a place has moved in its panel since it was measured.
 */
export function inSightOf({ view }: Space, scrolledBy: Vector): (place: Vector) => boolean {
  const along = (axis: Axis) => {
    const stride = STRIDE * (view.max[axis] - view.min[axis]);
    const min = (Math.floor((view.min[axis] - scrolledBy[axis]) / stride) - 1) * stride;
    const max = (Math.ceil((view.max[axis] - scrolledBy[axis]) / stride) + 1) * stride;
    return (place: Vector) => place[axis] > min && place[axis] < max;
  };
  const [isAcross, isDown] = [along('x'), along('y')];
  return (place) => isAcross(place) && isDown(place);
}
