import { expect } from '@open-wc/testing';
import { expectAt, item, mount, panelOf, record, stage, until } from '../../support/scenes.js';

// Each of these shows a block of 200 × 120 with a right-angled notch, whose tip is 40 below its centre.
const POINTS = '0,0 100,100 200,0 200,120 0,120';
const CLIP = 'polygon(0 0, 50% calc(100% - 20px), 100% 0, 100% 100%, 0 100%)';
const SIZE = 'width: 200px; height: 120px; display: block';
const svg = (content, attributes = '') => `<svg style="${SIZE}" ${attributes}>${content}</svg>`;
const clipped = (clip) => `<div style="${SIZE}; background: red; clip-path: ${clip}"></div>`;

function picture(points = POINTS) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 240 });
  const context = canvas.getContext('2d');
  context.scale(2, 2);
  context.fill(new Path2D(`M${points}z`));
  return canvas.toDataURL();
}

const NOTCHES = {
  'a polygon()': clipped(CLIP),
  'a path()': clipped(`path('M${POINTS}z')`),
  'a <clipPath>': `<svg width="0" height="0" style="position: absolute"><clipPath id="clip" clipPathUnits="objectBoundingBox"><path d="M0,0 .5,.8333 1,0 1,1 0,1z"/></clipPath></svg>${clipped('url(#clip)')}`,
  'an SVG polygon': svg(`<polygon points="${POINTS}"/>`),
  'transformed SVG in a viewBox': svg(
    `<rect width="100" height="60" fill="none"/><g transform="translate(10 60) scale(.5 -.5)"><path d="M0,120 100,20 200,120 200,0 0,0z"/></g>`,
    'viewBox="10 0 100 60"',
  ),
  'the stroke of a sprite': svg(
    '<symbol id="vee" viewBox="0 0 200 120"><path d="M0,14.14 100,114.14 200,14.14"/></symbol><use href="#vee"/>',
    'fill="none" stroke="red" stroke-width="20"',
  ),
  'a picture': `<img style="${SIZE}" src="${picture()}">`,
  'a picture with object-fit': `<img style="width: 300px; height: 120px; display: block; object-fit: contain" src="${picture()}">`,
  'two turned boxes': `<div style="${SIZE}; position: relative">${[-1, 1]
    .map(
      (side) =>
        `<div style="position: absolute; left: ${50 + side * 42.43}px; top: 61.72px; width: 100px; height: 20px; rotate: ${-45 * side}deg; background: red"></div>`,
    )
    .join('')}</div>`,
};

const ball = (x = 310, y = 100) =>
  item(
    `id="ball" x="${x}" y="${y}" shape="circle" turn="free" style="width: 20px; height: 20px"`,
    '',
  );
const solid = (content, more = '') =>
  `<spring-anchor id="solid" solid shape="outline" x="300" y="300" ${more}>${content}</spring-anchor>`;
const IN_NOTCH = 340 - 10 * Math.SQRT2;

function drop({ panel, ball }) {
  ball.moveTo(310, 100);
  panel.advance(8);
  return ball.position;
}

/** A picture is traced once it has loaded, so the ball is dropped until it rests at that height. */
async function expectRestAt(scene, y) {
  await until(() => Math.abs(drop(scene).y - y) < 1, 10_000).catch(() => {});
  expect(scene.ball.position.y).to.be.closeTo(y, 1);
}

const FONT = 'bold 48px sans-serif';
const FIGURES = [
  'm24 2 6.5 15 16.5 1.5-12.5 11 3.7 16L24 37 9.8 45.5l3.7-16L1 18.5 17.5 17z',
  'M26 2a22 22 0 1 0 20 28A18 18 0 0 1 26 2z',
  'M30 1 7 28h14l-4 19 24-28H26z',
  'M24 44C-14 16 12-8 24 12 36-8 62 16 24 44z',
  ...'AEGKSw',
];

/** Paints items from their sources, grown by some px, at two pixels to a px. Gives each one's pixels, and how many cover each pixel. */
function layersOf(items, growth) {
  const counts = new Uint8Array(1200 * 1120);
  const context = new OffscreenCanvas(160, 160).getContext('2d', { willReadFrequently: true });
  const pixels = items.map((each) => {
    const { position, rotation } = each;
    const [left, top] = [position.x, position.y].map((value) => Math.round(2 * value) - 80);
    context.reset();
    context.setTransform(2, 0, 0, 2, 2 * position.x - left, 2 * position.y - top);
    context.rotate((rotation * Math.PI) / 180);
    Object.assign(context, {
      font: FONT,
      textAlign: 'center',
      lineJoin: 'round',
      lineWidth: 2 * Math.abs(growth),
    });
    const path = each.querySelector('path');
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } =
      context.measureText('A');
    if (path) context.translate(-24, -24);
    for (const paint of ['fill', 'stroke']) {
      if (path) context[paint](new Path2D(path.getAttribute('d')));
      else context[`${paint}Text`](each.textContent, 0, (ascent - descent) / 2);
      if (growth < 0) context.globalCompositeOperation = 'destination-out';
    }
    const { data } = context.getImageData(0, 0, 160, 160);
    const covered = [];
    for (let i = 0; i < 160 * 160; i++) {
      const [x, y] = [left + (i % 160), top + Math.floor(i / 160)];
      // A pixel that is only partly covered counts towards touching, and not towards overlapping.
      if (data[4 * i + 3] > (growth < 0 ? 250 : 0) && x >= 0 && x < 1200)
        covered.push(1200 * y + x);
    }
    for (const pixel of covered) counts[pixel]++;
    return covered;
  });
  return { pixels, counts };
}

const NOTCH = `<polygon points="${POINTS}"/>`;
/** It would keep the ball out of the notch. */
const lid = (attributes = '') => `<rect id="lid" width="200" height="20" ${attributes}/>`;
const rim = (attributes) => `<path d="M0,10H200" stroke="red" stroke-width="20" ${attributes}/>`;
const writing = (content, attributes = '') =>
  `<text x="70" y="40" font-size="50" font-family="sans-serif" ${attributes}>${content}</text>`;
const ON_LID = 230;

Object.assign(NOTCHES, {
  'SVG with a hidden part': svg(NOTCH + lid('visibility="hidden"')),
  'SVG with a collapsed group': svg(`${NOTCH}<g style="visibility: collapse">${lid()}</g>`),
  'SVG with a clear fill': svg(`${NOTCH}<g fill-opacity="0">${lid()}</g>`),
  'SVG with a clear stroke': svg(NOTCH + rim('stroke-opacity="0%"')),
  'SVG with a hidden sprite': svg(
    `<defs>${lid()}</defs>${NOTCH}<use href="#lid" visibility="hidden"/><use href="#lid" fill-opacity="0"/>`,
  ),
  'SVG with a hidden image': svg(
    `${NOTCH}<image width="200" height="120" href="${picture()}" visibility="hidden"/>`,
  ),
  'SVG with unseen text': svg(
    NOTCH + writing('HH', 'fill="none"') + writing('<tspan visibility="hidden">HH</tspan>'),
  ),
  'the visible part of a hidden SVG': svg(
    `${lid()}<g visibility="visible">${NOTCH}</g>`,
    'visibility="hidden"',
  ),
  'the visible part of a hidden box': `<div style="visibility: hidden; background: red"><div style="visibility: visible">${clipped(CLIP)}</div></div>`,
  'a <clipPath> with no paint': `<svg width="0" height="0" style="position: absolute"><clipPath id="bare"><polygon points="${POINTS}" fill="none" fill-opacity="0" opacity="0"/></clipPath></svg>${clipped('url(#bare)')}`,
  'a stroke that does not scale': svg(
    '<path d="M0,7.07 25,57.07 50,7.07" fill="none" stroke="red" stroke-width="20" vector-effect="non-scaling-stroke"/>',
    'viewBox="0 0 50 60" preserveAspectRatio="none"',
  ),
});

describe('shape="outline"', () => {
  for (const [name, content] of Object.entries(NOTCHES)) {
    it(`lets a ball into the notch of ${name}`, async () => {
      await expectRestAt(await stage(solid(content) + ball()), IN_NOTCH);
    });
  }

  for (const [clip, top] of [
    ['circle(40px at 110px 70%)', 284],
    ['ellipse(50% 25% at 110px 50%)', 270],
    ['inset(25% 10px 0 round 8px)', 270],
  ]) {
    it(`has the top of ${clip}`, async () => {
      const plank = item('id="ball" x="310" y="100" turn="none" friction="2"');
      await expectRestAt(await stage(solid(clipped(clip)) + plank), top - 20);
    });
  }

  it('is the same in a panel that is turned and scaled', async () => {
    const scene = await stage(
      solid(NOTCHES['two turned boxes']) + ball(),
      'paused',
      'rotate: 30deg; scale: 0.6',
    );
    await expectRestAt(scene, IN_NOTCH);
  });

  it('is that of the element that an anchor is for', async () => {
    const target = `<div id="target" style="position: absolute; left: 200px; top: 240px">${clipped(CLIP)}</div>`;
    const anchor = '<spring-anchor solid shape="outline" for="target"></spring-anchor>';
    await expectRestAt(await stage(target + anchor + ball()), IN_NOTCH);
  });

  for (const name of ['a picture', 'an SVG polygon']) {
    it(`works where ${name} is itself an item of a <spring-each>`, async () => {
      const each =
        '<spring-each select="img, svg" shape="outline" mass="Infinity" x="300" y="300"></spring-each>';
      await expectRestAt(await stage(each + NOTCHES[name] + ball(), 'paused collide'), IN_NOTCH);
    });
  }

  it('follows a change of size, of geometry and of picture', async () => {
    const scene = await stage(
      solid(svg(`<polygon points="${POINTS}"/>`, 'viewBox="0 0 200 120"')) + ball(),
    );
    drop(scene);
    Object.assign(scene.solid.firstChild.style, { width: '100px', height: '60px' });
    await expectRestAt(scene, IN_NOTCH - 20);
    scene.solid.querySelector('polygon').setAttribute('points', '0,0 100,100 200,0');
    await expectRestAt(scene, 260);
    scene.solid.innerHTML = `<img style="${SIZE}" src="${picture('0,60 200,60 200,120 0,120')}">`;
    await expectRestAt(scene, 290);
    scene.solid.firstChild.src = picture();
    await expectRestAt(scene, IN_NOTCH);
  });

  for (const [off, on] of [
    ['visibility: hidden', 'visibility: visible'],
    ['fill-opacity: 0', 'fill-opacity: 0.4'],
    ['fill: transparent', 'fill: red'],
    ['opacity: 0', 'opacity: 1'],
    ['fill-opacity: 0; transition: 0.1s', 'fill-opacity: 1'],
  ]) {
    it(`follows a part that a class gives ${off}, among many`, async () => {
      const style = `<style>#lid { ${on} } .open #lid { ${off} }</style>`;
      const scene = await stage(style + solid(svg(NOTCH.repeat(40) + lid())) + ball());
      await expectRestAt(scene, ON_LID);
      scene.solid.className = 'open';
      await expectRestAt(scene, IN_NOTCH);
      scene.solid.className = '';
      await expectRestAt(scene, ON_LID);
    });
  }

  it('cuts off a sharp corner where SVG does', async () => {
    // Its miter is five times its width: past SVG's limit of 4, and short of a canvas's of 10.
    const spike = '<path d="M100,120 110,70 120,120" fill="none" stroke="red" stroke-width="20"/>';
    const { panel, ball: plank } = await stage(
      solid(svg(spike)) + item('id="ball" x="310" y="100" turn="none" friction="2"'),
    );
    panel.advance(4);
    expect(plank.position.y).to.be.closeTo(240 + 70 - 10 / Math.hypot(1, 5) - 20, 1);
  });

  it('keeps a large hole', async () => {
    const ring = svg(
      '<circle cx="100" cy="60" r="55" fill="none" stroke="red" stroke-width="10"/>',
    );
    const { panel, ball: inside } = await stage(solid(ring) + ball(300, 300));
    panel.advance(8);
    expect(inside.position.y).to.be.closeTo(340, 1);
  });

  it('rests a letter on its ink, not on its box', async () => {
    const font = 'bold 100px sans-serif';
    const { panel, letter, mark } = await stage(
      item(
        `id="letter" x="300" y="100" shape="outline" turn="none" style="font: ${font}"`,
        'L<span id="mark" style="display: inline-block"></span>',
      ),
    );
    panel.advance(4);
    // An empty inline block sits on the baseline, and so does an L.
    expect(mark.getBoundingClientRect().bottom).to.be.closeTo(400, 1);
    expect(letter.getBoundingClientRect().bottom).to.be.above(410);
  });

  it('tips a triangle whose mass centre is past its edge, and brings it home exactly', async () => {
    const leaning = svg('<path d="M0,120 40,120 200,0z"/>');
    const { panel, shape } = await stage(
      item('id="shape" homing shape="outline" turn="free" style="margin: 270px 100px 0"', leaning),
    );
    const home = shape.position;
    panel.loose = true;
    await panel.updateComplete;
    panel.advance(5);
    expect(shape.rotation).to.be.closeTo((Math.atan2(120, 160) * 180) / Math.PI, 1);
    panel.loose = false;
    panel.advance(5);
    expectAt(shape.position, home.x, home.y, 0.01);
    expect(shape.style.translate).to.equal('');
  });

  it('rests 100 stars, letters and logos within 8 s, with no gap or overlap above 1.5 px', async () => {
    const { panel } = await stage(
      Array.from({ length: 100 }, (_, i) => {
        const figure = FIGURES[(7 * i) % FIGURES.length];
        const content =
          figure.length > 1
            ? `<svg width="48" height="48" style="display: block"><path d="${figure}"/></svg>`
            : figure;
        const place = `x="${40 + 58 * (i % 10)}" y="${330 - 60 * Math.floor(i / 10)}" angle="${47 * i}"`;
        return item(`${place} shape="outline" turn="free" style="font: ${FONT}"`, content);
      }).join(''),
      'paused collide',
      'height: 560px',
    );
    panel.advance(8);
    expect(panel.atRest).to.equal(true);
    // Measuring again must not disturb it.
    panel.className = 'restyled';
    await panel.updateComplete;
    expect(panel.atRest).to.equal(true);

    const shrunk = layersOf(panel.items, -0.75);
    expect(shrunk.counts.filter((count) => count > 1)).to.have.length(0);
    const grown = layersOf(panel.items, 0.75);
    const isByWall = (pixel) => pixel % 1200 === 0 || pixel % 1200 === 1199 || pixel >= 1200 * 1119;
    const touches = (pixels) => pixels.some((pixel) => grown.counts[pixel] > 1 || isByWall(pixel));
    expect(grown.pixels.filter((pixels) => !touches(pixels))).to.have.length(0);
  });

  it('simplifies noise and long text down to its limit', async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 120 });
    for (let i = 0; i < 9000; i++)
      canvas.getContext('2d').fillRect((i * i * 31) % 199, (i * 17) % 113, 1, 1);
    const text = `<p style="width: 200px; margin: 0; font-size: 20px">${'Sphinx of black quartz. '.repeat(3)}</p>`;
    for (const content of [`<img style="${SIZE}" src="${canvas.toDataURL()}">`, text]) {
      const scene = await stage(solid(content) + item('id="ball" turn="none"'));
      await until(() => scene.root.querySelector('img')?.naturalWidth !== 0);
      scene.solid.className = 'loaded';
      expect(drop(scene).y).to.be.within(150, 330);
      scene.root.remove();
    }
  });

  it('falls back to the box of a picture from another origin, and says why once', async () => {
    const other = location.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
    const src = `http://${other}:${location.port}/test/features/outlines/notch.svg`;
    const { root } = await mount('');
    const errors = record(root, 'spring-error');
    root.innerHTML = panelOf(solid(`<img style="${SIZE}" src="${src}">`) + ball());
    await until(() => errors.length);
    const [panel, body] = root.querySelectorAll('spring-panel, #ball');
    expectAt(drop({ panel, ball: body }), 310, 230);
    expect(errors).to.have.length(1);
    expect(errors[0].detail.message).to.include(src).and.include('crossorigin');
  });
});
