// What a change costs, counted in reads of layout and so the same on any machine.
import { expect } from '@open-wc/testing';
import { devtools, mouse, resetInput } from '../support/input.js';
import {
  block,
  centre,
  expectAt,
  frames,
  hook,
  inkAt,
  item,
  mount,
  panelOf,
  stage,
  until,
} from '../support/scenes.js';

/** How often these methods are called while `act` runs. By default, how often a box is measured, or asked whether it is rendered. */
async function readsDuring(act, names = ['getBoundingClientRect', 'checkVisibility']) {
  let count = 0;
  const methods = names.map((name) => {
    const owner = name in window ? window : Element.prototype;
    return [owner, name, owner[name]];
  });
  for (const [owner, name, method] of methods) {
    owner[name] = function (...given) {
      count++;
      return method.apply(this, given);
    };
  }
  try {
    await act();
    await frames();
  } finally {
    for (const [owner, name, method] of methods) owner[name] = method;
  }
  return count;
}

const ROWS = item('homing style="display: block"', block()).repeat(30);
const SCROLLS = 'height: 100px; overflow: auto';

async function atRest(markup) {
  const scene = await mount(markup);
  scene.panel.settle();
  await frames(4);
  return scene;
}

describe('nothing is measured', () => {
  for (const [name, markup, top] of [
    ['the panel', `<spring-panel id="box" style="${SCROLLS}">${ROWS}</spring-panel>`, 20],
    [
      'a box in it',
      `<spring-panel><div id="box" style="${SCROLLS}">${ROWS}</div></spring-panel>`,
      20 - 90,
    ],
  ]) {
    it(`for a scroll of ${name}, and a position is right when it is read`, async () => {
      const { panel, box } = await atRest(markup);
      const [first] = panel.items;
      expect(await readsDuring(() => (box.scrollTop = 90))).to.equal(0);
      expect([first.position.y, centre(first).y]).to.deep.equal([top, 20 - 90]);
    });
  }

  it('for a colour or an opacity on items at home or away, or for reading their positions', async () => {
    const { panel } = await atRest(`<spring-panel paused>${ROWS}</spring-panel>`);
    const { items } = panel;
    items[0].moveTo(123.456, 78.9);
    const fade = () => {
      for (const each of items)
        Object.assign(each.style, { opacity: each.position.y / 2000, backgroundColor: 'red' });
    };
    expect(await readsDuring(fade)).to.equal(0);
  });

  it('but a margin, or a `style` that is replaced, is noticed', async () => {
    const { panel } = await atRest(
      `<spring-panel paused style="height: 2000px">${ROWS}</spring-panel>`,
    );
    const [first, second] = panel.items;
    first.style.marginTop = '10px';
    panel.settle();
    expect(second.position.y).to.equal(70);
    second.moveTo(200, 200);
    second.setAttribute('style', 'display: block');
    await frames();
    expectAt(centre(second), 200, 200);
  });
});

describe('ten times the items take about ten times the reads', () => {
  async function expectLinear(act) {
    const reads = [];
    for (const count of [1, 10, 100]) {
      const { panel, root } = await stage('', 'paused gravity="0" air-drag="0"');
      reads.push(await readsDuring(() => act(panel, count)));
      root.remove();
    }
    // The first run only fetches the code.
    expect(reads[2] / reads[1]).to.be.within(2, 11);
  }

  it('when each is pushed as it is added', () =>
    expectLinear((panel, count) => {
      for (let i = 1; i <= count; i++) {
        panel.insertAdjacentHTML('beforeend', item('x="300" y="200"'));
        panel.lastChild.applyImpulse(i, 0);
      }
      expect(panel.items.map(({ velocity }) => velocity.x)).to.deep.equal(
        panel.items.map((_, i) => i + 1),
      );
    }));

  it('when each can snap to as many targets', () =>
    expectLinear((panel, count) => {
      panel.innerHTML = (item('x="300" y="200" snap="i"') + '<i>·</i>').repeat(count);
      return panel.updateComplete;
    }));
});

describe('each item is measured once', () => {
  it('when all are moved in the DOM, and their wrapper changes size', async () => {
    const { panel, box } = await atRest(
      `<spring-panel paused><div id="box">${ROWS}</div></spring-panel>`,
    );
    const once = await readsDuring(() => panel.measure());
    const reads = await readsDuring(() => {
      box.style.paddingTop = '10px';
      box.append(...[...box.children].reverse());
    });
    expect(reads).to.be.within(once, 1.2 * once);
  });
});

describe('a sort measures nothing for a new place, and so', () => {
  afterEach(resetInput);

  it('reads as much in a list of 300 as in one of 30', async () => {
    const reads = [];
    for (const rows of [ROWS, ROWS.repeat(10)]) {
      const { root, panel } = await atRest(`<spring-panel paused sortable>${rows}</spring-panel>`);
      await mouse.down(panel.items[2]);
      await mouse.by(0, 10);
      reads.push(await readsDuring(() => mouse.by(0, 200)));
      await mouse.up();
      root.hidden = true;
    }
    expect(reads[1]).to.be.below(1.5 * reads[0]);
  });
});

describe('many panels that come at once', () => {
  async function layoutCount() {
    await devtools('Performance.enable');
    const { metrics } = await devtools('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'LayoutCount').value;
  }

  for (const [name, content] of Object.entries({
    tags: item('homing', block()).repeat(2),
    'matched elements': '<spring-each select="p" homing></spring-each><p>One</p><p>Two</p>',
    texts: `<spring-text>${'word '.repeat(70)}</spring-text>`,
    'hanging items': hook() + item('to="hook"'),
    lines: `<clothes-line>${item('', block()).repeat(2)}</clothes-line>`,
  })) {
    it(`share the layouts of the page: with ${name}`, async () => {
      const panel = `<spring-panel>${content}</spring-panel>`;
      // The first fetches the code.
      await mount(panel);
      const before = await layoutCount();
      await mount(panel.repeat(50));
      expect((await layoutCount()) - before).to.be.within(1, 10);
    });
  }
});

describe('a panel far out of view', () => {
  afterEach(() => scrollTo(0, 0));
  const pixelsOf = ({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas');
    // One that was never drawn on has the default size, and no memory.
    return canvas.hasAttribute('width') ? canvas.width * canvas.height : 0;
  };

  it('holds no canvas pixels, except to be printed, and draws its springs as it comes near', async () => {
    const { root } = await mount(panelOf(hook() + item('to="hook"')).repeat(10));
    const [first, last] = [root.firstChild, root.lastChild];
    expect([pixelsOf(first) > 0, pixelsOf(last)]).to.deep.equal([true, 0]);
    dispatchEvent(new Event('beforeprint'));
    expect(inkAt(last, 300, 60)[3]).to.be.above(0);
    dispatchEvent(new Event('afterprint'));
    expect(pixelsOf(last)).to.equal(0);

    last.scrollIntoView();
    await until(() => pixelsOf(last) && !pixelsOf(first));
    expect(inkAt(last, 300, 60)[3]).to.be.above(0);
  });
});

for (const [name, row, source] of [
  ['tags', item('homing class="row" style="display: block"', block()), ''],
  [
    'matched elements',
    `<div class="row">${block()}</div>`,
    '<spring-each select=".row" homing></spring-each>',
  ],
]) {
  describe(`a list of 500 ${name}`, () => {
    const list = () => atRest(`<spring-panel>${source}${row.repeat(500)}</spring-panel>`);

    it('costs one rectangle a row for a class on one, and reads the styles of that one', async () => {
      const { panel } = await list();
      const toggle = () => panel.lastChild.classList.toggle('marked');
      expect(await readsDuring(toggle)).to.be.within(500, 530);
      expect(await readsDuring(toggle, ['getComputedStyle'])).to.be.below(40);
    });

    it('animates the rows in sight when one is added, and has the others in place at once', async () => {
      const { panel } = await list();
      panel.timeScale = 0.01;
      const rows = [...panel.querySelectorAll('.row')];
      rows[0].insertAdjacentHTML('beforebegin', row);
      await until(() => rows[0].getAnimations().length);
      const inSight = Math.ceil(innerHeight / 40);
      const moving = rows.filter((each) => each.getAnimations().length);
      expect(moving.slice(0, inSight)).to.eql(rows.slice(0, inSight));
      expect(moving.length).to.be.below(inSight + 4);
      expect(centre(rows[0]).y).to.be.closeTo(20, 2);
      expect(centre(rows[499]).y).to.equal(500 * 40 + 20);
    });
  });
}

describe('a list that is far out of view', () => {
  it('reads nothing for a resize or a class on the page, and is right when it is read', async () => {
    const { root, panel } = await atRest(
      `<div style="width: 400px; padding-top: 5000px"><spring-panel>${ROWS}</spring-panel></div>`,
    );
    const reads = await readsDuring(async () => {
      root.firstChild.style.width = '300px';
      root.className = 'other';
      dispatchEvent(new Event('resize'));
      await frames(8);
    });
    expect(reads).to.equal(0);
    expectAt(panel.firstChild.position, 150, 20);
    expect(panel.firstChild.style.translate).to.equal('');
  });
});
