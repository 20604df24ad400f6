import type { Size } from '../dom/lengths.js';
import type { BodyOptions, Fence, Target, Vector } from '../engine/plugin-api.js';
import type { Grab } from '../input/drag-session.js';

/**
 * What one feature changes about an actor, over what its attributes say. Features learn of each
 * other only through these.
 */
export interface Overrides {
  /** Options of its body. These merge one by one. */
  body?: BodyOptions;
  /** Its shape, as convex polygons from the centre of a box of that size. */
  outline?: Size & { polygons: Vector[][] };
  /** Where a spring pulls it. */
  target?: Target;
  /** Its home for now, in place of the layout's. */
  home?: Vector;
  /** Where it is seen when it has that place in the layout. */
  project?: (place: Vector) => Vector;
  /** Where its centre can rest, if that is more than one place. */
  range?: Fence;
  /** The directions in which a throw can take it away, as unit vectors. */
  exits?: Vector[];
  /** The spring that takes it away while it is leaving, in place of a fall. */
  flight?: Target;
  grab?: Grab;
  /** What its keys do, for a screen reader. */
  hint?: string;
  /** Where its springs attach, unless the author has said. */
  pivot?: string;
  /** It is on its way out: nothing holds it, and it cannot be grabbed. */
  detached?: boolean;
  /** It lies under another, and takes neither the pointer nor focus. */
  covered?: boolean;
  /** Something other than the layout says where it rests. */
  steered?: boolean;
  /** It may be seen outside its panel, which then need not clip. */
  overflows?: boolean;
  /** It is far out of sight, so it takes a new home without moving there. */
  unseen?: boolean;
  /** It is shown apart from the layout, and goes with no change of that. */
  lifted?: boolean;
  /** Every swipe on it drags it, and none scrolls the page. */
  takesSwipes?: boolean;
  /** After a cancelled drag it finds its own way back. */
  returnsHome?: boolean;
  /** It is content that the panel scrolls, not a thing in it: it neither collides nor sways. */
  backdrop?: boolean;
  /** It collides even if the panel does not say so. */
  collides?: boolean;
  /** It passes through others that have this too. */
  stackable?: boolean;
  /** It passes through everything, even at its target. */
  ghost?: boolean;
}

type Rule<Value> = (earlier: Value, later: Value) => Value;

const latest = <Value>(_: Value, later: Value): Value => later;
const either: Rule<boolean> = (earlier, later) => earlier || later;

/** The directions that both allow. */
export const narrowest: Rule<Grab> = (a, b) =>
  a === 'both' || a === b ? b : b === 'both' ? a : 'none';

/** How the values of two features make one. A feature that leaves a field out, or `undefined`, has no say in it. */
const RULES: { [Name in keyof Required<Overrides>]: Rule<Required<Overrides>[Name]> } = {
  body: (earlier, later) => ({ ...earlier, ...later }),
  outline: latest,
  target: latest,
  home: latest,
  project: (earlier, later) => (place) => later(earlier(place)),
  range: latest,
  exits: (earlier, later) => [...earlier, ...later],
  flight: latest,
  grab: narrowest,
  hint: (earlier, later) => `${earlier} ${later}`,
  pivot: latest,
  detached: either,
  covered: either,
  steered: either,
  overflows: either,
  unseen: either,
  lifted: either,
  takesSwipes: either,
  returnsHome: either,
  backdrop: either,
  collides: either,
  stackable: either,
  ghost: either,
};

function mergeField<Name extends keyof Overrides>(
  all: Overrides,
  layer: Overrides,
  name: Name,
): void {
  const [earlier, later] = [all[name], layer[name]] as Partial<Required<Overrides>[Name][]>;
  if (later !== undefined) all[name] = earlier === undefined ? later : RULES[name](earlier, later);
}

/** An actor's overrides: a layer for each owner, so that none can undo another's. */
export class OverrideLayers {
  merged: Overrides = {};
  readonly #layers = new Map<string, Overrides>();

  /**
   * Replaces the owner's layer, or with nothing removes it.
   * @param precedence The order in which layers are merged.
   */
  set(owner: string, layer: Overrides | undefined, precedence: string[]): void {
    if (layer) this.#layers.set(owner, layer);
    else this.#layers.delete(owner);
    const layers = [...this.#layers].sort(
      ([a], [b]) => precedence.indexOf(a) - precedence.indexOf(b),
    );
    this.merged = {};
    for (const [, each] of layers)
      for (const name in each) mergeField(this.merged, each, name as keyof Overrides);
  }
}
