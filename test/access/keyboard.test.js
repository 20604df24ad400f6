import { expect } from '@open-wc/testing';
import { downloads } from '../support/emulation.js';
import { Gallery, SCENES } from '../support/gallery.js';
import { press } from '../support/input.js';
import { centre, expectAt, frames, record, until } from '../support/scenes.js';

const times = (count, key) => Array(count).fill(key);
const textsOf = (elements) => [...elements].map((element) => element.textContent.trim());
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe('by keyboard alone', () => {
  const gallery = new Gallery();
  const tabTo = (element) => gallery.tabTo(element);

  /** Waits for a condition, and hurries the panel's clock meanwhile. */
  const runUntil = (panel, condition) => until(() => (panel.advance(0.1), condition()));
  const rest = async (panel) => {
    await frames();
    await runUntil(panel, () => panel.atRest);
  };

  /** Goes to an item by Tab and arrows, and picks it up. */
  async function pickUp(panel, item) {
    await rest(panel);
    for (
      let count = 0;
      !gallery.focused.matches('spring-item, spring-anchor, spring-mesh') && count < 20;
      count++
    )
      await press('Tab');
    for (let count = 0; gallery.focused !== item && count < 20; count++) await press('ArrowRight');
    await press(' ');
    await until(() => item.matches(':state(grabbed)'));
  }

  /** Pulls an item aside, and lets it go back. */
  async function pull(panel, item) {
    await pickUp(panel, item);
    const { x, y } = item.position;
    await press('Shift+ArrowRight');
    await runUntil(panel, () => item.position.x > x + 40);
    await press(' ');
    await rest(panel);
    expectAt(item.position, x, y, 3);
  }

  const TASKS = {
    async photos({ panel, $ }) {
      await pickUp(panel, $('.photo'));
      await press('ArrowRight', ' ');
      expect(textsOf($('clothes-line').children)).to.deep.equal(['Peaks', 'Sunrise', 'Glacier']);
      expect(gallery.focused.textContent).to.equal('Sunrise');
      await tabTo($('#add-photo'));
      await press('Enter', 'Tab', ' ');
      expect(textsOf($('clothes-line').items)).to.deep.equal(['Sunrise', 'Glacier', 'Snowcapped']);
    },
    async board({ panel, $ }) {
      await tabTo($('section'));
      await press('ArrowDown', ' ', 'ArrowRight', 'ArrowRight', ' ');
      expect(textsOf($('section:last-child ul').children)).to.deep.equal(['Order bulbs']);
      expect(gallery.focused.textContent).to.equal('Order bulbs');
      await runUntil(panel, () => !$('[popover]'));
    },
    async shop({ $ }) {
      await tabTo($('spring-item'));
      await press(' ', 'ArrowUp', ' ');
      expect($('#cart').value).to.equal('Cart: 1');
    },
    async mail({ $ }) {
      await tabTo($('li'));
      await press(' ', 'ArrowLeft', ' ');
      expect([$('nav p').dataset.count, $('ul').children.length]).to.deep.equal(['3', 2]);
    },
    async builder({ $ }) {
      await tabTo($('li'));
      await press(' ', 'ArrowRight', ' ');
      expect(textsOf($('ul + ul').children)).to.deep.equal(['Text', 'Name', 'Email']);
    },
    async outline({ $ }) {
      await tabTo($('li'));
      await press('End', ' ', 'ArrowRight', ' ');
      expect($('li:nth-child(2):last-child > ul:not([hidden]) p').textContent).to.equal(
        'Mend the fence',
      );
    },
    async table({ $ }) {
      await tabTo($('tbody tr'));
      await press(' ', 'End', ' ');
      expect($('tbody tr:last-child th').textContent).to.equal('Overture');
    },
    async accordion({ $ }) {
      await tabTo($('summary'));
      await press('Tab', 'Enter');
      expect($('[open] summary').textContent).to.include('bulb');
    },
    async todo({ $ }) {
      await tabTo($('li button'));
      await press('Enter');
      expect($('li').textContent).to.include('Oil');
    },
    async tabs({ $ }) {
      await tabTo($('input'));
      await press('ArrowRight');
      expect($('label:has(:checked)').textContent).to.equal('Vegetables');
    },
    async cards({ $ }) {
      await tabTo($('button'));
      await press('Enter');
      expect($('dialog:modal b').textContent).to.equal('Harbour');
      await press('Enter');
      await until(() => $('button').matches(':focus'));
    },
    async 'bottom-sheet'({ $ }) {
      await tabTo($('#open-menu'));
      await press('Enter');
      await tabTo($('#open-note'));
      await press('Enter', 'a', 'Enter');
      await until(() => gallery.focused.id === 'open-note');
      await press('Escape');
      await until(() => gallery.focused.id === 'open-menu');
      expect($('input').value).to.equal('a');
    },
    async rooms({ $ }) {
      await tabTo($('#rooms'));
      await press('Enter', 'Tab');
      const { index } = $('#rooms');
      await press('Enter');
      expect($('#rooms').index).to.equal((index + 3) % 4);
    },
    async reveal({ $ }) {
      await tabTo($('button'));
      await press('Enter');
      expect($('li p').textContent).to.include('water');
    },
    async deck({ panel, $ }) {
      const staying = () => textsOf(panel.items.filter((card) => !card.leaving));
      await tabTo(panel.items.at(-1));
      await press('ArrowRight', 'ArrowLeft');
      expect(staying()).to.deep.equal(['Plum tart', 'Pea soup']);
      await tabTo($('[value=undo]'));
      await press('Enter');
      expect(staying()).to.deep.equal(['Plum tart', 'Pea soup', 'Mussels']);
    },
    async toasts({ panel }) {
      await tabTo(panel.items[0]);
      await press('Delete', 'Tab', 'Enter');
      await runUntil(panel, () => panel.items.length === 1);
      expect(panel.textContent).to.include('shipped');
    },
    async sheet({ $ }) {
      const [dialog, panel, sheet] = ['dialog', 'spring-panel', 'spring-item'].map((tag) => $(tag));
      await tabTo($('#open-stations'));
      await press('Enter');
      await until(() => sheet.snapped === 1);
      await press('ArrowUp');
      expect(sheet.snapped).to.equal(0);
      await press('Escape');
      await runUntil(panel, () => !dialog.open);
      expect(gallery.focused.id).to.equal('open-stations');
    },
    async pip({ panel }) {
      await tabTo(panel.items[0]);
      await press('ArrowUp', 'ArrowLeft');
      expect(panel.items[0].snapped).to.equal(0);
    },
    async pager({ $ }) {
      await tabTo($('#tour'));
      await press('ArrowRight');
      await tabTo($('[data-by="1"]'));
      await press('Enter');
      expect($('[aria-current=true]').ariaLabel).to.equal('Slide 3');
    },
    async tags({ panel }) {
      const tag = panel.items[0];
      await pickUp(panel, tag);
      await press(...times(5, 'Shift+ArrowUp'));
      await runUntil(panel, () => tag.position.y < 60);
      await press(' ');
      await runUntil(panel, () => tag.position.y > 120);
    },
    async feed({ panel, $ }) {
      await pickUp(panel, $('spring-feed spring-item'));
      await press('ArrowDown', ' ');
      expect($('#later').value).to.deep.equal(['Harbour at dusk']);
    },
    async basket({ panel, $ }) {
      await pickUp(panel, $('.postcard'));
      await press('ArrowDown', ' ');
      expect($('#basket').value).to.deep.equal(['coral']);
      const saved = record($('spring-basket'), 'spring-download');
      await tabTo($('spring-basket'));
      await downloads(0);
      await press('Enter');
      await until(() => saved.length);
      expect(await downloads(1)).to.have.keys('coral.svg');
    },
    async form({ panel, $ }) {
      await pull(panel, $('#note'));
      const submits = record($('form'), 'submit');
      await press('Tab', ...'a@b.org', 'Tab', 'Enter');
      expect([$('input').value, submits.length]).to.deep.equal(['a@b.org', 1]);
    },
    badge: ({ panel, $ }) => pull(panel, $('.badge')),
    async cord({ panel, $ }) {
      const { style } = gallery.page.documentElement;
      await pickUp(panel, $('#knob'));
      const { y } = $('#knob').position;
      await press('Shift+ArrowDown');
      await runUntil(panel, () => $('#knob').position.y > y + 50);
      await press(' ');
      await until(() => style.colorScheme === 'dark');
      await press('Tab', 'Enter');
      expect(style.colorScheme).to.equal('light');
    },
    async throw({ panel, $ }) {
      const start = $('.crate').position;
      await tabTo($('[name=airDrag]'));
      await press('ArrowRight');
      await tabTo($('button'));
      await press('Enter');
      await rest(panel);
      expect($('output').value).to.equal('934 px/s, good for 374 px.');
      expect(distance($('.crate').position, start)).to.be.above(50);
    },
    async carousel({ panel, $ }) {
      await tabTo($('.slides'));
      for (const [key, slide] of [
        ['ArrowRight', ':nth-child(2)'],
        ['End', ':last-child'],
      ]) {
        await press(key);
        await runUntil(panel, () => Math.abs(centre($(`figure${slide}`)).x - centre(panel).x) < 1);
      }
    },
    async desk({ panel, $ }) {
      const paper = $('.paper');
      await pickUp(panel, paper);
      await press('ArrowUp', 'ArrowRight', ' ');
      await rest(panel);
      expectAt(paper.position, panel.clientWidth / 2, 88);
      await press('End', 'ArrowLeft', 'Tab', 'Enter');
      expect([$('dialog').open, $('dialog .picture').ariaLabel]).to.deep.equal([true, 'Dunes']);
      await press('Escape');
      await until(() => gallery.focused === $('.icon button'));
    },
    async grid({ panel, $ }) {
      await pickUp(panel, panel.items[0]);
      await press('End', ' ');
      expect(panel.lastElementChild.textContent).to.equal('Vermilion');
      await press('Shift+Tab');
      expect(gallery.focused).to.equal($(':checked'));
      await press('ArrowRight');
      const staying = [...panel.children].filter((paint) => !paint.leaving);
      expect(textsOf(staying)).to.deep.equal(['Saffron', 'Madder', 'Coral', 'Vermilion']);
    },
    async contacts({ panel, $ }) {
      await tabTo($(':checked'));
      await press('ArrowRight', 'ArrowRight', 'Tab', 'Enter');
      await runUntil(panel, () => !panel.atRest);
      await press('Tab', 'Enter');
      expect($('[open] summary').textContent).to.equal('Home');
    },
    async prints({ panel, $ }) {
      await rest(panel);
      await tabTo(panel.items[0]);
      const { x, y } = centre(panel.items[0]);
      expect(gallery.page.elementFromPoint(x, y).ariaLabel, 'the print in front').to.equal(
        'Red hills',
      );
      await press('Tab', 'ArrowRight', 'ArrowRight');
      await rest(panel);
      expect($(':checked').value).to.equal('grid');
      expect(new Set(panel.items.map(({ position }) => Math.round(position.y))).size).to.equal(2);
    },
    async words({ panel, $ }) {
      const [word] = $('spring-text').items;
      const { x, y } = word.position;
      await tabTo($('button'));
      await press('Enter');
      await runUntil(panel, () => word.position.y > y + 100);
      await press('Enter');
      await rest(panel);
      expectAt(word.position, x, y);
    },
    async landing({ panel, $ }) {
      const [letter] = $('spring-text').items;
      const { x, y } = letter.position;
      await tabTo($('input'));
      await press(' ');
      await runUntil(panel, () => letter.position.y > y + 100);
      await press(' ');
      await rest(panel);
      expectAt(letter.position, x, y);
    },
    async doll({ panel, $ }) {
      const breaks = record(panel, 'spring-break');
      await pickUp(panel, $('#hand-l'));
      await press(...times(5, 'Shift+ArrowRight'));
      await runUntil(panel, () => breaks.length);
      await press(' ', 'Tab', 'Enter');
      expect(panel.links.filter(({ broken }) => broken)).to.have.length(0);
    },
    async curtain({ panel, $ }) {
      await tabTo($('a'));
      await rest(panel);
      const { x, y } = centre($('a'));
      expect(gallery.page.elementFromPoint(x, y) === $('a'), 'the link shows').to.equal(true);
      await pickUp(panel, $('#tassel-l'));
      await press('ArrowRight', ' ');
      await rest(panel);
      expect($('#tassel-l').position.x).to.be.closeTo(panel.clientWidth / 2 - 20, 1);
    },
    async soft({ panel, $ }) {
      const breaks = record(panel, 'spring-break');
      await pickUp(panel, $('#poster'));
      await press(...times(4, 'Shift+ArrowDown'), ...times(4, 'Shift+ArrowRight'));
      await runUntil(panel, () => breaks.length);
      await press(' ', 'ArrowRight', ' ', 'Shift+ArrowUp', 'Shift+ArrowUp');
      await runUntil(panel, () => $('#jelly').position.y < 240);
      await press(' ');
    },
    async flip({ $ }) {
      await tabTo($('spring-flip spring-flip'));
      await press('Enter');
      await until(() => $('spring-flip spring-flip').rotation === 180);
      await tabTo($('.today > button'));
      await press('Enter');
      await until(() => $('.weather').rotation === 180);
      await press('Tab');
      expect(gallery.focused.textContent).to.equal('Today');
    },
    async menu({ $ }) {
      await tabTo($('spring-menu'));
      await press('Enter', 'Enter', 'Enter', 'ArrowDown', 'Enter');
      expect($('output').value).to.equal('Coffee › Hot › Cortado');
    },
    async emitter({ panel, $ }) {
      await tabTo($('[name=count]'));
      await press('ArrowLeft');
      expect($('spring-emitter').count).to.equal(1900);
      await tabTo($('#hold'));
      await press('Enter');
      const { time } = panel;
      await frames(5);
      expect(panel.time).to.equal(time);
      await press('Enter');
      await until(() => panel.time > time);
    },
    async confetti({ $ }) {
      await tabTo($('button'));
      const alive = [];
      $('button').addEventListener('click', () => alive.push($('spring-emitter').alive));
      await press(' ');
      expect(alive).to.deep.equal([120]);
    },
    async force({ panel, $ }) {
      await pickUp(panel, $('#html'));
      const { x } = $('#html').position;
      await press('Shift+ArrowRight');
      await runUntil(panel, () => $('#html').position.x > x + 70);
      await press(' ');
    },
    async timeline({ panel, $ }) {
      await pull(panel, $('#ball'));
      await tabTo($('spring-timeline'));
      for (let count = 0; gallery.focused.type !== 'range' && count < 6; count++)
        await press('Tab');
      await press('Home');
      expect([panel.time, panel.paused]).to.deep.equal([$('spring-timeline').start, true]);
      await press(' ');
      expect(panel.paused).to.equal(false);
    },
  };

  for (const name of SCENES) {
    it(`the ${name} scene can be completed`, async () => TASKS[name](await gallery.visit(name)));
  }
});
