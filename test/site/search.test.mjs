import assert from 'node:assert/strict';
import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { browse, DESKTOP, FOLDER, SITE } from './support.mjs';

/** Presses Enter, and gives the place in the site that it leads to. */
async function enter(page) {
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  return page.url().replace(SITE, '');
}

async function ask(page, open, query) {
  await open('docs/changelog.html');
  await page.keyboard.press('/');
  await page.keyboard.sendCharacter(query);
}

test('words, tags and questions lead to their page', (t) =>
  browse(DESKTOP, async (page, open) => {
    for (const [query, place] of [
      ['forced colours', /^docs\/accessibility.html#forced-colours/],
      ['rag doll', /^examples\/doll/],
      ['<spring-item>', /^docs\/elements.html#spring-item$/],
      ['</spring-panel>', /^docs\/elements.html#spring-panel$/],
      ['<clothes-line y="40">', /^docs\/elements.html#clothes-line$/],
      ['spring item', /^docs\/elements.html#spring-item$/],
      ['rest-length', /^docs\/elements.html#spring-(link|item)$/],
      ['air drag', /^docs\/elements.html#spring-(panel|item)$/],
      ['--spring-accent', /^docs\/elements.html#spring-(plot|timeline)$/],
      ['TypeScript', /^docs\/frameworks.html#types$/],
      ["what's the license?", /^docs\/index.html/],
      ['does it work in Safari?', /^docs\/(install|index).html/],
      ['make a bottom sheet', /sheet/],
      ['How do I sort a list?', /^docs\/sortable/],
      ['does it work with React?', /^docs\/frameworks/],
      ['why is nothing moving', /#when-nothing-moves$/],
      ['can I download a graph as CSV for my students', /^docs\/timeline-and-plots/],
    ])
      await t.test(query, async () => {
        await ask(page, open, query);
        assert.match(await enter(page), place);
      });
  }));

test('a tag is shown as it is written, and as text', () =>
  browse(DESKTOP, async (page, open) => {
    await ask(page, open, 'spring-item');
    const title = await page.waitForSelector('#search li b');
    assert.equal(await title.evaluate((each) => each.textContent), '<spring-item>');
    assert.equal(await page.$('#search spring-item'), null);
  }));

test('nonsense finds nothing', () =>
  browse(DESKTOP, async (page, open) => {
    await ask(page, open, 'xyzzy');
    await page.waitForSelector('#search [role=status]::-p-text(No results)');
  }));

test('Enter follows what is in the field, not the list of the word before', () =>
  browse(DESKTOP, async (page, open) => {
    await ask(page, open, 'kanban');
    await page.waitForSelector('#search li');
    await page.$eval('#search input', (field) => field.select());
    await page.keyboard.sendCharacter('rag doll');
    assert.equal(await enter(page), 'examples/doll.html');
  }));

const INDEX = join(FOLDER, 'pagefind');

for (const part of [/^pagefind\.js/, /entry/, /^wasm\.en/, /pf_meta$/, /^index$/, /^fragment$/])
  test(`search works again after ${part} has failed to load`, () =>
    browse(DESKTOP, async (page, open) => {
      // The failure is logged, and the host would have it cached.
      page.removeAllListeners('console').removeAllListeners('pageerror');
      await page.setCacheEnabled(false);
      const path = join(
        INDEX,
        readdirSync(INDEX).find((name) => part.test(name)),
      );
      renameSync(path, `${path}.gone`);
      try {
        await ask(page, open, 'rag doll');
        await page.waitForSelector('#search [role=status]:not(:empty)');
        assert.equal(await page.$('#search li'), null);
      } finally {
        renameSync(`${path}.gone`, path);
      }
      assert.equal(await enter(page), 'examples/doll.html');
    }));
