// One set of checks for each app in demo/frameworks, built for development, where frameworks warn.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BoardPage } from './board-page.mjs';
import { LaundryPage } from './laundry-page.mjs';
import { pull, serve, visit } from './pages.mjs';
import { APPS, run, scratch } from './support.mjs';

const PAGES = {
  'React in StrictMode': 'react/',
  'React, hydrating HTML from a server': 'react/server.html',
  Vue: 'vue/',
  Svelte: 'svelte/',
  Angular: 'angular/',
};
const START = { line: ['Shirt', 'Socks', 'Towel'], basket: ['Scarf'] };
const TODO = ['Sort', 'Soak', 'Wash', 'Rinse', 'Spin', 'Starch', 'Iron', 'Fold'];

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
      await app.drag('Shirt', { x: -100, y: -170 });
      assert.deepEqual(await app.lines(), START);
      assert.deepEqual((await app.events()).heard.slice(2), ['Picked Shirt', 'Basket: Scarf']);
    });
  });

  describe(`${framework}: the board`, () => {
    const check = (title, use) => it(title, () => BoardPage.visit(`${origin}/${path}`, use));

    check(
      'moves cards to an empty column, within one, and to the end of one that scrolls',
      async (board) => {
        await board.carry('Soak', 'done', 2);
        await board.drop();
        const todo = TODO.toSpliced(1, 1);
        await board.holds({ todo, doing: ['Mend', 'Darn'], done: ['Soak'] });
        await board.carry('Mend', 'doing', 1);
        await board.drop();
        await board.holds({ todo, doing: ['Darn', 'Mend'], done: ['Soak'] });
        await board.carry('Darn', 'todo', 2);
        await board.scrollToEndOf('todo');
        await board.drop();
        await board.holds({ todo: [...todo, 'Darn'], doing: ['Mend'], done: ['Soak'] });
        assert.deepEqual(await board.sorts(), [
          'Soak todo:1 done:0',
          'Mend doing:0 doing:1',
          'Darn doing:0 todo:7',
        ]);
      },
    );

    check(
      'keeps focus on a card that keys move, and sends back one that is refused',
      async (board) => {
        await board.moveByKeys('Sort', 'ArrowRight', 'ArrowDown');
        const full = { todo: TODO.slice(1), doing: ['Mend', 'Sort', 'Darn'], done: [] };
        await board.holds(full);
        assert.equal(await board.focused(), 'Sort');
        await board.carry('Soak', 'doing', 0);
        await board.shows({ todo: TODO.slice(2), doing: ['Soak', ...full.doing] });
        await board.drop();
        await board.holds(full);
        assert.deepEqual(await board.sorts(), ['Sort todo:0 doing:1', 'Soak todo:0 doing:0']);
      },
    );

    check(
      'keeps the drag and its gap through updates, also one that moves the held card',
      async (board) => {
        await board.carry('Wash', 'doing', 1);
        await board.receive({
          todo: ['Air', ...TODO.slice(1)],
          doing: ['Darn', 'Mend'],
          done: ['Sort'],
        });
        const todo = ['Air', 'Soak', ...TODO.slice(3)];
        const shown = { todo, doing: ['Darn', 'Wash', 'Mend'], done: ['Sort'] };
        await board.shows(shown);
        await board.receive({ todo, doing: ['Darn', 'Mend'], done: ['Wash', 'Sort'] });
        await board.shows(shown);
        await board.moveTo('doing', 2);
        await board.drop();
        await board.holds({ ...shown, doing: ['Darn', 'Mend', 'Wash'] });
        assert.deepEqual(await board.sorts(), ['Wash done:0 doing:2']);
      },
    );
  });
}

describe('React: a board with sortable columns of automatic height, and a filter', () => {
  const card = (name) => `[data-spring-value=${name}]`;
  const check = (title, use) =>
    it(title, () =>
      visit(`${origin}/react/planner.html`, async (page) => {
        await page.waitForFunction(() => document.querySelector('spring-each')?.items?.length);
        await use(page);
      }),
    );
  const carry = async (page, from, to) => {
    const [start, end] = await Promise.all(
      [from, to].map(async (selector) => (await page.$(selector)).boundingBox()),
    );
    await pull(page, await page.$(from), { x: end.x - start.x, y: end.y - start.y });
  };
  /** Once all has landed: each column's id and the cards that it shows, which must lie as CSS lays them out. */
  const columnsOf = async (page) => {
    await page.waitForFunction(async () => {
      await window.someFrames();
      return document.querySelector('spring-panel').atRest && !document.querySelector('[popover]');
    });
    return page.$$eval('ul', (lists) =>
      lists.map((list) => {
        const shown = [...list.children].filter((each) =>
          each.checkVisibility({ opacityProperty: true }),
        );
        const { top } = list.getBoundingClientRect();
        const isInPlace = (each, i) =>
          Math.abs(each.getBoundingClientRect().top - top - 44 * i) < 0.1;
        return `${list.id}: ${shown.map((each, i) => (isInPlace(each, i) ? each.textContent : '?'))}`;
      }),
    );
  };

  check('moves a card to the next column, and then that column', async (page) => {
    await carry(page, card('Soak'), card('Darn'));
    await page.mouse.up();
    const [todo, doing] = [`todo: ${TODO.toSpliced(1, 1)}`, 'doing: Mend,Soak,Darn'];
    assert.deepEqual(await columnsOf(page), [todo, doing, 'done: ']);
    await carry(page, 'section:nth-child(2) h2', 'section:nth-child(1) h2');
    await page.mouse.up();
    assert.deepEqual(await columnsOf(page), [doing, todo, 'done: ']);
  });

  check('follows typing in mid-flight, and sorts among the cards that are left', async (page) => {
    await page.type('input', 'so', { delay: 120 });
    for (const key of ['Backspace', 'Backspace', 'r', 'Backspace', 'n'])
      await page.keyboard.press(key, { delay: 120 });
    assert.deepEqual(await columnsOf(page), [
      'todo: Rinse,Spin,Iron',
      'doing: Mend,Darn',
      'done: ',
    ]);
    await carry(page, card('Darn'), card('Spin'));
    await page.mouse.up();
    await page.focus('input');
    await page.keyboard.press('Backspace');
    const todo = `todo: ${TODO.toSpliced(4, 0, 'Darn')}`;
    assert.deepEqual(await columnsOf(page), [todo, 'doing: Mend', 'done: ']);
  });
});
