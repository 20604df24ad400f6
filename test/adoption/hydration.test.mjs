// A board that each framework renders in Node and hydrates, built for development, where frameworks warn.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pull, serve, visit } from './pages.mjs';
import { APPS, run, scratch } from './support.mjs';

/** A card's tag, its attributes, what prefixes its options, and what else the panel holds. */
const FORMS = {
  each: ['li', '', 'data-spring-', '<spring-each select="li" homing></spring-each>'],
  tags: ['spring-item', 'homing', '', ''],
};

const FRAMEWORKS = {
  React: {
    extension: 'jsx',
    board: (tag, attributes, prefix, each) => `import { useEffect, useState } from 'react';
      import { BOARD, move, ready } from './state.js';
      export default function Board() {
        const [board, setBoard] = useState(BOARD);
        useEffect(ready, []);
        // React attaches no onspring-sort when it hydrates.
        const listen = (panel) => {
          const sort = (event) => setBoard(move(board, event));
          panel.addEventListener('spring-sort', sort);
          return () => panel.removeEventListener('spring-sort', sort);
        };
        return <spring-panel sortable lists="ul" ref={listen}>
          ${each}
          {Object.entries(board).map(([id, cards]) => <ul key={id} id={id}>
            {cards.map((card) =>
              <${tag} key={card} ${attributes} ${prefix}value={card} ${prefix}locked={card === 'Sort' || undefined}>
                {card === 'Wash' ? <b data-spring-handle="">{card}</b> : card}
              </${tag}>)}
          </ul>)}
        </spring-panel>;
      }`,
    server: `import { renderToString } from 'react-dom/server';
      console.log(renderToString(<Board />));`,
    client: `import { StrictMode } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      hydrateRoot(document.querySelector('#app'), <StrictMode><Board /></StrictMode>);`,
  },
  Vue: {
    extension: 'vue',
    board: (tag, attributes, prefix, each) => `<script setup>
        import { onMounted, shallowRef } from 'vue';
        import { BOARD, move, ready } from './state.js';
        const board = shallowRef(BOARD);
        onMounted(ready);
      </script>
      <template>
        <spring-panel sortable lists="ul" @spring-sort="board = move(board, $event)">
          ${each}
          <ul v-for="(cards, id) in board" :key="id" :id="id">
            <${tag} v-for="card in cards" :key="card" ${attributes} :${prefix}value="card" :${prefix}locked="card === 'Sort' || undefined">
              <b v-if="card === 'Wash'" data-spring-handle>{{ card }}</b>
              <template v-else>{{ card }}</template>
            </${tag}>
          </ul>
        </spring-panel>
      </template>`,
    server: `import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      console.log(await renderToString(createSSRApp(Board)));`,
    client: `import { createSSRApp } from 'vue';
      createSSRApp(Board).mount('#app');`,
  },
  Svelte: {
    extension: 'svelte',
    board: (tag, attributes, prefix, each) => `<script>
        import { BOARD, move, ready } from './state.js';
        let board = $state.raw(BOARD);
        $effect(ready);
      </script>
      <spring-panel sortable lists="ul" onspring-sort={(e) => (board = move(board, e))}>
        ${each}
        {#each Object.entries(board) as [id, cards] (id)}
          <ul {id}>
            {#each cards as card (card)}
              <${tag} ${attributes} ${prefix}value={card} ${prefix}locked={card === 'Sort' || undefined}>
                {#if card === 'Wash'}<b data-spring-handle>{card}</b>{:else}{card}{/if}
              </${tag}>
            {/each}
          </ul>
        {/each}
      </spring-panel>`,
    server: `import { render } from 'svelte/server';
      console.log(render(Board).body);`,
    client: `import { hydrate } from 'svelte';
      hydrate(Board, { target: document.querySelector('#app') });`,
  },
};

const files = {
  'library.js': `import 'spring-panel';`,
  'state.js': `export const BOARD = { todo: ['Sort', 'Soak', 'Wash', 'Rinse'], done: ['Mend'] };
    export const ready = () => void (window.isHydrated = true);
    export function move(board, { detail: { fromList, from, toList, to } }) {
      const next = structuredClone(board);
      next[toList.id].splice(to, 0, ...next[fromList.id].splice(from, 1));
      return next;
    }`,
  'vite.config.js': `import { readdirSync } from 'node:fs';
    import { svelte } from '@sveltejs/vite-plugin-svelte';
    import vue from '@vitejs/plugin-vue';
    const isCustomElement = (tag) => tag.startsWith('spring-');
    export default ({ isSsrBuild }) => ({
      plugins: [vue({ template: { compilerOptions: { isCustomElement } } }), svelte({ configFile: false })],
      build: {
        emptyOutDir: false,
        minify: false,
        rolldownOptions: {
          input: readdirSync('.').filter((name) => (isSsrBuild ? /server/ : /client|library/).test(name)),
          output: { entryFileNames: '[name].js' },
        },
      },
    });`,
};
const STYLE = `spring-panel { display: flex; gap: 20px }
  ul { width: 200px; min-height: 200px; margin: 0; padding: 0 }
  ul > *, b { display: block; height: 40px }`;

const root = scratch(APPS);
const dist = join(root, 'dist');
const boards = [];
for (const [framework, { extension, board, ...sides }] of Object.entries(FRAMEWORKS)) {
  for (const [form, parts] of Object.entries(FORMS)) {
    const name = `${framework}-${form}`;
    boards.push(name);
    files[`${name}.${extension}`] = board(...parts);
    for (const [side, code] of Object.entries(sides))
      files[`${name}-${side}.jsx`] = `import Board from './${name}.${extension}';\n${code}`;
  }
}
for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
for (const side of [[], ['--ssr']])
  run(root, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development', ...side);
for (const name of boards) {
  const html = run(dist, 'node', `${name}-server.js`).trim();
  const page = `<!doctype html><style>${STYLE}</style><div id="app">${html}</div>`;
  writeFileSync(join(dist, `${name}.html`), page);
}
const origin = await serve(dist);

/** Runs in the page before its HTML is read. The page has no script until a test imports one. */
function instrument() {
  addEventListener('spring-error', ({ detail }) => console.error(detail.message));
  window.nodes = () => [...document.querySelectorAll('#app *')].flatMap(withText);
  const withText = (element) => [
    element,
    ...[...element.childNodes].filter((node) => node instanceof Text && node.data.trim()),
  ];
}

const rest = (page) =>
  page.waitForFunction(async () => {
    await window.someFrames();
    const panel = document.querySelector('spring-panel');
    return panel.items.length === 5 && panel.atRest && !panel.querySelector('[popover]');
  });

/** Frameworks differ in which attributes they check, so this compares all of them. */
async function loadLibrary(page) {
  const markup = () => page.$eval('#app', (app) => app.innerHTML);
  const before = await markup();
  await page.evaluate(`import('/library.js')`);
  await rest(page);
  assert.equal(await markup(), before);
}

async function hydrate(page, name) {
  await page.evaluate(`import('/${name}-client.js')`);
  await page.waitForFunction(() => window.isHydrated);
}

/** Pulls the middle of a card, and gives the lists in the DOM once all has landed. */
async function drag(page, card, by) {
  await pull(page, await page.$(`[value=${card}], [data-spring-value=${card}]`), by);
  await page.evaluate(() => window.someFrames());
  await page.mouse.up();
  await rest(page);
  return page.$$eval('ul', (lists) =>
    lists.map(({ children }) => [...children].map((each) => each.textContent.trim()).join(' ')),
  );
}

const ORDERS = { before: [loadLibrary, hydrate], after: [hydrate, loadLibrary] };

for (const framework of Object.keys(FRAMEWORKS)) {
  describe(framework, () => {
    for (const form of Object.keys(FORMS)) {
      const name = `${framework}-${form}`;
      for (const [when, steps] of Object.entries(ORDERS)) {
        const use = async (page) => {
          const sent = await page.evaluateHandle(() => window.nodes());
          for (const step of steps) await step(page, name);
          const kept = await sent.evaluate((sent) =>
            window.nodes().map((node) => sent.indexOf(node)),
          );
          assert.deepEqual(kept, await sent.evaluate((sent) => [...sent.keys()]));

          // A throw's speed would depend on the machine.
          await page.$eval('spring-panel', (panel) => (panel.minThrow = Infinity));
          const [across, down] = [220, 40];
          assert.deepEqual(await drag(page, 'Sort', { x: across, y: 0 }), [
            'Sort Soak Wash Rinse',
            'Mend',
          ]);
          assert.deepEqual(await drag(page, 'Wash', { x: across, y: -down }), [
            'Sort Soak Rinse',
            'Mend Wash',
          ]);
        };
        it(`hydrates a board of <${FORMS[form][0]}>s and sorts it, with the library ${when}`, () =>
          visit(`${origin}/${name}.html`, use, instrument));
      }
    }

    it('warns of HTML that it did not render, so its silence counts', () =>
      assert.rejects(
        visit(`${origin}/${framework}-each.html`, async (page) => {
          await page.$eval('ul', (list) => list.append(document.createElement('li')));
          await hydrate(page, `${framework}-each`);
        }),
        /hydration.(failed|mismatch|completed but)/i,
      ));
  });
}
