// The generated types and completion data, through the tools that users run.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { elements } from '../../tools/manifest.mjs';
import { APPS, attempt, importTool, run, scratch } from './support.mjs';

const CHECKERS = {
  react: {
    command: ['tsc', '-p', '.'],
    file: 'Sample.tsx',
    page: (tags) => `export const sample = <>\n${tags}\n</>;`,
    listener: (type, body) => `on${type}={(event) => ${body}}`,
  },
  vue: {
    command: ['vue-tsc', '-p', '.'],
    file: 'Sample.vue',
    page: (tags) => `<template>\n${tags}\n</template><script setup lang="ts"></script>`,
    listener: (type, body) => `@${type}="(event) => ${body}"`,
  },
  svelte: {
    command: ['svelte-check', '--tsconfig', 'tsconfig.json', '--output', 'machine'],
    file: 'Sample.svelte',
    page: (tags) => `<script lang="ts"></script>\n${tags}`,
    listener: (type, body) => `on${type}={(event) => ${body}}`,
  },
};

const tag = (name, attributes) => `<${name} ${attributes}></${name}>`;

/** Each attribute with its default, as one would type it. */
const withDefaults = ({ tagName, attributes = [] }) =>
  tag(
    tagName,
    attributes
      .filter((attribute) => /^('[^"{]*'|-?[\d.]+|true|false)$/.test(attribute.default))
      .map((attribute) => `${attribute.name}="${attribute.default.replaceAll("'", '')}"`)
      .join(' '),
  );

for (const [framework, { command, file, page, listener }] of Object.entries(CHECKERS)) {
  test(`${framework}: the app and every tag type-check, and each mistake is an error`, () => {
    const right = [
      ...elements.map(withDefaults),
      tag('spring-item', 'x="50%" rest-length="3rem" period="300ms" mass="Infinity" homing'),
      tag(
        'spring-panel',
        listener('spring-flip', 'event.detail.face.length + event.target.rotation'),
      ),
      tag('spring-each', 'select="li" homing grab="y" locked'),
      tag('spring-panel', `lists="ul" ${listener('spring-sort', 'event.detail.fromList.dataset')}`),
    ];
    const wrong = [
      tag('spring-item', 'kind="elastic"'),
      tag('spring-item', 'mass="heavy"'),
      tag('spring-item', 'position="1 2"'),
      tag('spring-panel', 'air-drag="thick"'),
      tag('spring-flip', 'period="slow"'),
      tag('spring-panel', listener('spring-sort', 'event.detail.index')),
      tag('spring-panel', listener('spring-sort', 'event.detail.toList.length')),
      tag('spring-each', 'select="li" grab="down"'),
    ];
    const copy = scratch(APPS);
    cpSync(join(APPS, framework), copy, { recursive: true });
    writeFileSync(join(copy, file), page([...wrong, ...right].join('\n')));

    const { output } = attempt(copy, ...command);
    const errors = output.matchAll(/^(.*)\((\d+),\d+\): error|ERROR "(.*?)" (\d+):/gm);
    assert.deepEqual(
      [...new Set([...errors].map((match) => match.slice(1).filter(Boolean).join(':')))].sort(),
      wrong.map((_, index) => `${file}:${index + 2}`),
      output,
    );
  });
}

test('angular: the app type-checks, with its template', () => {
  run(APPS, 'ngc', '-p', 'angular');
});

test("VS Code's HTML service completes tags, attributes and keywords", async () => {
  const { default: html } = await importTool('vscode-html-languageservice');
  const path = createRequire(join(APPS, 'package.json')).resolve(
    'spring-panel/html-custom-data.json',
  );
  const service = html.getLanguageService({
    useDefaultDataProvider: false,
    customDataProviders: [html.newHTMLDataProvider('data', JSON.parse(readFileSync(path, 'utf8')))],
  });
  const offered = (text) => {
    const document = html.TextDocument.create('page.html', 'html', 1, text);
    const end = document.positionAt(text.length);
    const { items } = service.doComplete(document, end, service.parseHTMLDocument(document));
    return items.map(({ label }) => label);
  };
  for (const { tagName, attributes = [] } of elements) {
    assert.ok(offered('<').includes(tagName), tagName);
    for (const { name } of attributes) assert.ok(offered(`<${tagName} `).includes(name), name);
  }
  assert.deepEqual(offered('<spring-item kind="').sort(), ['rod', 'rope', 'spring']);
  assert.deepEqual(offered('<spring-item grab="').sort(), ['both', 'none', 'x', 'y']);
});

test("the items of a panel or a line have an item's methods only once they are known to be tags", () => {
  const folder = scratch(APPS);
  const lines = [
    "import { SpringItem } from 'spring-panel';",
    "const [first] = document.querySelector('spring-panel')!.items;",
    'first.applyImpulse(1, 0);',
    "document.querySelector('clothes-line')!.items[0].applyImpulse(1, 0);",
    'if (first instanceof SpringItem) first.applyImpulse(1, 0);',
    "document.querySelector('spring-each')!.itemFor(first)?.applyImpulse(1, 0);",
    "document.querySelector('spring-text')!.items[0].applyImpulse(1, 0);",
  ];
  writeFileSync(join(folder, 'sample.ts'), lines.join('\n'));
  const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module preserve'.split(' ');
  const { output } = attempt(folder, 'tsc', ...options, 'sample.ts');
  assert.deepEqual(output.match(/^sample\.ts\(\d+/gm), ['sample.ts(3', 'sample.ts(4'], output);
});
