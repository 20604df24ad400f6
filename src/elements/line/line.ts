import type { Vector } from '../../engine/index.js';
import { distance, rotate } from '../../engine/math.js';
import { resolveLength } from '../../render/lengths.js';
import { Pen } from '../../render/pen.js';
import type { Actor } from '../../scene/actor.js';
import { Connection, type End } from '../../scene/connection.js';
import { hookOf } from '../../scene/hang.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { idsIn } from '../base/values.js';
import { ItemActor } from '../item/item-actor.js';
import type { ClothesLine } from './clothes-line.js';
import { showPeg } from './peg.js';
import { Post } from './post.js';
import { dampingFor, stiffnessFor } from './tuning.js';

const between = (a: Vector, b: Vector, t: number): Vector => ({
  x: a.x + (b.x - a.x) * t,
  y: a.y + (b.y - a.y) * t,
});

/** A clothes line in a scene: its ends, its items' places, and the springs between them. */
export class Line implements Member {
  readonly element: ClothesLine;
  /** Its items that are in the simulation, in order. */
  hanging: ItemActor[] = [];
  restLength = 0;
  readonly #pen: Pen;
  readonly #posts: Post[];
  /** Each spring, by the end at its start. */
  readonly #connections = new Map<End, Connection>();
  /** What `from` and `to` name, where they name something. */
  #named: (Actor | undefined)[] = [];
  #ends: Vector[] = [];

  constructor(element: ClothesLine) {
    this.element = element;
    this.#pen = new Pen(element, () => element.scene?.draw());
    this.#posts = [new Post(element), new Post(element)];
  }

  resolve(scene: Scene): void {
    const { element } = this;
    this.#named = (['from', 'to'] as const).map((end) => {
      const [id] = idsIn(element[end]);
      const actor = id ? scene.findActor(element, end, id) : undefined;
      return actor?.box && actor;
    });
    for (const item of this.hanging) if (!item.line) showPeg(item, false);
    this.hanging = scene.roster.actors.filter(
      (actor): actor is ItemActor =>
        actor instanceof ItemActor && actor.homeLine === element && !!actor.box,
    );
    for (const item of this.hanging) item.line = element;
  }

  arrange(scene: Scene): void {
    const { hanging } = this;
    const [from, to] = (this.#ends = this.#locateEnds(scene));
    // A newcomer starts between the nearest items that are already hanging, or else the ends.
    let before = { point: from, index: -1 };
    for (let index = 0; index <= hanging.length; index++) {
      if (hanging[index]?.starting) continue;
      const point = index < hanging.length ? hookOf(hanging[index]) : to;
      for (let i = before.index + 1; i < index; i++) {
        const peg = between(before.point, point, (i - before.index) / (index - before.index));
        const arm = rotate(hanging[i].pivot, hanging[i].startAngle);
        hanging[i].start ??= { x: peg.x - arm.x, y: peg.y - arm.y };
      }
      before = { point, index };
    }
  }

  connect(scene: Scene): void {
    const { element, hanging } = this;
    if (!this.#pen.shown) return this.suspend();
    this.#pen.read();
    const [from, to] = this.#posts.map((post, side) => {
      if (!this.#named[side]) return post.standAt(scene.world, this.#ends[side]);
      post.remove();
      return this.#named[side];
    });
    const chain: End[] = [from, ...hanging, to];
    const span = distance(this.#ends[0], this.#ends[1]);
    const mass = hanging.reduce(
      (sum, { body }) => sum + (body!.mass < Infinity ? body!.mass : 0),
      0,
    );
    const { stiffness = stiffnessFor(mass, hanging.length, span) } = element;
    const { damping = dampingFor(stiffness, mass, hanging.length) } = element;
    const restLength = this.#respace(span);

    const starts = new Set(chain.slice(0, -1));
    for (const [start, connection] of this.#connections) {
      if (starts.has(start)) continue;
      connection.forget();
      this.#connections.delete(start);
    }
    chain.slice(0, -1).forEach((start, i) => {
      const connection = this.#connections.get(start) ?? new Connection(element);
      this.#connections.set(start, connection);
      connection.pen = this.#pen;
      connection.look = element.look;
      connection.tie(scene, start, chain[i + 1], {
        kind: hanging.length || restLength <= span ? 'spring' : 'rope',
        restLength,
        stiffness,
        damping,
      });
    });
    for (const item of hanging) showPeg(item, true);
  }

  /** An end that is dragged, or follows another element, changes the span between passes. */
  follow(scene: Scene): void {
    if (!this.#connections.size) return;
    const ends = this.#named.map((actor, side) =>
      actor?.body?.mass === Infinity ? hookOf(actor) : this.#ends[side],
    );
    if (distance(ends[0], this.#ends[0]) + distance(ends[1], this.#ends[1]) > 0) scene.invalidate();
  }

  suspend(): void {
    for (const connection of this.#connections.values()) connection.forget();
    this.#connections.clear();
    for (const post of this.#posts) post.remove();
  }

  forget(): void {
    this.suspend();
    for (const item of this.hanging) showPeg(item, false);
    this.hanging = this.#named = [];
    this.restLength = 0;
  }

  #respace(span: number): number {
    return (this.restLength = ((1 - this.element.tautness) * span) / (this.hanging.length + 1));
  }

  #locateEnds({ space }: Scene): Vector[] {
    const y = resolveLength(this.element.y, space.height, this.element);
    return this.#named.map((actor, side) => {
      if (!actor?.start) return { x: side * space.width, y };
      // An end that can be pulled in counts from its start, or the line would reel itself up.
      if (actor.body?.mass === Infinity) return hookOf(actor);
      const arm = rotate(actor.pivot, actor.startAngle);
      return { x: actor.start.x + arm.x, y: actor.start.y + arm.y };
    });
  }
}
