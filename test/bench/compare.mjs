// Does the same work with several libraries or sizes, each in a tab of `interfaces.html`.
import { median, ratio, report, rounded, verdict } from './measure.mjs';

/** In each round every entry gets a new tab, in turn. */
const ROUNDS = Number(process.env.ROUNDS ?? 5);
/** Is matched against a table's title, a space and an entry's name. */
const ONLY = new RegExp(process.env.ONLY ?? '', 'i');
const REPEATS = 3;

/** Main-thread milliseconds that `work` took, and where they went, for each of its `parts`. */
export async function costOf({ counters }, work, parts = 1) {
  const before = await counters();
  await work();
  const after = await counters();
  const each = (counter, scale = 1000) => (scale * (after[counter] - before[counter])) / parts;
  return {
    ms: each('TaskDuration'),
    script: each('ScriptDuration'),
    style: each('RecalcStyleDuration'),
    layout: each('LayoutDuration'),
    'style passes': each('RecalcStyleCount', 1),
    'elapsed ms': each('Timestamp'),
  };
}

/** The middle one of several costs. */
export async function typical(measure) {
  const costs = [];
  while (costs.length < REPEATS) costs.push(await measure());
  return costs.sort((a, b) => a.ms - b.ms)[REPEATS >> 1];
}

/** Times a library's `change` to rest. Watching costs time, so only a rehearsal is watched. */
export const timeChange = (change, prepare) => async (tab) => {
  await prepare?.(tab);
  await tab.call('rehearse', change);
  return typical(async () => {
    await tab.call('frames', 10);
    await prepare?.(tab);
    return costOf(tab, () => tab.call('change', change));
  });
};

async function heapOf({ session }) {
  for (let i = 0; i < 2; i++) await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize;
}

export async function timeMount(tab, [scene, count, ...given]) {
  // A small one has the library fetch the code that it loads on demand.
  await tab.call('mount', scene, 2, ...given);
  await tab.page.waitForNetworkIdle({ idleTime: 200 });
  await tab.call('clear');
  const heap = await heapOf(tab);
  let fetched;
  tab.page.on('request', (request) => (fetched = request.url()));
  const cost = await costOf(tab, () => tab.call('mount', scene, count, ...given));
  if (fetched) throw new Error(`${fetched} was fetched while a mount was timed.`);
  return { ...cost, 'heap kB each': ((await heapOf(tab)) - heap) / count / 1000 };
}

/**
 * Prints the medians of what `measure` gives for each entry, a library and the scene to mount.
 * Gives a reader of an entry's column by round, which gives nothing if `ONLY` left the entry out.
 */
export async function compare(openTab, title, entries, measure) {
  const names = Object.keys(entries).filter((name) => ONLY.test(`${title} ${name}`));
  const results = Object.fromEntries(names.map((name) => [name, []]));
  if (names.length) console.log(`\n${title}`);
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      const [library, ...scene] = entries[name];
      const tab = await openTab('interfaces.html');
      const viewport = await tab.call('load', ...library.split(':'));
      if (viewport) await tab.page.setViewport(viewport);
      // Motion animates nothing just after a resize.
      await tab.call('frames', 5);
      if (measure !== timeMount) await tab.call('mount', ...scene);
      results[name].push(await measure(tab, scene, round));
      await tab.page.close();
    }
  }
  const read = (name, column = 'ms') => results[name]?.map((result) => result[column]);
  const medians = (name) =>
    Object.fromEntries(
      Object.keys(results[name][0]).map((c) => [c, rounded(median(read(name, c)))]),
    );
  if (names.length) console.table(Object.fromEntries(names.map((name) => [name, medians(name)])));
  return read;
}

/** Prints a ratio if both sides were measured, and a verdict if it has a limit. */
export function judge(text, these, those, limit) {
  if (!these || !those) return;
  const over = ratio(these, those);
  if (limit) verdict(text, over, `at most ${limit}`, over <= limit);
  else report(text, over);
}
