import type { LocalFrame } from '../dom/local-frame.js';
import { endsBetweenWords, graphemesOf, JOINED_SCRIPTS, rectanglesOf } from '../dom/text-runs.js';
import { UnreadableError } from './css-shapes.js';

/** Some joined scripts have no spaces, and their lines break between the words that this finds. */
const words = new Intl.Segmenter(undefined, { granularity: 'word' });

/** The shorthand itself is empty as soon as a font has a setting that it cannot express. */
export const fontOf = ({
  fontStyle,
  fontWeight,
  fontSize,
  fontFamily,
  fontVariantCaps,
}: CSSStyleDeclaration): string =>
  `${fontStyle} ${fontVariantCaps === 'small-caps' ? fontVariantCaps : ''} ${fontWeight} ${fontSize} ${fontFamily}`;

function transformed(text: string, { textTransform }: CSSStyleDeclaration, before = ''): string {
  if (textTransform === 'uppercase') return text.toUpperCase();
  if (textTransform === 'lowercase') return text.toLowerCase();
  const isInitial = textTransform === 'capitalize' && endsBetweenWords(before);
  return isInitial ? text.replace(/\p{L}/u, (letter) => letter.toUpperCase()) : text;
}

/**
 * Fills text whose line box is centred on the origin.
 * @param width That of the box. Kerning and spacing are at its end, so the text goes by its start.
 */
function fillGlyphs(
  context: CanvasRenderingContext2D,
  text: string,
  style: CSSStyleDeclaration,
  width?: number,
): void {
  if (style.writingMode !== 'horizontal-tb') throw new UnreadableError('its text is vertical.');
  context.font = fontOf(style);
  const metrics = context.measureText(text);
  const baseline = (metrics.fontBoundingBoxAscent - metrics.fontBoundingBoxDescent) / 2;
  context.fillText(text, -(width ?? metrics.width) / 2, baseline);
}

/** The text of an element's `::before`, such as an icon font's glyph, or nothing. */
export function generatedTextOf(element: Element): string | undefined {
  const { content } = getComputedStyle(element, '::before');
  const [, text, attribute] = /^(?:"(.+?)"(?: \/|$)|attr\(([\w-]+)\))/.exec(content) ?? [];
  return attribute ? (element.getAttribute(attribute) ?? '') : text?.replace(/\\(["\\])/g, '$1');
}

/** Fills that text around the origin. No range can say where it is. */
export function fillGeneratedText(context: CanvasRenderingContext2D, element: Element): void {
  const text = generatedTextOf(element);
  if (!text) return;
  const style = getComputedStyle(element, '::before');
  context.letterSpacing = style.letterSpacing.replace('normal', '0px');
  fillGlyphs(context, transformed(text, style), style);
}

/** Fills each letter of a text node where the page has laid it out. */
export function fillTextNode(
  context: CanvasRenderingContext2D,
  node: Text,
  parent: Element,
  frame: LocalFrame,
): void {
  const style = getComputedStyle(parent);
  const { a, b, c, d } = frame.matrixOf(parent);
  for (const { 0: word, index: start } of node.data.matchAll(/\S+/g)) {
    const pieces = JOINED_SCRIPTS.test(word) ? words.segment(word) : graphemesOf(word);
    for (const { segment, index } of pieces) {
      const [rectangle] = rectanglesOf(node, start + index, start + index + segment.length);
      if (!rectangle) continue;
      const { x, y, width } = frame.boxOf(rectangle, () => 1.2 * parseFloat(style.fontSize));
      const isUpright = Math.abs(a - 1) + Math.abs(b) + Math.abs(c) < 0.01;
      context.save();
      context.transform(a, b, c, d, x, y);
      const text = transformed(segment, style, word.slice(0, index));
      fillGlyphs(context, text, style, isUpright ? width : undefined);
      context.restore();
    }
  }
}
