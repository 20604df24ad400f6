import { expect } from '@open-wc/testing';
import { setTouchScreen } from '../../support/emulation.js';
import { Finger, mouse, press, resetInput } from '../../support/input.js';
import {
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

const dot = (x, y) =>
  `<i class="dot" style="position: absolute; left: ${x - 5}px; top: ${y - 5}px; width: 10px; height: 10px"></i>`;

/** Throws at 62.5 px/s for each px of `step`, and pauses at the release. */
async function toss(panel, target, step) {
  await mouse.down(target);
  await mouse.by(6 * step, 0);
  panel.paused = true;
  await mouse.up();
}

describe('a throw', () => {
  afterEach(resetInput);

  it('at 1,000 px/s with a drag of 4.5 travels 222 px', async () => {
    const { panel, a } = await stage(item('id="a" x="60" y="200"'), 'gravity="0" air-drag="4.5"');
    await toss(panel, a, 16);
    panel.advance(5);
    expect(a.position.x - 156).to.be.closeTo(222, 1);
  });

  it('is caught by a touch at once', async () => {
    await setTouchScreen(true);
    const { a } = await stage(item('id="a" x="200" y="200"'), 'paused gravity="0"');
    a.applyImpulse(500, 0);
    await frames();
    const grabs = record(a, 'spring-grab');
    const presses = [];
    addEventListener('pointerdown', () => presses.push(grabs.length), { once: true });
    await new Finger().down(a);
    await until(() => presses.length);
    await setTouchScreen(false);
    expect(presses).to.deep.equal([1]);
  });
});

describe('snap', () => {
  afterEach(resetInput);

  it('lands exactly on the target nearest to where the throw would end, only ever slowing', async () => {
    const { panel, a } = await stage(
      dot(170, 200) +
        dot(400, 230) +
        dot(560, 200) +
        item('id="a" x="60" y="200" snap=".dot" gravity="0"'),
      'air-drag="4.5"',
    );
    const snaps = record(a, 'spring-snap');
    await toss(panel, a, 16);
    let speed = 1001;
    while (!panel.atRest) {
      panel.advance(1 / 60);
      expect(Math.hypot(a.velocity.x, a.velocity.y)).to.be.at.most(speed + 0.5);
      speed = Math.hypot(a.velocity.x, a.velocity.y);
      expect(a.position.x).to.be.at.most(400.01);
    }
    expectAt(centre(a, panel), 400, 230, 0.02);
    expect(snaps.map(({ detail }) => detail)).to.deep.equal([
      { target: panel.children[1], index: 1 },
    ]);
  });

  it('lands a plain drop on a grid inside the walls, and stays there against gravity', async () => {
    const { panel, a } = await stage(item('id="a" x="100" y="380" snap="100"'), '');
    await mouse.drag(a, 490, -160);
    panel.advance(5);
    expectAt(a.position, 500, 200, 0.01);
    a.applyImpulse(0, 1);
    panel.advance(5);
    expectAt(a.position, 500, 380);
  });

  it('goes to a target by snapTo(), follows it, and reports one that is not there', async () => {
    const { panel, a } = await stage(
      dot(100, 100) + dot(300, 100) + item('id="a" x="60" y="200" snap=".dot"'),
    );
    const errors = record(a, 'spring-error');
    a.snapTo(1);
    panel.advance(5);
    panel.children[1].style.top = '195px';
    panel.measure();
    panel.advance(5);
    expectAt(a.position, 300, 200, 0.01);
    a.snapTo(2);
    a.snap = '>>';
    await panel.updateComplete;
    a.snap = ',';
    await panel.updateComplete;
    expect(
      errors.map(({ detail }) => /snapTo\(2\)|snap="[>,]+"/.exec(detail.message)[0]),
    ).to.deep.equal(['snapTo(2)', 'snap=">>"', 'snap=","']);
  });

  it('lands two colliding items on one target, and keeps a pinned one on a target that moves', async () => {
    const { panel, a, b, pin } = await stage(
      dot(300, 100) +
        dot(100, 100) +
        item('id="a" x="400" y="380" snap=".dot"') +
        item('id="b" x="500" y="380" snap=".dot"') +
        item('id="pin" x="50" y="300" snap=".dot" mass="Infinity"'),
      'paused collide',
    );
    for (const [element, index] of [
      [a, 0],
      [b, 0],
      [pin, 1],
    ]) {
      element.snapTo(index);
      panel.advance(4);
    }
    panel.children[1].style.top = '195px';
    panel.measure();
    for (const [element, ...at] of [
      [a, 300, 100],
      [b, 300, 100],
      [pin, 100, 200],
    ])
      expectAt(element.position, ...at, 0.01);
  });

  it('takes an item in the hand from target to target by arrow keys', async () => {
    const { panel, a } = await stage(
      dot(100, 200) + dot(300, 200) + dot(500, 200) + item('id="a" x="100" y="200" snap=".dot"'),
      'gravity="0"',
    );
    a.focus();
    await press(' ', 'ArrowRight', 'ArrowRight', 'ArrowRight', ' ');
    panel.advance(5);
    expectAt(a.position, 500, 200, 0.01);
  });
});

describe('bounds="cover"', () => {
  const slides = Array.from(
    { length: 5 },
    (_, i) => `<section style="width: 600px; height: 400px"><button>${i}</button></section>`,
  ).join('');
  async function strip(attributes = '') {
    const scene = await mount(
      panelOf(
        item(
          `id="strip" bounds="cover" ${attributes}`,
          `<div style="display: flex">${slides}</div>`,
        ),
        '',
      ) + block(10, 2000),
    );
    await frames(3);
    const scrolled = () => -scene.strip.getBoundingClientRect().x || 0;
    const restsAt = async (expected) => {
      await until(() => scene.panel.atRest && Math.abs(scrolled() - expected) < 0.02);
      expect(scene.strip.position.y).to.equal(200);
    };
    return { ...scene, scrolled, restsAt };
  }
  afterEach(resetInput);

  it('resists a pull past its end, and springs back exactly', async () => {
    const { scrolled, restsAt } = await strip();
    await mouse.down({ x: 100, y: 200 });
    await mouse.by(400, 50);
    expect(-scrolled()).to.be.within(40, 140);
    await mouse.up(200);
    await restsAt(0);
  });

  it('glides, overshoots its far end a little, and ends on it', async () => {
    const { panel, strip: element, scrolled } = await strip();
    panel.paused = true;
    element.applyImpulse(-9000, 0);
    let furthest = 0;
    while (!panel.atRest) {
      panel.advance(1 / 60);
      furthest = Math.max(furthest, scrolled());
    }
    expect(furthest).to.be.within(2420, 2520);
    expect(scrolled()).to.be.closeTo(2400, 0.02);
  });

  it('takes the wheel along its axis, and leaves the rest to the page', async () => {
    const { restsAt } = await strip();
    await mouse.wheel({ x: 300, y: 200 }, 250, 0);
    await restsAt(250);
    await mouse.wheel({ x: 300, y: 200 }, 0, 100);
    await until(() => scrollY > 50);
  });

  it('goes slide by slide by a flick, the wheel, keys and focus', async () => {
    const { panel, strip: element, restsAt } = await strip('snap="section"');
    const snaps = record(element, 'spring-snap');
    await toss(panel, { x: 400, y: 200 }, -16);
    Object.assign(panel, { paused: false, timeScale: 4 });
    await restsAt(600);
    await mouse.wheel({ x: 300, y: 200 }, 100, 0);
    await restsAt(1200);
    element.focus();
    await press('End', 'ArrowLeft');
    await restsAt(1800);
    await press('Tab');
    await restsAt(0);
    expect(snaps.map(({ detail }) => detail.index)).to.deep.equal([1, 2, 3, 0]);
  });

  it('keeps its place when its content grows', async () => {
    const { strip: element, restsAt } = await strip();
    await mouse.wheel({ x: 300, y: 200 }, 250, 0);
    await restsAt(250);
    element.firstChild.insertAdjacentHTML('beforeend', slides);
    await frames();
    await restsAt(250);
  });

  it('goes to its last slide by End in right-to-left text too', async () => {
    const { panel, strip: element } = await strip('snap="section"');
    panel.dir = 'rtl';
    element.focus();
    await press('End');
    panel.advance(5);
    expectAt(centre(element.firstChild.lastChild, panel), 300, 200);
  });

  it('stays in view when something far down inside it takes focus', async () => {
    const { panel } = await mount(panelOf(item('bounds="cover"', slides), '') + block(10, 3000));
    const last = [...panel.querySelectorAll('button')].at(-1);
    await frames(3);
    last.focus();
    expect(scrollY).to.equal(0);
    expect(centre(last).y).to.be.within(0, 400);
  });

  it('still covers after the panel grows, and falls once it has no bounds', async () => {
    const { panel, strip: element, scrolled } = await strip();
    element.moveTo(600 - 1500, 200);
    panel.style.cssText = 'width: 700px; height: 400px';
    await frames();
    expect(scrolled()).to.be.closeTo(2300, 0.02);
    element.innerHTML = block();
    element.bounds = null;
    panel.advance(5);
    expect(element.position.y).to.be.closeTo(380, 0.5);
  });
});
