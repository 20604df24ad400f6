import { correct, type Body } from '../body.js';
import { uprightTorque } from '../constraints/upright.js';
import { ownOr, updateRotation } from '../dynamics/integrate.js';
import { awakeIslands, type Island } from '../dynamics/islands.js';
import { magnitude, RADIANS_PER_DEGREE, type Vector } from '../math.js';
import { plug, type Memento, type Plugin } from '../plugin.js';
import { massOffsetX, massOffsetY } from '../shape.js';
import type { State } from '../state.js';
import { EXPLICIT_LOAD, STEP, SUB_STEPS } from '../tuning.js';
import type { World } from '../world.js';
import { canBeForecast, Forecast } from './forecast.js';

/** The highest frequency that a sub-step resolves, in radians a second: a period of about 0.02 s. */
const MAX_FREQUENCY = Math.sqrt(EXPLICIT_LOAD * (SUB_STEPS / STEP) ** 2);
/** A body has arrived within this many px of its place, and below this many px/s. */
const ARRIVED_DISTANCE = 1;
const ARRIVED_SPEED = 30;
/** Pushed off its place at over this many px/s, a body was knocked. Below that, something lies there. */
const KNOCK_SPEED = 300;
/** After this many evictions a body gives way, or it would come back through what lies there for ever. */
const MAX_EVICTIONS = 2;
/** A sleeping body this near to its place, in px at its centre or rim, is put exactly there. */
const LANDING_DISTANCE = 0.5;

/** A damped spring's k and c, over mass. */
export interface SpringRates {
  stiffness: number;
  /** To be given to the body as its air drag. A link's own damping would leave it circling the target. */
  damping: number;
}

/** With ω = 2π / period and ζ = 1 − bounce: k/m = ω², and c/m = 2ζω. */
export function springRates(period: number, bounce: number): SpringRates {
  const frequency = Math.min((2 * Math.PI) / period, MAX_FREQUENCY);
  return { stiffness: frequency * frequency, damping: 2 * (1 - bounce) * frequency };
}

/** Where a spring pulls a body's centre. */
export interface Target extends Vector, SpringRates {
  /** Degrees. Without this the body turns as it would anyway. */
  angle?: number;
  /**
   * What it does not collide with: anything while it is on its way, that and its `neighbours` that
   * have this too, or `everything` always. By default it collides as any body does.
   */
  passes?: 'on-its-way' | 'neighbours' | 'everything';
}

interface TargetSpring extends Target {
  body: Body;
}

/** Pulls bodies to their targets, and lands them there exactly. */
export class TargetSprings implements Plugin {
  readonly #state: State;
  /** By the row of their bodies. */
  #springs: (TargetSpring | undefined)[] = [];

  constructor({ state }: { state: State }) {
    this.#state = state;
  }

  /** Gives the body a target, moves it, or with nothing takes it away. */
  set(body: Body, target?: Target): void {
    const old = this.#of(body.id);
    if (!body.exists || (target ? old && isSame(old, target) : !old)) return;
    // Only now, so that a world with no targets does not call this in each sub-step.
    plug(this.#state, this);
    const { travelling, evictions, parked } = this.#state.bodies.columns;
    if (!old || old.x !== target?.x || old.y !== target.y) {
      travelling[body.id] = 1;
      evictions[body.id] = 0;
    }
    this.#springs[body.id] = target && springOf(body, target);
    if (target) parked[body.id] = 0;
    this.#state.wake(body.id);
    this.#state.contacts?.wakeTouching(body.id);
  }

  beforeStep(): void {
    if (!this.#state.contacts) return;
    const { vx, vy, width, height, held, travelling, evictions } = this.#state.bodies.columns;
    for (let body = 0; body < this.#springs.length; body++) {
      const spring = this.#of(body);
      if (!spring?.passes) continue;
      const off = this.#distanceOff(spring);
      // Pushed further than this it could end up behind a neighbour, and be kept from its place.
      const maxOffset = Math.min(width[body], height[body]) / 2;
      const speed = magnitude(vx[body], vy[body]);
      const isAway = travelling[body]
        ? off > ARRIVED_DISTANCE || speed > ARRIVED_SPEED
        : off > maxOffset;
      // Being let go away from its place is the next, and does not count.
      if (held[body]) evictions[body] = -1;
      else if (isAway && !travelling[body])
        evictions[body] = speed > KNOCK_SPEED ? 0 : evictions[body] + 1;
      travelling[body] = +(isAway && !held[body]);
    }
  }

  applyForces({ bodies }: Island): void {
    const state = this.#state;
    const { x, y, angle, spin, forceX, forceY, torque, inverseMass, inverseInertia, held } =
      state.bodies.columns;
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i];
      const spring = this.#of(body);
      if (!spring) continue;
      const { stiffness } = spring;
      // A hand says where the body is, but the spring still levels it.
      if (!held[body]) {
        forceX[body] +=
          (stiffness * (spring.x + massOffsetX(state, body) - x[body])) / inverseMass[body];
        forceY[body] +=
          (stiffness * (spring.y + massOffsetY(state, body) - y[body])) / inverseMass[body];
      }
      if (!inverseInertia[body] || spring.angle === undefined) continue;
      // Most never turn.
      if (!spring.angle && !angle[body] && !spin[body]) continue;
      // In place of the spring towards level.
      torque[body] +=
        (stiffness * shortestTurn(angle[body], spring.angle)) / inverseInertia[body] -
        uprightTorque(state, body);
    }
  }

  afterStep({ bodies }: Island): void {
    const { awake, angle, previousAngle, width, height } = this.#state.bodies.columns;
    for (let i = 0; !awake[bodies[0]] && i < bodies.length; i++) {
      const body = bodies[i];
      const spring = this.#of(body);
      if (!spring || this.#distanceOff(spring) > LANDING_DISTANCE) continue;
      correct({ state: this.#state, id: body }, this.placeOf(spring.body));
      if (spring.angle === undefined) continue;
      const arc = (shortestTurn(angle[body], spring.angle) * (width[body] + height[body])) / 4;
      if (Math.abs(arc) > LANDING_DISTANCE) continue;
      angle[body] = previousAngle[body] = spring.angle * RADIANS_PER_DEGREE;
      updateRotation(this.#state, body);
      // Turning about a mass centre that is off centre has moved it.
      correct({ state: this.#state, id: body }, this.placeOf(spring.body));
    }
  }

  holds(body: number): boolean {
    return !!this.#of(body);
  }

  shouldCollide(a: number, b: number): boolean {
    const first = this.#of(a);
    const second = this.#of(b);
    if (this.#passesAll(a, first?.passes) || this.#passesAll(b, second?.passes)) return false;
    const { held } = this.#state.bodies.columns;
    if (!first || !second || held[a] || held[b]) return true;
    const areCrowded = first.passes === 'neighbours' && second.passes === 'neighbours';
    return !areCrowded && !this.#givesWay(a) && !this.#givesWay(b);
  }

  fork(state: State): Plugin {
    const fork = new TargetSprings({ state });
    fork.#springs = this.#springs;
    return fork;
  }

  /** The future of the world that this is part of. Nothing if that cannot be known. */
  forecast(world: World): Forecast | undefined {
    const state = this.#state;
    if (!canBeForecast(state) || !state.plugins.every((each) => 'fork' in each)) return undefined;
    const rows = awakeIslands(state).map(({ bodies }) => bodies[0]);
    if (state.contacts || !rows.every((row) => this.#of(row))) return new Forecast(world);
    const isAlone = state.plugins.every((each) => each === this || !each.applyForces);
    const springs = (isAlone ? rows : []).flatMap((row) => {
      const { x, y, stiffness, angle } = this.#of(row)!;
      return angle ? [] : { row, x, y, stiffness };
    });
    return new Forecast(world, springs);
  }

  save(): Memento {
    const springs = [...this.#springs];
    const travelling = this.#state.bodies.columns.travelling.slice(0, springs.length);
    const evictions = this.#state.bodies.columns.evictions.slice(0, springs.length);
    return {
      bytes: 24 * springs.length,
      restore: () => {
        this.#springs = [...springs];
        this.#state.bodies.columns.travelling.set(travelling);
        this.#state.bodies.columns.evictions.set(evictions);
      },
    };
  }

  /** Where a body with a target rests: there, but for the sag of its own gravity. */
  placeOf({ id }: Body): Vector {
    const { gravityX, gravityY } = this.#state.bodies.columns;
    const { settings } = this.#state;
    const { x, y, stiffness } = this.#of(id)!;
    if (!stiffness) return { x, y };
    return {
      x: x + ownOr(gravityX[id], settings.gravityX) / stiffness,
      y: y + ownOr(gravityY[id], settings.gravityY) / stiffness,
    };
  }

  #of(body: number): TargetSpring | undefined {
    const spring = this.#springs[body];
    return spring?.body.exists ? spring : undefined;
  }

  #passesAll(body: number, passes: Target['passes']): boolean {
    const { travelling } = this.#state.bodies.columns;
    return passes === 'everything' || (!!passes && !!travelling[body] && !this.#givesWay(body));
  }

  /** Whether it rests against what has taken its place. It passes others that have targets, so that none is kept from its own. */
  #givesWay(body: number): boolean {
    return this.#state.bodies.columns.evictions[body] >= MAX_EVICTIONS;
  }

  #distanceOff({ body: { id }, x: targetX, y: targetY, stiffness }: TargetSpring): number {
    const { x, y, gravityX, gravityY } = this.#state.bodies.columns;
    return (
      magnitude(
        targetX + gravityX[id] / stiffness + massOffsetX(this.#state, id) - x[id],
        targetY + gravityY[id] / stiffness + massOffsetY(this.#state, id) - y[id],
      ) || 0
    );
  }
}

/** Each field is written out, so that all springs have one shape, which the step reads faster. */
const springOf = (body: Body, target: Target): TargetSpring => {
  const { x, y, angle, stiffness, damping, passes } = target;
  return { x, y, angle, stiffness, damping, passes, body };
};

const isSame = (a: Target, b: Target): boolean =>
  a.x === b.x &&
  a.y === b.y &&
  a.angle === b.angle &&
  a.stiffness === b.stiffness &&
  a.passes === b.passes;

/** Radians to that angle. A body that has tumbled does not unwind. */
function shortestTurn(from: number, degrees: number): number {
  const turn = degrees * RADIANS_PER_DEGREE - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}
