// Which test files run where. A new file runs in all three browsers until it is listed here.
import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';

/** They install packages of their own, so they run only when they are named. */
const ON_REQUEST = ['test/adoption', 'test/bench'];

/** The designer's tests type through the DevTools protocol, and the recordings are Chromium's. */
const NEED_CHROMIUM = ['test/designer/', 'test/recordings/'];

/**
 * These test our own logic or the docs, by means that other files cover in each browser. Firefox
 * and WebKit run them only when they are named.
 */
const SAME_EVERYWHERE = [
  'test/access/axe.',
  'test/docs/examples.',
  'test/scene/endurance.',
  'test/features/homing/sequences.',
  'test/scene/limits.',
];

const isIn = (prefixes, file) => prefixes.some((prefix) => file.startsWith(prefix));

function testsUnder(path) {
  if (!statSync(path).isDirectory()) return /\.test\.m?js$/.test(path) ? [path] : [];
  return readdirSync(path)
    .map((name) => join(path, name))
    .filter((child) => !child.endsWith('node_modules') && !ON_REQUEST.includes(child))
    .flatMap(testsUnder);
}

/** The test files in these folders and files, or else all that this browser is to run. */
export function testsFor(browser, paths = []) {
  const files = (paths.length ? paths : ['test']).flatMap((path) =>
    testsUnder(relative('.', path)),
  );
  if (browser === 'chromium') return files;
  const leftOut = paths.length ? NEED_CHROMIUM : [...NEED_CHROMIUM, ...SAME_EVERYWHERE];
  return files.filter((file) => file.endsWith('.js') && !isIn(leftOut, file));
}
