// Box2D v3's "soft step": warm-started sequential impulses that push overlaps apart softly, then
// a second pass without the push, so that parting bodies keep none of its speed.
import { clamp } from '../math.js';
import type { State } from '../state.js';
import { MIN_BOUNCE_SPEED } from '../tuning.js';
import type { Contact, ContactPoint } from './contact.js';
import { CONTACT_DAMPING_RATIO, CONTACT_HERTZ, DEEP_OVERLAP, STIFFENING_DEPTH } from './tuning.js';

/** Turns the points of a fresh manifold into what the solver needs. */
export function prepare(state: State, contact: Contact): void {
  const { x, y, inverseMass, inverseInertia } = state.bodies.columns;
  const { a, b, nx, ny, hasA } = contact;
  const give = hasA * inverseMass[a] + inverseMass[b];
  const turnA = hasA * inverseInertia[a];
  const turnB = inverseInertia[b];
  for (let i = 0; i < contact.count; i++) {
    const point = contact.points[i];
    const armA = (point.armA = hasA * ((point.x - x[a]) * ny - (point.y - y[a]) * nx));
    const armB = (point.armB = (point.x - x[b]) * ny - (point.y - y[b]) * nx);
    // Friction acts at each body's own surface, not halfway across the gap.
    const half = Math.max(point.gap, 0) / 2;
    const slideA = (point.slideArmA =
      hasA * ((point.x - x[a]) * nx + (point.y - y[a]) * ny - half));
    const slideB = (point.slideArmB = (point.x - x[b]) * nx + (point.y - y[b]) * ny + half);
    point.normalMass = 1 / (give + turnA * armA * armA + turnB * armB * armB);
    point.slideMass = 1 / (give + turnA * slideA * slideA + turnB * slideB * slideB);
    // One found in mid-step has had no warm start to note this.
    if (!point.impulse) point.approach = -partingSpeed(state, contact, point);
    point.offset = 0;
    point.offset = point.gap - gapAt(state, contact, point);
  }
  const [first, second] = contact.points;
  contact.coupling =
    contact.count === 2
      ? give + turnA * first.armA * second.armA + turnB * first.armB * second.armB
      : 0;
}

/** The gap at a point now, to first order in the motion since it was found. */
export function gapAt(state: State, { a, b, nx, ny, hasA }: Contact, point: ContactPoint): number {
  const { x, y, angle } = state.bodies.columns;
  return (
    point.offset +
    nx * (x[b] - hasA * x[a]) +
    ny * (y[b] - hasA * y[a]) +
    point.armB * angle[b] -
    point.armA * angle[a]
  );
}

function partingSpeed(state: State, { a, b, nx, ny, hasA }: Contact, point: ContactPoint): number {
  const { vx, vy, spin } = state.bodies.columns;
  return (
    nx * (vx[b] - hasA * vx[a]) +
    ny * (vy[b] - hasA * vy[a]) +
    point.armB * spin[b] -
    point.armA * spin[a]
  );
}

function push(
  state: State,
  { a, b, nx, ny, hasA }: Contact,
  point: ContactPoint,
  normal: number,
  slide: number,
): void {
  const { vx, vy, spin, inverseMass, inverseInertia } = state.bodies.columns;
  const px = normal * nx - slide * ny;
  const py = normal * ny + slide * nx;
  vx[a] -= hasA * inverseMass[a] * px;
  vy[a] -= hasA * inverseMass[a] * py;
  spin[a] -= inverseInertia[a] * (point.armA * normal + point.slideArmA * slide);
  vx[b] += inverseMass[b] * px;
  vy[b] += inverseMass[b] * py;
  spin[b] += inverseInertia[b] * (point.armB * normal + point.slideArmB * slide);
}

function twist(state: State, { a, b, hasA }: Contact, impulse: number): void {
  const { spin, inverseInertia } = state.bodies.columns;
  spin[a] -= hasA * inverseInertia[a] * impulse;
  spin[b] += inverseInertia[b] * impulse;
}

/** Notes how fast each point is closing, and then applies the last sub-step's impulses again. */
export function warmStart(state: State, contacts: Contact[]): void {
  for (const contact of contacts) {
    for (let i = 0; i < contact.count; i++) {
      contact.points[i].approach = -partingSpeed(state, contact, contact.points[i]);
    }
  }
  for (const contact of contacts) {
    for (let i = 0; i < contact.count; i++) {
      const point = contact.points[i];
      if (point.impulse) push(state, contact, point, point.impulse, point.slideImpulse);
    }
    if (contact.rollImpulse) twist(state, contact, contact.rollImpulse);
  }
}

/**
 * Finds impulses λ ≥ 0 such that each point parts at its target less softness·λ, or faster with
 * none. Two points are solved as one, or a box that lands flat would be sent sideways.
 */
function solveNormal(state: State, contact: Contact): void {
  const first = contact.points[0];
  const second = contact.points[1];
  const { coupling } = contact;
  // How far short of its target each point would be with no impulses at all.
  const need1 =
    first.target -
    partingSpeed(state, contact, first) +
    first.impulse / first.normalMass +
    coupling * second.impulse;
  const k1 = 1 / first.normalMass + first.softness;
  let impulse1 = Math.max(need1 / k1, 0);
  let impulse2 = 0;
  if (contact.count === 2) {
    const need2 =
      second.target -
      partingSpeed(state, contact, second) +
      second.impulse / second.normalMass +
      coupling * first.impulse;
    const k2 = 1 / second.normalMass + second.softness;
    if (need2 > coupling * impulse1) {
      // The slight stiffening keeps this finite where neither body turns, and the points are alike.
      const determinant = 1.000001 * k1 * k2 - coupling * coupling;
      impulse1 = Math.max((1.0000005 * k2 * need1 - coupling * need2) / determinant, 0);
      impulse2 = Math.max((need2 - coupling * impulse1) / k2, 0);
    }
    if (impulse2 !== second.impulse) push(state, contact, second, impulse2 - second.impulse, 0);
    second.impulse = impulse2;
  }
  if (impulse1 !== first.impulse) push(state, contact, first, impulse1 - first.impulse, 0);
  first.impulse = impulse1;
}

/** One pass over the contacts. With `pushing`, overlaps are driven apart as well. */
export function solveContacts(
  state: State,
  contacts: Contact[],
  h: number,
  pushing: boolean,
): void {
  const { vx, vy, spin, inverseInertia } = state.bodies.columns;
  // An implicit spring of frequency ω and damping ratio ζ, per unit of the point's own mass.
  const omega = 2 * Math.PI * CONTACT_HERTZ;
  const damping = 2 * CONTACT_DAMPING_RATIO + h * omega;
  const pushRate = omega / damping;
  const softness = 1 / (h * omega * damping);

  for (const contact of contacts) {
    if (contact.isSensor) continue;
    const { a, b, nx, ny, hasA, count, points } = contact;
    // The second pass only takes back what the first gave.
    if (!pushing && !points[0].impulse && !points[1].impulse) continue;
    for (let i = 0; i < count; i++) {
      const point = points[i];
      const gap = gapAt(state, contact, point);
      // Across a gap, only what would close it within the sub-step is taken away.
      point.target = -Math.max(gap, 0) / h;
      point.softness = 0;
      if (!pushing || gap >= 0) continue;
      const shallowness = Math.min(1, STIFFENING_DEPTH / -gap);
      point.target = gap < -DEEP_OVERLAP ? 0 : -pushRate * gap;
      point.softness = (softness * shallowness * shallowness) / point.normalMass;
    }
    solveNormal(state, contact);
    const load = points[0].impulse + points[1].impulse;

    for (let i = 0; i < count; i++) {
      const point = points[i];
      if (!point.impulse && !point.slideImpulse) continue;
      const speed =
        nx * (vy[b] - hasA * vy[a]) -
        ny * (vx[b] - hasA * vx[a]) +
        point.slideArmB * spin[b] -
        point.slideArmA * spin[a];
      const limit = contact.friction * point.impulse;
      const impulse = clamp(point.slideImpulse - point.slideMass * speed, -limit, limit);
      push(state, contact, point, 0, impulse - point.slideImpulse);
      point.slideImpulse = impulse;
    }

    const turning = hasA * inverseInertia[a] + inverseInertia[b];
    if (!turning || (!contact.rollImpulse && !(load && contact.rolling))) continue;
    const limit = contact.rolling * load;
    const impulse = clamp(
      contact.rollImpulse - (spin[b] - hasA * spin[a]) / turning,
      -limit,
      limit,
    );
    twist(state, contact, impulse - contact.rollImpulse);
    contact.rollImpulse = impulse;
  }
}

/** Sends back what hit in this sub-step, at its speed of approach times the restitution. Tells if any did. */
export function bounce(state: State, contacts: Contact[]): boolean {
  let any = false;
  const { jolt } = state.bodies.columns;
  for (const contact of contacts) {
    const { count, points, restitution } = contact;
    if (!restitution || contact.isSensor) continue;
    const slowest = MIN_BOUNCE_SPEED + 4 * (jolt[contact.a] + jolt[contact.b]);
    let hit = false;
    for (let i = 0; i < count; i++) hit ||= points[i].approach > slowest && points[i].impulse > 0;
    if (!hit) continue;
    any = true;
    for (let i = 0; i < count; i++) {
      const point = points[i];
      if (point.impulse) point.target = restitution * Math.max(point.approach, 0);
    }
    solveNormal(state, contact);
    // An impact is no guess at the next sub-step's load.
    for (const point of points) point.impulse = point.slideImpulse = contact.rollImpulse = 0;
  }
  return any;
}
