import { Item, itemsOf } from './item.js';
import type { Scene } from './scene.js';

/**
 * Frameworks make a new element when an item moves to another parent, or is rendered anew. One that
 * has the `value` of an item that went in the same task goes on as that item.
 */
export function findSuccessors(scene: Scene): void {
  const { members, features, controls } = scene;
  const byValue = new Map<string, Item>();
  for (const member of members.departed)
    if (member instanceof Item && member.value) byValue.set(member.value, member);
  for (const item of byValue.size ? itemsOf(scene) : []) {
    const old = item.isNew && byValue.get(item.value);
    if (!old) continue;
    byValue.delete(item.value);
    members.departed.delete(old);
    item.takeOverFrom(old);
    controls.takeOverFrom(item, old);
    for (const feature of features.all) feature.takeOverFrom?.(item, old);
  }
}
