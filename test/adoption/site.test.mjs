import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { serve, visit } from './pages.mjs';
import { ROOT, run, scratch } from './support.mjs';

const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder)).filter((file) => file.endsWith('.html'));
const scenes = pagesIn('demo/scenes').map((file) => basename(file, '.html'));

run(ROOT, 'node', 'tools/site.mjs');
const host = scratch();
cpSync(join(ROOT, 'site'), join(host, 'some/where'), { recursive: true });
const site = `${await serve(host)}/some/where/`;

const loaded = (page) =>
  page.waitForFunction(
    () => !document.querySelector('[data-scene]:not(:has(pre)), :not(:defined)'),
  );

const inView = (page, scene) =>
  page.waitForFunction(
    (section) => {
      const { top } = document.querySelector(section).getBoundingClientRect();
      return top >= 0 && top < innerHeight / 2;
    },
    {},
    `[data-scene="${scene}"]`,
  );

test('from a sub-path, the site links to every demo and copies its markup', () =>
  visit(site, async (page) => {
    await page
      .browserContext()
      .overridePermissions(site, ['clipboard-read', 'clipboard-sanitized-write']);
    await loaded(page);
    await page.waitForSelector('spring-feed spring-item');
    for (const scene of scenes) {
      await page.$eval(`nav a[href="#demo-${scene}"]`, (link) => link.click());
      const copy = await page.$(`:target[data-scene="${scene}"] .copy`);
      await copy.click();
      await page.waitForFunction((button) => button.textContent === 'Copied', {}, copy);
      assert.equal(
        await page.evaluate(() => navigator.clipboard.readText()),
        readFileSync(join(ROOT, `demo/scenes/${scene}.html`), 'utf8'),
      );
    }
  }));

test("a demo's address opens the site at that demo", () =>
  visit(`${site}#demo-flip`, async (page) => {
    await loaded(page);
    await inView(page, 'flip');
  }));

test('each other page is linked from the first, and runs', async () => {
  let links;
  await visit(site, async (page) => {
    links = await page.$$eval('a[href]', (all) =>
      all.map(({ origin, pathname }) => origin + pathname),
    );
  });
  for (const link of new Set(links))
    if (link.startsWith(new URL(site).origin))
      assert.ok(link.startsWith(site) && (await fetch(link)).ok, link);
  for (const file of pagesIn('demo').filter((file) => file !== 'index.html')) {
    assert.ok(links.includes(site + file), `Nothing links to ${file}.`);
    await visit(site + file, loaded);
  }
});
