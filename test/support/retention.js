import { expect } from '@open-wc/testing';
import { collectGarbage } from './emulation.js';
import { frames, until } from './scenes.js';

const living = (references) => references.flatMap((reference) => reference.deref() ?? []);

async function survivors(references) {
  await until(async () => {
    await frames();
    await collectGarbage();
    return !living(references).length;
  }).catch(() => {});
  return living(references).map(({ localName }) => localName);
}

export async function expectCollected(references) {
  await collectGarbage();
  expect(await survivors(references)).to.eql([]);
}

function removedInMidAnimation() {
  const plain = document.body.appendChild(document.createElement('div'));
  plain.animate({ opacity: [0, 1] }, 100);
  plain.remove();
  return [new WeakRef(plain)];
}

let holdsAnimated;

/**
 * Firefox keeps any element that is removed while an animation of it waits for a restyle, a plain
 * `<div>` too, until it is next styled. Where a probe shows that, this gives each surviving item a restyle.
 */
export async function releaseFromBrowser(references) {
  holdsAnimated ??= (await survivors(removedInMidAnimation())).length > 0;
  if (!holdsAnimated) return;
  await collectGarbage();
  const items = living(references).filter(({ localName }) => localName === 'spring-item');
  const parents = items.map(({ parentNode }) => parentNode);
  document.body.append(...items);
  await frames();
  for (const item of items) item.remove();
  items.forEach((item, i) => parents[i]?.append(item));
}
