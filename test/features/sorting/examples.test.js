// The board, table and accordion of demo/scenes, by each kind of input and in each text direction.
import { expect } from '@open-wc/testing';
import { needs, suiteNeeds } from '../../support/abilities.js';
import { setTouchScreen } from '../../support/emulation.js';
import { Gallery } from '../../support/gallery.js';
import { devtools, Finger, mouse, press, resetInput } from '../../support/input.js';
import { centre, expectAt, frames, until } from '../../support/scenes.js';

const gallery = new Gallery();

/** Paused, so that each test moves time on itself. */
async function open(name, dir, width) {
  const scene = await gallery.visit(name, width);
  gallery.page.dir = dir;
  await until(() => scene.$('spring-each').items.length);
  await frames();
  scene.panel.paused = true;
  scene.panel.measure();
  await rest(scene.panel);
  return scene;
}

const rest = (panel) =>
  until(() => (panel.advance(2), panel.atRest && !panel.querySelector('[popover]')));
const boxOf = (element) => element.getBoundingClientRect();

const byPointer = (pointer) => ({
  async carry(element, to) {
    await pointer.down(centre(element.querySelector('[data-spring-handle]') ?? element));
    if (pointer !== mouse) await until(() => element.dataset.springState?.includes('grabbed'));
    await pointer.by(to.x - pointer.at.x, to.y - pointer.at.y, 3);
  },
  drop: () => pointer.up(),
  // Both at once, or a busy machine would make a long press of it.
  activate: (element) =>
    pointer === mouse
      ? mouse.click(centre(element))
      : Promise.all([pointer.down(centre(element)), pointer.up()]),
});
const byKeys = {
  carry: (element, to, keys) => (element.focus(), press(' ', ...keys)),
  drop: () => press(' '),
  activate: (element) => (element.focus(), press('Enter')),
};

const INPUTS = [
  ['mouse', '700px', byPointer(mouse)],
  ['touch', '360px', byPointer(new Finger())],
  ['keys', '700px', byKeys],
];

for (const [name, width, input] of INPUTS) {
  describe(`the sortable examples by ${name}, ${width} wide`, () => {
    if (name === 'touch') {
      suiteNeeds('touch');
      before(() => setTouchScreen(true));
      after(() => setTouchScreen(false));
    }
    afterEach(resetInput);

    for (const [dir, forwards] of [
      ['ltr', 'ArrowRight'],
      ['rtl', 'ArrowLeft'],
    ]) {
      it(`take a card to the board's empty column, in ${dir}`, async () => {
        const { panel, $ } = await open('board', dir, width);
        // Too wide for a phone, unlike the example's own.
        for (const column of $('.columns').children) column.style.flexBasis = '150px';
        await rest(panel);
        const [columns, done] = [$('.columns'), $('section:last-child ul')];
        const [card, next] = [$('li:nth-child(2)'), $('li:nth-child(3)')];
        const vacated = boxOf(card).top;
        // On a phone that column is out of sight, and the board has to scroll at its edge.
        const x = Math.min(Math.max(centre(done).x, 10), parseInt(width) - 10);
        await input.carry(card, { x, y: centre(done).y }, [forwards, forwards]);
        await until(
          () => Math.abs(columns.scrollLeft) > columns.scrollWidth - columns.clientWidth - 1,
        );
        await frames();
        panel.advance(2);
        expect(boxOf(next).top).to.be.closeTo(vacated, 0.5);
        await input.drop();
        await until(() => card.parentNode === done);
        await rest(panel);
        expectAt(centre(card), centre(done).x, boxOf(done).top + 8 + card.offsetHeight / 2, 1);
        expect(gallery.window.faults).to.eql([]);
      });

      it(`move a row of the table, whose columns stay as they are, in ${dir}`, async () => {
        const { panel, $ } = await open('table', dir, width);
        const rows = [...$('tbody').rows];
        const cells = [...panel.querySelectorAll('th, td')];
        const columns = () =>
          cells.map(boxOf).map(({ left, width }) => [left, width].map((px) => px.toFixed(1)));
        const [before, first] = [columns(), boxOf(rows[0]).top];
        // From its handle, that is aside too, which a row must not follow.
        await input.carry(rows[0], centre(rows[2]), ['ArrowDown', 'ArrowDown']);
        panel.advance(2);
        expect(boxOf(rows[1]).top).to.be.closeTo(first, 0.5);
        expect(columns()).to.eql(before);
        expect(panel.querySelector('table [role]')).to.equal(null);
        await input.drop();
        await until(() => rows[0].sectionRowIndex);
        await rest(panel);
        expect(rows.map((row) => row.sectionRowIndex)).to.eql([2, 0, 1, 3, 4, 5]);
        expect(columns()).to.eql(before);
        expect(gallery.window.faults).to.eql([]);
      });

      it(`open the accordion, and what follows it moves smoothly, in ${dir}`, async () => {
        const { panel, $ } = await open('accordion', dir, width);
        const below = [$('details + details'), $('spring-panel + p')];
        const start = below.map((each) => boxOf(each).top);
        const moved = () => below.map((each, i) => boxOf(each).top - start[i]);
        await input.activate($('summary'));
        await until(() => $('details').open);
        await frames();
        const answer = boxOf($('details p')).height;
        for (const px of moved()) expect(px).to.be.closeTo(0, 0.5);
        panel.advance(0.1);
        for (const px of moved()) expect(px / answer).to.be.within(0.2, 0.8);
        await rest(panel);
        for (const px of moved()) expect(px).to.be.closeTo(answer, 0.5);
        expect(gallery.window.faults).to.eql([]);
      });
    }
  });
}

describe('the sortable table', () => {
  afterEach(resetInput);

  it('has the roles of a table before, during and after a drag', async () => {
    needs('the DevTools protocol');
    const { panel, $ } = await open('table', 'ltr');
    const { frameTree } = await devtools('Page.getFrameTree');
    const frameId = frameTree.childFrames[0].frame.id;
    const expectRoles = async () => {
      const { nodes } = await devtools('Accessibility.getFullAXTree', { frameId });
      const count = (name) => nodes.filter(({ role }) => role?.value === name).length;
      expect(['table', 'row', 'columnheader', 'rowheader', 'cell'].map(count)).to.eql([
        1, 7, 3, 6, 12,
      ]);
    };
    await expectRoles();
    const row = $('tbody tr');
    await byKeys.carry(row, null, ['End']);
    await expectRoles();
    await byKeys.drop();
    await rest(panel);
    expect(row.sectionRowIndex).to.equal(5);
    await expectRoles();
  });
});
