import type { Stroke } from '../../dom/overlay.js';
import { distance } from '../../engine/plugin-api.js';
import type { Connection } from '../../scene/connection.js';
import type { Feature } from '../../scene/features.js';
import type { Scene } from '../../scene/scene.js';
import { addArrow } from './arrows.js';
import { StrapImage } from './strap.js';

/** `arrow` and `look="strap"`. */
export default class LinkLooks implements Feature {
  readonly #scene: Scene;
  /** By the computed value of `--spring-image`. */
  #images = new Map<string, StrapImage>();
  /** Where the last strap ended, so that the pieces of a clothes line continue each other's picture. */
  #last?: { connection: Connection; length: number };

  constructor(scene: Scene) {
    this.#scene = scene;
    scene.painter.decorate = (stroke, connection) => this.#decorate(stroke, connection);
  }

  enlist(): void {
    this.#last = undefined;
  }

  update(scene: Scene): void {
    const known = this.#images;
    this.#images = new Map();
    for (const connection of scene.connections.values()) {
      const value = this.#imageOf(connection);
      if (!this.#isStrap(connection) || value === 'none') continue;
      const address = /^url\("(.*)"\)$/.exec(value)?.[1].replace(/\\(["\\])/g, '$1');
      const image = address
        ? (this.#images.get(value) ??
          known.get(value) ??
          new StrapImage(address, () => scene.invalidate()))
        : undefined;
      if (image) this.#images.set(value, image);
      if (image && !image.hasFailed) continue;
      const fault = image
        ? `could not load ${address!.slice(0, 200)}.`
        : 'is not valid. Expected a url().';
      scene.diagnostics.add(connection.owner, `--spring-image ${fault}`, true);
    }
  }

  #isStrap({ look }: Connection): boolean {
    return (look ?? this.#scene.panel.look) === 'strap';
  }

  #imageOf({ strokeStyle }: Connection): string {
    return (strokeStyle ?? this.#scene.painter.strokeStyle).image;
  }

  #decorate(stroke: Stroke, connection: Connection): void {
    const { arrow, ends, owner } = connection;
    if (arrow && arrow !== 'end') addArrow(stroke, ends[0], true);
    if (arrow && arrow !== 'start') addArrow(stroke, ends[1], false);
    if (!this.#isStrap(connection)) return;

    const last = this.#last;
    const continues = last?.connection.owner === owner && last.connection.ends[1] === ends[0];
    const offset = continues ? last.length : 0;
    const { path } = stroke;
    const length = path.reduce(
      (sum, point, i) => sum + distance(point, path[i - 1] ?? point),
      offset,
    );
    this.#last = { connection, length };
    const image = this.#images.get(this.#imageOf(connection));
    stroke.isFlat = true;
    stroke.paintOver = image && ((context) => image.paint(context, stroke, offset));
  }
}
