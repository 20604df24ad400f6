import { expect } from '@open-wc/testing';
import { collectGarbage, setPixelRatio } from '../support/emulation.js';
import { serve } from '../support/feeds.js';
import { devtools, mouse, preferReducedMotion, resetInput } from '../support/input.js';
import {
  centre,
  expectAt,
  frames,
  item,
  mount,
  record,
  stage,
  typesOf,
  until,
} from '../support/scenes.js';

const STILL = 'paused gravity="0" air-drag="0"';
const TEMPLATE = '<template><b class="bit">*</b></template>';
const ONE = 'count="0" speed="0" spread="0" lifetime="10" size="20"';

const emitterOf = (attributes, content = '') =>
  `<spring-emitter id="emitter" ${attributes}>${content}</spring-emitter>`;
const canvasOf = (panel) => panel.shadowRoot.querySelector('[part=particles]');
const bitsOf = (emitter) =>
  [...emitter.querySelectorAll('.bit')].filter((bit) => bit.checkVisibility());
const messagesOf = (errors) => errors.map(({ detail }) => detail.message);

function paintAt(panel, x, y) {
  const canvas = canvasOf(panel);
  const ratio = canvas.width / panel.clientWidth;
  return [...canvas.getContext('2d').getImageData(x * ratio, y * ratio, 1, 1).data];
}

describe('<spring-emitter>', () => {
  before(async () => {
    await stage(emitterOf(''));
    await customElements.whenDefined('spring-emitter');
  });
  afterEach(() => Promise.all([resetInput(), preferReducedMotion(false)]));

  for (const rate of [24, 60, 144]) {
    it(`shows dots and copies on the parabola at ${rate} frames a second`, async () => {
      const shot =
        'x="50" y="300" count="0" speed="500" direction="-60" spread="0" lifetime="9" size="3"';
      const { panel, emitter, dots } = await stage(
        `${emitterOf(shot, TEMPLATE)}<spring-emitter id="dots" ${shot} colors="red"></spring-emitter>`,
        'paused air-drag="0"',
      );
      for (const each of [emitter, dots]) each.burst(1);
      for (let frame = 1; frame <= rate; frame++) {
        panel.advance(1 / rate);
        const t = frame / rate;
        const [x, y] = [50 + 250 * t, 300 - 250 * Math.sqrt(3) * t + 490 * t * t];
        expectAt(centre(bitsOf(emitter)[0], panel), x, y, 0.1);
        expect(paintAt(panel, x, y)[3]).to.be.above(200);
      }
    });
  }

  it('reads ranges as people type them', async () => {
    const { emitter } = await stage(emitterOf(''));
    const read = (name, text) => ((emitter[name] = text), emitter[name]);
    for (const text of [
      '100 300',
      '100, 300',
      '100-300',
      '100 - 300',
      '100..300',
      '100–300',
      '300 100',
      '100 to 300',
      '100px 300 px',
      '100-300px/s',
      '1e2-3e2',
      [100, 300],
    ])
      expect(read('speed', text), `${text}`).to.equal('100 300');
    for (const text of ['.2 .4', '0.2..0.4', '200-400ms', '200ms-0.4s', '2e-1 4e-1'])
      expect(read('lifetime', text), text).to.equal('0.2 0.4');
    for (const text of ['-360 -90', '-360..-90', '-360--90', '-1turn, -90deg'])
      expect(read('spin', text), text).to.equal('-360 -90');
    expect([read('size', '5px'), read('size', null)]).to.deep.equal([5, '4 8']);
  });

  it('refuses bad values once each, and goes on with the defaults', async () => {
    const { panel, emitter } = await stage(emitterOf(''));
    const errors = record(panel, 'spring-error');
    const bad = {
      count: 10_001,
      speed: '1 2 3',
      lifetime: '0',
      size: '-4',
      spread: 400,
      colors: 'red blurple',
      seed: 0.5,
    };
    const defaults = Object.keys(bad).map((name) => emitter[name]);
    Object.assign(emitter, bad);
    Object.assign(emitter, bad);
    await emitter.updateComplete;
    expect(Object.keys(bad).map((name) => emitter[name])).to.deep.equal(defaults);
    expect(errors).to.have.length(7);
    expect(messagesOf(errors)[0]).to.contain('count="10001"').and.contain('0 to 10000');
  });

  it('states its limits for templates and bursts', async () => {
    const { panel, emitter } = await stage(emitterOf('lifetime="60"', TEMPLATE));
    const errors = record(panel, 'spring-error');
    const byDefault = emitter.count;
    emitter.count = 1001;
    panel.advance(4);
    for (const n of [1001, -1, NaN]) emitter.burst(n);
    expect(emitter.alive).to.equal(byDefault);
    for (let i = 0; i < 4; i++) emitter.burst(500);
    expect(emitter.alive).to.equal(1000);
    expect(errors).to.have.length(5);
    for (const message of messagesOf(errors)) expect(message).to.match(/ 1000\b/);
  });

  it('paints any CSS colour, and follows a change of theme while paused', async () => {
    const { panel, emitter } = await stage(
      emitterOf(`x="100" y="100" ${ONE}`),
      STILL,
      'color: blue; --hot: red',
    );
    emitter.burst(1);
    for (const [colors, expected] of [
      ['currentColor', [0, 0, 255]],
      ['rgb(1, 2, 3), rgb(1 2 3)', [1, 2, 3]],
      ['var(--hot)', [255, 0, 0]],
    ]) {
      emitter.colors = colors;
      await emitter.updateComplete;
      expect(paintAt(panel, 100, 100)).to.deep.equal([...expected, 255]);
    }
    emitter.colors = 'var(--theme, red)';
    await frames();
    panel.parentElement.style.setProperty('--theme', 'lime');
    await until(() => paintAt(panel, 100, 100)[1] === 255);
  });

  it('has a canvas pixel for each of the screen', async () => {
    await setPixelRatio(2.5);
    const { panel, emitter } = await stage(emitterOf(`x="100" y="100" ${ONE}`), STILL);
    emitter.burst(1);
    const found = [canvasOf(panel).width, paintAt(panel, 109, 100)[3], paintAt(panel, 111, 100)[3]];
    await setPixelRatio(1);
    expect(found).to.deep.equal([1500, 255, 0]);
  });

  it('emits from a button, as copies that take page CSS and no input, and add no scrolling', async () => {
    const { panel, emitter, button, scroller } = await stage(
      `<style>.bit { width: 3em; height: 3em; background: currentColor }</style>
      <div id="scroller" style="overflow: auto; margin: 80px; width: 200px; height: 100px; scale: 0.8">
        ${emitterOf(`${ONE} colors="red"`, `<button id="button">Go</button>${TEMPLATE}`)}
      </div>`,
      STILL,
    );
    button.onclick = () => emitter.burst(1);
    await mouse.click(button);
    await mouse.click(button);
    const [bit, second] = bitsOf(emitter);
    expectAt(centre(second), centre(button).x, centre(button).y);
    expect(bit.getBoundingClientRect().width).to.be.closeTo(60, 0.1);
    expect(getComputedStyle(bit).backgroundColor).to.equal('rgb(255, 0, 0)');
    const { nodes } = await devtools('Accessibility.getFullAXTree');
    const names = nodes.filter(({ ignored }) => !ignored).map(({ name }) => name?.value);
    expect(names).to.include('Go').and.not.include('*');

    Object.assign(emitter, { speed: 2000, spread: 360 }).burst(30);
    panel.advance(1);
    const { scrollWidth, scrollHeight } = document.documentElement;
    expect([scroller.scrollWidth, scroller.scrollHeight, scrollWidth, scrollHeight]).to.deep.equal([
      200,
      100,
      innerWidth,
      innerHeight,
    ]);
  });

  it('rides and turns with an item, and leaves its particles behind', async () => {
    const content = emitterOf(`${ONE} style="position: absolute; left: 100%; top: 50%"`, TEMPLATE);
    const { panel, emitter, ship } = await stage(
      item(
        'id="ship" x="100" y="100" angle="90" turn="free" style="width: 60px; height: 40px"',
        content,
      ),
      STILL,
    );
    emitter.burst(1);
    ship.applyImpulse(200, 0);
    panel.advance(1);
    Object.assign(emitter, { speed: 50 }).burst(1);
    panel.advance(1);
    const [first, second] = bitsOf(emitter);
    expectAt(centre(first, panel), 100, 130);
    expectAt(centre(second, panel), 350, 130);
  });

  it('holds its elements and its heap level through ten minutes', async () => {
    const { panel, emitter, dots } = await stage(
      `${emitterOf('x="50%"', TEMPLATE)}<spring-emitter id="dots" count="1000" x="50%"></spring-emitter>`,
    );
    const heapAfter = async (seconds) => {
      for (let second = 0; second < seconds; second += 2) panel.advance(2);
      await frames();
      await collectGarbage();
      const { usedSize, backingStorageSize = 0 } = await devtools('Runtime.getHeapUsage');
      return usedSize + backingStorageSize;
    };
    const before = await heapAfter(60);
    // 460,000 particles are born, so one byte kept of each would show.
    expect((await heapAfter(600)) - before).to.be.below(300_000);
    expect(emitter.querySelectorAll('.bit')).to.have.length(100);
    expect(dots.alive).to.be.within(950, 1000);
  });

  it('wakes its panel for a burst, and then nothing runs', async () => {
    const { panel, emitter } = await stage(emitterOf('count="0" lifetime="0.1"'), '');
    const events = record(panel, 'spring-wake', 'spring-rest');
    emitter.burst(5);
    expect([emitter.alive, panel.atRest]).to.deep.equal([5, false]);
    await until(() => panel.atRest);
    await frames();
    const { time } = panel;
    await frames(5);
    expect([typesOf(events), emitter.alive, panel.time]).to.deep.equal([
      ['spring-wake', 'spring-rest'],
      0,
      time,
    ]);
  });

  it('stops on settle(), and starts over on reset()', async () => {
    const { panel, emitter } = await stage(emitterOf('x="50%" count="20"', TEMPLATE));
    const run = () => (panel.advance(1), bitsOf(emitter).map((bit) => centre(bit)));
    const first = run();
    panel.settle();
    expect([first.length > 10, run(), panel.atRest]).to.deep.equal([true, [], true]);
    panel.reset();
    expect(run()).to.deep.equal(first);
  });

  it('shows nothing under reduced motion, and streams once that is off', async () => {
    await preferReducedMotion(true);
    const { panel, emitter } = await stage(emitterOf(''), '');
    emitter.burst(10);
    await frames(4);
    expect([emitter.alive, panel.atRest, panel.time]).to.deep.equal([0, true, 0]);
    await preferReducedMotion(false);
    await until(() => emitter.alive > 3);
  });

  it('leaves the simulation while a wrapper hides it', async () => {
    const { panel, emitter, wrapper } = await stage(`<div id="wrapper">${emitterOf('')}</div>`, '');
    await until(() => emitter.alive);
    wrapper.hidden = true;
    await until(() => panel.atRest && !canvasOf(panel));
    wrapper.hidden = false;
    await until(() => canvasOf(panel));
  });

  it('takes a template that comes late or changes', async () => {
    const { panel, emitter } = await stage(emitterOf(ONE));
    emitter.burst(30);
    emitter.innerHTML = TEMPLATE;
    await until(() => bitsOf(emitter).length === 30 && !canvasOf(panel));
    emitter.firstChild.innerHTML = '<i class="bit">a</i><i class="bit">b</i>';
    await until(() => bitsOf(emitter)[0].localName === 'i');
    expect([...new Set(bitsOf(emitter).map((bit) => bit.textContent))]).to.have.members(['a', 'b']);
  });

  for (const content of ['', TEMPLATE]) {
    it(`keeps its ${content ? 'copies' : 'dots'} when moved, and leaves nothing when removed`, async () => {
      const { panel, emitter } = await stage(emitterOf('x="50%"', content));
      panel.advance(1);
      const { alive } = emitter;
      panel.append(emitter);
      expect(emitter.alive).to.equal(alive).and.be.above(50);
      emitter.remove();
      await panel.updateComplete;
      expect([panel.atRest, canvasOf(panel), emitter.innerHTML, emitter.alive]).to.deep.equal([
        true,
        null,
        content,
        0,
      ]);
    });
  }

  it('runs under a strict Content-Security-Policy', async () => {
    const page = `<meta http-equiv='Content-Security-Policy' content="default-src 'self'">
      <script type='module' src='/dist/cdn/spring-panel.js'></script>
      <spring-panel><spring-emitter x='50%'></spring-emitter>
      <spring-emitter><template>*</template></spring-emitter></spring-panel>`;
    const src = await serve('strict.html', page, { headers: { 'content-type': 'text/html' } });
    const { frame } = await mount(`<iframe id="frame" height="400" src="${src}"></iframe>`);
    await until(() => frame.contentDocument.querySelector('spring-emitter > span'));
    const reports = new frame.contentWindow.ReportingObserver(() => {}, { buffered: true });
    reports.observe();
    await frames();
    expect(canvasOf(frame.contentDocument.querySelector('spring-panel')).width).to.be.above(0);
    expect(reports.takeRecords()).to.deep.equal([]);
  });
});
