export const isBefore = (a: Node, b: Node): boolean =>
  !!(a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING);

/** For `sort()`. */
export const inDocumentOrder = (a: Node, b: Node): number => (isBefore(a, b) ? -1 : 1);

/** The tree that a connected element is in, and those around that. */
export function rootsAround(element: Element): (Document | ShadowRoot)[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return root instanceof ShadowRoot ? [root, ...rootsAround(root.host)] : [root];
}
