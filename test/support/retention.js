import { expect } from '@open-wc/testing';
import { can, command } from './abilities.js';
import { collectGarbage } from './emulation.js';
import { frames, until } from './scenes.js';

const living = (references) => references.flatMap((reference) => reference.deref() ?? []);

async function survivors(references) {
  await until(async () => {
    await frames();
    await collectGarbage();
    return !living(references).length;
  }, 10_000).catch(() => {});
  return living(references).map(({ localName }) => localName);
}

async function whatHolds(references) {
  if (!can('the DevTools protocol')) return '';
  for (const each of living(references)) each.isLeaked = {};
  return (await command('findRetainers', 'the DevTools protocol')()).path;
}

export async function expectCollected(references) {
  await collectGarbage();
  const names = await survivors(references);
  expect(names, names.length ? await whatHolds(references) : '').to.eql([]);
}

function removedInMidAnimation() {
  const plain = document.body.appendChild(document.createElement('div'));
  plain.animate({ opacity: [0, 1] }, 100);
  plain.remove();
  return [new WeakRef(plain)];
}

/** Firefox's observer of lazy images may sit on a report about a removed one, until it next has one. */
async function loadLazyImage() {
  const image = document.body.appendChild(document.createElement('img'));
  image.style.cssText = 'position: fixed; inset: 0; width: 10px; height: 10px';
  image.loading = 'lazy';
  image.src = `/demo/photos/balloon.svg?${performance.now()}`;
  await new Promise((resolve) => (image.onload = resolve));
  image.remove();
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
  // Also those that a feed made, or that came inside a line.
  const within = living(references).flatMap((each) => [each, ...each.querySelectorAll('*')]);
  const items = [...new Set(within)].filter(({ localName }) => localName === 'spring-item');
  const parents = items.map(({ parentNode }) => parentNode);
  document.body.append(...items);
  await frames();
  for (const item of items) item.remove();
  items.forEach((item, i) => parents[i]?.append(item));
  await frames();
  await loadLazyImage();
}
