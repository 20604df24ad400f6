// Values that a framework writes in a way of its own.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { elements } from '../../tools/manifest.mjs';
import { serve, visit } from './pages.mjs';
import { APPS, codeBlock, importTool, run, scratch } from './support.mjs';

/** Builds these files for development, where frameworks warn, and gives the page's address. */
async function publish(files, body = () => '') {
  const root = scratch(APPS);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  const page = `<div id="app">${await body(root)}</div><script type="module" src="main.js"></script>`;
  writeFileSync(join(root, 'index.html'), `<!doctype html>${page}`);
  run(root, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development');
  return serve(join(root, 'dist'));
}

it('gives each number that Vue binds to undefined its default, and no error', async () => {
  const origin = await publish({
    'main.js': `import 'spring-panel/designer';
      import { h, render } from 'vue/dist/vue.runtime.esm-browser.js';
      Object.assign(window, { h, render });`,
  });
  const tags = elements.map(({ tagName, attributes = [] }) => [
    tagName,
    attributes.flatMap(({ fieldName, type }) =>
      /number|Length/i.test(type?.text) ? fieldName : [],
    ),
  ]);
  await visit(origin, async (page) => {
    const { got, wanted } = await page.evaluate(async (tags) => {
      const { h, render } = window;
      const app = document.querySelector('#app');
      const [got, wanted] = [{}, {}];
      for (const [tag, names] of tags) {
        for (const name of names) {
          const number = /bounce|tautness|restitution/.test(name) ? 0.5 : 2;
          // Unset from the start, and then after a number.
          for (const value of [undefined, number, undefined]) {
            render(h('spring-panel', h(tag, { [name]: value })), app);
            if (value) continue;
            const key = `${tag} ${name}`;
            (got[key] ??= []).push(`${app.firstChild.firstChild[name]}`);
            (wanted[key] ??= []).push(`${document.createElement(tag)[name]}`);
          }
          render(null, app);
        }
      }
      return { got, wanted };
    }, tags);
    assert.deepEqual(got, wanted);
    assert.deepEqual(got['spring-item mass'], ['1', '1']);
  });
});

it("hydrates the manual's React example with its basket filled", async () => {
  const [state, markup] = codeBlock('docs/frameworks.md', 'setBasket').split('\n\n');
  const files = {
    'app.jsx': `import { useState } from 'react';
      const clothes = ['shirt', 'sock'];
      function App() { ${state} return ${markup} }
      export const app = <App />;`,
    'server.js': `import { renderToString } from 'react-dom/server';
      import { app } from './app.jsx';
      export const html = renderToString(app);`,
    'main.js': `import 'spring-panel';
      import { hydrateRoot } from 'react-dom/client';
      import { app } from './app.jsx';
      window.hydrate = () => hydrateRoot(document.querySelector('#app'), app);`,
  };
  const { runnerImport } = await importTool('vite');
  const origin = await publish(files, async (root) => {
    const { module } = await runnerImport(join(root, 'server.js'), { root });
    return module.html;
  });
  await visit(origin, async (page) => {
    const lines = () => page.$$eval('clothes-line', (all) => all.map(({ value }) => value));
    await page.$eval('spring-panel', async (panel) => {
      await panel.updateComplete;
      window.hydrate();
      await new Promise(requestIdleCallback);
      await window.someFrames();
    });
    assert.deepEqual(await lines(), [['shirt'], ['sock']]);
  });
});
