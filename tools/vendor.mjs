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

/** Swaps @exodus/bytes' decoders and their large tables for its own entry that uses the browser's. */
export const withNativeDecoders = () => ({
  name: 'with-native-decoders',
  resolveId(id, importer) {
    const isDecoders = id === '@exodus/bytes/encoding.js';
    return isDecoders ? this.resolve('@exodus/bytes/encoding-browser.js', importer) : null;
  },
});

/** uPlot calls `matchMedia` as it loads, which would throw under jsdom or with a mock of it. */
export const withLoadableUplot = () => ({
  name: 'with-loadable-uplot',
  transform(code, id) {
    if (!id.endsWith('/uPlot.esm.js')) return null;
    const call = 'domEnv && setPxRatio();';
    if (!code.includes(call)) this.error(`uPlot no longer has "${call}".`);
    return code.replace(call, `try { ${call} } catch {}`);
  },
});

/** A package of '.' is this one. */
export const licenceText = (packages) =>
  packages
    .map((name) => {
      const folder = name === '.' ? name : `node_modules/${name}`;
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      return `== ${name === '.' ? 'spring-panel' : name}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
    })
    .join('\n\n');

/** Writes the licences of what a bundle contains beside it. */
export const licences = (...packages) => ({
  name: 'licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: licenceText(packages) });
  },
});
