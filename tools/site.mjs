// `node tools/site.mjs [folder]` builds the site, for any static host and any path, from dist/.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { rollup } from 'rollup';
import { writeSearchIndex } from '../website/search-index.mjs';

const [folder] = process.argv.slice(2);
const output = folder ?? 'site';
if (!folder) rmSync(output, { recursive: true, force: true });

const options = { configPath: 'website/eleventy.config.mjs', quietMode: true };
await new Eleventy(undefined, output, options).write();

await writeSearchIndex(join(output, 'pagefind'));

// The standalone script has no designer, so a listing that shows one is downloaded with this.
const bundle = await rollup({ input: 'dist/cdn/spring-panel.js', treeshake: false });
await bundle.write({
  file: join(output, 'assets/with-designer.js'),
  format: 'iife',
  name: 'springPanel',
  inlineDynamicImports: true,
  footer: `/*!\n${readFileSync('dist/cdn/LICENSES.txt', 'utf8')}*/`,
});

console.log(`The site is in ${output}/`);
