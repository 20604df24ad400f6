import { emit } from '../dom/emit.js';
import type { Scene } from './scene.js';

/** A listener that moves something causes another paint. Past this many, the event waits for the browser's next frame. */
const MAX_IN_FRAME = 3;

/** Fires `spring-frame` after each paint that showed something new. */
export class FrameReporter {
  /** Whether there is such a paint that it has yet to tell of. */
  isDue = false;
  readonly #scene: Scene;
  /** Of the poses at the last paint; NaN if time had passed. */
  #checksum = NaN;
  #frameTime: unknown;
  #countInFrame = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  notePaint(byTime?: boolean): void {
    const { members, connections, space } = this.#scene;
    const checksum = byTime
      ? NaN
      : members.actors.reduce(
          (sum, { body, home, rotation }, i) => {
            const { x, y } = body?.position ?? home;
            return sum + (i + 1) * (x + Math.E * y + Math.PI * rotation);
          },
          connections.size +
            Math.E * space.width +
            Math.PI * space.height +
            this.#scene.clock.ticks,
        );
    this.isDue ||= checksum !== this.#checksum;
    this.#checksum = checksum;
  }

  report(): void {
    if (!this.isDue) return;
    const { currentTime } = document.timeline;
    if (currentTime !== this.#frameTime) this.#countInFrame = 0;
    this.#frameTime = currentTime;
    if (++this.#countInFrame > MAX_IN_FRAME) return;
    this.isDue = false;
    emit(this.#scene.panel, 'spring-frame', {});
  }
}
