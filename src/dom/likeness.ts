import { shownChildrenOf } from './flat-tree.js';
import type { Size } from './lengths.js';

/** The most elements that are copied. Reading the styles of each takes a tenth of a millisecond. */
export const MAX_ELEMENTS = 150;
/** What the browser draws in a look of its own, unless it is given a border or a background. */
const CONTROL = 'input,textarea,select,button,progress,meter';
/** What is copied as it is. Any other could load, run or submit something, and becomes a `<div>` with its look. */
const KEPT = `${CONTROL},img,br,option,fieldset,legend,table,tbody,thead,tfoot,tr,td,th,svg,svg *`;
const LEFT_OUT = 'script,style,link,template,source,animate,animateMotion,animateTransform,set';
const KEPT_ATTRIBUTE = /^(?!on|name$|form|auto|class$|style$|data-|tabindex$|popover|slot$|is$)/;
/** What would set it moving, has no use in a picture, or has a physical twin. */
const NOT_COPIED =
  /^(--|animation|transition|view-|anchor-|pointer-events|overlay$|interactivity|scroll-|border-(start|end)-)|(^|-)(inline|block)(-|$)|^(perspective|transform)-origin/;
/** These follow from other properties unless they are set. */
const DEPENDENT = /^(direction|(border|outline|column-rule).*-width)$/;
/** Whatever placed the original. */
const UNPLACED = {
  position: 'absolute',
  inset: '0 auto auto 0',
  margin: '0',
  boxSizing: 'border-box',
  minWidth: '0',
  maxWidth: 'none',
  minHeight: '0',
  maxHeight: 'none',
  translate: 'none',
  rotate: 'none',
};

type Copy = HTMLElement | SVGElement;

/** The properties that are copied, and by kind of element their values with no styles at all. */
let names: string[] | undefined;
const defaults = new Map<string, string[]>();

/**
 * A picture of an element in HTML, which looks as that does now wherever it is put, and does nothing.
 * @param styles For the element's own copy, over those that it has.
 * @param originalOf Where an element's picture or value is to be taken from, if not from itself.
 */
export function likenessOf(
  element: Element,
  { width, height }: Size,
  styles: Partial<CSSStyleDeclaration> = {},
  originalOf = (each: Element) => each,
): HTMLElement {
  let count = 0;
  const copyOf = (node: Node, inherited: string[]): Node[] => {
    if (node instanceof Text) return [node.cloneNode()];
    if (!(node instanceof Element) || node.matches(LEFT_OUT)) return [];
    const style = getComputedStyle(node);
    if (style.display === 'none' || ++count > MAX_ELEMENTS) return [];
    const copy = shellOf(originalOf(node), node);
    const values = copyStyles(style, copy, inherited);
    const isFolded = node.matches('details:not([open])');
    const children = [...shownChildrenOf(node)].filter(
      (child) => !isFolded || child.nodeName === 'SUMMARY',
    );
    copy.append(
      ...pseudoOf(node, '::before', values),
      ...children.flatMap((child) => copyOf(child, values)),
      ...pseudoOf(node, '::after', values),
    );
    copyState(originalOf(node), copy);
    return [copy];
  };
  const frame = document.createElement('div');
  const size = { width: `${width}px`, height: `${height}px` };
  const [copy] = copyOf(element, defaultsOf(frame)) as (Copy | undefined)[];
  frame.inert = true;
  frame.style.cssText = 'all: initial; display: block; position: relative';
  Object.assign(frame.style, size);
  if (!copy) return frame;
  Object.assign(copy.style, UNPLACED, size, numberOf(element), styles);
  frame.append(copy, ...spritesFor(copy, element.getRootNode() as Document));
  return frame;
}

/** Gives one element what a visitor or a script has made of another, which no attribute shows. */
export function copyState(element: Element, copy: Element): void {
  if (element instanceof HTMLImageElement)
    Object.assign(copy, { srcset: '', loading: 'eager', src: element.currentSrc || element.src });
  else if (element instanceof HTMLInputElement && element.type !== 'file')
    Object.assign(copy, { value: element.value, checked: element.checked });
  else if (element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement)
    Object.assign(copy, { value: element.value });
}

/** @param box What has its size. */
function shellOf(element: Element, box: Element): Copy {
  if (element instanceof HTMLCanvasElement || element instanceof HTMLVideoElement) {
    const size = { width: box.clientWidth, height: box.clientHeight };
    const canvas = Object.assign(document.createElement('canvas'), size);
    if (size.width && size.height && (element instanceof HTMLVideoElement || element.width))
      canvas.getContext('2d')!.drawImage(element, 0, 0, size.width, size.height);
    return canvas;
  }
  if (!element.matches(KEPT)) return document.createElement('div');
  const shell = document.createElementNS(element.namespaceURI, element.localName) as Copy;
  for (const attribute of element.attributes)
    if (KEPT_ATTRIBUTE.test(attribute.name)) shell.setAttributeNode(attribute.cloneNode() as Attr);
  return shell;
}

/** A `<use>` finds only what is in its own tree. */
function spritesFor(copy: Element, root: NonElementParentNode): Element[] {
  const links = Array.from(copy.querySelectorAll('use'), ({ href }) => href.baseVal);
  const sprites = [...new Set(links)].flatMap((link) => root.getElementById(link.slice(1)) ?? []);
  const copyOf = (part: Element): Element => {
    const shell = shellOf(part, part);
    shell.append(...[...part.children].filter((each) => !each.matches(LEFT_OUT)).map(copyOf));
    return shell;
  };
  if (!sprites.length) return [];
  const sheet = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  sheet.style.display = 'none';
  sheet.append(...sprites.map(copyOf));
  return [sheet];
}

/** @param colorScheme A control's own colours follow it. */
function defaultsOf(
  { namespaceURI, localName, type }: Element & { type?: string },
  colorScheme = '',
): string[] {
  const kind = `${localName} ${type} ${colorScheme}`;
  if (defaults.has(kind)) return defaults.get(kind)!;
  const blank = document.createElementNS(namespaceURI, localName);
  if (localName === 'input') blank.setAttribute('type', type!);
  const holder = document.createElement('div');
  holder.style.cssText = 'all: initial !important; display: none !important';
  (blank as HTMLElement).style.colorScheme = colorScheme;
  holder.attachShadow({ mode: 'closed' }).append(blank);
  document.documentElement.append(holder);
  const style = getComputedStyle(blank);
  names ??= [...style].filter((name) => !NOT_COPIED.test(name));
  defaults.set(
    kind,
    names.map((name) => style.getPropertyValue(name)),
  );
  holder.remove();
  return defaults.get(kind)!;
}

/** Writes only what the copy would not have anyway, since a write costs more than a read. Gives all the values. */
function copyStyles(style: CSSStyleDeclaration, copy: Copy, inherited: string[]): string[] {
  const { color, colorScheme, transform, transformOrigin, webkitLineClamp } = style;
  const isControl = copy.matches(CONTROL);
  const usual = defaultsOf(copy, isControl ? colorScheme : '');
  let text = transform === 'none' ? '' : `transform-origin:${transformOrigin};`;
  const values = names!.map((name, i) => {
    const value = style.getPropertyValue(name);
    const isUsual = value === usual[i];
    if (isUsual && isControl && /^(border|background)/.test(name)) return value;
    const mayDiffer = DEPENDENT.test(name) || (name.endsWith('color') && value !== color);
    if (!isUsual || value !== inherited[i] || mayDiffer) text += `${name}:${value};`;
    return value;
  });
  // Chromium reports another `display` for such a box.
  copy.style.cssText = +webkitLineClamp ? `${text}display:-webkit-box` : text;
  return values;
}

function pseudoOf(element: Element, name: string, inherited: string[]): HTMLElement[] {
  const style = getComputedStyle(element, name);
  if (element instanceof SVGElement || /^(none|normal|)$/.test(style.content)) return [];
  const copy = document.createElement('span');
  copyStyles(style, copy, inherited);
  const [, text] = /^"(.*?)(?<!\\)"/.exec(style.content) ?? [];
  if (text !== undefined) copy.style.content = '';
  copy.textContent = text ?? '';
  return [copy];
}

/** A row of a numbered list keeps its number. */
function numberOf(element: Element): Partial<CSSStyleDeclaration> {
  const list = element.parentElement;
  if (!(list instanceof HTMLOListElement)) return {};
  const rows = [...list.children].filter(({ localName }) => localName === 'li');
  return { counterSet: `list-item ${list.start + rows.indexOf(element)}` };
}
