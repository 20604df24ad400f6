import type { Size } from '../dom/lengths.js';
import {
  distance,
  minus,
  plus,
  shift,
  ZERO,
  type Body,
  type Vector,
} from '../engine/plugin-api.js';
import { carryBy } from './actor-layout.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

export interface Motion {
  position: Vector;
  rotation: number;
  velocity: Vector;
}

/** How an item was seen, beyond its motion. Each feature declares its own part. */
export interface Appearance {
  size?: Size;
  /** From its body to the middle of what was seen. */
  offset?: Vector;
}

/** Gives an actor its body and takes that away, and knows where the actor is while it has none. */
export class Placement {
  /** A dormant actor stands at its home with no body, and costs a pass one rectangle. */
  isDormant = false;
  /** Whether the last pass put it at its start. */
  restarted = false;
  /** Whether it has come with its motion from elsewhere, and so needs no entrance. Until it has been posed. */
  hasArrived = false;
  /** That of the item which it goes on from, for as long. */
  inherited?: Appearance;
  /** Whether the last pass found it rendered, when it had not been. */
  hasAppeared = false;
  readonly #actor: Actor;
  /** The home and the angle that it was last placed for. */
  #home = ZERO;
  #angle = 0;
  /** The clock's ticks when it was last put at its start; −1 once anything has moved it. */
  #startedAt = -1;
  /** Whether it was dormant and rendered at the last pass, and has not been posed since. */
  #isStanding = false;
  /** Its motion when it stopped being rendered, from which it will go on. */
  #suspended?: Motion;
  /** The item that carried it when it was last placed, and whose move its position leaves out. */
  #carrier?: Actor;

  constructor(actor: Actor) {
    this.#actor = actor;
  }

  /** Whether it is rendered and takes part, with a body or without. */
  get isInScene(): boolean {
    return !!this.#actor.body || this.#isStanding;
  }

  /** Whether it has yet to be placed for the first time. */
  get isNew(): boolean {
    return !this.isInScene && !this.#suspended;
  }

  get position(): Vector {
    const { body, home } = this.#actor;
    return body?.position ?? { ...(this.#suspended?.position ?? home) };
  }

  get rotation(): number {
    const { body, startAngle } = this.#actor;
    return body?.rotation ?? this.#suspended?.rotation ?? startAngle;
  }

  get velocity(): Vector {
    return this.#actor.body?.velocity ?? this.#suspended?.velocity ?? ZERO;
  }

  /** Whether this pass will show it, with nothing to go on from. Valid once it is measured. */
  get isAppearing(): boolean {
    const { box, layout } = this.#actor;
    return !!box && !layout.previousBox && !this.isInScene && !this.hasArrived;
  }

  /** Whether nothing has moved it since it was put at its start. */
  get isAtStart(): boolean {
    return this.#startedAt === this.#actor.scene?.clock.ticks;
  }

  /** Whether this pass will put it at its start. Valid once all members are measured. */
  get starting(): boolean {
    return this.#actor.body ? this.isAtStart && this.#actor.scene!.relaidOut : this.isNew;
  }

  /** Whether it is pinned, and this pass will take it to a new home. */
  get rehomed(): boolean {
    const actor = this.#actor;
    const moved = distance(actor.home, this.#home) > 0 || actor.startAngle !== this.#angle;
    return moved && !!actor.box && !actor.drag && actor.bodyOptions().mass === Infinity;
  }

  /** Where a dormant actor was last seen, in the coordinates of this pass. Valid until it is placed. */
  get lastSeenAt(): Vector | undefined {
    if (!this.#isStanding) return undefined;
    const { counterDrift, instantMove } = this.#actor.layout;
    return plus(this.#home, plus(counterDrift, instantMove));
  }

  /** For a new dormant actor: counts it as having been seen there. */
  standAt(position: Vector): void {
    this.#isStanding = true;
    this.#home = position;
  }

  /** Gives a dormant actor a body, at a standstill where it stands. */
  wake(scene: Scene): void {
    const { clock } = scene;
    this.isDormant = false;
    if (!this.#isStanding) return;
    clock.catchUp();
    this.#addBody(scene, this.#home);
    this.#startedAt = clock.isSeen ? -1 : clock.ticks;
  }

  /** Takes away the body of one that is at its home, until it is next needed. */
  makeDormant(): void {
    const hadBody = !!this.#actor.body;
    this.#removeBody();
    this.isDormant = true;
    this.#isStanding = hadBody;
    this.#actor.clearPose();
  }

  /** From now on it does not follow its start. */
  markMoved(): void {
    this.#startedAt = -1;
    this.#isStanding &&= this.isDormant;
  }

  notePosed(): void {
    this.#isStanding = this.hasArrived = false;
    this.inherited = undefined;
  }

  /** Goes to a new home between passes. */
  moveHome(home: Vector): void {
    const actor = this.#actor;
    actor.start = actor.home = this.#home = home;
    actor.body?.moveTo(home.x, home.y);
  }

  /** Puts the body of a rendered actor that is not dormant where this pass has it. */
  place(scene: Scene): void {
    const actor = this.#actor;
    const [{ startAngle }, { lastSeenAt }] = [actor, this];
    const start = (actor.start ??= actor.home);
    const isNew = !actor.body;
    const hasArrived = this.hasArrived && !!this.#suspended;
    this.hasAppeared = this.isAppearing;
    this.#isStanding = false;
    this.restarted = this.starting;
    const body = actor.body ?? this.#addBody(scene);
    actor.configure();

    if (this.#suspended) {
      const { position, rotation, velocity } = this.#suspended;
      body.moveTo(position.x, position.y, rotation);
      body.velocity = velocity;
    }
    const isPut = !hasArrived && (this.restarted || this.rehomed);
    if (hasArrived) this.markMoved();
    else if (isPut) body.moveTo(start.x, start.y, startAngle);
    else if (lastSeenAt) body.moveTo(lastSeenAt.x, lastSeenAt.y);
    else if (!isNew) actor.layout.follow(body);
    if (isPut) this.#carrier = actor.layout.carrier;
    else this.followCarrier();
    if (this.restarted) this.#startedAt = scene.clock.ticks;
    this.#suspended = undefined;
    // A change of home during a drag waits for its end.
    if (actor.drag) return;
    this.#home = actor.home;
    this.#angle = startAngle;
  }

  /** Keeps it where it is seen, when it has gone into another item, or into or out of the top layer. */
  followCarrier(): void {
    const { body, drag, layout } = this.#actor;
    const [before, now] = [this.#carrier, layout.carrier];
    if (!body || before === now) return;
    this.#carrier = now;
    if (drag) return drag.undoCarry();
    // One that has gone has been rendered anew, with all that was in it.
    if (before && !before.box) return;
    // One that was at home may have a new home by now, but has yet to be seen away from it.
    const wasAway = before && (before.pose.displaced || before.parentItem);
    shift(body, minus(wasAway ? carryBy(before) : ZERO, carryBy(now)));
  }

  /** What `place()` does, for a dormant actor. */
  stand(): void {
    const { box, home, parentItem } = this.#actor;
    this.#carrier = parentItem;
    if (box) this.#suspended = undefined;
    else if (this.#isStanding)
      this.#suspended = { position: this.#home, rotation: 0, velocity: ZERO };
    this.#isStanding = !!box;
    this.inherited = undefined;
    this.#home = home;
  }

  /** Goes on from where an actor that has just gone was seen. */
  takeOverFrom(old: Placement, seenAt: Vector): void {
    this.isDormant = old.#isStanding;
    this.#carrier = old.#carrier;
    if (this.isDormant) this.standAt(seenAt);
    if (!old.isAtStart && old.#suspended) this.#suspended = { ...old.#suspended, position: seenAt };
  }

  /** In a pass, before it is placed: it goes on from what was seen elsewhere. */
  arriveWith(motion: Motion, appearance: Appearance): void {
    this.#actor.activate();
    this.markMoved();
    this.#suspended = motion;
    this.#carrier = undefined;
    this.inherited = appearance;
    this.hasArrived = true;
  }

  /** Removes the body, and keeps its motion. */
  suspend(): void {
    const { body, layout } = this.#actor;
    this.#carrier = layout.carrier;
    if (!body) return;
    this.#suspended = { position: body.position, rotation: body.rotation, velocity: body.velocity };
    this.#removeBody();
  }

  /** Discards the body, so that the actor is next put at its start. */
  restart(): void {
    this.#actor.suspend();
    this.#suspended = undefined;
  }

  clear(): void {
    this.restart();
    this.isDormant = this.#isStanding = this.hasArrived = false;
    this.inherited = this.#carrier = undefined;
  }

  #addBody({ world }: Scene, position?: Vector): Body {
    const actor = this.#actor;
    actor.element.addEventListener('transitionrun', actor);
    return (actor.body = world.addBody(position));
  }

  #removeBody(): void {
    const actor = this.#actor;
    if (!actor.body) return;
    actor.element.removeEventListener('transitionrun', actor);
    actor.body.remove();
    actor.body = undefined;
    this.#isStanding = false;
    for (const state of ['moving', 'returning']) actor.host.setState(state, false);
  }
}
