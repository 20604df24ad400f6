import assert from 'node:assert/strict';
import { visit, withoutJump } from './pages.mjs';

/** px between the centres of two cards in a column. */
const PITCH = 44;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Runs in the page before the app does. */
function instrument() {
  window.sorts = [];
  addEventListener('spring-error', ({ detail }) => console.error(detail.message));
  addEventListener('spring-sort', ({ target, detail: { fromList, from, toList, to } }) =>
    window.sorts.push(`${target.textContent} ${fromList.id}:${from} ${toList.id}:${to}`),
  );
  window.places = () =>
    Object.fromEntries(
      [...document.querySelectorAll('#board li')].map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        return [card.textContent, { x: x + width / 2, y: y + height / 2 }];
      }),
    );
  window.columns = () =>
    Object.fromEntries(
      [...document.querySelectorAll('#board ul')].map(({ id, children }) => [
        id,
        [...children].map(({ textContent }) => textContent),
      ]),
    );
}

/** Operates the board that each framework builds. Its clock stands still, so any movement is a jump. */
export class BoardPage {
  #page;
  #panel;

  static visit(url, use) {
    const start = async (page) => {
      const board = new BoardPage();
      board.#page = page;
      await page.waitForFunction(() => document.querySelector('spring-each')?.items?.length);
      board.#panel = await page.$('#board');
      await board.#panel.evaluate(async (panel) => {
        panel.scrollIntoView();
        // A throw's speed would depend on the machine.
        Object.assign(panel, { paused: true, minThrow: Infinity });
        await panel.updateComplete;
        await window.someFrames();
      });
      await use(board);
    };
    return visit(url, start, instrument);
  }

  /** The cards in each list of the DOM. */
  columns() {
    return this.#page.evaluate(() => window.columns());
  }

  sorts() {
    return this.#page.evaluate(() => window.sorts);
  }

  focused() {
    return this.#page.evaluate(() => document.activeElement.textContent);
  }

  /** Checks that the cards are seen in these places, whatever the DOM's order. */
  async shows(columns) {
    const places = await this.#page.evaluate(() => window.places());
    for (const [id, cards] of Object.entries(columns)) {
      const first = await this.#slot(id, 0);
      cards.forEach((card, index) => {
        const [x, y] = [places[card].x - first.x, places[card].y - first.y - index * PITCH];
        assert.ok(Math.hypot(x, y) < 1, `${card} is ${x}, ${y} px from ${id}:${index}`);
      });
    }
  }

  /** Checks that the cards are in these places, in the DOM and on the screen. */
  async holds(columns) {
    assert.deepEqual(await this.columns(), columns);
    await this.shows(columns);
  }

  /** Takes a card with the mouse, and holds it over a place. */
  async carry(card, id, index) {
    const { x, y } = (await this.#page.evaluate(() => window.places()))[card];
    await this.#page.mouse.move(x, y);
    await this.#page.mouse.down();
    await this.moveTo(id, index);
  }

  async moveTo(id, index) {
    const { x, y } = await this.#slot(id, index);
    await this.#page.mouse.move(x, y, { steps: 4 });
    await this.#advance();
  }

  /** Holds the card at the foot of a list until that has scrolled to its end. */
  async scrollToEndOf(id) {
    const list = await this.#page.$(`#${id}`);
    const { x, y, width, height } = await list.boundingBox();
    await this.#page.mouse.move(x + width / 2, y + height - 4, { steps: 2 });
    await this.#page.waitForFunction(
      (ul) => ul.scrollTop + ul.clientHeight > ul.scrollHeight - 1,
      {},
      list,
    );
    await this.#advance();
  }

  async drop() {
    await withoutJump(this.#page, () => this.#page.mouse.up());
    await this.#land();
  }

  async moveByKeys(card, ...keys) {
    // Not `page.focus()`: its isolated world has only the browser's `focus()`, which needs a `tabindex`.
    await this.#page.$eval(`[data-spring-value=${card}]`, (element) => element.focus());
    for (const key of ['Space', ...keys]) await this.#page.keyboard.press(key);
    await this.#advance();
    await withoutJump(this.#page, () => this.#page.keyboard.press('Space'));
    await this.#land();
  }

  /** Sends the app a board, as another tab would. */
  async receive(columns) {
    await withoutJump(this.#page, async () => {
      await this.#page.evaluate((data) => new BroadcastChannel('board').postMessage(data), columns);
      await this.#page.waitForFunction(
        (json) => JSON.stringify(window.columns()) === json,
        {},
        JSON.stringify(columns),
      );
    });
    await this.#advance();
  }

  /** The centre of the card at an index, as its list is scrolled now. */
  #slot(id, index) {
    return this.#page.$eval(
      `#${id}`,
      (list, down) => {
        const { x, y } = list.getBoundingClientRect();
        return { x: x + list.clientWidth / 2, y: y + 26 + down - list.scrollTop };
      },
      index * PITCH,
    );
  }

  #advance() {
    return this.#panel.evaluate(async (panel) => {
      await window.someFrames();
      panel.advance(3);
    });
  }

  /** Steps to rest at 60 Hz. The spring covers under a tenth of its way in a step, so more is a jump. */
  async #land() {
    const steps = await this.#panel.evaluate(async (panel) => {
      const seen = [window.places()];
      while (!panel.atRest || panel.querySelector('[popover]')) {
        panel.advance(1 / 60);
        await (panel.atRest ? window.someFrames() : panel.updateComplete);
        seen.push(window.places());
      }
      return seen;
    });
    for (const card of Object.keys(steps[0])) {
      const path = steps.map((places) => places[card]);
      const longest = Math.max(0, ...path.slice(1).map((place, i) => distance(place, path[i])));
      const way = distance(path[0], path.at(-1));
      assert.ok(longest < 1 + way / 10, `${card} went ${longest} of its ${way} px in one step`);
    }
  }
}
