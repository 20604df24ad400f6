import { emit } from '../dom/emit.js';
import type { SpringEventDetails } from '../dom/events.js';
import { startTicking, stopTicking, type Ticker } from '../dom/frame-loop.js';
import { VisibilityObserver } from '../dom/visibility-observer.js';
import { MIN_REST_TIME, type WorldEvent } from '../engine/plugin-api.js';
import { HandOver } from './hand-over.js';
import type { Scene } from './scene.js';
import { Settling } from './settling.js';

/** The most simulated seconds in one frame, so that a huge `time-scale` cannot hang the page. */
const LONGEST_ADVANCE = 2;

/** Decides when a scene moves: runs it while it is awake and watched, and reports what happened. */
export class Clock implements Ticker {
  readonly visibility = new VisibilityObserver();
  /** How often the world has been moved on. */
  ticks = 0;
  /** The world's time at the last reset. */
  resetTime = 0;
  readonly #scene: Scene;
  readonly #settling: Settling;
  readonly #handOver: HandOver;
  readonly #outbox: (() => void)[] = [];
  #sending = false;
  #wasAtRest?: boolean;
  /** Whether an actor has taken a place without moving there, which counts as motion until time passes. */
  #hasJumped = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#settling = new Settling(scene.world);
    this.#handOver = new HandOver(scene, this);
  }

  get atRest(): boolean {
    return this.#isStill && !this.#scene.held.size;
  }

  /** Whether changes of layout are animated. Before the panel has been seen, items jump. */
  get isSeen(): boolean {
    return this.#scene.panel.paused || this.visibility.started;
  }

  /** The same, and the visitor has not asked for less motion. */
  get animates(): boolean {
    return this.#scene.panel.paused || (this.isSeen && !this.visibility.reducedMotion);
  }

  /** Whether what this pass finds new has been added to a panel that was seen without it. */
  get showsEdits(): boolean {
    return this.isSeen && this.#scene.hadPass && document.readyState !== 'loading';
  }

  get running(): boolean {
    const { panel } = this.#scene;
    const { watched, started } = this.visibility;
    // Items that are seen outside the panel may be in view when it is not.
    const isSeen = watched || (started && panel.hasState('contained'));
    return this.#unpaused && panel.timeScale > 0 && isSeen;
  }

  /** Whether the browser is playing its motion. */
  get isPlayed(): boolean {
    return this.#handOver.isPlaying;
  }

  get #isStill(): boolean {
    return this.#scene.world.atRest && !this.#hasJumped;
  }

  get #unpaused(): boolean {
    const { panel, shown, loading } = this.#scene;
    return shown && !panel.paused && !loading.size;
  }

  /** Whether it goes straight to where things would have ended. */
  get #skips(): boolean {
    return this.#unpaused && this.visibility.reducedMotion;
  }

  /** Dispatches an event once the scene is in a finished state: now, or at the end of this pass. */
  send<Type extends keyof SpringEventDetails>(
    element: Element,
    type: Type,
    detail: SpringEventDetails[Type],
  ): void {
    this.#outbox.push(() => emit(element, type, detail));
    this.refresh();
  }

  /** For a dormant actor that has come or gone to a new place, so that `spring-rest` follows as for any other. */
  noteJump(): void {
    this.#hasJumped = true;
  }

  /** Shows a change made from outside, and runs on from there if there is reason to. */
  refresh(): void {
    this.#perform(() => this.#skipIfReduced());
  }

  /** Like `refresh`, for a change that nothing needs to see before the next frame. */
  resume(): void {
    if (this.#handOver.isPlaying) this.refresh();
    else if (this.#skips ? this.#settling.isUnderWay : this.running) startTicking(this);
    else this.#perform(() => this.#skipIfReduced(true));
  }

  advance(seconds: number): void {
    this.#command(() => this.#advance(seconds));
  }

  settle(): void {
    this.#command(() => this.#settle());
  }

  /** Steps the world up to what is seen, if the browser is playing its motion. */
  catchUp(): void {
    this.#handOver.catchUp();
  }

  /** The same, and if that has reached its end, shows and reports the end without waiting for a frame. */
  poll(): void {
    this.catchUp();
    if (this.#handOver.isOver) this.refresh();
  }

  /** Ends the browser's playing, so that the page can be measured. */
  takeBack(): void {
    this.#handOver.takeBack();
  }

  read(): void {
    if (this.#handOver.isPlaying) return;
    this.#scene.follow();
    this.#scene.flushLayout();
  }

  update(seconds: number): void {
    if (this.#skips && this.#settling.isUnderWay) return this.#continueSettling();
    if (this.#handOver.isPlaying) return this.#followPlayback();
    if (!this.running) return;
    const simulated = Math.min(seconds * this.#scene.panel.timeScale, LONGEST_ADVANCE);
    this.#advance(simulated);
    this.#scene.painter.paint(simulated < MIN_REST_TIME);
  }

  finish(): boolean {
    if (!this.#report()) return false;
    // A listener may have paused it, or edited it.
    const isSteady = this.running && !this.#scene.isStale;
    const mayBePlayed = isSteady && !this.#outbox.length && !this.#skips;
    return !(mayBePlayed && this.#handOver.offer());
  }

  /** Does between frames what a frame would for motion that is played. Tells whether none is needed. */
  playOn(): boolean {
    this.#followPlayback();
    return !this.finish();
  }

  #followPlayback(): void {
    const { isOver } = this.#handOver;
    if (isOver) this.#handOver.takeBack();
    else this.#handOver.takeCues();
    this.#collectEvents();
    if (isOver) this.#scene.painter.paint();
  }

  /** Dispatches events, and tells whether it has more to do. */
  #report(): boolean {
    const { frames } = this.#scene.painter;
    this.#noteRest();
    // What a listener causes waits for the next frame, or one that restarts the scene would recurse.
    if (!this.#sending) {
      this.#sending = true;
      frames.report();
      for (const send of this.#outbox.splice(0)) send();
      this.#sending = false;
    }
    if (frames.isDue || this.#outbox.length || (this.#skips && this.#settling.isUnderWay))
      return true;
    return this.running && !this.#isStill;
  }

  #command(change: () => void): void {
    this.#scene.whenCurrent(() => {
      this.#scene.follow();
      this.#scene.flush();
      this.#perform(change);
    });
  }

  #perform(change: () => void): void {
    if (this.#scene.syncing) return;
    this.#handOver.takeBack();
    this.#noteRest();
    change();
    this.#scene.painter.paint();
    (this.#report() ? startTicking : stopTicking)(this);
  }

  #advance(seconds: number): void {
    this.#scene.world.advance(seconds);
    if (seconds) this.ticks++;
    if (seconds) this.#hasJumped = false;
    this.#skipIfReduced();
  }

  #settle(): void {
    this.#settling.cancel();
    this.#scene.world.settle();
    this.#hasJumped = false;
    this.ticks++;
    this.#collectEvents();
  }

  #skipIfReduced(isBrief = this.#scene.held.size > 0): void {
    if (this.#skips) this.#hasJumped = false;
    if (!this.#skips) this.#settling.cancel();
    else if (!this.#scene.world.atRest) {
      this.#settling.start(isBrief);
      this.ticks++;
    }
    if (this.#isPresentable) this.#collectEvents();
  }

  #continueSettling(): void {
    this.#settling.continue();
    this.ticks++;
    if (!this.#isPresentable) return;
    this.#collectEvents();
    this.#scene.painter.paint();
  }

  /** The steps on the way to rest would be seen as motion. Only a drag, which must be followed, shows them. */
  get #isPresentable(): boolean {
    return !this.#settling.isUnderWay || this.#scene.held.size > 0;
  }

  #collectEvents(): void {
    for (const send of drainEvents(this.#scene)) this.#outbox.push(send);
  }

  #noteRest(): void {
    const { atRest } = this;
    if (atRest) this.#handOver.noteRest();
    this.#scene.panel.setContentState('awake', !atRest);
    if (this.#wasAtRest === !atRest) {
      this.#outbox.push(() => {
        const scene = this.#scene;
        emit(scene.panel, atRest ? 'spring-rest' : 'spring-wake', {});
        // A listener may have set something off again.
        if (atRest) scene.flush();
        if (atRest && this.atRest) for (const each of scene.frameParticipants) each.rest?.(scene);
      });
    }
    // Its first state is the one in which it is first shown.
    if (this.#scene.shown || this.#wasAtRest !== undefined) this.#wasAtRest = atRest;
  }
}

/** Takes note of what happened in the last steps, and gives the events to dispatch. */
export function drainEvents(scene: Scene): (() => void)[] {
  const happened = scene.world.takeEvents();
  return [
    ...breaksAndExits(scene, happened),
    ...scene.frameParticipants.flatMap((each) => each.drainEvents?.(scene, happened) ?? []),
  ];
}

function breaksAndExits(scene: Scene, happened: WorldEvent[]): (() => void)[] {
  const broke = new Set(happened.flatMap((each) => (each.type === 'break' ? each.link.id : [])));
  const exited = new Set(happened.flatMap((each) => (each.type === 'exit' ? each.body.id : [])));
  if (!broke.size && !exited.size) return [];
  const events = [];
  for (const [link, connection] of scene.connections) {
    if (!broke.has(link.id)) continue;
    const [from, to] = connection.ends.map((end) => end.element);
    connection.wasBroken = true;
    events.push(() => emit(connection.owner, 'spring-break', { from, to }));
  }
  for (const { body, element } of scene.members.actors) {
    if (body && exited.has(body.id)) events.push(() => emit(element, 'spring-exit', {}));
  }
  // What is no longer hung, or no longer there, is grabbed differently.
  scene.invalidate();
  return events;
}
