import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { expectAt } from '../support/scenes.js';
import {
  attributesIn,
  mountDesigner,
  onLaptop,
  PENDULUM,
  runPage,
  sceneOf,
  type,
} from './support.js';

const SLOT = '<script data-spring-panel></script>';
const BAIT = `${SLOT}<img src=x onerror=top.ran=true>`;
const ITEM = '<spring-item id="a" x="50" y="60">A</spring-item>';

const asPage = (markup) => `<!doctype html><html><head></head><body>${markup}</body></html>`;

describe("the designer's export", () => {
  onLaptop();
  beforeEach(() => (window.ran = false));

  it('keeps a label and a name as text, whatever they spell', async () => {
    const { designer, $, select, fill } = await mountDesigner(sceneOf(ITEM));
    await select('a');
    await fill('label', BAIT);
    $('.name').select();
    await type(`</title>${BAIT}`);
    const page = designer.exportPage();
    const panel = await runPage(page);
    expect([panel.items[0].label, panel.ownerDocument.title, window.ran]).to.deep.equal([
      BAIT,
      `</title>${BAIT}`,
      false,
    ]);
    await designer.open(new Blob([page]));
    expect([
      attributesIn(designer.markup, '#a').label,
      designer.exportPage() === page,
    ]).to.deep.equal([BAIT, true]);
  });

  const long = 'x'.repeat(100_000);
  for (const [name, own] of Object.entries({
    'a comment': `<!-- ${SLOT} <script data-spring-panel>${long}</script> -->`,
    'a text area': `<textarea>${SLOT}</textarea>`,
    'a template': `<template>${SLOT}</template>`,
    'an attribute': `<p title="<script data-spring-panel>${long}</script>"></p>`,
    'a script of their own': '<script data-spring-panel>window.own = 1</script>',
    'an unclosed comment': '<!-- to do',
    'an unclosed text area': '<textarea>',
    'an unclosed template': '<template>',
    'an unclosed picture': '<svg>',
  }))
    it(`runs, and keeps what the user wrote in ${name}`, async () => {
      const { designer } = await mountDesigner();
      for (const markup of [sceneOf(ITEM) + own, asPage(sceneOf(ITEM) + own)]) {
        designer.markup = markup;
        const page = designer.exportPage();
        expect(
          [designer.markup, designer.exportSnippet(), page].map((each) => each.includes(own)),
        ).to.deep.equal([true, true, true]);
        expectAt((await runPage(page)).items[0].position, 50, 60);
      }
    });

  it('opens again, though the library takes it past the limit of length', async () => {
    const markup = sceneOf(ITEM, `<!--${long.repeat(9)}-->`);
    const { designer } = await mountDesigner(markup);
    expect(await designer.open(new Blob([designer.exportPage()]))).to.equal(true);
    expect(designer.markup.length - markup.length).to.be.within(100, 500);
  });

  it('says that it leaves out unfinished text, in its dialog and to a script', async () => {
    const { designer, $, click, errors } = await mountDesigner(PENDULUM);
    await click('Export');
    expect($('dialog [role=alert]')).to.equal(null);
    await click('Close');
    $('.source textarea').focus();
    $('.source textarea').setSelectionRange(0, 0);
    await type('<spring-item>');
    await click('Export');
    expect([designer.exportSnippet(), designer.exportPage().includes(PENDULUM)]).to.deep.equal([
      PENDULUM,
      true,
    ]);
    const told = [
      $('dialog [role=alert]').textContent,
      ...errors.map(({ detail }) => detail.message),
    ];
    expect(told).to.have.length(3);
    for (const text of told) expect(text).to.match(/without the unfinished text.*Line 1/);
  });

  it('is said to run from disk only if it needs no other file', async () => {
    const { designer, $, click } = await mountDesigner();
    const city = '/demo/photos/city.svg';
    for (const [content, needs] of [
      ['<a href="/away"><img src="data:,"></a><svg><use href="#a"/></svg><p>url(b)</p>'],
      [`<img src="${city}">`, city],
      [`<p style="background: url('${city}')"></p>`, city],
      [`<style>p { background: url(${city}) }</style>`, city],
      [`<template><img src="${city}"></template>`, city],
      ['<link rel="stylesheet" href="own.css">', 'own.css'],
      ['<spring-feed src="/demo/postcards.xml"></spring-feed>', '/demo/postcards.xml'],
      [`<script type="module">import { a } from './own.js';</script>`, './own.js'],
    ]) {
      designer.markup = sceneOf(content);
      await click('Export');
      await mouse.click($('dialog .keywords label:last-child'));
      expect(
        $('dialog p')
          .textContent.trim()
          .split(/ kB\)[,.] /)[1],
      ).to.equal(
        needs ? `The page also needs ${needs}` : 'so that the page runs from disk and offline',
      );
      await click('Close');
    }
  });
});
