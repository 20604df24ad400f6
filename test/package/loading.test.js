// What a page waits for before it moves.
import { expect } from '@open-wc/testing';
import { serve, titled } from '../support/feeds.js';
import { press } from '../support/input.js';
import { frames, hook, item, mount, panelOf, until } from '../support/scenes.js';

/** Alarms, in bytes of gzip. Raise one when the code has a reason to grow. */
const CORE_SIZE = 74_200;
const PAGE_SIZE = 119_400;
/** ms that the server takes for each script, so that fetches side by side overlap. */
const LATENCY = 100;

const PAGES = {
  'a clothes line': panelOf(`<clothes-line>${item('').repeat(3)}</clothes-line>`, ''),
  'a pile': panelOf(item('').repeat(3), 'collide'),
  'a sortable grid': panelOf(item('homing').repeat(3), 'sortable', 'display: grid'),
  'a carousel': panelOf(item('bounds="cover" snap="p"', '<p style="width: 900px">Slide</p>'), ''),
};

/** Chromium also lists an `import()` of a script that it already has, so only the first counts. */
const scriptsOf = (page) =>
  page.performance
    .getEntriesByType('resource')
    .filter(({ name }, i, all) => all.findIndex((other) => other.name === name) === i)
    .filter(({ name }) => name.includes('/dist/cdn/'));

/** The longest chain of fetches in which each began after the one before had ended. */
function fetchesInARow(page) {
  const scripts = scriptsOf(page);
  const depthOf = ({ startTime }) =>
    1 + Math.max(0, ...scripts.filter(({ responseEnd }) => responseEnd <= startTime).map(depthOf));
  return Math.max(...scripts.map(depthOf));
}

async function gzipSize(page) {
  let size = 0;
  for (const { name } of scriptsOf(page)) {
    const { body } = await fetch(name.replace(/\/slow\/\d+/, ''));
    size += (await new Response(body.pipeThrough(new CompressionStream('gzip'))).blob()).size;
  }
  return size;
}

let count = 0;

/** Opens a page of this markup and the script, and waits until its items have bodies. */
async function open(markup) {
  // Each page has an address of its own for the script, so that nothing is cached.
  const script = `<script type="module" src="/slow/${LATENCY + count}/dist/cdn/spring-panel.js"></script>`;
  const headers = { 'content-type': 'text/html' };
  const src = await serve(`page-${count++}`, `<!doctype html>${script}${markup}`, { headers });
  const { frame } = await mount(
    `<iframe id="frame" src="${src}" width="700" height="500"></iframe>`,
  );
  await until(() => frame.contentDocument.querySelector('spring-panel')?.items?.length);
  await frame.contentDocument.querySelector('spring-panel').updateComplete;
  return frame.contentWindow;
}

describe('from the CDN script', () => {
  it('springs, ropes, links, `for` and keys need only the core', async () => {
    const page = await open(
      panelOf(
        `${hook()}${item('id="bob" to="hook" kind="rope" look="coil"')}<p id="text">Text</p>` +
          '<spring-anchor id="pin" for="text"></spring-anchor><spring-link from="pin" to="bob"></spring-link>',
        '',
      ),
    );
    const bob = page.document.querySelector('#bob');
    bob.focus();
    await press(' ');
    expect(bob.matches(':state(grabbed)')).to.equal(true);
    expect(scriptsOf(page)).to.have.length(2);
    expect(await gzipSize(page)).to.be.within(10_000, CORE_SIZE);
  });

  for (const [name, markup] of Object.entries(PAGES)) {
    it(`${name} runs after three fetches in a row, and focus and keys add none`, async () => {
      const page = await open(markup);
      const { length } = scriptsOf(page);
      const first = page.document.querySelector('spring-item');
      first.focus();
      await press(' ', 'ArrowRight');
      // A carousel's arrows move it without picking it up.
      expect(first.matches(first.bounds ? ':state(moving)' : ':state(grabbed)')).to.equal(true);
      await frames(20);
      expect(scriptsOf(page)).to.have.length(length);
      expect(fetchesInARow(page)).to.be.at.most(3);
      expect(await gzipSize(page)).to.be.within(10_000, PAGE_SIZE);
    });
  }

  it('a feed runs after three fetches in a row', async () => {
    const feed = `<spring-feed src="${await serve('loading.xml', titled('a', 'b'))}"></spring-feed>`;
    const page = await open(panelOf(`<clothes-line>${feed}</clothes-line>`, ''));
    expect(fetchesInARow(page)).to.be.at.most(3);
  });
});
