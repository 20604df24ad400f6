import { idsIn, resolvePivot } from '../../dom/lengths.js';
import { Joint } from '../../engine/joints/index.js';
import { rotate, type Vector } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import type { End } from '../../scene/connection.js';
import { startPointOf } from '../../scene/hang.js';
import { Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import { isRendered } from '../../scene/rendered.js';
import type { Scene } from '../../scene/scene.js';
import { StaticAnchor } from '../../scene/static-anchor.js';
import { freedomsOf, hasEmptyRange } from './freedoms.js';
import type { SpringJoint } from './spring-joint.js';

const isFixed = ({ body }: End): boolean => body!.mass === Infinity;

/** Where a joint was attached to each of its ends, and their angles, at the start. */
interface Mounting {
  actors: Actor[];
  ends: End[];
  at?: string;
  offsets: Vector[];
  angles: number[];
}

export class JointMember implements Member {
  readonly element: SpringJoint;
  joint?: Joint;
  readonly #anchor: StaticAnchor;
  /** The actors that `from` and `to` name. Empty while the joint is hidden or one of them is missing. */
  #actors: Actor[] = [];
  #mounting?: Mounting;

  constructor(element: SpringJoint) {
    this.element = element;
    this.#anchor = new StaticAnchor(element);
  }

  enlist(scene: Scene): void {
    if (scene.hasLost([...this.#actors, ...(this.#mounting?.actors ?? [])])) this.forget();
  }

  resolve(scene: Scene): void {
    const { element } = this;
    this.#actors = [];
    const reportFault = (fault: string) => scene.diagnostics.add(element, fault, true);
    const found = (['from', 'to'] as const).flatMap((end) =>
      idsIn(element[end]).map((id) => scene.findActor(element, end, id)),
    );
    if (hasEmptyRange(element))
      reportFault(
        `min="${element.min ?? ''}" and max="${element.max ?? ''}" are ignored. Expected min up to max.`,
      );
    if (!found.length)
      scene.diagnostics.add(element, 'joins nothing. Expected an id in to, from or both.');
    else if (found[0] && found[0] === found[1])
      reportFault(`from and to are both "${found[0].element.id}". Expected two different ids.`);
    else if (found.every((actor) => actor) && isRendered(element)) this.#actors = found as Actor[];
    // An upright item's torque would fight the joint, whose limits already say how it may turn.
    for (const actor of this.#actors)
      if (actor instanceof Item && !actor.options.given.turn) actor.turn = 'free';
  }

  connect(scene: Scene): void {
    const actors = this.#actors;
    if (!actors.length || actors.some(({ body, overrides }) => !body || overrides.detached))
      return this.suspend();
    const point = this.#jointPoint(actors, scene);
    if (actors.length > 1) this.#anchor.remove();
    const named =
      actors.length > 1 ? actors : [this.#anchor.placeAt(scene.world, point), actors[0]];
    const ends = named.map((end: End) => end.nearest?.(point) ?? end);
    // Limits describe the end that moves, whether the author named it in `from` or `to`.
    if (isFixed(ends[1]) && !isFixed(ends[0])) ends.reverse();

    const { offsets, angles } = this.#mountOn(ends, point);
    const [from, to] = ends.map(({ body }) => body!);
    if (!this.joint?.link.exists || this.joint.from !== from || this.joint.to !== to) {
      this.joint?.link.remove();
      this.joint = new Joint(scene.world, from, to);
    }
    this.joint.set({
      fromOffset: offsets[0],
      toOffset: offsets[1],
      axis: this.element.axis - angles[0],
      angle: angles[1] - angles[0],
      ...freedomsOf(this.element, [
        [from, offsets[0]],
        [to, offsets[1]],
      ]),
    });
    for (const actor of actors) actor.hung = true;
  }

  suspend(): void {
    this.joint?.link.remove();
    this.joint = undefined;
    this.#anchor.remove();
  }

  forget(): void {
    this.suspend();
    this.#actors = [];
    this.#mounting = undefined;
  }

  #jointPoint(actors: Actor[], { space }: Scene): Vector {
    const { at, kind } = this.element;
    if (at) {
      const { x, y } = resolvePivot(at, space, this.element);
      return { x: x + space.width / 2, y: y + space.height / 2 };
    }
    const [first, second = first] = actors;
    if (kind === 'slider') return startPointOf(isFixed(second) ? first : second);
    const mount = actors.find(isFixed);
    const [a, b] = [mount ?? first, mount ?? second].map(startPointOf);
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  }

  /** Kept from the start, or moving an anchor would change the joint instead of pulling on it. */
  #mountOn(ends: End[], point: Vector): Mounting {
    const { at } = this.element;
    const mounting = this.#mounting;
    if (
      mounting &&
      mounting.at === at &&
      ends.every((end, i) => end === mounting.ends[i] && !end.placement?.restarted)
    )
      return mounting;
    const angles = ends.map(({ startAngle = 0 }) => startAngle);
    const offsets = ends.map(({ start }, i) =>
      rotate({ x: point.x - start!.x, y: point.y - start!.y }, -angles[i]),
    );
    return (this.#mounting = { actors: this.#actors, ends, at, offsets, angles });
  }
}
