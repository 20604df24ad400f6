// The docs' links, reference and engine examples. test/docs runs their HTML.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { elements } from '../../tools/manifest.mjs';
import { anchorsOf, blocksOf, linksOf, pagesOf } from '../docs/markdown.js';

const read = (path) => readFileSync(path, 'utf8');
const pages = pagesOf(read('README.md'));

test('the README links every page of docs/', () => {
  const files = readdirSync('docs').filter((name) => name.endsWith('.md'));
  assert.deepEqual(pages.slice(1).sort(), files.map((name) => `docs/${name}`).sort());
});

test('every link leads to a file, and to a heading if it names one', () => {
  const resolves = (page, link) => {
    const [path, anchor] = link.split('#');
    const file = path ? join(dirname(page), path) : page;
    return existsSync(file) && (!anchor || anchorsOf(read(file)).includes(anchor));
  };
  const dead = pages.flatMap((page) =>
    linksOf(read(page)).flatMap((link) => (resolves(page, link) ? [] : `${page}: ${link}`)),
  );
  assert.deepEqual(dead, []);
});

test('everything in the reference has a description', () => {
  const lists = 'attributes members events slots cssParts cssProperties cssStates'.split(' ');
  const bare = elements.flatMap((element) =>
    lists
      .flatMap((list) => element[list] ?? [])
      .flatMap(({ name, description }) => (description ? [] : `<${element.tagName}> ${name}`)),
  );
  assert.deepEqual(bare, []);
});

test("the engine's examples run, each going on from the last one that made a World", () => {
  const blocks = blocksOf(read('docs/engine.md'), 'js');
  assert.ok(blocks.length);
  let opening = '';
  for (const { code } of blocks) {
    const standsAlone = code.includes('new World(');
    if (standsAlone) opening = code;
    const input = standsAlone ? code : opening + code;
    // It throws, with the example's own error, unless Node ends well.
    execFileSync(process.execPath, ['--input-type=module'], { input, timeout: 30_000 });
  }
});
