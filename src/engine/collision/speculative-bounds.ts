import type { State } from '../state.js';
import { Table } from '../table.js';
import type { Compound } from './compound.js';
import type { Collider } from './collider.js';
import type { IntList } from './int-list.js';
import { RoundedBox } from './manifold.js';
import { MAX_LOOKAHEAD, MAX_RIM_TRAVEL, MAX_TURN, MIN_MARGIN, MIN_RADIUS } from './tuning.js';

const COLUMNS = {
  /** The body's outline: a box with half-sides u and v, grown by a radius. All 0 for a compound. */
  u: 0,
  v: 0,
  rounding: 0,
  /** How far turning by one radian can move that outline. */
  turnRadius: 0,
  /** How far it may move and turn from the pose below before its contacts must be found again. */
  margin: 0,
  maxTurn: 0,
  fromX: 0,
  fromY: 0,
  fromAngle: 0,
  /** The half-sizes of its axis-aligned box in that pose, without the margin. */
  reachX: 0,
  reachY: 0,
  /** The middle of that box, and its offset from the body, which only a compound has. */
  middleX: 0,
  middleY: 0,
  skewX: 0,
  skewY: 0,
};

/** The region in which each body's contacts are known. No body leaves it unchecked, so none tunnels. */
export class SpeculativeBounds extends Table<keyof typeof COLUMNS> {
  /** Seconds in a sub-step, and in what is left of the step. */
  h = 0;
  horizon = 0;
  readonly #state: State;
  readonly #colliders: (Collider | undefined)[];
  readonly #pose = new RoundedBox();

  constructor(state: State, colliders: (Collider | undefined)[]) {
    super(COLUMNS);
    this.#state = state;
    this.#colliders = colliders;
  }

  update(body: number): void {
    const { x, y, angle, cos, sin, vx, vy, spin, width, height, radius } =
      this.#state.bodies.columns;
    const bounds = this.columns;
    const most = Math.min(width[body], height[body]) / 2;
    const compound = this.#colliders[body]?.compound;
    const rounding = compound ? 0 : Math.min(Math.max(radius[body], MIN_RADIUS), most);
    const u = (bounds.u[body] = compound ? 0 : width[body] / 2 - rounding);
    const v = (bounds.v[body] = compound ? 0 : height[body] / 2 - rounding);
    const turnRadius = compound ? +compound.radius : Math.sqrt(u * u + v * v);
    bounds.turnRadius[body] = turnRadius;
    const speed =
      Math.sqrt(vx[body] * vx[body] + vy[body] * vy[body]) + Math.abs(spin[body]) * turnRadius;
    bounds.rounding[body] = rounding;
    bounds.margin[body] =
      MIN_MARGIN + Math.max(1.5 * speed * this.h, Math.min(speed * this.horizon, MAX_LOOKAHEAD));
    bounds.fromX[body] = bounds.middleX[body] = x[body];
    bounds.fromY[body] = bounds.middleY[body] = y[body];
    bounds.skewX[body] = bounds.skewY[body] = 0;
    bounds.maxTurn[body] = MAX_TURN;
    bounds.fromAngle[body] = angle[body];
    bounds.reachX[body] = rounding + Math.abs(cos[body]) * u + Math.abs(sin[body]) * v;
    bounds.reachY[body] = rounding + Math.abs(sin[body]) * u + Math.abs(cos[body]) * v;
    if (compound) this.#fitCompound(body, compound);
  }

  #fitCompound(body: number, compound: Compound): void {
    const { x, y, cos, sin, spin } = this.#state.bodies.columns;
    const bounds = this.columns;
    const pose = this.#pose;
    pose.x = x[body];
    pose.y = y[body];
    pose.cos = cos[body];
    pose.sin = sin[body];
    compound.place(pose);
    const { left, top, right, bottom } = compound.hull;
    bounds.reachX[body] = (right - left) / 2;
    bounds.reachY[body] = (bottom - top) / 2;
    bounds.skewX[body] = (bounds.middleX[body] = (left + right) / 2) - x[body];
    bounds.skewY[body] = (bounds.middleY[body] = (top + bottom) / 2) - y[body];
    bounds.maxTurn[body] = Math.min(
      MAX_TURN,
      Math.max(MAX_RIM_TRAVEL / compound.radius, 1.5 * Math.abs(spin[body]) * this.h),
    );
  }

  overlap(a: number, b: number): boolean {
    const { middleX, middleY, reachX, reachY, margin } = this.columns;
    const margins = margin[a] + margin[b];
    return (
      Math.abs(middleX[a] - middleX[b]) <= reachX[a] + reachX[b] + margins &&
      Math.abs(middleY[a] - middleY[b]) <= reachY[a] + reachY[b] + margins
    );
  }

  isClearOfWalls(body: number): boolean {
    const { middleX, middleY, reachX, reachY, margin } = this.columns;
    const { width, height } = this.#state.settings;
    const across = reachX[body] + margin[body];
    const up = reachY[body] + margin[body];
    const x = middleX[body];
    const y = middleY[body];
    return x > across && x + across < width && y > up && y + up < height;
  }

  /** Lists the bodies that the next sub-step would take out of their bounds. */
  findEscaping(moving: IntList, escaping: IntList): void {
    const { x, y, angle, vx, vy, spin } = this.#state.bodies.columns;
    const { fromX, fromY, fromAngle, turnRadius, margin, maxTurn } = this.columns;
    const { h } = this;
    escaping.length = 0;
    for (let i = 0; i < moving.length; i++) {
      const body = moving.items[i];
      const turn = Math.abs(angle[body] + h * spin[body] - fromAngle[body]);
      const dx = x[body] + h * vx[body] - fromX[body];
      const dy = y[body] + h * vy[body] - fromY[body];
      const left = margin[body] - turn * turnRadius[body];
      if (turn > maxTurn[body] || left < 0 || dx * dx + dy * dy > left * left) escaping.add(body);
    }
  }
}
