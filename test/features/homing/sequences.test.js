import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { centre, mount } from '../../support/scenes.js';

const LAYOUTS = {
  'a grid': 'display: grid; grid-template-columns: repeat(auto-fill, minmax(47px, 1fr)); gap: 3px',
  'wrapping flex, right to left': 'display: flex; flex-wrap: wrap; gap: 1.5px; direction: rtl',
  'centred text': 'display: flow-root; text-align: center',
};
const FRAME = 1 / 60;
const isSeen = (item) => item.checkVisibility({ opacityProperty: true, visibilityProperty: true });

const action = fc.record({
  kind: fc.constantFrom('sort', 'filter', 'hide', 'insert', 'remove', 'resize'),
  number: fc.integer({ min: 2, max: 97 }),
  frames: fc.nat(12),
});

/** The same items twice: in a panel, and in a plain element that shows where CSS alone puts them. */
async function twins(layout, attributes) {
  const style = `${layout}; width: 600px; position: absolute; top: 0`;
  const { panel, plain } = await mount(
    `<spring-panel paused ${attributes} style="${style}"></spring-panel><div id="plain" style="${style}"></div>`,
  );
  const pairs = [];
  const add = (index) => {
    const pair = ['spring-item', 'span'].map((tag) => document.createElement(tag));
    for (const each of pair) {
      each.style.cssText = 'display: inline-block; font-size: 11px; padding: 0 2px';
      each.textContent = 'w'.repeat(1 + ((pairs.length * 7) % 4));
    }
    pair[0].homing = true;
    panel.insertBefore(pair[0], panel.children[index] ?? null);
    plain.insertBefore(pair[1], plain.children[index] ?? null);
    pairs.push(pair);
  };
  for (let i = 0; i < 200; i++) add(i);
  await panel.updateComplete;

  const show = (
    [item, span],
    { leaving = item.leaving, hidden = item.style.display === 'none' },
  ) => {
    item.leaving = leaving;
    item.style.display = hidden ? 'none' : 'inline-block';
    span.style.display = hidden || leaving ? 'none' : 'inline-block';
  };
  const actions = {
    sort(number) {
      const order = pairs.map((pair, i) => [(i * number) % 211, pair]).sort(([a], [b]) => a - b);
      [panel, plain].forEach((parent, side) =>
        parent.append(...order.map(([, pair]) => pair[side])),
      );
    },
    filter: (number) => pairs.forEach((pair, i) => show(pair, { leaving: (i * number) % 7 < 2 })),
    hide: (number) => pairs.forEach((pair, i) => show(pair, { hidden: i % number === 0 })),
    insert: (number) => [0, 1, 2].forEach((i) => add(number * i)),
    remove: (number) => pairs.splice(number, 1)[0].forEach((each) => each.remove()),
    resize: (number) => (panel.style.width = plain.style.width = `${400 + number * 3.7}px`),
  };
  return { panel, plain, pairs, actions };
}

/** The top left of its box before any turn, which a change of size leaves in place. */
function cornerOf(item) {
  const { x, y } = centre(item);
  const { width, height } = getComputedStyle(item);
  return { x: x - parseFloat(width) / 2, y: y - parseFloat(height) / 2 };
}

describe('200 homing items, through sorts, filters, inserts and resizes', () => {
  Object.entries(LAYOUTS).forEach(([name, layout], seed) => {
    const scripts = fc.sample(fc.array(action, { minLength: 10, maxLength: 14 }), {
      seed,
      numRuns: 2,
    });
    scripts.forEach((script, collide) => {
      it(`never jump, and end where CSS puts them, in ${name}${collide ? ', colliding' : ''}`, async () => {
        const { panel, plain, pairs, actions } = await twins(layout, collide ? 'collide' : '');
        const look = () =>
          new Map(
            pairs
              .filter(([item]) => isSeen(item))
              .map(([item]) => [
                item,
                { ...cornerOf(item), speed: Math.hypot(item.velocity.x, item.velocity.y) },
              ]),
          );
        let before = look();
        /** What is seen moves no further than its speed explains. */
        const expectSmooth = (seconds) => {
          const now = look();
          for (const [item, { x, y, speed }] of now) {
            const old = before.get(item);
            if (!old) continue;
            const reach = seconds && 1.2 * seconds * Math.max(speed, old.speed) + 1;
            expect(Math.hypot(x - old.x, y - old.y)).to.be.at.most(reach + 0.05);
          }
          before = now;
        };
        for (const { kind, number, frames } of script) {
          actions[kind](number);
          await panel.updateComplete;
          expectSmooth(0);
          for (let i = 0; i < frames; i++) {
            panel.advance(FRAME);
            expectSmooth(FRAME);
          }
        }
        panel.advance(4);
        expect([panel.atRest, panel.offsetHeight]).to.deep.equal([true, plain.offsetHeight]);
        for (const [item, span] of pairs) {
          expect(isSeen(item)).to.equal(span.checkVisibility());
          if (span.checkVisibility())
            expect(item.getBoundingClientRect().toJSON()).to.deep.equal(
              span.getBoundingClientRect().toJSON(),
            );
        }
      });
    });
  });
});
