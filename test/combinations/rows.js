// Lists that render only part of their data, and tell each row's `index`: through a filter, or as virtual lists do.
import { create, parse, renderAnew } from './elements.js';
import { entryOf, usesTags } from './markup.js';

/** px beyond its scroller in which a virtual list still renders. */
const OVERSCAN = 40;
const GAP = 6;
const [HEIGHT, TALL] = [28, 50];

/** The inline styles that are the author's own. */
export const PLACING = ['position', 'top', 'left', 'width', 'height', 'transform', 'paddingBlock'];

export const isVirtual = (list) => list.parentElement.matches('.scroller');

function place(element, styles) {
  for (const name of PLACING) element.style[name] = styles[name] ?? '';
}

/** Renders an author's arrays, as a framework does whose rows are keyed by their ids. */
export class IndexedRows {
  /** The ids that are in the data, but not shown. */
  filtered = new Set();
  /** The index with which each row was last rendered, by its id. */
  lastIndex = new Map();
  #author;
  #discard;
  /** The markup of the rows that have been unmounted, by their ids. */
  #stored = new Map();

  constructor(author, discard) {
    this.#author = author;
    this.#discard = discard;
    document.addEventListener('scroll', () => author.box && this.render(), true);
  }

  /** A row that is mounted can have lists of its own. */
  render(root = this.#author.box) {
    const isOwn = (list) => (list.parentElement.closest('.item') ?? this.#author.box) === root;
    for (const list of [...root.querySelectorAll('.list')].filter(isOwn)) {
      this.#renderList(list);
      for (const row of list.children) this.render(row);
    }
  }

  #renderList(list) {
    const { page, arrays } = this.#author;
    const data = arrays[list.id];
    let end = 0;
    const all = data
      .filter((id) => !this.filtered.has(id))
      .map((id) => ({ id, start: end, end: (end += this.#heightOf(id) + GAP) }));
    const { scrollTop, clientHeight } = list.parentElement;
    const isNear = (row) =>
      row.end > scrollTop - OVERSCAN && row.start < scrollTop + clientHeight + OVERSCAN;
    const shown = isVirtual(list) ? all.filter(isNear) : all;
    const form = isVirtual(list) && page.rows;

    for (const row of [...list.children])
      if (!shown.some(({ id }) => id === row.id)) this.#unmount(row);
    shown.forEach(({ id, start }, i) => {
      const row = list.querySelector(`:scope > #${id}`) ?? create(this.#markupOf(id));
      this.lastIndex.set(id, data.indexOf(id));
      for (const [name, value] of Object.entries({ index: `${data.indexOf(id)}`, value: id })) {
        const full = usesTags(page) ? name : `data-spring-${name}`;
        if (row.getAttribute(full) !== value) row.setAttribute(full, value);
      }
      const height = `${this.#heightOf(id)}px`;
      const placed = { position: 'absolute', top: '0px', left: '0px', width: '100%', height };
      const transform = `translateY(${start}px)`;
      place(row, { placed: { ...placed, transform }, spaced: { height } }[form] ?? {});
      if (list.children[i] !== row) list.insertBefore(row, list.children[i] ?? null);
    });
    const paddingBlock = `${shown[0]?.start ?? end}px ${end - (shown.at(-1)?.end ?? end)}px`;
    const placed = { position: 'relative', height: `${end}px` };
    if (form) place(list, form === 'placed' ? placed : { paddingBlock });
  }

  #heightOf(id) {
    const row = document.getElementById(id) ?? parse(this.#markupOf(id));
    return row.classList.contains('tall') ? TALL : HEIGHT;
  }

  #markupOf(id) {
    return this.#stored.get(id) ?? entryOf(this.#author.page, +id.slice(1));
  }

  #unmount(row) {
    for (const each of [row, ...row.querySelectorAll('.item')]) {
      const copy = renderAnew(each);
      for (const list of copy.querySelectorAll('.list')) list.replaceChildren();
      this.#stored.set(each.id, copy.outerHTML);
    }
    row.remove();
    this.#discard(row);
  }
}
