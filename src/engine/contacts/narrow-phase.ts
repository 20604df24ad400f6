import { beyond, OUTWARD_X, OUTWARD_Y } from '../constraints/walls.js';
import { ownOr } from '../integrate.js';
import { cornerRadius, reach } from '../shape.js';
import type { State } from '../state.js';
import { DEFAULT_FRICTION, DEFAULT_RESTITUTION, SLOP } from '../tuning.js';
import type { Contact } from './contact.js';
import { allowPassing, findManifold, RoundedBox } from './manifold.js';
import { prepare } from './solver.js';
import { MIN_RADIUS, PARTED_GAP, ROLLING_RESISTANCE } from './tuning.js';

const boxA = new RoundedBox();
const boxB = new RoundedBox();

function loadBody(state: State, body: number, box: RoundedBox): void {
  const { x, y, cos, sin, width, height } = state.bodies.columns;
  box.x = x[body];
  box.y = y[body];
  box.cos = cos[body];
  box.sin = sin[body];
  box.radius = Math.max(
    cornerRadius(state, body),
    Math.min(MIN_RADIUS, width[body] / 2, height[body] / 2),
  );
  box.u = width[body] / 2 - box.radius;
  box.v = height[body] / 2 - box.radius;
}

/** How far the body is through a wall. One too large for the room between two is centred instead. */
export function wallDepth(state: State, body: number, side: number): number {
  const { settings, bodies } = state;
  const extent = reach(state, body, OUTWARD_X[side], OUTWARD_Y[side]);
  const opposed = settings.walls & bodies.columns.walls[body] & (1 << (side ^ 2));
  const room = side % 2 ? settings.width : settings.height;
  return beyond(state, body, side) + (opposed ? Math.min(extent, room / 2 - SLOP) : extent);
}

/** A wall is a box beside the body, too large for it to get round. */
function loadWall(state: State, body: number, side: number, box: RoundedBox): void {
  const extent = reach(state, body, OUTWARD_X[side], OUTWARD_Y[side]);
  const half = 4 * (boxB.u + boxB.v + boxB.radius) + 1000;
  const distance = extent - wallDepth(state, body, side) + half;
  box.x = boxB.x + OUTWARD_X[side] * distance;
  box.y = boxB.y + OUTWARD_Y[side] * distance;
  box.cos = 1;
  box.sin = box.radius = 0;
  box.u = box.v = half;
}

/** Works out where the pair meets now, and carries its impulses over to the new points. */
export function updateContact(state: State, contact: Contact, margin: number): void {
  const { vx, vy, friction, restitution } = state.bodies.columns;
  const { a, b, side, points } = contact;
  const countBefore = contact.count;
  loadBody(state, b, boxB);
  if (side < 0) loadBody(state, a, boxA);
  else loadWall(state, b, side, boxA);
  findManifold(boxA, boxB, margin, contact);
  if (
    side < 0 &&
    contact.count &&
    points[0].gap > PARTED_GAP &&
    points[contact.count - 1].gap > PARTED_GAP
  ) {
    allowPassing(boxA, boxB, vx[b] - vx[a], vy[b] - vy[a], contact);
  }

  if (contact.count !== countBefore) {
    const deepest = contact.count > 1 && points[1].gap < points[0].gap ? 1 : 0;
    const share = contact.count ? 1 : 0;
    points[deepest].impulse = share * (points[0].impulse + points[1].impulse);
    points[deepest].slideImpulse = share * (points[0].slideImpulse + points[1].slideImpulse);
    points[1 - deepest].impulse = points[1 - deepest].slideImpulse = 0;
    points[0].approach = points[1].approach = Math.max(points[0].approach, points[1].approach);
    contact.rollImpulse *= share;
  }
  if (!contact.count) contact.touching = false;

  // A body that sets no value of its own goes by the other's.
  const frictionA = ownOr(friction[a], ownOr(friction[b], DEFAULT_FRICTION));
  const restitutionA = ownOr(restitution[a], ownOr(restitution[b], DEFAULT_RESTITUTION));
  contact.friction = Math.sqrt(frictionA * ownOr(friction[b], frictionA));
  contact.restitution = Math.max(restitutionA, ownOr(restitution[b], 0));
  contact.rolling =
    contact.count === 1 && contact.friction
      ? ROLLING_RESISTANCE * Math.max(boxA.radius, boxB.radius)
      : 0;
  prepare(state, contact);
}
