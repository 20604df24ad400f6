import { shownChildrenOf } from './flat-tree.js';

const LONGEST_NAME = 80;
/** What holds text that is not shown as such. */
const UNSPOKEN = '[aria-hidden=true],textarea,option,title,desc';

/** Fields whose value is a text that they show. */
const SHOWS_VALUE = /^(text|search|email|tel|url|number|button|submit|reset)$/;

/** What to call an element in announcements: its label, or else the text that it shows, a picture's, or its id. Parts can be left out. */
export function nameOf(element: Element, label?: string | null, without: Element[] = []): string {
  const name =
    label ?? (textIn(element, without).trim() || element.querySelector('img')?.alt || element.id);
  return name.replace(/\s+/g, ' ').slice(0, LONGEST_NAME);
}

/** Stops at what a name can hold, however much there is. Boxes of their own are set apart by spaces. */
function textIn(root: Element, without: Element[]): string {
  let text = '';
  const read = (parent: Element, isVisible: boolean): void => {
    const isFolded = parent.matches('details:not([open])');
    for (const node of shownChildrenOf(parent)) {
      if (text.length > LONGEST_NAME) return;
      if (node instanceof Text && isVisible && !isFolded)
        text = (text + node.data).replace(/\s+/g, ' ');
      if (!(node instanceof Element) || without.includes(node) || node.matches(UNSPOKEN)) continue;
      const { display, visibility, opacity } = getComputedStyle(node);
      if (display === 'none' || opacity === '0' || (isFolded && node.localName !== 'summary'))
        continue;
      const space = /^(inline|contents)$/.test(display) && node.localName !== 'br' ? '' : ' ';
      text += space;
      if (node instanceof HTMLSelectElement) text += node.selectedOptions[0]?.label ?? '';
      else if (node instanceof HTMLInputElement)
        text += SHOWS_VALUE.test(node.type) ? node.value : '';
      // An item that has gone out of sight as a whole still has its name.
      else read(node, visibility === 'visible' || getComputedStyle(root).visibility !== 'visible');
      text += space;
    }
  };
  read(root, true);
  return text;
}
