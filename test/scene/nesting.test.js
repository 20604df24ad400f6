import { expect } from '@open-wc/testing';
import { mouse, resetInput } from '../support/input.js';
import {
  block,
  centre,
  expectAt,
  frames,
  mount,
  panelOf,
  record,
  sleep,
  until,
} from '../support/scenes.js';

const EACH = '<spring-each select=".match"></spring-each>';
const FORMS = {
  'a tag': (id, attributes, content = block()) =>
    `<spring-item id="${id}" ${attributes.join(' ')}>${content}</spring-item>`,
  'a matched element': (id, attributes, content = block()) =>
    `<div id="${id}" class="match" style="width: fit-content"
      ${attributes.map((each) => `data-spring-${each}`).join(' ')}>${content}</div>`,
};
const MENU = `<spring-menu id="menu"><button>Tools</button>
  <ul><li><button>One</button></li><li><button>Two</button></li></ul></spring-menu>`;

async function scene(content, ...tags) {
  const named = await mount(panelOf(EACH + content, 'gravity="0"'));
  for (const tag of tags) await customElements.whenDefined(tag);
  await named.panel.updateComplete;
  await frames(3);
  return { ...named, errors: record(named.root, 'spring-error') };
}

for (const [form, itemOf] of Object.entries(FORMS))
  describe(`nesting, with ${form} as the item`, () => {
    afterEach(resetInput);

    describe('in a slide of a carousel in its panel', () => {
      const inCarousel = (slides) =>
        scene(`<spring-carousel id="it">${slides}</spring-carousel>`, 'spring-carousel');
      function inSlide(...attributes) {
        const card = itemOf('card', ['homing', ...attributes], block(600, 60));
        return inCarousel(`<div>${card}</div><div>${block()}</div>`);
      }

      it('has a drag to itself', async () => {
        const { card } = await inSlide();
        const [before, slideBefore] = [centre(card), centre(card.parentElement)];
        await mouse.down(card);
        await mouse.by(-200, 0);
        await until(() => centre(card).x < before.x - 195);
        expectAt(centre(card.parentElement), slideBefore.x, slideBefore.y);
      });

      it('goes with its slide, and does not trail it', async () => {
        const slides = `<div>${block()}</div><div>${itemOf('card', ['homing'], block(600, 60))}</div>`;
        const { panel, it: carousel, card } = await inCarousel(slides);
        panel.paused = true;
        carousel.index = 1;
        await until(() => centre(card.parentElement).x < 300.5);
        panel.append(document.createElement('p'));
        await frames(3);
        expectAt(centre(card), 300, 30, 1);
      });

      for (const attribute of ['grab="y"', 'locked'])
        it(`leaves a swipe to the carousel with ${attribute}`, async () => {
          const { it: carousel } = await inSlide(attribute);
          await mouse.drag({ x: 550, y: 30 }, -450, 0);
          await until(() => carousel.index === 1, 5000);
        });
    });

    it('has a drag to itself in a sheet in its panel', async () => {
      const { it: sheet, card } = await scene(
        `<spring-sheet id="it" open stops="50%">${itemOf('card', ['homing'])}</spring-sheet>`,
        'spring-sheet',
      );
      const [inner, frame] = ['spring-panel', '[part=sheet]'].map((selector) =>
        sheet.shadowRoot.querySelector(selector),
      );
      const isOpen = () => Math.abs(frame.getBoundingClientRect().top - innerHeight / 2) < 0.5;
      await until(() => isOpen() && inner.atRest);
      const [before, frameBefore] = [centre(card), centre(frame)];
      await mouse.down(card);
      await mouse.by(0, 60);
      await until(() => centre(card).y > before.y + 55, 5000);
      expectAt(centre(frame), frameBefore.x, frameBefore.y);
    });

    it('stays in the hand when it is taken from a column that is on the move', async () => {
      const cards = itemOf('card', ['homing']) + itemOf('other', ['homing']);
      const column = itemOf('column', ['homing'], `<div class="cards">${cards}</div>`);
      const beside = itemOf('beside', ['homing'], `<div class="cards">${block()}</div>`);
      const named = await mount(panelOf(EACH + column + beside, 'paused sortable lists=".cards"'));
      const { panel, card } = named;
      await frames(3);
      const outer = panel.querySelector('spring-each').itemFor(named.column) ?? named.column;
      outer.moveTo(outer.position.x + 120, outer.position.y + 50);
      await frames();
      const pressed = centre(card);
      await mouse.down(pressed);
      await mouse.by(0, 100);
      panel.advance(2);
      await frames();
      expectAt(centre(card), pressed.x, pressed.y + 100, 1);
    });

    it('is held by the point pressed, in an item that has x and y', async () => {
      const note = `<spring-item x="300" y="200" turn="none">${itemOf('card', ['homing'])}</spring-item>`;
      const { panel, card } = await mount(panelOf(EACH + note, 'paused gravity="0"'));
      await frames(3);
      const pressed = centre(card);
      await mouse.down(pressed);
      await mouse.by(-40, 100);
      panel.advance(0.3);
      await frames();
      expectAt(centre(card), pressed.x - 40, pressed.y + 100, 1);
      expect(parseFloat(card.style.rotate) || 0).to.be.closeTo(0, 0.05);
    });

    for (const [how, attributes, style] of [
      ['in a plain drag', 'lists=".cards"', ''],
      ['in its one list', 'sortable lists=".cards"', ''],
      ['under a scale', 'sortable lists=".cards"', 'scale: 0.8; transform-origin: 0 0'],
    ])
      it(`stays in the hand while its column moves, ${how}`, async () => {
        const cards = itemOf('card', ['homing']) + itemOf('other', ['homing']);
        const column = itemOf('column', ['homing'], `<div class="cards">${cards}</div>`);
        const beside = style && `<div class="cards">${itemOf('third', ['homing'])}</div>`;
        const named = await mount(
          `<div style="${style}">${panelOf(EACH + column + beside, `paused ${attributes}`)}</div>`,
        );
        const { panel, card } = named;
        await frames(3);
        const outer = panel.querySelector('spring-each').itemFor(named.column) ?? named.column;
        outer.moveTo(outer.position.x + 120, outer.position.y + 50);
        await frames();
        const pressed = centre(card);
        await mouse.down(pressed);
        await mouse.by(10, 10);
        for (const seconds of [0.15, 0.1, 2]) {
          panel.advance(seconds);
          await frames();
          expectAt(centre(card), pressed.x + 10, pressed.y + 10, 2);
        }
      });

    it('hangs on a line with no pegs for the words or items inside it', async () => {
      const content = `<spring-text id="text">two words</spring-text>
        <div class="match" data-spring-homing>!</div>`;
      const { line, text } = await scene(
        `<clothes-line id="line">${itemOf('card', [], content)}</clothes-line>`,
        'spring-text',
      );
      expect([text.items.length, line.value]).to.deep.equal([2, ['card']]);
    });

    for (const attributes of ['sortable', 'sortable lists=".cards"'])
      it(`is counted without the words of texts, in a panel that is ${attributes}`, async () => {
        const text = '<spring-text grab="none">some words</spring-text>';
        const cards = ['a', 'b', 'c'].map((id) => itemOf(id, ['homing'], block() + text));
        const { panel, b, c } = await mount(
          panelOf(`${EACH}<div class="cards">${text}${cards.join('')}</div>`, attributes),
        );
        await until(() => panel.querySelector('spring-text').items?.length);
        for (const each of panel.querySelectorAll('spring-text')) void each.items;
        const sorts = record(panel, 'spring-sort');
        await mouse.down(b.firstElementChild);
        await mouse.by(centre(c).x - centre(b).x, centre(c).y - centre(b).y);
        await sleep(100);
        await mouse.up();
        await until(() => sorts.length);
        expect([sorts[0].detail.from, sorts[0].detail.to]).to.deep.equal([1, 2]);
      });

    it('keeps its size in a panel that is turned a little', async () => {
      const { panel, card } = await mount(
        `<div>${panelOf(EACH + itemOf('card', ['homing'], block(30, 18)), '')}</div>`,
      );
      await frames(3);
      panel.parentElement.style.rotate = '1deg';
      panel.measure();
      await frames();
      expect([card.getAnimations().length, panel.atRest]).to.deep.equal([0, true]);
    });

    it('holds a menu and an anchor while it is in flow', async () => {
      const anchor = '<spring-anchor id="hook">o</spring-anchor>';
      const { panel, menu, hook, errors } = await scene(
        block(10, 150) + itemOf('card', ['homing'], MENU + anchor),
        'spring-menu',
      );
      menu.show();
      await sleep(1000);
      await until(() => panel.atRest);
      const [one, two] = [...menu.shadowRoot.querySelectorAll('[role=menuitem]')].map((entry) =>
        centre(entry, panel),
      );
      expect(Math.hypot(one.x - two.x, one.y - two.y)).to.be.above(30);
      expectAt(hook.position, centre(hook, panel).x, centre(hook, panel).y);
      expect(errors).to.deep.equal([]);
    });

    it('names a menu whose springs cannot follow it, once', async () => {
      const { menu, errors } = await scene(itemOf('card', ['x="200"'], MENU), 'spring-menu');
      menu.show();
      await until(() => errors.length, 5000);
      await sleep(100);
      expect(errors.map(({ target }) => target.id)).to.deep.equal(['menu']);
      expect(errors[0].detail.message).to.contain('springs cannot follow');
    });
  });

describe('a panel on a slide', () => {
  it('passes focus on by itself, even while it waits for code', async () => {
    const inner = `<spring-panel id="inner"><spring-each select="li" homing></spring-each>
      <ul><li id="first">One</li><li id="second">Two</li></ul></spring-panel>`;
    const named = await scene(`<spring-carousel>${inner}</spring-carousel>`, 'spring-carousel');
    named.first.focus();
    // No other test here has needed this code.
    named.inner.loose = true;
    named.first.remove();
    named.inner.after(document.createElement('p'));
    await named.inner.updateComplete;
    await frames(2);
    expect(document.activeElement.id).to.equal('second');
  });
});
