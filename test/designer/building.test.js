import { expect } from '@open-wc/testing';
import { Finger, mouse } from '../support/input.js';
import { centre, expectAt, frames, until } from '../support/scenes.js';
import {
  attributesIn,
  BALL,
  keys,
  mountDesigner,
  onLaptop,
  PENDULUM,
  runPage,
  sceneOf,
} from './support.js';

function pathsOf(panel) {
  return Array.from({ length: 12 }, () => {
    panel.advance(0.25);
    return panel.items.map(({ position, rotation }) => ({ ...position, rotation }));
  });
}

describe('building a scene in the designer', () => {
  onLaptop();

  it('makes a pendulum and a clothes line that move the same in a blank page', async () => {
    const { designer, $, at, click, dragTo, live } = await mountDesigner(
      '',
      'draft="none" script-src="/dist/cdn/spring-panel.js"',
    );
    await dragTo($('[title^=Anchor]'), 322, 179);
    await click('Ball');
    await mouse.click(at(440, 270));
    await click('Rod');
    await dragTo(live('anchor'), 440, 270);
    await click('Line');
    await dragTo(at(40, 40), 600, 60);
    await dragTo($('[title^=Card]'), 400, 55);
    await dragTo($('[title^=Card]'), 100, 45);

    expect(live('line').items.map(({ id }) => id)).to.deep.equal(['card2', 'card']);
    const here = pathsOf(designer.panel);
    const balls = here.map(([ball]) => ball);
    for (const { x, y } of balls) expect(Math.hypot(x - 320, y - 180)).to.be.closeTo(150, 0.5);
    expect(Math.min(...balls.map(({ x }) => x))).to.be.below(280);
    expect(pathsOf(await runPage(designer.exportPage()))).to.deep.equal(here);
  });

  it('attaches a rope where it is dropped, also on a turned card', async () => {
    const { designer, at, click, dragTo, live } = await mountDesigner(
      sceneOf(
        '<spring-item id="sign" x="300" y="200" angle="30" style="width: 200px; height: 80px"></spring-item>',
      ),
    );
    await click('Rope');
    await dragTo(at(100, 40), 250, 150);
    await designer.updateComplete;
    expectAt(live('rope').points.at(-1), 250, 150, 2);
    await click('Rod');
    await dragTo(at(500, 40), 303, 202);
    expect(attributesIn(designer.markup, '#rod')).not.to.have.property('to-pivot');
  });

  const anchor = (id, x, more = '') =>
    `<spring-anchor id="${id}" x="${x}" y="60" ${more}></spring-anchor>`;
  const weight = (id, x, y, more = '') =>
    `<spring-item id="${id}" x="${x}" y="${y}" ${more} ${BALL}></spring-item>`;
  const rope = (from, to, more = '') =>
    `<spring-link from="${from}" to="${to}" kind="rope" ${more}></spring-link>`;
  for (const [name, keepsRunning, ...members] of [
    ['a chain', true, weight('a', 200, 160), weight('b', 200, 240, 'to="a"'), rope('pin', 'a')],
    [
      'a load that would start past the wall',
      true,
      weight('a', 560, 60),
      rope('pin', 'a', 'to-pivot="top"'),
    ],
    [
      'a joint',
      true,
      weight('a', 200, 160),
      '<spring-joint from="pin" to="a" at="200 60"></spring-joint>',
    ],
    [
      'a sign on two ropes',
      true,
      anchor('far', 440),
      weight('a', 320, 220),
      rope('pin', 'a', 'to-pivot="0 0"'),
      rope('far', 'a'),
    ],
    ['two springs of one `to`', false, anchor('far', 440), weight('a', 320, 160, 'to="pin far"')],
  ])
    it(`exports what was seen after an anchor is moved during play: ${name}`, async () => {
      const { designer, live, play, dragTo, at } = await mountDesigner(
        sceneOf(
          anchor('pin', 200, 'grab="both" style="width: 12px; height: 12px"'),
          ...members,
        ).replace('400px', '460px'),
      );
      await play();
      designer.panel.advance(1);
      const times = [];
      designer.addEventListener('change', () => times.push(designer.panel.time));
      await dragTo(at(200, 60), 250, 30);
      await keys('Shift+ArrowRight');
      expectAt(live('pin').position, 300, 30, 1);
      expect(Math.min(...times) > 0).to.equal(keepsRunning);
      const exported = await runPage(designer.exportPage());
      const [seen, got] = [designer.panel, exported].map((panel) => {
        panel.advance(30);
        return panel.items.map(({ position }) => position);
      });
      for (const [i, { x, y }] of seen.entries()) expectAt(got[i], x, y, 2);
    });

  it('keeps all that is drawn in a new scene inside a phone', async () => {
    const { designer, $, at, click, dragTo } = await mountDesigner();
    await click('Line');
    await dragTo(at(20, 40), 620, 40);
    for (const x of [100, 300, 600]) await dragTo($('[title^=Card]'), x, 45);
    await dragTo($('[title^=Ball]'), 560, 300);
    await designer.updateComplete;
    const panel = await runPage(designer.exportPage(), 375);
    panel.advance(10);
    const boxes = panel.items.map((item) => item.getBoundingClientRect());
    expect(boxes.map(({ left, right }) => left >= 0 && right <= 375)).to.deep.equal([
      true,
      true,
      true,
      true,
    ]);
    expect(panel.ownerDocument.documentElement.scrollWidth).to.equal(375);
  });

  it('joins from the handle, by two clicks, and gives ids to ends that have none', async () => {
    const { designer, $, at, click, dragTo } = await mountDesigner(
      sceneOf(
        ...[100, 300, 500].map((x) => `<spring-item x="${x}" y="200" ${BALL}></spring-item>`),
      ),
    );
    await mouse.click(at(100, 200));
    await dragTo($('[data-handle=join]'), 300, 200);
    await click('Joint');
    await mouse.click(at(300, 200));
    await mouse.click(at(500, 200));
    expect(attributesIn(designer.markup, 'spring-link')).to.include({ from: 'item', to: 'item2' });
    expect(attributesIn(designer.markup, 'spring-joint')).to.include({
      from: 'item2',
      to: 'item3',
    });
    expect(designer.panel.links[0].length).to.be.closeTo(200, 0.01);
  });

  it('adds each thing in the palette with no fault', async () => {
    const { designer, $, dragTo, stageRoot } = await mountDesigner();
    const faults = [];
    stageRoot().addEventListener('spring-error', ({ detail }) => faults.push(detail.message));
    const names = ['Cloth', 'Blob', 'Emitter', 'Force', 'Line'];
    for (const [i, name] of names.entries())
      await dragTo($(`[title^=${name}]`), 100 * (i + 1), 200);
    await designer.updateComplete;
    designer.panel.advance(1);
    const [cloth, blob, emitter, force, line] = designer.panel.children;
    expect([
      cloth.nodes.length,
      blob.kind,
      emitter.alive > 0,
      force.x,
      line.y,
      faults,
    ]).to.deep.equal([192, 'blob', true, '62.5%', 200, []]);
  });

  it('hangs a new card that a drag to the same place would hang', async () => {
    const { at, click, live } = await mountDesigner(
      sceneOf('<clothes-line id="line" y="80"></clothes-line>'),
    );
    for (const [x, below] of [
      [100, 26],
      [300, 40],
      [500, 90],
    ]) {
      await click('Card');
      await mouse.click(at(x, 80 + below));
    }
    expect(live('line').items.map(({ id }) => id)).to.have.members(['card', 'card2']);
    expectAt(live('card3').position, 500, 170);
  });

  it('moves to the grid, as one step to undo, and keeps the units of a place', async () => {
    const markup = sceneOf(
      `<spring-item id="a" x="calc(50% - 20px)" y="25%" ${BALL}></spring-item>`,
    );
    const { designer, click, dragTo, live } = await mountDesigner(markup);
    await dragTo(live('a'), 403, 198);
    expect(attributesIn(designer.markup, '#a')).to.include({ x: 'calc(50% + 80px)', y: '50%' });
    await click('Snap');
    await dragTo(live('a'), 103, 200);
    expectAt(live('a').position, 103, 200, 1);
    await keys('Control+z', 'Control+z');
    expect(designer.markup).to.equal(markup);
    await keys('Control+Shift+z');
    expectAt(live('a').position, 400, 200);
  });

  it("moves a joint's point, and takes it along in a copy", async () => {
    const { designer, at, dragTo } = await mountDesigner(
      sceneOf(
        ...[100, 300].map(
          (x) => `<spring-item id="at${x}" x="${x}" y="200" ${BALL}></spring-item>`,
        ),
        '<spring-joint id="hinge" from="at100" to="at300"></spring-joint>',
      ),
    );
    await dragTo(at(200, 200), 150, 120);
    await keys('Control+a', 'Control+d');
    expect(['#hinge', '#hinge2'].map((id) => attributesIn(designer.markup, id).at)).to.deep.equal([
      '150 120',
      '170 140',
    ]);
  });

  it('takes back a drag on Escape', async () => {
    const { designer, live, $ } = await mountDesigner(PENDULUM);
    await mouse.down(live('bob'));
    await mouse.by(-80, 40);
    expect(designer.markup).not.to.equal(PENDULUM);
    await keys('Escape');
    await mouse.by(-20, 0);
    await mouse.up();
    expect([designer.markup, $('[title=Redo]').ariaDisabled]).to.deep.equal([PENDULUM, 'true']);
  });

  it('can still redo after a drag that was taken back', async () => {
    const { designer, live, select, fill } = await mountDesigner(PENDULUM);
    await select('bob');
    await fill('mass', '3');
    const edited = designer.markup;
    designer.undo();
    await designer.updateComplete;
    await mouse.down(live('bob'));
    await mouse.by(-80, 40);
    await keys('Escape');
    await mouse.up();
    designer.redo();
    expect(designer.markup).to.equal(edited);
  });

  it('moves by touch, on a stage that is scaled down', async () => {
    const { designer, live, at } = await mountDesigner(PENDULUM.replace('640px', '1600px'));
    const [from, to] = [centre(live('bob')), at(800, 300)];
    expect(to.x - from.x).to.be.below(300);
    await new Finger().drag(from, to.x - from.x, to.y - from.y);
    expect(attributesIn(designer.markup, '#bob')).to.include({ x: '800', y: '300' });
  });

  it('resizes from a corner, and leaves the opposite one in place', async () => {
    const { $, live } = await mountDesigner(PENDULUM);
    await mouse.click(live('bob'));
    const { left, top } = live('bob').getBoundingClientRect();
    await mouse.drag($('[data-handle="1 1"]'), 61, 19);
    expect(live('bob').getBoundingClientRect().toJSON()).to.include({
      left,
      top,
      width: 100,
      height: 60,
    });
  });

  it('hangs an item on a line, reorders it, and takes it off again', async () => {
    const { live, dragTo } = await mountDesigner(
      sceneOf(
        `<clothes-line id="line" y="60"><spring-item id="a" ${BALL}></spring-item></clothes-line>`,
        `<spring-item id="b" x="100" y="300" ${BALL}></spring-item>`,
      ),
    );
    await dragTo(live('b'), 100, 70);
    expect(live('line').value).to.deep.equal(['b', 'a']);
    await dragTo(live('b'), 560, 80);
    expect(live('line').value).to.deep.equal(['a', 'b']);
    await dragTo(live('a'), 200, 300);
    expect(live('line').value).to.deep.equal(['b']);
    expectAt(live('a').position, 200, 300);
  });

  it('duplicates what a lasso caught, with copies tied to copies', async () => {
    const { designer, at, dragTo, live } = await mountDesigner(PENDULUM);
    await dragTo(at(250, 20), 500, 300);
    await keys('Control+d');
    expect(attributesIn(designer.markup, '#rod2')).to.include({ from: 'pin2', to: 'bob2' });
    expectAt(live('bob2').position, 420, 220);
    await keys('Delete');
    expect(designer.markup).to.equal(PENDULUM);
  });

  it('duplicates no link that has no ends', async () => {
    const { designer, select, click } = await mountDesigner(
      PENDULUM.replace('from="pin" to="bob" ', ''),
    );
    await select('bob');
    await click('Duplicate');
    expect(designer.markup.match(/(?<=id=")\w+/g)).to.deep.equal(['pin', 'bob', 'bob2', 'rod']);
  });

  it('deletes the springs of what is deleted', async () => {
    const other = `<spring-item id="c" to="bob pin" ${BALL}></spring-item>`;
    const { designer, select, click } = await mountDesigner(
      PENDULUM.replace('</spring-panel>', `  ${other}\n$&`),
    );
    await select('bob');
    await click('Delete');
    expect(designer.markup).to.equal(
      sceneOf(
        '<spring-anchor id="pin" x="300" y="50"></spring-anchor>',
        other.replace('bob pin', 'pin'),
      ),
    );
  });

  it('pulls while it plays, and leaves the markup alone', async () => {
    const { designer, live, play } = await mountDesigner(
      sceneOf(`<spring-item id="a" x="100" y="380" ${BALL}></spring-item>`),
    );
    const { markup } = designer;
    await play();
    await mouse.down(live('a'));
    await mouse.by(200, -100);
    await until(() => Math.abs(live('a').position.x - 300) < 5);
    expect([designer.markup, live('a').matches(':state(grabbed)')]).to.deep.equal([markup, true]);
  });

  it('is built, joined, moved, sized and played by the keyboard alone', async () => {
    const { designer, $, live } = await mountDesigner();
    $('[title=Export]').focus();
    await keys('Tab', 'ArrowRight', 'Enter');
    await keys('b', 'Enter', 'Shift+ArrowRight', 'ArrowDown', 'Alt+ArrowRight');
    expectAt(live('ball').position, 370, 210);
    expect(live('ball').offsetWidth).to.equal(58);
    await keys('b', 'Enter', 's', 'Enter');
    expect($('.spoken').textContent).to.contain('other end');
    await keys('ArrowRight', 'Enter', '[', '[', '[', 'r', 'Enter', 'Enter');
    expect(attributesIn(designer.markup, '#spring')).to.include({ from: 'ball2', to: 'ball' });
    expect(attributesIn(designer.markup, '#rope')).to.include({ from: 'anchor', to: 'ball' });
    await keys(' ');
    await until(() => designer.panel.time > 0);
  });

  it('opens each starter, which then runs with no fault and stays in sight', async () => {
    const { designer, $, click, stageRoot } = await mountDesigner();
    const faults = [];
    stageRoot().addEventListener('spring-error', ({ detail }) => faults.push(detail.message));
    for (let starter = 2; starter <= 8; starter++) {
      await click('New');
      await mouse.click($(`dialog .starters > :nth-child(${starter})`));
      await designer.updateComplete;
      const { panel } = designer;
      expect([panel.items.length > 0, $('dialog')]).to.deep.equal([true, null]);
      for (const { x, y } of pathsOf(panel).flat())
        expect(Math.min(x, y, 640 - x, 400 - y), `${starter}`).to.be.above(0);
      expect(designer.exportSnippet()).to.equal(designer.markup);
    }
    expect(faults).to.deep.equal([]);
  });

  it('draws forces that balance on a weight at rest, and the velocity of one that falls', async () => {
    const { designer, click, live } = await mountDesigner(
      sceneOf(
        '<spring-anchor id="a" x="300" y="20"></spring-anchor>',
        `<spring-item id="b" to="a" mass="3" ${BALL}></spring-item>`,
      ),
    );
    const arrows = (kind) =>
      [...designer.shadowRoot.querySelectorAll(`.arrow.${kind}`)].map(
        (arrow) => arrow.getBoundingClientRect().height,
      );
    designer.panel.advance(20);
    await click('Show arrows for forces');
    await click('Show arrows for velocity');
    expect(arrows('tension')).to.have.length(2);
    expect(arrows('tension')[0]).to.be.closeTo(arrows('weight')[0], 1);
    expect([...arrows('net'), ...arrows('velocity')]).to.deep.equal([]);
    live('b').applyImpulse(0, 3 * 400);
    await click('Show arrows for forces');
    await frames();
    expect(arrows('velocity')[0]).to.be.closeTo(400 * 0.15, 1);
  });
});
