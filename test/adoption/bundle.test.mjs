// What a bundler keeps of the package, lazy chunks included.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { elements, entries } from '../../tools/manifest.mjs';
import { APPS, importTool, ROOT, scratch } from './support.mjs';

const { build } = await importTool('vite');
const CORE = ['clothes-line', 'spring-anchor', 'spring-item', 'spring-link', 'spring-panel'];

async function bundle(source) {
  const input = join(scratch(APPS), 'main.js');
  writeFileSync(input, source);
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, modulePreload: false, rolldownOptions: { input } },
  });
  const files = output
    .flatMap(({ modules = {} }) => Object.entries(modules))
    .flatMap(([id, { renderedLength }]) => (renderedLength ? relative(ROOT, id) : []));
  const code = output.map((chunk) => chunk.code).join('');
  return {
    files,
    classes: elements
      .filter(({ path }) => files.includes(path))
      .map(({ tagName }) => tagName)
      .sort(),
    registered: [...code.matchAll(/\bdefine\("([\w-]+)"/g)].map(([, tag]) => tag).sort(),
  };
}

test("importing the core brings no add-on, nor any add-on's library", async () => {
  const { files, classes, registered } = await bundle("import 'spring-panel';");
  assert.deepEqual([classes, registered], [CORE, CORE]);
  const libraries = files.flatMap(
    (file) => /(?:node_modules|vendor)\/((?:@.*?\/)?[^/.]+)/.exec(file)?.[1] ?? [],
  );
  assert.deepEqual([...new Set(libraries)].sort(), ['@lit/reactive-element', 'tslib']);
});

for (const { name, file } of entries.filter(({ name }) => name !== 'spring-panel')) {
  const module = await import(name);
  const own = elements.filter((element) => element.name in module).map(({ tagName }) => tagName);

  if (/^\.\/dist\/[^/]+$/.test(file)) {
    test(`importing ${name} registers its tags, and brings no other add-on`, async () => {
      const { classes, registered } = await bundle(`import '${name}';`);
      const addOns = (tags) => tags.filter((tag) => !CORE.includes(tag));
      assert.deepEqual([addOns(classes), addOns(registered)], [own.sort(), own]);
      const source = readFileSync(join(ROOT, file.replace(/dist(.*)js$/, 'src$1ts')), 'utf8');
      const core = registered.filter((tag) => CORE.includes(tag));
      assert.deepEqual(core, source.includes("import './index.js'") ? CORE : []);
    });
  } else {
    test(`an unused import of ${name} costs nothing`, async () => {
      const { files } = await bundle(`import * as unused from '${name}';`);
      assert.deepEqual(files, []);
    });
  }
}
