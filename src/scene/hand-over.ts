import { startTicking } from '../dom/frame-loop.js';
import { STEP } from '../engine/plugin-api.js';
import type { Clock } from './clock.js';
import { Playback, timelineTime } from './playback.js';
import type { Scene } from './scene.js';

/** Undisturbed frames that follow the take-back of a playback that lasted fewer. What is changed so often is cheaper to step. */
const QUIET_FRAMES = 5;
/** Seconds before the end of a playback at which frames start again, so that none of its events is late. */
const LEAD_TIME = 0.004;

/** Seconds. A frame that falls on the end itself is not past it, as it is not for the world. */
const ROUNDING = 1e-6;

/** Passes a scene's motion from its clock to the browser, and back. */
export class HandOver {
  readonly #scene: Scene;
  readonly #clock: Clock;
  #playback?: Playback;
  #timer = 0;
  #framesToWait = 0;
  /** Whether a frame has shown it moving since it was last at rest. */
  #isUnderWay = false;

  constructor(scene: Scene, clock: Clock) {
    this.#scene = scene;
    this.#clock = clock;
  }

  get isPlaying(): boolean {
    return !!this.#playback;
  }

  /** Whether frames have to take over now. A world that has been stepped to rest must be seen so. */
  get isOver(): boolean {
    return !!this.#playback && (this.#playback.remaining < -ROUNDING || this.#scene.world.atRest);
  }

  /** At the end of a frame in which the scene moves on. Tells whether it needs no next frame. */
  offer(): boolean {
    if (!this.#playback && this.#framesToWait-- <= 0)
      this.#playback = Playback.start(this.#scene, this.#isUnderWay);
    this.#isUnderWay = true;
    return this.#awaitEnd();
  }

  catchUp(): void {
    this.#playback?.catchUp();
  }

  /** Leaves the world where the animations were. The caller paints it. */
  takeBack(): void {
    const wasBrief = !!this.#playback && this.#playback.age < QUIET_FRAMES * STEP;
    if (wasBrief || this.#framesToWait > 0) this.#framesToWait = QUIET_FRAMES;
    if (!this.#playback) return;
    this.#playback.catchUp();
    this.#playback.cancel();
    this.#playback = undefined;
    clearTimeout(this.#timer);
    startTicking(this.#clock, timelineTime());
  }

  noteRest(): void {
    this.#framesToWait = 0;
    this.#isUnderWay = false;
  }

  /** Tells whether there is time to wait. The browser may start late, so the timer asks again. */
  #awaitEnd(): boolean {
    const playback = this.#playback;
    const wait = playback ? playback.remaining + (playback.endsAtRest ? LEAD_TIME : -LEAD_TIME) : 0;
    clearTimeout(this.#timer);
    const age = playback?.age;
    const onTime = (): void => {
      // Rest needs no frame, in which the browser would style all that it animates once more.
      if (this.isOver && playback!.endsAtRest) this.#clock.refresh();
      // In Firefox, the animations' time stands still until there is a frame.
      else if (playback!.remaining > 2 * STEP && playback!.age > age!) this.#awaitEnd();
      else startTicking(this.#clock);
    };
    if (wait > 0) this.#timer = setTimeout(onTime, 1000 * wait);
    return wait > 0;
  }
}
