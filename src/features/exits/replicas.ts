// An element that has been removed has no styles to read. Its replica has: a copy of it that can do
// nothing, inside copies of the boxes that it was in. That is in the page for a moment, after `<body>`
// or at the end of a shadow root, so that it is no child of anything of the author's.
import { groupBy } from '../../dom/arrays.js';
import { copyState, MAX_ELEMENTS } from '../../dom/likeness.js';
import { isOwnTag, replicaTags } from '../../dom/shadow.js';

/** What would load, play or run something. */
const ACTIVE = /^(script|style|link|meta|base|title|iframe|object|embed|audio|source|track)$/;
const OWN_BOX = /^(spring-(panel|item)|clothes-line)$/;
/** Beyond this many siblings, making our own tags for them would take too long. */
const MOST_TAGS = 100;
const KEPT_ATTRIBUTE =
  /^(?!on|name$|form$|auto|popover|is$|src|poster$|style$|data-spring-(state|lifted|gap))/;
/** What a box may have by a state or a slot, which its replica lacks. */
const INHERITED = ['color', 'fontFamily', 'fontSize', 'fontWeight'] as const;

/** The DOM as it was before some edits. */
class FormerTree {
  readonly #edits: Map<Node, MutationRecord[]>;
  readonly #parents = new Map<Node, Node>();

  constructor(edits: MutationRecord[]) {
    this.#edits = groupBy(edits.toReversed(), ({ target }) => target);
    for (const { target, removedNodes } of edits.toReversed())
      for (const node of removedNodes) this.#parents.set(node, target);
  }

  parentOf(node: Node): Node | null {
    return this.#parents.get(node) ?? node.parentNode;
  }

  childrenOf(parent: Node): Set<Node> {
    const next = new Map<Node | null, Node | null>();
    const link = (nodes: (Node | null)[]) => nodes.reduce((a, b) => (next.set(a, b), b));
    link([null, ...parent.childNodes, null]);
    for (const { previousSibling, removedNodes, nextSibling } of this.#edits.get(parent) ?? [])
      link([previousSibling, ...removedNodes, nextSibling]);
    const children = new Set<Node>();
    for (let node = next.get(null); node && !children.has(node); node = next.get(node))
      children.add(node);
    return children;
  }
}

/** Replicas of removed elements, which are in the page until `remove()` is called. */
export class Replicas {
  readonly #tree: FormerTree;
  readonly #wanted: Set<Node>;
  /** The boxes that the wanted elements were in. */
  readonly #around = new Set<Node>();
  readonly #replicas = new Map<Element, Element>();
  readonly #originals = new Map<Element, Element>();
  readonly #tops: Element[] = [];
  readonly #styles = new Map<Element, Keyframe>();
  readonly #animations: Animation[];
  #budget = 0;

  /** @param edits Those that removed the elements. */
  constructor(elements: Element[], edits: MutationRecord[]) {
    const tree = (this.#tree = new FormerTree(edits));
    this.#wanted = new Set(elements);
    const roots = new Map<Element, ParentNode>();
    for (let node of elements as Node[])
      for (let parent; (parent = tree.parentOf(node)); node = parent) {
        const isRoot = parent === document.documentElement || parent instanceof ShadowRoot;
        if (isRoot) roots.set(node as Element, parent as ParentNode);
        if (isRoot || this.#around.has(parent)) break;
        this.#around.add(parent);
      }
    const tops = Array.from(roots, ([top, root]) => [this.#replicate(top), root] as const);
    for (const [top, root] of tops) {
      this.#tops.push(root.appendChild(top));
      this.#styles.set(top, { ...this.#styles.get(top), position: 'fixed' });
    }
    this.#renameUnstyled();
    // The page's entrances start anew on a replica, and would show it at their first frame.
    for (const each of this.#tops.flatMap((top) => top.getAnimations({ subtree: true })))
      if (each.effect!.getComputedTiming().endTime !== Infinity) each.finish();
    this.#animations = Array.from(this.#styles, ([replica, styles]) =>
      replica.animate([styles, styles], { fill: 'both' }),
    );
  }

  /** Nothing if the edits do not tell where it was. */
  of(element: Element): Element | undefined {
    return this.#replicas.get(element);
  }

  readonly originalOf = (replica: Element): Element => this.#originals.get(replica) ?? replica;

  remove(): void {
    for (const animation of this.#animations) animation.cancel();
    for (const top of this.#tops) top.remove();
  }

  #replicate(element: Element): Element {
    if (this.#wanted.has(element)) {
      this.#budget = 2 * MAX_ELEMENTS;
      const replica = this.#copyWhole(element);
      this.#replicas.set(element, replica);
      return replica;
    }
    const replica = this.#dress(blankFor(element, !this.#around.has(element)), element);
    // A sibling is there only to be counted, as by `:nth-child()`.
    if (!this.#around.has(element)) {
      (replica as Partial<HTMLElement>).style?.setProperty('display', 'none', 'important');
      return replica;
    }
    if (element.isConnected) this.#pin(element, replica);
    for (const child of this.#tree.childrenOf(element))
      if (child instanceof Element) replica.append(this.#replicate(child));
    return replica;
  }

  #copyWhole(element: Element): Element {
    const { shadowRoot } = element;
    const isHost = !!shadowRoot && !isOwnTag(element);
    const replica = this.#dress(
      isHost ? document.createElement('span') : blankFor(element),
      element,
    );
    const copies = ({ childNodes }: Node) =>
      Array.from(childNodes).flatMap((child) => {
        if (!(child instanceof Element) || child.localName === 'style')
          return child.cloneNode(true);
        return this.#budget-- > 0 ? this.#copyWhole(child) : [];
      });
    replica.append(...copies(element));
    if (isHost) {
      const root = replica.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = shadowRoot.adoptedStyleSheets;
      root.append(...copies(shadowRoot));
    }
    copyState(element, replica);
    if (replicaTags.has(replica) && !this.#wanted.has(element)) copyCustomStates(element, replica);
    this.#originals.set(replica, element);
    return replica;
  }

  /** Gives a blank element the attributes of another. */
  #dress(shell: Element, element: Element): Element {
    for (const attribute of element.attributes)
      if (KEPT_ATTRIBUTE.test(attribute.name))
        shell.setAttributeNode(attribute.cloneNode() as Attr);
    if (element instanceof HTMLInputElement) copyState(element, shell);
    if (!element.hasAttribute('style')) return shell;
    const { style } = element as HTMLElement;
    if ('style' in shell) (shell as HTMLElement).style.cssText = style.cssText;
    else this.#styles.set(shell, keyframeOf(style));
    return shell;
  }

  /** An item is never inline. If a custom one's classes leave it so, it is styled by its name. */
  #renameUnstyled(): void {
    const unstyled = [...this.#replicas].filter(
      ([{ localName }, replica]) =>
        localName !== replica.localName &&
        !replica.shadowRoot &&
        getComputedStyle(replica).display === 'inline',
    );
    for (const [element, span] of unstyled) {
      const replica = this.#dress(namesakeOf(element), element);
      replica.append(...span.childNodes);
      span.replaceWith(replica);
      this.#replicas.set(element, replica);
    }
  }

  #pin(box: Element, replica: Element): void {
    const style = getComputedStyle(box);
    const { width, boxSizing } = style;
    this.#styles.set(replica, {
      ...this.#styles.get(replica),
      ...Object.fromEntries(INHERITED.map((name) => [name, style[name]])),
      ...(parseFloat(width) && { width, boxSizing, minWidth: width, maxWidth: width }),
    });
  }
}

/** An element of no namespace is never upgraded, loaded or run. Chromium matches none of its classes, though. */
const namesakeOf = ({ localName }: Element): Element => document.createElementNS(null, localName);

/** One that the same selectors match, as far as can be, and that does nothing. */
function blankFor(element: Element, isSibling = false): Element {
  const { localName, namespaceURI, parentElement } = element;
  const isActive = ACTIVE.test(localName) || !!customElements.get(localName);
  if (!isActive) return document.createElementNS(namespaceURI, localName);
  const isOneOfMany = isSibling && (parentElement?.childElementCount ?? Infinity) > MOST_TAGS;
  if (OWN_BOX.test(localName) && !isOneOfMany) {
    const tag = document.createElement(localName);
    replicaTags.add(tag);
    return tag;
  }
  return element.classList.length ? document.createElement('span') : namesakeOf(element);
}

/** Those of a panel or an item inside what was removed. */
function copyCustomStates(...tags: Element[]): void {
  const [from, to] = tags as (Element & { internals: ElementInternals })[];
  for (const state of from.internals.states) to.internals.states.add(state);
}

const keyframeOf = (style: CSSStyleDeclaration): Keyframe =>
  Object.fromEntries(
    Array.from(style, (name) => [
      name.startsWith('--') ? name : name.replace(/-\w/g, (part) => part[1].toUpperCase()),
      style.getPropertyValue(name),
    ]),
  );
