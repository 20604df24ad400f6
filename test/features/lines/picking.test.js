import { expect } from '@open-wc/testing';
import { setTouchScreen } from '../../support/emulation.js';
import { Finger, mouse, preferReducedMotion, press, resetInput } from '../../support/input.js';
import { button, card, twoLines } from '../../support/lines.js';
import {
  announced,
  centre,
  expectAt,
  frames,
  record,
  typesOf,
  until,
} from '../../support/scenes.js';

const lineEvents = (panel) => record(panel, 'spring-pick', 'spring-drop', 'change');

describe('picking with a pointer', () => {
  afterEach(resetInput);

  it('takes an item off halfway to the catching line, which then takes it, and both re-space', async () => {
    const { panel, top, basket, b } = await twoLines();
    const events = lineEvents(panel);
    await mouse.down(b);
    await mouse.by(0, 95);
    expect([events, b.line]).to.deep.equal([[], top]);
    await mouse.by(0, 15);
    expect([typesOf(events), b.line, top.restLength]).to.deep.equal([['spring-pick'], null, 140]);
    expect(basket.matches(':state(catching)')).to.equal(true);
    await mouse.up(200);
    expect(events.map(({ type, target }) => [type, target])).to.deep.equal([
      ['spring-pick', b],
      ['spring-drop', b],
      ['change', top],
      ['change', basket],
    ]);
    expect(events[1].detail).to.deep.equal({ from: top, to: basket, index: 0 });
    expect([top.value, basket.value, basket.restLength, b.parentNode]).to.deep.equal([
      ['a', 'c'],
      ['b'],
      210,
      top,
    ]);
    panel.advance(6);
    expect(panel.atRest).to.equal(true);
    expectAt(b.position, 300, 290, 3);
  });

  it('hangs it among the others where it is let go, by touch too', async () => {
    await setTouchScreen(true);
    const { panel, basket, a, c } = await twoLines();
    basket.value = ['b'];
    for (const [element, x] of [
      [c, 100],
      [a, 560],
    ]) {
      panel.settle();
      await frames();
      await new Finger().drag(element, x - element.position.x, 180);
    }
    await setTouchScreen(false);
    expect(basket.value).to.deep.equal(['c', 'b', 'a']);
  });

  it('returns it to its own line if that is nearer, if the drop is cancelled, or on Escape', async () => {
    const { panel, top, b } = await twoLines({ top: 'drop-to="basket" pick-distance="40"' });
    const changes = record(panel, 'change');
    const { x, y } = b.position;
    const expectBack = () => {
      panel.settle();
      expect([top.value, b.line, changes]).to.deep.equal([['a', 'b', 'c'], top, []]);
      expectAt(b.position, x, y);
    };
    await mouse.drag(b, 0, 60);
    expectBack();
    b.addEventListener('spring-drop', (event) => event.preventDefault());
    await mouse.drag(b, 0, 200);
    expectBack();
    await mouse.down(b);
    await mouse.by(0, 200);
    await press('Escape');
    await mouse.up();
    expectBack();
  });

  it('closes only the buttons of a clicked item on Escape, and then the dialog around them', async () => {
    const { root, panel, b } = await twoLines();
    const dialog = root.appendChild(document.createElement('dialog'));
    dialog.append(panel);
    dialog.showModal();
    await panel.updateComplete;
    await mouse.click(b);
    const states = () => [b.matches(':state(chosen)'), dialog.open];
    expect(states()).to.deep.equal([true, true]);
    await press('Escape');
    expect(states()).to.deep.equal([false, true]);
    await press('Escape');
    expect(dialog.open).to.equal(false);
  });

  it('goes one way only, and stays on a line with neither attribute', async () => {
    const { panel, basket, b } = await twoLines({ basket: '' });
    const picks = record(panel, 'spring-pick');
    basket.value = ['b'];
    panel.settle();
    await mouse.drag(b, 0, -220);
    expect([picks, basket.value]).to.deep.equal([[], ['b']]);
  });

  it('lets it fall with pick-distance alone, and takes it back when brought near', async () => {
    const { panel, top, b } = await twoLines({ top: 'pick-distance="50"' });
    const events = lineEvents(panel);
    await mouse.drag(b, 0, 70);
    panel.settle();
    expect([typesOf(events), top.value]).to.deep.equal([
      ['spring-pick', 'change'],
      ['a', 'c'],
    ]);
    expect(b.position.y).to.be.closeTo(370, 0.5);
    await mouse.drag(b, -200, -300);
    expect([top.value, events[2].detail.from]).to.deep.equal([['b', 'a', 'c'], null]);
  });

  it('reorders along a line, shown at once and committed on release', async () => {
    const { panel, top, a, b, c } = await twoLines({ top: '' });
    const events = lineEvents(panel);
    await mouse.drag(a, 90, 0);
    expect(events).to.deep.equal([]);
    panel.settle();
    await mouse.down(a);
    await mouse.by(300, 0);
    expect([top.items, top.value]).to.deep.equal([
      [b, c, a],
      ['a', 'b', 'c'],
    ]);
    await mouse.up(200);
    expect([typesOf(events), top.value]).to.deep.equal([
      ['spring-drop', 'change'],
      ['b', 'c', 'a'],
    ]);
    expect(events[0].detail).to.deep.equal({ from: top, to: top, index: 2 });
  });

  it('lets a controlling author reject a drop by writing the old value', async () => {
    const { top, basket, b } = await twoLines();
    basket.addEventListener('change', () => (basket.value = []));
    await mouse.drag(b, 0, 200);
    expect([top.value, basket.value]).to.deep.equal([['a', 'b', 'c'], []]);
  });

  it('keeps a drop when the author renders both values after each change', async () => {
    const { panel, top, basket, b } = await twoLines();
    const state = { top: top.value, basket: basket.value };
    panel.addEventListener('change', ({ target }) => {
      state[target.id] = target.value;
      [top.value, basket.value] = [state.top, state.basket];
    });
    await mouse.drag(b, 0, 200);
    expect([top.value, basket.value]).to.deep.equal([['a', 'c'], ['b']]);
  });

  it('fires change on both lines when the author moves the node on spring-drop', async () => {
    const { panel, top, basket, b } = await twoLines();
    const changes = record(panel, 'change');
    b.addEventListener('spring-drop', ({ detail }) => detail.to.append(b));
    await mouse.drag(b, 0, 200);
    expect(changes.map(({ target }) => target)).to.deep.equal([top, basket]);
  });

  it('survives the removal of an item that is shown at a new place on its line', async () => {
    const { panel, top, a, c } = await twoLines();
    await mouse.down(a);
    await mouse.by(centre(c).x - centre(a).x + 30, 0);
    expect(top.items.at(-1)).to.equal(a);
    a.remove();
    panel.measure();
    await mouse.up();
    expect(top.value).to.deep.equal(['b', 'c']);
  });

  it('survives the removal of the item in the hand', async () => {
    const { top, basket, b } = await twoLines();
    await mouse.down(b);
    await mouse.by(0, 200);
    b.remove();
    expect(top.items).to.have.length(2);
    await mouse.up(200);
    await frames();
    expect([top.value, basket.value]).to.deep.equal([['a', 'c'], []]);
  });

  it('forgets the carry of an item that is removed, so that it can hang again', async () => {
    const { top, basket, b, c } = await twoLines();
    await mouse.down(b);
    await mouse.by(0, 200);
    expect(basket.matches(':state(catching)')).to.equal(true);
    b.remove();
    await frames();
    await mouse.up(200);
    expect(basket.matches(':state(catching)')).to.equal(false);
    c.before(b);
    expect(top.items.map(({ value }) => value)).to.deep.equal(['a', 'b', 'c']);
    expect(b.line).to.equal(top);
  });

  it('works under reduced motion', async () => {
    await preferReducedMotion(true);
    try {
      const { panel, b } = await twoLines();
      await mouse.drag(b, 50, 150);
      expect(panel.atRest).to.equal(true);
      expectAt(b.position, 300, 290, 3);
    } finally {
      await preferReducedMotion(false);
    }
  });
});

describe('picking by keyboard', () => {
  it('moves along a line and between lines, announcing each step', async () => {
    const { panel, top, basket, a } = await twoLines();
    const events = lineEvents(panel);
    a.focus();
    const said = [];
    for (const key of [' ', 'ArrowRight', 'ArrowDown', 'ArrowDown', ' ']) {
      await press(key);
      said.push(announced(panel));
    }
    expect(said.slice(1, 3)).to.deep.equal([
      'Card a: 2 of 3 on top.',
      'Card a: 1 of 1 on the basket.',
    ]);
    expect(said[4]).to.equal('Hung Card a on the basket, 1 of 1.');
    expect(typesOf(events)).to.deep.equal(['spring-pick', 'spring-drop', 'change', 'change']);
    expect([top.value, basket.value, document.activeElement]).to.deep.equal([['b', 'c'], ['a'], a]);
    await press(' ', 'ArrowUp', 'Escape');
    expect([basket.value, basket.items]).to.deep.equal([['a'], [a]]);
  });

  it('goes on through the lines with a card that has been rendered anew in the hand', async () => {
    const { top, basket, a } = await twoLines();
    a.focus();
    await press(' ', 'PageDown', 'PageDown');
    a.outerHTML = card('a');
    await frames();
    await press('PageDown', ' ');
    expect([top.value, basket.value]).to.deep.equal([['b', 'c'], ['a']]);
  });

  it('moves focus as the items hang, not as the DOM has them', async () => {
    const { panel, top, basket, a, b, c } = await twoLines();
    [top.value, basket.value] = [['c', 'a'], ['b']];
    panel.settle();
    a.focus();
    const visited = [];
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown']) {
      await press(key);
      visited.push(document.activeElement);
    }
    expect(visited).to.deep.equal([c, c, b]);
  });
});

describe('picking by single clicks', () => {
  it('reorders and transfers by the buttons that a click shows', async () => {
    const { panel, top, basket, a } = await twoLines();
    const events = lineEvents(panel);
    await mouse.click(a);
    expect(button(panel, 'Move earlier').disabled).to.equal(true);
    await mouse.click(button(panel, 'Move later'));
    expect(top.value).to.deep.equal(['b', 'a', 'c']);
    await until(() => panel.atRest);
    await mouse.click(button(panel, 'Move to the basket'));
    expect([basket.value, button(panel, 'Move later')]).to.deep.equal([['a'], undefined]);
    expect(typesOf(events)).to.deep.equal([
      'spring-drop',
      'change',
      'spring-pick',
      'spring-drop',
      'change',
      'change',
    ]);
  });

  it('hangs the chosen item where the other line is clicked, and forgets it on a click elsewhere', async () => {
    const { panel, basket, a, c } = await twoLines();
    basket.value = ['b'];
    panel.settle();
    await mouse.click(a);
    await mouse.click({ x: 700, y: 500 });
    await mouse.click({ x: 100, y: 250 });
    expect(basket.value).to.deep.equal(['b']);
    await mouse.click(c);
    await mouse.click({ x: 100, y: 250 });
    expect(basket.value).to.deep.equal(['c', 'b']);
  });
});

describe('40 cards on a 360 px line', () => {
  const ids = Array.from({ length: 40 }, (_, i) => `c${i}`);
  const crowded = () => twoLines({ ids, style: 'width: 360px' });
  const inView = (element) => centre(element).x >= 40 && centre(element).x <= 320;
  afterEach(resetInput);

  it('do not overlap, and each comes into view with focus', async () => {
    const { panel, top } = await crowded();
    const xs = top.items.map(({ position }) => position.x);
    xs.slice(1).forEach((x, i) => expect(x - xs[i]).to.be.within(85, 100));
    panel.paused = true;
    for (const element of top.items.toReversed()) {
      element.focus();
      expect(inView(element), element.id).to.equal(true);
    }
    expect([scrollX, panel.scrollLeft]).to.deep.equal([0, 0]);
  });

  it('run along when a card or the line is dragged sideways, and on after a flick', async () => {
    const { panel, top, c2, c4 } = await crowded();
    const { x } = c4.position;
    await mouse.drag(c2, -150, 0);
    panel.settle();
    expect(c4.position.x).to.be.closeTo(x - 150, 3);
    await mouse.down({ x: 250, y: 14 });
    await mouse.by(-96, 0);
    await mouse.up();
    await until(() => panel.atRest);
    expect(c4.position.x).to.be.closeTo(x - 246 - 1000 / 6, 5);
    expect(top.value).to.deep.equal(ids);
  });

  it('run by their buttons and by a sideways wheel, and stop at the end', async () => {
    const { panel, c0, c39 } = await crowded();
    const { x } = c0.position;
    expect(button(panel, 'Show earlier items of top')).to.equal(undefined);
    await mouse.click(button(panel, 'Show later items of top'));
    await until(() => Math.abs(c0.position.x - x + 252) < 2);
    await mouse.wheel({ x: 180, y: 60 }, 9000, 0);
    await until(() => inView(c39));
    expect(button(panel, 'Show later items of top')).to.equal(undefined);
  });

  it('can be picked from, calmly, and all come inside when they fit again', async () => {
    const { panel, top, basket, c1 } = await crowded();
    await mouse.drag(c1, 0, 200);
    expect(basket.value).to.deep.equal(['c1']);
    panel.advance(6);
    expect(panel.atRest).to.equal(true);
    for (const element of top.items.slice(0, 36)) element.remove();
    panel.advance(8);
    expect(top.items.map(inView)).to.deep.equal([true, true, true]);
  });
});
