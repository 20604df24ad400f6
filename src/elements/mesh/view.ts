import type { Size } from '../../dom/lengths.js';
import { clearCanvas } from '../../dom/overlay.js';
import { rounded } from '../../dom/pose.js';
import { addToShadow } from '../../dom/shadow.js';
import type { Vector } from '../../engine/plugin-api.js';
import { flatPartsOf, mapBetween } from './flat-parts.js';
import type { Geometry } from './geometry.js';

const SVG = 'http://www.w3.org/2000/svg';
/** px by which neighbouring patches overlap, or their soft edges would show as seams. */
const SEAM = 0.7;

/** Draws a mesh on a canvas over the whole panel. An SVG path limits pointer hits to the mesh. */
export class MeshView {
  readonly #canvas: HTMLCanvasElement;
  readonly #svg = document.createElementNS(SVG, 'svg');
  readonly #surface: SVGPathElement;
  readonly #rim: SVGPathElement;

  constructor(host: Element) {
    this.#canvas = addToShadow(host, 'canvas');
    this.#canvas.part.add('surface');
    this.#canvas.ariaHidden = this.#svg.ariaHidden = 'true';
    [this.#surface, this.#rim] = ['surface', 'rim'].map((name) => {
      const path = this.#svg.appendChild(document.createElementNS(SVG, 'path'));
      path.classList.add(name);
      return path;
    });
    host.shadowRoot!.append(this.#svg);
  }

  /** @param corner Where the host's padding box starts in the panel. */
  cover({ width, height }: Size, corner: Vector): void {
    for (const { style } of [this.#canvas, this.#svg]) {
      style.inset = `${-corner.y}px auto auto ${-corner.x}px`;
      style.width = `${width}px`;
      style.height = `${height}px`;
    }
  }

  clear(): void {
    this.#canvas.width = 0;
    for (const path of [this.#surface, this.#rim]) path.removeAttribute('d');
  }

  /** Says where it can be pressed, and where its focus ring goes. */
  outline({ points, patches, rim, isWhole }: Geometry): void {
    this.#surface.setAttribute('d', pathOf(isWhole ? [rim] : patches, points));
    this.#rim.setAttribute('d', pathOf([rim], points));
  }

  draw(size: Size, geometry: Geometry, paint: HTMLCanvasElement | string): void {
    const { points, patches, rim, isWhole } = geometry;
    const context = clearCanvas(this.#canvas, size);
    if (typeof paint === 'string') {
      context.fillStyle = paint;
      return context.fill(new Path2D(pathOf(isWhole ? [rim] : patches, points)));
    }
    const pattern = (context.fillStyle = context.createPattern(paint, 'no-repeat')!);
    const inPicture = geometry.uvs.map(({ x, y }) => ({ x: x * paint.width, y: y * paint.height }));
    for (const patch of flatPartsOf(geometry)) {
      const corners = patch.map((index) => points[index]);
      pattern.setTransform(
        mapBetween(
          patch.map((index) => inPicture[index]),
          corners,
        ),
      );
      fillWithSeams(context, corners);
    }
  }
}

const pathOf = (polygons: number[][], points: Vector[]): string =>
  polygons
    .map(
      (indices) =>
        `M${indices.map((i) => `${rounded(points[i].x)} ${rounded(points[i].y)}`).join(' ')}Z`,
    )
    .join('');

function fillWithSeams(context: CanvasRenderingContext2D, corners: Vector[]): void {
  const [a, b, c] = corners;
  const outwards = SEAM * Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  context.beginPath();
  // Each edge is moved out along its normal, which leaves the corners bevelled.
  corners.forEach((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const scale = outwards / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const [dx, dy] = [scale * (to.y - from.y), scale * (from.x - to.x)];
    context.lineTo(from.x + dx, from.y + dy);
    context.lineTo(to.x + dx, to.y + dy);
  });
  context.fill();
}
