import { OUTWARD_X, OUTWARD_Y } from '../constraints/walls.js';
import type { State } from '../state.js';
import { DEFAULT_FRICTION, DEFAULT_RESTITUTION, SLOP } from '../tuning.js';
import { allowPassing, findManifold, Manifold, RoundedBox } from './manifold.js';
import type { Outlooks } from './outlooks.js';
import { Field, Point, Tag, type Pairs } from './pairs.js';
import { PARTED_GAP, ROLLING_RESISTANCE } from './tuning.js';

/** Works out where a pair meets now, and turns that into what the solver needs. */
export class NarrowPhase {
  /** How far the body last measured is through each wall, in the order of `SIDES`. */
  readonly wallDepths = new Float64Array(4);
  readonly #state: State;
  readonly #pairs: Pairs;
  readonly #outlooks: Outlooks;
  readonly #a = new RoundedBox();
  readonly #b = new RoundedBox();
  readonly #manifold = new Manifold();

  constructor(state: State, pairs: Pairs, outlooks: Outlooks) {
    this.#state = state;
    this.#pairs = pairs;
    this.#outlooks = outlooks;
  }

  /** A body that is too large for the room between two of these sides is centred instead. */
  measureWalls(body: number, sides: number): void {
    const { x, y } = this.#state.bodies.columns;
    const { width, height } = this.#state.settings;
    const { reachX, reachY } = this.#outlooks.columns;
    const up = (sides & 5) === 5 ? Math.min(reachY[body], height / 2 - SLOP) : reachY[body];
    const across = (sides & 10) === 10 ? Math.min(reachX[body], width / 2 - SLOP) : reachX[body];
    this.wallDepths[0] = up - y[body];
    this.wallDepths[1] = x[body] + across - width;
    this.wallDepths[2] = y[body] + up - height;
    this.wallDepths[3] = across - x[body];
  }

  /**
   * For a pair with a wall, call `measureWalls` first.
   * @param inMidStep Whether the bodies may be anywhere within their margins, and so go twice as far.
   */
  update(pair: number, inMidStep: boolean): void {
    const { tags } = this.#pairs;
    const { margin } = this.#outlooks.columns;
    const manifold = this.#manifold;
    const a = tags[pair * Tag.Size + Tag.A];
    const b = tags[pair * Tag.Size + Tag.B];
    const side = tags[pair * Tag.Size + Tag.Side];
    this.#loadBody(b, this.#b);
    if (side < 0) this.#loadBody(a, this.#a);
    else this.#loadWall(b, side);
    manifold.margin = side < 0 ? (inMidStep ? 2 : 1) * (margin[a] + margin[b]) : margin[b];
    findManifold(this.#a, this.#b, manifold);
    if (!manifold.count) return this.#pairs.part(pair);

    const { gap } = manifold;
    if (side < 0 && gap[0] > PARTED_GAP && gap[manifold.count - 1] > PARTED_GAP) {
      const { vx, vy } = this.#state.bodies.columns;
      manifold.vx = vx[b] - vx[a];
      manifold.vy = vy[b] - vy[a];
      allowPassing(this.#a, this.#b, manifold);
    }
    if (manifold.count !== tags[pair * Tag.Size + Tag.Count]) this.#carryImpulses(pair);
    this.#mixMaterials(pair, a, b);
    this.#prepare(pair, a, b, side < 0 ? 1 : 0);
  }

  #loadBody(body: number, box: RoundedBox): void {
    const { x, y, cos, sin } = this.#state.bodies.columns;
    const { u, v, rounding } = this.#outlooks.columns;
    box.x = x[body];
    box.y = y[body];
    box.cos = cos[body];
    box.sin = sin[body];
    box.u = u[body];
    box.v = v[body];
    box.radius = rounding[body];
  }

  /** A wall is a box beside the body, too large for it to get round. */
  #loadWall(body: number, side: number): void {
    const { reachX, reachY, swing, rounding } = this.#outlooks.columns;
    const half = 6 * (swing[body] + rounding[body]) + 1000;
    const distance = (side & 1 ? reachX : reachY)[body] - this.wallDepths[side] + half;
    const wall = this.#a;
    wall.x = this.#b.x + OUTWARD_X[side] * distance;
    wall.y = this.#b.y + OUTWARD_Y[side] * distance;
    wall.cos = 1;
    wall.sin = wall.radius = 0;
    wall.u = wall.v = half;
  }

  /** When points come or go, the deepest takes the whole load. */
  #carryImpulses(pair: number): void {
    const { tags, fields } = this.#pairs;
    const { count, gap } = this.#manifold;
    const first = pair * Field.Size + Field.First;
    const second = first + Point.Size;
    const deepest = count > 1 && gap[1] < gap[0] ? second : first;
    const other = first + second - deepest;
    fields[deepest + Point.Impulse] += fields[other + Point.Impulse];
    fields[deepest + Point.SlideImpulse] += fields[other + Point.SlideImpulse];
    fields[other + Point.Impulse] = fields[other + Point.SlideImpulse] = 0;
    fields[first + Point.Approach] = fields[second + Point.Approach] = Math.max(
      fields[first + Point.Approach],
      fields[second + Point.Approach],
    );
    tags[pair * Tag.Size + Tag.Count] = count;
  }

  /** A body that sets no value of its own, and so has NaN, goes by the other's. */
  #mixMaterials(pair: number, a: number, b: number): void {
    const { friction, restitution } = this.#state.bodies.columns;
    const { fields } = this.#pairs;
    const at = pair * Field.Size;
    const gripA = friction[friction[a] >= 0 ? a : b];
    const gripB = friction[friction[b] >= 0 ? b : a];
    const bounceA = restitution[restitution[a] >= 0 ? a : b];
    const bounceB = restitution[restitution[b] >= 0 ? b : a];
    const grip = gripA >= 0 ? Math.sqrt(gripA * gripB) : +DEFAULT_FRICTION;
    fields[at + Field.Friction] = grip;
    fields[at + Field.Restitution] =
      bounceA >= 0 ? Math.max(bounceA, bounceB) : +DEFAULT_RESTITUTION;
    fields[at + Field.Rolling] =
      this.#manifold.count === 1 && grip
        ? ROLLING_RESISTANCE * Math.max(this.#a.radius, this.#b.radius)
        : 0;
  }

  /** @param hasA 0 for a wall, whose side of every formula then drops out; else 1. */
  #prepare(pair: number, a: number, b: number, hasA: number): void {
    const { x, y, angle, vx, vy, spin, inverseMass, inverseInertia } = this.#state.bodies.columns;
    const { fields } = this.#pairs;
    const manifold = this.#manifold;
    const { nx, ny, count } = manifold;
    const at = pair * Field.Size;
    const give = hasA * inverseMass[a] + inverseMass[b];
    const turnA = hasA * inverseInertia[a];
    const turnB = inverseInertia[b];
    const apart = nx * (x[b] - hasA * x[a]) + ny * (y[b] - hasA * y[a]);
    const closing = nx * (hasA * vx[a] - vx[b]) + ny * (hasA * vy[a] - vy[b]);
    let crossA = turnA;
    let crossB = turnB;
    for (let i = 0; i < count; i++) {
      const point = at + Field.First + i * Point.Size;
      const gap = manifold.gap[i];
      const fromAX = hasA * (manifold.x[i] - x[a]);
      const fromAY = hasA * (manifold.y[i] - y[a]);
      const fromBX = manifold.x[i] - x[b];
      const fromBY = manifold.y[i] - y[b];
      const armA = (fields[point + Point.ArmA] = fromAX * ny - fromAY * nx);
      const armB = (fields[point + Point.ArmB] = fromBX * ny - fromBY * nx);
      // Friction acts at each body's own surface, not halfway across the gap.
      const half = (gap + Math.abs(gap)) / 4;
      const slideA = (fields[point + Point.SlideArmA] = fromAX * nx + fromAY * ny - hasA * half);
      const slideB = (fields[point + Point.SlideArmB] = fromBX * nx + fromBY * ny + half);
      fields[point + Point.Give] = give + turnA * armA * armA + turnB * armB * armB;
      fields[point + Point.SlideMass] =
        1 / (give + turnA * slideA * slideA + turnB * slideB * slideB);
      fields[point + Point.Offset] = gap - (apart + armB * angle[b] - armA * angle[a]);
      // One found in mid-step has had no warm start to note this.
      if (!fields[point + Point.Impulse])
        fields[point + Point.Approach] = closing + armA * spin[a] - armB * spin[b];
      crossA *= armA;
      crossB *= armB;
    }
    if (count === 1)
      fields[at + Field.Second + Point.Approach] = fields[at + Field.First + Point.Approach];
    fields[at + Field.Nx] = nx;
    fields[at + Field.Ny] = ny;
    fields[at + Field.Coupling] = count === 2 ? give + crossA + crossB : 0;
    fields[at + Field.Gap] = Math.min(manifold.gap[0], manifold.gap[count - 1]);
  }
}
