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
async function endure(seed) {
  const root = document.body.appendChild(document.createElement('div'));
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
  } finally {
    root.remove();
  }
  return made;
}

describe('a page of live panels', () => {
  before(() => loadAddOns(...TAGS.filter((tag) => !customElements.get(tag))));

  for (const seed of [11, 222, 3333]) {
    it(`endures ${ACTS} random acts of seed ${seed}, and leaves nothing behind`, async function () {
      this.timeout(200_000);
      // The test runner fails a test in which anything throws, also outside its own stack.
      const made = await endure(seed);
      if (!can('garbage collection')) return;
      await releaseFromBrowser(made);
      await expectCollected(made);
    });
  }
});
