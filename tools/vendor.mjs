import { readdirSync, readFileSync } from 'node:fs';

/** What rss-parser needs only to fetch, stream, write XML or make snippets, none of which we ask of it. */
const UNUSED = [
  'http',
  'https',
  'url',
  'stream',
  'timers',
  'entities',
  'xmlbuilder',
  'string_decoder',
];

export const withoutNodeModules = () => ({
  name: 'without-node-modules',
  resolveId: (id) => (UNUSED.includes(id) ? `\0unused:${id}` : null),
  load: (id) => (id.startsWith('\0unused:') ? 'export default {};' : null),
});

/** Writes the licences of what a bundle contains beside it. A package of '.' is this one. */
export const licences = (...packages) => ({
  name: 'licences',
  generateBundle() {
    const texts = packages.map((name) => {
      const folder = name === '.' ? name : `node_modules/${name}`;
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      return `== ${name === '.' ? 'spring-panel' : name}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
    });
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: texts.join('\n\n') });
  },
});
