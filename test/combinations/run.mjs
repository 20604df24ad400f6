// Plays a case in Chromium with real input. It watches from outside the page, which may freeze.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import mime from 'mime';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browser.mjs';
import { findRetainers } from '../support/retainers.mjs';
import { ATTRIBUTES } from './plan.mjs';

/** ms for which a page may fail to answer. Only a frozen one, or a very busy machine, takes as long. */
const FREEZE_TIME = Number(process.env.FREEZE_TIME ?? 30_000);

/** Serves the checkout, but with the library of `BUILD`, if that names another. */
async function serve() {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, 'http://localhost');
    const root = (pathname.startsWith('/dist/') && process.env.BUILD) || '.';
    const body = await readFile(join(root, pathname)).catch(() => null);
    response
      .writeHead(body ? 200 : 404, { 'content-type': mime.getType(pathname) ?? '' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** A mouse or a finger. */
class Hand {
  at = { x: 0, y: 0 };
  isDown = false;

  constructor(page, isFinger) {
    Object.assign(this, { page, isFinger });
  }

  async press(point) {
    await this.release();
    const { mouse, touchscreen } = this.page;
    [this.at, this.isDown] = [point, true];
    if (!this.isFinger) return mouse.move(point.x, point.y).then(() => mouse.down());
    await touchscreen.touchStart(point.x, point.y);
    // Long enough to be a hold.
    await sleep(280);
  }

  async moveTo({ x, y }) {
    const from = this.at;
    this.at = { x, y };
    if (!this.isFinger) return this.page.mouse.move(x, y, { steps: 3 });
    for (const part of this.isDown ? [1 / 3, 2 / 3, 1] : [])
      await this.page.touchscreen.touchMove(
        from.x + part * (x - from.x),
        from.y + part * (y - from.y),
      );
  }

  async release() {
    if (this.isDown)
      await (this.isFinger ? this.page.touchscreen.touchEnd() : this.page.mouse.up());
    this.isDown = false;
  }
}

async function play(page, plan) {
  const stage = (name, ...values) =>
    page.evaluate((name, values) => globalThis.stage[name](...values), name, values);
  const hand = new Hand(page, plan.page.pointer === 'touch');
  const steps = {
    press: async ({ a }) => hand.press(await stage('handleOf', a)),
    pressHost: async () => hand.press(await stage('gripOfHost')),
    moveOver: async ({ a, b }) => hand.moveTo(await stage('placeOver', a, b)),
    moveBy: async ({ x, y }) =>
      hand.moveTo(await stage('inWindow', { x: hand.at.x + x, y: hand.at.y + y })),
    release: () => hand.release(),
    async drop() {
      const isHeld = await stage('notePreview', hand.isDown && hand.at);
      if (isHeld && (await stage('isHeldByKeys'))) await page.keyboard.press('Space');
      await hand.release();
      return steps.rest();
    },
    key: ({ key }) => page.keyboard.press(key),
    focus: ({ a }) => stage('focus', a),
    scroll: ({ a, by }) => stage('scroll', a, by),
    wait: ({ frames }) => stage('frames', frames),
    rest: () => stage('check'),
  };
  const survivors = async () => {
    const devtools = await page.createCDPSession();
    // The browser itself holds on to the last link that was pulled, and to the last text that had the caret.
    await stage('showDecoys');
    await page.mouse.move(2, 10);
    await page.mouse.down();
    await page.mouse.move(18, 10, { steps: 2 });
    await page.mouse.up();
    await page.mouse.click(10, 30);
    await page.keyboard.type('x');
    for (let tries = 0; ; tries++) {
      await devtools.send('HeapProfiler.collectGarbage');
      const names = await stage('survivors');
      if (!names.length) return [];
      if (tries === 8) {
        await stage('markSurvivors');
        const { path, isBrowsersOwn } = await findRetainers(devtools);
        return isBrowsersOwn ? [] : [`not freed: ${names}${path}`];
      }
      await sleep(30 * tries);
    }
  };

  await stage('mount', plan.page, ATTRIBUTES);
  for (const step of plan.steps) {
    await stage(
      'noteFocus',
      step.do.startsWith('press') || step.key === 'Tab' || (hand.isFinger && hand.isDown),
    );
    const faults = await (steps[step.do]?.(step) ?? stage('edit', step.do, step.a, step.b));
    if (Array.isArray(faults) && faults.length) return faults;
  }
  // Some pages go while they are still held or moving.
  if (!plan.page.unmountsAtOnce) {
    await hand.release();
    if (await stage('isHolding')) await page.keyboard.press('Escape');
    const faults = (await stage('isHolding')) ? ['it is still held'] : await stage('check');
    if (faults.length) return faults;
    if (plan.page.emptiesHidden) await stage('emptyHidden');
    const kept = await survivors();
    if (kept.length) return kept;
  }
  await stage('unmount');
  await hand.release();
  return [...(await survivors()), ...(await stage('faults'))];
}

/** A browser of its own, since real input needs its page in front. */
export class Runner {
  #server = serve();
  #browser;

  /** Gives the faults that the case shows. */
  async run(plan) {
    this.#browser ??= await puppeteer.launch({ ...launchOptions, protocolTimeout: 0 });
    const page = await this.#browser.newPage();
    const thrown = [];
    page.on('pageerror', (error) => thrown.push(String(error.stack ?? error)));
    await page.setViewport({ width: 800, height: 600, hasTouch: plan.page.pointer === 'touch' });
    if (plan.page.motion === 'reduced')
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    const { port } = (await this.#server).address();
    await page.goto(`http://127.0.0.1:${port}/test/combinations/stage.html`);
    // A finger's swipe must not go back to the blank page.
    await (await page.createCDPSession()).send('Page.resetNavigationHistory');

    const playing = play(page, plan).catch((error) => [String(error.stack)]);
    page.on('error', () => thrown.push('the page has crashed'));
    const faults = await Promise.race([playing, frozen(page, playing)]);
    if (faults) await page.close();
    else await this.#kill();
    return [...thrown, ...(faults ?? ['the page is frozen'])];
  }

  async close() {
    await this.#browser?.close();
    (await this.#server).close().closeAllConnections();
  }

  async #kill() {
    const browser = this.#browser.process();
    this.#browser = undefined;
    // Its whole group, or the frozen page would go on.
    process.kill(-browser.pid, 'SIGKILL');
    await once(browser, 'exit');
  }
}

/** Resolves with nothing once the page fails to run a timer. */
async function frozen(page, playing) {
  let isOver = false;
  void playing.then(() => (isOver = true));
  while (!isOver) {
    const answer = page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500, true)));
    const timeout = sleep(FREEZE_TIME, false, { ref: false });
    if (!(await Promise.race([answer.catch(() => true), timeout]))) return undefined;
  }
  return playing;
}
