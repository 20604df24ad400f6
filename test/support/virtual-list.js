// A stand-in for a virtualiser, whose rows are keyed by value and placed by `transform`.
import { expect } from '@open-wc/testing';
import { landAll } from './carrying.js';
import { centre, frames, until } from './scenes.js';
import { EACH, page, rows } from './sorting-pages.js';

const COLUMN = 60;

/** Renders what is in sight and `overscan` rows more, as TanStack Virtual does. Unless `#list` is alone, a plain list lies beside it. */
export async function virtualList({
  count = 300,
  columns = 1,
  overscan = 1,
  wraps,
  isAlone,
  hasIndex = true,
  heightOf = () => 40,
  selected = [],
  transition = '',
}) {
  const data = Array.from({ length: count }, (_, i) => `r${i}`);
  const scene = await page(
    `<spring-panel sortable ${isAlone ? '' : 'lists="ul"'} style="display: flex; gap: 20px; width: 420px">${EACH}
        ${isAlone ? '' : `<ul id="plain" style="width: 200px">${rows('xy')}</ul>`}
        <div id="box" style="width: 200px; height: 200px; overflow: auto"><ul id="list" style="position: relative"></ul></div>
      </spring-panel>`,
    ({ detail: { to, values, items, fromList } }) => {
      if (fromList !== list) items[0].remove();
      const rest = data.filter((id) => !values.includes(id));
      data.splice(0, Infinity, ...rest.toSpliced(to, 0, ...values));
      render();
    },
  );
  const { box, list } = scene;
  const made = new Map();
  const make = (tag, id) =>
    made.get(id)?.isConnected
      ? made.get(id)
      : made.set(id, Object.assign(document.createElement(tag), { id })).get(id);
  const fill = (parent, children) => {
    for (const each of [...parent.children]) if (!children.includes(each)) each.remove();
    children.forEach((each, i) => {
      if (parent.children[i] !== each) parent.insertBefore(each, parent.children[i] ?? null);
    });
  };
  const placed = (x, y) => ({
    position: 'absolute',
    top: 0,
    transform: `translate(${x}px, ${y}px)`,
    transition,
  });
  const render = () => {
    let end = 0;
    const all = Array.from({ length: Math.ceil(data.length / columns) }, (_, row) => {
      const ids = data.slice(row * columns, (row + 1) * columns);
      return { row, ids, start: end, end: (end += heightOf(ids[0])) };
    });
    list.style.height = `${end}px`;
    const first = all.findIndex((row) => row.end > box.scrollTop);
    const last = all.findLastIndex((row) => row.start < box.scrollTop + 200);
    const shown = all
      .slice(Math.max(0, first - overscan), last + overscan + 1)
      .flatMap(({ row, ids, start }) => {
        const cells = ids.map((id, i) => {
          const cell = make('li', id);
          cell.textContent ||= id;
          const size = {
            width: columns > 1 ? `${COLUMN}px` : '180px',
            height: `${heightOf(id)}px`,
          };
          Object.assign(cell.style, size, !wraps && placed(i * COLUMN, start));
          cell.ariaSelected = `${selected.includes(id)}`;
          if (hasIndex) cell.dataset.springIndex = row * columns + i;
          return cell;
        });
        if (!wraps) return cells;
        const wrapper = make('div', `row${row}`);
        Object.assign(wrapper.style, { display: 'flex' }, placed(0, start));
        fill(wrapper, cells);
        return wrapper;
      });
    fill(list, shown);
  };
  box.onscroll = render;
  render();
  await landAll();
  const scrollTo = (y) => ((box.scrollTop = y), frames(4));
  const row = (id) => list.querySelector(`#${id}`);
  const settle = async () => {
    await frames(4);
    await until(() => !list.querySelector('[data-spring-state~=moving]:not(:popover-open)'));
  };
  const expectInSight = (element) => {
    const [inner, outer] = [element, box].map((each) => each.getBoundingClientRect());
    expect(inner.top, `${element.id}'s top`).to.be.above(outer.top - 1);
    expect(inner.bottom, `${element.id}'s bottom`).to.be.below(outer.bottom + 1);
  };
  const rowAt = (y) =>
    document.elementFromPoint(centre(box).x, box.getBoundingClientRect().top + y);
  return { ...scene, data, render, row, rowAt, scrollTo, settle, expectInSight };
}
