// An item that is out of its list's flow looks as it did in it, and the rest keeps its shape. The panel
// is paused, so nothing has moved yet, and the window must show the same pixels as at rest.
import { expect } from '@open-wc/testing';
import { engine } from '../../support/abilities.js';
import { land } from '../../support/boards.js';
import { mouse, press, resetInput } from '../../support/input.js';
import { KINDS, STYLES } from '../../support/kinds.js';
import { countDifferences, screenshot } from '../../support/pixels.js';
import { frames, mount, record } from '../../support/scenes.js';

const POPOVER_RULES = `
  [popover] { max-width: 120px; padding: 30px !important; border: 4px solid red; font-size: 12px; background: pink; opacity: 0; transition: all 1s allow-discrete; animation: pop 9s }
  [popover]:popover-open { display: grid; inset: 50% auto auto 50%; translate: -50% -50%; opacity: 0.8 }
  @starting-style { [popover]:popover-open { scale: 0.5 } }
  @keyframes pop { from { filter: blur(4px) } }
  [popover]::before { content: 'x' } [popover]::backdrop { background: black }
  [popover] > * { color: red; font-weight: 900 }`;

async function board({ css, markup }, pageRules = '') {
  const scene = await mount(`<style>${STYLES} ${css} ${pageRules}</style>
    <spring-panel paused sortable lists=".list">
      <spring-each select=".item" homing></spring-each>
      <div class="board">${markup('id="it"')}${markup('')}</div>
    </spring-panel>`);
  await Promise.all([...document.images].map((image) => image.decode()));
  scene.panel.settle();
  scene.it.focus();
  return scene;
}

async function nudge(element) {
  await mouse.down(element);
  await mouse.by(6, 3);
  await mouse.by(-6, -3);
}

async function expectToShow(before, moment, downTo) {
  const count = countDifferences(before, await screenshot(), { bottom: downTo });
  expect(count, `pixels that differ ${moment}`).to.equal(0);
}

/** The left edges of everything in the first list but the item, and of what follows that list. */
const edgesBeside = (it) =>
  [...document.querySelectorAll('.board *')]
    .filter(
      (each) =>
        !it.contains(each) &&
        (it.closest('.board > *').contains(each) || each.matches('.board > *')),
    )
    .map((each) => Math.round(each.getBoundingClientRect().left));

for (const [name, kind] of Object.entries(KINDS)) {
  const isInRow = /chip|cell of/.test(name);
  describe(name, () => {
    for (const [page, rules] of Object.entries({
      'a plain page': '',
      'a page with rules for popovers': POPOVER_RULES,
    })) {
      it(`looks the same when held and when put back, in ${page}`, async () => {
        const { panel, it } = await board(kind, rules);
        const [atRest, edges] = [await screenshot(), edgesBeside(it)];
        const { bottom } = it.parentNode.getBoundingClientRect();
        const toggles = record(it, 'toggle', 'beforetoggle');
        // Both end where it began.
        if (isInRow) await nudge(it);
        else await press(' ', 'ArrowUp', 'ArrowDown');
        panel.advance(5);
        expect(it.hasAttribute('data-spring-lifted')).to.equal(true);
        // WebKit draws no border for a row with no cells, as the gap is. So the table's last rule is missing.
        const lacksRule = engine === 'webkit' && /with rules/.test(name);
        await expectToShow(atRest, 'when held', lacksRule ? bottom - 2 : undefined);

        if (!isInRow) {
          await press('ArrowRight');
          panel.advance(5);
          expect(edgesBeside(it)).to.eql(edges);
        }
        await press('Escape');
        await resetInput();
        await land(panel);
        await expectToShow(atRest, 'when put back');
        expect(toggles).to.eql([]);
      });
    }

    it(`looks the same as it starts to leave`, async () => {
      const { panel, it } = await board(kind);
      const [atRest, edges, box] = [
        await screenshot(),
        edgesBeside(it),
        it.getBoundingClientRect(),
      ];
      it.setAttribute(it.localName === 'spring-item' ? 'leaving' : 'data-spring-leaving', '');
      await panel.updateComplete;
      await frames();
      expect(getComputedStyle(it).position).to.equal('absolute');
      // Its list is shorter at once.
      await expectToShow(atRest, 'when leaving', box.bottom);
      if (!isInRow) expect(edgesBeside(it)).to.eql(edges);
    });
  });
}
