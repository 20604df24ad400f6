// Copies what an element shows, and nothing that it does. The page's styles and ids do not reach
// into a shadow root, so what an icon needs of them comes along.

export const LIST = 'ul, ol, menu';
const LEFT_OUT = `${LIST}, script, style, link, template, iframe, object, embed, audio, video, input, select, textarea`;
const INTERACTIVE = 'a, button, label, summary, details, form, slot';
const BEHAVIOUR = /^(on.*|tabindex|autofocus|contenteditable|accesskey|popover|part)$/;
const FONT = ['font-family', 'font-weight', 'font-style'];
const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin'];

export const isHidden = (element: Element): boolean =>
  element.hasAttribute('hidden') || getComputedStyle(element).display === 'none';

function keepLook(original: Element, copy: HTMLElement | SVGElement): void {
  const style = getComputedStyle(original);
  const around = getComputedStyle(original.parentElement ?? original);
  for (const name of original instanceof SVGElement ? PAINT : FONT) {
    const value = style.getPropertyValue(name);
    if (value !== around.getPropertyValue(name))
      copy.style.setProperty(name, value === style.color ? 'currentColor' : value);
  }
  if (style.position === 'absolute' && style.width === '1px') copy.classList.add('spoken-only');
  const [, glyph] = /^"([^"]+)"/.exec(getComputedStyle(original, '::before').content) ?? [];
  if (glyph) copy.prepend(glyph);
}

/** The symbol of the page's sprite that a `<use>` refers to. */
function symbolOf(use: SVGUseElement): Node[] {
  const { baseVal: href } = use.href;
  const tree = use.getRootNode() as Document | ShadowRoot;
  const symbol = href.startsWith('#') && tree.getElementById(href.slice(1));
  if (!symbol) return [];
  const definitions = document.createElementNS(use.namespaceURI, 'defs');
  definitions.append(symbol.cloneNode(true));
  return [definitions];
}

export function copyNode(node: Node): Node[] {
  if (node instanceof Text) return [node.cloneNode()];
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) return [];
  if (node.matches(LEFT_OUT) || (!node.parentElement?.closest('svg') && isHidden(node))) return [];
  if (node.matches(INTERACTIVE)) return copyContent(node);

  const copy = node.cloneNode() as typeof node;
  for (const name of copy.getAttributeNames()) if (BEHAVIOUR.test(name)) copy.removeAttribute(name);
  copy.append(...copyContent(node));
  keepLook(node, copy);
  if (node.matches('svg, img')) copy.part.add('icon');
  return node instanceof SVGUseElement ? [...symbolOf(node), copy] : [copy];
}

export const copyContent = (source: Element): Node[] =>
  source instanceof HTMLInputElement
    ? [new Text(source.value)]
    : [...source.childNodes].flatMap(copyNode);
