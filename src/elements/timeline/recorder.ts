import {
  History,
  INSTANT,
  measureEnergy,
  WorldEditor,
  type Energy,
  type EnergySources,
  type Moment,
} from '../../engine/history/index.js';
import {
  clamp,
  STEP,
  type Memento,
  type Plugin,
  type Snapshottable,
} from '../../engine/plugin-api.js';
import { drainEvents } from '../../scene/clock.js';
import { perScene, type Feature } from '../../scene/features.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { energySourcesOf } from './energy-sources.js';
import { isSameList } from '../../dom/arrays.js';
import { signatureOf, type Signature } from './signature.js';

/** A timeline or a plot. */
export interface Viewer {
  /** Bytes of history that it asks for. */
  memoryBudget?(): number;
  /** Members may have come, gone or changed. */
  onPass?(): void;
  onReset?(): void;
  /** The world has reached this time. Anything kept from that time on is out of date. */
  onMoment?(time: number): void;
  onSeek?(): void;
  onPaint(): void;
}

interface Replay {
  end: number;
  /** Whether playing on repeats the first run. */
  repeatable: boolean;
  /** The last one restored. A memento that a later moment shares need not be restored again. */
  moment?: Moment;
  /** As the last step or seek left it. */
  motion?: number[];
}

export const recorderOf = perScene((scene) => new Recorder(scene));

/**
 * Keeps a scene's history, and moves the scene about in it. From an earlier time the solver really
 * runs again, and is handed the recorded moment wherever that differs, as it does during a drag.
 * Anything new from outside ends such a replay, and drops what was left of it.
 */
export class Recorder implements Plugin, Feature {
  readonly needsBodies = true;
  readonly scene: Scene;
  /** In the panel's time. */
  readonly history: History;
  start = 0;
  readonly #viewers = new Set<Viewer>();
  readonly #editor: WorldEditor;
  /** As of the signature. */
  #members: Member[] = [];
  /** The members and features that have state outside the world's tables. */
  #snapshottables: Snapshottable[] = [];
  #energySources?: EnergySources;
  #signature?: Signature;
  #turnover = NaN;
  #hadPass = true;
  #zero = 0;
  /** Moments before this time had other tuning. */
  #repeatableFrom = -Infinity;
  /** Set while the scene is at an earlier time than it has reached. */
  #replay?: Replay;
  #seeking = false;
  /** Whether there were steps since the last paint, and the time that they led to. */
  #stepped = false;
  #reached = 0;
  #restIsRecorded = false;

  constructor(scene: Scene) {
    this.scene = scene;
    this.history = new History(scene.world);
    this.#editor = new WorldEditor(scene.world);
  }

  readonly energy = (): Energy =>
    measureEnergy(this.scene.world, (this.#energySources ??= energySourcesOf(this.scene)));

  get time(): number {
    return this.scene.world.time - this.scene.clock.resetTime;
  }

  get end(): number {
    return this.#replay?.end ?? this.time;
  }

  get canSeek(): boolean {
    return this.#memoryBudget > 0;
  }

  /** The time of the world's tables, which is up to a step ahead of what is shown. */
  get #now(): number {
    return this.time + this.#editor.lead;
  }

  get #memoryBudget(): number {
    return Math.max(0, ...[...this.#viewers].map((viewer) => viewer.memoryBudget?.() ?? 0));
  }

  /** All that a push, a move, a grab or a mend from outside would change. */
  get #motion(): number[] {
    return [this.scene.held.size, ...this.#editor.motion];
  }

  add(viewer: Viewer): void {
    const { scene } = this;
    if (!this.#viewers.size) {
      this.#editor.plugFirst(this);
      scene.features.set('recorder', this);
    }
    if (!this.canSeek) this.#signature = undefined;
    this.#viewers.add(viewer);
    scene.invalidate();
    scene.flush();
  }

  remove(viewer: Viewer): void {
    if (!this.#viewers.delete(viewer)) return;
    if (!this.canSeek) this.#restart();
    if (!this.#viewers.size) {
      this.#editor.unplug(this);
      this.scene.features.set('recorder');
      this.#forgetMembers();
    }
    this.scene.invalidate();
  }

  /** Keeps within a memory budget that may have shrunk. */
  trim(): void {
    const { history } = this;
    // Room for the moment that a seek adds, or that seek would move `start`.
    const last = this.#replay || this.#seeking ? undefined : history.moments.at(-1);
    const spare = last ? last.bytes + last.world.borrowedBytes : 0;
    if (!history.trim(Math.max(0, this.#memoryBudget - spare))) return;
    this.start = Math.min(history.moments[0]?.time ?? Infinity, this.end);
    if (!this.#replay || this.#now > this.start - INSTANT) return;
    if (history.moments.length) this.seek(this.start);
    else this.#restart();
  }

  seek(seconds: number): void {
    this.scene.whenCurrent(() => {
      for (const { drag } of [...this.scene.held]) drag?.cancel();
      // Measure first: a resize that no observer has reported yet belongs to the present.
      this.scene.invalidate();
      this.scene.flush();
      this.#hadPass = true;
      this.#detectChanges();
      this.#seeking = true;
      if (!this.#replay) this.#record(this.#now);
      if (this.history.moments.length) this.#jumpTo(clamp(seconds, this.start, this.end));
      this.#seeking = false;
      this.scene.clock.refresh();
      for (const viewer of [...this.#viewers]) viewer.onSeek?.();
    });
  }

  /** The time of a step near that one. In a spell of rest any time is as good as another. */
  snap(time: number): number {
    const near = this.history.moments[this.history.indexFrom(time - STEP / 2)];
    const isInside = time > this.start + INSTANT && time < this.end - INSTANT;
    return isInside && near && near.time < time + STEP / 2 ? near.time : time;
  }

  beforeStep(): void {
    // A step with no time owed is part of `settle()`.
    if (this.#editor.lead >= 0) return this.settle();
    if (!this.#stepped) this.#detectChanges();
    if (this.#replay) this.#replayStep();
    if (!this.#replay) this.#record(this.#now);
    this.#stepped = true;
    this.#restIsRecorded = false;
    this.#reached = this.#now + STEP;
  }

  /** A replay goes on through a spell of rest, to the drag that ended it. */
  isBusy(): boolean {
    return !!this.#replay?.repeatable;
  }

  settle(): void {
    if (this.#seeking) return;
    this.#goLive();
    this.#restIsRecorded = false;
  }

  enlist({ shown, members }: Scene): void {
    this.history.beforeLayout();
    if (!shown && !isSameList(this.#members, [...members.all, ...members.departed]))
      this.#forgetMembers();
  }

  update(): void {
    this.#hadPass = true;
  }

  draw(): void {
    if (this.#seeking) return;
    if (this.#replay && this.#stepped) this.#replay.motion = this.#motion;
    this.#detectChanges();
    const last = this.history.moments.at(-1);
    if (this.#replay && this.#stepped && last && this.#now > last.time - INSTANT) {
      this.#apply(last);
      this.#goLive();
    }
    if (!this.#replay) {
      const rests = !this.#restIsRecorded && this.scene.world.atRest;
      if (rests) this.#record(this.#stepped ? this.#reached : this.#now);
      this.#restIsRecorded ||= rests;
      for (const viewer of this.#viewers) viewer.onMoment?.(this.#now);
    }
    this.#stepped = false;
    for (const viewer of this.#viewers) viewer.onPaint();
  }

  /** Ends a replay, or restarts the history, if the scene was changed from outside. */
  #detectChanges(): void {
    // A seek that had to wait for code may come after its viewer has gone.
    if (!this.#viewers.size) return;
    const { scene } = this;
    const before = this.#signature;
    const isStale = this.#hadPass || this.#turnover !== this.#editor.turnover;
    if (isStale) {
      this.#hadPass = false;
      this.#turnover = this.#editor.turnover;
      this.#members = [...scene.members.all, ...scene.members.departed];
      this.#snapshottables = [...scene.members.all, ...scene.features.all].filter(
        (each) => !!each.save,
      );
      this.#energySources = undefined;
      this.#signature = signatureOf(scene, this.#editor.serials(this.#saveSnapshottables()));
    }
    const changed = (part: keyof Signature) =>
      isStale && !(before && isSameList(before[part], this.#signature![part]));
    const wasResized = changed('layout');
    this.history.afterLayout(wasResized);
    const motion = this.#replay?.motion;
    if (motion && !wasResized && !isSameList(motion, this.#motion)) this.#goLive();
    if (!isStale) return;
    if (changed('shape')) {
      this.#restart();
    } else if (changed('tuning')) {
      this.#goLive();
      this.#repeatableFrom = this.#now;
    } else if (wasResized) {
      // The pass has fitted a recorded moment to today's layout, which waits until the replay ends.
      if (this.#isLookingBack) this.#jumpTo(this.time);
      else this.#goLive();
    }
    const wasReset = this.#zero !== scene.clock.resetTime;
    this.#zero = scene.clock.resetTime;
    for (const viewer of this.#viewers) {
      if (wasReset) viewer.onReset?.();
      viewer.onPass?.();
    }
  }

  /** Whether it shows an earlier time, and is neither in a step nor in a drag. */
  get #isLookingBack(): boolean {
    return !!this.#replay && this.#editor.lead >= 0 && !this.scene.held.size;
  }

  #saveSnapshottables(): Memento[] {
    return this.#snapshottables.flatMap((each) => each.save?.() ?? []);
  }

  #record(time: number): void {
    if (this.canSeek) {
      this.history.add(time, this.#saveSnapshottables(), this.energy());
      this.trim();
    }
    for (const viewer of this.#viewers) viewer.onMoment?.(time);
  }

  #jumpTo(time: number): void {
    const { scene, history, end } = this;
    const { moments } = history;
    const index = history.indexFrom(time);
    const isNear = moments[index]?.time < time + STEP - INSTANT;
    const moment = moments[isNear ? index : Math.max(0, index - 1)];
    const repeatable = moment.time > this.#repeatableFrom - INSTANT;
    const lead = moment.time - time;
    const replay: Replay = (this.#replay = { end, repeatable });
    const wasSeeking = this.#seeking;
    this.#seeking = true;
    this.#editor.setClock(scene.clock.resetTime + time, lead > INSTANT ? lead : 0);
    this.#apply(moment);
    const { bodyTurnover } = this.#editor;
    this.#catchUp();
    // If that pass made or removed a body, no recorded moment agrees with it.
    if (bodyTurnover === this.#editor.bodyTurnover) {
      // That pass may have woken bodies, and an exact replay needs them as recorded.
      if (repeatable) this.#apply(moment);
      this.#stepped = false;
      replay.motion = this.#motion;
      if (time > end - INSTANT) this.#goLive();
    } else {
      this.#restart();
    }
    this.#seeking = wasSeeking;
  }

  /** After a jump in time: brings the page into line with the world, and sends no event for the jump. */
  #catchUp(): void {
    const { scene } = this;
    scene.world.takeEvents();
    drainEvents(scene);
    for (const [link, connection] of scene.connections) {
      if (link.exists && link.broken) connection.wasBroken = true;
      else if (link.exists) connection.mend();
    }
    scene.invalidate();
    scene.flush();
  }

  #replayStep(): void {
    const { moments } = this.history;
    const next = moments[this.history.indexFrom(this.#now)];
    if (!next || !this.#replay!.repeatable) return this.#goLive();
    const wait = next.time - this.#now;
    if (wait < INSTANT) {
      this.#apply(next);
      if (next === moments.at(-1)) this.#goLive();
    } else if (wait < STEP) {
      // A spell of rest is no whole number of steps, so its last idle step is a short one.
      this.#editor.lead -= STEP - wait;
    }
  }

  #apply(moment: Moment): void {
    const replay = this.#replay!;
    this.history.restoreWorld(moment, this.#seeking);
    moment.mementos.forEach((each, i) => each === replay.moment?.mementos[i] || each.restore());
    replay.moment = moment;
  }

  /** Ends a replay: the time shown becomes the present, and what followed it is dropped. */
  #goLive(): void {
    if (!this.#replay) return;
    const { moment } = this.#replay;
    this.#replay = undefined;
    this.#restIsRecorded = false;
    this.history.dropFrom(this.#now);
    this.#repeatableFrom = Math.min(this.#repeatableFrom, this.#now);
    this.#editor.endReplay([...this.scene.held].map(({ body }) => body));
    for (const each of this.#snapshottables) each.goLive?.();
    if (!moment?.layoutChange.next) return;
    this.history.repeatLayoutChanges(moment);
    this.scene.invalidate();
  }

  /** For when no paint will notice that members leave: while nobody watches, or the panel is hidden. */
  #forgetMembers(): void {
    const { members, features } = this.scene;
    const present = new Set<Snapshottable>([...members.all, ...features.all]);
    this.#snapshottables = this.#snapshottables.filter((each) => present.has(each));
    this.#restart();
    this.#members = this.#snapshottables = [];
    this.#signature = this.#energySources = undefined;
    this.#hadPass = true;
  }

  #restart(): void {
    this.#goLive();
    this.history.dropFrom(-Infinity);
    this.start = Math.min(this.time, this.#now);
    this.#repeatableFrom = -Infinity;
    this.#restIsRecorded = false;
  }
}
