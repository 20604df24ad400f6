// Every html block of the docs is run. The one exception is a block of nothing but <script> tags,
// which shows how to load the library into a project: test/adoption/install.test.mjs covers that.
import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { blocksOf, pagesOf } from './markdown.js';
import { faultsOf } from './page.js';

const read = async (path) => (await fetch(`/${path}`)).text();
const onlyLoads = ({ code }) => !code.replace(/<script[^]*?<\/script>/g, '').trim();

const pages = await Promise.all(
  pagesOf(await read('README.md')).map(async (path) => ({
    path,
    blocks: blocksOf(await read(path), 'html'),
  })),
);

describe("the docs' HTML", () => {
  it('is all run, but for the ways to load the library', () => {
    const withLoaders = pages.filter(({ blocks }) => blocks.some(onlyLoads));
    expect(withLoaders.map(({ path }) => path)).to.eql(['docs/install.md']);
  });

  for (const { path, blocks } of pages) {
    const examples = blocks.filter((block) => !onlyLoads(block));
    if (!examples.length) continue;
    it(`runs without a fault in ${path}`, async () => {
      const faults = examples.map(async ({ code, line }) =>
        (await faultsOf(code)).map((fault) => `${path}:${line}: ${fault}`),
      );
      expect((await Promise.all(faults)).flat().join('\n')).to.equal('');
    });
  }

  it('would fail for each kind of mistake', async () => {
    const panel = (content) => `<spring-panel>${content}</spring-panel>`;
    const mistakes = [
      [panel('<spring-itme></spring-itme>'), 'is not an element'],
      [panel('<spring-item weight="2"></spring-item>'), 'no attribute weight'],
      [panel('<spring-item mass="heavy"></spring-item>'), 'mass="heavy"'],
      [panel('<spring-item to="nothing"></spring-item>'), 'nothing'],
      [panel('<spring-item mass="Infinity" y="-90">Lost</spring-item>'), '"Lost" is not placed'],
      [panel('<spring-feed src="no-such.xml"></spring-feed>'), '404'],
      ['<spring-emitter></spring-emitter>', 'spring-panel'],
      ['<img src="no-such.png" />', 'Cannot load'],
      ['<script type="module">missing();</script>', 'missing'],
    ];
    const found = await Promise.all(mistakes.map(([code]) => faultsOf(code)));
    mistakes.forEach(([code, fault], i) => expect(found[i].join(), code).to.include(fault));
  });

  it('would fail for a mistake after an await or in a handler', async () => {
    needs('every script error');
    for (const code of [
      '<script type="module">await 0; missing();</script>',
      '<button onclick="missing()"></button>',
    ])
      expect((await faultsOf(code)).join(), code).to.include('missing');
  });
});
