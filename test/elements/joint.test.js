import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mouse, preferReducedMotion, resetInput } from '../support/input.js';
import { block, expectAt, hook, item, mount, record, stage, until } from '../support/scenes.js';
import { loadAddOns } from '../support/timelines.js';

const joint = (attributes) => `<spring-joint id="joint" ${attributes}></spring-joint>`;

/** Stages markup once the add-on that it names has come. */
async function jointed(...parts) {
  const scene = await stage(...parts);
  await customElements.whenDefined('spring-joint');
  await scene.panel.updateComplete;
  return scene;
}

function trace(panel, seconds, read) {
  return Array.from({ length: seconds * 60 }, () => (panel.advance(1 / 60), read()));
}

/** The mean time between upward crossings of zero, in samples of 1/60 s. */
function periodOf(values) {
  const crossings = values.flatMap((value, i) =>
    values[i - 1] < 0 && value >= 0 ? [i - value / (value - values[i - 1])] : [],
  );
  return (crossings.at(-1) - crossings[0]) / (crossings.length - 1) / 60;
}

const FREE = 'paused walls="none" air-drag="0"';

describe('<spring-joint>', () => {
  afterEach(() => Promise.all([resetInput(), preferReducedMotion(false)]));

  it('reads 0 once an end has left a hidden panel', async () => {
    const {
      panel,
      bar,
      joint: hinge,
    } = await jointed(
      item('id="bar" x="300" y="150"', block(200, 10)) + joint('to="bar" at="200 150"'),
      FREE,
    );
    panel.advance(0.2);
    expect(hinge.rotation).to.be.above(5);
    panel.hidden = true;
    bar.remove();
    expect([hinge.rotation, hinge.travel]).to.eql([0, { x: 0, y: 0 }]);
  });

  it('swings a hinged bar with the period of a physical pendulum', async () => {
    const {
      panel,
      bar,
      joint: hinge,
    } = await jointed(
      item('id="bar" x="300" y="150"', block(10, 200)) + joint('to="bar" at="300 50"'),
      FREE,
    );
    bar.applyImpulse(15, 0);
    const inertia = (10 ** 2 + 200 ** 2) / 12 + 100 ** 2;
    const expected = 2 * Math.PI * Math.sqrt(inertia / (980 * 100));
    const angles = trace(panel, 20, () => hinge.rotation);
    expect(periodOf(angles) / expected).to.be.closeTo(1, 0.002);
    expect(Math.max(...angles.slice(-150)) / Math.max(...angles)).to.be.above(0.98);
  });

  it('keeps a hinge within 1° of its limits under a hard throw', async () => {
    const {
      panel,
      bar,
      joint: hinge,
    } = await jointed(
      item('id="bar" x="300" y="150"', block(10, 200)) +
        joint('to="bar" at="300 50" min="-20" max="35"'),
      FREE,
    );
    for (const [push, limit] of [
      [-10_000, 35],
      [10_000, -20],
    ]) {
      bar.applyImpulse(push, 0);
      const angles = trace(panel, 1, () => hinge.rotation);
      expect(limit > 0 ? Math.max(...angles) : Math.min(...angles)).to.be.closeTo(limit, 1);
    }
  });

  it('keeps a slider on its axis and within 1 px of its limits under a hard throw', async () => {
    const {
      panel,
      box,
      joint: slider,
    } = await jointed(
      item('id="box" x="300" y="200"') +
        joint('to="box" kind="slider" axis="30" min="-50" max="80"'),
      FREE,
    );
    box.applyImpulse(10_000, -3000);
    const travels = trace(panel, 1, () => slider.travel);
    expect(Math.max(...travels.map(({ x }) => x))).to.be.closeTo(80, 1);
    expect(Math.max(...travels.map(({ y }) => Math.abs(y)))).to.be.below(0.1);
    expectAt(box.position, 300 + 80 * Math.cos(Math.PI / 6), 240, 0.2);
    expect(box.rotation).to.be.closeTo(0, 0.1);
  });

  it('springs a slider back as a mass on a spring', async () => {
    const {
      panel,
      box,
      joint: slider,
    } = await jointed(
      item('id="box" x="300" y="200" mass="2"') +
        joint('to="box" kind="slider" stiffness="50" damping="0"'),
      FREE,
    );
    box.applyImpulse(200, 0);
    const travels = trace(panel, 10, () => slider.travel.x);
    expect(periodOf(travels)).to.be.closeTo(2 * Math.PI * Math.sqrt(2 / 50), 0.005);
    expect(Math.max(...travels)).to.be.closeTo(100 / 5, 0.2);
  });

  it('holds a sprung hinge where its torque balances the weight', async () => {
    const { panel, joint: hinge } = await jointed(
      item('id="bar" x="300" y="100"', block(200, 10)) +
        joint('to="bar" at="200 100" stiffness="5000"'),
    );
    panel.advance(20);
    const { rotation } = hinge;
    expect(5000 * rotation).to.be.closeTo(980 * 100 * Math.cos((rotation * Math.PI) / 180), 300);
    expect(panel.atRest).to.equal(true);
  });

  it('welds two items into one', async () => {
    const { panel, a, b } = await jointed(
      item('id="a" x="270" y="100"') +
        item('id="b" x="330" y="100"') +
        joint('from="a" to="b" kind="weld"'),
      `${FREE} gravity="0"`,
    );
    b.applyImpulse(0, 100);
    panel.advance(1);
    // The impulse at an arm of 30 px, on a box of 120 × 40 and mass 2.
    const turn = (100 * 30) / ((2 * (120 ** 2 + 40 ** 2)) / 12);
    expectAt(b.position, 300 + 30 * Math.cos(turn), 150 + 30 * Math.sin(turn), 0.3);
    expect(a.rotation).to.be.closeTo(b.rotation, 0.05);
  });

  it('locks, limits and frees the three ways of a custom joint one by one', async () => {
    const { panel, box } = await jointed(
      item('id="box" x="300" y="100"') + joint('to="box" kind="custom" x="free" y="-10 40"'),
      FREE,
    );
    box.applyImpulse(100, 0);
    panel.advance(1);
    expectAt(box.position, 400, 140, 0.2);
    expect(box.rotation).to.be.closeTo(0, 0.1);
  });

  it('lets hinged items overlap, and they collide once it is gone', async () => {
    const {
      panel,
      a,
      b,
      joint: hinge,
    } = await jointed(
      item('id="a" x="290" y="100"') + item('id="b" x="310" y="100"') + joint('from="a" to="b"'),
      'paused collide gravity="0"',
    );
    panel.advance(1);
    expectAt(a.position, 290, 100, 0.01);
    hinge.remove();
    await panel.updateComplete;
    panel.advance(2);
    expect(Math.hypot(a.position.x - b.position.x, a.position.y - b.position.y)).to.be.above(39);
  });

  it('follows its anchor, and wins over the pointer', async () => {
    const {
      panel,
      bar,
      hook: anchor,
      joint: hinge,
    } = await jointed(
      hook(300, 50) +
        item('id="bar" x="300" y="100"', block(30, 100)) +
        joint('from="hook" to="bar" min="-30"'),
      '',
    );
    await mouse.down({ x: 300, y: 140 });
    await mouse.by(200, -80);
    await until(() => hinge.rotation < -29);
    expect(hinge.rotation).to.be.above(-31);
    await mouse.up(200);
    anchor.x = 200;
    await panel.updateComplete;
    panel.advance(15);
    expectAt(bar.position, 200, 100);
  });

  it('shows the settled state under reduced motion', async () => {
    await preferReducedMotion(true);
    const { panel, bar } = await jointed(
      item('id="bar" x="350" y="50"', block(100, 10)) + joint('to="bar" at="300 50"'),
      '',
    );
    expect(panel.atRest).to.equal(true);
    expectAt(bar.position, 300, 100, 1);
  });

  for (const [attributes, message] of [
    ['to="a" kind="glue"', 'hinge'],
    ['to="a" min="10" max="-10"', 'min up to max'],
    ['to="a" kind="custom" x="5"', 'locked, free'],
    ['from="a" to="a"', 'two different'],
    ['to="nobody"', 'nobody'],
  ]) {
    it(`reports ${attributes}`, async () => {
      const { panel } = await jointed(item('id="a" x="300" y="100"') + joint('to="a"'));
      const errors = record(panel, 'spring-error');
      panel.insertAdjacentHTML('beforeend', joint(attributes));
      await until(() => errors.length);
      expect(errors[0].detail.message).to.contain(message);
    });
  }

  for (const more of ['', 'snap="20"', 'homing'])
    it(`lets an item turn freely only while it is shown ${more}`, async () => {
      await loadAddOns('spring-force');
      const scene = await jointed(
        item(`id="a" x="300" y="200" ${more}`) +
          joint('to="a" at="300 200"') +
          '<spring-force torque="3e5"></spring-force>',
        'paused gravity="0"',
      );
      const { panel, a } = scene;
      const furthestTurn = () => {
        panel.reset();
        return Math.max(...trace(panel, 1, () => Math.abs(a.rotation)));
      };
      expect(furthestTurn()).to.be.above(90);
      scene.joint.hidden = true;
      await panel.updateComplete;
      expect(furthestTurn()).to.be.within(1, 61);
    });

  it('lets a rag doll be thrown at the walls without gaining energy or leaving its limits', async () => {
    const markup = await (await fetch('/demo/scenes/doll.html')).text();
    const { panel } = await mount(
      markup.replaceAll(/to="nail-."/g, '').replace('id="doll"', '$& paused'),
    );
    await customElements.whenDefined('spring-joint');
    await panel.updateComplete;
    const joints = [...panel.querySelectorAll('spring-joint')];
    const energy = () =>
      panel.items.reduce(
        (sum, { mass, position, velocity }) =>
          sum + mass * ((velocity.x ** 2 + velocity.y ** 2) / 2 + 980 * (400 - position.y)),
        0,
      );
    const speed = fc.integer({ min: -4000, max: 4000 });
    const throwIt = fc.property(speed, speed, (x, y) => {
      panel.reset();
      for (const part of panel.items) part.applyImpulse(x * part.mass, y * part.mass);
      const start = energy();
      for (let step = 0; step < 900 && !panel.atRest; step++) {
        panel.advance(1 / 60);
        expect(energy()).to.be.at.most(1.01 * start);
        for (const { rotation, min, max } of joints)
          expect(rotation).to.be.within(min - 1, max + 1);
      }
      expect(panel.atRest).to.equal(true);
    });
    fc.assert(throwIt, { seed: 6, numRuns: 10, endOnFailure: true });
  });
});
