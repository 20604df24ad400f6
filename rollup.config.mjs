import nodeResolve from '@rollup/plugin-node-resolve';
import typescript from '@rollup/plugin-typescript';
import { rmSync } from 'node:fs';
import { minifyInternals, smallDecorate, squeezeStyles } from './tools/cdn-plugins.mjs';

rmSync('dist', { recursive: true, force: true });

export default [
  // The package: one module for each source file, with Lit left to the user's bundler.
  {
    input: ['src/index.ts', 'src/elements/index.ts', 'src/engine/index.ts'],
    external: [/^lit\b/, /^@lit\//],
    plugins: [
      nodeResolve(),
      typescript({ outDir: 'dist', declaration: true, noEmitOnError: true }),
    ],
    output: {
      dir: 'dist',
      preserveModules: true,
      preserveModulesRoot: 'src',
      entryFileNames: ({ name }) => `${name.replace('node_modules', 'vendor')}.js`,
    },
  },
  // The one script for a plain page, made from the package's modules.
  {
    input: { 'spring-panel': 'dist/index.js' },
    preserveEntrySignatures: 'allow-extension',
    plugins: [nodeResolve(), smallDecorate(), squeezeStyles(), minifyInternals()],
    output: { dir: 'dist/cdn', chunkFileNames: '[name]-[hash].js' },
  },
];
