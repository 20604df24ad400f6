const flatParent = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** The commonest of the values that flatten an element whatever its `transform-style`. */
const keepsDepth = (style: CSSStyleDeclaration): boolean =>
  style.transformStyle === 'preserve-3d' &&
  style.overflow === 'visible' &&
  style.opacity === '1' &&
  style.filter === 'none' &&
  style.clipPath === 'none';

/** Whether a flip is in the 3D space of one around it, with nothing between that flattens it. */
export function sharesDepth(flip: Element): boolean {
  for (let element = flatParent(flip); element; element = flatParent(element)) {
    if (element.localName === flip.localName) return true;
    const style = getComputedStyle(element);
    if (style.display !== 'contents' && !keepsDepth(style)) return false;
  }
  return false;
}
