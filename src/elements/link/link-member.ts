import { idsIn, resolvePivot } from '../../dom/lengths.js';
import { StrokeStyle } from '../../dom/stroke-style.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import { linkOptionsOf, Connection, type End } from '../../scene/connection.js';
import type { Member } from '../../scene/member.js';
import { isRendered } from '../../scene/rendered.js';
import type { Scene } from '../../scene/scene.js';
import type { SpringLink } from './spring-link.js';

export class LinkMember implements Member {
  readonly element: SpringLink;
  readonly connection: Connection;
  /** Those that it was last tied between. */
  #actors: Actor[] = [];

  constructor(element: SpringLink) {
    this.element = element;
    this.connection = new Connection(element);
  }

  enlist(scene: Scene): void {
    if (scene.hasLost(this.#actors)) this.forget();
  }

  connect(scene: Scene): void {
    const { element, connection } = this;
    const strokeStyle = (connection.strokeStyle ??= new StrokeStyle(element, () =>
      element.scene?.painter.draw(),
    ));
    const [from, to] = (['from', 'to'] as const).map((end) => {
      const [id = ''] = idsIn(element[end]);
      return scene.findActor(element, end, id);
    });
    if (from && from === to) {
      scene.diagnostics.add(
        element,
        `from and to are both "${from.element.id}". Expected two different ids.`,
        true,
      );
    }
    if (!from?.body || !to?.body || from === to || !isRendered(element)) return this.suspend();

    const [first, second] = [
      attachmentOn(from, element.fromPivot, element),
      attachmentOn(to, element.toPivot, element),
    ];
    this.#actors = [from, to];
    strokeStyle.read();
    connection.look = element.look;
    connection.arrow = element.arrow;
    connection.tie(scene, first.end, second.end, {
      ...linkOptionsOf(element, scene.space.width, element),
      fromOffset: first.offset,
      toOffset: second.offset,
    });
  }

  suspend(): void {
    this.connection.suspend();
  }

  forget(): void {
    this.connection.forget();
    this.#actors = [];
  }
}

/** A pivot is a point on a body, or names the nearest node of a mesh. */
function attachmentOn(
  actor: Actor & End,
  pivot: string | undefined,
  host: Element,
): { end: End; offset?: Vector } {
  if (!pivot) return { end: actor };
  const offset = resolvePivot(pivot, actor.box!, host);
  const node = actor.nearest?.({ x: actor.home.x + offset.x, y: actor.home.y + offset.y });
  return node ? { end: node } : { end: actor, offset };
}
