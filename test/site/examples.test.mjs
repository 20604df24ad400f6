import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { readScenes } from '../../website/scenes.mjs';
import { visit } from '../adoption/pages.mjs';
import { codeBlock, scratch } from '../adoption/support.mjs';
import { visitOffline } from '../designer/offline.mjs';
import { fillStorage } from '../designer/storage.js';
import { blocksOf, pagesOf } from '../docs/markdown.js';
import { browse, DESKTOP, exampleIn, FOLDER, SITE, started } from './support.mjs';

const scenes = readScenes();
const [SCRIPT_TAG] = /<script.*<\/script>/.exec(codeBlock('README.md', '<spring-panel'));
const BLANK = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${SCRIPT_TAG}<body style="margin: 0">`;

// The folder has the library and nothing else.
cpSync('dist/cdn', join(FOLDER, 'blank/dist/cdn'), { recursive: true });

/** Tries until `read` gives a true value, or for so long that only a failure could. */
async function eventually(read) {
  for (let tries = 0; tries < 300 && !(await read()); tries++) await sleep(50);
}

/** The size and colours of every element, and where each item starts. Runs in a page. */
async function lookOfScene() {
  // The one thing that a scene takes from the page around it.
  document.documentElement.style.fontFamily = 'serif';
  const places = [];
  for (const panel of document.querySelectorAll('spring-panel')) {
    panel.paused = true;
    await panel.updateComplete;
    // The change of font may have set sizes moving.
    panel.advance(2);
    panel.reset();
    places.push(
      panel.items
        .map((item) => item.getBoundingClientRect())
        .map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`),
    );
  }
  const looks = [...document.body.querySelectorAll('*')].map((element) => {
    const { width, height, color, background, border, font } = getComputedStyle(element);
    return [element.localName, width, height, color, background, border, font].join(' | ');
  });
  return { places, looks };
}

/** Opens markup as a page of its own, in a frame of this size that lies over the page. */
async function paste(page, name, markup, size) {
  writeFileSync(join(FOLDER, `blank/${name}.html`), BLANK + markup);
  const element = await page.evaluateHandle(
    (properties) =>
      new Promise((resolve) => {
        const frame = Object.assign(document.createElement('iframe'), properties);
        frame.style = 'position: fixed; inset: 0; box-sizing: content-box';
        frame.onload = () => resolve(frame);
        document.body.append(frame);
      }),
    { src: `${SITE}blank/${name}.html`, ...size },
  );
  const frame = await element.contentFrame();
  await started(frame);
  return frame;
}

test('each listing, copied into a blank page, is the same scene and asks for no file', (t) =>
  browse(DESKTOP, async (page, open) => {
    const context = page.browserContext();
    await context.overridePermissions(SITE, ['clipboard-read', 'clipboard-sanitized-write']);
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));

    for (const { name, markup } of scenes)
      await t.test(name, async () => {
        requests.length = 0;
        await open(`examples/${name}.html`);
        const frame = await exampleIn(page);
        await page.click('[data-action=copy]');
        await page.waitForSelector('.status:not(:empty)');
        const listing = await page.evaluate(() => navigator.clipboard.readText());
        assert.equal(listing, markup);

        const size = await frame.evaluate(() => ({ width: innerWidth, height: innerHeight }));
        const blank = await paste(page, name, listing, size);
        let [pasted, shown] = [];
        await eventually(async () => {
          [pasted, shown] = await Promise.all(
            [blank, frame].map((each) => each.evaluate(lookOfScene)),
          );
          return isDeepStrictEqual(pasted, shown);
        });
        assert.deepEqual(pasted, shown);
        assert.ok(pasted.looks.some((look) => look.startsWith('spring-')));
        const asked = requests.filter((url) => /\/blank\/(?!dist\/cdn\/)/.test(url));
        assert.deepEqual(asked, [`${SITE}blank/${name}.html`]);
      });
  }));

test("each of the manual's listings, copied into a blank page, asks for no file", () =>
  browse(DESKTOP, async (page) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const listings = pagesOf(readFileSync('README.md', 'utf8'))
      .flatMap((path) => blocksOf(readFileSync(path, 'utf8'), 'html'))
      // The rest show how to load the library.
      .filter(({ code }) => code.includes('<spring-') && !code.includes('"dist/'));
    assert.ok(listings.length > 30);
    for (const [index, { code }] of listings.entries()) {
      writeFileSync(join(FOLDER, `blank/listing-${index}.html`), BLANK + code);
      await page.goto(`${SITE}blank/listing-${index}.html`);
      await started(page);
      assert.deepEqual(
        requests.filter((url) => /\/blank\/(?!dist\/cdn\/|listing-)/.test(url)),
        [],
      );
    }
  }));

const EDITED = `<spring-panel style="height: 333px">
  <spring-anchor id="hook" x="50%" y="0"></spring-anchor>
  <spring-item id="mine" to="hook" kind="rope" rest-length="77">Mïne &amp; "yours" + 100%</spring-item>
</spring-panel>
`;

/** Opens an example, and types over its listing. */
async function edit(page, open, markup) {
  await open('examples/photos.html');
  await exampleIn(page);
  await page.click('textarea');
  await page.$eval('textarea', (field) => field.select());
  await page.keyboard.sendCharacter(markup);
}

const runs = (page, selector) =>
  page.waitForFunction(
    (each) => document.querySelector('iframe:not(.loading)')?.contentDocument.querySelector(each),
    {},
    selector,
  );

async function assertHangsAt77(page) {
  await started(page);
  const y = await page.$eval(
    'spring-panel',
    (panel) => (panel.advance(20), panel.items[0].position.y),
  );
  assert.ok(Math.abs(y - 77) < 1, `${y}`);
}

test('an edit runs in place, and can be undone', () =>
  browse(DESKTOP, async (page, open) => {
    await edit(page, open, EDITED);
    await runs(page, '#mine');
    await assertHangsAt77(await exampleIn(page));
    await page.waitForFunction(() => document.querySelector('iframe').offsetHeight === 333);
    await page.waitForSelector('.editor .token::-p-text(77)');
    assert.equal(await page.$eval('.editor code', (code) => code.textContent), EDITED);
    const overflow = await page.$eval('textarea', (field) => [
      field.scrollWidth - field.clientWidth,
      field.scrollHeight - field.clientHeight,
    ]);
    assert.deepEqual(overflow, [0, 0], 'the field lies exactly over the coloured text');
    await page.click('[data-action=revert]');
    await runs(page, '#album');
  }));

const listingOf = (page) => page.$eval('textarea', ({ value }) => value);

test('an edit outlasts a reload, "Undo edits" and its tab', async () => {
  await browse(DESKTOP, async (page, open) => {
    await edit(page, open, EDITED);
    await runs(page, '#mine');
    await page.reload();
    await runs(page, '#mine');
    assert.equal(await page.$eval('.editor code', (code) => code.textContent), EDITED);
    await page.click('[data-action=revert]');
    await page.reload();
    await runs(page, '#album');
    await page.click('button::-p-text(Redo edits)');
    await runs(page, '#mine');

    await visit(page.url(), async (other) => {
      assert.equal(await listingOf(other), EDITED);
      await other.setViewport(DESKTOP);
      await edit(other, (path) => other.goto(SITE + path), `${EDITED}More`);
    });
    await page.reload();
    assert.equal(await listingOf(page), EDITED);
  });
});

test('an edit that hung its page is there on the next visit, and does not run by itself', async () => {
  const endless = `${EDITED}<script>console.log('looping'); for (;;);</script>`;
  await visit('about:blank', async (page) => {
    const isLooping = new Promise((resolve) => page.once('console', resolve));
    await page.setViewport(DESKTOP);
    await edit(page, (path) => page.goto(SITE + path), endless);
    await isLooping;
  });
  await browse(DESKTOP, async (page, open) => {
    await open('examples/photos.html');
    await page.waitForSelector('.status::-p-text(did not start)');
    assert.equal(await listingOf(page), endless);
    await page.click('[data-action=revert]');
    await runs(page, '#album');
  });
});

test('an edit that cannot be kept says so', () =>
  browse(DESKTOP, async (page, open) => {
    await open('docs/changelog.html');
    await page.evaluate(fillStorage);
    await edit(page, open, EDITED);
    assert.match(await page.$eval('summary', (each) => each.textContent), /cannot keep/);
    await page.reload();
    assert.equal(await listingOf(page), EDITED);
    assert.match(await page.$eval('summary', (each) => each.textContent), /cannot keep/);
  }));

test("an edit that another tab replaces says so, and its Undo leaves the other's alone", () =>
  browse(DESKTOP, async (page, open) => {
    await edit(page, open, EDITED);
    await visit(page.url(), async (other) => {
      await other.setViewport(DESKTOP);
      await edit(other, (path) => other.goto(SITE + path), `${EDITED}More`);
    });
    await page.bringToFront();
    await page.waitForSelector('summary ::-p-text(cannot keep)');
    await page.click('button::-p-text(Undo edits)');
    await page.click('button::-p-text(Redo edits)');
    assert.equal(await listingOf(page), EDITED);
    await visit(page.url(), async (later) => assert.equal(await listingOf(later), `${EDITED}More`));
  }));

test('an edit that the designer refuses has its fault named, and is still there on Back', () =>
  browse(DESKTOP, async (page, open) => {
    const unclosed = EDITED.replace('Mïne', '<div>Mïne');
    await edit(page, open, unclosed);
    await Promise.all([page.waitForNavigation(), page.click('[data-action=design]')]);
    const alert = await page.waitForFunction(
      () =>
        document.querySelector('spring-designer').shadowRoot?.querySelector('.alert')?.textContent,
    );
    assert.match(await alert.jsonValue(), /<div> on line 3 has no end tag/);
    await page.goBack();
    await page.reload();
    assert.equal(await listingOf(page), unclosed);
  }));

test("a feed's fault goes once another address has loaded", () =>
  browse(DESKTOP, async (page, open) => {
    await page.evaluateOnNewDocument(() => (console.warn = () => {}));
    await open('examples/feed.html');
    const frame = await exampleIn(page);
    for (const [address, status] of [
      ['data:,nothing', '.status::-p-text(Could not load)'],
      ['demo/postcards.xml', '.status:empty'],
    ]) {
      await frame.locator('[name=src]').fill(address);
      await page.keyboard.press('Enter');
      await page.waitForSelector(status);
    }
    assert.ok(await frame.$('spring-feed img'));
  }));

test('a mistake in an edit is shown beside it', () =>
  browse(DESKTOP, async (page, open) => {
    // The library's warning is expected here.
    await page.evaluateOnNewDocument(() => (console.warn = () => {}));
    await edit(page, open, EDITED.replace('"77"', '"long"'));
    await page.waitForSelector('.status::-p-text(rest-length)');
  }));

test('an edited example opens in the designer', () =>
  browse(DESKTOP, async (page, open) => {
    await edit(page, open, EDITED);
    await Promise.all([page.waitForNavigation(), page.click('[data-action=design]')]);
    await page.waitForFunction(
      () => document.querySelector('spring-designer').panel?.items[0]?.id === 'mine',
    );
    assert.equal(await page.$eval('spring-designer', ({ markup }) => markup), EDITED);
  }));

/** Presses Download once `prepare` has opened a page, and gives the file's path. */
async function download(name, prepare) {
  const downloadPath = scratch();
  await browse(DESKTOP, async (page, open) => {
    const protocol = await page.createCDPSession();
    await protocol.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    await prepare(page, open);
    await page.click('[data-action=download]');
    await eventually(() => existsSync(join(downloadPath, name)));
  });
  return join(downloadPath, name);
}

test("the manual's designer is downloaded as one that works offline", async () => {
  const file = await download('designer.html', async (page, open) => {
    await open('docs/designer.html');
    await exampleIn(page);
  });
  await visitOffline(file, async (page) => {
    await page.waitForFunction(() => document.querySelector('spring-designer').panel);
    await page.focus('spring-designer >>> .viewport');
    await page.keyboard.type('c\n');
    await page.waitForFunction(() => document.querySelector('spring-designer').panel.items.length);
  });
});

test('an edited example is downloaded as a page that runs from disk, offline', async () => {
  const file = await download('photos-on-a-clothes-line.html', (page, open) =>
    edit(page, open, `${EDITED}<!-- unclosed`),
  );
  await visitOffline(file, async (page) => {
    await assertHangsAt77(page);
    assert.equal(await page.$eval('#mine', (item) => item.textContent), 'Mïne & "yours" + 100%');
  });
});

test("an example's links do not take its frame away", () =>
  browse(DESKTOP, async (page, open) => {
    await open('examples/curtain.html');
    const frame = await exampleIn(page);
    const wasFollowed = await frame.$eval('a', (link) =>
      link.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true })),
    );
    assert.equal(wasFollowed, false);
  }));
