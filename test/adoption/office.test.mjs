// The React page whose drags leave their lists, by mouse, touch and keys.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve, visit } from './pages.mjs';
import { APPS, run, scratch } from './support.mjs';

const built = scratch();
run(APPS, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development', '--outDir', built);
const origin = await serve(built);

const named = (value) => `[data-spring-value="${value}"]`;

async function centreOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each takes an element, and gives the functions that move the hand and let go. */
const POINTERS = {
  async mouse({ mouse }, from) {
    await mouse.move(from.x, from.y);
    await mouse.down();
    return [({ x, y }) => mouse.move(x, y, { steps: 6 }), () => mouse.up()];
  },
  async touch({ touchscreen }, from) {
    await touchscreen.touchStart(from.x, from.y);
    await sleep(400);
    const move = async ({ x, y }) => {
      for (const part of [0.3, 0.6, 1])
        await touchscreen.touchMove(from.x + part * (x - from.x), from.y + part * (y - from.y));
      from = { x, y };
    };
    return [move, () => touchscreen.touchEnd()];
  },
};

const frames = (page) => page.evaluate(() => window.someFrames());

/** @param to A selector, or an offset. @param meanwhile Runs while it is held there. */
async function drag(page, input, { take, to, keys, meanwhile }) {
  if (input === 'keys') {
    await page.$eval(take, (element) => element.closest('li, .row:not(p)').focus());
    for (const key of ['Space', ...keys, 'Space'])
      await page.keyboard.press(key).then(() => frames(page));
  } else {
    const from = await centreOf(page, take);
    const end =
      typeof to === 'string' ? await centreOf(page, to) : { x: from.x + to.x, y: from.y + to.y };
    const [move, release] = await POINTERS[input](page, from);
    await move(end);
    await frames(page);
    await meanwhile?.();
    await sleep(150);
    await release();
  }
  await page.waitForFunction(async () => {
    await window.someFrames();
    const panels = [...document.querySelectorAll('spring-panel')];
    const isOver = (panel) => (
      panel.advance(1),
      panel.atRest && !panel.shadowRoot.querySelector(':popover-open')
    );
    return panels.every(isOver) && !document.querySelector('[popover]');
  });
}

const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));

for (const input of ['mouse', 'touch', 'keys']) {
  const check = (title, use) =>
    it(title, () =>
      visit(`${origin}/react/office.html`, async (page) => {
        await page.setViewport({ width: 800, height: 1200, hasTouch: input === 'touch' });
        await page.waitForFunction(
          () => document.querySelector('#ledger spring-each')?.items?.length,
        );
        await page.$$eval('spring-panel', async (panels) => {
          await Promise.all(panels.map((panel) => panel.updateComplete));
          for (const panel of panels) panel.settle();
        });
        await use(page, (gesture) => drag(page, input, gesture));
      }),
    );

  describe(`React, by ${input}`, () => {
    check('goods go from a line to the cart, and stay on the line', async (page, drag) => {
      await drag({ take: '#shop spring-item', to: '#cart', keys: ['ArrowUp'] });
      assert.deepEqual(await textsOf(page, '#cart'), ['Cart: Hat']);
      assert.equal(await page.$eval('clothes-line', ({ value }) => `${value}`), 'Hat,Scarf');
    });

    check(
      'three selected letters go to a folder, and another to a bin in a portal',
      async (page, drag) => {
        await drag({ take: named('Seeds'), to: '#folder', keys: ['ArrowLeft'] });
        assert.deepEqual(await textsOf(page, '#folder, #mail li'), ['Garden: 3', 'Water', 'Shed']);
        await drag({ take: named('Shed'), to: '#bin', keys: ['ArrowRight'] });
        assert.deepEqual(await textsOf(page, '#folder, #mail li'), ['Garden: 3', 'Water']);
      },
    );

    check('a palette gives a copy to a form in another panel', async (page, drag) => {
      await drag({ take: named('Date'), to: '#form', keys: ['ArrowRight'] });
      assert.deepEqual(await textsOf(page, '#builder li'), ['Text', 'Date', 'Name', 'Date']);
    });

    check('a row is indented into a closed branch, which opens', async (page, drag) => {
      await drag({ take: `${named('Fence')} p`, to: { x: 30, y: 0 }, keys: ['ArrowRight'] });
      assert.deepEqual(await textsOf(page, '[data-of=Summer]:not([hidden]) p'), ['Fence', 'Nets']);
    });

    check(
      'one of 10,000 virtual rows is moved past those that were rendered',
      async (page, drag) => {
        const scroll = async () => {
          await page.$eval('.scroller', (box) => (box.scrollTop = 36 * 5000));
          await page.waitForSelector(named('Row 5002'));
          await frames(page);
        };
        await drag({
          take: named('Row 0'),
          to: { x: 0, y: 72 },
          meanwhile: scroll,
          keys: Array(9).fill('ArrowDown'),
        });
        const rows = await textsOf(page, '#ledger .row');
        const last = input === 'keys' ? 9 : 5002;
        assert.deepEqual(rows.slice(rows.indexOf('Row 0') - 1).slice(0, 2), [
          `Row ${last}`,
          'Row 0',
        ]);
      },
    );
  });
}
