// The drag of an item or anchor, and the two behaviours that each has. Those of features go between them.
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
import { dragBy, DragSession, type DragBehavior, type Release } from '../input/drag-session.js';
import { NOISE } from './actor-layout.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

/** Steps in which a held body reaches a target that nothing keeps it from. */
const CATCH_UP_STEPS = 3;
/** A body this far (px) behind the pointer, and slower than this (px/s) towards it, is blocked. */
const BLOCKED_LAG = 4;
const BLOCKED_SPEED = 100;

export type Drag = DragSession<Actor>;

/** Nothing if the actor is held already, or the author refuses. */
export function startDrag(actor: Actor, point: Vector, byKeyboard: boolean): Drag | undefined {
  // A visitor has one thing in hand. A pointer drops what keys hold, and keys wait for a pointer.
  if (byKeyboard && dragBy('pointer')) return undefined;
  const heldByKeys = byKeyboard ? undefined : dragBy('keys');
  heldByKeys?.release();
  if (heldByKeys) actor.scene?.flush();
  const { scene } = actor;
  if (!scene || actor.drag) return undefined;
  scene.outsideChanges.check(actor);
  const drag = new ActorDrag(scene, actor, point, byKeyboard);
  if (!emit(actor.element, 'spring-grab', detailOf(drag), true)) return undefined;
  actor.activate();
  if (!actor.body) return undefined;
  actor.placement.markMoved();
  actor.drag = drag;
  return drag.start();
}

export class ActorDrag extends DragSession<Actor> {
  readonly #body: BodyDrag;
  readonly #panel: HTMLElement;

  constructor(scene: Scene, actor: Actor, point: Vector, byKeyboard: boolean) {
    const [body, events] = [new BodyDrag(scene, actor), dragEvents(scene)];
    const ofFeatures = () => scene.features.all.flatMap(({ drag }) => drag ?? []);
    super(actor, point, () => [body, ...ofFeatures(), events], byKeyboard);
    this.#body = body;
    this.#panel = scene.panel;
  }

  /** Nothing that the visitor cannot see is dropped. */
  override release(velocity?: Vector): void {
    if (this.#panel.checkVisibility()) super.release(velocity);
    else this.cancel(true);
  }

  /** Takes hold of a new body that has replaced the actor's. */
  regrab(): void {
    this.#body.start(this);
  }

  /** Applies its constraints anew. */
  pull(): void {
    this.#body.pull(this);
  }

  /** Keeps the actor where it is seen, when the items around it have moved or no longer carry it. */
  undoCarry(): void {
    this.#body.undoCarry(this);
  }
}

/** Pulls the body along, and throws it. */
class BodyDrag implements DragBehavior<Actor> {
  readonly #scene: Scene;
  readonly #takenAngle: number;
  /** What slides along one axis is pulled by its centre, so that the hand does not tilt it. */
  readonly #byCentre: boolean;
  #movedAt = -Infinity;
  /** The window's corner in the panel, at the last move. */
  #corner: Vector;
  #target = ZERO;
  /** From where the body is to where it is seen. */
  #carry: Vector;

  constructor(scene: Scene, actor: Actor) {
    this.#carry = actor.layout.carry;
    this.#scene = scene;
    this.#takenAngle = actor.rotation;
    this.#corner = scene.space.fromClient(0, 0);
    this.#byCentre = actor.grab !== 'both';
  }

  start(drag: Drag): void {
    const body = drag.subject.body!;
    const arm = this.#byCentre ? ZERO : this.#armOf(drag);
    const point = body.pointAt(rotate(arm, -this.#takenAngle));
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

  undoCarry(drag: Drag): void {
    const { body } = drag.subject;
    const { carry } = drag.subject.layout;
    if (!body || !distance(carry, this.#carry)) return;
    const back = minus(this.#carry, carry);
    shift(body, back);
    drag.takenAt = plus(drag.takenAt, back);
    this.#carry = carry;
    this.pull(drag);
  }

  pull(drag: Drag): void {
    const point = minus((this.#target = drag.target), this.#carry);
    const { x, y } = this.#byCentre ? minus(point, this.#armOf(drag)) : point;
    drag.subject.body?.dragTo(x, y);
  }

  /** From the centre to the point that was taken. */
  #armOf({ origin, takenAt }: Drag): Vector {
    return minus(minus(origin, takenAt), this.#carry);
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

function detailOf({ subject, offset, pointer, point, byKeyboard }: Drag): DragDetail {
  const space = subject.scene?.space;
  if (byKeyboard) space?.locate();
  const { x, y } = pointer?.now ?? space?.toClient(point) ?? ZERO;
  return { position: subject.position, offset, clientX: x, clientY: y };
}

/** Tells the author. Nothing of ours listens, so an author may stop these events freely. */
const dragEvents = ({ clock }: Scene): DragBehavior<Actor> => ({
  move: (drag) => emit(drag.subject.eventTarget, 'spring-drag', detailOf(drag)),
  end: (drag, { velocity = ZERO, cancelled, isReceived }) =>
    clock.send(drag.subject.eventTarget, 'spring-release', {
      ...detailOf(drag),
      velocity: { ...velocity },
      cancelled: cancelled && !isReceived,
    }),
});
