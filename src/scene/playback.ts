import { isChanging, KeyframeFitter, knotsOf, type Channel } from '../dom/keyframes.js';
import { offsetOf, rounded } from '../dom/pose.js';
import { endAnimation } from '../dom/style-override.js';
import {
  distance,
  magnitude,
  RADIANS_PER_DEGREE,
  STEP,
  ZERO,
  type Forecast,
} from '../engine/plugin-api.js';
import { NOISE } from './actor-layout.js';
import type { Actor } from './actor.js';
import type { Participant } from './member.js';
import { containPaths } from './panel-box.js';
import type { Scene } from './scene.js';

/** px by which a played pose may differ from the stepped one, along each axis. */
export const PLAYBACK_TOLERANCE = 0.25;
/** px by which its corners may also be off for its rotation. Together that is under half a pixel. */
const TURNING_TOLERANCE = 0.13;
/** px that are left for the bow of a turn about another point than the centre. */
const BOW_TOLERANCE = 0.12;
/** px of those that the path of a body in a large pile may use if it has no bow, for fewer keyframes. */
const SPARE_TOLERANCE = 0.1;
/** Motion that ends within this many steps is cheaper to step: that of springs, and any other. */
const FEWEST_SPRING_STEPS = 8;
const FEWEST_STEPS = 20;
/** Animations hold their last values for this many steps more. The browser runs frames as one nears its end. */
const OVERRUN_STEPS = 15;
/** ms for which one task makes keyframes. Each slice costs a frame in which all that is animated is styled. */
const SLICE = 30;
/** The same in a frame, which also steps and poses those that are left. */
const SLICE_IN_FRAME = 18;
/** So few actors are not left for another slice, which on a busy machine may come too late. */
const FEWEST_LEFT = 16;
/** Reads have the world take steps again. Past half of those played, and this many more, stepping alone is cheaper. */
const SPARE_STEPS = 30;
/** Seconds. A frame that falls on the end itself is not past it, as it is not for the world. */
const ROUNDING = 1e-6;
/**
 * Safari plays a `linear()` easing on the main thread, so few bodies get plain keyframes, and there a pile
 * always does. Those take ten times as long to set up, which with more springs than this would delay the start.
 */
const MOST_WITH_KEYFRAMES = 24;

const isSafari = !!globalThis.navigator?.vendor?.startsWith('Apple');

const needsFrames = (each: Participant): boolean =>
  each.needsFrames ?? ('follow' in each || 'draw' in each);

/**
 * Motion that the browser plays. The paths of a forecast become Web Animations, which need no script
 * and go on while the page is busy. The world stands still meanwhile, and is brought up to the
 * animations' time whenever it is looked at.
 */
export class Playback {
  readonly forecast: Forecast;
  /** The last index that it plays. The forecast may since have gone further. */
  readonly steps: number;
  readonly #scene: Scene;
  readonly #timeScale: number;
  readonly #animations = new Set<Animation>();
  /** Each actor's among those. */
  readonly #poses = new Map<Actor, Animation[]>();
  /** The actors that have yet to get theirs, with those of the playback before, which go on until then. */
  readonly #waiting = new Map<Actor, Animation[]>();
  readonly #fitter: KeyframeFitter;
  readonly #isLargePile: boolean;
  readonly #madeAt = timelineTime();
  /** When the first of its line was made. */
  #begunAt = this.#madeAt;
  /** When its animations started, as far as is known. Nothing leaves that to the browser. */
  #startTime?: number;
  /** The index in the paths at which frames have to take over. */
  readonly #stop: number;
  /** Simulated seconds that the world has been moved on by since the hand-over. */
  #stepped = 0;
  /** Whether a script has cancelled, paused or finished one of the animations. */
  #isCutShort = false;

  private constructor(scene: Scene, forecast: Forecast) {
    forecast.dropPast();
    this.#scene = scene;
    this.forecast = forecast;
    this.steps = forecast.steps;
    const stops = scene.frameParticipants.flatMap((each) => each.eventsIn?.(forecast) ?? []);
    stops.push(...scene.members.actors.flatMap((actor) => spinOutOf(actor, forecast) ?? []));
    this.#stop = stops.reduce((a, b) => Math.min(a, b), forecast.steps);
    this.#timeScale = scene.panel.timeScale;
    const areMany = forecast.paths.size > MOST_WITH_KEYFRAMES;
    const usesSweeps = areMany && !isSafari;
    const sharesEasings = areMany && forecast.isOfSprings;
    this.#fitter = new KeyframeFitter(this.steps + OVERRUN_STEPS, { sharesEasings, usesSweeps });
    this.#isLargePile = usesSweeps && !forecast.isOfSprings;
  }

  /** Whether nothing but items would change from frame to frame. */
  static isPossible({ frameParticipants, held, panel, painter }: Scene): boolean {
    if (held.size || panel.reportsFrames || frameParticipants.some(needsFrames)) return false;
    painter.placed.find();
    return !painter.placed.isHolding;
  }

  /**
   * Nothing if the motion is too short.
   * @param isUnderWay Whether it has been seen moving. Otherwise the browser chooses when to start, so
   * that a slow first frame skips nothing.
   */
  static start(scene: Scene, forecast: Forecast, isUnderWay: boolean): Playback | undefined {
    const playback = new Playback(scene, forecast);
    if (playback.#stop < (forecast.isOfSprings ? FEWEST_SPRING_STEPS : FEWEST_STEPS))
      return undefined;
    if (isUnderWay) playback.#startTime = playback.#madeAt;
    playback.#playAllButPoses();
    // Springs share their keyframes, and a layout animation must start as one.
    playback.continue(forecast.isOfSprings ? Infinity : SLICE_IN_FRAME / 2);
    return playback;
  }

  /** Whether nothing happens at its end but that the motion is over. */
  get endsAtRest(): boolean {
    return this.#stop === this.forecast.steps && this.forecast.endsAtRest;
  }

  /** Whether nothing happens at its end but that the forecast goes on. */
  get isRenewable(): boolean {
    const { steps, isComplete } = this.forecast;
    return this.#stop === this.steps && (steps > this.steps || !isComplete);
  }

  /** Whether some actors have yet to get their animations. */
  get isUnfinished(): boolean {
    return this.#waiting.size > 0;
  }

  /** Whether those have no earlier ones to go on with. */
  get needsFrames(): boolean {
    return this.isUnfinished && this.#begunAt === this.#madeAt;
  }

  /** Whether frames have to take over now. A world that has been stepped to rest must be seen so. */
  get isOver(): boolean {
    const { isOutdated, isOfSprings, repeatedSteps } = this.forecast;
    const isReadOften = !isOfSprings && repeatedSteps > SPARE_STEPS + this.playedSteps / 2;
    const hasEnded = this.remaining < -ROUNDING || this.#scene.world.atRest;
    return hasEnded || this.#isCutShort || isOutdated || isReadOften;
  }

  /** Real seconds for which the forecast has been played. */
  get age(): number {
    return (timelineTime() - this.#begunAt) / 1000;
  }

  get playedSteps(): number {
    return (this.age * this.#timeScale) / STEP;
  }

  /** Real seconds until its end. */
  get remaining(): number {
    return this.#until(this.#stop);
  }

  /** Real seconds until the next event. */
  get untilCue(): number {
    return this.#until(this.forecast.cues[0]?.index ?? Infinity);
  }

  /** In simulated seconds. */
  get #elapsed(): number {
    const [first] = this.#animations;
    const end = this.forecast.timeOf(this.steps);
    if (first?.pending && !this.#isCutShort) return 0;
    // An animation that a script has paused has no start time.
    this.#isCutShort ||= first?.startTime === null;
    // Whoever ends a layout animation wants to see its end. A pile just goes on.
    if (this.#isCutShort && this.forecast.isOfSprings) return end;
    if (first && !this.#isCutShort) this.#startTime = first.startTime as number;
    const seconds = (timelineTime() - (this.#startTime ?? this.#madeAt)) / 1000;
    return Math.min(seconds * this.#timeScale, end);
  }

  /**
   * Plays a style that follows a path.
   * @param channels Each has a value for each of the path's poses.
   * @param styleOf Gets a value of each channel.
   * @param isCostly Whether the main thread has to play it, so that it must end when its values do.
   */
  animate(
    element: Element,
    channels: Channel[],
    styleOf: (values: number[]) => Keyframe,
    isCostly = false,
  ): Animation | undefined {
    const changing = channels.filter(isChanging);
    if (!changing.length) return undefined;
    const last = changing[0].values.length - 1;
    const end = isCostly ? last : this.steps + OVERRUN_STEPS;
    const { knots, easing } = isCostly
      ? { knots: knotsOf(channels) }
      : this.#fitter.fit(channels, changing);
    const styles = knots.map(({ values }) => styleOf(values));
    // A list for each property is read faster than a list of keyframes.
    const keyframes: PropertyIndexedKeyframes = { offset: knots.map(({ index }) => index / end) };
    for (const name in styles[0]) keyframes[name] = styles.map((style) => `${style[name]}`);
    const ms = 1000 / this.#timeScale;
    const [delay, duration] = [this.forecast.timeOf(0) * ms, end * STEP * ms];
    const animation = element.animate(keyframes, {
      id: 'spring-panel',
      delay,
      duration,
      easing,
      fill: 'both',
    });
    if (this.#startTime !== undefined) animation.startTime = this.#startTime;
    animation.oncancel = () => this.#cutShort();
    animation.onfinish = () =>
      timelineTime() < this.#madeAt + delay + duration - 1 && this.#cutShort();
    this.#animations.add(animation);
    return animation;
  }

  /** Gives the playback that goes on from now, with all that has been forecast since this began. */
  renew(): Playback {
    const scene = this.#scene;
    this.catchUp();
    const poses = new Set([...this.#poses.values()].flat());
    for (const each of this.#animations) if (!poses.has(each)) endAnimation(each);
    scene.painter.paint();
    const next = new Playback(scene, this.forecast);
    next.#begunAt = this.#begunAt;
    next.#startTime = next.#madeAt;
    next.#playAllButPoses();
    for (const [actor, animations] of this.#poses) next.#waiting.set(actor, animations);
    for (const each of poses) each.onfinish = each.oncancel = null;
    return next;
  }

  /** Gives some more actors their animations, and shows the others where they are. Tells whether any were waiting. */
  continue(ms = this.needsFrames ? SLICE_IN_FRAME : SLICE): boolean {
    const [deadline, { isUnfinished }] = [performance.now() + ms, this];
    for (const [actor, animations] of this.#waiting) {
      animations.forEach(endAnimation);
      this.#waiting.delete(actor);
      if (this.forecast.pathOf(actor.body)) this.#playPose(actor);
      if (performance.now() > deadline && this.#waiting.size > FEWEST_LEFT) break;
    }
    if (this.needsFrames) this.catchUp();
    return isUnfinished;
  }

  /** Brings the world up to what is seen, and with it the actors that nothing plays yet. */
  catchUp(): void {
    const behind = this.#elapsed - this.#stepped;
    if (behind <= 0) return;
    this.#stepped += behind;
    this.forecast.advance(behind);
    this.#scene.clock.ticks++;
    this.takeCues();
    if (!this.needsFrames) return;
    this.#scene.edits.withoutObserving(() => {
      for (const actor of this.#waiting.keys()) actor.paint(true);
    });
  }

  /** Gives the world the events that are due, and the actors their states. */
  takeCues(): void {
    const changes = new Map(
      this.forecast.takeCues(this.#elapsed).flatMap(({ awake }) => [...awake]),
    );
    for (const { body, host } of changes.size ? this.#scene.members.actors : []) {
      const moving = body && changes.get(body.id);
      if (moving !== undefined) host.setStates({ moving, ...(moving && { displaced: true }) });
    }
  }

  /** The caller must paint before the next frame. */
  cancel(): void {
    for (const each of [this.#animations, ...this.#waiting.values()]) each.forEach(endAnimation);
  }

  /** Real seconds until the step that leads to an index begins. */
  #until(index: number): number {
    return (this.forecast.timeOf(index - 1) - this.#elapsed) / this.#timeScale;
  }

  #cutShort(): void {
    this.#isCutShort = true;
    this.#scene.clock.poll();
  }

  #playAllButPoses(): void {
    const [scene, { forecast }] = [this.#scene, this];
    scene.painter.dropLayers();
    for (const each of scene.frameParticipants) each.play?.(this);
    const moving = scene.members.actors.filter(({ body, box }) => box && forecast.pathOf(body));
    containPaths(scene, moving, forecast);
    for (const actor of moving) this.#waiting.set(actor, []);
  }

  #playPose(actor: Actor): void {
    const { element, body } = actor;
    const box = actor.box!;
    const path = this.forecast.pathOf(body)!;
    const { rotation } = path;
    // About its centre, its offset differs from its position only by a constant.
    const isOffCentre = distance(box.originToCentre, ZERO) > NOISE;
    const offsets =
      isOffCentre &&
      rotation.map((degrees, i) => offsetOf(box, { x: path.x[i], y: path.y[i] }, degrees));
    const from = offsets ? ZERO : box.centre;
    const along = (axis: 'x' | 'y'): Channel => ({
      values: offsets ? offsets.map((offset) => offset[axis]) : path[axis],
      tolerance: PLAYBACK_TOLERANCE + (this.#isLargePile && !offsets ? SPARE_TOLERANCE : 0),
    });
    const radius = magnitude(box.width, box.height) / 2;
    const turn = { values: rotation, tolerance: TURNING_TOLERANCE / radius / RADIANS_PER_DEGREE };
    const animations = [
      this.animate(element, [along('x'), along('y')], ([x, y]) => ({
        translate: `${rounded(x - from.x)}px ${rounded(y - from.y)}px`,
      })),
      this.animate(element, [turn], ([degrees]) => ({ rotate: `${rounded(degrees)}deg` })),
    ];
    const poses = animations.filter((each) => !!each);
    if (poses.length && isSafari) poses.push(keepHittable(element));
    for (const each of poses) this.#animations.add(each);
    this.#poses.set(actor, poses);
  }
}

/**
 * The index from which an actor spins too fast to be played. With its `transform-origin` off its centre,
 * `translate` has to go along an arc, and between two steps it cuts across that.
 */
function spinOutOf({ box, body }: Actor, forecast: Forecast): number | undefined {
  const arm = box ? magnitude(box.originToCentre.x, box.originToCentre.y) : 0;
  const angles = arm > BOW_TOLERANCE ? forecast.pathOf(body)?.rotation : undefined;
  const most = Math.sqrt((8 * BOW_TOLERANCE) / arm) / RADIANS_PER_DEGREE;
  const index = angles?.findIndex((angle, i) => Math.abs(angles[i + 1] - angle) > most) ?? -1;
  return index < 0 ? undefined : index;
}

/**
 * WebKit hits and measures an element where it was when its `translate` began to play, unless its
 * `transform` is animated too. This animation is too slow ever to leave the author's own value.
 */
const keepHittable = (element: Element): Animation =>
  element.animate({ transform: 'none' }, { duration: 1e12 });

/** In ms. It stands still during a task, as animations do. */
export const timelineTime = (): number => document.timeline.currentTime as number;
