import { expect } from '@open-wc/testing';
import { downloads, emulate } from '../support/emulation.js';
import { mouse, press, resetInput } from '../support/input.js';
import { centre, frames, hook, item, record, until } from '../support/scenes.js';
import { bench, BOUNCER, loadAddOns, partOf, STEP, timelineOf } from '../support/timelines.js';

const plotOf = (series, attributes = '') =>
  `<spring-plot id="plot" for="panel" series='${series}' style="width: 600px" ${attributes}></spring-plot>`;

const rowsOf = (plot) =>
  plot
    .toCSV()
    .trim()
    .split('\r\n')
    .slice(1)
    .map((row) => row.split(',').map((cell) => (cell ? +cell : null)));

/** Short, so that the plot beneath is within reach of the mouse. */
const LOW = ['', 'height: 260px'];

/** Mass 2 on a spring of stiffness 50, let go 40 px from rest: ω = 5. */
const OSCILLATOR = `${hook(100, 200)}${item('id="ball" x="340" y="200" mass="2"')}
  <spring-link id="coil" from="hook" to="ball" rest-length="200" stiffness="50" damping="0"></spring-link>`;

describe('<spring-plot>', () => {
  before(() =>
    loadAddOns('spring-timeline', 'spring-plot', 'spring-joint', 'spring-force', 'spring-mesh'),
  );
  afterEach(resetInput);

  for (const rate of [7, 60, 144]) {
    it(`samples a throw at each step, at ${rate} frames a second`, async () => {
      const { panel, plot, ball } = await bench(
        item('id="ball" x="50" y="300" mass="3" angle="20" turn="free"'),
        plotOf('ball.x ball.y ball.vx ball.vy ball.speed ball.angle energy'),
        'air-drag="0"',
      );
      ball.applyImpulse(3 * 200, 3 * -500);
      for (let frame = 0; frame < rate; frame++) panel.advance(1 / rate);
      const rows = rowsOf(plot);
      expect(rows).to.have.length(61);
      rows.forEach(([time, x, y, vx, vy, speed, angle, energy], step) => {
        const t = step * STEP;
        expect(time).to.be.closeTo(t, 1e-6);
        expect(x).to.be.closeTo(50 + 200 * t, 1e-6);
        expect(y).to.be.closeTo(300 - 500 * t + 490 * t * t, 1e-6);
        expect(vx).to.be.closeTo(200, 1e-9);
        // Velocities are half a sub-step old.
        expect(vy).to.be.closeTo(-500 + 980 * t, 1.1);
        expect(speed).to.be.closeTo(Math.hypot(vx, vy), 1e-9);
        expect(angle).to.be.closeTo(20, 1e-9);
        expect(energy).to.be.closeTo(1.5 * (200 ** 2 + 500 ** 2) + 3 * 980 * 100, 5);
      });
    });
  }

  it('follows an oscillator, whose energy changes form and not size', async () => {
    const { panel, plot } = await bench(
      OSCILLATOR,
      plotOf('coil.length coil.tension kinetic potential energy'),
      'gravity="0" air-drag="0"',
    );
    panel.advance(2);
    const rows = rowsOf(plot);
    expect(rows).to.have.length(121);
    for (const [t, length, tension, kinetic, potential, energy] of rows) {
      expect(length).to.be.closeTo(200 + 40 * Math.cos(5 * t), 0.2);
      expect(tension).to.be.closeTo(2000 * Math.cos(5 * t), 10);
      expect(kinetic).to.be.closeTo(40_000 * Math.sin(5 * t) ** 2, 400);
      expect(kinetic + potential).to.be.closeTo(energy, 1e-6);
      expect(energy).to.be.closeTo(40_000, 120);
    }
  });

  it("reads the weight in an item's own rope", async () => {
    const { panel, plot } = await bench(
      hook() + item('id="a.b" to="hook" kind="rope" mass="2"'),
      plotOf(' #a.b.Tension,\n a.b.length '),
    );
    panel.advance(5);
    const [, tension, length] = rowsOf(plot).at(-1);
    expect(tension).to.be.closeTo(2 * 980, 5);
    expect(length).to.be.closeTo(100, 0.1);
  });

  it('keeps only its duration, and starts again at a reset', async () => {
    const { panel, plot } = await bench(
      OSCILLATOR,
      plotOf('ball.x', 'duration="2s"'),
      'gravity="0" air-drag="0"',
    );
    panel.advance(30);
    const rows = rowsOf(plot);
    expect([rows.length, rows[0][0], rows.at(-1)[0]]).to.deep.equal([121, 28, 30]);
    panel.reset();
    expect(rowsOf(plot)).to.deep.equal([[0, 340]]);
  });

  it('starts at 0 after a reset between two steps, and runs as it first did', async () => {
    const { panel, plot } = await bench(BOUNCER, timelineOf() + plotOf('ball.y'));
    panel.advance(3 * STEP);
    const first = rowsOf(plot);
    panel.advance(0.25 * STEP);
    panel.reset();
    panel.advance(3 * STEP);
    expect(rowsOf(plot)).to.deep.equal(first);
  });

  const swinging = (tools) => bench(OSCILLATOR, tools, 'gravity="0" air-drag="0"');
  const legendOf = async (plot) => (await plot.updateComplete) && partOf(plot, 'value').innerText;

  it('covers all that its timeline does', async () => {
    const { panel, plot, timeline } = await swinging(timelineOf() + plotOf('ball.x'));
    panel.advance(73);
    timeline.seek(1);
    expect(parseFloat(await legendOf(plot))).to.be.closeTo(300 + 40 * Math.cos(5), 0.2);
    const rows = rowsOf(plot);
    expect([rows.length, rows[0]]).to.deep.equal([73 * 60 + 1, [0, 340]]);
  });

  it('keeps all of that when an edit starts the timeline afresh', async () => {
    const { panel, plot, timeline } = await swinging(timelineOf() + plotOf('ball.x'));
    panel.advance(81);
    panel.insertAdjacentHTML('beforeend', item('x="50" y="50"'));
    panel.advance(2);
    const rows = rowsOf(plot);
    expect(timeline.start).to.be.closeTo(81, 0.02);
    expect([rows.length, rows[0]]).to.deep.equal([83 * 60 + 1, [0, 340]]);
  });

  it('follows a member that is renamed, whose timeline goes on too', async () => {
    const { panel, plot, ball, coil, timeline } = await swinging(timelineOf() + plotOf('ball.x'));
    panel.advance(1);
    ball.id = coil.to = 'bob';
    await panel.updateComplete;
    plot.series = 'bob.x';
    panel.advance(1);
    expect([plot.toCSV().split('\r')[0], timeline.start]).to.deep.equal(['time (s),bob.x (px)', 0]);
    const rows = rowsOf(plot);
    expect(rows).to.have.length(121);
    for (const [time, x] of rows) expect(x).to.be.closeTo(300 + 40 * Math.cos(5 * time), 0.3);
  });

  it('keeps the samples of members that swap ids, or are left out for a while', async () => {
    const { panel, plot, a, b } = await bench(
      item('id="a" x="50" y="50"') + item('id="b" x="200" y="50"'),
      plotOf('a.x b.x'),
    );
    panel.advance(1);
    [a.id, b.id] = ['b', 'a'];
    expect(rowsOf(plot)[0]).to.deep.equal([0, 200, 50]);
    plot.series = 'b.x';
    panel.advance(1);
    plot.series = 'a.x b.x';
    const rows = rowsOf(plot);
    expect([rows[0], rows[90].slice(0, 2)]).to.deep.equal([
      [0, 200, 50],
      [1.5, null],
    ]);
  });

  it('shows no value before its duration, until that is lengthened', async () => {
    const { panel, plot, timeline } = await swinging(
      timelineOf() + plotOf('ball.x', 'duration="2"'),
    );
    panel.advance(5);
    timeline.seek(1);
    expect([await legendOf(plot), rowsOf(plot)[0][0]]).to.deep.equal(['– px', 3]);
    expect(partOf(plot, 'chart').ariaValueText).to.equal('1.00 seconds, ball.x – px');
    plot.duration = null;
    expect(parseFloat(await legendOf(plot))).to.be.closeTo(300 + 40 * Math.cos(5), 0.2);
    expect(rowsOf(plot)).to.have.length(301);
  });

  it('reads rest as rest, up to the push that ended it', async () => {
    const { panel, plot, timeline, ball } = await bench(
      BOUNCER,
      timelineOf() + plotOf('ball.speed'),
    );
    panel.advance(50);
    ball.applyImpulse(300, 0);
    panel.advance(1);
    timeline.seek(49);
    expect(await legendOf(plot)).to.equal('0.0 px/s');
  });

  // Each is undamped and starts with the energy given, which must then stay the same.
  const conserving = {
    homing: [
      item('id="ball" x="300" y="200" mass="2" homing period="1" bounce="1"'),
      ({ ball }) => ball.moveTo(340, 230),
      (2 * (2 * Math.PI) ** 2 * 50 ** 2) / 2,
    ],
    'a sprung slider': [
      item('id="ball" x="300" y="200" mass="2"') +
        '<spring-joint kind="slider" to="ball" axis="30" stiffness="50" damping="0"></spring-joint>',
      ({ ball }) => ball.applyImpulse(400 * Math.cos(Math.PI / 6), 400 * Math.sin(Math.PI / 6)),
      (2 * 200 ** 2) / 2,
    ],
    'a sprung hinge': [
      item('id="ball" x="300" y="200" mass="2"') +
        '<spring-joint kind="hinge" to="ball" at="200px 200px" period="1" bounce="1"></spring-joint>',
      ({ ball }) => ball.applyImpulse(0, 400),
    ],
  };
  for (const [name, [markup, start, expected]] of Object.entries(conserving)) {
    it(`counts the energy in ${name}, also when added later`, async () => {
      const scene = await bench(
        markup,
        timelineOf() + plotOf('kinetic energy'),
        'gravity="0" air-drag="0"',
      );
      const { root, panel, plot } = scene;
      start(scene);
      panel.advance(1.5);
      const rows = rowsOf(plot).slice(1);
      const total = expected ?? rows[0][2];
      expect(Math.min(...rows.map(([, kinetic]) => kinetic))).to.be.below(0.02 * total);
      for (const [, , energy] of rows) expect(energy).to.be.closeTo(total, 0.01 * total);
      root.insertAdjacentHTML('beforeend', plotOf('kinetic energy'));
      await root.lastChild.updateComplete;
      expect(root.lastChild.toCSV()).to.equal(plot.toCSV());
    });
  }

  it('says which forces its energy leaves out, until a reset', async () => {
    const { panel, plot } = await bench(BOUNCER, plotOf('kinetic energy'));
    const labels = async () => {
      panel.advance(STEP);
      await plot.updateComplete;
      const [, energy] = plot.shadowRoot.querySelectorAll('[part=entry]');
      return [plot.toCSV().split('\r\n')[0], energy.textContent.trim().split('\n')[0]];
    };
    const saying = (label) => [`time (s),kinetic (mass·px²/s²),${label} (mass·px²/s²)`, label];
    expect(await labels()).to.deep.equal(saying('energy'));
    panel.insertAdjacentHTML(
      'beforeend',
      '<spring-force fx="100"></spring-force><spring-mesh columns="3" rows="3"></spring-mesh>',
    );
    const partial = saying('energy without spring-force or mesh threads');
    expect(await labels()).to.deep.equal(partial);
    for (const each of panel.querySelectorAll('spring-force, spring-mesh')) each.remove();
    expect(await labels()).to.deep.equal(partial);
    panel.reset();
    expect(await labels()).to.deep.equal(saying('energy'));
  });

  it('seeks by pointer and keys, and has its cursor and legend follow', async () => {
    const { panel, plot, timeline, ball } = await bench(
      BOUNCER,
      timelineOf() + plotOf('ball.y'),
      ...LOW,
    );
    const seeks = record(timeline, 'spring-seek');
    panel.advance(3);
    await plot.updateComplete;
    const csv = plot.toCSV();
    const cursor = partOf(plot, 'cursor');
    const { left, width } = cursor.parentElement.getBoundingClientRect();
    await mouse.down({ x: left + width / 3, y: centre(cursor).y });
    await frames();
    expect(timeline.time).to.be.closeTo(1, 1e-6);
    await mouse.by(width / 3, 0);
    await mouse.up();
    await press('ArrowRight');
    expect(seeks.at(-1).detail.time).to.be.closeTo(2 + STEP, 1e-6);
    timeline.seek(0.5);
    await plot.updateComplete;
    expect(centre(cursor).x).to.be.closeTo(left + width / 6, 1);
    expect(partOf(plot, 'value').innerText).to.equal(`${ball.position.y.toFixed(1)} px`);
    expect(plot.toCSV()).to.equal(csv);
    ball.applyImpulse(0, 100);
    expect(rowsOf(plot).at(-1)[0]).to.equal(0.5);
  });

  it('reads out earlier samples with no timeline, and leaves the panel alone', async () => {
    const { panel, plot } = await bench(BOUNCER, plotOf('ball.y'), ...LOW);
    panel.advance(3);
    partOf(plot, 'chart').focus();
    await press('Home');
    expect([partOf(plot, 'chart').ariaValueText, panel.time]).to.deep.equal([
      '0.00 seconds, ball.y 200.0 px',
      3,
    ]);
  });

  it("gives a new series its past from the timeline's history", async () => {
    const { root, panel, plot } = await bench(BOUNCER, timelineOf() + plotOf('ball.y energy'));
    panel.advance(1);
    const csv = plot.toCSV();
    plot.series = 'ball.x';
    expect(rowsOf(plot)[0]).to.deep.equal([0, 380]);
    plot.series = 'ball.y energy';
    expect(plot.toCSV()).to.equal(csv);
    root.insertAdjacentHTML('beforeend', plotOf('ball.y energy'));
    await root.lastChild.updateComplete;
    expect(root.lastChild.toCSV()).to.equal(csv);
  });

  it('leaves a gap where a member was missing', async () => {
    const { panel, plot, ball } = await bench(BOUNCER + item('x="50" y="0"'), plotOf('ball.x'));
    panel.advance(2 * STEP);
    ball.remove();
    panel.advance(STEP);
    expect(rowsOf(plot).map(([, x]) => x === null)).to.deep.equal([false, false, true, true]);
  });

  it('draws each unit in a graph of its own, in colours that follow the theme', async () => {
    const { root, panel, plot } = await bench(BOUNCER, plotOf('ball.x ball.vy ball.y'));
    root.style.cssText = 'color-scheme: light dark; --spring-series-1: light-dark(#f00, #0f0)';
    panel.advance(2);
    const has = (red, green) => {
      const canvas = plot.shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, i) => !(i % 4) && data[i] === red && data[i + 1] === green);
    };
    await until(() => has(255, 0));
    expect(plot.shadowRoot.querySelectorAll('canvas')).to.have.length(2);
    await emulate({ 'prefers-color-scheme': 'dark' });
    await until(() => has(0, 255));
    plot.hidden = true;
    await frames();
    await emulate();
    await frames();
    plot.hidden = false;
    await until(() => has(255, 0));
  });

  it('downloads its CSV, in which an id stays text', async () => {
    const { panel, plot } = await bench(
      item('id="=1+1" x="10" y="20"') + item(`id='@"a' x="90" y="20"`),
      plotOf('=1+1.y @"a.y kinetic'),
      ...LOW,
    );
    panel.advance(STEP);
    await plot.updateComplete;
    expect(plot.toCSV().split('\r\n').slice(0, 2)).to.deep.equal([
      `time (s),'=1+1.y (px),"'@""a.y (px)",kinetic (mass·px²/s²)`,
      '0,20,20,0',
    ]);
    await downloads(0);
    await mouse.click(partOf(plot, 'export'));
    const files = await downloads(1);
    expect(new TextDecoder().decode(new Uint8Array(files['spring-plot.csv']))).to.equal(
      plot.toCSV(),
    );
  });

  it('names the cause of each bad series once, and plots the rest', async () => {
    const errors = record(document, 'spring-error');
    const { panel, plot } = await bench(
      OSCILLATOR,
      plotOf('ball.z vy bal.x coil.x ball.tension ball.energy ball.x'),
    );
    await until(() => errors.length >= 6);
    panel.advance(1);
    panel.measure();
    await frames();
    expect(
      errors.map(({ detail }) => detail.message.replace(/^.*?series=|Expected.*/g, '')),
    ).to.have.members([
      '"ball.z" names no quantity. ',
      '"vy" names no member. ',
      '"bal.x" matches nothing. ',
      '"coil.x" is not valid. A <spring-link> has no x. ',
      '"ball.tension" is not valid. This <spring-item> has 0 springs. ',
      '"ball.energy" is not valid. ',
    ]);
    expect(rowsOf(plot)[0].at(-1)).to.equal(340);
  });
});
