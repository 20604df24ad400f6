import type { Shape } from '../../dom/box.js';
import type { SwipeDirection } from '../../dom/events.js';
import type { Length } from '../../dom/lengths.js';
import type { Turn, Vector } from '../../engine/plugin-api.js';
import type { Grab } from '../../input/drag-session.js';
import type { Effect } from '../../presence/fade.js';
import type { ItemOptions } from '../../scene/item.js';
import { attribute, type AttributeDeclaration } from './configured-element.js';
import { SpringSettingsElement } from './spring-settings.js';
import {
  amount,
  angle,
  flag,
  fraction,
  grab,
  index,
  keyword,
  keywords,
  length,
  mass,
  pivot,
  text,
  vector,
} from './values.js';

const effect = keyword('fall', 'fade', 'scale', 'none');

/** The attributes of an item, which `<spring-item>` shares with the tags that make items of other elements. */
export abstract class ItemSettingsElement extends SpringSettingsElement {
  /** Where its centre starts, from the panel's left. With `x` or `y` it is out of flow, and the other is 50%. */
  @attribute(length) x?: Length;
  /** Where its centre starts, from the panel's top. */
  @attribute(length) y?: Length;
  /** Its rotation at the start, in degrees. */
  @attribute(angle, 0) angle!: number;
  /** How heavy it is beside other items. `Infinity` pins it at its home: only a drag moves it. */
  @attribute(mass, 1) mass!: number;
  /** The ids of the anchors and items that it hangs from, by one spring each. */
  @attribute(text) to?: string;
  /** It springs back to its home, the place that CSS or `x` and `y` give it, and follows when that changes. It ignores walls and the panel's gravity. Default: on with `swipe` or `shared`, unless it hangs or snaps. */
  @attribute(flag, (item) => (item as ItemSettingsElement).options.homing) homing!: boolean;
  /** It gives up its place, and goes as its `exit` says. Without the attribute it comes back. */
  @attribute(flag, false) leaving!: boolean;
  /** How it comes in when it is added or shown. Without `homing` it does so only if this is given. */
  @attribute(effect, 'fall') enter!: Effect;
  /** How it goes. If this is given, it is also seen to go when its element is simply removed. */
  @attribute(effect, 'fall') exit!: Effect;
  /** Its name in the whole document. It flies and grows from the last item of that name, and back to that when it goes. */
  @attribute(text) shared?: string;
  /** It cannot be taken, and keeps its index while others are sorted around it. */
  @attribute(flag, false) locked!: boolean;
  /** Taking it takes all the selected items of its panel. `aria-selected="true"` counts too. */
  @attribute(flag, false) selected!: boolean;
  /** Its index in your data, for a list that is virtual or filtered. `spring-sort` then counts in that data. */
  @attribute(index) index?: number;
  /** How far away it looks: px into the screen, or negative for nearer, in the panel's CSS `perspective`. A change is sprung. */
  @attribute(length, 0) depth!: Length;
  /** How hard it falls, in px/s²; a negative number makes it rise. Default: the panel's, or none with `homing`. */
  @attribute(vector) gravity?: Vector;
  /** How much the air slows it: 0 not at all, 10 like syrup. Default: the panel's. */
  @attribute(amount) airDrag?: number;
  /** The directions in which it can be dragged. */
  @attribute(grab, 'both') grab!: Grab;
  /** Where its springs attach, such as `top` or `20px 0`, as in `transform-origin`. On a clothes line the default is `top`. */
  @attribute(pivot, 'center') pivot!: string;
  /** `upright` rights itself and never passes ±60°, `free` tumbles, `none` never turns. */
  @attribute(keyword('upright', 'free', 'none'), 'upright') turn!: Turn;
  /** Its shape when it bumps into things. `outline` is what is seen: its `clip-path`, SVG, picture or glyphs. Default: its border box, with its own or its only child's `border-radius`. */
  @attribute(keyword('box', 'pill', 'circle', 'outline')) shape?: Shape;
  /** How much it grips what it slides on: 0 is ice, 1 is rubber. It is the coefficient of friction. Default: that of what it touches, or else 0.4. */
  @attribute(amount) friction?: number;
  /** How well it bounces off things: 0 is clay, 1 a perfect ball. It is the part of its speed that a bounce keeps. Default: that of what it hits, or else 0.25. */
  @attribute(fraction) restitution?: number;
  /** The names of the groups that it is in, for other items' `collides-with`. */
  @attribute(text) group?: string;
  /** The groups whose items it collides with, or `none`. Default: all items. */
  @attribute(text) collidesWith?: string;
  /** It reports what touches it, and pushes nothing. */
  @attribute(flag, false) sensor!: boolean;
  /** Where it lands when let go: a CSS selector for targets, or a grid's spacing in px, such as `40`. */
  @attribute(text) snap?: string;
  /** Which edges of the item and its target meet. For a target inside it, those of the target and the panel. */
  @attribute(keyword('center', 'start', 'end'), 'center') snapAlign!: 'center' | 'start' | 'end';
  /** With `always`, a throw goes to the next target and no further. */
  @attribute(keyword('normal', 'always'), 'normal') snapStop!: 'normal' | 'always';
  /** The index of the target that it starts on, and goes to when this changes. */
  @attribute(index) snapIndex?: number;
  /** `cover` makes it a scroller: larger than the panel, it keeps covering it. `stops` keeps it between its outermost targets. Both have elastic ends. */
  @attribute(keyword('cover', 'stops')) bounds?: 'cover' | 'stops';
  /** With `bounds="cover"`: it has no ends. The slides that `snap` matches come round again, if they can fill the panel without being seen twice. */
  @attribute(flag, false) loop!: boolean;
  /** The directions in which it can be swiped away: a list of `left`, `right`, `up` and `down`. A swipe sets `leaving`. */
  @attribute(keywords('left', 'right', 'up', 'down')) swipe?: readonly SwipeDirection[];
  /** Its name in announcements. Default: its text. */
  @attribute(text) label?: string;
  /** Its identity, and what stands for it in its line's `value` and form entries. Default: its `id`. */
  @attribute(text, ({ element }) => element.id) value!: string;

  #options?: ItemOptions;

  /** @internal */
  override get options(): ItemOptions {
    return (this.#options ??= resolveOptions(this.itemValues, !!this.homeLine));
  }

  /** @internal The values that are not an item's defaults, by property. */
  get itemValues(): Record<string, unknown> {
    return this.attributeValues.given;
  }

  /** @internal */
  override get staysInFlow(): boolean {
    return this.options.staysInFlow;
  }

  /** @internal */
  protected override changed(): void {
    this.#options = undefined;
    super.changed();
  }
}

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly isPositioned: boolean;
    readonly staysInFlow: boolean;
    readonly needsPositionedPanel: boolean;
  }
}

/** An item's attributes, by property. */
export const ITEM_ATTRIBUTES = ItemSettingsElement.elementProperties as Map<
  string,
  AttributeDeclaration
>;

/** The prototype of every record, so that each holds only what differs. */
const DEFAULTS = Object.fromEntries(
  Array.from(ITEM_ATTRIBUTES, ([name, { byDefault }]) => [
    name,
    byDefault instanceof Function ? undefined : byDefault,
  ]),
);

/** @param contained Whether the item is inside a clothes line. */
export function resolveOptions(given: Record<string, unknown>, contained: boolean): ItemOptions {
  const values = Object.create(DEFAULTS) as Record<string, unknown>;
  for (const name in given) values[name] = given[name] ?? DEFAULTS[name];
  const options = values as unknown as ItemOptions;
  const { x, y, to, swipe, snap, bounds, angle, gravity, leaving, depth, sensor, mass } = options;
  const wantsHome = !!(swipe ?? options.shared);
  const homing = options.homing ?? (wantsHome && !snap && !bounds && !to && !contained);
  const isPositioned = (x ?? y) !== undefined;
  const needsPositionedPanel = isPositioned || contained || !!to || !!bounds;
  const hasOwnMotion = swipe || snap || angle || gravity || leaving || depth || sensor;
  return Object.assign(options, {
    given,
    homing,
    contained,
    isPositioned,
    needsPositionedPanel,
    hasOffsets: options.hasOffsets ?? !!(swipe ?? bounds),
    staysInFlow: homing && !isPositioned,
    hangs: !!to && !homing && !isPositioned && !contained,
    attachment: (given.pivot as string | undefined) ?? (contained ? 'top' : undefined),
    isPassive:
      homing &&
      !needsPositionedPanel &&
      !hasOwnMotion &&
      mass < Infinity &&
      options.shape !== 'outline',
  });
}
