import { expect } from '@open-wc/testing';
import { preferReducedMotion } from '../support/input.js';
import { centre, expectAt, frames, record, until } from '../support/scenes.js';
import { card, countFrames, face, mountFlips } from './flip-fixtures.js';

/** x″ = −ω²x − 2ζωx′ from rest, by small midpoint steps. */
function integrate(x, period, bounce, seconds) {
  const omega = (2 * Math.PI) / period;
  const pull = (x, v) => -omega * omega * x - 2 * (1 - bounce) * omega * v;
  const h = 1e-5;
  let v = 0;
  for (let step = 0; step < Math.round(seconds / h); step++) {
    const [midX, midV] = [x + (v * h) / 2, v + (pull(x, v) * h) / 2];
    [x, v] = [x + midV * h, v + pull(midX, midV) * h];
  }
  return x;
}

describe('<spring-flip>', () => {
  afterEach(() => preferReducedMotion(false));

  describe('motion', () => {
    for (const bounce of [0.8, 0.3, 0, -1]) {
      it(`is a damped spring with bounce ${bounce}, at any refresh rate`, async () => {
        const { flip } = await mountFlips(card(`stops="0 180 720" period="1" bounce="${bounce}"`));
        for (const rate of [2, 30, 144]) {
          flip.flipTo(1);
          for (let frame = 0; frame < rate / 2; frame++) flip.advance(1 / rate);
          expect(flip.rotation).to.be.closeTo(180 + integrate(-180, 1, bounce, 0.5), 1e-4);
          flip.flipTo(0);
          flip.settle();
        }
      });
    }

    it('lands exactly, says so once, and then asks for no frames', async () => {
      const { flip } = await mountFlips(card());
      const landings = record(flip, 'spring-flip');
      flip.flip();
      expect(flip.matches(':state(moving)')).to.equal(true);
      await until(() => landings.length);
      expect(await countFrames()).to.equal(0);
      expect(landings.map(({ detail }) => detail)).to.deep.equal([
        { angle: 180, index: 1, face: 'back' },
      ]);
      expect([flip.rotation, flip.matches(':state(flipped)')]).to.deep.equal([180, true]);
    });

    it('visits its stops in order, and counts from where it is headed', async () => {
      const { flip } = await mountFlips(card('stops="0.5turn, 0, 90deg, 90"'));
      const visited = [1, 1, 1, 2].map((flips) => {
        while (flips--) flip.flip();
        flip.settle();
        return flip.rotation;
      });
      expect(visited).to.deep.equal([90, 180, 0, 180]);
    });

    it('starts at its angle, and swings to each one that is set later', async () => {
      const { flip } = await mountFlips(card('angle="40"'));
      expect([flip.rotation, flip.atRest]).to.deep.equal([40, true]);
      flip.flip();
      flip.settle();
      flip.angle = 40;
      flip.advance(0.1);
      expect(flip.rotation).to.be.closeTo(40 + integrate(140, 0.7, 0.3, 0.1), 1e-4);
      flip.angle = 500;
      flip.advance(Infinity);
      expect(flip.rotation).to.equal(180);
    });

    it('goes to the nearest of new stops', async () => {
      const { flip } = await mountFlips(card('angle="180"'));
      flip.stops = [0, 150, 300];
      flip.settle();
      expect(flip.rotation).to.equal(150);
    });

    it('jumps under reduced motion', async () => {
      await preferReducedMotion(true);
      const { flip } = await mountFlips(card('period="1000"'));
      const landings = record(flip, 'spring-flip');
      flip.flip();
      await frames(2);
      expect([flip.rotation, landings.length]).to.deep.equal([180, 1]);
    });

    it('leaves nothing running when removed, and goes on when it is back', async () => {
      const { root, flip } = await mountFlips(card());
      flip.flip();
      flip.advance(0.1);
      const { rotation } = flip;
      flip.remove();
      expect([await countFrames(), flip.rotation]).to.deep.equal([0, rotation]);
      root.append(flip);
      await until(() => flip.rotation === 180);
    });

    it('stays finite at the extremes', async () => {
      const { flip } = await mountFlips(card());
      for (const period of [1e-300, 1e300]) {
        for (const bounce of [-1e300, 0.999999]) {
          Object.assign(flip, { period, bounce }).flip();
          for (const seconds of [NaN, -1, 1e-9, 0.3, Infinity]) flip.advance(seconds);
          expect(flip.rotation).to.be.within(-25, 205);
        }
      }
    });
  });

  describe('geometry', () => {
    // Where the 200 × 100 back lies when open, from the centre of the closed flip.
    for (const [attributes, dx, dy] of [
      ['hinge="left"', -200, 0],
      ['hinge="right"', 200, 0],
      ['hinge="top"', 0, -100],
      ['hinge="bottom"', 0, 100],
      ['hinge="start"', -200, 0],
      ['hinge="start" dir="rtl"', 200, 0],
      ['hinge="end" dir="rtl"', -200, 0],
      ['hinge="middle"', 0, 0],
      ['hinge="middle-horizontal"', 0, 0],
    ]) {
      it(`opens about ${attributes}, with its back the right way round`, async () => {
        const { flip, backDot } = await mountFlips(card(attributes));
        for (const angle of [179.9, 180]) {
          flip.angle = angle;
          flip.settle();
          expectAt(centre(backDot), 400 + dx + 80, 250 + dy + 20);
        }
      });
    }

    it('has no 3D transform once it lies flat', async () => {
      const { flip } = await mountFlips(card('angle="180"'));
      let matrix = new DOMMatrix();
      let box = flip.shadowRoot.querySelector('[part~=back]');
      for (; box; box = box.parentElement) {
        matrix = new DOMMatrix(getComputedStyle(box).transform).multiply(matrix);
      }
      expect([matrix.is2D, matrix.isIdentity]).to.deep.equal([true, true]);
    });

    it('puts a nested flip in the space of the outer one', async () => {
      const inner = `<spring-flip id="inner" hinge="left" angle="30">${face('tip', 100)}</spring-flip>`;
      const { tipDot } = await mountFlips(
        card(
          'hinge="left" angle="40"',
          `<div style="display: flex; padding-left: 100px">${inner}</div>`,
        ),
      );
      const [outer, both] = [40, 70].map((degrees) => (degrees * Math.PI) / 180);
      // Each face lies 0.2 px above its leaf.
      const z =
        100 * Math.sin(outer) + 80 * Math.sin(both) + 0.2 * (Math.cos(outer) + Math.cos(both));
      const x =
        100 * Math.cos(outer) + 80 * Math.cos(both) - 0.2 * (Math.sin(outer) + Math.sin(both));
      const scale = 900 / (900 - z);
      expectAt(centre(tipDot), 300 + x * scale, 250 + 20 * scale, 0.1);
    });

    it('keeps all of a nested flip above the face that carries it', async () => {
      const inner = `<spring-flip angle="45">${face('tile')}</spring-flip>`;
      const { tile } = await mountFlips(card('', `<div style="background: red">${inner}</div>`));
      for (const x of [345, 455]) expect(document.elementFromPoint(x, 240) === tile).to.equal(true);
    });
  });

  it('takes a front by name, and shows a plain back if it has none', async () => {
    const { flip, front } = await mountFlips(
      `<spring-flip id="flip" angle="180">${face('front', 200, '', 'front')}</spring-flip>`,
    );
    const { x, y } = centre(flip);
    const seen = flip.shadowRoot.elementFromPoint(x, y);
    expect([seen.offsetWidth, seen.offsetHeight]).to.deep.equal([200, 100]);
    expect(getComputedStyle(seen).backgroundColor).not.to.equal('rgba(0, 0, 0, 0)');
    flip.flip();
    flip.settle();
    expect(document.elementFromPoint(x, y)).to.equal(front);
  });

  it('falls back from bad values, and reports each', async () => {
    const { flip } = await mountFlips(card());
    const errors = record(flip, 'spring-error');
    const bad = { hinge: 'side', stops: '0 wide', angle: 'ajar', period: 0, bounce: 1, grab: 'z' };
    Object.assign(flip, bad).flipTo(7);
    await frames();
    expect(errors).to.have.length(7);
    expect([flip.hinge, flip.stops, flip.rotation]).to.deep.equal(['middle', [0, 180], 0]);
  });

  it("leaves the author's markup as it was", async () => {
    const { root, flip } = await mountFlips(card());
    const before = root.innerHTML;
    flip.flip();
    flip.advance(0.2);
    expect(root.innerHTML).to.equal(before);
  });
});
