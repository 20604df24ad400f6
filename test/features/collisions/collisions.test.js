import { expect } from '@open-wc/testing';
import { mouse, resetInput } from '../../support/input.js';
import {
  block,
  centre,
  expectAt,
  frames,
  item,
  record,
  stage,
  until,
} from '../../support/scenes.js';

const tower = (lower, upper, attributes = 'paused collide') =>
  stage(
    item(`id="lower" x="300" y="380" ${lower}`) + item(`id="upper" x="300" y="200" ${upper}`),
    attributes,
  );
const solid = (x, y, width, height) =>
  `<spring-anchor id="solid" solid x="${x}" y="${y}">${block(width, height)}</spring-anchor>`;

describe('collide', () => {
  afterEach(resetInput);

  it('is not needed for a sensor that is named by its group, whose other items still pass', async () => {
    const red = 'x="300" group="red" collides-with="red"';
    const { panel, a, b, goal } = await stage(
      item(`id="a" y="50" ${red}`) +
        item(`id="b" y="380" ${red}`) +
        item('id="goal" x="300" y="200" sensor group="red" mass="Infinity"') +
        item('x="300" y="280" sensor group="blue" mass="Infinity"'),
    );
    const hits = record(a, 'spring-collide');
    panel.advance(3);
    expect(hits.filter(({ detail }) => !detail.wall).map(({ detail }) => detail.other)).to.eql([
      goal,
    ]);
    for (const each of [a, b]) expectAt(each.position, 300, 380);
  });

  it('lets an item snap onto another that it would otherwise hit', async () => {
    const { panel, a } = await stage(
      item('id="slot" x="500" y="200" mass="Infinity"') +
        item('id="a" x="100" y="200" snap="#slot"'),
      'paused collide',
    );
    a.snapTo(0);
    panel.advance(4);
    expectAt(a.position, 500, 200, 0.01);
  });

  it('piles up the very same way after each reset()', async () => {
    const boxes = Array.from({ length: 12 }, (_, i) =>
      item(`x="${270 + 7 * i}" y="${300 - 50 * i}" angle="${9 * i}" turn="free"`),
    );
    const { panel } = await stage(boxes.join(''), 'paused collide');
    const [first, ...others] = [1, 2, 3].map(() => {
      panel.advance(2);
      const poses = panel.items.map(({ position, rotation }) => [position, rotation]);
      panel.reset();
      return poses;
    });
    expect(others).to.deep.equal([first, first]);
  });

  it('can be switched on and off while the scene runs', async () => {
    const { panel, upper } = await tower('', '', 'paused');
    panel.collide = true;
    await panel.updateComplete;
    panel.advance(4);
    expectAt(centre(upper, panel), 300, 340);
    panel.collide = 'false';
    panel.advance(4);
    expectAt(centre(upper, panel), 300, 380);
  });

  const filters = [
    ['group="a"', 'collides-with="A, b"', 340],
    ['group="c"', 'collides-with="a b"', 380],
    ['', 'collides-with="none"', 380],
    ['group="a" collides-with="b"', 'group="a" collides-with="a"', 380],
    ['sensor', '', 380],
  ];
  for (const [lower, upper, y] of filters) {
    it(`${y < 380 ? 'stacks' : 'does not stack'} <${upper}> on <${lower}>`, async () => {
      const scene = await tower(lower, upper);
      scene.panel.advance(4);
      expectAt(scene.upper.position, 300, y);
    });
  }

  it('tells both items, and an item of a wall, with the speed', async () => {
    const { panel, lower, upper } = await tower(
      '',
      'restitution="0"',
      'paused collide air-drag="0"',
    );
    panel.advance(0.1);
    const hits = record(panel, 'spring-collide');
    panel.advance(2);
    expect(hits.map(({ target, detail }) => [target, detail.other])).to.deep.equal([
      [lower, upper],
      [upper, lower],
    ]);
    expect(hits[0].detail.speed).to.be.closeTo(Math.sqrt(2 * 980 * 140), 5);
    upper.applyImpulse(2000, 0);
    panel.advance(0.3);
    expect(hits[2].detail).to.include({ other: panel, wall: 'right' });
  });

  it('does not report a touch again when an item in it changes', async () => {
    const { panel, upper } = await tower('', '');
    panel.advance(4);
    const hits = record(panel, 'spring-collide');
    upper.friction = 0.5;
    upper.firstChild.style.width = '62px';
    panel.advance(2);
    expect(hits).to.deep.equal([]);
  });

  it('lands an item on any element that a solid anchor is for', async () => {
    const { panel, a } = await stage(
      '<div id="title" style="position: absolute; left: 200px; top: 200px; width: 200px; height: 40px"></div><spring-anchor solid for="title"></spring-anchor>' +
        item('id="a" x="360" y="50"'),
    );
    panel.advance(4);
    expectAt(a.position, 360, 180);
  });

  for (const [name, style, y] of [
    ['is hidden', { display: 'none' }, 380],
    ['grows about its middle', { top: '180px', height: '80px' }, 160],
  ]) {
    it(`follows the box of a solid's element that ${name}`, async () => {
      const { panel, title, a } = await stage(
        '<div id="title" style="position: absolute; left: 200px; top: 200px; width: 200px; height: 40px"></div><spring-anchor solid for="title"></spring-anchor>' +
          item('id="a" x="300" y="180"'),
        '',
      );
      await frames(3);
      await until(() => panel.atRest);
      Object.assign(title.style, style);
      await until(() => !panel.atRest, 5000);
      await until(() => panel.atRest);
      expectAt(a.position, 300, y);
    });
  }

  it('lets a sensor report a fast item that passes through, even without collide', async () => {
    const { panel, gate, dart } = await stage(
      item('id="gate" x="300" y="200" mass="Infinity" sensor', block(2, 100)) +
        item('id="dart" x="50" y="200"', block(4, 4)),
      'paused gravity="0" air-drag="0" walls="none"',
    );
    const hits = record(gate, 'spring-collide');
    dart.applyImpulse(9000, 0);
    panel.advance(0.05);
    expect(hits.map(({ detail }) => detail.other)).to.deep.equal([dart]);
    expectAt(dart.position, 500, 200);
  });

  it('takes shapes from CSS or from shape, and follows the size of the content', async () => {
    const round = '<div style="width: 60px; height: 60px; border-radius: 50%"></div>';
    const tilted = (id, x, attributes, content) =>
      item(`id="${id}" x="${x}" y="300" angle="45" turn="none" ${attributes}`, content);
    const { panel, a, b, c, d, top } = await stage(
      tilted('a', 60, '', round) +
        tilted('b', 180, 'shape="box"', round) +
        tilted('c', 300, 'shape="circle"', block(60, 20)) +
        item('id="d" x="480" y="380"') +
        item('id="top" x="480" y="300"'),
      'paused collide',
    );
    panel.advance(4);
    [
      [a, 370],
      [b, 400 - 30 * Math.SQRT2],
      [c, 370],
    ].forEach(([element, y]) => expect(element.position.y).to.be.closeTo(y, 0.5));
    d.firstChild.style.height = '100px';
    await frames();
    panel.advance(4);
    expect(top.position.y).to.be.closeTo(280, 0.5);
  });

  it('drops what rested on a solid when that moves or is no longer solid', async () => {
    for (const change of [{ x: 100 }, { solid: false }]) {
      const scene = await stage(solid(300, 200, 100, 2) + item('id="a" x="300" y="50"'));
      scene.panel.advance(4);
      expectAt(scene.a.position, 300, 179);
      Object.assign(scene.solid, change);
      scene.panel.advance(4);
      expectAt(scene.a.position, 300, 380);
    }
  });

  it('keeps a pile inside and calm when the width is halved', async () => {
    const { panel } = await stage(
      Array.from({ length: 30 }, (_, i) =>
        item(`x="${40 + (i % 8) * 74}" y="${Math.floor(i / 8) * 50}"`),
      ).join(''),
      'paused collide',
    );
    panel.advance(6);
    panel.style.width = '300px';
    panel.advance(0.1);
    for (const { position } of panel.items) expect(position.x).to.be.within(15, 285);
    panel.advance(10);
    expect(panel.atRest).to.equal(true);
  });

  it('lets a homing item go home when one that was held against it is let go', async () => {
    const { panel, a, b } = await stage(
      item('id="a" homing turn="free"') + item('id="b" homing style="margin-left: 40px"'),
      'paused collide',
    );
    const home = centre(a);
    await mouse.down(b);
    await mouse.by(-46, 0, 3);
    panel.advance(5);
    expect(centre(a).x).to.be.below(home.x - 1);
    await mouse.up(250);
    panel.advance(5);
    expectAt(centre(a), home.x, home.y, 0.01);
  });

  it('does not have a column meet the cards of another, where those would be if that were at home', async () => {
    const column = (id, cards) =>
      `<spring-item id="${id}" homing><h3 style="margin: 0; height: 30px"></h3><div class="cards" style="width: 60px; height: 40px">${cards}</div></spring-item>`;
    const { panel, a, b, inA } = await stage(
      `<div class="columns" style="display: flex; gap: 20px">${column('a', item('id="inA" homing'))}${column('b', '')}</div>`,
      'paused collide sortable lists=".columns, .cards"',
    );
    const [home, cardHome] = [centre(a), centre(inA)];
    await mouse.down({ x: home.x, y: home.y - 20 });
    await mouse.by(200, 0, 4);
    panel.advance(5);
    expectAt(centre(b), home.x, home.y, 0.1);
    expect(centre(inA).y).to.be.closeTo(cardHome.y, 1);
  });

  it('blocks a drag at a solid, and launches nothing on release', async () => {
    const { a } = await stage(
      solid(300, 200, 2, 300) + item('id="a" x="100" y="200"'),
      'gravity="0"',
    );
    await mouse.down(a);
    await mouse.by(400, 0, 3);
    await frames(6);
    expectAt(a.position, 269, 200, 1);
    await mouse.by(60, 0, 3);
    await mouse.up();
    await frames(20);
    expectAt(a.position, 269, 200, 2);
  });
});
