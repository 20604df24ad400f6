import { expect } from '@open-wc/testing';
import { Finger, mouse, preferReducedMotion, press, resetInput } from '../support/input.js';
import { centre, expectAt, frames, item, record, sleep, stage, until } from '../support/scenes.js';

const LISTS = `
  <button>Tools</button>
  <ul>
    <li>File
      <ul>
        <li><span>Export</span>
          <ol><li><button id="pdf" value="pdf">PDF</button></li><li><button>PNG</button></li></ol>
        </li>
        <li><button>Print</button></li>
      </ul>
    </li>
    <li><button id="edit" disabled>Edit</button></li>
    <li><a id="help" href="#helped">Help</a></li>
    <li><button>Éject all</button></li>
  </ul>`;
const listOf = (count, label = (index) => `Entry ${index}`) =>
  `<ul>${Array.from({ length: count }, (_, index) => `<li><button>${label(index)}</button></li>`).join('')}</ul>`;

async function menuOf(
  content = LISTS,
  { place = 'x="50%"', panel = 'paused', style, beside = '' } = {},
) {
  const markup = `<spring-menu id="menu" ${place}>${content}</spring-menu>${beside}`;
  const scene = await stage(markup, panel, style);
  await customElements.whenDefined('spring-menu');
  const { menu } = scene;
  await menu.updateComplete;
  const button = menu.shadowRoot.querySelector('button');
  const entries = () =>
    [...menu.shadowRoot.querySelectorAll('[role^=menuitem]')].filter(
      (entry) => !entry.closest('[inert]'),
    );
  const entry = (label) => entries().find(({ ariaLabel }) => ariaLabel === label);
  const settle = async () => {
    await menu.updateComplete;
    scene.panel.settle();
    await menu.updateComplete;
  };
  return {
    ...scene,
    button,
    entries,
    entry,
    settle,
    labels: () => entries().map(({ ariaLabel }) => ariaLabel),
    focused: () => menu.shadowRoot.activeElement?.ariaLabel,
    async click(...labels) {
      for (const label of labels) {
        await mouse.click(entry(label) ?? button);
        await settle();
      }
    },
  };
}

function expectTidy({ panel, button, entries }) {
  const room = panel.getBoundingClientRect();
  const boxes = [button, ...entries()].map((element) => element.getBoundingClientRect());
  boxes.forEach((a, index) => {
    const margins = [
      a.left - room.left,
      a.top - room.top,
      room.right - a.right,
      room.bottom - a.bottom,
    ];
    expect(Math.min(...margins), 'inside').to.be.at.least(-0.02);
    if (index) expectAt(a, Math.round(a.x), Math.round(a.y), 0.011);
    for (const b of boxes.slice(0, index)) {
      const gaps = [a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom];
      expect(Math.max(...gaps), 'apart').to.be.above(0);
    }
  });
  expect(panel.atRest).to.equal(true);
}

describe('<spring-menu>', () => {
  afterEach(async () => {
    await resetInput();
    await preferReducedMotion(false);
    history.replaceState(null, '', location.pathname + location.search);
  });

  describe('motion', () => {
    it('springs out of its button as a damped oscillator, on drawn spokes', async () => {
      const { menu, panel, entry } = await menuOf(listOf(1), {
        place: 'x="300" y="200" period="0.5" bounce="0.6"',
      });
      menu.show();
      await menu.updateComplete;
      expectAt(centre(entry('Entry 0')), 300, 200);
      const [travel, omega, zeta, t] = [40 + (56 + 44) / 2, 4 * Math.PI, 0.4, 0.25];
      const damped = omega * Math.sqrt(1 - zeta ** 2);
      const left =
        Math.exp(-zeta * omega * t) *
        (Math.cos(damped * t) + ((zeta * omega) / damped) * Math.sin(damped * t));
      panel.advance(t);
      expectAt(centre(entry('Entry 0')), 300, 200 - travel * (1 - left), 1);
      const spoke = panel.links.find((link) => link.localName === 'spring-link');
      expectAt(spoke.points[0], 300, 200);
      expect(spoke.length).to.be.closeTo(travel * (1 - left), 1);
    });

    for (const place of ['x="50%"', 'x="0" y="0"', 'x="100%" y="100%"', 'x="50%" y="100%"', '']) {
      it(`lands three levels exactly, at 360 px, among collisions, from ${place || 'flow'}`, async () => {
        const scene = await menuOf(LISTS, {
          place,
          panel: 'paused collide walls="all" gravity="900 3000"',
          style: 'width: 360px',
          beside: item('x="200" y="130" mass="Infinity" grab="none"'),
        });
        for (const label of ['Tools', 'File', 'Export']) {
          await scene.click(label);
          expectTidy(scene);
        }
        expect(scene.labels()).to.include.members(['PDF', 'PNG']);
      });
    }

    it('makes room again when the panel shrinks', async () => {
      const scene = await menuOf(listOf(6, (index) => `A rather long label, number ${index}`));
      const faults = record(window, 'error');
      await scene.click('Menu');
      scene.panel.style.width = '300px';
      await frames(3);
      await scene.settle();
      expectTidy(scene);
      expect([scene.entries().length > 2, faults]).to.deep.equal([true, []]);
    });

    it('lands while something else keeps moving', async () => {
      const beside = item('x="20" y="-90000" gravity="1"');
      const scene = await menuOf(LISTS, { beside });
      scene.menu.show();
      await scene.menu.updateComplete;
      for (let step = 0; step < 30; step++) scene.panel.advance(0.1);
      await scene.menu.updateComplete;
      expect(scene.panel.atRest).to.equal(false);
      expect(scene.panel.items.filter(({ mass }) => mass === Infinity)).to.have.length(4);
    });

    it('opens in a panel that is barely in view', async () => {
      const style = 'margin-top: calc(100vh - 90px)';
      const scene = await menuOf(LISTS, { place: 'y="40"', panel: '', style });
      await mouse.click(scene.button);
      await until(() => scene.panel.atRest);
      expect(scene.labels()).to.have.length(4);
      expectTidy(scene);
    });

    it('folds back into the parent, and leaves nothing behind', async () => {
      const { menu, panel, click, entry, settle } = await menuOf();
      await click('Tools', 'File');
      const print = entry('Print');
      await mouse.click(entry('File'));
      panel.advance(0.45);
      const { x, y } = centre(entry('File'));
      expectAt(centre(print), x, y, 1);
      menu.hide();
      await settle();
      expect([panel.items, panel.links]).to.deep.equal([[], []]);
    });

    for (const panel of ['paused', 'paused walls="none"', 'paused gravity="0" air-drag="0"']) {
      it(`scatters on a choice, rests and opens again, in <spring-panel ${panel}>`, async () => {
        const scene = await menuOf(LISTS, { panel });
        const noise = record(scene.root, 'spring-exit', 'spring-collide', 'spring-error');
        await scene.click('Tools', 'File');
        const [chosen, other] = [scene.entry('Print'), scene.entry('Help')];
        const gap = () => {
          const [a, b] = [centre(chosen), centre(other)];
          return Math.hypot(a.x - b.x, a.y - b.y);
        };
        const [before, { x, y }] = [gap(), centre(chosen)];
        await mouse.click(chosen);
        expect(scene.panel.links).to.deep.equal([]);
        scene.panel.advance(0.1);
        expect(gap()).to.be.above(before + 30);
        expectAt(centre(chosen), x, y);
        scene.panel.advance(8);
        expect([scene.panel.atRest, scene.panel.items, noise]).to.deep.equal([true, [], []]);
        await scene.click('Tools');
        expect(scene.labels()).to.have.length(4);
        expectTidy(scene);
      });
    }

    it('shows only resting states under reduced motion', async () => {
      await preferReducedMotion(true);
      const scene = await menuOf(LISTS, { panel: '' });
      scene.button.focus();
      await press('Enter', 'Enter');
      expectTidy(scene);
      await press('End', 'Enter');
      expect([scene.panel.atRest, scene.panel.items]).to.deep.equal([true, []]);
    });

    it('closes on reset() and on removal, and works when it is back', async () => {
      const { menu, panel, click, labels } = await menuOf();
      await click('Tools');
      panel.reset();
      expect([menu.open, panel.items]).to.deep.equal([false, []]);
      await click('Tools', 'File');
      menu.remove();
      expect([panel.items, panel.atRest]).to.deep.equal([[], true]);
      await sleep(20);
      expect(menu.open).to.equal(false);
      panel.append(menu);
      await menu.updateComplete;
      await click('Tools');
      expect(labels()).to.have.length(4);
    });

    it('stays open, with its focus, when it is moved in the DOM', async () => {
      const { menu, panel, click } = await menuOf();
      await click('Tools', 'File');
      const focused = menu.shadowRoot.activeElement;
      expect(focused.role).to.equal('menuitem');
      panel.prepend(menu);
      await sleep(20);
      expect([menu.open, menu.shadowRoot.activeElement === focused]).to.deep.equal([true, true]);
    });
  });

  describe('choosing', () => {
    it("fires spring-select, clicks the author's button once, and writes nothing", async () => {
      const { root, menu, pdf, click, focused } = await menuOf();
      const markup = menu.outerHTML;
      await click('Tools', 'File', 'Export');
      const events = record(root, 'spring-select', 'spring-toggle', 'click');
      await click('PDF');
      expect(events.map(({ type }) => type)).to.deep.equal([
        'spring-toggle',
        'spring-select',
        'click',
      ]);
      expect(events[1].detail).to.deep.equal({
        source: pdf,
        value: 'pdf',
        label: 'PDF',
        path: ['File', 'Export', 'pdf'],
      });
      expect([events[2].target, focused(), menu.outerHTML]).to.deep.equal([pdf, 'Tools', markup]);
    });

    it('follows a link unless the event is cancelled', async () => {
      const { menu, click } = await menuOf();
      menu.addEventListener('spring-select', (event) => event.preventDefault(), { once: true });
      await click('Tools', 'Help');
      expect([location.hash, menu.open]).to.deep.equal(['', false]);
      await click('Tools', 'Help');
      expect(location.hash).to.equal('#helped');
    });

    it('leaves a modified click on a link to the browser', async () => {
      const { root, menu, click, entry } = await menuOf();
      await click('Tools');
      const heard = [];
      root.addEventListener('click', (event) => {
        heard.push([event.defaultPrevented, event.composedPath()[0].hash]);
        event.preventDefault();
      });
      mouse.modifier = 'Control';
      await mouse.click(entry('Help'));
      mouse.modifier = undefined;
      expect([heard, menu.open]).to.deep.equal([[[false, '#helped']], true]);
    });

    it('ignores a disabled entry, and closes on a press outside', async () => {
      const { menu, click } = await menuOf();
      const chosen = record(menu, 'spring-select');
      await click('Tools', 'Edit');
      expect([chosen, menu.open]).to.deep.equal([[], true]);
      await mouse.click({ x: 5, y: 5 });
      expect(menu.open).to.equal(false);
    });

    it('works by touch, in real time', async () => {
      const { menu, panel, button, entry } = await menuOf(LISTS, { panel: '' });
      const chosen = record(menu, 'spring-select');
      await new Finger().click(button);
      await until(() => menu.open && panel.atRest);
      await new Finger().click(entry('Éject all'));
      await until(() => chosen.length && !panel.items.length);
      expect(chosen[0].detail.path).to.deep.equal(['Éject all']);
    });

    it('turns the pages of a list that does not fit, by pointer and by key', async () => {
      const scene = await menuOf(listOf(50), { style: 'width: 360px; height: 300px' });
      const seen = new Set();
      await scene.click('Menu');
      do {
        expectTidy(scene);
        for (const label of scene.labels()) seen.add(label);
        await scene.click('More');
      } while (scene.focused() !== 'Entry 0');
      expect(seen.size).to.equal(51);
      await press('ArrowUp');
      expect(scene.focused()).to.equal('Entry 49');
    });
  });

  describe('keys and roles', () => {
    async function expectWalk({ focused }, steps) {
      for (const [key, label] of steps) {
        await press(key);
        expect(focused(), `after "${key}"`).to.equal(label);
      }
    }

    it('follows the menu pattern', async () => {
      const scene = await menuOf();
      scene.menu.focus();
      await expectWalk(scene, [
        ['ArrowUp', 'Éject all'],
        ['ArrowDown', 'File'],
        ['ArrowLeft', 'File'],
        ['ArrowRight', 'Export'],
        [' ', 'PDF'],
        ['End', 'PNG'],
        ['ArrowLeft', 'Export'],
        ['Escape', 'File'],
        ['e', 'Edit'],
        ['e', 'Éject all'],
        ['Home', 'File'],
        ['Escape', 'Tools'],
        [' ', 'File'],
        ['End', 'Éject all'],
        [' ', 'Tools'],
      ]);
      expect(scene.menu.open).to.equal(false);
    });

    it('swaps left and right in right-to-left text', async () => {
      const scene = await menuOf(LISTS, { style: 'direction: rtl' });
      scene.menu.focus();
      await expectWalk(scene, [
        ['Enter', 'File'],
        ['ArrowLeft', 'Export'],
        ['ArrowRight', 'File'],
      ]);
      await scene.settle();
      expectTidy(scene);
    });

    it('is one tab stop, and Tab closes it', async () => {
      const { menu, after } = await menuOf(LISTS, { beside: '<button id="after">After</button>' });
      menu.show();
      await press('Enter', 'Tab');
      expect([document.activeElement === after, menu.open]).to.deep.equal([true, false]);
    });

    it('does not open while it is disabled, and closes when it becomes so', async () => {
      const { menu, click, button } = await menuOf();
      await click('Tools');
      menu.disabled = true;
      await frames();
      expect([menu.open, button.disabled]).to.deep.equal([false, true]);
      menu.show();
      expect(menu.open).to.equal(false);
    });

    it('has the roles and states', async () => {
      const { button, click, entry } = await menuOf();
      expect([button.ariaHasPopup, button.ariaExpanded]).to.deep.equal(['menu', 'false']);
      await click('Tools', 'File');
      const opened = [button, entry('File')].map(
        ({ ariaExpanded, ariaControlsElements: [list] }) => [
          ariaExpanded,
          list.role,
          list.ariaLabel,
        ],
      );
      expect(opened).to.deep.equal([
        ['true', 'menu', 'Tools'],
        ['true', 'menu', 'File'],
      ]);
      expect(entry('Export').ariaExpanded).to.equal('false');
      expect([entry('Edit').ariaDisabled, entry('Help').ariaHasPopup]).to.deep.equal([
        'true',
        null,
      ]);
      await expect(button.getRootNode().host).to.be.accessible();
    });
  });

  describe('its source', () => {
    it('may have checkboxes and radio buttons, which it shows and sets', async () => {
      const { menu, box, large, entries, click } = await menuOf(`<ul>
        <li><label><input id="box" type="checkbox"> Private</label></li>
        <li><label><input type="radio" name="size" checked>Small</label></li>
        <li><input id="large" type="radio" name="size" value="l"><label for="large">Large</label></li>
      </ul>`);
      const chosen = record(menu, 'spring-select');
      const shown = () =>
        entries().map((each) => `${each.role} ${each.ariaLabel} ${each.ariaChecked}`);
      await click('', 'Private', '', 'Large', '');
      expect([box.checked, large.checked]).to.deep.equal([true, true]);
      expect(chosen.map(({ detail }) => detail.value)).to.deep.equal(['Private', 'l']);
      expect(shown()).to.deep.equal([
        'menuitemcheckbox Private true',
        'menuitemradio Small false',
        'menuitemradio Large true',
      ]);
    });

    it('takes lists as people write them', async () => {
      const { click, labels, entry } = await menuOf(`
        <style>.gone { display: none }</style>
        <nav><menu>
          <li>
            Shapes </li>
          <ul><li>Round</li></ul>
          <li hidden><a href="#">Hidden</a></li>
          <li><a class="gone" href="#">Gone</a></li>
          <li role="separator"></li><li> </li>
          <button>&lt;b&gt;Bare</button>
        </menu></nav>`);
      await click('Menu', 'Shapes');
      expect(labels()).to.deep.equal(['Shapes', 'Round', '<b>Bare']);
      expect(entry('<b>Bare').textContent).to.equal('<b>Bare');
    });

    it('copies icons, also from a sprite, but no behaviour', async () => {
      const { click, entry } = await menuOf(
        `<ul><li><button aria-label="Dot">
          <i onclick="0" tabindex="0"><svg><use href="#dot" /></svg></i>
        </button></li></ul>`,
        { beside: '<svg display="none"><symbol id="dot"><circle r="4" /></symbol></svg>' },
      );
      await click('Menu');
      expect(entry('Dot').querySelector('use').getBBox().width).to.equal(8);
      expect(entry('Dot').querySelector('[onclick], [tabindex]')).to.equal(null);
    });

    it('follows changes while it is open', async () => {
      const scene = await menuOf();
      await scene.click('Tools', 'File', 'Export');
      scene.pdf.textContent = 'Portable document';
      await frames();
      await scene.settle();
      expect(scene.focused()).to.equal('Portable document');
      expectTidy(scene);
      scene.menu.querySelector('li').remove();
      await frames();
      await scene.settle();
      expect([scene.labels(), scene.focused()]).to.deep.equal([
        ['Edit', 'Help', 'Éject all'],
        'Edit',
      ]);
      expect(scene.panel.items).to.have.length(3);
    });

    it('goes twenty levels deep', async () => {
      const scene = await menuOf(
        `${'<ul><li>Leaf</li><li>Deeper'.repeat(20)}`.concat('</li></ul>'.repeat(20)),
      );
      const chosen = record(scene.menu, 'spring-select');
      scene.menu.show();
      for (let depth = 1; depth < 20; depth++) await press('End', 'ArrowRight');
      await scene.settle();
      expectTidy(scene);
      await press('Enter');
      expect(chosen[0].detail.path).to.have.length(20);
    });

    for (const [content, message] of [
      ['<p>Nothing</p>', 'has no list'],
      [listOf(201), 'more than 200 entries'],
      ['<ul><li>A'.repeat(101) + '</li></ul>'.repeat(101), 'more than 100 deep'],
      ['<ul><li><button></button></li></ul>', 'has no name'],
      ['<ul><ul><li>A</li></ul></ul>', 'Expected an <li>'],
    ]) {
      it(`reports "${message}" once`, async () => {
        const { menu, panel } = await menuOf();
        const faults = record(menu, 'spring-error');
        menu.innerHTML = content;
        await until(() => faults.length);
        panel.measure();
        await frames();
        expect(faults).to.have.length(1);
        expect(faults[0].detail.message).to.contain(message);
      });
    }
  });
});
