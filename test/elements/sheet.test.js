import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { Finger, mouse, press, resetInput } from '../support/input.js';
import { edgesOf, expectEdges } from '../support/presence.js';
import { block, frames, mount, record, sleep, typesOf, until } from '../support/scenes.js';

const LONG = '<p id="long" style="height: 2000px; margin: 0"></p>';

function partsOf(sheet) {
  const $ = (selector) => sheet.shadowRoot.querySelector(selector);
  const panel = $('spring-panel');
  panel.paused = true;
  const rest = async () => {
    for (let turn = 0; turn < 2; turn++) {
      await frames(3);
      await sheet.updateComplete;
      panel.advance(4);
    }
    await sheet.updateComplete;
  };
  /** How much of it shows above the window's bottom edge, once it has come to rest. */
  const height = () => rest().then(() => Math.round(innerHeight - edgesOf($('[part=sheet]'))[1]));
  return { $, panel, rest, height };
}

/** Opens a sheet from a button. Its time stands still. */
async function opened(attributes = 'stops="50% 90%"', content = LONG) {
  const scene = await mount(
    `<button id="opener" >Open</button>${block(10, 2000)}<spring-sheet id="it" label="Stations" ${attributes}>${content}</spring-sheet>`,
  );
  await customElements.whenDefined('spring-sheet');
  await scene.it.updateComplete;
  const parts = partsOf(scene.it);
  scene.opener.onclick = () => scene.it.show();
  scene.opener.focus();
  await press('Enter');
  await parts.rest();
  return { ...scene, ...parts, events: record(scene.it, 'cancel', 'close', 'change') };
}

async function pull(pointer, from, dy, panel) {
  await pointer.down(from);
  for (let i = 0; i < 4; i++) {
    await pointer.by(0, dy / 4, 2);
    panel.advance(0.1);
  }
  await pointer.up(250);
}

describe('a sheet', () => {
  afterEach(resetInput);

  it('is a modal dialog that slides in over a page that stays still', async () => {
    const { it, $, rest, panel, root } = await opened();
    it.close();
    await rest();
    const [{ width }, inner] = [
      root.getBoundingClientRect(),
      record(root, 'spring-exit', 'spring-rest'),
    ];
    it.show();
    expect([$('dialog').matches(':modal'), $('dialog').ariaLabel]).to.eql([true, 'Stations']);
    expect(edgesOf($('[part=sheet]'))[1]).to.be.closeTo(innerHeight, 1);
    panel.advance(0.1);
    expect(edgesOf($('[part=sheet]'))[1]).to.be.within(310, 590);
    expect(getComputedStyle(document.body).overflow).to.equal('hidden');
    expect(root.getBoundingClientRect().width).to.equal(width);
    it.close();
    await rest();
    expect([getComputedStyle(document.body).overflow, inner]).to.eql(['visible', []]);
  });

  it('fits its content, follows that, and leaves some of the page in sight', async () => {
    const { long, height } = await opened('', '<p id="long" style="height: 100px; margin: 0"></p>');
    const chrome = (await height()) - 100;
    expect(chrome).to.be.within(30, 60);
    long.style.height = '200px';
    expect(await height()).to.equal(200 + chrome);
    long.style.height = '2000px';
    expect(await height()).to.equal(540);
  });

  for (const [side, dir, edges] of [
    ['top', 'ltr', { 3: 200 }],
    ['start', 'ltr', { 2: 200 }],
    ['end', 'ltr', { 0: -200 }],
    ['start', 'rtl', { 0: -200 }],
  ])
    it(`comes from the ${side} in ${dir}, and is swiped back there`, async () => {
      const { it, $, panel, rest } = await opened(
        `side="${side}" dir="${dir}" stops="200"`,
        'Text',
      );
      const [[edge, at]] = Object.entries(edges);
      expectEdges([edgesOf($('[part=sheet]'))[edge]], [at < 0 ? panel.clientWidth + at : at]);
      await mouse.down($('[part=handle]'));
      await mouse.by(side === 'top' ? 0 : -Math.sign(at) * 150, side === 'top' ? -150 : 0);
      panel.advance(0.5);
      await mouse.up(200);
      await rest();
      expect([it.open, $('dialog').open]).to.eql([false, false]);
    });

  it('goes from stop to stop by hand, by its handle and by its property, and opens at the author’s', async () => {
    const { it, $, panel, height, events, rest } = await opened();
    expect(await height()).to.equal(300);
    await pull(mouse, { x: 400, y: 400 }, -200, panel);
    expect([await height(), it.stop, typesOf(events)]).to.eql([540, 1, ['change']]);
    await mouse.click($('[part=handle]'));
    expect([await height(), it.stop, events.length]).to.eql([300, 0, 2]);
    it.stop = 1;
    expect([await height(), events.length]).to.eql([540, 2]);
    await pull(mouse, $('[part=handle]'), 220, panel);
    expect(await height()).to.equal(300);
    it.close();
    await rest();
    it.show();
    expect([await height(), it.stop]).to.eql([540, 1]);
  });

  const WAYS_OUT = {
    Escape: () => press('Escape'),
    'the backdrop': () => mouse.click({ x: 400, y: 50 }),
    'a swipe': ({ panel }) => pull(mouse, { x: 400, y: 350 }, 200, panel),
  };
  for (const [way, act] of Object.entries(WAYS_OUT))
    it(`closes by ${way} unless that is cancelled, and gives focus back`, async () => {
      const scene = await opened();
      const { it, opener, events, height, rest, $ } = scene;
      it.addEventListener('cancel', (event) => event.preventDefault(), { once: true });
      await act(scene);
      expect([await height(), it.open]).to.eql([300, true]);
      // Browsers let a page refuse Escape only once for each use of the page.
      await mouse.click({ x: 400, y: 400 });
      await act(scene);
      expect([it.open, $('dialog').open]).to.eql([false, true]);
      await rest();
      expect(typesOf(events)).to.eql(['cancel', 'cancel', 'close']);
      expect([$('dialog').open, document.activeElement]).to.eql([false, opener]);
    });

  it('tells where the hand has left it, if its stop was set meanwhile', async () => {
    const { it, height, events } = await opened();
    await mouse.down({ x: 400, y: innerHeight / 2 + 12 });
    it.stop = 1;
    await frames(3);
    await mouse.by(0, 4);
    await mouse.up(200);
    expect([await height(), it.stop, typesOf(events)]).to.eql([innerHeight / 2, 0, ['change']]);
  });

  it('stays open however often Escape is refused', async () => {
    const { it, height, events } = await opened();
    it.addEventListener('cancel', (event) => event.preventDefault());
    await press('Escape', 'Escape', 'Escape', 'Escape');
    expect([await height(), typesOf(events)]).to.eql([300, Array(4).fill('cancel')]);
  });

  it('passes a second Escape to the sheet under it', async () => {
    const { it, inner, more, rest } = await opened(
      '',
      '<button id="more">More</button><spring-sheet id="inner">Text</spring-sheet>',
    );
    const parts = partsOf(inner);
    more.onclick = () => inner.show();
    await mouse.click(more);
    await parts.rest();
    await press('Escape');
    await until(() => !inner.open);
    await press('Escape');
    await rest();
    expect([inner.open, it.open]).to.eql([false, false]);
  });

  for (const hand of ['mouse', 'finger'])
    it(`shares a ${hand}’s swipes with a carousel inside it, by their axis`, async () => {
      if (hand === 'finger') needs('touch');
      const { it, slides, panel, rest, height } = await opened(
        'stops="300"',
        '<spring-carousel id="slides"><p style="height: 200px">A</p><p>B</p></spring-carousel>',
      );
      await customElements.whenDefined('spring-carousel');
      await slides.updateComplete;
      const pointer = hand === 'finger' ? new Finger() : mouse;
      await pointer.down({ x: 650, y: 400 });
      await pointer.by(-450, 120, 6);
      partsOf(slides).panel.advance(1);
      await pointer.up(250);
      await partsOf(slides).rest();
      expect([slides.index, await height()]).to.eql([1, 300]);
      await pull(pointer, { x: 400, y: 350 }, 220, panel);
      await rest();
      expect([slides.index, it.open]).to.eql([1, false]);
    });

  it('keeps its clicks from the card that it is written in', async () => {
    const { card, it, text } = await mount(
      `<spring-panel sortable lists="ul"><spring-each select="li" homing></spring-each>
        <ul><li id="card">A <spring-sheet id="it" open><p id="text">Text</p></spring-sheet></li><li>B</li></ul><ul></ul>
      </spring-panel>`,
    );
    await customElements.whenDefined('spring-sheet');
    await it.updateComplete;
    await partsOf(it).rest();
    await mouse.click(text);
    await frames(3);
    expect(card.matches('[data-spring-state~=chosen]')).to.equal(false);
  });

  it('closes by a form with method="dialog", with no cancel', async () => {
    const { it, done, rest, events } = await opened(
      '',
      '<form method="dialog"><button id="done">Done</button></form>',
    );
    await mouse.click(done);
    await rest();
    expect([it.open, typesOf(events)]).to.eql([false, ['close']]);
  });

  it('fades its backdrop with the pull', async () => {
    const { $, panel } = await opened();
    const opacity = () => +getComputedStyle($('[part=backdrop]')).opacity;
    expect(opacity()).to.equal(1);
    await mouse.down({ x: 400, y: 350 });
    await mouse.by(0, 150);
    panel.advance(1);
    expect(opacity()).to.be.closeTo(0.5, 0.02);
  });

  it('can be caught as it is swiped away, but not when a script has closed it', async () => {
    for (const byScript of [false, true]) {
      const { it, root, panel, rest, events } = await opened();
      if (byScript) it.close();
      else await press('Escape');
      await it.updateComplete;
      panel.advance(0.05);
      await pull(mouse, { x: 400, y: 500 }, -40, panel);
      await rest();
      expect([it.open, typesOf(events).includes('close')]).to.eql([!byScript, byScript]);
      root.remove();
    }
  });

  it('takes focus again when a script opens it as it slides out', async () => {
    const { it, panel, rest, field } = await opened('stops="50%"', '<input id="field" autofocus>');
    it.close();
    await it.updateComplete;
    panel.advance(0.05);
    await frames(2);
    it.show();
    await rest();
    expect([it.open, document.activeElement]).to.eql([true, field]);
  });

  it('changes sides with the page’s direction while it is open', async () => {
    const { root, $, rest } = await opened('side="start" stops="200"');
    root.dir = 'rtl';
    await rest();
    expect($('[part=sheet]').getBoundingClientRect().left).to.be.closeTo(innerWidth - 200, 1);
  });

  it('stays open at the second click of a double one', async () => {
    const { it, $ } = await opened();
    const options = { bubbles: true, composed: true, detail: 2 };
    $('spring-panel').dispatchEvent(new PointerEvent('pointerdown', options));
    $('spring-panel').dispatchEvent(new MouseEvent('click', options));
    expect(it.open).to.equal(true);
  });

  it('rises under a finger before its content scrolls', async () => {
    needs('scrolling by touch');
    const { $, panel, height } = await opened();
    await pull(new Finger(), { x: 400, y: 560 }, -200, panel);
    expect([await height(), $('.scroller').scrollTop]).to.eql([540, 0]);
    await pull(new Finger(), { x: 400, y: 560 }, -200, panel);
    expect([await height(), $('.scroller').scrollTop > 100]).to.eql([540, true]);
    await pull(new Finger(), $('[part=handle]'), 480, panel);
    await until(() => (panel.advance(0.2), !$('dialog').open));
  });

  it('rises for the wheel and for keys', async () => {
    needs('the wheel');
    const { it, $, height } = await opened();
    await mouse.wheel({ x: 400, y: 400 }, 0, 100);
    expect([await height(), $('.scroller').scrollTop]).to.eql([540, 0]);
    it.stop = 0;
    expect(await height()).to.equal(300);
    await press('PageDown');
    await until(async () => (await height()) === 540);
    expect(it.open).to.equal(true);
  });

  it('follows a finger that starts on a text field', async () => {
    needs('touch');
    const { it, field, panel, rest } = await opened('stops="50%"', '<input id="field">');
    await pull(new Finger(), field, 200, panel);
    await rest();
    expect(it.open).to.equal(false);
  });

  it('stacks on another, which stays where it is and takes it along when it closes', async () => {
    const { it, inner, field, height, events } = await opened(
      'stops="30% 90%"',
      '<spring-sheet id="inner"><input id="field" autofocus></spring-sheet>',
    );
    const parts = partsOf(inner);
    inner.show();
    await parts.rest();
    expect([await height(), document.activeElement]).to.eql([180, field]);
    await press('Escape');
    await parts.rest();
    expect([inner.open, it.open, await height(), events]).to.eql([false, true, 180, []]);
    inner.show();
    await parts.rest();
    it.close();
    await height();
    expect([inner.open, parts.$('dialog').open]).to.eql([false, false]);
    expect(getComputedStyle(document.body).overflow).to.equal('visible');
  });

  for (const scale of [1, 1.25])
    it(`keeps a focused field above the keyboard, at a zoom of ${scale}`, async () => {
      const { field, rest } = await opened(
        'stops="50% 90%"',
        `${block(10, 700)}<input id="field">`,
      );
      field.focus();
      await rest();
      // No driver has such a keyboard. This is all that a page learns of one.
      const fake = { height: 340 / scale, scale };
      for (const name in fake)
        Object.defineProperty(visualViewport, name, { value: fake[name], configurable: true });
      visualViewport.dispatchEvent(new Event('resize'));
      await rest();
      for (const name in fake) delete visualViewport[name];
      expect(edgesOf(field)[3]).to.be.within(50, fake.height + 0.5);
    });

  it('leaves the page usable if it is not modal', async () => {
    const { it, opener, rest, events } = await opened('modal="false" stops="30%"', 'Text');
    const clicks = record(opener, 'click');
    await press('Escape');
    await rest();
    expect(typesOf(events)).to.eql(['cancel', 'close']);
    it.show();
    await rest();
    await mouse.click(opener);
    expect([clicks.length, it.open, getComputedStyle(document.body).overflow]).to.eql([
      1,
      true,
      'visible',
    ]);
  });

  it('opens from its markup, frees the page when it is removed, and opens again when put back', async () => {
    const { it, root } = await mount('<spring-sheet id="it" open stops="200">Text</spring-sheet>');
    await customElements.whenDefined('spring-sheet');
    const { height } = partsOf(it);
    expect(await height()).to.equal(200);
    it.remove();
    await sleep(20);
    expect(getComputedStyle(document.body).overflow).to.equal('visible');
    root.append(it);
    expect(await height()).to.equal(200);
  });

  it('reports a bad value once, and uses the nearest good one', async () => {
    const { it, height } = await opened('stops="100 200"');
    const errors = record(it, 'spring-error');
    it.stop = 5;
    expect([await height(), errors.length]).to.eql([200, 1]);
    Object.assign(it, { stop: 0, stops: '50% tall', side: 'left' });
    await until(() => errors.length === 3);
    expect([it.stops, it.side]).to.eql([['auto'], 'bottom']);
  });
});
