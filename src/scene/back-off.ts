import { STEP, type Forecast } from '../engine/plugin-api.js';
import type { Playback } from './playback.js';

/** Undisturbed frames that follow a playback that lasted fewer. */
const QUIET_FRAMES = 5;
/** The most that it ever waits for. */
const LONGEST_QUIET = 600;

/** Keeps a scene that is often disturbed from being solved ahead in vain. Such a scene is cheaper to step. */
export class BackOff {
  /** The undisturbed frames that must come before a forecast, and those that have yet to. */
  #quiet = QUIET_FRAMES;
  #framesToWait = 0;
  /** Forecasts in a row that cost more than they saved. */
  #losses = 0;

  /** Counts a frame, and tells whether a forecast may be made. */
  isOver(): boolean {
    return this.#framesToWait-- <= 0;
  }

  /** For each disturbance, with what it has put an end to. */
  noteInterruption(forecast?: Forecast, playback?: Playback): void {
    if (this.#framesToWait > 0 || (playback && playback.age < QUIET_FRAMES * STEP)) this.#wait();
    if (forecast && !forecast.isOfSprings) this.#noteOutcome(forecast, playback?.playedSteps ?? 0);
  }

  /** For a forecast that was too short to be played. Another would be no longer until it is over. */
  noteShortfall(forecast: Forecast): void {
    if (forecast.isOfSprings) return;
    this.#framesToWait = forecast.steps;
    this.#noteOutcome(forecast, 0);
  }

  clear(): void {
    this.#quiet = QUIET_FRAMES;
    this.#framesToWait = this.#losses = 0;
  }

  /** One loss is a grab, say. A second is a rhythm, and the wait must outlast its beat. */
  #noteOutcome({ solvedSteps, repeatedSteps }: Forecast, played: number): void {
    const hasPaid = played > Math.max(30, (solvedSteps + repeatedSteps) * 0.75);
    this.#losses = hasPaid ? 0 : this.#losses + 1;
    if (hasPaid) this.#quiet = QUIET_FRAMES;
    if (this.#losses < 2) return;
    this.#quiet = Math.min(2 * (this.#quiet + played), LONGEST_QUIET);
    this.#wait();
  }

  #wait(): void {
    this.#framesToWait = this.#quiet;
  }
}
