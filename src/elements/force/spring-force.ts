import type { Length } from '../../dom/lengths.js';
import { attribute } from '../base/configured-element.js';
import { MemberElement } from '../base/member-element.js';
import { boxlessStyles, helperStyles } from '../base/styles.js';
import { amount, id, keyword, length, limit, selector } from '../base/values.js';
import { ForceMember } from './force-member.js';
import { formula } from './values.js';

/**
 * A force on a panel's items: ready-made with `kind`, or written as formulas.
 * Import `spring-panel/force`.
 *
 * @tag spring-force
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, an id is unknown, or it has no panel. For a formula the message gives the position.
 */
export class SpringForce extends MemberElement {
  static override styles = [helperStyles, boxlessStyles];

  /** A CSS selector for the items that it acts on. Default: all. */
  @attribute(selector) on?: string;
  /** A formula for the force to the right, such as `-20 * (x - sun.x)`. It may use `t`, `x`, `y`, `vx`, `vy`, `angle`, `mass`, `width`, `height`, `pointer.x`, `pointer.y` and members by id. */
  @attribute(formula) fx?: string;
  /** A formula for the force downwards. */
  @attribute(formula) fy?: string;
  /** A formula for how hard it twists items clockwise, in force × px. */
  @attribute(formula) torque?: string;
  /** A force that needs no formula: `repel` keeps items apart, `attract` draws them to a point or member, `pointer` pushes them from the cursor. */
  @attribute(keyword('repel', 'attract', 'pointer')) kind?: 'repel' | 'attract' | 'pointer';
  /** How hard a `kind` acts, in px/s² whatever the mass; gravity is 980. Default: 600 for `repel`, 2000 for `attract`, 4000 for `pointer`. */
  @attribute(amount) strength?: number;
  /** The distance at which a `kind` has faded to nothing. Default: 100 for `repel`, no limit for `attract`, 120 for `pointer`. A percentage is of the panel's width. */
  @attribute(limit) radius?: Length;
  /** The id of the item or anchor that `attract` draws to, in place of `x` and `y`. */
  @attribute(id) to?: string;
  /** Where `attract` draws to, from the panel's left. */
  @attribute(length, '50%') x!: Length;
  /** Where `attract` draws to, from the panel's top. */
  @attribute(length, '50%') y!: Length;

  /** @internal */
  readonly member = new ForceMember(this);
}
