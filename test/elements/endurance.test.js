import { expect } from '@open-wc/testing';
import { can } from '../support/abilities.js';
import { chaos, TAGS } from '../support/chaos.js';
import { expectCollected, releaseFromBrowser } from '../support/retention.js';
import { frames, panelOf } from '../support/scenes.js';
import { loadAddOns } from '../support/timelines.js';

const ACTS = 1500;

function numbersOf(root) {
  const all = (selector) => [...root.querySelectorAll(selector)];
  return [
    ...all('spring-item').flatMap(({ position, velocity, rotation }) => [
      ...Object.values(position),
      ...Object.values(velocity),
      rotation,
    ]),
    ...all('spring-panel').flatMap(({ links }) =>
      links.flatMap((link) => [link.length, link.tension]),
    ),
    ...all('spring-mesh').flatMap(({ nodes }) => nodes.flatMap(Object.values)),
    ...all('spring-joint').map(({ rotation }) => rotation),
    ...all('spring-flip').map(({ rotation }) => rotation),
  ];
}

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
      if (i % 10 === 0) expect(numbersOf(root).filter((n) => !Number.isFinite(n))).to.eql([]);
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
