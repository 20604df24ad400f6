import { cornersOf, Easings, isChanging, type Channel } from '../dom/keyframes.js';
import { offsetOf } from '../dom/pose.js';
import { endAnimation } from '../dom/style-override.js';
import { RADIANS_PER_DEGREE, STEP, type Forecast, type Path } from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { Participant } from './member.js';
import { containPaths } from './panel-box.js';
import type { Scene } from './scene.js';

/** px by which a played pose may differ from the stepped one, along each axis. */
export const PLAYBACK_TOLERANCE = 0.25;
/** Motion that ends within this many steps is cheaper to step. */
const FEWEST_STEPS = 8;
/**
 * Safari plays a `linear()` easing on the main thread, so few bodies get plain keyframes. Those take
 * ten times as long to set up, which with more than this many would delay the start.
 */
const MOST_WITH_KEYFRAMES = 24;

const needsFrames = (each: Participant): boolean =>
  each.needsFrames ?? ('follow' in each || 'draw' in each);

const px = (length: number): string => `${Math.round(length * 100) / 100}px`;

/**
 * Motion that the browser plays. While bodies only spring to their targets their future is known, so
 * it is handed over as Web Animations, which need no script and go on while the page is busy. The world
 * stands still meanwhile, and is stepped up to the animations' time whenever it is looked at.
 */
export class Playback {
  readonly forecast: Forecast;
  readonly #scene: Scene;
  readonly #timeScale: number;
  readonly #animations: Animation[] = [];
  readonly #easings?: Easings;
  readonly #madeAt = timelineTime();
  /** The index in the paths at which frames have to take over. */
  readonly #stop: number;
  /** Simulated seconds that the world has been stepped by since the hand-over. */
  #stepped = 0;
  /** Whether a script has cancelled or finished one of the animations, which ends the motion. */
  #isCutShort = false;

  private constructor(scene: Scene, forecast: Forecast, stop: number) {
    this.#scene = scene;
    this.forecast = forecast;
    this.#stop = stop;
    this.#timeScale = scene.panel.timeScale;
    if (forecast.paths.size > MOST_WITH_KEYFRAMES) this.#easings = new Easings();
  }

  /**
   * Nothing if the scene has to be stepped.
   * @param isUnderWay Whether it has been seen moving. Otherwise the browser chooses when to start, so
   * that a slow first frame skips nothing.
   */
  static start(scene: Scene, isUnderWay: boolean): Playback | undefined {
    const { frameParticipants, members, targetSprings, held, panel } = scene;
    if (held.size || panel.reportsFrames || frameParticipants.some(needsFrames)) return undefined;
    scene.painter.placed.find();
    if (scene.painter.placed.isHolding) return undefined;
    const forecast = targetSprings.forecast();
    const steps = forecast && targetSprings.stepsUntouched(forecast);
    if (!steps) return undefined;
    const stops = frameParticipants.flatMap((each) => each.eventsIn?.(forecast) ?? []);
    const stop = stops.reduce((a, b) => Math.min(a, b), steps);
    if (stop < FEWEST_STEPS) return undefined;

    const playback = new Playback(scene, forecast, stop);
    scene.painter.dropLayers();
    for (const each of frameParticipants) each.play?.(playback);
    const moving = members.actors.filter(({ body, box }) => box && forecast.pathOf(body));
    for (const actor of moving) playback.#playPose(actor, forecast.pathOf(actor.body)!);
    containPaths(scene, moving, forecast);
    if (isUnderWay) for (const each of playback.#animations) each.startTime = playback.#madeAt;
    return playback;
  }

  /** Whether nothing happens at its end but that the motion is over. */
  get endsAtRest(): boolean {
    return this.#stop === this.forecast.steps && this.forecast.endsAtRest;
  }

  /** In real seconds. */
  get age(): number {
    return (timelineTime() - this.#madeAt) / 1000;
  }

  /** Real seconds until frames have to take over. */
  get remaining(): number {
    return (this.forecast.timeOf(this.#stop - 1) - this.#elapsed) / this.#timeScale;
  }

  /** In simulated seconds. */
  get #elapsed(): number {
    const [first] = this.#animations;
    const end = this.forecast.timeOf(this.forecast.steps);
    if (this.#isCutShort) return end;
    if (first?.pending) return 0;
    // An animation that a script has paused has no start time, and counts as over.
    const start = first ? ((first.startTime as number | null) ?? -Infinity) : this.#madeAt;
    const seconds = ((timelineTime() - start) / 1000) * this.#timeScale;
    return Math.min(seconds, end);
  }

  /** Plays a style that follows a path. Each channel has a value for each of the path's poses. */
  animate(element: Element, channels: Channel[], styleAt: (index: number) => Keyframe): void {
    const changing = channels.filter(isChanging);
    if (!changing.length) return;
    const last = changing[0].values.length - 1;
    const easing = this.#easings?.find(changing);
    const indices = easing ? [0, last] : cornersOf(changing);
    const styles = indices.map((index) => styleAt(index));
    // A list for each property is read faster than a list of keyframes.
    const keyframes: PropertyIndexedKeyframes = { offset: indices.map((index) => index / last) };
    for (const name in styles[0]) keyframes[name] = styles.map((style) => `${style[name]}`);
    const ms = 1000 / this.#timeScale;
    const delay = this.forecast.timeOf(0) * ms;
    const duration = (easing ? easing.progress.length - 1 : last) * STEP * ms;
    const animation = element.animate(keyframes, {
      id: 'spring-panel',
      delay,
      duration,
      easing: easing?.text,
      fill: 'both',
    });
    animation.oncancel = () => this.#cutShort();
    animation.onfinish = () =>
      timelineTime() < this.#madeAt + delay + duration - 1 && this.#cutShort();
    this.#animations.push(animation);
  }

  /** Steps the world up to what is seen. */
  catchUp(): void {
    const behind = this.#elapsed - this.#stepped;
    if (behind <= 0) return;
    this.#stepped += behind;
    this.forecast.skipTo(this.#stepped);
    this.#scene.world.advance(behind);
    this.#scene.clock.ticks++;
  }

  /** The caller must paint before the next frame. */
  cancel(): void {
    this.#animations.forEach(endAnimation);
  }

  #cutShort(): void {
    this.#isCutShort = true;
    this.#scene.clock.poll();
  }

  #playPose({ element, box }: Actor, { x, y, rotation }: Path): void {
    const offsetAt = (i: number) => offsetOf(box!, { x: x[i], y: y[i] }, rotation[i]);
    const isOffCentre = box!.originToCentre.x || box!.originToCentre.y;
    // About its centre, its offset differs from its position only by a constant.
    const along = (axis: 'x' | 'y', positions: number[]): Channel => ({
      values: isOffCentre ? positions.map((_, i) => offsetAt(i)[axis]) : positions,
      tolerance: PLAYBACK_TOLERANCE,
    });
    this.animate(element, [along('x', x), along('y', y)], (i) => {
      const offset = offsetAt(i);
      return { translate: `${px(offset.x)} ${px(offset.y)}` };
    });
    const tolerance = PLAYBACK_TOLERANCE / (box!.width + box!.height) / RADIANS_PER_DEGREE;
    this.animate(element, [{ values: rotation, tolerance }], (i) => ({
      rotate: `${rotation[i]}deg`,
    }));
  }
}

/** In ms. It stands still during a task, as animations do. */
export const timelineTime = (): number => document.timeline.currentTime as number;
