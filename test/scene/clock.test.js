import { expect, fixtureCleanup } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { collectGarbage } from '../support/emulation.js';
import { mouse, preferReducedMotion, press, resetInput } from '../support/input.js';
import {
  block,
  centre,
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  record,
  sleep,
  stage,
  typesOf,
  until,
} from '../support/scenes.js';

const pendulum =
  hook() + item('id="bob" x="420" y="20" to="hook" rest-length="120" stiffness="98"');

/** Runs `act` with the page's frames in its hands: it gets a function that makes one at a time. */
async function withFrames(act) {
  const { requestAnimationFrame: real } = window;
  let callbacks = [];
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  const frame = (time) => callbacks.splice(0).forEach((callback) => callback(time));
  try {
    await act(frame);
  } finally {
    window.requestAnimationFrame = real;
    frame(performance.now());
    callbacks = [];
  }
}

describe('the clock', () => {
  afterEach(resetInput);

  it('gives the same swing at 30, 60 and 144 frames a second, moving in every frame', async () => {
    const ends = [];
    for (const rate of [30, 60, 144]) {
      const { panel, bob } = await stage(pendulum);
      await frames(3);
      await withFrames(async (frame) => {
        panel.paused = false;
        await panel.updateComplete;
        for (let i = 0; i <= 2 * rate; i++) {
          const before = bob.style.translate;
          frame((i * 1000) / rate);
          if (i < rate) expect(bob.style.translate).not.to.equal(before);
        }
        ends.push(bob.position);
      });
      fixtureCleanup();
    }
    for (const end of ends) expectAt(end, ends[0].x, ends[0].y, 0.001);
  });

  it('takes a 60 s gap as one frame, and scales time', async () => {
    const { panel } = await stage(pendulum, 'paused time-scale="0.5"');
    await frames(3);
    await withFrames(async (frame) => {
      panel.paused = false;
      await panel.updateComplete;
      [0, 20, 60_020].forEach(frame);
      expect(panel.time).to.be.closeTo((0.02 + 2 / 60) / 2, 1e-9);
    });
  });

  it('says when it wakes and rests, and then asks for no frame and no timer', async () => {
    const { panel, bob } = await stage(
      pendulum + `<clothes-line>${item('')}</clothes-line>`,
      'time-scale="8"',
    );
    const events = record(panel, 'spring-rest', 'spring-wake');
    await until(() => panel.atRest);
    bob.applyImpulse(200, 0);
    expect(bob.matches(':state(moving)')).to.equal(true);
    await until(() => panel.atRest);
    await frames();
    expect(typesOf(events)).to.deep.equal(['spring-rest', 'spring-wake', 'spring-rest']);
    expect(bob.matches(':state(moving)')).to.equal(false);

    const quiet = sleep(5000);
    const names = ['requestAnimationFrame', 'setTimeout', 'setInterval'];
    const real = names.map((name) => window[name]);
    const calls = [];
    names.forEach((name) => (window[name] = () => calls.push(name)));
    await quiet;
    names.forEach((name, i) => (window[name] = real[i]));
    expect(calls).to.deep.equal([]);
  });

  it('takes the seconds to advance as text, as an input gives them', async () => {
    const { panel } = await stage(pendulum);
    for (const seconds of ['0.25', '0.5']) panel.advance(seconds);
    expect(panel.time).to.equal(0.75);
  });

  it('reports rest once, if what was moving is removed while it is hidden', async () => {
    const { panel, bob } = await mount(panelOf(item('id="bob" x="100" y="50"')));
    await frames();
    const events = record(panel, 'spring-rest', 'spring-wake');
    panel.hidden = true;
    bob.remove();
    for (const gravity of ['100', '200']) {
      await frames(2);
      panel.setAttribute('gravity', gravity);
    }
    await frames(2);
    expect(events.map(({ type }) => type)).to.deep.equal(['spring-rest']);
  });

  it('stands still in a hidden tab', async () => {
    const { panel } = await stage(item('x="300" y="20"'), 'gravity="20" air-drag="0" walls="all"');
    await until(() => panel.time > 0);
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    const { time } = panel;
    await frames(5);
    delete document.hidden;
    expect([panel.time, panel.atRest]).to.deep.equal([time, false]);
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => panel.time > time);
  });

  it('stays at rest when it is only measured again', async () => {
    const { panel } = await stage(
      pendulum + item('') + '<spring-anchor id="b">text</spring-anchor>' + item('to="b" angle="9"'),
      'paused',
      'scale: 0.7',
    );
    panel.settle();
    panel.measure();
    expect(panel.atRest).to.equal(true);
  });

  it('starts when well in view, and stands still off screen', async () => {
    const { panel } = await mount(
      block(10, 1500) + panelOf(pendulum, 'air-drag="0"') + block(10, 1500),
    );
    scrollTo(0, 1500 - innerHeight + 30);
    await frames(6);
    expect(panel.time).to.equal(0);
    scrollTo(0, 1400);
    await until(() => panel.time > 0);
    scrollTo(0, 0);
    await frames(4);
    const { time } = panel;
    await frames(6);
    expect(panel.time).to.equal(time);
  });

  it('runs again after it was hidden for a moment, though a busy page hears of both at once', async () => {
    const { IntersectionObserver: Native } = window;
    const queues = [];
    let isBusy = false;
    window.IntersectionObserver = function (callback, options) {
      const queue = { callback, entries: [] };
      queues.push(queue);
      const onEntries = (entries) => (isBusy ? queue.entries.push(...entries) : callback(entries));
      return new Native(onEntries, options);
    };
    const { panel } = await stage(hook() + item('to="hook" x="450" y="100"'), 'air-drag="0"');
    window.IntersectionObserver = Native;
    await until(() => panel.time > 0);
    isBusy = true;
    for (const [i, hidden] of [true, false].entries()) {
      panel.hidden = hidden;
      await until(() => queues.every(({ entries }) => entries.length > i));
    }
    isBusy = false;
    for (const { callback, entries } of queues) callback(entries);
    const { time } = panel;
    await until(() => panel.time > time + 0.1, 5000);
  });

  it('parks and hides what falls out, once, and brings it back by moveTo', async () => {
    const { panel, a } = await stage(item('id="a" x="100" y="100"'), 'paused walls="none"');
    const exits = record(panel, 'spring-exit');
    panel.advance(5);
    panel.gravity = 500;
    panel.advance(1);
    expect([exits.length, panel.atRest, getComputedStyle(a).visibility]).to.deep.equal([
      1,
      true,
      'hidden',
    ]);
    a.moveTo(100, 100);
    expect(getComputedStyle(a).visibility).to.equal('visible');
  });

  it('shows what fell out again while gravity, now reversed, brings it back', async () => {
    const { panel, a } = await stage(item('id="a" x="100" y="100"'), 'paused walls="none"');
    panel.advance(5);
    panel.gravity = -100;
    panel.paused = false;
    await until(() => a.position.y < 380);
    expect(getComputedStyle(a).visibility).to.equal('visible');
  });

  it('lets a listener change the scene', async () => {
    const { panel, bob } = await stage(
      hook() + item('id="bob" to="hook" stiffness="5" break-at="150"'),
    );
    bob.addEventListener('spring-break', () => {
      bob.remove();
      panel.advance(1);
    });
    panel.advance(1);
    expect([panel.items, panel.time, panel.atRest]).to.deep.equal([[], 2, true]);
  });

  it('retains nothing after 100 mounts and removals', async () => {
    needs('garbage collection');
    const gone = [];
    const { panel: lasting } = await stage(hook(), '');
    const cycle = async () => {
      const holder = document.body.appendChild(document.createElement('div'));
      holder.innerHTML = panelOf(
        `${pendulum}<spring-anchor for="hook"></spring-anchor><clothes-line>${item('')}</clothes-line>`,
        '',
      );
      lasting.insertAdjacentHTML('beforeend', item('to="hook"'));
      await Promise.all([holder.firstChild.updateComplete, lasting.updateComplete, frames(1)]);
      gone.push(new WeakRef(holder.firstChild), new WeakRef(lasting.lastChild));
      lasting.lastChild.remove();
      holder.remove();
    };
    for (let i = 0; i < 100; i++) await cycle();
    await until(async () => {
      await frames();
      await collectGarbage();
      return gone.every((reference) => !reference.deref());
    });
  });
});

describe('reduced motion', () => {
  afterEach(() => preferReducedMotion(false));

  it('settles a swing at once, and still lets an item be dragged and moved by keys', async () => {
    const { panel, bob } = await stage(pendulum, 'air-drag="0"');
    await until(() => panel.time > 0.1);
    await preferReducedMotion(true);
    await frames(3);
    expect(panel.atRest).to.equal(true);
    expectAt(centre(bob, panel), 300, 150);

    await mouse.down(bob);
    await mouse.by(100, 50);
    expectAt(centre(bob, panel), 400, 200, 1);
    await mouse.up();
    expectAt(centre(bob, panel), 300, 150);
    await press(' ', 'ArrowLeft');
    expectAt(centre(bob, panel), 280, 150, 1);
  });

  it('lets a listener restart the scene at each rest, once a frame', async () => {
    await preferReducedMotion(true);
    const { panel } = await stage(pendulum, '');
    let rests = 0;
    panel.addEventListener('spring-rest', () => ++rests < 5 && panel.reset());
    panel.reset();
    expect(rests).to.equal(1);
    await until(() => rests === 5);
  });

  it('shows a new panel settled from the first', async () => {
    await preferReducedMotion(true);
    const { panel, bob } = await stage(pendulum, '');
    expectAt(centre(bob, panel), 300, 150);
  });

  const balls = (count) =>
    Array.from({ length: count }, (_, i) =>
      item(`x="${10 + ((i * 137) % 580)}" y="${-9 * i}" shape="circle"`, block(12, 12)),
    ).join('');

  it('spreads a long fall over frames, shows none of it, and ends where settle() does', async () => {
    await preferReducedMotion(true);
    const { panel: twin } = await stage(balls(400), 'paused collide');
    twin.settle();
    const expected = twin.items.map(({ position }) => position);
    expect(Math.min(...expected.map(({ y }) => y))).to.be.above(250);
    twin.remove();

    const { panel } = await stage(balls(400), 'collide');
    expect(panel.atRest).to.equal(false);
    const rests = record(panel, 'spring-rest');
    const last = panel.items.at(-1);
    const seen = new Set();
    // The panel's observers report once, at the start, and it then shows what it has.
    await frames(4);
    for (; !rests.length; await frames(1)) seen.add(centre(last).y);
    expect(seen.size).to.be.at.most(2);
    expect(panel.items.map(({ position }) => position)).to.deep.equal(expected);
    expectAt(centre(last, panel), last.position.x, last.position.y);
  });
});
