// Motion that the browser plays, against the same scene stepped in a paused panel.
import { expect } from '@open-wc/testing';
import { seenOf } from '../support/played.js';
import { mouse, resetInput } from '../support/input.js';
import { centre, expectAt, frames, hook, item, mount, record, until } from '../support/scenes.js';

const GRID = 'display: grid; grid-template-columns: repeat(3, 150px); gap: 20px; width: 500px;';
const cards = (attributes = '', length = 6) =>
  Array.from({ length }, (_, i) =>
    item(`homing ${attributes} style="height: 60px; opacity: 0.8"`, i),
  ).join('');

/** The same scene twice in one place: one that runs, and one that is paused. */
async function twins(content, attributes = '', style = GRID) {
  const panel = (more) =>
    `<spring-panel ${attributes} ${more} style="position: absolute; top: 0; left: 0; ${style}">${content}</spring-panel>`;
  const { root } = await mount(panel('paused') + panel(''));
  const [stepped, played] = root.children;
  await frames(4);
  // Which also starts their next steps in phase.
  for (const each of [stepped, played]) each.advance(5);
  return { stepped, played };
}

const playing = (panel) =>
  panel.getAnimations({ subtree: true }).filter(({ id }) => id === 'spring-panel');

/** Waits for the hand-over. The animations then all but stand still, until the test moves them on. */
async function handOver(panel) {
  for (let frame = 0; !playing(panel).length; frame++) {
    expect(frame, 'frames before the hand-over').to.be.below(10);
    await frames(1);
  }
  await Promise.all(playing(panel).map(({ ready }) => ready));
}

/** Time runs so slowly in these tests that a busy machine cannot miss the motion. */
const SLOW = 'time-scale="0.01"';
function skip(panel, seconds) {
  for (const animation of playing(panel)) animation.startTime -= (1000 * seconds) / panel.timeScale;
}

function expectAlike({ stepped, played }, since) {
  stepped.advance(Math.max(0, played.time - since.played - (stepped.time - since.stepped)));
  for (const [i, a] of [...played.querySelectorAll('spring-item')].entries()) {
    const b = stepped.querySelectorAll('spring-item')[i];
    const [seen, expected] = [a, b].map(seenOf);
    // Out of sight an item may take its new place at once.
    if (Math.min(seen.top, expected.top) > innerHeight) continue;
    for (const side of ['left', 'top', 'right', 'bottom'])
      expect(seen[side], `${side} of ${i}`).to.be.closeTo(expected[side], 0.5);
    expect(+getComputedStyle(a).opacity).to.be.closeTo(+getComputedStyle(b).opacity, 0.01);
    expectAt(a.position, b.position.x, b.position.y, 0.01);
    expectAt(a.velocity, b.velocity.x, b.velocity.y, 0.1);
  }
}

async function change(scene, act) {
  const since = { stepped: scene.stepped.time, played: scene.played.time };
  for (const panel of [scene.stepped, scene.played]) act(panel);
  await handOver(scene.played);
  return since;
}

const shuffle = (panel) => panel.append(panel.children[0], panel.children[3]);

describe('motion that the browser plays', () => {
  afterEach(resetInput);

  for (const [name, content, act, style] of [
    ['a shuffle', cards(), shuffle],
    [
      'a shuffle of outlines that balance off centre',
      cards('shape="outline"').replaceAll(
        'height:',
        'clip-path: polygon(0 0, 100% 0, 0 100%); height:',
      ),
      shuffle,
    ],
    [
      'a shuffle of many, some of which curve or fade',
      cards('', 60),
      (panel) => {
        panel.append(...panel.items.reverse());
        panel.items[3].applyImpulse(900, 0);
        panel.items[50].leaving = true;
      },
    ],
    [
      'a push and a turn',
      cards(),
      ({ items: [first] }) => (first.applyImpulse(900, 400), (first.angle = 25)),
    ],
    ['an item that leaves', cards(), ({ items }) => (items[1].leaving = true)],
    [
      'an item that enters',
      cards('hidden').replace('hidden', ''),
      (panel) => (panel.children[1].hidden = false),
    ],
    ['a change of depth', cards(), ({ items }) => (items[0].depth = 400)],
    ['a change of size', cards(), ({ items }) => (items[0].style.height = '160px')],
    [
      'a glide to a snap target',
      hook(400, 200) + item('x="60" y="60" gravity="0" snap="#hook"'),
      ({ items }) => (items[0].moveTo(60, 60), items[0].snapTo(0)),
      'width: 500px; height: 300px',
    ],
  ]) {
    it(`agrees with stepping in ${name}`, async () => {
      const scene = await twins(content, '', style);
      scene.played.timeScale = 0.01;
      const since = await change(scene, act);
      for (const seconds of [0.013, 0.04, 0.05, 0.07]) {
        skip(scene.played, seconds);
        expectAlike(scene, since);
        expect(playing(scene.played)).not.to.be.empty;
      }
    });
  }

  it('runs no frames meanwhile, and ends as plain HTML with one spring-rest', async () => {
    const { played } = await twins(cards(), SLOW);
    const events = record(played, 'spring-wake', 'spring-rest');
    shuffle(played);
    await handOver(played);
    const { requestAnimationFrame } = window;
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, requestAnimationFrame(callback));
    await frames(5);
    window.requestAnimationFrame = requestAnimationFrame;
    expect(requests).to.equal(5);
    played.timeScale = 2;
    await until(() => events.length === 2);
    expect(events.map(({ type }) => type)).to.eql(['spring-wake', 'spring-rest']);
    expect(played.getAnimations({ subtree: true })).to.eql([]);
    expect(played.items.map((each) => getComputedStyle(each).translate).join('')).to.equal(
      'none'.repeat(6),
    );
  });

  for (const [name, act] of [
    ['retargeted', shuffle],
    ['pushed', ({ items }) => items[4].applyImpulse(0, -800)],
    ['advanced', (panel) => panel.advance(0.05)],
  ]) {
    it(`is taken back where it is, and as fast, when it is ${name}`, async () => {
      const scene = await twins(cards(), SLOW);
      const since = await change(scene, shuffle);
      skip(scene.played, 0.1);
      expectAlike(scene, since);
      for (const panel of [scene.stepped, scene.played]) act(panel);
      await scene.played.updateComplete;
      expectAlike(scene, since);
      await handOver(scene.played);
      skip(scene.played, 0.1);
      expectAlike(scene, since);
    });
  }

  it('is over by the very moment at which the panel says that it is at rest', async () => {
    const scene = await twins(cards());
    const { played } = scene;
    await change(scene, shuffle);
    const [first] = playing(played);
    const start = first.startTime + first.effect.getTiming().delay;
    let atRest = false;
    // Half a microsecond into each step.
    for (let step = 1; step < 300 && !atRest; step++) {
      const value = start + (step * 1000) / 60 + 0.0005;
      Object.defineProperty(document.timeline, 'currentTime', { value, configurable: true });
      ({ atRest } = played);
      delete document.timeline.currentTime;
    }
    expect([atRest, playing(played)]).to.deep.equal([true, []]);
  });

  it('stands still where it is when the panel is paused', async () => {
    const { played } = await twins(cards(), SLOW);
    shuffle(played);
    await handOver(played);
    skip(played, 0.1);
    const { x, y } = centre(played.items[5]);
    played.paused = true;
    await played.updateComplete;
    await frames(3);
    expect(playing(played)).to.eql([]);
    expectAt(centre(played.items[5]), x, y);
  });

  it('is caught by a press where it is seen', async () => {
    const { played } = await twins(cards(), 'time-scale="0.0001"');
    shuffle(played);
    await handOver(played);
    skip(played, 0.12);
    const card = played.items[5];
    const { x, y } = centre(card);
    await mouse.down(card);
    expect(card.matches(':state(grabbed)')).to.equal(true);
    expect(playing(played)).to.eql([]);
    expectAt(centre(card), x, y, 2);
  });

  it('fires spring-exit when the fade is over, while others still move', async () => {
    const { played } = await twins(cards('period="3"'));
    const [gone, other] = played.items;
    const seen = [];
    gone.addEventListener('spring-exit', () =>
      seen.push(getComputedStyle(gone).opacity, other.velocity.x < 0),
    );
    played.timeScale = 0.5;
    gone.leaving = true;
    await until(() => seen.length);
    expect(seen).to.eql(['0', true]);
  });

  it('adds no scrollbar by an overshoot', async () => {
    const { root, panel } = await mount(
      `<div style="width: 500px; overflow: auto"><spring-panel style="${GRID}">${cards('bounce="0.8"')}</spring-panel></div>`,
    );
    await frames(4);
    panel.timeScale = 0.01;
    panel.append(panel.children[0]);
    await handOver(panel);
    skip(panel, 0.3);
    await frames(3);
    expect(panel.items[5].getBoundingClientRect().right).to.be.above(550);
    expect(root.firstChild.scrollWidth).to.equal(500);
  });

  it('is stepped for an author who listens for frames', async () => {
    const { played } = await twins(cards(), SLOW);
    shuffle(played);
    await handOver(played);
    const events = record(played, 'spring-frame');
    await frames(10);
    expect(events.length).to.be.at.least(9);
    expect(playing(played)).to.eql([]);
  });

  it('is stepped while a timeline records it', async () => {
    await import('spring-panel/timeline');
    const { played } = await twins(cards(), SLOW);
    played.id = 'played';
    played.insertAdjacentHTML('afterend', '<spring-timeline for="played"></spring-timeline>');
    await frames(4);
    shuffle(played);
    await frames(8);
    expect(played.atRest).to.equal(false);
    expect(playing(played)).to.eql([]);
  });
});
