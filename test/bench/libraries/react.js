// One React grid: with no animation, with Motion's `layout` prop, and with each kind of our items.
import { useVirtualizer } from '@tanstack/react-virtual';
import { AnimatePresence, motion, visualElementStore } from 'motion/react';
import { cloneElement, createElement as h, useRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { frames, range, rest as restOf, show, shuffled, sleep, SPRING } from '../markup.js';
import * as ours from './spring-panel.js';

export const VIEWPORT = { width: 1000, height: 700 };

const VARIANTS = {
  plain: {},
  motion: {
    item: motion.div,
    props: { layout: true, transition: { type: 'spring', ...SPRING } },
    // Its callbacks would add to each card's cost, and a card may land with a transform left on it.
    isMoving: () =>
      [...document.querySelectorAll('.card')].some(
        (card) => visualElementStore.get(card).projection.currentAnimation,
      ),
  },
  'spring-item': {
    panel: 'spring-panel',
    item: 'spring-item',
    props: { homing: true },
    isMoving: ours.isMoving,
  },
  'spring-each': {
    panel: 'spring-panel',
    each: h('spring-each', { select: '.card', homing: true }),
    isMoving: ours.isMoving,
  },
};

const FADE = { opacity: 0 };
for (const name of ['motion', 'spring-item', 'spring-each']) {
  const { props, each } = VARIANTS[name];
  VARIANTS[`${name} with exits`] = {
    ...VARIANTS[name],
    props: props && { ...props, exit: name === 'motion' ? FADE : 'fade' },
    each: each && cloneElement(each, { exit: 'fade' }),
  };
}
Object.assign(VARIANTS['motion with exits'], {
  // In this mode the others close up at once, as ours do.
  around: (cards) => h(AnimatePresence, { mode: 'popLayout', initial: false }, cards),
  isMoving: () =>
    document.querySelectorAll('.card').length > ids.length || VARIANTS.motion.isMoving(),
});

let variant;
let root;
let ids;
let fullCount;
export let isPlain;

export async function use(name) {
  variant = VARIANTS[name];
  isPlain = name === 'plain';
  if (variant.panel) await ours.use(name.split(' ')[0]);
}

function Grid({ ids }) {
  const { panel = 'div', each, item = 'div', props, around } = variant;
  const cards = ids.map((id) => h(item, { key: id, className: 'card', ...props }, id));
  return h(panel, { className: 'wide' }, each, around?.(cards) ?? cards);
}

function render(next) {
  ids = next;
  flushSync(() => root.render(h(Grid, { ids })));
}

export const rest = () => restOf(variant.isMoving);
const change = (next) => (render(next), rest());

export function grid(count) {
  const container = show('<div></div>');
  root = createRoot(container);
  render(range((fullCount = count)));
  return container;
}

function Ledger({ count }) {
  const ref = useRef();
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => ref.current,
    estimateSize: () => 30,
  });
  const rows = virtualizer.getVirtualItems().map(({ key, index, start }) => {
    const style = { position: 'absolute', top: 0, width: 260, transform: `translateY(${start}px)` };
    return h('div', { key, className: 'card', 'data-spring-index': index, style }, index);
  });
  const content = h(
    'div',
    { style: { position: 'relative', height: virtualizer.getTotalSize() } },
    rows,
  );
  return h(
    'spring-panel',
    { sortable: true },
    variant.each,
    h('div', { ref, className: 'scroller' }, content),
  );
}

export function virtual(count) {
  const container = show('<div></div>');
  root = createRoot(container);
  flushSync(() => root.render(h(Ledger, { count })));
  return container;
}

export const unmount = () => root.unmount();
export const shuffle = () => change(shuffled(ids));
export const add = () => change([ids.length, ...ids]);
export const refill = () => change(range(fullCount));
export const thin = () => change(ids.filter((_, i) => i % 4));
export const remove = () => change(ids.slice(1));

/** Starts the shuffle that `reshuffle` interrupts. */
export async function takeOff() {
  render(shuffled(ids));
  await frames(1);
  await sleep(100);
}

export function reshuffle() {
  if (variant.isMoving && !variant.isMoving()) throw new Error('The cards had already landed.');
  return shuffle();
}
