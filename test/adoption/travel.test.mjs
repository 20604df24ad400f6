// The React and Vue pages whose items leave and travel. Each change is judged by the edges on both sides of it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pull, serve, visit } from './pages.mjs';
import { APPS, run, scratch } from './support.mjs';

const built = scratch();
run(APPS, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development', '--outDir', built);
const origin = await serve(built);

/** Each panel is paused as it comes, so that time passes only when a test says so. */
function prepare() {
  const panels = () => [...document.querySelectorAll('spring-panel')];
  new MutationObserver(() => panels().forEach((panel) => (panel.paused = true))).observe(document, {
    childList: true,
    subtree: true,
  });
  window.advance = async (seconds) => {
    await window.someFrames();
    await Promise.all(panels().map((panel) => panel.updateComplete));
    for (const panel of panels()) panel.advance(seconds);
    await window.someFrames();
  };
}

const advance = (page, seconds) => page.evaluate((seconds) => window.advance(seconds), seconds);

const edgesOf = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [left, top, right, bottom];
  });

/** Fails if what is seen after the action does not start where the other was seen before it. */
async function goesOn(page, from, action, to = from) {
  const before = await edgesOf(page, from);
  await action();
  await advance(page, 0);
  const after = await edgesOf(page, to);
  const jump = Math.max(...after.map((edge, i) => Math.abs(edge - before[i])));
  assert.ok(jump < 1, `${to} is at [${after}], and ${from} was at [${before}]`);
}

const click = (page, selector) => () => page.$eval(selector, (button) => button.click());
const LIKENESS = '#todo spring-panel >>> .stand-in > * > *';
const [CARD, OPEN] = ['#places .place:nth-of-type(2)', '.place.open'];

for (const framework of ['react', 'vue']) {
  const use = (test) => () =>
    visit(
      `${origin}/${framework}/travel.html`,
      async (page) => {
        await page.waitForSelector('#todo li');
        await advance(page, 3);
        await test(page);
      },
      prepare,
    );

  describe(framework, () => {
    it(
      'shows a filtered row going, and turns it round',
      use(async (page) => {
        const row = '[data-spring-value="Oil the shears"]';
        await page.$eval('[data-spring-value^=Turn] button', (button) => button.click());
        await advance(page, 3);
        await goesOn(page, row, () => page.type('#todo input', 'w'), LIKENESS);
        assert.equal((await page.$$('#todo li')).length, 2);
        await advance(page, 0.1);
        await goesOn(page, LIKENESS, () => page.keyboard.press('Backspace'), row);
        assert.equal(await page.$(LIKENESS), null);
      }),
    );

    it(
      'slides an underline, and back in mid-flight',
      use(async (page) => {
        const line = '#tabs spring-item';
        for (const tab of [3, 1, 2]) {
          await goesOn(page, line, click(page, `#tabs button:nth-of-type(${tab})`));
          await advance(page, tab === 2 ? 3 : 0.15);
        }
        const [[left, , right], tab] = await Promise.all(
          [line, '#tabs button:nth-of-type(2)'].map((selector) => edgesOf(page, selector)),
        );
        assert.deepEqual([left, right], [tab[0], tab[2]]);
      }),
    );

    for (const into of ['dialog', ...(framework === 'react' ? ['portal'] : [])])
      it(
        `opens a card into a ${into}, from which it is thrown back`,
        use(async (page) => {
          if (into === 'portal') await page.click('#portal');
          const place = await edgesOf(page, CARD);
          await goesOn(page, CARD, click(page, CARD), OPEN);
          await advance(page, 0.15);
          await goesOn(page, OPEN, click(page, `${OPEN} button`), CARD);
          await advance(page, 0.1);
          await goesOn(page, CARD, click(page, CARD), OPEN);
          await advance(page, 3);
          const [left, , right] = await edgesOf(page, OPEN);
          assert.equal(right - left, 280);
          await pull(page, await page.$(`${OPEN} button`), { x: 0, y: -200 });
          await advance(page, 1);
          await goesOn(page, OPEN, () => page.mouse.up(), CARD);
          await advance(page, 3);
          assert.deepEqual([await edgesOf(page, CARD), await page.$(OPEN)], [place, null]);
        }),
      );
  });
}
