import { groupBy } from '../../dom/arrays.js';
import { distance, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';

/** Where a sort shows an item, for `homing` to spring it there. */
export interface PreviewedPlace {
  /** Its home for now, in place of the layout's. */
  home: Vector;
  /** It passes through everything, even at that home. */
  ghost?: boolean;
}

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

/** Gives the test for places that can be in the window together with this one. What is further from the hand is left out of a preview. */
export function inSightOf({ x, y }: Vector): (place: Vector) => boolean {
  const [across, down] = [1.2 * innerWidth, 1.2 * innerHeight];
  return (place) => Math.abs(place.x - x) < across && Math.abs(place.y - y) < down;
}
