import { expect } from '@open-wc/testing';
import { can } from '../support/abilities.js';
import { expectCollected } from '../support/retention.js';
import {
  expectAt,
  hook,
  item,
  mount,
  panelOf,
  record,
  sleep,
  stage,
  until,
} from '../support/scenes.js';

describe("an item's own settings", () => {
  it("take the place of the panel's gravity and drag", async () => {
    const { panel, sideways, slowed } = await stage(
      item('id="sideways" x="100" y="100" gravity="100 0" air-drag="0"') +
        item('id="slowed" x="500" y="100" air-drag="5"'),
    );
    panel.advance(0.5);
    expectAt(sideways.velocity, 50, 0);
    expectAt(slowed.velocity, 0, (980 / 5) * (1 - Math.exp(-2.5)));
  });

  it('say how it slides and bounces', async () => {
    const { panel, slick, rough, lively } = await stage(
      item('id="slick" x="300" y="380" friction="0"') +
        item('id="rough" x="200" y="380" friction="1"') +
        item('id="lively" x="100" y="100" restitution="1"'),
      'paused air-drag="0"',
    );
    for (const each of [slick, rough]) each.applyImpulse(100, 0);
    panel.advance(2 * Math.sqrt((2 * 280) / 980));
    expectAt(slick.velocity, 100, 0);
    expectAt(rough.position, 200 + 100 ** 2 / (2 * 980), 380, 1);
    expectAt(lively.position, 100, 100, 3);
  });

  it('turn a pinned item at once, and a free one on reset()', async () => {
    const { panel, pinned, free } = await stage(
      item('id="pinned" x="100" y="100" mass="Infinity"') + item('id="free" x="300" y="100"'),
    );
    panel.advance(0.1);
    pinned.angle = free.angle = 30;
    const angles = () => [pinned, free].map(({ rotation }) => Math.round(rotation));
    expect(angles()).to.deep.equal([30, 0]);
    panel.reset();
    expect(angles()).to.deep.equal([30, 30]);
  });
});

describe('values', () => {
  const cases = [
    [
      'panel',
      'gravity',
      ['0 500', '0,500', ' 0 , 500 ', '500', '0px 500px', '5e2', '0\u00a0500'],
      { x: 0, y: 500 },
    ],
    ['panel', 'gravity', ['-3 4', '−3, 4'], { x: -3, y: 4 }],
    ['panel', 'walls', ['LEFT,Bottom', ' left\n bottom'], 'left bottom'],
    ['panel', 'paused', ['', 'true', 'paused'], true],
    ['panel', 'paused', ['false', 'FALSE'], false],
    ['a', 'mass', ['2', ' 2.0 ', '+2'], 2],
    ['a', 'mass', ['Infinity', 'infinity'], Infinity],
    ['a', 'rest-length', ['120', '120px', '120 PX'], 120],
    ['a', 'period', ['.5', '0.5s', '500ms'], 0.5],
    ['a', 'angle', ['90', '90deg', '90°', '0.25turn'], 90],
    ['a', 'kind', ['Rope', ' ROPE '], 'rope'],
  ];
  for (const [id, attribute, texts, expected] of cases) {
    it(`${attribute}="${texts[0]}" reads the same however it is typed, as attribute or property`, async () => {
      const scene = await stage(item('id="a"'), '');
      const errors = record(scene.root, 'spring-error');
      const element = scene[id];
      const property = attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      const byDefault = element[property];
      for (const text of texts) {
        element.setAttribute(attribute, text);
        expect(element[property], text).to.deep.equal(expected);
        element.removeAttribute(attribute);
        expect(element[property]).to.deep.equal(byDefault);
        for (const [value, unset] of [
          [text, null],
          [expected, undefined],
        ]) {
          element[property] = value;
          expect(element[property]).to.deep.equal(expected);
          await scene.panel.updateComplete;
          expect(element.hasAttribute(attribute)).to.equal(false);
          element[property] = unset;
          expect(element[property]).to.deep.equal(byDefault);
        }
      }
      expect(errors).to.deep.equal([]);
    });
  }

  it('take effect in mid-motion', async () => {
    const { panel, a, b } = await stage(
      item('id="a" x="100" y="100"') + item('id="b" x="300" y="100" gravity="-200"'),
      'paused air-drag="0" gravity="0"',
    );
    panel.advance(0.5);
    panel.gravity = '200 0';
    b.gravity = null;
    b.airDrag = 1e6;
    panel.advance(1);
    expectAt(a.position, 200, 100);
    expectAt(b.position, 300, 75);
  });
});

describe('faults', () => {
  let errors, warnings;
  const { warn } = console;
  const listen = (event) => errors.push(event);
  beforeEach(() => {
    [errors, warnings] = [[], []];
    console.warn = (message) => warnings.push(message);
    document.addEventListener('spring-error', listen);
  });
  afterEach(() => {
    console.warn = warn;
    document.removeEventListener('spring-error', listen);
  });

  it('a bad value is named once, falls back, and leaves the scene running', async () => {
    const { panel, a } = await stage(item('id="a" x="100" y="100" mass="heavy"'));
    a.mass = 'heavy';
    panel.advance(5);
    await sleep(20);
    expect(errors.map(({ target, detail }) => [target, detail.message])).to.deep.equal([
      [a, warnings[0]],
    ]);
    expect(warnings[0]).to.match(/<spring-item id="a">.*mass="heavy".*a number above 0/);
    expect(a.mass).to.equal(1);
    expectAt(a.position, 100, 380);
  });

  it('every kind of attribute refuses nonsense', async () => {
    const bad =
      'mass="-1" x="left" y="1e999" angle="NaN" gravity="1 2 3" pivot="top bottom" turn="spin" rest-length="-5" stiffness="1,5" period="0" bounce="2" grab="z" break-at="-1em"';
    const { panel } = await stage(
      item(bad) + '<clothes-line tautness="1" from="a b"></clothes-line>',
      'paused walls="floor" time-scale="-1" messages="{"',
    );
    await sleep(20);
    expect(errors).to.have.length(18);
    panel.advance(5);
    expect(panel.atRest).to.equal(true);
  });

  it('an unknown id is reported once; the item then falls, and its other springs hold', async () => {
    const { panel, a, b, link } = await stage(
      hook() +
        item('id="a" to="hok"') +
        item('id="b" to="hook nope" stiffness="98"') +
        '<spring-link id="link" from="hook" to="nil"></spring-link>',
    );
    await until(() => errors.length === 3);
    panel.measure();
    await sleep(900);
    expect(errors.map(({ target }) => target)).to.have.members([a, b, link]);
    expect(warnings[0]).to.contain('to="hok"');
    panel.advance(10);
    expectAt(a.position, 300, 380);
    expectAt(b.position, 300, 130);
  });

  it('a length whose custom property is not set has its default, is named once, and recovers', async () => {
    const { root, panel, a, b } = await stage(
      hook() +
        item('id="a" x="var(--across)" y="100" mass="Infinity" label="var(--text)"') +
        item('id="b" to="hook" rest-length="calc(2 * var(--long))"'),
      'paused',
      'text-indent: 17px',
    );
    expectAt(a.position, 300, 100);
    expectAt(b.position, 300, 120);
    await until(() => errors.length === 2);
    panel.measure();
    await sleep(20);
    expect(warnings).to.have.length(2);
    expect(warnings[0]).to.contain('<spring-item id="a">: x="var(--across)" is not valid');
    expect(warnings[1]).to.contain('rest-length="calc(2 * var(--long))"');
    b.restLength = 50;
    root.style.cssText = '--across: 25%; --long: 90px';
    panel.measure();
    expectAt(a.position, 150, 100);
    expect([a.x, b.restLength]).to.deep.equal(['var(--across)', 50]);
  });

  it('a custom property that is 0, or is set a moment late, is none', async () => {
    const { root, a } = await stage(
      item('id="a" x="var(--late)" y="var(--zero)" mass="Infinity" style="--zero: 0"'),
    );
    root.style.setProperty('--late', '70px');
    await sleep(900);
    expectAt(a.position, 70, 0);
    expect(errors).to.deep.equal([]);
  });

  it('a pivot may be a computed transform-origin, but has no depth', async () => {
    const { a, b } = await stage(
      item('id="a" pivot="5px 0px 0px"') + item('id="b" pivot="left top 3px"'),
    );
    await sleep(20);
    expect([a.pivot, errors.map(({ target }) => target)]).to.deep.equal(['5px 0px 0px', [b]]);
  });

  it('an id that arrives late is none', async () => {
    const { panel } = await stage(item('to="hook"'));
    await sleep(300);
    panel.insertAdjacentHTML('beforeend', hook());
    await sleep(900);
    expect([errors, panel.links.length]).to.deep.equal([[], 1]);
  });

  it('an item outside a panel is reported, and stays plain content', async () => {
    const { a } = await mount(item('id="a" x="300" y="300"') + panelOf(''));
    await until(() => errors.length);
    expect(errors[0].target).to.equal(a);
    expect(warnings[0]).to.contain('<spring-panel>');
    expect(getComputedStyle(a).position).not.to.equal('absolute');
  });

  it('a line that comes and goes within a task is neither reported nor kept', async () => {
    const { panel } = await stage('<clothes-line></clothes-line>');
    const comeAndGo = () => {
      panel.insertAdjacentHTML('beforeend', `<clothes-line>${item('')}</clothes-line>`);
      const references = [panel.lastChild, panel.lastChild.firstChild].map((at) => new WeakRef(at));
      panel.lastChild.remove();
      return references;
    };
    const references = comeAndGo();
    await sleep(0);
    // A new panel has all that found none look again.
    await stage('');
    await sleep(1500);
    expect(warnings).to.eql([]);
    if (can('garbage collection')) await expectCollected(references);
  });

  it('a self-closed anchor that swallowed its siblings is named as the cause', async () => {
    await stage(`<spring-anchor id="hook" x="1" y="1" />${item('to="hook"')}`);
    await until(() => errors.length);
    expect(warnings[0]).to.match(/inside a <spring-anchor>.*end tag/);
  });

  it('a spring from an item to itself is reported and ignored', async () => {
    const { panel } = await stage(
      item('id="a" to="a"') + '<spring-link from="a" to="a"></spring-link>',
    );
    expect([errors.length, panel.links.length]).to.deep.equal([2, 0]);
  });
});
