// What a page pays: main-thread time in Chromium, read from the browser's own counters.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startDevServer } from '@web/dev-server';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../support/browser.mjs';
import { median, ratio, report, rounded, verdict } from './measure.mjs';

/** Short turns, since the machine's speed changes from one second to the next. */
const TURNS = 12;
/** Each round has new tabs, since two that show the same scene can differ by a tenth for life. */
const ROUNDS = 5;
const FRAMES_IN_TURN = 10;
const MOUNTS = 9;
const COLUMNS = {
  'ms a frame': 'TaskDuration',
  script: 'ScriptDuration',
  style: 'RecalcStyleDuration',
  layout: 'LayoutDuration',
  'paint and other': 'TaskOtherDuration',
};

/** Serves the library of `BUILD`, and the React page as a production bundle. */
async function serve({ path }) {
  if (path.startsWith('/dist/') && process.env.BUILD)
    return readFile(join(process.env.BUILD, path), 'utf8');
  if (!path.endsWith('/libraries/react.js')) return undefined;
  const { outputFiles } = await build({
    entryPoints: [`.${path}`],
    bundle: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['../markup.js', './spring-panel.js'],
    write: false,
  });
  return outputFiles[0].text;
}

export async function inBrowser(measure) {
  const server = await startDevServer({
    config: { nodeResolve: true, plugins: [{ name: 'bench', serve }] },
    readCliArgs: false,
    logStartMessage: false,
  });
  const browser = await puppeteer.launch({ ...launchOptions, protocolTimeout: 600_000 });
  try {
    console.log(`\n${await browser.version()}`);
    await measure(async (file = 'page.html') => {
      const page = await browser.newPage();
      page.on('pageerror', (error) => {
        console.error(error);
        process.exitCode = 1;
      });
      await page.setViewport({ width: 1200, height: 800 });
      await page.goto(`http://localhost:${server.config.port}/test/bench/${file}`);
      const session = await page.createCDPSession();
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      const call = (name, ...given) =>
        page.evaluate((name, given) => globalThis.bench[name](...given), name, given);
      const counters = async () => {
        const { metrics } = await session.send('Performance.getMetrics');
        return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
      };
      return { page, session, call, counters };
    });
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** Shows each scene in turn in a new tab. Gives for each, by turn, a reader of its counters' milliseconds a frame. */
async function takeTurns(openTab, scenes) {
  const tabs = [];
  for (const scene of scenes) {
    tabs.push({ ...(await openTab()), turns: [] });
    await tabs.at(-1).call(...scene);
    await tabs.at(-1).call('frames', 90);
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { page, call, counters, turns } of tabs) {
      await page.bringToFront();
      await call('frames', 4);
      const before = await counters();
      await call('frames', FRAMES_IN_TURN);
      const after = await counters();
      turns.push((counter) => (1000 * (after[counter] - before[counter])) / FRAMES_IN_TURN);
    }
  }
  for (const { page } of tabs) await page.close();
  return tabs.map(({ turns }) => turns);
}

/** Prints where each scene's time goes, and gives its milliseconds a frame in each turn. */
async function timeFrames(openTab, scenes) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await takeTurns(openTab, Object.values(scenes)));
  const times = (scene, counter) =>
    rounds.flatMap((round) => round[scene].map((spent) => spent(counter)));
  const rows = Object.keys(scenes).map((name, i) => [
    name,
    Object.fromEntries(
      Object.entries(COLUMNS).map(([column, counter]) => [
        column,
        rounded(median(times(i, counter))),
      ]),
    ),
  ]);
  console.table(Object.fromEntries(rows));
  return rows.map((_, i) => times(i, 'TaskDuration'));
}

export async function compareFrames(openTab) {
  console.log('\n500 items that drift, spin and bounce off the walls.');
  const [ours, bare] = await timeFrames(openTab, {
    'spring-panel': ['drifting', 500],
    'a bare loop': ['bare', 500],
  });
  const over = ratio(ours, bare);
  verdict('500 moving, over a bare loop', over, 'at most 1.5', over <= 1.5);
}

export async function compareMounts(openTab) {
  console.log('\nMounting items.');
  const { call, counters } = await openTab();
  for (const kind of ['placed', 'hung', 'homing']) {
    const times = { 100: [], 1000: [] };
    const layouts = [];
    for (let turn = -2; turn < MOUNTS; turn++) {
      for (const count of [100, 1000]) {
        await call('clear');
        await call('frames', 3);
        const before = await counters();
        const time = await call('mount', kind, count);
        await call('frames', 3);
        if (turn < 0) continue;
        times[count].push(time);
        layouts.push((await counters()).LayoutCount - before.LayoutCount);
      }
    }
    const over = ratio(times[1000], times[100]);
    report(`1,000 ${kind} in ${rounded(median(times[1000]))} ms, over 100`, over);
    report('layouts until three frames later', Math.max(...layouts));
  }
}
