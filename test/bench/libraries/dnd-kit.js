// With its default sensors and plug-ins. It moves the nodes itself.
import { DragDropManager, Droppable } from '@dnd-kit/dom';
import { Sortable } from '@dnd-kit/dom/sortable';
import { cards, rest as restOf, show, targets } from '../markup.js';

export function list(count, targetCount = 0) {
  const container = show(`<div class="list">${cards(count)}</div>${targets(targetCount)}`);
  const manager = new DragDropManager();
  for (const [index, element] of document.querySelectorAll('.target').entries())
    new Droppable({ id: `target-${index}`, element }, manager);
  for (const [index, element] of [...container.children].entries())
    new Sortable({ id: `card-${index}`, index, element }, manager);
  return container;
}

export const rest = () => restOf(() => document.querySelector('[data-dnd-dragging]'));
