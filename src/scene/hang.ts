import type { Size } from '../dom/lengths.js';
import { distance, rotate, type Vector } from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { End } from './connection.js';

/** An item that has no place of its own, and starts one rest length from what it hangs on. */
export interface Hanging {
  actor: Actor;
  targets: Actor[];
  restLength: number;
}

/** Where the item's centre is if it hangs by `arm` from the point. */
function hungAt({ pivot, startAngle }: Actor, point: Vector, arm: Vector): Vector {
  const turned = rotate(pivot, startAngle);
  return { x: point.x + arm.x - turned.x, y: point.y + arm.y - turned.y };
}

const fitsIn = ({ width, height }: Size, { box }: Actor, { x, y }: Vector): boolean =>
  x >= 0 && x <= width && y >= 0 && y + box!.height / 2 <= height;

/** Where springs attach to the actor, as it will stand after this pass. */
export function attachmentPointOf(actor: Actor): Vector {
  const staying = !actor.placement.starting && !actor.placement.rehomed;
  const centre = staying ? actor.position : (actor.start ?? actor.home);
  const arm = rotate(actor.pivot, staying ? actor.rotation : actor.startAngle);
  return { x: centre.x + arm.x, y: centre.y + arm.y };
}

/** Degrees between items that hang from the same thing, and the widest that they fan out. */
const FAN_STEP = 35;
const FAN_WIDTH = 150;

/**
 * Gives a start to each that can be reached from something with one, outwards from there.
 * With `all`, a cluster that hangs on nothing else starts from the middle of the panel.
 */
export function startHanging(hangings: Hanging[], bounds: Size, all: boolean): void {
  const dependents = new Map<Actor, Hanging[]>();
  for (const hanging of hangings) {
    for (const target of hanging.targets) {
      if (!dependents.has(target)) dependents.set(target, []);
      dependents.get(target)!.push(hanging);
    }
  }
  const spreadFrom = (queue: Actor[]): void => {
    for (const target of queue) {
      const waiting = dependents.get(target)?.filter(({ actor }) => !actor.start) ?? [];
      const lone = waiting.filter(({ targets }) => targets.length === 1);
      const step = Math.min(FAN_STEP, FAN_WIDTH / lone.length);
      let turn = (step * (lone.length + 1)) / 2;
      for (const hanging of waiting) {
        hanging.actor.start = startOf(
          hanging,
          hanging.targets.length === 1 ? (turn -= step) : 0,
          bounds,
        );
        queue.push(hanging.actor);
      }
    }
  };
  spreadFrom([...dependents.keys()].filter((target) => target.start));
  for (const { actor } of all ? hangings : []) {
    if (actor.start) continue;
    actor.start = { x: bounds.width / 2, y: bounds.height / 2 };
    spreadFrom([actor]);
  }
}

function startOf({ actor, targets, restLength }: Hanging, turn: number, bounds: Size): Vector {
  const points = targets.filter((target) => target.start).map(attachmentPointOf);
  const middle = {
    x: points.reduce((sum, point) => sum + point.x, 0) / points.length,
    y: points.reduce((sum, point) => sum + point.y, 0) / points.length,
  };
  const [first, second] = points;
  const drop = Math.sqrt(Math.max(0, restLength ** 2 - distance(first, middle) ** 2));
  // Between two targets only the perpendicular is equally far from both.
  const between = points.length === 2 && distance(first, second) > 0;
  if (between) turn = (Math.atan((second.y - first.y) / (second.x - first.x)) * 180) / Math.PI;

  const candidates = (between ? [0, 180] : [0, -30, 30, -60, 60, -90, 90, -135, 135, 180]).map(
    (detour) => hungAt(actor, middle, rotate({ x: 0, y: drop }, turn + detour)),
  );
  return candidates.find((point) => fitsIn(bounds, actor, point)) ?? candidates[0];
}

/** Where springs attach to an end that stands at its start. */
export function startPointOf({ start, pivot, startAngle = 0 }: End): Vector {
  const arm = rotate(pivot, startAngle);
  return { x: start!.x + arm.x, y: start!.y + arm.y };
}
