// A clone or an `innerHTML` of an item carries what the library had written on it at that moment. Such
// a copy is cleaned as it is put into the page, before it is painted.
import { removeEmptyStyle } from './pose.js';
import { STATE_ATTRIBUTE } from './shadow.js';

/** On an item that is shown apart from its list. It starts with `popover` if that attribute is ours too. */
export const LIFTED_ATTRIBUTE = 'data-spring-lifted';
/** On a list that has room for such an item. */
export const GAP_ATTRIBUTE = 'data-spring-gap';
/** In `STATE_ATTRIBUTE`, this comes before the name of each other attribute that is ours. */
export const BORROWED_PREFIX = '+';

const MARKED = `[${STATE_ATTRIBUTE}],[${LIFTED_ATTRIBUTE}],[${GAP_ATTRIBUTE}]`;

/** The elements that the library has written on itself, and will clean itself. */
const originals = new WeakSet<Element>();
const watchedRoots = new WeakSet<Node>();
let insertions: MutationObserver | undefined;

/** Call before writing on an element. It is cleaned if it is a copy, and from now on so are its own copies. */
export function claim(element: HTMLElement): void {
  if (originals.has(element)) return;
  if (element.matches(MARKED)) clean(element);
  originals.add(element);
  for (const root of [element.getRootNode() as Document | ShadowRoot, document]) {
    if (watchedRoots.has(root)) continue;
    watchedRoots.add(root);
    insertions ??= new MutationObserver((records) => {
      for (const { addedNodes } of records)
        for (const node of addedNodes) if (node instanceof Element) cleanCopiesIn(node);
    });
    insertions.observe(root, { childList: true, subtree: true });
    cleanCopiesIn(root);
  }
}

function cleanCopiesIn(root: Element | Document | ShadowRoot): void {
  const isMarked = root instanceof Element && root.matches(MARKED);
  for (const element of [...(isMarked ? [root] : []), ...root.querySelectorAll(MARKED)])
    if (!originals.has(element)) clean(element as HTMLElement);
}

function clean(element: HTMLElement): void {
  const states = element.getAttribute(STATE_ATTRIBUTE)?.split(' ') ?? [];
  const borrowed = states.flatMap((word) => (word[0] === BORROWED_PREFIX ? word.slice(1) : []));
  if (element.getAttribute(LIFTED_ATTRIBUTE)?.startsWith('popover')) borrowed.push('popover');
  for (const name of [...borrowed, STATE_ATTRIBUTE, LIFTED_ATTRIBUTE, GAP_ATTRIBUTE])
    element.removeAttribute(name);
  if (states.length) removePose(element, states.includes('displaced'));
}

/** Takes a copied pose out of an element's `style`. */
export function removePose(element: HTMLElement, isDisplaced: boolean): void {
  const { style } = element;
  const { length } = style;
  for (const name of [
    '--spring-dx',
    '--spring-dy',
    ...(isDisplaced ? ['translate', 'rotate'] : []),
  ])
    style.removeProperty(name);
  if (length) removeEmptyStyle(element);
}
