// What every library's page is made of, so that only the library differs.

export const range = (count) => [...Array(count).keys()];

export const WORDS = [
  'CSS',
  'spring',
  'layout',
  'a11y',
  'physics',
  'web',
  'motion',
  'UI',
  'open source',
];

let seed = 1;
export const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

export const shuffled = (values) =>
  values
    .map((value) => ({ value, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);

/** Fills the page with one element, and gives it. */
export function show(markup) {
  document.body.innerHTML = markup;
  return document.body.firstElementChild;
}

export const cards = (count, tag = 'div', attributes = '') =>
  range(count)
    .map((i) => `<${tag} class="card" ${attributes}>${i}</${tag}>`)
    .join('');

/** Runs a classic script from a package. */
export const loadScript = (path) =>
  new Promise((onload, onerror) => {
    const src = `node_modules/${path}`;
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

export async function frames(count, onFrame) {
  while (count--) await new Promise((done) => requestAnimationFrame(() => done(onFrame?.())));
}

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** Asks on a slow timer, since waiting by frames would make the main thread draw each of them. */
export async function rest(isMoving) {
  await frames(2);
  for (let turn = 0; turn < 300; turn++) {
    await sleep(200);
    if (!isMoving?.()) return;
  }
  throw new Error('The page did not come to rest.');
}

/** The default spring of `homing`: a period of 0.6 s and a bounce of 0.25, for a mass of 1. */
const FREQUENCY = (2 * Math.PI) / 0.6;
export const SPRING = { stiffness: FREQUENCY ** 2, damping: 2 * 0.75 * FREQUENCY };
/** Seconds, for libraries that have no spring. That one is within a pixel of its goal by then. */
export const DURATION = 0.8;

/** The corners of a star in a box of 80 px, from its centre: a tip, a notch, a tip and so on. */
export const starOf = (tips) =>
  range(2 * tips).map((i) => {
    const [radius, angle] = [i % 2 ? 18 : 40, (Math.PI * i) / tips];
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });

/** The class and the style of something that is dropped. */
export function looksOf({ tips, size }) {
  if (!tips) return `class="tag ${size}"`;
  const corners = starOf(tips).map(({ x, y }) => `${40 + x}px ${40 + y}px`);
  return `class="star" style="clip-path: polygon(${corners})"`;
}

/** Drop targets, in a grid beside the list. */
export const targets = (count) =>
  `<div class="targets">${'<div class="target" data-spring-drop></div>'.repeat(count)}</div>`;

export const slides = (count) =>
  range(count)
    .map((i) => `<section class="slide"><h3>Slide ${i}</h3><p>${WORDS.join(' ')}</p></section>`)
    .join('');
