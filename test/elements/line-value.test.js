import { expect } from '@open-wc/testing';
import { card, twoLines } from '../support/lines.js';
import { expectAt, mount, record, sleep } from '../support/scenes.js';

const entries = (form) => [...new FormData(form)].map((entry) => entry.join('='));

describe("a line's value", () => {
  it("is its items' values, or else their ids", async () => {
    const { top, basket, b } = await twoLines();
    b.value = 'bee';
    expect([top.value, basket.value]).to.deep.equal([['a', 'bee', 'c'], []]);
  });

  it('takes a lone number as one value', async () => {
    const { panel, basket, b } = await twoLines();
    b.value = 5;
    basket.value = 5;
    await panel.updateComplete;
    expect(basket.items).to.deep.equal([b]);
  });

  it('sets membership and order when written, in either order, with no event or change to the DOM', async () => {
    for (const order of [
      ['top', 'basket'],
      ['basket', 'top'],
    ]) {
      const scene = await twoLines();
      const { panel, top, basket, a, b, c } = scene;
      const events = record(panel, 'change', 'spring-drop', 'spring-pick');
      for (const name of order) {
        scene[name].value = { top: ['b'], basket: ['c', 'a'] }[name];
        await panel.updateComplete;
      }
      panel.advance(10);
      expect([top.items, basket.items, [...top.children], events]).to.deep.equal([
        [b],
        [c, a],
        [a, b, c],
        [],
      ]);
      expect([c.line, c.position.x < a.position.x, c.position.y > 250]).to.deep.equal([
        basket,
        true,
        true,
      ]);
    }
  });

  it('sends a guest that it leaves out home, and lets its own fall', async () => {
    const { panel, top, basket, a } = await twoLines();
    basket.value = 'b';
    expect(top.value).to.deep.equal(['a', 'c']);
    basket.value = [];
    expect(top.value).to.deep.equal(['a', 'b', 'c']);
    top.value = ['c', 'b'];
    panel.advance(10);
    expect([a.line, Math.round(a.position.y)]).to.deep.equal([null, 370]);
  });

  it('waits for an item that has yet to arrive', async () => {
    const { top, basket } = await twoLines();
    basket.value = ['late', 'a'];
    expect(basket.value).to.deep.equal(['a']);
    top.insertAdjacentHTML('beforeend', card('late') + card('d'));
    expect([top.value, basket.value]).to.deep.equal([
      ['b', 'c', 'd'],
      ['late', 'a'],
    ]);
  });

  it('survives a re-render of the list, and follows an item into another line', async () => {
    const { panel, top, basket, a, b, c } = await twoLines();
    basket.value = ['b'];
    await panel.updateComplete;
    top.replaceChildren();
    await panel.updateComplete;
    top.append(c, b, a);
    expect([top.value, basket.value]).to.deep.equal([['c', 'a'], ['b']]);
    basket.append(a);
    b.remove();
    await sleep(20);
    expect([top.value, basket.value]).to.deep.equal([['c'], ['a']]);
  });

  it('survives its items being made anew, and takes a new first child first', async () => {
    const { panel, top, basket } = await twoLines();
    [top.value, basket.value] = [['c', 'a'], ['b']];
    await panel.updateComplete;
    top.innerHTML = card('new') + top.innerHTML;
    expect([top.value, basket.value]).to.deep.equal([['new', 'c', 'a'], ['b']]);
  });

  it('is submitted by a form, also from a hidden panel, and restored by its reset', async () => {
    const { form, panel, top, basket, a } = await twoLines();
    const { x, y } = (panel.settle(), a.position);
    form.hidden = true;
    basket.value = ['c', 'a'];
    expect(entries(form)).to.deep.equal(['picked=c', 'picked=a']);
    form.hidden = false;
    form.reset();
    expect([top.value, entries(form)]).to.deep.equal([['a', 'b', 'c'], []]);
    panel.measure();
    panel.settle();
    expectAt(a.position, x, y);
  });

  it("is restored by the panel's reset()", async () => {
    const { panel, top, basket } = await twoLines();
    basket.value = ['a'];
    panel.advance(1);
    panel.reset();
    expect([top.value, basket.value]).to.deep.equal([['a', 'b', 'c'], []]);
  });

  it('can start from an attribute, to which either reset returns', async () => {
    const { form, panel, top, basket } = await mount(`
      <form id="form"><spring-panel paused>
        <clothes-line id="basket" y="200" value="c, a"></clothes-line>
        <clothes-line id="top">${card('a') + card('b') + card('c')}</clothes-line>
      </spring-panel></form>`);
    for (const reset of [() => {}, () => form.reset(), () => panel.reset()]) {
      reset();
      expect([top.value, basket.value]).to.deep.equal([['b'], ['c', 'a']]);
      basket.value = ['b'];
      expect(top.value).to.deep.equal(['a', 'c']);
    }
    basket.removeAttribute('value');
    expect([top.value, basket.value]).to.deep.equal([['a', 'b', 'c'], []]);
  });

  it("returns to the markup's for null or undefined, as a framework writes while it has no data", async () => {
    const { top } = await twoLines();
    for (const nothing of [null, undefined]) {
      top.value = ['c', 'a'];
      expect(top.value).to.deep.equal(['c', 'a']);
      top.value = nothing;
      expect(top.value).to.deep.equal(['a', 'b', 'c']);
    }
  });

  it('can be set before the line upgrades', async () => {
    const { panel } = await mount('<spring-panel></spring-panel>');
    const template = Object.assign(document.createElement('template'), {
      innerHTML: `<clothes-line>${card('a') + card('b')}</clothes-line>`,
    });
    const line = Object.assign(template.content.firstChild, { value: ['b', 'a'] });
    panel.append(line);
    await panel.updateComplete;
    expect(line.items.map(({ id }) => id)).to.deep.equal(['b', 'a']);
  });
});
