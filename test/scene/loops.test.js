// Nothing that the library writes sets it off again, and no loop with the author's code holds the page.
import { expect } from '@open-wc/testing';
import { applySorts, idsIn, land } from '../support/boards.js';
import { mouse, resetInput } from '../support/input.js';
import {
  centre,
  expectAt,
  frames,
  item,
  mount,
  record,
  sleep,
  stage,
  until,
} from '../support/scenes.js';

const cards = (ids) => [...ids].map((id) => `<li id="${id}">${id}</li>`).join('');
const STYLES = `<style>
  .columns { display: flex; gap: 12px; align-items: start }
  .columns > * { width: 150px }
  ul { min-height: 20px; margin: 0; padding: 4px; list-style: none }
  li { min-height: 30px }
</style>`;

describe('a list of automatic height inside an item', () => {
  afterEach(resetInput);

  const BOARDS = {
    'a column': `<spring-panel sortable lists=".columns, .columns ul">
      <spring-each select=".columns > section" homing grab="x"></spring-each>
      <spring-each select=".columns li" homing></spring-each>
      <div class="columns">
        <section><h2 data-spring-handle>One</h2><ul id="from">${cards('ab')}</ul></section>
        <section><h2 data-spring-handle>Two</h2><ul id="to">${cards('cd')}</ul></section>
      </div></spring-panel>`,
    'a list item': `<spring-panel sortable lists="ul">
      <spring-each select="li" homing></spring-each>
      <ul class="columns">
        <li>One<ul id="from">${cards('ab')}</ul></li><li>Two<ul id="to">${cards('cd')}</ul></li>
      </ul></spring-panel>`,
  };
  for (const [name, markup] of Object.entries(BOARDS)) {
    it(`opens a gap in ${name}, and is then left in peace`, async () => {
      const { panel, a, d, from, to } = await mount(STYLES + markup);
      const errors = record(panel, 'spring-error');
      const [start, place] = [centre(a), centre(d)];
      applySorts(panel);
      await mouse.down(a);
      await mouse.by(place.x - start.x, place.y - start.y);
      panel.advance(3);
      expectAt(centre(d), place.x, place.y + 30);
      await frames();
      const writes = [];
      const observer = new MutationObserver((records) => writes.push(...records));
      observer.observe(to, { attributes: true });
      await frames(5);
      observer.disconnect();
      expect(writes).to.eql([]);
      await mouse.up(200);
      await land(panel);
      expect([from, to].map(idsIn)).to.eql(['b', 'c a d']);
      expect(errors).to.eql([]);
    });
  }
});

describe('an open menu in a card with an outline', () => {
  it('leaves the panel in peace', async () => {
    const menu = `<spring-menu id="menu"><button>Tools</button>
      <ul><li><button>One</button></li><li>Two<ul><li><button>Three</button></li></ul></li></ul></spring-menu>`;
    const named = await stage(item('homing shape="outline" style="margin: 150px"', menu), '');
    const errors = record(named.panel, 'spring-error');
    await customElements.whenDefined('spring-menu');
    await frames(3);
    named.menu.show();
    await until(() => errors.length || named.panel.atRest);
    await frames(5);
    expect(errors.map(({ detail }) => detail.message)).to.eql([]);
  });
});

describe('a loop through the author', () => {
  const LIST = `<spring-panel paused>${item('id="a" homing style="display: block"')}${item('id="b" homing')}</spring-panel>`;
  /** Each sets up a loop, in which `turn()` says whether to go round again. */
  const LOOPS = {
    'an observer that answers each pose': ({ a, b }, turn) => {
      const edit = () => turn() && (a.style.marginTop = `${turn.count % 97}px`);
      new MutationObserver(edit).observe(b, { attributes: true });
      edit();
    },
    'an observer that measures': ({ panel, a, b }, turn) => {
      const edit = () => turn() && ((a.style.marginTop = `${turn.count % 97}px`), panel.measure());
      new MutationObserver(edit).observe(b, { attributes: true });
      edit();
    },
    'a listener that wakes and settles it': ({ panel, a }, turn) => {
      const edit = () => turn() && (a.style.marginTop = `${turn.count % 97}px`);
      panel.addEventListener('spring-wake', () => queueMicrotask(() => panel.settle()));
      panel.addEventListener('spring-rest', () => queueMicrotask(edit));
      edit();
    },
  };
  for (const [name, start] of Object.entries(LOOPS)) {
    it(`yields to the next frame with one error: ${name}`, async () => {
      const scene = await mount(LIST);
      const { panel, a, b } = scene;
      const errors = record(panel, 'spring-error');
      panel.settle();
      let limit = 5000;
      const turn = Object.assign(() => ++turn.count < limit, { count: 0 });
      start(scene, turn);
      await frames(6);
      expect(turn.count).to.be.within(50, 300);
      expect(errors.map(({ detail }) => detail.message).join()).to.match(/^[^,]*edited again/);
      expect(errors).to.have.length(1);

      limit = 0;
      await frames(3);
      panel.settle();
      expect(b.getBoundingClientRect().top).to.be.closeTo(a.getBoundingClientRect().bottom, 0.5);
    });
  }

  it('is not seen in a script that reads or awaits each of many edits', async () => {
    const { panel, a } = await mount(LIST);
    const errors = record(panel, 'spring-error');
    for (let i = 1; i <= 300; i++) {
      a.style.marginTop = `${i}px`;
      panel.measure();
    }
    for (let i = 1; i <= 300; i++) {
      a.style.marginTop = `${i}px`;
      await panel.updateComplete;
    }
    for (let i = 1; i <= 300; i++) a.style.marginTop = `${await i}px`;
    await frames(3);
    for (let i = 1; i <= 60; i++) {
      a.style.marginTop = `${i}px`;
      await sleep(0);
    }
    expect(errors).to.eql([]);
  });
});

describe('a row that is hidden again while it enters', () => {
  for (const attributes of ['', 'depth="100"']) {
    it(`lets the others go home ${attributes}`, async () => {
      const { panel, a, b, c } = await mount(`${STYLES}<spring-panel>
        <spring-each select="li" homing></spring-each><spring-each select="#a" ${attributes}></spring-each>
        <ul><li id="a" hidden>a</li>${cards('bc')}</ul></spring-panel>`);
      await frames(4);
      const homes = [b, c].map((row) => centre(row));
      const rested = () => new Promise((resolve) => panel.addEventListener('spring-rest', resolve));
      a.hidden = false;
      a.dataset.springDepth = '0';
      await frames(10);
      a.hidden = true;
      await rested();
      [b, c].forEach((row, i) => expectAt(centre(row), homes[i].x, homes[i].y));
    });
  }
});
