import { flatAncestry } from '../../dom/flat-tree.js';
import { InertialFrame, type Vector } from '../../engine/plugin-api.js';
import type { Scene } from '../../scene/scene.js';

/** ms between looks at where the window is. No event tells of its moving. */
const POLL = 50;

/** Has the items feel the panel being moved across the screen, by its window or by scrolling. */
export class Sway {
  readonly #scene: Scene;
  readonly #frame: InertialFrame;
  #window?: Vector;
  #page?: Vector;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#frame = new InertialFrame(scene.world);
  }

  /** After each pass. */
  update(): void {
    const { members, panel } = this.#scene;
    this.#frame.setBodies([
      ...members.actors.flatMap(
        (actor) => (!actor.dataOf('snapping')?.backdrop && actor.body) || [],
      ),
      ...members.all.flatMap(({ bodies = [] }) => bodies),
    ]);
    // A change of layout is no scroll.
    this.#page &&= panel.getBoundingClientRect();
  }

  watchWindow(signal: AbortSignal): void {
    this.#window = { x: screenX, y: screenY };
    const timer = setInterval(() => this.#lookAtWindow(), POLL);
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#window = undefined;
    });
  }

  watchScrolling(signal: AbortSignal): void {
    const { panel } = this.#scene;
    this.#page = panel.getBoundingClientRect();
    const onScroll = () => (this.#page = this.#move(this.#page!, panel.getBoundingClientRect()));
    // Scroll events stay inside their own tree.
    const roots = new Set([...flatAncestry(panel)].map((element) => element.getRootNode()));
    for (const root of roots)
      root.addEventListener('scroll', onScroll, { signal, capture: true, passive: true });
    signal.addEventListener('abort', () => (this.#page = undefined));
  }

  #lookAtWindow(): void {
    this.#window = this.#move(this.#window!, { x: screenX, y: screenY });
  }

  #move(from: Vector, to: Vector): Vector {
    if (from.x !== to.x || from.y !== to.y) {
      this.#frame.moveBy({ x: to.x - from.x, y: to.y - from.y });
      this.#scene.clock.resume();
    }
    return to;
  }
}
