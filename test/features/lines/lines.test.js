import { expect } from '@open-wc/testing';
import { serve } from '../../support/feeds.js';
import { mouse, press, resetInput } from '../../support/input.js';
import { button, card } from '../../support/lines.js';
import {
  block,
  expectAt,
  frames,
  item,
  mount,
  panelOf,
  record,
  stage,
  until,
} from '../../support/scenes.js';

const lines = (ids, around = (line) => line) =>
  panelOf(
    `<clothes-line id="top" y="30" drop-to="basket">${ids.map(card).join('')}</clothes-line>` +
      around('<clothes-line id="basket" name="picked" y="230" drop-to="top"></clothes-line>'),
    '',
  );

describe('a disabled line', () => {
  afterEach(resetInput);

  for (const [name, disable] of [
    ['by its fieldset', ({ fields }, on) => (fields.disabled = on)],
    ['by its attribute', ({ basket }, on) => basket.toggleAttribute('disabled', on)],
    ['by its property', ({ basket }, on) => (basket.disabled = on)],
  ]) {
    it(`${name} takes nothing, gives nothing and submits nothing`, async () => {
      const fieldset = (line) =>
        `<fieldset id="fields" style="display: contents">${line}</fieldset>`;
      const scene = await mount(`<form id="form">${lines(['a', 'b'], fieldset)}</form>`);
      const { panel, form, basket, a, b } = scene;
      basket.value = ['b'];
      disable(scene, true);
      panel.settle();
      const events = record(panel, 'spring-drop', 'change');
      await mouse.drag(a, 0, 200);
      panel.settle();
      a.focus();
      await press(' ', 'ArrowDown', ' ');
      panel.settle();
      await mouse.click(a);
      expect(button(panel, 'Move to basket')).to.equal(undefined);
      await mouse.drag(b, 0, -200);
      expect([events, [...basket.value], [...new FormData(form)]]).to.deep.equal([[], ['b'], []]);

      disable(scene, false);
      panel.settle();
      await mouse.drag(a, 0, 200);
      await until(() => basket.value.length === 2);
      expect([new FormData(form).getAll('picked').sort(), basket.form === form]).to.deep.equal([
        ['a', 'b'],
        true,
      ]);
    });
  }
});

describe('going Back to a page that is loaded afresh', () => {
  afterEach(resetInput);

  it('restores the picks, and leaves an item that is new since then on its line', async () => {
    // Firefox restores no form that came with `no-store`.
    const headers = { 'content-type': 'text/html', 'cache-control': 'no-cache' };
    const script = '<script type="module" src="/dist/cdn/spring-panel.js"></script>';
    const lateItem = '<script>if (!frameElement.dataset.later) d.remove()</script>';
    const form = `<form>${lines(['a', 'b', 'c', 'd'])}</form>`;
    const src = await serve(
      'picks',
      `<!doctype html><body style="margin: 0">${script}${form}${lateItem}`,
      { headers },
    );
    const elsewhere = await serve('elsewhere', '<!doctype html><title>Elsewhere</title>', {
      headers,
    });
    const { frame } = await mount(
      `<iframe id="frame" src="${src}" width="700" height="500" style="border: 0"></iframe>`,
    );
    const valueOf = (id) => frame.contentDocument.getElementById(id)?.value?.join();
    await until(() => valueOf('top') === 'a,b,c');
    await frames();
    await mouse.drag({ x: 300, y: 70 }, 0, 200);
    await until(() => valueOf('basket') === 'b');

    frame.contentWindow.location.href = elsewhere;
    await until(
      () =>
        frame.contentDocument.title === 'Elsewhere' &&
        frame.contentDocument.readyState === 'complete',
    );
    frame.dataset.later = 'yes';
    frame.contentWindow.history.back();
    await until(() => valueOf('basket') === 'b');
    await frame.contentDocument.querySelector('spring-panel').updateComplete;
    expect([valueOf('top'), valueOf('basket')]).to.deep.equal(['a,c,d', 'b']);
  });
});

describe('cards on a line', () => {
  const cards = (...widths) => widths.map((width) => item('', block(width, 60))).join('');
  const boxesOf = (line) => line.items.map((each) => each.getBoundingClientRect());

  for (const widths of [
    [150, 150],
    [100, 100, 100],
    [60, 170, 60],
  ]) {
    it(`of ${widths.join(', ')} px are whole and apart in 360 px`, async () => {
      const { panel, line } = await stage(
        `<clothes-line id="line">${cards(...widths)}</clothes-line>`,
        'paused',
        'width: 360px',
      );
      panel.settle();
      let edge = 0;
      for (const { left, right } of boxesOf(line)) {
        expect(left).to.be.at.least(edge - 0.5);
        edge = right;
      }
      expect(edge).to.be.at.most(360.5);
    });
  }

  const between = (ends, count) =>
    stage(
      `<spring-anchor id="a" x="10%" y="40"></spring-anchor><spring-anchor id="b" x="90%" y="60"></spring-anchor>
      <clothes-line id="line" y="40" ${ends}>${cards(...Array(count).fill(80))}</clothes-line>`,
      'paused',
      'width: 320px',
    );

  for (const [ends, count, first, last] of [
    ['from="a" to="b"', 4, [32, 40], [288, 60]],
    ['from="a" to="b"', 7, [32, 40], [288, 60]],
    ['to="b"', 5, [0, 40], [288, 60]],
  ])
    it(`stay tied with ${ends}, though ${count} are too many for 320 px`, async () => {
      const { panel, line } = await between(ends, count);
      panel.advance(10);
      const points = panel.links.flatMap((link) => link.points).sort((a, b) => a.x - b.x);
      expectAt(points[0], ...first);
      expectAt(points.at(-1), ...last);
      const boxes = boxesOf(line);
      boxes.slice(1).forEach(({ left }, i) => expect(left - boxes[i].left).to.be.above(24));
      expect([boxes[0].left > -0.5, boxes.at(-1).right < 320, panel.atRest]).to.eql([
        true,
        true,
        true,
      ]);
    });

  it('that would hide each other between anchors run on, apart', async () => {
    const { panel, line } = await between('from="a" to="b"', 20);
    panel.settle();
    const boxes = boxesOf(line);
    boxes.slice(1).forEach(({ left }, i) => expect(left).to.be.above(boxes[i].right));
  });

  it('hang by their top when a value takes them from outside', async () => {
    const { panel, line, a } = await stage(
      `<clothes-line id="line" y="50"></clothes-line>${item('id="a" x="50" y="50"', block(60, 80))}`,
    );
    line.value = ['a'];
    await panel.updateComplete;
    panel.settle();
    expect(a.getBoundingClientRect().top).to.be.closeTo(panel.links[0].points.at(-1).y, 0.5);
  });

  it('that run on show one that is added', async () => {
    const { panel, line } = await stage(
      `<clothes-line id="line">${cards(150, 150, 150, 150)}</clothes-line>`,
      '',
      'width: 360px',
    );
    panel.settle();
    line.insertAdjacentHTML('beforeend', cards(150));
    await until(() => line.items.length === 5 && boxesOf(line)[4].right <= 360);
    expect(boxesOf(line)[4].left).to.be.at.least(0);
  });
});
