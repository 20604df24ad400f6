import type { Axis } from '../dom/scrollers.js';
import type { BodyOptions, Target } from '../engine/plugin-api.js';
import type { Grab } from '../input/drag-session.js';

/** What a feature can change about an actor, over what its attributes say. */
export interface Overrides {
  /** Options of its body. These merge one by one. */
  body?: BodyOptions;
  /** Where a spring pulls it. */
  target?: Target;
  grab?: Grab;
  /** What its keys do, for a screen reader. */
  hint?: string;
  /** Where its springs attach, unless the author has said. */
  pivot?: string;
  /** It is on its way out: nothing holds it, and it cannot be grabbed. */
  detached?: boolean;
  /** It cannot be seen, wherever its body is. */
  invisible?: boolean;
  /** It lies under another, and takes neither the pointer nor focus. */
  covered?: boolean;
  /** Something other than the layout says where it rests. */
  steered?: boolean;
  /** It may be seen outside its panel, which then need not clip. */
  overflows?: boolean;
  /** Neither a scroll nor a change of layout moves it. */
  ignoresLayout?: boolean;
  /** A finger that moves on it drags it in any direction, and never scrolls the page. */
  claimsTouch?: boolean;
  /** Whether a finger that moves that way drags it, before that scrolls what is in it. */
  opensTowards?: (axis: Axis, sign: number) => boolean;
  /** It holds content that is to be read, so a screen reader keeps its own keys. */
  isReadable?: boolean;
  /** After a cancelled drag it finds its own way back. */
  returnsHome?: boolean;
}

/**
 * What each feature tells other features about an actor, by the feature's name. The scene only keeps
 * it. A feature declares its own here, and others read it with `actor.dataOf(name)`.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- features merge into it
export interface FeatureData {}

/** All that one owner says about an actor. */
export type Layer<Owner extends string = string> = Overrides & {
  data?: Owner extends keyof FeatureData ? FeatureData[Owner] : unknown;
};

type Rule<Value> = (earlier: Value, later: Value) => Value;

const latest = <Value>(_: Value, later: Value): Value => later;
const either: Rule<boolean> = (earlier, later) => earlier || later;

/** The directions that both allow. */
export const narrowest: Rule<Grab> = (a, b) =>
  a === 'both' || a === b ? b : b === 'both' ? a : 'none';

/** How the values of two features make one. A feature that leaves a field out, or `undefined`, has no say in it. */
const RULES: { [Name in keyof Required<Overrides>]: Rule<Required<Overrides>[Name]> } = {
  body: (earlier, later) => ({ ...earlier, ...later }),
  target: latest,
  grab: narrowest,
  hint: (earlier, later) => `${earlier} ${later}`,
  pivot: latest,
  detached: either,
  invisible: either,
  covered: either,
  steered: either,
  overflows: either,
  ignoresLayout: either,
  claimsTouch: either,
  opensTowards: latest,
  isReadable: either,
  returnsHome: either,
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
  readonly byOwner = new Map<string, Layer>();

  /**
   * Replaces the owner's layer, or with nothing removes it.
   * @param precedence The order in which layers are merged.
   */
  set(owner: string, layer: Layer | undefined, precedence: readonly string[]): void {
    const { byOwner } = this;
    if (layer) byOwner.set(owner, layer);
    else byOwner.delete(owner);
    const owners = [...byOwner.keys()].sort(
      (a, b) => precedence.indexOf(a) - precedence.indexOf(b),
    );
    this.merged = {};
    for (const name of owners) {
      const each = byOwner.get(name)!;
      for (const field in each)
        if (field !== 'data') mergeField(this.merged, each, field as keyof Overrides);
    }
  }
}
