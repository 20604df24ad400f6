// A carousel and a sheet whose state each framework holds.
import { describe, it } from 'node:test';
import { pull, serve, visit } from './pages.mjs';
import { APPS, run, scratch } from './support.mjs';

const built = scratch();
run(APPS, 'env', 'NODE_ENV=development', 'vite', 'build', '-m', 'development', '--outDir', built);
const origin = await serve(built);

/** Waits until that slide fills the carousel, and the app's own state names it too. */
const shows = (page, room) =>
  page.waitForFunction(
    (room) => {
      const carousel = document.querySelector('spring-carousel');
      const slide = [...(carousel?.children ?? [])].find(
        (each) => each.textContent.trim() === room,
      );
      const isInPlace =
        slide &&
        Math.abs(slide.getBoundingClientRect().x - carousel.getBoundingClientRect().x) < 0.01;
      return isInPlace && document.querySelector('#book').textContent.trim() === `Book ${room}`;
    },
    {},
    room,
  );

/** Waits until the sheet rests open or is gone, and the app's own state says so too. */
const hasSheet = (page, isOpen) =>
  page.waitForFunction(
    (isOpen) => {
      const sheet = document.querySelector('spring-sheet');
      const isSeen = document.querySelector('#done').checkVisibility();
      const isStill = !isOpen || sheet.shadowRoot.querySelector('spring-panel').atRest;
      return (
        isStill && isSeen === isOpen && document.querySelector('#book').ariaExpanded === `${isOpen}`
      );
    },
    {},
    isOpen,
  );

for (const framework of ['react', 'vue', 'svelte', 'angular']) {
  const use = (test) => () =>
    visit(`${origin}/${framework}/rooms.html`, (page) =>
      shows(page, 'Harbour').then(() => test(page)),
    );

  describe(framework, () => {
    it(
      'hears of a swipe, sets the index, and keeps the visitor’s slide as another goes',
      use(async (page) => {
        await page.click('#first');
        await shows(page, 'Attic');
        await pull(page, await page.$('spring-carousel'), { x: 390, y: 0 });
        await page.mouse.up();
        await shows(page, 'Tower');
        await page.click('#drop');
        await page.waitForFunction(() => document.querySelector('spring-carousel').index === 2);
        await shows(page, 'Tower');
      }),
    );

    it(
      'opens the sheet again after the visitor or the app has closed it',
      use(async (page) => {
        const ways = [
          () => page.keyboard.press('Escape'),
          () => page.click('#done'),
          () => page.mouse.click(400, 20),
        ];
        for (const close of ways) {
          await page.click('#book');
          await hasSheet(page, true);
          await close();
          await hasSheet(page, false);
        }
      }),
    );
  });
}
