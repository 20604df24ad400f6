import type { Length } from '../../dom/lengths.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Grab } from '../../input/drag-session.js';
import { attribute } from '../base/configured-element.js';
import { MemberElement } from '../base/member-element.js';
import { actorStyles, helperStyles } from '../base/styles.js';
import { flag, grab, id, keyword, length, pivot, text } from '../base/values.js';
import { AnchorActor } from './anchor-actor.js';

/**
 * A fixed point that things hang from. Moving it pulls them along.
 *
 * @tag spring-anchor
 * @slot - Optional content, such as a nail or a hook.
 * @cssstate grabbed - It is being held.
 * @fires {CustomEvent<DragDetail>} spring-grab - It is about to be grabbed. Cancelable.
 * @fires {CustomEvent<DragDetail>} spring-drag - The pointer or the keys moved it.
 * @fires {CustomEvent<ReleaseDetail>} spring-release - It was let go.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or it has no panel.
 */
export class SpringAnchor extends MemberElement {
  static override styles = [helperStyles, actorStyles];

  /** Its centre from the panel's left. With `x` or `y` it is out of flow, and the other is 50%. */
  @attribute(length) x?: Length;
  /** Its centre from the panel's top. */
  @attribute(length) y?: Length;
  /** The directions in which it can be dragged. */
  @attribute(grab, 'none') grab!: Grab;
  /** The id of any element, also outside the panel, that it follows. */
  @attribute(id) for?: string;
  /** As in `transform-origin`: the point of the `for` element to follow, or else its own point at which springs attach. */
  @attribute(pivot, 'center') pivot!: string;
  /** Its box, or if it is empty that of its `for` element, is an obstacle, with or without `collide`. */
  @attribute(flag, false) solid!: boolean;
  /** With `outline`, a `solid` is what is seen of that box: its `clip-path`, SVG, picture or glyphs. */
  @attribute(keyword('box', 'outline'), 'box') shape!: 'box' | 'outline';
  /** Its name in announcements. Default: its text. */
  @attribute(text) label?: string;

  /** @internal */
  readonly member: AnchorActor = new AnchorActor(this);
  /** @internal */
  override readonly hasBody = true;
  /** @internal */
  override readonly mayBeInItem = true;

  /** Its centre in the panel. */
  get position(): Vector {
    this.scene?.flush();
    return this.member.position;
  }

  /** @internal */
  override get options(): this {
    return this;
  }

  protected override willUpdate(): void {
    this.member.setPlaced(this.simulated && (this.member.positioned || !!this.for));
  }
}
