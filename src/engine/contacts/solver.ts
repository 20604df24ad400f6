// Box2D v3's "soft step": warm-started sequential impulses that push overlaps apart softly, then
// a second pass without the push, so that parting bodies keep none of its speed.
// This is the hottest code there is. So each pair is solved in local variables, in one function.
import type { State } from '../state.js';
import { MIN_BOUNCE_SPEED } from '../tuning.js';
import type { Agenda } from './detector.js';
import { List } from './list.js';
import { Field, Point, Tag, type Pairs } from './pairs.js';
import {
  CONTACT_CYCLES,
  CONTACT_DAMPING_RATIO,
  CONTACT_HERTZ,
  DEEP_OVERLAP,
  PARTED_GAP,
  STIFFENING_DEPTH,
  TOUCH_GAP,
} from './tuning.js';

const enum Pass {
  Push,
  Relax,
  Bounce,
}

export class Solver {
  /** Seconds in a sub-step. */
  h = 0.5;
  /** What the last `relax` noticed: pairs that began to touch, that overlap deeply, and that hit. */
  readonly touched = new List();
  readonly deep = new List();
  readonly #hit = new List();
  readonly #state: State;
  readonly #pairs: Pairs;

  constructor(state: State, pairs: Pairs) {
    this.#state = state;
    this.#pairs = pairs;
  }

  /**
   * Notes how fast each point is closing, and then applies the last sub-step's impulses again.
   * @param mayBounce Whether anything is fast enough. If not, only new touches need their speed.
   */
  warmStart({ free, fixed }: Agenda, mayBounce: boolean): void {
    this.#noteApproaches(free, mayBounce);
    this.#noteApproaches(fixed, mayBounce);
    this.#repeatImpulses(free);
    this.#repeatImpulses(fixed);
  }

  /** Stops what is closing, and drives overlaps apart. */
  push({ free, fixed }: Agenda): void {
    this.#solve(free, Pass.Push);
    this.#solve(fixed, Pass.Push);
  }

  /** After the bodies have moved: takes back the speed that only the push gave. */
  relax({ free, fixed }: Agenda): void {
    // Room is made first, because a call inside the loop would slow all of it.
    this.touched.clear(free.length + fixed.length);
    this.deep.clear(free.length + fixed.length);
    this.#hit.clear(free.length + fixed.length);
    this.#solve(free, Pass.Relax);
    this.#solve(fixed, Pass.Relax);
  }

  /** Sends back what hit in this sub-step, at its speed of approach times the restitution. Tells if any did. */
  bounce(): boolean {
    const hit = this.#hit;
    this.#solve(hit, Pass.Bounce);
    // An impact is no guess at the next sub-step's load.
    for (let i = 0; i < hit.length; i++) this.#pairs.dropImpulses(hit.items[i]);
    return hit.length > 0;
  }

  #noteApproaches({ items, length }: List, mayBounce: boolean): void {
    const { vx, vy, spin } = this.#state.bodies.columns;
    const { tags, fields } = this.#pairs;
    for (let i = 0; i < length; i++) {
      const tag = items[i] * Tag.Size;
      const at = items[i] * Field.Size;
      if (!mayBounce && tags[tag + Tag.Touching]) {
        fields[at + Field.First + Point.Approach] = fields[at + Field.Second + Point.Approach] = 0;
        continue;
      }
      const a = tags[tag + Tag.A];
      const b = tags[tag + Tag.B];
      const hasA = a === b ? 0 : 1;
      const closing =
        fields[at + Field.Nx] * (hasA * vx[a] - vx[b]) +
        fields[at + Field.Ny] * (hasA * vy[a] - vy[b]);
      const first = at + Field.First;
      const last = tags[tag + Tag.Count] === 2 ? at + Field.Second : first;
      fields[first + Point.Approach] =
        closing + fields[first + Point.ArmA] * spin[a] - fields[first + Point.ArmB] * spin[b];
      fields[at + Field.Second + Point.Approach] =
        closing + fields[last + Point.ArmA] * spin[a] - fields[last + Point.ArmB] * spin[b];
    }
  }

  #repeatImpulses({ items, length }: List): void {
    const { vx, vy, spin, inverseMass, inverseInertia } = this.#state.bodies.columns;
    const { tags, fields } = this.#pairs;
    for (let i = 0; i < length; i++) {
      const at = items[i] * Field.Size;
      const p = at + Field.First;
      const q = at + Field.Second;
      const normalP = fields[p + Point.Impulse];
      const normalQ = fields[q + Point.Impulse];
      if (normalP + normalQ === 0) continue;
      const slideP = fields[p + Point.SlideImpulse];
      const slideQ = fields[q + Point.SlideImpulse];
      const roll = fields[at + Field.RollImpulse];
      const nx = fields[at + Field.Nx];
      const ny = fields[at + Field.Ny];
      const impulseX = (normalP + normalQ) * nx - (slideP + slideQ) * ny;
      const impulseY = (normalP + normalQ) * ny + (slideP + slideQ) * nx;
      const a = tags[items[i] * Tag.Size + Tag.A];
      const b = tags[items[i] * Tag.Size + Tag.B];
      vx[b] += inverseMass[b] * impulseX;
      vy[b] += inverseMass[b] * impulseY;
      spin[b] +=
        inverseInertia[b] *
        (fields[p + Point.ArmB] * normalP +
          fields[p + Point.SlideArmB] * slideP +
          (fields[q + Point.ArmB] * normalQ + fields[q + Point.SlideArmB] * slideQ + roll));
      if (a === b) continue;
      vx[a] -= inverseMass[a] * impulseX;
      vy[a] -= inverseMass[a] * impulseY;
      spin[a] -=
        inverseInertia[a] *
        (fields[p + Point.ArmA] * normalP +
          fields[p + Point.SlideArmA] * slideP +
          (fields[q + Point.ArmA] * normalQ + fields[q + Point.SlideArmA] * slideQ + roll));
    }
  }

  #solve({ items, length }: List, pass: Pass): void {
    const { x, y, angle, vx, vy, spin, inverseMass, inverseInertia, jolt } =
      this.#state.bodies.columns;
    const { tags, fields } = this.#pairs;
    // An implicit spring of frequency ω and damping ratio ζ, per unit of the point's own mass.
    const { h } = this;
    const omega = 2 * Math.PI * Math.min(CONTACT_HERTZ, CONTACT_CYCLES / h);
    const damping = 2 * CONTACT_DAMPING_RATIO + h * omega;
    const pushRate = pass === Pass.Push ? omega / damping : 0;
    const softness = pass === Pass.Push ? 1 / (h * omega * damping) : 0;
    const closingRate = 1 / h;
    const { touched, deep } = this;
    const hit = this.#hit;

    for (let i = 0; i < length; i++) {
      const pair = items[i];
      const tag = pair * Tag.Size;
      const count = tags[tag + Tag.Count];
      if (!count) continue;
      const a = tags[tag + Tag.A];
      const b = tags[tag + Tag.B];
      const hasA = a === b ? 0 : 1;
      // The two points are p and q. With only one, q has no impulse and is never given any.
      const at = pair * Field.Size;
      const p = at + Field.First;
      const q = at + Field.Second;
      const nx = fields[at + Field.Nx];
      const ny = fields[at + Field.Ny];
      const armAP = fields[p + Point.ArmA];
      const armBP = fields[p + Point.ArmB];
      const armAQ = fields[q + Point.ArmA];
      const armBQ = fields[q + Point.ArmB];
      const oldP = fields[p + Point.Impulse];
      const oldQ = fields[q + Point.Impulse];

      // The gaps now, to first order in the motion since the points were found.
      const apart = nx * (x[b] - hasA * x[a]) + ny * (y[b] - hasA * y[a]);
      const gapP = fields[p + Point.Offset] + (apart + armBP * angle[b] - armAP * angle[a]);
      const gapQ =
        count === 2
          ? fields[q + Point.Offset] + (apart + armBQ * angle[b] - armAQ * angle[a])
          : gapP;
      if (pass === Pass.Relax) {
        const gap = gapP < gapQ ? gapP : gapQ;
        const wasTouching = tags[tag + Tag.Touching] === 1;
        const touching = oldP + oldQ > 0 || gap < (wasTouching ? PARTED_GAP : TOUCH_GAP);
        if (touching !== wasTouching) {
          tags[tag + Tag.Touching] = touching ? 1 : 0;
          if (touching) touched.items[touched.length++] = pair;
        }
        if (gap < -DEEP_OVERLAP && !tags[tag + Tag.Sensor]) {
          fields[at + Field.Gap] = gap;
          deep.items[deep.length++] = pair;
        }
        // This pass only takes back what the first gave.
        if (oldP + oldQ === 0) continue;
      } else if (tags[tag + Tag.Sensor]) continue;

      // Each point is to part at its target, less softness times its impulse. Across a gap, only
      // what would close it within the sub-step is taken away.
      let targetP = -gapP * (gapP > 0 ? closingRate : gapP < -DEEP_OVERLAP ? 0 : pushRate);
      let targetQ = -gapQ * (gapQ > 0 ? closingRate : gapQ < -DEEP_OVERLAP ? 0 : pushRate);
      if (pass === Pass.Bounce) {
        const restitution = fields[at + Field.Restitution];
        if (oldP > 0) targetP = restitution * Math.max(fields[p + Point.Approach], 0);
        if (oldQ > 0) targetQ = restitution * Math.max(fields[q + Point.Approach], 0);
      }
      const dvx = vx[b] - hasA * vx[a];
      const dvy = vy[b] - hasA * vy[a];
      let spinA = hasA * spin[a];
      let spinB = spin[b];
      const parting = nx * dvx + ny * dvy;
      const shortP = targetP - parting - armBP * spinB + armAP * spinA;
      const shortQ = count === 2 ? targetQ - parting - armBQ * spinB + armAQ * spinA : 0;
      if (oldP + oldQ === 0 && shortP <= 0 && shortQ <= 0) continue;

      // Impulses ≥ 0 for both points at once, or a box that lands flat would be sent sideways.
      const coupling = fields[at + Field.Coupling];
      const giveP = fields[p + Point.Give];
      const shallowP = gapP < -STIFFENING_DEPTH ? STIFFENING_DEPTH / gapP : gapP < 0 ? 1 : 0;
      const kP = giveP * (1 + softness * shallowP * shallowP);
      const needP = shortP + oldP * giveP + coupling * oldQ;
      let newP = needP > 0 ? needP * (1 / kP) : 0;
      let newQ = 0;
      if (count === 2) {
        const giveQ = fields[q + Point.Give];
        const needQ = shortQ + oldQ * giveQ + coupling * oldP;
        if (needQ > coupling * newP) {
          const shallowQ = gapQ < -STIFFENING_DEPTH ? STIFFENING_DEPTH / gapQ : gapQ < 0 ? 1 : 0;
          const kQ = giveQ * (1 + softness * shallowQ * shallowQ);
          // The slight stiffening keeps this finite where neither body turns, and the points are alike.
          const inverse = 1 / (1.000001 * kP * kQ - coupling * coupling);
          newP = (1.0000005 * kQ * needP - coupling * needQ) * inverse;
          if (newP < 0) newP = 0;
          newQ = (needQ - coupling * newP) * (1 / kQ);
          if (newQ < 0) newQ = 0;
        }
      }
      fields[p + Point.Impulse] = newP;
      fields[q + Point.Impulse] = newQ;
      const giveA = hasA * inverseMass[a];
      const giveB = inverseMass[b];
      const turnA = hasA * inverseInertia[a];
      const turnB = inverseInertia[b];
      const normal = newP - oldP + (newQ - oldQ);
      spinA -= turnA * (armAP * (newP - oldP) + armAQ * (newQ - oldQ));
      spinB += turnB * (armBP * (newP - oldP) + armBQ * (newQ - oldQ));

      let slide = 0;
      if (pass !== Pass.Bounce) {
        const sliding = nx * dvy - ny * dvx;
        const oldSlideP = fields[p + Point.SlideImpulse];
        if (newP > 0 || oldSlideP !== 0) {
          const armA = fields[p + Point.SlideArmA];
          const armB = fields[p + Point.SlideArmB];
          const speed = sliding + armB * spinB - armA * spinA;
          const limit = fields[at + Field.Friction] * newP;
          const wanted = oldSlideP - fields[p + Point.SlideMass] * speed;
          const impulse = wanted < -limit ? -limit : wanted > limit ? limit : wanted;
          fields[p + Point.SlideImpulse] = impulse;
          slide += impulse - oldSlideP;
          spinA -= turnA * armA * (impulse - oldSlideP);
          spinB += turnB * armB * (impulse - oldSlideP);
        }
        const oldSlideQ = fields[q + Point.SlideImpulse];
        if (newQ > 0 || oldSlideQ !== 0) {
          const armA = fields[q + Point.SlideArmA];
          const armB = fields[q + Point.SlideArmB];
          const speed = sliding + (giveA + giveB) * slide + armB * spinB - armA * spinA;
          const limit = fields[at + Field.Friction] * newQ;
          const wanted = oldSlideQ - fields[q + Point.SlideMass] * speed;
          const impulse = wanted < -limit ? -limit : wanted > limit ? limit : wanted;
          fields[q + Point.SlideImpulse] = impulse;
          slide += impulse - oldSlideQ;
          spinA -= turnA * armA * (impulse - oldSlideQ);
          spinB += turnB * armB * (impulse - oldSlideQ);
        }

        const limit = fields[at + Field.Rolling] * (newP + newQ);
        const old = fields[at + Field.RollImpulse];
        if ((limit > 0 || old !== 0) && turnA + turnB > 0) {
          const wanted = old - (spinB - spinA) / (turnA + turnB);
          const impulse = wanted < -limit ? -limit : wanted > limit ? limit : wanted;
          fields[at + Field.RollImpulse] = impulse;
          spinA -= turnA * (impulse - old);
          spinB += turnB * (impulse - old);
        }
      }

      const impulseX = normal * nx - slide * ny;
      const impulseY = normal * ny + slide * nx;
      // For a wall both are the same body, so its own side is written last.
      vx[a] -= giveA * impulseX;
      vy[a] -= giveA * impulseY;
      spin[a] = spinA;
      vx[b] += giveB * impulseX;
      vy[b] += giveB * impulseY;
      spin[b] = spinB;

      if (pass !== Pass.Relax) continue;
      const approachP = fields[p + Point.Approach];
      const approachQ = fields[q + Point.Approach];
      if (approachP <= MIN_BOUNCE_SPEED && approachQ <= MIN_BOUNCE_SPEED) continue;
      // A body that is pressed hard against another is not hitting it.
      const slowest = MIN_BOUNCE_SPEED + 4 * (jolt[a] + jolt[b]);
      const hits = (newP > 0 && approachP > slowest) || (newQ > 0 && approachQ > slowest);
      if (hits && fields[at + Field.Restitution]) hit.items[hit.length++] = pair;
    }
  }
}
