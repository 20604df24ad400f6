import type { Body } from '../body.js';
import { awakeIslands } from '../dynamics/islands.js';
import { stepIslands } from '../dynamics/step.js';
import { magnitude, RADIANS_PER_DEGREE, rotate } from '../math.js';
import type { Plugin } from '../plugin.js';
import type { State } from '../state.js';
import { STEP } from '../tuning.js';
import type { SpringGroup } from './spring-group.js';

/** The furthest that it looks ahead. What bounces for longer is forecast again from there. */
const MAX_STEPS = 180;

/** A body's pose at each step, from the last but one that was taken until it sleeps. */
export interface Path {
  x: number[];
  y: number[];
  /** Degrees. */
  rotation: number[];
}

/** Whether stepping it changes nothing but the bodies, so that a step can be undone. */
export const isStateless = (plugin: Plugin): boolean =>
  !['beforeStep', 'afterStep', 'isBusy', 'save'].some((hook) => hook in plugin);

/**
 * Where the awake bodies are going, if each moves alone. The solver itself runs ahead and is then put
 * back, so the paths are those that stepping will give. Of the bodies on like springs it steps only one.
 */
export class Forecast {
  /** The last index of the longest path. */
  readonly steps: number;
  /** By the rows of their bodies. */
  readonly paths = new Map<number, Path>();
  /** Seconds from the world's time to the last step that it has taken, which is index 1. */
  readonly #lead: number;
  readonly #time: number;
  readonly #state: State;
  /** Puts the bodies where they come to rest, if that is sure. */
  readonly #restoreEnd?: () => void;

  constructor(state: State, groups: SpringGroup[]) {
    const { columns } = state.bodies;
    const { x, y, angle, previousX, previousY, previousAngle } = columns;
    const restore = saveBodies(state);
    // The columns hold the mass centre, and a path holds the body's position.
    const extend = (row: number, massX: number, massY: number, radians: number): void => {
      const path = this.paths.get(row)!;
      const degrees = radians / RADIANS_PER_DEGREE;
      const centre = { x: columns.centreX[row], y: columns.centreY[row] };
      const offset = centre.x || centre.y ? rotate(centre, degrees) : centre;
      path.x.push(massX - offset.x);
      path.y.push(massY - offset.y);
      path.rotation.push(degrees);
    };
    this.#state = state;
    this.#time = state.settings.time;
    this.#lead = state.settings.lead;
    for (const { bodies } of awakeIslands(state)) {
      const [row] = bodies;
      this.paths.set(row, { x: [], y: [], rotation: [] });
      extend(row, previousX[row], previousY[row], previousAngle[row]);
      extend(row, x[row], y[row], angle[row]);
    }
    const responses = groups.map((group) => group.respond(MAX_STEPS));
    if (groups.length) restore();
    for (const group of groups) group.landFollowers();
    let steps = 1;
    for (let islands; (islands = awakeIslands(state)).length && steps < MAX_STEPS; steps++) {
      stepIslands(state, islands);
      for (const { bodies } of islands) {
        const row = bodies[0];
        extend(row, x[row], y[row], angle[row]);
      }
    }
    this.steps = steps;
    if (!state.contacts && !awakeIslands(state).length) this.#restoreEnd = saveBodies(state);
    restore();
    groups.forEach((group, i) => group.extendPaths(this.paths, responses[i], steps + 1));
  }

  get endsAtRest(): boolean {
    return !!this.#restoreEnd;
  }

  /** If the last step has begun this many seconds after the forecast, goes there without stepping again. */
  skipTo(seconds: number): void {
    if (!this.#restoreEnd || seconds <= this.timeOf(this.steps - 1) + 1e-9) return;
    this.#restoreEnd();
    // What `advance()` then subtracts leaves the next step due when it would have been.
    this.#state.settings.lead = this.timeOf(this.steps) - (this.#state.settings.time - this.#time);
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

  /** Seconds from the moment of the forecast to the pose with this index. */
  timeOf(index: number): number {
    return this.#lead + (index - 1) * STEP;
  }
}

function saveBodies(state: State): () => void {
  const saved = Object.values(state.bodies.columns).map((column) => [column, column.slice()]);
  return () => {
    for (const [column, values] of saved) column.set(values);
    state.awakeIslands = undefined;
  };
}
