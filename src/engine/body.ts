import { grabPoint, measureGrab } from './constraints/grab.js';
import { updateRotation } from './dynamics/integrate.js';
import { islandsOf } from './dynamics/islands.js';
import { putToSleep, resetInterpolation, zeroVelocity } from './dynamics/sleep.js';
import { Handle } from './handle.js';
import { minus, RADIANS_PER_DEGREE, rotate, type Vector } from './math.js';
import { codeOf, sideMask, type Side } from './options.js';
import { gyration, massOffsetX, massOffsetY } from './shape.js';
import { TURNS, type BodyColumn, type State } from './state.js';
import { MAX_MASS, STEP } from './tuning.js';

/** `upright` rights itself and never passes ±60°, `free` tumbles, `none` never turns. */
export type Turn = (typeof TURNS)[number];

export interface BodyOptions {
  /** Default 1. `Infinity` pins the body: only `moveTo` and a grab move it. */
  mass?: number;
  /** The body's box. Without one it is a particle, which does not turn. */
  width?: number;
  height?: number;
  /** Corner radius of the box. */
  radius?: number;
  turn?: Turn;
  /** Its own gravity, or `null` for the world's. */
  gravity?: Vector | null;
  /** Its own air drag, or `null` for the world's. */
  airDrag?: number | null;
  /** With `null`, the default, it takes that of what it touches, or else 0.4. */
  friction?: number | null;
  /** Like `friction`, with a default of 0.25. */
  restitution?: number | null;
  /** Those of the world's walls that stop this body. Default: all. */
  walls?: readonly Side[];
}

/** A rounded box or a particle in a world. Made by `world.addBody()`. */
export class Body extends Handle<BodyColumn> {
  /** Changes the given options and leaves the others. */
  set(options: BodyOptions): void {
    const { mass, width, height, radius, gravity, airDrag, friction, restitution } = options;
    const wasPinned = this.mass === Infinity;
    const changed = this.write({
      mass: mass! > MAX_MASS && mass! < Infinity ? MAX_MASS : mass,
      width,
      height,
      radius,
      airDrag,
      friction,
      restitution,
      gravityX: gravity && gravity.x,
      gravityY: gravity && gravity.y,
      turn: codeOf(options.turn, TURNS),
      walls: sideMask(options.walls),
    });
    if (!changed) return;
    if (!wasPinned && this.mass === Infinity) this.#stop();
    this.state.invalidateIslands();
    this.#wakeWithNeighbours();
  }

  get mass(): number {
    return this.read('mass');
  }

  /** @internal Its moment of inertia over its mass, in px². */
  get gyration(): number {
    return gyration(this.state, this.id);
  }

  /** From its position to the point that it turns about, in its own frame. Only polygons move that. */
  get massCentre(): Vector {
    const { centreX, centreY } = this.columns;
    return { x: centreX[this.id], y: centreY[this.id] };
  }

  /** The centre of its box at the world's `time`, interpolated between steps. */
  get position(): Vector {
    return minus(this.#massPosition, this.#massOffsetAt(this.rotation));
  }

  /** Degrees clockwise at the world's `time`. */
  get rotation(): number {
    const { angle, previousAngle } = this.columns;
    return this.#shown(angle, previousAngle) / RADIANS_PER_DEGREE;
  }

  /** px/s, of its mass centre. A pinned body ignores a new value. */
  get velocity(): Vector {
    return { x: this.read('vx'), y: this.read('vy') };
  }

  set velocity({ x, y }: Vector) {
    if (this.mass === Infinity) return;
    this.write({ vx: x, vy: y, level: 1 });
    this.state.wake(this.id);
  }

  /** Degrees a second. A body that does not turn ignores a new value. */
  get angularVelocity(): number {
    return this.read('spin') / RADIANS_PER_DEGREE;
  }

  set angularVelocity(value: number) {
    islandsOf(this.state);
    if (!this.read('inverseInertia')) return;
    this.write({ spin: value * RADIANS_PER_DEGREE });
    this.state.wake(this.id);
  }

  /** Whether the body is being simulated: false once it sleeps, and for a pinned one. */
  get awake(): boolean {
    islandsOf(this.state);
    const island = this.state.islandOf[this.id];
    return this.exists && !!island && !!this.state.bodies.columns.awake[island.bodies[0]];
  }

  /** Whether it left the world's bounds for good. `moveTo` brings it back. */
  get parked(): boolean {
    return !!this.read('parked');
  }

  /** While grabbed: the vector from the grabbed point to the pointer. */
  get lag(): Vector {
    if (!this.read('held')) return { x: 0, y: 0 };
    measureGrab(this.state, this.id);
    return { x: grabPoint.lagX, y: grabPoint.lagY };
  }

  /** Where the point at `offset` from the centre, in the body's own frame, is now. */
  pointAt(offset: Vector): Vector {
    const { x, y } = this.position;
    const turned = rotate(offset, this.rotation);
    return { x: x + turned.x, y: y + turned.y };
  }

  /** Puts the body there at once, at a standstill. */
  moveTo(x: number, y: number, rotation?: number): void {
    const offset = this.#massOffsetAt(rotation ?? this.read('angle') / RADIANS_PER_DEGREE);
    const moved = this.write({
      x: offset.x ? x + offset.x : x,
      y: offset.y ? y + offset.y : y,
      angle: rotation && rotation * RADIANS_PER_DEGREE,
      parked: 0,
    });
    updateRotation(this.state, this.id);
    this.#stop();
    if (moved || this.mass < Infinity) this.#wakeWithNeighbours();
  }

  /** Changes the velocity by impulse / mass. */
  applyImpulse(x: number, y: number): void {
    const { velocity, mass } = this;
    if (mass === Infinity) return;
    // Unlike setting `velocity`, this leaves `level` alone, so a push in every step loses no
    // gravity.
    this.write({ vx: velocity.x + x / mass, vy: velocity.y + y / mass, parked: 0 });
    this.state.wake(this.id);
  }

  /** Takes hold of the body by the point that is at (x, y) now. */
  grab(x: number, y: number): void {
    const point = rotate(minus({ x, y }, this.#massPosition), -this.rotation);
    this.write({ held: 1, parked: 0, gripX: point.x, gripY: point.y, pullX: x, pullY: y });
    if (this.mass === Infinity) this.state.invalidateIslands();
    this.dragTo(x, y);
  }

  /** Pulls the held point towards (x, y). Ropes, rods and walls win; springs give way. */
  dragTo(x: number, y: number): void {
    this.write({ targetX: x, targetY: y });
    this.state.wake(this.id);
  }

  /** Lets go, with a throw if a velocity is given. */
  release(velocity: Vector = { x: 0, y: 0 }): void {
    this.velocity = velocity;
    this.write({ held: 0 });
    if (this.mass === Infinity) {
      this.#stop();
      this.state.invalidateIslands();
    }
    // It may now pass through what it has been pressing on, which no contact would then wake.
    this.#wakeWithNeighbours();
  }

  /** @internal Puts it to sleep at once, unless links tie it to others. */
  sleepIfAlone(): void {
    const island = this.state.islandOf[this.id];
    if (island && !island.links.length) putToSleep(this.state, island);
  }

  /** Removes the body and its links. */
  remove(): void {
    if (!this.exists) return;
    const { state } = this;
    state.invalidateIslands();
    this.#wakeWithNeighbours();
    for (const link of [...state.linksOf(this.id)]) state.removeLink(link);
    state.contacts?.wakeTouching(this.id, true);
    state.bodies.remove(this.id);
  }

  #massOffsetAt(rotation: number): Vector {
    const centre = this.massCentre;
    return centre.x || centre.y ? rotate(centre, rotation) : centre;
  }

  get #massPosition(): Vector {
    const { x, y, previousX, previousY } = this.columns;
    return { x: this.#shown(x, previousX), y: this.#shown(y, previousY) };
  }

  #shown(now: Float64Array, before: Float64Array): number {
    const value = now[this.id];
    return value + ((before[this.id] - value) * this.state.settings.lead) / STEP;
  }

  #stop(): void {
    zeroVelocity(this.state, this.id);
    resetInterpolation(this.state, this.id);
    this.write({ mobility: 0, spinMobility: 0 });
  }

  #wakeWithNeighbours(): void {
    const { state } = this;
    const { from, to, broken } = state.links.columns;
    state.wake(this.id);
    state.contacts?.wakeTouching(this.id);
    for (const link of state.linksOf(this.id)) {
      if (!broken[link]) state.wake(from[link] + to[link] - this.id);
    }
  }
}

/** Translates a body and keeps its velocity, unlike `moveTo`. */
export function shift(body: Body, { x: dx, y: dy }: Vector): void {
  const { state, id } = body;
  const { x, y, previousX, previousY, pullX, pullY } = state.bodies.columns;
  for (const column of [x, previousX, pullX]) column[id] += dx;
  for (const column of [y, previousY, pullY]) column[id] += dy;
  state.wake(id);
}

/** Adds to a body's place and speed those of a particle along x, times a factor for each axis. */
export function superpose(body: Body, { id: source }: Body, factor: Vector): void {
  const { state, id } = body;
  const { x, y, previousX, previousY, vx, vy, level } = state.bodies.columns;
  for (const [across, down] of [
    [x, y],
    [previousX, previousY],
    [vx, vy],
  ]) {
    across[id] += factor.x * across[source];
    down[id] += factor.y * across[source];
  }
  level[id] = level[source];
  state.wake(id);
}

/** Puts a sleeping body exactly at a place that it is already close to, without waking it. Not if a force holds it off. */
export function correct({ state, id }: { state: State; id: number }, place: Vector): void {
  if (state.plugins.some((plugin) => plugin.displaces?.(id))) return;
  const { x, y, previousX, previousY } = state.bodies.columns;
  x[id] = previousX[id] = place.x + massOffsetX(state, id);
  y[id] = previousY[id] = place.y + massOffsetY(state, id);
}

/** Moves the mass centre within a body. The body, its links' ends and a grab stay where they are. */
export function setMassCentre(state: State, body: number, centre: Vector): void {
  const { x, y, angle, previousX, previousY, previousAngle } = state.bodies.columns;
  const { centreX, centreY, gripX, gripY } = state.bodies.columns;
  const { from, to, fromX, fromY, toX, toY } = state.links.columns;
  const move = { x: centre.x - centreX[body], y: centre.y - centreY[body] };
  const add = (xs: Float64Array, ys: Float64Array, row: number, by: Vector): void => {
    xs[row] += by.x;
    ys[row] += by.y;
  };
  const back = { x: -move.x, y: -move.y };
  add(x, y, body, rotate(move, angle[body] / RADIANS_PER_DEGREE));
  add(previousX, previousY, body, rotate(move, previousAngle[body] / RADIANS_PER_DEGREE));
  add(gripX, gripY, body, back);
  for (const link of state.linksOf(body)) {
    if (from[link] === body) add(fromX, fromY, link, back);
    if (to[link] === body) add(toX, toY, link, back);
  }
  centreX[body] = centre.x;
  centreY[body] = centre.y;
  state.invalidateIslands(body);
}
