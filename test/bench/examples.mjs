// What each example of the gallery costs while it is used. `SCREEN=2` sets the pixel ratio, and
// `SLOWDOWN=4` slows the processor.
import { setTimeout as sleep } from 'node:timers/promises';
import { readScenes } from '../../website/scenes.mjs';
import { costOf } from './compare.mjs';
import { median, rounded, verdict } from './measure.mjs';

const { ROUNDS = 3, ONLY = '', SCREEN = 1, SLOWDOWN = 1 } = process.env;
/** The example that the others are measured by: a clothes line. */
const YARDSTICK = 'photos';
/** A drag takes half of the second that is timed, at one move to a frame. */
const MOVES = 30;

const item = (index) => `spring-item:nth-of-type(${index})`;

/** A selector alone is clicked. With an offset, it is dragged that far and let go in motion. */
const GESTURES = {
  photos: [item(2), 60, 90],
  tags: [item(1), 120, -260],
  feed: [item(2), 30, 270],
  basket: [item(2), 20, 180],
  form: ['h3', 140, 70],
  badge: ['.badge', 160, -130],
  cord: ['#knob', 40, 70],
  throw: [item(1), 320, -60],
  deck: [item(4), 260, -20],
  toasts: [item(2), 260, 0],
  sheet: ['#open-stations'],
  pip: [item(1), -360, -200],
  pager: ['spring-panel', -380, 0],
  carousel: ['spring-panel', -320, 0],
  desk: [item(2), 60, -160],
  board: ['li:nth-child(2)', 250, 20],
  shop: [item(2), 380, -110],
  mail: ['li:nth-child(3)', -440, -90],
  builder: ['li:nth-child(2)', 250, 20],
  outline: ['#outline > ul > li:last-child', 30, -110],
  table: ['[data-spring-handle]', 30, 100],
  accordion: ['details:nth-of-type(2) summary'],
  todo: ['li:nth-child(2) button'],
  tabs: ['label:nth-of-type(4)'],
  cards: ['button.place'],
  'bottom-sheet': ['#open-menu'],
  rooms: ['section', -250, 0],
  reveal: ['li p', -120, 0],
  grid: [item(1), 350, 110],
  contacts: [`${item(2)} summary`],
  prints: ['[value=fan]'],
  landing: ['.logos > svg', -160, -60],
  words: ['#collapse'],
  doll: ['#chest', 250, 90],
  curtain: ['#tassel-l', -190, -110],
  soft: ['#poster', 160, 60],
  flip: ['.pocket spring-flip', 0, -120],
  menu: ['#cafe >>> [part~=button]'],
  emitter: ['spring-panel'],
  confetti: ['button'],
  force: ['#css', 180, 90],
  timeline: ['#ball', -160, 60],
};

async function perform(page, { x, y }, [, dx, dy]) {
  const start = performance.now();
  await page.mouse.down();
  for (let i = 1; dx !== undefined && i <= MOVES && performance.now() < start + 700; i++)
    await page.mouse.move(x + (dx * i) / MOVES, y + (dy * i) / MOVES);
  await page.mouse.up();
  await sleep(start + 1000 - performance.now());
}

export async function timeExample(tab, { name, markup }, measure = costOf) {
  const { page, call } = tab;
  await page.setViewport({ width: 900, height: 700, deviceScaleFactor: Number(SCREEN) });
  await call('load', 'spring-panel', 'spring-item');
  await call('showExample', markup);
  const gesture = GESTURES[name];
  const box = await (await page.waitForSelector(gesture[0], { timeout: 2000 })).boundingBox();
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(at.x, at.y);
  await page.emulateCPUThrottling(Number(SLOWDOWN));
  const before = await page.screenshot();
  const cost = await measure(tab, () => perform(page, at, gesture));
  if (!Buffer.compare(before, await page.screenshot()) && !(await call('hasStirred'))) {
    console.error(`The gesture of ${name} moved nothing.`);
    process.exitCode = 1;
  }
  return cost;
}

export async function compareExamples(openTab) {
  const scenes = readScenes().filter(({ name }) => name === YARDSTICK || name.match(ONLY));
  const costs = new Map(scenes.map(({ name }) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const scene of scenes) {
      const tab = await openTab('interfaces.html');
      costs.get(scene.name).push(await timeExample(tab, scene));
      await tab.page.close();
    }
  }
  const perSecond = (name, column) =>
    median(costs.get(name).map((cost) => (1000 * cost[column]) / cost['elapsed ms']));
  const rows = scenes
    .map(({ name }) => ({
      name,
      ms: rounded(perSecond(name, 'ms')),
      script: rounded(perSecond(name, 'script')),
      'style passes': rounded(perSecond(name, 'style passes')),
      'over the clothes line': rounded(perSecond(name, 'ms') / perSecond(YARDSTICK, 'ms')),
    }))
    .sort((a, b) => b.ms - a.ms);
  console.log('\nEach example, for a second from the start of its gesture.');
  console.table(Object.fromEntries(rows.map(({ name, ...row }) => [name, row])));
  const [{ name, 'over the clothes line': most }] = rows;
  verdict(`${name} over the clothes line`, most, 'at most 6', most <= 6);
}
