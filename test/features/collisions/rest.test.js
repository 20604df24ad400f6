// Whatever holds each of them, things that press on each other come to rest.
import { expect, fixtureCleanup } from '@open-wc/testing';
import fc from 'fast-check';
import 'spring-panel/force';
import 'spring-panel/mesh';
import { block, expectAt, hook, item, stage } from '../../support/scenes.js';

const PLAIN_HOMING = ['homing', 'homing mass="50"', 'homing bounce="0.7"', 'homing period="2"'];
const KINDS = [
  ...PLAIN_HOMING,
  '',
  'solid',
  'snap="40"',
  'snap="40" mass="20"',
  'mass="Infinity"',
  'mass="0.05"',
  'to="hook"',
  'to="hook" homing',
  'homing depth="-200"',
  'homing angle="30"',
  'swipe="left right"',
  'gravity="-500"',
  'turn="free" shape="circle"',
];

const between = (min, max) => fc.integer({ min, max });
const thing = fc.tuple(
  fc.constantFrom(...KINDS),
  between(150, 350),
  between(120, 380),
  between(20, 160),
  between(20, 100),
);

function markupOf([kind, x, y, width, height]) {
  const attributes = `class="thing" ${kind} x="${x}" y="${y}" style="width: ${width}px; height: ${height}px"`;
  return kind === 'solid' ? `<spring-anchor ${attributes}></spring-anchor>` : item(attributes, '');
}

const blob = (x, y, size) =>
  `<spring-mesh kind="blob" x="${x}" y="${y}" style="width: ${size}px; height: ${size}px"></spring-mesh>`;

/** Pushes each item, and gives the scene a minute. */
async function expectRest(things, push = 0, attributes = '') {
  const content = hook(250) + things.map(markupOf).join('');
  const { panel } = await stage(content, `paused collide ${attributes}`);
  panel.advance(1);
  panel.items.forEach((each, i) =>
    each.applyImpulse(push * Math.sin(5 * i + 1), push * Math.cos(3 * i)),
  );
  panel.advance(60);
  expect(panel.atRest).to.equal(true);
  return panel;
}

describe('coming to rest', () => {
  it('ends for a hung box that is dragged along the floor', () =>
    expectRest([['to="hook"', 176, 379, 82, 24]]));

  it('ends for a hung box that slides along a homing one', () =>
    expectRest(
      [
        ['homing period="2"', 321, 285, 159, 53],
        ['to="hook"', 281, 338, 103, 89],
      ],
      0,
      'gravity="0"',
    ));

  it('ends for a light box between a heavy one and a solid', () =>
    expectRest(
      [
        ['homing mass="50"', 185, 274, 37, 40],
        ['solid', 225, 356, 119, 92],
        ['snap="40"', 232, 351, 102, 29],
      ],
      300,
      'gravity="0"',
    ));

  it('ends for a blob that is stretched over an item', async () => {
    const box = markupOf(['', 250, 200, 72, 72]);
    const { panel } = await stage(box + blob(250, 200, 100), 'paused collide');
    panel.advance(30);
    expect(panel.atRest).to.equal(true);
  });

  it('ends for items that repel each other, and that a blob lies against', async () => {
    const boxes = [180, 250, 320].map((x) => markupOf(['', x, 370, 50, 50])).join('');
    const content = `${boxes}<spring-force kind="repel"></spring-force>${blob(215, 200, 80)}`;
    const { panel } = await stage(content, 'paused collide');
    panel.advance(30);
    expect(panel.atRest).to.equal(true);
  });

  it('does not stop a box that is seen to slide', async () => {
    const puck = item('id="puck" x="50" y="380" friction="0"');
    const scene = await stage(puck, 'paused collide air-drag="0"');
    scene.puck.applyImpulse(10, 0);
    scene.panel.advance(40);
    expectAt(scene.puck.position, 450, 380, 1);
  });

  it('does not stop boxes that touch, and slide as one', async () => {
    const row = [40, 80, 120, 160, 200].map((x) => markupOf(['friction="0"', x, 380, 40, 40]));
    const { panel } = await stage(row.join(''), 'paused collide gravity="24 980" air-drag="1.2"');
    panel.advance(10);
    // x = v·(t − 1 / k), with the final speed v = a / k.
    expectAt(panel.items[0].position, 40 + 20 * (10 - 1 / 1.2), 380, 1);
  });

  for (const kind of ['homing', 'snap="i" snap-index="0"']) {
    it(`ends for an item with ${kind} that a force holds a hair off its place`, async () => {
      // The pull of either is over 100 px/s² for each px.
      const slot = '<i style="position: absolute; left: 290px; top: 190px; padding: 10px"></i>';
      const force = '<spring-force fx="20 + 5 * (x - 300)"></spring-force>';
      const { panel } = await stage(force + slot + markupOf([kind, 300, 200, 60, 60]));
      panel.advance(10);
      expect(panel.atRest).to.equal(true);
      expectAt(panel.items[0].position, 300, 200);
    });
  }

  it('ends for homing items that repel each other', async () => {
    const row = [
      [112, 78],
      [29, 51],
      [90, 45],
    ].map(([width, height]) => item('homing', block(width, height)));
    const { panel } = await stage(`${row.join('')}<spring-force kind="repel"></spring-force>`);
    panel.advance(20);
    expect(panel.atRest).to.equal(true);
  });

  it('ends for any mix, and homing items are home once the others have gone', async () => {
    const mix = fc.array(thing, { minLength: 2, maxLength: 9, size: 'max' });
    const holds = async (things, push) => {
      fixtureCleanup();
      const panel = await expectRest(things, push);
      const elements = [...panel.querySelectorAll('.thing')];
      const stays = (i) => PLAIN_HOMING.includes(things[i][0]);
      elements.forEach((element, i) => stays(i) || element.remove());
      await panel.updateComplete;
      panel.advance(30);
      things.forEach(([, x, y], i) => stays(i) && expectAt(elements[i].position, x, y, 0.5));
    };
    await fc.assert(fc.asyncProperty(mix, fc.constantFrom(0, 300, 1200), holds), {
      seed: 1,
      numRuns: 120,
    });
  });

  it('leaves nothing in the air after an edit: woken again, all stay where they are', async () => {
    const EDITS = {
      remove: (element) => element.remove(),
      hide: (element) => (element.hidden = true),
      untie: (element) => element.removeAttribute('to'),
      pin: (element) => element.setAttribute('mass', 'Infinity'),
      unpin: (element) => element.removeAttribute('mass'),
      shrink: (element) => (element.style.height = '10px'),
    };
    const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(3));
    const mix = fc.array(thing, { minLength: 2, maxLength: 2 });
    const holds = async (others, [name, index]) => {
      fixtureCleanup();
      const chain = [
        ['id="upper" to="hook"', 250, 60, 40, 20],
        ['to="upper"', 250, 110, 40, 20],
      ];
      const panel = await expectRest([...chain, ...others]);
      EDITS[name](panel.querySelectorAll('.thing')[index]);
      await panel.updateComplete;
      panel.advance(60);
      const places = panel.items.map(({ position }) => position);
      for (const each of panel.items) each.applyImpulse(0, 0);
      panel.advance(0.5);
      panel.items.forEach(({ position }, i) => expectAt(position, places[i].x, places[i].y, 3));
    };
    await fc.assert(fc.asyncProperty(mix, edit, holds), { seed: 1, numRuns: 120 });
  });
});
