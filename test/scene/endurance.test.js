import { expect } from '@open-wc/testing';
import { can } from '../support/abilities.js';
import { chaos, READINGS, TAGS } from '../support/chaos.js';
import { expectCollected, releaseFromBrowser } from '../support/retention.js';
import { frames, panelOf } from '../support/scenes.js';
import { loadAddOns } from '../support/timelines.js';

const ACTS = 1500;

function isSound(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  if (!value || typeof value !== 'object' || value instanceof Node) return true;
  const isLink = 'tension' in value;
  return (isLink ? [value.length, value.tension, value.points] : Object.values(value)).every(
    isSound,
  );
}

/** Reads every property of every element, and names those that hold NaN or Infinity. */
const unsoundIn = (root) =>
  [...root.querySelectorAll(`${TAGS}`)].flatMap((element) =>
    READINGS[element.localName]
      .filter((name) => !isSound(element[name]))
      .map((name) => `${name} of ${element.cloneNode().outerHTML}`),
  );

/** In a function of its own, so that no variable outlives it. */
async function endure(root, seed) {
  root.innerHTML =
    panelOf('', 'id="one" collide') +
    panelOf('', 'id="two"') +
    '<spring-timeline for="one"></spring-timeline><spring-plot for="one" series="energy"></spring-plot>';
  const made = [...root.children].map((element) => new WeakRef(element));
  const act = chaos(root, seed, (element) => made.push(new WeakRef(element)));
  const log = [];
  try {
    for (let i = 0; i < ACTS; i++) {
      act(log);
      if (i % 3 === 0) await null;
      if (i % 25 === 0) await frames(1);
      if (i % 10 === 0) expect(unsoundIn(root).join('\n')).to.equal('');
    }
  } catch (error) {
    error.message += ` after act ${log.length}: ${log.slice(-12).join(', ')}`;
    throw error;
  }
  return made;
}

/** Gives those of the elements that are no longer in the page. */
function edit(root, made, { hidden, removed }) {
  root.dispatchEvent(new PointerEvent('pointerup', { pointerType: 'mouse', bubbles: true }));
  for (const panel of root.querySelectorAll('spring-panel')) {
    for (const child of [...panel.children].filter(removed)) child.remove();
    panel.hidden = hidden;
    // An exit keeps its item until it is over, which in a paused panel is never.
    if (panel.paused || !panel.timeScale) panel.settle();
  }
  return made.filter((reference) => !reference.deref()?.isConnected);
}

const [all, half] = [() => true, (_, index) => index % 2];

/** Each ends a run, and gives those of the elements that should then be freed. */
const ENDINGS = {
  'the page is removed'(root, made) {
    root.remove();
    return made;
  },
  'its panels are emptied': (root, made) => edit(root, made, { hidden: false, removed: all }),
  'half is removed': (root, made) => edit(root, made, { hidden: false, removed: half }),
  'its panels are hidden and emptied': (root, made) =>
    edit(root, made, { hidden: true, removed: all }),
  'they are hidden, and half is removed': (root, made) =>
    edit(root, made, { hidden: true, removed: half }),
};

const page = () => document.getElementById('page');

describe('a page of live panels', () => {
  before(() => loadAddOns(...TAGS.filter((tag) => !customElements.get(tag))));

  beforeEach(() => document.body.insertAdjacentHTML('beforeend', '<div id="page"></div>'));
  afterEach(() => page()?.remove());

  for (const [seed, ending] of [
    [11, 'the page is removed'],
    [33, 'its panels are hidden and emptied'],
    [222, 'its panels are emptied'],
    [3333, 'they are hidden, and half is removed'],
  ]) {
    it(`endures ${ACTS} random acts of seed ${seed}, and keeps nothing once ${ending}`, async function () {
      this.timeout(200_000);
      // The test runner fails a test in which anything throws, also outside its own stack.
      const created = await endure(page(), seed);
      const made = ENDINGS[ending](page(), created);
      if (!can('garbage collection')) return;
      await releaseFromBrowser(made);
      await expectCollected(made);
    });
  }
});
