import type { Length } from '../../dom/lengths.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Grab } from '../../input/drag-session.js';
import { attribute } from '../base/configured-element.js';
import { MemberElement } from '../base/member-element.js';
import { actorStyles, helperStyles } from '../base/styles.js';
import { fraction, grab, keyword, length, limit, number, text } from '../base/values.js';
import { areaOf, geometryOf } from './geometry.js';
import { MeshActor } from './mesh-actor.js';
import { pins } from './pins.js';
import { meshStyles } from './styles.js';

const MAX_SIDE = 80;
const nodeCount = number(
  `a whole number from 2 to ${MAX_SIDE}`,
  (value) => Number.isInteger(value) && value >= 2 && value <= MAX_SIDE,
);
const weight = number('a number from 0.01 to 1000000', (value) => value >= 0.01 && value <= 1e6);

/**
 * A soft body that starts in its CSS box: a sheet of cloth, or a blob that keeps its area.
 * Import `spring-panel/mesh`.
 *
 * @tag spring-mesh
 * @csspart surface - The canvas that it is drawn on.
 * @cssprop [--spring-color=currentColor] - Its colour, where it has no image.
 * @cssstate grabbed - It is being held.
 * @cssstate moving - It is not at rest.
 * @fires {CustomEvent<DragDetail>} spring-grab - It is about to be grabbed. Cancelable.
 * @fires {CustomEvent<DragDetail>} spring-drag - The pointer or the keys moved it.
 * @fires {CustomEvent<ReleaseDetail>} spring-release - It was let go.
 * @fires {CustomEvent<BreakDetail>} spring-break - Some of its threads tore.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or it has no panel.
 */
export class SpringMesh extends MemberElement {
  static override styles = [helperStyles, actorStyles, meshStyles];

  /** A `cloth` hangs, folds and tears. A `blob` squashes against walls and items. */
  @attribute(keyword('cloth', 'blob'), 'cloth') kind!: 'cloth' | 'blob';
  /** Where its centre starts, from the panel's left. With `x` or `y` it is out of flow, and the other is 50%. */
  @attribute(length) x?: Length;
  /** Where its centre starts, from the panel's top. */
  @attribute(length) y?: Length;
  /** How fine a cloth is: its knots, or nodes, from side to side, up to 80. */
  @attribute(nodeCount, 16) columns!: number;
  /** A cloth's nodes from top to bottom, up to 80. */
  @attribute(nodeCount, 12) rows!: number;
  /** What holds a cloth up: edges such as `top`, corners such as `top-left`, `corners`, node numbers row by row from 0, or `none`. */
  @attribute(pins, 'top') pins!: string;
  /** A cloth's thread tears at this length. A percentage is of its own rest length. Default: never. */
  @attribute(limit) breakAt?: Length;
  /** The address of an image for it to carry. */
  @attribute(text) src?: string;
  /** How heavy all of it is, where an item is 1. */
  @attribute(weight, 4) mass!: number;
  /** From 0, stretchy or runny, to 1, firm. */
  @attribute(fraction, 0.8) firmness!: number;
  /** The directions in which it can be dragged. */
  @attribute(grab, 'both') grab!: Grab;
  /** Its name in announcements. Default: its `id`. */
  @attribute(text) label?: string;

  /** @internal */
  readonly member: MeshActor = new MeshActor(this);
  /** @internal */
  override readonly hasBody = true;

  /** The centres of its nodes: a cloth's row by row, a blob's clockwise from the top. */
  get nodes(): Vector[] {
    return this.#current().bodies.map(({ position }) => position);
  }

  /** The mean of those. */
  get position(): Vector {
    const { soft, home } = this.#current();
    return soft?.centre ?? { ...home };
  }

  /** The area that it covers, in px². */
  get area(): number {
    const { soft } = this.#current();
    return soft ? areaOf(geometryOf(soft)) : 0;
  }

  /** How many of its threads have torn. */
  get tears(): number {
    return this.#current().tears;
  }

  /** Puts it back at its start, whole. */
  mend(): void {
    this.member.mend();
  }

  /** @internal Whether items must look out for it. */
  get solid(): boolean {
    return this.kind === 'blob';
  }

  /** @internal */
  override get options(): this {
    return this;
  }

  protected override willUpdate(): void {
    this.setState('blob', this.kind === 'blob');
    this.member.setPlaced(this.simulated && this.member.positioned);
  }

  #current(): MeshActor {
    this.scene?.flush();
    return this.member;
  }
}
