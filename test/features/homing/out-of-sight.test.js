// Motion that nobody can see is left out, and nobody can tell.
import { expect } from '@open-wc/testing';
import { press, resetInput } from '../../support/input.js';
import { frames, mount, record, until } from '../../support/scenes.js';

const ROW = '<div class="row" style="height: 40px"></div>';
const topOf = (element) => element.getBoundingClientRect().top;

async function list(count, attributes = '', panelAttributes = '', style = '') {
  const scene = await mount(`<spring-panel ${panelAttributes}>
    <spring-each select=".row" homing ${attributes}></spring-each>
    <div id="box" style="overflow-anchor: none; ${style}">${ROW.repeat(count)}</div></spring-panel>`);
  await until(() => scene.panel.atRest);
  return { ...scene, rows: [...scene.box.children] };
}

describe('out of sight', () => {
  afterEach(() => (scrollTo(0, 0), resetInput()));

  for (const [name, attributes, style] of [
    ['the page', ''],
    ['the page, with swipe', 'swipe="left"'],
    ['a box', '', 'height: 500px; overflow: auto'],
  ]) {
    it(`rows keep their spacing when ${name} is scrolled in mid-flight`, async () => {
      const { panel, box, rows } = await list(200, attributes, '', style);
      box.insertAdjacentHTML('afterbegin', ROW.repeat(5));
      await until(() => (panel.time, topOf(rows[0]) > 10));
      panel.timeScale = 0.001;
      const behind = 200 - topOf(rows[0]);
      (style ? box : window).scrollTo(0, 3000);
      await frames(3);
      const seen = rows.filter((row) => topOf(row) > 0 && topOf(row) < 500);
      expect(seen.length).to.be.above(10);
      for (const row of seen)
        expect(topOf(row) + 3000 - 40 * rows.indexOf(row)).to.be.closeTo(200 - behind, 1);
    });
  }

  it('a row that leaves is gone at once, and says so', async () => {
    const { panel, rows } = await list(200);
    const exits = record(panel, 'spring-exit');
    panel.timeScale = 0.001;
    for (const row of [rows[0], rows[150]]) row.dataset.springLeaving = '';
    await frames(3);
    expect(exits.map(({ target }) => rows.indexOf(target))).to.eql([150]);
  });

  it('a row that keys have taken to the end stays in sight when it is dropped', async () => {
    const { panel, box, rows } = await list(40, '', 'sortable', 'overflow-anchor: auto');
    panel.addEventListener('spring-sort', ({ target }) => box.append(target));
    rows[0].focus();
    await press(' ', 'End');
    panel.advance(5);
    const held = topOf(rows[0]);
    expect(held).to.be.within(innerHeight - 100, innerHeight - 39);
    await press(' ');
    await until(() => box.lastChild === rows[0] && panel.atRest);
    expect(topOf(rows[0])).to.be.closeTo(held, 1);
  });
});
