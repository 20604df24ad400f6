// Carousels as authors write them. Free scrolling is in kinetics.test.js.
import { expect } from '@open-wc/testing';
import { needs } from '../../support/abilities.js';
import { emulate } from '../../support/emulation.js';
import { mouse, press, resetInput } from '../../support/input.js';
import { announced, centre, expectAt, frames, mount, record, until } from '../../support/scenes.js';

const FLEX = '#strip { display: flex } #strip section { flex: 0 0 100% }';

async function carousel(css = FLEX, attributes = '', beside = '') {
  const slides = [0, 1, 2, 3, 4].map(
    (i) => `<section id="s${i}"><b id="start${i}">Slide</b><b id="end${i}">end${i}</b></section>`,
  );
  const scene = await mount(
    `<style>section { display: flex; justify-content: space-between; height: 200px } ${css}</style>
     <spring-panel paused style="width: 390px; height: 200px">
       <spring-item id="strip" label="Tour" bounds="cover" snap="section" ${attributes}>${slides.join('')}</spring-item>${beside}
     </spring-panel>`,
  );
  await frames();
  /** Lets it come to rest, and gives the slide's box as left, top and width. */
  const boxOf = (index) => {
    scene.panel.advance(3);
    const { x, y, width } = scene[`s${index}`].getBoundingClientRect();
    return [x, y, width].map((length) => Math.round(length) + 0);
  };
  const shows = (index) => until(() => `${boxOf(index)}` === '0,0,390');
  return { ...scene, boxOf, shows };
}

async function toss(panel, dx, steps) {
  await mouse.down({ x: 300, y: 100 });
  await mouse.by(dx, 0, steps);
  panel.advance(0.2);
  await mouse.up();
}

describe('a carousel', () => {
  afterEach(async () => {
    await resetInput();
    if (location.hash) location.hash = '';
  });

  for (const css of [
    FLEX,
    `${FLEX} #strip { width: 100%; gap: 16px }`,
    `${FLEX} spring-panel { direction: rtl }`,
    '#strip { display: flex } #strip section { min-width: 100% }',
    '#strip { display: flex } #strip section { flex: none; width: 100% }',
    '#strip { display: grid; grid-auto-flow: column; grid-auto-columns: 100% }',
    `${FLEX} #strip { flex-direction: column; width: 100%; height: 100% }`,
  ]) {
    it(`shows one slide to a view with ${css}`, async () => {
      const { panel, strip, boxOf } = await carousel(css);
      expect([strip.snapped, boxOf(0)]).to.deep.equal([0, [0, 0, 390]]);
      strip.snapTo(4);
      expect(boxOf(4)).to.deep.equal([0, 0, 390]);
      strip.snapTo(2);
      panel.advance(3);
      panel.style.width = '300px';
      await frames();
      expectAt(centre(strip.children[2]), 150, 100);
    });
  }

  it('is made of a plain list by <spring-each>', async () => {
    const { panel, each, strip } = await mount(
      `<spring-panel paused style="width: 390px; height: 200px">
         <spring-each id="each" select="ul" bounds="cover" snap="li"></spring-each>
         <ul id="strip" style="display: flex; margin: 0; padding: 0">
           ${'<li style="flex: 0 0 100%; height: 200px">Slide</li>'.repeat(4)}
         </ul>
       </spring-panel>`,
    );
    await until(() => each.items.length);
    await toss(panel, -100, 6);
    expect(each.itemFor(strip).snapped).to.equal(1);
    panel.advance(3);
    strip.children[3].scrollIntoView();
    await until(() => each.itemFor(strip).snapped === 3);
    await until(() => (panel.advance(3), Math.abs(centre(strip.children[3]).x - 195) < 0.5));
  });

  it('shows three to a view, by their starts', async () => {
    const { strip, boxOf } = await carousel(
      `${FLEX} #strip section { flex-basis: calc(100% / 3) }`,
      'snap-align="start" snap-index="1"',
    );
    expect(boxOf(1)).to.deep.equal([0, 0, 130]);
    strip.snapTo(4);
    expect(boxOf(4)).to.deep.equal([260, 0, 130]);
  });

  it('keeps a gutter by scroll-margin', async () => {
    const { boxOf } = await carousel(
      `${FLEX} #strip section { flex-basis: 200px; scroll-margin: 16px }`,
      'snap-align="start" snap-index="1"',
    );
    expect(boxOf(1)).to.deep.equal([16, 0, 200]);
  });

  it('has its slides follow a resize before any script runs', async () => {
    const { panel, s1 } = await carousel();
    panel.style.width = '300px';
    expect(s1.offsetWidth).to.equal(300);
  });

  it('reaches a slide that is added', async () => {
    const { panel, strip } = await carousel();
    const added = strip.appendChild(document.createElement('section'));
    await frames();
    strip.snapTo(5);
    panel.advance(3);
    expectAt(centre(added), 195, 100);
  });

  it('goes one slide to a swipe, hard or soft, with snap-stop="always"', async () => {
    const { panel, strip, boxOf } = await carousel(FLEX, 'snap-stop="always"');
    await toss(panel, -192, 8);
    expect([strip.snapped, boxOf(1)]).to.deep.equal([1, [0, 0, 390]]);
    await toss(panel, -24, 4);
    expect([boxOf(2), announced(panel)]).to.deep.equal([[0, 0, 390], 'Tour: 3.']);
    await mouse.drag({ x: 300, y: 100 }, -60, 0);
    expect(boxOf(2)).to.deep.equal([0, 0, 390]);
  });

  it('rests anywhere in a slide that is wider than the panel, and pages through it by keys', async () => {
    const { panel, strip, boxOf } = await carousel(`${FLEX} #strip section { flex-basis: 900px }`);
    await mouse.down({ x: 300, y: 100 });
    await mouse.by(-100, 0, 2);
    panel.advance(0.3);
    await mouse.up(200);
    expect(boxOf(0)[0]).to.equal(-100);
    strip.focus();
    const lefts = [];
    for (let count = 0; count < 3; count++) {
      await press('ArrowRight');
      lefts.push(boxOf(0)[0]);
    }
    expect(lefts[0]).to.be.within(-490, -200);
    expect(lefts.slice(1)).to.deep.equal([390 - 900, -900]);
  });

  for (const [name, css] of [
    ['across', FLEX],
    ['from right to left', `${FLEX} spring-panel { direction: rtl }`],
    ['up and down', `${FLEX} #strip { flex-direction: column; width: 100%; height: 100% }`],
  ]) {
    it(`shows what is scrolled into view, forwards and back, ${name}`, async () => {
      const { s3, start4, end1, end2, shows } = await carousel(css);
      for (const [element, index, options] of [
        [s3, 3],
        [end1, 1],
        [start4, 4, { block: 'nearest' }],
        [end2, 2, { behavior: 'smooth', inline: 'center' }],
      ]) {
        const snaps = record(element.closest('#strip'), 'spring-snap');
        element.scrollIntoView(options);
        await until(async () => (await shows(index), snaps.length));
      }
    });
  }

  it('shows text that the browser finds', async () => {
    needs('scrolling by find()');
    // Unlike the browser's own search, `find()` passes over what cannot be selected.
    const { shows } = await carousel(
      `${FLEX} #strip b { -webkit-user-select: text; user-select: text }`,
    );
    // As when the find bar opens.
    dispatchEvent(new Event('blur'));
    for (const index of [3, 1]) {
      getSelection().removeAllRanges();
      expect(window.find(`end${index}`)).to.equal(true);
      await shows(index);
    }
  });

  for (const beside of ['', '<spring-anchor></spring-anchor>']) {
    it(`follows a link to a slide${beside && ', also beside other members'}`, async () => {
      const { shows } = await carousel(FLEX, '', beside);
      for (const index of [3, 1]) {
        location.hash = `s${index}`;
        await shows(index);
      }
    });
  }

  it('leaves a button that lies over it in place, and stays put when that takes focus', async () => {
    const { next, s2, shows, strip } = await carousel(
      FLEX,
      '',
      '<button id="next" style="position: absolute; top: 0; right: 0; width: 40px; height: 40px"></button>',
    );
    s2.scrollIntoView();
    // The browser tells of a scroll in the next frame.
    await frames();
    await shows(2);
    next.focus();
    await frames(4);
    expectAt(centre(next), 370, 20);
    expect(strip.snapped).to.equal(2);
    // As a tap does, in one frame.
    next.blur();
    next.onclick = () => strip.children[3].scrollIntoView();
    next.focus({ preventScroll: true });
    next.click();
    await shows(3);
  });

  it('keeps its slide when it is hidden, or moved in the page', async () => {
    const { root, panel, boxOf, strip } = await carousel();
    strip.snapTo(3);
    panel.advance(3);
    for (const change of [
      () => (panel.hidden = true),
      () => (panel.hidden = false),
      () => root.append(panel),
    ]) {
      change();
      await frames(3);
    }
    expect(boxOf(3)).to.deep.equal([0, 0, 390]);
  });

  it('shows its focus on the panel, which is always in view', async () => {
    const { panel, strip } = await carousel();
    panel.insertAdjacentHTML('beforebegin', '<button></button>');
    panel.previousElementSibling.focus();
    await press('Tab');
    expect(document.activeElement === strip).to.equal(true);
    expect(getComputedStyle(panel).outlineStyle).to.equal('auto');
  });

  it('prints every slide, and is where it was afterwards', async () => {
    needs('media emulation');
    const { panel, strip, shows } = await carousel(FLEX, 'snap-index="2"');
    await emulate({ media: 'print' });
    try {
      await frames();
      [...strip.children].forEach((slide, index) =>
        expectAt(centre(slide), 195, 100 + 200 * index),
      );
      expect(panel.offsetHeight).to.equal(1000);
    } finally {
      await emulate();
    }
    await shows(2);
  });
});
