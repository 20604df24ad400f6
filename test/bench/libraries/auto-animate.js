import autoAnimate from '@formkit/auto-animate';
import { cards, DURATION, frames, show, sleep } from '../markup.js';

export async function grid(count) {
  const container = show(`<div class="grid">${cards(count)}</div>`);
  autoAnimate(container, { duration: 1000 * DURATION });
  // It notes where the cards are only after that long.
  await sleep(1500 * DURATION);
  return container;
}

export async function shuffle(container, reorder) {
  reorder();
  await frames(1);
  await Promise.all(container.getAnimations({ subtree: true }).map(({ finished }) => finished));
}
