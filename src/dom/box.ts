import { minus, rotate, ZERO, type Vector } from '../engine/plugin-api.js';
import type { Size } from './lengths.js';
import type { Space } from './space.js';

/** The shape that the author has asked for a box's body. */
export type Shape = 'box' | 'pill' | 'circle' | 'outline';

/** An element's border box as CSS lays it out, before any transform. */
export interface Box extends Size {
  centre: Vector;
  /** From its `transform-origin` to its centre. */
  originToCentre: Vector;
  /** How far the author's own `transform` moves its centre. */
  shift: Vector;
  /** Whether that has been counted into `centre` instead. */
  isShifted?: boolean;
  radius: number;
  /** Whether it is seen anywhere else than in this box, for a transform of the author's or a pose. */
  isTransformed: boolean;
  /** Whether the author's transitions would catch a change of `translate` or `rotate`. */
  transitioned: boolean;
  /** Whether any scroll of the page can move it in its panel. */
  sticky: boolean;
  /** Whether it is itself a box that the visitor can scroll. */
  scrolls: boolean;
}

const numbersIn = (text: string): number[] => text.split(' ').map((part) => parseFloat(part) || 0);
const sum = (...values: string[]): number =>
  values.reduce((total, value) => total + (parseFloat(value) || 0), 0);

export const hasBackground = ({ backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean =>
  backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';

/** The size of its border box before any transform, to a fraction of a pixel. */
export function borderSizeOf(element: HTMLElement, style = getComputedStyle(element)): Size {
  const { width, height } = style;
  if (style.boxSizing === 'border-box' || width === 'auto')
    return {
      width: sum(width) || element.offsetWidth,
      height: sum(height) || element.offsetHeight,
    };
  const extent = (content: string, ...sides: string[]): number =>
    sum(
      content,
      ...sides.flatMap((side) =>
        [`padding-${side}`, `border-${side}-width`].map((name) => style.getPropertyValue(name)),
      ),
    );
  // A scrollbar is in none of those.
  const orOffset = (size: number, offset: number) => (Math.abs(size - offset) > 1 ? offset : size);
  return {
    width: orOffset(extent(width, 'left', 'right'), element.offsetWidth),
    height: orOffset(extent(height, 'top', 'bottom'), element.offsetHeight),
  };
}

/** Where a point that is seen on the element is without the element's `translate` and `rotate`. */
export function unposePoint(
  { element, box }: { element: Element; box?: Box },
  seen: Vector,
): Vector {
  if (!box) return seen;
  const { x, y } = seen;
  const style = getComputedStyle(element);
  const [shiftX, shiftY = 0] = numbersIn(style.translate);
  const originX = box.centre.x - box.originToCentre.x;
  const originY = box.centre.y - box.originToCentre.y;
  const arm = rotate({ x: x - shiftX - originX, y: y - shiftY - originY }, -sum(style.rotate));
  return { x: originX + arm.x, y: originY + arm.y };
}

/**
 * @param unpose Undoes the poses of the elements around it.
 * @param isRough Whether to leave out what matters only once it turns or collides, which is quicker.
 */
export function measureBox(
  element: HTMLElement,
  space: Space,
  unpose = (seen: Vector) => seen,
  isRough = false,
): Box {
  const style = getComputedStyle(element);
  const rect = element.getBoundingClientRect();
  const { transform, translate, scale, rotate: angle } = style;
  const isTransformed = [transform, translate, scale, angle].some((value) => value !== 'none');
  const isPlain =
    isRough &&
    space.isTrueToSize &&
    [transform, scale, angle].every((value) => value === 'none') &&
    Math.abs(rect.width - element.offsetWidth) < 1 &&
    Math.abs(rect.height - element.offsetHeight) < 1;
  const { width, height } = isPlain ? rect : borderSizeOf(element, style);
  const [originX, originY] = isPlain ? [] : numbersIn(style.transformOrigin);
  const originToCentre = isPlain ? ZERO : { x: width / 2 - originX, y: height / 2 - originY };
  const own =
    transform === 'none' ? originToCentre : new DOMMatrix(transform).transformPoint(originToCentre);

  // Offsets are whole pixels, so they serve only where the panel has no size on screen.
  let centre = space.invertible
    ? unpose(space.fromClient(rect.x + rect.width / 2, rect.y + rect.height / 2))
    : { x: element.offsetLeft + width / 2, y: element.offsetTop + height / 2 };
  if (space.invertible && isTransformed) {
    // The centre is seen at origin + translate + rotate·scale·transform·originToCentre. Undo that.
    const [shiftX, shiftY = 0] = numbersIn(translate);
    const [scaleX, scaleY = scaleX] = scale === 'none' ? [1] : numbersIn(scale);
    const arm = rotate({ x: own.x * scaleX, y: own.y * scaleY }, sum(angle));
    centre = {
      x: centre.x - shiftX - arm.x + originToCentre.x,
      y: centre.y - shiftY - arm.y + originToCentre.y,
    };
  }

  const child = element.childElementCount === 1 && element.firstElementChild;
  const radiusIn = ({ borderTopLeftRadius: radius }: CSSStyleDeclaration): number =>
    numbersIn(radius)[0] * (radius.includes('%') ? Math.min(width, height) / 100 : 1);
  return {
    width,
    height,
    centre,
    originToCentre,
    shift: own === originToCentre ? ZERO : minus(own, originToCentre),
    radius: isRough ? 0 : radiusIn(style) || (child ? radiusIn(getComputedStyle(child)) : 0),
    isTransformed,
    scrolls: /auto|scroll/.test(style.overflow),
    sticky: /sticky|fixed/.test(style.position),
    transitioned:
      /[1-9]/.test(style.transitionDuration + style.transitionDelay) &&
      /all|translate|rotate/.test(style.transitionProperty),
  };
}
