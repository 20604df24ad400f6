import { clamp, magnitude } from '../math.js';
import type { Contact } from './contact.js';

/** A box with half-sides u and v, grown by `radius`. With no u or v it is a pill, with neither a circle. */
export class RoundedBox {
  x = 0;
  y = 0;
  cos = 1;
  sin = 0;
  u = 0;
  v = 0;
  radius = 0;

  /** How far its core reaches from its centre along a unit vector. */
  reach(nx: number, ny: number): number {
    return (
      Math.abs(nx * this.cos + ny * this.sin) * this.u +
      Math.abs(ny * this.cos - nx * this.sin) * this.v
    );
  }
}

/** The face that the last `bestFace` found: its outward normal, distance, and half its length. */
const face = { nx: 0.5, ny: 0.5, depth: 0.5, half: 0.5 };

/** Picks the face of `box` that `other` is furthest outside of, and gives that distance. */
function bestFace(box: RoundedBox, other: RoundedBox): number {
  const { cos, sin } = box;
  const alongU = (other.x - box.x) * cos + (other.y - box.y) * sin;
  const alongV = (other.y - box.y) * cos - (other.x - box.x) * sin;
  const gapU = Math.abs(alongU) - box.u - other.reach(cos, sin);
  const gapV = Math.abs(alongV) - box.v - other.reach(-sin, cos);
  const useU = gapU > gapV;
  const sign = (useU ? alongU : alongV) < 0 ? -1 : 1;
  face.nx = sign * (useU ? cos : -sin);
  face.ny = sign * (useU ? sin : cos);
  face.depth = useU ? box.u : box.v;
  face.half = useU ? box.v : box.u;
  return useU ? gapU : gapV;
}

/** Fills in the contact's normal and points, or none if the boxes are more than `margin` apart. */
export function findManifold(a: RoundedBox, b: RoundedBox, margin: number, contact: Contact): void {
  const radii = a.radius + b.radius;
  const gapB = bestFace(b, a);
  const gapA = bestFace(a, b);
  contact.count = 0;
  if (Math.max(gapA, gapB) - radii > margin) return;
  // The slight preference keeps two faces that lie flat from taking turns.
  const flipped = gapB > gapA + 0.01;
  if (flipped) bestFace(b, a);
  const reference = flipped ? b : a;
  const incident = flipped ? a : b;
  const { nx, ny, depth, half } = face;
  const sign = flipped ? -1 : 1;

  // The incident box's edge that most faces the reference face, in that face's frame:
  // t runs along the face and s is the height above it.
  const uFacing = nx * incident.cos + ny * incident.sin;
  const vFacing = ny * incident.cos - nx * incident.sin;
  // A pill has only its long edge.
  const acrossU = incident.u && incident.v ? Math.abs(uFacing) > Math.abs(vFacing) : !incident.u;
  const out = acrossU
    ? uFacing > 0
      ? -incident.u
      : incident.u
    : vFacing > 0
      ? -incident.v
      : incident.v;
  const dx = incident.x - reference.x;
  const dy = incident.y - reference.y;
  const middleT = dy * nx - dx * ny + out * (acrossU ? -vFacing : uFacing);
  const middleS = dx * nx + dy * ny - depth + out * (acrossU ? uFacing : vFacing);
  const runT = acrossU ? incident.v * uFacing : -incident.u * vFacing;
  const runS = acrossU ? incident.v * vFacing : incident.u * uFacing;
  const lowT = middleT - Math.abs(runT);
  const highT = middleT + Math.abs(runT);
  const from = clamp(lowT, -half, half);
  const to = clamp(highT, -half, half);
  const steep = highT - lowT <= 0.01;
  contact.nx = sign * nx;
  contact.ny = sign * ny;
  let nearest = Infinity;
  // The edge, clipped to the face. In the order of the contact's tangent, whichever box has the face.
  for (let i = 0; i < (to - from > 0.01 ? 2 : 1); i++) {
    const t = (i === 0) === flipped ? to : from;
    const s = steep
      ? middleS - Math.abs(runS)
      : middleS + runS * clamp((t - middleT) / runT, -1, 1);
    const height = depth + reference.radius + (s - radii) / 2;
    addPoint(
      contact,
      reference.x + nx * height - ny * t,
      reference.y + ny * height + nx * t,
      s - radii,
    );
    nearest = Math.min(nearest, s);
  }
  if (Math.max(gapA, gapB) <= 0) return;

  // An end of the face may be nearer to the other box than anything in front of the face is.
  nearest = lowT > half || highT < -half ? Infinity : nearest - 0.05;
  for (let end = -1; end <= 1 && (lowT < -half || highT > half); end += 2) {
    const cornerX = reference.x + nx * depth - ny * end * half;
    const cornerY = reference.y + ny * depth + nx * end * half;
    const localU = (cornerX - incident.x) * incident.cos + (cornerY - incident.y) * incident.sin;
    const localV = (cornerY - incident.y) * incident.cos - (cornerX - incident.x) * incident.sin;
    const toU = clamp(localU, -incident.u, incident.u) - localU;
    const toV = clamp(localV, -incident.v, incident.v) - localV;
    const distance = magnitude(toU, toV);
    if (distance >= nearest || distance < 1e-9) continue;
    const toX = (toU * incident.cos - toV * incident.sin) / distance;
    const toY = (toU * incident.sin + toV * incident.cos) / distance;
    const height = reference.radius + (distance - radii) / 2;
    nearest = distance;
    contact.nx = sign * toX;
    contact.ny = sign * toY;
    contact.count = 0;
    addPoint(contact, cornerX + toX * height, cornerY + toY * height, distance - radii);
  }
}

function addPoint(contact: Contact, x: number, y: number, gap: number): void {
  const point = contact.points[contact.count++];
  point.x = x;
  point.y = y;
  point.gap = gap;
}

/**
 * If the boxes are going to pass each other, turns the contact to face across their path. Its
 * first normal would stop them at each other's corner, as if they had hit.
 */
export function allowPassing(
  a: RoundedBox,
  b: RoundedBox,
  vx: number,
  vy: number,
  contact: Contact,
): void {
  const speed = magnitude(vx, vy);
  if (!speed || vx * contact.nx + vy * contact.ny >= 0) return;
  const across = ((b.y - a.y) * vx - (b.x - a.x) * vy) / speed;
  const nx = (across < 0 ? vy : -vy) / speed;
  const ny = (across < 0 ? -vx : vx) / speed;
  const gap = Math.abs(across) - a.reach(nx, ny) - b.reach(nx, ny) - a.radius - b.radius;
  if (gap < 0) return;
  contact.nx = nx;
  contact.ny = ny;
  contact.count = 1;
  contact.points[0].gap = gap;
}
