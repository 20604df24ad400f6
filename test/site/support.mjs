import assert from 'node:assert/strict';
import { join } from 'node:path';
import { serve, visit } from '../adoption/pages.mjs';
import { ROOT, run, scratch } from '../adoption/support.mjs';

const host = scratch();

/** A fresh build of the site, and its address, which is not the top of its host. */
export const FOLDER = join(host, 'some/where');
run(ROOT, 'node', 'tools/site.mjs', FOLDER);
export const SITE = `${await serve(host, { 'cache-control': 'max-age=3600' })}/some/where/`;

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };

/** As `visit`, with `open(path)`. It also fails if a page asks for anything outside the site. */
export const browse = (viewport, use) =>
  visit('about:blank', async (page) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.setViewport(viewport);
    await use(page, (path) => page.goto(SITE + path));
    // What one test edits must not come back in the next.
    if (page.url().startsWith(SITE)) await page.evaluate(() => localStorage.clear());
    const isOutside = (url) => /^https?:/.test(url) && !url.startsWith(SITE);
    assert.deepEqual(requests.filter(isOutside), []);
  });

/** Waits until the tags in a page or frame have their code and their content. */
export async function started(frame) {
  await frame.waitForFunction(
    () => !document.querySelector('spring-feed:not(:has(spring-item)), :not(:defined)'),
    { polling: 20 },
  );
  await frame.$$eval('spring-panel', async (panels) => {
    for (const panel of panels) await panel.updateComplete;
  });
}

/** The frame of the page's first example, once that runs. */
export async function exampleIn(page) {
  await page.$eval('live-example', (example) => example.scrollIntoView({ block: 'nearest' }));
  const frame = await (await page.waitForSelector('.stage iframe:not(.loading)')).contentFrame();
  await started(frame);
  return frame;
}
