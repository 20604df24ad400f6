// One set of checks for each app in demo/frameworks, built for development, where frameworks warn.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LaundryPage } from './laundry-page.mjs';
import { serve } from './pages.mjs';
import { APPS, run, scratch } from './support.mjs';

const PAGES = {
  'React in StrictMode': 'react/',
  'React, hydrating HTML from a server': 'react/server.html',
  Vue: 'vue/',
  Svelte: 'svelte/',
  Angular: 'angular/',
};
const START = { line: ['Shirt', 'Socks', 'Towel'], basket: ['Scarf'] };

const built = scratch();
run(APPS, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development', '--outDir', built);
const origin = await serve(built);

for (const [framework, path] of Object.entries(PAGES)) {
  const check = (title, use) => it(title, () => LaundryPage.visit(`${origin}/${path}`, use));

  describe(framework, () => {
    check('adds to, reorders and empties a keyed list on a line', async (app) => {
      assert.deepEqual(await app.lines(), START);
      await app.press('Add');
      assert.deepEqual((await app.lines()).line, ['Shirt', 'Socks', 'Towel', 'Apron']);
      await app.press('Reverse');
      assert.deepEqual((await app.lines()).line, ['Apron', 'Towel', 'Socks', 'Shirt']);
      await app.press('Empty');
      assert.deepEqual(await app.lines(), { line: [], basket: [] });
      await app.press('Add');
      assert.deepEqual(await app.lines(), { line: ['Shirt'], basket: [] });
      assert.deepEqual(await app.events(), { fired: [], heard: [] });
    });

    check('controls a basket that takes one drop and rejects another', async (app) => {
      await app.drag('Shirt', { x: 0, y: 170 });
      const filled = { line: ['Socks', 'Towel'], basket: ['Shirt', 'Scarf'] };
      assert.deepEqual(await app.lines(), filled);
      await app.drag('Towel', { x: 0, y: 170 });
      assert.deepEqual(await app.lines(), filled);
      await app.press('Hang all');
      assert.deepEqual(await app.lines(), { line: [...START.line, 'Scarf'], basket: [] });
      assert.deepEqual(await app.events(), {
        fired: [
          'change basket',
          'change line',
          ...['drop', 'grab', 'pick', 'release'].flatMap((verb) => [
            `spring-${verb} Shirt`,
            `spring-${verb} Towel`,
          ]),
        ],
        heard: ['Picked Shirt', 'Basket: Shirt, Scarf', 'Picked Towel', 'Towel is still wet'],
      });
    });

    check('sorts a grid', async (app) => {
      const before = await app.places();
      await app.drag('tomato', {
        x: before.steelblue.x - before.tomato.x,
        y: before.steelblue.y - before.tomato.y,
      });
      const sorted = ['orange', 'gold', 'seagreen', 'steelblue', 'tomato', 'orchid'];
      assert.deepEqual(await app.paints(), sorted);
      const after = await app.places();
      assert.deepEqual([after.tomato, after.orange], [before.steelblue, before.tomato]);
      assert.deepEqual(await app.events(), {
        fired: ['spring-grab tomato', 'spring-release tomato', 'spring-sort tomato'],
        heard: ['Sorted tomato'],
      });
    });

    check('changes a bound style at rest', async (app) => {
      const before = await app.places();
      await app.press('Dye');
      assert.equal(await app.colourOf('Shirt'), 'rgb(106, 90, 205)');
      assert.deepEqual(await app.places(), before);
      await app.press('Dye');
      assert.equal(await app.colourOf('Shirt'), 'rgb(255, 253, 248)');
      assert.deepEqual(await app.places(), before);
    });

    check('unmounts in full swing, stops, and mounts again with its state', async (app) => {
      await app.drag('Shirt', { x: 0, y: 170 });
      const before = await app.lines();
      assert.equal(await app.secondsRunAfterUnmounting(), 0);
      await app.press('Show');
      assert.deepEqual(await app.lines(), before);
      await app.drag('Shirt', { x: 0, y: -170 });
      assert.deepEqual(await app.lines(), START);
      assert.deepEqual((await app.events()).heard.slice(2), ['Picked Shirt', 'Basket: Scarf']);
    });
  });
}
