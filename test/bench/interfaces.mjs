// What ordinary interfaces cost in a page, beside the libraries that are usually chosen for them.
// Each library's page is in `libraries/`.
import { setTimeout as sleep } from 'node:timers/promises';
import { compare, costOf, judge, timeChange, timeMount, typical } from './compare.mjs';
import { median, verdict } from './measure.mjs';

/** The two ways to make items. */
const OURS = ['spring-item', 'spring-each'];
const PEER_SHUFFLERS = ['motion', 'gsap', 'auto-animate'];
const BLOCK = 300;
/** Frames that were on their way when the block began may still arrive for this many ms. */
const PIPELINE = 100;
/** A drag moves this far in each of that many frames. */
const DRAG_STEP = 6;
const DRAG_FRAMES = 60;
const SCROLL_FRAMES = 60;

/** Our own page has a variant for each way to make items, and one without the library. */
const pageOf = (name) => ([...OURS, 'plain'].includes(name) ? `spring-panel:${name}` : name);
const byLibrary = (names, ...scene) =>
  Object.fromEntries(names.map((name) => [name, [pageOf(name), ...scene]]));
const bySize = (names, counts, scene, ...given) =>
  Object.fromEntries(
    names.flatMap((name) =>
      counts.map((count) => [`${name} ${count}`, [pageOf(name), scene, count, ...given]]),
    ),
  );

const timeScroll = (step) => (tab) =>
  costOf(tab, () => tab.call('scroll', SCROLL_FRAMES, step), SCROLL_FRAMES);

export async function compareReact(openTab) {
  for (const count of [200, 1000]) {
    const entries = Object.fromEntries(
      ['plain', 'motion', ...OURS].map((name) => [name, [`react:${name}`, 'grid', count]]),
    );
    const run = async (work, measure, peer, limit) => {
      const read = await compare(openTab, `React, ${count} cards: ${work}.`, entries, measure);
      for (const name of OURS) judge(`${name} over ${peer}`, read(name), read(peer), limit);
      return read;
    };
    const isLarge = count === 1000;

    const mounts = await run('mount', timeMount, 'motion', isLarge && 1);
    for (const name of OURS) {
      const [ours, plain] = [name, 'plain'].map((entry) => mounts(entry, 'heap kB each'));
      if (!isLarge || !ours || !plain) continue;
      const extra = median(ours) - median(plain);
      verdict(`${name}, kB of heap a row more than plain`, extra, 'at most 2', extra <= 2);
    }
    await run('shuffle', timeChange('shuffle'), 'motion', 0.35);
    await run('add one at the top', timeChange('add'), 'motion', 0.35);
    await run('remove one', timeChange('remove'), 'motion', 0.35);
    const takeOff = (tab) => tab.call('change', 'takeOff');
    await run('reshuffle in mid-flight', timeChange('reshuffle', takeOff), 'motion', 0.35);
    const timeColour = (tab) => typical(() => costOf(tab, () => tab.call('colour')));
    await run('a colour class on one', timeColour, 'plain', isLarge && 5);
  }
}

export async function compareExits(openTab) {
  for (const count of [200, 1000]) {
    const entries = Object.fromEntries(
      ['motion', ...OURS].map((name) => [name, [`react:${name} with exits`, 'grid', count]]),
    );
    const title = `React, ${count} cards: every fourth is removed, and fades out.`;
    const refill = (tab) => tab.call('change', 'refill');
    const read = await compare(openTab, title, entries, timeChange('thin', refill));
    for (const name of OURS) judge(`${name} over motion`, read(name), read('motion'), 0.5);
  }
}

/** A drag of a quarter of a second that is let go in motion, and the time that either takes to come to rest. */
async function timeSwipe(tab) {
  const { page, call } = tab;
  const swipe = async () => {
    await page.mouse.down();
    for (let move = 1; move <= 15; move++) await page.mouse.move(500 - 14 * move, 150);
    await page.mouse.up();
    await sleep(2500);
  };
  return typical(async () => {
    await page.mouse.move(500, 150);
    const before = await call('slideIndex');
    const cost = await costOf(tab, swipe);
    if ((await call('slideIndex')) !== before + 1) throw new Error('It did not go on by a slide.');
    return cost;
  });
}

export async function compareCarousels(openTab) {
  for (const [count, loop] of [
    [8, false],
    [8, true],
    [100, true],
  ]) {
    const title = `A swipe in a carousel of ${count} slides${loop ? ' that loops' : ''}, to rest.`;
    const entries = byLibrary(['spring-item', 'embla'], 'carousel', count, loop);
    const read = await compare(openTab, title, entries, timeSwipe);
    judge('over embla', read('spring-item'), read('embla'), 1);
  }
}

export async function compareShuffles(openTab) {
  for (const count of [200, 1000]) {
    const title = `A shuffle of ${count} cards, all in sight, from the change to rest.`;
    const entries = byLibrary([...OURS, ...PEER_SHUFFLERS], 'grid', count);
    const read = await compare(openTab, title, entries, timeChange('shuffle'));
    for (const peer of PEER_SHUFFLERS)
      for (const name of OURS)
        judge(`${name} over ${peer}`, read(name), read(peer), peer === 'motion' && 1);
  }
}

/** Counts the different pictures that the screen showed while script ran, in a trace's screenshots. */
async function filmBlock({ page }, work) {
  await page.tracing.start({ categories: ['-*', 'blink.user_timing'], screenshots: true });
  await work();
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const blockedAt = traceEvents.find(({ name }) => name === 'block').ts;
  const film = traceEvents
    .filter(({ name }) => name === 'Screenshot')
    .map(({ ts, args }) => ({ ms: (ts - blockedAt) / 1000, picture: args.snapshot }));
  const pictures = (frames) => new Set(frames.map(({ picture }) => picture)).size;
  return {
    'pictures in the block': pictures(film.filter(({ ms }) => ms > PIPELINE && ms < BLOCK)),
    'in all': pictures(film),
  };
}

export async function compareBlocked(openTab) {
  for (const count of [200, 1000]) {
    const title = `A shuffle of ${count} cards, in the last ${BLOCK - PIPELINE} ms of ${BLOCK} that script blocks.`;
    const entries = byLibrary(['spring-item', ...PEER_SHUFFLERS], 'grid', count);
    const film = async (tab) => {
      await tab.call('change', 'shuffle');
      return filmBlock(tab, () => tab.call('shuffleAndBlock', BLOCK));
    };
    const read = await compare(openTab, title, entries, film);
    const ours = read('spring-item', 'pictures in the block');
    if (ours) verdict(`pictures of ${count} cards`, median(ours), 'at least 2', median(ours) >= 2);
  }
}

/** Drags a card in a straight line with the real mouse, one move to a frame, and gives one phase's cost. */
export async function timeDrag(
  tab,
  { phase = 'frame', stepX = 0, stepY = DRAG_STEP, sorts = true } = {},
) {
  const { page, call } = tab;
  const at = { x: 50, y: 44 };
  const move = async (count) => {
    while (count--) await page.mouse.move((at.x += stepX), (at.y += stepY));
  };
  let cost;
  const during = async (name, work, parts) =>
    name === phase ? (cost = await costOf(tab, work, parts)) : work();

  const [taken] = await call('cardsAt', at);
  await page.mouse.move(at.x, at.y);
  await call('frames', 5);
  await during('start', async () => {
    await page.mouse.down();
    await move(2);
    await call('frames', 3);
  });
  await move(3);
  await call('frames', 20);
  await during('frame', () => move(DRAG_FRAMES), DRAG_FRAMES);
  await call('frames', 60);
  if (sorts) await during('drop', () => page.mouse.up().then(() => call('rest')));
  if (!(await call('cardsAt', at)).includes(taken))
    throw new Error('The card did not follow the drag.');
  return cost;
}

export async function compareSorting(openTab) {
  const entries = byLibrary(['spring-item', 'dnd-kit'], 'list', 1000);
  const title = 'A frame of a drag in a sortable list of 1,000.';
  const read = await compare(openTab, title, entries, (tab) => timeDrag(tab));
  judge('over dnd-kit', read('spring-item'), read('dnd-kit'), 1);

  // Half of the way is in the list, and half over the targets.
  const across = (tab) => timeDrag(tab, { stepX: 8, sorts: false });
  const withTargets = byLibrary([...OURS, 'dnd-kit'], 'list', 1000, 100);
  const among = await compare(
    openTab,
    'A frame of a drag, with 1,000 rows and 100 targets.',
    withTargets,
    across,
  );
  for (const name of OURS) judge(`${name} over dnd-kit`, among(name), among('dnd-kit'), 0.5);

  const sizes = Object.fromEntries(
    [10_000, 100].map((count) => [count, ['react:spring-each', 'virtual', count]]),
  );
  const virtual = await compare(
    openTab,
    'A frame of a drag in TanStack Virtual, by its rows.',
    sizes,
    (tab) => timeDrag(tab, { sorts: false }),
  );
  judge('10,000 rows over 100', virtual(10_000), virtual(100), 2);
}

export async function compareBoards(openTab) {
  const drags = {
    'across a board of ten lists': [['board', 10], { stepX: 360 / 65, stepY: 180 / 65 }],
    'down one list': [['list'], {}],
  };
  for (const [where, [scene, path]] of Object.entries(drags)) {
    for (const phase of ['start', 'frame', 'drop']) {
      const entries = bySize(OURS, [1000, 100], ...scene);
      const measure = (tab) => timeDrag(tab, { phase, ...path });
      const read = await compare(openTab, `A drag ${where}: ${phase}.`, entries, measure);
      for (const name of OURS)
        judge(`${name}, 1,000 cards over 100`, read(`${name} 1000`), read(`${name} 100`), 2);
    }
  }
}

export async function compareFalls(openTab) {
  const entries = byLibrary(['spring-item', 'matter'], 'bin');
  const heaps = { '200 tags': [200], '500 tags': [500], '100 outlines': [100, true] };
  for (const [name, heap] of Object.entries(heaps)) {
    const fall = async (tab, _, round) => {
      await tab.call('skipRandom', round);
      const cost = await costOf(tab, () => tab.call('drop', ...heap));
      return { ...cost, ...(await tab.call('longFrames')) };
    };
    const title = `${name} that fall into a heap, from the markup to rest.`;
    const read = await compare(openTab, title, entries, fall);
    judge('over matter-js', read('spring-item'), read('matter'), 0.5);
    const film = (tab) => filmBlock(tab, () => tab.call('dropAndBlock', BLOCK, ...heap));
    await compare(openTab, `${name}, while script blocks for ${BLOCK} ms.`, entries, film);
  }
  for (const ms of [50, 300, 1000]) {
    const ways = {
      played: [pageOf('spring-item'), 'bin', false],
      stepped: [pageOf('spring-item'), 'bin', true],
    };
    const disturb = async (tab, [, isStepped]) => {
      await tab.call('drop', 200);
      return costOf(tab, () => tab.call('disturb', ms, isStepped));
    };
    const read = await compare(
      openTab,
      `A heap of 200 that is pushed every ${ms} ms.`,
      ways,
      disturb,
    );
    judge('over the same, always stepped', read('played'), read('stepped'), 1);
  }
}

export async function compareLengths(openTab) {
  const works = {
    'A frame in which the panel scrolls': timeScroll(7),
    'A frame of a drag whose listener writes a style': async (tab) => {
      await tab.call('styleInDrag');
      return timeDrag(tab, { sorts: false });
    },
  };
  const entries = bySize(['spring-item'], [1000, 100], 'rows');
  for (const [work, measure] of Object.entries(works)) {
    const read = await compare(openTab, `${work}, by its number of rows.`, entries, measure);
    judge('1,000 rows over 100', read('spring-item 1000'), read('spring-item 100'), 2);
  }
}

export async function comparePanels(openTab) {
  const works = {
    'add a row to the one in sight': [timeChange('add'), 2],
    'a frame in which the page scrolls': [timeScroll(40)],
  };
  const entries = bySize([...OURS, 'plain'], [200, 1], 'panels');
  for (const [work, [measure, limit]] of Object.entries(works)) {
    const read = await compare(openTab, `Panels of five rows: ${work}.`, entries, measure);
    for (const name of OURS) {
      judge(`${name}, 200 panels over one`, read(`${name} 200`), read(`${name} 1`), limit);
      judge(`${name}, 200 panels over plain`, read(`${name} 200`), read('plain 200'));
    }
  }
}

export async function timeResize(tab) {
  let { width, height } = tab.page.viewport();
  return typical(() =>
    costOf(tab, async () => {
      await tab.page.setViewport({ width: (width -= 100), height });
      await tab.call('rest');
    }),
  );
}

export async function compareTexts(openTab) {
  const entries = {
    'one panel': [pageOf('spring-item'), 'article', 120],
    'a panel each': [pageOf('spring-item'), 'paragraphs', 120],
    plain: [pageOf('plain'), 'article', 120],
  };
  for (const [work, measure] of Object.entries({ mount: timeMount, resize: timeResize })) {
    const read = await compare(openTab, `120 paragraphs, untouched: ${work}.`, entries, measure);
    for (const name of ['one panel', 'a panel each'])
      judge(`${name} over plain`, read(name), read('plain'), 5);
  }
}

export async function compareLimit(openTab) {
  const entries = bySize([...OURS, 'plain'], [30_000, 10_000], 'rows');
  const read = await compare(openTab, 'Rows past the limit: mount.', entries, timeMount);
  const [plainAll, plainFirst] = [read('plain 30000'), read('plain 10000')];
  if (!plainAll || !plainFirst) return;
  for (const name of OURS) {
    const allowed = read(`${name} 10000`)?.map((ms, i) => ms + plainAll[i] - plainFirst[i]);
    judge(`${name}, 30,000 over 10,000 and 20,000 plain`, read(`${name} 30000`), allowed, 1);
  }
}
