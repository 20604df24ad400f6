// The shape of an element as it is seen: painted on a canvas, and traced from that.
import { borderSizeOf } from '../dom/box.js';
import { shownChildrenOf } from '../dom/flat-tree.js';
import type { Size } from '../dom/lengths.js';
import { LocalFrame } from '../dom/local-frame.js';
import type { Vector } from '../engine/plugin-api.js';
import { UnreadableError } from './css-shapes.js';
import { fontOf, generatedTextOf } from './glyphs.js';
import { showsBox, Silhouette } from './silhouette.js';
import { coverageOf, findReferred } from './svg.js';
import { edgesIn, trace } from './trace.js';

/** Pixels of the canvas to a px, unless that would take more than that many. */
const MAX_SCALE = 2;
const MAX_PIXELS = 300_000;
/** A picture with more edges than this in its rows, such as noise, is traced at a lower resolution. */
const MAX_EDGES = 12_000;
/** px by which glyphs may stick out of their box, or half its shorter side if that is less. */
const MAX_OVERHANG = 64;

/** The styles that can change a shape, and in how many elements they are looked at. */
const SHAPING = [
  ...'width height padding margin clip-path border-radius object-fit object-position'.split(' '),
  ...'letter-spacing line-height text-align text-transform writing-mode'.split(' '),
];
const MAX_STYLED = 32;
/** In this many, the few styles that show or hide a part are looked at. */
const MAX_PARTS = 1000;

/** With no polygons the element's box will do, or has to. */
export interface Tracing extends Size {
  /** Convex, in px from the centre of its border box. */
  polygons?: Vector[][];
  /** Why it could not be traced. */
  fault?: string;
}

/** Text that is the same for two elements, or at two times, if their outlines are. It is cheap beside tracing. */
export function signatureOf(root: Element): string {
  const parts: unknown[] = [root.innerHTML, root.getAttribute('viewBox')];
  const elements = [root];
  for (let i = 0; i < elements.length && i < MAX_PARTS; i++) {
    const element = elements[i];
    const style = getComputedStyle(element);
    for (const child of shownChildrenOf(element))
      if (child instanceof Element) elements.push(child);
    // The root's own opacity is no part of its shape, since items fade.
    parts.push(style.display, style.visibility, i && style.opacity === '0');
    if (element instanceof SVGElement) parts.push(coverageOf(style));
    if (element instanceof SVGUseElement && element.href.baseVal.startsWith('#')) {
      const sprite = findReferred(element, element.href.baseVal);
      if (sprite && !elements.includes(sprite)) elements.push(sprite);
    }
    if (i >= MAX_STYLED) continue;
    const { currentSrc, naturalWidth } = element as HTMLImageElement;
    parts.push(element.localName, currentSrc, naturalWidth, element.shadowRoot?.textContent);
    parts.push(fontOf(style), showsBox(element, style));
    parts.push(...SHAPING.map((name) => style.getPropertyValue(name)));
    if (!element.firstChild) parts.push(generatedTextOf(element));
    if (i) parts.push(style.transform, style.translate, style.rotate, style.scale);
  }
  return parts.join('|');
}

/** Gives nothing while the element is scaled to nothing, when its content cannot be measured. */
export function traceOutline(element: Element): Tracing | undefined {
  const style = getComputedStyle(element);
  const size = borderSizeOf(element as HTMLElement, style);
  const isBox = style.clipPath === 'none' && showsBox(element, style);
  if (isBox || !size.width || !size.height) return size;
  const frame = new LocalFrame(element);
  if (!frame.isReadable) return undefined;
  try {
    const polygons = tracePolygons(element, frame, size);
    return polygons.length ? { ...size, polygons } : size;
  } catch (error) {
    if (error instanceof UnreadableError) return { ...size, fault: error.message };
    throw error;
  }
}

function tracePolygons(element: Element, frame: LocalFrame, size: Size): Vector[][] {
  const overhang = 2 + Math.min(MAX_OVERHANG, size.width / 2, size.height / 2);
  const [width, height] = [size.width + 2 * overhang, size.height + 2 * overhang];
  // A parked item hides its content with it, and must not lose its shape by that.
  const isHidden = getComputedStyle(element).visibility !== 'visible';
  for (let scale = Math.min(MAX_SCALE, Math.sqrt(MAX_PIXELS / (width * height))); ; scale /= 2) {
    // A new one each time, since a picture from another origin spoils a canvas for good.
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    const silhouette = new Silhouette(context, frame, isHidden);
    silhouette.paint(element);
    const opacity = readOpacity(context, silhouette.pictures);
    if (edgesIn(opacity) <= MAX_EDGES) return trace(opacity, canvas.width, scale);
  }
}

function readOpacity(context: CanvasRenderingContext2D, pictures: string[]): number[] {
  const { width, height } = context.canvas;
  try {
    const { data } = context.getImageData(0, 0, width, height);
    // A plain loop, which is several times as fast here as `Array.from`.
    const opacity = new Array<number>(width * height);
    for (let pixel = 0; pixel < opacity.length; pixel++) opacity[pixel] = data[4 * pixel + 3];
    return opacity;
  } catch {
    const foreign = pictures.find((address) => !address.startsWith(`${origin}/`)) ?? pictures[0];
    throw new UnreadableError(
      `${foreign ?? 'its picture'} is from another origin. Serve it from this one, or with CORS and a crossorigin attribute.`,
    );
  }
}
