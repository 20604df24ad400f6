import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { frames, mount, sleep, until } from '../support/scenes.js';
import { BALL, mountDesigner, onLaptop, PENDULUM, sceneOf } from './support.js';

const ran = (name) => `top.ran.push('${name}')`;

/** Ways in which a page runs script by itself. Each tells its name if it does. */
const ACTIVE = {
  script: `<script>${ran('script')}</script>`,
  handler: `<img src="data:," onerror="${ran('handler')}">`,
  toggle: `<details open ontoggle="${ran('toggle')}"></details>`,
  frame: `<iframe srcdoc="<script>${ran('frame')}</script>"></iframe>`,
  address: `<iframe src="javascript:${ran('address')}"></iframe>`,
  svg: `<svg><script>${ran('svg')}</script></svg>`,
  animate: `<svg><animate attributeName="x" dur="1s" onbegin="${ran('animate')}"/></svg>`,
  custom: '<page-widget></page-widget>',
};

customElements.define(
  'page-widget',
  class extends HTMLElement {
    connectedCallback() {
      window.ran.push('custom');
    }
  },
);

describe('markup in the designer', () => {
  onLaptop();
  beforeEach(() => (window.ran = []));

  it('shows an open sheet’s content in place, and never over the designer', async () => {
    const { designer, stageRoot } = await mountDesigner(
      '<spring-sheet open><h2>Menu</h2></spring-sheet>',
    );
    await frames(5);
    const { top, left, width, height } = stageRoot().querySelector('h2').getBoundingClientRect();
    expect(width * height).to.be.above(0);
    expect(document.elementFromPoint(left + 2, top + 2)).to.equal(designer);
    expect(stageRoot().querySelector('spring-sheet')).to.equal(null);
    expect(designer.markup).to.contain('<spring-sheet open>');
  });

  it('shows a carousel as a scene by itself, which does not go on while it is edited', async () => {
    const { stageRoot } = await mountDesigner(
      '<spring-carousel autoplay="0.1s"><p>A</p><p>B</p></spring-carousel>',
    );
    const carousel = stageRoot().querySelector('spring-carousel');
    await carousel.updateComplete;
    expect([carousel.count, carousel.autoplay]).to.deep.equal([2, 0]);
  });

  it('runs none of what would run in a page, also from the templates of emitters and feeds', async () => {
    const active = Object.values(ACTIVE).join('');
    const { root, frame } = await mount(`<iframe id="frame"></iframe>${ACTIVE.custom}`);
    frame.srcdoc = active;
    await until(() => Object.keys(ACTIVE).every((name) => window.ran.includes(name)));
    root.replaceChildren();
    window.ran = [];

    const markup = `<html><head><base href="/elsewhere/"><meta http-equiv="refresh" content="0;url=#left"></head><body onload="${ran('body')}">${sceneOf(
      `<spring-item x="50" y="50">${active}<object data="/demo/"></object><embed src="/demo/"></spring-item>`,
      `<spring-emitter x="9" y="9" count="5"><template><b>${active}</b></template></spring-emitter>`,
      `<spring-feed src="/demo/postcards.xml" limit="1"><template><u>{title}${active}</u></template></spring-feed>`,
    )}</body></html>`;
    const { designer, stageRoot } = await mountDesigner(markup);
    designer.panel.advance(1);
    await until(
      () =>
        stageRoot().querySelector('spring-emitter b img') &&
        stageRoot().querySelector('spring-feed u img'),
    );
    await sleep(300);
    expect([window.ran, location.hash, designer.markup]).to.deep.equal([[], '', markup]);
    expect(
      stageRoot().querySelector('script, iframe, object, embed, base, meta, animate'),
    ).to.equal(null);
  });

  it('leads nowhere and runs nothing when it is pressed', async () => {
    const { designer, stageRoot, play } = await mountDesigner(
      sceneOf(
        '<a href="#left">link</a>',
        `<a href=" java&#9;script:${ran('link')}">script</a>`,
        `<button onclick="${ran('click')}">handler</button>`,
        '<form action="#sent"><input name="attributes" hidden><input name="childNodes" hidden><button>send</button></form>',
        '<form id="f" action="#sent"><input name="matches" hidden><clothes-line y="300" name="matches"></clothes-line><a href="#left">link</a><button>send</button></form>',
        '<svg width="40" height="20"><a href="#drawn"><rect width="40" height="20"/></a></svg>',
        '<button popovertarget="over">cover</button><div id="over" popover>cover</div>',
      ),
    );
    await play();
    const pressed = [];
    designer.addEventListener('click', (event) => pressed.push(event.composedPath()[0]));
    const targets = [...stageRoot().querySelectorAll('a:not(svg *), button, rect')];
    for (const target of targets) await mouse.click(target);
    expect([targets.length > 4, pressed.length]).to.deep.equal([true, targets.length]);
    expect(targets.every((target) => pressed.includes(target))).to.equal(true);
    expect([window.ran, location.hash, stageRoot().querySelector(':popover-open')]).to.deep.equal([
      [],
      '',
      null,
    ]);
  });

  it('styles the scene and nothing of the designer', async () => {
    const { designer, $, live, play } = await mountDesigner(PENDULUM);
    const look = () =>
      [$('.tool'), $('.inspector'), document.body].map((each) => [
        getComputedStyle(each).color,
        each.getBoundingClientRect().toJSON(),
      ]);
    const before = look();
    designer.markup = `${PENDULUM}<style>*, :root, body, .tool { color: rgb(1, 2, 3) !important; --ink: red }
      :host { position: fixed !important; inset: -2000px !important; z-index: 9999; background: red }</style>`;
    await frames();
    await play();
    expect(designer.panel.paused).to.equal(false);
    expect([getComputedStyle(live('bob')).color, look()]).to.deep.equal(['rgb(1, 2, 3)', before]);
    const { x, y } = $('.tool').getBoundingClientRect();
    expect(designer.shadowRoot.elementFromPoint(x + 4, y + 4)).to.equal($('.tool'));
  });

  it("keeps its styles under default-src 'self', and breaks none of that policy", async () => {
    const { frame } = await mount('<iframe id="frame" width="1200" height="700"></iframe>');
    frame.src = new URL('strict.html', import.meta.url);
    const shown = () => frame.contentDocument.querySelector('spring-designer:defined');
    await until(() => shown()?.panel);
    shown().markup = `${sceneOf(`<spring-item x="50" y="50" ${BALL}></spring-item>`)}<style>spring-item { margin: 3px }</style>`;
    await shown().updateComplete;
    await frames(4);
    const { width, margin } = getComputedStyle(shown().panel.items[0]);
    const reports = new frame.contentWindow.ReportingObserver(() => {}, {
      types: ['csp-violation'],
      buffered: true,
    });
    reports.observe();
    expect([width, margin, reports.takeRecords().map(({ body }) => body.toJSON())]).to.deep.equal([
      '40px',
      '3px',
      [],
    ]);
  });
});
