import { report } from '../../dom/emit.js';
import type { Size } from '../../dom/lengths.js';
import { StrokeStyle } from '../../dom/stroke-style.js';
import { Cloth, type Blob, type RestBox } from '../../engine/soft/index.js';
import { geometryOf } from './geometry.js';
import { Texture } from './texture.js';
import { MeshView } from './view.js';

/** Shows a mesh in its colour or image, and only when something about it has changed. */
export class MeshPainter {
  readonly #host: HTMLElement;
  readonly #onChange: () => void;
  readonly #strokeStyle: StrokeStyle;
  readonly #view: MeshView;
  readonly #texture = new Texture();
  #source?: string;
  #image?: HTMLImageElement;
  /** A hash of the points last drawn. NaN forces a redraw. */
  #drawnHash = NaN;

  constructor(host: HTMLElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = () => {
      this.#drawnHash = NaN;
      onChange();
    };
    this.#strokeStyle = new StrokeStyle(host, this.#onChange);
    this.#view = new MeshView(host);
  }

  /** Call in each pass's read phase. */
  read(source?: string): void {
    this.#strokeStyle.read();
    this.#drawnHash = NaN;
    if (source === this.#source) return;
    this.#source = source;
    this.#image = undefined;
    if (!source) return;
    const image = Object.assign(new Image(), { src: source });
    image.onerror = () =>
      source === this.#source &&
      report(this.#host, `src="${source}" could not be loaded as an image.`);
    image.onload = () => {
      if (source !== this.#source) return;
      this.#image = image;
      this.#onChange();
    };
  }

  /** @param isInHand Whether a pointer holds it, so that nothing else can press it. */
  draw(soft: Cloth | Blob, restBox: RestBox, panel: Size, isInHand: boolean): void {
    const geometry = geometryOf(soft);
    const hash = geometry.points.reduce(
      (total, { x, y }, i) => total + (x + 3 * y) * (i + 1),
      geometry.patches.length,
    );
    if (hash === this.#drawnHash) return;
    if (Number.isNaN(this.#drawnHash))
      this.#view.cover(panel, {
        x: restBox.x - restBox.width / 2,
        y: restBox.y - restBox.height / 2,
      });
    this.#drawnHash = hash;
    if (!isInHand) this.#view.outline(geometry);
    const [{ color }, texture] = [this.#strokeStyle, this.#texture];
    const isCloth = soft instanceof Cloth;
    if (!isCloth && !this.#image) return this.#view.draw(panel, geometry, color);
    texture.fill(restBox, color, this.#image);
    this.#view.draw(panel, geometry, isCloth ? texture.shadeFolds(soft, geometry) : texture.plain);
  }

  clear(): void {
    this.#drawnHash = NaN;
    this.#view.clear();
  }
}
