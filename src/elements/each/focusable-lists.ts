import { BorrowedAttributes } from '../../dom/borrowed-attributes.js';

/** The lists that have a `tabindex` of ours, and how many of their items need that. */
const held = new WeakMap<Element, { attributes: BorrowedAttributes; count: number }>();

export function holdList(list: HTMLElement): void {
  const hold = held.get(list) ?? { attributes: new BorrowedAttributes(list), count: 0 };
  held.set(list, hold);
  if (!hold.count++) hold.attributes.set('tabindex', '-1');
}

export function releaseList(list: HTMLElement): void {
  const hold = held.get(list)!;
  if (!--hold.count) hold.attributes.clear();
}
