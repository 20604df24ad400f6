// What the tests of sorting share: the manual's handler, and waiting for a card to land.
import { frames, until } from './scenes.js';

/** Applies each `spring-sort` as the manual does. */
export function applySorts(panel) {
  panel.addEventListener('spring-sort', ({ target, detail: { to, toList } }) => {
    const others = [...toList.children].filter((child) => child !== target);
    toList.insertBefore(target, others[to] ?? null);
  });
}

/** Moves time on until no item is lifted and all is at rest. */
export async function land(panel) {
  await frames();
  await until(() => (panel.advance(2), panel.atRest && !panel.querySelector(':popover-open')));
}

export const idsIn = (list) => [...list.children].map(({ id }) => id).join(' ');
