// Cuts the text of an element into words or letters, as the page has laid it out.
import type { CentredBox, LocalFrame } from '../../dom/local-frame.js';
import {
  endsBetweenWords,
  graphemesOf,
  JOINED_SCRIPTS,
  rectanglesOf,
} from '../../dom/text-runs.js';

export type Unit = 'words' | 'letters';

/** The part of a word or letter that is in one text node and on one line, or a picture in the text. */
export interface Run {
  node: Text | Element;
  text: string;
  startsWord: boolean;
  box: CentredBox;
}

/** Offsets into the whole text. */
type Span = [start: number, end: number];

const PICTURES = 'img, svg';
const CONTROLS = [
  'input, select, textarea, button, meter, progress, audio, video, canvas, iframe, object, embed, math',
  '[contenteditable]:not([contenteditable=false])',
  ...'button checkbox combobox radio slider spinbutton switch textbox'
    .split(' ')
    .map((role) => `[role=${role}]`),
].join();
/** Stands for a picture in the text. */
const OBJECT = '\ufffc';

export const childrenOf = (element: Element): Node[] =>
  element instanceof HTMLSlotElement
    ? element.assignedNodes({ flatten: true })
    : [...element.childNodes];

/** Its text nodes, pictures and fixtures, without those that only screen readers get. */
export function contentOf(element: Element): (Text | Element)[] {
  return childrenOf(element).flatMap((node) => {
    if (node instanceof Text) return node;
    if (!(node instanceof Element)) return [];
    const { display, position, width } = getComputedStyle(node);
    if (display === 'none') return [];
    if (node.matches(CONTROLS)) return node;
    if (position === 'absolute' && parseFloat(width) <= 1) return [];
    if (node.matches(PICTURES) || node.shadowRoot) return node;
    const content = contentOf(node);
    // A box with no content is drawn by CSS, as an icon or a swatch is.
    return !content.length && node.getBoundingClientRect().width >= 1 ? node : content;
  });
}

/** A fixture is content that no copy could stand in for, such as a control. It stays where it is. */
export const isFixture = (node: Text | Element): node is Element =>
  node instanceof Element && !node.matches(PICTURES);

export const textOf = (node: Text | Element): string =>
  node instanceof Text ? node.data : isFixture(node) ? ' ' : OBJECT;

/** Punctuation goes with the word that it touches. Scripts without spaces are cut by the browser's dictionary. */
function findWords(text: string, language: string | undefined): Span[] {
  const segmenter = new Intl.Segmenter(language, { granularity: 'word' });
  return [...text.matchAll(/\ufffc|[^\s\ufffc\u200b]+/g)].flatMap(({ 0: chunk, index: start }) => {
    const words = [...segmenter.segment(chunk)].filter(({ segment }) =>
      /[\p{L}\p{N}]/u.test(segment),
    );
    const cuts = [0, ...words.slice(1).map(({ index }) => index), chunk.length];
    return cuts.slice(1).map((end, i): Span => [start + cuts[i], start + end]);
  });
}

export function segment(text: string, unit: Unit, language?: string): Span[] {
  const words = findWords(text, language);
  if (unit === 'words') return words;
  return words.flatMap(([start, end]): Span[] => {
    const word = text.slice(start, end);
    if (JOINED_SCRIPTS.test(word)) return [[start, end]];
    return graphemesOf(word).map(({ index, segment }) => [
      start + index,
      start + index + segment.length,
    ]);
  });
}

/** Cuts a part of a text node wherever the layout has: at the end of a line, or a change of direction. */
function unbrokenParts(node: Text, start: number, end: number): [Span, DOMRect][] {
  const rectangles = rectanglesOf(node, start, end);
  if (rectangles.length < 2) return rectangles.map((each) => [[start, end], each]);
  const parts: [Span, DOMRect][] = [];
  for (const { index, segment } of graphemesOf(node.data.slice(start, end))) {
    const to = start + index + segment.length;
    const last = parts.at(-1);
    const extended = last ? rectanglesOf(node, last[0][0], to) : [];
    const own = extended.length === 1 ? undefined : rectanglesOf(node, start + index, to).at(-1);
    if (last && extended.length === 1) parts[parts.length - 1] = [[last[0][0], to], extended[0]];
    else if (own) parts.push([[start + index, to], own]);
  }
  return parts;
}

/** The runs of each piece. A word that is broken over lines makes a piece on each. */
export function layOut(nodes: (Text | Element)[], spans: Span[], frame: LocalFrame): Run[][] {
  const pieces: Run[][] = [];
  const whole = nodes.map(textOf).join('');
  let index = 0;
  let offset = 0;
  for (const [start, end] of spans) {
    let previous: Run | undefined;
    for (let at = start; at < end;) {
      while (offset + textOf(nodes[index]).length <= at) offset += textOf(nodes[index++]).length;
      const node = nodes[index];
      const to = Math.min(end, offset + textOf(node).length);
      const parts: [Span, DOMRect][] =
        node instanceof Text
          ? unbrokenParts(node, at - offset, to - offset)
          : [[[0, 0], node.getBoundingClientRect()]];
      for (const [[from, until], rectangle] of parts) {
        const run = {
          node,
          text: textOf(node).slice(from, until),
          startsWord: endsBetweenWords(whole.slice(Math.max(0, offset + from - 2), offset + from)),
          box: frame.boxOf(
            rectangle,
            () => 1.2 * parseFloat(getComputedStyle(node.parentElement!).fontSize),
          ),
        };
        if (previous && isOnOneLine(previous.box, run.box)) pieces.at(-1)!.push(run);
        else pieces.push([run]);
        previous = run;
      }
      at = to;
    }
  }
  return pieces;
}

const isOnOneLine = (a: CentredBox, b: CentredBox): boolean =>
  Math.abs(a.y - b.y) <= Math.max(a.height, b.height) / 2;
