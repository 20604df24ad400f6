import { shownChildrenOf } from './flat-tree.js';

/** The most elements that are copied. Reading all the styles of each takes a third of a millisecond. */
const MAX_ELEMENTS = 150;
/** What is copied as it is. Any other could load, run or submit something, and becomes a `<div>` with its look. */
const KEPT =
  'img,br,input,textarea,select,option,progress,meter,table,tbody,thead,tfoot,tr,td,th,svg,svg *';
const LEFT_OUT = 'script,style,link,template,source,animate,animateMotion,animateTransform,set';
const KEPT_ATTRIBUTE = /^(?!on|name$|form|auto|class$|style$|data-|tabindex$|popover$|slot$|is$)/;
/** What would set it moving, or has no use in a picture. */
const NOT_COPIED = /^(--|animation|transition|view-transition|anchor-name|pointer-events|overlay$)/;

/** A picture of an element in HTML, which looks as that does now wherever it is put, and does nothing. */
export function likenessOf(element: Element): HTMLElement | SVGElement {
  let count = 0;
  const copyOf = (node: Node): Node[] => {
    if (node instanceof Text) return [node.cloneNode()];
    if (!(node instanceof Element) || node.matches(LEFT_OUT)) return [];
    const style = getComputedStyle(node);
    if (style.display === 'none' || ++count > MAX_ELEMENTS) return [];
    const copy = shellOf(node);
    copyStyles(style, copy);
    const isFolded = node.matches('details:not([open])');
    const children = [...shownChildrenOf(node)].filter(
      (child) => !isFolded || child.nodeName === 'SUMMARY',
    );
    copy.append(
      ...pseudoOf(node, '::before'),
      ...children.flatMap(copyOf),
      ...pseudoOf(node, '::after'),
    );
    copyState(node, copy);
    return [copy];
  };
  return copyOf(element)[0] as HTMLElement;
}

function shellOf(element: Element): HTMLElement | SVGElement {
  if (element instanceof HTMLCanvasElement || element instanceof HTMLVideoElement) {
    const size = { width: element.clientWidth, height: element.clientHeight };
    const canvas = Object.assign(document.createElement('canvas'), size);
    if (size.width && size.height && (element instanceof HTMLVideoElement || element.width))
      canvas.getContext('2d')!.drawImage(element, 0, 0, size.width, size.height);
    return canvas;
  }
  if (!element.matches(KEPT)) return document.createElement('div');
  const shell = document.createElementNS(element.namespaceURI, element.localName) as HTMLElement;
  for (const attribute of element.attributes)
    if (KEPT_ATTRIBUTE.test(attribute.name)) shell.setAttributeNode(attribute.cloneNode() as Attr);
  return shell;
}

function copyStyles(style: CSSStyleDeclaration, copy: HTMLElement | SVGElement): void {
  for (const name of style)
    if (!NOT_COPIED.test(name)) copy.style.setProperty(name, style.getPropertyValue(name));
}

function copyState(element: Element, copy: Element): void {
  if (element instanceof HTMLImageElement)
    Object.assign(copy, { srcset: '', src: element.currentSrc || element.src });
  else if (element instanceof HTMLInputElement && element.type !== 'file')
    Object.assign(copy, { value: element.value, checked: element.checked });
  else if (element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement)
    Object.assign(copy, { value: element.value });
}

function pseudoOf(element: Element, name: string): HTMLElement[] {
  const style = getComputedStyle(element, name);
  if (!(element instanceof HTMLElement) || /^(none|normal)$/.test(style.content)) return [];
  const copy = document.createElement('span');
  copyStyles(style, copy);
  const [, text] = /^"(.*?)(?<!\\)"/.exec(style.content) ?? [];
  if (text !== undefined) copy.style.content = '';
  copy.textContent = text ?? '';
  return [copy];
}
