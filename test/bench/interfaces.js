// The page side of `interfaces.mjs`. A tab loads one library, and does one kind of work with it.
import { frames, random, range, rest, shuffled, sleep, WORDS } from './markup.js';

/** So many of the first cards are watched. They are in sight in every scene. */
const WATCHED = 20;

let library;
let container;
let hasStirred = false;
/** When the heap had been mounted and painted. */
let droppedAt;
const longFrames = [];
new PerformanceObserver((list) => longFrames.push(...list.getEntries())).observe({
  type: 'long-animation-frame',
});

/** Holds the main thread, and marks that in the trace. */
function block(ms) {
  const { startTime } = performance.mark('block');
  while (performance.now() < startTime + ms);
}

const reorder = () => container.append(...shuffled([...container.querySelectorAll('.card')]));
const places = () =>
  [...container.querySelectorAll('.card')]
    .slice(0, WATCHED)
    .map((card) => JSON.stringify(card.getBoundingClientRect()))
    .join();

window.bench = {
  frames,
  async load(name, variant) {
    library = await import(`./libraries/${name}.js`);
    await library.use?.(variant);
    return library.VIEWPORT;
  },
  rest: () => (library.rest ?? rest)(),
  async mount(scene, ...given) {
    container = await library[scene](...given);
    await this.rest();
  },
  async clear() {
    library.unmount?.();
    container.remove();
    await this.rest();
  },

  async change(name) {
    await library[name](container, reorder);
    await frames(1);
  },

  /** Makes a change, and throws unless cards are seen to move and then to stay. */
  async rehearse(name) {
    let isOver = false;
    const change = this.change(name).finally(() => (isOver = true));
    const seen = new Set();
    while (!isOver) await frames(1, () => seen.add(places()));
    await change;
    if (seen.size < 2 && !library.isPlain) throw new Error(`"${name}" animated nothing.`);
    const last = places();
    await frames(5);
    if (places() !== last) throw new Error(`Cards still moved after "${name}" came to rest.`);
  },

  colour() {
    container.querySelector('.card').classList.toggle('marked');
    return this.rest();
  },

  async shuffleAndBlock(ms) {
    const shuffle = library.shuffle(container, reorder);
    await frames(3);
    await new Promise((done) => setTimeout(done));
    block(ms);
    await shuffle;
  },

  /** Drops tags, or stars, from above the bin in rows. Many are small, so that all fit in it. */
  async drop(count, isStars) {
    const [across, pitch, size] = count > 200 ? [16, 34, 'small'] : [10, isStars ? 90 : 50, ''];
    const pieces = range(count).map((i) => ({
      text: isStars ? '' : WORDS[i % WORDS.length],
      tips: isStars && 4 + (i % 3),
      size,
      x: Math.round((1160 * (0.6 + (i % across) + 0.14 * random())) / across),
      y: -pitch * (0.6 + Math.floor(i / across)),
      angle: Math.round(20 * random() - 10),
    }));
    await library.drop(pieces, () => frames(2).then(() => (droppedAt = performance.now())));
  },

  /** Each round drops another heap. */
  skipRandom: (count) => range(count).forEach(random),

  /** After the mount: the frames that took over 50 ms with the tasks before them, and their longest script. */
  longFrames() {
    const late = longFrames.filter(({ startTime }) => startTime > droppedAt);
    const scripts = late.flatMap(({ scripts }) => scripts.map(({ duration }) => duration));
    return { 'long frames': late.length, 'their longest script': Math.max(0, ...scripts) };
  },

  async dropAndBlock(ms, ...given) {
    void this.drop(...given);
    await sleep(1500);
    block(ms);
  },

  /** Pushes a tag of the heap at this interval, for four seconds. */
  async disturb(ms, isStepped) {
    const panel = document.querySelector('spring-panel');
    // A listener for frames keeps the motion from being handed over.
    if (isStepped) panel.addEventListener('spring-frame', () => undefined);
    const { items } = panel;
    for (let i = 0; i < 4000 / ms; i++) {
      items.at(-1 - (i % 20)).applyImpulse(0, -500);
      await sleep(ms);
    }
  },

  async showExample(markup) {
    document.querySelector('style').remove();
    document.body.append(document.createRange().createContextualFragment(markup));
    await sleep(400);
    if (document.querySelector(':not(:defined)')) throw new Error('An add-on has not loaded.');
    // The opening is not what is timed.
    for (const panel of document.querySelectorAll('spring-panel')) panel.advance(5);
    await sleep(100);
    addEventListener('spring-wake', () => (hasStirred = true));
  },

  slideIndex: () => library.slideIndex(),

  hasStirred: () => hasStirred,

  scroll(count, step) {
    const scroller = container.closest('.scroller') ?? document.scrollingElement;
    return frames(count, () => (scroller.scrollTop += step));
  },

  styleInDrag() {
    container.addEventListener('spring-drag', ({ target, detail }) => {
      target.style.opacity = 1 - Math.abs(detail.offset.y) / 1000;
    });
  },

  /** By their boxes, since a held card may let the pointer through. */
  cardsAt: ({ x, y }) =>
    [...document.querySelectorAll('.card')].flatMap((card) => {
      const { left, right, top, bottom } = card.getBoundingClientRect();
      return x > left && x < right && y > top && y < bottom ? card.textContent : [];
    }),
};
