import { expect } from '@open-wc/testing';
import { mouse, resetInput } from '../support/input.js';
import { block, centre, hook, item, record } from '../support/scenes.js';
import { bench, BOUNCER, loadAddOns, poseOf, STEP, timelineOf } from '../support/timelines.js';

/** A change to this force, which does nothing, drops the recorded future and moves no body. */
const INERT = '<spring-force id="inert" strength="0"></spring-force>';

/** Keeps what the scene looked like after each step of its first run. */
async function film(content, attributes, extra = () => null, style = '') {
  const scene = await bench(content + INERT, timelineOf(), attributes, style);
  const { panel, timeline, inert } = scene;
  const look = () => JSON.stringify([poseOf(panel), extra(scene)]);
  const shots = [look()];
  const run = (steps) => {
    while (steps--) {
      panel.advance(STEP);
      shots.push(look());
    }
  };
  const follow = (from) => {
    for (let step = from + 1; step < shots.length; step++) {
      panel.advance(STEP);
      expect(look(), `step ${step}, from ${from}`).to.equal(shots[step]);
    }
  };
  return {
    ...scene,
    run,
    shots,
    look,
    async pull(dx, dy, steps) {
      for (let i = 0; i < steps; i++) {
        await mouse.by(dx / steps, dy / steps, 1);
        run(2);
      }
    },
    expectReplay(from) {
      timeline.seek(from * STEP);
      follow(from);
    },
    /** With nothing recorded to lean on, so the restored state alone must give the same run. */
    expectRerun(from) {
      timeline.seek(from * STEP);
      inert.strength++;
      expect(timeline.end).to.be.closeTo(from * STEP, 1e-9);
      follow(from);
    },
  };
}

const pixelsOf = (canvas) => canvas.toDataURL();

describe('seeking back and playing on', () => {
  before(() =>
    loadAddOns('spring-timeline', 'spring-force', 'spring-mesh', 'spring-emitter', 'spring-joint'),
  );
  afterEach(resetInput);

  it('repeats a colliding pile to the last bit, and through its sleep', async () => {
    const pile = Array.from({ length: 24 }, (_, i) =>
      item(
        `x="${230 + (i % 4) * 47 + i}" y="${30 + Math.floor(i / 4) * 50}" turn="free" ${i % 3 ? '' : 'shape="circle"'}`,
        block(40, 30),
      ),
    );
    const { panel, run, expectReplay, expectRerun } = await film(pile.join(''), 'collide');
    const hits = record(panel, 'spring-collide');
    run(480);
    const count = hits.length;
    expect([count > 50, panel.atRest]).to.deep.equal([true, true]);
    expectReplay(0);
    expect(hits.length).to.equal(2 * count);
    for (const from of [200, 97, 41, 0]) expectRerun(from);
  });

  it('mends a link that broke later, and breaks it again at the same step', async () => {
    const { panel, timeline, link, run, expectReplay, expectRerun } = await film(
      `${hook()}${item('id="a" x="320" y="80"')}${item('id="b" x="380" y="90"')}
      <spring-link id="link" from="hook" to="a" stiffness="12" break-at="190"></spring-link>
      <spring-joint from="a" to="b"></spring-joint>`,
      'collide',
    );
    const breaks = record(panel, 'spring-break');
    run(120);
    expect([link.broken, breaks.length]).to.deep.equal([true, 1]);
    timeline.seek(0.1);
    expect(link.broken).to.equal(false);
    timeline.seek(2);
    expect([link.broken, breaks.length]).to.deep.equal([true, 1]);
    expectReplay(5);
    expectRerun(5);
    expect(breaks.length).to.equal(3);
  });

  it('repeats a real drag and throw, and the link that it broke', async () => {
    const take = await film(
      hook() +
        item('id="ball" to="hook" rest-length="80" break-at="220"') +
        item('x="480" y="380"'),
      'collide',
    );
    const { ball, timeline, run } = take;
    run(20);
    await mouse.down(ball);
    await take.pull(170, 200, 10);
    await mouse.up();
    run(80);
    expect(ball.links[0].broken).to.equal(true);
    for (const from of [0, 27]) take.expectReplay(from);
    timeline.seek(30 * STEP);
    expect(take.look()).to.equal(take.shots[30]);
    take.expectRerun(45);
  });

  it('waits out a spell of rest that is no whole number of steps', async () => {
    const { panel, timeline, ball } = await bench(BOUNCER, timelineOf());
    panel.advance(12.007);
    expect(panel.atRest).to.equal(true);
    const rest = poseOf(panel);
    ball.applyImpulse(300, 0);
    panel.advance(0.5);
    const { position, velocity } = ball;
    timeline.seek(11);
    expect([panel.time, poseOf(panel)]).to.deep.equal([11, rest]);
    panel.advance(1.507);
    expect(ball.velocity).to.deep.equal(velocity);
    expect(ball.position.x).to.be.closeTo(position.x, 1e-6);
  });

  it('lets go of a recorded hand when the run takes another course', async () => {
    const { panel, timeline, inert, ball, run, pull } = await film(BOUNCER);
    await mouse.down(ball);
    await pull(150, 0, 6);
    await mouse.up();
    run(10);
    timeline.seek(8 * STEP);
    inert.strength++;
    panel.advance(20);
    expect(ball.position.x).to.be.closeTo(300, 1);
  });

  it('repeats the tearing of a cloth', async () => {
    const take = await film(
      '<spring-mesh id="cloth" x="300" y="110" columns="8" rows="8" break-at="150%" style="width: 160px; height: 160px"></spring-mesh>',
      '',
      ({ cloth }) => [cloth.position, cloth.tears],
    );
    const { cloth, timeline, panel, run } = take;
    run(10);
    await mouse.down(cloth);
    await take.pull(60, 260, 10);
    await mouse.up();
    run(40);
    const { tears } = cloth;
    expect(tears).to.be.above(0);
    const breaks = record(panel, 'spring-break');
    timeline.seek(0);
    expect(cloth.tears).to.equal(0);
    timeline.seek(Infinity);
    expect([cloth.tears, breaks]).to.deep.equal([tears, []]);
    // While it is held, its position is the hand's. A replay has only the cloth to show.
    timeline.seek(0);
    panel.advance(70 * STEP);
    expect(take.look()).to.equal(take.shots[70]);
    take.expectRerun(32);
  });

  it('repeats particles and their bursts', async () => {
    const take = await film(
      '<spring-emitter id="spray" x="300" y="380" count="60"></spring-emitter>',
      '',
      ({ panel, spray }) => [
        spray.alive,
        spray.alive && pixelsOf(panel.shadowRoot.querySelector('[part=particles]')),
      ],
    );
    take.run(30);
    take.spray.burst(40);
    take.run(70);
    take.expectReplay(10);
    take.expectRerun(35);
    take.timeline.seek(0.2);
    take.spray.burst(5);
    expect(take.timeline.end).to.be.closeTo(0.2, 1e-9);
  });

  it('repeats forces of time, of a crowd and of the pointer', async () => {
    const take = await film(
      `${[0, 1, 2, 3].map((i) => item(`x="${260 + 25 * i}" y="${190 + 7 * i}"`)).join('')}
      <spring-force kind="repel" fx="200 * sin(3 * t)"></spring-force>
      <spring-force kind="pointer"></spring-force>`,
      'gravity="0"',
    );
    await mouse.moveTo({ x: 200, y: 200 });
    await take.pull(120, 10, 8);
    await mouse.moveTo({ x: 700, y: 500 });
    take.run(40);
    take.expectReplay(3);
    take.expectRerun(20);
  });

  it('repeats the way home through a crowd', async () => {
    const cards = Array.from({ length: 6 }, (_, i) => item(`id="card${i}" homing`, block(80, 60)));
    const take = await film(
      cards.join(''),
      'collide',
      undefined,
      'display: flex; align-items: start',
    );
    take.run(5);
    take.card0.moveTo(520, 40);
    take.card3.applyImpulse(-600, 100);
    take.run(150);
    take.expectReplay(0);
    for (const from of [40, 12]) take.expectRerun(from);
  });

  it('repeats a glide to a snap point', async () => {
    const take = await film(item('id="puck" x="100" y="100" snap="100"'), 'gravity="0"');
    const snaps = record(take.panel, 'spring-snap');
    take.run(3);
    await mouse.down(take.puck);
    await take.pull(170, 60, 5);
    await mouse.up(200);
    take.run(120);
    expect(snaps).to.have.length(1);
    take.expectReplay(0);
    expect(snaps).to.have.length(2);
    take.expectRerun(20);
    expect(centre(take.puck).x).to.be.closeTo(300, 0.5);
  });

  it('takes an item back to the line that it was picked from', async () => {
    const take = await film(
      `<clothes-line id="upper" y="30" drop-to="lower">
        ${['a', 'b', 'c'].map((id) => item(`id="${id}" value="${id}"`)).join('')}
      </clothes-line>
      <clothes-line id="lower" y="230"></clothes-line>`,
      '',
      ({ b }) => b.line?.id,
    );
    const { upper, lower, timeline, run } = take;
    run(30);
    await mouse.down(take.b);
    await take.pull(0, 180, 8);
    await mouse.up(200);
    run(60);
    expect([upper.value, lower.value]).to.deep.equal([['a', 'c'], ['b']]);
    timeline.seek(0.2);
    expect([upper.value, lower.value]).to.deep.equal([['a', 'b', 'c'], []]);
    for (const step of [80, 20, 42, 106]) {
      timeline.seek(step * STEP);
      expect(take.look()).to.equal(take.shots[step]);
    }
    take.expectReplay(10);
    expect([timeline.start, lower.value]).to.deep.equal([0, ['b']]);
    take.expectRerun(50);
  });

  it('goes on after a seek to when a line was hidden', async () => {
    const { panel, timeline, line } = await bench(
      BOUNCER + '<clothes-line id="line" y="30" hidden></clothes-line>',
      timelineOf(),
    );
    panel.advance(1);
    line.hidden = false;
    panel.advance(1);
    timeline.seek(0.5);
    line.insertAdjacentHTML('beforeend', item(''));
    panel.settle();
    expect(line.items[0].position.x).to.be.closeTo(300, 1);
  });
});
