// Each example on its own page: how it fits there, and what its buttons do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readScenes } from '../../website/scenes.mjs';
import { browse, DESKTOP, exampleIn } from './support.mjs';

/** The box that a visitor sees behind the frame, and the frame. Runs in the page. */
function boxes() {
  const frame = document.querySelector('.stage iframe');
  let box = frame;
  while (getComputedStyle(box).backgroundColor === 'rgba(0, 0, 0, 0)') box = box.parentElement;
  const [inner, outer, source] = [frame, box, document.querySelector('.source')].map((each) =>
    each.getBoundingClientRect(),
  );
  const isStacked = source.top >= inner.bottom - 1;
  const bottom = isStacked ? source.top : outer.bottom;
  return [
    inner.top - outer.top,
    inner.left - outer.left,
    outer.right - inner.right,
    bottom - inner.bottom,
  ];
}

/** What is cut off, squashed or laid over something else. Runs in an example's frame. */
async function faults() {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...all(each.shadowRoot ?? new DocumentFragment()),
    ]);
  for (const panel of document.querySelectorAll('spring-panel')) panel.advance(5);
  await window.someFrames();
  const found = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('the frame scrolls');
  const ends = [...document.body.children].map((each) => each.getBoundingClientRect().bottom);
  if (innerHeight - Math.max(...ends) > 50) found.push('the frame is taller than the example');

  // A long line and a carousel run on past the sides, and scroll.
  const RUNS_ON =
    'clothes-line:has(spring-feed) *, [bounds=cover] *, spring-carousel *, spring-emitter *';
  for (const element of all(document.body)) {
    if (!element.checkVisibility({ visibilityProperty: true }) || element.matches(RUNS_ON))
      continue;
    const box = element.getBoundingClientRect();
    const name = element.outerHTML.slice(0, 60);
    for (const text of [...element.childNodes].filter(
      (node) => node.data?.trim() && node instanceof Text,
    )) {
      const range = new Range();
      range.selectNode(text);
      const { left, right, width } = range.getBoundingClientRect();
      if (box.width <= 1 || !width) continue;
      if (left < -1 || right > innerWidth + 1) found.push(`cut off: ${name}`);
      const outer = element.parentElement?.getBoundingClientRect();
      if (element.matches('[part=time] *') && right > outer.right + 1)
        found.push(`spills: ${name}`);
      if (
        !/\s/.test(text.data.trim()) &&
        new Set([...range.getClientRects()].filter((each) => each.width > 4).map(({ top }) => top))
          .size > 1
      )
        found.push(`broken in two: ${name}`);
    }
    if (element.matches('button') && box.width && box.width < 24) found.push(`squashed: ${name}`);
  }
  return found;
}

for (const width of [320, 900, 1920])
  test(`at ${width} px, each example fills its box and is whole`, (t) =>
    browse({ width, height: 1000 }, async (page, open) => {
      for (const { name } of readScenes())
        await t.test(name, async () => {
          await open(`examples/${name}.html`);
          const frame = await exampleIn(page);
          await frame.evaluate(() => document.fonts.ready.then(window.someFrames));
          assert.deepEqual(await frame.evaluate(faults), []);
          for (const gap of await page.evaluate(boxes)) assert.ok(Math.abs(gap) < 1.5, `${gap}`);
        });
    }));

const inExample = (name, use) =>
  browse(DESKTOP, async (page, open) => {
    await open(`examples/${name}.html`);
    const frame = await exampleIn(page);
    /** Waits until just these buttons are disabled. */
    const disabled = (...labels) =>
      frame.waitForFunction(
        (wanted) =>
          `${[...document.querySelectorAll('button[aria-disabled=true]')].map((each) => each.textContent)}` ===
          wanted,
        { polling: 20 },
        `${labels}`,
      );
    async function press(label, count = 1) {
      while (count--) await frame.click(`button::-p-text(${label})`);
    }
    await use({ page, frame, disabled, press });
  });

test("the deck's buttons are disabled when they have no card, also after a swipe by keys", () =>
  inExample('deck', async ({ page, frame, disabled, press }) => {
    await disabled('Undo');
    await press('Keep', 3);
    await disabled();
    await frame.$eval('spring-item', (card) => card.focus());
    await page.keyboard.press('ArrowLeft');
    await disabled('Pass', 'Keep');
    await press('Undo', 4);
    await disabled('Undo');
  }));

test("the pager's buttons are disabled at its ends", () =>
  inExample('pager', async ({ disabled, press }) => {
    await disabled('Back');
    await press('Next');
    await disabled();
    await press('Next', 2);
    await disabled('Next');
  }));

test('the last photo to be taken down disables its button', () =>
  inExample('photos', async ({ disabled, press }) => {
    await press('Take one down', 3);
    await disabled('Take one down');
    await press('Hang a photo');
    await disabled();
  }));

test("the sheet stands on its frame's lower edge, and a station can be chosen", () =>
  inExample('sheet', async ({ frame, press }) => {
    await press('Choose a station');
    await frame.waitForFunction(() => document.querySelector('spring-item').snapped === 1);
    await frame.$eval('spring-panel', (panel) => panel.settle());
    const gap = await frame.$eval(
      'ol',
      (list) => innerHeight - list.getBoundingClientRect().bottom,
    );
    assert.ok(Math.abs(gap) < 3, `${gap}`);
    await press('Station 2');
    await frame.waitForSelector('dialog:not([open])');
    assert.equal(await frame.$eval('output', ({ value }) => value), 'Station 2');
  }));

test("the tile reaches each of its frame's corners", () =>
  inExample('pip', async ({ frame }) => {
    const gaps = await frame.$eval('spring-item', (tile) =>
      [0, 1, 2, 3].flatMap((corner) => {
        tile.snapTo(corner);
        tile.parentElement.settle();
        const { left, top, right, bottom } = tile.getBoundingClientRect();
        return [corner % 2 ? innerWidth - right : left, corner > 1 ? innerHeight - bottom : top];
      }),
    );
    assert.deepEqual(gaps.map(Math.round), Array(8).fill(16));
  }));

test('muting shows on the tile', () =>
  inExample('pip', async ({ frame }) => {
    const mark = () =>
      frame.$eval('spring-item', (tile) => getComputedStyle(tile, '::after').content);
    assert.equal(await mark(), 'none');
    await frame.click('[type=checkbox]');
    assert.equal(await mark(), '"Muted"');
  }));

test('at 320 px, each spread of the prints is inside its frame', () =>
  browse({ width: 320, height: 1000 }, async (page, open) => {
    await open('examples/prints.html');
    const frame = await exampleIn(page);
    for (const spread of ['fan', 'grid', 'pile']) {
      await frame.click(`[value=${spread}]`);
      const gap = await frame.$eval('spring-panel', async (panel) => {
        await window.someFrames();
        panel.settle();
        const boxes = panel.items.map((item) => item.getBoundingClientRect());
        return Math.min(...boxes.flatMap(({ left, right }) => [left, innerWidth - right]));
      });
      assert.ok(gap >= 0, `${spread}: ${gap}`);
    }
  }));
