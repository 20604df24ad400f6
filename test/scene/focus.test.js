// Focus never falls to the page because of what happens to an item, and an item's name is what it shows.
import { expect } from '@open-wc/testing';
import { idsIn, land } from '../support/boards.js';
import { devtools, press } from '../support/input.js';
import { announced, frames, mount, record, sleep } from '../support/scenes.js';

const FORMS = {
  'matched elements': (attributes, ids, content = (id) => id) =>
    `<spring-each select=".item" ${attributes}></spring-each>${[...ids].map((id) => `<div class="item" id="${id}">${content(id)}</div>`).join('')}`,
  tags: (attributes, ids, content = (id) => id) =>
    [...ids]
      .map(
        (id) => `<spring-item class="item" id="${id}" ${attributes}>${content(id)}</spring-item>`,
      )
      .join(''),
};
const focused = async () => (await frames(3), await sleep(0), document.activeElement.id);

for (const [form, items] of Object.entries(FORMS)) {
  const set = (element, name, on = true) =>
    element.toggleAttribute(form === 'tags' ? name : `data-spring-${name}`, on);
  const list = (content) =>
    mount(`<style>.item { display: block; height: 30px }</style>
      <spring-panel id="list" sortable>${items('homing', 'abc', content)}</spring-panel><button id="after"></button>`);
  const deck = () =>
    mount(`<style>.item { grid-area: 1 / 1; height: 90px }</style>
      <spring-panel id="deck" style="display: grid">${items('swipe="left right"', 'ab')}</spring-panel>`);

  describe(`focus among ${form}`, () => {
    it('goes to a card that is laid over the focused one', async () => {
      const { panel, b } = await deck();
      b.focus();
      panel.append(Object.assign(b.cloneNode(), { id: 'c' }));
      expect(await focused()).to.equal('c');
    });

    it('goes to a card that comes back, and stays in the panel when the last has gone', async () => {
      const { b } = await deck();
      b.focus();
      set(b, 'leaving');
      expect(await focused()).to.equal('a');
      set(b, 'leaving', false);
      expect(await focused()).to.equal('b');
      await press('Delete', 'Delete');
      expect(await focused()).to.equal('deck');
    });

    it('goes to the next item when the edit that removes it also has code fetched', async () => {
      const { panel, b } = await list();
      b.focus();
      b.remove();
      // Each form asks for a feature that this page has yet to load.
      panel.setAttribute(...(form === 'tags' ? ['look', 'strap'] : ['collide', '']));
      await panel.updateComplete;
      expect(await focused()).to.equal('c');
    });

    it('stays on an item that is locked, which is no tab stop once it is left', async () => {
      const { b } = await list();
      b.focus();
      set(b, 'locked');
      expect(await focused()).to.equal('b');
      await press('Tab');
      expect([await focused(), b.hasAttribute('tabindex')]).to.eql(['after', false]);
    });

    for (const [name, edit] of Object.entries({
      hidden: (item) => (item.style.display = 'none'),
      invisible: (item) => (item.style.visibility = 'hidden'),
      inert: (item) => (item.inert = true),
      removed: (item) => item.remove(),
    })) {
      it(`goes on from an item that is ${name}, also from a control in it`, async () => {
        const { b, c } = await list((id) => `<button>${id}</button>`);
        b.firstChild.focus();
        edit(b);
        expect(await focused()).to.equal('c');
        edit(c);
        expect(await focused()).to.equal('a');
      });
    }

    it('passes over items that cannot take it, by Tab and by arrows', async () => {
      const { panel, a, b, c } = await list();
      a.style.visibility = 'hidden';
      panel.insertAdjacentElement('beforebegin', document.createElement('button')).focus();
      await press('Tab');
      expect(await focused()).to.equal('b');
      a.style.visibility = '';
      c.inert = true;
      b.focus();
      await press('ArrowDown');
      expect(await focused()).to.equal('a');
    });

    it('goes to the item from a control that is removed, and not to another in its place', async () => {
      const { b } = await list(() => '<button>Save</button><button>Delete</button>');
      b.firstChild.focus();
      b.firstChild.remove();
      expect(await focused()).to.equal('b');
    });

    it('is left where the author puts it', async () => {
      const { b, c, after } = await list();
      b.focus();
      b.remove();
      after.focus();
      expect(await focused()).to.equal('after');
      c.focus();
      c.blur();
      c.style.height = '50px';
      expect(await focused()).to.equal('');
    });

    it('is taken by an item that is not the tab stop, by focus()', async () => {
      const { panel, c } = await list();
      const sorts = record(panel, 'spring-sort');
      c.focus();
      await press(' ', 'ArrowUp', ' ');
      expect(sorts.map(({ target, detail }) => `${target.id} ${detail.to}`)).to.eql(['c 1']);
    });

    it('stays on a card with an autofocus field, which Escape then puts back', async () => {
      const { panel, a, from } =
        await mount(`<spring-panel paused sortable lists="section" style="display: flex">
        <section id="from">${items('homing', 'ab', () => '<input autofocus>')}</section><section style="width: 99px"></section>
      </spring-panel>`);
      const sorts = record(panel, 'spring-sort');
      a.focus();
      await press(' ', 'ArrowDown', 'ArrowRight');
      expect(await focused()).to.equal('a');
      await press('Escape');
      await land(panel);
      expect([sorts, idsIn(from).trim(), await focused()]).to.eql([[], 'a b', 'a']);
    });
  });

  describe(`the name of one of ${form}`, () => {
    const grabbed = async (panel) => {
      await press(' ');
      const [, name] = /up (.*)\. Arrow/.exec(announced(panel));
      await press('Escape');
      return name;
    };

    for (const [content, name] of [
      ['<table><td>Track 1</td><td>4:10</td></table>', 'Track 1 4:10'],
      ['<h3>Title</h3><p>Un<b>broken</b><br>text</p>', 'Title Unbroken text'],
      ['Seen<i style="display: none">no</i><i style="visibility: hidden">no</i>', 'Seen'],
      ['Size<select><option>S<option selected>M</select><textarea>no</textarea>', 'Size M'],
      [
        '<input value="Milk"><input type="password" value="no"><b style="opacity: 0">no</b>',
        'Milk',
      ],
      ['<details><summary>Short</summary>long <p>er</p></details>', 'Short'],
    ]) {
      it(`is "${name}"`, async () => {
        const { panel, a } = await list(() => content);
        a.focus();
        expect(await grabbed(panel)).to.equal(name);
      });
    }

    it('follows its text, also while it has focus', async () => {
      const { panel, a } = await list();
      a.focus();
      a.firstChild.data = 'New';
      await frames();
      expect(await grabbed(panel)).to.equal('New');
      a.firstChild.data = 'Newer';
      await frames();
      const { nodes } = await devtools('Accessibility.getFullAXTree');
      expect(nodes.find(({ role }) => role?.value === 'application').name.value).to.equal('Newer');
    });
  });
}

it('the words of a text in a button add no tab stop', async () => {
  const { panel, first } =
    await mount(`<spring-panel><button id="first"><spring-text>Two words</spring-text></button></spring-panel>
    <button id="after"></button>`);
  await frames(3);
  expect(panel.items).to.have.length(2);
  first.focus();
  await press('Tab');
  expect(await focused()).to.equal('after');
});
