import { measureBox, type Box } from '../../dom/box.js';
import { boxesBetween } from '../../dom/flat-tree.js';
import { resolveLength } from '../../dom/lengths.js';
import { Pose } from '../../dom/pose.js';
import type { Space } from '../../dom/space.js';
import { rotate, type Vector } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import type { SpringEmitter } from './spring-emitter.js';

/** Finds where an emitter's particles start: its home, or its place in the item that carries it. */
export class EmissionPoint {
  /** In the panel, or from the carrier's centre in its own frame. */
  point: Vector = { x: 0, y: 0 };
  carrier?: Actor;
  readonly #element: SpringEmitter;
  readonly #pose: Pose;
  /** Only while `x` or `y` places it. */
  #box?: Box;
  #posed = false;

  constructor(element: SpringEmitter) {
    this.#element = element;
    this.#pose = new Pose(element);
  }

  measure(space: Space): void {
    const element = this.#element;
    this.carrier = this.#box = undefined;
    if (element.placed) {
      const { x = '50%', y = '50%' } = element;
      this.#box = measureBox(element, space);
      this.point = {
        x: resolveLength(x, space.width, element),
        y: resolveLength(y, space.height, element),
      };
      return;
    }
    this.release();
    this.point = space.centreOf(element);
    const { members, panel } = element.scene!;
    [this.carrier] = boxesBetween(element, panel).flatMap((box) => members.actorOf(box) ?? []);
    if (!this.carrier) return;
    this.carrier.retain();
    const { element: item } = this.carrier;
    const centre = space.centreOf(item);
    const degrees = parseFloat(getComputedStyle(item).rotate) || 0;
    this.point = rotate({ x: this.point.x - centre.x, y: this.point.y - centre.y }, -degrees);
  }

  /** Centres the element, and any content, on its `x` and `y`. */
  place(): void {
    if (!this.#box) return;
    this.#posed = true;
    this.#pose.invalidate();
    this.#pose.write(this.#box, this.point, 0);
  }

  release(): void {
    if (this.#posed) this.#pose.clear();
    this.#posed = false;
  }
}
