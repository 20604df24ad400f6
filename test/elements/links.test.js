import { expect } from '@open-wc/testing';
import { setPixelRatio } from '../support/emulation.js';
import { integrate } from '../support/reference.js';
import {
  centre,
  expectAt,
  frames,
  hook,
  inkAt,
  item,
  record,
  stage,
  until,
} from '../support/scenes.js';

const linked = (attributes, bob = 'x="300" y="220"') =>
  hook() +
  item(`id="bob" ${bob}`) +
  `<spring-link id="link" from="hook" to="bob" ${attributes}></spring-link>`;

describe('an anchor with no size', () => {
  it('leaves and returns by a class on an ancestor', async () => {
    const { panel } = await stage(
      `<style>.off #hook { display: none }</style>${hook()}${item('to="hook" kind="rope"')}`,
    );
    await frames(3);
    for (const isOff of [true, false]) {
      panel.parentNode.classList.toggle('off', isOff);
      await frames(3);
      expect(panel.links.length).to.equal(isOff ? 0 : 1);
    }
  });
});

describe('springs in markup', () => {
  it('move what is seen along a reference integration', async () => {
    const { panel, a, b } = await stage(
      hook(100, 50, 'l') +
        hook(500, 80, 'r') +
        item(
          'id="a" x="220" y="60" mass="2" to="l b" rest-length="90" stiffness="70" damping="1.5"',
        ) +
        item('id="b" x="400" y="40" mass="0.7" to="r" rest-length="60" stiffness="45" damping="0"'),
      'paused gravity="600" air-drag="0.4" walls="none"',
    );
    const times = [0.4, 1.1, 2.5, 4];
    const expected = integrate(
      {
        points: [
          { x: 100, y: 50, mass: Infinity },
          { x: 220, y: 60, mass: 2 },
          { x: 400, y: 40, mass: 0.7 },
          { x: 500, y: 80, mass: Infinity },
        ],
        springs: [
          { from: 0, to: 1, rest: 90, k: 70, c: 1.5 },
          { from: 1, to: 2, rest: 90, k: 70, c: 1.5 },
          { from: 2, to: 3, rest: 60, k: 45, c: 0 },
        ],
        gravity: 600,
        drag: 0.4,
      },
      times,
    );
    times.forEach((time, i) => {
      panel.advance(time - panel.time);
      [a, b].forEach((element, j) =>
        expectAt(centre(element, panel), expected[i][j + 1].x, expected[i][j + 1].y),
      );
    });
  });

  it('default to their start distance, which moving the anchor does not change', async () => {
    const scene = await stage(linked('stiffness="98"'));
    scene.panel.advance(0.1);
    scene.hook.y = 60;
    scene.panel.settle();
    expect(scene.link.length).to.be.closeTo(210, 0.2);
    expect(scene.link.tension).to.be.closeTo(980, 15);
    expectAt(scene.link.points[1], 300, 270);
  });

  it('count A to B plus B to A as one', async () => {
    const { panel } = await stage(
      item('id="a" x="100" y="100" to="b b"') + item('id="b" x="200" y="100" to="a"'),
    );
    expect(panel.links).to.have.length(1);
    panel.measure();
    expect(panel.links).to.have.length(1);
  });

  it('swing an item about its pivot', async () => {
    const { panel, free, none } = await stage(
      hook(150) +
        item('id="free" to="hook" kind="rod" pivot="top left" turn="free"') +
        hook(450, 20, 'b') +
        item('id="none" to="b" kind="rod" pivot="0 0" turn="none"'),
    );
    panel.advance(15);
    expect(free.rotation).to.be.closeTo((Math.atan(30 / 20) * 180) / Math.PI, 0.5);
    expectAt(centre(free, panel), 150, 120 + Math.hypot(30, 20));
    expect(none.rotation).to.equal(0);
    expectAt(none.position, 480, 140);
  });

  it('break once, stay broken through changes, and come back by mend() or reset()', async () => {
    const { panel, bob, link } = await stage(linked('stiffness="5" break-at="250"'));
    const breaks = record(panel, 'spring-break');
    panel.advance(5);
    panel.append(bob);
    panel.advance(1);
    expect(breaks.map(({ target, detail }) => [target, detail.to])).to.deep.equal([[link, bob]]);
    expect([link.broken, inkAt(panel, 300, 100)[3]]).to.deep.equal([true, 0]);
    panel.reset();
    expect(link.broken).to.equal(false);
    panel.advance(5);
    Object.assign(link, { stiffness: 98, breakAt: null });
    link.mend();
    panel.advance(10);
    expectAt(bob.position, 300, 230);
  });

  it('report a break of `to` on the item', async () => {
    const { panel, bob } = await stage(
      hook() + item('id="bob" to="hook" stiffness="5" break-at="150"'),
    );
    const breaks = record(bob, 'spring-break');
    panel.advance(2);
    expect([breaks.length, bob.links[0].broken]).to.deep.equal([1, true]);
  });

  it('leave while the link is hidden', async () => {
    const { panel, link } = await stage(linked(''));
    expect(panel.links).to.deep.equal([link]);
    link.hidden = true;
    expect(panel.links).to.deep.equal([]);
  });
});

describe('the canvas', () => {
  afterEach(() => setPixelRatio(1));

  it('spans the panel behind the items, and takes no pointer events', async () => {
    const { panel, bob } = await stage(linked(''));
    const canvas = panel.shadowRoot.querySelector('canvas[part="springs"]');
    expect(canvas.getBoundingClientRect().toJSON()).to.deep.equal(
      panel.getBoundingClientRect().toJSON(),
    );
    expect(getComputedStyle(canvas).pointerEvents).to.equal('none');
    expect(bob.contains(document.elementFromPoint(300, 210))).to.equal(true);
  });

  it("draws in the panel's colour, or the link's own, and follows a change of theme at rest", async () => {
    const { root, panel } = await stage(
      linked('style="--spring-color: #00f; --spring-width: 10"') +
        hook(100, 20, 'b') +
        item('to="b" style="color: white"'),
    );
    expect([inkAt(panel, 304, 100), inkAt(panel, 100, 60), inkAt(panel, 103, 60)]).to.deep.equal([
      [0, 0, 255, 255],
      [0, 0, 0, 255],
      [0, 0, 0, 0],
    ]);
    await frames();
    root.style.color = '#f00';
    await until(() => inkAt(panel, 100, 60)[0] === 255);
  });

  it('draws a coil or nothing, as look says', async () => {
    const { panel, link } = await stage(linked(''), 'paused look="coil"');
    const inkBeside = () =>
      Array.from({ length: 30 }, (_, i) => inkAt(panel, 305, 80 + i)[3]).some(Boolean);
    expect(inkBeside()).to.equal(true);
    link.look = 'line';
    await panel.updateComplete;
    expect([inkBeside(), inkAt(panel, 300, 100)[3]]).to.deep.equal([false, 255]);
    link.look = 'none';
    await panel.updateComplete;
    expect(inkAt(panel, 300, 100)[3]).to.equal(0);
  });

  it('sags a slack rope to its full length', async () => {
    const { panel, link } = await stage(linked('kind="rope" rest-length="300"', 'x="500" y="20"'));
    const { points } = link;
    const drawn = points
      .slice(1)
      .reduce((sum, point, i) => sum + Math.hypot(point.x - points[i].x, point.y - points[i].y), 0);
    const lowest = points[points.length >> 1];
    expect(drawn).to.be.closeTo(300, 0.5);
    expect(lowest.y).to.be.above(100);
    expect(inkAt(panel, lowest.x, lowest.y)[3]).to.be.above(200);
  });

  it('stays sharp, and on its items, as the pixel ratio changes', async () => {
    const { panel } = await stage(linked('', 'x="300" y="220" style="opacity: 0"'));
    const canvas = panel.shadowRoot.querySelector('canvas');
    for (const ratio of [1.25, 1.5, 2]) {
      await setPixelRatio(ratio);
      await until(() => canvas.width === 600 * ratio);
      expect(
        [
          [300, 219],
          [300, 223],
          [302.5, 100],
        ].map(([x, y]) => inkAt(panel, x, y)[3]),
      ).to.deep.equal([255, 0, 0]);
    }
  });
});
