// A clone or an `innerHTML`, taken at any moment, shows rightly when it is put back.
import { expect } from '@open-wc/testing';
import { idsIn, land } from '../support/boards.js';
import { mouse, press, resetInput } from '../support/input.js';
import { centre, expectAt, frames, mount, until } from '../support/scenes.js';

const FORMS = {
  'matched elements': [
    '<spring-each select=".card" homing swipe="up" grab="both"></spring-each>',
    (id) => `<div class="card" id="${id}">${id}</div>`,
  ],
  tags: [
    '',
    (id) =>
      `<spring-item class="card" id="${id}" homing swipe="up" grab="both">${id}</spring-item>`,
  ],
};
const MARKS =
  '[popover], [inert], [style], [aria-description], [data-spring-state], [data-spring-lifted], [data-spring-gap]';

for (const [form, [each, card]] of Object.entries(FORMS)) {
  const board = () =>
    mount(`<style>
        spring-panel { display: flex; gap: 20px } .list { width: 120px; min-height: 90px }
        .card { display: block; height: 30px }
      </style>
      <spring-panel paused sortable lists=".list">${each}
        <div class="list" id="from">${card('a')}${card('b')}</div><div class="list" id="to">${card('c')}</div>
      </spring-panel><div id="outside"></div>`);
  const carry = async (panel, element) => {
    await mouse.down(element);
    await mouse.by(140, 30);
    panel.advance(2);
  };

  describe(`copies of ${form}`, () => {
    afterEach(resetInput);

    for (const keepsOriginal of [true, false]) {
      it(`show in the list that spring-sort puts them in, ${keepsOriginal ? 'beside' : 'in place of'} the original`, async () => {
        const { panel, a, from, to } = await board();
        panel.addEventListener('spring-sort', ({ target }) => {
          to.append(Object.assign(target.cloneNode(true), { id: keepsOriginal ? 'copy' : 'a' }));
          if (!keepsOriginal) target.remove();
        });
        await carry(panel, a);
        await mouse.up(200);
        await land(panel);
        expect(idsIn(from)).to.equal(keepsOriginal ? 'a b' : 'b');
        expect(to.lastChild.checkVisibility({ opacityProperty: true })).to.equal(true);
        expectAt(centre(to.lastChild), 200, 45);
      });
    }

    it('show when the HTML of a board in mid-drag is restored', async () => {
      const { panel, a } = await board();
      await carry(panel, a);
      const saved = panel.innerHTML;
      await press('Escape');
      await mouse.up();
      await land(panel);
      panel.replaceChildren();
      await frames();
      panel.innerHTML = saved;
      await land(panel);
      const cards = [...panel.querySelectorAll('.card')];
      [
        [60, 15],
        [60, 45],
        [200, 15],
      ].forEach((place, i) => expectAt(centre(cards[i]), ...place));
      expect(getComputedStyle(panel.querySelector('#to'), '::after').content).to.equal('none');
    });

    it('are plain outside the panel, whether held, displaced or leaving', async () => {
      const { panel, a, c, outside } = await board();
      a.focus();
      await carry(panel, a);
      c.setAttribute(each ? 'data-spring-leaving' : 'leaving', '');
      await frames();
      panel.advance(0.1);
      outside.innerHTML = [...panel.querySelectorAll('.list')]
        .map(({ outerHTML }) => outerHTML)
        .join('');
      outside.querySelector('[leaving]')?.removeAttribute('leaving');
      await until(() => !outside.querySelector(MARKS), 1000);
      const tops = [...outside.querySelectorAll('.card')].map((copy) => centre(copy, outside).y);
      expect(tops).to.eql([15, 45, 105]);
    });
  });
}

it("a copy keeps the attributes that are the author's own", async () => {
  const { panel, a, outside } =
    await mount(`<spring-panel><spring-each select="div" homing></spring-each>
    <div id="a" tabindex="3" aria-label="Mine" style="color: red">a</div></spring-panel><p id="outside"></p>`);
  a.focus();
  panel.querySelector('spring-each').itemFor(a).moveTo(50, 50);
  outside.append(a.cloneNode());
  await frames();
  expect(outside.innerHTML).to.equal(
    '<div id="a" tabindex="3" aria-label="Mine" style="color: red;"></div>',
  );
});
