import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { setTouchScreen } from '../support/emulation.js';
import { Finger, mouse, press, resetInput } from '../support/input.js';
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

const WEIGHTLESS = 'gravity="0" air-drag="4" walls="all"';
const loose = (content, attributes = '') =>
  stage(item(`id="a" x="200" y="200" ${attributes}`, content), WEIGHTLESS);
const gestureEvents = (target) => record(target, 'spring-grab', 'spring-release');
const PICTURE = `<img width="80" height="60" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;

describe('the mouse', () => {
  afterEach(resetInput);

  it('takes an item by its nearest point, if that has moved on since it was last drawn', async () => {
    const { panel, a } = await loose(block(), 'turn="none"');
    const { width } = a.getBoundingClientRect();
    const glide = () => (panel.style.translate = '150px');
    addEventListener('pointerdown', glide, { capture: true, once: true });
    await mouse.down({ x: 200, y: 190 });
    await mouse.by(2, 0);
    expectAt(centre(a), 352, 200);
    await mouse.by(48, 60);
    await until(() => Math.abs(centre(a).x - 250 - width / 2) < 1);
    expectAt(centre(a), 250 + width / 2, 260);
  });

  it('takes an item by a part that sticks out of it', async () => {
    const part = '<b style="position: absolute; inset: 0 100% 0 -80px"></b>';
    const { a } = await loose(block() + part, 'turn="none"');
    await mouse.down(a.querySelector('b'));
    await mouse.by(50, 60);
    expectAt(centre(a), 250, 260);
  });

  it('pulls an item by the point where it was taken, and says so', async () => {
    const { panel, a } = await loose(block(), 'turn="none"');
    const events = record(panel, 'spring-grab', 'spring-drag', 'spring-release');
    await mouse.down({ x: 220, y: 190 });
    expect(a.matches(':state(grabbed)')).to.equal(true);
    await mouse.by(100, 60);
    expectAt(centre(a), 300, 260);
    await mouse.up(200);
    expect([...new Set(typesOf(events))]).to.deep.equal([
      'spring-grab',
      'spring-drag',
      'spring-release',
    ]);
    const { position, ...rest } = events.at(-1).detail;
    expectAt(position, 300, 260);
    expectAt(rest.offset, 100, 60, 0.01);
    expect([rest.velocity, rest.cancelled, a.matches(':state(grabbed)')]).to.deep.equal([
      { x: 0, y: 0 },
      false,
      false,
    ]);
  });

  it('throws at the speed of the pointer, within min-throw and max-throw', async () => {
    const { panel, a } = await loose();
    const releases = record(a, 'spring-release');
    for (const limits of [{}, { maxThrow: 300 }, { minThrow: 600 }]) {
      Object.assign(panel, limits);
      a.moveTo(200, 200);
      await mouse.down(a);
      await mouse.by(48, 0);
      await mouse.up();
      panel.settle();
      expect(a.position.x).to.be.closeTo(248 + releases.at(-1).detail.velocity.x / 4, 1.5);
    }
    [500, 300, 0].forEach((speed, i) => expectAt(releases[i].detail.velocity, speed, 0, 10));
  });

  it('does not throw after a pause of 120 ms', async () => {
    const { a } = await loose();
    await mouse.down(a);
    await mouse.by(200, 0);
    await mouse.up(120);
    await frames(5);
    expectAt(a.position, 400, 200);
  });

  it('loses to a wall and to a rope, and launches nothing on release', async () => {
    const { a, b } = await stage(
      item('id="a" x="500" y="300"') + hook(100, 20) + item('id="b" to="hook" kind="rope"'),
      WEIGHTLESS,
    );
    for (const [element, dx, dy, x, y] of [
      [a, 200, 0, 570, 300],
      [b, 0, 200, 100, 120],
    ]) {
      await mouse.down(element);
      await mouse.by(dx, dy);
      expectAt(element.position, x, y);
      await mouse.up();
      await frames(6);
      expectAt(element.position, x, y, 1);
    }
  });

  it('tilts an upright item only a little, however far off centre it is pulled', async () => {
    const { panel, a } = await stage(hook() + item('id="a" to="hook"', block(200, 40)), '');
    await mouse.down({ x: 390, y: centre(a).y });
    await mouse.by(0, 200);
    await frames(20);
    expect(a.rotation).to.be.within(3, 20);
    panel.advance(3);
    expect(a.rotation).to.be.within(3, 20);
  });

  it('keeps to one axis, a handle, or none; and moves pinned items and anchors that allow it', async () => {
    const { x, none, handled, handle, pin, nail } = await stage(
      item('id="x" x="50" y="50" grab="x"') +
        item('id="none" x="200" y="50" grab="none"') +
        item(
          'id="handled" x="400" y="50" turn="none"',
          `<div id="handle" data-spring-handle>${block(60, 20)}</div>${block(60, 60)}`,
        ) +
        item('id="pin" x="50" y="250" mass="Infinity"') +
        `<spring-anchor id="nail" x="250" y="250" grab="both">${block()}</spring-anchor>`,
      WEIGHTLESS,
    );
    for (const element of [x, none, handled, handle, pin, nail]) await mouse.drag(element, 40, 30);
    for (const [element, ...at] of [
      [x, 90, 50],
      [none, 200, 50],
      [handled, 440, 80],
      [pin, 90, 280],
      [nail, 290, 280],
    ])
      expectAt(centre(element), ...at);
  });

  it('grabs nothing when spring-grab is cancelled, and puts back on Escape', async () => {
    const { a } = await loose();
    a.addEventListener('spring-grab', (event) => event.preventDefault(), { once: true });
    const events = gestureEvents(a);
    await mouse.drag(a, 50, 0);
    expectAt(a.position, 200, 200);
    await mouse.down(a);
    await mouse.by(50, 0);
    await press('Escape');
    await mouse.by(50, 0);
    await mouse.up();
    expectAt(a.position, 200, 200);
    expect(events.map(({ detail }) => detail.cancelled)).to.deep.equal([
      undefined,
      undefined,
      true,
    ]);
  });

  it('takes a pinned item to a home that changed during the drag', async () => {
    const { a } = await loose(block(), 'mass="Infinity"');
    await mouse.down(a);
    await mouse.by(50, 0);
    a.x = 500;
    await mouse.up(200);
    expectAt(a.position, 500, 200);
  });

  it('still drags an item that was brought inside by halving the width', async () => {
    const { panel, a } = await stage(item('id="a" x="550" y="200"'), WEIGHTLESS);
    panel.style.width = '300px';
    await until(() => panel.atRest && a.position.x < 300);
    const { x, y } = centre(a);
    expect(x).to.be.at.most(270.5);
    await mouse.drag(a, -100, 50);
    expectAt(centre(a), x - 100, y + 50);
  });

  it('leaves alone a dialog that is inside an item', async () => {
    const { a, note } = await loose(block() + '<dialog id="note">Words to select</dialog>');
    note.showModal();
    await mouse.drag(note, 40, 0);
    expectAt(a.position, 200, 200);
  });

  it('follows a link after 2 px, but not after a drag of 50', async () => {
    const { a } = await loose('<a href="#followed">A link to follow</a>');
    await mouse.drag(a, 50, 0);
    expect(location.hash).to.equal('');
    expectAt(a.position, 250, 200);
    await mouse.drag(a, 2, 0);
    await until(() => location.hash === '#followed');
  });

  it('clicks, types and selects in a textarea, and the item stays', async () => {
    const { a } = await loose('<textarea rows="1" cols="20"></textarea>');
    const area = a.firstChild;
    await mouse.click(area);
    await press(...'a b c d', 'ArrowLeft');
    const { x, y } = area.getBoundingClientRect();
    await mouse.drag({ x: x + 3, y: y + 10 }, 120, 0);
    expect([area.value, area.selectionStart, area.selectionEnd]).to.deep.equal(['a b c d', 0, 7]);
    expectAt(a.position, 200, 200, 0.01);
  });

  for (const style of ['scale: 0.5', 'scale: 2', 'rotate: 20deg']) {
    it(`is followed inside a parent with ${style}`, async () => {
      const { a } = await mount(
        `<div style="${style}; transform-origin: 0 0">${panelOf(item('id="a" x="150" y="100"'), WEIGHTLESS)}</div>`,
      );
      const { x, y } = centre(a);
      await mouse.drag(a, 80, 40);
      expectAt(centre(a), x + 80, y + 40);
    });
  }

  it('drags by a picture with no native drag or selection', async () => {
    const { a } = await loose(PICTURE + 'Some text');
    const natives = record(a, 'drag', 'pointercancel');
    await mouse.drag(a.firstChild, 100, 0);
    expect([natives, getSelection().toString()]).to.deep.equal([[], '']);
    expect(a.position.x).to.be.closeTo(300, 3);
  });

  it('keeps its grab when the item is moved in the DOM, and ends it when it is removed', async () => {
    const { panel, a } = await loose();
    const events = gestureEvents(a);
    await mouse.down(a);
    await mouse.by(30, 0);
    a.remove();
    await panel.updateComplete;
    panel.append(a);
    await mouse.by(30, 0);
    expectAt(centre(a), 260, 200);
    a.remove();
    await mouse.by(30, 0);
    await mouse.up();
    expect(events.map(({ detail }) => detail.cancelled)).to.deep.equal([undefined, true]);
    expect(panel.atRest).to.equal(true);
  });

  it('ends a drag once when released outside an iframe', async () => {
    const { frame } = await mount(
      '<iframe id="frame" width="300" height="300" style="border: 0"></iframe>',
    );
    frame.srcdoc = `<script type="module" src="/dist/cdn/spring-panel.js"></script><body style="margin: 0">${panelOf(item('x="100" y="100"'), WEIGHTLESS)}`;
    await until(() => frame.contentDocument.querySelector('spring-item')?.tabIndex === 0);
    const events = gestureEvents(frame.contentDocument);
    await mouse.drag({ x: 100, y: 100 }, 400, 0);
    await mouse.by(-400, 0);
    expect(typesOf(events)).to.deep.equal(['spring-grab', 'spring-release']);
  });

  it('scrolls the page by the wheel, over an item too', async () => {
    const { a } = await mount(panelOf(hook() + item('id="a" to="hook"'), '') + block(10, 2000));
    await mouse.wheel(a, 0, 100);
    await until(() => scrollY > 50);
  });
});

describe('touch', () => {
  before(() => setTouchScreen(true));
  after(() => setTouchScreen(false));
  afterEach(resetInput);

  async function page(content) {
    const scene = await mount(panelOf(content, WEIGHTLESS) + block(10, 2000));
    await frames(3);
    return scene;
  }

  /** A swipe whose first move leaves no time for a hold. */
  async function swipe(from, dx, dy) {
    const finger = new Finger();
    await Promise.all([finger.down(from), finger.by(dx / 3, dy / 3, 1)]);
    await finger.by((2 * dx) / 3, (2 * dy) / 3, 4);
    await finger.up(200);
  }

  for (const [name, from, attributes] of [
    ['a loose item', { x: 200, y: 300 }, ''],
    ['empty space', { x: 400, y: 300 }, ''],
    ['an item that moves along x', { x: 200, y: 300 }, 'grab="x"'],
  ]) {
    it(`scrolls the page by a swipe up on ${name}`, async () => {
      needs('scrolling by touch');
      const { a } = await page(item(`id="a" x="200" y="300" ${attributes}`));
      const events = gestureEvents(a);
      await swipe(from, 0, -120);
      await until(() => scrollY > 50);
      expect(events).to.deep.equal([]);
    });
  }

  it('grabs a loose item after a short hold, and then does not scroll', async () => {
    const { a } = await page(item('id="a" x="200" y="300"'));
    const finger = new Finger();
    await finger.down(a);
    await until(() => a.matches(':state(grabbed)'));
    await finger.by(0, -120);
    expectAt(a.position, 200, 180);
    expect(scrollY).to.equal(0);
  });

  for (const [name, content, attributes] of [
    ['a handle', `<div data-spring-handle>${block()}</div>`, ''],
    ['an item along its axis', block(), 'grab="y"'],
  ]) {
    it(`grabs ${name} at once`, async () => {
      const { a } = await page(hook() + item(`id="a" x="200" y="300" ${attributes}`, content));
      await swipe(a, 0, -120);
      expectAt(a.position, 200, 180, 1);
      expect(scrollY).to.equal(0);
    });
  }

  it('gives a button in an item one click for a tap, and none for a drag', async () => {
    const { a } = await page(hook() + item('id="a" to="hook"', '<button>Tap me</button>'));
    const clicks = record(a.firstChild, 'click');
    await new Finger().click(a);
    await until(() => clicks.length);
    await swipe(a, 12, 0);
    await sleep(100);
    expect(clicks).to.have.length(1);
  });

  for (const [name, drag] of Object.entries({
    'by mouse': (a) => mouse.drag(a, 30, 0),
    async 'that was cancelled'(a) {
      const finger = new Finger();
      await finger.down(a);
      await finger.by(30, 0);
      await finger.cancel();
    },
  })) {
    it(`gives a click for the first tap after a drag ${name}`, async () => {
      const { panel, a } = await page(hook() + item('id="a" to="hook"', '<button>Tap me</button>'));
      const clicks = record(a.firstChild, 'click');
      await drag(a);
      panel.settle();
      await sleep(100);
      await new Finger().click(a);
      await until(() => clicks.length, 2000);
      expect(clicks).to.have.length(1);
    });
  }

  it('does not throw on a real pointercancel', async () => {
    const { a } = await page(
      item('id="a" x="200" y="200"', `<div data-spring-handle>${PICTURE}</div>`),
    );
    const releases = record(a, 'spring-release');
    const finger = new Finger();
    await finger.down(a);
    await finger.by(120, 0);
    await finger.cancel();
    await frames(5);
    expect(releases.map(({ detail }) => [detail.cancelled, detail.velocity])).to.deep.equal([
      [true, { x: 0, y: 0 }],
    ]);
    expectAt(a.position, 320, 200);
  });

  it('keeps its hold, and the page still, when a second finger swipes beside it', async () => {
    const { a } = await page(
      hook() + item('id="a" x="100" y="200" to="hook" style="touch-action: none"'),
    );
    const finger = new Finger();
    await finger.down(a);
    await finger.by(0, 50);
    await swipe({ x: 400, y: 520 }, 0, -120);
    expect([a.matches(':state(grabbed)'), scrollY]).to.deep.equal([true, 0]);
  });

  it('holds two items with two fingers, and goes on with one', async () => {
    const { a, b } = await page(
      hook() +
        item('id="a" x="100" y="200" to="hook" style="touch-action: none"') +
        item('id="b" x="400" y="200" to="hook" style="touch-action: none"'),
    );
    const [first, second] = [new Finger(), new Finger()];
    await first.down(a);
    await second.down(b);
    await first.by(0, 50);
    await second.by(0, 50);
    expectAt(a.position, 100, 250, 1);
    await first.up(200);
    await second.by(50, 50);
    expect([a, b].map((element) => element.matches(':state(grabbed)'))).to.deep.equal([
      false,
      true,
    ]);
    expectAt(b.position, 450, 300, 1);
  });
});
