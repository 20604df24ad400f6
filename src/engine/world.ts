import { Body, type BodyOptions } from './body.js';
import type { ColliderOptions } from './collision/collider.js';
import type { Contacts } from './collision/contacts.js';
import { awakeIslands } from './dynamics/islands.js';
import { Settler } from './dynamics/settle.js';
import { step } from './dynamics/step.js';
import { Link, type LinkOptions } from './link.js';
import { ZERO, type Vector } from './math.js';
import { accept, sideMask, type Side } from './options.js';
import { plug, unplug, type Plugin } from './plugin.js';
import { SIDES, State } from './state.js';
import { MAX_ADVANCE, STEP } from './tuning.js';

export interface WorldOptions {
  /** px/s², y downwards. Default `{ x: 0, y: 980 }`. */
  gravity?: Vector;
  /** k in a = −k·v. The default, `null`, is 1.2 plus a little friction that ends swings sooner. */
  airDrag?: number | null;
  /** The bounds run from (0, 0) to here. A free body that leaves them for good is parked. */
  width?: number;
  height?: number;
  /** The sides of the bounds that are solid. Default: none. */
  walls?: readonly Side[];
}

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
export class World {
  /**
   * @internal Set by `enableContacts()`, so that a page whose items never collide does not fetch
   * the solver.
   */
  static Contacts?: typeof Contacts;
  /** @internal */
  readonly state = new State();
  readonly #bodies: Body[] = [];
  readonly #links: Link[] = [];

  constructor(options: WorldOptions = {}) {
    this.set(options);
  }

  /** Changes the given options and leaves the others. */
  set(options: WorldOptions): void {
    const { state } = this;
    const { gravity, airDrag, width, height, walls } = options;
    const values = accept({
      gravityX: gravity?.x,
      gravityY: gravity?.y,
      airDrag,
      width,
      height,
      walls: sideMask(walls),
    });
    for (const [name, value] of values) {
      if (Object.is(state.settings[name], value)) continue;
      state.settings[name] = value;
      for (const body of state.bodies.rows()) state.wake(body);
    }
  }

  /** Seconds advanced so far. */
  get time(): number {
    return this.state.settings.time;
  }

  /** Whether every body sleeps. Advancing then changes nothing but `time`. */
  get atRest(): boolean {
    return !awakeIslands(this.state).length && !this.state.plugins.some(isBusy);
  }

  get bodies(): Body[] {
    return this.state.bodies.rows().map((id) => this.#body(id));
  }

  get links(): Link[] {
    return this.state.links.rows().map((id) => this.#link(id));
  }

  addBody(options: NewBodyOptions = {}): Body {
    this.state.invalidateIslands();
    const body = new Body(this.state, this.state.bodies, this.state.bodies.add());
    this.#bodies[body.id] = body;
    return configured(body, () => {
      body.set(options);
      body.moveTo(options.x ?? 0, options.y ?? 0, options.rotation);
    });
  }

  addLink(from: Body, to: Body, options: LinkOptions = {}): Link {
    this.#checkOwn(from);
    this.#checkOwn(to);
    const link = new Link(this.state, this.state.links, this.state.addLink(from.id, to.id));
    this.#links[link.id] = link;
    return configured(link, () => {
      const { fromOffset = ZERO, toOffset = ZERO } = options;
      link.set({ ...options, fromOffset, toOffset });
      if (options.restLength === undefined) link.set({ restLength: link.length });
    });
  }

  /** Makes the body collide with others that have a collider. `null` removes its collider. */
  setCollider(body: Body, options: ColliderOptions | null = {}): void {
    this.#checkOwn(body);
    (this.state.contacts ??= new World.Contacts!(this.state)).set(body, options);
  }

  /** Moves time on by any amount up to an hour. How it is divided into calls makes no difference. */
  advance(seconds: number): void {
    if (!(seconds >= 0 && seconds <= MAX_ADVANCE)) {
      throw new RangeError(`advance() takes 0 to ${MAX_ADVANCE} seconds, not ${seconds}`);
    }
    const { settings, edits } = this.state;
    // A numeric string, such as an input's value, passes the test above and must not be
    // concatenated.
    settings.time += +seconds;
    settings.lead -= seconds;
    // The margin keeps sixty sixtieths from rounding up to a sixty-first step.
    for (; settings.lead < -1e-9 && !this.atRest; settings.lead += STEP) step(this.state);
    if (settings.lead < 1e-9) settings.lead = 0;
    // A body that wakes another is no edit.
    this.state.edits = edits;
  }

  /** Jumps to rest in a bounded number of steps, even with no damping. `time` does not change. */
  settle(): void {
    this.startSettling().run();
  }

  /** @internal `settle()`, to be run a part at a time. */
  startSettling(): Settler {
    return new Settler(this.state);
  }

  /** @internal Adding one twice has no effect. */
  addPlugin(plugin: Plugin): void {
    plug(this.state, plugin);
  }

  /** @internal */
  removePlugin(plugin: Plugin): void {
    unplug(this.state, plugin);
  }

  /** @internal `bodies.length`, without making the list. */
  get bodyCount(): number {
    return this.state.bodies.size - this.state.bodies.free.length;
  }

  /** @internal A new object whenever a body has woken or fallen asleep. */
  get awakeSet(): object {
    return awakeIslands(this.state);
  }

  /** @internal Call on an emptied world, so that a scene that is built again replays identically. */
  prepareRestart(): void {
    // Otherwise the first step would be late by the rest of the last one.
    this.state.settings.lead = 0;
    // Float addition depends on order, so rows must be handed out as they were.
    for (const { free } of [this.state.bodies, this.state.links]) free.sort((a, b) => b - a);
  }

  /** What happened since the last call: first impacts, then breaks, then exits. */
  takeEvents(): WorldEvent[] {
    const { bodies, links, contacts, broke, exited } = this.state;
    const events: WorldEvent[] = [];
    if (!contacts?.impacts.length && !broke.length && !exited.length) return events;
    // A row may have been removed, or given to another, since.
    const { serial, parked } = bodies.columns;
    for (const { a, b, side, speed } of contacts?.impacts.splice(0) ?? []) {
      if (!serial[a] || !serial[b]) continue;
      events.push({
        type: 'collide',
        body: this.#body(b),
        other: SIDES[side] ?? this.#body(a),
        speed,
      });
    }
    for (const id of drain(broke)) {
      if (links.columns.serial[id] && links.columns.broken[id])
        events.push({ type: 'break', link: this.#link(id) });
    }
    for (const id of drain(exited)) {
      if (serial[id] && parked[id]) events.push({ type: 'exit', body: this.#body(id) });
    }
    return events;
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

const isBusy = (plugin: Plugin): boolean => !!plugin.isBusy?.();

/** Empties a list of rows, and gives each once, in ascending order. */
const drain = (rows: number[]): number[] => [...new Set(rows.splice(0))].sort((a, b) => a - b);

/** Removes the new body or link again if one of its options throws. */
function configured<T extends Body | Link>(handle: T, configure: () => void): T {
  try {
    configure();
    return handle;
  } catch (error) {
    handle.remove();
    throw error;
  }
}
