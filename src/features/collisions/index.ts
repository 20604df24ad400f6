import type { Diagnostics } from '../../dom/diagnostics.js';
import { emit } from '../../dom/emit.js';
import { namesIn } from '../../dom/lengths.js';
import { enableContacts, type ColliderOptions } from '../../engine/collision/index.js';
import type { Plugin, WorldEvent } from '../../engine/plugin-api.js';
import { polygonsAt } from '../../outline/scale.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

declare module '../../scene/actor.js' {
  interface ActorOptions {
    readonly solid?: boolean;
  }
}
declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly sensor: boolean;
    readonly group?: string;
    readonly collidesWith?: string;
  }
}
declare module '../../scene/scene.js' {
  interface PanelOptions {
    readonly collide: boolean;
  }
}

// Bits of a collider's group. Only names that some `collides-with` lists need one of their own.
const SOLID = 1;
const SENSOR = 2;
const ITEM = 4;
const STACKABLE = 8;
const FIRST_NAMED = 16;
const MAX_NAMES = 27;

const polygonsOf = (actor: Actor) => polygonsAt(actor.dataOf('outlines'), actor.size);
const isSolid = ({ options, size }: Actor): boolean =>
  !!options.solid && !!size.width && !!size.height;

/** A group's sensors are met even where its other items are not, so they have a bit of their own. */
const keyOf = (name: string, ofSensors?: boolean): string => (ofSensors ? `sensor ${name}` : name);

/** `collide`, `solid` and `sensor`: gives each body its collider, and fires `spring-collide`. */
export default class Collisions implements Feature {
  readonly needsBodies = true;
  /** By the row of their bodies, as of the last pass. */
  #byRow = new Map<number | undefined, Actor>();
  /** A card's body is where the card would be with its column at home, so it meets only its siblings. */
  readonly #nesting: Plugin = {
    shouldCollide: (a, b) => {
      const [first, second] = [this.#byRow.get(a), this.#byRow.get(b)];
      const areItems = first instanceof Item && second instanceof Item;
      return !areItems || first.parentItem === second.parentItem;
    },
    fork: () => this.#nesting,
  };

  constructor() {
    enableContacts();
  }

  /** A panel that is hidden gets no `update`, and must keep no item that has gone. */
  enlist({ shown }: Scene): void {
    if (!shown) this.#byRow.clear();
  }

  update(scene: Scene): void {
    const { panel, world, members } = scene;
    const items = itemsOf(scene);
    const bits = allotBits(items, scene.diagnostics);
    const hasObstacles =
      members.actors.some(({ options }) => options.solid) ||
      items.some(({ options }) => options.sensor);
    const isNested = items.some(({ parentItem }) => parentItem);
    this.#byRow = new Map(members.actors.map((actor) => [actor.body?.id, actor]));
    // Any plug-in slows a pile.
    world[isNested ? 'addPlugin' : 'removePlugin'](this.#nesting);
    for (const actor of members.actors) {
      if (!actor.body || !actor.box) continue;
      if (actor instanceof Item) {
        const collides = panel.collide || !!actor.dataOf('homing')?.collides;
        // Walls meet an outline only through a collider.
        const needsCollider = collides || hasObstacles || !!actor.dataOf('outlines');
        // A backdrop would only ever push everything else out of the panel.
        const takesPart = needsCollider && !actor.dataOf('snapping')?.backdrop;
        world.setCollider(actor.body, takesPart ? colliderOf(actor, collides, bits) : null);
      } else {
        world.setCollider(
          actor.body,
          isSolid(actor) ? { group: SOLID, polygons: polygonsOf(actor) } : null,
        );
      }
    }
  }

  /** A `spring-collide` for each item of each pair that has begun to touch. */
  drainEvents({ panel }: Scene, happened: WorldEvent[]): (() => void)[] {
    const impacts = happened.filter((event) => event.type === 'collide');
    if (!impacts.length) return [];
    const actors = this.#byRow;
    return impacts.map(({ body, other, speed }) => () => {
      const second = actors.get(body.id);
      if (!second) return;
      if (typeof other === 'string')
        return void emit(second.element, 'spring-collide', { other: panel, wall: other, speed });
      const first = actors.get(other.id);
      if (!first) return;
      for (const [actor, { element }] of [
        [first, second],
        [second, first],
      ]) {
        if (actor instanceof Item)
          emit(actor.element, 'spring-collide', { other: element, wall: null, speed });
      }
    });
  }
}

function allotBits(items: Item[], diagnostics: Diagnostics): Map<string, number> {
  const keys = new Set(
    items.flatMap(({ options }) =>
      namesIn(options.group).map((name) => keyOf(name, options.sensor)),
    ),
  );
  const bits = new Map<string, number>();
  for (const { element, options } of items) {
    for (const name of namesIn(options.collidesWith)) {
      if (name === 'all' || name === 'none') continue;
      for (const key of [name, keyOf(name, true)]) {
        if (bits.has(key) || !keys.has(key)) continue;
        const fault = `collides-with="${name}" is ignored. A panel's lists can name ${MAX_NAMES} groups.`;
        if (bits.size < MAX_NAMES) bits.set(key, FIRST_NAMED << bits.size);
        else diagnostics.add(element, fault, true);
      }
    }
  }
  return bits;
}

function colliderOf(item: Item, collides: boolean, bits: Map<string, number>): ColliderOptions {
  const { width, height } = item.box!;
  const { sensor, group, collidesWith = 'all' } = item.options;
  const stackable = item.dataOf('snapping')?.stackable;
  const maskOf = (names: string[], ofSensors: boolean): number =>
    names.reduce((mask, name) => mask | (bits.get(keyOf(name, ofSensors)) ?? 0), 0);
  const wanted = namesIn(collidesWith);
  const wantsAll = wanted.includes('all');
  const items = wantsAll ? ITEM | (stackable ? 0 : STACKABLE) : maskOf(wanted, false);
  const sensors = wantsAll ? SENSOR : maskOf(wanted, true);
  // A particle, such as a knot in a rope, meets only solids.
  const meetsItems = (collides || sensor) && width > 0 && height > 0;
  return {
    group: (sensor ? SENSOR : stackable ? STACKABLE : ITEM) | maskOf(namesIn(group), sensor),
    collidesWith: SOLID | (meetsItems ? items : 0) | (width ? sensors : 0),
    sensor,
    polygons: polygonsOf(item),
  };
}
