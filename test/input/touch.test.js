// The table of touch and pen in docs/guide.md, for each kind of thing that can be grabbed.
import { expect } from '@open-wc/testing';
import { needs, suiteNeeds } from '../support/abilities.js';
import { setTouchScreen } from '../support/emulation.js';
import { devtools, Finger, resetInput } from '../support/input.js';
import {
  block,
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  record,
  until,
} from '../support/scenes.js';

const AT = { x: 300, y: 250 };
const PLACE = 'id="a" x="300" y="250"';
const TALL = '<div style="height: 3000px"></div>';

const THINGS = {
  'a loose item': item(PLACE),
  'a hung item': hook() + item(`${PLACE} to="hook"`),
  'a homing item': item(`${PLACE} homing`),
  'a card on a line': `<clothes-line y="200">${item('id="a"', block(100, 100))}</clothes-line>`,
  'a cloth': `<spring-mesh ${PLACE}></spring-mesh>`,
  'a blob': `<spring-mesh kind="blob" ${PLACE}></spring-mesh>`,
};

async function page(content, { before = '', after = TALL } = {}) {
  const scene = await mount(before + panelOf(content, 'paused') + after);
  await until(() => !scene.root.querySelector(':not(:defined)'));
  await scene.panel.updateComplete;
  await frames(3);
  return { ...scene, grabs: record(scene.root, 'spring-grab') };
}

/** A swipe whose first move leaves no time for a hold. The finger stays down. */
async function swipe(dx, dy) {
  const finger = new Finger();
  await Promise.all([finger.down(AT), finger.by(dx / 3, dy / 3, 1)]);
  await finger.by((2 * dx) / 3, (2 * dy) / 3, 2);
  return finger;
}

const isHeld = (element) => element.matches(':state(grabbed)');
const ringIn = (host) => host.shadowRoot.querySelector('[part=hold]');

describe('a finger', () => {
  suiteNeeds('touch');
  before(() => setTouchScreen(true));
  after(() => setTouchScreen(false));
  afterEach(resetInput);

  for (const [name, content] of Object.entries(THINGS)) {
    it(`scrolls the page by a swipe up on ${name}`, async () => {
      needs('scrolling by touch');
      const { grabs, a } = await page(content);
      await (await swipe(0, -120)).up(200);
      await until(() => scrollY > 50);
      expect(grabs).to.deep.equal([]);
      expect(getComputedStyle(a).touchAction).to.equal('pan-y pinch-zoom');
    });

    it(`grabs ${name} at once by a swipe across`, async () => {
      const { a } = await page(content);
      await swipe(120, 0);
      expect(isHeld(a)).to.equal(true);
    });

    it(`grabs ${name} by a hold, shows that, and then does not scroll`, async () => {
      const { a, panel } = await page(content);
      const finger = new Finger();
      await finger.down(AT);
      await until(() => isHeld(a));
      await until(() => ringIn(panel)?.getAnimations().length === 0);
      const { x, y, width } = ringIn(panel).getBoundingClientRect();
      expectAt({ x: x + width / 2, y: y + width / 2 }, AT.x, AT.y);
      await finger.by(0, -120, 3);
      expect([isHeld(a), scrollY]).to.deep.equal([true, 0]);
      await until(() => !ringIn(panel));
    });
  }

  for (const [name, content, around] of [
    ['where nothing can scroll', item(PLACE), { after: '' }],
    [
      'where the page is locked',
      item(PLACE),
      { before: '<style>body { overflow: hidden }</style>' },
    ],
    ['with touch-action: none', item(`${PLACE} style="touch-action: none"`)],
    ['on a scroller that moves both ways', item('id="a" bounds="cover"', block(1500, 1500))],
    ['on a scroller that moves up and down', item('id="a" bounds="cover"', block(600, 1500))],
  ]) {
    it(`grabs at once by a swipe up ${name}`, async () => {
      const { a } = await page(content, around);
      await swipe(0, -120);
      expect([isHeld(a), scrollY]).to.deep.equal([true, 0]);
    });
  }

  it('scrolls a box that scrolls sideways, around the panel, around the item or inside it', async () => {
    needs('scrolling by touch');
    const inner = `<div id="box" style="width: 300px; overflow: auto">${block(900, 100)}</div>`;
    for (const [content, around] of [
      [
        item(PLACE),
        { before: '<div id="box" style="width: 400px; overflow: auto">', after: '</div>' },
      ],
      [item(PLACE, inner)],
      [`<div id="box" style="overflow: auto">${item('homing', block(1500, 350))}</div>`],
    ]) {
      const { box, grabs, root } = await page(content, around);
      await (await swipe(-120, 0)).up(200);
      await until(() => box.scrollLeft > 50);
      expect(grabs).to.deep.equal([]);
      root.replaceChildren();
    }
  });

  it('scrolls the page across a carousel and a flip, and drags each along its axis', async () => {
    needs('scrolling by touch');
    for (const content of [
      item('id="a" bounds="cover"', block(1500, 400)),
      `<spring-flip id="a" hinge="left">${block(500, 400)}</spring-flip>`,
    ]) {
      const { a, root } = await page(content);
      const finger = await swipe(-120, 0);
      expect(isHeld(a)).to.equal(true);
      await finger.cancel();
      a.settle?.();
      await (await swipe(0, -120)).up(200);
      await until(() => scrollY > 50);
      root.replaceChildren();
      await until(() => !scrollY);
    }
  });
});

describe('a pen that does not pan', () => {
  it('drags at once, as a mouse does', async () => {
    const { a, panel } = await page(item(PLACE));
    const pen = (type, y) =>
      devtools('Input.dispatchMouseEvent', {
        type,
        x: 300,
        y,
        pointerType: 'pen',
        button: 'left',
        buttons: +(type !== 'mouseReleased'),
        clickCount: 1,
      });
    await Promise.all([pen('mousePressed', 250), pen('mouseMoved', 220), pen('mouseMoved', 150)]);
    await frames();
    panel.advance(0.3);
    expectAt(a.position, 300, 150, 1);
    await pen('mouseReleased', 150);
  });
});
