import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));

for (const [path, target] of Object.entries(exports).filter(([, target]) => target.default)) {
  test(`${path} imports in Node, and has types`, async () => {
    const module = await import(path.replace('.', 'spring-panel'));
    assert.ok(Object.keys(module).length > 0);
    assert.match(readFileSync(target.types, 'utf8'), /export/);
  });
}

test('the engine imports nothing from outside itself', () => {
  const files = readdirSync('dist/engine', { recursive: true }).filter((file) =>
    file.endsWith('.js'),
  );
  assert.ok(files.length > 10);
  for (const file of files) {
    const url = new URL(`../../dist/engine/${file}`, import.meta.url);
    for (const [, source] of readFileSync(url, 'utf8').matchAll(
      /^(?:import|export) .*'(.*)';$/gm,
    )) {
      assert.match(
        source.startsWith('.') ? new URL(source, url).pathname : source,
        /\/dist\/engine\//,
      );
    }
  }
});

test('the published types compile on their own', () => {
  const files = Object.values(exports).flatMap((target) => (target.default ? target.types : []));
  const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
  const tsc = spawnSync(process.execPath, [
    'node_modules/typescript/bin/tsc',
    ...options,
    ...files,
  ]);
  assert.equal(tsc.stdout.toString(), '');
  assert.equal(tsc.status, 0);
});
