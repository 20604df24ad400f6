// Piles and throws that the browser plays, against the same scene stepped in a paused panel.
import { expect } from '@open-wc/testing';
import { mouse, resetInput } from '../support/input.js';
import { seenOf } from '../support/played.js';
import { centre, expectAt, frames, item, mount, record, sleep, until } from '../support/scenes.js';

const STAR =
  'polygon(50% 0, 62% 35%, 100% 38%, 68% 60%, 80% 100%, 50% 75%, 20% 100%, 32% 60%, 0 38%, 38% 35%)';
const STYLES = `<style>
  spring-panel { position: absolute !important; top: 0; left: 0; width: 500px; height: 400px }
  .tag { width: 70px; height: 28px; border-radius: 14px; background: gold }
  .star { width: 50px; height: 50px; background: teal; clip-path: ${STAR}; transform-origin: 10% 20% }
  .word { font-size: 24px }
</style>`;

const scattered = (count, attributes) =>
  Array.from({ length: count }, (_, i) =>
    item(
      `x="${60 + ((i * 97) % 380)}" y="${120 - 34 * i}" angle="${i * 13}" turn="free" ${attributes}`,
      '',
    ),
  ).join('');

const SCENES = {
  'tumbling tags': ['collide', scattered(14, 'class="tag"')],
  outlines: ['collide', scattered(8, 'class="star" shape="outline"')],
  throws: ['', scattered(5, 'class="tag"')],
  'tags that may fall out': ['collide walls="bottom"', scattered(10, 'class="tag"')],
  'a loose list': ['collide loose', item('homing class="tag" turn="free"', '').repeat(10)],
  'falling text': [
    'collide loose',
    '<spring-text class="word" turn="free">Words that fall into a heap</spring-text>',
  ],
  'so many tags that easings carry their turns': ['collide', scattered(30, 'class="tag"')],
};

/** The same scene twice in one place. Both wait until `go()`. */
async function twins(attributes, content) {
  const panel = `<spring-panel paused ${attributes}>${content}</spring-panel>`;
  const { root } = await mount(STYLES + panel + panel);
  const [, stepped, played] = root.children;
  await Promise.all([stepped, played].map((each) => (each.items, each.updateComplete)));
  await frames(4);
  const both = [stepped, played];
  const logs = both.map((each) => {
    const log = [];
    for (const type of ['spring-collide', 'spring-exit'])
      each.addEventListener(type, ({ target, detail }) =>
        log.push([type, target.localName, detail.wall, detail.speed]),
      );
    return log;
  });
  const catchUp = () => stepped.advance(Math.max(0, played.time - stepped.time));
  return { stepped, played, both, logs, catchUp, go: () => (played.paused = false) };
}

const isPlayed = (items) =>
  items.some((each) => each.getAnimations().some(({ id }) => id === 'spring-panel'));
const hasAnimations = () => document.getAnimations().some(({ id }) => id === 'spring-panel');

function expectAlike({ stepped, played, catchUp }) {
  // First, so that what is seen is not put right by a read.
  const seen = played.seenItems.map(seenOf);
  catchUp();
  stepped.items.forEach((twin, i) => {
    if (!twin.checkVisibility({ visibilityProperty: true })) return;
    const expected = twin.getBoundingClientRect();
    for (const side of ['left', 'top', 'right', 'bottom'])
      expect(seen[i][side], `${side} of ${i} at ${played.time}`).to.be.closeTo(expected[side], 0.5);
  });
}

const key = (target, key) =>
  target.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true }),
  );

const EDITS = [
  (panel, each) => each.applyImpulse?.(260, -700),
  (panel, each) => each.moveTo?.(250, 60),
  (panel) => (panel.gravity = '150 980'),
  (panel, each) => {
    // Between two steps the twins' positions differ in their last bits, and so would the hand's, which a pile magnifies.
    panel.advance(Math.max(0, Math.ceil(60 * panel.time - 1e-6) / 60 - panel.time));
    key(each, ' ');
    key(each, 'ArrowUp');
  },
  (panel) => (panel.style.width = '470px'),
];

describe('a pile that the browser plays', () => {
  afterEach(resetInput);

  Object.entries(SCENES).forEach(([name, [attributes, content]], seed) => {
    it(`agrees with stepping through grabs and edits: ${name}`, async () => {
      const scene = await twins(attributes, content);
      const { stepped, played, both, logs } = scene;
      let state = 7 + seed;
      const below = (count) => (state = (state * 48271) % 2147483647) % count;
      played.seenItems = played.items;
      played.timeScale = 2;
      scene.go();
      let playedLooks = 0;
      const watch = async (looks) => {
        for (; looks && !stepped.atRest; looks--) {
          await sleep(40 + below(90));
          await frames(1);
          playedLooks += isPlayed(played.seenItems);
          expectAlike(scene);
        }
      };
      for (let turn = 0; turn < 2; turn++) {
        await watch(4 + below(3));
        const [edit, index] = [EDITS[(seed + 2 * turn) % EDITS.length], below(5)];
        scene.catchUp();
        for (const panel of both) (edit(panel, panel.items[index]), panel.measure());
        await watch(2);
        scene.catchUp();
        for (const panel of both)
          if (panel.items[index].matches(':state(grabbed), [data-spring-state~=grabbed]'))
            key(panel.items[index], 'Escape');
      }
      await watch(200);
      await until(() => played.atRest);
      expect(playedLooks, 'looks at played motion').to.be.above(1);
      const statesOf = (panel) =>
        (panel.querySelector('spring-text') ?? panel).items.map(({ position, rotation }) => [
          position.x,
          position.y,
          rotation,
        ]);
      expect(statesOf(played)).to.deep.equal(statesOf(stepped));
      expectAlike(scene);
      // Within one frame, impacts are told of before exits.
      expect(logs[1].toSorted()).to.deep.equal(logs[0].toSorted());
      expect(isPlayed(played.items)).to.equal(false);
    });
  });

  it('is hit where it is seen, and keeps the transform that the author gives it meanwhile', async () => {
    const { panel, a } = await mount(
      `${STYLES}<spring-panel gravity="200">${item('id="a" x="100" y="20" class="tag" style="height: 60px"', '')}</spring-panel>`,
    );
    await until(() => isPlayed([a]));
    const { y: before } = centre(a);
    panel.previousElementSibling.sheet.insertRule('#a { transform: scale(2) }');
    await sleep(500);
    await frames(1);
    const { x, y, width } = seenOf(a);
    expect(width).to.be.closeTo(140, 0.1);
    expect(y + 60)
      .to.be.above(before + 20)
      .and.be.closeTo(a.position.y, 0.5);
    await sleep(300);
    await frames(1);
    expect(document.elementFromPoint(x + 70, a.position.y + 55) === a).to.equal(true);
  });

  it('tells of each impact when it is seen, and runs few frames', async () => {
    const { stepped, played, go } = await twins(
      '',
      item('x="100" y="20" class="tag" sensor restitution="0.7"', ''),
    );
    const timesOf = (panel) => {
      const times = [];
      panel.addEventListener('spring-collide', () => times.push(panel.time));
      return times;
    };
    for (const panel of [stepped, played])
      ((panel.collide = true), (panel.items[0].sensor = false));
    const [expected, times] = [stepped, played].map(timesOf);
    while (!stepped.atRest) stepped.advance(1 / 60);
    const rests = record(played, 'spring-rest');
    const request = window.requestAnimationFrame;
    let frameCount = 0;
    window.requestAnimationFrame = (callback) => (frameCount++, request(callback));
    go();
    await until(() => rests.length).finally(() => (window.requestAnimationFrame = request));
    expect(times.length).to.equal(expected.length).and.be.above(3);
    // Never early. How late depends on the machine, but each comes before the next is due.
    times.forEach((time, i) => expect(time).to.be.at.least(expected[i] - 1 / 60));
    expect(times[0]).to.be.below(expected[1]);
    expect(frameCount).to.be.below(60 * stepped.time * 0.6);
  });

  it('goes on into its next window, and marks an item that is hit as moving', async () => {
    const { played, go } = await twins(
      'collide gravity="0" air-drag="0" walls="all"',
      item('x="60" y="200" class="tag"', '') + item('x="400" y="200" class="tag"', ''),
    );
    const [ball, target] = played.items;
    played.advance(2);
    ball.applyImpulse(200, 0);
    const hits = record(target, 'spring-collide');
    go();
    await until(hasAnimations);
    expect(target.matches(':state(moving)')).to.equal(false);
    await until(() => hits.length);
    expect(target.matches(':state(moving)')).to.equal(true);
    await until(() => centre(target).x > 405 && hasAnimations());
  });

  for (const [name, value] of Object.entries({ paused: true, timeScale: 0 })) {
    it(`stops at once when a listener sets ${name} and then reads`, async () => {
      const { played, go } = await twins('collide', scattered(8, 'class="tag"'));
      const { items } = played;
      let stoppedAt;
      const stop = () => {
        played[name] = value;
        stoppedAt = items.map(({ position }) => position);
      };
      played.addEventListener('spring-collide', () => hasAnimations() && stop());
      go();
      await until(() => stoppedAt);
      await frames(10);
      expect([hasAnimations(), items.map(({ position }) => position)]).to.eql([false, stoppedAt]);
    });
  }

  it('is caught by a press where it is seen', async () => {
    const { played, go } = await twins('collide time-scale="0.02"', scattered(3, 'class="tag"'));
    const [first] = played.items;
    go();
    await until(hasAnimations);
    await mouse.down(first);
    await mouse.by(10, 0);
    await until(() => first.matches(':state(grabbed)'));
    expect(hasAnimations()).to.equal(false);
    expectAt(centre(first), first.position.x, first.position.y);
  });

  it('goes on from where it is when a script cancels its animations', async () => {
    const { played, go } = await twins('collide time-scale="0.02"', scattered(3, 'class="tag"'));
    const [first] = played.items;
    go();
    await until(hasAnimations);
    const { y } = centre(first);
    document.getAnimations().forEach((each) => each.cancel());
    await frames(3);
    expect(centre(first).y).to.be.closeTo(y, 5);
    expect(played.atRest).to.equal(false);
  });

  for (const [name, period, disturb] of [
    ['pushed', 14, ([first]) => first.applyImpulse(1, 0)],
    ['read', 1, ([first]) => first.position],
  ]) {
    it(`is soon left to the frames when it is ${name} all the time`, async () => {
      const { played, go } = await twins(
        'collide gravity="0" air-drag="0" walls="all"',
        item('x="60" y="200" class="tag" restitution="1" friction="0"', ''),
      );
      const { items } = played;
      items[0].applyImpulse(300, 0);
      go();
      const wasPlayed = [];
      for (let frame = 1; frame <= 200; frame++) {
        await frames(1);
        wasPlayed.push(hasAnimations());
        if (frame % period === 0) disturb(items);
      }
      expect(wasPlayed.slice(0, 14)).to.include(true);
      expect(wasPlayed.slice(-60)).not.to.include(true);
    });
  }
});
