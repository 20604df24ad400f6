import { expect } from '@open-wc/testing';
import { Finger, mouse, preferReducedMotion, press, resetInput } from '../../support/input.js';
import {
  announced,
  centre,
  expectAt,
  frames,
  mount,
  record,
  sleep,
  until,
} from '../../support/scenes.js';

const STYLES = `<style>
  .board { display: flex; gap: 20px; align-items: start }
  .board ul { box-sizing: border-box; width: 120px; min-height: 60px; margin: 0; padding: 10px; list-style: none }
  .board li { box-sizing: border-box; height: 30px; margin-bottom: 10px; padding: 2px; background: rgb(1, 2, 3); color: rgb(250, 250, 250) }
  .scrolls ul { height: 140px; overflow: auto; scrollbar-width: none; contain: paint }
</style>`;
const card = (name) => {
  const [id, locked] = name.split('*');
  return `<li id="${id}" ${locked === undefined ? '' : 'data-spring-locked'}>${id}</li>`;
};
const list = (names, i, attributes = '') =>
  `<ul id="list${i}" aria-label="List ${i}" ${attributes}>${names.split(' ').filter(Boolean).map(card).join('')}</ul>`;

/** Paused, so that each test moves time on itself. A name with * is locked. */
const board = (columns, { classes = '', attributes = 'lists="ul"', each = '', lists = [] } = {}) =>
  mount(`${STYLES}<spring-panel paused sortable ${attributes}>
    <spring-each select="li" homing ${each}></spring-each>
    <div class="board ${classes}">${columns.map((names, i) => list(names, i, lists[i])).join('')}</div>
  </spring-panel>`);

function accept(panel) {
  panel.addEventListener('spring-sort', ({ target, detail: { to, toList } }) => {
    const others = [...toList.children].filter((child) => child !== target);
    toList.insertBefore(target, others[to] ?? null);
  });
}
const ordersIn = (panel) =>
  [...panel.querySelectorAll('ul')].map((each) => [...each.children].map(({ id }) => id).join(' '));
const movesOf = (events) =>
  events.map(
    ({ target, detail }) =>
      `${target.id} ${detail.fromList.id}:${detail.from} ${detail.toList.id}:${detail.to}`,
  );
/** The centre of the card at an index of a list. */
const slot = (column, index) => ({ x: 60 + 140 * column, y: 25 + 40 * index });
const expectIn = (element, column, index) =>
  expectAt(centre(element), slot(column, index).x, slot(column, index).y, 1);

async function carry(panel, element, to, pointer = mouse) {
  await pointer.down(element);
  if (pointer !== mouse) await until(() => element.dataset.springState?.includes('grabbed'));
  await pointer.by(to.x - pointer.at.x, to.y - pointer.at.y, 4);
  panel.advance(2);
}

/** Until the item is back in the flow, and all is at rest. */
async function land(panel) {
  await until(
    () => (panel.advance(2), panel.atRest && !panel.querySelector('[data-spring-state~=lifted]')),
  );
}

describe('sorting between lists', () => {
  afterEach(resetInput);

  it('drops a card that the keys hold when the mouse takes one of another list', async () => {
    const { panel, a, d } = await board(['a b', 'c d']);
    accept(panel);
    a.focus();
    await press(' ', 'ArrowDown');
    await carry(panel, d, slot(1, 0));
    await mouse.up(250);
    await land(panel);
    expect(ordersIn(panel)).to.eql(['b a', 'd c']);
  });

  it('keeps a lifted card under the pointer when the panel moves in the page', async () => {
    const { root, panel, a } = await board(['a b', 'c d']);
    await carry(panel, a, slot(1, 1));
    root.style.marginTop = '40px';
    await sleep(250);
    panel.advance(2);
    expectIn(a, 1, 1);
  });

  it('shows a pinned card at the place that keys take it to', async () => {
    const { panel, a } = await board(['a b', 'c d'], { each: 'mass="Infinity"' });
    a.focus();
    await press(' ', 'ArrowDown', 'ArrowRight');
    panel.advance(2);
    expectIn(a, 1, 1);
    await press('Escape');
  });

  it('gives an index and a neighbour that agree at the end of a list whose last cards are hidden', async () => {
    const { panel, a, d, e } = await board(['a b', 'c d e']);
    d.hidden = e.hidden = true;
    const sorts = record(panel, 'spring-sort');
    a.focus();
    await press(' ', 'ArrowRight', 'End', ' ');
    await land(panel);
    sorts[0].detail.apply();
    expect([sorts[0].detail.to, ordersIn(panel)]).to.eql([3, ['b', 'c d e a']]);
  });

  it('keeps focus on a card that the mouse takes from the keys', async () => {
    const { panel, a } = await board(['a b c'], { attributes: '' });
    panel.addEventListener('spring-sort', ({ detail }) => detail.apply());
    a.focus();
    await press(' ', 'ArrowDown');
    panel.advance(2);
    await mouse.down(a);
    await mouse.up();
    await land(panel);
    expect([ordersIn(panel), document.activeElement.id]).to.eql([['b a c'], 'a']);
  });

  it('scrolls to the one of several selected cards that keys hold', async () => {
    const { panel, a, b, c, list0 } = await board(['a b c d e f g h i'], { classes: 'scrolls' });
    for (const each of [a, b, c]) each.ariaSelected = 'true';
    c.focus();
    await press(' ', 'End');
    panel.advance(2);
    expect(c.getBoundingClientRect().bottom).to.be.at.most(
      list0.getBoundingClientRect().bottom + 1,
    );
    await press('Escape');
  });

  it('keeps a card in the hand through a long scroll of the page', async () => {
    const { root, panel, a } = await board(
      [Array.from({ length: 80 }, (_, i) => (i ? `n${i}` : 'a')).join(' ')],
      { attributes: '' },
    );
    await carry(panel, a, slot(0, 5));
    scrollTo(0, 2000);
    await frames(3);
    expect(root.getBoundingClientRect().top).to.equal(-2000);
    expectIn(a, 0, 5);
    await mouse.up(250);
    scrollTo(0, 0);
  });

  it('lets keys take no card while the mouse holds one', async () => {
    const { panel, a, c } = await board(['a b', 'c d']);
    await carry(panel, a, slot(0, 1));
    const grabs = record(panel, 'spring-grab');
    c.focus();
    await press(' ');
    expect([document.activeElement, grabs]).to.eql([c, []]);
  });

  it('opens a gap in the list under the pointer, closes the one behind, and leaves the DOM alone', async () => {
    const { panel, a, b, c, d, e, list0, list1 } = await board(['a b c', 'd e', '']);
    const events = record(panel, 'spring-sort');
    await carry(panel, a, slot(1, 1));
    expect(ordersIn(panel)).to.eql(['a b c', 'd e', '']);
    [
      [b, 0, 0],
      [c, 0, 1],
      [d, 1, 0],
      [a, 1, 1],
      [e, 1, 2],
    ].forEach((each) => expectIn(...each));
    expect([list0.offsetHeight, list1.offsetHeight]).to.eql([100, 140]);
    await mouse.up(200);
    expect(movesOf(events)).to.eql(['a list0:0 list1:1']);
    // The author has refused it.
    await land(panel);
    [
      [a, 0, 0],
      [b, 0, 1],
      [e, 1, 1],
    ].forEach((each) => expectIn(...each));
    expect(a.hasAttribute('popover')).to.equal(false);
    expect([list0, list1].map((each) => each.hasAttribute('style'))).to.eql([false, false]);
    expect(panel.getAnimations({ subtree: true })).to.eql([]);
  });

  for (const [name, pointer] of [
    ['mouse', () => mouse],
    ['finger', () => new Finger()],
  ]) {
    it(`drops into an empty list by ${name}, and the card flies on from where it was let go`, async () => {
      const { panel, b } = await board(['a b', '']);
      const hand = pointer();
      accept(panel);
      await carry(panel, b, { x: 215, y: 50 }, hand);
      await hand.up(200);
      await frames();
      expect(ordersIn(panel)).to.eql(['a', 'b']);
      expectAt(centre(b), 215, 50, 1);
      await land(panel);
      expectIn(b, 1, 0);
    });
  }

  it('shows the held card whole outside a column that clips, as it looked, and with no scrollbar', async () => {
    const { panel, a, list0 } = await board(['a b c d e', 'f'], { classes: 'scrolls' });
    const looks = () =>
      ['color', 'backgroundColor', 'padding', 'borderWidth', 'width'].map(
        (name) => getComputedStyle(a)[name],
      );
    const before = looks();
    await carry(panel, a, { x: 130, y: 200 });
    expectAt(centre(a), 130, 200, 1);
    expect(looks()).to.eql(before);
    expect(list0.scrollWidth).to.equal(list0.clientWidth);
    a.style.pointerEvents = 'auto';
    for (const x of [85, 175]) expect(document.elementFromPoint(x, 200)).to.equal(a);
  });

  it('scrolls the column that it is over to its end, and drops there', async () => {
    const { panel, a, list1 } = await board(['a', 'b c d e f g h'], { classes: 'scrolls' });
    accept(panel);
    await carry(panel, a, { x: 200, y: 60 });
    await mouse.by(0, 75);
    await until(() => list1.scrollTop >= 20 + 8 * 40 - 140);
    await frames();
    panel.advance(2);
    expectAt(centre(a), 200, 135, 1);
    await mouse.up(200);
    await land(panel);
    expect(ordersIn(panel)).to.eql(['', 'b c d e f g h a']);
    expectAt(centre(a), 200, 105, 1);
  });

  for (const scroller of ['column', 'page']) {
    it(`lifts a card from a ${scroller} that is scrolled to its end, and no other card jumps`, async () => {
      const classes = scroller === 'column' ? 'scrolls' : '';
      const { root, panel, d, e, list0 } = await board(['a b c d e', 'f'], { classes });
      root.style.paddingTop = scroller === 'page' ? '100vh' : '';
      (scroller === 'page' ? document.scrollingElement : list0).scrollTop = 9999;
      await frames();
      const { x, y } = centre(d);
      await carry(panel, e, { x: x + 10, y: y + 40 });
      expect(e.popover).to.equal('manual');
      expectAt(centre(d), x, y);
    });
  }

  it('springs the cards of a column that has to scroll back as a card leaves it', async () => {
    const { panel, c, d, e, list0 } = await board(['a b c d e', 'f'], { classes: 'scrolls' });
    list0.scrollTop = 9999;
    await frames();
    await carry(panel, d, { x: 70, y: 65 });
    await mouse.by(130, 0);
    expect([centre(c).y, centre(e).y]).to.eql([25, 105]);
    panel.advance(2);
    expect([centre(c).y, centre(e).y]).to.eql([65, 105]);
  });

  for (const attributes of ['lists="ul"', '']) {
    it(`scrolls back to a card that Escape puts back, ${attributes ? 'with' : 'without'} \`lists\``, async () => {
      const { panel, a } = await board(['a b c d e f g', 'h'], { classes: 'scrolls', attributes });
      a.focus();
      await press(' ', 'End');
      panel.advance(2);
      await press('Escape');
      await land(panel);
      await frames();
      expect(a.getBoundingClientRect().top).to.be.within(-0.5, 10.5);
    });
  }

  it('scrolls the board at its edge', async () => {
    const { panel, a } = await board(['a', '', '', '']);
    const columns = panel.querySelector('.board');
    columns.style.cssText =
      'width: 260px; overflow: auto; display: grid; grid-auto-flow: column; scroll-snap-type: x mandatory';
    for (const each of columns.children) each.style.scrollSnapAlign = 'start';
    accept(panel);
    await carry(panel, a, { x: 255, y: 25 });
    await until(() => columns.scrollLeft >= 280);
    await frames();
    await mouse.up(200);
    expect(ordersIn(panel)).to.eql(['', '', '', 'a']);
  });

  it('shows no gap in a list that does not accept the card', async () => {
    const { panel, a, b, c, d } = await board(['a b', 'c', 'd'], {
      each: 'group="Task"',
      lists: ['', 'data-spring-accepts="none"', 'data-spring-accepts="note, task"'],
    });
    const events = record(panel, 'spring-sort');
    await carry(panel, a, slot(2, 0));
    expectIn(d, 2, 1);
    await mouse.by(-140, 0);
    panel.advance(2);
    [
      [b, 0, 1],
      [c, 1, 0],
      [d, 2, 0],
    ].forEach((each) => expectIn(...each));
    await mouse.up(200);
    expect(events).to.eql([]);
  });

  it('keeps a locked card at its index, and lets nobody take it', async () => {
    const { panel, a, b, c, d, e } = await board(['a b* c', 'd e* f']);
    const events = record(panel, 'spring-grab', 'spring-sort');
    accept(panel);
    await mouse.drag(b, 0, 50);
    expect(events).to.eql([]);
    await carry(panel, a, slot(1, 0));
    [
      [c, 0, 0],
      [b, 0, 1],
      [e, 1, 1],
      [d, 1, 2],
    ].forEach((each) => expectIn(...each));
    await mouse.up(200);
    await land(panel);
    expect(ordersIn(panel)).to.eql(['c b', 'a e d f']);
    expect(movesOf(events.slice(1))).to.eql([
      'a list0:0 list1:0',
      'c list0:1 list0:0',
      'd list1:1 list1:2',
    ]);
  });

  it('moves no other card to another list in a panel without `lists`', async () => {
    const { panel, a, b, c, d } = await board(['a b', 'c d'], { attributes: '' });
    const events = record(panel, 'spring-sort');
    await carry(panel, a, slot(1, 1));
    [
      [b, 0, 0],
      [c, 1, 0],
      [d, 1, 2],
    ].forEach((each) => expectIn(...each));
    await mouse.up(200);
    // Indices count through the panel: it goes after the third item.
    expect(movesOf(events)).to.eql(['a list0:0 list1:2']);
  });

  it('makes a button after the cards give way', async () => {
    const { panel, a, list1 } = await board(['a', 'b']);
    list1.insertAdjacentHTML('beforeend', '<button style="display: block">Add</button>');
    await carry(panel, a, slot(1, 0));
    expect(list1.lastChild.getBoundingClientRect().top).to.equal(90);
  });

  for (const [direction, forwards, back] of [
    ['ltr', 'ArrowRight', 'ArrowLeft'],
    ['rtl', 'ArrowLeft', 'ArrowRight'],
  ]) {
    it(`changes list by the left and right arrows, and says which, in ${direction}`, async () => {
      const { panel, b } = await board(['a b', 'c d', 'e', ''], {
        lists: ['', '', 'data-spring-accepts="none"'],
      });
      panel.dir = direction;
      accept(panel);
      b.focus();
      await press(' ', forwards);
      expect(announced(panel)).to.equal('b: 2 of 3 in List 1.');
      await press(forwards);
      expect(announced(panel)).to.equal('b: 1 of 1 in List 3.');
      await press(back, 'ArrowDown', 'ArrowDown', 'ArrowDown');
      expect(announced(panel)).to.equal('b: 3 of 3 in List 1.');
      panel.advance(2);
      const shown = centre(b);
      await press(' ');
      await land(panel);
      expect(ordersIn(panel)).to.eql(['a', 'c d b', 'e', '']);
      expectAt(centre(b), shown.x, shown.y);
      expect(document.activeElement).to.equal(b);
    });
  }

  it('takes focus from column to column by the left and right arrows', async () => {
    const { b } = await board(['a b', '', 'c d e', 'f']);
    const visited = [];
    b.focus();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) {
      await press(key);
      visited.push(document.activeElement.id);
    }
    expect(visited).to.eql(['d', 'f', 'f', 'c']);
  });

  it('takes a card’s buttons away when it is scrolled out of sight', async () => {
    const { panel, a, list0 } = await board(['a b c d e f', ''], { classes: 'scrolls' });
    await mouse.click(a);
    panel.advance(2);
    const bar = panel.shadowRoot.querySelector('[part=actions]');
    expect(bar.hidden).to.equal(false);
    list0.scrollTop = 80;
    await until(() => bar.hidden);
  });

  it('moves a card by single clicks', async () => {
    const { panel, a } = await board(['a b', 'c']);
    const buttons = () => [...panel.shadowRoot.querySelectorAll('[part=action]')];
    accept(panel);
    await mouse.click(a);
    expect(buttons().map((each) => each.ariaLabel ?? each.textContent)).to.eql([
      'Move earlier',
      'Move to List 1',
      'Move later',
    ]);
    await mouse.click(buttons()[2]);
    await land(panel);
    expect(ordersIn(panel)).to.eql(['b a', 'c']);
    expect(buttons().map(({ disabled }) => disabled)).to.eql([false, false, true]);
    // The buttons follow their card in the next frame.
    await frames();
    await mouse.down(buttons()[1]);
    // As when a card lands, or the page renders, in the middle of a click.
    panel.measure();
    await mouse.up();
    await land(panel);
    expect(ordersIn(panel)).to.eql(['b', 'c a']);
    expect(buttons()).to.eql([]);
  });

  it('sorts columns, which take their cards along', async () => {
    const { panel, a, list0, list1 } = await board(['a b', 'c'], {
      attributes: 'lists=".board, ul"',
    });
    panel.insertAdjacentHTML(
      'afterbegin',
      '<spring-each select="ul" homing grab="x"></spring-each>',
    );
    const events = record(panel, 'spring-sort');
    accept(panel);
    await frames();
    await carry(panel, { x: 60, y: 90 }, { x: 205, y: 90 });
    expectAt(centre(a), 205, 25, 1);
    await mouse.up(200);
    await frames();
    expectAt(centre(a), 205, 25, 1);
    await land(panel);
    expect(events.map(({ target, detail }) => [target, detail.from, detail.to])).to.eql([
      [list0, 0, 1],
    ]);
    expect(list0.previousElementSibling).to.equal(list1);
    expectIn(a, 1, 0);
  });

  it('keeps the drag and the gap when all is rendered anew in mid-drag', async () => {
    const { panel, a } = await board(['a b', 'c d']);
    const events = record(panel, 'spring-sort');
    await carry(panel, a, slot(1, 1));
    panel.querySelector('.board').innerHTML = ['x a b', 'c d y']
      .map((names, i) => list(names, i))
      .join('');
    await frames();
    panel.advance(2);
    for (const [id, ...place] of [
      ['a', 1, 1],
      ['b', 0, 1],
      ['d', 1, 2],
      ['y', 1, 3],
    ])
      expectIn(panel.querySelector(`#${id}`), ...place);
    await mouse.up(200);
    expect(movesOf(events)).to.eql(['a list0:1 list1:1']);
  });

  it('lifts a card that a script moves to another list, for its flight', async () => {
    const { panel, a, list1 } = await board(['a b', 'c'], { classes: 'scrolls' });
    Object.assign(panel, { paused: false, timeScale: 0.001 });
    await frames(4);
    list1.append(a);
    await frames();
    expect(document.elementFromPoint(60, 20)).to.equal(a);
    await land(panel);
    expectIn(a, 1, 1);
  });

  it('works under reduced motion', async () => {
    await preferReducedMotion(true);
    const { panel, a } = await board(['a b', 'c']);
    panel.paused = false;
    accept(panel);
    await mouse.drag(a, 140, 40);
    await until(() => !a.popover && panel.atRest);
    expect(ordersIn(panel)).to.eql(['b', 'c a']);
    expectIn(a, 1, 1);
  });

  it('reports a selector that matches nothing', async () => {
    const { root } = await mount('');
    const errors = record(root, 'spring-error');
    root.innerHTML = '<spring-panel sortable lists=".colum"></spring-panel>';
    await until(() => errors.length);
    expect(errors[0].detail.message).to.include('lists=".colum" matches nothing');
  });
});
