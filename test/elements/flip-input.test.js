import { expect } from '@open-wc/testing';
import { needs } from '../support/abilities.js';
import { Finger, mouse, press, resetInput } from '../support/input.js';
import { announced, centre, item, panelOf, record, until } from '../support/scenes.js';
import { card, countFrames, face, mountFlips } from './flip-fixtures.js';

const settled = (flip) => (flip.settle(), flip.rotation);
const focused = () => document.activeElement.id;

describe('<spring-flip> input', () => {
  afterEach(resetInput);

  describe('by pointer', () => {
    const within = (style, content) =>
      `<div style="transform-origin: 400px 250px; ${style}">${content}</div>`;
    const nested = `<div><spring-flip hinge="left">${face('front')}</spring-flip></div>`;
    for (const [name, markup, dx, dy] of [
      ['a left hinge', card('hinge="left"'), -150, 0],
      ['a top hinge', card('hinge="top"'), 0, -60],
      ['the middle', card(), -110, 0],
      ['the middle, right to left', card('dir="rtl"'), -110, 0],
      ['a door that opens away', card('hinge="left" stops="-180 0"'), -150, 0],
      ['a door that is half open', card('hinge="left" angle="60"'), -50, 0],
      ['a scaled ancestor', within('scale: 0.5', card('hinge="left"')), -75, 0],
      ['a turned ancestor', within('rotate: 90deg', card('hinge="left"')), 0, -150],
      ['a tilted flip', card('hinge="left" angle="25"', nested), -130, 0],
    ]) {
      it(`keeps the pressed point under the pointer with ${name}`, async () => {
        const { frontDot } = await mountFlips(markup);
        await mouse.down(frontDot);
        await mouse.by(dx, dy);
        const axis = dx ? 'x' : 'y';
        expect(centre(frontDot)[axis]).to.be.closeTo(mouse.at[axis], 1);
      });
    }

    it('does not leap from flat', async () => {
      const { flip, frontDot } = await mountFlips(card('hinge="left"'));
      await mouse.down(frontDot);
      await mouse.by(-5, 0);
      expect(flip.rotation).to.be.within(1, 10);
    });

    it('is held half open with no frames, and then falls to the nearer stop', async () => {
      const { flip, frontDot } = await mountFlips(card('hinge="left" stops="0 90 180"'));
      await mouse.down(frontDot);
      await mouse.by(-180, 0);
      expect(flip.rotation).to.be.closeTo(90, 0.5);
      await mouse.by(40, 0);
      expect([await countFrames(), flip.matches(':state(grabbed)')]).to.deep.equal([0, true]);
      await mouse.up(200);
      expect(settled(flip)).to.equal(90);
      await mouse.drag({ x: 300, y: 250 }, -170, 0);
      expect(settled(flip), 'taken edge on').to.equal(180);
    });

    it('goes further the harder it is flicked', async () => {
      const { flip } = await mountFlips(card('stops="0 180 360 540"'));
      const reached = [];
      for (const steps of [40, 8, 2]) {
        await mouse.down({ x: 400, y: 250 });
        await mouse.by(-32, 0, steps);
        await mouse.up();
        reached.push(settled(flip));
        flip.flipTo(0);
        flip.settle();
      }
      expect(reached).to.deep.equal([0, 180, 360]);
    });

    it('resists past an outer stop', async () => {
      const { flip, frontDot } = await mountFlips(card('hinge="left"'));
      await mouse.down(frontDot);
      await mouse.by(100, 0);
      const first = flip.rotation;
      await mouse.by(100, 0);
      expect(flip.rotation).to.be.within(-25, first - 0.1);
      expect(first).to.be.below(-10);
      await mouse.up();
      expect(settled(flip)).to.equal(0);
    });

    it('is caught in mid-swing, and Escape sends it on', async () => {
      const { flip } = await mountFlips(card('period="100"'));
      flip.flip();
      flip.advance(10);
      await mouse.down({ x: 420, y: 250 });
      const caught = flip.rotation;
      flip.advance(50);
      expect([flip.rotation, caught > 10 && caught < 90]).to.deep.equal([caught, true]);
      await press('Escape');
      await mouse.up();
      expect(settled(flip)).to.equal(180);
    });

    it('leaves controls their clicks, keys and selection, but swallows the click of a drag', async () => {
      const controls = '<input id="field" value="some words"><button id="go">Go</button>';
      const { flip, field, go } = await mountFlips(card('', face('front', 200, controls)));
      const clicks = record(go, 'click');
      await mouse.click(go);
      await mouse.drag(go, 12, 0);
      expect([clicks.length, settled(flip)]).to.deep.equal([1, 0]);
      await mouse.drag({ x: 450, y: centre(field).y }, -148, 0);
      expect(field.selectionEnd - field.selectionStart).to.equal(10);
      await press('End', 'ArrowLeft', ' ');
      expect([field.value, settled(flip)]).to.deep.equal(['some word s', 0]);
    });

    it('takes only its own drags and triggers when nested', async () => {
      const trigger = '<button id="go" data-spring-flip>Go</button>';
      const tile = `<spring-flip id="inner">${face('tile', 100, trigger)}</spring-flip>`;
      const { flip, inner, go, tileDot } = await mountFlips(card('', `<div>${tile}</div>`));
      const angles = () => [settled(flip), settled(inner)];
      await mouse.drag(tileDot, -70, 0);
      expect(angles()).to.deep.equal([0, 180]);
      inner.flip();
      inner.settle();
      await mouse.click(go);
      expect(angles()).to.deep.equal([0, 180]);
      await mouse.drag({ x: 480, y: 250 }, -150, 0);
      expect(angles()).to.deep.equal([180, 180]);
    });

    const grip = '<b id="handle" data-spring-handle style="float: right">Handle</b>';

    it('is taken only by its handle, if it has one', async () => {
      const { flip, frontDot, handle } = await mountFlips(card('', face('front', 200, grip)));
      await mouse.drag(frontDot, -150, 0);
      expect(settled(flip)).to.equal(0);
      await mouse.drag(handle, -150, 0);
      expect(settled(flip)).to.equal(180);
    });

    const matched = (attributes, content = '') =>
      `<spring-each select=".match" homing="false" ${attributes.replace(/id="\w+"/, '')}></spring-each>` +
      `<div class="match" ${attributes} style="min-width: 40px; min-height: 40px">${content}</div>`;
    for (const [kind, itemOf] of Object.entries({ tag: item, 'matched element': matched })) {
      const mountItems = async (markup) => {
        const named = await mountFlips(markup);
        await until(() => named.panel.items.length);
        return named;
      };
      for (const [name, inside, pressed, outcome] of [
        ['takes a drag from', '', 'frontDot', [180, 0]],
        ['leaves a handle to', grip, 'handle', [0, 1]],
        ['takes a drag beside the handle of', grip, 'frontDot', [180, 0]],
      ]) {
        it(`${name} the ${kind} around it`, async () => {
          const content = `<spring-flip id="flip">${face('front', 200, inside)}</spring-flip>`;
          const named = await mountItems(panelOf(itemOf('x="300" y="200"', content)));
          const grabs = record(named.panel, 'spring-grab');
          await mouse.drag(named[pressed], -150, 0);
          expect([settled(named.flip), grabs.length]).to.deep.equal(outcome);
        });
      }

      it(`leaves a ${kind} in a panel on its face to that panel`, async () => {
        const { panel, flip, box } = await mountItems(
          card('', panelOf(itemOf('id="box" x="400" y="50"'))),
        );
        const grabs = record(panel, 'spring-grab');
        await mouse.drag(box, -350, 0);
        expect([settled(flip), grabs.length]).to.deep.equal([0, 1]);
      });
    }

    it('with grab="none" leaves the drag to the item around it', async () => {
      const content = `<spring-flip id="flip" grab="none">${face('front')}</spring-flip>`;
      const { panel, flip, frontDot } = await mountFlips(panelOf(item('x="300" y="200"', content)));
      const grabs = record(panel, 'spring-grab');
      await mouse.drag(frontDot, -150, 0);
      expect([settled(flip), grabs.length]).to.deep.equal([0, 1]);
    });

    it('lets go when it is removed', async () => {
      const { flip, frontDot } = await mountFlips(card());
      await mouse.down(frontDot);
      await mouse.by(-50, 0);
      const { rotation } = flip;
      flip.remove();
      await mouse.by(-50, 0);
      expect([flip.rotation, await countFrames()]).to.deep.equal([rotation, 0]);
    });

    it('turns by a swipe along its swing, and lets one across it scroll the page', async () => {
      const { flip } = await mountFlips(`${card()}<div style="height: 3000px"></div>`);
      await new Finger().drag({ x: 480, y: 250 }, -150, 0);
      expect([settled(flip), scrollY]).to.deep.equal([180, 0]);
      needs('scrolling by touch');
      await new Finger().drag({ x: 400, y: 280 }, 0, -150);
      await until(() => scrollY > 50);
      expect(settled(flip)).to.equal(180);
    });
  });

  describe('by keyboard', () => {
    const twoButtons = (attributes) =>
      '<button id="before"></button>' +
      card(
        attributes,
        face('front', 200, '<button id="ahead" data-spring-flip></button>'),
        '<button id="behind"></button>',
      ) +
      '<button id="after"></button>';

    it('reaches only the face that shows', async () => {
      const { flip, before } = await mountFlips(twoButtons());
      for (const [angle, control] of [
        [89, 'ahead'],
        [91, 'behind'],
        [180, 'behind'],
      ]) {
        flip.angle = angle;
        flip.settle();
        before.focus();
        const visited = [];
        while (visited.length < 3) visited.push(await press('Tab').then(focused));
        expect(visited).to.deep.equal(['flip', control, 'after']);
      }
    });

    for (const attributes of ['', 'grab="none"']) {
      it(`keeps the focus when its face turns away ${attributes}`, async () => {
        const { flip, ahead } = await mountFlips(twoButtons(attributes));
        ahead.focus();
        await press('Enter');
        await until(() => flip.rotation === 180);
        expect(focused()).to.equal('flip');
        await press('Tab');
        expect(focused()).to.equal('behind');
      });
    }

    it('has the focus after a drag, with no ring, so that keys go on from there', async () => {
      const { flip, before, frontDot } = await mountFlips(twoButtons());
      before.focus();
      await mouse.drag(frontDot, -160, 0);
      expect([settled(flip), focused()]).to.deep.equal([180, 'flip']);
      expect(flip.shadowRoot.querySelector(':focus-visible')).to.equal(null);
      await press('Home');
      expect(settled(flip)).to.equal(0);
    });

    it('steps between stops, and announces each', async () => {
      const { flip, before } = await mountFlips(twoButtons('stops="0 60 180" back-label="Week"'));
      before.focus();
      await press('Tab');
      for (const [key, angle, words] of [
        ['ArrowLeft', 60, 'Front, 60°'],
        [' ', 180, 'Week'],
        ['ArrowLeft', 180, 'Week'],
        ['Enter', 0, 'Front'],
        ['End', 180, 'Week'],
        ['ArrowRight', 60, 'Front, 60°'],
        ['Home', 0, 'Front'],
      ]) {
        await press(key);
        expect([settled(flip), announced(flip)], key).to.deep.equal([angle, words]);
      }
      flip.dir = 'rtl';
      await press('ArrowRight');
      expect(settled(flip)).to.equal(60);
    });
  });
});
