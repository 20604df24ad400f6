// Paints what is seen of an element on a canvas, of which only the opacity counts.
import { borderSizeOf } from '../dom/box.js';
import { shownChildrenOf } from '../dom/flat-tree.js';
import { splitList, type Size } from '../dom/lengths.js';
import type { LocalFrame } from '../dom/local-frame.js';
import {
  fillClipPath,
  innerBox,
  isClear,
  roundedPath,
  toPixels,
  UnreadableError,
} from './css-shapes.js';
import { fillGeneratedText, fillTextNode } from './glyphs.js';
import { findReferred, SvgPainter } from './svg.js';

type Picture = HTMLImageElement | HTMLCanvasElement;

/** Replaced elements that have no transparent part, or none that can be read. */
const OPAQUE = 'video, iframe, object, embed, input, select, textarea';

/** Whether its background or its border shows its whole box. */
export function showsBox(element: Element, style = getComputedStyle(element)): boolean {
  const hasBackground = !isClear(style.backgroundColor) || style.backgroundImage !== 'none';
  const hasBorder = !splitList(style.borderWidth).includes('0px') && !isClear(style.borderTopColor);
  return (hasBackground && style.backgroundClip !== 'text') || hasBorder || element.matches(OPAQUE);
}

export class Silhouette {
  /** The addresses of the pictures that it has drawn. */
  readonly pictures: string[] = [];
  readonly #context: CanvasRenderingContext2D;
  readonly #frame: LocalFrame;
  readonly #paintsHidden: boolean;

  /**
   * @param context Has its origin at that of the frame.
   * @param paintsHidden Whether to disregard `visibility`.
   */
  constructor(context: CanvasRenderingContext2D, frame: LocalFrame, paintsHidden: boolean) {
    this.#paintsHidden = paintsHidden;
    this.#context = context;
    this.#frame = frame;
  }

  paint(element: Element): void {
    const context = this.#context;
    const style = getComputedStyle(element);
    if (style.display === 'none') return;
    const { a, b, c, d, e, f } = this.#frame.matrixOf(element);
    context.save();
    context.transform(a, b, c, d, e, f);
    // What is inside a hidden element can be visible again.
    const isVisible = this.#paintsHidden || style.visibility === 'visible';
    const isWhole = style.display !== 'contents' && this.#paintWhole(element, style, isVisible);
    context.restore();
    if (isWhole) return;
    for (const child of shownChildrenOf(element)) {
      if (child instanceof Text && isVisible) fillTextNode(context, child, element, this.#frame);
      else if (child instanceof Element && getComputedStyle(child).opacity !== '0')
        this.paint(child);
    }
  }

  /** Paints it around the origin, and tells whether that includes its content. */
  #paintWhole(element: Element, style: CSSStyleDeclaration, isVisible: boolean): boolean {
    if (!isVisible && !(element instanceof SVGSVGElement)) return false;
    const context = this.#context;
    const size = borderSizeOf(element as HTMLElement, style);
    const box = new DOMRect(0, 0, size.width, size.height);
    const isPicture = element instanceof HTMLImageElement || element instanceof HTMLCanvasElement;
    const isBox = isVisible && showsBox(element, style);
    if (style.clipPath === 'none' && !isBox && !isPicture && !(element instanceof SVGSVGElement)) {
      if (!element.firstChild) fillGeneratedText(context, element);
      return false;
    }
    context.translate(-size.width / 2, -size.height / 2);
    context.clip(roundedPath(box, style.borderRadius || '0px', size));
    const content = innerBox(style, size, true);
    if (isVisible && style.clipPath !== 'none') this.#paintClipPath(element, style, size);
    else if (isBox) context.fillRect(0, 0, size.width, size.height);
    else if (isPicture) this.#paintPicture(element, style, content);
    else {
      context.translate(content.x, content.y);
      new SvgPainter(context, this.#paintsHidden).paintViewport(element as SVGSVGElement, content);
    }
    return true;
  }

  #paintClipPath(element: Element, style: CSSStyleDeclaration, size: Size): void {
    if (!style.clipPath.startsWith('url(')) return fillClipPath(this.#context, style, size);
    const clipPath = findReferred(element, style.clipPath);
    if (!(clipPath instanceof SVGClipPathElement))
      throw new UnreadableError(`its clip-path, ${style.clipPath}, names no <clipPath>.`);
    new SvgPainter(this.#context, this.#paintsHidden).paintClipPath(clipPath, size);
  }

  #paintPicture(picture: Picture, style: CSSStyleDeclaration, box: DOMRect): void {
    const context = this.#context;
    const isImage = picture instanceof HTMLImageElement;
    const width = isImage ? picture.naturalWidth : picture.width;
    const height = isImage ? picture.naturalHeight : picture.height;
    if (!width || !height) return context.fillRect(box.x, box.y, box.width, box.height);
    const fits = [box.width / width, box.height / height];
    const scales: Record<string, number[] | undefined> = {
      contain: [Math.min(...fits)],
      cover: [Math.max(...fits)],
      none: [1],
      'scale-down': [Math.min(1, ...fits)],
    };
    const [across, down = across] = scales[style.objectFit] ?? fits;
    const [x, y] = splitList(style.objectPosition).map((length, i) =>
      toPixels(length, i ? box.height - down * height : box.width - across * width),
    );
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    context.clip();
    context.drawImage(picture, box.x + x, box.y + y, across * width, down * height);
    if (isImage) this.pictures.push(picture.currentSrc);
  }
}
