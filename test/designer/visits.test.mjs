// What takes whole tabs: reloads, two tabs at once, files on disk, and requests to another host.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { visitOffline } from './offline.mjs';
import { EMPTY, inTab, LINE, newSite, PENDULUM } from './tabs.mjs';

test('a downloaded page runs from disk and offline, fits a phone, and opens again', async () =>
  inTab(await newSite(), async (tab) => {
    await tab.start(LINE);
    await tab.click('[title=Export]');
    await tab.click('dialog .keywords label:last-child');
    const path = await tab.download();
    assert.match(path, /clothes line\.html$/);
    await visitOffline(path, async (page) => {
      const boxes = await page.$eval('spring-panel', async (panel) => {
        await panel.updateComplete;
        panel.advance(20);
        return panel.items.map((item) => item.getBoundingClientRect().toJSON());
      });
      assert.equal(boxes.length, 3);
      for (const { left, right, top } of boxes) assert.ok(left > 0 && right < 375 && top > 90);
    });

    await tab.open('again.html', readFileSync(path));
    assert.ok((await tab.markup()).length < 2000);
    await tab.click('[title=Export]');
    assert.ok(readFileSync(await tab.download()).equals(readFileSync(path)));
  }));

const ownPage = (head, text) =>
  `<!DOCTYPE html>\r\n<html><head>${head}<script type="module">window.app = 1</script></head>\r\n<body><spring-panel gravity="980"><spring-item mass="1">${text}</spring-item></spring-panel></body></html>\r\n`;
const pragma = (charset) =>
  `<META HTTP-EQUIV="Content-Type" content="text/html; charset=${charset}">`;
const UTF8 = '<meta charset="utf-8">';
const bytes = (text) => Buffer.from(text, 'latin1');
const late = `<!--${' '.repeat(2000)}-->`;

test("a user's own page comes back under its name, changed only to have a true charset", async () =>
  inTab(await newSite(), async (tab) => {
    const withBom = `\uFEFF${ownPage('', 'Café €')}`;
    for (const [file, shown, expected = file] of [
      [withBom, 'Café €'],
      [ownPage(UTF8, 'Café €'), 'Café €'],
      [Buffer.from(withBom, 'utf16le'), 'Café €', withBom],
      [ownPage('<meta charset=latin1>', 'Cafe'), 'Cafe'],
      [ownPage('', 'Thé'), 'Thé', ownPage(UTF8, 'Thé')],
      [
        bytes(ownPage('<meta charset="windows-1252">', 'Caf\xE9 \x80')),
        'Café €',
        ownPage(UTF8, 'Café €'),
      ],
      [
        bytes(ownPage(pragma('Shift_JIS'), '\x93\xFA\x96\x7B')),
        '日本',
        ownPage(pragma('utf-8'), '日本'),
      ],
      [
        bytes(ownPage(`${late}<meta charset="koi8-r">`, '\xC4\xC1')),
        'да',
        ownPage(late + UTF8, 'да'),
      ],
    ]) {
      await tab.open('My Menu.htm', file);
      assert.equal(
        await tab.page.$eval('spring-designer', ({ panel }) => panel.textContent),
        shown,
      );
      await tab.click('[title=Export]');
      const path = await tab.download();
      assert.match(path, /My Menu\.htm$/);
      assert.equal(readFileSync(path, 'utf8'), expected);
    }
  }));

test('two tabs keep their own scenes, also when both edit the same one', async () => {
  const url = await newSite();
  await inTab(url, async (first) => {
    await first.start(PENDULUM);
    await inTab(url, async (second) => {
      assert.equal(await second.markup(), await first.markup());
      await second.add('c');
      await first.add('o');
      const markups = [await first.markup(), await second.markup()];
      assert.deepEqual(
        markups.map((each) => [/Hello/.test(each), /blob/.test(each)]),
        [
          [false, true],
          [true, false],
        ],
      );
      await first.reload();
      await second.reload();
      assert.deepEqual([await first.markup(), await second.markup()], markups);
      assert.deepEqual(await second.scenes(), ['Pendulum (2)', 'Pendulum']);
      await second.reopen('Pendulum (2)');
      assert.equal(await second.markup(), markups[0]);
    });
  });
});

test('a new tab opens the scene that was last edited, whatever other tabs look at', async () => {
  const url = await newSite();
  await inTab(url, async (first) => {
    await first.start(LINE);
    await first.start(PENDULUM);
    await inTab(url, async (idle) => {
      await first.add('c');
      await idle.page.waitForFunction(() => localStorage.length === 3, { polling: 20 });
      await idle.reload();
      await idle.reopen('Clothes line');
      await inTab(url, async (third) => assert.equal(await third.markup(), await first.markup()));
    });
  });
});

test('a scene that another tab deletes stays open, and is not said to be saved', async () => {
  const url = await newSite();
  await inTab(url, async (first) => {
    await first.start(PENDULUM);
    const drawn = await first.markup();
    await inTab(url, async (second) => {
      await second.start(EMPTY);
      await second.remove('Pendulum');
      await first.reload();
      assert.deepEqual([await first.markup(), await second.scenes()], [drawn, []]);
      assert.match(await first.read('.bar strong', 'textContent'), /^Not saved/);
      await first.add('c');
      assert.deepEqual(await second.scenes(), ['Pendulum']);
    });
  });
});

test('with storage full, a scene outlasts New and a reload, and leaving asks first', async () =>
  inTab(await newSite(), async (tab) => {
    await tab.start(PENDULUM);
    await tab.reload();
    assert.deepEqual(tab.dialogs, []);
    await tab.fillStorage();
    await tab.add('c');
    const drawn = await tab.markup();
    await tab.start(EMPTY);
    await tab.reload();
    assert.deepEqual(tab.dialogs, ['beforeunload']);
    await tab.reopen('Pendulum');
    assert.equal(await tab.markup(), drawn);
  }));

for (const learnsBy of ['an event', 'a reload'])
  test(`two tabs that find room at once keep both versions of a scene: told by ${learnsBy}`, async () => {
    const url = await newSite();
    const storageEvent = () =>
      dispatchEvent(new StorageEvent('storage', { storageArea: localStorage }));
    const saved = (markups) =>
      markups.every((each) =>
        Object.values(localStorage).some((json) => JSON.parse(json).markup === each),
      );
    await inTab(url, async (first) => {
      await first.start(PENDULUM);
      await inTab(url, async (second) => {
        const fillers = await first.fillStorage();
        await second.page.waitForFunction(
          (key) => key in localStorage,
          { polling: 20 },
          fillers.at(-1),
        );
        const markups = [];
        for (const [tab, key] of [
          [first, 'c'],
          [second, 'o'],
        ]) {
          await tab.add(key);
          markups.push(await tab.markup());
          await tab.start(EMPTY);
          assert.match(await tab.read('.bar strong', 'textContent'), /not saved/);
          // From here the test says when a tab hears of a change.
          await tab.page.evaluate(() => (window.isDeaf = true));
        }
        // The second tab's cache is behind, as it is for a moment after any other tab's write.
        await second.page.evaluate(() => {
          const cache = { ...localStorage };
          Storage.prototype.getItem = (key) => cache[key] ?? null;
        });
        await first.page.evaluate(
          (keys) => keys.forEach((key) => localStorage.removeItem(key)),
          fillers,
        );
        const polling = { polling: 20 };
        await first.page.evaluate(storageEvent);
        await second.page.waitForFunction(() => localStorage.length === 1, polling);
        await second.page.waitForFunction(saved, polling, [markups[0]]);
        await second.page.evaluate(storageEvent);
        await first.page.waitForFunction(saved, polling, [markups[1]]);
        assert.equal(await first.page.evaluate(saved, [markups[0]]), false);

        await (learnsBy === 'a reload' ? first.reload() : first.page.evaluate(storageEvent));
        assert.equal(await first.page.evaluate(saved, markups), true);
        assert.deepEqual(await first.scenes(), ['Pendulum', 'Pendulum (2)']);
      });
    });
  });

test('scenes and a tab in format 2, with none of its optional fields, open whole', async () =>
  inTab(await newSite(), async (tab) => {
    // Both storages of the demo page, with two saved scenes and an edit that had found no room.
    const { local, session } = JSON.parse(readFileSync(new URL('scenes-2.json', import.meta.url)));
    await tab.page.evaluate((items) => void Object.assign(localStorage, items), local);
    await tab.page.evaluate((items) => void Object.assign(sessionStorage, items), session);
    await tab.reload();
    assert.equal(await tab.markup(), JSON.parse(Object.values(session)[0]).markup);
    for (const [key, json] of Object.entries(local)) {
      const { scene, markup, unfinished } = JSON.parse(json);
      await tab.reopen(scene.name);
      assert.deepEqual(
        [await tab.markup(), await tab.read('.source textarea')],
        [markup, unfinished ?? markup],
      );
      assert.equal(await tab.read('spring-plot', 'series'), scene.series.join(' '));
      assert.equal(await tab.page.evaluate((each) => localStorage[each], key), json);
    }
  }));

test('a scene outlives its tab, though another tab has emptied its own copy', async () => {
  const url = await newSite();
  let drawn;
  await inTab(url, async (first) => {
    await first.start(PENDULUM);
    drawn = await first.markup();
    await inTab(url, async (second) => {
      await second.click('[role=option]:nth-child(3)');
      await second.page.keyboard.press('Delete');
      assert.notEqual(await second.markup(), drawn);
      await second.page.waitForFunction(() => localStorage.length === 2);
    });
  });
  await inTab(url, async (third) => {
    await third.reopen('Pendulum (2)');
    assert.equal(await third.markup(), drawn);
  });
});

test('New and a reload leave the last scene in the list, with its name and graphs', async () =>
  inTab(await newSite(), async (tab) => {
    await tab.add('b');
    await tab.click('[data-name=graph] [value=vy]');
    await tab.click('.name', { count: 3 });
    await tab.page.keyboard.type('<b>Drop');
    const drawn = await tab.markup();
    await tab.start(EMPTY);
    await tab.reload();
    assert.doesNotMatch(await tab.markup(), /ball/);
    assert.deepEqual(await tab.scenes(), ['<b>Drop']);
    await tab.reopen('<b>Drop');
    assert.deepEqual(
      [await tab.markup(), await tab.read('spring-plot', 'series')],
      [drawn, 'energy ball.vy'],
    );

    await tab.start(LINE);
    await tab.remove('<b>Drop');
    await tab.reload();
    assert.deepEqual(await tab.scenes(), ['Clothes line']);
  }));

test('unfinished text in the HTML pane or in a field survives a reload', async () =>
  inTab(await newSite(), async (tab) => {
    const { keyboard } = tab.page;
    await tab.add('f');
    await tab.click('[data-name=fx] input');
    await keyboard.type('-4 * (x - ');
    await tab.reload();
    assert.equal(await tab.read('[data-name=fx] input'), '-4 * (x - ');
    await keyboard.type('9)\n');
    assert.match(await tab.markup(), /fx="-4 \* \(x - 9\)"/);

    await tab.click('.source textarea');
    await keyboard.type('<spring-item x="');
    const [typed, usable] = [await tab.read('.source textarea'), await tab.markup()];
    await tab.reload();
    assert.match(typed, /<spring-item x="/);
    assert.deepEqual([await tab.read('.source textarea'), await tab.markup()], [typed, usable]);
    assert.match(await tab.read('.fault', 'textContent'), /stays as it was/);
  }));

test('a draft that version 0.1.0 stored opens whole, as one of the scenes', async () =>
  inTab(await newSite(), async (tab) => {
    // All of localStorage after drawing in that version's demo page.
    const stored = JSON.parse(readFileSync(new URL('draft-1.json', import.meta.url), 'utf8'));
    const [draft] = Object.values(stored);
    await tab.page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await tab.reload();
    assert.equal(await tab.markup(), draft);
    const texts = await tab.page.$eval('spring-designer', ({ panel }) =>
      panel.items.map((item) => item.textContent),
    );
    assert.deepEqual(texts, ['Wash', 'Rinse', 'Dry', 'Hello Café & thé']);
    await tab.start(PENDULUM);
    await tab.reopen('Draft');
    assert.equal(await tab.markup(), draft);
    await tab.add('b');
    const edited = await tab.markup();
    await tab.reload();
    assert.deepEqual([await tab.markup(), await tab.scenes()], [edited, ['Draft', 'Pendulum']]);
  }));

test('an opened file contacts no other host until that is allowed', async () => {
  const asked = new Set();
  const other = createServer(({ url }, response) => {
    asked.add(url.slice(1));
    const isFeed = url === '/feed';
    response.writeHead(200, {
      'access-control-allow-origin': '*',
      'content-type': isFeed ? 'text/xml' : 'image/svg+xml',
    });
    response.end(readFileSync(isFeed ? 'demo/postcards.xml' : 'demo/photos/city.svg'));
  });
  await once(other.listen(0, '127.0.0.1'), 'listening');
  after(() => other.close().closeAllConnections());
  const name = `127.0.0.1:${other.address().port}`;
  const host = `http://${name}`;
  const WAYS = {
    img: `<img src=" ${host}/img">`,
    srcset: `<img srcset="//${name}/srcset 1x">`,
    source: `<picture><source srcset="${host}/source"><img></picture>`,
    poster: `<video poster="${host}/poster"></video>`,
    input: `<input type="image" src="${host}/input">`,
    table: `<table background="${host}/table"><tr><td>a</table>`,
    svg: `<svg><image href="${host}/svg" width="9" height="9"/></svg>`,
    inline: `<p style="background: #333 URL( '${host}/inline' )">a</p>`,
    sheet: `<style>/* url( */ h1 { background: url(${host}/sheet) }</style><h1>a</h1>`,
    variable: `<style>h2 { --a: url("${host}/variable"); background: var(--a) }</style><h2>a</h2>`,
    escaped: `<style>h3 { background: \\75 r\\l(${host}/escaped) }</style><h3>a</h3>`,
    set: `<style>h4 { background: image-set("${host}/set" 1x) }</style><h4>a</h4>`,
    mesh: `<spring-mesh src="${host}/mesh" x="99" y="99"></spring-mesh>`,
    feed: `<spring-feed src="${host}/feed" limit="1"></spring-feed>`,
  };
  const never = `<link rel="stylesheet" href="${host}/link"><style>@import "${host}/import";</style><script src="${host}/script"></script><iframe src="${host}/frame"></iframe>`;
  const file = `<!doctype html>${never}<spring-panel style="height: 900px"><img id="near" src="photos/dunes.svg">${Object.values(WAYS).join('')}</spring-panel>`;

  await inTab(await newSite(), async (tab) => {
    // The browser warns that it does not follow the @import.
    tab.page.removeAllListeners('console');
    await tab.open('page.html', file);
    await tab.page.waitForNetworkIdle();
    await tab.reload();
    await tab.page.waitForNetworkIdle();
    assert.deepEqual([[...asked], await tab.markup()], [[], file]);
    assert.ok(
      await tab.page.$eval(
        'spring-designer',
        ({ panel }) => panel.querySelector('#near').naturalWidth,
      ),
    );
    assert.ok((await tab.read('.consent', 'textContent')).includes(name));

    await tab.click('[title=Allow]');
    const missing = () => Object.keys(WAYS).filter((way) => !asked.has(way));
    for (let tries = 0; tries < 100 && missing().length; tries++) await sleep(100);
    assert.deepEqual(missing(), []);
  });
});
