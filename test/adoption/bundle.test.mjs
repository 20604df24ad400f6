// What a bundler keeps of the package, lazy chunks included.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { elements, entries } from '../../tools/manifest.mjs';
import { APPS, importTool, ROOT, scratch } from './support.mjs';

const { build } = await importTool('vite');
const CORE = [
  'clothes-line',
  'spring-anchor',
  'spring-each',
  'spring-item',
  'spring-link',
  'spring-panel',
  'spring-text',
];

async function bundle(source) {
  const input = join(scratch(APPS), 'main.js');
  writeFileSync(input, source);
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, modulePreload: false, rolldownOptions: { input } },
  });
  const filesOf = (chunks) =>
    chunks
      .flatMap(({ modules = {} }) => Object.entries(modules))
      .flatMap(([id, { renderedLength }]) => (renderedLength ? relative(ROOT, id) : []));
  const files = filesOf(output);
  const eager = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of eager)
    for (const chunk of output) if (imports.includes(chunk.fileName)) eager.add(chunk);
  const code = output.map((chunk) => chunk.code).join('');
  return {
    files,
    eagerFiles: filesOf([...eager]),
    classes: elements
      .filter(({ path }) => files.includes(path))
      .map(({ tagName }) => tagName)
      .sort(),
    registered: [...code.matchAll(/\bdefine(?:AddOn)?\("([\w-]+)"/g)].map(([, tag]) => tag).sort(),
  };
}

test("importing the core brings no add-on, nor any add-on's library", async () => {
  const { files, eagerFiles, classes, registered } = await bundle("import 'spring-panel';");
  // The stand-in of a matched element has a tag too, which authors never write.
  assert.deepEqual([classes, registered], [CORE, CORE]);
  const libraryOf = (file) => /(?:node_modules|vendor)\/((?:@.*?\/)?[^/.]+)/.exec(file)?.[1] ?? [];
  const librariesIn = (some) => [...new Set(some.flatMap(libraryOf))].sort();
  const always = ['@lit/reactive-element', 'tslib'];
  const forOutlines = ['commonjs-helpers', 'd3-contour', 'earcut', 'simplify-js'];
  assert.deepEqual(librariesIn(eagerFiles), always);
  assert.deepEqual(librariesIn(files), [...always, ...forOutlines].sort());
});

/** The tags that an entry's source registers, by itself or by the entries that it imports. */
function tagsOf(file) {
  const source = readFileSync(join(ROOT, 'src/entries', `${basename(file, '.js')}.ts`), 'utf8');
  const found = (pattern) => [...source.matchAll(pattern)].map((match) => match[1]);
  return [
    ...found(/^define(?:AddOn)?\('(.*?)'/gm),
    ...found(/^import '\.\/([^/]*)';/gm).flatMap(tagsOf),
  ];
}

for (const { name, file } of entries.filter(({ name }) => name !== 'spring-panel')) {
  if (dirname(file) === './dist') {
    test(`importing ${name} registers its tags, and brings no other add-on`, async () => {
      const { classes, registered } = await bundle(`import '${name}';`);
      assert.ok(registered.length > 0);
      assert.deepEqual(registered, [...new Set(tagsOf(file))].sort());
      assert.deepEqual(
        classes.filter((tag) => !registered.includes(tag)),
        [],
      );
    });
  } else {
    test(`an unused import of ${name} costs nothing`, async () => {
      const { files } = await bundle(`import * as unused from '${name}';`);
      assert.deepEqual(files, []);
    });
  }
}
