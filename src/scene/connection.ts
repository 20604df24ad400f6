import { resolveLength, type Length } from '../dom/lengths.js';
import type { Stroke } from '../dom/overlay.js';
import { coilPath, saggingPath } from '../dom/paths.js';
import { isInOwnShadow } from '../dom/shadow.js';
import type { StrokeStyle } from '../dom/stroke-style.js';
import {
  distance,
  rotate,
  type Body,
  type Link,
  type LinkKind,
  type LinkOptions,
  type Vector,
} from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { Overrides } from './overrides.js';
import type { Scene } from './scene.js';

const MAX_SPRINGS = 20_000;

export type Look = 'line' | 'coil' | 'strap' | 'none';
export type Arrow = 'start' | 'end' | 'both';

/** One spring of a panel, whether a `<spring-link>`, an item's `to` or a clothes line made it. */
export interface Spring {
  /** The distance between its ends, in px. */
  readonly length: number;
  /** The force with which it pulls; negative when it pushes. */
  readonly tension: number;
  /** Its path in the panel, from end to end: two points, or more for a rope that sags. */
  readonly points: Vector[];
  readonly broken: boolean;
  mend(): void;
}

/** The attributes of a spring. */
export interface SpringOptions {
  readonly kind: LinkKind;
  readonly restLength?: Length;
  readonly stiffness?: number;
  readonly damping?: number;
  readonly period: number;
  readonly bounce: number;
  readonly breakAt?: Length;
}

/** The same for the engine, with lengths as they are for that element. */
export function linkOptionsOf(
  options: SpringOptions,
  panelWidth: number,
  element: Element,
): LinkOptions {
  const {
    kind,
    period,
    bounce,
    restLength,
    stiffness = null,
    damping = null,
    breakAt = Infinity,
  } = options;
  const px = (length: Length): number => Math.max(0, resolveLength(length, panelWidth, element));
  return {
    kind,
    stiffness,
    damping,
    period,
    bounce,
    restLength: restLength === undefined ? undefined : px(restLength),
    breakAt: px(breakAt),
  };
}

/** Something that a spring can be tied to. */
export interface End {
  readonly element: HTMLElement;
  readonly overrides?: Overrides;
  readonly parentItem?: Actor;
  readonly body?: Body;
  /** Where the markup starts it, and at what angle. */
  readonly start?: Vector;
  readonly startAngle?: number;
  /** From its centre to where springs attach. */
  readonly pivot: Vector;
  /** Tells whether this pass has put it at its start. */
  readonly placement?: { restarted: boolean };
  /** For a mesh: the part of it to tie to instead, by where that starts. */
  nearest?(point: Vector): End | undefined;
}

/** Springs are drawn where the layout has their ends, and that is not where an item out of flow shows its content. */
function checkNesting({ diagnostics }: Scene, { element, parentItem }: End): void {
  let outer = parentItem;
  while (outer?.host.staysInFlow) outer = outer.parentItem;
  if (!outer) return;
  const tag = isInOwnShadow(element) ? (element.getRootNode() as ShadowRoot).host : element;
  const cause = `is inside a <${outer.element.localName}> that its springs cannot follow`;
  diagnostics.add(tag, `${cause}. Add a missing end tag, or give it a panel of its own.`);
}

/** Keeps one engine link in step with the markup, and knows how to draw it. */
export class Connection implements Spring {
  link?: Link;
  ends: End[] = [];
  look?: Look;
  arrow?: Arrow;
  /** The element that gets its events, and whose styles say how it is drawn. */
  readonly owner: HTMLElement;
  strokeStyle?: StrokeStyle;
  /** Set when its link breaks, so that it stays broken when the link has to be made again. */
  wasBroken = false;
  #scene?: Scene;
  #bodies: (Body | undefined)[] = [];
  #starts: Vector[] = [];

  constructor(owner: HTMLElement) {
    this.owner = owner;
  }

  get length(): number {
    return this.#current()?.length ?? 0;
  }

  get tension(): number {
    return this.#current()?.tension ?? 0;
  }

  get points(): Vector[] {
    return this.#current() ? this.#path() : [];
  }

  get broken(): boolean {
    return this.link?.exists ? this.link.broken : this.wasBroken;
  }

  mend(): void {
    this.wasBroken = false;
    if (this.link?.exists) this.link.mend();
    this.#scene?.invalidate();
  }

  /** Joins two ends that have bodies. With no `restLength` it is their distance at the start. */
  tie(scene: Scene, from: End, to: End, options: LinkOptions): void {
    if (scene.connections.size >= MAX_SPRINGS) {
      scene.diagnostics.add(scene.panel, `takes at most ${MAX_SPRINGS} springs.`, true);
      return this.suspend();
    }
    if (from.overrides?.detached || to.overrides?.detached) return this.suspend();
    for (const end of [from, to]) checkNesting(scene, end);
    from = from.nearest?.(to.start!) ?? from;
    to = to.nearest?.(from.start!) ?? to;
    const ends = [from, to];
    const { fromOffset = from.pivot, toOffset = to.pivot } = options;
    const retied = ends.some((end, i) => end !== this.ends[i]);
    if (retied) this.wasBroken = false;
    // Kept from then on, or moving an anchor would lengthen the spring instead of pulling it.
    if (retied || ends.some((end) => end.placement?.restarted))
      this.#starts = ends.map((end) => end.start!);
    const startOf = (i: number, offset: Vector): Vector => {
      const arm = rotate(offset, ends[i].startAngle ?? 0);
      return { x: this.#starts[i].x + arm.x, y: this.#starts[i].y + arm.y };
    };
    const restLength = options.restLength ?? distance(startOf(0, fromOffset), startOf(1, toOffset));

    if (!this.link?.exists || ends.some((end, i) => end.body !== this.#bodies[i])) {
      this.suspend();
      this.link = scene.world.addLink(from.body!, to.body!);
      if (this.wasBroken) this.link.cut();
    }
    this.link.set({ ...options, restLength, fromOffset, toOffset });
    this.ends = ends;
    this.#bodies = ends.map((end) => end.body);
    this.#scene = scene;
    scene.connections.set(this.link, this);
  }

  suspend(): void {
    this.link?.remove();
    this.link = undefined;
  }

  forget(): void {
    this.suspend();
    this.ends = this.#bodies = [];
    this.#scene = undefined;
    this.wasBroken = false;
  }

  stroke(defaultLook: Look, defaultStyle: StrokeStyle): Stroke | undefined {
    const { link, strokeStyle = defaultStyle } = this;
    const look = this.look ?? defaultLook;
    if (!link?.exists || link.broken || look === 'none') return undefined;
    // An item's text colour is chosen against its own background, not the panel's.
    const inheritsColor = this.owner === this.ends[0].element && !strokeStyle.chosen;
    return {
      path: this.#path(look),
      color: (inheritsColor ? defaultStyle : strokeStyle).color,
      width: strokeStyle.width,
    };
  }

  #path(look?: Look): Vector[] {
    const { ends, kind, restLength, broken } = this.link!;
    if (look === 'coil') return coilPath(...ends, restLength);
    if (kind !== 'rope' || broken) return ends;
    return saggingPath(...ends, restLength, this.#scene!.gravity);
  }

  #current(): Link | undefined {
    this.#scene?.flush();
    return this.link?.exists ? this.link : undefined;
  }
}
