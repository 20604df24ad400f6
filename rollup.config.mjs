import commonjs from '@rollup/plugin-commonjs';
import nodeResolve from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { readFileSync, rmSync } from 'node:fs';
import {
  trimLit,
  inlineTuning,
  minifyInternals,
  plainDecorators,
  shareWithoutImports,
  squeezeStyles,
} from './tools/cdn-plugins.mjs';
import { slimManifest } from './tools/slim-manifest.mjs';
import { licences, withoutNodeModules } from './tools/vendor.mjs';

const PARSER = ['rss-parser', 'xml2js', 'sax', 'events'];
const MARKUP = ['parse5', 'dompurify'];
/** The source of each module that the package exports. */
const ENTRIES = Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports).flatMap(
  (target) => target.default?.replace(/^\.\/dist(.*)\.js$/, 'src$1.ts') ?? [],
);

/** The `sideEffects` of package.json is for users' bundlers, and does not list the sources. */
const resolveAsWritten = () => nodeResolve({ ignoreSideEffectsForRoot: true });

rmSync('dist', { recursive: true, force: true });

export default [
  // rss-parser is written for Node. Bundled here without those parts, it suits any browser or bundler.
  {
    input: 'rss-parser',
    plugins: [
      withoutNodeModules(),
      nodeResolve({ preferBuiltins: false }),
      commonjs(),
      licences(...PARSER),
    ],
    output: { file: 'dist/vendor/rss-parser.js' },
  },
  // The package: one module for each source file, with Lit left to the user's bundler.
  {
    input: [...ENTRIES, 'src/cdn.ts'],
    external: [/^lit\b/, /^@lit\//, 'client-zip', 'jsep', 'uplot', 'rss-parser', ...MARKUP],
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
      paths: { 'rss-parser': '../vendor/rss-parser.js' },
      preserveModules: true,
      preserveModulesRoot: 'src',
      entryFileNames: ({ name }) => `${name.replace('node_modules', 'vendor')}.js`,
    },
  },
  // The one script for a plain page, made from the package's modules.
  {
    input: { 'spring-panel': 'dist/cdn.js' },
    preserveEntrySignatures: 'allow-extension',
    plugins: [
      inlineTuning(),
      resolveAsWritten(),
      trimLit(),
      plainDecorators(),
      squeezeStyles(),
      minifyInternals(),
      shareWithoutImports(),
      licences(
        '.',
        'lit',
        'client-zip',
        'jsep',
        'uplot',
        ...PARSER,
        ...MARKUP,
        'parse5/node_modules/entities',
      ),
    ],
    output: {
      dir: 'dist/cdn',
      chunkFileNames: '[name]-[hash:6].js',
      hashCharacters: 'hex',
      generatedCode: { preset: 'es2015', symbols: false },
    },
  },
];
