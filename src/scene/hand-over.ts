import { startTicking } from '../dom/frame-loop.js';
import { STEP, type Forecast } from '../engine/plugin-api.js';
import { BackOff } from './back-off.js';
import type { Clock } from './clock.js';
import { Playback, timelineTime } from './playback.js';
import type { Scene } from './scene.js';

/** Seconds of motion in the first hand-over. Those that follow are longer, since each makes some keyframes again. */
const FIRST_WINDOW = 0.8;
const WINDOW_GROWTH = 8;
const LONGEST_WINDOW = 6.4;
/** Seconds before the end of a window at which the next takes over. The page may be busy for as long, and nothing stops. */
const RESERVE = 0.35;
/** The part of a window's length that is allowed for solving it. Sooner, a touch would waste more of it. */
const SOLVING_SHARE = 0.25;
/** ms of solving in one task. */
const SLICE = 10;
/** The same for the first window. Until that is solved, each slice costs a frame in which all is stepped and posed. */
const FIRST_SLICE = 20;
/** ms between two such tasks, for the page's own. */
const BREAK = 2;
/** Seconds before the end of a playback at which frames start again, so that none of its events is late. */
const LEAD_TIME = 0.004;
/** Seconds. The animations' time advances by whole frames, so asking sooner would be in vain. */
const SHORTEST_WAIT = STEP / 2;
/** ms by which that time can then be behind the clock. */
const MOST_LAG = 20;

/** Passes a scene's motion from its clock to the browser, a window at a time, and back. */
export class HandOver {
  readonly #scene: Scene;
  readonly #clock: Clock;
  readonly #backOff = new BackOff();
  /** Frames go on while its first window is solved. */
  #forecast?: Forecast;
  #playback?: Playback;
  /** The next one's length, in seconds. */
  #window = FIRST_WINDOW;
  #timer = 0;
  /** Whether a frame has shown it moving since it was last at rest. */
  #isUnderWay = false;

  constructor(scene: Scene, clock: Clock) {
    this.#scene = scene;
    this.#clock = clock;
  }

  get isPlaying(): boolean {
    return !!this.#playback;
  }

  /** Whether frames have to take over now. */
  get isOver(): boolean {
    return !!this.#playback?.isOver;
  }

  /** At the end of a frame in which the scene moves on. Tells whether it needs no next frame. */
  offer(): boolean {
    if (!this.#playback) this.#begin();
    else if (this.#playback.needsFrames) this.#playback.continue();
    this.#isUnderWay = true;
    return this.#awaitNext();
  }

  catchUp(): void {
    this.#playback?.catchUp();
  }

  /** Gives the world the events that are due, without stepping it. */
  takeCues(): void {
    this.#playback?.takeCues();
  }

  /** Leaves the world where the animations were. The caller paints it. */
  takeBack(): void {
    const playback = this.#playback;
    playback?.catchUp();
    this.#backOff.noteInterruption(this.#forecast, playback);
    this.#forecast = this.#playback = undefined;
    if (!playback) return;
    playback.cancel();
    clearTimeout(this.#timer);
    startTicking(this.#clock, timelineTime());
  }

  noteRest(): void {
    this.#backOff.clear();
    this.#isUnderWay = false;
  }

  /** The index to which the next window is to be solved. */
  #goalAfter(index: number): number {
    return index + Math.ceil((this.#window * Math.max(1, this.#scene.panel.timeScale)) / STEP);
  }

  #begin(): void {
    const { world, targetSprings } = this.#scene;
    if (!this.#forecast && this.#backOff.isOver() && Playback.isPossible(this.#scene)) {
      this.#forecast = targetSprings.forecast(world);
      this.#window = FIRST_WINDOW;
    }
    const forecast = this.#forecast;
    if (!forecast) return;
    // On a slow machine, the frames may overtake it.
    if (forecast.isOutdated) return this.takeBack();
    if (!solve(forecast, this.#goalAfter(forecast.index), FIRST_SLICE)) return;
    // The first frame has enough to do.
    if (!forecast.isOfSprings && !this.#isUnderWay) return;
    this.#playback = Playback.start(this.#scene, forecast, this.#isUnderWay);
    if (this.#playback) return this.#growWindow();
    this.#backOff.noteShortfall(forecast);
    this.#forecast = undefined;
  }

  /** Solves the next window, and hands it over, when it is time to. In tasks of its own, since the browser's part follows in a frame. */
  #keepAhead(playback: Playback): void {
    if (playback.continue() || !playback.isRenewable || playback.isOver) return;
    const { forecast, remaining, steps } = playback;
    if (remaining > RESERVE + SOLVING_SHARE * this.#window) return;
    const isSolved = solve(forecast, this.#goalAfter(steps));
    // A part of a window is better than none.
    const isWorthIt = isSolved || (forecast.steps - steps) * STEP > RESERVE;
    if (remaining > RESERVE || !isWorthIt) return;
    // Its keyframes follow in the next task, or this one would be a long one.
    this.#playback = playback.renew();
    this.#growWindow();
  }

  #growWindow(): void {
    this.#window = Math.min(WINDOW_GROWTH * this.#window, LONGEST_WINDOW);
  }

  /** Seconds until there is more to do for the next window. */
  #untilNextWindow({ forecast, remaining, steps, isRenewable, isUnfinished }: Playback): number {
    if (isUnfinished) return 0;
    if (!isRenewable) return Infinity;
    const isSolved = forecast.isComplete || forecast.steps >= this.#goalAfter(steps);
    const wait = remaining - RESERVE - (isSolved ? 0 : SOLVING_SHARE * this.#window);
    return wait > 0 ? Math.max(wait, SHORTEST_WAIT) : 0;
  }

  /** Tells whether there is time to wait. The browser may start late, so the timer asks again. */
  #awaitNext(): boolean {
    const playback = this.#playback;
    clearTimeout(this.#timer);
    if (!playback || playback.needsFrames) return false;
    const untilEnd = playback.remaining + (playback.endsAtRest ? LEAD_TIME : -LEAD_TIME);
    if (untilEnd <= 0) return false;
    const wait = Math.min(
      untilEnd,
      Math.max(playback.untilCue, SHORTEST_WAIT),
      this.#untilNextWindow(playback),
    );
    const onTime = (): void => {
      // Rest needs no frame, in which the browser would style all that it animates once more.
      if (playback.isOver && playback.endsAtRest) return this.#clock.refresh();
      // In Firefox, the animations' time stands still until there is a frame.
      const needsFrame = playback.isOver || performance.now() - timelineTime() > MOST_LAG;
      if (!needsFrame) this.#keepAhead(playback);
      if (needsFrame || !this.#clock.playOn()) startTicking(this.#clock);
    };
    this.#timer = setTimeout(onTime, Math.max(1000 * wait, BREAK));
    return true;
  }
}

/** Does one slice, and tells whether the forecast has reached the index or its end. */
function solve(forecast: Forecast, index: number, ms = SLICE): boolean {
  const deadline = performance.now() + ms;
  forecast.extend(index, () => performance.now() > deadline);
  return forecast.isComplete || forecast.steps >= index;
}
