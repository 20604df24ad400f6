// Uses all that the manifest lists. It prints nothing and ends well if the tags are inert.
import assert from 'node:assert/strict';
import { elements, entries } from '../../tools/manifest.mjs';

const CHILDREN = '<ul><li>Wash</li><li>Iron</li></ul> and <b>fold</b>';
/** For the methods that need any. */
const ARGUMENTS = {
  advance: [1],
  applyImpulse: [1, 2],
  flipTo: [1],
  itemFor: [document.body],
  moveTo: [1, 2],
  open: [new File(['<spring-panel></spring-panel>'], 'scene.html')],
  seek: [1],
  snapTo: [0],
};
/** A number, a length, a colour, an id, a selector or a scene: each suits some, and is bad for the rest. */
const TEXTS = ['', '2', '3rem', 'red', 'panel', '> li', '<spring-panel></spring-panel>'];

for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'fetch'])
  globalThis[name] = () => console.error(new Error(`${name} was called`));
document.addEventListener('spring-error', ({ detail }) => console.error(detail));

// One that is there first, with a property, is upgraded.
document.body.innerHTML = '<spring-panel id="panel"></spring-panel>';
const panel = Object.assign(document.body.firstChild, { timeScale: '2' });
for (const { name } of entries) await import(name);
await panel.updateComplete;
assert.equal(panel.timeScale, 2);

for (const { tagName, attributes = [], members = [] } of elements) {
  try {
    panel.innerHTML = `<${tagName}>${CHILDREN}</${tagName}>`;
    const element = panel.firstChild;
    const fields = members.filter(({ kind }) => kind === 'field');
    const read = () => Object.fromEntries(fields.map(({ name }) => [name, element[name]]));
    assert.equal(await element.updateComplete, true);
    const defaults = read();

    for (const text of TEXTS) {
      for (const { name } of attributes) element.setAttribute(name, text);
      await element.updateComplete;
      read();
    }
    for (const { name } of attributes) element.removeAttribute(name);
    for (const { fieldName } of attributes) {
      // The designer's are plain Lit properties, which have no default to go back to.
      if (tagName !== 'spring-designer') assert.deepEqual(element[fieldName], defaults[fieldName]);
    }
    for (const { name, readonly } of fields) if (!readonly) element[name] = defaults[name];

    Object.assign(element, { swipe: 'left', src: 'feed.xml' });
    for (const { name, kind } of members)
      if (kind === 'method') await element[name](...(ARGUMENTS[name] ?? []));
    element.focus();
    read();
    await element.updateComplete;
    assert.equal(panel.innerHTML, `<${tagName}>${CHILDREN}</${tagName}>`);
    assert.equal(element.shadowRoot, null);
    element.remove();
    await element.updateComplete;
  } catch (error) {
    console.error(tagName, error);
  }
}

const { SpringItem } = await import('spring-panel');
customElements.define('own-item', class extends SpringItem {});
panel.innerHTML = `<own-item mass="3" x="50%" angle="0.5turn" homing turn="sideways"></own-item>
  <clothes-line value="sock shirt"></clothes-line>`;
const [{ mass, x, angle, homing, turn, grab }, { value, form }] = panel.children;
assert.deepEqual([mass, x, angle, homing, turn, grab], [3, '50%', 180, true, 'upright', 'both']);
assert.deepEqual([value, form], [['sock', 'shirt'], null]);
panel.append(new SpringItem());
panel.remove();
