import { isSameList } from '../../dom/arrays.js';
import type { Size } from '../../dom/lengths.js';
import { clamp, distance } from '../../engine/plugin-api.js';
import type { Cloth } from '../../engine/soft/index.js';
import type { Geometry } from './geometry.js';

/** A larger picture costs more each frame than it adds to a surface in motion. */
const MAX_SIDE = 2048;
/** Shades for each cell across a cloth, and cells for each fold. */
const SHADES = 4;
const CELLS_PER_FOLD = 2;
/** How dark the depth of a fold is, and how light its crest. */
const SHADOW = 0.5;
const HIGHLIGHT = 0.16;

/** The flat picture of a mesh: its image or colour, with the shade of its folds. */
export class Texture {
  /** Without the folds. It is painted seldom, since that may have to render an SVG. */
  readonly plain = document.createElement('canvas');
  readonly #shaded = document.createElement('canvas');
  readonly #shades = document.createElement('canvas');
  #madeFrom: unknown[] = [];

  /** The image is cropped to fill it, as by `object-fit: cover`. */
  fill(size: Size, color: string, image?: HTMLImageElement): void {
    const canvas = this.plain;
    const sources = [size.width, size.height, devicePixelRatio, color, image];
    if (isSameList(sources, this.#madeFrom)) return;
    this.#madeFrom = sources;
    const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(size.width, size.height));
    const width = (canvas.width = this.#shaded.width = Math.ceil(size.width * ratio));
    const height = (canvas.height = this.#shaded.height = Math.ceil(size.height * ratio));
    const context = canvas.getContext('2d')!;
    context.fillStyle = color;
    if (!image) return context.fillRect(0, 0, width, height);
    const scale = Math.max(width / image.width, height / image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    context.drawImage(image, (width - across) / 2, (height - down) / 2, across, down);
  }

  /** A 2D cloth cannot really fold, so folds are painted on where it is compressed. */
  shadeFolds({ columns, rows, restPositions }: Cloth, { points }: Geometry): HTMLCanvasElement {
    const spacing = distance(restPositions[0], restPositions[1]);
    const width = SHADES * (columns - 1) + 1;
    const shades = new ImageData(width, rows);
    const foldAt = (row: number, column: number): number => {
      const left = row * columns + Math.max(column - 1, 0);
      const right = row * columns + Math.min(column + 1, columns - 1);
      const spread = distance(points[left], points[right]) / (spacing * (right - left));
      return clamp(1.6 * (1 - spread), 0, 1);
    };
    for (let row = 0; row < rows; row++) {
      for (let i = 0; i < width; i++) {
        const along = i / SHADES;
        const share = along % 1;
        const fold =
          (1 - share) * foldAt(row, Math.floor(along)) + share * foldAt(row, Math.ceil(along));
        const light = fold * Math.cos((2 * Math.PI * along) / CELLS_PER_FOLD);
        const at = 4 * (row * width + i);
        shades.data.fill(light > 0 ? 255 : 0, at, at + 3);
        shades.data[at + 3] = 255 * light * (light > 0 ? HIGHLIGHT : -SHADOW);
      }
    }
    Object.assign(this.#shades, { width, height: rows })
      .getContext('2d')!
      .putImageData(shades, 0, 0);
    const canvas = this.#shaded;
    const context = canvas.getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    context.drawImage(this.plain, 0, 0);
    context.globalCompositeOperation = 'source-atop';
    context.drawImage(
      this.#shades,
      0.5,
      0.5,
      width - 1,
      rows - 1,
      0,
      0,
      canvas.width,
      canvas.height,
    );
    return canvas;
  }
}
