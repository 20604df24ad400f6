import { expect } from '@open-wc/testing';
import { mouse, press, resetInput } from '../support/input.js';
import { centre, frames, item, mount, until } from '../support/scenes.js';

const rows = (count, attributes = '') =>
  item(`homing ${attributes} style="display: block; height: 40px"`, 'Row').repeat(count);
const box = (content, style = '') =>
  `<div id="box" style="width: 300px; height: 196px; overflow: auto; ${style}">${content}</div>`;
const sortable = (content) => `<spring-panel sortable>${content}</spring-panel>`;
const TALL = '<div style="height: 3000px"></div>';

async function untilStill(read) {
  for (let last; last !== (last = read());) await frames(6);
}

describe('a row that is held at an edge', () => {
  afterEach(resetInput);

  for (const [name, markup] of [
    ['inside the panel', sortable(box(rows(8)))],
    ['around the panel', box(sortable(rows(8)))],
  ]) {
    it(`scrolls a box ${name} to the end of its content, and no further`, async () => {
      const { box, panel } = await mount(markup);
      await mouse.down(panel.items[1]);
      // Just inside the edge, with the row sticking out. Beyond it, WebKit scrolls by itself too.
      await mouse.by(40, 133);
      await until(() => box.scrollTop > 100);
      await untilStill(() => box.scrollTop);
      // The row is still catching up with the last of the scroll, and levelling itself.
      panel.advance(2);
      await frames();
      expect(box.scrollTop).to.equal(8 * 40 - 196);
      const bottomOf = (element) => element.getBoundingClientRect().bottom;
      if (panel.contains(box)) expect(bottomOf(panel.items[1])).to.be.closeTo(bottomOf(box), 1);
      // WebKit keeps the overflow of an earlier pose until the box is next laid out.
      box.style.width = '301px';
      expect(box.scrollHeight).to.be.closeTo(8 * 40, 3);
      expect(box.scrollWidth).to.be.closeTo(box.clientWidth, 1);
    });
  }

  it('scrolls a box inside the panel to the place that keys choose', async () => {
    const { box: scroller, panel } = await mount(sortable(box(rows(8))));
    panel.items[0].focus();
    await press(' ', 'End');
    expect(scroller.scrollTop).to.equal(8 * 40 - 196);
  });

  it('scrolls only towards the edge that the pointer is moving to', async () => {
    const { box: scroller } = await mount(box(sortable(rows(20))));
    scroller.scrollTop = 240;
    await frames();
    await mouse.down({ x: 100, y: 15 });
    await mouse.by(0, 10);
    await frames(10);
    expect(scroller.scrollTop).to.equal(240);
    await mouse.by(0, -15);
    await until(() => scroller.scrollTop < 200);
  });

  for (const [name, markup, scrolled] of [
    [
      'a box whose overflow is hidden that way',
      box(sortable(rows(20)), 'overflow: auto hidden; margin-top: 400px'),
      ({ box }) => box.scrollTop,
    ],
    [
      'a page that is locked',
      `<style>body { overflow: hidden }</style>${sortable(rows(40))}`,
      () => scrollY,
    ],
    [
      'the page behind a fixed box',
      `<div style="position: fixed; inset: 0">${sortable(rows(14))}</div>${TALL}`,
      () => scrollY,
    ],
  ]) {
    it(`does not scroll ${name}`, async () => {
      const scene = await mount(markup);
      await mouse.down({ x: 100, y: 460 });
      await mouse.by(0, 130);
      await frames(10);
      expect([scene.panel.matches(':state(dragging)'), scrolled(scene)]).to.deep.equal([true, 0]);
    });
  }
});

describe('a wide row that is held by a handle at its end', () => {
  afterEach(resetInput);

  for (const grab of ['y', 'both']) {
    it(`is level with grab="${grab}"`, async () => {
      const handle = '<div data-spring-handle style="width: 30px; height: 40px"></div>';
      const row = item(`homing grab="${grab}" style="display: block; width: 540px"`, handle);
      const { panel } = await mount(
        `<spring-panel sortable paused>${row.repeat(5)}</spring-panel>`,
      );
      const [first] = panel.items;
      await mouse.down(first.firstChild);
      await mouse.by(0, 90);
      panel.advance(0.1);
      if (grab === 'y') expect(first.rotation).to.equal(0);
      panel.advance(2.4);
      expect(first.rotation).to.be.closeTo(0, 0.1);
      expect(centre(first.firstChild).y).to.be.closeTo(110, 0.5);
    });
  }
});
