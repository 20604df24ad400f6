import { idsIn, resolveLength, type Size } from '../../dom/lengths.js';
import {
  distance,
  shift,
  ZERO,
  type Memento,
  type Vector,
  type World,
} from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import type { End } from '../../scene/connection.js';
import { attachmentPointOf, startPointOf } from '../../scene/hang.js';
import type { Scene } from '../../scene/scene.js';
import { StaticAnchor } from '../../scene/static-anchor.js';
import { Chord } from './chord.js';
import type { LineScroller } from './line-scroller.js';
import type { LineElement } from './line.js';

/** What a line is tied to: the members that it names, or else static anchors of its own. */
export class Ends {
  /** Between them as they are seen. A line that is too long runs on past both. */
  chord = new Chord(ZERO, ZERO);
  readonly #element: LineElement;
  readonly #scroller: LineScroller;
  readonly #anchors: StaticAnchor[];
  /** What `from` and `to` name, where they name something. */
  named: (Actor | undefined)[] = [];
  #seen: Vector[] = [];

  constructor(element: LineElement, scroller: LineScroller) {
    this.#element = element;
    this.#scroller = scroller;
    this.#anchors = [new StaticAnchor(element), new StaticAnchor(element)];
  }

  /** Where the line is tied, which is out of sight for one that is too long. */
  get points(): Vector[] {
    const { chord } = this;
    const { range, offset } = this.#scroller;
    if (!range) return this.#seen;
    return [-offset, chord.length + range - offset].map((along) => chord.pointAt(along));
  }

  /** Whether an end is on something that the author named. */
  get tied(): boolean {
    return this.named.some(Boolean);
  }

  /** Whether one has been dragged, or has followed another element, since `locate`. */
  get moved(): boolean {
    return this.named.some(
      (actor, side) =>
        actor?.body?.mass === Infinity && distance(attachmentPointOf(actor), this.#seen[side]) > 0,
    );
  }

  resolve(scene: Scene): void {
    const element = this.#element;
    this.named = (['from', 'to'] as const).map((end) => {
      const [id] = idsIn(element[end]);
      const actor = id ? scene.findActor(element, end, id) : undefined;
      return actor?.box && !actor.overrides.detached ? actor : undefined;
    });
  }

  locate({ width, height }: Size): void {
    const y = resolveLength(this.#element.y, height, this.#element);
    this.#seen = this.named.map((actor, side) => {
      if (!actor?.start) return { x: side * width, y };
      // An end that can be pulled in counts from its start, or the line would reel itself up.
      return actor.body?.mass === Infinity ? attachmentPointOf(actor) : startPointOf(actor);
    });
    this.chord = new Chord(this.#seen[0], this.#seen[1]);
  }

  /** Gives both, and adds an anchor for each that needs one. */
  placeAnchors(world: World): End[] {
    return this.points.map((point, side) => {
      const named = !this.#scroller.range && this.named[side];
      if (named) this.#anchors[side].remove();
      return named || this.#anchors[side].placeAt(world, point);
    });
  }

  shiftAnchors(step: Vector): void {
    for (const { body } of this.#anchors) if (body) shift(body, step);
  }

  removeAnchors(): void {
    for (const anchor of this.#anchors) anchor.remove();
  }

  save(): Memento {
    const handles = this.#anchors.map(({ body }) => body);
    const restore = () => this.#anchors.forEach((anchor, side) => (anchor.body = handles[side]));
    return { bytes: 0, handles, restore };
  }

  forget(): void {
    this.named = [];
  }
}
