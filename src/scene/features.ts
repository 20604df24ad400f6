import type { DragBehavior } from '../input/drag-session.js';
import type { Actor } from './actor.js';
import type { Item, ItemOptions } from './item.js';
import type { Lazy } from './lazy.js';
import type { Member, Participant } from './member.js';
import type { Appearance } from './placement.js';
import type { PanelOptions, Scene } from './scene.js';

/** Behaviour that a scene takes on the first time that its markup asks for it. */
export interface Feature extends Participant {
  /** Its part in each drag in the panel. */
  readonly drag?: DragBehavior<Actor>;
  /** Whether it shows something of its own that is placed from the panel's corner. */
  readonly needsContainment?: boolean;
  /** A key on an actor that is not held. `true` takes it from later features, and from the default. */
  key?(actor: Actor, event: KeyboardEvent): boolean;
  /** A dormant actor is to move. It has its body, unless it has yet to be placed. */
  activate?(actor: Actor): void;
  /** A script is about to move or push the actor. */
  applyExternalEdit?(actor: Actor): void;
  /** Another feature has changed the actor's overrides between passes. */
  retarget?(actor: Actor): void;
  /** The scene is about to start afresh. */
  reset?(): void;
  /** Adds its part of how the item is seen, for another that will go on from there. */
  noteAppearance?(item: Item, appearance: Appearance): void;
  /** A new item goes on as one that has just gone. */
  takeOverFrom?(item: Item, old: Item): void;
  /** The member has left the scene for good. Its next scene has yet to see it. */
  leave?(member: Member): void;
}

/** The type of each feature, by name. A feature that elements call on declares itself here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- features merge into it
export interface FeatureTypes {}

export interface FeatureSource {
  code: Lazy<{ default: new (scene: Scene) => Feature }>;
  /** Asked of the panel and of each member's options. */
  isNeededBy(
    options: Partial<PanelOptions & ItemOptions>,
    panel: PanelOptions,
  ): boolean | undefined;
}

/** What a scene can load on demand. Features run in this order, whichever arrives first. */
export type FeatureTable = Record<string, FeatureSource>;

/** A scene's features, by name. */
export class FeatureRegistry {
  /** Those of the table in its order, and then any others. */
  all: Feature[] = [];
  /** In the same order, also of those that it does not have. */
  names: string[] = [];
  readonly #scene: Scene;
  readonly #table: FeatureTable;
  readonly #byName: Map<string, Feature | undefined>;

  constructor(scene: Scene, table: FeatureTable) {
    this.#scene = scene;
    this.#table = table;
    this.#byName = new Map(Object.keys(table).map((name) => [name, undefined]));
  }

  get<Name extends keyof FeatureTypes>(name: Name): FeatureTypes[Name] | undefined {
    return this.#byName.get(name) as FeatureTypes[Name] | undefined;
  }

  /** Adds a feature, or with nothing removes it. */
  set(name: string, feature?: Feature): void {
    this.#byName.set(name, feature);
    this.names = [...this.#byName.keys()];
    this.all = [...this.#byName.values()].filter((each) => !!each);
  }

  /** Adds those that the markup now needs. Any code that is missing is asked for all at once. Tells whether none was. */
  load(): boolean {
    let hasAll = true;
    const scene = this.#scene;
    const { panel, members } = scene;
    // Many members share their options.
    const all = [...new Set([panel, ...Array.from(members.enrolled, ({ options }) => options)])];
    for (const [name, source] of Object.entries(this.#table)) {
      if (this.#byName.get(name) || !all.some((each) => source.isNeededBy(each, panel))) continue;
      const { code } = source;
      if (code.module) this.set(name, new code.module.default(scene));
      else scene.require(code, panel);
      hasAll &&= !!code.module;
    }
    return hasAll;
  }
}

/** Gives each scene its own one of something, made when it is first asked for. */
export function perScene<T>(make: (scene: Scene) => T): (scene: Scene) => T {
  const made = new WeakMap<Scene, T>();
  return (scene) => {
    if (!made.has(scene)) made.set(scene, make(scene));
    return made.get(scene)!;
  };
}
