// Sheets and tiles: `bounds="stops"`, the attributes of `snap`, and scrolling inside an item.
import { expect } from '@open-wc/testing';
import { needs, suiteNeeds } from '../../support/abilities.js';
import { setTouchScreen } from '../../support/emulation.js';
import { Finger, mouse, press, resetInput } from '../../support/input.js';
import {
  announced,
  block,
  centre,
  expectAt,
  frames,
  item,
  mount,
  panelOf,
  record,
  stage,
  until,
} from '../../support/scenes.js';

const STOPS = [10, 50, 75]
  .map((top) => `<i style="position: absolute; top: ${top}%"></i>`)
  .join('');
const LIST = `<div id="list" style="height: 300px; overflow: auto">${block(100, 900)}</div>`;

/** Its top is at 40, 200 or 300 px. */
const sheetOf = (attributes = '', content = '', style = '') =>
  STOPS +
  item(
    `id="sheet" label="Sheet" snap="i" snap-align="start" snap-index="1" bounds="stops" ${attributes}
     style="display: block; width: 400px; height: 95%; margin: auto; ${style}"`,
    content,
  );

const topOf = (element) => Math.round(element.getBoundingClientRect().top);

/** Throws at 62.5 px/s for each px of the step. */
async function toss(panel, from, dx, dy, steps = 3) {
  await mouse.down(from);
  await mouse.by(steps * dx, steps * dy, steps);
  panel.advance(0.2);
  await mouse.up();
  await panel.updateComplete;
}

describe('a sheet', () => {
  afterEach(resetInput);

  it('starts on its snap-index, where its layout has it across, and goes to a new one', async () => {
    const { panel, sheet } = await stage(sheetOf());
    const snaps = record(sheet, 'spring-snap');
    panel.advance(1);
    expect([topOf(sheet), centre(sheet).x, sheet.snapped]).to.deep.equal([200, 300, 1]);
    sheet.setAttribute('snap-index', '0');
    expect([sheet.snapped, topOf(sheet)]).to.deep.equal([0, 200]);
    panel.advance(2);
    expect(topOf(sheet)).to.equal(40);
    expect(snaps.map(({ detail }) => detail.index)).to.deep.equal([0]);
  });

  for (const height of ['95%', '90%']) {
    it(`never lifts off the edge at ${height} tall, however it is pulled or thrown`, async () => {
      const { panel, sheet } = await stage(sheetOf('', '', `height: ${height}`));
      const lift = () => 400 - sheet.getBoundingClientRect().bottom;
      await toss(panel, { x: 300, y: 380 }, 0, -50);
      while (!panel.atRest) {
        panel.advance(1 / 120);
        expect(lift()).to.be.at.most(0.5);
      }
      await mouse.down({ x: 300, y: 380 });
      await mouse.by(0, -370, 2);
      panel.advance(0.5);
      expect(lift()).to.be.within(-5, 0.1);
      await mouse.up();
      panel.advance(2);
      expect([topOf(sheet), announced(panel)]).to.deep.equal([40, 'Sheet: 1.']);
    });
  }

  it('goes down a stop by a gentle throw, and away by a hard one', async () => {
    const { panel, sheet } = await stage(sheetOf('swipe="down"'));
    await toss(panel, { x: 300, y: 220 }, 0, 5);
    panel.advance(2);
    expect([topOf(sheet), sheet.leaving]).to.deep.equal([300, false]);
    sheet.snapTo(1);
    panel.advance(2);
    const exits = record(sheet, 'spring-exit');
    await toss(panel, { x: 300, y: 220 }, 0, 20);
    panel.advance(0.25);
    expect(topOf(sheet)).to.be.above(400);
    panel.advance(2);
    expect(exits.length).to.equal(1);
  });

  it('is stopped by the next stop with snap-stop="always"', async () => {
    const { panel, sheet } = await stage(sheetOf('swipe="down" snap-stop="always"'));
    await toss(panel, { x: 300, y: 220 }, 0, 25);
    panel.advance(2);
    expect([topOf(sheet), sheet.leaving]).to.deep.equal([300, false]);
  });

  it('goes from stop to stop by keys, and away after the last', async () => {
    const { sheet } = await stage(sheetOf('swipe="down"'));
    const seen = [];
    sheet.focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'End', 'ArrowDown']) {
      await press(key);
      seen.push(sheet.leaving || sheet.snapped);
    }
    expect(seen).to.deep.equal([0, 0, 2, true]);
  });

  it('slides in each time that its dialog opens', async () => {
    const { dialog, panel, sheet } = await mount(
      `<dialog id="dialog" style="margin: 0; padding: 0; border: 0">${panelOf(sheetOf('swipe="down"'))}</dialog>`,
    );
    for (let time = 0; time < 2; time++) {
      sheet.leaving = false;
      dialog.showModal();
      await until(() => sheet.snapped === 1);
      expect(topOf(sheet)).to.equal(400);
      panel.advance(2);
      expect(topOf(sheet)).to.equal(200);
      panel.advance(0);
      expect(document.activeElement === sheet, 'has focus').to.equal(true);
      sheet.swipeAway();
      panel.advance(2);
      dialog.close();
    }
  });

  it('rises to show what takes focus', async () => {
    const { panel, sheet, field } = await stage(sheetOf('', `${block(10, 250)}<input id="field">`));
    field.focus();
    panel.advance(2);
    expect(topOf(sheet)).to.equal(40);
  });

  it('keeps to its stop at once when the panel is resized', async () => {
    const { panel, sheet } = await stage(sheetOf());
    panel.advance(1);
    panel.style.height = '300px';
    await panel.updateComplete;
    await frames();
    expect(topOf(sheet)).to.equal(150);
  });

  it('rises above an on-screen keyboard, as far as its highest stop', async () => {
    const { panel, sheet } = await mount(
      panelOf(sheetOf(), 'paused', 'position: fixed; bottom: 0'),
    );
    const tops = [];
    for (const keyboard of [100, 300, 0]) {
      // No driver has such a keyboard. This is all that a page learns of one.
      const value = document.documentElement.clientHeight - keyboard;
      Object.defineProperty(visualViewport, 'height', { value, configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
      panel.advance(2);
      delete visualViewport.height;
      tops.push(topOf(sheet) - topOf(panel));
    }
    expect(tops).to.deep.equal([100, 40, 200]);
  });

  it('reports a snap-index or bounds with no target', async () => {
    const { panel, sheet, a } = await stage(sheetOf() + item('id="a"'));
    const errors = record(panel, 'spring-error');
    sheet.snapIndex = 3;
    a.bounds = 'stops';
    await until(() => errors.length === 2);
    expect(errors.map(({ detail }) => detail.message).join()).to.match(
      /snap-index="3" names no target.*bounds="stops" has no targets/,
    );
  });
});

describe('a tile', () => {
  afterEach(resetInput);

  it('is thrown to a corner, and a push does not leave it between them', async () => {
    const { panel, a } = await stage(
      '<i></i>'.repeat(4) +
        item('id="a" snap="i" snap-index="3" bounds="stops" style="position: absolute"'),
      'paused',
      'display: grid; grid-template: 40px 40px / 60px 60px; place-content: space-between',
    );
    expectAt(centre(a), 570, 380);
    await toss(panel, a, -20, 0);
    panel.advance(2);
    expectAt(centre(a), 30, 380, 0.01);
    a.applyImpulse(100, -700);
    panel.advance(3);
    expectAt(centre(a), 30, 20, 0.01);
  });

  for (const [attributes, x, y] of [
    ['snap="p" snap-align="start"', 230, 120],
    ['snap="p" snap-align="end"', 370, 280],
    ['snap="p" snap-align="start" dir="rtl"', 370, 120],
    ['snap="100" snap-align="start"', 30, 20],
  ]) {
    it(`meets its target's edges by ${attributes}`, async () => {
      const { a } = await stage(
        '<p style="position: absolute; inset: 100px 200px; margin: 0"></p>' +
          item(`id="a" x="50" y="50" snap-index="0" ${attributes}`),
      );
      expectAt(centre(a), x, y, 0.01);
    });
  }
});

describe('content that scrolls inside an item', () => {
  suiteNeeds('touch');
  before(() => setTouchScreen(true));
  after(() => setTouchScreen(false));
  afterEach(resetInput);

  async function swipe(dy) {
    const finger = new Finger();
    await Promise.all([finger.down({ x: 300, y: 300 }), finger.by(0, dy / 3, 1)]);
    await finger.by(0, (2 * dy) / 3, 2);
    return finger;
  }

  for (const [name, markup] of [
    ['a list in a sheet', sheetOf('', LIST)],
    ['a sheet that is itself the scroller', sheetOf('', block(100, 900), 'overflow: auto')],
  ]) {
    it(`takes a swipe that it can scroll by: ${name}`, async () => {
      needs('scrolling by touch');
      const { panel, sheet, list = sheet } = await stage(markup);
      // Below its highest stop it would rise first.
      sheet.snapTo(0);
      panel.advance(3);
      const grabs = record(sheet, 'spring-grab');
      await frames(3);
      await (await swipe(-90)).up(200);
      await until(() => list.scrollTop > 40);
      expect(grabs).to.deep.equal([]);
    });

    it(`hands a swipe that reaches its end on to the item: ${name}`, async () => {
      needs('scrolling by touch');
      const { panel, sheet, list = sheet } = await stage(markup);
      list.scrollTop = 20;
      await frames(3);
      const finger = await swipe(90);
      await until(async () => (await finger.by(0, 2, 1), sheet.matches(':state(grabbed)')));
      panel.advance(0.3);
      const taken = topOf(sheet);
      await finger.by(0, 60, 2);
      await finger.by(0, -20, 2);
      panel.advance(0.3);
      expect([topOf(sheet) - taken, list.scrollTop]).to.deep.equal([40, 0]);
      await finger.up(200);
      await until(() => getComputedStyle(list).overflowY === 'auto');
      expect(sheet.matches(':state(grabbed)')).to.equal(false);
    });

    it(`leaves a swipe at its end to the item: ${name}`, async () => {
      const { panel, sheet, list = sheet } = await stage(markup);
      for (const [scrollTop, dy] of [
        [0, 90],
        [9999, -90],
      ]) {
        list.scrollTop = scrollTop;
        sheet.snapTo(1);
        panel.advance(2);
        await frames(3);
        const finger = await swipe(dy);
        panel.advance(0.3);
        expect(topOf(sheet)).to.equal(200 + dy);
        await finger.up();
      }
    });
  }
});
