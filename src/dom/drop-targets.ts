import { rootsAround } from './tree.js';

export const DROP_TARGET = '[data-spring-drop]';

/** The trees that have been searched in vain in this task, for many panels that come at once. */
const searched = new Set<ParentNode>();

/** Whether the page has one that a panel's items could reach. */
export function hasDropTarget(panel: Element): boolean {
  const roots = rootsAround(panel).filter((root) => !searched.has(root));
  if (roots.some((root) => root.querySelector(DROP_TARGET))) return true;
  if (!searched.size) queueMicrotask(() => searched.clear());
  for (const root of roots) searched.add(root);
  return false;
}
