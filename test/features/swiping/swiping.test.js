import { expect } from '@open-wc/testing';
import { needs } from '../../support/abilities.js';
import { setTouchScreen } from '../../support/emulation.js';
import { Finger, mouse, preferReducedMotion, press, resetInput } from '../../support/input.js';
import {
  announced,
  block,
  centre,
  expectAt,
  frames,
  item,
  mount,
  record,
  stage,
  typesOf,
  until,
} from '../../support/scenes.js';

const ROW = block(300, 60);
const rows = (attributes) =>
  [...'abc'].map((id) => item(`id="${id}" label="${id}" ${attributes}`, ROW));

async function list(attributes = 'swipe="left right"', style = 'margin-left: 200px') {
  const scene = await mount(
    `<spring-panel paused style="display: grid; width: 300px; ${style}">${rows(attributes).join('')}</spring-panel>`,
  );
  await frames();
  return { ...scene, swipes: record(scene.panel, 'spring-swipe') };
}

/** Moves by each of these in 16 ms, lets the item catch up, and lets go after `pause` ms. */
async function pull(panel, target, moves, pause) {
  await mouse.down(target);
  for (const [dx, dy = 0] of moves) await mouse.moveTo({ x: mouse.at.x + dx, y: mouse.at.y + dy });
  await frames();
  panel.advance(0.2);
  await mouse.up(pause);
  await panel.updateComplete;
}

const times = (count, move) => Array(count).fill(move);
const directionsOf = (swipes) => swipes.map(({ detail }) => detail.direction);
const offsetOf = (element, axis) =>
  +getComputedStyle(element).getPropertyValue(`--spring-d${axis}`);

describe('swipe', () => {
  afterEach(resetInput);

  for (const [name, moves, pause, expected] of [
    ['takes a short, fast flick', times(3, [14]), 8, ['right']],
    ['takes a long, slow pull', times(2, [-80]), 200, ['left']],
    ['springs back from a short, slow pull', times(2, [40]), 200, []],
    ['springs back from a long pull that turns back', [[280], ...times(7, [-5])], 8, []],
    [
      'springs back from a hard pull back, and not out the other side',
      [[280], ...times(6, [-40])],
      8,
      [],
    ],
  ]) {
    it(name, async () => {
      const { panel, a, swipes } = await list();
      await pull(panel, a, moves, pause);
      panel.advance(3);
      expect(directionsOf(swipes)).to.deep.equal(expected);
      expect(a.leaving).to.equal(!!expected.length);
      if (!expected.length) expectAt(centre(a), 350, 30, 0.01);
    });
  }

  it('flies on along the throw at its speed, and then tells that it has gone', async () => {
    const { panel, a, b } = await list('swipe="right" grab="both" turn="none"');
    const events = record(a, 'spring-release', 'spring-swipe', 'spring-exit');
    await pull(panel, a, times(4, [16, 8]));
    expectAt(centre(a), 414, 62);
    expectAt(a.velocity, 1000, 500, 20);
    panel.advance(0.05);
    expectAt(centre(a), 464, 87, 6);
    expect(offsetOf(a, 'x')).to.be.closeTo(centre(a).x - 350, 0.1);
    panel.advance(3);
    expect(typesOf(events)).to.deep.equal(['spring-release', 'spring-swipe', 'spring-exit']);
    expectAt(centre(b), 350, 30, 0.01);
    expect([panel.atRest, announced(panel)]).to.deep.equal([true, 'Swiped a right.']);
  });

  it('follows the pointer along its axis only, and resists the wrong way', async () => {
    const { panel, a, swipes } = await list('swipe="right"');
    expect([offsetOf(a, 'x'), offsetOf(a, 'y')]).to.deep.equal([0, 0]);
    await mouse.down(a);
    await mouse.by(100, 25, 2);
    panel.advance(0.3);
    expectAt({ x: offsetOf(a, 'x'), y: offsetOf(a, 'y') }, 100, 0);
    await mouse.by(-400, 0, 2);
    panel.advance(0.3);
    expect(offsetOf(a, 'x')).to.be.within(-48, -20);
    await mouse.up();
    expect(swipes).to.deep.equal([]);
    a.swipe = null;
    await panel.updateComplete;
    expect(a.style.getPropertyValue('--spring-dx')).to.equal('');
  });

  it('springs back if the event is cancelled', async () => {
    const { panel, a } = await list();
    a.addEventListener('spring-swipe', (event) => event.preventDefault());
    await pull(panel, a, times(3, [60]));
    panel.advance(3);
    expectAt(centre(a), 350, 30, 0.01);
  });

  it('can be caught on its way back, and swiped after all', async () => {
    const { panel, a, swipes } = await list();
    await pull(panel, a, times(2, [50]), 200);
    panel.advance(0.1);
    const caught = centre(a).x;
    await mouse.down(a);
    panel.advance(0.3);
    expect(centre(a).x).to.be.closeTo(caught, 1).and.above(360);
    await mouse.by(130, 0, 2);
    await mouse.up(200);
    expect(directionsOf(swipes)).to.deep.equal(['right']);
  });

  it('is told from sorting in a sortable list', async () => {
    const { panel, a, b, swipes } = await list();
    const sorts = record(panel, 'spring-sort');
    panel.sortable = true;
    await panel.updateComplete;
    await pull(panel, a, times(2, [0, 60]), 200);
    panel.advance(3);
    await pull(panel, b, times(2, [90, 20]), 200);
    panel.advance(3);
    expect([sorts, swipes].map((events) => events.map(({ target }) => target.id))).to.deep.equal([
      ['a'],
      ['b'],
    ]);
  });

  it('comes back from the side that it left by', async () => {
    const { panel, a, b } = await list();
    a.swipeAway('left');
    panel.advance(3);
    a.leaving = false;
    await panel.updateComplete;
    expectAt(centre(a), 50, 30);
    panel.advance(3);
    expectAt(centre(a), 350, 30, 0.01);
    expectAt(centre(b), 350, 90, 0.01);
  });

  it('closes up without a jump in a stack that is fixed to the bottom of the window', async () => {
    const { panel, a, b, c } = await list('swipe="right"', 'position: fixed; bottom: 0');
    const heights = () => [a, b, c].map((each) => Math.round(innerHeight - centre(each).y));
    b.swipeAway();
    await panel.updateComplete;
    expect(heights()).to.deep.equal([150, 90, 30]);
    panel.advance(0.1);
    const before = heights();
    expect(before[0]).to.be.within(95, 145);
    panel.insertAdjacentHTML('beforeend', item('swipe="right"', ROW));
    await panel.updateComplete;
    expect(heights()).to.deep.equal(before);
    panel.advance(0.1);
    expect(heights()[1]).to.equal(90);
    panel.advance(3);
    expect([heights()[0], heights()[2]]).to.deep.equal([150, 90]);
  });

  it('goes by an arrow key or Delete, and passes focus on', async () => {
    const { a, b, c, swipes } = await list();
    a.focus();
    await press('ArrowDown', 'ArrowRight');
    expect(document.activeElement === c).to.equal(true);
    await press('Delete');
    expect(swipes.map(({ target }) => target.id)).to.deep.equal(['b', 'c']);
    expect(directionsOf(swipes)).to.deep.equal(['right', 'left']);
    expect([document.activeElement === a, b.leaving]).to.deep.equal([true, true]);
  });

  it('keeps --spring-dx in step while the browser plays the flight', async () => {
    const { panel, a } = await list();
    // So slow that a busy machine cannot miss the motion.
    Object.assign(panel, { paused: false, timeScale: 0.001 });
    await frames(4);
    a.swipeAway('right');
    const playing = () => a.getAnimations().filter(({ id }) => id === 'spring-panel');
    await until(() => playing().length);
    for (const seconds of [0.07, 0.13, 0.21]) {
      for (const animation of playing()) animation.currentTime = (1000 * seconds) / panel.timeScale;
      expect(offsetOf(a, 'x'))
        .to.be.closeTo(centre(a).x - 350, 1)
        .and.above(10);
    }
  });

  it('reports a direction that it does not have', async () => {
    const { panel, a, b } = await list('swipe="Left, UP"');
    const errors = record(panel, 'spring-error');
    a.swipeAway('down');
    b.swipe = 'sideways';
    await frames();
    b.swipeAway();
    expect(errors.map(({ detail }) => detail.message.split('Expected ')[1])).to.deep.equal([
      'one of left, up.',
      'a list of left, right, up, down.',
      'a swipe attribute.',
    ]);
  });

  it('is gone at once under reduced motion', async () => {
    needs('media emulation');
    const { panel, a, b } = await list();
    const exits = record(a, 'spring-exit');
    await preferReducedMotion(true);
    try {
      panel.paused = false;
      a.swipeAway();
      await panel.updateComplete;
      expect(exits.length).to.equal(1);
      expectAt(centre(b), 350, 30, 0.01);
    } finally {
      await preferReducedMotion(false);
    }
  });

  it('is swiped by a finger, which scrolls the page across that', async () => {
    needs('touch');
    await setTouchScreen(true);
    try {
      const { a, swipes } = await list();
      expect(getComputedStyle(a).touchAction).to.equal('pan-y pinch-zoom');
      const finger = new Finger();
      await finger.down(a);
      await finger.by(200, 0, 3);
      await finger.up();
      await until(() => swipes.length);
      expect(directionsOf(swipes)).to.deep.equal(['right']);
    } finally {
      await setTouchScreen(false);
    }
  });
});

describe('swipe on the elements of a <spring-each>', () => {
  afterEach(resetInput);

  it('swipes a row, keeps it out of reach, and takes back what it wrote', async () => {
    const { panel, each, a, b } = await mount(
      `<spring-panel paused><spring-each id="each" select="li" swipe="right"></spring-each>
       <ul style="margin: 0; padding: 0"><li id="a">${ROW}</li><li id="b">${ROW}</li></ul></spring-panel>`,
    );
    await until(() => each.items.length);
    const { y } = centre(a);
    const events = record(a, 'spring-swipe', 'spring-exit');
    await pull(panel, { x: 50, y }, times(3, [20]));
    expect([offsetOf(a, 'x'), a.inert]).to.deep.equal([60, true]);
    panel.advance(3);
    expect([typesOf(events), centre(b).y]).to.deep.equal([['spring-swipe', 'spring-exit'], y]);
    each.remove();
    await until(() => !a.hasAttribute('data-spring-state'));
    expect([a, b].map((row) => row.getAttributeNames())).to.deep.equal([['id'], ['id']]);
  });
});

describe('a deck', () => {
  afterEach(resetInput);

  async function deck(style = () => '') {
    const cards = [...'abc'].map((id, index) =>
      item(
        `id="${id}" swipe="left right" style="grid-area: 1 / 1; margin-top: ${20 * index}px; ${style(index)}"`,
        `<button>${id}</button>${block(200, 200)}`,
      ),
    );
    return mount(
      `<button id="before">Before</button><spring-panel paused style="display: grid; place-items: start">${cards.join('')}</spring-panel><button id="after">After</button>`,
    );
  }

  async function tabStops(before) {
    const stops = [];
    before.focus();
    for (await press('Tab'); document.activeElement.id !== 'after'; await press('Tab'))
      stops.push(`${document.activeElement.localName} ${document.activeElement.textContent}`);
    return stops;
  }

  it('gives the pointer and focus to its top card only', async () => {
    const { panel, before, a, b, c } = await deck();
    const grabs = record(panel, 'spring-grab');
    await mouse.drag({ x: 150, y: a.getBoundingClientRect().y + 10 }, 30, 0);
    expect(grabs).to.deep.equal([]);
    expect(await tabStops(before)).to.deep.equal(['spring-item c', 'button c']);
    c.focus();
    await press('ArrowLeft');
    expect(document.activeElement === b).to.equal(true);
    expect(await tabStops(before)).to.deep.equal(['spring-item b', 'button b']);
  });

  it('goes by z-index for which is on top', async () => {
    const { before } = await deck((index) => `z-index: ${3 - index}`);
    expect(await tabStops(before)).to.deep.equal(['spring-item a', 'button a']);
  });
});

describe('a toast', () => {
  afterEach(resetInput);

  it('makes an entrance also as the first in its panel', async () => {
    const { panel } = await stage('');
    panel.insertAdjacentHTML('beforeend', item('swipe="right"'));
    await panel.updateComplete;
    panel.advance(0.05);
    expect(+getComputedStyle(panel.firstChild).opacity).to.be.within(0.1, 0.9);
  });

  it('can be caught while it is being swiped away', async () => {
    const { panel, a } = await stage(item('id="a" swipe="right"', block(300, 40)));
    const exits = record(panel, 'spring-exit');
    a.swipeAway();
    panel.advance(0.08);
    const caught = centre(a);
    await mouse.down(a);
    await mouse.by(-20, 0);
    panel.advance(2);
    expectAt(centre(a), caught.x - 20, caught.y, 2);
    await mouse.by(150 - centre(a).x, 0);
    await mouse.up(200);
    panel.advance(3);
    expect([a.leaving, exits, Math.round(centre(a).x)]).to.eql([false, [], 150]);
  });
});
