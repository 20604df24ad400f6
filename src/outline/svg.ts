// Paints the geometry of inline SVG. Drawn as a picture instead, it would lose the page's styles and sprites.
import { splitList, type Size } from '../dom/lengths.js';
import { isClear, toPixels, UnreadableError } from './css-shapes.js';
import { fontOf } from './glyphs.js';

const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'clip-rule',
  'stroke',
  'stroke-opacity',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-miterlimit',
  'visibility',
] as const;
type Paint = Record<(typeof INHERITED)[number], string>;

/** Elements that are painted only where something refers to them, if at all. */
const UNSEEN = 'defs, symbol, clipPath, mask, pattern, marker';
/** References can multiply each other's elements, or go round in a circle. */
const MAX_ELEMENTS = 5000;
const MAX_DEPTH = 64;

const isSeen = (paint: string, opacity: string): boolean =>
  paint !== 'none' && !isClear(paint) && opacity !== '0';

const isRendered = ({ display, opacity }: CSSStyleDeclaration): boolean =>
  display !== 'none' && opacity !== '0';

/** Text that differs if an element's fill or stroke covers something else. Its colours do not count. */
export function coverageOf(style: CSSStyleDeclaration): string {
  const { fill, fillOpacity, fillRule, stroke, strokeOpacity, strokeWidth } = style;
  const strokeShape = ['stroke-linecap', 'stroke-linejoin', 'stroke-miterlimit', 'vector-effect'];
  return [
    isSeen(fill, fillOpacity) && fillRule,
    isSeen(stroke, strokeOpacity) && [
      strokeWidth,
      strokeShape.map((name) => style.getPropertyValue(name)),
    ],
  ].join();
}

/** The element that `#id` or `url("#id")` names, in the tree of the element that names it. */
export function findReferred(from: Element, reference: string): Element | null {
  const [, file, id] = /^(?:url\(")?([^#]*)#?(.*?)(?:"\))?$/.exec(reference)!;
  if (file) throw new UnreadableError(`it refers to ${file}. Put that SVG in the page.`);
  return (from.getRootNode() as Document | ShadowRoot).getElementById(id);
}

function pathOf(element: SVGElement): Path2D {
  const px = (...names: string[]): number[] =>
    names.map((name) => (Reflect.get(element, name) as SVGAnimatedLength).baseVal.value);
  const path = new Path2D(element.localName === 'path' ? (element.getAttribute('d') ?? '') : '');
  if (element instanceof SVGRectElement) {
    const [x, y, width, height, rx, ry] = px('x', 'y', 'width', 'height', 'rx', 'ry');
    path.roundRect(x, y, width, height, [{ x: Math.max(0, rx || ry), y: Math.max(0, ry || rx) }]);
  } else if (element.matches('circle, ellipse')) {
    const [x, y, rx, ry = rx] = px(
      'cx',
      'cy',
      ...(element.matches('circle') ? ['r'] : ['rx', 'ry']),
    );
    path.ellipse(x, y, Math.max(0, rx), Math.max(0, ry), 0, 0, 2 * Math.PI);
  } else if (element instanceof SVGLineElement) {
    const [x1, y1, x2, y2] = px('x1', 'y1', 'x2', 'y2');
    path.moveTo(x1, y1);
    path.lineTo(x2, y2);
  } else if (element instanceof SVGPolygonElement || element instanceof SVGPolylineElement) {
    for (const { x, y } of element.points) path.lineTo(x, y);
    if (element instanceof SVGPolygonElement) path.closePath();
  }
  return path;
}

export class SvgPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #paintsHidden: boolean;
  /** The transform in which a unit is a CSS px. */
  readonly #unscaled: DOMMatrix;
  /** A clip goes by geometry alone, whatever its fill, stroke and opacity. */
  #isClip = false;
  #count = 0;
  #depth = 0;

  /** @param paintsHidden Whether to disregard `visibility`. */
  constructor(context: CanvasRenderingContext2D, paintsHidden: boolean) {
    this.#context = context;
    this.#paintsHidden = paintsHidden;
    this.#unscaled = context.getTransform();
  }

  /** Paints an `<svg>` or a `<symbol>` into a box of that size at the origin. */
  paintViewport(element: SVGSVGElement | SVGSymbolElement, size: Size, paint?: Paint): void {
    const context = this.#context;
    if (getComputedStyle(element).overflow !== 'visible') {
      context.beginPath();
      context.rect(0, 0, size.width, size.height);
      context.clip();
    }
    const view = element.viewBox.baseVal;
    if (view?.width && view.height) {
      const { align, meetOrSlice } = element.preserveAspectRatio.baseVal;
      const scales = [size.width / view.width, size.height / view.height];
      const isSliced = meetOrSlice === SVGPreserveAspectRatio.SVG_MEETORSLICE_SLICE;
      // From `xMinYMin` on, the alignments run through three of x for each of y.
      const place = align - SVGPreserveAspectRatio.SVG_PRESERVEASPECTRATIO_XMINYMIN;
      const [x, y = x] = place < 0 ? scales : [(isSliced ? Math.max : Math.min)(...scales)];
      context.translate(
        ((size.width - x * view.width) * (place % 3)) / 2 - x * view.x,
        ((size.height - y * view.height) * Math.floor(place / 3)) / 2 - y * view.y,
      );
      context.scale(x, y);
      size = view;
    }
    for (const child of element.children) this.#paint(child, size, this.#paintOf(element, paint));
  }

  /** Fills a `<clipPath>` for a box of that size at the origin. */
  paintClipPath(element: SVGClipPathElement, size: Size): void {
    if (element.clipPathUnits.baseVal === SVGUnitTypes.SVG_UNIT_TYPE_OBJECTBOUNDINGBOX)
      this.#context.scale(size.width, size.height);
    this.#isClip = true;
    const paint = this.#paintOf(element);
    this.#transform(element, size);
    for (const child of element.children) this.#paint(child, size, paint);
  }

  /** What a `<use>` shows inherits from that, and not from where it is defined. */
  #paintOf(element: Element, inherited?: Paint): Paint {
    const own = getComputedStyle(element);
    const parent = getComputedStyle(element.parentElement ?? element);
    const entries = INHERITED.map((name) => {
      const value = own.getPropertyValue(name);
      const isOwn = value !== parent.getPropertyValue(name) || element.hasAttribute(name);
      return [name, isOwn || !inherited ? value : inherited[name]];
    });
    return Object.fromEntries(entries) as Paint;
  }

  #paint(element: Element, viewport: Size, inherited: Paint): void {
    if (!(element instanceof SVGGraphicsElement) || element.matches(UNSEEN)) return;
    const style = getComputedStyle(element);
    if (this.#isClip ? style.display === 'none' : !isRendered(style)) return;
    if (++this.#count > MAX_ELEMENTS || this.#depth > MAX_DEPTH)
      throw new UnreadableError(`its SVG has more than ${MAX_ELEMENTS} elements.`);
    const context = this.#context;
    const paint = this.#paintOf(element, inherited);
    context.save();
    this.#depth++;
    this.#transform(element, viewport);
    if (element instanceof SVGUseElement || element instanceof SVGSVGElement) {
      this.#paintPlaced(element, viewport, paint);
    } else if (element instanceof SVGGeometryElement) {
      this.#paintPath(pathOf(element), style, viewport, paint);
    } else if (element instanceof SVGTextElement) {
      this.#paintText(element, viewport, paint);
    } else if (element.matches('image, foreignObject')) {
      const { x, y, width, height } = element.getBBox();
      if (this.#isVisible(paint)) context.fillRect(x, y, width, height);
    } else {
      for (const child of element.children) this.#paint(child, viewport, paint);
    }
    this.#depth--;
    context.restore();
  }

  #paintPlaced(element: SVGUseElement | SVGSVGElement, viewport: Size, paint: Paint): void {
    const shown =
      element instanceof SVGUseElement ? findReferred(element, element.href.baseVal) : element;
    const size = {
      width: element.hasAttribute('width') ? element.width.baseVal.value : viewport.width,
      height: element.hasAttribute('height') ? element.height.baseVal.value : viewport.height,
    };
    this.#context.translate(element.x.baseVal.value, element.y.baseVal.value);
    if (shown instanceof SVGSymbolElement || shown instanceof SVGSVGElement)
      this.paintViewport(shown, size, paint);
    else if (shown) this.#paint(shown, viewport, paint);
  }

  #paintPath(path: Path2D, style: CSSStyleDeclaration, viewport: Size, paint: Paint): void {
    const context = this.#context;
    const rule = paint[this.#isClip ? 'clip-rule' : 'fill-rule'];
    if (this.#fills(paint)) context.fill(path, rule === 'evenodd' ? rule : 'nonzero');
    if (!this.#takeStroke(paint, viewport)) return;
    if (style.vectorEffect !== 'non-scaling-stroke') return context.stroke(path);
    const placed = new Path2D();
    placed.addPath(path, this.#unscaled.inverse().multiply(context.getTransform()));
    context.setTransform(this.#unscaled);
    context.stroke(placed);
  }

  #paintText(text: SVGTextElement, viewport: Size, paint: Paint): void {
    const context = this.#context;
    const count = text.getNumberOfChars();
    let index = 0;
    // SVG numbers its characters after it has collapsed white space.
    let isAfterSpace = true;
    const paintSpan = (span: Element, paint: Paint, isShown: boolean): void => {
      for (const child of span.childNodes) {
        if (child instanceof SVGGraphicsElement) {
          const style = getComputedStyle(child);
          if (style.display !== 'none')
            paintSpan(child, this.#paintOf(child, paint), isShown && isRendered(style));
        } else if (child instanceof Text) {
          context.font = fontOf(getComputedStyle(span));
          for (const character of child.data.replace(/[ \t\n]/g, ' ')) {
            if (index >= count || (isAfterSpace && character === ' ')) continue;
            isAfterSpace = character === ' ';
            const { x, y } = text.getStartPositionOfChar(index);
            index += character.length;
            if (isShown && this.#fills(paint)) context.fillText(character, x, y);
            if (isShown && this.#takeStroke(paint, viewport)) context.strokeText(character, x, y);
          }
        }
      }
    };
    paintSpan(text, paint, true);
  }

  #isVisible({ visibility }: Paint): boolean {
    return this.#paintsHidden || visibility === 'visible';
  }

  #fills(paint: Paint): boolean {
    return this.#isVisible(paint) && (this.#isClip || isSeen(paint.fill, paint['fill-opacity']));
  }

  /** Gives the context this stroke, and tells whether there is one to see. */
  #takeStroke(paint: Paint, { width, height }: Size): boolean {
    const context = this.#context;
    const thickness = toPixels(paint['stroke-width'], Math.hypot(width, height) / Math.SQRT2);
    const isShown = this.#isVisible(paint) && isSeen(paint.stroke, paint['stroke-opacity']);
    if (this.#isClip || !isShown || !thickness) return false;
    context.lineWidth = thickness;
    context.lineCap = paint['stroke-linecap'] as CanvasLineCap;
    context.lineJoin = paint['stroke-linejoin'] as CanvasLineJoin;
    context.miterLimit = +paint['stroke-miterlimit'];
    return true;
  }

  /** Browsers differ in whether the computed `transform` includes the attribute. */
  #transform(element: SVGGraphicsElement | SVGClipPathElement, viewport: Size): void {
    const context = this.#context;
    const { transform, transformOrigin } = getComputedStyle(element);
    const matrices = element.hasAttribute('transform')
      ? [...element.transform.baseVal].map(({ matrix }) => matrix)
      : [new DOMMatrix(transform.startsWith('matrix') ? transform : 'none')];
    const [x = 0, y = 0] = splitList(transformOrigin).map((length, i) =>
      toPixels(length, i ? viewport.height : viewport.width),
    );
    context.translate(x, y);
    for (const { a, b, c, d, e, f } of matrices) context.transform(a, b, c, d, e, f);
    context.translate(-x, -y);
  }
}
