// Writes what frameworks' type checkers and editors need to know of the tags. Runs after Rollup.
import { mkdirSync, writeFileSync } from 'node:fs';
import { htmlCustomData } from './custom-data.mjs';
import { declarations } from './declarations.mjs';

mkdirSync('dist/types', { recursive: true });
for (const [name, text] of Object.entries(declarations()))
  writeFileSync(`dist/types/${name}.d.ts`, text);
writeFileSync('dist/html-custom-data.json', JSON.stringify(htmlCustomData(), null, 2));
