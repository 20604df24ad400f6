// A spring to a target is linear. A body that is x₀ from its target, at the speed v₀, will be
// x₀·C(t) + v₀·S(t) from it, where C and S are the same for all bodies on a like spring.
import { putToSleep } from '../dynamics/sleep.js';
import { stepIslands } from '../dynamics/step.js';
import type { Vector } from '../math.js';
import type { State } from '../state.js';
import { MAX_SPEED } from '../tuning.js';
import type { Path } from './forecast.js';

/** The offset in px, and the speed in px/s, from which C and S are found. */
const UNIT = 1000;

export interface Spring extends Vector {
  row: number;
  stiffness: number;
}

/** Awake bodies on like springs. Only the one that has furthest to go needs stepping, and says when all are at rest. */
export class SpringGroup {
  readonly #state: State;
  readonly #leader: Spring;
  readonly #followers: Spring[];
  /** C and S at each step. */
  readonly #toOffset: number[] = [];
  readonly #toSpeed: number[] = [];

  private constructor(state: State, springs: Spring[]) {
    this.#state = state;
    this.#leader = springs.reduce((a, b) =>
      peakSpeedOf(state, b) > peakSpeedOf(state, a) ? b : a,
    );
    this.#followers = springs.filter((spring) => spring !== this.#leader);
  }

  /** @param springs Those of awake bodies on which no other plug-in acts, and which no spring turns. */
  static among(state: State, springs: Spring[]): SpringGroup[] {
    const { airDrag, level } = state.bodies.columns;
    const groups = new Map<string, Spring[]>();
    for (const spring of springs.filter((each) => isLinear(state, each))) {
      const key = `${spring.stiffness} ${airDrag[spring.row]} ${level[spring.row]}`;
      if (!groups.get(key)?.push(spring)) groups.set(key, [spring]);
    }
    // Finding C and S costs as much as a few bodies do.
    return [...groups.values()].flatMap((all) =>
      all.length > 4 ? new SpringGroup(state, all) : [],
    );
  }

  /** Steps the leader from an offset along x and a speed along y. The caller must put it back. */
  respond(steps: number): void {
    const state = this.#state;
    const { x, y, vx, vy, stillTime } = state.bodies.columns;
    const { row, ...target } = this.#leader;
    [x[row], y[row], vx[row], vy[row]] = [target.x + UNIT, target.y, 0, UNIT];
    while (this.#toOffset.length < steps) {
      stillTime[row] = 0;
      stepIslands(state, [state.islandOf[row]!]);
      this.#toOffset.push((x[row] - target.x) / UNIT);
      this.#toSpeed.push((y[row] - target.y) / UNIT);
    }
  }

  /** Puts all but the leader to sleep where they will end. */
  landFollowers(): void {
    const state = this.#state;
    const { x, y } = state.bodies.columns;
    for (const target of this.#followers) {
      [x[target.row], y[target.row]] = [target.x, target.y];
      putToSleep(state, state.islandOf[target.row]!);
    }
  }

  /** Gives the followers their paths. @param start The state in which they have yet to be landed. */
  extendPaths(start: State, paths: Map<number, Path>, length: number): void {
    const { x, y, vx, vy } = start.bodies.columns;
    const [toOffset, toSpeed] = [this.#toOffset, this.#toSpeed];
    const rotation = new Array<number>(length).fill(0);
    const extend = (path: number[], target: number, now: number, speed: number): void => {
      for (let i = 0; path.length < length; i++)
        path.push(target + (now - target) * toOffset[i] + speed * toSpeed[i]);
    };
    for (const { row, ...target } of this.#followers) {
      const path = paths.get(row)!;
      extend(path.x, target.x, x[row], vx[row]);
      extend(path.y, target.y, y[row], vy[row]);
      path.rotation = rotation;
    }
  }
}

/** The speed that it would have with all its energy in motion: √(v² + k·x² / m). */
function peakSpeedOf(state: State, { row, stiffness, ...target }: Spring): number {
  const { x, y, vx, vy } = state.bodies.columns;
  const [dx, dy] = [x[row] - target.x, y[row] - target.y];
  return Math.sqrt(vx[row] * vx[row] + vy[row] * vy[row] + stiffness * (dx * dx + dy * dy));
}

/** Whether nothing but the spring and its own drag acts on the body, and no limit does. */
function isLinear(state: State, spring: Spring): boolean {
  const { angle, spin, centreX, centreY, gravityX, gravityY, airDrag, walls } =
    state.bodies.columns;
  const { row, stiffness } = spring;
  return (
    [angle, spin, centreX, centreY, gravityX, gravityY].every((column) => column[row] === 0) &&
    airDrag[row] > 0 &&
    stiffness > 0 &&
    !(walls[row] & state.settings.walls) &&
    Math.max(peakSpeedOf(state, spring), UNIT * Math.sqrt(stiffness + 1)) < MAX_SPEED
  );
}
