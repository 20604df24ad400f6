// The page's one registry of identities. An item that goes, or that others may start from, leaves a
// trace here. The next item with that identity, in any panel, goes on from it.
import type { Item } from '../scene/item.js';
import { arriveFrom, type Sighting } from './sighting.js';

/** What makes two items the same thing: their element, their `value`, or their `shared` name. */
export type Identity = Element | `value ${string}` | `shared ${string}`;

export interface Trace {
  /** The item that left it. */
  readonly item: Item;
  /** Where and how that is seen, or last was. Nothing if it cannot be. */
  see(): Sighting | undefined;
  /** Whether an item with the same `value` is the same thing. That is unique only among some lists. */
  covers?(item: Item): boolean;
  /** Another item has gone on from it. */
  onTakeOver(): void;
}

/** Each identity's, from the oldest to the newest. */
const traces = new Map<Identity, Trace[]>();
const identities = new WeakMap<Trace, Identity[]>();
/** The items that were removed in this task, and that others have gone on from. */
const replaced = new Set<Item>();

const identitiesOf = ({ element, value, options: { shared } }: Item): Identity[] => [
  ...(shared ? [`shared ${shared}` as const] : []),
  element,
  ...(value ? [`value ${value}` as const] : []),
];

export const tracesOf = (identity: Identity): readonly Trace[] => traces.get(identity) ?? [];

export const isRegistered = (trace: Trace): boolean => identities.has(trace);

export const wasReplaced = (item: Item): boolean => replaced.has(item);

export function register(trace: Trace, under = identitiesOf(trace.item)): void {
  identities.set(trace, under);
  for (const identity of under)
    if (!traces.get(identity)?.push(trace)) traces.set(identity, [trace]);
}

export function unregister(trace: Trace): void {
  for (const identity of identities.get(trace) ?? []) {
    const others = traces.get(identity)!;
    others.splice(others.lastIndexOf(trace), 1);
    if (!others.length) traces.delete(identity);
  }
  identities.delete(trace);
}

/** The newest trace that an item without a `shared` name would go on from. */
export function traceFor(item: Item): Trace | undefined {
  const { element, value } = item;
  if (!traces.size) return undefined;
  return (
    tracesOf(element).at(-1) ?? tracesOf(`value ${value}`).findLast((each) => each.covers?.(item))
  );
}

/** Ends a trace, and the others of its item, since another item stands for that now. */
function retire(trace: Trace): void {
  const { item } = trace;
  const all = (identities.get(trace) ?? []).flatMap(tracesOf).filter((each) => each.item === item);
  for (const each of new Set(all)) each.onTakeOver();
  if (item.element.isConnected) return;
  if (!replaced.size) setTimeout(() => replaced.clear());
  replaced.add(item);
}

/** Has an item go on from a trace, in a pass that has measured it. Gives what it went on from. */
export function takeOver(item: Item, trace: Trace): Sighting | undefined {
  const sighting = trace.see();
  retire(trace);
  if (sighting) arriveFrom(item, sighting);
  return sighting;
}
