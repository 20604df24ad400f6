import { OUTWARD_X, OUTWARD_Y } from '../constraints/walls.js';
import { magnitude } from '../math.js';
import { cornerRadius, reach } from '../shape.js';
import type { State } from '../state.js';
import { BroadPhase } from './broad-phase.js';
import type { Collider } from './collider.js';
import { Contact, keyOf } from './contact.js';
import { updateContact, wallDepth } from './narrow-phase.js';
import { MAX_LOOKAHEAD, MAX_TURN, MAX_WALL_DEPTH, MIN_MARGIN } from './tuning.js';

/** How far turning by one radian can move the body's outline. */
export function swingOf(state: State, body: number): number {
  const { width, height } = state.bodies.columns;
  const radius = cornerRadius(state, body);
  return magnitude(width[body] / 2 - radius, height[body] / 2 - radius);
}

/** Keeps the list of pairs that could meet before any body has moved by its margin. */
export class Detector {
  /** In an order that depends on the bodies' poses alone. */
  contacts = new Map<number, Contact>();
  readonly #state: State;
  readonly #broadPhase = new BroadPhase();

  constructor(state: State) {
    this.#state = state;
  }

  isAwake(body: number): boolean {
    const island = this.#state.islandOf[body];
    return !!island && !!this.#state.bodies.columns.awake[island.bodies[0]];
  }

  /**
   * Pairs of sleeping bodies are carried over as they are.
   * @param colliders By the row of their bodies.
   * @param horizon Seconds for which the list should last.
   */
  detect(colliders: (Collider | undefined)[], horizon: number, h: number): void {
    const state = this.#state;
    const { x, y, walls, parked, inverseMass } = state.bodies.columns;
    const before = this.contacts;
    const contacts = (this.contacts = new Map<number, Contact>());
    const keep = (a: number, b: number, side: number): void => {
      const key = keyOf(a, b, side);
      const awake = this.isAwake(a) || this.isAwake(b);
      const contact = before.get(key) ?? (awake ? new Contact(a, b, side) : undefined);
      if (!contact) return;
      if (awake) this.update(colliders, contact);
      contacts.set(key, contact);
    };

    const present = colliders.filter(
      (collider) => collider && !parked[collider.body],
    ) as Collider[];
    this.#broadPhase.clear(present.length);
    for (const collider of present) {
      const { body } = collider;
      const sides = inverseMass[body] ? state.settings.walls & walls[body] : 0;
      for (let side = 0; side < 4; side++) if (sides & (1 << side)) this.#keepInside(body, side);
      this.#setMargin(collider, horizon, h);
      const { margin } = collider;
      this.#broadPhase.add(
        x[body],
        y[body],
        reach(state, body, 1, 0) + margin,
        reach(state, body, 0, 1) + margin,
      );
      for (let side = 0; side < 4; side++) {
        if (sides & (1 << side) && wallDepth(state, body, side) > -margin) keep(body, body, side);
      }
    }
    this.#broadPhase.findPairs((i, j) => {
      const a = present[i];
      const b = present[j];
      const accepted = a.group & b.collidesWith && b.group & a.collidesWith;
      if (!accepted || !(inverseMass[a.body] || inverseMass[b.body])) return;
      if (a.sensor || b.sensor || !this.#areParted(a.body, b.body)) keep(a.body, b.body, -1);
    });
  }

  update(colliders: (Collider | undefined)[], contact: Contact): void {
    const a = colliders[contact.a]!;
    const b = colliders[contact.b]!;
    contact.isSensor = contact.side < 0 && (a.sensor || b.sensor);
    updateContact(this.#state, contact, contact.hasA * a.margin + b.margin);
  }

  /** Whether the next sub-step would take one of these bodies further than it has looked. */
  isOutrun(colliders: Collider[], h: number): boolean {
    const { x, y, angle, vx, vy, spin } = this.#state.bodies.columns;
    for (const collider of colliders) {
      const { body } = collider;
      const turn = Math.abs(angle[body] + h * spin[body] - collider.angle);
      const travel = magnitude(
        x[body] + h * vx[body] - collider.x,
        y[body] + h * vy[body] - collider.y,
      );
      if (turn > MAX_TURN || travel + turn * swingOf(this.#state, body) > collider.margin)
        return true;
    }
    return false;
  }

  #areParted(a: number, b: number): boolean {
    const { plugins } = this.#state;
    for (let i = 0; i < plugins.length; i++) if (plugins[i].parts?.(a, b)) return true;
    return false;
  }

  #setMargin(collider: Collider, horizon: number, h: number): void {
    const { x, y, angle, vx, vy, spin } = this.#state.bodies.columns;
    const { body } = collider;
    const speed = magnitude(vx[body], vy[body]) + Math.abs(spin[body]) * swingOf(this.#state, body);
    collider.margin =
      MIN_MARGIN + Math.max(1.5 * speed * h, Math.min(speed * horizon, MAX_LOOKAHEAD));
    collider.x = x[body];
    collider.y = y[body];
    collider.angle = angle[body];
  }

  #keepInside(body: number, side: number): void {
    const { x, y } = this.#state.bodies.columns;
    const excess = wallDepth(this.#state, body, side) - MAX_WALL_DEPTH / 2;
    if (excess < MAX_WALL_DEPTH / 2) return;
    x[body] -= OUTWARD_X[side] * excess;
    y[body] -= OUTWARD_Y[side] * excess;
  }
}
