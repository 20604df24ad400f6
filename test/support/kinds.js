// Every kind of element that can be an item, each in its list, for tests that compare pixels.
import { engine } from './abilities.js';

export const STYLES = `
  :focus-visible { outline: none !important }
  spring-panel { padding: 20px; font: 16px/20px sans-serif; color: navy }
  .board { display: flex; gap: 30px; align-items: start }
  .list:not(tbody, table) { width: 240px; margin: 0 }`;

const TEXT = 'The widest of them all';
const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4"><circle cx="4" cy="2" r="2" fill="red"/></svg>')}`;

/** Three items, of which the second is `#it`. */
const list = (box, make, css = '') => ({
  css,
  markup: (id) =>
    `<${box} class="list">${['One', TEXT, 'Two'].map((text, i) => make(`class="item" ${i === 1 ? id : ''}`, id || i !== 1 ? text : 'Three')).join('')}</${box.split(' ')[0]}>`,
});
const tag =
  (name, more = '') =>
  (attributes, text) =>
    `<${name} ${attributes} ${more}>${text}</${name}>`;
const inside = (name, content) => (attributes, text) => tag(name)(attributes, content(text));
const row = inside('tr', (text) => `<td>${text}</td><td align="right">4:10<br>pm</td>`);
const table = (css, make = row, box = 'tbody') => {
  const { markup } = list(box, make);
  const head = '<thead><tr><th>Name</th><th>At</th></tr></thead>';
  return {
    css,
    markup: (id) => (box === 'table' ? markup(id) : `<table>${head}${markup(id)}</table>`),
  };
};

const GREY_AND_STRUCK =
  '.list { opacity: 0.5; filter: grayscale(1); text-decoration: line-through }';

export const KINDS = {
  'a bulleted item': list('ul', tag('li')),
  'a numbered item': list('ol', tag('li')),
  'a card': list(
    'div',
    tag('div'),
    '.item { margin: 8px; padding: 5%; border: 2px solid; border-radius: 9px; background: gold; box-shadow: 0 2px 4px gray }',
  ),
  'a tag of ours': list(
    'div',
    tag('spring-item', 'homing'),
    '.item { display: block; margin-bottom: 6px; background: gold }',
  ),
  'a paragraph whose margins pass through': list(
    'div',
    inside('div', (text) => `<div><p>${text}</p></div>`),
    '.item { background: gold }',
  ),
  'a button': list('div', tag('button'), '.item { display: block; height: 30px }'),
  'a link': list('nav', tag('a', 'href="#"'), '.item { display: block }'),
  'a fieldset': list(
    'div',
    inside('fieldset', (text) => `<legend>A</legend>${text} <input size="2" value="b">`),
    '.item { padding: 6px } input { height: 14px; vertical-align: top }',
  ),
  'a disclosure': list(
    'div',
    (attributes, text) => `<details open ${attributes}><summary>${text}</summary>More</details>`,
  ),
  'a picture': list(
    'div',
    (attributes) => `<img ${attributes} src="${PICTURE}">`,
    '.item { display: block; width: 50%; height: 60px }',
  ),
  'an SVG': list(
    'div',
    (attributes) => `<svg ${attributes} viewBox="0 0 8 4"><rect width="8" height="3" /></svg>`,
    '.item { display: block; width: 80px }',
  ),
  'a chip in a row': list(
    'div',
    tag('span'),
    '.list { display: flex; flex-wrap: wrap; gap: 4px } .item { padding: 4px; background: gold }',
  ),
  'a cell of a grid': list(
    'div',
    tag('div'),
    '.list { display: grid; grid-template-columns: 100px 130px; gap: 10px } .item { display: flex; place-content: center; background: gold }',
  ),
  'a cell of a grid that spans others': list(
    'div',
    tag('div'),
    '.list { display: grid; grid-template-columns: 1fr 1fr; gap: 10px } .item { background: gold } #it { grid-column: span 2 }',
  ),
  'an item of a faded list': list('ul', tag('li'), '.list { opacity: 0.5 }'),
  'an item of a list that is grey and struck out': list('div', tag('div'), GREY_AND_STRUCK),
  // Firefox's bulleted rows are 20.5 px high. It rounds the next one's place and its offset apart, which shows on so thin a line.
  ...(engine !== 'firefox' && { 'the same with bullets': list('ul', tag('li'), GREY_AND_STRUCK) }),
  'an item of a list with an ::after': list(
    'ul',
    tag('li'),
    ".list::after { content: 'Drop here' }",
  ),
  'a row of a subgrid': list(
    'div',
    inside('div', (text) => `<b>${text}</b><i>4:10</i>`),
    '.list { display: grid; grid-template-columns: auto auto; gap: 4px } .item { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; background: gold }',
  ),
  'the widest in a list that shrinks to fit': list(
    'div',
    tag('div'),
    '.board > .list { width: auto; border: 2px solid } .item { background: gold }',
  ),
  'a row of a plain table': table(''),
  'a row with spaced borders': table(
    'table { border-spacing: 8px } td { padding: 4px; border: 2px solid; background: gold }',
  ),
  'a row with collapsed borders': table(
    'table { border-collapse: collapse } td { padding: 4px; border: 2px solid } tr { background: gold }',
  ),
  'a row of a wide table with rules': table(
    'table { width: 300px; border-collapse: collapse } td { padding: 6px; vertical-align: top } tr { border-bottom: 1px solid }',
  ),
  'a group of rows': table(
    'td { background: gold }',
    inside('tbody', (text) => row('', text) + row('', 'More')),
    'table',
  ),
  'a row of a CSS table': list(
    'div',
    inside('div', (text) => `<b>${text}</b><b>1</b>`),
    '.board > .list { display: table; width: auto } .item { display: table-row } b { display: table-cell; padding: 3px; background: gold }',
  ),
};
