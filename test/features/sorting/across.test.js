// Sorting beyond one row in one panel: scopes, copies, selections and trees.
import { expect } from '@open-wc/testing';
import { idsIn } from '../../support/boards.js';
import { carry, ghostIn, isOnTop, landAll, moveOver, POINTERS } from '../../support/carrying.js';
import { mouse, preferReducedMotion, press, resetInput } from '../../support/input.js';
import { button } from '../../support/lines.js';
import { countDifferences, screenshot } from '../../support/pixels.js';
import { announced, centre, expectAt, frames, mount, record, until } from '../../support/scenes.js';
import { below, EACH, page, rows, textsIn } from '../../support/sorting-pages.js';

/** Gives where the element is first seen after the drop. */
async function firstSeen(pointer, find) {
  let seen;
  const look = () => (find() ? (seen = centre(find())) : requestAnimationFrame(look));
  requestAnimationFrame(look);
  await pointer.up(200);
  await until(() => seen);
  return seen;
}

describe('panels of one scope', () => {
  afterEach(resetInput);

  const two = (handle, other = 'scope="s"') =>
    page(
      `<spring-panel id="left" sortable scope="s" style="height: 100px; overflow: auto">${EACH}<ul id="from" aria-label="From">${rows('abc')}</ul></spring-panel>
      <spring-panel id="right" sortable ${other}>${EACH}<ul id="to" aria-label="To">${rows('xy')}</ul></spring-panel>`,
      handle,
    );
  const HANDLERS = {
    'apply()': undefined,
    'a framework that renders later': ({ target, detail: { toList, before } }) =>
      setTimeout(() => {
        target.remove();
        toList.insertBefore(
          Object.assign(document.createElement('li'), { id: 'a', textContent: 'a' }),
          before,
        );
      }, 20),
  };

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    for (const [how, handle] of Object.entries(HANDLERS)) {
      it(`exchange an item by ${name} with ${how}, which flies from the hand`, async () => {
        const { root, a, y, from, to, right, sorts } = await two(handle);
        const received = record(root, 'spring-receive');
        const [slot, pointer] = [centre(y), pointerOf()];
        const hand = { x: slot.x + 70, y: slot.y };
        await carry(pointer, a, hand);
        await until(
          () => Math.abs(centre(y).y - slot.y - 40) < 1 && Math.abs(centre(a).x - hand.x) < 1,
        );
        expect(isOnTop(a)).to.equal(true);
        expectAt(centre(right.shadowRoot.querySelector('[part=gap]')), slot.x, slot.y);
        right.timeScale = root.querySelector('#left').timeScale = 0.02;
        const seen = await firstSeen(pointer, () => to.querySelector('#a'));
        expectAt(seen, hand.x, hand.y, 5);
        await landAll();
        expect([idsIn(from), idsIn(to)]).to.eql(['b c', 'x a y']);
        expect(centre(to.children[1])).to.eql(slot);
        expect(sorts[0].detail).to.include({
          from: 0,
          to: 1,
          fromList: from,
          toList: to,
          before: y,
          copy: false,
        });
        expect([received[0].target, received[0].detail.to, received[0].detail.values]).to.eql([
          to,
          1,
          ['a'],
        ]);
        expect(root.querySelector('[data-spring-gap], [data-spring-lifted]')).to.equal(null);
        expect(right.shadowRoot.querySelector('[part=gap]')).to.equal(null);
      });
    }
  }

  it('close up again when the author does nothing', async () => {
    const { a, x, y } = await two(() => undefined);
    const homes = [a, x, y].map((each) => centre(each));
    await carry(mouse, a, x);
    await mouse.up(200);
    await landAll();
    expect([a, x, y].map((each) => centre(each))).to.eql(homes);
  });

  it('are reached by keys and buttons, and focus goes along', async () => {
    const { left, right, b, from, to } = await two();
    b.focus();
    await press(' ', 'ArrowRight');
    expect(announced(left)).to.equal('b: 2 of 3 in To.');
    await press(' ');
    await landAll();
    expect([idsIn(to), document.activeElement]).to.eql(['x b y', b]);
    await mouse.click(b);
    await mouse.click(button(right, 'Move to From'));
    await landAll();
    expect(idsIn(from)).to.equal('a c b');
  });

  it('take nothing from another scope, and survive the other panel’s going', async () => {
    const { a, x, right, sorts } = await two(undefined, 'scope="t"');
    await carry(mouse, a, x);
    await mouse.up(200);
    await landAll();
    right.scope = 's';
    await carry(mouse, a, x);
    right.remove();
    await frames();
    await mouse.up(200);
    await landAll();
    expect(sorts).to.eql([]);
  });
});

describe('a list with data-spring-copy', () => {
  afterEach(resetInput);

  const builder = (handle) =>
    page(
      `<style>#palette li { border-radius: 8px; color: navy } #palette li::before { content: '+ ' }</style>
      <spring-panel sortable lists="ul" style="display: flex; gap: 60px; width: 460px">${EACH}
      <ul id="palette" data-spring-copy style="flex: 1">${rows('pq')}</ul><ul id="form" style="flex: 1">${rows('xy')}</ul></spring-panel>`,
      handle,
    );

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    it(`keeps its items by ${name}, and the new element goes on from the copy`, async () => {
      const { panel, p, q, y, palette, form, sorts } = await builder();
      const [homes, slot, pointer] = [[p, q].map((each) => centre(each)), centre(y), pointerOf()];
      const hand = { x: slot.x + 50, y: slot.y };
      const drags = record(p, 'spring-drag');
      await carry(pointer, p, hand);
      await until(
        () =>
          Math.abs(centre(ghostIn(panel)).x - hand.x) < 1 &&
          Math.abs(centre(p).x - homes[0].x) < 0.5,
      );
      expect([centre(q), panel.items.length, drags.at(-1).detail.clientX]).to.eql([
        homes[1],
        4,
        hand.x,
      ]);
      panel.timeScale = 0.02;
      expectAt(
        await firstSeen(pointer, () => form.children[2] && form.children[1]),
        hand.x,
        hand.y,
        5,
      );
      await landAll();
      expect([textsIn(palette), textsIn(form), idsIn(form)]).to.eql(['p q', 'x p y', 'x  y']);
      expect([sorts[0].target, sorts[0].detail.copy, centre(form.children[1])]).to.eql([
        p,
        true,
        slot,
      ]);
    });
  }

  it('shows a copy that looks like the item', async () => {
    const { panel, p } = await builder();
    const before = await screenshot();
    await mouse.down(p);
    await mouse.by(8, 0);
    await mouse.by(-8, 0);
    panel.advance(3);
    expect(ghostIn(panel).textContent).to.equal('+ p');
    p.style.opacity = 0;
    expect(countDifferences(before, await screenshot())).to.equal(0);
  });

  it('takes nothing, and a copy that is dropped far from any list is not made', async () => {
    const { p, x, palette, form } = await builder();
    await carry(mouse, x, p);
    await mouse.up(200);
    await landAll();
    await carry(mouse, p, { x: 400, y: 400 });
    await mouse.up(200);
    await landAll();
    expect([idsIn(palette), idsIn(form)]).to.eql(['p q', 'x y']);
  });

  it('works by keys, with focus on the new element or back on the original', async () => {
    const { q, form } = await builder();
    q.focus();
    await press(' ', 'ArrowRight', 'Escape');
    await landAll();
    expect(document.activeElement).to.equal(q);
    await press(' ', 'ArrowRight', 'ArrowDown', ' ');
    await landAll();
    expect([textsIn(form), document.activeElement]).to.eql(['x y q', form.children[2]]);
  });
});

describe('selected items', () => {
  afterEach(resetInput);

  const list = (ids, chosen) =>
    page(
      `<spring-panel sortable>${EACH}<ul id="list">${rows(ids, (id) => (chosen.includes(id) ? 'data-spring-selected' : ''))}</ul></spring-panel>`,
    );

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    it(`get one gap by ${name}, and land in document order`, async () => {
      const { panel, list: ul, a, b, c, d, e, sorts } = await list('abcde', 'ad');
      const [top, pointer] = [centre(a), pointerOf()];
      await carry(pointer, d, below(a, 40));
      const isAt = (each, row) => Math.abs(centre(each).y - top.y - 40 * row) < 1;
      await until(() => isAt(b, 0) && isAt(c, 3) && isAt(e, 4));
      const gap = panel.shadowRoot.querySelector('[part=gap]');
      expect([ul.offsetHeight, gap.offsetHeight]).to.eql([200, 80]);
      await pointer.up(200);
      await landAll();
      expect(idsIn(ul)).to.equal('b a d c e');
      expect(
        sorts.map(({ detail: { values, from, to, before } }) => [values, from, to, before]),
      ).to.eql([[['a', 'd'], 3, 1, c]]);
      expect([b, a, d, c, e].every(isAt)).to.equal(true);
    });
  }

  it('leave a palette whole, whichever of them is taken', async () => {
    const chosen = () => 'data-spring-selected';
    const { from, to, a, x, y, sorts } = await page(
      `<spring-panel sortable lists="ul">${EACH}<ul id="from" data-spring-copy>${rows('ab', chosen)}</ul><ul id="to">${rows('x', chosen)}${rows('y')}</ul></spring-panel>`,
    );
    for (const taken of [x, a]) {
      await carry(mouse, taken, below(y, 15));
      await mouse.up(200);
      await landAll();
    }
    expect(sorts.map(({ detail: { values, copy } }) => [values, copy])).to.eql([
      [['x'], false],
      [['a', 'b'], true],
    ]);
    expect([textsIn(from), to.children.length]).to.eql(['a b', 4]);
  });

  it('are not sorted by a click, or by keys that go nowhere', async () => {
    const { panel, d, sorts } = await list('abcde', 'abcd');
    await mouse.down(d);
    await mouse.up();
    await landAll();
    d.focus();
    await press(' ');
    expect(announced(panel)).to.include('Picked up d and 3 more.');
    await press(' ');
    expect(announced(panel)).to.equal('Dropped d and 3 more.');
    await landAll();
    expect(sorts).to.eql([]);
  });

  for (const [edit, values] of [
    [(item) => item.remove(), ['a']],
    [(item) => (item.style.display = 'none'), ['a', 'b']],
  ]) {
    it(`are sorted once when one goes in mid-drag: ${edit}`, async () => {
      const { list: ul, a, b, d, sorts } = await list('abcd', 'ab');
      await carry(mouse, a, below(d, 10));
      edit(b);
      await frames(3);
      await mouse.up(200);
      await landAll();
      expect(sorts.map(({ detail }) => detail.values)).to.eql([values]);
      expect(idsIn(ul)).to.equal(`c d ${values.join(' ')}`);
    });
  }

  it('follow a checkbox that a script has cleared', async () => {
    const boxes = [...'abc'].map(
      (id) => `<li id="${id}">${id}<input type="checkbox" checked></li>`,
    );
    const { a, b, c, sorts } = await page(
      `<spring-panel sortable>${EACH}<spring-each select="li:has(:checked)" selected></spring-each><ul>${boxes.join('')}</ul></spring-panel>`,
    );
    for (const row of [b, c]) row.lastChild.checked = false;
    await carry(mouse, a, b);
    await mouse.up(200);
    await landAll();
    expect(sorts.map(({ detail }) => detail.values)).to.eql([['a']]);
  });

  it('leave focus on the one that was taken, in another panel', async () => {
    const panel = (content) =>
      `<spring-panel sortable scope="s">${EACH}<ul>${content}</ul></spring-panel>`;
    const { b, x } = await page(panel(rows('ab', () => 'aria-selected="true"')) + panel(rows('x')));
    b.focus();
    await press(' ', 'PageDown', ' ');
    await landAll();
    expect([idsIn(x.parentElement), document.activeElement.id]).to.eql(['x a b', 'b']);
  });

  it('stay behind when another is taken, and go back when a drag is cancelled', async () => {
    const { panel, list: ul, a, b } = await list('abcdefghijk', 'acdefghij');
    b.focus();
    await press(' ', 'ArrowUp', ' ');
    await landAll();
    const homes = [...ul.children].map((each) => centre(each));
    a.focus();
    await press(' ', 'ArrowDown');
    expect(announced(panel)).to.equal('a and 8 more: 3 of 3.');
    await press('Escape');
    await landAll();
    expect([...ul.children].map((each) => centre(each))).to.eql(homes);
    await press(' ', 'End', ' ');
    await landAll();
    expect(idsIn(ul)).to.equal('b k a c d e f g h i j');
  });
});

describe('a tree', () => {
  afterEach(resetInput);

  const row = (id, inside = '', hidden = '') =>
    `<li id="${id}"><p>${id}</p><ul ${hidden}>${inside}</ul></li>`;
  const shapeOf = (list) =>
    [...list.children]
      .map(({ id, lastElementChild: branch }) =>
        branch.firstChild ? `${id}(${shapeOf(branch)})` : id,
      )
      .join(' ');
  const tree = (inside = row('a', row('b', row('c'))) + row('d', row('e'), 'hidden')) =>
    page(`<style>#top li { height: auto } #top p { height: 30px; margin: 0 } #top ul { min-height: 0; padding-inline-start: 30px }</style>
      <spring-panel sortable lists="ul">${EACH}<ul id="top">${inside + row('f')}</ul></spring-panel>`);

  for (const [name, pointerOf] of Object.entries(POINTERS)) {
    for (const [indent, shape] of [
      'a(b(c)) f d(e)',
      'a(b(c) f) d(e)',
      'a(b(c f)) d(e)',
      'a(b(c(f))) d(e)',
    ].entries()) {
      it(`chooses depth ${indent} in one gap by ${name}`, async () => {
        const { top, f } = await tree();
        const [{ x, y }, pointer] = [centre(f), pointerOf()];
        await carry(pointer, f, { x: x + 30 * indent, y: y - 30 });
        await pointer.up(200);
        await landAll();
        expect(shapeOf(top)).to.equal(shape);
      });
    }
  }

  it('lets nothing into its own branch', async () => {
    const { root, top, a } = await tree();
    const overs = record(root, 'spring-over');
    await carry(mouse, a.firstChild, { x: centre(a).x + 60, y: centre(a.firstChild).y + 60 });
    await mouse.up(200);
    await landAll();
    expect(overs.filter(({ detail }) => a.contains(detail.toList))).to.eql([]);
    expect(shapeOf(top)).to.equal('d(e) f(a(b(c)))');
  });

  it('enters a closed branch only if spring-over opens it', async () => {
    const { root, top, f } = await tree();
    await carry(mouse, f, { x: centre(f).x + 30, y: centre(f).y });
    await mouse.up(200);
    await landAll();
    expect(shapeOf(top)).to.equal('a(b(c)) d(e) f');
    root.addEventListener('spring-over', ({ detail }) => (detail.toList.hidden = false));
    const overs = record(root, 'spring-over');
    await carry(mouse, f, { x: centre(f).x + 30, y: centre(f).y });
    await mouse.up(200);
    await landAll();
    expect([shapeOf(top), overs.at(-1).detail.to]).to.eql(['a(b(c)) d(f e)', 0]);
  });

  it('names both lists of a row after that alone', async () => {
    const { panel, f } = await tree(`<li><p>a</p><ul>${row('x')}</ul><ul>${row('y')}</ul></li>`);
    f.focus();
    await press(' ', 'PageDown');
    expect(announced(panel)).to.equal('f: 2 of 2 in a.');
  });

  it('has buttons only for the steps in and out', async () => {
    const { panel, b, f } = await tree();
    const offered = async (row) => {
      await mouse.down(row.firstChild);
      await mouse.up();
      await landAll();
      return [...panel.shadowRoot.querySelectorAll('button')].map((each) => each.textContent);
    };
    expect(await offered(f)).to.eql(['↑', 'Move to d', '↓']);
    expect(await offered(b)).to.eql(['↑', 'Move to top', '↓']);
  });

  it('goes on when its panel is hidden for a moment in mid-drag', async () => {
    const { panel, top, f } = await tree();
    const { x, y } = centre(f);
    await carry(mouse, f, { x, y: y - 30 });
    panel.hidden = true;
    await moveOver(mouse, { x: x + 10, y: y - 30 });
    panel.hidden = false;
    await moveOver(mouse, { x, y: y - 30 });
    await mouse.up(200);
    await landAll();
    expect(shapeOf(top)).to.equal('a(b(c)) f d(e)');
  });

  const SHAPES = {
    'the first of a row’s two lists': (own) => `<li><p>a</p>${own}<ul>${row('z')}</ul></li>`,
    'the second of a row’s two lists': (own) => `<li><p>a</p><ul>${row('z')}</ul>${own}</li>`,
    'a row that is not sorted': (own) => `<li data-spring-snap="ul"><p>a</p>${own}</li>`,
  };
  const HANDS = {
    keys: ({ x }) => (x.focus(), press(' ', 'ArrowDown', 'ArrowDown', ' ')),
    mouse: ({ x }) => carry(mouse, x, below(x, 30)).then(() => mouse.up(200)),
  };
  for (const [where, around] of Object.entries(SHAPES))
    for (const [hand, moveDown] of Object.entries(HANDS))
      it(`is sorted by ${hand} in ${where}`, async () => {
        const scene = await tree(around(`<ul id="own">${row('x') + row('y') + row('w')}</ul>`));
        await moveDown(scene);
        await landAll();
        expect(shapeOf(scene.own)).to.equal(hand === 'keys' ? 'y w x' : 'y x w');
      });

  it('is sorted and indented by keys', async () => {
    const { panel, top, f } = await tree();
    f.focus();
    await press(' ', 'ArrowUp', 'ArrowRight');
    expect(announced(panel)).to.equal('f: 2 of 2 in a.');
    await press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowUp', ' ');
    await landAll();
    expect([shapeOf(top), document.activeElement]).to.eql(['a(b(f c)) d(e)', f]);
  });
});

describe('lists that each lie in a scroller', () => {
  afterEach(resetInput);

  const stacked = (style = '') =>
    page(
      `<spring-panel sortable lists="ul">${EACH}
        <div id="upper" style="height: 160px; overflow: auto; ${style}"><ul id="first">${rows('abcdefghijkl')}</ul></div>
        <div id="lower" style="height: 160px; overflow: auto"><ul>${rows('mnopqrstuvwx')}</ul></div>
      </spring-panel>`,
    );

  it('are not aimed at where they are scrolled out of sight', async () => {
    const { a, c, first, lower } = await stacked();
    lower.scrollTop = 200;
    await frames(3);
    await carry(mouse, a, centre(c));
    await mouse.up(200);
    await landAll();
    expect(textsIn(first)).to.equal('b c a d e f g h i j k l');
  });

  it('show a row that goes back, also if they scroll smoothly', async () => {
    const { c, first, upper } = await stacked('scroll-behavior: smooth');
    first.insertAdjacentHTML('beforeend', rows('ABCDEFGHIJKL'));
    c.style.height = '100px';
    await landAll();
    c.focus();
    await press(' ', ...Array(18).fill('ArrowDown'));
    await until(() => upper.scrollTop > 739);
    await press('Escape');
    await landAll();
    await frames(40);
    expect(c.getBoundingClientRect().top).to.be.closeTo(upper.getBoundingClientRect().top, 1);
  });
});

describe('a panel that is hidden in mid-drag', () => {
  afterEach(resetInput);

  for (const [hand, [take, letGo]] of Object.entries({
    mouse: [({ a, y }) => carry(mouse, a, centre(y)), () => mouse.up(200)],
    keys: [({ a }) => (a.focus(), press(' ', 'ArrowRight')), ({ a }) => a.blur()],
  })) {
    it(`sorts nothing by ${hand}`, async () => {
      const scene = await page(
        `<spring-panel sortable lists="ul" style="display: flex">${EACH}<ul id="own" style="flex: 1">${rows('ab')}</ul><ul style="flex: 1">${rows('xy')}</ul></spring-panel>`,
      );
      const { root, panel, own, a, b, sorts } = scene;
      const releases = record(root, 'spring-release');
      await take(scene);
      panel.hidden = true;
      await frames(4);
      await letGo(scene);
      await frames(4);
      panel.hidden = false;
      await frames(4);
      await landAll();
      expect([sorts.length, idsIn(own)]).to.eql([0, 'a b']);
      expect(releases.map(({ detail }) => detail.cancelled)).to.eql([true]);
      expectAt(centre(a), centre(b).x, centre(b).y - 40);
    });
  }
});

describe('a drop', () => {
  afterEach(resetInput);
  afterEach(() => preferReducedMotion(false));

  it('is told before the data can change, also under reduced motion', async () => {
    await preferReducedMotion(true);
    const indexed = rows('abc', (id) => `data-spring-index="${'abc'.indexOf(id)}"`);
    const { root, a, sorts } = await page(
      `<spring-panel sortable>${EACH}<ul>${indexed}</ul></spring-panel>`,
    );
    let toldInTime;
    root.addEventListener('spring-release', () => {
      const look = () => (toldInTime ??= sorts.length);
      setTimeout(look);
      requestAnimationFrame(look);
    });
    a.focus();
    await press(' ', 'ArrowDown', ' ');
    await until(() => toldInTime !== undefined);
    expect(toldInTime).to.equal(1);
  });
});

describe('apply()', () => {
  afterEach(resetInput);

  it('scrolls nothing when it moves the focused row far down a long list', async () => {
    const ids = Array.from({ length: 60 }, (_, i) => `r${i}`);
    const { root } = await page(
      `<div style="height: 400px; overflow: auto"><spring-panel sortable>${EACH}<ul>${rows(ids)}</ul></spring-panel></div>`,
    );
    const [list, box] = [root.querySelector('ul'), root.querySelector('.app > div')];
    const row = list.firstElementChild;
    await carry(mouse, row, list.children[7]);
    await mouse.up(200);
    await landAll();
    expect([list.children[7].id, document.activeElement.id]).to.eql(['r0', 'r0']);
    expect([box.scrollTop, scrollY]).to.eql([0, 0]);
  });
});

describe('a sortable panel that cannot sort', () => {
  for (const [markup, words] of [
    ['><spring-each select="li"></spring-each>', 'no homing items'],
    [`lists="ol">${EACH}<ol></ol>`, 'holds none of the items'],
  ]) {
    it(`says why: ${words}`, async () => {
      const errors = record(document, 'spring-error');
      await mount(`<spring-panel sortable ${markup}<ul>${rows('ab')}</ul></spring-panel>`);
      await until(() => errors.length);
      expect(errors[0].detail.message).to.include(words);
    });
  }
});
