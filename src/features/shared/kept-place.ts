import { claim, GAP_ATTRIBUTE, LIFTED_ATTRIBUTE } from '../../dom/copies.js';
import { bottomMargin, marginOf } from '../../dom/margins.js';
import { adoptSheet, dropSheet, type Root } from '../../dom/page-styles.js';
import { overrideStyles } from '../../dom/style-override.js';
import type { Footprint } from '../../drag/top-layer-item.js';

/** What a placeholder needs of an element in order to be laid out as that is. */
const PLACING = ['gridArea', 'alignSelf', 'justifySelf', 'float', 'order'] as const;

/** The nearest node that way that takes room. */
function neighbourOf(node: Node, way: 'previousSibling' | 'nextSibling'): Node | undefined {
  for (let next = node[way]; next; next = next[way]) {
    if (next instanceof Text && next.data.trim()) return next;
    const isBox = next instanceof Element && next.getClientRects().length > 0;
    if (isBox && !isOutOfFlow(next as Element)) return next;
  }
  return undefined;
}

const isOutOfFlow = (element: Element): boolean =>
  /absolute|fixed/.test(getComputedStyle(element).position);

function rectOf(node: Node): number[] {
  const range = new Range();
  range.selectNode(node);
  const { x, y, width, height } = (node instanceof Element ? node : range).getBoundingClientRect();
  return [x, y, width, height];
}

/**
 * Keeps an element's place open while it is out of the flow, without adding a node. A pseudo-element of
 * its parent takes the place, or else a neighbour's margin does.
 */
export class KeptPlace {
  readonly #element: HTMLElement;
  readonly #parent: HTMLElement | null;
  readonly #previous?: Node;
  readonly #next?: Node;
  readonly #style: Partial<CSSStyleDeclaration>;
  /** The nodes that would show a change of layout, each with its rectangle. */
  readonly #witnesses: Map<Node, number[]>;
  readonly #parentSize?: Keyframe;
  readonly #undo: (() => void)[] = [];
  #following?: CSSStyleRule;

  /** Make it while the element is in the flow. */
  constructor(element: HTMLElement) {
    const parent = (this.#parent = isOutOfFlow(element) ? null : element.parentElement);
    const style = getComputedStyle(element);
    this.#element = element;
    this.#previous = neighbourOf(element, 'previousSibling');
    this.#next = neighbourOf(element, 'nextSibling');
    this.#style = {
      ...Object.fromEntries(PLACING.map((name) => [name, style[name]])),
      display: style.display.startsWith('inline') ? 'inline-block' : 'block',
    };
    const after = parent && neighbourOf(parent, 'nextSibling');
    const witnesses = [parent, after, this.#previous, this.#next].filter((node) => !!node);
    this.#witnesses = new Map(witnesses.map((node) => [node, rectOf(node)]));
    if (!parent) return;
    const { width, height } = getComputedStyle(parent);
    this.#parentSize = { width, height };
  }

  /** Call just before it leaves the flow. */
  open(footprint: Footprint): void {
    const [parent, previous, next] = [this.#parent, this.#previous, this.#next];
    if (!parent) return;
    const isFree = (name: string) => /^(none|normal)$/.test(getComputedStyle(parent, name).content);
    const hasOrder = /flex|grid/.test(getComputedStyle(parent).display);
    if (!previous && isFree('::before')) this.#addPseudo(parent, '::before', footprint);
    else if ((!next || hasOrder) && isFree('::after'))
      this.#addPseudo(parent, '::after', footprint);
  }

  /** Call once it has left. Tells whether all around it is where it was. */
  settle(): boolean {
    const [parent, previous, next] = [this.#parent, this.#previous, this.#next];
    const errorOf = (node: Node) =>
      rectOf(node).map((each, i) => this.#witnesses.get(node)![i] - each);
    const isOff = (node: Node) => errorOf(node).some((error) => Math.abs(error) > 0.5);
    const hold = (element: Element, styles: Keyframe) =>
      this.#undo.push(overrideStyles([[element, styles]]));
    if (parent && isOff(parent)) hold(parent, this.#parentSize!);
    this.#following?.style.removeProperty('transition-duration');
    if (next && isOff(next)) {
      const [across, down] = errorOf(next);
      if (down && previous instanceof HTMLElement)
        hold(previous, { marginBottom: `${bottomMargin(previous)(down)}px` });
      else if (next instanceof Element)
        hold(next, { marginLeft: `${marginOf(next, 'left') + across}px` });
    }
    return ![...this.#witnesses.keys()].some(isOff);
  }

  close(): void {
    for (const undo of this.#undo.splice(0)) undo();
  }

  #addPseudo(parent: HTMLElement, name: string, { width, height, placing }: Footprint): void {
    const mark = this.#element.getAttribute(LIFTED_ATTRIBUTE)!;
    const [root, sheet] = [parent.getRootNode() as Root, new CSSStyleSheet()];
    const ruleFor = (selector: string) =>
      sheet.cssRules[sheet.insertRule(`[${GAP_ATTRIBUTE}~=${mark}]${selector}{}`)] as CSSStyleRule;
    Object.assign(ruleFor(name).style, this.#style, placing, {
      content: '""',
      flex: 'none',
      verticalAlign: 'top',
      width: `${width}px`,
      height: `${height}px`,
    });
    if (name === '::after' && this.#next) {
      this.#following = ruleFor(`>[${LIFTED_ATTRIBUTE}=${mark}]~*`);
      // A transition of `all` would put the change off.
      this.#following.style.cssText = 'order: 1; transition-duration: 0s !important';
    }
    claim(parent);
    const marks = () => parent.getAttribute(GAP_ATTRIBUTE)?.split(' ') ?? [];
    parent.setAttribute(GAP_ATTRIBUTE, [...marks(), mark].join(' '));
    adoptSheet(root, sheet);
    this.#undo.push(() => {
      const others = marks().filter((each) => each !== mark);
      if (others.length) parent.setAttribute(GAP_ATTRIBUTE, others.join(' '));
      else parent.removeAttribute(GAP_ATTRIBUTE);
      dropSheet(root, sheet);
    });
  }
}
