// At rest an item in flow has no body, and its element is as the author wrote it. It still acts as an item.
import { expect } from '@open-wc/testing';
import { mouse, press, resetInput } from '../../support/input.js';
import { centre, frames, mount, record, sleep, typesOf, until } from '../../support/scenes.js';

const STYLE = `<style>.row { display: block; width: 200px; height: 40px }</style>`;

const KINDS = {
  tags: {
    source: () => '',
    row: (id, more = '', content = id) =>
      `<spring-item class="row" id="${id}" homing ${more}>${content}</spring-item>`,
  },
  'matched elements': {
    source: (more = '') => `<spring-each select=".row" homing ${more}></spring-each>`,
    row: (id, more = '', content = id) =>
      `<div class="row" id="${id}" ${more.replace(/\S+/g, 'data-spring-$&')}>${content}</div>`,
  },
};

/** With no `style`, `tabindex` or state of ours, this is the markup that was given. */
const parsed = (markup) =>
  Object.assign(document.createElement('template'), { innerHTML: markup }).innerHTML;
const lookOf = (element) => {
  const { cursor, touchAction } = getComputedStyle(element);
  return `${cursor} ${touchAction.replace(' pinch-zoom', '')}`;
};

for (const [kind, { source, row }] of Object.entries(KINDS)) {
  describe(`${kind} at rest`, () => {
    afterEach(resetInput);

    async function list(rows = [...'abc'].map((id) => row(id)), attributes = '') {
      const scene = await mount(`${STYLE}<input id="before">
        <spring-panel ${attributes}>${source()}${rows.join('')}</spring-panel><input id="after">`);
      await until(() => scene.panel.atRest);
      return scene;
    }

    it('have nothing written on them: after a mount, a move, a drag and a visit by keys', async () => {
      const rows = [
        row('a'),
        row('b', 'locked'),
        row('c', 'grab=y'),
        row('d', '', '<b data-spring-handle>d</b>'),
        row('e', 'swipe=left'),
      ];
      const { panel, a, e, before } = await list(rows);
      const expectUntouched = async () => {
        await until(() => panel.atRest);
        await sleep(20);
        const now = [...panel.querySelectorAll('.row')].sort((x, y) => x.id.localeCompare(y.id));
        expect(now.map(({ outerHTML }) => outerHTML)).to.eql(rows.map(parsed));
      };
      await expectUntouched();
      panel.append(a);
      await frames();
      await expectUntouched();
      for (const element of [a, e]) {
        await mouse.down(centre(element));
        await mouse.by(30, 0, 2);
        await until(() => centre(element).x > 105);
        await sleep(150);
        await mouse.up();
      }
      before.focus();
      await expectUntouched();
      await press('Tab', 'ArrowDown', 'Tab');
      await expectUntouched();
    });

    it('have the cursor and the touch-action that their attributes ask for', async () => {
      const { panel, a, b, c, d } = await list([
        row('a'),
        row('b', 'locked'),
        row('c', 'grab=y'),
        row('d', '', '<b data-spring-handle>d</b>'),
      ]);
      expect([a, b, c, d].map(lookOf)).to.eql([
        'grab pan-y',
        'auto auto',
        'grab pan-x',
        'auto auto',
      ]);
      const handle = panel.querySelector('spring-each')?.itemFor(a) ?? a;
      handle.locked = true;
      d.textContent = 'd';
      await frames();
      expect([a, d].map(lookOf)).to.eql(['auto auto', 'grab pan-y']);
    });

    it('are one tab stop in both directions, which remembers its item', async () => {
      const { before } = await list();
      const visited = [];
      before.focus();
      for (const key of ['Tab', 'ArrowDown', 'Tab', 'Shift+Tab', 'Shift+Tab']) {
        await press(key);
        visited.push(document.activeElement.id);
      }
      expect(visited).to.eql(['a', 'b', 'after', 'b', 'before']);
    });

    it('take focus from a link to them', async () => {
      const { c } = await list();
      location.hash = 'c';
      await until(() => document.activeElement === c);
      history.replaceState(null, '', location.pathname + location.search);
    });

    it('keep a tabindex of the author’s', async () => {
      const { a, b } = await list([row('a'), row('b').replace('id=', 'tabindex="0" id=')]);
      b.focus();
      a.focus();
      await sleep(20);
      expect(b.getAttribute('tabindex')).to.equal('0');
    });

    it('take focus that comes with no key for the page to hear, as from another frame', async () => {
      const { root, before } = await list();
      const frame = Object.assign(document.createElement('iframe'), { srcdoc: '<input>' });
      before.replaceWith(frame);
      await until(() => frame.contentDocument.querySelector('input'));
      frame.contentDocument.querySelector('input').focus();
      await press('Tab');
      await until(() => root.contains(document.activeElement) && document.activeElement !== frame);
      expect(document.activeElement.id).to.equal('a');
    });

    it('report waking and rest for a change that nobody could see', async () => {
      const { panel, b } = await list([
        row('a'),
        '<p style="height: 3000px"></p>',
        row('b'),
        row('c'),
      ]);
      const events = record(panel, 'spring-wake', 'spring-rest');
      panel.append(b);
      await until(() => events.length === 2);
      expect(typesOf(events)).to.eql(['spring-wake', 'spring-rest']);
    });

    it('tumble when they are let loose', async () => {
      const { panel, a, b } = await list(undefined, 'style="height: 400px"');
      panel.paused = panel.loose = true;
      await panel.updateComplete;
      panel.advance(0.2);
      expect(a.style.rotate).to.match(/deg/).and.not.equal(b.style.rotate);
    });

    it('start from where they were, though a transition or a transform came unannounced', async () => {
      const { root, panel, a, b } = await list();
      panel.paused = true;
      await panel.updateComplete;
      root
        .querySelector('style')
        .append('.row { transition: all 9s } #b { transform: translateX(30px); transition: none }');
      panel.append(a);
      await panel.updateComplete;
      expect([centre(a).y - centre(b).y, centre(b).x - centre(a).x]).to.eql([-40, 30]);
      panel.settle();
      expect([centre(a).y - centre(b).y, centre(b).x - centre(a).x]).to.eql([80, 30]);
    });
  });
}

describe('the rules that give matched elements their look', () => {
  const { source, row } = KINDS['matched elements'];

  it('reach no element outside their panel, or in a panel inside it', async () => {
    const scene = await mount(`${row('outside')}<spring-panel>${source()}${row('own')}
      <spring-panel>${row('plain')}</spring-panel>
      <spring-panel>${source()}${row('inner')}</spring-panel>
      <spring-panel>${source('grab="y"')}${row('other')}</spring-panel></spring-panel>`);
    const names = ['outside', 'own', 'plain', 'inner', 'other'];
    expect(names.map((name) => lookOf(scene[name]))).to.eql([
      'auto auto',
      'grab pan-y',
      'auto auto',
      'grab pan-y',
      'grab pan-x',
    ]);
  });

  it('go with their <spring-each>', async () => {
    const { panel, a } = await mount(`<spring-panel>${source()}${row('a')}</spring-panel>`);
    panel.firstChild.remove();
    await panel.updateComplete;
    expect(lookOf(a)).to.equal('auto auto');
  });

  it('are shared by like panels, go with the last, and come back with it', async () => {
    const panelOf = (id) => `<spring-panel>${source('grab="x"')}${row(id)}</spring-panel>`;
    await mount(panelOf('first')).then(({ root }) => root.replaceChildren());
    const { length } = document.adoptedStyleSheets;
    const { root, a } = await mount(panelOf('a') + panelOf('b'));
    expect(document.adoptedStyleSheets).to.have.length(length + 1);
    const [panel] = root.children;
    root.replaceChildren();
    expect(document.adoptedStyleSheets).to.have.length(length);
    root.append(panel);
    await panel.updateComplete;
    expect([lookOf(a), a.attributes.length]).to.eql(['grab pan-y', 2]);
  });
});
