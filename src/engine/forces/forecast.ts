import type { Body } from '../body.js';
import type { Impact } from '../collision/contacts.js';
import { awakeIslands } from '../dynamics/islands.js';
import { step } from '../dynamics/step.js';
import { magnitude, RADIANS_PER_DEGREE, rotate, ZERO } from '../math.js';
import type { State } from '../state.js';
import { STEP } from '../tuning.js';
import type { World } from '../world.js';
import { forkOf, saveState } from './fork.js';
import { SpringGroup, type Spring } from './spring-group.js';

/** How far springs are followed. What bounces for longer is forecast again from there. */
const MAX_SPRING_STEPS = 180;
/** Steps between copies of the world, and so the most that catching up has to take again. */
const CHECKPOINT_STEPS = 16;
/** Restoring a copy costs about as much as this many steps. */
const RESTORE_STEPS = 3;
/** Those that fall asleep are told of together, this often. Many are soon woken again, and each telling costs the page a frame. */
const SLEEP_NOTICE_STEPS = 30;

/** A body's pose at each step, from the last but one that the world has taken, for as long as it moves. */
export interface Path {
  x: number[];
  y: number[];
  /** Degrees. */
  rotation: number[];
}

/** What happens in one step, besides motion. */
export interface Cue {
  index: number;
  impacts: Impact[];
  /** By row: whether a body that has woken or fallen asleep is now awake. */
  awake: Map<number, boolean>;
}

/**
 * Where a world's bodies are going, while nothing interferes. The solver runs ahead on a fork of the
 * world, so the paths and the events are those that stepping will give. It stops short of a step that
 * moves a link or parks a body.
 */
export class Forecast {
  /** The last index of the longest path. */
  steps = 1;
  /** By the rows of their bodies. */
  readonly paths = new Map<number, Path>();
  /** Those that have yet to be taken, in order. */
  readonly cues: Cue[] = [];
  /** Whether it has gone as far as it can. */
  isComplete = false;
  endsAtRest = false;
  /** Whether all that moves only springs to a target. That is quick to solve, and is complete from the start. */
  readonly isOfSprings: boolean;
  /** What it has cost: its own steps, and those that the world has taken again to catch up. */
  solvedSteps = 0;
  repeatedSteps = 0;
  readonly #world: World;
  readonly #fork: State;
  readonly #edits: number;
  /** The world's time when the paths began, and the seconds from then to index 1. */
  #time: number;
  #lead: number;
  /** The columns of the fork as of the last index. */
  #last: Record<'x' | 'y' | 'angle' | 'awake', Float64Array>;
  /** The rows of those that have fallen asleep, and have yet to be in a cue. */
  readonly #asleep = new Set<number>();
  #checkpoints: { index: number; restore: (state: State) => void }[] = [];

  /** @param springs Given if each awake body only springs to its target: those on which nothing else acts. */
  constructor(world: World, springs?: Spring[]) {
    const { state } = (this.#world = world);
    const fork = (this.#fork = forkOf(state));
    const { x, y, angle, previousX, previousY, previousAngle } = fork.bodies.columns;
    this.#edits = state.edits;
    this.#time = state.settings.time;
    this.#lead = state.settings.lead;
    this.isOfSprings = !!springs;
    for (const { bodies } of awakeIslands(fork)) {
      const [row] = bodies;
      this.#addPose(row, previousX[row], previousY[row], previousAngle[row]);
      this.#addPose(row, x[row], y[row], angle[row]);
    }
    const groups = SpringGroup.among(fork, springs ?? []);
    for (const group of groups) group.respond(MAX_SPRING_STEPS);
    if (groups.length) saveState(state)(fork);
    for (const group of groups) group.landFollowers();
    this.#last = copyPoses(fork);
    if (!springs) return;
    this.extend(MAX_SPRING_STEPS);
    this.isComplete = true;
    for (const group of groups) group.extendPaths(state, this.paths, this.steps + 1);
  }

  /** Whether the world has been edited, or has been stepped past the end. */
  get isOutdated(): boolean {
    return this.#world.state.edits !== this.#edits || this.index > this.steps;
  }

  /** The index of the last step that the world has taken. */
  get index(): number {
    const { time, lead } = this.#world.state.settings;
    return 1 + Math.round((time - this.#time + lead - this.#lead) / STEP);
  }

  /** Runs ahead as far as an index. @param shouldPause Asked after each step. */
  extend(index: number, shouldPause?: () => boolean): void {
    while (!this.isComplete && this.steps < index) {
      this.#step();
      if (shouldPause?.()) return;
    }
  }

  /** Drops what the world has been through, so that its last step has index 1. */
  dropPast(): void {
    const { time, lead } = this.#world.state.settings;
    const past = this.index - 1;
    [this.#time, this.#lead] = [time, lead];
    if (!past) return;
    this.steps -= past;
    for (const [row, path] of this.paths) {
      if (path.x.length <= past + 1) this.paths.delete(row);
      else for (const name of ['x', 'y', 'rotation'] as const) path[name] = path[name].slice(past);
    }
    for (const each of [...this.cues, ...this.#checkpoints]) each.index -= past;
    this.#checkpoints = this.#checkpoints.filter(({ index }) => index > 1);
    this.#shiftCues(0);
  }

  /** Moves the world on, from the last copy that it would pass. Its events come from `takeCues()`. */
  advance(seconds: number): void {
    const { state } = this.#world;
    const { settings } = state;
    const [from, since] = [this.index, settings.time - this.#time];
    const impacts = state.contacts?.impacts.splice(0) ?? [];
    const copy = this.#checkpoints.findLast(({ index }) => this.#hasBegun(index, since + seconds));
    const isLast = this.endsAtRest && copy?.index === this.steps;
    if (copy && !this.isOutdated && copy.index > from + (isLast ? 0 : RESTORE_STEPS)) {
      copy.restore(state);
      // What `advance()` then subtracts leaves the next step due when it would have been.
      settings.lead = this.timeOf(copy.index) - since;
    }
    const restored = this.index;
    this.#world.advance(seconds);
    this.repeatedSteps += this.index - restored;
    if (state.contacts) state.contacts.impacts = impacts;
  }

  /** Those of the steps that have begun by a time. Their impacts become events of the world. */
  takeCues(seconds: number): Cue[] {
    const cues = this.#shiftCues(seconds);
    for (const impact of cues.flatMap(({ impacts }) => impacts))
      this.#world.state.contacts!.impacts.push(impact);
    return cues;
  }

  /** Nothing if it sleeps. */
  pathOf(body?: Body): Path | undefined {
    return body && this.paths.get(body.id);
  }

  /** The first index at which a body is within this many px of where it ends. Nothing if it sleeps. */
  arrivalOf(body: Body | undefined, distance: number): number | undefined {
    const { x, y } = this.pathOf(body) ?? {};
    return x?.findIndex((_, i) => magnitude(x[i] - x.at(-1)!, y![i] - y!.at(-1)!) <= distance);
  }

  /** Seconds from the start of the paths to the pose with this index. */
  timeOf(index: number): number {
    return this.#lead + (index - 1) * STEP;
  }

  /** With the same margin as `World.advance`. */
  #hasBegun(index: number, seconds: number): boolean {
    return seconds > this.timeOf(index - 1) + 1e-9;
  }

  #shiftCues(seconds: number): Cue[] {
    const last = this.cues.findLastIndex(({ index }) => this.#hasBegun(index, seconds));
    return this.cues.splice(0, last + 1);
  }

  #step(): void {
    const fork = this.#fork;
    step(fork);
    this.solvedSteps++;
    this.isComplete = !!fork.exited.length || !canBeForecast(fork);
    if (this.isComplete) return;
    const index = ++this.steps;
    const awake = this.#notePoses();
    const impacts = fork.contacts?.impacts.splice(0) ?? [];
    this.isComplete = this.endsAtRest = !awakeIslands(fork).length;
    if (!this.isOfSprings && (impacts.length || awake.size))
      this.cues.push({ index, impacts, awake });
    const sinceCopy = index - (this.#checkpoints.at(-1)?.index ?? 1);
    // Among springs, those that follow another have not been stepped.
    if (this.endsAtRest || (!this.isOfSprings && sinceCopy >= CHECKPOINT_STEPS))
      this.#checkpoints.push({ index, restore: saveState(fork) });
  }

  /** Extends the paths of those that have moved in the last step, and gives those that woke or slept. */
  #notePoses(): Cue['awake'] {
    const { size, columns } = this.#fork.bodies;
    const { x, y, angle, awake } = columns;
    const last = this.#last;
    const changes = new Map<number, boolean>();
    for (let row = 0; row < size; row++) {
      if (!awake[row] && !last.awake[row]) continue;
      if (!awake[row]) this.#asleep.add(row);
      else if (!last.awake[row] && !this.#asleep.delete(row)) changes.set(row, true);
      for (let i = this.paths.get(row)?.x.length ?? 0; i < this.steps; i++)
        this.#addPose(row, last.x[row], last.y[row], last.angle[row]);
      this.#addPose(row, x[row], y[row], angle[row]);
      last.x[row] = x[row];
      last.y[row] = y[row];
      last.angle[row] = angle[row];
      last.awake[row] = awake[row];
    }
    if (this.solvedSteps % SLEEP_NOTICE_STEPS) return changes;
    for (const row of this.#asleep) changes.set(row, false);
    this.#asleep.clear();
    return changes;
  }

  /** The columns hold the mass centre, and a path holds the body's position. */
  #addPose(row: number, massX: number, massY: number, radians: number): void {
    const { centreX, centreY } = this.#fork.bodies.columns;
    let path = this.paths.get(row);
    if (!path) this.paths.set(row, (path = { x: [], y: [], rotation: [] }));
    const degrees = radians / RADIANS_PER_DEGREE;
    const isOffCentre = centreX[row] || centreY[row];
    const offset = isOffCentre ? rotate({ x: centreX[row], y: centreY[row] }, degrees) : ZERO;
    const { length } = path.rotation;
    // One that has tumbled lands at its target's own angle, and must not be seen to unwind.
    const isLanding = length && !this.#fork.bodies.columns.awake[row];
    const turns = isLanding ? Math.round((path.rotation[length - 1] - degrees) / 360) : 0;
    path.x.push(massX - offset.x);
    path.y.push(massY - offset.y);
    path.rotation.push(degrees + 360 * turns);
  }
}

/** Whether all that is awake is free: neither held nor linked. */
export const canBeForecast = (state: State): boolean =>
  awakeIslands(state).every(
    ({ links, bodies }) => !links.length && !state.bodies.columns.held[bodies[0]],
  );

function copyPoses(state: State) {
  const { x, y, angle, awake } = state.bodies.columns;
  return { x: x.slice(), y: y.slice(), angle: angle.slice(), awake: awake.slice() };
}
