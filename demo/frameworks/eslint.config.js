// The shared rules come from the repository's own dependencies, two folders up.
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.vue'], extends: [vue.configs['flat/essential']] },
  svelte.configs.recommended,
  {
    files: ['**/*.vue', '**/*.svelte'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
);
