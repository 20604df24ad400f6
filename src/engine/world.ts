import * as advanced from './advanced/index.js';
import { BasicWorld, type WorldOptions } from './basic-world.js';
import { Body, type BodyOptions } from './body.js';
import type { ColliderOptions } from './contacts/collider.js';
import { Contacts } from './contacts/contacts.js';
import type { Side } from './options.js';
import { SIDES } from './state.js';
import { Link, type LinkOptions } from './link.js';

export interface NewBodyOptions extends BodyOptions {
  x?: number;
  y?: number;
  rotation?: number;
}

export type WorldEvent =
  | { type: 'break'; link: Link }
  | { type: 'exit'; body: Body }
  | { type: 'collide'; body: Body; other: Body | Side; speed: number };

/** A simulation of bodies and links, in px, seconds and degrees, with y downwards. */
export class World extends BasicWorld {
  readonly #bodies: Body[] = [];
  readonly #links: Link[] = [];

  constructor(options: WorldOptions = {}) {
    super();
    this.state.advanced = advanced;
    this.set(options);
  }

  get bodies(): Body[] {
    return this.state.bodies.rows().map((id) => this.#body(id));
  }

  get links(): Link[] {
    return this.state.links.rows().map((id) => this.#link(id));
  }

  override addBody(options: NewBodyOptions = {}): Body {
    const body = super.addBody();
    this.#bodies[body.id] = body;
    return configured(body, () => {
      body.set(options);
      body.moveTo(options.x ?? 0, options.y ?? 0, options.rotation);
    });
  }

  override addLink(from: Body, to: Body, options: LinkOptions = {}): Link {
    this.#checkOwn(from);
    this.#checkOwn(to);
    const link = super.addLink(from, to);
    this.#links[link.id] = link;
    return configured(link, () => {
      link.set(options);
      if (options.restLength === undefined) link.set({ restLength: link.length });
    });
  }

  /** Lets the body meet others that have a collider. `null` takes it out again. */
  setCollider(body: Body, options: ColliderOptions | null = {}): void {
    this.#checkOwn(body);
    (this.state.contacts ??= new Contacts(this.state)).set(body, options);
  }

  /** What broke, left and collided since the last call. */
  takeEvents(): WorldEvent[] {
    const { broke, exited } = this.state;
    // A row may have been removed, or given to another, since.
    const links = broke.length
      ? this.links.filter((link) => link.broken && broke.includes(link.id))
      : [];
    const bodies = exited.length
      ? this.bodies.filter((body) => body.parked && exited.includes(body.id))
      : [];
    broke.length = exited.length = 0;
    const { serial } = this.state.bodies.columns;
    const impacts =
      this.state.contacts?.impacts.splice(0).filter(({ a, b }) => serial[a] && serial[b]) ?? [];
    return [
      ...impacts.map(
        ({ a, b, side, speed }) =>
          ({
            type: 'collide',
            body: this.#body(b),
            other: SIDES[side] ?? this.#body(a),
            speed,
          }) as const,
      ),
      ...links.map((link) => ({ type: 'break', link }) as const),
      ...bodies.map((body) => ({ type: 'exit', body }) as const),
    ];
  }

  #checkOwn(body: Body): void {
    if (body.state !== this.state || !body.exists)
      throw new RangeError('Expected a body of its own world');
  }

  #body(id: number): Body {
    if (!this.#bodies[id]?.exists) this.#bodies[id] = new Body(this.state, this.state.bodies, id);
    return this.#bodies[id];
  }

  #link(id: number): Link {
    if (!this.#links[id]?.exists) this.#links[id] = new Link(this.state, this.state.links, id);
    return this.#links[id];
  }
}

/** Leaves nothing half made behind when an option is refused. */
function configured<T extends Body | Link>(handle: T, configure: () => void): T {
  try {
    configure();
    return handle;
  } catch (error) {
    handle.remove();
    throw error;
  }
}
