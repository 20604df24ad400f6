// `enter` and `exit`, for items that stay in the DOM.
import { expect } from '@open-wc/testing';
import { advance, edgesOf, expectEdges, finish, updated } from '../../support/presence.js';
import { frames, item, mount, record, stage } from '../../support/scenes.js';

const opacityOf = (element) => +getComputedStyle(element).opacity;

/** What has happened to an element that belongs at these edges. */
function effectOn(element, [left, top, right, bottom]) {
  const now = element.getBoundingClientRect();
  const falls = now.top + now.bottom - top - bottom > 2;
  const scales = now.width < right - left - 2;
  const opacity = opacityOf(element);
  return { falls, scales, fades: opacity > 0 && opacity < 1 };
}

const EFFECTS = {
  fall: { falls: true, scales: false, fades: true },
  fade: { falls: false, scales: false, fades: true },
  scale: { falls: false, scales: true, fades: true },
  none: { falls: false, scales: false, fades: false },
};

describe('an entrance', () => {
  for (const [name, effect] of Object.entries(EFFECTS))
    it(`can be ${name}, and leaves nothing behind`, async () => {
      const { panel } = await stage(item('homing'));
      panel.insertAdjacentHTML('beforeend', item(`homing enter="${name}"`));
      const added = panel.lastElementChild;
      await updated();
      advance(0.1);
      const seen = effectOn(added, [60, 0, 120, 40]);
      await finish();
      expect(seen).to.eql(effect);
      expectEdges(edgesOf(added), [60, 0, 120, 40]);
      expect([opacityOf(added), added.getAnimations()]).to.eql([1, []]);
    });

  it('is made without homing only where it is asked for', async () => {
    const { panel } = await stage(item('x="50" y="50" enter="scale"'), 'paused gravity="0"');
    panel.insertAdjacentHTML('beforeend', item('x="150" y="50" enter="scale"') + item('x="250"'));
    await updated();
    advance(0.1);
    const [, asked, plain] = panel.children;
    expect(effectOn(asked, [120, 30, 180, 70])).to.eql(EFFECTS.scale);
    expect(opacityOf(plain)).to.equal(1);
  });

  it('goes on in an item that is rendered anew', async () => {
    const { panel } = await stage(item('homing'));
    const markup = item('homing value="a" enter="scale"');
    panel.insertAdjacentHTML('beforeend', markup);
    await updated();
    advance(0.15);
    const [edges, opacity] = [edgesOf(panel.lastChild), opacityOf(panel.lastChild)];
    panel.lastChild.outerHTML = markup;
    await updated();
    expectEdges(edgesOf(panel.lastChild), edges);
    expect(opacityOf(panel.lastChild)).to.be.closeTo(opacity, 0.02).and.below(0.9);
  });

  for (const index of [true, false])
    it(`is not made by the rows that a virtual list mounts as it scrolls, ${index ? 'with' : 'without'} an index`, async () => {
      const row = (i) =>
        `<p ${index ? `data-spring-index="${i}"` : ''} style="position: absolute; top: ${30 * i}px; margin: 0">${i}</p>`;
      const { box, rows } = await mount(`<spring-panel paused>
        <spring-each select="p" homing enter="fade"></spring-each>
        <div id="box" style="height: 90px; overflow: auto"><div id="rows" style="position: relative; height: 900px">${[0, 1, 3].map(row).join('')}</div></div>
      </spring-panel>`);
      box.onscroll = () => {
        rows.insertAdjacentHTML('beforeend', row(4));
        rows.children[1].insertAdjacentHTML('afterend', row(2));
      };
      box.scrollTop = 60;
      await frames(3);
      expect([...rows.children].map(opacityOf)).to.eql([1, 1, 0, 1, 1]);
    });
});

describe('leaving', () => {
  for (const [name, effect] of Object.entries(EFFECTS))
    it(`goes by exit="${name}", and says when it has gone`, async () => {
      const { panel, a } = await stage(item('homing') + item(`id="a" homing exit="${name}"`));
      const [exits, edges] = [record(panel, 'spring-exit'), edgesOf(a)];
      a.leaving = true;
      await updated();
      advance(0.15);
      if (name === 'none') expect([opacityOf(a), exits.length]).to.eql([0, 1]);
      else expect(effectOn(a, edges)).to.eql(effect);
      await finish();
      expect([exits.length, a.checkVisibility({ visibilityProperty: true })]).to.eql([1, false]);
      a.leaving = false;
      await finish();
      expectEdges(edgesOf(a), edges);
      expect(opacityOf(a)).to.equal(1);
    });
});
