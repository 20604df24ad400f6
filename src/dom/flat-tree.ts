/** The elements below `root` in the order they are shown, through open shadow roots and slots. */
export function flatDescendants(root: Element, isLeaf: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  const stack: Element[] = [];
  // Asking for `children` makes an object that the parent then keeps.
  const pushChildren = (parent: ParentNode): void => {
    for (let child = parent.lastElementChild; child; child = child.previousElementSibling)
      stack.push(child);
  };
  pushChildren(root);
  for (let element; (element = stack.pop());) {
    found.push(element);
    if (isLeaf(element)) continue;
    if (element instanceof HTMLSlotElement)
      for (const each of element.assignedElements({ flatten: true }).reverse()) stack.push(each);
    else pushChildren(element.shadowRoot ?? element);
  }
  return found;
}

/** The nodes that are shown in it. The shadow roots of our own tags hold only helpers. */
export function shownChildrenOf(element: Element): Iterable<Node> {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  const root = element.localName.startsWith('spring-') ? null : element.shadowRoot;
  return (root ?? element).childNodes;
}

export const flatParentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** The element and those that it is shown in, nearest first, through open slots and shadow roots. */
export function* flatAncestry(element: Element): Generator<Element> {
  for (let next: Element | undefined = element; next; next = flatParentOf(next)) yield next;
}

/** Those that lie between an element and one around it, nearest first. None if a closed shadow root hides the way. */
export function boxesBetween(element: Element, container: Element): Element[] {
  const boxes: Element[] = [];
  for (const box of flatAncestry(element)) {
    if (box === container) return boxes;
    // The container's own slot is not the author's.
    if (box !== element && box.parentNode !== container.shadowRoot) boxes.push(box);
  }
  return [];
}

export type BoxFinder = (element: Element) => Element[];

/** `boxesBetween` for many elements while the DOM stays as it is. Siblings get the same array. */
export function boxFinderFor(container: Element): BoxFinder {
  const byParent = new Map<Element | undefined, Element[]>();
  return (element) => {
    const parent = flatParentOf(element);
    if (!byParent.has(parent)) byParent.set(parent, boxesBetween(element, container));
    return byParent.get(parent)!;
  };
}
