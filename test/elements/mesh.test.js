import { expect } from '@open-wc/testing';
import { mouse, preferReducedMotion, press, resetInput } from '../support/input.js';
import { block, expectAt, item, record, stage, until } from '../support/scenes.js';

const mesh = (attributes, width = 200, height = 200) =>
  `<spring-mesh id="mesh" ${attributes} style="width: ${width}px; height: ${height}px"></spring-mesh>`;
const SHEET = 'x="300" y="120" columns="11" rows="11"';

async function soft(...parts) {
  const scene = await stage(...parts);
  await customElements.whenDefined('spring-mesh');
  await scene.panel.updateComplete;
  return scene;
}

const extent = (points, axis) =>
  Math.max(...points.map((point) => point[axis])) - Math.min(...points.map((point) => point[axis]));

function colourAt(element, x, y) {
  const canvas = element.shadowRoot.querySelector('canvas');
  const ratio = canvas.width / canvas.clientWidth;
  return [...canvas.getContext('2d').getImageData(x * ratio, y * ratio, 1, 1).data];
}

describe('<spring-mesh>', () => {
  afterEach(() => Promise.all([resetInput(), preferReducedMotion(false)]));

  it('leaves a line that is tied to it a post of its own while it has no size', async () => {
    const { panel, mesh: cloth } = await soft(
      mesh(SHEET) + `<clothes-line to="mesh">${item('')}</clothes-line>`,
    );
    cloth.style.width = '0';
    panel.measure();
    expect(panel.links).to.have.length(2);
  });

  describe('as cloth', () => {
    it('reports and ignores a break-at that would tear it as it starts', async () => {
      const { panel, mesh: cloth } = await soft(mesh(SHEET));
      const errors = record(cloth, 'spring-error');
      for (const value of ['3', '50%']) {
        cloth.setAttribute('break-at', value);
        await cloth.updateComplete;
        panel.advance(1);
        expect(errors.at(-1).detail.message).to.contain(`break-at="${value}" is ignored`);
      }
      expect(cloth.tears).to.equal(0);
    });

    it('fills its box, hangs from its top edge and rests', async () => {
      const { panel, mesh: cloth } = await soft(mesh(SHEET));
      expect(cloth.nodes).to.have.length(121);
      expectAt(cloth.nodes[120], 400, 220, 1e-6);
      expect(cloth.area).to.be.closeTo(40_000, 1);
      panel.advance(6);
      expect(panel.atRest).to.equal(true);
      cloth.nodes.slice(0, 11).forEach((node, i) => expectAt(node, 200 + 20 * i, 20, 1e-6));
      // Each thread stretches by the weight below it: g·(1 + … + 10) / (k / m).
      expectAt(cloth.nodes[115], 300, 220 + (980 * 55) / 12_060, 0.3);
    });

    for (const [pins, held] of [
      ['corners', [0, 10, 110, 120]],
      ['Top-Left, 5', [0, 5]],
      ['none', []],
    ]) {
      it(`keeps only what pins="${pins}" names in place`, async () => {
        const { panel, mesh: cloth } = await soft(mesh(`${SHEET} pins="${pins}"`));
        const start = cloth.nodes;
        panel.advance(0.5);
        const still = cloth.nodes.flatMap(({ y }, i) => (y === start[i].y ? [i] : []));
        expect(still).to.eql(held);
      });
    }

    it('carries its picture the right way up', async () => {
      const picture = encodeURIComponent(
        '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><path d="M0 0h20v20H0z" fill="blue"/><path d="M0 0h10v10H0z" fill="red"/></svg>',
      );
      const { mesh: cloth } = await soft(mesh(`${SHEET} src="data:image/svg+xml,${picture}"`));
      await until(() => colourAt(cloth, 250, 70)[0] === 255);
      expect(colourAt(cloth, 350, 70)).to.eql([0, 0, 255, 255]);
      expect(colourAt(cloth, 250, 170)).to.eql([0, 0, 255, 255]);
      expect(colourAt(cloth, 150, 70)[3]).to.equal(0);
    });

    it('follows the mouse, and falls back whole', async () => {
      const { panel, mesh: cloth } = await soft(mesh(SHEET), '');
      await mouse.down({ x: 390, y: 210 });
      await mouse.by(90, -60);
      await until(() => cloth.nodes[120].x > 470);
      await mouse.up();
      await until(() => !cloth.matches(':state(grabbed)'));
      panel.advance(10);
      expect(panel.atRest).to.equal(true);
      expect(cloth.tears).to.equal(0);
      expect(cloth.nodes[120].x).to.be.closeTo(400, 15);
    });

    it('follows a drag under reduced motion, and leaves its settling to later frames', async () => {
      await preferReducedMotion(true);
      const { panel, mesh: cloth } = await soft(mesh('x="300" y="120" columns="21" rows="21"'), '');
      await until(() => panel.atRest);
      const rest = cloth.nodes;
      const farthestFrom = (nodes) =>
        Math.max(...cloth.nodes.map(({ x, y }, i) => Math.hypot(x - nodes[i].x, y - nodes[i].y)));
      let atMove;
      await mouse.down({ x: rest[440].x - 3, y: rest[440].y - 3 });
      await mouse.by(0, -10);
      cloth.addEventListener('spring-drag', () => (atMove = cloth.nodes));
      await mouse.by(0, -120, 1);
      await until(() => cloth.nodes[440].y < rest[440].y - 120);
      await until(() => farthestFrom(atMove) > 5);
      await mouse.up(200);
      await until(() => panel.atRest);
      expect(cloth.nodes[440].y).to.be.above(rest[440].y - 30);
    });

    it('can be pulled by the keys', async () => {
      const { mesh: cloth } = await soft(mesh(SHEET), '');
      cloth.focus();
      await press(' ');
      await until(() => cloth.matches(':state(grabbed)'));
      await press(...Array(8).fill('ArrowRight'));
      await until(() => cloth.nodes[60].x > 320);
      await press('Escape');
      await until(() => !cloth.matches(':state(grabbed)'));
    });

    it('tears when it is pulled past break-at, says so, and mends', async () => {
      const { panel, mesh: cloth } = await soft(mesh(`${SHEET} break-at="150%"`), '');
      const breaks = record(panel, 'spring-break');
      panel.advance(3);
      expect(cloth.tears).to.equal(0);
      await mouse.down({ x: 300, y: 200 });
      await mouse.by(0, 195);
      await until(() => breaks.length);
      await mouse.up();
      expect(breaks[0].target).to.equal(cloth);
      expect(cloth.tears).to.be.above(0);
      panel.paused = true;
      cloth.mend();
      await panel.updateComplete;
      expect(cloth.tears).to.equal(0);
      expect(cloth.area).to.be.closeTo(40_000, 1);
    });

    it('keeps its tears while it is hidden, and does not report them again', async () => {
      const { panel, mesh } = await stage(
        '<spring-mesh id="mesh" x="300" y="120" pins="top-left" break-at="105%"></spring-mesh>',
      );
      panel.advance(1);
      const { tears } = mesh;
      expect(tears).to.be.above(0);
      const breaks = record(mesh, 'spring-break');
      for (const hidden of [true, false]) {
        mesh.hidden = hidden;
        panel.measure();
      }
      expect([mesh.tears, breaks.length]).to.deep.equal([tears, 0]);
      mesh.mend();
      expect(mesh.tears).to.equal(0);
    });

    it('holds an item by the node that a link names', async () => {
      const {
        panel,
        mesh: cloth,
        load,
      } = await soft(
        mesh(SHEET) +
          item('id="load" x="400" y="270" mass="0.2"', block(20, 20)) +
          '<spring-link from="mesh" from-pivot="right bottom" to="load" kind="rod"></spring-link>',
      );
      panel.advance(10);
      const corner = cloth.nodes[120];
      expectAt(load.position, corner.x, corner.y + 50, 1);
      expect(corner.y).to.be.above(cloth.nodes[110].y + 2);
    });

    it('gives a link to it the length of its new start when it starts again', async () => {
      const {
        panel,
        mesh: cloth,
        rod,
      } = await soft(
        mesh(SHEET) +
          item('id="load" x="400" y="270" mass="0.2"', block(20, 20)) +
          '<spring-link id="rod" from="mesh" from-pivot="right bottom" to="load" kind="rod"></spring-link>',
      );
      cloth.y = 100;
      await panel.updateComplete;
      cloth.mend();
      panel.advance(10);
      expect(rod.length).to.be.closeTo(70, 1);
    });
  });

  describe('as a blob', () => {
    const BLOB = mesh('kind="blob" x="300" y="150" firmness="0.2"', 140, 140);

    it('squashes on the floor and keeps its area', async () => {
      const { panel, mesh: blob } = await soft(BLOB);
      const { area } = blob;
      expect(area / (Math.PI * 70 * 70)).to.be.closeTo(1, 0.02);
      let flattest = 1;
      for (let step = 0; step < 480; step++) {
        panel.advance(1 / 60);
        flattest = Math.min(flattest, extent(blob.nodes, 'y') / extent(blob.nodes, 'x'));
        expect(blob.area / area).to.be.closeTo(1, 0.06);
      }
      expect(flattest).to.be.below(0.7);
      expect(blob.area / area).to.be.closeTo(1, 0.02);
      expect(panel.atRest).to.equal(true);
    });

    it('is dented by an item, carries it, and rests with it', async () => {
      const heightUnder = async (load) => {
        const scene = await soft(BLOB.replace('y="150"', 'y="325"') + load, 'paused collide');
        scene.panel.advance(8);
        expect(scene.panel.atRest).to.equal(true);
        return { ...scene, top: scene.mesh.nodes[0].y };
      };
      const bare = await heightUnder('');
      const laden = await heightUnder(
        item('id="load" x="300" y="220" mass="2" turn="none" friction="1"', block(50, 40)),
      );
      expect(laden.top).to.be.above(bare.top + 5);
      expect(laden.load.position.y + 20).to.be.below(laden.top);
      expect(laden.load.position.y + 20).to.be.above(laden.top - 20);
    });

    it('is shown already landed under reduced motion', async () => {
      await preferReducedMotion(true);
      const { panel, mesh: blob } = await soft(BLOB, '');
      await until(() => panel.atRest);
      expect(Math.max(...blob.nodes.map(({ y }) => y))).to.be.closeTo(400 - 0.075 * 140, 1);
      expect(panel.time).to.be.below(0.2);
    });
  });

  for (const [attribute, expected] of [
    ['columns="81"', 'a whole number from 2 to 80'],
    ['rows="1e9"', 'a whole number from 2 to 80'],
    ['pins="middle"', 'a list of edges'],
    ['pins="500"', 'a node below 192'],
  ]) {
    it(`refuses ${attribute} once, and goes on`, async () => {
      const errors = [];
      const listener = ({ detail }) => errors.push(detail.message);
      document.addEventListener('spring-error', listener);
      const { panel, mesh: cloth } = await soft(mesh(`x="300" y="120" ${attribute}`));
      panel.advance(1);
      await until(() => errors.length);
      document.removeEventListener('spring-error', listener);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.include(expected);
      expect(cloth.nodes).to.have.length(16 * 12);
    });
  }
});
