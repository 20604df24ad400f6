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

    it('hangs on a line with no pegs for the words or items inside it', async () => {
      const content = `<spring-text id="text">two words</spring-text>
        <div class="match" data-spring-homing>!</div>`;
      const { line, text } = await scene(
        `<clothes-line id="line">${itemOf('card', [], content)}</clothes-line>`,
        'spring-text',
      );
      expect([text.items.length, line.value]).to.deep.equal([2, ['card']]);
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
