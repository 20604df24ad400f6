import { flatAncestry, flatParentOf } from './flat-tree.js';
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

/** Gives the test for what a visitor who is using the panel can get to: it is not inert, nor behind the panel's modal dialog. */
export function reachFrom(panel: Element): (element: Element) => boolean {
  const modal = [...flatAncestry(panel)].find((box) => box.matches(':modal'));
  // Most targets have the same boxes around them.
  const known = new Map<Element | undefined, boolean>([[undefined, !modal]]);
  const isWithinReach = (box?: Element): boolean => {
    if (box && !known.has(box))
      known.set(
        box,
        !box.hasAttribute('inert') && (box === modal || isWithinReach(flatParentOf(box))),
      );
    return known.get(box)!;
  };
  return isWithinReach;
}
