import { distance } from '../../engine/plugin-api.js';
import type { Scene } from '../../scene/scene.js';
import { authorsItemsOf, type Lists } from './lists.js';

/** Why nothing in a `sortable` panel can be sorted, if that is so. Call it after a pass has measured. */
export function faultIn(scene: Scene, lists?: Lists): string | undefined {
  const { lists: selector } = scene.panel;
  const items = authorsItemsOf(scene).filter(({ options }) => !options.contained);
  const rows = items.filter(({ options }) => options.homing);
  if (lists && selector && !lists.elements.some((list) => lists.sceneOf(list) === scene))
    return `lists="${selector}" matches nothing in the panel.`;
  if (items.length && !rows.length)
    return 'is sortable, but has no homing items. Expected homing on the items, or on their <spring-each>.';
  if (lists && rows.length && !rows.some((row) => lists.listOf(row)))
    return `lists="${selector}" holds none of the items. Expected a selector for the elements around them.`;
  const [first, second] = rows.filter(({ box }) => box);
  if (
    second &&
    !distance(first.home, second.home) &&
    distance(first.box!.shift, second.box!.shift) > 1
  )
    return 'has rows that are placed by transform. Expected an index on each: data-spring-index.';
  return undefined;
}
