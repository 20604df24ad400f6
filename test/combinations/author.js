// The page's own script: it keeps its lists in arrays, applies the library's events, and makes edits.
import { create, renderAnew } from './elements.js';
import { editHost, hostOf, withinHost } from './host.js';
import { detailOf, entryOf, markupOf, stylesOf, TARGET, usesTags } from './markup.js';
import { IndexedRows, isVirtual } from './rows.js';

const nth = (things, n) => things[n % things.length];

export class Author {
  faults = [];
  /** Weakly, all that it has taken out of the page for good. */
  discarded = [];
  /** The ids in each list, by the list's id. */
  arrays = {};
  sorts = 0;
  /** What renders the arrays, if rows have an index. Otherwise each id in them is an element. */
  rows;
  /** The ids of the entries that have been picked up, the last first. */
  #grabbed = [];
  #made = 100;
  /** The number of the entry that was removed last. */
  #removed;

  constructor(page, attributes) {
    this.page = page;
    this.attributes = attributes;
    document.head.append(create(`<style>${stylesOf(page)}</style>`));
    document.body.innerHTML = `${withinHost(page, `<div id="box">${markupOf(page)}</div>`)}<div id="outside"></div>`;
    hostOf()?.addEventListener('close', ({ target }) => target.show());
    if (page.targets !== 'none') document.body.append(create(TARGET));
    for (const list of this.lists) this.arrays[list.id] = [...list.children].map(({ id }) => id);
    if (page.rows !== 'plain') this.rows = new IndexedRows(this, (row) => this.#discard(row));
    for (const { id } of this.lists.filter(isVirtual))
      for (let more = 8 * this.arrays[id].length; more--;) this.arrays[id].push(`e${this.#made++}`);
    this.rows?.render();
    document.addEventListener('spring-grab', ({ target }) => this.#grabbed.unshift(target.id));
    document.addEventListener('spring-sort', (event) => {
      this.sorts++;
      const apply = this.rows ? this.#sortData(event) : this.#sortElements(event);
      if (page.handler === 'later') setTimeout(apply, 20);
      else if (page.handler !== 'refuse') apply();
    });
    document.addEventListener('spring-receive', ({ target, detail: { items, values, copy } }) => {
      if (target.id !== 'bin' || page.targets !== 'removing' || copy) return;
      for (const item of items) if (this.entries.includes(item)) this.#remove(item);
      for (const id of this.rows ? values : []) this.#forget({ id });
      this.rows?.render();
    });
    document.addEventListener('spring-exit', ({ target }) => {
      if (page.handler !== 'refuse' && this.entries.includes(target)) this.#remove(target);
      this.rows?.render();
    });
  }

  get box() {
    return document.querySelector('#box');
  }

  get panels() {
    return [...this.box.children];
  }

  get lists() {
    return [...this.box.querySelectorAll('.list')];
  }

  get items() {
    return [...this.box.querySelectorAll('.item')];
  }

  get entries() {
    return this.lists.flatMap((list) => [...list.children]);
  }

  settingsOf(item) {
    if (usesTags(this.page)) return item;
    return item.closest('spring-panel').querySelector('spring-each').itemFor(item);
  }

  /** Makes one edit. `a` and `b` choose what to. */
  edit(name, a, b) {
    const { page, arrays } = this;
    const panel = nth(this.panels, b);
    const [entry, item, list] = [nth(this.entries, a), nth(this.items, a), nth(this.lists, b)];
    const set = (target, pair, isOn = true) => {
      const [name, value = ''] = pair.split('=');
      const full = usesTags(page) ? name : `data-spring-${name}`;
      if (isOn) target?.setAttribute(full, value);
      else target?.removeAttribute(full);
    };
    const edits = {
      add: () => list && this.#put(create(entryOf(page, this.#made++)), list, a),
      remove: () => entry && this.#remove(entry),
      replace: () => entry && this.#replace(entry, renderAnew(entry)),
      move: () => entry && !entry.contains(list) && this.#put(entry, list, a + b),
      reverse: () =>
        list && (arrays[list.id].reverse(), list.append(...[...list.children].reverse())),
      hide: () => entry?.toggleAttribute('hidden'),
      show: () => {
        for (const each of this.entries) each.hidden = false;
        panel.querySelector('spring-menu')?.show?.();
      },
      filter: () =>
        this.entries.forEach((each, i) => each.classList.toggle('filtered', (i + a) % 3 < b % 3)),
      leave: () => set(item, 'leaving'),
      return: () =>
        this.items.forEach((each) => {
          set(each, 'leaving', false);
          if (this.settingsOf(each)) this.settingsOf(each).leaving = false;
        }),
      lock: () => set(item, 'locked', b % 3),
      set: () =>
        set(
          item,
          nth(
            this.attributes.filter((each) => each !== 'to=hook'),
            b,
          ),
          a % 4,
        ),
      retext: () => entry && (entry.querySelector('td, p, a') ?? entry).prepend('more words '),
      resize: () => entry?.classList.toggle('tall'),
      restyleList: () => list?.classList.toggle('roomy'),
      restylePage: () => document.body.classList.toggle('shifted'),
      renderAll: () =>
        list && [...list.children].forEach((each) => this.#replace(each, renderAnew(each))),
      restoreHtml: () => {
        const { innerHTML } = panel;
        this.#discard(...panel.children);
        panel.innerHTML = innerHTML;
      },
      copyOut: () => {
        const copy = (b % 2 ? item : item?.parentElement.closest('.list'))?.cloneNode(true);
        document.querySelector('#outside').replaceChildren(copy ?? '');
        for (const each of document.querySelectorAll('#outside [id]')) each.removeAttribute('id');
      },
      remount: () => panel.parentElement.append(panel),
      hidePanel: () => {
        panel.hidden = true;
        requestAnimationFrame(() => requestAnimationFrame(() => (panel.hidden = false)));
      },
      toggle: () => panel.toggleAttribute(nth(['collide', 'sortable', 'loose'], a)),
      toggleTarget: () => {
        const bin = document.querySelector('#bin');
        if (!bin) return document.body.append(create(TARGET));
        bin.remove();
        this.#discard(bin);
      },
      toggleDetail: () => {
        const detail = document.querySelector('#detail');
        if (detail?.open) return detail.close();
        detail?.remove();
        if (detail) this.#discard(detail);
        if (detail?.localName === 'div' || !entry || page.detail === 'none') return;
        document.body.append(
          create(detailOf(page.detail === 'dialog' ? 'dialog' : 'div', entry.id)),
        );
      },
      undoRemoval: () => {
        const n = this.#removed;
        if (list && n >= 0 && !Object.values(arrays).flat().includes(`e${n}`))
          this.#put(create(entryOf(page, n)), list, a);
      },
      moveNote: () => {
        const notes = [...panel.querySelectorAll('.note')];
        nth(notes, a)?.moveTo(110 + 200 * (a % notes.length) + b / 2, 110 + a);
      },
      editHost: () => this.#discard(...[editHost(a, b) ?? []].flat()),
      cancelAnimations: () => document.getAnimations().forEach((each) => each.cancel()),
    };
    ({ ...edits, ...(this.rows && this.#editsOfData(list, a, b)) })[name]?.();
    this.rows?.render();
  }

  /** These reach rows that are not rendered, too. Half of them go for the row that is held, or one near it. */
  #editsOfData(list, a, b) {
    const { arrays, rows } = this;
    const [held] = this.#grabbed;
    const own = Object.values(arrays).find((ids) => ids.includes(held));
    const ids = (a % 2 && own) || arrays[list?.id] || [];
    const near = ids.indexOf(held) + nth([0, 0, -1, 1, -3], b);
    const index = ids === own ? Math.max(0, near) : a % (ids.length + 1);
    return {
      hide: () => rows.filtered.delete(ids[index]) || rows.filtered.add(ids[index]),
      show: () => rows.filtered.clear(),
      filter: () => (rows.filtered = new Set(ids.filter((_, i) => (i + a) % 3 < b % 3))),
      addData: () => ids.splice(index, 0, `e${this.#made++}`),
      removeData: () => ids.splice(index, 1),
      jump: () => {
        const { parentElement: scroller } = nth(this.lists.filter(isVirtual), b) ?? {};
        scroller?.scrollTo(0, nth([0, 0.1, 0.5, 1], a) * scroller.scrollHeight);
      },
    };
  }

  /** As for a tab that is put away, and then gets other content. */
  emptyHidden() {
    for (const panel of this.panels) panel.hidden = true;
    for (const entry of this.entries) if (entry.isConnected) this.#remove(entry);
    for (const ids of Object.values(this.arrays)) ids.length = 0;
  }

  unmount() {
    this.#discard(...this.panels, ...document.querySelectorAll('#host'));
    document.body.replaceChildren();
  }

  /** Checks a `spring-sort` of rows with an index, and gives what applies it. */
  #sortData({ target, detail: { from, to, fromList, toList, items, values, copy } }) {
    const { arrays, page, rows } = this;
    const source = arrays[fromList.id];
    const rest = () => arrays[toList.id].filter((id) => copy || !values.includes(id));
    // A change to the data cannot be seen while a row is unmounted.
    const isKnown = (id) => Object.values(arrays).some((ids) => ids[rows.lastIndex.get(id)] === id);
    const lead = target === fromList ? this.#grabbed.find((id) => values.includes(id)) : target.id;
    const isAnothers = [...fromList.children].some(({ id }) => id !== lead && id === source[from]);
    const isInRange = (to >= 0 && to <= rest().length) || !values.every(isKnown);
    if (from !== rows.lastIndex.get(lead) || isAnothers || !isInRange)
      this.faults.push(`spring-sort of ${lead}: ${from} of [${source}] to ${to} of [${rest()}]`);
    return () => {
      if (!toList.isConnected) return;
      const isMoved = (id, i) =>
        Object.values(arrays).flat().includes(id) && !items[i].contains(toList);
      const moved = copy ? values.map(() => `e${this.#made++}`) : values.filter(isMoved);
      for (const id of moved) this.#forget({ id });
      arrays[toList.id].splice(to, 0, ...moved);
      // Otherwise a row that changes its list is rendered anew, as by React.
      if (page.handler === 'move' && !copy && fromList !== toList)
        toList.append(...items.filter((item) => item.isConnected && moved.includes(item.id)));
      rows.render();
    };
  }

  /** The same for rows without one. */
  #sortElements({ target, detail: { from, to, fromList, toList, items, copy } }) {
    const { arrays, page } = this;
    // Without `lists`, indices count the homing items alone.
    const counted = (list) =>
      arrays[list.id].filter((id) => this.settingsOf(document.getElementById(id))?.homing);
    const stays = (id) => copy || !items.some((item) => item.id === id);
    const [source, others] = [counted(fromList), counted(toList).filter(stays)];
    if (source[from] !== target.id || !(to >= 0 && to <= others.length))
      this.faults.push(
        `spring-sort of ${target.id}: ${from} of [${source}] to ${to} of [${others}]`,
      );
    return () => {
      const moved = copy
        ? items.map(() => create(entryOf(page, this.#made++)))
        : items.filter((item) => item.isConnected && !item.contains(toList));
      if (!toList.isConnected) return;
      for (const item of moved) {
        const rest = arrays[toList.id].filter((id) => id !== item.id);
        const index = rest.includes(others[to]) ? rest.indexOf(others[to]) : rest.length;
        this.#put(item, toList, index);
        if (page.handler === 'render' && fromList !== toList) this.#replace(item, renderAnew(item));
        if (page.handler === 'clone') this.#replace(item, item.cloneNode(true));
      }
    };
  }

  #put(entry, list, index) {
    this.#forget(entry);
    const ids = this.arrays[list.id];
    index %= ids.length + 1;
    list.insertBefore(entry, [...list.children].find(({ id }) => ids.includes(id, index)) ?? null);
    ids.splice(index, 0, entry.id);
  }

  #replace(entry, copy) {
    entry.replaceWith(copy);
    this.#discard(entry);
  }

  #remove(entry) {
    this.#removed = +/^e(\d+)/.exec(entry.id)?.[1];
    this.#forget(entry);
    entry.remove();
    this.#discard(entry);
  }

  #forget({ id }) {
    for (const ids of Object.values(this.arrays))
      if (ids.includes(id)) ids.splice(ids.indexOf(id), 1);
  }

  #discard(...elements) {
    this.discarded.push(...elements.map((element) => new WeakRef(element)));
  }
}
