// The sanitised copy of the source that the stage shows. Nothing in it can run or affect the host page.
import createPurifier, { type Config, type DOMPurify } from 'dompurify';
import type { DefaultTreeAdapterTypes as Tree } from 'parse5';
import { attributeInfo, ELEMENTS } from '../catalogue.js';
import { attributeOf, isElement, textOf, type Source } from '../source/source.js';
import type { RemoteFilter } from './remote.js';

/** A node that is safe to create. It is never turned back into text, so no second parse can differ. */
export interface SafeNode {
  /** `#text` for text. */
  tag: string;
  namespace: string | null;
  attributes: Map<string, string>;
  children: SafeNode[];
  /** Its markup, or its text. */
  text: string;
  /** Where it is in the source. */
  start?: number;
  live?: Element | Text;
}

/** A temporary attribute that maps each sanitised element back to its source node. */
const ORIGIN = 'data-designer-origin';
const FORM_MEMBERS = 'button, fieldset, input, output, select, textarea, img, clothes-line';

const RULES: Config & { RETURN_DOM: true } = {
  RETURN_DOM: true,
  ADD_TAGS: [...ELEMENTS.keys(), 'use'],
  // These would take the focus, the speakers or the top layer.
  FORBID_ATTR: ['autofocus', 'autoplay', 'popover', 'popovertarget', 'command', 'commandfor'],
};

let purifier: DOMPurify | undefined;

function makePurifier(): DOMPurify {
  const made = createPurifier();
  made.addHook('uponSanitizeAttribute', (element, verdict) => {
    const { attrName, attrValue } = verdict;
    // DOM clobbering: in a shadow root an id or name can shadow only a form's properties.
    if (attrName === 'id' || attrName === 'name')
      verdict.forceKeepAttr =
        !Element.prototype.matches.call(element, `form :is(${FORM_MEMBERS})`) || undefined;
    else if (attributeInfo(element.localName, attrName))
      verdict.forceKeepAttr = attrName !== 'autoplay';
    if (element.localName === 'use' && /href$/.test(attrName))
      verdict.keepAttr = attrValue[0] === '#';
  });
  return made;
}

/** Builds a node in a document that runs and loads nothing. */
function inertCopy(node: Tree.ChildNode, inert: Document, origins: Tree.Element[]): Node[] {
  if (!isElement(node)) return 'value' in node ? [inert.createTextNode(node.value)] : [];
  // Styles go in as adopted style sheets, which a strict Content Security Policy allows.
  if (node.tagName === 'style') return [];
  // Another custom element might be defined in this page, and would run.
  const isKnown = /^[a-z\d]+$/i.test(node.tagName) || ELEMENTS.has(node.tagName);
  // A sheet would be unseen, or would cover the designer. Its content is shown in place.
  const tag = node.tagName === 'spring-sheet' ? 'div' : isKnown ? node.tagName : 'span';
  const element = inert.createElementNS(node.namespaceURI, tag);
  for (const { name, value } of node.attrs)
    if (/^[a-z][\w-]*$/i.test(name) && name !== 'style') element.setAttribute(name, value);
  element.setAttribute(ORIGIN, `${origins.push(node) - 1}`);
  const children = ('content' in node ? node.content : node).childNodes;
  const copies = children.flatMap((child) => inertCopy(child, inert, origins));
  for (const copy of copies) Node.prototype.appendChild.call(contentOf(element), copy);
  return [element];
}

export const contentOf = (element: Element): Element | DocumentFragment =>
  element instanceof HTMLTemplateElement ? element.content : element;

function toSafeNodes(
  node: Node,
  source: Source,
  origins: Tree.Element[],
  filter?: RemoteFilter,
): SafeNode[] {
  if (node instanceof Text)
    return [
      { tag: '#text', namespace: null, attributes: new Map(), children: [], text: node.data },
    ];
  if (!(node instanceof Element)) return [];
  const { attrs, sourceCodeLocation: span } = origins[+node.getAttribute(ORIGIN)!];
  // A `style` attribute skips the inert copy, where a strict content policy would refuse it.
  const style = attrs.filter(({ name }) => name === 'style');
  const attributes = new Map<string, string>();
  for (const { name, value } of [...node.attributes, ...style]) {
    const kept = filter ? filter.attribute(node.localName, name, value) : value;
    if (name !== ORIGIN && kept !== undefined) attributes.set(name, kept);
  }
  return [
    {
      tag: node.localName,
      namespace: node.namespaceURI,
      attributes,
      children: [...contentOf(node).childNodes].flatMap((child) =>
        toSafeNodes(child, source, origins, filter),
      ),
      text: span ? source.text.slice(span.startOffset, span.endOffset) : '',
      start: span?.startOffset,
    },
  ];
}

/** The source's `<html>`, with only its `<body>` inside. */
export function project(source: Source, filter?: RemoteFilter): SafeNode {
  const inert = document.implementation.createHTMLDocument();
  const [html] = source.elements;
  const body = html.childNodes.filter(({ nodeName }) => nodeName === 'body');
  const origins: Tree.Element[] = [];
  const holder = inert.createElement('div');
  holder.append(...inertCopy({ ...html, childNodes: body }, inert, origins));
  const clean = (purifier ??= makePurifier()).sanitize(holder, RULES) as Element;
  return toSafeNodes(clean.querySelector('html')!, source, origins, filter)[0];
}

/** The text of the source's style sheets, for a shadow root that has its own `<html>`. */
export const stylesOf = (source: Source): string[] =>
  source.elements
    .filter(({ tagName }) => tagName === 'style')
    .map((style) => {
      const rules = textOf(style).replace(/:root\b/g, 'html');
      const media = attributeOf(style, 'media');
      return media ? `@media ${media} {${rules}}` : rules;
    });
