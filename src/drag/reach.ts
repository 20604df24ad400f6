import { flatAncestry, flatParentOf } from '../dom/flat-tree.js';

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
