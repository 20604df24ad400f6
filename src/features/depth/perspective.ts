import type { Vector } from '../../engine/plugin-api.js';

/** px from the eye to the screen, for a panel with no CSS `perspective`. */
const DEFAULT_DISTANCE = 800;
/** What comes nearer than this part of that distance would grow without bound. */
const NEAREST = 0.2;

/** How a panel's `perspective` and `perspective-origin` show what lies at a depth. */
export class Perspective {
  readonly #distance: number;
  readonly #origin: Vector;

  constructor(panel: HTMLElement) {
    const style = getComputedStyle(panel);
    const [x, y] = style.perspectiveOrigin.split(' ').map(parseFloat);
    this.#distance = parseFloat(style.perspective) || DEFAULT_DISTANCE;
    this.#origin = { x: x - panel.clientLeft, y: y - panel.clientTop };
  }

  scaleAt(depth: number): number {
    return 1 / Math.max(1 + depth / this.#distance, NEAREST);
  }

  project(point: Vector, depth: number): Vector {
    const scale = this.scaleAt(depth);
    const { x, y } = this.#origin;
    return { x: x + (point.x - x) * scale, y: y + (point.y - y) * scale };
  }
}
