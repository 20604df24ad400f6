// `shared`: an item goes on from the last one of its name. Its edges are followed step by step.
import { expect } from '@open-wc/testing';
import { isOnTop } from '../../support/carrying.js';
import { mouse, preferReducedMotion, resetInput } from '../../support/input.js';
import { KINDS, STYLES } from '../../support/kinds.js';
import {
  advance,
  edgesOf,
  expectEdges,
  finish,
  greatestJolt,
  likenessesIn,
  strip,
  updated,
} from '../../support/presence.js';
import { centre, frames, mount, sleep, until } from '../../support/scenes.js';

const radiusOf = (element) => parseFloat(getComputedStyle(element).borderTopLeftRadius);

/** The default spring pulls by (2π / 0.6)² / 60² = 3% of the way in a step. Twice that allows for turning round. */
const expectSmooth = (edges, way) => expect(greatestJolt(edges)).to.be.below(0.06 * way);

// An item that has just gone can still be flown from, also by the next test's.
beforeEach(() => sleep(120));

describe('an underline', () => {
  const tabs = (line) => `<style>
      spring-panel { display: flex } span { position: relative; height: 30px }
      i { position: absolute; inset: auto 0 0; height: 4px; background: red } .off { display: none }
    </style><spring-panel paused><spring-each select="i" homing grab="none"></spring-each>
    <span id="a" style="width: 50px">${line}</span><span id="b" style="width: 200px"></span></spring-panel>`;

  for (const identity of ['data-spring-shared="line"', 'data-spring-value="line"'])
    it(`slides and grows when it is rendered anew with ${identity}, also back in mid-flight`, async () => {
      const line = `<i ${identity}></i>`;
      const { a, b } = await mount(tabs(line));
      const edges = [edgesOf(a.firstChild), edgesOf(a.firstChild)];
      for (const [from, to, steps] of [
        [a, b, 8],
        [b, a, 90],
      ]) {
        from.innerHTML = '';
        to.innerHTML = line;
        await updated();
        expectEdges(edgesOf(to.firstChild), edges.at(-1));
        expect(to.firstChild.matches(':popover-open')).to.equal(false);
        edges.push(...(await strip(to.firstChild, steps)));
      }
      expectSmooth(edges, 200);
      expect(edges[10][2]).to.be.above(edges[9][2]);
      expectEdges(edges.at(-1), [0, 26, 50, 30]);
    });

  it('slides when one is hidden and another shown', async () => {
    const { a, b } = await mount(tabs('<i data-spring-shared="line"></i>'));
    b.innerHTML = '<i data-spring-shared="line" class="off"></i>';
    await finish();
    a.firstChild.className = 'off';
    b.firstChild.className = '';
    await updated();
    expectEdges(edgesOf(b.firstChild), [0, 26, 50, 30]);
    expect(getComputedStyle(b.firstChild).opacity).to.equal('1');
    await finish();
    expectEdges(edgesOf(b.firstChild), [50, 26, 250, 30]);
  });
});

describe('a title', () => {
  afterEach(() => scrollTo(0, 0));

  const title = (top, size) =>
    `<spring-item shared="title" style="position: absolute; top: ${top}px; font-size: ${size}px">Harbour</spring-item>`;

  for (const when of ['with', 'just after'])
    it(`grows its letters from where it was seen, when a router scrolls ${when} the change`, async () => {
      const { panel } = await mount(
        `<spring-panel paused style="position: relative; height: 3000px">${title(1300, 14)}</spring-panel>`,
      );
      scrollTo(0, 1200);
      await frames(3);
      const seen = edgesOf(panel.firstChild);
      panel.innerHTML = title(0, 32);
      if (when !== 'with') await updated();
      scrollTo(0, 0);
      await frames();
      expectEdges(edgesOf(panel.firstChild), seen);
      expect(getComputedStyle(panel.firstChild).fontSize).to.equal('14px');
      await finish();
      expect(getComputedStyle(panel.firstChild).fontSize).to.equal('32px');
    });
});

describe('a card and its dialog', () => {
  afterEach(resetInput);
  afterEach(() => preferReducedMotion(false));

  const STYLE = `<style>
    #box { width: 240px; height: 130px; overflow: auto } #grid { display: grid; grid-template-columns: 100px 100px; gap: 10px }
    .card { display: grid; height: 80px; border-radius: 4px; background: gold; font: 14px/20px sans-serif }
    dialog { padding: 10px; border: 0 } .big { box-sizing: border-box; width: 300px; height: 240px; border-radius: 30px; background: gold }
  </style>`;
  const EACH = '<spring-each select=".card, .big" homing></spring-each>';
  const GRID = `<div id="box"><div id="grid">${[...'abcdef'].map((id) => `<div id="${id}" class="card" data-spring-shared="${id}"><b>${id}</b></div>`).join('')}</div></div>`;
  const BIG = '<div class="big" data-spring-shared="b"><span>Text</span></div>';
  const panelOf = (content, paused) => `<spring-panel ${paused}>${EACH}${content}</spring-panel>`;

  /** Each gives the page, and how its dialog opens and closes. */
  const native = { open: (dialog) => dialog.showModal(), close: (dialog) => dialog.close() };
  const PAGES = {
    'a dialog with a panel of its own': {
      markup: (paused) =>
        `${panelOf(GRID, paused)}<dialog id="dialog">${panelOf(BIG, paused)}</dialog>`,
      ...native,
    },
    'a dialog in the same panel': {
      markup: (paused) => panelOf(`${GRID}<dialog id="dialog">${BIG}</dialog>`, paused),
      ...native,
    },
    'a dialog that is itself the item': {
      markup: (paused) =>
        panelOf(
          `${GRID}<dialog id="dialog" class="big" data-spring-shared="b"><span>Text</span></dialog>`,
          paused,
        ),
      ...native,
    },
    'a portal': {
      markup: (paused) =>
        `${panelOf(GRID, paused)}<div id="dialog" style="position: fixed; inset: 200px auto auto 300px; overflow: auto"></div>`,
      open: (portal, paused) => (portal.innerHTML = panelOf(BIG, paused)),
      close: (portal) => portal.replaceChildren(),
    },
  };

  for (const [name, { markup, open, close }] of Object.entries(PAGES)) {
    async function opened(paused = 'paused') {
      const scene = await mount(STYLE + markup(paused));
      await frames(3);
      scene.box.scrollTop = 20;
      await frames();
      const place = edgesOf(scene.b);
      open(scene.dialog, paused);
      await updated();
      return { ...scene, place, big: document.querySelector('.big') };
    }

    describe(name, () => {
      it('opens from the card’s box and corners, uncut and with its text at full size', async () => {
        const { big, place, dialog } = await opened();
        const [text, around] = [big.firstChild.getBoundingClientRect(), edgesOf(dialog)];
        expectEdges(edgesOf(big), place);
        expect([radiusOf(big), isOnTop(big)]).to.eql([4, true]);
        const edges = [place, place, ...(await strip(big, 8))];
        expect(radiusOf(big)).to.be.within(6, 28);
        edges.push(...(await strip(big, 100)));
        expectSmooth(edges, 400);
        await finish();
        const [left, top, right, bottom] = edgesOf(big);
        expect([right - left, bottom - top, radiusOf(big)]).to.eql([300, 240, 30]);
        expect(big.firstChild.getBoundingClientRect().width).to.be.closeTo(text.width, 0.1);
        if (dialog !== big) expectEdges(edgesOf(dialog), around);
        expect(document.querySelector('[popover], [data-spring-gap]')).to.equal(null);
        expect(document.getAnimations()).to.eql([]);
      });

      it('returns to the card above its scroller, while the other cards stay', async () => {
        const { panel, big, b, c, f, place, dialog } = await opened();
        await finish();
        const [from, others] = [edgesOf(big), [c, f].flatMap(edgesOf)];
        close(dialog);
        await updated();
        expectEdges(edgesOf(b), from);
        expectEdges([c, f].flatMap(edgesOf), others);
        expectEdges(edgesOf(likenessesIn(panel)[0]), place);
        expect([radiusOf(b), isOnTop(b), b.firstChild.offsetWidth]).to.eql([30, true, 300]);
        expectSmooth([from, from, ...(await strip(b, 110))], 400);
        await finish();
        expectEdges(edgesOf(b), place);
        expect([likenessesIn(panel), b.getAnimations(), b.popover]).to.eql([[], [], null]);
      });

      it('is reversed, and reversed again, with its speed', async () => {
        const { big, b, place, dialog } = await opened();
        const edges = [place, ...(await strip(big, 6))];
        close(dialog);
        await updated();
        edges.push(...(await strip(b, 14)));
        open(dialog, 'paused');
        await updated();
        expectEdges(edgesOf(b), place);
        edges.push(...(await strip(document.querySelector('.big'), 100)));
        expect(edges[7][3]).to.be.above(edges[6][3] + 10);
        expectSmooth(edges, 400);
      });

      it('can be caught on its way, and is thrown back from the hand', async () => {
        const { big, b, place, dialog } = await opened();
        advance(0.08);
        const caught = centre(big);
        await mouse.down(big);
        await mouse.by(30, 40);
        advance(2);
        await updated();
        expectEdges(Object.values(centre(big)), [caught.x + 30, caught.y + 40], 3);
        await mouse.up(200);
        await updated();
        const from = edgesOf(big);
        close(dialog);
        await updated();
        expectEdges(edgesOf(b), from, 6);
        await finish();
        expectEdges(edgesOf(b), place);
      });

      it('runs by itself, from where the card is after the page has scrolled', async () => {
        const { root, big, b, dialog } = await opened('');
        root.style.cssText = 'height: 2000px; padding-top: 0';
        expect(edgesOf(big)[2]).to.be.below(230);
        const atRest = () =>
          [...root.querySelectorAll('spring-panel')].every((each) => each.atRest);
        await until(atRest);
        scrollTo(0, 30);
        await sleep(200);
        const from = edgesOf(big);
        close(dialog);
        await updated();
        expectEdges(edgesOf(b), from);
        await until(atRest);
        expectEdges(edgesOf(b), [110, -50, 210, 30]);
        scrollTo(0, 0);
      });
    });
  }

  it('gives focus to the dialog’s first field each time that it opens', async () => {
    const { dialog, field } = await mount(
      `<dialog id="dialog"><spring-panel><spring-item swipe="down"><input id="field"></spring-item></spring-panel></dialog>`,
    );
    for (let turn = 0; turn < 2; turn++) {
      dialog.showModal();
      await frames(3);
      expect(document.activeElement).to.equal(field);
      dialog.close();
      await frames(3);
    }
  });

  it('simply opens under reduced motion', async () => {
    await preferReducedMotion(true);
    const { markup } = PAGES['a dialog with a panel of its own'];
    const { dialog } = await mount(STYLE + markup(''));
    await frames(3);
    dialog.showModal();
    await updated();
    expect(dialog.querySelector('.big').getBoundingClientRect().width).to.equal(300);
  });

  it('do not fly when both are there from the start, or when the older is rendered anew', async () => {
    const { root, b } = await mount(STYLE + panelOf(GRID, '') + panelOf(BIG, ''));
    await frames(3);
    expect(root.querySelector('.big').getBoundingClientRect().width).to.equal(300);
    b.replaceWith(b.cloneNode(true));
    await updated();
    expectEdges(edgesOf(root.querySelector('#b')), [110, 0, 210, 80]);
  });
});

describe('a list keeps its layout while this flies above it:', () => {
  for (const [name, { css, markup }] of Object.entries(KINDS))
    it(name, async () => {
      const { root, it, from } = await mount(`<style>${STYLES} ${css}</style>
        <spring-panel paused><spring-each select="#it" homing shared="it"></spring-each><div class="board">${markup('id="it"')}<p>Beside</p></div></spring-panel>
        <p>Below</p><spring-panel id="from" paused></spring-panel>`);
      if (it.localName === 'spring-item') it.shared = 'it';
      await Promise.all([...document.images].map((image) => image.decode()));
      await finish();
      const others = [...root.querySelectorAll('.item, p')].filter((each) => !it.contains(each));
      const [place, before] = [edgesOf(it), others.flatMap(edgesOf)];
      from.innerHTML =
        '<spring-item shared="it" style="position: fixed; inset: 400px 50px 50px 500px"></spring-item>';
      await finish();
      from.replaceChildren();
      await updated();
      advance(0.1);
      expect(edgesOf(it)[1]).to.be.above(place[1] + 50);
      expectEdges(others.flatMap(edgesOf), before);
      await finish();
      expectEdges(edgesOf(it), place);
      expectEdges(others.flatMap(edgesOf), before);
    });
});
