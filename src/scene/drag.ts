// The two behaviours that every drag of an item or anchor has. Those of features go between them.
import { emit } from '../dom/emit.js';
import type { DragDetail } from '../dom/events.js';
import {
  distance,
  magnitude,
  minus,
  plus,
  rotate,
  shift,
  STEP,
  ZERO,
  type Body,
  type Vector,
} from '../engine/plugin-api.js';
import {
  dragBy,
  type DragBehavior,
  type DragSession,
  type Release,
} from '../input/drag-session.js';
import { NOISE } from './actor-layout.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

/** Steps in which a held body reaches a target that nothing keeps it from. */
const CATCH_UP_STEPS = 3;
/** A body this far (px) behind the pointer, and slower than this (px/s) towards it, is blocked. */
const BLOCKED_LAG = 4;
const BLOCKED_SPEED = 100;

export type Drag = DragSession<Actor>;

/** From the centre to the point that was taken. */
const armOf = ({ origin, takenAt }: Drag): Vector => ({
  x: origin.x - takenAt.x,
  y: origin.y - takenAt.y,
});

/** Pulls the body along, and throws it. */
export class BodyDrag implements DragBehavior<Actor> {
  readonly #scene: Scene;
  readonly #takenAngle: number;
  /** What slides along one axis is pulled by its centre, so that the hand does not tilt it. */
  readonly #byCentre: boolean;
  #movedAt = -Infinity;
  /** The window's corner in the panel, at the last move. */
  #corner: Vector;
  #target = ZERO;
  /** How far the items around it had carried it when it was taken. */
  #carried: Vector;

  constructor(scene: Scene, { rotation, grab, carried }: Actor) {
    this.#carried = carried;
    this.#scene = scene;
    this.#takenAngle = rotation;
    this.#corner = scene.space.fromClient(0, 0);
    this.#byCentre = grab !== 'both';
  }

  /** Also takes hold of a new body that replaces the actor's in mid-drag. */
  start(drag: Drag): void {
    const body = drag.subject.body!;
    const point = body.pointAt(this.#byCentre ? ZERO : rotate(armOf(drag), -this.#takenAngle));
    body.grab(point.x, point.y);
    this.pull(drag);
  }

  move(drag: Drag): void {
    this.#movedAt = this.#scene.world.time;
    if (drag.pointer) this.#followPanel(drag);
    this.pull(drag);
    this.#scene.clock.resume();
  }

  end({ subject, takenAt }: Drag, release: Release): void {
    const { world, clock } = this.#scene;
    const { body } = subject;
    release.velocity = body && release.velocity && this.#throwOf(body, release.velocity);
    // A drop lands where the pointer is, not where it was a frame ago.
    const behind = this.#movedAt + CATCH_UP_STEPS * STEP - world.time;
    if (!release.velocity && !release.cancelled && behind > 0 && clock.running)
      world.advance(behind);
    if (release.restore && !subject.overrides.returnsHome)
      body?.moveTo(takenAt.x, takenAt.y, this.#takenAngle);
    body?.release(release.velocity);
    subject.drag = undefined;
  }

  /** Moves the body by as much as it was carried, and takes hold of it anew. */
  absorbCarry(drag: Drag): void {
    if (!distance(this.#carried, ZERO)) return;
    shift(drag.subject.body!, this.#carried);
    drag.takenAt = plus(drag.takenAt, this.#carried);
    this.#carried = ZERO;
    this.start(drag);
  }

  pull(drag: Drag): void {
    const { x, y } = (this.#target = drag.target);
    const arm = this.#byCentre ? armOf(drag) : ZERO;
    drag.subject.body?.dragTo(x - arm.x, y - arm.y);
  }

  /** When the panel has moved in the window, as by a scroll, what is in the hand stays there. */
  #followPanel(drag: Drag): void {
    const { space, members } = this.#scene;
    const before = this.#corner;
    this.#corner = space.fromClient(0, 0);
    if (distance(before, this.#corner) < NOISE) return;
    const { body, hung, overrides } = drag.subject;
    // What hangs is pulled, or its springs would jump.
    if (body && overrides.returnsHome && !hung) shift(body, minus(drag.target, this.#target));
    // These are laid out from the window's corner.
    for (const actor of members.actors) if (actor.overrides.ignoresLayout) actor.remeasure();
  }

  /** Nothing if it is too slow to be a throw. */
  #throwOf({ mass, lag, velocity }: Body, { x, y }: Vector): Vector | undefined {
    if (mass === Infinity) return undefined;
    // Where a wall or rope kept the body from following, that part of the throw never reached it.
    const gap = magnitude(lag.x, lag.y);
    if (gap > BLOCKED_LAG && velocity.x * lag.x + velocity.y * lag.y < BLOCKED_SPEED * gap) {
      const withheld = (x * lag.x + y * lag.y) / (gap * gap);
      x -= withheld * lag.x;
      y -= withheld * lag.y;
    }
    const { minThrow, maxThrow } = this.#scene.panel;
    const speed = magnitude(x, y);
    if (!speed || speed < minThrow) return undefined;
    const scale = Math.min(1, maxThrow / speed);
    return { x: x * scale, y: y * scale };
  }
}

/** Before a pointer takes an actor. */
export function dropFromKeys(pressed: Actor): void {
  const drag = dragBy('keys');
  if (!drag) return;
  drag.release();
  pressed.scene?.flush();
}

export function detailOf({ subject, offset, pointer, point, byKeyboard }: Drag): DragDetail {
  const space = subject.scene?.space;
  if (byKeyboard) space?.locate();
  const { x, y } = pointer?.now ?? space?.toClient(point) ?? ZERO;
  return { position: subject.position, offset, clientX: x, clientY: y };
}

/** Tells the author. Nothing of ours listens, so an author may stop these events freely. */
export const dragEvents = ({ clock }: Scene): DragBehavior<Actor> => ({
  move: (drag) => emit(drag.subject.eventTarget, 'spring-drag', detailOf(drag)),
  end: (drag, { velocity = ZERO, cancelled, isReceived }) =>
    clock.send(drag.subject.eventTarget, 'spring-release', {
      ...detailOf(drag),
      velocity: { ...velocity },
      cancelled: cancelled && !isReceived,
    }),
});
