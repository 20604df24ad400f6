// The page side of `interfaces.mjs`. A tab loads one library, and does one kind of work with it.
import { frames, random, range, rest, shuffled, WORDS } from './markup.js';

/** So many of the first cards are watched. They are in sight in every scene. */
const WATCHED = 20;

let library;
let container;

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

  /** Holds the main thread soon after the shuffle has begun, and marks that in the trace. */
  async shuffleAndBlock(ms) {
    const shuffle = library.shuffle(container, reorder);
    await frames(3);
    await new Promise((done) => setTimeout(done));
    const { startTime } = performance.mark('block');
    while (performance.now() < startTime + ms);
    await shuffle;
  },

  /** Drops tags from above the bin, in rows. */
  drop: (count) =>
    library.drop(
      range(count).map((i) => ({
        text: WORDS[i % WORDS.length],
        x: Math.round(70 + 116 * (i % 10) + 16 * random()),
        y: -30 - 50 * Math.floor(i / 10),
        angle: Math.round(20 * random() - 10),
      })),
    ),

  scroll(count, step) {
    const scroller = container.closest('.scroller') ?? document.scrollingElement;
    return frames(count, () => (scroller.scrollTop += step));
  },

  styleInDrag() {
    container.addEventListener('spring-drag', ({ target, detail }) => {
      target.style.opacity = 1 - Math.abs(detail.offset.y) / 1000;
    });
  },

  textAt: ({ x, y }) => document.elementFromPoint(x, y).textContent,
};
