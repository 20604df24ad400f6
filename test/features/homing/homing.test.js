import { expect } from '@open-wc/testing';
import { emulate } from '../../support/emulation.js';
import { preferReducedMotion, press } from '../../support/input.js';
import { expectCollected } from '../../support/retention.js';
import {
  centre,
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  record,
  stage,
  until,
} from '../../support/scenes.js';

const GRID = 'display: grid; grid-template-columns: repeat(4, 100px); grid-auto-rows: 60px;';
const cells = (count, attributes = '') =>
  Array.from({ length: count }, (_, i) => item(`id="c${i}" homing ${attributes}`, `${i}`)).join('');
const grid = (count, panel = '', attributes = '') =>
  stage(cells(count, attributes), `paused ${panel}`, GRID);
const opacityOf = (element) => +getComputedStyle(element).opacity;

function run(panel, seconds, check = () => {}) {
  for (let i = 0; i < seconds * 60; i++) {
    panel.advance(1 / 60);
    check(i);
  }
}

describe('homing', () => {
  afterEach(() => preferReducedMotion(false));

  it('stays at its home, whatever the walls and the gravity', async () => {
    const { panel, out } = await stage(item('id="out" homing x="-200" y="700"'));
    const exits = record(panel, 'spring-exit');
    out.applyImpulse(-900, 900);
    panel.advance(4);
    expect([out.position, panel.atRest, exits]).to.deep.equal([{ x: -200, y: 700 }, true, []]);
  });

  it('follows the closed form of its period and bounce, and keeps its velocity when sent elsewhere', async () => {
    const { panel, a } = await stage(item('id="a" homing x="100" y="200" period="1" bounce="0.5"'));
    const [frequency, ratio] = [2 * Math.PI, 0.5];
    const swing = frequency * Math.sqrt(1 - ratio ** 2);
    const left = (t) =>
      t < 0
        ? 1
        : Math.exp(-ratio * frequency * t) *
          (Math.cos(swing * t) + ((ratio * frequency) / swing) * Math.sin(swing * t));
    a.x = 400;
    // The motion is linear, so the second move simply adds to the first.
    run(panel, 2, (i) => {
      const t = (i + 1) / 60;
      expectAt(a.position, 100 + 300 * (1 - left(t)), 200 - 150 * (1 - left(t - 0.2)), 1.5);
      if (i === 11) a.y = 50;
    });
  });

  it('flies to its new place, and lands there with no offset or turn left', async () => {
    const { panel, c0, c5 } = await grid(6);
    panel.prepend(c5);
    await panel.updateComplete;
    expectAt(centre(c5), 150, 90, 0.02);
    expectAt(centre(c0), 50, 30, 0.02);
    panel.advance(3);
    expect([centre(c5), centre(c0), panel.atRest]).to.deep.equal([
      { x: 50, y: 30 },
      { x: 150, y: 30 },
      true,
    ]);
    expect([c5.style.translate, c5.style.rotate]).to.deep.equal(['', '']);
  });

  it('springs to its angle, also past 60°, and back to level', async () => {
    const { panel, a } = await stage(item('id="a" homing x="300" y="200"'));
    for (const angle of [25, 100, -40, 0]) {
      const before = a.rotation;
      a.angle = angle;
      expect(a.rotation).to.equal(before);
      panel.advance(4);
      expect(a.rotation).to.be.closeTo(angle, 1e-9);
    }
  });

  it('is displaced by its own gravity by g / ω²', async () => {
    const { panel, c1 } = await grid(3, '', 'period="1"');
    for (const lift of [400, 800]) {
      c1.gravity = -lift;
      panel.advance(5);
      expectAt(centre(c1), 150, 30 - lift / (2 * Math.PI) ** 2, 0.01);
    }
  });

  it('flies home from wherever it lay when it gets the attribute, and falls when it loses it', async () => {
    const { panel, a } = await stage(item('id="a" x="300" y="100"'));
    panel.advance(4);
    a.homing = true;
    await panel.updateComplete;
    expectAt(a.position, 300, 380);
    panel.advance(3);
    expectAt(a.position, 300, 100, 0);
    a.homing = false;
    panel.advance(4);
    expectAt(a.position, 300, 380);
  });

  it('passes through others on the way, and collides again at home', async () => {
    const { panel, c0, c1, c2, c3 } = await grid(4, 'collide');
    panel.advance(1);
    const hits = record(panel, 'spring-collide');
    c3.after(c0);
    panel.prepend(c3);
    run(panel, 0.5, () =>
      [c1, c2].forEach((each, i) => expectAt(each.position, 150 + i * 100, 30)),
    );
    expect(hits).to.deep.equal([]);
    panel.advance(3);

    panel.insertAdjacentHTML('beforeend', item('id="ball" x="250" y="200" gravity="0"'));
    panel.querySelector('#ball').applyImpulse(0, -700);
    let pushed = 0;
    run(panel, 1, () => (pushed = Math.max(pushed, 30 - c2.position.y)));
    expect(pushed).to.be.above(5);
    panel.advance(8);
    expect([c3, c1, c2, c0].map((each) => centre(each))).to.deep.equal(
      [50, 150, 250, 350].map((x) => ({ x, y: 30 })),
    );
  });

  for (const [name, occupier] of [
    [
      'a solid',
      '<spring-anchor id="b" solid x="300" y="206" style="width: 200px; height: 90px"></spring-anchor>',
    ],
    [
      'a pinned item',
      item('id="b" mass="Infinity" x="300" y="206" style="width: 200px; height: 90px"'),
    ],
  ]) {
    it(`rests against ${name} that lies on its home, and goes there once that has gone`, async () => {
      const { panel, a, b } = await stage(
        item('id="a" homing x="300" y="200"') + occupier,
        'paused collide',
      );
      panel.advance(12);
      expect(panel.atRest).to.equal(true);
      expect(a.getBoundingClientRect().bottom).to.be.closeTo(b.getBoundingClientRect().top, 1);
      b.remove();
      await panel.updateComplete;
      panel.advance(4);
      expect(a.position).to.deep.equal({ x: 300, y: 200 });
    });
  }

  it('leaves homes that overlap as they are, also with collide', async () => {
    const { panel, a, b } = await stage(
      item('id="a" homing x="300" y="200"') + item('id="b" homing x="320" y="210" angle="10"'),
      'paused collide',
    );
    panel.advance(4);
    expect([a.position, b.position]).to.deep.equal([
      { x: 300, y: 200 },
      { x: 320, y: 210 },
    ]);
  });

  it('falls into a pile while the panel is loose, and reassembles', async () => {
    const { panel } = await grid(12, '', 'turn="free" style="margin: 4px"');
    const { items } = panel;
    const homes = items.map((each) => centre(each));
    panel.loose = true;
    await panel.updateComplete;
    panel.advance(10);
    const heights = items.map(({ position }) => position.y);
    expect(Math.min(...heights)).to.be.within(180, 330);
    expect([Math.max(...heights) > 370, panel.atRest]).to.deep.equal([true, true]);
    panel.loose = false;
    panel.advance(4);
    expect(items.map((each) => centre(each))).to.deep.equal(homes);
    expect(items.map(({ rotation }) => rotation)).to.deep.equal(items.map(() => 0));
  });

  it('comes back from beyond an open floor', async () => {
    const { panel, c0 } = await grid(1, 'walls="none" loose');
    panel.advance(4);
    expect(c0.checkVisibility({ visibilityProperty: true })).to.equal(false);
    panel.loose = false;
    panel.advance(4);
    expect([centre(c0), c0.checkVisibility({ visibilityProperty: true })]).to.deep.equal([
      { x: 50, y: 30 },
      true,
    ]);
  });

  it("adds no least height to a panel, which is then as tall as the page's own layout", async () => {
    const { panel } = await mount(
      `<spring-panel paused>${item('homing style="display: block"')}</spring-panel>`,
    );
    expect(panel.clientHeight).to.equal(40);
  });

  it('prints as the plain layout', async () => {
    const { panel, c0, c1, c2 } = await grid(3, 'loose');
    c1.leaving = true;
    c2.depth = 300;
    panel.advance(0.1);
    try {
      await emulate({ media: 'print' });
      expect([c0, c2].map((each) => centre(each))).to.deep.equal([
        { x: 50, y: 30 },
        { x: 150, y: 30 },
      ]);
      expect([c1.checkVisibility(), c2.getBoundingClientRect().width]).to.deep.equal([false, 100]);
    } finally {
      await emulate();
    }
  });

  it('shows each end at once under reduced motion', async () => {
    await preferReducedMotion(true);
    const { panel, c0, c1, c2 } = await stage(cells(3), '', GRID);
    await frames(3);
    c0.leaving = true;
    c2.depth = 800;
    await panel.updateComplete;
    expect([centre(c1), opacityOf(c0), panel.atRest]).to.deep.equal([{ x: 50, y: 30 }, 0, true]);
    expect(c2.getBoundingClientRect().width).to.be.closeTo(50, 0.01);
  });

  it('runs by itself after a resize, and then rests', async () => {
    const style = 'display: flex; justify-content: flex-end; align-items: start';
    const { panel, a } = await stage(item('id="a" homing'), '', style);
    await until(() => panel.time > 0 && panel.atRest);
    panel.style.width = '400px';
    await frames(2);
    expect(centre(a).x).to.be.within(400, 570);
    await until(() => panel.atRest);
    expect(centre(a)).to.deep.equal({ x: 370, y: 20 });
  });
});

describe('an item with depth that does not home', () => {
  it('lies on the floor at the size that is seen', async () => {
    const { panel } = await stage(
      item('x="150" y="200" depth="800"') + item('x="400" y="200" depth="-400"'),
    );
    panel.advance(3);
    const { bottom } = panel.getBoundingClientRect();
    for (const each of panel.items)
      expect(each.getBoundingClientRect().bottom).to.be.closeTo(bottom, 0.2);
  });
});

describe('leaving and entering', () => {
  it('gives up its place, falls and fades at its own size, and then is out of reach', async () => {
    const { panel, c1, c2 } = await grid(3, '', 'style="opacity: 0.8"');
    c1.innerHTML = '<button>1</button>';
    const exits = record(panel, 'spring-exit');
    c1.toggleAttribute('leaving');
    await panel.updateComplete;
    expectAt(centre(c1), 150, 30, 0.02);
    expect([c1.offsetWidth, c1.offsetHeight, opacityOf(c1)]).to.deep.equal([100, 60, 0.8]);
    panel.advance(0.2);
    expect(centre(c1).y).to.be.above(55);
    expect(opacityOf(c1)).to.be.within(0.05, 0.6);
    run(panel, 2);
    c1.firstChild.focus();
    expect([opacityOf(c1), c1.tabIndex, document.activeElement.localName]).to.deep.equal([
      0,
      -1,
      'body',
    ]);
    expect([centre(c2), panel.atRest]).to.deep.equal([{ x: 150, y: 30 }, true]);
    expect(exits.map(({ target }) => target.id)).to.deep.equal(['c1']);
  });

  it('lets go of its springs, joints and line, and takes them up again', async () => {
    const { panel, a, b, c, d, line } = await stage(
      hook() +
        item('id="a" x="300" y="120" to="hook"') +
        item('id="b" x="300" y="220" to="a"') +
        item('id="c" x="100" y="120"') +
        '<spring-joint from="a" to="c"></spring-joint>' +
        `<clothes-line id="line" tautness="0">${item('id="d"')}${item('id="e"')}</clothes-line>`,
    );
    await customElements.whenDefined('spring-joint');
    await panel.updateComplete;
    panel.settle();
    a.leaving = d.leaving = true;
    panel.settle();
    expect([panel.atRest, line.restLength, line.value]).to.eql([true, 300, ['d', 'e']]);
    for (const each of [b, c]) expect(each.position.y).to.be.above(360);
    a.leaving = d.leaving = false;
    expect([a.links.length, b.links.length, line.items[0], line.restLength]).to.eql([1, 1, d, 200]);
  });

  for (const glides of ['snap="100"', 'bounds="cover"']) {
    for (const first of ['homing', glides]) {
      it(`is the same with ${glides}, which holds again on return, after ${first} came first`, async () => {
        const { panel } = await stage(item(`x="50" y="50" ${first}`), 'paused');
        const markup = (attributes) => item(`x="300" y="200" gravity="0" ${attributes}`);
        panel.insertAdjacentHTML('beforeend', markup('') + markup(glides));
        const [, plain, gliding] = panel.children;
        await panel.updateComplete;
        panel.advance(0.1);
        plain.leaving = gliding.leaving = true;
        await panel.updateComplete;
        panel.advance(0.2);
        expect(gliding.position.y).to.be.above(225);
        expectAt(gliding.position, plain.position.x, plain.position.y, 1e-9);
        run(panel, 3);
        expectAt(gliding.position, plain.position.x, plain.position.y, 1e-9);
        gliding.leaving = false;
        if (gliding.snap) gliding.snapTo(2);
        run(panel, 4);
        if (gliding.snap) expect(gliding.position.x).to.equal(200);
        else expectAt(gliding.position, 300, 200, 1e-9);
      });
    }
  }

  it('can be collected once it is removed on its exit, at once or a little later', async () => {
    const { panel } = await stage(item('homing', 'a').repeat(4), '', GRID);
    const references = panel.items.slice(0, 3).map((each) => new WeakRef(each));
    const delays = [(act) => act(), queueMicrotask, (act) => setTimeout(act, 50)];
    references.forEach((reference, i) => {
      const remove = () => reference.deref().remove();
      reference.deref().addEventListener('spring-exit', () => (0, delays[i])(remove));
      reference.deref().leaving = true;
    });
    await until(() => panel.children.length === 1);
    await expectCollected(references);
  });

  it('rises back, as a new or a newly shown item enters', async () => {
    const { panel, c0, c1 } = await grid(2);
    c0.leaving = c1.hidden = true;
    panel.advance(2);
    c0.leaving = c1.hidden = false;
    panel.insertAdjacentHTML('beforeend', item('homing', '2'));
    await panel.updateComplete;
    const all = [...panel.children];
    all.forEach((each, i) => {
      expect([centre(each).x, centre(each).y > 60, opacityOf(each)]).to.deep.equal([
        50 + 100 * i,
        true,
        0,
      ]);
    });
    panel.advance(3);
    all.forEach((each, i) => {
      expect([centre(each), opacityOf(each)]).to.deep.equal([{ x: 50 + 100 * i, y: 30 }, 1]);
      expect(each.getAnimations()).to.deep.equal([]);
    });
  });

  it('passes focus on to the next item that stays, or else the one before', async () => {
    const { panel, c0, c1, c2, c3 } = await grid(4);
    c3.grab = 'none';
    c1.innerHTML = c3.innerHTML = '<button>Close</button>';
    c1.firstChild.focus();
    c1.leaving = c2.leaving = true;
    await until(() => document.activeElement === c3.firstChild);
    c3.leaving = true;
    await until(() => document.activeElement === c0);
    expect(panel.contains(document.activeElement)).to.equal(true);
  });

  it('takes no scrolling room once it is gone', async () => {
    const { panel } = await stage(cells(60), 'paused', `${GRID} overflow: auto`);
    for (const each of panel.items.slice(2)) each.leaving = true;
    panel.advance(2);
    expect(panel.scrollHeight).to.equal(400);
  });

  it('turns round in mid-fall', async () => {
    const { panel, c0 } = await grid(2);
    const exits = record(panel, 'spring-exit');
    c0.leaving = true;
    panel.advance(0.1);
    const before = [c0.position, c0.velocity, opacityOf(c0)];
    c0.leaving = false;
    expect([c0.position, c0.velocity, opacityOf(c0)]).to.deep.equal(before);
    panel.advance(3);
    expect([centre(c0), opacityOf(c0), exits]).to.deep.equal([{ x: 50, y: 30 }, 1, []]);
  });

  it('starts with no entrance and no exit, and so does a reset', async () => {
    const { panel, a, b } = await stage(
      item('id="a" homing leaving') + item('id="b" homing'),
      'paused',
      GRID,
    );
    for (let round = 0; round < 2; round++) {
      expect([opacityOf(a), opacityOf(b), centre(b)]).to.deep.equal([0, 1, { x: 50, y: 30 }]);
      panel.advance(1);
      panel.reset();
    }
  });

  it('leaves nothing on an item that is taken out while it fades', async () => {
    const { panel, root, c0 } = await grid(2);
    c0.leaving = true;
    c0.depth = 100;
    panel.advance(0.1);
    c0.remove();
    await until(() => !c0.matches(':state(leaving)'));
    root.append(c0);
    expect(c0.getAnimations()).to.deep.equal([]);
  });
});

describe('an item that is taken from a panel', () => {
  for (const [state, putAway] of Object.entries({
    shown: () => {},
    hidden: (panel) => (panel.style.display = 'none'),
    removed: (panel) => panel.remove(),
  })) {
    const pair = async (attributes) => {
      const scene = await mount(
        panelOf(item(`id="a" x="300" y="200" ${attributes}`), 'id="from" paused gravity="0"') +
          panelOf(item(`id="twin" x="300" y="200" ${attributes}`), 'id="to" paused gravity="0"'),
      );
      await frames();
      putAway(scene.from);
      return scene;
    };

    it(`that is ${state} has the size that its new panel gives it, or else its own`, async () => {
      const { root, to, a, twin } = await pair('depth="250"');
      const widthOf = (element) => element.getBoundingClientRect().width;
      to.append(a);
      await frames();
      expect(widthOf(a)).to.be.closeTo(widthOf(twin), 0.01);
      expect(a.matches(':state(deep)')).to.equal(true);
      putAway(to);
      root.append(a);
      await frames();
      expect(getComputedStyle(a).scale).to.equal('none');
    });

    it(`that is ${state} is steered by its new panel alone`, async () => {
      const { to, a } = await pair('snap="100"');
      to.append(a);
      await frames();
      a.focus();
      await press(' ', 'ArrowRight');
      to.advance(1);
      await press(' ');
      await to.updateComplete;
      to.advance(5);
      expectAt(a.position, 400, 200, 1e-9);
    });
  }
});

describe('depth', () => {
  it('is drawn where CSS perspective would draw it, and keeps the scale of the author', async () => {
    const view = 'perspective: 500px; perspective-origin: 100px 50px;';
    const plain = 'position: absolute; left: 370px; top: 280px; width: 60px; height: 40px';
    const { a, twin } = await stage(
      item('id="a" homing x="400" y="300" depth="250" style="scale: 1.5"') +
        `<div id="twin" style="${plain}; translate: 0 0 -250px; scale: 1.5"></div>`,
      'paused',
      view,
    );
    for (const side of ['x', 'y', 'width', 'height'])
      expect(a.getBoundingClientRect()[side]).to.be.closeTo(
        twin.getBoundingClientRect()[side],
        0.02,
      );
  });

  it('is sprung, and what is nearer lies on top', async () => {
    const { panel, a, b } = await stage(
      item('id="a" homing x="300" y="200"') + item('id="b" homing x="300" y="200"'),
    );
    const widthOf = (element) => element.getBoundingClientRect().width;
    b.depth = 800;
    panel.advance(0.1);
    expect(widthOf(b)).to.be.within(35, 55);
    panel.advance(3);
    expect([widthOf(b), document.elementFromPoint(300, 200).parentNode]).to.deep.equal([30, a]);
    b.depth = null;
    panel.advance(3);
    expect([widthOf(b), b.getAnimations()]).to.deep.equal([60, []]);
  });
});
