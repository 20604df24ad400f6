/** One of the at most two points at which a pair of bodies meets. */
export class ContactPoint {
  /** Where it is, and the gap there, when the contact was found. */
  x = 0;
  y = 0;
  gap = 0;
  /** Moment arms about each body's centre, along the normal and the tangent. */
  armA = 0;
  armB = 0;
  slideArmA = 0;
  slideArmB = 0;
  /** What makes `gapAt` give `gap` for the poses at that time. */
  offset = 0;
  normalMass = 0;
  slideMass = 0;
  /** Impulses in the last sub-step, with which the next one starts. */
  impulse = 0;
  slideImpulse = 0;
  /** How fast it was closing before this sub-step's solve. */
  approach = 0;
  /** The speed at which the pass in hand wants it to part, and how much of that yields per impulse. */
  target = 0;
  softness = 0;
}

/** A pair of bodies, or a body and a wall, that are close enough to meet soon. */
export class Contact {
  /** For a wall, both are the body. */
  readonly a: number;
  readonly b: number;
  /** The wall's index in `SIDES`, or −1. */
  readonly side: number;
  readonly points = [new ContactPoint(), new ContactPoint()];
  /** Points in use; 0 when the pair is too far apart. */
  count = 0;
  /** From `a` to `b`. */
  nx = 0;
  ny = 0;
  /** The speed that an impulse at one point gives the other. */
  coupling = 0;
  touching = false;
  isSensor = false;
  friction = 0;
  restitution = 0;
  /** The arm of the rolling resistance, and its last impulse. */
  rolling = 0;
  rollImpulse = 0;
  /** 0 for a wall, whose side of every formula then drops out; else 1. */
  readonly hasA: number;

  constructor(a: number, b: number, side: number) {
    this.a = a;
    this.b = b;
    this.side = side;
    this.hasA = side < 0 ? 1 : 0;
  }
}

export const keyOf = (a: number, b: number, side: number): number =>
  b * 2 ** 24 + (side < 0 ? a + 4 : side);
