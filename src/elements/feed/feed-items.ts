import { origins, type Entry, type ParsedEntry } from '../../feeds/entry.js';
import { distinctNames } from '../../feeds/names.js';
import type { SpringItem } from '../item/spring-item.js';
import { createItem } from './card.js';
import type { SpringFeed } from './spring-feed.js';

/** On each item that a feed makes, so that one from a saved copy of the page is known as such. */
const ENTRY_ATTRIBUTE = 'data-spring-entry';

interface Card {
  /** Weak, since the author may move it into something that is then removed. */
  item: WeakRef<HTMLElement>;
  entry: Entry;
}

/** The items that a feed has made, kept from one load to the next. */
export class FeedItems {
  /** The feed's `proxy`, for items that outlive it. */
  readonly route: { proxy?: string } = {};
  readonly #feed: SpringFeed;
  /** Keyed by an entry's identity: its feed, its id there, and a count if that repeats. */
  #cards = new Map<string, Card>();

  constructor(feed: SpringFeed) {
    this.#feed = feed;
  }

  /** Shows these entries and whatever was picked, and gives the entries with distinct ids. */
  update(entries: ParsedEntry[], source: string): Entry[] {
    const keys = keysOf(entries, source);
    const current = new Set(keys);
    const picked = this.#picked();
    for (const [key, card] of this.#cards) {
      const item = card.item.deref();
      if (current.has(key) || picked.has(item!)) continue;
      item?.remove();
      this.#cards.delete(key);
    }

    if (source) this.#removeCopies();

    const distinct = distinctNames((id, n) => `${id}#${n}`);
    for (const { entry } of this.#cards.values()) distinct(entry.id);
    const template = this.#feed.querySelector('template');
    const cards = entries.map(({ enclosureIsIllustration, ...fresh }, i) => {
      const old = this.#cards.get(keys[i]);
      const entry = { ...fresh, id: old?.entry.id ?? distinct(fresh.id) };
      const kept = old?.item.deref();
      const item = kept ?? createItem(entry, template);
      if (kept && JSON.stringify(old?.entry) !== JSON.stringify(entry))
        refresh(item, createItem(entry, template));
      item.toggleAttribute(ENTRY_ATTRIBUTE, true);
      this.#cards.set(keys[i], { item: new WeakRef(item), entry });
      origins.set(item, { entry: { ...entry, enclosureIsIllustration }, feed: this.route });
      return { item, entry };
    });
    this.#arrange(cards.map(({ item }) => item));
    return cards.map(({ entry }) => entry);
  }

  #removeCopies(): void {
    for (const child of [...this.#feed.children])
      if (child.hasAttribute(ENTRY_ATTRIBUTE) && !origins.has(child)) child.remove();
  }

  /** The items that now hang on another line than the one they started on, or are being dragged. */
  #picked(): Set<Element> {
    const all = [...this.#cards.values()].flatMap(({ item }) => item.deref() ?? []);
    const items = all as Partial<SpringItem>[];
    items[0]?.scene?.flush();
    const home = items[0]?.homeLine?.member;
    const others = home?.group?.order.lines.filter((line) => line !== home) ?? [];
    const held = items.filter(({ member }) => member?.drag) as SpringItem[];
    return new Set([...others.flatMap((line) => line.members), ...held]);
  }

  /** Puts the items in order, moving none that already is: a move would cost it its focus. */
  #arrange(items: HTMLElement[]): void {
    const wanted = new Set<Element>(items);
    const present = [...this.#feed.children].filter((child) => wanted.has(child));
    const placed = new Set<Element>();
    let index = 0;
    for (const item of items) {
      while (placed.has(present[index])) index++;
      if (item !== present[index]) this.#feed.insertBefore(item, present[index] ?? null);
      placed.add(item);
    }
  }
}

function keysOf(entries: Entry[], source: string): string[] {
  const counts = new Map<string, number>();
  for (const { id } of entries) counts.set(id, (counts.get(id) ?? 0) + 1);
  const distinct = distinctNames((key, n) => `${key} ${n}`);
  // Where a site gives many entries one id, their order may change but their addresses will not.
  return entries.map(({ id, link, enclosure, title }) =>
    distinct(
      JSON.stringify(counts.get(id)! > 1 ? [source, id, link, enclosure, title] : [source, id]),
    ),
  );
}

function refresh(item: HTMLElement, fresh: HTMLElement): void {
  item.setAttribute('label', fresh.getAttribute('label')!);
  item.replaceChildren(...fresh.childNodes);
}
