// The markup and styles of a case's page. Items have the class `item`, and what holds them `list`.

const LAYOUTS = {
  flow: '',
  flex: 'display: flex; flex-direction: column',
  grid: 'display: grid; align-content: start',
  row: 'display: flex; flex-wrap: wrap; align-content: start',
  cells: 'display: grid; grid-template-columns: 1fr 1fr; align-content: start',
};
const SIZES = {
  auto: 'width: 170px',
  fixed: 'width: 170px; height: 150px; overflow: auto',
  shrink: 'width: fit-content; min-width: 40px; max-width: 200px',
};
const SPACINGS = {
  margin: '.item { margin-bottom: 6px }',
  between: '.item + .item { margin-top: 6px }',
  none: '',
};
const BOXES = {
  none: '',
  scrolling: '#box { height: 260px; overflow: auto }',
  panelScrolls: '.panel[sortable] { max-height: 200px; overflow: auto }',
  sticky: '#box { position: sticky; top: 0 }',
  scaled: '#box { scale: 0.8; transform-origin: 50% 0 }',
};
const PAGE_CSS = {
  none: '',
  popovers: `[popover] { font-size: 9px; max-width: 50px; opacity: 0; transition: opacity 0.3s, display 0.3s allow-discrete }
    [popover]:popover-open { display: grid; opacity: 1; translate: -50% -50% }`,
  transitions: '.item { transition: all 0.15s }',
};
const CONTENTS = {
  text: (text) => text,
  paragraph: (text) => `<p>${text}</p>`,
  field: (text) => `${text} <input autofocus size="1">`,
  link: (text) => `<a href="#nowhere">${text}</a>`,
};
/** Other tags of ours, inside some entries. */
const EXTRAS = {
  text: '<spring-text grab="none">a b</spring-text>',
  menu: '<spring-menu><button>m</button><ul><li><button>One</button></li><li><button>Two</button></li></ul></spring-menu>',
  anchor: '<spring-anchor>o</spring-anchor>',
  panel: '<spring-panel><spring-item homing grab="none">i</spring-item></spring-panel>',
};
const KIND_CSS = {
  deck: '.list { display: grid; place-items: center; width: 300px; height: 220px } .item { grid-area: 1 / 1; width: 120px; height: 150px; margin: 0 }',
  // A scaled box is what its fixed panel fills.
  sheet: `#box { min-height: 500px } .panel { position: fixed; inset: 0 } i { position: absolute } .item.sheet { display: block; height: 100%; margin: 0 }
    .list { width: auto; height: 300px; overflow: auto } .slide { height: 120px }`,
  carousel: `.panel { width: 400px; height: 160px } .list.item { display: flex; flex-flow: row; width: 100%; max-width: none; height: 100%; padding: 0; overflow: visible }
    .slide { flex: 0 0 60% }`,
  scoped: '#box { display: flex; gap: 14px; align-items: start }',
  tree: '.item .list { min-width: 0; min-height: 0; height: auto; padding: 0; padding-inline-start: 16px }',
  line: '.panel { height: 420px } .list { display: contents } .item { width: 50px }',
  pile: '.panel { height: 320px } .item { width: 60px }',
};

export const SORTED_KINDS = [
  ...['list', 'board', 'columns', 'nested', 'table', 'tables'],
  ...['scoped', 'palette', 'tree'],
];

export const NOTED_KINDS = ['list', 'board', 'palette', 'tree'];

export const TARGET = '<div id="bin" data-spring-drop>Bin</div>';

/** What an entry opens into. It lies beside the page's lists, and leaves them usable. */
export const detailOf = (tag, id) =>
  `<${tag} id="detail" open><spring-panel><spring-item shared="${id}" grab="none">${id}</spring-item></spring-panel></${tag}>`;

export const stylesOf = ({ kind, layout, size, spacing, box, css, notes }) => `
  html { scrollbar-gutter: stable; overscroll-behavior: none } body { min-height: 900px; margin: 20px; font: 14px/18px sans-serif }
  :where(.twin.panel) { display: flow-root } :where(.twin.tag) { box-sizing: border-box }
  .lists, .columns { display: flex; gap: 14px; align-items: start; margin: 0; padding: 0 }
  .list:not(tbody, .columns) { min-height: 40px; margin: 0; padding: 6px; background: #eee; ${LAYOUTS[layout]}; ${SIZES[size]} }
  .item:not(tr) { display: block; flex: none; min-height: 24px; padding: 0 6px; background: gold }
  .item:not(tr, .column) { max-width: 150px } .item.tall { min-height: 50px } tr.tall { height: 50px }
  .item[hidden], .item.filtered { display: none } .item .list:not(tbody) { width: auto; min-width: 90px }
  #bin { position: fixed; inset: auto 30px 60px auto; padding: 30px; background: pink } .shifted #bin { bottom: 300px }
  #detail { position: fixed; inset: 10px 10px auto auto; margin: 0; overflow: auto; pointer-events: none } #detail spring-item { width: 90px; height: 120px; border-radius: 20px; background: teal }
  .extra { display: inline-block; width: 24px; height: 18px; vertical-align: top } .extra button { padding: 0; border: 0; font: inherit }
  .scroller { flex: none; width: 190px; height: 150px; overflow: hidden auto; overflow-anchor: none }
  #box .scroller > .list { display: block; box-sizing: border-box; width: auto; min-height: 100%; height: auto; padding: 0; overflow: visible }
  #box .scroller > .list > .item { box-sizing: border-box; max-width: none; margin: 0 0 6px; overflow: clip }
  .note { display: block; flex: none; width: fit-content }
  h3 { margin: 0 } p { margin: 8px 0 } td { padding: 4px } .list.roomy { padding: 16px }
  .shifted .lists, .shifted .columns { justify-content: end } .shifted .list:not(tbody) { justify-content: end }
  ${notes === 'placed' ? '.panel { height: 400px }' : ''}
  ${SPACINGS[spacing]} ${BOXES[box]} ${PAGE_CSS[css]} ${(KIND_CSS[kind] ?? '').replace(/\.(list|item)\b/g, '#box .$1')}`;

const attributesOf = (pairs, prefix = '') =>
  pairs
    .map((pair) => pair.split('='))
    .map(([name, value = '']) => `${prefix}${name}="${value}"`)
    .join(' ');

/** What every item of that kind of page has. */
const ITEM_ATTRIBUTES = {
  deck: ['swipe=left right', 'grab=both'],
  sheet: ['snap=i', 'snap-align=start', 'snap-index=1', 'bounds=stops', 'swipe=down'],
  carousel: ['bounds=cover', 'snap=.slide'],
  line: [],
  pile: ['turn=free'],
};

export const usesTags = ({ form, kind }) => form === 'tags' && !kind.startsWith('table');
const sharedBy = ({ kind, onAll, exits }) => [
  ...(ITEM_ATTRIBUTES[kind] ?? ['homing']),
  ...onAll,
  ...(exits ? ['exit=fall'] : []),
];

function itemOf(page, id, classes, inside, own = []) {
  const [tag, attributes] = usesTags(page)
    ? ['spring-item', attributesOf([...own, ...sharedBy(page)])]
    : [page.kind.startsWith('table') ? 'tr' : 'div', attributesOf(own, 'data-spring-')];
  return `<${tag} id="${id}" class="item ${classes}" ${attributes}>${inside}</${tag}>`;
}

/** The nth thing that the author puts in a list. In a sheet or a carousel, that is no item. */
export function entryOf(page, n, inside = '') {
  const extra = n % 2 && EXTRAS[page.extra];
  const words = `e${n}${' long'.repeat(n % 3)}`;
  const text = CONTENTS[page.content](words) + (extra ? `<div class="extra">${extra}</div>` : '');
  if (['sheet', 'carousel'].includes(page.kind))
    return `<div id="e${n}" class="slide">${text}</div>`;
  const content = page.kind.startsWith('table') ? `<td>${text}</td><td>${n}</td>` : text + inside;
  const own = [
    ...(n % 3 === 1 ? page.onSome : []),
    ...(page.detail === 'none' || ITEM_ATTRIBUTES[page.kind] ? [] : [`shared=e${n}`]),
  ];
  return itemOf(page, `e${n}`, n % 4 === 3 ? 'tall' : '', content, own);
}

export function markupOf(page) {
  const { kind, counts, dir } = page;
  let n = 0;
  const entries = (count) => Array.from({ length: count }, () => entryOf(page, n++)).join('');
  const list = (count, i) => {
    const html = `<div id="l${i}" class="list" ${kind === 'palette' && !i ? 'data-spring-copy' : ''}>${entries(count)}</div>`;
    return /placed|spaced/.test(page.rows) ? `<div class="scroller">${html}</div>` : html;
  };
  const branch = ([count = 0, ...deeper]) => {
    const id = `b${n}`;
    const row = (_, i) => entryOf(page, n++, branch(i === 1 ? deeper : []));
    return `<div id="${id}" class="list">${Array.from({ length: count }, row).join('')}</div>`;
  };
  const table = (count, i) =>
    `<table><thead><tr><th>Name</th><th>No.</th></tr></thead><tbody id="l${i}" class="list">${entries(count)}</tbody></table>`;
  const column = (count, i) =>
    itemOf(page, `c${i}`, 'column', `<h3 data-spring-handle>c${i}</h3>${list(count, i)}`);
  const line = (count, i) =>
    `<clothes-line id="l${i}" class="list" y="${30 + 130 * i}" drop-to="l0 l1 l2">${entries(count)}</clothes-line>`;
  const onNote = (html, i = 0) => {
    const place = page.notes === 'placed' ? `x="${110 + 200 * i}" y="120"` : '';
    return page.notes === 'none'
      ? html
      : `<spring-item class="note" ${place} gravity="0" grab="none" turn="none" sensor>${html}</spring-item>`;
  };
  const side = (make) => `<div class="lists">${counts.map(make).map(onNote).join('')}</div>`;
  const between = 'sortable lists=".list"';
  // Each content has a panel of its own.
  const [attributes, ...contents] = {
    list: () => ['sortable', onNote(list(counts[0] + counts[1], 0))],
    board: () => [between, side(list)],
    columns: () => [
      between,
      `<div id="all" class="list columns">${counts.map(column).join('')}</div>`,
    ],
    nested: () => [
      between,
      `<div id="all" class="list">${counts.map((count, i) => entryOf(page, 90 + i, list(count, i))).join('')}</div>`,
    ],
    table: () => ['sortable', table(counts[0] + counts[1], 0)],
    tables: () => [between, side(table)],
    scoped: () => [`${between} scope="all"`, ...counts.map(list)],
    palette: () => [between, side(list)],
    tree: () => [between, onNote(branch(counts))],
    deck: () => ['', list(counts[0], 0)],
    sheet: () => [
      '',
      `<i style="top: 10%"></i><i style="top: 45%"></i><i style="top: 75%"></i>${itemOf(page, 'sheet', 'sheet', `<h3>Sheet</h3>${list(counts[0], 0)}`)}`,
    ],
    carousel: () => ['', itemOf(page, 'l0', 'list', entries(counts[0] + 1))],
    line: () => ['', counts.map(line).join('')],
    pile: () => ['collide walls="all"', list(counts[0] + counts[1], 0)],
  }[kind]();
  const each = usesTags(page)
    ? ''
    : `<spring-each select=".item" ${attributesOf(sharedBy(page).toReversed())}></spring-each>`;
  const needsHook = [...page.onAll, ...page.onSome].includes('to=hook');
  const hook = needsHook ? '<spring-anchor id="hook" x="50%" y="0"></spring-anchor>' : '';
  const panel = (content) =>
    `<spring-panel class="panel" dir="${dir}" ${attributes}>${each}${hook}${content}</spring-panel>`;
  return contents.map(panel).join('');
}
