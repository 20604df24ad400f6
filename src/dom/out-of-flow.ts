// What keeps an element's content in place when it is taken out of the flow, as a held or leaving item is.
import type { Vector } from '../engine/plugin-api.js';
import { flatAncestry } from './flat-tree.js';
import type { Size } from './lengths.js';
import { LocalFrame, type CentredBox } from './local-frame.js';
import { marginOf } from './margins.js';

export type Styles = Map<Element, Keyframe>;

const ALIGNMENTS: Record<string, string | undefined> = { middle: 'center', bottom: 'end' };

const fixedSize = ({ width, height }: Size): Keyframe => ({
  boxSizing: 'border-box',
  width: `${width}px`,
  height: `${height}px`,
  minWidth: '0px',
  minHeight: '0px',
  maxWidth: 'none',
  maxHeight: 'none',
});

/**
 * Reads them while it is still in the flow. They are for it and for some of the elements inside it.
 * @param corner Where it is, in the box at whose corner it will be laid out.
 */
export function stylesOutOfFlow(element: Element, size: Size, corner: Vector): Styles {
  const style = getComputedStyle(element);
  // A percentage would be of another box.
  const padding = [style.paddingTop, style.paddingRight, style.paddingBottom, style.paddingLeft];
  const own = {
    ...fixedSize(size),
    padding: padding.join(' '),
    // Layout snaps to the screen's pixels, while a `translate` by part of one blurs.
    margin: `${corner.y % 1}px 0px 0px ${corner.x % 1}px`,
    ...decorationOf(element),
    ...asBlock(style),
  };
  const styles: Styles = new Map([[element, own]]);
  if (borrowsLayout(style))
    pinChildren(element, { x: 0, y: 0, ...size }, new LocalFrame(element), styles);
  else for (const child of marginChain(element, 'top')) styles.set(child, { marginTop: '0px' });
  return styles;
}

/** The margin on that side as its neighbours feel it, with those that pass through from inside. */
export const outerMarginOf = (element: Element, side: 'top' | 'bottom'): number =>
  Math.max(...[element, ...marginChain(element, side)].map((box) => marginOf(box, side)));

const isInBlockFlow = ({ display, position, float }: CSSStyleDeclaration): boolean =>
  /^(block|list-item)$/.test(display) && !/absolute|fixed/.test(position) && float === 'none';

/** The descendants whose margins collapse through that edge. Out of the flow, the element would hold them in. */
function marginChain(element: Element, side: 'top' | 'bottom'): HTMLElement[] {
  const child = side === 'top' ? element.firstElementChild : element.lastElementChild;
  if (!(element instanceof HTMLElement && child instanceof HTMLElement)) return [];
  if (!isInBlockFlow(getComputedStyle(element)) || !child.offsetHeight) return [];
  const top = child.offsetTop - (child.offsetParent === element ? 0 : element.offsetTop);
  const inset = side === 'top' ? top : element.offsetHeight - top - child.offsetHeight;
  return Math.abs(inset) > 1 ? [] : [child, ...marginChain(child, side)];
}

/** A line that a box around it draws through or under its text. That reaches nothing that is out of the flow. */
function decorationOf(element: Element): Keyframe {
  for (const box of flatAncestry(element)) {
    const { textDecorationLine, textDecorationColor, textDecorationStyle, display, position } =
      getComputedStyle(box);
    if (textDecorationLine !== 'none')
      return box === element
        ? {}
        : { textDecorationLine, textDecorationColor, textDecorationStyle };
    if (display.startsWith('inline-') || /absolute|fixed/.test(position)) break;
  }
  return {};
}

/** Whether a table or a grid around it lays its children out. */
const borrowsLayout = (style: CSSStyleDeclaration): boolean =>
  /^table-(row|.*group)$/.test(style.display) ||
  `${style.gridTemplateColumns}${style.gridTemplateRows}`.includes('subgrid');

/** A part of a table becomes a block, to which other properties apply. */
function asBlock({ display, verticalAlign, borderCollapse }: CSSStyleDeclaration): Keyframe {
  if (display === 'table-cell') return { alignContent: ALIGNMENTS[verticalAlign] ?? 'start' };
  if (!display.startsWith('table-')) return {};
  const border = borderCollapse === 'separate' && { borderWidth: '0px' };
  return { margin: '0px', padding: '0px', ...border };
}

/** @param box The parent's border box, in the frame. */
function pinChildren(parent: Element, box: CentredBox, frame: LocalFrame, styles: Styles): void {
  const hasBorder = !styles.get(parent)!.borderWidth;
  const [borderTop, , , borderLeft] = hasBorder
    ? bordersOf(getComputedStyle(parent))
    : [0, 0, 0, 0];
  for (const child of parent.children) {
    const style = getComputedStyle(child);
    if (!child.checkVisibility() || /absolute|fixed/.test(style.position)) continue;
    const own = frame.boxOf(child.getBoundingClientRect(), () => child.clientHeight);
    // Half of a collapsed border lies outside its cell.
    const isShared = style.display === 'table-cell' && style.borderCollapse === 'collapse';
    const [top, right, bottom, left] = bordersOf(style).map((width) => (isShared ? width / 2 : 0));
    styles.set(child, {
      ...fixedSize({ width: own.width + left + right, height: own.height + top + bottom }),
      position: 'absolute',
      gridArea: 'auto',
      margin: '0px',
      top: `${own.y - own.height / 2 - top - (box.y - box.height / 2) - borderTop}px`,
      left: `${own.x - own.width / 2 - left - (box.x - box.width / 2) - borderLeft}px`,
      right: 'auto',
      ...asBlock(style),
    });
    if (borrowsLayout(style)) pinChildren(child, own, frame, styles);
  }
}

const bordersOf = (style: CSSStyleDeclaration): number[] =>
  ['top', 'right', 'bottom', 'left'].map((side) =>
    parseFloat(style.getPropertyValue(`border-${side}-width`)),
  );
