// Seeded moves on random boards, against plain arrays and against where the layout really puts things.
import { expect } from '@open-wc/testing';
import { centre, expectAt, mount, until } from '../../support/scenes.js';

/** The styles of a list, and of a card of a given size. */
const LAYOUTS = [
  ['', (size) => `height: ${size}px; margin-bottom: 6px`],
  ['display: flex; flex-direction: column; gap: 4px', (size) => `height: ${size}px; flex: none`],
  ['display: grid; gap: 8px; align-content: start', (size) => `height: ${size}px`],
  [
    'height: 130px; overflow: auto; scrollbar-width: none',
    (size) => `height: ${size}px; margin-bottom: 6px`,
  ],
  [
    'display: grid; grid-template-columns: repeat(3, 50px); gap: 5px; align-content: start',
    () => 'height: 30px',
  ],
  [
    'display: flex; flex-wrap: wrap; gap: 5px; align-content: start',
    () => 'width: 45px; height: 30px',
  ],
];
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];

const key = (name) =>
  document.activeElement.dispatchEvent(
    new KeyboardEvent('keydown', { key: name, bubbles: true, cancelable: true }),
  );
const point = (target, type, { x, y }) =>
  target.dispatchEvent(
    new PointerEvent(type, { clientX: x, clientY: y, pointerType: 'mouse', bubbles: true }),
  );

describe('random moves on random boards', () => {
  for (let seed = 1; seed <= 18; seed++) {
    it(`end where the preview showed them, in the order that the events give (seed ${seed})`, async () => {
      let state = seed * 7919;
      const next = () => (state = (state * 16807) % 2147483647) / 2147483647;
      const below = (count) => Math.floor(next() * count);
      const [listStyle, cardStyle] = LAYOUTS[seed % LAYOUTS.length];
      let count = 0;
      const arrays = Array.from({ length: 2 + below(3) }, (_, i) =>
        Array.from({ length: i ? below(7) : 4 }, () => `c${count++}`),
      );
      const card = (id) =>
        `<div class="card" id="${id}" ${id !== 'c0' && next() < 0.2 ? 'data-spring-locked' : ''} style="${cardStyle(20 + below(30))}"></div>`;
      const { panel } = await mount(
        `<spring-panel paused sortable lists=".list" dir="${below(2) ? 'rtl' : 'ltr'}" style="display: flex; gap: 10px; height: 580px; align-items: start">
          <spring-each select=".card" homing turn="none"></spring-each>
          ${arrays.map((ids) => `<div class="list" style="width: 160px; min-height: 40px; padding: 5px; ${listStyle}">${ids.map(card).join('')}</div>`).join('')}
        </spring-panel>`,
      );
      const lists = [...panel.querySelectorAll('.list')];
      const cards = [...panel.querySelectorAll('.card')];
      let moves = 0;
      panel.addEventListener(
        'spring-sort',
        ({ target, detail: { from, to, fromList, toList } }) => {
          const [id] = arrays[lists.indexOf(fromList)].splice(from, 1);
          expect(id).to.equal(target.id);
          const ids = arrays[lists.indexOf(toList)];
          ids.splice(to, 0, id);
          toList.insertBefore(target, cards.find((each) => each.id === ids[to + 1]) ?? null);
          moves++;
        },
      );
      /** In its list's content, since a list may scroll back as it gets shorter. */
      const placeOf = (element, list) => ({
        ...centre(element),
        y: centre(element).y + list.scrollTop,
      });

      for (let turn = 0; turn < 8; turn++) {
        const free = cards.filter((each) => !each.hasAttribute('data-spring-locked'));
        const held = free[below(free.length)];
        const others = cards.filter((each) => each !== held);
        const before = others.map((each) => [
          each.parentNode,
          [...each.parentNode.children].indexOf(each),
        ]);
        const byKeys = turn % 2;
        held.focus();
        if (byKeys) {
          key(' ');
          for (let i = 0; i < 4; i++) key(KEYS[below(KEYS.length)]);
        } else {
          point(held, 'pointerdown', centre(held));
          for (let i = 0; i < 3; i++) {
            const { x, y, width, height } = lists[below(lists.length)].getBoundingClientRect();
            panel.measure();
            point(panel, 'pointermove', { x: x + next() * width, y: y + next() * height });
          }
        }
        panel.advance(3);
        const shown = others.map((each) => placeOf(each, each.parentNode));
        const heldShown = centre(held);
        const scrolled = lists.map(({ scrollTop }) => scrollTop);
        if (byKeys) key(' ');
        else point(panel, 'pointerup', {});
        await until(() => (panel.advance(3), panel.atRest && !held.popover));

        expect(lists.map((list) => [...list.children].map(({ id }) => id))).to.eql(arrays);
        others.forEach((each, i) => {
          const [list, index] = before[i];
          expect(each.parentNode).to.equal(list);
          expectAt(placeOf(each, list), shown[i].x, shown[i].y);
          if (
            each.hasAttribute('data-spring-locked') &&
            index < list.children.length - 1 &&
            list.lastChild.matches(':not([data-spring-locked])')
          )
            expect(list.children[index]).to.equal(each);
        });
        const list = held.parentNode;
        if (byKeys)
          expectAt(placeOf(held, list), heldShown.x, heldShown.y + scrolled[lists.indexOf(list)]);
      }
      expect(moves).to.be.at.least(2);
    });
  }
});
