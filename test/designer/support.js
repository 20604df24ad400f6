import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { can } from '../support/abilities.js';
import { devtools, mouse, press, resetInput } from '../support/input.js';
import { centre, frames, mount, record, until } from '../support/scenes.js';

/** Gives the tests of a file a laptop's window. */
export function onLaptop() {
  before(() => setViewport({ width: 1366, height: 768 }));
  afterEach(resetInput);
  after(() => setViewport({ width: 800, height: 600 }));
}

export const sceneOf = (...lines) =>
  `<spring-panel style="width: 640px; height: 400px">\n${lines.map((line) => `  ${line}\n`).join('')}</spring-panel>\n`;

export const BALL = 'style="width: 40px; height: 40px; background: red"';

export const PENDULUM = sceneOf(
  '<spring-anchor id="pin" x="300" y="50"></spring-anchor>',
  `<spring-item id="bob" x="400" y="200" ${BALL}></spring-item>`,
  '<spring-link id="rod" from="pin" to="bob" kind="rod"></spring-link>',
);

const KEY_CODES = { Enter: 13, Tab: 9, Escape: 27, Delete: 46, ArrowUp: 38, ArrowDown: 40 };
const MODIFIERS = { Alt: 1, Control: 2, Shift: 8 };

/** Presses keys such as `Control+z`. */
export async function keys(...chords) {
  for (const chord of chords) {
    const [key, ...held] = chord.split('+').reverse();
    const modifiers = held.reduce((sum, name) => sum + MODIFIERS[name], 0);
    const text = key === 'Enter' ? '\r' : key.length === 1 && !modifiers ? key : undefined;
    const event = { key, modifiers, windowsVirtualKeyCode: KEY_CODES[key] };
    await devtools('Input.dispatchKeyEvent', {
      type: text ? 'keyDown' : 'rawKeyDown',
      text,
      ...event,
    });
    await devtools('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    await frames();
  }
}

/** Presses Control with each of c, x and v, for the browser's own clipboard. */
export async function shortcuts(letters) {
  if (!can('the DevTools protocol')) return press(...[...letters].map((key) => `Control+${key}`));
  for (const key of letters) {
    const event = { key, modifiers: 2, commands: [{ c: 'copy', x: 'cut', v: 'paste' }[key]] };
    await devtools('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...event });
    await devtools('Input.dispatchKeyEvent', { type: 'keyUp', key });
    await frames();
  }
}

export const type = (text) => devtools('Input.insertText', { text }).then(() => frames());

export async function mountDesigner(markup, attributes = 'draft="none"') {
  const { root } = await mount(
    `<spring-designer ${attributes} style="height: 768px"></spring-designer>`,
  );
  await customElements.whenDefined('spring-designer');
  const designer = root.firstElementChild;
  if (markup) designer.markup = markup;
  await designer.updateComplete;
  await frames();
  const $ = (selector) => designer.shadowRoot.querySelector(selector);
  const at = (x, y) => {
    const box = designer.panel.getBoundingClientRect();
    const scale = box.width / designer.panel.offsetWidth;
    return { x: box.x + x * scale, y: box.y + y * scale };
  };
  const stageRoot = () => $('.sheet').firstElementChild.shadowRoot;
  return {
    designer,
    $,
    at,
    stageRoot,
    errors: record(designer, 'spring-error'),
    live: (id) => stageRoot().getElementById(id),
    click: (title) => mouse.click($(`:is(a, button)[title^="${title}"]`)),
    play: () => mouse.click($('spring-timeline').shadowRoot.querySelector('[part~=play]')),
    /** From a point on screen or an element, to a point of the panel. */
    async dragTo(from, x, y) {
      const [start, end] = [from instanceof Element ? centre(from) : from, at(x, y)];
      await mouse.drag(start, end.x - start.x, end.y - start.y);
      await frames();
    },
    async select(name) {
      const rows = [...designer.shadowRoot.querySelectorAll('[role=option]')];
      rows.find((row) => row.querySelector('span').textContent === name).click();
      await designer.updateComplete;
    },
    async fill(name, text) {
      const input = $(`.field[data-name="${name}"] :is([type=text], textarea)`);
      input.closest('details')?.setAttribute('open', '');
      input.focus();
      input.select();
      await type(text);
      await keys('Enter');
    },
  };
}

/** The attributes of an element in markup, by the browser's own parser. */
export function attributesIn(markup, selector) {
  const element = new DOMParser().parseFromString(markup, 'text/html').querySelector(selector);
  expect(element, selector).not.to.equal(null);
  return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
}

/** Loads a page in a frame, and gives its panel, paused at its start. */
export async function runPage(page, width = 900) {
  const { frame } = await mount(`<iframe id="frame" width="${width}" height="500"></iframe>`);
  frame.srcdoc = page;
  // Where the library stands before the scene, the panel is defined before its items are parsed.
  await until(
    () =>
      frame.contentDocument.readyState !== 'loading' &&
      frame.contentDocument.querySelector('spring-panel:defined'),
  );
  const panel = frame.contentDocument.querySelector('spring-panel');
  panel.paused = true;
  await panel.updateComplete;
  panel.reset();
  return panel;
}
