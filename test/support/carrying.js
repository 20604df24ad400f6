// Carrying an item to a point of the page, by each kind of pointer.
import { can } from './abilities.js';
import { Finger, mouse } from './input.js';
import { centre, frames, sleep, until } from './scenes.js';

export const POINTERS = { mouse: () => mouse, ...(can('touch') && { touch: () => new Finger() }) };

/** Takes an element, and holds it over another or a point. */
export async function carry(pointer, element, to) {
  await pointer.down(element);
  if (pointer instanceof Finger) await sleep(350);
  await pointer.by(6, 6, 2);
  await moveOver(pointer, to);
}

export function moveOver(pointer, to) {
  const { x, y } = to instanceof Element ? centre(to) : to;
  return pointer.by(x - pointer.at.x, y - pointer.at.y, 4);
}

/** Whether the element is seen at its centre, with nothing over it and nothing cutting it off. */
export function isOnTop(element) {
  const { x, y } = centre(element);
  const trial = element.animate({ pointerEvents: ['auto', 'auto'] }, { fill: 'both' });
  const hit = document.elementFromPoint(x, y);
  trial.cancel();
  return element.contains(hit);
}

export const ghostIn = (panel) =>
  [...panel.shadowRoot.querySelectorAll(':popover-open')].find((each) => !each.part.length);

/** Moves time on until all panels rest, with nothing lifted. */
export async function landAll() {
  const panels = [...document.querySelectorAll('spring-panel')];
  const isOver = (panel) => {
    panel.advance(2);
    return panel.atRest && !panel.querySelector(':popover-open') && !ghostIn(panel);
  };
  await frames();
  await until(() => panels.filter(isOver).length === panels.length);
  await frames();
  await until(() => panels.filter(isOver).length === panels.length);
}
