import { expect } from '@open-wc/testing';
import { mouse, press, resetInput } from '../../support/input.js';
import { centre, expectAt, frames, item, mount, record, sleep } from '../../support/scenes.js';

const row = (value, content = value) =>
  item(`homing value="${value}" style="display: block; height: 40px"`, content);
const columns = (left, right) =>
  `<div style="width: 200px">${left}</div><div style="width: 200px">${right}</div>`;
const board = (...sides) =>
  mount(
    `<spring-panel paused style="display: flex; height: 200px">${columns(...sides)}</spring-panel>`,
  );
const find = (panel, value) => panel.querySelector(`[value=${value}]`);

describe('an item that is rendered anew with the same value', () => {
  afterEach(resetInput);

  it('goes on from the old one’s pose and velocity, in another parent, with no fade', async () => {
    const { panel } = await board(row('a') + row('b'), '');
    find(panel, 'a').applyImpulse(0, 900);
    panel.advance(0.05);
    const { position, velocity } = find(panel, 'a');
    panel.innerHTML = columns(row('b'), row('a'));
    const a = find(panel, 'a');
    expectAt(a.position, position.x, position.y, 0.01);
    expectAt(a.velocity, velocity.x, velocity.y, 0.01);
    expectAt(centre(a), position.x, position.y);
    expect(getComputedStyle(a).opacity).to.equal('1');
    panel.advance(3);
    expectAt(centre(a), 300, 20);
  });

  it('does so if the panel was read between the two changes, but not in a later task', async () => {
    const { panel } = await board(row('a') + row('b'), '');
    const opacityAfter = async (value, wait) => {
      find(panel, value).remove();
      panel.measure();
      await wait();
      panel.lastElementChild.insertAdjacentHTML('beforeend', row(value));
      panel.measure();
      return getComputedStyle(find(panel, value)).opacity;
    };
    expect(await opacityAfter('a', () => undefined)).to.equal('1');
    expect(await opacityAfter('b', () => sleep(20))).to.equal('0');
  });

  it('keeps the drag of a pointer', async () => {
    const { panel } = await board(row('a'), '');
    const events = record(panel, 'spring-grab', 'spring-release');
    await mouse.down(find(panel, 'a'));
    await mouse.by(0, 30);
    panel.innerHTML = columns(row('a'), '');
    await mouse.by(0, 50);
    panel.advance(0.3);
    expectAt(centre(find(panel, 'a')), 100, 100, 1);
    await mouse.up();
    expect(events.map(({ type }) => type)).to.eql(['spring-grab', 'spring-release']);
    expect(events[1].target).to.equal(find(panel, 'a'));
    expect(events[1].detail.cancelled).to.equal(false);
  });

  it('keeps focus and the drag of the keys', async () => {
    const { panel } = await board(row('a') + row('b'), '');
    find(panel, 'b').focus();
    await press(' ', 'ArrowDown');
    panel.innerHTML = columns(row('a') + row('b'), '');
    await frames();
    expect(document.activeElement).to.equal(find(panel, 'b'));
    await press('ArrowDown');
    panel.advance(0.3);
    expectAt(centre(find(panel, 'b')), 100, 100, 1);
  });

  it('keeps focus on the same control inside it', async () => {
    const content = '<button>One</button><button>Two</button>';
    const { panel } = await board(row('a', content), '');
    panel.querySelectorAll('button')[1].focus();
    panel.innerHTML = columns('', row('a', content));
    await frames();
    expect(document.activeElement).to.equal(panel.querySelectorAll('button')[1]);
  });
});

const LAYOUTS = {
  'blocks with margins that collapse': ['', 'margin: 10px 0'],
  'a flex column': ['display: flex; flex-direction: column; gap: 10px', ''],
  'a grid': ['display: grid; gap: 10px', ''],
};
const top = (element) => element.getBoundingClientRect().top;
const height = (element) => element.getBoundingClientRect().height;

describe('a change of size', () => {
  for (const [name, [panelStyle, rowStyle]] of Object.entries(LAYOUTS)) {
    it(`is sprung with all that is below it, in ${name}`, async () => {
      const section = (id) =>
        `<details id="${id}" style="${rowStyle}"><summary style="height: 30px">Title</summary>
          <p style="height: 100px; margin: 20px 0">Text</p></details>`;
      const page = (tag) =>
        `<${tag} paused style="display: flow-root; ${panelStyle}"><spring-each select="details" homing></spring-each>
          ${section('a')}${section('b')}</${tag}><p id="after">After</p>`;
      const { panel, a, b, after } = await mount(page('spring-panel'));
      const read = () => [top(a), height(a), top(b), top(after)];
      for (const open of [true, false]) {
        const before = read();
        a.open = open;
        await frames();
        read().forEach((value, i) => expect(value, `at first, ${i}`).to.be.closeTo(before[i], 0.5));
        panel.advance(0.12);
        const part = read().map((value, i) => value - before[i]);
        expect(top(a.firstElementChild)).to.equal(before[0]);
        expect(height(a.firstElementChild)).to.equal(30);
        panel.advance(3);
        const whole = read().map((value, i) => value - before[i]);
        expect(Math.abs(whole[1])).to.be.at.least(120);
        expect(part[1] / whole[1]).to.be.within(0.2, 0.8);
        // All have gone the same part of their way.
        part.forEach((value, i) =>
          expect(value).to.be.closeTo((whole[i] * part[1]) / whole[1], 0.5),
        );
        expect(panel.getAnimations({ subtree: true })).to.eql([]);
      }
    });
  }

  it('is sprung after an edit deep inside the item, and turns back in mid-flight', async () => {
    const { panel, a, inner } = await mount(
      `<spring-panel paused>${item('id="a" homing style="display: block"', '<div><div id="inner" style="height: 40px"></div></div>')}</spring-panel>`,
    );
    await frames();
    inner.style.height = '240px';
    await frames();
    expect(height(a)).to.be.closeTo(40, 0.5);
    panel.advance(0.1);
    const reached = height(a);
    expect(reached).to.be.within(60, 200);
    inner.style.height = '40px';
    await frames();
    expect(height(a)).to.be.closeTo(reached, 0.5);
    panel.advance(3);
    expect([height(a), height(panel)]).to.eql([40, 40]);
  });

  it('lets a panel grow and shrink smoothly as items come and go', async () => {
    const { panel, after } = await mount(
      `<spring-panel paused>${row('a')}</spring-panel><div id="after"></div>`,
    );
    for (const [act, from, to] of [
      [() => panel.insertAdjacentHTML('beforeend', row('b') + row('c')), 40, 120],
      [() => panel.replaceChildren(), 120, 0],
    ]) {
      act();
      await panel.updateComplete;
      expect(top(after)).to.be.closeTo(from, 0.5);
      panel.advance(0.12);
      expect((top(after) - from) / (to - from)).to.be.within(0.2, 0.8);
      panel.advance(3);
      expect(top(after)).to.equal(to);
    }
  });

  it('lets a page that is scrolled to its end come back smoothly, and ends at a reset', async () => {
    const { panel } = await mount(
      `<div style="height: 2000px"></div><spring-panel paused>${row('a') + row('b')}</spring-panel>`,
    );
    scrollTo(0, 5000);
    await frames(3);
    const before = top(panel);
    find(panel, 'b').remove();
    await panel.updateComplete;
    expect(top(panel)).to.be.closeTo(before, 1);
    panel.advance(0.12);
    expect(top(panel) - before).to.be.within(8, 32);
    panel.reset();
    expect(height(panel)).to.equal(40);
    scrollTo(0, 0);
  });

  it('is at once if all that follows the panel is below the window', async () => {
    const { panel } = await mount(
      `<spring-panel style="margin-bottom: 3000px">${row('a')}</spring-panel><p>After</p>`,
    );
    await frames(4);
    panel.insertAdjacentHTML('beforeend', row('b'));
    await panel.updateComplete;
    expect(height(panel)).to.equal(80);
  });

  it('is at once where the author sets the panel’s height, resizes it, or it is out of view', async () => {
    const { panel, root } = await mount(
      `<spring-panel style="height: 100px">${row('a')}</spring-panel>`,
    );
    await frames(4);
    panel.style.height = '200px';
    panel.measure();
    expect(height(panel)).to.equal(200);
    panel.style.cssText = 'width: 200px';
    panel.measure();
    expect([height(panel), find(panel, 'a').offsetWidth]).to.eql([40, 200]);
    root.style.marginTop = '5000px';
    await frames(4);
    panel.insertAdjacentHTML('beforeend', row('b'));
    panel.measure();
    expect(height(panel)).to.equal(80);
  });
});

describe('a scroll that the browser makes for a change of content', () => {
  const scroller = () =>
    mount(
      `<spring-panel paused><div id="box" style="height: 120px; overflow: auto">${[...'abcdefgh'].map((value) => row(value)).join('')}</div></spring-panel>`,
    );

  for (const [name, move] of [
    ['moved', (panel) => panel.append(find(panel, 'e'))],
    ['rendered anew', (panel) => (panel.innerHTML = row('e'))],
  ]) {
    it(`is told from a visitor’s, after which an item that is ${name} starts where it was seen`, async () => {
      const { panel, box } = await scroller();
      await frames();
      box.scrollTop = 120;
      await frames();
      move(panel);
      panel.measure();
      expect(centre(find(panel, 'e')).y).to.be.closeTo(60, 0.5);
    });
  }

  it('is animated when the end comes nearer', async () => {
    const { panel, box } = await scroller();
    box.scrollTop = 200;
    await frames();
    find(panel, 'h').remove();
    panel.measure();
    expectAt({ x: 0, y: centre(find(panel, 'g')).y }, 0, 60);
    panel.advance(3);
    expectAt({ x: 0, y: centre(find(panel, 'g')).y }, 0, 100);
  });
});

describe('a table row that has left', () => {
  it('takes its spacing with it, and brings that back', async () => {
    const { panel, b, c } = await mount(`<spring-panel paused>
      <spring-each select="tr" homing></spring-each>
      <table style="border-spacing: 8px"><tr id="a"><td>A<tr id="b"><td>B<tr id="c"><td>C</table>
    </spring-panel>`);
    const tops = () => [b, c].map((row) => row.getBoundingClientRect().top);
    const before = tops();
    for (const isLeaving of [true, false]) {
      b.toggleAttribute('data-spring-leaving', isLeaving);
      for (let turn = 0; turn < 2; turn++) {
        await frames(2);
        panel.settle();
      }
      if (isLeaving) expect(tops()[1]).to.equal(before[0]);
    }
    expect(tops()).to.deep.equal(before);
    expect(b.checkVisibility({ visibilityProperty: true, opacityProperty: true })).to.equal(true);
  });
});
