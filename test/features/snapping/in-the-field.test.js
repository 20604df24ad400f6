// What visitors, test tools and phones do to carousels and sheets that are built from an item.
import { expect } from '@open-wc/testing';
import { needs } from '../../support/abilities.js';
import { Finger, mouse, press, resetInput } from '../../support/input.js';
import { block, centre, frames, item, mount, sleep, stage, until } from '../../support/scenes.js';

async function strip(attributes = '', basis = '100%', inside = '') {
  const slides = [0, 1, 2, 3, 4, 5].map((i) => `<section id="s${i}">${inside}</section>`).join('');
  const scene =
    await mount(`<style>#strip { display: flex } section { flex: 0 0 ${basis}; height: 200px }</style>
    <spring-panel paused style="width: 390px; height: 200px">
      <spring-item id="strip" bounds="cover" snap="section" snap-align="start" ${attributes}>${slides}</spring-item>
    </spring-panel>`);
  await frames();
  return scene;
}

const sheetOf = (content) =>
  '<i style="position: absolute; top: 10%"></i><i style="position: absolute; top: 50%"></i>' +
  item(
    'id="sheet" snap="i" snap-align="start" snap-index="1" bounds="stops" swipe="down" style="display: block; height: 100%"',
    content,
  );
const LIST = `<div id="list" style="height: 300px; overflow: auto">${block(50, 2000)}</div>`;

describe('a strip of slides', () => {
  afterEach(resetInput);

  it('goes one slide for each swipe on a touchpad, also in the last one’s momentum', async () => {
    const { strip: it, panel } = await strip('snap-stop="always"');
    const swipe = [4, 18, 46, 70, 62, 48, 37, 29, 22, 17, 13, 10];
    for (const deltaX of [...swipe, ...swipe, ...swipe, 8, 6, 4, 5, 3, 2, 1, 2, 1])
      it.dispatchEvent(new WheelEvent('wheel', { deltaX, bubbles: true, cancelable: true }));
    await sleep(200);
    panel.advance(3);
    expect(it.snapped).to.equal(3);
  });

  it('moves at each snapBy(), whichever slides rest at one place', async () => {
    const { strip: it, panel, s0 } = await strip('', '130px');
    const lefts = [1, 1, 1, 1, -1, -5, 2].map((count) => {
      it.snapBy(count);
      panel.advance(3);
      return Math.round(s0.getBoundingClientRect().left) + 0;
    });
    expect(lefts).to.eql([-130, -260, -390, -390, -260, 0, -260]);
  });

  it('is swiped on a video, except by the video’s own bar', async () => {
    needs('a press on a video');
    const video = '<video controls style="width: 100%; height: 100%"></video>';
    const { strip: it, panel } = await strip('', '100%', video);
    for (const [y, index] of [
      [180, 0],
      [60, 1],
    ]) {
      await mouse.down({ x: 340, y });
      await mouse.by(-260, 0);
      panel.advance(1);
      await mouse.up(200);
      expect(it.snapped).to.equal(index);
    }
  });

  it('is not taken hold of by Space', async () => {
    const { strip: it } = await strip();
    it.focus();
    await press('ArrowRight', ' ', 'ArrowRight');
    expect([it.snapped, it.matches(':state(grabbed)')]).to.eql([2, false]);
  });

  it('stays still when a tool scrolls to a button that is in view', async () => {
    const { s0 } = await strip('', '100%', '<button>Buy</button>');
    const button = s0.firstChild;
    const before = centre(button);
    button.scrollIntoViewIfNeeded?.(true);
    button.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    expect(centre(button)).to.eql(before);
  });

  it('has exactly pan-y on iOS, whose axis lock needs that', async () => {
    const { strip: it, panel } = await strip();
    const [rule] = panel.shadowRoot.adoptedStyleSheets
      .flatMap(({ cssRules }) => [...cssRules])
      .filter(({ conditionText }) => conditionText === '(-webkit-touch-callout: none)');
    const asOnIos = new CSSStyleSheet();
    asOnIos.replaceSync([...rule.cssRules].map(({ cssText }) => cssText).join(''));
    expect(getComputedStyle(it).touchAction).to.equal('pan-y pinch-zoom');
    panel.shadowRoot.adoptedStyleSheets.push(asOnIos);
    expect(getComputedStyle(it).touchAction).to.equal('pan-y');
  });
});

describe('a sheet from its parts', () => {
  afterEach(resetInput);

  it('rises before its content scrolls', async () => {
    needs('scrolling by touch');
    const { panel, sheet, list } = await stage(sheetOf(LIST));
    const finger = new Finger();
    await finger.down({ x: 200, y: 380 });
    await finger.by(0, -130);
    panel.advance(1);
    await finger.up(200);
    expect([sheet.snapped, list.scrollTop]).to.eql([0, 0]);
  });

  it('stays for a dialog that opens inside it', async () => {
    const { panel, sheet, inner } = await stage(
      sheetOf('<dialog id="inner" style="inset: auto 0 0"><button>OK</button></dialog>'),
    );
    inner.showModal();
    await frames();
    panel.advance(3);
    expect(sheet.snapped).to.equal(1);
  });

  it('takes the swipe over when iOS cancels the pointer before it has gone 8 px', async () => {
    const { panel, sheet, list } = await stage(sheetOf(LIST));
    const send = (event, more) => list.dispatchEvent(Object.assign(event, more));
    const pointer = (type, clientY) =>
      send(
        new PointerEvent(type, {
          bubbles: true,
          composed: true,
          pointerType: 'touch',
          pointerId: 7,
          buttons: 1,
          clientX: 100,
          clientY,
        }),
      );
    const touchMove = (clientY) =>
      send(new Event('touchmove'), { touches: [{ clientX: 100, clientY }] });
    pointer('pointerdown', 250);
    pointer('pointermove', 254);
    pointer('pointercancel', 254);
    for (const y of [260, 280, 320]) touchMove(y);
    panel.advance(1);
    expect(sheet.getBoundingClientRect().top).to.be.closeTo(260, 1);
    send(new Event('touchend'));
    expect(sheet.matches(':state(grabbed)')).to.equal(false);
  });
});

describe('on a phone and with a screen reader', () => {
  afterEach(resetInput);

  it('a handle cannot be selected, since iOS sends no event for a long press', async () => {
    const { handle } = await stage(item('homing', '<b id="handle" data-spring-handle>⠿</b> Row'));
    expect(getComputedStyle(handle).webkitUserSelect).to.equal('none');
  });

  it('a list can take focus while its row has it, which NVDA needs in order to pass keys', async () => {
    const { list, a, b, after } =
      await mount(`<spring-panel sortable><spring-each select="li" homing></spring-each>
      <ul id="list"><li id="a">A</li><li id="b">B</li></ul></spring-panel><button id="after"></button>`);
    const seen = [];
    list.addEventListener('focusin', () => seen.push(list.getAttribute('tabindex')));
    a.focus();
    await press('ArrowDown');
    expect([seen, document.activeElement]).to.eql([['-1', '-1'], b]);
    after.focus();
    await until(() => !list.hasAttribute('tabindex'));
  });

  it('a sheet is no application, so that reading it does not close it', async () => {
    const { sheet } = await stage(
      '<i></i><spring-each select="#sheet" snap="i" bounds="stops" swipe="down"></spring-each><div id="sheet">Text</div>',
    );
    sheet.focus();
    expect(sheet.role).to.equal('group');
  });
});
