import { boxesBetween, flatParentOf } from './flat-tree.js';
import { flowsAcross } from './flow.js';
import { overrideStyles } from './style-override.js';

type Sizes = Pick<CSSStyleDeclaration, 'width' | 'height' | 'gridTemplateColumns'>;

function sizesOf(box: Element): Sizes {
  const { width, height, gridTemplateColumns } = getComputedStyle(box);
  return { width, height, gridTemplateColumns };
}

const isSame = (a: string, b: string): boolean => {
  const [before, now] = [a, b].map((text) => text.match(/[\d.]+(?=px)/g) ?? []);
  return before.length === now.length && before.every((px, i) => Math.abs(+px - +now[i]) < 0.1);
};

/**
 * Keeps the shape of a list while items are out of its flow. A table, or a box that shrinks to fit, would
 * close in on the rest. In a row or a grid, the rest would take the sizes of other cells.
 */
export class SizeLock {
  /** Whether any size would differ without it. */
  holds = false;
  readonly #before: Map<Element, Sizes>;
  readonly #isAcross: boolean;
  #release?: () => void;

  /**
   * Reads the sizes, so make it while the items are still in the flow.
   * @param item One of those that are to go.
   */
  constructor(item: Element, panel: Element, stays: (element: Element) => boolean) {
    const list = flatParentOf(item)!;
    this.#isAcross = flowsAcross(list, item);
    const boxes = this.#isAcross
      ? [...list.children].filter(stays)
      : [...fullestRow(list, stays), list, ...boxesBetween(list, panel), panel];
    this.#before = new Map(boxes.map((box) => [box, sizesOf(box)]));
  }

  /** Once the items are out: reads what has changed, and gives the function that puts that back. */
  measure(): () => void {
    const hasChanged = (box: Element, name: keyof Sizes) =>
      !isSame(this.#before.get(box)![name], getComputedStyle(box)[name]);
    const boxes = [...this.#before.keys()];
    // Cells stretch each other, so either all of them are held or none.
    const holdsCells =
      this.#isAcross && boxes.some((box) => hasChanged(box, 'width') || hasChanged(box, 'height'));
    const styles = [...this.#before].flatMap(([box, { width, height, gridTemplateColumns }]) => {
      const keyframe = {
        ...((holdsCells || hasChanged(box, 'width')) && {
          width,
          minWidth: width,
          maxWidth: width,
        }),
        ...(holdsCells && { height }),
        ...(hasChanged(box, 'gridTemplateColumns') && { gridTemplateColumns }),
      };
      return Object.keys(keyframe).length ? [[box, keyframe] as const] : [];
    });
    this.holds = styles.length > 0;
    return () => (this.#release = overrideStyles(styles));
  }

  release(): void {
    this.#release?.();
  }
}

/** If the list is a part of a table: the cells of a row that stays, which can hold all its columns. */
function fullestRow(list: Element, stays: (element: Element) => boolean): Element[] {
  if (!getComputedStyle(list).display.includes('table')) return [];
  let fullest: Element | undefined;
  for (const row of list.closest('table')?.rows ?? list.children) {
    const isFuller = row.childElementCount > (fullest?.childElementCount ?? 0);
    if (isFuller && stays(row) && stays(row.parentElement!) && row.checkVisibility()) fullest = row;
  }
  return [...(fullest?.children ?? [])];
}
