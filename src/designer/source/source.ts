// The user's HTML, and where in it each of the library's elements is.
import { defaultTreeAdapter, html, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import type { ParserError } from 'parse5';
import { ELEMENTS, standsAlone } from '../catalogue.js';
import { whyUnclosed } from './unclosed.js';

export const MAX_LENGTH = 1_000_000;
const MAX_ELEMENTS = 5000;
const MAX_DEPTH = 100;

/** Markup that cannot be used. Its message is for the user. */
export class MarkupError extends Error {}

/** An element's start tag, which spans the offsets `start` to `contentStart`. */
export interface StartTag {
  tag: string;
  attributes: ReadonlyMap<string, string>;
  node: Tree.Element;
  start: number;
  contentStart: number;
}

/** One of the library's elements, as the source has it. */
export interface Part extends StartTag {
  id: string;
  /** The nearest part around it. */
  parent?: Part;
  /** The offsets of its end tag. */
  contentEnd: number;
  end: number;
}

export const isElement = (node: Tree.Node): node is Tree.Element => 'tagName' in node;

export const textOf = (node: Tree.Node): string =>
  'value' in node ? node.value : 'childNodes' in node ? node.childNodes.map(textOf).join('') : '';

export const attributeOf = ({ attrs }: Tree.Element, attribute: string): string | undefined =>
  attrs.find(({ name }) => name === attribute)?.value;

export function startTagOf(node: Tree.Element): StartTag {
  const { startOffset: start, endOffset: contentStart } = node.sourceCodeLocation!.startTag!;
  const attributes = new Map(node.attrs.map(({ name, value }) => [name, value]));
  return { tag: node.tagName, attributes, node, start, contentStart };
}

export const elementsIn = (node: Tree.ParentNode): Tree.Element[] =>
  node.childNodes.filter(isElement).flatMap((child) => [child, ...elementsIn(child)]);

export const panelOf = (part?: Part): Part | undefined =>
  part?.tag === 'spring-panel' ? part : part && panelOf(part.parent);

export const hasBody = ({ tag }: { tag: string }): boolean =>
  /^spring-(item|anchor|mesh)$/.test(tag);

export function checkLimit(limit: number, amount: number, unit: string): void {
  if (amount > limit)
    throw new MarkupError(`The markup is past the limit of ${limit.toLocaleString('en')} ${unit}.`);
}

/**
 * Checks the limits during the parse, whose time grows with the square of the depth.
 * @throws {MarkupError}
 */
export function parseWithinLimits(
  text: string,
  errors: ParserError[],
  maxLength = MAX_LENGTH,
): Tree.Document {
  if (text.length > maxLength) checkLimit(MAX_LENGTH, text.length, 'characters');
  let depth = 0;
  let count = 0;
  return parse(text, {
    sourceCodeLocationInfo: true,
    onParseError: (error) => errors.push(error),
    treeAdapter: {
      ...defaultTreeAdapter,
      createElement(...details) {
        checkLimit(MAX_ELEMENTS, ++count, 'elements');
        return defaultTreeAdapter.createElement(...details);
      },
      onItemPush: () => checkLimit(MAX_DEPTH, ++depth, 'levels of nesting'),
      onItemPop: () => depth--,
    },
  });
}

/** Parse errors in a start tag that browsers recover from, but not as the author meant. */
const TAG_ERRORS: Record<string, string | undefined> = {
  'non-void-html-element-start-tag-with-trailing-solidus':
    'ends in "/>", which does not close it in HTML. Give it an end tag',
  'missing-whitespace-between-attributes': 'lacks a closing quote, or a space between attributes',
  'duplicate-attribute': 'has the same attribute twice',
};

export class Source {
  readonly text: string;
  readonly document: Tree.Document;
  readonly elements: Tree.Element[];
  /** In the order of the text. */
  readonly parts: Part[] = [];
  readonly newline: string;

  /** @throws {MarkupError} */
  constructor(text: string) {
    const errors: ParserError[] = [];
    this.text = text.replace(/^\uFEFF/, '');
    this.newline = /\r?\n/.exec(text)?.[0] ?? '\n';
    this.document = parseWithinLimits(this.text, errors);
    this.elements = elementsIn(this.document);
    if (errors.some(({ code }) => `${code}` === 'eof-in-tag'))
      throw new MarkupError('The markup ends inside a tag. Is a closing quote or ">" missing?');
    this.#collect(
      this.document,
      errors.filter(({ code }) => TAG_ERRORS[code]),
    );
    if (!this.parts.some(({ tag }) => standsAlone(tag)))
      throw new MarkupError('The markup has no <spring-panel>. Put one around the scene.');
  }

  /** Those of the doctype, `<html>`, `<head>` and `<body>` that the text spells out. */
  get pageTags(): Tree.ChildNode[] {
    return [...this.document.childNodes, ...this.elements].filter(
      (node) => /^(#documentType|html|head|body)$/.test(node.nodeName) && node.sourceCodeLocation,
    );
  }

  /** Whether it is a whole page, and not a snippet. */
  get isPage(): boolean {
    return this.pageTags.length > 0;
  }

  at(start: number): Part | undefined {
    return this.parts.find((part) => part.start === start);
  }

  byId(id: string | undefined): Part | undefined {
    return id ? this.parts.find((part) => part.id === id) : undefined;
  }

  #collect(within: Tree.ParentNode, tagErrors: ParserError[], parent?: Part): void {
    for (const node of within.childNodes.filter(isElement)) {
      const isOurs = ELEMENTS.has(node.tagName) && node.namespaceURI === html.NS.HTML;
      const part = isOurs ? toPart(node, this.text, tagErrors, parent) : undefined;
      if (part) this.parts.push(part);
      this.#collect(node, tagErrors, part ?? parent);
    }
  }
}

function toPart(node: Tree.Element, text: string, tagErrors: ParserError[], parent?: Part): Part {
  const { endTag, startLine } = node.sourceCodeLocation!;
  const startTag = startTagOf(node);
  const { start, contentStart, attributes } = startTag;
  const refusal = (fault: string) =>
    new MarkupError(`Line ${startLine}: <${node.tagName}> ${fault}.`);

  const tagError = tagErrors.find(
    ({ startOffset }) => startOffset >= start && startOffset < contentStart,
  );
  if (tagError) throw refusal(TAG_ERRORS[tagError.code]!);
  if (!endTag) throw refusal(whyUnclosed(node, text));
  const [contentEnd, end] = [endTag.startOffset, endTag.endOffset];
  return { ...startTag, id: attributes.get('id') ?? '', parent, contentEnd, end };
}
