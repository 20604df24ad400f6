import type { Length } from '../../dom/lengths.js';
import { DEFAULT_BOUNCE, DEFAULT_PERIOD, type LinkKind } from '../../engine/plugin-api.js';
import type { Arrow, Look } from '../../scene/connection.js';
import { attribute } from './configured-element.js';
import { MemberElement } from './member-element.js';
import { amount, bounce, duration, keyword, limit, look, size } from './values.js';

/** The attributes of a spring, which a `<spring-link>` and an item with `to` share. */
export abstract class SpringSettingsElement extends MemberElement {
  /** The spring's length when nothing pulls. Default: its start distance, or 100 for an item with no `x` or `y`. A percentage is of the panel's width. */
  @attribute(size) restLength?: Length;
  /** How hard it is to stretch: higher sags less and bounces faster. It is the force per px of stretch. Default: from `period`. */
  @attribute(amount) stiffness?: number;
  /** How soon its bouncing dies down; 0 is never. It is the force per px/s of stretching. Default: from `bounce`. */
  @attribute(amount) damping?: number;
  /** How slow and soft it is: the seconds that one bounce takes, whatever the masses. Used where `stiffness` is absent. */
  @attribute(duration, DEFAULT_PERIOD) period!: number;
  /** How bouncy it is: 1 bounces for ever, 0 never overshoots, below 0 creeps. Used where `damping` is absent. The pull of `homing` has a default of its own, 0.25. */
  @attribute(bounce, DEFAULT_BOUNCE) bounce!: number;
  /** A `spring` stretches, a `rope` goes slack and never stretches, and a `rod` keeps its length. */
  @attribute(keyword('spring', 'rope', 'rod'), 'spring') kind!: LinkKind;
  /** It breaks when stretched, or for a rope or rod when pulled by a pointer, to this length. Default: never. */
  @attribute(limit) breakAt?: Length;
  /** How the spring is drawn. A `strap` is a flat band along which `--spring-image` repeats. Default: the panel's. */
  @attribute(look) look?: Look;
  /** The ends that get an arrowhead, which touches the edge of what is there. For an item's `to`, the item is the start. */
  @attribute(keyword('start', 'end', 'both')) arrow?: Arrow;
}
