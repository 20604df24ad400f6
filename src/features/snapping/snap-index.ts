import type { Item } from '../../scene/item.js';
import type { Stop, Stops } from './stops.js';

/** Chooses the stop that an item starts on, and later that of each new `snap-index`. */
export class SnapIndex {
  /** Whether the item has been put where it starts. Its targets may come later than it does. */
  hasStarted = false;
  /** The `snap-index` that it last went to. */
  #index?: number;

  /** After each pass: the stop that the markup now asks for, if that is news. */
  take(item: Item, stops: Stops, loops: boolean): Stop | undefined {
    const { snapIndex, bounds } = item.options;
    const isStart = !this.hasStarted;
    const isNew = isStart || snapIndex !== this.#index;
    const named = snapIndex === undefined ? undefined : stops.at(snapIndex);
    const linked = isStart && bounds === 'cover' && item.element.querySelector(':target');
    // A target that is yet to come is waited for.
    if (snapIndex === undefined || named) this.#index = snapIndex;
    this.hasStarted = this.#index === snapIndex && !stops.isEmpty;
    return (
      (linked ? stops.holding(linked) : undefined) ??
      (isNew ? named : undefined) ??
      (isStart && bounds && stops.all() ? firstAmong(stops, item, loops) : undefined)
    );
  }
}

/** A cover with no `snap-index` starts where the layout has it, unless it loops. */
function firstAmong(stops: Stops, { options, position }: Item, loops: boolean): Stop | undefined {
  if (loops) return stops.at(0);
  return options.bounds === 'cover' ? undefined : stops.nearest(position);
}
