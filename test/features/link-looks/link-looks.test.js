import { expect } from '@open-wc/testing';
import {
  block,
  frames,
  hook,
  inkAt,
  item,
  mount,
  panelOf,
  record,
  stage,
  until,
} from '../../support/scenes.js';

const isInked = (panel, x, y) => inkAt(panel, x, y)[3] > 127;
const pinned = (id, x, more = '', content = block()) =>
  item(`id="${id}" x="${x}" y="200" mass="Infinity" ${more}`, content);
const link = (attributes) => `<spring-link from="a" to="b" ${attributes}></spring-link>`;
const THICK = 'style="--spring-width: 6px"';

describe('arrow', () => {
  // A head is 18 px long here. 15 px from its tip it reaches 7.5 px to each side.
  const hasHead = (panel, tip, way) =>
    isInked(panel, tip - 15 * way, 205) &&
    isInked(panel, tip - 4 * way, 200) &&
    !isInked(panel, tip + 2 * way, 200);

  for (const [arrow, atStart, atEnd] of [
    ['start', true, false],
    ['end', false, true],
    ['both', true, true],
  ]) {
    it(`"${arrow}" touches the edge of its item`, async () => {
      const { panel } = await stage(
        pinned('a', 100) + pinned('b', 400) + link(`arrow="${arrow}" ${THICK}`),
      );
      expect([hasHead(panel, 130, -1), hasHead(panel, 370, 1)]).to.eql([atStart, atEnd]);
    });
  }

  it('follows a turned box, an outline and a bare anchor, also from `to`', async () => {
    const wedge =
      '<svg width="80" height="80" style="display: block"><path d="M0,0 80,0 80,80 0,80 30,40z"/></svg>';
    for (const [target, tip] of [
      [pinned('b', 400, 'angle="90"'), 380],
      [pinned('b', 400, 'shape="outline"', wedge), 390],
      [hook(400, 200, 'b'), 400],
    ]) {
      const { root, panel } = await stage(pinned('a', 100, `to="b" arrow="end" ${THICK}`) + target);
      expect(hasHead(panel, tip, 1), target).to.equal(true);
      root.remove();
    }
  });
});

describe('look="strap"', () => {
  const ends = hook(100, 200, 'a') + hook(400, 200, 'b');
  const strap = (image) =>
    link(
      `look="strap" style="--spring-width: 20px; --spring-color: #00f; --spring-image: ${image}"`,
    );

  it('is a flat band along which its picture repeats, undistorted', async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 10 });
    Object.assign(canvas.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 10, 10);
    const { panel } = await stage(ends + strap(`url(${canvas.toDataURL()})`));
    await until(() => inkAt(panel, 110, 200)[0]);
    for (let x = 110; x < 400; x += 20)
      expect(inkAt(panel, x, 207), `at ${x}`).to.eql(
        (x - 110) % 40 ? [0, 0, 255, 255] : [255, 0, 0, 255],
      );
    for (const [x, y] of [
      [97, 200],
      [403, 200],
      [200, 212],
    ])
      expect(isInked(panel, x, y)).to.equal(false);
  });

  for (const [image, fault] of [
    ['linear-gradient(red, blue)', 'Expected a url()'],
    ['url(data:image/png,broken)', 'could not load'],
  ]) {
    it(`keeps its colour and reports ${image}`, async () => {
      const { root } = await mount('');
      const errors = record(root, 'spring-error');
      root.innerHTML = panelOf(ends + strap(image));
      await until(() => errors.length);
      expect(errors[0].detail.message).to.include(fault);
      expect(inkAt(root.firstChild, 200, 200)).to.eql([0, 0, 255, 255]);
    });
  }
});

describe('the springs of a panel that an ancestor scales up', () => {
  it('are drawn with a pixel for each of the screen', async () => {
    const { root, panel } = await stage(hook() + item('to="hook"'));
    const canvas = panel.shadowRoot.querySelector('canvas');
    for (const scale of [2, 1.5, 1]) {
      root.style.cssText = `transform-origin: 0 0; scale: ${scale}`;
      await until(() => canvas.width === Math.round(600 * scale * devicePixelRatio));
      expect(isInked(panel, 300, 60)).to.equal(true);
    }
  });
});

describe('spring-frame', () => {
  it('fires once for each pose that is painted, and not at rest', async () => {
    const { panel, a } = await stage(item('id="a" x="300" y="300"'));
    await frames();
    const seen = [];
    panel.addEventListener('spring-frame', () => {
      seen.push(a.getBoundingClientRect().bottom);
      // What an author draws may have the panel measure again.
      panel.className = `frame-${seen.length}`;
    });
    panel.advance(0.1);
    expect(seen).to.have.length(1);
    const rests = record(panel, 'spring-rest');
    panel.paused = false;
    await until(() => rests.length);
    await frames(3);
    expect(new Set(seen).size).to.be.above(3);
    expect(seen.at(-1)).to.be.closeTo(400, 0.5);
    const { length } = seen;
    await frames(5);
    expect(seen).to.have.length(length);
  });

  it('leaves the page its frames when a listener moves something each time', async () => {
    const { panel, hook: anchor } = await stage(hook());
    let count = 0;
    panel.addEventListener('spring-frame', () => count < 12 && (anchor.x = 100 + ++count));
    anchor.x = 50;
    await new Promise((resolve) => setTimeout(resolve));
    expect(count).to.be.below(12);
    await until(() => count === 12);
  });
});
