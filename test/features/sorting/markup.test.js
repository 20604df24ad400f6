// Sorting in markup that is more than rows in a list: wrappers, sections, footers and items around lists.
import { expect } from '@open-wc/testing';
import { idsIn } from '../../support/boards.js';
import { carry, landAll } from '../../support/carrying.js';
import { mouse, press, resetInput } from '../../support/input.js';
import { centre, expectAt, frames, until } from '../../support/scenes.js';
import { below, EACH, page, rows, textsIn } from '../../support/sorting-pages.js';

const card = (id) => `<spring-item homing id="${id}">${id}</spring-item>`;
const cards = (ids) => [...ids].map(card).join('');
const inLi = (ids) => [...ids].map((id) => `<li>${card(id)}</li>`).join('');

/** Carries `a` there and drops it. All must then lie where the preview showed them. */
async function dropAsPreviewed({ root, a }, point) {
  await carry(mouse, a, point);
  await frames(4);
  await until(() => !root.querySelector(':state(moving):not(:popover-open):not(#a)'));
  const others = [...root.querySelectorAll('spring-item:not(#a)')];
  const gaps = [...root.querySelectorAll('spring-panel')].map(({ shadowRoot }) =>
    shadowRoot.querySelector('[part=gap]'),
  );
  const shown = [gaps.find((gap) => gap?.checkVisibility()), ...others].map((each) => centre(each));
  await mouse.up(200);
  await landAll();
  [a, ...others].forEach((each, i) => expectAt(centre(each), shown[i].x, shown[i].y, 1));
}

describe('lists in items that have been moved', () => {
  afterEach(resetInput);

  const note = (id, x, ids) =>
    `<spring-item id="${id}Note" x="${x}" y="100" turn="none" style="width: 150px; height: 170px"><ul id="${id}" style="min-height: 100px">${rows(ids)}</ul></spring-item>`;
  async function whiteboard(others) {
    const scene = await page(
      `<spring-panel sortable lists="ul" gravity="0" air-drag="9" style="width: 700px; height: 500px">${EACH}${note('own', 100, 'abc') + note('other', 400, others)}</spring-panel>`,
    );
    scene.ownNote.moveTo(130, 200);
    scene.otherNote.moveTo(460, 330);
    await landAll();
    return scene;
  }

  for (const [name, [others, list, index, order]] of Object.entries({
    'its own list': ['xyz', 'own', 1, 'b a c'],
    'another list': ['xyz', 'other', 1, 'x a y z'],
    'an empty list': ['', 'other', 0, 'a'],
  }))
    for (const hand of ['mouse', 'keys'])
      it(`show and take a row where they are seen: ${name}, by ${hand}`, async () => {
        const scene = await whiteboard(others);
        const { panel, a } = scene;
        const { left, width, top } = scene[list].getBoundingClientRect();
        const slot = { x: left + width / 2, y: top + 20 + 40 * index };
        const keys = [list === 'other' ? 'ArrowRight' : [], index ? 'ArrowDown' : []].flat();
        if (hand === 'mouse') await carry(mouse, a, slot);
        else await (a.focus(), press(' ', ...keys));
        await until(() => Math.hypot(centre(a).x - slot.x, centre(a).y - slot.y) < 1);
        expectAt(centre(panel.shadowRoot.querySelector('[part=gap]')), slot.x, slot.y);
        await (hand === 'mouse' ? mouse.up(200) : press(' '));
        await landAll();
        expect(idsIn(scene[list])).to.equal(order);
        expectAt(centre(a), slot.x, slot.y);
      });

  /** The longest step that an element takes from one frame to the next, until the panel rests. */
  async function longestStep(panel, element) {
    let [before, longest] = [centre(element), 0];
    do {
      panel.advance(1 / 60);
      await frames();
      const now = centre(element);
      longest = Math.max(longest, Math.hypot(now.x - before.x, now.y - before.y));
      before = now;
    } while (!panel.atRest || element.popover);
    return longest;
  }

  it('let a row land with no jump', async () => {
    const { panel, a, y } = await whiteboard('xyz');
    await carry(mouse, a, below(y, 12));
    await until(() => Math.abs(centre(a).y - mouse.at.y) < 1);
    await mouse.up(200);
    expect(await longestStep(panel, a)).to.be.below(15);
  });

  for (const isSortable of [true, false])
    it(`let a row that a script moves fly from where it was seen${isSortable ? '' : ', unlifted'}`, async () => {
      const { panel, a, other } = await whiteboard('xyz');
      panel.sortable = isSortable;
      panel.timeScale = 0.001;
      await frames(2);
      const before = centre(a);
      other.append(a);
      await frames(3);
      expectAt(centre(a), before.x, before.y, 3);
    });
});

describe('items in wrappers', () => {
  afterEach(resetInput);

  const inOneBox = (ids) => `<div>${cards(ids)}</div>`;
  const lists = (left, right, more = '') =>
    page(
      `<spring-panel sortable lists="ul" style="display: flex"><ul id="left" style="flex: 1" ${more}>${left}</ul><ul id="right" style="flex: 1">${right}</ul></spring-panel>`,
    );

  for (const [name, [markup, keys, shape, before]] of Object.entries({
    'go down with their own': [[inLi('abc'), ''], ['ArrowDown'], ['b a c', ''], 'c'],
    'go last with their own': [[inLi('abc'), ''], ['End'], ['b c a', ''], undefined],
    'go to an empty list with their own': [[inLi('a'), ''], ['ArrowRight'], ['', 'a'], undefined],
    'go to another list with their own': [
      [inLi('ab'), inLi('x')],
      ['ArrowRight'],
      ['b', 'a x'],
      'x',
    ],
    'leave one that is meant for all': [
      [inOneBox('a'), inOneBox('x')],
      ['ArrowRight'],
      ['', 'ax'],
      'x',
    ],
    'go last in a group': [
      [inOneBox('ab') + inOneBox('cd'), ''],
      ['ArrowDown'],
      ['ba cd', ''],
      'c',
    ],
  }))
    it(name, async () => {
      const { a, left, right, sorts } = await lists(...markup);
      a.focus();
      await press(' ', ...keys, ' ');
      await landAll();
      expect([left, right].map(textsIn)).to.eql(shape);
      expect([sorts[0].detail.before?.id, sorts[0].detail.apply()]).to.eql([before, [a]]);
      expect(document.activeElement).to.equal(a);
    });

  for (const style of ['margin-bottom: 20px', 'padding: 10px 0'])
    for (const [over, shape] of Object.entries({ c: ['b c a d', 'x'], x: ['b c d', 'x a'] }))
      it(`are previewed over ${over} with their wrappers’ ${style}`, async () => {
        const styled = (ids) => inLi(ids).replaceAll('<li>', `<li style="${style}">`);
        const scene = await lists(styled('abcd'), styled('x'));
        await dropAsPreviewed(scene, below(scene[over], over === 'x' ? 50 : 0));
        expect([scene.left, scene.right].map(textsIn)).to.eql(shape);
        expect(document.getAnimations()).to.eql([]);
      });

  for (const [name, [css, over, shape]] of Object.entries({
    'margins between them': ['#left li + li { margin-top: 20px }', 'b', ['b a c', 'x y']],
    'two columns': [
      '#left, #right { display: grid; grid-template-columns: 1fr 1fr; align-content: start }',
      'x',
      ['b c', 'a x y'],
    ],
  }))
    it(`are previewed in a list with ${name}`, async () => {
      const scene = await lists(inLi('abc'), inLi('xy'));
      scene.root.insertAdjacentHTML('beforeend', `<style>${css}</style>`);
      scene.panel.measure();
      await landAll();
      await dropAsPreviewed(scene, centre(scene[over]));
      expect([scene.left, scene.right].map(textsIn)).to.eql(shape);
    });

  it('go ahead of a footer that is like their own', async () => {
    const scene = await lists(`${inLi('ab')}<li>Add</li>`, '<li>Add</li>');
    await dropAsPreviewed(scene, centre(scene.right));
    expect(textsIn(scene.right)).to.equal('a Add');
  });

  it('leave a box that is not like the others', async () => {
    const { a, y, hero, list } = await page(
      `<spring-panel sortable><header id="hero">${card('a')}<p>Caption</p></header><ul id="list">${inLi('xy')}</ul></spring-panel>`,
    );
    await carry(mouse, a, below(y, 10));
    await mouse.up(200);
    await landAll();
    expect([textsIn(hero), list.contains(a)]).to.eql(['Caption', true]);
  });

  it('cannot go into a list in their own', async () => {
    const { a, y, left } = await lists(
      `<li style="height: auto">${card('a')}<ul>${inLi('xy')}</ul></li>${inLi('b')}`,
      '',
    );
    await carry(mouse, a, centre(y));
    await mouse.up(200);
    await landAll();
    expect(textsIn(left)).to.equal('b axy');
  });

  it('have their list for one, also alone in it and without lists', async () => {
    const one = (id, ids) =>
      `<spring-panel sortable scope="s"><ul id="${id}">${inLi(ids)}</ul></spring-panel>`;
    const scene = await page(one('left', 'a') + one('right', 'x'));
    await dropAsPreviewed(scene, centre(scene.x));
    expect([scene.left.children.length, textsIn(scene.right)]).to.eql([0, 'a x']);
  });

  it('are copied with their own', async () => {
    const { a, x, left, right, sorts } = await lists(inLi('ab'), inLi('xy'), 'data-spring-copy');
    await carry(mouse, a, centre(x));
    await mouse.up(200);
    await landAll();
    expect([left, right].map(textsIn)).to.eql(['a b', 'a x y']);
    expect(sorts[0].detail.apply()).to.eql([right.querySelector('li > spring-item')]);
  });
});

describe('sections and columns', () => {
  afterEach(resetInput);

  const section = (id, ids) => `<section id="${id}"><h3>${id}</h3>${cards(ids)}</section>`;

  it('are lists even with one item', async () => {
    const scene = await page(
      `<spring-panel sortable>${section('upper', 'xy') + section('lower', 'a')}</spring-panel>`,
    );
    await carry(mouse, scene.a, centre(scene.y));
    await mouse.up(200);
    await landAll();
    expect(textsIn(scene.upper)).to.equal('upper x a y');
  });

  it('stay where they are when each has one item', async () => {
    const { panel, a } = await page(
      `<spring-panel sortable>${section('upper', 'a') + section('lower', 'x')}</spring-panel>`,
    );
    a.focus();
    await press(' ', 'ArrowDown', ' ');
    await landAll();
    expect(textsIn(panel)).to.equal('upper lowerxa');
  });

  it('show the gap right below a last item that follows a heading', async () => {
    const scene = await page(
      `<spring-panel sortable lists="section" style="display: flex">${section('left', 'a')}<section>${card('x')}<h3>More</h3>${card('y')}</section></spring-panel><style>section { flex: 1 }</style>`,
    );
    await dropAsPreviewed(scene, below(scene.y, 35));
    expect(scene.y.nextElementSibling).to.equal(scene.a);
  });

  const COLUMNS = {
    'a box for the cards': (html) =>
      `<div>Title</div><div style="min-height: 40px">${html}</div><p>Add</p>`,
    'a footer': (html) => `<h3 style="margin: 0">Title</h3>${html}<p>Add</p>`,
  };
  for (const [name, inside] of Object.entries(COLUMNS))
    for (const others of ['', 'x'])
      it(`with ${name} take a card as their like do, beside ${others.length} others`, async () => {
        const column = (id, ids) =>
          `<section id="${id}" style="flex: 1">${inside(cards(ids))}</section>`;
        const scene = await page(
          `<spring-panel sortable lists="section" style="display: flex; height: 300px">${column('left', 'ab') + column('right', others)}</spring-panel>`,
        );
        const { left, right, a, b } = scene;
        await dropAsPreviewed(scene, { x: centre(right).x, y: centre(b).y });
        expect(right.textContent).to.equal(`Title${others}aAdd`);
        expect(a.parentElement === right).to.equal(b.parentElement === left);
      });
});
