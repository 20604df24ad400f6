// The page around a panel: its scripts, its frameworks and its styles.
import { expect } from '@open-wc/testing';
import { applySorts, idsIn, land } from '../support/boards.js';
import { mouse, press, resetInput } from '../support/input.js';
import { expectCollected } from '../support/retention.js';
import {
  centre,
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  record,
  sleep,
  until,
} from '../support/scenes.js';

const rows = (ids) => [...ids].map((id) => `<li id="${id}">${id}</li>`).join('');
const LIST_STYLES =
  'ul { width: 200px; margin: 0; padding: 0; list-style: none } li { height: 30px }';
const list = (css = '', more = '', attributes = '') =>
  mount(`<style>${LIST_STYLES} ${css}</style><spring-panel sortable ${attributes}>
    <spring-each select="li" homing></spring-each><ul id="ul">${rows('abc')}</ul>${more}</spring-panel>`);
const board = (css = '', first = 'abc') =>
  mount(`<style>${LIST_STYLES} spring-panel { display: flex; gap: 20px } ${css}</style>
    <spring-panel paused sortable lists="ul"><spring-each select="li" homing></spring-each>
    <ul id="from">${rows(first)}</ul><ul id="to">${rows('z')}</ul></spring-panel>`);
const CAROUSEL = panelOf(
  item(
    'id="strip" bounds="cover" snap="section" snap-index="1" style="display: flex; width: 100%"',
    [0, 1, 2]
      .map((i) => `<section id="s${i}" style="flex: 0 0 100%; height: 99px"></section>`)
      .join(''),
  ),
  '',
);
const rest = async (panel) => (await frames(3), until(() => panel.atRest));

afterEach(resetInput);

describe("a script that handles all of the page's animations", () => {
  const cancelAll = () => document.getAnimations().forEach((each) => each.cancel());
  const inFlight = async () => {
    const scene = await list();
    await frames(4);
    scene.ul.append(scene.a);
    await until(() => scene.a.getAnimations().length);
    return scene;
  };

  it('leaves a carousel and a hung item as they are by cancelling them', async () => {
    const { root, s1, it } = await mount(
      CAROUSEL + panelOf(hook() + item('id="it" to="hook" style="transition: all 1s"')),
    );
    for (const panel of root.children) panel.settle();
    await frames(3);
    const before = [s1, it].map((each) => centre(each));
    cancelAll();
    expect([s1, it].map((each) => centre(each))).to.eql(before);
    // As an extension would, which has its own view of the objects.
    for (const each of document.getAnimations()) Animation.prototype.cancel.call(each);
    await frames(3);
    expect([s1, it].map((each) => centre(each))).to.eql(before);
  });

  for (const method of ['cancel', 'finish']) {
    it(`ends a flight at home by ${method}()`, async () => {
      const { panel, a } = await inFlight();
      document.getAnimations().forEach((each) => each[method]());
      for (let i = 0; i < 6; i++) {
        await frames(i ? 1 : 2);
        expectAt(centre(a), 100, 75);
      }
      await until(() => panel.atRest);
    });
  }

  it('can await them, also when the motion is disturbed', async () => {
    const finished = (panel) =>
      Promise.all(panel.getAnimations({ subtree: true }).map((each) => each.finished));
    const { panel, ul, a, b } = await inFlight();
    const first = finished(panel);
    ul.append(b);
    await first;
    await until(() => b.getAnimations().length);
    await finished(panel);
    [a, b].forEach((each, i) => expectAt(centre(each), 100, 45 + 30 * i));
  });
});

describe('a listener at the root of an app', () => {
  const preventAtRoot = (root, type) =>
    root.addEventListener(type, (event) => event.preventDefault());

  it("keeps a card's click from showing buttons, and its Enter from picking it up", async () => {
    const { root, panel, a } = await board();
    const grabs = record(panel, 'spring-grab');
    preventAtRoot(root, 'keydown');
    a.focus();
    await press('Enter');
    expect(grabs).to.eql([]);
    preventAtRoot(root, 'click');
    await mouse.click(a);
    expect(a.dataset.springState).not.to.contain('chosen');
  });

  it('does neither by only stopping them', async () => {
    const { root, a } = await board();
    for (const type of ['keydown', 'click'])
      root.addEventListener(type, (event) => event.stopPropagation());
    await mouse.click(a);
    expect(a.dataset.springState).to.contain('chosen');
    await press('Enter');
    expect(a.dataset.springState).to.contain('grabbed');
  });

  it('keeps a flip card from turning', async () => {
    const { root, it } = await mount(
      '<spring-flip id="it">Front<p slot="back">Back</p></spring-flip>',
    );
    await customElements.whenDefined('spring-flip');
    await it.updateComplete;
    preventAtRoot(root, 'click');
    await mouse.click(it);
    it.advance(3);
    expect(it.rotation).to.equal(0);
  });
});

describe("the page's styles", () => {
  for (const layers of ['@layer properties, theme, base, utilities;', '']) {
    it(`win over ours from a layer ${layers}`, async () => {
      const host = document.body.appendChild(document.createElement('div'));
      host.attachShadow({ mode: 'open' }).innerHTML = `<style>${layers}
        @layer utilities { .own { cursor: help; touch-action: none; -webkit-user-select: text; user-select: text } }
        </style><spring-panel><spring-each select="li" homing></spring-each><ul><li class="own">a<li>b</ul></spring-panel>`;
      await host.shadowRoot.querySelector('spring-panel').updateComplete;
      const styles = [...host.shadowRoot.querySelectorAll('li')].map((row) => {
        const { cursor, touchAction, webkitUserSelect } = getComputedStyle(row);
        return `${cursor}, ${touchAction}, ${webkitUserSelect}`;
      });
      host.remove();
      expect(styles).to.eql(['help, none, text', 'grab, pan-y pinch-zoom, none']);
    });
  }

  for (const pause of [0, 200]) {
    it(`can move a row's items by a class on the body, ${pause} ms before a drag`, async () => {
      const { panel, a } = await list(
        'ul { display: flex; width: 700px } li { width: 40px } .end ul { justify-content: end }',
      );
      const sorts = record(panel, 'spring-sort');
      await rest(panel);
      document.body.className = 'end';
      await sleep(pause);
      await mouse.down(a);
      await mouse.by(10, 0);
      panel.advance(1);
      const held = centre(a);
      await mouse.up(200);
      await rest(panel);
      document.body.className = '';
      expectAt(held, 610, 15);
      expect(sorts).to.eql([]);
    });
  }

  it('can do so before an edit, which then animates from where the items are seen', async () => {
    const { panel, ul, a } = await list(
      'ul { display: flex; width: 700px } li { width: 40px } .end ul { justify-content: end }',
      '',
      'paused',
    );
    await frames(4);
    document.body.className = 'end';
    await frames();
    await sleep(150);
    ul.append(a);
    await panel.updateComplete;
    const seen = centre(a);
    document.body.className = '';
    expectAt(seen, 600, 15);
  });

  it('can move items by a transition, after which no edit makes them jump back', async () => {
    const { panel, b } = await list(
      'li { position: relative; top: 0; transition: top 0.1s }',
      '',
      'paused',
    );
    await frames(4);
    b.style.top = '40px';
    await new Promise((resolve) => (b.ontransitionend = resolve));
    await frames();
    await sleep(150);
    panel.measure();
    expectAt(centre(b), 100, 85);
  });

  for (const [name, css] of Object.entries({
    'an animation that has ended':
      '@keyframes in { from { translate: 0 9px } to { translate: 0 } } li { animation: in 1ms both }',
    'an important rule': 'li { translate: none !important }',
  })) {
    it(`are reported once if ${name} keeps a drag from showing`, async () => {
      const { panel, a, c } = await list(css);
      const errors = record(panel, 'spring-error');
      await frames(4);
      await mouse.drag(a, 0, 40);
      await mouse.drag(c, 0, -40);
      expect(
        errors.map(({ target, detail }) => `${target.id} ${/translate/.test(detail.message)}`),
      ).to.eql(['a true']);
    });
  }

  const PLACED = {
    'a fixed element beside the rows': [
      '<i id="it" style="position: fixed; right: 20px; bottom: 20px">x</i>',
    ],
    'a fixed element in the row that is held': [
      '<i id="it" style="position: fixed; top: 400px; left: 50%">x</i>',
      'a',
    ],
    'a fixed element in a row that gives way': [
      '<i id="it" style="position: fixed; inset: auto 0 0">x</i>',
      'b',
    ],
    'an element that is placed from a box around the panel': [
      '<i id="it" style="position: absolute; top: 300px">x</i>',
    ],
  };
  for (const [name, [markup, inside = 'ul']] of Object.entries(PLACED)) {
    it(`keep ${name} where it is during a drag`, async () => {
      const scene = await list('spring-panel { width: 200px; margin: 100px }');
      const { panel, a } = scene;
      scene[inside].insertAdjacentHTML('beforeend', markup);
      const it = panel.querySelector('#it');
      const boxOf = () => ['x', 'y', 'width'].map((name) => it.getBoundingClientRect()[name]);
      const before = boxOf();
      const expectStill = () =>
        boxOf().forEach((value, i) => expect(value).to.be.closeTo(before[i], 0.5));
      await mouse.down({ x: 130, y: centre(a).y });
      for (const by of [
        [0, 35],
        [150, 0],
      ]) {
        await mouse.by(...by);
        expectStill();
      }
      await mouse.up(200);
      await until(() => (expectStill(), panel.atRest));
      expect(it.getAnimations()).to.eql([]);
    });
  }
});

describe('a card on a board', () => {
  const carry = async (panel, card, x, y) => {
    await mouse.down(card);
    await mouse.by(x - mouse.at.x, y - mouse.at.y);
    panel.advance(2);
  };

  it('is caught by a press or by Space while it lands', async () => {
    const { panel, a } = await board();
    const grabs = record(panel, 'spring-grab');
    applySorts(panel);
    await carry(panel, a, 380, 200);
    await mouse.up(200);
    await frames();
    expect(a.matches(':popover-open')).to.equal(true);
    await carry(panel, a, 150, 200);
    expectAt(centre(a), 150, 200, 1);
    await mouse.up(200);
    await frames();
    await press(' ');
    expect(grabs.map(({ target }) => target.id)).to.eql(['a', 'a', 'a']);
  });

  it("follows an edit of its text, and the author's rules for a lifted one", async () => {
    const { panel, a } = await board(
      'li { height: auto; line-height: 30px } [data-spring-lifted] { background: gold }',
    );
    await carry(panel, a, 380, 200);
    a.append(document.createElement('br'), 'more');
    await frames();
    expect([a.offsetHeight, getComputedStyle(a).backgroundColor]).to.eql([60, 'rgb(255, 215, 0)']);
    expect(a.matches(':popover-open')).to.equal(true);
  });

  for (const ending of ['Escape', 'a refusal']) {
    it(`returns in sight to the end of a column that has scrolled back, after ${ending}`, async () => {
      const { panel, from, h } = await board(
        'ul { height: 120px; overflow: auto; scrollbar-width: none }',
        'abcdefgh',
      );
      from.scrollTop = 120;
      await frames();
      await carry(panel, h, 320, 60);
      expect(from.scrollTop).to.equal(90);
      if (ending === 'Escape') await press('Escape');
      await mouse.up(200);
      await land(panel);
      expectAt(centre(h), 100, 105);
    });
  }

  it('leaves the others where they are when it is the first under a rule for those after it', async () => {
    const { panel, a, b, c } = await board('li + li { margin-top: 10px }');
    const before = [a, b, c].map((each) => centre(each));
    a.focus();
    await press(' ', 'ArrowUp');
    panel.advance(3);
    [a, b, c].forEach((each, i) => expectAt(centre(each), before[i].x, before[i].y));
  });
});

it('a column keeps its scroll when it is moved', async () => {
  const { panel, columns, one, box } =
    await mount(`<style>${LIST_STYLES} #columns { display: flex } ul { height: 60px; overflow: auto }</style>
    <spring-panel paused sortable lists="#columns, ul"><spring-each select="section, li" homing></spring-each>
    <div id="columns"><section id="one"><ul id="box">${rows('abcdef')}</ul></section><section id="two"><ul></ul></section></div></spring-panel>`);
  applySorts(panel);
  box.scrollTop = 70;
  await frames();
  one.focus();
  await press(' ', 'ArrowRight', ' ');
  await land(panel);
  expect([idsIn(columns), box.scrollTop]).to.eql(['two one', 70]);
});

describe('a carousel', () => {
  for (const [moment, seconds] of Object.entries({ 'in mid-glide': 0.1, 'at rest': 9 })) {
    for (const id of ['s2', '']) {
      it(`rests on a slide ${id ? 'of the same id' : 'with no id'} that replaces its target ${moment}`, async () => {
        const { panel, strip, s2 } = await mount(CAROUSEL.replace('<spring-panel', '$& paused'));
        strip.snapTo(2);
        panel.advance(seconds);
        const slide = Object.assign(s2.cloneNode(), { id });
        s2.replaceWith(slide);
        await frames();
        strip.append(s2);
        await frames();
        panel.advance(9);
        expectAt(centre(slide), 300, 49.5);
        expect(strip.snapped).to.equal(2);
      });
    }
  }

  it('glides on to its slide when all of it is rendered anew, and still shows one that is asked for', async () => {
    const { panel, strip } = await mount(CAROUSEL.replace('<spring-panel', '$& paused'));
    strip.snapTo(2);
    panel.advance(0.1);
    panel.innerHTML = `${panel.innerHTML}`;
    await sleep(50);
    panel.advance(9);
    expectAt(centre(panel.querySelector('#s2')), 300, 49.5);
    panel.querySelector('#s0').scrollIntoView();
    await until(
      () => (panel.advance(9), Math.abs(centre(panel.querySelector('#s0')).x - 300) < 1),
      5000,
    );
  });

  it('is freed when it is removed', async () => {
    const references = [];
    const mountAndRemove = async () => {
      const holder = document.body.appendChild(document.createElement('div'));
      holder.innerHTML = CAROUSEL;
      await holder.firstChild.updateComplete;
      await frames();
      references.push(new WeakRef(holder.firstChild));
      holder.remove();
    };
    for (let i = 0; i < 5; i++) await mountAndRemove();
    await expectCollected(references);
  });
});

describe('features on one item', () => {
  for (const attributes of ['snap="40"', 'swipe="left"', 'snap="i" bounds="stops"']) {
    it(`cannot undo a disabled line: ${attributes}`, async () => {
      const { panel, it } = await mount(
        panelOf(`<i></i><clothes-line disabled>${item(`id="it" ${attributes}`)}</clothes-line>`),
      );
      const grabs = record(panel, 'spring-grab');
      await mouse.drag(it, -30, 0);
      expect([grabs, it.hasAttribute('tabindex')]).to.eql([[], false]);
    });
  }

  it('make only those inert that are seen to be covered', async () => {
    const row = (id, y) =>
      `<li id="${id}" style="position: absolute; width: 200px; transform: translateY(${y}px)">${id}</li>`;
    const { panel } = await mount(`<style>${LIST_STYLES}</style><spring-panel>
      <spring-each select="li" swipe="left"></spring-each>
      <ul style="position: relative; height: 120px">${row('a', 0)}${row('b', 30)}${row('c', 60)}${row('d', 64)}</ul>
      <ul><li id="outer"><ul>${rows('e')}</ul></li></ul>
      <ul style="height: 30px; overflow: auto">${rows('fg')}</ul><ul>${rows('h')}</ul></spring-panel>`);
    expect([...panel.querySelectorAll('[inert]')].map(({ id }) => id)).to.eql(['c']);
  });
});
