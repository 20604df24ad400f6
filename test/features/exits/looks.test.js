// A removed item is seen to go with the look that it had. The panel is paused, so nothing has moved
// yet, and the window must show the same pixels as before the removal.
import { expect } from '@open-wc/testing';
import { KINDS, STYLES } from '../../support/kinds.js';
import { countDifferences, screenshot } from '../../support/pixels.js';
import { likenessesIn, updated } from '../../support/presence.js';
import { mount } from '../../support/scenes.js';

customElements.define(
  'a-badge',
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).innerHTML =
        '<style>:host { display: inline-block; border: 2px solid } :host([new]) b { color: red }</style><b><slot></slot>!</b>';
    }
  },
);
customElements.define('a-row', class extends HTMLElement {});

const rows = (css, content = (text) => text, tag = 'li') => ({
  css: `.list { padding: 0; list-style: none } ${css}`,
  markup: (id) =>
    `<ul class="list">${['One', 'Two', 'Three'].map((text, i) => `<${tag} class="item" ${i === 1 ? id : ''}>${content(text)}</${tag}>`).join('')}</ul>`,
});

const MORE_KINDS = {
  'a striped row': rows(
    'li:nth-child(even) { background: gold } li + li { border-top: 2px solid black }',
  ),
  'a row that is styled from far above': rows(
    ':root { --tint: teal } html > body spring-panel > .board > ul > li { background: var(--tint); color: white }',
  ),
  'a row with an entrance of the page’s': rows(
    'li { animation: in 1ms backwards; background: gold } @keyframes in { from { opacity: 0 } }',
  ),
  'a row with a container query': rows(
    '.list { container-type: inline-size } @container (200px < width < 300px) { li { background: gold } }',
  ),
  'a row with marks before and after': rows(
    "li::before { content: '→ '; color: red } li::after { content: ''; display: inline-block; width: 9px; height: 9px; background: red }",
  ),
  'a row with controls': rows(
    'li:has(:checked) { background: gold } li { border: 0 solid black }',
    (text) => `<input type="checkbox"> <input size="4" value="${text}"> <button>Go</button>`,
  ),
  'a row with a shadow root inside': rows('', (text) => `<a-badge new>${text}</a-badge>`),
  'a row that runs from right to left': rows(
    'spring-panel { direction: rtl } li { background: gold }',
  ),
  'a row with an icon from a sheet': {
    css: 'li svg { width: 16px; height: 16px; fill: red; vertical-align: top }',
    markup: (id) =>
      rows('', (text) => `<svg><use href="#dot" /></svg>${text}`).markup(id) +
      '<svg style="display: none"><symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" /></symbol></svg>',
  },
  'a row whose text is clamped': rows(
    'p { display: -webkit-box; margin: 0; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 1 }',
    (text) => `<p>${`${text} `.repeat(20)}</p>`,
  ),
  'a row with dark controls': rows(
    '.list { color-scheme: dark }',
    () => '<input size="4"> <button>Go</button>',
  ),
  'a custom element': rows('a-row { display: flex; background: gold }', undefined, 'a-row'),
};

describe('a removed item looks as it did:', () => {
  for (const [name, { css, markup }] of Object.entries({ ...KINDS, ...MORE_KINDS }))
    it(name, async () => {
      const { panel, it } = await mount(`<style>${STYLES} ${css}</style>
        <spring-panel paused>
          <spring-each select=".item" homing exit="fade"></spring-each>
          <div class="board">${markup('id="it"')}</div>
        </spring-panel>`);
      if (it.localName === 'spring-item') it.exit = 'fade';
      for (const input of it.querySelectorAll('input'))
        Object.assign(input, { checked: true, value: 'new' });
      await Promise.all([...document.images].map((image) => image.decode()));
      panel.settle();
      const [before, box] = [await screenshot(), it.getBoundingClientRect()];
      it.remove();
      await updated();
      expect(likenessesIn(panel)).to.have.length(1);
      await Promise.all([...panel.shadowRoot.querySelectorAll('img')].map((each) => each.decode()));
      expect(countDifferences(before, await screenshot(), box)).to.equal(0);
    });
});
