import { expect } from '@open-wc/testing';
import { Finger, mouse, preferReducedMotion, press, resetInput } from '../../support/input.js';
import {
  announced,
  block,
  centre,
  expectAt,
  frames,
  item,
  record,
  sleep,
  stage,
  typesOf,
  until,
} from '../../support/scenes.js';

const GRID = 'display: grid; grid-template-columns: repeat(3, 100px); grid-auto-rows: 60px;';
const cells = (count) =>
  Array.from({ length: count }, (_, i) => item(`id="c${i}" homing`, `Cell ${i}`)).join('');
const grid = (style = '') => stage(cells(6), 'sortable', GRID + style);
const detailsOf = (events) => events.map(({ detail: { from, to } }) => ({ from, to }));
const isAt = (element, x, y) => Math.hypot(centre(element).x - x, centre(element).y - y) < 0.5;

/** Does what an author does. */
function accept(panel, wait = (act) => act()) {
  panel.addEventListener('spring-sort', ({ target, detail: { from, to } }) =>
    wait(() => panel.children[to][to > from ? 'after' : 'before'](target)),
  );
}

describe('sorting', () => {
  afterEach(async () => {
    await resetInput();
    await preferReducedMotion(false);
  });

  it('takes up a held item that is rendered anew as a homing one', async () => {
    const { panel, held } = await stage(item('id="held" x="300" y="200"') + cells(2), 'sortable');
    const sorts = record(panel, 'spring-sort');
    held.focus();
    await press(' ');
    held.outerHTML = item('id="held" homing');
    await frames();
    await press('End', ' ');
    await until(() => sorts.length);
    expect(detailsOf(sorts)).to.deep.equal([{ from: 0, to: 2 }]);
  });

  it('goes by where items are seen when they have a depth', async () => {
    const row = item('homing depth="800"').repeat(4);
    const { panel } = await stage(row, 'sortable', 'display: flex; align-items: start');
    const sorts = record(panel, 'spring-sort');
    const [first, , , last] = panel.items;
    const way = centre(last).x - centre(first).x;
    await mouse.down(first);
    await mouse.by(way, 0);
    await mouse.up(200);
    await until(() => sorts.length);
    expect(detailsOf(sorts)).to.deep.equal([{ from: 0, to: 3 }]);
  });

  it('previews the order without changing the DOM, and returns if the author does nothing', async () => {
    const { panel, c0, c1, c3, c4, c5 } = await grid();
    const events = record(panel, 'spring-release', 'spring-sort');
    await mouse.down(c0);
    await mouse.by(95, 55);
    await until(() => isAt(c1, 50, 30) && isAt(c3, 250, 30) && isAt(c4, 50, 90));
    expect([panel.firstElementChild, centre(c5)]).to.deep.equal([c0, { x: 250, y: 90 }]);
    await mouse.up(200);
    await until(() => panel.atRest);
    expect([typesOf(events), detailsOf(events)[1]]).to.deep.equal([
      ['spring-release', 'spring-sort'],
      { from: 0, to: 4 },
    ]);
    expect([centre(c0), centre(c4)]).to.deep.equal([
      { x: 50, y: 30 },
      { x: 150, y: 90 },
    ]);
  });

  it('leaves the others where the preview had them when the author reorders', async () => {
    const { panel, c1, c5 } = await grid();
    accept(panel);
    await mouse.down(c5);
    await mouse.by(-90, -50);
    await until(() => centre(c1).x === 250 && !c1.matches(':state(moving)'));
    await mouse.up(200);
    await until(() => {
      expectAt(centre(c1), 250, 30, 0.01);
      return panel.atRest;
    });
    expect(centre(c5)).to.deep.equal({ x: 150, y: 30 });
  });

  for (const [name, style, size, drag] of [
    [
      'rows of unequal height',
      '',
      (n) => `display: block; height: ${20 + n * 12}px; margin-bottom: 6px`,
      [0, 150],
    ],
    [
      'wrapping tags',
      'display: flex; flex-wrap: wrap; gap: 6px; align-content: start',
      (n) => `width: ${110 + n * 37}px`,
      [330, 26],
    ],
  ]) {
    it(`previews exactly what CSS will do with ${name}`, async () => {
      const markup = [1, 4, 0, 3, 2].map((n) =>
        item(`homing style="${size(n)}"`, block(20, n ? 20 : 18)),
      );
      const { panel } = await stage(markup.join(''), 'sortable', style);
      const [held, ...others] = panel.items;
      accept(panel);
      await mouse.down(held);
      await mouse.by(...drag);
      await until(() => others.every((other) => !other.matches(':state(moving)')));
      const previewed = others.map((other) => centre(other));
      await mouse.up(200);
      await until(() => panel.atRest);
      expect(panel.items.indexOf(held)).to.be.above(1);
      others.forEach((other, i) => expectAt(centre(other), previewed[i].x, previewed[i].y, 0.02));
    });
  }

  it('scrolls a box while an item is held at its edge', async () => {
    const { root, panel, c0 } = await stage(cells(30), 'sortable', `${GRID} height: auto`);
    root.style.cssText = 'height: 200px; overflow: auto';
    const sorts = record(panel, 'spring-sort');
    await mouse.down(c0);
    await mouse.by(0, 160);
    await until(() => root.scrollTop === 400);
    await mouse.up(200);
    await until(() => panel.atRest);
    expect(detailsOf(sorts)).to.deep.equal([{ from: 0, to: 27 }]);
  });

  it('counts filtered items in its indices', async () => {
    const { panel, c0, c1, c2 } = await grid();
    c1.leaving = c2.hidden = true;
    await until(() => panel.atRest);
    const sorts = record(panel, 'spring-sort');
    await mouse.drag(c0, 100, 0);
    await until(() => panel.atRest);
    expect(detailsOf(sorts)).to.deep.equal([{ from: 0, to: 3 }]);
  });

  it('fires nothing for a click, a drop in place, Escape, or a panel that is not sortable', async () => {
    const { panel, c0 } = await grid();
    const sorts = record(panel, 'spring-sort');
    await mouse.click(c0);
    await mouse.drag(c0, 20, 10);
    await until(() => panel.atRest);
    await mouse.down(c0);
    await mouse.by(200, 60);
    panel.paused = true;
    await press('Escape');
    expectAt(centre(c0), 250, 90, 2);
    await mouse.up();
    panel.paused = panel.sortable = false;
    await until(() => panel.atRest);
    await mouse.drag(c0, 200, 60);
    await until(() => panel.atRest);
    expect([sorts, centre(c0)]).to.deep.equal([[], { x: 50, y: 30 }]);
  });

  it('sorts by a finger that holds first', async () => {
    const { panel, c0 } = await grid();
    const sorts = record(panel, 'spring-sort');
    const finger = new Finger();
    await finger.down(c0);
    await until(() => c0.matches(':state(grabbed)'));
    await finger.by(0, 60);
    await finger.up(200);
    await until(() => panel.atRest);
    expect(detailsOf(sorts)).to.deep.equal([{ from: 0, to: 3 }]);
  });

  for (const [when, wait] of [
    ['at once', undefined],
    ['later', (act) => setTimeout(act, 80)],
  ]) {
    it(`moves by keys, is announced, and keeps focus when the author reorders ${when}`, async () => {
      const { panel, c0 } = await grid();
      accept(panel, wait);
      c0.focus();
      await press(' ', 'ArrowRight', 'ArrowDown');
      expect(announced(panel)).to.equal('Cell 0: 5 of 6.');
      await until(() => isAt(c0, 150, 90));
      await press('ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowUp', ' ');
      await sleep(120);
      await until(() => panel.atRest);
      expect([panel.children[2], document.activeElement]).to.deep.equal([c0, c0]);
      expect(centre(c0)).to.deep.equal({ x: 250, y: 30 });
    });
  }

  it('goes by the direction of the text, to the ends, and back on Escape, also under reduced motion', async () => {
    await preferReducedMotion(true);
    const { panel, c1 } = await grid();
    panel.dir = 'rtl';
    const sorts = record(panel, 'spring-sort');
    c1.focus();
    await press(' ', 'ArrowLeft', 'ArrowLeft');
    expect([announced(panel), centre(c1)]).to.deep.equal(['Cell 1: 4 of 6.', { x: 550, y: 90 }]);
    await press('End', 'Escape');
    expect([sorts, centre(c1)]).to.deep.equal([[], { x: 450, y: 30 }]);
    await press(' ', 'Home', 'Enter');
    expect(detailsOf(sorts)).to.deep.equal([{ from: 1, to: 0 }]);
  });

  it('does not take focus back from where the user has put it', async () => {
    const { panel, c0, c1 } = await grid();
    c0.focus();
    await mouse.click({ x: 700, y: 500 });
    panel.append(c0, c1);
    await until(() => panel.atRest);
    expect(document.activeElement).to.equal(document.body);
  });
});
