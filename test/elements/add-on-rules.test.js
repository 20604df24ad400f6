// The rules that every element keeps, whichever entry registers it.
import { expect } from '@open-wc/testing';
import { preferReducedMotion } from '../support/input.js';
import { block, frames, hook, item, mount, panelOf } from '../support/scenes.js';
import { record, sleep, stage, until } from '../support/scenes.js';

const manifest = await (await fetch('/custom-elements.json')).json();
const declarations = manifest.modules.flatMap((module) => module.declarations);

const ball = item('id="ball" x="400" y="100"', block(40, 40));
const list = '<ul><li><a href="#a">A</a></li><li><a href="#b">B</a></li></ul>';
const ballOf = ({ ball }) => [ball.position, ball.velocity];

/** For each tag: a scene in which it does something, and a reading of what that is. */
const CASES = {
  'spring-link': {
    beside: hook() + ball,
    attributes: 'from="hook" to="ball" rest-length="60"',
    read: ballOf,
  },
  'spring-joint': { beside: hook() + ball, attributes: 'from="hook" to="ball"', read: ballOf },
  'spring-force': { beside: ball, attributes: 'kind="attract" x="200" y="100"', read: ballOf },
  'spring-mesh': {
    attributes: 'x="300" y="120" pins="top-left" columns="5" rows="4"',
    read: ({ it }) => it.nodes,
  },
  'spring-emitter': { attributes: 'x="300" y="300" count="40"', read: ({ it }) => it.alive },
  'spring-menu': {
    attributes: 'x="300" y="200"',
    content: list,
    start: ({ it }) => it.show(),
    read: ({ it, panel }) => [it.open, panel.items.map(({ position }) => position)],
  },
  'clothes-line': { content: ball, read: ballOf },
  'spring-flip': {
    content: block(),
    start: ({ it }) => it.flip(),
    read: ({ it }) => it.rotation,
  },
  'spring-timeline': { beside: ball, read: ({ it }) => [it.start, it.end] },
  'spring-plot': { beside: ball, attributes: 'series="ball.y"', read: ({ it }) => it.toCSV() },
};

function markupOf(tag) {
  const { beside = '', attributes = '', content = '' } = CASES[tag];
  return `${beside}<div id="wrapper"><${tag} id="it" ${attributes}>${content}</${tag}></div>`;
}

async function play(tag, panelAttributes) {
  const scene = await stage(markupOf(tag), panelAttributes);
  await customElements.whenDefined(tag);
  await scene.it.updateComplete;
  await scene.panel.updateComplete;
  CASES[tag].start?.(scene);
  await scene.panel.updateComplete;
  return scene;
}

const rounded = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'number' ? +each.toFixed(2) : each));

describe('the attributes of', () => {
  /** These take any text, or report a name that matches nothing. */
  const FREE_TEXT = /label$|^(src|series|disabled|name|value|drop-to)$/;
  const { warn } = console;
  beforeEach(() => (console.warn = () => {}));
  afterEach(() => (console.warn = warn));

  for (const tag of Object.keys(CASES)) {
    it(`<${tag}> never reflect, and fall back from a bad value with one error`, async () => {
      const { it: element } = await play(tag);
      const { attributes } = declarations.find(({ tagName }) => tagName === tag);
      const strict = attributes.filter(({ name }) => !FREE_TEXT.test(name));
      expect(strict).not.to.be.empty;
      const errors = record(element, 'spring-error');
      for (const { name, fieldName } of strict) {
        const given = element.getAttribute(name);
        element.removeAttribute(name);
        const byDefault = element[fieldName];
        for (let twice = 2; twice--;) {
          element[fieldName] = '?! (';
          await element.updateComplete;
        }
        expect(element[fieldName], name).to.deep.equal(byDefault);
        expect(element.hasAttribute(name), name).to.equal(false);
        const named = errors.filter(({ detail }) => detail.message.includes(` ${name}="?! ("`));
        expect(named.length, name).to.equal(1);
        expect(named[0].detail.message).to.include(`<${tag}`).and.include('Expected');
        if (given === null) continue;
        for (const nothing of [null, undefined]) {
          element[fieldName] = given;
          element[fieldName] = nothing;
          expect(element[fieldName], name).to.deep.equal(byDefault);
        }
        element.setAttribute(name, given);
      }
    });
  }
});

describe('reinserted within a task,', () => {
  async function underWay(tag) {
    const scene = await play(tag);
    const clock = scene.it.advance ? scene.it : scene.panel;
    clock.advance(0.2);
    return { ...scene, clock };
  }

  for (const [tag, { read }] of Object.entries(CASES)) {
    it(`<${tag}> goes on as if it had stayed`, async () => {
      const readings = [];
      for (const moves of [false, true]) {
        const scene = await underWay(tag);
        if (moves) scene.wrapper.append(scene.it);
        await scene.it.updateComplete;
        scene.clock.advance(0.1);
        readings.push(rounded(read(scene)));
        scene.root.remove();
      }
      expect(readings[1]).to.equal(readings[0]);
    });

    it(`<${tag}> is as it was, though the panel has seen it gone`, async () => {
      const scene = await underWay(tag);
      const before = rounded(read(scene));
      scene.it.remove();
      scene.panel.measure();
      scene.wrapper.append(scene.it);
      await scene.it.updateComplete;
      expect(rounded(read(scene))).to.equal(before);
    });
  }
});

describe('in a wrapper with display: none,', () => {
  const MEMBERS = {
    'spring-link': ({ ball }) => ball.position.y < 300,
    'spring-joint': ({ ball }) => ball.position.y < 300,
    'spring-force': ({ ball }) => ball.position.y < 300,
    'clothes-line': ({ panel }) => panel.links.length > 0,
    'spring-mesh': ({ it }) => it.nodes.length > 0,
    'spring-emitter': ({ it }) => it.alive > 0,
    'spring-menu': ({ panel }) => panel.items.length > 0,
  };
  for (const [tag, takesPart] of Object.entries(MEMBERS)) {
    it(`<${tag}> leaves the simulation until it shows again`, async () => {
      const scene = await play(tag);
      // An item would give its line away by its own change of size.
      if (tag === 'clothes-line') scene.ball.remove();
      for (const hidden of [false, true, false]) {
        scene.wrapper.hidden = hidden;
        await frames(3);
        scene.panel.advance(10);
        expect(takesPart(scene), `hidden: ${hidden}`).to.equal(!hidden);
      }
    });
  }
});

describe('a panel with every add-on', () => {
  afterEach(() => preferReducedMotion(false));

  for (const calm of [false, true]) {
    it(`comes to rest and runs nothing${calm ? ', under reduced motion' : ''}`, async () => {
      await preferReducedMotion(calm);
      const { panel, menu, flip, emitter } = await stage(
        `${hook()}${ball}<spring-joint from="hook" to="ball"></spring-joint>
        <spring-force kind="pointer"></spring-force>
        <spring-mesh x="150" y="120" columns="4" rows="3"></spring-mesh>
        <spring-emitter id="emitter" count="0"></spring-emitter>
        <spring-menu id="menu" x="450" y="300">${list}</spring-menu>
        <spring-flip id="flip">${block()}</spring-flip>
        <spring-timeline></spring-timeline><spring-plot></spring-plot>`,
        'time-scale="8" air-drag="2"',
      );
      await until(() => !panel.querySelector(':not(:defined)'));
      menu.show();
      flip.flip();
      emitter.burst(10);
      await frames(3);
      expect(panel.atRest && flip.atRest).to.equal(calm);
      await until(() => panel.atRest && flip.atRest);
      await frames(10);

      const quiet = sleep(1000);
      const names = ['requestAnimationFrame', 'setTimeout', 'setInterval'];
      const real = names.map((name) => window[name]);
      const calls = [];
      names.forEach((name) => (window[name] = () => calls.push(name)));
      await quiet;
      names.forEach((name, i) => (window[name] = real[i]));
      expect(calls).to.deep.equal([]);
    });
  }
});

describe('with no for,', () => {
  for (const tag of ['spring-timeline', 'spring-plot']) {
    it(`<${tag}> finds the panel around it through a shadow root`, async () => {
      await play(tag);
      const { panel, host } = await mount(panelOf('<div id="host"></div>'));
      const shadow = host.attachShadow({ mode: 'closed' });
      const element = shadow.appendChild(document.createElement(tag));
      expect(element.panel === panel).to.equal(true);
    });
  }
});

describe('an item after a tag that ends in "/>"', () => {
  for (const name of ['anchor', 'link', 'joint', 'force', 'mesh', 'emitter', 'menu'])
    it(`is shown, or the cause is named: <spring-${name} />`, async () => {
      const errors = record(document, 'spring-error');
      const scene = await stage(`<spring-${name} />${ball}`);
      await customElements.whenDefined(`spring-${name}`);
      const isShown = () =>
        scene.panel.items.includes(scene.ball) &&
        scene.ball.checkVisibility({ visibilityProperty: true });
      await sleep(1000);
      const isNamed = errors.some(({ detail }) => detail.message.includes('end tag'));
      expect(isShown() || isNamed).to.equal(true);
    });
});
