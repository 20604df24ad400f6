// Builds the gallery into a folder that any static host can serve, under any path.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const SITE = 'site';

rmSync(SITE, { recursive: true, force: true });
cpSync('demo', SITE, { recursive: true, filter: (path) => path !== join('demo', 'frameworks') });

// The pages move up from demo/ to the top, so each path to the library has one step less.
for (const file of readdirSync(SITE, { recursive: true })) {
  if (!/\.(html|js|css)$/.test(file)) continue;
  const up = '../'.repeat(file.split(sep).length - 1);
  const text = readFileSync(join(SITE, file), 'utf8');
  writeFileSync(join(SITE, file), text.replaceAll(`${up}../dist/`, `./${up}dist/`));
}
cpSync('dist/cdn', join(SITE, 'dist/cdn'), { recursive: true });

console.log(`The site is in ${SITE}/`);
