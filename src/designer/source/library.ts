// The library's script in a page. It is found among the parsed elements, so no text can pass for it.
import { html, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import library from '../standalone.js';
import { markupFor } from './rewrite.js';
import {
  attributeOf,
  elementsIn,
  MAX_LENGTH,
  parseWithinLimits,
  textOf,
  type Source,
} from './source.js';

const MARK = 'data-spring-panel';
/** The library's file, or its package on a CDN, but not a folder of that name. */
const LIBRARY_ADDRESS = /(^|\/)spring-panel(@[^/]+|(\.min|\.standalone)?\.js)?([?#]|$)/;
/** No version of the library is shorter. A marked script that is, is the user's own. */
const MIN_LIBRARY_LENGTH = 100_000;

export const LIBRARY_KB = Math.round(library.length / 1000);

/** Marks where a page carries the library. It is empty while the page is being edited. */
export const LIBRARY_SLOT = markupFor('script', { [MARK]: '' });

const isMarked = ({ tagName, namespaceURI, attrs, sourceCodeLocation }: Tree.Element): boolean =>
  tagName === 'script' &&
  namespaceURI === html.NS.HTML &&
  attrs.map(({ name }) => name).join() === MARK &&
  !!sourceCodeLocation?.endTag;

export const isSlot = (element: Tree.Element): boolean => isMarked(element) && !textOf(element);

export const isLibrary = (element: Tree.Element): boolean =>
  isSlot(element) ||
  (element.tagName === 'script' && LIBRARY_ADDRESS.test(attributeOf(element, 'src')?.trim() ?? ''));

/** Any bundle or module may import the library, so a whole page that has one is left alone. */
export const needsLibrary = ({ isPage, elements }: Source): boolean =>
  !isPage ||
  elements.some(isSlot) ||
  !elements.some(
    (element) =>
      element.tagName === 'script' &&
      (attributeOf(element, 'src') || attributeOf(element, 'type') === 'module'),
  );

/** The library itself or, given an address, a script that loads it. */
export const libraryScript = (address: string): string =>
  address
    ? markupFor('script', { type: 'module', src: address })
    : // A script tag in one of the library's strings would end this one early.
      markupFor('script', { [MARK]: '' }, library.replace(/<(?=\/?script)/gi, '\\x3C'));

/**
 * Empties the slot of a page that was exported, which would otherwise swamp the source pane.
 * @throws {MarkupError}
 */
export function withoutLibrary(text: string): string {
  if (text.length < MIN_LIBRARY_LENGTH || !text.includes(MARK)) return text;
  const span = elementsIn(parseWithinLimits(text, [], MAX_LENGTH + 2 * library.length)).find(
    (element) => isMarked(element) && textOf(element).length >= MIN_LIBRARY_LENGTH,
  )?.sourceCodeLocation;
  return span ? text.slice(0, span.startOffset) + LIBRARY_SLOT + text.slice(span.endOffset) : text;
}
