// Our scenes, with either way to make items, or as the same page without the library.
import {
  cards,
  looksOf,
  random,
  range,
  rest as restOf,
  show,
  slides,
  targets,
  WORDS,
} from '../markup.js';

const VARIANTS = {
  'spring-item': { panel: 'spring-panel', item: 'spring-item', homing: 'homing' },
  'spring-each': {
    panel: 'spring-panel',
    each: '<spring-each select=".card" homing></spring-each>',
  },
  plain: { panel: 'div' },
};

let variant;
export let isPlain;

export async function use(name) {
  variant = VARIANTS[name];
  isPlain = name === 'plain';
  if (!isPlain) await import('../../../dist/cdn/spring-panel.js');
}

const livePanels = document.getElementsByTagName('spring-panel');

/** By events, since asking a panel or its animations makes the page do work that it otherwise would not. */
const awake = new Set();
addEventListener('spring-wake', ({ target }) => awake.add(target));
addEventListener('spring-rest', ({ target }) => awake.delete(target));

/** A panel below the window never finishes. */
export function isMoving() {
  if (awake.has(livePanels[0])) return true;
  if (livePanels[0]?.atRest === false) return !!awake.add(livePanels[0]);
  return document.getAnimations().some(({ playState }) => playState === 'running');
}

export const rest = () => restOf(isMoving);

const items = (count) => cards(count, variant.item, variant.homing);
const panel = (attributes, content) =>
  `<${variant.panel} ${attributes}>${variant.each ?? ''}${content}</${variant.panel}>`;

async function mount(markup) {
  const container = show(markup);
  await Promise.all([...livePanels].map(({ updateComplete }) => updateComplete));
  return container;
}

async function sortable(attributes, content, after = '') {
  const container = await mount(panel(`sortable ${attributes}`, content) + after);
  container.addEventListener('spring-sort', ({ detail }) => detail.apply());
  return container;
}

export const grid = (count) => mount(panel('class="grid"', items(count)));
export const rows = (count) => mount(panel('class="list scroller"', items(count)));
export const list = (count, targetCount = 0) =>
  sortable('class="list"', items(count), targets(targetCount));

export function board(count, lists) {
  const columns = range(lists).map(() => `<div class="list">${items(count / lists)}</div>`);
  return sortable('class="board" lists=".list"', columns.join(''));
}

/** Only the first is in sight. A row added to it pushes the others down. */
export const panels = (count) =>
  mount(`<div class="page">${panel('class="list"', items(5)).repeat(count)}</div>`);

function paragraph() {
  const words = range(60).map(() => WORDS[Math.floor(random() * WORDS.length)].split(' ')[0]);
  return `<p>${isPlain ? words.join(' ') : `<spring-text>${words.join(' ')}</spring-text>`}</p>`;
}

export const article = (count) => mount(panel('', range(count).map(paragraph).join('')));

export function paragraphs(count) {
  const each = range(count).map(() => panel('', paragraph()));
  return mount(`<div>${each.join('')}</div>`);
}

export function shuffle(container, reorder) {
  reorder();
  return rest();
}

export function add(container) {
  container.querySelector('.card').insertAdjacentHTML('beforebegin', items(1));
  return rest();
}

/** Has the contact solver and the tracer fetched, as the peer's script is before its timing starts. */
export const bin = () =>
  mount(
    panel(
      'class="bin" collide',
      `<spring-item x="99" y="700" shape="outline" ${looksOf({ tips: 5 })}></spring-item>`,
    ),
  );

export async function drop(pieces, onMount) {
  const markup = pieces.map((piece) => {
    const { text, tips, x, y, angle } = piece;
    const shape = tips ? 'shape="outline"' : '';
    return `<spring-item ${looksOf(piece)} ${shape} x="${x}" y="${y}" angle="${angle}" turn="free">${text}</spring-item>`;
  });
  await mount(panel('class="bin" collide', markup.join('')));
  onMount();
  await rest();
}

export async function carousel(count, loop) {
  const container = show(
    `<spring-carousel class="carousel" ${loop ? 'loop' : ''}>${slides(count)}</spring-carousel>`,
  );
  await customElements.whenDefined('spring-carousel');
  await container.updateComplete;
  return container;
}

export const slideIndex = () => document.querySelector('spring-carousel').index;
