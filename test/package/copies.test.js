import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { serve } from '../support/feeds.js';
import { expectAt, hook, item, mount, panelOf, record, sleep, until } from '../support/scenes.js';

const CDN = '/dist/cdn/spring-panel.js';
const LINE = '<clothes-line><spring-item id="card">Card</spring-item></clothes-line>';
const JOINTED =
  item('id="post" x="100" y="100" mass="Infinity"') +
  item('id="arm" x="160" y="100"') +
  '<spring-joint from="post" to="arm" kind="weld"></spring-joint>';

/** A page of its own, which has loaded these scripts in turn. */
async function pageWith(...scripts) {
  const { frame } = await mount('<iframe id="frame" width="700" height="500"></iframe>');
  frame.src = new URL('empty.html', import.meta.url);
  await until(() => frame.contentDocument.title === 'Empty' && frame.contentDocument.body);
  const page = frame.contentWindow;
  const faults = record(page, 'error', 'spring-error');
  for (const script of scripts) await page.eval(`import(${JSON.stringify(script)})`);
  return { page, body: page.document.body, faults };
}

async function expectWelded(root) {
  const panel = root.querySelector('spring-panel') ?? root.host.parentNode;
  await until(() => root.querySelector('spring-joint:defined'));
  await panel.updateComplete;
  panel.advance(2);
  expectAt(root.querySelector('#arm').position, 160, 100, 1);
}

describe('a page', () => {
  for (const scripts of [
    [`${CDN}?v=2`],
    [`${CDN}?v=2`, CDN],
    [CDN, '/dist/joint.js'],
    ['/dist/joint.js', CDN],
  ]) {
    it(`has working lines and add-ons after ${scripts.join(' and ')}`, async () => {
      const { body, faults } = await pageWith(...scripts);
      body.innerHTML = panelOf(JOINTED + LINE);
      await expectWelded(body);
      expect([[...body.querySelector('clothes-line').value], faults]).to.deep.equal([['card'], []]);
    });
  }

  it("gets no add-on of the CDN script's for another copy's panel", async () => {
    const { page, body, faults } = await pageWith('/dist/index.js', CDN);
    body.innerHTML = panelOf(JOINTED);
    await sleep(1000);
    expect([page.customElements.get('spring-joint'), faults]).to.deep.equal([undefined, []]);
  });

  it('is told of code that failed to load, and gets it at a later change', async () => {
    const headers = { 'content-type': 'text/javascript' };
    const textOf = async (name) => (await fetch(`/dist/cdn/${name}`)).text();
    const script = await textOf('spring-panel.js');
    const [part] = /link-member-\w+\.js/.exec(script);
    await serve(part, '', { status: 503 });
    const { body, faults } = await pageWith(await serve('spring-panel.js', script, { headers }));
    body.innerHTML = panelOf(
      hook() +
        item('id="bob" x="300" y="100"') +
        '<spring-link from="hook" to="bob"></spring-link>',
    );
    const panel = body.firstChild;
    await panel.updateComplete;
    expect([faults.length, panel.links.length]).to.deep.equal([1, 0]);
    expect(faults[0].detail.message).to.contain('could not load its code');

    needs('a second try of an import');
    const code = await textOf(part);
    await serve(part, code, { headers });
    for (const [, name] of code.matchAll(/from"\.\/(.*?)"/g))
      await serve(name, await textOf(name), { headers });
    await sleep(3000);
    body.querySelector('spring-link').look = 'none';
    await panel.updateComplete;
    expect([faults.length, panel.links.length]).to.deep.equal([1, 1]);
  });

  it('gets an add-on whose tag is in the shadow root of a wrapper in a panel', async () => {
    const { body } = await pageWith(CDN);
    body.innerHTML = panelOf('<div></div>');
    const shadow = body.querySelector('div').attachShadow({ mode: 'closed' });
    shadow.innerHTML = JOINTED;
    await expectWelded(shadow);
  });
});
