import { expect } from '@open-wc/testing';
import { Finger, mouse, preferReducedMotion, resetInput } from '../support/input.js';
import { expectAt, frames, hook, item, mount, panelOf, record, until } from '../support/scenes.js';

const force = (attributes) => `<spring-force id="force" ${attributes}></spring-force>`;
const box = item('id="box" x="100" y="100"');

async function ready(markup) {
  const scene = await mount(markup);
  await customElements.whenDefined('spring-force');
  await scene.panel.querySelector('spring-force').updateComplete;
  return scene;
}

const stage = (content, attributes = 'paused') =>
  ready(panelOf(content, `gravity="0" ${attributes}`));

describe('<spring-force>', () => {
  afterEach(async () => {
    await resetInput();
    await preferReducedMotion(false);
  });

  it('keeps a circular orbit within 1% over 10 turns', async () => {
    const law = (axis) =>
      `-6e6 * mass * (${axis} - sun.${axis}) / ((x - sun.x)^2 + (y - sun.y)^2)^1.5`;
    const { panel, planet } = await stage(
      force(`fx="${law('x')}" fy="${law('y')}"`) +
        hook(300, 200, 'sun') +
        item('id="planet" x="450" y="200" mass="3"'),
      'paused air-drag="0"',
    );
    // v = √(6e6 / 150) = 200
    planet.applyImpulse(0, 3 * 200);
    for (let i = 0; i < 500; i++) {
      panel.advance((2 * Math.PI * 150) / 200 / 50);
      const { x, y } = planet.position;
      expect(Math.hypot(x - 300, y - 200)).to.be.closeTo(150, 1.5);
    }
    expectAt(planet.position, 450, 200, 1);
  });

  it('reports bad values once, with a position, and keeps the rest running', async () => {
    const scene = await stage(force('fy="10"') + box, 'paused air-drag="0"');
    const errors = record(scene.panel, 'spring-error');
    Object.assign(scene.force, { fx: '1 + 2x', on: '>>' });
    await scene.force.updateComplete;
    scene.panel.advance(2);
    await frames();
    expect(errors.map(({ detail }) => detail.message)).to.deep.equal([
      '<spring-force id="force">: fx="1 + 2x" is not valid. Expected an operator at position 6. Write a product with *, as in 2*x.',
      '<spring-force id="force">: on=">>" is not valid. Expected a CSS selector.',
    ]);
    expectAt(scene.box.position, 100, 120);
  });

  it('follows classes, and does nothing once hidden or removed', async () => {
    const scene = await stage(
      force('on=".light" fx="220"') + item('id="box" x="100" y="100" homing stiffness="11"'),
    );
    const restsAt = (x) => {
      scene.panel.advance(10);
      expect(scene.panel.atRest).to.equal(true);
      expectAt(scene.box.position, x, 100);
    };
    restsAt(100);
    scene.box.className = 'light';
    restsAt(120);
    scene.force.hidden = true;
    restsAt(100);
    scene.force.hidden = false;
    restsAt(120);
    scene.force.remove();
    restsAt(100);
  });

  for (const attributes of [
    'kind="attract" to="red-sun"',
    'fx="20*(red-sun.x-x)-5*vx" fy="20*(red-sun.y-y)-5*vy"',
  ]) {
    it(`waits for a member, and wakes when it moves: ${attributes}`, async () => {
      const { panel, box: follower } = await stage(force(attributes) + box);
      panel.advance(1);
      expectAt(follower.position, 100, 100);
      panel.insertAdjacentHTML('beforeend', hook(300, 200, 'red-sun'));
      await panel.updateComplete;
      panel.advance(8);
      expect(panel.atRest).to.equal(true);
      expectAt(follower.position, 300, 200);
      panel.lastChild.x = 400;
      panel.settle();
      expectAt(follower.position, 400, 200);
    });
  }

  it('keeps going with time, from 0 after a reset', async () => {
    const scene = await stage(force('fx="t > 2 ? 100 : 0"') + box, 'paused air-drag="0"');
    for (let run = 0; run < 2; run++) {
      scene.panel.advance(3);
      expectAt(scene.box.position, 150, 100);
      scene.panel.reset();
    }
  });

  it('stops for reduced motion, and goes on after it', async () => {
    await preferReducedMotion(true);
    const { panel } = await stage(force('fx="100 * sin(t)"') + box, '');
    await frames(5);
    expect([panel.atRest, panel.time]).to.deep.equal([true, 0]);
    await preferReducedMotion(false);
    await until(() => panel.time > 0.5);
  });

  for (const [attributes, message] of [
    ['on="box" fx="1"', 'Expected a selector: "#box"'],
    ['on="#hook" fx="1"', 'Forces act on items only'],
    ['fx="mouse.x - x"', '"mouse" in fx="mouse.x - x" matches nothing. Expected pointer'],
  ])
    it(`says what is wrong with ${attributes}`, async () => {
      const { panel } = await stage(force(attributes) + force('on=".later" fx="1"') + box + hook());
      const errors = record(panel, 'spring-error');
      await until(() => errors.length);
      expect(errors).to.have.length(1);
      expect(errors[0].detail.message).to.contain(message);
    });

  it('pushes items from the pointer until it leaves or lifts', async () => {
    const scene = await stage(
      force('kind="pointer"') + item('id="box" x="300" y="200" homing'),
      '',
    );
    for (const pointer of [mouse, new Finger()]) {
      await until(() => scene.panel.atRest);
      await (pointer === mouse
        ? pointer.moveTo({ x: 250, y: 200 })
        : pointer.down({ x: 250, y: 200 }));
      await until(() => scene.box.position.x > 310 && scene.panel.atRest);
      await (pointer === mouse ? pointer.moveTo({ x: 700, y: 500 }) : pointer.up());
      await until(() => scene.box.position.x === 300);
      expectAt(scene.box.position, 300, 200, 0);
    }
  });

  for (const width of [300, 329, 330, 360, 380, 440, 560, 643, 800, 900]) {
    it(`spreads the demo's 40 cards without overlap at ${width} px`, async () => {
      const markup = await (await fetch('/demo/scenes/force.html')).text();
      const { panel } = await ready(
        `<div style="width: ${width}px">${markup.replace('<spring-panel', '$& paused')}</div>`,
      );
      panel.advance(7);
      const cards = panel.items.map((card) => card.getBoundingClientRect());
      const overlapping = cards.filter((a, i) =>
        cards
          .slice(0, i)
          .some(
            (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
          ),
      );
      expect([cards.length, overlapping.length, panel.atRest]).to.deep.equal([40, 0, true]);
    });
  }
});
