import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'parse5';
import { readScenes } from '../../website/scenes.mjs';
import { pull } from '../adoption/pages.mjs';
import { browse, DESKTOP, exampleIn, FOLDER, PHONE, SITE, started } from './support.mjs';

const elementsIn = (node) =>
  (node.childNodes ?? []).flatMap((child) => [child, ...elementsIn(child)]);
const valuesOf = (elements, ...names) =>
  elements.flatMap(({ attrs = [] }) =>
    attrs.filter(({ name }) => names.includes(name)).map(({ value }) => value),
  );

const PAGES = new Map(
  readdirSync(FOLDER, { recursive: true })
    .filter((file) => file.endsWith('.html') && !file.includes('previews'))
    .map((file) => [file, elementsIn(parse(readFileSync(join(FOLDER, file), 'utf8')))]),
);

test('every link stays in the site and finds its file and heading, and every page is linked', () => {
  const linked = new Set();
  const faults = [];
  for (const [page, elements] of PAGES)
    for (const element of elements)
      for (const address of valuesOf([element], 'href', 'src', 'data-src')) {
        if (element.tagName === 'a' && /^https:/.test(address)) continue;
        const [url, id] = new URL(address, SITE + page).href.split('#');
        const file = url.replace(SITE, '').replace(/(^|\/)$/, '$1index.html');
        linked.add(file);
        if (
          !existsSync(join(FOLDER, file)) ||
          (id && !valuesOf(PAGES.get(file), 'id').includes(id))
        )
          faults.push(`${page}: ${address}`);
      }
  assert.deepEqual(faults, []);
  const expected = [
    ...readScenes().map(({ name }) => `examples/${name}.html`),
    ...readdirSync('docs').flatMap((file) =>
      file.endsWith('.md') ? `docs/${file.replace(/md$/, 'html')}` : [],
    ),
  ];
  assert.deepEqual(
    expected.filter((page) => !linked.has(page)),
    [],
  );
});

for (const [device, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
  test(`on a ${device}, the first screen's scene starts by itself, and rests in sight`, () =>
    browse(viewport, async (page, open) => {
      await open('');
      await started(page);
      await page.waitForFunction(() => document.querySelector('.hero spring-panel').time > 0.2);
      const state = await page.$eval('.hero spring-panel', (panel) => {
        panel.advance(20);
        const inSight = panel.items.every((item) => {
          const { top, bottom } = item.getBoundingClientRect();
          return top > panel.getBoundingClientRect().top && bottom <= innerHeight;
        });
        return { atRest: panel.atRest, inSight };
      });
      assert.deepEqual(state, { atRest: true, inSight: true });
    }));

test("the manual's examples run, and follow a real drag", () =>
  browse(DESKTOP, async (page, open) => {
    await open('docs/guide.html');
    const frame = await exampleIn(page);
    await frame.$eval('spring-panel', (panel) => panel.settle());
    await pull(page, await frame.$('spring-item'), { x: 80, y: 20 });
    await frame.waitForSelector('spring-item:state(grabbed)');
    await page.mouse.up();
  }));

test("an example's card is still, and plays under the pointer", () =>
  browse({ width: 400, height: 400 }, async (page, open) => {
    await open('examples/#sort');
    const card = await page.$('.card[href="board.html"]');
    const frame = await (await card.waitForSelector('iframe.ready')).contentFrame();
    assert.equal(await frame.$eval('spring-panel', ({ paused }) => paused), true);
    await frame.$eval('spring-panel', (panel) =>
      panel.addEventListener('spring-wake', () => (window.hasWoken = true)),
    );
    await card.hover();
    await frame.waitForFunction(() => window.hasWoken);
  }));

/** Of the site itself. test/access checks each scene. */
async function violationsIn(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const faults = [];
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const { violations, passes } = await page.evaluate(() =>
      window.axe.run({
        iframes: false,
        resultTypes: ['violations'],
        rules: { 'target-size': { enabled: true } },
      }),
    );
    assert.ok(passes.length);
    for (const { id, nodes } of violations)
      faults.push(
        ...nodes.map(
          ({ target, failureSummary }) => `${value} ${id}: ${target}: ${failureSummary}`,
        ),
      );
  }
  return faults;
}

for (const [path, viewport] of [
  ['', DESKTOP],
  ['examples/', PHONE],
  ['examples/cord.html', DESKTOP],
  ['docs/accessibility.html', PHONE],
])
  test(`axe passes /${path} at ${viewport.width} px, in light and dark`, () =>
    browse(viewport, async (page, open) => {
      await open(path);
      await started(page);
      await page.$$eval('spring-panel', (panels) => panels.forEach((panel) => panel.settle()));
      assert.deepEqual(await violationsIn(page), []);
    }));

test('axe passes the search dialog', () =>
  browse(DESKTOP, async (page, open) => {
    await open('docs/frameworks.html');
    await page.click('#open-search');
    await page.keyboard.sendCharacter('rope');
    await page.waitForSelector('#search li');
    assert.deepEqual(await violationsIn(page), []);
  }));
