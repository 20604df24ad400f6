// Brings the stage's DOM into line with a new projection. Elements that stay keep their motion,
// and what the library itself has added to the DOM is left alone.
import { holderIn, type Safe } from './projection.js';

function write(element: Element, name: string, value: string | undefined): void {
  if (name === 'style') (element as HTMLElement).style.cssText = value ?? '';
  else if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

export function create(node: Safe, owner = document): Element | Text {
  if (node.tag === '#text') return (node.live = new Text(node.text));
  const element = owner.createElementNS(node.namespace, node.tag);
  for (const [name, value] of node.attributes) write(element, name, value);
  const holder = holderIn(element);
  for (const child of node.children) holder.appendChild(create(child, holder.ownerDocument));
  return (node.live = element);
}

/** What makes an old element the same as a new one, from the surest sign to the weakest. */
const SIGNS: ((node: Safe) => string | undefined)[] = [
  ({ attributes }) => attributes.get('id'),
  ({ text }) => text,
  ({ tag }) => tag,
];

function pair(before: Safe[], after: Safe[]): Map<Safe, Safe> {
  const pairs = new Map<Safe, Safe>();
  const free = new Set(before.filter(({ tag }) => tag !== '#text'));
  // What is unchanged at either end stays itself, even among others that are just like it.
  for (const end of [(index: number) => index, (index: number) => -1 - index]) {
    for (let index = 0; index < Math.min(before.length, after.length); index++) {
      const [old, node] = [before.at(end(index))!, after.at(end(index))!];
      if (old.tag !== node.tag || old.text !== node.text || pairs.has(node)) break;
      if (free.delete(old)) pairs.set(node, old);
    }
  }
  for (const signOf of SIGNS) {
    // Those who use a template watch for another, not for changes in it.
    const keyOf = (node: Safe) => {
      const sign = node.tag === 'template' ? node.text : signOf(node);
      return sign && `${node.tag} ${sign}`;
    };
    const waiting = new Map<string | undefined, Safe[]>();
    for (const old of free) {
      if (!waiting.has(keyOf(old))) waiting.set(keyOf(old), []);
      waiting.get(keyOf(old))!.push(old);
    }
    for (const node of after) {
      const old = !pairs.has(node) && keyOf(node) && waiting.get(keyOf(node))?.shift();
      if (old && free.delete(old)) pairs.set(node, old);
    }
  }
  return pairs;
}

/** Hears of each element that stays, once its attributes are up to date. */
export type Kept = (old: Safe, node: Safe) => void;

export function patch(old: Safe, node: Safe, kept: Kept): void {
  const element = (node.live = old.live) as Element;
  for (const name of new Set([...old.attributes.keys(), ...node.attributes.keys()])) {
    const value = node.attributes.get(name);
    if (value !== old.attributes.get(name)) write(element, name, value);
  }
  kept(old, node);
  if (node.tag === 'template') return;

  const pairs = pair(old.children, node.children);
  for (const [index, child] of node.children.entries()) {
    // Text stays if it is unchanged, and still follows the same element.
    const twin = old.children.at(index);
    const follows = !index || pairs.get(node.children[index - 1]) === old.children[index - 1];
    if (follows && twin?.tag === '#text' && child.tag === '#text' && twin.text === child.text)
      pairs.set(child, twin);
  }
  const staying = new Set(pairs.values());
  for (const child of old.children) if (!staying.has(child)) child.live!.remove();

  const order = new Map(old.children.map((child, index) => [child, index]));
  let reached = -1;
  let previous: ChildNode | undefined;
  for (const child of node.children) {
    const twin = pairs.get(child);
    if (twin) patch(twin, child, kept);
    else create(child);
    if (twin && order.get(twin)! > reached) reached = order.get(twin)!;
    else if (previous) previous.after(child.live!);
    else element.prepend(child.live!);
    previous = child.live;
  }
}
