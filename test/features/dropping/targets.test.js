import { expect } from '@open-wc/testing';
import { idsIn } from '../../support/boards.js';
import { carry, isOnTop, landAll, moveOver, POINTERS } from '../../support/carrying.js';
import { mouse, press, resetInput } from '../../support/input.js';
import { button } from '../../support/lines.js';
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
  .app { display: flex; gap: 40px; align-items: start }
  aside { width: 120px; height: 130px; overflow: auto } aside > * { height: 60px; background: #eee }
  spring-panel { width: 200px; height: 220px; overflow: auto }
  ul { margin: 0; padding: 0; list-style: none } li { height: 40px; background: gold }
  #bin { position: fixed; left: 480px; top: 60px; width: 80px; height: 80px; background: pink }
</style>`;
const rows = (more = () => '') =>
  [...'abcde'].map((id) => `<li id="${id}" ${more(id)}>${id}</li>`).join('');

const mail = (attributes = 'sortable', more) =>
  mount(`${STYLES}<div class="app">
    <aside id="side"><div id="work" data-spring-drop>Work</div><div id="notes" data-spring-drop data-spring-accepts="note">Notes</div>${'<div></div>'.repeat(6)}</aside>
    <spring-panel ${attributes}><spring-each select="li" homing></spring-each><ul id="list">${rows(more)}</ul></spring-panel>
    </div><div id="bin" data-spring-drop aria-label="Bin"></div>`);
const isSelected = (id) => ('ace'.includes(id) ? 'aria-selected="true"' : '');
const statesOf = (...targets) => targets.map((each) => each.getAttribute('data-spring-state'));

describe('a drop target', () => {
  afterEach(resetInput);

  for (const overflow of ['auto', 'visible']) {
    it(`is reached when a panel with overflow ${overflow} has been scrolled out of the window`, async () => {
      const { root, panel, a, bin } = await mail();
      panel.style.overflow = overflow;
      root.style.paddingBottom = '3000px';
      await carry(mouse, a, { x: 400, y: 300 });
      scrollTo(0, 2000);
      await sleep(200);
      await moveOver(mouse, centre(bin));
      await until(() => Math.hypot(centre(a).x - centre(bin).x, centre(a).y - centre(bin).y) < 2);
      await mouse.up(200);
      await until(() => !a.popover);
      scrollTo(0, 0);
    });
  }

  it('leaves the list as it is when it is just missed, until the pointer is back near that', async () => {
    const { root, a } = await mail();
    const sorts = record(root, 'spring-sort');
    for (const x of [570, 380]) {
      await carry(mouse, a, { x: 520, y: 100 });
      await mouse.by(x - 520, 0, 3);
      await mouse.up(200);
      await landAll();
    }
    expect(sorts.map(({ detail }) => detail.to)).to.eql([2]);
  });

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    for (const attributes of ['sortable', '']) {
      it(`takes a row out of its scroller by ${name}, and sorts nothing in a panel that is "${attributes}"`, async () => {
        const { root, a, b, work, notes, bin } = await mail(attributes);
        const homes = [a, b].map((each) => centre(each));
        const events = record(root, 'spring-sort', 'spring-receive', 'spring-release');
        const pointer = pointerOf();
        // Low enough for another place in the list.
        await carry(pointer, a, { x: 520, y: 130 });
        expect(statesOf(work, notes, bin)).to.eql(['available', null, 'available over']);
        await until(() => Math.abs(centre(a).x - 520) < 1);
        expect(isOnTop(a)).to.equal(true);
        await pointer.up(200);
        await landAll();
        expect(events.map(({ type, target }) => `${type} ${target.id}`)).to.eql([
          'spring-release a',
          'spring-receive bin',
        ]);
        expect(events[0].detail).to.include({ cancelled: false, clientX: 520, clientY: 130 });
        expect(events[1].detail).to.eql({
          items: [a],
          values: ['a'],
          copy: false,
          fromList: a.parentNode,
        });
        expect([a, b].map((each) => centre(each))).to.eql(homes);
        expect(statesOf(work, notes, bin)).to.eql([null, null, null]);
      });
    }

    it(`takes all the selected rows by ${name}, which gather under the hand`, async () => {
      const { list, a, b, c, d, e, work } = await mail('sortable', isSelected);
      const top = centre(a).y;
      work.addEventListener('spring-receive', ({ detail }) =>
        detail.items.forEach((each) => each.remove()),
      );
      const received = record(work, 'spring-receive');
      const pointer = pointerOf();
      await carry(pointer, c, work);
      const isGathered = (each) =>
        Math.hypot(centre(each).x - centre(c).x, centre(each).y - centre(c).y) < 15;
      await until(() => [a, e].every(isGathered));
      await pointer.up(200);
      await landAll();
      expect([received[0].detail.values, idsIn(list)]).to.eql([['a', 'c', 'e'], 'b d']);
      expect([centre(b).y, centre(d).y]).to.eql([top, top + 40]);
    });
  }

  it('is reached by arrows and by Page Down, and is named', async () => {
    const { root, panel, b, work, bin } = await mail();
    const received = record(root, 'spring-receive');
    b.focus();
    await press(' ', 'ArrowLeft');
    expect([announced(panel), ...statesOf(work)]).to.eql(['b: over Work.', 'available over']);
    await until(() => Math.abs(centre(b).x - centre(work).x) < 1);
    await press('PageDown');
    expect([announced(panel), ...statesOf(work)]).to.eql(['b: 2 of 5.', 'available']);
    await press('ArrowRight');
    expect(announced(panel)).to.equal('b: over Bin.');
    await press(' ');
    await landAll();
    expect([received.map(({ target }) => target), document.activeElement]).to.eql([[bin], b]);
  });

  it('has a button with actions="always", and none with "never" or on a link', async () => {
    const { root, panel, a, c, work } = await mail('actions="always"', isSelected);
    const received = record(root, 'spring-receive');
    a.innerHTML = '<a href="#" onclick="return false" style="display: block; height: 100%">a</a>';
    await mouse.click(a);
    expect(button(panel, 'Move to Work')).to.equal(undefined);
    await mouse.click(c);
    expect(button(panel, 'Move to Notes')).to.equal(undefined);
    await mouse.click(button(panel, 'Move to Work'));
    await landAll();
    expect(received.map(({ target, detail }) => [target, detail.values])).to.eql([
      [work, [...'ace']],
    ]);
    panel.actions = 'never';
    await mouse.click(c);
    expect(button(panel, 'Move to Work')).to.equal(undefined);
  });

  it('can be refused through spring-over, and left by Escape', async () => {
    const { root, a, work, bin } = await mail();
    root.addEventListener(
      'spring-over',
      (event) => event.detail.dropTarget === bin && event.preventDefault(),
    );
    const events = record(root, 'spring-receive', 'spring-sort');
    await carry(mouse, a, bin);
    expect(statesOf(bin)).to.eql(['available']);
    await moveOver(mouse, work);
    await press('Escape');
    await mouse.up();
    await landAll();
    expect([events, statesOf(work)]).to.eql([[], [null]]);
  });

  it('may come, move and go under a hand that holds still', async () => {
    const { root, a, work, notes, bin } = await mail();
    for (const each of [work, notes, bin]) each.remove();
    const received = record(root, 'spring-receive');
    await carry(mouse, a, { x: 520, y: 100 });
    root.append(bin);
    await until(() => statesOf(bin)[0] === 'available over' && isOnTop(a));
    bin.style.top = '300px';
    await until(() => statesOf(bin)[0] === 'available');
    bin.style.top = '';
    await until(() => statesOf(bin)[0] === 'available over');
    bin.remove();
    await mouse.up();
    await landAll();
    expect([received, statesOf(bin)]).to.eql([[], [null]]);
  });

  for (const rule of [
    '#bin:not([data-spring-state~=available]) { display: none }',
    'body:not(:has([data-spring-state~=grabbed])) #bin { visibility: hidden }',
  ]) {
    it(`takes a drop when it shows only during a drag: ${rule}`, async () => {
      const { root, a, bin } = await mail();
      root.insertAdjacentHTML('beforeend', `<style>${rule}</style>`);
      const receipts = record(bin, 'spring-receive');
      await carry(mouse, a, { x: 520, y: 100 });
      await mouse.up(200);
      await landAll();
      expect(receipts).to.have.length(1);
    });
  }

  for (const [how, refuse] of Object.entries({
    'by its group': (bin) => (bin.dataset.springAccepts = 'note'),
    'through spring-over': (bin) =>
      bin.parentElement.addEventListener('spring-over', (event) => {
        if (event.detail.dropTarget) event.preventDefault();
      }),
  })) {
    it(`leaves the list as it was when it refuses ${how}`, async () => {
      const { root, a, d, bin } = await mail();
      refuse(bin);
      const events = record(root, 'spring-sort', 'spring-receive');
      await carry(mouse, a, d);
      await moveOver(mouse, { x: 520, y: 130 });
      await mouse.up(200);
      await landAll();
      expect(events).to.eql([]);
    });
  }

  it('is out of reach behind a modal dialog, and takes nothing from one that has closed', async () => {
    const { root, a, bin, list } = await mail();
    const dialog = root.appendChild(document.createElement('dialog'));
    dialog.style.cssText = 'margin: 0';
    dialog.append(list.parentElement);
    dialog.showModal();
    await landAll();
    const receipts = record(root, 'spring-receive');
    a.focus();
    await press(' ', 'PageDown');
    expect(statesOf(bin)).to.eql([null]);
    await press(' ');
    await landAll();
    await carry(mouse, a, { x: 100, y: 100 });
    dialog.close();
    await sleep(250);
    await moveOver(mouse, bin);
    await mouse.up(200);
    await frames();
    expect(receipts).to.eql([]);
  });

  it('scrolls the box that the pointer is over', async () => {
    const { a, side } = await mail();
    const { left, bottom } = side.getBoundingClientRect();
    await carry(mouse, a, { x: left + 40, y: bottom - 50 });
    await mouse.by(0, 45);
    await until(() => side.scrollTop > 100);
  });

  it('does not scroll the page while the pointer is on a target in a sticky header', async () => {
    const { root, a } = await mail();
    const header = document.createElement('header');
    header.style.cssText = 'position: sticky; top: 0; z-index: 1; height: 40px';
    header.innerHTML = '<p data-spring-drop style="width: 100px; height: 40px; margin: 0">Cart</p>';
    root.prepend(header);
    root.style.height = '3000px';
    await landAll();
    await carry(mouse, a, { x: 50, y: 200 });
    scrollTo(0, 1500);
    await sleep(200);
    await mouse.by(0, -190, 1);
    await sleep(300);
    expect([statesOf(header.firstChild), scrollY]).to.eql([['available over'], 1500]);
    await mouse.by(200, -2, 1);
    await until(() => scrollY < 1400);
    await mouse.up(200);
    scrollTo(0, 0);
  });

  it('keeps the states of an item that is a target too', async () => {
    const { root, a, c } = await mail('', (id) => (id === 'c' ? 'data-spring-drop' : ''));
    const received = record(root, 'spring-receive');
    await carry(mouse, a, centre(c));
    await sleep(50);
    expect(c.matches('[data-spring-state~=over]')).to.equal(true);
    await mouse.up();
    await landAll();
    expect([received[0].target, statesOf(c)]).to.eql([c, [null]]);
  });
});

describe('an item that is in no list', () => {
  afterEach(resetInput);

  const SHOPS = {
    'on a line':
      '<clothes-line id="line" y="20"><spring-item id="a" value="hat">hat</spring-item><spring-item id="b">cap</spring-item></clothes-line>',
    'that lies free': '<spring-item id="a" value="hat" x="100" y="200">hat</spring-item>',
    'that hangs':
      '<spring-anchor id="hook" x="200" y="10"></spring-anchor><spring-item id="a" value="hat" to="hook">hat</spring-item>',
  };
  async function shop(content) {
    const scene =
      await mount(`<style>spring-item { width: 50px; height: 40px; background: gold }</style>
      <header style="height: 90px"><div id="cart" data-spring-drop style="margin-left: 500px; width: 80px; height: 60px">Cart</div></header>
      <spring-panel actions="always" style="width: 400px; height: 220px">${content}</spring-panel>`);
    await frames(3);
    scene.panel.settle();
    return { ...scene, home: centre(scene.a), received: record(scene.cart, 'spring-receive') };
  }
  async function expectBack({ a, home, received, line }, count = 1) {
    await landAll();
    expect(received.map(({ detail }) => detail.values)).to.eql(Array(count).fill(['hat']));
    expectAt(centre(a), home.x, home.y, 3);
    if (line) expect(line.items[0]).to.equal(a);
  }

  it('goes by Page Down through the lines and the targets, and round to its own place', async () => {
    const content = SHOPS['on a line'].replace('y="20"', 'y="20" label="Shelf" drop-to="other"');
    const { panel, a, b, line, other, received } = await shop(
      `${content}<clothes-line id="other" y="120" label="Rail"></clothes-line>`,
    );
    a.focus();
    await press(' ');
    const said = [];
    for (let turn = 0; turn < 4; turn++) {
      await press('PageDown');
      said.push(announced(panel));
    }
    expect(said).to.eql([
      'hat: 1 of 1 on Rail.',
      'hat: over Cart.',
      'hat: 1 of 2 on Shelf.',
      'hat: 1 of 1 on Rail.',
    ]);
    await press(' ');
    await landAll();
    expect([line.items, other.items, received]).to.eql([[b], [a], []]);
  });

  for (const [kind, content] of Object.entries(SHOPS)) {
    for (const [name, pointerOf] of Object.entries(POINTERS)) {
      it(`${kind} is carried out of its panel by ${name}, and flies back`, async () => {
        const scene = await shop(content);
        const pointer = pointerOf();
        await carry(pointer, scene.a, scene.cart);
        await until(() => Math.abs(centre(scene.a).x - centre(scene.cart).x) < 30);
        expect(isOnTop(scene.a)).to.equal(true);
        await pointer.up(200);
        await expectBack(scene);
      });
    }

    it(`${kind} comes back when it is let go outside, over nothing`, async () => {
      const scene = await shop(content);
      await carry(mouse, scene.a, { x: 600, y: 400 });
      await mouse.up(200);
      await expectBack(scene, 0);
    });

    it(`${kind} gets there by keys, and by a button`, async () => {
      const scene = await shop(content);
      scene.a.focus();
      await press(' ', kind === 'on a line' ? 'ArrowUp' : 'PageDown');
      expect(announced(scene.panel)).to.equal('hat: over Cart.');
      await press(' ');
      await expectBack(scene);
      await mouse.click(scene.a);
      await mouse.click(button(scene.panel, 'Move to Cart'));
      await expectBack(scene, 2);
    });
  }
});
