// `exit`: an item is seen to go when its element is simply removed.
import { expect } from '@open-wc/testing';
import { carry, isOnTop, landAll } from '../../support/carrying.js';
import { mouse, preferReducedMotion, resetInput } from '../../support/input.js';
import { seenOf } from '../../support/played.js';
import {
  advance,
  edgesOf,
  expectEdges,
  finish,
  greatestJolt,
  likenessesIn,
  strip,
  updated,
} from '../../support/presence.js';
import { centre, frames, mount, record, sleep, until } from '../../support/scenes.js';

const STYLES = `<style>ul { width: 200px; margin: 0; padding: 0; list-style: none }
  li, spring-item { display: block; height: 40px; background: gold }</style>`;
const row = (id, inside = id) => `<li id="${id}">${inside}</li>`;
const rows = (ids) => [...ids].map((id) => row(id)).join('');
const many = (count) => rows(Array.from({ length: count }, (_, i) => `r${i}`));
const opacityOf = (element) => +getComputedStyle(element).opacity;

async function page(content, { each = 'exit="fall"', panel = 'paused', list = '' } = {}) {
  const scene = await mount(`${STYLES}<form id="form"><spring-panel ${panel}>
    <spring-each select="li" homing ${each}></spring-each><ul id="list" style="${list}">${content}</ul>
  </spring-panel></form>`);
  await frames(3);
  return scene;
}

describe('a removed item', () => {
  afterEach(resetInput);
  afterEach(() => preferReducedMotion(false));

  it('vanishes unless it has an exit', async () => {
    for (const each of ['', 'exit="none"']) {
      const { panel, b } = await page(rows('abc'), { each });
      b.remove();
      await updated();
      expect(likenessesIn(panel)).to.eql([]);
    }
  });

  it('falls and fades from its place while the others close up, and leaves nothing', async () => {
    const { panel, b, c } = await page(rows('abc'));
    const edges = edgesOf(b);
    b.remove();
    await updated();
    const [likeness] = likenessesIn(panel);
    expectEdges(edgesOf(likeness), edges);
    expect([opacityOf(likeness), centre(c).y]).to.eql([1, 100]);
    advance(0.15);
    expect(edgesOf(likeness)[1]).to.be.within(60, 120);
    expect(opacityOf(likeness)).to.be.within(0.1, 0.9);
    expect(centre(c).y).to.be.within(61, 99);
    await finish();
    expect([likenessesIn(panel), panel.atRest, getComputedStyle(panel).contain]).to.eql([
      [],
      true,
      'none',
    ]);
  });

  it('is played by the browser, and has gone by the time of rest', async () => {
    const { panel, b } = await page(rows('abc'), {
      each: 'exit="scale"',
      panel: 'time-scale="0.2"',
    });
    b.remove();
    await updated();
    const [likeness] = likenessesIn(panel);
    const isPlayed = ({ playState }) => playState === 'running';
    await until(() => likeness.getAnimations().some(isPlayed) && seenOf(likeness).width < 190);
    panel.timeScale = 3;
    await until(() => panel.atRest);
    expect(likenessesIn(panel)).to.eql([]);
  });

  it('is never found by the page, and runs, loads and submits nothing again', async () => {
    let made = 0;
    customElements.define(
      'a-counter',
      class extends HTMLElement {
        count = made++;
      },
    );
    window.loads = 0;
    const inside = `<a-counter></a-counter><input name="task" value="x"><input type="radio" name="r" checked>
      <iframe srcdoc="<script>top.loads++</script>" height="9"></iframe><img src="data:," onerror="loads++">`;
    const { panel, form, b, other } = await page(
      row('a', '<input id="other" type="radio" name="r">') + row('b', inside),
    );
    await until(() => window.loads === 2);
    const records = [];
    const observer = new MutationObserver((found) => records.push(...found));
    observer.observe(document.body, { childList: true, subtree: true });
    const events = record(document, 'spring-exit', 'spring-error', 'animationstart', 'toggle');
    b.remove();
    other.checked = true;
    await updated();
    await sleep(100);
    observer.disconnect();
    const [likeness] = likenessesIn(panel);
    expect(records.flatMap(({ addedNodes }) => [...addedNodes])).to.eql([]);
    expect([made, window.loads, other.checked, events]).to.eql([1, 2, true, []]);
    expect([...new FormData(form).keys()]).to.eql(['r']);
    expect([likeness.inert, panel.items.length, document.body.nextSibling]).to.eql([true, 1, null]);
    const { x, y } = centre(likeness);
    expect(panel.shadowRoot.elementsFromPoint(x, y)).not.to.include(likeness);
  });

  for (const [how, bringBack] of Object.entries({
    'its element': (a, b) => a.after(b),
    'its identity': (a) => a.insertAdjacentHTML('afterend', row('b')),
  }))
    it(`turns round with its speed when ${how} comes back`, async () => {
      const { panel, list, a, b } = await page(rows('abc'), { each: 'exit="fall" enter="scale"' });
      const home = edgesOf(b);
      b.remove();
      await updated();
      await sleep(0);
      const [likeness] = likenessesIn(panel);
      const before = await strip(likeness, 6);
      const opacity = opacityOf(likeness);
      bringBack(a, b);
      await updated();
      const back = list.children[1];
      expect(likenessesIn(panel)).to.eql([]);
      expectEdges(edgesOf(back), before.at(-1));
      expect(opacityOf(back)).to.be.closeTo(opacity, 0.02);
      const after = await strip(back, 60);
      expect(after[0][1]).to.be.above(before.at(-1)[1] + 2);
      expect(greatestJolt([...before, ...after])).to.be.below(3);
      await finish();
      expectEdges(edgesOf(back), home);
      expect(opacityOf(back)).to.equal(1);
    });

  it('makes no exit when it is only moved or rendered anew', async () => {
    const { panel, list, a } = await page(rows('abc'));
    a.remove();
    await updated();
    list.append(a);
    await updated();
    expect(likenessesIn(panel)).to.eql([]);
    list.innerHTML = rows('cb');
    await updated();
    expect(likenessesIn(panel).map(({ textContent }) => textContent)).to.eql(['a']);
  });

  it('goes on from its leaving, and is not seen again after that', async () => {
    const { panel, a, b } = await page(rows('abc'));
    a.dataset.springLeaving = '';
    await finish();
    b.dataset.springLeaving = '';
    await updated();
    advance(0.1);
    const [edges, opacity] = [edgesOf(b), opacityOf(b)];
    a.remove();
    b.remove();
    await updated();
    const [likeness, ...others] = likenessesIn(panel);
    expectEdges(edgesOf(likeness), edges);
    expect(opacityOf(likeness)).to.be.closeTo(opacity, 0.02);
    expect(others).to.eql([]);
  });

  const REMOVALS = {
    'a thousand rows': (list) => list.replaceChildren(),
    'their whole list': (list) => list.remove(),
  };
  for (const [what, remove] of Object.entries(REMOVALS)) {
    it(`is one of those in the window when ${what} go`, async () => {
      const { panel, list } = await page(many(1000));
      remove(list);
      await updated();
      expect(likenessesIn(panel).length).to.be.within(innerHeight / 40, innerHeight / 40 + 3);
      expect(document.documentElement.scrollHeight).to.be.at.most(40_000);
    });

    it(`is one of those that a scroller shows when ${what} go`, async () => {
      const { panel, list } = await page(many(1000), { list: 'max-height: 100px; overflow: auto' });
      list.scrollTop = 4010;
      await frames(3);
      remove(list);
      await updated();
      const seen = likenessesIn(panel).map((each) => [each.textContent, edgesOf(each)[1]]);
      expect(seen).to.eql([
        ['r100', -10],
        ['r101', 30],
        ['r102', 70],
      ]);
    });
  }

  for (const where of ['list', 'page'])
    it(`moves nothing in sight from above it, when the ${where} keeps its scroll anchored`, async function () {
      if (!CSS.supports('overflow-anchor', 'auto')) this.skip();
      const { list, r0, r5, r8, r9 } = await page(many(60), {
        list: where === 'list' ? 'height: 400px; overflow: auto' : '',
      });
      const scroller = where === 'list' ? list : document.scrollingElement;
      scroller.scrollTop = 100;
      await frames(3);
      const edges = [r5, r9].flatMap(edgesOf);
      r0.remove();
      r8.remove();
      await updated();
      await frames(3);
      const seen = [r5, r9].flatMap(edgesOf);
      scroller.scrollTop = 0;
      expectEdges(seen, edges);
    });

  it('is scrolled and cut off as its list is, and adds no scrollbar', async () => {
    const { panel, list, r2 } = await page(many(20), {
      panel: 'paused style="height: 100px; overflow: auto"',
      list: 'height: 100px; overflow: auto',
    });
    r2.remove();
    await updated();
    const [likeness] = likenessesIn(panel);
    list.scrollTop = 30;
    await frames(3);
    expect(edgesOf(likeness)[1]).to.equal(50);
    advance(0.2);
    await frames();
    expect([edgesOf(likeness.parentElement)[3], panel.scrollHeight]).to.eql([100, 100]);
  });

  it('stays where it was in a stack that is held by its bottom edge', async () => {
    const { panel, a, c } = await page(rows('abc'), {
      each: 'exit="fade"',
      panel: 'paused style="position: fixed; bottom: 0"',
    });
    const edges = [a, c].map(edgesOf);
    for (const each of [a, c]) {
      each.remove();
      await updated();
      advance(0.05);
    }
    likenessesIn(panel).forEach((likeness, i) => expectEdges(edgesOf(likeness), edges[i]));
    expect(likenessesIn(panel)).to.have.length(2);
  });

  it('leaves the others where they are in such a stack, also when that gets narrower', async () => {
    const { a, c } = await page(row('a', 'The widest of them') + rows('bc'), {
      panel: 'paused style="position: fixed; right: 0; bottom: 0"',
      list: 'width: auto',
    });
    const [, top] = edgesOf(c);
    a.remove();
    await updated();
    expect(edgesOf(c)[1]).to.equal(top);
  });

  it('goes from a pile at its angle, as a tag with a style of its own', async () => {
    const { panel, a } = await mount(`<style>spring-item { background: var(--tint) }</style>
      <spring-panel paused><spring-item id="a" x="90" y="90" angle="30" exit="scale" style="--tint: rgb(0, 128, 0)">Tag</spring-item></spring-panel>`);
    const edges = edgesOf(a);
    a.remove();
    await updated();
    const [likeness] = likenessesIn(panel);
    expectEdges(edgesOf(likeness), edges);
    expect(getComputedStyle(likeness.firstChild).backgroundColor).to.equal('rgb(0, 128, 0)');
  });

  it('goes from the bin that it was dropped on', async () => {
    const { root, panel, b } = await page(rows('abc'), {
      each: 'exit="fade"',
      panel: 'style="width: 200px; overflow: auto" time-scale="0.2"',
    });
    const style = 'position: absolute; inset: 300px auto auto 400px; padding: 40px';
    root.insertAdjacentHTML('beforeend', `<p data-spring-drop style="${style}">Bin</p>`);
    let seen;
    root.addEventListener('spring-receive', async () => {
      const held = centre(b);
      b.remove();
      await updated();
      const [likeness] = likenessesIn(panel);
      seen = [held, centre(likeness), !!likeness.closest(':popover-open')];
    });
    await carry(mouse, b, root.lastElementChild);
    await until(() => isOnTop(b) && centre(b).x > 400);
    await mouse.up(200);
    await until(() => seen);
    expectEdges(Object.values(seen[1]), Object.values(seen[0]), 2);
    expect(seen[2]).to.equal(true);
  });

  it('makes no exit when it is rendered anew in the panel that it was dragged to', async () => {
    const panelOf = (id, ids) =>
      `<spring-panel sortable scope="s"><spring-each select="li" homing exit="fall"></spring-each><ul id="${id}">${rows(ids)}</ul></spring-panel>`;
    const { root, panel, to, a, x } = await mount(
      `${STYLES}<div style="display: flex; gap: 50px">${panelOf('from', 'ab')}${panelOf('to', 'x')}</div>`,
    );
    let likenesses;
    root.addEventListener('spring-sort', async () => {
      a.remove();
      to.insertAdjacentHTML('afterbegin', row('a'));
      await updated();
      likenesses = likenessesIn(panel);
    });
    await landAll();
    await carry(mouse, a, x);
    await mouse.up(200);
    await until(() => likenesses);
    expect(likenesses).to.eql([]);
  });

  it('vanishes at once under reduced motion', async () => {
    await preferReducedMotion(true);
    const { panel, b } = await page(rows('abc'), { panel: '' });
    b.remove();
    await updated();
    expect(likenessesIn(panel)).to.eql([]);
  });
});
