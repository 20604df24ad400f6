// Sorting rows that have an `index`: virtual and filtered lists.
import { expect } from '@open-wc/testing';
import { carry, ghostIn, landAll, moveOver, POINTERS } from '../../support/carrying.js';
import { mouse, preferReducedMotion, press, resetInput } from '../../support/input.js';
import { announced, centre, expectAt, frames, record, until } from '../../support/scenes.js';
import { below, EACH, page, rows } from '../../support/sorting-pages.js';
import { virtualList } from '../../support/virtual-list.js';

describe('a virtual list', () => {
  afterEach(resetInput);

  const virtual = (options) => virtualList({ count: 1000, overscan: 2, isAlone: true, ...options });

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    it(`sorts a row by ${name} that is unmounted on the way, and counts in the data`, async () => {
      const { panel, box, data, sorts, scrollTo, rowAt } = await virtual();
      await scrollTo(40 * 500);
      const [row, pointer] = [rowAt(60), pointerOf()];
      await carry(pointer, row, box);
      await until(() => rowAt(60).id === 'r502');
      await scrollTo(40 * 700);
      expect([row.isConnected, ghostIn(panel).textContent]).to.eql([false, 'r501']);
      await until(() => Math.abs(centre(ghostIn(panel)).y - centre(box).y) < 1);
      await until(() => rowAt(60).id === 'r702' && rowAt(140).id === 'r703');
      await pointer.up(200);
      await landAll();
      expect(sorts.map(({ detail: { from, to, values } }) => [from, to, values])).to.eql([
        [501, 702, ['r501']],
      ]);
      expect([20, 60, 100, 140].map((y) => rowAt(y).id)).to.eql(data.slice(700, 704));
      expect(centre(rowAt(100)).y).to.equal(centre(box).y);
    });
  }

  it('hands the drag back to a row that is mounted again', async () => {
    const { panel, box, data, scrollTo, rowAt } = await virtual();
    await carry(mouse, rowAt(60), box);
    await scrollTo(40 * 300);
    await scrollTo(0);
    expect([ghostIn(panel), panel.querySelector(':popover-open').id]).to.eql([undefined, 'r1']);
    await moveOver(mouse, below(box, 40));
    await mouse.up(200);
    await landAll();
    expect(data.slice(0, 5)).to.eql(['r0', 'r2', 'r3', 'r1', 'r4']);
  });

  it('takes selected rows along that are unmounted, and mounted again', async () => {
    const { box, data, scrollTo, rowAt } = await virtual({ selected: ['r1', 'r3'] });
    await carry(mouse, rowAt(60), box);
    await scrollTo(40 * 300);
    await scrollTo(0);
    await moveOver(mouse, below(box, -80));
    await until(() => centre(box.querySelector('#r4')).y === below(box, 80).y);
    expect(box.querySelector('#r3').matches(':popover-open')).to.equal(true);
    await mouse.up(200);
    await landAll();
    expect(data.slice(0, 5)).to.eql(['r1', 'r3', 'r0', 'r2', 'r4']);
  });

  it('goes on without a selected row that is deleted', async () => {
    const { box, data, sorts, render, rowAt } = await virtual({ selected: ['r0', 'r1'] });
    await carry(mouse, rowAt(20), box);
    data.splice(1, 1);
    render();
    await moveOver(mouse, below(box, 40));
    await mouse.up(200);
    await landAll();
    expect(sorts.map(({ detail: { to, values } }) => [to, values])).to.eql([[3, ['r0']]]);
  });

  it('knows the new places of rows that have a transition of their transform', async () => {
    const { panel, data, render, rowAt } = await virtual({ transition: 'transform 0.2s' });
    data.shift();
    render();
    await until(() => panel.atRest && !document.getAnimations().length);
    const [row, before] = [rowAt(60), centre(rowAt(60)).y];
    panel.measure();
    await frames(3);
    expect([row.id, centre(row).y]).to.eql(['r2', before]);
  });

  it('goes by keys past the rows that were rendered, and keeps focus', async () => {
    const { panel, data, rowAt } = await virtual();
    rowAt(20).focus();
    await press(' ', ...Array(14).fill('ArrowDown'));
    expect(announced(panel)).to.equal('r0: position 15.');
    await press(' ');
    await landAll();
    expect([data.indexOf('r0'), document.activeElement.id]).to.eql([14, 'r0']);
  });

  it('says that its rows need an index', async () => {
    const errors = record(document, 'spring-error');
    await virtual({ hasIndex: false });
    await until(() => errors.length);
    expect(errors[0].detail.message).to.include('data-spring-index');
  });
});

describe('virtual lists of other shapes', () => {
  afterEach(resetInput);
  afterEach(() => preferReducedMotion(false));

  for (const [name, shape] of Object.entries({
    'a grid of placed cells': { columns: 3 },
    'a grid of placed rows': { columns: 3, wraps: true },
    'a column whose rows have wrappers': { wraps: true },
  })) {
    for (const scroll of [0, 1200]) {
      it(`close up, and drop where they show the gap: ${name}, scrolled by ${scroll}`, async () => {
        const { data, row, scrollTo, settle } = await virtualList(shape);
        const to = (scroll / 40 + 2) * (shape.columns ?? 1) + 1;
        const { x, y } = centre(row(`r${to - (scroll / 40) * (shape.columns ?? 1)}`));
        await carry(mouse, row('r1'), { x, y });
        await scrollTo(scroll);
        await settle();
        const neighbours = [to - 1, to, to + 1].map((index) => `r${index}`);
        const shown = neighbours.map((id) => centre(row(id)));
        await mouse.up(200);
        await landAll();
        expect(data.indexOf('r1')).to.equal(to);
        expectAt(centre(row('r1')), x, y, 1);
        neighbours.forEach((id, i) => expectAt(centre(row(id)), shown[i].x, shown[i].y, 1));
      });
    }
  }

  it('keep the size of a wrapper whose row is held, since that may be measured', async () => {
    const { box, row, settle } = await virtualList({ wraps: true });
    await carry(mouse, row('r1'), box);
    await settle();
    expect([row('r1').popover, row('row1').offsetHeight]).to.eql(['manual', 40]);
  });

  it('take a cell last that is dropped in the empty end of a grid', async () => {
    const { data, row } = await virtualList({ count: 7, columns: 3 });
    await carry(mouse, row('r1'), below(row('r5'), 40));
    await mouse.up(200);
    await landAll();
    expect(data.at(-1)).to.equal('r1');
  });

  it('make room at their end for a row of another list', async () => {
    const { panel, x, data, row, settle, expectInSight } = await virtualList({ count: 6 });
    x.focus();
    await press(' ', 'ArrowRight', ...Array(6).fill('ArrowDown'));
    await settle();
    await until(() => Math.abs(centre(x).y - centre(row('r5')).y - 40) < 1);
    expectInSight(x);
    expect(announced(panel)).to.equal('x: position 7 in list.');
    await press(' ');
    await landAll();
    expect(data.at(-1)).to.equal('x');
    expectInSight(row('x'));
  });

  it('go on when rows are unmounted while their panel is hidden', async () => {
    const { panel, row, data, settle } = await virtualList({});
    await carry(mouse, row('r1'), centre(row('r2')));
    await settle();
    panel.style.display = 'none';
    row('r5').remove();
    await frames(4);
    dispatchEvent(new Event('scroll'));
    panel.style.display = 'flex';
    await settle();
    await mouse.up(200);
    await landAll();
    expect(data.indexOf('r1')).to.equal(2);
  });

  it('get no scrollbar from a row for which they have room', async () => {
    const { x, box, list, settle } = await virtualList({ count: 2 });
    list.style.minHeight = '100%';
    await carry(mouse, x, box);
    await settle();
    expect([list.hasAttribute('data-spring-gap'), box.scrollHeight]).to.eql([true, 200]);
  });

  it('scroll far enough for a tall row that keys take upwards', async () => {
    const heightOf = (id) => (id === 'r20' ? 100 : 30);
    const { panel, data, row, scrollTo, expectInSight } = await virtualList({ heightOf });
    await scrollTo(520);
    row('r20').focus();
    await press(' ', ...Array(12).fill('ArrowUp'));
    expect(announced(panel)).to.equal('r20: position 9 in list.');
    await press(' ');
    await landAll();
    expect(data.indexOf('r20')).to.equal(8);
    expectInSight(row('r20'));
  });

  it('keep all of a selection in sight as keys move it', async () => {
    const { row, expectInSight } = await virtualList({ selected: ['r1', 'r3'] });
    row('r3').focus();
    await press(' ', ...Array(14).fill('ArrowDown'), ' ');
    await landAll();
    for (const id of ['r1', 'r3']) expectInSight(row(id));
  });

  it('let the wheel through a selection that is held', async () => {
    const { box, list, row, settle } = await virtualList({ selected: ['r1', 'r3'] });
    await carry(mouse, row('r1'), box);
    await until(() => Math.abs(centre(row('r3')).y - centre(box).y) < 8);
    await settle();
    const hit = document.elementFromPoint(centre(box).x, centre(box).y);
    expect([list.contains(hit), hit.closest(':popover-open')]).to.eql([true, null]);
  });

  for (const isReduced of [false, true]) {
    it(`scroll back to an unmounted row at Escape${isReduced ? ', under reduced motion' : ''}`, async () => {
      if (isReduced) await preferReducedMotion(true);
      const { panel, row, sorts, expectInSight } = await virtualList({});
      row('r2').focus();
      await press(' ', ...Array(14).fill('ArrowDown'));
      expect(row('r2')).to.equal(null);
      await press('Escape');
      await until(() => document.activeElement.id === 'r2');
      await landAll();
      expectInSight(row('r2'));
      expect([sorts.length, ghostIn(panel)]).to.eql([0, undefined]);
    });
  }
});

describe('a list in the flow whose rows have an index', () => {
  afterEach(resetInput);

  const indexed = (ids) => rows(ids, (id) => `data-spring-index="${ids.indexOf(id)}"`);
  const board = () =>
    page(
      `<spring-panel sortable lists="ul" style="display: flex; gap: 20px; width: 420px; align-items: start">${EACH}<ul id="own" style="flex: 1">${indexed('abcd')}</ul><ul id="other" style="flex: 1">${indexed('xyz')}</ul></spring-panel>`,
      () => {},
    );
  const renumber = (list) => [...list.children].forEach((row, i) => (row.dataset.springIndex = i));
  const topsIn = (list) =>
    [...list.children].map((row) =>
      Math.round(centre(row).y - 20 - list.getBoundingClientRect().y),
    );

  for (const [held, over, tops, height] of [
    ['a', 'y', [0, 40, 80], 120],
    ['b', 'y', [0, 40, 80], 120],
    ['b', 'c', [0, 40, 120], 160],
    ['d', 'a', [40, 80, 120], 160],
  ]) {
    it(`closes up when ${held} is filtered out over ${over}`, async () => {
      const scene = await board();
      await carry(mouse, scene[held], centre(scene[over]));
      scene[held].remove();
      await frames(4);
      await until(() => !scene.panel.querySelector('[data-spring-state~=moving]'));
      expect([topsIn(scene.own), scene.own.offsetHeight]).to.eql([tops, height]);
    });
  }

  it('closes the room that a spacer keeps for the held row', async () => {
    const { own, a, c, panel } = await board();
    await carry(mouse, a, centre(c));
    a.remove();
    own.style.paddingTop = '40px';
    await frames(4);
    await until(() => !panel.querySelector('[data-spring-state~=moving]'));
    expect(topsIn(own)).to.eql([0, 40, 120]);
  });

  it('counts from where the held row is at the drop', async () => {
    const { own, a, c, y, sorts } = await board();
    await carry(mouse, c, centre(y));
    a.remove();
    renumber(own);
    await frames(4);
    await mouse.up(200);
    await landAll();
    expect(sorts.map(({ detail: { from, values } }) => [from, values])).to.eql([[1, ['c']]]);
  });

  it('sorts nothing when the held row is deleted', async () => {
    const { panel, own, b, y, sorts } = await board();
    await carry(mouse, b, centre(y));
    b.remove();
    renumber(own);
    await frames(4);
    await mouse.up(200);
    await landAll();
    expect([sorts.length, ghostIn(panel), topsIn(own)]).to.eql([0, undefined, [0, 40, 80]]);
  });

  it('gives focus to the next row when a drag of one that is filtered out ends', async () => {
    const { b } = await board();
    b.focus();
    await press(' ', 'ArrowRight');
    b.remove();
    await frames(4);
    await press('Escape');
    await landAll();
    await until(() => document.activeElement.localName === 'li');
    expect(document.activeElement.id).to.equal('c');
  });
});
