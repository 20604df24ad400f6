import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { defineConfig, runnerImport } from 'vite';

const root = import.meta.dirname;
const PAGES = [
  'index',
  'react/index',
  'react/server',
  'react/planner',
  'react/office',
  'react/travel',
  'vue/index',
  'vue/travel',
  'svelte/index',
  'angular/index',
  ...['react', 'vue', 'svelte', 'angular'].map((framework) => `${framework}/rooms`),
];

/** Stands in for a server: runs the React app in Node, and puts its HTML into the page. */
const serverRendering = {
  name: 'server-rendering',
  async transformIndexHtml(page) {
    if (!page.includes('<!--server-->')) return page;
    const { module } = await runnerImport(`${root}/react/server.tsx`, { root });
    return page.replace('<!--server-->', module.html);
  },
};

export default defineConfig({
  root,
  plugins: [
    vue({
      template: { compilerOptions: { isCustomElement: (tag) => /^(spring|clothes)-/.test(tag) } },
    }),
    svelte({ configFile: false }),
    serverRendering,
  ],
  build: { rolldownOptions: { input: PAGES.map((page) => `${root}/${page}.html`) } },
});
