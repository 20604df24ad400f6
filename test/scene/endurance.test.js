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

/** Each ends a run, and gives those of the elements that should then be freed. */
const ENDINGS = {
  'the page is removed'(root, made) {
    root.remove();
    return made;
  },
  'its panels are emptied'(root, made) {
    root.dispatchEvent(new PointerEvent('pointerup', { pointerType: 'mouse', bubbles: true }));
    for (const panel of root.querySelectorAll('spring-panel')) {
      panel.replaceChildren();
      panel.hidden = false;
    }
    return made.filter((reference) => !reference.deref()?.isConnected);
  },
};

const page = () => document.getElementById('page');

describe('a page of live panels', () => {
  before(() => loadAddOns(...TAGS.filter((tag) => !customElements.get(tag))));

  beforeEach(() => document.body.insertAdjacentHTML('beforeend', '<div id="page"></div>'));
  afterEach(() => page()?.remove());

  for (const [seed, ending] of [
    [11, 'the page is removed'],
    [33, 'the page is removed'],
    [222, 'its panels are emptied'],
    [3333, 'the page is removed'],
  ]) {
    it(`endures ${ACTS} random acts of seed ${seed}, and keeps nothing once ${ending}`, async function () {
      this.timeout(200_000);
      // The test runner fails a test in which anything throws, also outside its own stack.
      const all = await endure(page(), seed);
      const made = ENDINGS[ending](page(), all);
      if (!can('garbage collection')) return;
      await releaseFromBrowser(made);
      await expectCollected(made);
    });
  }
});
