import { expect } from '@open-wc/testing';
import { mouse, press, resetInput } from '../support/input.js';
import {
  centre,
  expectAt,
  hook,
  inkAt,
  mount,
  record,
  sleep,
  stage,
  until,
} from '../support/scenes.js';

const each = (attributes, select = 'li') =>
  `<spring-each id="each" select="${select}" ${attributes}></spring-each>`;
const list = (...ids) =>
  `<ul id="list" style="margin: 0; padding: 0; list-style: none; width: 200px">
    ${ids.map((id) => `<li id="${id}" style="height: 40px">Row ${id}</li>`).join('')}
  </ul>`;
const card = (attributes) =>
  `<p ${attributes} style="width: 60px; height: 40px; margin: 0">Card</p>`;
const statesOf = (element) => element.dataset.springState.split(' ');

describe('<spring-each>', () => {
  afterEach(resetInput);

  it('moves an element exactly as a <spring-item> with the same attributes moves', async () => {
    const attributes = 'x="200" y="100" to="hook" mass="2" bounce="0.5" pivot="top left"';
    const tag = await stage(
      `${hook()}<spring-item id="a" ${attributes} style="width: 60px; height: 40px"></spring-item>`,
    );
    const matched = await stage(hook() + each(attributes, 'p') + card('id="a"'));
    for (const { panel } of [tag, matched]) panel.advance(0.7);
    const { x, y } = centre(tag.a, tag.panel);
    expect(Math.hypot(x - 200, y - 100)).to.be.above(20);
    expectAt(centre(matched.a, matched.panel), x, y, 0.05);
    expect(matched.each.itemFor(matched.a).rotation).to.be.closeTo(tag.a.rotation, 1e-6);
  });

  it('takes no room, and gives its elements to the panel in document order', async () => {
    const {
      panel,
      each: all,
      a,
      b,
      tag,
    } = await stage(
      `${each('homing', 'p')}${card('id="a"')}<spring-item id="tag" homing>Tag</spring-item>${card('id="b"')}`,
      'paused',
      'display: grid; grid-template-columns: repeat(3, 100px)',
    );
    expect(a.getBoundingClientRect().x).to.equal(0);
    expect(panel.items).to.eql([a, tag, b]);
    expect(all.items).to.eql([a, b]);
    expect(all.itemFor(tag)).to.equal(null);
  });

  it('lets the later of two win attribute by attribute, and an element’s own win over both', async () => {
    const {
      each: first,
      a,
      b,
      c,
      panel,
    } = await stage(
      `${each('homing mass="2" period="1"')}<spring-each select="#b, #c" mass="3"></spring-each>${list('a', 'b', 'c')}`,
    );
    const read = () => [a, b, c].map(first.itemFor, first).map((item) => [item.mass, item.period]);
    c.dataset.springMass = '4';
    expect(read().join(' ')).to.equal('2,1 3,1 4,1');
    delete c.dataset.springMass;
    first.period = 2;
    expect(read().join(' ')).to.equal('2,2 3,2 3,2');
    panel.children[1].remove();
    expect(read().join(' ')).to.equal('2,2 2,2 2,2');
  });

  it('follows the DOM, and springs its elements to their new places', async () => {
    const { panel, list: rows, a, b } = await stage(each('homing') + list('a', 'b'));
    rows.append(a);
    expect(panel.items).to.eql([b, a]);
    expectAt(centre(a), 100, 20);
    panel.advance(0.1);
    expect(centre(a).y).to.be.within(25, 55);
    expect(statesOf(a)).to.include('moving');
    const added = rows.appendChild(document.createElement('li'));
    b.remove();
    expect(panel.items).to.eql([a, added]);
  });

  it('lets a new element enter, and one that only begins to match stay as it is', async () => {
    const { panel, list: rows, a, b } = await stage(each('homing', '.on') + list('a', 'b'));
    a.className = 'on';
    const added = rows.appendChild(Object.assign(b.cloneNode(true), { id: 'c', className: 'on' }));
    expect(panel.items.map((item) => getComputedStyle(item).opacity)).to.eql(['1', '0']);
    expect(panel.items).to.eql([a, added]);
    expectAt(centre(a), 100, 20);
  });

  it('leaves an element that stops matching as it was found, even in mid-flight', async () => {
    const markup = list('a', 'b').replace('<li id="a" style="height: 40px">', '<li id="a">');
    const {
      panel,
      list: rows,
      a,
      b,
    } = await stage(each('homing', 'ul:not([data-off]) > li') + markup);
    a.focus();
    rows.append(a);
    a.focus();
    panel.advance(0.1);
    rows.dataset.off = '';
    expect(panel.items).to.eql([]);
    expect(a.outerHTML).to.equal('<li id="a">Row a</li>');
    expect(b.getAttributeNames()).to.eql(['id', 'style']);
    expect(b.style.cssText).to.equal('height: 40px;');
    expect(rows.getAnimations({ subtree: true })).to.eql([]);
  });

  it('is undone when it is removed', async () => {
    const { each: all, a } = await stage(each('x="300" y="200"', '#a') + list('a'));
    expectAt(centre(a), 300, 200);
    all.remove();
    await until(() => !a.dataset.springState);
    expectAt(centre(a), 100, 20);
  });

  it('gives an item’s methods, and is the target of its events', async () => {
    const { panel, each: all, a } = await stage(each('homing') + list('a', 'b'));
    const item = all.itemFor(a);
    item.moveTo(300, 200);
    expectAt(centre(a), 300, 200);
    expectAt(item.position, 300, 200);
    const events = record(panel, 'spring-grab', 'spring-release', 'spring-exit');
    await mouse.down(a);
    expect(statesOf(a)).to.include('grabbed');
    await mouse.up();
    a.dataset.springLeaving = '';
    panel.advance(2);
    expect(events.map(({ type, target }) => `${type} ${target.id}`)).to.eql([
      'spring-grab a',
      'spring-release a',
      'spring-exit a',
    ]);
    expect(getComputedStyle(a).visibility).to.equal('hidden');
  });

  it('works out lengths and spring colours from the element’s own styles', async () => {
    const { panel, a } = await stage(
      `${hook(300, 20)}${each('x="var(--x)" y="10em" to="hook"', 'p')}
      <div style="--x: 300px; font-size: 20px; --spring-color: #f00; --spring-width: 6px">${card('id="a"')}</div>`,
    );
    expectAt(centre(a), 300, 200);
    expect(inkAt(panel, 300, 100)).to.eql([255, 0, 0, 255]);
  });

  it('hangs pictures on a line, with pegs and a value', async () => {
    const picture = (id) =>
      `<img id="${id}" alt="${id}" src="/demo/photos/city.svg" width="80" height="60">`;
    const { panel, line, a, b } = await stage(
      `${each('', 'img')}<clothes-line id="line">${picture('a')}${picture('b')}</clothes-line>`,
    );
    panel.settle();
    expect(line.items).to.eql([a, b]);
    expect(line.value).to.eql(['a', 'b']);
    const peg = centre(panel.shadowRoot.querySelector('[part=peg]'));
    expectAt(peg, centre(a).x, centre(a).y - 27, 3);
  });

  it('keeps an item inside another on that as it moves', async () => {
    const column = (id) =>
      `<div id="${id}" style="width: 100px; padding: 10px">${card(`id="${id}1"`)}</div>`;
    const { panel, a, a1 } = await stage(
      each('homing', 'div, p') + column('a') + column('b'),
      'paused',
      'display: flex',
    );
    panel.append(a);
    for (let step = 0; step < 5; step++) {
      panel.advance(0.05);
      panel.measure();
      expect(a1.getBoundingClientRect().x - a.getBoundingClientRect().x).to.be.closeTo(10, 0.05);
    }
    expect(a.getBoundingClientRect().x).to.be.within(30, 119);
  });

  it('keeps roles and the author’s attributes, with one tab stop', async () => {
    const { a, b, c } = await stage(
      each('homing') +
        list('a', 'b', 'c').replace('id="c"', 'id="c" tabindex="0" aria-description="Mine"'),
    );
    a.focus();
    expect([a, b, c].map(({ tabIndex }) => tabIndex)).to.eql([0, -1, 0]);
    await press('ArrowDown');
    expect(document.activeElement).to.equal(b);
    expect([b.role, b.ariaLabel, a.getAttribute('aria-description')]).to.eql([null, null, null]);
    expect(b.getAttribute('aria-description')).to.include('Space');
    await press('ArrowDown');
    expect(c.getAttribute('aria-description')).to.equal('Mine');
  });

  it('lets Enter work a button that is an item, and Space pick it up', async () => {
    const { panel, a } = await stage(`${each('homing', 'button')}<button id="a">Go</button>`);
    const events = record(panel, 'click', 'spring-grab');
    a.focus();
    await press('Enter', ' ');
    expect(events.map(({ type }) => type)).to.eql(['click', 'spring-grab']);
    expect(a.hasAttribute('tabindex')).to.equal(false);
  });

  it('leaves the elements of a panel inside its own to that one', async () => {
    const { panel, a } = await stage(
      `${each('homing')}${list('a')}<spring-panel>${list('b')}</spring-panel>`,
    );
    expect(panel.items).to.eql([a]);
  });

  it('takes a selector that starts with >', async () => {
    const { panel, a } = await stage(`${each('homing', '> *')}${card('id="a"')}`);
    expect(panel.items).to.eql([a]);
  });

  for (const [name, markup, words] of [
    ['an inline element', `${each('homing', 'b')}<b>Bold</b>`, /<b>.*display: inline-block/],
    ['a bad selector', each('', 'li[['), /select="li\[\[" is not valid/],
    ['no selector', '<spring-each></spring-each>', /has no select/],
    ['a bad value on an element', each('', 'p') + card('data-spring-mass="x"'), /<p>: mass="x"/],
    ['a bad value of its own', each('mass="x"') + list('a', 'b'), /<spring-each.*mass="x"/],
  ]) {
    it(`reports ${name}, once`, async () => {
      const { root } = await mount('');
      const errors = record(root, 'spring-error');
      root.innerHTML = `<spring-panel paused>${markup}</spring-panel>`;
      await until(() => errors.length);
      root.firstChild.measure();
      await sleep(0);
      expect(errors.length).to.equal(1);
      expect(errors[0].detail.message).to.match(words);
    });
  }
});
