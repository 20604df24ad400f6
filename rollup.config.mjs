import commonjs from '@rollup/plugin-commonjs';
import nodeResolve from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { readFileSync, rmSync } from 'node:fs';
import { minifySync } from 'oxc-minify';
import { slimManifest } from './tools/slim-manifest.mjs';
import { standalone } from './tools/standalone.mjs';
import {
  licences,
  withLoadableUplot,
  withNativeDecoders,
  withoutNodeModules,
} from './tools/vendor.mjs';

/** Libraries that are copied into `dist/vendor`, so that an import map need not list them. */
const VENDORED = [
  'rss-parser',
  'content-disposition',
  'mime',
  'd3-contour',
  'simplify-js',
  'earcut',
  'uplot',
];
const VENDORED_LICENCES = [...VENDORED, 'xml2js', 'sax', 'events', 'd3-array'];
/** Libraries that the user's bundler or import map provides, besides Lit. */
const LIBRARIES = ['client-zip', 'jsep', 'parse5'];
/** The packages in every element but the designer. */
const LICENCES = ['.', 'lit', ...LIBRARIES, ...VENDORED_LICENCES, 'parse5/node_modules/entities'];
const SNIFFER = ['encoding-sniffer', '@exodus/bytes'];
/** What only the designer imports. The text of the standalone script is written by a later step. */
const DESIGNER_IMPORTS = ['dompurify', 'encoding-sniffer/sniffer', '../standalone.js'];
/** The source of each module that the package exports, by its name in `dist`. */
const ENTRIES = Object.fromEntries(
  Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports)
    .filter((target) => target.default)
    .map((target) => [
      target.default.replace(/^\.\/dist\/(.*)\.js$/, '$1'),
      target.types.replace(/^\.\/dist(.*)\.d\.ts$/, 'src$1.ts'),
    ]),
);

/** The `sideEffects` of package.json is for users' bundlers, and does not list the sources. */
const resolveAsWritten = () => nodeResolve({ ignoreSideEffectsForRoot: true });

/** Drops the comments and the line breaks of Lit's style sheets, which the minifier leaves alone. */
const compactStyles = (source) =>
  source.replace(/= css ?`[^`]*`/g, (sheet) =>
    sheet
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/(?<=[{;,])\s*\n\s*/g, '')
      .replace(/\s*\n\s*/g, ' '),
  );

const minify = () => ({
  name: 'minify',
  transform: compactStyles,
  renderChunk(source, { fileName, isEntry }) {
    const { code, errors } = minifySync(fileName, source, { module: true });
    if (errors.length) this.error(errors[0].message);
    return isEntry ? `/*! See LICENSES.txt */${code}` : code;
  },
});

/** Has each `import()` ask for its chunk's own imports too, which would otherwise cost another round trip. */
const fetchInParallel = () => ({
  name: 'fetch-in-parallel',
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const imports = (getTargetChunkImports() ?? [])
      .filter(({ fileName }) => fileName !== chunk.fileName)
      .map(({ resolvedImportPath }) => `import(${resolvedImportPath})`);
    if (!imports.length) return null;
    return { left: `Promise.all([${imports}, import(`, right: ')]).then((all) => all.at(-1))' };
  },
});

/** So that a feed gets parse5's tokenizer without the tree builder, which only the designer uses. */
const treeshake = { moduleSideEffects: (id) => !id.includes('/parse5/') };

const stylesheet = () => ({
  name: 'stylesheet',
  generateBundle() {
    const source = readFileSync('src/spring-panel.css');
    this.emitFile({ type: 'asset', fileName: 'spring-panel.css', source });
  },
});

rmSync('dist', { recursive: true, force: true });

export default [
  // Three of them are CommonJS. Bundled without Node's modules, they suit any browser or bundler.
  {
    input: Object.fromEntries(VENDORED.map((name) => [name, name])),
    plugins: [
      withoutNodeModules(),
      withLoadableUplot(),
      nodeResolve({ preferBuiltins: false }),
      commonjs({ strictRequires: 'auto' }),
      licences(...VENDORED_LICENCES),
    ],
    output: { dir: 'dist/vendor', chunkFileNames: 'commonjs-helpers.js' },
  },
  // The designer's reader of a file's encoding, without the decoders that browsers have anyway.
  {
    input: 'encoding-sniffer/sniffer',
    plugins: [withNativeDecoders(), nodeResolve({ browser: true }), licences(...SNIFFER)],
    output: { file: 'dist/vendor/encoding-sniffer/index.js' },
  },
  // The package: one module for each source file, with Lit left to the user's bundler.
  {
    input: { ...ENTRIES, cdn: 'src/entries/cdn.ts', all: 'src/entries/all.ts' },
    makeAbsoluteExternalsRelative: false,
    external: [/^lit\b/, /^@lit\//, ...LIBRARIES, ...VENDORED, ...DESIGNER_IMPORTS],
    plugins: [
      slimManifest(),
      resolveAsWritten(),
      typescript({
        outDir: 'dist',
        declaration: true,
        noEmitOnError: true,
        // So that const enums become literals, which the contact solver's speed depends on.
        verbatimModuleSyntax: false,
      }),
    ],
    output: {
      dir: 'dist',
      paths: {
        ...Object.fromEntries(VENDORED.map((name) => [name, `../vendor/${name}.js`])),
        uplot: '../../vendor/uplot.js',
        'encoding-sniffer/sniffer': '../vendor/encoding-sniffer/index.js',
      },
      preserveModules: true,
      preserveModulesRoot: 'src',
      entryFileNames: ({ name }) => `${name.replace('node_modules', 'vendor')}.js`,
    },
  },
  // Everything in one classic script, which also works from `file:`.
  {
    input: 'dist/all.js',
    treeshake,
    plugins: [resolveAsWritten(), standalone(...LICENCES)],
    output: {
      dir: 'dist',
      entryFileNames: 'spring-panel.standalone.js',
      format: 'iife',
      inlineDynamicImports: true,
    },
  },
  // The one script for a plain page, made from the package's modules.
  {
    input: { 'spring-panel': 'dist/cdn.js' },
    // The script only re-exports a chunk named by its hash, which the other chunks import too. So
    // there is one copy of the library by whatever address, and however often, a page loads it.
    preserveEntrySignatures: 'strict',
    treeshake,
    plugins: [
      resolveAsWritten(),
      fetchInParallel(),
      stylesheet(),
      minify(),
      licences(...LICENCES, ...SNIFFER, 'dompurify'),
    ],
    output: {
      dir: 'dist/cdn',
      chunkFileNames: ({ name }) => `${name === 'cdn' ? 'core' : name}-[hash:6].js`,
      hashCharacters: 'hex',
      generatedCode: { preset: 'es2015', symbols: false },
    },
  },
];
