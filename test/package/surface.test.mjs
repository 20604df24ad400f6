import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { elements } from '../../tools/manifest.mjs';
import { RECORD, recorded, surface } from '../../tools/public-surface.mjs';

const [before, now] = [recorded(), await surface()];

function assertNone(lines, advice) {
  if (lines.length) assert.fail([advice, ...lines].join('\n  '));
}

test('nothing has left the public surface', () => {
  assertNone(
    before.filter((line) => !now.includes(line)),
    `These are gone, which breaks users' pages. If that is meant, delete them from ${RECORD}:`,
  );
});

test('all of the public surface is recorded', () => {
  assertNone(
    now.filter((line) => !before.includes(line)),
    'These are new. Record them with "npm run surface":',
  );
});

test('the names that the manifest takes from comments are still in the code', () => {
  // The CDN files have no comments. A name's closing number, as in level-1, may be computed.
  const code = readdirSync('dist/cdn').map((file) => readFileSync(`dist/cdn/${file}`, 'utf8'));
  const words = new Set(code.join(' ').match(/[\w-]+/g));
  assertNone(
    elements.flatMap(({ tagName, events, cssParts, cssProperties, cssStates }) =>
      [events, cssParts, cssProperties, cssStates]
        .flatMap((list) => list ?? [])
        .flatMap(({ name }) =>
          words.has(name) || words.has(name.replace(/\d+$/, '')) ? [] : `<${tagName}> ${name}`,
        ),
    ),
    'These are documented, but no code names them:',
  );
});
