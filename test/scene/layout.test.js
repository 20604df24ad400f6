import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { expectCollected } from '../support/retention.js';
import {
  block,
  centre,
  expectAt,
  frames,
  hook,
  item,
  mount,
  panelOf,
  record,
  sleep,
  stage,
  until,
} from '../support/scenes.js';
import { spyOn } from '../support/spy.js';

const pendulum = hook() + item('id="bob" to="hook" rest-length="120" stiffness="98"');

describe('homes', () => {
  it('put the centre at any CSS length, from the padding box', async () => {
    const { panel, a, b, c, d } = await stage(
      item('id="a" x="50%" y="3rem"') +
        item(
          'id="b" x="calc(100% - 40px)" y="min(10em, 90%)" style="font-size: 10px; margin: 9px"',
        ) +
        `<div style="position: relative; left: 33px; --at: 25%">${item('id="c" x="var(--at)" y="120px"')}</div>` +
        item('id="d" x="100"'),
      'paused',
      'box-sizing: border-box; border: 10px solid; padding: 25px',
    );
    for (const [element, x, y] of [
      [a, 290, 48],
      [b, 540, 100],
      [c, 145, 120],
      [d, 100, 190],
    ]) {
      expectAt(element.position, x, y, 0.01);
      expectAt(centre(element, panel), x + 10, y + 10, 0.05);
    }
  });

  it('leave an item with no x or y in its flex or grid place', async () => {
    const { panel, a, b } = await stage(
      item('id="a"') + item('id="b"'),
      'paused',
      'display: grid; grid-template-columns: 1fr 1fr; place-items: center',
    );
    expectAt(a.position, 150, 200);
    expectAt(centre(b, panel), 450, 200);
    panel.advance(5);
    expectAt(centre(b, panel), 450, 380);
  });

  it('move anchors and pinned items, but not free ones', async () => {
    const scene = await stage(
      pendulum + item('id="pin" x="50" y="50" mass="Infinity"') + item('id="free" x="100" y="100"'),
    );
    scene.hook.x = 400;
    scene.pin.setAttribute('y', '80');
    scene.pin.angle = 30;
    scene.free.x = 200;
    await scene.panel.updateComplete;
    expectAt(centre(scene.hook, scene.panel), 400, 20);
    expectAt(centre(scene.pin, scene.panel), 50, 80);
    expect(scene.pin.rotation).to.be.closeTo(30, 1e-9);
    expectAt(scene.free.position, 100, 100);
    scene.panel.advance(10);
    expectAt(scene.bob.position, 400, 150);
    scene.panel.reset();
    expectAt(centre(scene.free, scene.panel), 200, 100);
    expect(scene.panel.time).to.equal(0);
  });

  it('start hung items one rest length away: below, fanned out, in chains, or where they fit', async () => {
    const { panel, ...at } = await stage(
      item('id="tail" to="middle" rest-length="50"') +
        item('id="middle" to="hook"', '') +
        hook(100, 20) +
        hook(300, 20, 'fan') +
        item('id="f1" to="fan"') +
        item('id="f2" to="fan"') +
        hook(420, 20, 'l') +
        hook(540, 20, 'r') +
        item('id="both" to="#l, #r"') +
        hook(300, 395, 'low') +
        item('id="up" to="low"'),
    );
    expectAt(at.middle.position, 100, 120);
    expectAt(at.tail.position, 100, 170);
    expectAt(at.both.position, 480, 100);
    expect(at.f2.position.x - 300)
      .to.be.closeTo(300 - at.f1.position.x, 0.01)
      .and.above(20);
    expect(at.up.position.y).to.be.below(380);
    for (const link of panel.links) expect(link.tension).to.be.closeTo(0, 0.01);
  });
});

describe("the author's DOM", () => {
  it('gets no attribute but style and tabindex, and no node moved', async () => {
    const { root, panel } = await stage(pendulum + `<clothes-line>${item('')}</clothes-line>`);
    const strip = () => root.innerHTML.replace(/ (style|tabindex)="[^"]*"/g, '');
    const before = strip();
    panel.items[0].mass = 3;
    panel.advance(1);
    expect(strip())
      .to.equal(before)
      .and.to.contain('<spring-item id="bob" to="hook" rest-length="120" stiffness="98">');
  });

  it('keeps the pose when a framework rewrites style at rest', async () => {
    const { panel, bob } = await stage(pendulum);
    panel.settle();
    bob.setAttribute('style', 'color: red');
    await Promise.resolve();
    await panel.updateComplete;
    expectAt(centre(bob, panel), 300, 150);
    expect(panel.atRest).to.equal(true);
  });

  it('keeps the pose under transition: all, from the start or added later', async () => {
    const { root, panel, a, b } = await stage(
      item('id="a" x="100" y="100" style="transition: all 5s"') + item('id="b" x="200" y="100"'),
    );
    root.insertAdjacentHTML('beforeend', '<style>#b { transition: all 5s }</style>');
    a.moveTo(300, 200);
    expectAt(centre(a, panel), 300, 200);
    await frames();
    b.moveTo(400, 200);
    await frames(3);
    expectAt(centre(b, panel), 400, 200);
    a.style.cssText = 'transition: all 5s';
    panel.advance(0.3);
    expectAt(centre(a, panel), a.position.x, a.position.y);
  });

  it('leaves transform and scale to the author, and turns about the centre whatever the origin', async () => {
    const { panel, a, b } = await stage(
      item('id="a" x="100" y="100" style="transform: translateX(10px); scale: 2"') +
        item('id="b" x="300" y="100" angle="40" style="transform-origin: 0 0"'),
    );
    panel.measure();
    expectAt(centre(a, panel), 120, 100);
    expect(a.getBoundingClientRect().width).to.equal(120);
    expectAt(centre(b, panel), 300, 100);
  });
});

describe('a panel', () => {
  const places = {
    scaled: 'transform: scale(0.5)',
    turned: 'rotate: 30deg',
    zoomed: 'zoom: 1.5',
    'right to left': 'direction: rtl',
    'in vertical writing': 'writing-mode: vertical-rl',
    'scaled to nothing': 'scale: 0',
    hidden: 'display: none',
  };
  for (const [name, style] of Object.entries(places)) {
    it(`behaves the same when mounted ${name}`, async () => {
      const { panel, bob, around } = await mount(
        `<div id="around" style="${style}">${panelOf(pendulum)}</div>`,
      );
      if (name === 'hidden') around.style = '';
      await frames();
      panel.advance(10);
      around.style = '';
      expectAt(bob.position, 300, 150);
      expectAt(centre(bob, panel), 300, 150);
    });
  }

  it('shows its items in their places after swinging in with perspective', async () => {
    const { around, panel, bob } = await mount(
      `<style>@keyframes swing { from { rotate: x -60deg } }</style>
      <div style="perspective: 800px"><div id="around" style="animation: swing 0.5s">${panelOf(pendulum)}</div></div>`,
    );
    await around.getAnimations()[0].finished;
    await frames();
    panel.advance(10);
    expectAt(centre(bob, panel), 300, 150);
  });

  it('is tall enough to see with no height, and takes any height that it is given', async () => {
    const { a, b, c, d } = await mount(
      `<spring-panel id="a">${pendulum}</spring-panel><spring-panel id="b" style="height: 40px"></spring-panel>` +
        `<spring-panel id="c" style="display: flex">${pendulum}</spring-panel><spring-panel id="d">${block(10, 500)}</spring-panel>`,
    );
    expect([a, b, c, d].map((panel) => panel.clientHeight)).to.deep.equal([300, 40, 300, 500]);
  });

  for (const layout of ['display: flex; justify-content: center', 'display: grid']) {
    it(`makes room for what hangs from content laid out by "${layout}", unless it has a height`, async () => {
      const { panel, peg, bob } = await mount(
        `<spring-panel paused style="width: 600px; align-items: start; place-content: start center; ${layout}">
          <spring-anchor id="peg">${block(20, 20)}</spring-anchor>${item('id="bob" to="peg"')}
        </spring-panel>`,
      );
      expectAt(peg.position, 300, 10);
      expectAt(bob.position, 300, 110);
      const heightWith = (height) => {
        panel.style.height = height;
        panel.measure();
        return panel.clientHeight;
      };
      expect(['', '150px', '0px', '500px', ''].map(heightWith)).to.deep.equal([
        300, 150, 0, 500, 300,
      ]);
      panel.style.transition = 'all 5s';
      panel.measure();
      expect([panel.getAnimations(), panel.clientHeight]).to.deep.equal([[], 300]);
      panel.style.transition = '';
      bob.remove();
      expect(heightWith('')).to.equal(20);
    });
  }

  it('takes its height from a ratio, a flex column or a grid row, and is never without width', async () => {
    const panel = (id, style = '', content = pendulum) =>
      `<spring-panel id="${id}" style="${style}">${content}</spring-panel>`;
    const { a, b, c, d, e } = await mount(
      panel('a', 'width: 600px; aspect-ratio: 4') +
        `<div style="display: flex; flex-direction: column; height: 200px">${panel('b', 'flex: 1')}</div>` +
        `<div style="display: grid; grid-template-rows: 1fr; height: 200px">${panel('c')}</div>` +
        `<div style="display: grid; place-items: center">${panel('d')}</div>` +
        panel('e', 'height: 100px', '<div style="clear: both">Title</div>'),
    );
    expect([a, b, c].map(({ clientHeight }) => clientHeight)).to.deep.equal([150, 200, 200]);
    expect([d.clientWidth, e.firstChild.offsetTop]).to.deep.equal([600, 0]);
  });

  it('goes on when its <details> opens again', async () => {
    const { panel, details } = await mount(
      `<details id="details" open>${panelOf(pendulum, 'air-drag="0"')}</details>`,
    );
    await until(() => panel.time > 0);
    details.open = false;
    panel.gravity = '500 500';
    await frames(3);
    const { time } = panel;
    details.open = true;
    await until(() => panel.time > time);
  });

  it('follows an anchor in a wrapper that scrolls', async () => {
    const { list, nail } = await stage(
      `<div id="list" style="height: 200px; overflow: auto">${block(10, 100)}<spring-anchor id="nail"></spring-anchor>${block(10, 500)}</div>`,
    );
    await frames();
    const { y } = nail.position;
    list.scrollTop = 80;
    await until(() => Math.abs(nail.position.y - y + 80) < 0.1);
  });

  it('adds no scrollbars for items that are outside it', async () => {
    await stage(item('x="5000" y="5000"'), 'paused walls="none"');
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    expect([scrollWidth, scrollHeight]).to.deep.equal([clientWidth, clientHeight]);
  });

  it('keeps everything inside, and calm, when its width is halved', async () => {
    const { panel } = await stage(
      [100, 400, 560].map((x) => item(`x="${x}" y="300"`)).join('') +
        hook('90%') +
        item('to="hook" kind="rope"'),
    );
    panel.advance(5);
    panel.style.width = '300px';
    await frames();
    panel.advance(1 / 60);
    for (let frame = 0; frame < 60; frame++) {
      for (const { position, velocity } of panel.items) {
        expect(position.x).to.be.within(29.5, 270.5);
        expect(Math.hypot(velocity.x, velocity.y)).to.be.below(450);
      }
      panel.advance(1 / 60);
    }
    panel.advance(8);
    expect(panel.atRest).to.equal(true);
  });

  it('follows content that grows late', async () => {
    const { panel, a } = await stage(item('id="a" x="100" y="100"', block(0, 0)));
    panel.advance(3);
    a.firstChild.style.cssText = 'width: 80px; height: 100px';
    await frames();
    panel.advance(3);
    expectAt(centre(a, panel), 100, 350);
  });
});

describe('membership', () => {
  it('ends for good: a panel pays no heed to an item that has gone to another', async () => {
    const { one, two, a, b } = await mount(
      panelOf(item('id="a" x="100" y="100"'), 'id="one" paused') +
        panelOf(item('id="b" x="200" y="100"'), 'id="two" paused'),
    );
    two.append(a);
    one.append(b);
    await frames(3);
    let updates = 0;
    one.addController({ hostUpdated: () => updates++ });
    two.advance(0.2);
    await frames();
    expect([updates, a.position.y > 110]).to.eql([0, true]);

    b.style.width = '90px';
    one.style.color = 'red';
    await null;
    await one.updateComplete;
    expect(updates).to.equal(1);
  });

  it('lets a panel be collected after its item has gone to another', async () => {
    needs('garbage collection');
    const { root, panel } = await stage('');
    const handOver = async () => {
      root.insertAdjacentHTML('beforeend', panelOf(item('x="100" y="100"')));
      const old = root.lastChild;
      await old.updateComplete;
      panel.append(old.firstElementChild);
      old.remove();
      return [new WeakRef(old)];
    };
    await expectCollected(await handOver());
  });

  it('reaches through wrappers and shadow roots, open or closed, own ids first', async () => {
    const { panel, open, closed } = await stage(
      hook(100) + '<div><div id="open"></div></div><div id="closed"></div>',
    );
    const inOpen = open.attachShadow({ mode: 'open' });
    const inClosed = closed.attachShadow({ mode: 'closed' });
    inOpen.innerHTML = item('to="hook"') + hook(400);
    inClosed.innerHTML = item('to="hook"');
    await panel.updateComplete;
    expectAt(centre(inOpen.firstChild, panel), 400, 120);
    expectAt(centre(inClosed.firstChild, panel), 100, 120);
  });

  it('takes in items slotted into a panel that a wrapper renders later', async () => {
    const { root, wrapper, bob } = await mount(`<div id="wrapper">${pendulum}</div>`);
    const errors = record(root, 'spring-error');
    await sleep(50);
    wrapper.attachShadow({ mode: 'open' }).innerHTML = panelOf('<slot></slot>');
    const panel = wrapper.shadowRoot.firstChild;
    await panel.updateComplete;
    expect(panel.items).to.deep.equal([bob]);
    await sleep(900);
    expect(errors).to.deep.equal([]);
  });

  it('is of the nearest panel', async () => {
    const { panel, outer, inner } = await stage(
      item(
        'id="outer" x="300" y="200"',
        `<spring-panel paused style="width: 200px; height: 100px">${item('id="inner" x="50" y="50"')}</spring-panel>`,
      ),
    );
    await outer.firstChild.updateComplete;
    expect([panel.items, outer.firstChild.items]).to.deep.equal([[outer], [inner]]);
    expectAt(centre(inner, panel), 250, 200);
  });

  it('gives the same start whenever an anchor arrives', async () => {
    const { panel, bob } = await stage(item('id="bob" to="hook" rest-length="120"'));
    panel.advance(1);
    await sleep(100);
    panel.insertAdjacentHTML('beforeend', hook(200, 30));
    await panel.updateComplete;
    expectAt(bob.position, 200, 150, 0.01);
  });

  it('keeps pose and velocity when reinserted within a task, and starts afresh after it', async () => {
    const { panel, bob } = await stage(pendulum);
    bob.applyImpulse(300, 0);
    panel.advance(0.2);
    const { position, velocity } = bob;
    bob.remove();
    await panel.updateComplete;
    expect(panel.items).to.deep.equal([]);
    panel.prepend(bob);
    await panel.updateComplete;
    expect([bob.position, bob.velocity]).to.deep.equal([position, velocity]);
    expectAt(centre(bob, panel), position.x, position.y);

    bob.remove();
    await sleep(20);
    expect([bob.style.translate, bob.hasAttribute('tabindex')]).to.deep.equal(['', false]);
    panel.append(bob);
    expectAt(bob.position, 300, 140);
  });

  it('ends while an item has display: none, and what hung from it falls', async () => {
    const { panel, bob, tail } = await stage(
      pendulum + item('id="tail" to="bob" rest-length="60"'),
    );
    bob.style.display = 'none';
    await panel.updateComplete;
    panel.advance(5);
    expect([panel.items, panel.links]).to.deep.equal([[tail], []]);
    expectAt(tail.position, 300, 380);
    bob.style.display = '';
    panel.advance(10);
    expectAt(bob.position, 300, 160);
  });

  it('moves with an item from one panel to another', async () => {
    const { root, a } = await mount(panelOf(item('id="a" x="100" y="100"')) + panelOf(''));
    const [first, second] = root.children;
    first.advance(1);
    second.append(a);
    await second.updateComplete;
    expect([first.items, second.items]).to.deep.equal([[], [a]]);
    expectAt(centre(a, second), 100, 100);
  });

  it('begins at once, for a push in the same task', async () => {
    const { panel } = await stage('', 'paused gravity="0" air-drag="4"');
    panel.innerHTML = item('x="100" y="100"');
    panel.firstChild.applyImpulse(400, 0);
    await panel.updateComplete;
    panel.advance(5);
    expectAt(panel.firstChild.position, 200, 100);
  });

  it('takes properties that were set before the element upgraded', async () => {
    const { panel } = await stage('');
    const template = Object.assign(document.createElement('template'), { innerHTML: item('') });
    const early = Object.assign(template.content.firstChild, { x: '120', y: 80, mass: 'Infinity' });
    panel.append(early);
    panel.advance(1);
    expectAt(early.position, 120, 80);
  });
});

describe('an anchor with for', () => {
  const markup = (target) =>
    `<div style="height: 60px">${target}</div>${panelOf('<spring-anchor id="hook" for="nail" pivot="bottom right"></spring-anchor>' + item('id="bob" to="hook" kind="rod"'), '')}`;
  const nail = '<div id="nail" style="width: 100px; height: 40px; margin-left: 50px"></div>';

  it('follows an element outside the panel, also from rest', async () => {
    const scene = await mount(markup(nail));
    expectAt(scene.hook.position, 150, -20);
    expectAt(scene.bob.position, 150, 80);
    await until(() => scene.panel.atRest);
    scene.nail.style.marginLeft = '250px';
    await frames(3);
    expectAt(scene.hook.position, 350, -20);
    scene.nail.style.transition = 'translate 0.2s';
    scene.nail.style.translate = '100px';
    await until(() => Math.abs(scene.hook.position.x - 450) < 0.1);
  });

  for (const [cause, change, x, y] of [
    ['a sibling that grows', ({ pad }) => (pad.style.height = '15px'), 150, -5],
    ['a box between it and the panel', ({ gap }) => (gap.style.height = '3px'), 150, -23],
    [
      'animate()',
      ({ nail }) => nail.animate({ translate: '70px' }, { duration: 200, fill: 'both' }),
      220,
      -20,
    ],
  ]) {
    it(`follows a move by ${cause}, and then asks for no frames`, async () => {
      const scene = await mount(
        '<style>#box { height: 300px; overflow: hidden }</style>' +
          `<div id="box">${markup(`<div id="pad"></div>${nail}`).replace('<spring-panel', '<div id="gap"></div>$&')}</div>`,
      );
      await until(() => scene.panel.atRest);
      await frames(5);
      change(scene);
      const { hook } = scene;
      await until(() => Math.hypot(hook.position.x - x, hook.position.y - y) < 0.1, 5000);
      await until(() => scene.panel.atRest);
      await frames(5);
      let asked = 0;
      await spyOn(
        window,
        'requestAnimationFrame',
        () => asked++,
        () => sleep(200),
      );
      expect(asked).to.equal(0);
    });
  }

  it('finds a target that arrives late', async () => {
    const scene = await mount(markup(''));
    scene.root.firstChild.innerHTML = nail;
    await frames(3);
    expectAt(scene.hook.position, 150, -20);
  });
});
