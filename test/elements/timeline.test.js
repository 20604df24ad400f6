import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mouse, preferReducedMotion, press, resetInput } from '../support/input.js';
import {
  centre,
  expectAt,
  frames,
  item,
  mount,
  panelOf,
  record,
  sleep,
  until,
} from '../support/scenes.js';
import {
  bench,
  BOUNCER,
  loadAddOns,
  partOf,
  poseOf,
  STEP,
  timelineOf,
} from '../support/timelines.js';

const bouncing = async (attributes) => {
  const scene = await bench(BOUNCER, timelineOf(attributes));
  scene.panel.advance(2);
  await scene.timeline.updateComplete;
  return scene;
};

function expectTimes({ start, time, end }, ...expected) {
  expect([start, time, end].map((each) => +each.toFixed(6))).to.deep.equal(
    expected.map((each) => +each.toFixed(6)),
  );
}

describe('<spring-timeline>', () => {
  before(() => loadAddOns('spring-timeline', 'spring-menu'));
  afterEach(() => Promise.all([resetInput(), preferReducedMotion(false)]));

  it('shows a fall on its parabola at any time, also between steps', async () => {
    const { panel, timeline, ball } = await bench(
      item('id="ball" x="100" y="30"'),
      timelineOf(),
      'air-drag="0"',
    );
    const seeks = record(timeline, 'spring-seek');
    panel.advance(0.75);
    const times = [0.5, 0, 0.333, 0.75, 0.01];
    for (const time of times) {
      timeline.seek(time);
      expectTimes(timeline, 0, time, 0.75);
      expectAt(centre(ball, panel), 100, 30 + 490 * time ** 2, 0.05);
    }
    expect(seeks.map(({ detail }) => detail.time)).to.deep.equal(times);
    timeline.seek(-3);
    expect(timeline.time).to.equal(0);
    timeline.seek(99);
    expect(timeline.time).to.equal(0.75);
    expect(() => timeline.seek(NaN)).to.throw(RangeError, 'seconds');
  });

  it('has working buttons, and a speed that follows the panel', async () => {
    const { panel, timeline } = await bouncing();
    await mouse.click(partOf(timeline, 'back'));
    expectTimes(timeline, 0, 2 - STEP, 2);
    for (let i = 0; i < 2; i++) await mouse.click(partOf(timeline, 'step'));
    expectTimes(timeline, 0, 2 + STEP, 2 + STEP);
    await mouse.click(partOf(timeline, 'play'));
    expect([panel.paused, partOf(timeline, 'play').ariaLabel]).to.deep.equal([false, 'Pause']);
    await until(() => timeline.end > 2.1);
    await mouse.click(partOf(timeline, 'play'));
    await mouse.click(partOf(timeline, 'reset'));
    expect([timeline.start, timeline.end, panel.paused]).to.deep.equal([0, 0, true]);

    partOf(timeline, 'speed').focus();
    await press('ArrowUp');
    expect(panel.timeScale).to.equal(0.5);
    panel.timeScale = 0.3;
    await timeline.updateComplete;
    expect(partOf(timeline, 'speed').value).to.equal('0.3');
  });

  it('scrubs by pointer and by keys', async () => {
    const { timeline } = await bouncing();
    const slider = partOf(timeline, 'slider');
    await mouse.click(slider);
    expectTimes(timeline, 0, 1, 2);
    await press('ArrowLeft', 'ArrowLeft', 'ArrowRight');
    expectTimes(timeline, 0, 1 - STEP, 2);
    expect(slider.ariaValueText).to.equal('0.98 of 2.00 seconds');
    await press('Home');
    expectTimes(timeline, 0, 0, 2);
    await press('End');
    expectTimes(timeline, 0, 2, 2);
  });

  it('drops the future when something is pushed or grabbed in the past', async () => {
    const { timeline, ball } = await bouncing();
    timeline.seek(1.5);
    ball.applyImpulse(100, 0);
    expectTimes(timeline, 0, 1.5, 1.5);
    timeline.seek(1);
    await mouse.down(ball);
    await mouse.by(20, 0);
    expectTimes(timeline, 0, 1, 1);
    timeline.seek(0.5);
    expect(ball.matches(':state(grabbed)')).to.equal(false);
  });

  it('keeps the past across a change of tuning, and plays on with the new one', async () => {
    const { panel, timeline, ball } = await bouncing();
    timeline.seek(1);
    const { position } = ball;
    timeline.seek(2);
    ball.setAttribute('rest-length', '200');
    panel.look = 'coil';
    panel.advance(1);
    timeline.seek(1);
    expectTimes(timeline, 0, 1, 3);
    expect(ball.position).to.deep.equal(position);
    panel.gravity = 0;
    panel.advance(30);
    expect(ball.links[0].length).to.be.closeTo(200, 0.5);
  });

  for (const [change, edit] of Object.entries({
    added: ({ panel }) => panel.insertAdjacentHTML('beforeend', item('x="50" y="50"')),
    removed: ({ ball }) => ball.remove(),
    moved: ({ hook }) => (hook.x = 100),
  })) {
    it(`starts afresh when a member is ${change}`, async () => {
      const scene = await bouncing();
      const { panel, timeline } = scene;
      timeline.seek(1);
      edit(scene);
      expectTimes(timeline, 1, 1, 1);
      const pose = poseOf(panel);
      panel.advance(1);
      timeline.seek(0);
      expect([timeline.time, poseOf(panel)]).to.deep.equal([1, pose]);
    });
  }

  it('notices a change to an item that is no tag, as it does for a tag', async () => {
    const { panel, timeline, each, card } = await bench(
      '<spring-each id="each" select="p" x="300" y="50" homing="false"></spring-each>' +
        '<p id="card" style="width: 40px; height: 20px"></p>',
      timelineOf(),
    );
    await customElements.whenDefined('spring-each');
    await panel.updateComplete;
    for (const tune of [() => (each.airDrag = 3), () => (card.dataset.springGravity = '100')]) {
      panel.advance(1);
      const { start, time } = timeline;
      timeline.seek(time - 0.5);
      tune();
      await panel.updateComplete;
      expectTimes(timeline, start, time - 0.5, time - 0.5);
    }
    card.dataset.springTurn = 'none';
    await panel.updateComplete;
    expectTimes(timeline, panel.time, panel.time, panel.time);
  });

  const HANGING =
    '<spring-anchor id="hook" x="50%" y="20"></spring-anchor>' +
    item('id="ball" x="380" y="200" to="hook" rest-length="100"');
  for (const [what, resize] of Object.entries({
    'the panel': ({ panel }) => (panel.style.width = '400px'),
    'an item': ({ ball }) => (ball.style.width = '90px'),
  })) {
    it(`keeps past and future when ${what} is resized`, async () => {
      const scene = await bench(HANGING, timelineOf());
      const { panel, timeline, ball } = scene;
      const seen = [0.5, 1, 1.5, 2].map((time) => (panel.advance(0.5), [time, ball.position]));
      timeline.seek(1);
      resize(scene);
      await frames();
      expectTimes(timeline, 0, 1, 2);
      for (const [time, { x, y }] of seen) {
        timeline.seek(time);
        expectAt(centre(ball, panel), x, y, 0.05);
      }
      timeline.seek(0);
      for (const [, { x, y }] of seen) {
        panel.advance(0.5);
        expectAt(ball.position, x, y, 0.5);
      }
    });
  }

  for (const [name, markup] of Object.entries({
    'a pendulum': HANGING,
    'a curtain':
      '<spring-mesh x="50%" y="120" columns="5" rows="4" style="width: 50%"></spring-mesh>',
    'a line': `<clothes-line>${item('')}${item('')}</clothes-line>`,
    'a homing item': item('x="50%" y="100" homing'),
  })) {
    it(`fits ${name} to today's layout, whether a replay from before a resize ends or is dropped`, async () => {
      await loadAddOns('spring-mesh');
      const restingPlaces = async (goBack) => {
        const { root, panel, timeline } = await bench(markup, timelineOf());
        for (const width of [500, 400]) {
          panel.advance(0.5);
          panel.style.width = `${width}px`;
          await frames();
        }
        panel.advance(0.5);
        expectTimes(timeline, 0, 1.5, 1.5);
        goBack?.(timeline, panel);
        panel.advance(30);
        const nodes = panel.querySelector('spring-mesh')?.nodes;
        const places = nodes ?? panel.items.map(({ position }) => position);
        root.remove();
        return places;
      };
      const expected = await restingPlaces();
      const replay = (timeline) => timeline.seek(0.25);
      const branch = (timeline, panel) => {
        replay(timeline);
        panel.airDrag = 2;
        expectTimes(timeline, 0, 0.25, 0.25);
      };
      for (const goBack of [replay, branch])
        for (const [i, place] of (await restingPlaces(goBack)).entries())
          expectAt(place, expected[i].x, expected[i].y, 1);
    });
  }

  for (const [name, markup] of Object.entries({
    cloth: '<spring-mesh id="subject" x="50%" y="100" columns="4" rows="4"></spring-mesh>',
    blob: '<spring-mesh id="subject" kind="blob" x="50%" y="100"></spring-mesh>',
    item: item('id="subject" x="50%" y="100"'),
  })) {
    it(`keeps a new ${name} whole when a seek is the first to see a new layout`, async () => {
      await loadAddOns('spring-mesh');
      const { root, panel, timeline, subject } = await bench(markup, timelineOf());
      await frames();
      root.insertAdjacentHTML('beforeend', '<style>#panel { width: 400px !important }</style>');
      timeline.seek(0);
      expectAt(subject.position, 200, 100);
      panel.advance(0.5);
      timeline.seek(0);
      expectAt(subject.position, 200, 100);
    });
  }

  it('shows what was there at each time, after any mix of steps, seeks and edits', async () => {
    const act = fc.tuple(fc.nat(8), fc.double({ min: 0, max: 1, noNaN: true }));
    const property = fc.asyncProperty(
      fc.array(act, { minLength: 15, maxLength: 30 }),
      async (acts) => {
        const { root, panel, timeline, ball } = await bench(BOUNCER, timelineOf(), 'collide');
        const places = () => panel.items.map(({ position: { x, y } }) => [x, y]).flat();
        let seen = new Map();
        for (const [kind, size] of acts) {
          const { start, end } = timeline;
          const now = Math.round(panel.time / STEP);
          if (kind < 3) {
            panel.advance(STEP * Math.ceil(40 * size));
          } else if (kind < 5) {
            const steps = [...seen.keys()].filter((n) => n * STEP >= start && n * STEP <= end);
            const step = steps[Math.floor(size * (steps.length - 1))];
            if (step === undefined) continue;
            timeline.seek(step * STEP);
            expect(places()).to.deep.equal(seen.get(step));
          } else {
            if (kind === 5) ball.applyImpulse(1 + 400 * size, 0);
            if (kind === 6) ball.mass = ball.mass + 1;
            if (kind === 7) panel.insertAdjacentHTML('beforeend', item(`x="${600 * size}" y="50"`));
            if (kind === 8) panel.items.length > 1 ? panel.items[1].remove() : panel.reset();
            seen = new Map([...seen].filter(([step]) => step < now && panel.time));
          }
          // Playing on from before a change of tuning makes a new future.
          if (timeline.end < end || timeline.end === timeline.time)
            seen = new Map([...seen].filter(([step]) => step <= now));
          seen.set(Math.round(panel.time / STEP), places());
        }
        root.remove();
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });

  it("shows the past as it was and plays on in today's layout, after any mix of resizes", async () => {
    const act = fc.tuple(
      fc.constantFrom('play', 'seek', 'resize', 'push'),
      fc.integer({ min: 1, max: 30 }),
    );
    const property = fc.asyncProperty(fc.array(act, { minLength: 15 }), async (acts) => {
      const { root, panel, timeline, hook, ball } = await bench(HANGING, timelineOf());
      // By step: where the ball was, at steps that no resize has touched.
      const seen = [];
      for (const [kind, size] of acts) {
        const now = Math.round(panel.time / STEP);
        if (kind === 'resize') {
          panel.style.width = `${400 + 10 * size}px`;
          panel.measure();
          delete seen[now];
        } else if (kind === 'push') {
          ball.applyImpulse(10 * size, 0);
          seen.length = now;
        } else if (kind === 'seek') {
          const step = Math.floor((size / 30) * (seen.length - 1));
          timeline.seek(step * STEP);
          if (seen[step] && step < seen.length - 1) expect(ball.position).to.deep.equal(seen[step]);
        } else {
          for (let i = 1; i <= size; i++) {
            panel.advance(STEP);
            seen[now + i] = timeline.time === timeline.end ? ball.position : seen[now + i];
          }
          seen.length = Math.round(timeline.end / STEP) + 1;
        }
        if (timeline.time === timeline.end) expect(hook.position.x).to.equal(panel.clientWidth / 2);
        expect(timeline.start).to.equal(0);
      }
      root.remove();
    });
    await fc.assert(property, { seed: 11, numRuns: 25 });
  });

  it('starts afresh when a menu opens', async () => {
    const { panel, timeline, menu } = await bench(
      '<spring-menu id="menu"><ul><li><button>One</button></li><li><button>Two</button></li></ul></spring-menu>',
      timelineOf(),
    );
    panel.advance(1);
    await mouse.click(menu.shadowRoot.querySelector('button'));
    panel.advance(0.5);
    timeline.seek(0);
    expectTimes(timeline, 1, 1, 1.5);
    panel.advance(10);
    expect(panel.atRest).to.equal(true);
  });

  it('brings back an item that has faded away', async () => {
    const { panel, timeline, card } = await bench(item('id="card" homing'), timelineOf());
    card.leaving = true;
    panel.advance(0.1);
    const { opacity } = getComputedStyle(card);
    expect(+opacity).to.be.within(0.1, 0.95);
    panel.advance(3);
    timeline.seek(0.1);
    expect(getComputedStyle(card).opacity).to.equal(opacity);
    panel.advance(3);
    expect(getComputedStyle(card).opacity).to.equal('0');
  });

  it('scrubs under reduced motion, where playing jumps to rest', async () => {
    await preferReducedMotion(true);
    const { panel, timeline, ball } = await bouncing();
    timeline.seek(0);
    expectAt(ball.position, 380, 200, 1e-9);
    timeline.play();
    await timeline.updateComplete;
    expect([panel.atRest, Math.round(ball.position.x)]).to.deep.equal([true, 300]);
  });

  it('stays within its memory by dropping the oldest steps', async () => {
    const { panel, timeline, ball } = await bench(
      item('id="ball" x="100" y="100"'),
      timelineOf('memory="0.2"'),
      'air-drag="0" gravity="0" walls="all"',
    );
    ball.applyImpulse(10, 0);
    for (let second = 0; second < 20; second++) {
      panel.advance(1);
      expect(timeline.memoryUsed).to.be.within(0.01, 0.2);
    }
    const { start } = timeline;
    expect(start).to.be.within(15, 19.5);
    timeline.seek(0);
    expectAt(ball.position, 100 + 10 * start, 100, 1e-6);
    timeline.memory = 0.1;
    await timeline.updateComplete;
    expect([timeline.memoryUsed <= 0.1, timeline.start > start]).to.deep.equal([true, true]);
    expectAt(ball.position, 100 + 10 * timeline.start, 100, 1e-6);
  });

  it('finds its panel in a shadow root in any order, and takes another by property', async () => {
    const { host, other } = await mount(
      `<div id="host"></div>${panelOf(BOUNCER, 'id="other" paused')}`,
    );
    const root = host.attachShadow({ mode: 'closed' });
    const timeline = root.appendChild(document.createElement('spring-timeline'));
    timeline.setAttribute('for', ' #late ');
    await timeline.updateComplete;
    const wrapper = root.appendChild(document.createElement('div'));
    wrapper.innerHTML = panelOf(BOUNCER, 'id="late" paused');
    await frames();
    const late = wrapper.firstChild;
    late.advance(1);
    timeline.seek(0.5);
    expect([timeline.panel === late, late.time]).to.deep.equal([true, 0.5]);

    other.advance(3);
    timeline.panel = other;
    other.advance(1);
    expectTimes(timeline, 3, 4, 4);
    const unborn = Object.assign(document.createElement('spring-panel'), { paused: true });
    timeline.panel = unborn;
    wrapper.append(unborn);
    await timeline.updateComplete;
    unborn.advance(1);
    timeline.seek(0.25);
    expect(unborn.time).to.equal(0.25);
  });

  it('takes a panel that was set before it was upgraded', async () => {
    const { root, panel } = await bench(
      BOUNCER,
      '<template><spring-timeline></spring-timeline></template>',
    );
    const timeline = Object.assign(root.lastChild.content.firstChild, { panel });
    root.append(timeline);
    await timeline.updateComplete;
    panel.advance(1);
    timeline.seek(0.5);
    expect(panel.time).to.equal(0.5);
  });

  it('reports a panel that never comes, and a bad bound', async () => {
    const errors = record(document, 'spring-error');
    await mount('<spring-timeline for="nowhere" memory="lots"></spring-timeline>');
    await until(() => errors.length === 2);
    expect(errors[0].detail.message).to.contain('memory="lots" is not valid');
    expect(errors[1].detail.message).to.contain('for="nowhere" matches nothing');
  });

  it('reports that it has no panel, unless a script has said so', async () => {
    const { bare, scripted } = await mount(
      '<spring-timeline id="scripted"></spring-timeline><spring-plot id="bare"></spring-plot>',
    );
    scripted.panel = null;
    const [errors, none] = [bare, scripted].map((each) => record(each, 'spring-error'));
    await until(() => errors.length);
    expect([errors[0].detail.message.includes('has no panel'), none]).to.deep.equal([true, []]);
  });

  it('leaves the panel to run on from the past when it is removed', async () => {
    const { panel, timeline } = await bouncing();
    timeline.seek(0.5);
    timeline.remove();
    await timeline.updateComplete;
    panel.advance(30);
    expect([panel.atRest, timeline.memoryUsed]).to.deep.equal([true, 0]);
  });

  it('asks for no frame or timer at rest, or while paused in the past', async () => {
    const { panel, timeline } = await bouncing();
    const { requestAnimationFrame, setTimeout } = window;
    for (const prepare of [() => timeline.seek(1), () => (panel.advance(30), timeline.play())]) {
      prepare();
      await frames(5);
      let calls = 0;
      const waiting = sleep(150);
      window.requestAnimationFrame = window.setTimeout = () => calls++;
      await waiting;
      Object.assign(window, { requestAnimationFrame, setTimeout });
      expect(calls).to.equal(0);
    }
  });
});
