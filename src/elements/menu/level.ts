import type { Size } from '../../dom/lengths.js';
import { isBefore } from '../../dom/tree.js';
import { createFace, renderEntry, markExpanded, setAttribute } from './face.js';
import type { PlacedRing, Ring } from './layout.js';
import { MenuEntry, uniqueId } from './menu-entry.js';
import type { Choice } from './source.js';

/** Entries pass under their ancestors. This is above the deepest level that there can be. */
const TOP_LAYER = 200;

export function sizeOf(element: Element): Size {
  const { width, height } = getComputedStyle(element);
  return { width: parseFloat(width) || 0, height: parseFloat(height) || 0 };
}

/** One open list: its `role="menu"` element, and a `MenuEntry` for each `Choice`. */
export class Level {
  readonly list = document.createElement('div');
  choices: Choice[] = [];
  entries: MenuEntry[] = [];
  /** Turns the page, once the list has needed pages. */
  more?: MenuEntry;
  /** The entry that has focus, or whose branch is open. */
  current = 0;
  /** The entries on show are from `first` up to, but without, `end`. */
  first = 0;
  end = 0;
  readonly #depth: number;
  readonly #parent?: MenuEntry;
  readonly #linkContainer: Element;

  constructor(depth: number, parent: MenuEntry | undefined, linkContainer: Element) {
    this.#depth = depth;
    this.#parent = parent;
    this.#linkContainer = linkContainer;
    this.list.role = 'menu';
    this.list.id = uniqueId();
    this.list.style.setProperty('--layer', `${TOP_LAYER - depth}`);
  }

  get choice(): Choice {
    return this.choices[this.current];
  }

  get entry(): MenuEntry {
    return this.entries[this.current];
  }

  get all(): MenuEntry[] {
    return this.more ? [...this.entries, this.more] : this.entries;
  }

  get ring(): Ring {
    const { current, first } = this;
    return { sizes: this.entries.map(({ item }) => sizeOf(item)), current, first };
  }

  /** Shows these choices, keeping the entries of those that it had. Gives the entries left over. */
  fill(choices: Choice[]): MenuEntry[] {
    const spare = new Map(this.choices.map(({ source }, index) => [source, this.entries[index]]));
    const current = choices.findIndex(({ source }) => source === this.choice?.source);
    this.current = current < 0 ? Math.min(this.current, choices.length - 1) : current;
    this.choices = choices;
    this.entries = choices.map((choice, index) => {
      const entry =
        spare.get(choice.source) ?? new MenuEntry(createFace(), this.#parent, this.#linkContainer);
      spare.delete(choice.source);
      renderEntry(entry.face, choice, this.#depth);
      entry.face.ariaPosInSet = `${index + 1}`;
      entry.face.ariaSetSize = `${choices.length}`;
      return entry;
    });
    let previous: Element | undefined;
    for (const { item } of this.entries) {
      if (!item.parentNode || (previous && !isBefore(previous, item))) {
        if (previous) previous.after(item);
        else this.list.prepend(item);
      }
      previous = item;
    }
    return [...spare.values()];
  }

  /** Takes on the page that the layout chose, and tells each branch whether it is open. */
  mark(placed: PlacedRing, next: Level | undefined, moreLabel: string): void {
    ({ first: this.first, end: this.end } = placed);
    this.entries.forEach(({ face }, index) => {
      if (face.ariaHasPopup) markExpanded(face, index === this.current ? next?.list : undefined);
    });
    if (placed.more && !this.more) {
      this.more = new MenuEntry(createFace(), this.#parent, this.#linkContainer);
      this.more.face.part.add('entry', 'more');
      this.list.append(this.more.item);
    }
    if (this.more) setAttribute(this.more.face, 'aria-label', moreLabel);
  }
}
