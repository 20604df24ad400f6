import { rotate, type Vector } from '../engine/math.js';
import type { Box } from './box.js';

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Shows an element at a position and rotation, through its own `translate` and `rotate`. */
export class Pose {
  readonly #element: HTMLElement;
  #translate = '';
  #rotate = '';
  /** Holds the pose instead of inline styles where those would start the author's transitions. */
  #animation?: Animation;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  write(box: Box, position: Vector, degrees: number): void {
    const arm = degrees ? rotate(box.lever, degrees) : box.lever;
    const x = rounded(position.x - box.centre.x - arm.x + box.lever.x);
    const y = rounded(position.y - box.centre.y - arm.y + box.lever.y);
    const translate = `${x}px ${y}px`;
    const turn = rounded(degrees) ? `${rounded(degrees)}deg` : 'none';
    if (translate === this.#translate && turn === this.#rotate) return;

    const { style } = this.#element;
    if (box.transitioned || this.#animation) {
      const frame = { translate, rotate: turn };
      this.#animation ??= this.#element.animate(null, { fill: 'both' });
      this.#animation.persist();
      (this.#animation.effect as KeyframeEffect).setKeyframes([frame, frame]);
    } else {
      if (translate !== this.#translate) style.translate = translate;
      if (turn !== this.#rotate) style.rotate = turn;
    }
    this.#translate = translate;
    this.#rotate = turn;
  }

  /** Has the next `write` set everything again, since the author may have replaced `style`. */
  distrust(): void {
    this.#translate = this.#rotate = '';
  }

  clear(): void {
    this.#animation?.cancel();
    this.#animation = undefined;
    this.#element.style.translate = this.#element.style.rotate = '';
    this.distrust();
  }
}
