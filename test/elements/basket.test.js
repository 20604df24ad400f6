import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { downloads } from '../support/emulation.js';
import { absolute, elsewhere, feedScene, rss, serve, shownIn } from '../support/feeds.js';
import { mouse } from '../support/input.js';
import { item, record, until } from '../support/scenes.js';

const entry = (id, url) => `<guid>${id}</guid><title>Title ${id}</title><enclosure url="${url}"/>`;
const part = (basket, name) => basket.shadowRoot.querySelector(`[part="${name}"]`);
const bytesOf = (text) => [...new TextEncoder().encode(text)];

async function basketOf(entries, options) {
  const scene = await feedScene(await serve('shop.xml', rss(...entries)), options);
  scene.picked.value = scene.top.value;
  await scene.panel.updateComplete;
  return scene;
}

// A test that saves a file says so first: one that is saved with no driver to take it stalls WebKit.
describe('a basket', () => {
  before(() => downloads(0));

  it('saves the exact bytes of two cards that were picked by hand, in one zip', async () => {
    needs('downloads');
    const noise = crypto.getRandomValues(new Uint8Array(3000));
    const urls = [
      await serve('one/file.bin', noise),
      await serve('left.txt', 'left'),
      await serve('two/FILE.bin', 'second'),
    ];
    const { panel, top, basket, picked } = await feedScene(
      await serve('shop.xml', rss(...urls.map((url, i) => entry(i, url)))),
    );
    const [first, , third] = top.items;
    for (const card of [first, third]) {
      panel.settle();
      await mouse.drag(card, 0, 200);
    }
    expect([basket.count, part(basket, 'count').textContent.trim()]).to.deep.equal([
      2,
      '2 picked.',
    ]);
    const changes = record(panel, 'change');
    await mouse.click(part(basket, 'download'));
    expect(await downloads(1)).to.deep.equal({
      'basket.zip': { 'file.bin': [...noise], 'FILE (2).bin': bytesOf('second') },
    });
    expect([picked.value, top.value, changes.length]).to.deep.equal([[], ['0', '1', '2'], 2]);
  });

  it('stops counting the items of a line that is removed', async () => {
    const { basket, picked } = await basketOf([entry('one', '/mock/one.txt')]);
    const count = () => part(basket, 'count').textContent.trim();
    await until(() => count() === '1 picked.');
    picked.remove();
    await until(() => count() === '0 picked.', 2000);
  });

  it('saves one file as it is, and keeps those that fail, each with its reason and a link', async () => {
    needs('downloads');
    const { basket, picked } = await basketOf(
      [
        entry('gone', '/mock/gone.pdf'),
        entry('good', await serve('good.txt', 'hello')),
        entry('far', elsewhere('/mock/good.txt')),
        entry('big', await serve('big.bin', new Uint8Array(20_000))),
        '<guid>bare</guid><title>&lt;b>Bare</title><link>/page</link>',
      ],
      { basket: 'max-size="10 kB"' },
    );
    await basket.download();
    expect(await downloads(1)).to.deep.equal({ 'good.txt': bytesOf('hello') });
    expect(picked.value).to.deep.equal(['gone', 'far', 'big', 'bare']);
    const rows = [...part(basket, 'failures').children];
    [/Title gone.*404/s, /CORS/, /size limit/, /<b>Bare.*no file/s].forEach((reason, i) =>
      expect(rows[i].textContent).to.match(reason),
    );
    expect(rows.map((row) => row.querySelector('a').href)).to.deep.equal([
      absolute('/mock/gone.pdf'),
      elsewhere('/mock/good.txt'),
      absolute('/mock/big.bin'),
      absolute('/page'),
    ]);
    picked.value = [];
    await until(() => !part(basket, 'failures'));
  });

  it("finds a file on an entry's page, through the feed's proxy", async () => {
    needs('downloads');
    await serve('site/files/paper.pdf', 'paper');
    const html = { headers: { 'content-type': 'text/html' } };
    const page = await serve(
      'site/page',
      '<a href="/">Home</a><a class="pdf" href="files/paper.pdf">PDF</a>',
      html,
    );
    const hostile = await serve(
      'site/bad',
      '<a class="pdf" href="javascript:alert(1)">PDF</a>',
      html,
    );
    const { basket, feed } = await basketOf(
      [page, hostile].map((path) => `<link>${elsewhere(path)}</link>`),
      { basket: 'find="a.pdf"' },
    );
    feed.proxy = '/mock/proxy?u=';
    await basket.download();
    expect(await downloads(1)).to.deep.equal({ 'paper.pdf': bytesOf('paper') });
    expect(shownIn(basket)).to.contain('no http(s) link that matches a.pdf');
  });

  it('shows progress, and on Cancel saves nothing and keeps everything', async () => {
    const slow = await serve('slow.bin', new Uint8Array(50_000), {
      stall: true,
      headers: { 'content-length': 100_000 },
    });
    const { basket, picked } = await basketOf([
      entry('a', await serve('a.txt', 'a')),
      entry('b', slow),
    ]);
    const events = record(basket, 'spring-download');
    const done = basket.download();
    await until(() => part(basket, 'progress')?.value === 0.75);
    await mouse.click(part(basket, 'cancel'));
    await done;
    expect([picked.value, events, part(basket, 'progress'), await downloads(0)]).to.deep.equal([
      ['a', 'b'],
      [],
      null,
      {},
    ]);
  });

  it("downloads an author's own item by its download link", async () => {
    needs('downloads');
    const { basket, top, picked } = await basketOf([]);
    top.insertAdjacentHTML(
      'beforeend',
      item(
        'id="own"',
        `<a download="Report.txt" href="${await serve('own.txt', 'mine')}">Mine</a>`,
      ),
    );
    picked.value = ['own'];
    await basket.download();
    expect(await downloads(1)).to.deep.equal({ 'Report.txt': bytesOf('mine') });
  });

  it('saves a file that the page made, from its blob: or data: link', async () => {
    needs('downloads');
    const { basket, top, picked, panel } = await basketOf([]);
    const links = [URL.createObjectURL(new Blob(['made'])), 'data:text/plain,typed'];
    for (const [i, href] of links.entries())
      top.insertAdjacentHTML(
        'beforeend',
        item(`id="own${i}"`, `<a download="${i}.txt" href="${href}">Mine</a>`),
      );
    picked.value = ['own0', 'own1'];
    await panel.updateComplete;
    await basket.download();
    expect(await downloads(1)).to.deep.equal({
      'basket.zip': { '0.txt': bytesOf('made'), '1.txt': bytesOf('typed') },
    });
  });

  it('does not take a login page for the file', async () => {
    const headers = { 'content-type': 'text/html; charset=utf-8' };
    const location = await serve('login.html', '<p>Log in', { headers });
    const { basket } = await basketOf([
      entry('a', await serve('song.mp3', '<p>Log in', { headers })),
      entry('b', await serve('episode', '', { status: 302, headers: { location } })),
    ]);
    const events = record(basket, 'spring-download');
    await basket.download();
    expect([basket.count, events[0].detail.file]).to.deep.equal([2, null]);
    expect(shownIn(basket).match(/web page/g)).to.have.length(2);
  });

  const pptx = 'application/vnd.openxmlformats-officedocument.presentationml.presentation';
  for (const [disposition, type, name] of [
    ['filename="%E6%8A%A5.pdf"', 'application/pdf', '报.pdf'],
    ["filename*=iso-8859-1'en'%A3%20rates.pdf", 'application/pdf', '£ rates.pdf'],
    ['filename="=?UTF-8?B?5oqlLnBkZg==?="', 'application/pdf', '报.pdf'],
    ['', pptx, 'slides.pptx'],
  ]) {
    it(`gives the name that the browser does for ${disposition || type}`, async () => {
      needs('downloads');
      const headers = { 'content-type': type, 'content-disposition': `attachment; ${disposition}` };
      const href = await serve('slides', 'x', { headers });
      Object.assign(document.createElement('a'), { href, download: '' }).click();
      expect(await downloads(1)).to.have.keys(name);
      const { basket } = await basketOf([`<title>slides</title><enclosure url="${href}"/>`]);
      await basket.download();
      expect(await downloads(1)).to.have.keys(name);
    });
  }

  it("takes an article's Media RSS picture as its file, unless it is told what to find", async () => {
    needs('downloads');
    const page = await serve('article', `<a href="${await serve('paper.pdf', 'paper')}">PDF</a>`, {
      headers: { 'content-type': 'text/html' },
    });
    const article = `<link>${page}</link><media:content url="${await serve('photo.jpg', 'photo')}"/>`;
    const { basket, picked, top } = await basketOf([article]);
    await basket.download();
    expect(await downloads(1)).to.have.keys('photo.jpg');
    picked.value = top.value;
    basket.find = 'a';
    await basket.download();
    expect(await downloads(1)).to.have.keys('paper.pdf');
  });

  it('says how a download ended until the picks change', async () => {
    needs('downloads');
    const url = await serve('a.txt', 'a');
    const { basket, picked, panel } = await basketOf([entry('a', url), entry('b', '/mock/gone')]);
    const statusAfter = async (change) => {
      await change();
      await panel.updateComplete;
      await basket.updateComplete;
      return part(basket, 'count').textContent.trim();
    };
    expect(await statusAfter(() => basket.download())).to.equal(
      '1 picked. Saved a.txt. 1 could not be fetched.',
    );
    await downloads(1);
    expect(await statusAfter(() => (picked.value = ['a', 'b']))).to.equal('2 picked.');
    expect(await statusAfter(() => (picked.value = ['b']))).to.equal('1 picked.');
    expect(await statusAfter(() => [basket.download(), basket.cancel()])).to.equal(
      '1 picked. Cancelled.',
    );
    expect(await statusAfter(() => (picked.value = ['a']))).to.equal('1 picked.');
  });

  it('reports a bad selector, and a line that is not there', async () => {
    const { basket, events } = await basketOf([]);
    Object.assign(basket, { find: 'a >> b', for: 'nowhere' });
    await until(() => events.some(({ detail }) => detail.message?.includes('for="nowhere"')));
    expect(events.some(({ detail }) => detail.message?.includes('find="a >> b"'))).to.equal(true);
  });
});
