import { expect } from '@open-wc/testing';
import { devtools, mouse, press, resetInput } from '../support/input.js';
import { announced, block, centre, frames, item, mount, until } from '../support/scenes.js';

const list = (content, style = '') =>
  mount(`<spring-panel paused style="width: 400px; ${style}">${content}</spring-panel>`);

describe('an item that changes size', () => {
  const row = (id = '') => item(`id="${id}" homing style="display: block"`, block(100, 40));

  for (const [name, style, grow, edge] of [
    ['its top in a column', '', 'height', 'top'],
    [
      'its bottom in a stack at the bottom',
      'display: grid; align-content: end; height: 500px',
      'height',
      'bottom',
    ],
    ['its left in a row', 'display: flex', 'width', 'left'],
    ['its right in a right-to-left row', 'display: flex; direction: rtl', 'width', 'right'],
    ['its right in vertical writing', 'writing-mode: vertical-rl', 'width', 'right'],
  ]) {
    it(`keeps ${name}`, async () => {
      const { panel, a } = await list(row() + row('a') + row(), style);
      panel.advance(1);
      const before = a.getBoundingClientRect()[edge];
      a.firstChild.style[grow] = '180px';
      await frames();
      expect(a.getBoundingClientRect()[edge]).to.be.closeTo(before, 0.01);
      panel.advance(0.1);
      expect(a.getBoundingClientRect()[edge]).to.be.closeTo(before, 0.01);
    });
  }

  it('starts from its old top when it opens as the one above closes', async () => {
    const details = (open) =>
      `<details name="one" ${open}><summary>More</summary>${block(100, 200)}</details>`;
    const { panel } = await list(
      ['open', ''].map((open) => item('homing style="display: block"', details(open))).join(''),
    );
    panel.advance(1);
    const [, second] = panel.items;
    const { top } = second.getBoundingClientRect();
    second.querySelector('details').open = true;
    await frames();
    expect(second.getBoundingClientRect().top).to.be.closeTo(top, 0.01);
    panel.settle();
    expect(second.getBoundingClientRect().top).to.be.closeTo(top - 200, 0.01);
  });
});

describe('a scroll moves homing items at once, with no spring', () => {
  afterEach(resetInput);
  const row = (style = '') => item(`homing style="display: block; ${style}"`, block(100, 40));

  it('of a box inside the panel', async () => {
    const { panel, box } = await list(
      `<div id="box" style="height: 100px; overflow: auto">${row().repeat(9)}</div>`,
    );
    panel.advance(1);
    box.scrollTop = 90;
    await frames();
    expect(panel.items.map((each) => centre(each).y)).to.deep.equal(
      panel.items.map((_, i) => 40 * i + 20 - 90),
    );
  });

  it('of the page, for one that is slotted through a closed shadow root', async () => {
    const { host } = await mount(`<div id="host">${row()}</div>${block(10, 2000)}`);
    const shadow = host.attachShadow({ mode: 'closed' });
    shadow.innerHTML = '<spring-panel paused><slot></slot></spring-panel>';
    const panel = shadow.firstChild;
    await until(() => panel.items.length);
    panel.advance(1);
    scrollTo(0, 300);
    panel.measure();
    expect(centre(host.firstChild).y).to.equal(20 - 300);
  });

  it('of the page, for one that is sticky and is then pressed', async () => {
    const { panel } = await list(row('position: sticky; top: 0') + block(10, 2000));
    panel.advance(1);
    scrollTo(0, 300);
    await frames();
    await mouse.down({ x: 50, y: 20 });
    await frames();
    panel.advance(0.1);
    expect(centre(panel.items[0]).y).to.be.closeTo(20, 0.01);
  });
});

describe('a homing item follows, with no call of measure()', () => {
  for (const [name, change] of [
    ['a class on its wrapper', ({ wrapper }) => (wrapper.className = 'lower')],
    [
      'new content beside it',
      ({ wrapper }) => wrapper.insertAdjacentHTML('afterbegin', block(10, 50)),
    ],
    ['content beside it that grows', ({ head }) => (head.firstChild.style.height = '90px')],
  ]) {
    it(name, async () => {
      const scene = await list(
        `<style>.lower { position: relative; top: 50px }</style><div id="head">${block()}</div><div id="wrapper">${item('id="a" homing style="display: block"')}</div>`,
        'height: 300px',
      );
      const { panel, a } = scene;
      panel.advance(1);
      await frames();
      change(scene);
      await frames();
      expect(centre(a).y).to.be.closeTo(60, 0.01);
      panel.settle();
      expect([centre(a).y, a.position.y]).to.deep.equal([110, 110]);
    });
  }
});

describe("a panel's items", () => {
  afterEach(resetInput);

  it('can each be focused, by script or by a click', async () => {
    const { panel } = await list(item('homing').repeat(3));
    const [, second, third] = panel.items;
    third.focus();
    expect(document.activeElement === third).to.equal(true);
    await mouse.click(second);
    expect(document.activeElement === second).to.equal(true);
    expect(panel.querySelectorAll('[tabindex]')).to.have.length(1);
  });

  it('have one tab stop, also after the one that has it is cloned', async () => {
    const { panel } = await list(item('homing').repeat(2));
    panel.firstChild.focus();
    panel.append(panel.firstChild.cloneNode(true));
    await panel.updateComplete;
    expect([...panel.children].map(({ tabIndex }) => tabIndex)).to.eql([0, -1, -1]);
  });

  it('are let go of if they were removed while the panel was out of the page', async () => {
    const { root, panel, a } = await list(item('id="a" homing') + item('homing'));
    a.moveTo(200, 100);
    panel.remove();
    a.remove();
    root.append(panel);
    await until(() => !a.style.translate);
  });

  it('fill a panel that had no width at first, once it has', async () => {
    const { root, panel } = await mount(
      `<aside style="width: 0"><spring-panel>${item('x="9"')}</spring-panel></aside>`,
    );
    root.firstChild.style.width = '700px';
    await until(() => panel.clientWidth === 700);
  });

  it('are named by the text that they show', async () => {
    const { panel, a } = await list(
      item(
        'id="a" homing',
        '<style>b{color:red}</style>Hi <script type="text/plain">no</script><i hidden>no</i><i aria-hidden="true">★</i><b>there</b>',
      ),
    );
    a.focus();
    await press(' ');
    expect(announced(panel)).to.match(/^Picked up Hi there\. /);
  });

  it('are groups that a screen reader can browse, and an application, which gets keys, while focused', async () => {
    const { a } = await list(item('id="a" homing label="First"') + item('homing label="Second"'));
    const roles = async () => {
      const { nodes } = await devtools('Accessibility.getFullAXTree');
      const roleOf = (label) => nodes.find(({ name }) => name?.value === label).role.value;
      return ['First', 'Second'].map(roleOf).join();
    };
    expect(await roles()).to.equal('group,group');
    a.focus();
    expect(await roles()).to.equal('application,group');
    await press('ArrowRight');
    await until(async () => (await roles()) === 'group,application');
  });
});
