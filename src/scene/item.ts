import { idsIn } from '../dom/lengths.js';
import { StrokeStyle } from '../dom/stroke-style.js';
import type { BodyOptions, LinkOptions, Turn, Vector } from '../engine/plugin-api.js';
import { Actor, type ActorHost, type ActorOptions } from './actor.js';
import {
  Connection,
  linkOptionsOf,
  type Arrow,
  type Look,
  type SpringOptions,
} from './connection.js';
import type { Appearance } from './placement.js';
import type { Scene } from './scene.js';

/** px, for an item that has no place of its own and so no start distance. */
const DEFAULT_REST_LENGTH = 100;

const NO_TARGETS: readonly Actor[] = [];

/** An item's attributes, and what follows from them. Each feature declares those that only it reads. */
export interface ItemOptions extends ActorOptions, SpringOptions {
  readonly value?: string;
  readonly index?: number;
  readonly angle: number;
  readonly mass: number;
  readonly to?: string;
  readonly look?: Look;
  readonly arrow?: Arrow;
  readonly turn: Turn;
  readonly gravity?: Vector;
  readonly airDrag?: number;
  readonly friction?: number;
  readonly restitution?: number;
  /** Where its springs attach, if the markup says or implies that. */
  readonly attachment?: string;
  /** Whether it is inside a member that says where it starts. */
  readonly contained: boolean;
  /** Whether it has no place of its own, and starts from what its `to` names. */
  readonly hangs: boolean;
  /** Whether it only follows the layout, and so needs no body while it is at home. */
  readonly isPassive: boolean;
  /** Those that the author gave, without the defaults. */
  readonly given: Readonly<Record<string, unknown>>;
}

/** Each feature declares what only it reads. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- features merge into it
export interface ItemHost extends ActorHost<ItemOptions> {}

/** Something that moves: an element, and the options that say how. */
export class Item extends Actor<ItemHost> {
  /** That of its options, unless a joint has changed it in this pass. */
  turn?: BodyOptions['turn'];
  /** What its `to` names. */
  targets = NO_TARGETS;
  /** Made when it first has a `to`. */
  #connections?: Map<Actor, Connection>;
  #linkOptions?: LinkOptions;
  #strokeStyle?: StrokeStyle;
  /** Whether it is held still because nothing that it hangs from has arrived yet. */
  #waiting = false;

  /** Its identity. */
  get value(): string {
    return this.options.value ?? this.element.id;
  }

  /** Whether its home is where it belongs: nothing hangs it, or steers it elsewhere. */
  get followsLayout(): boolean {
    return this.start === this.home && !this.overrides.steered;
  }

  get appearance(): Appearance {
    const appearance: Appearance = { size: this.box };
    for (const feature of this.scene?.features.all ?? [])
      feature.noteAppearance?.(this, appearance);
    return appearance;
  }

  override get mayBeDormant(): boolean {
    return this.options.isPassive && !this.isRetained && !this.drag && !this.scene!.needsBodies;
  }

  override get isPlacedByTransform(): boolean {
    return this.options.index !== undefined;
  }

  get springs(): Connection[] {
    return [...(this.#connections?.values() ?? [])].filter(({ link }) => link);
  }

  protected get attachment(): string {
    return this.options.attachment ?? this.overrides.pivot ?? 'center';
  }

  bodyOptions(): BodyOptions & { mass: number } {
    const {
      mass,
      shape,
      gravity = null,
      airDrag = null,
      friction = null,
      restitution = null,
    } = this.options;
    const { width, height, radius } = this.box!;
    const size = Math.max(width, height);
    return {
      ...(shape === 'circle' && { width: size, height: size }),
      radius: shape === 'box' ? 0 : shape === 'pill' || shape === 'circle' ? size : radius,
      mass: this.#waiting ? Infinity : mass,
      turn: this.turn,
      gravity,
      airDrag,
      friction,
      restitution,
    };
  }

  enlist(scene: Scene): void {
    if (!this.#connections) return;
    this.targets = this.targets.filter((target) => target.scene === scene);
    for (const [target, connection] of this.#connections) {
      if (target.scene === scene) continue;
      connection.suspend();
      this.#connections.delete(target);
    }
  }

  override measure(scene: Scene): void {
    super.measure(scene);
    this.startAngle = this.options.angle;
    // A turn would swing it about the place that it has without its transform.
    this.turn = this.isPlacedByTransform && this.box?.isShifted ? 'none' : this.options.turn;
    if (this.options.contained && !this.positioned) this.start = undefined;
  }

  resolve(scene: Scene): void {
    const { element, options } = this;
    if (!options.to && !this.#connections) return;
    this.#connections ??= new Map();
    const ids = idsIn(options.to);
    const found = ids.flatMap((id) => scene.findActor(element, 'to', id) ?? []);
    this.targets = found.filter((target) => target !== this);
    if (found.includes(this)) {
      scene.diagnostics.add(element, `to="${element.id}" is its own id. Expected another's.`, true);
    }
    const missing = ids.length > 0 && !found.length && !options.contained;
    const waiting =
      missing &&
      (this.#waiting || this.placement.starting) &&
      scene.reportUnknownId(element, 'to', ids[0]);
    // It starts afresh when the wait is over, however long the clock has run meanwhile.
    if (this.#waiting && !waiting) this.placement.restart();
    this.#waiting = waiting;
    if (!ids.length || !this.box) return;

    const link = (this.#linkOptions = linkOptionsOf(options, scene.space.width, element));
    if (!options.hangs) return;
    this.start = undefined;
    const restLength = (link.restLength ??= DEFAULT_REST_LENGTH);
    scene.hangings.push({
      actor: this,
      targets: this.targets.filter(({ box }) => box),
      restLength,
    });
  }

  connect(scene: Scene): void {
    const { element, options, targets } = this;
    const connections = this.#connections;
    if (!connections) return;
    const ids = idsIn(options.to);
    for (const [target, connection] of connections) {
      if (targets.includes(target)) continue;
      // A target that is still named may only be on its way to another place in the DOM.
      connection.suspend();
      if (!ids.includes(target.element.id)) connections.delete(target);
    }
    for (const target of targets) {
      const connection = connections.get(target) ?? new Connection(element);
      const reverse = target instanceof Item && target.#connections?.get(this)?.link;
      connections.set(target, connection);
      if (!this.body || !target.body || (reverse && scene.connections.has(reverse))) {
        connection.suspend();
        continue;
      }
      connection.look = options.look;
      connection.arrow = options.arrow;
      connection.strokeStyle = this.#strokeStyle ??= new StrokeStyle(element, () =>
        this.scene?.painter.draw(),
      );
      connection.tie(scene, this, target, this.#linkOptions!);
    }
    this.#strokeStyle?.read();
  }

  override forget(): void {
    super.forget();
    for (const connection of this.#connections?.values() ?? []) connection.forget();
    this.#connections = undefined;
    this.targets = NO_TARGETS;
    this.#waiting = false;
  }
}

export const itemsOf = ({ members }: Scene): Item[] =>
  members.actors.filter((actor) => actor instanceof Item);
