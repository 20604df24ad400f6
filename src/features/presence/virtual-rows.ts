import { flatAncestry } from '../../dom/flat-tree.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

/** ms after a scroll within which a virtual list has rendered its rows for it. */
const RENDER_TIME = 100;

const scrolledAt = new WeakMap<EventTarget, number>();
const noteScroll = ({ target, timeStamp }: Event): void =>
  void scrolledAt.set(target === document ? document.documentElement : target!, timeStamp);

/** A scroll in a shadow root is not heard at the window. */
export function watchScrolls({ panel }: Scene): void {
  for (const target of [window, panel]) target.addEventListener('scroll', noteScroll, true);
}

/**
 * Tells, in a pass, the rows that a virtual list has only mounted. Their `index` is beyond those of the
 * rows that it had. Without one, they lie beyond those rows and have come with a scroll.
 */
export function scrolledInAmong(scene: Scene): (item: Item) => boolean {
  const now = performance.now();
  const isScrolling = (box: Element) => now - (scrolledAt.get(box) ?? -Infinity) < RENDER_TIME;
  let order: Map<Item, number> | undefined;
  const rangeOf = (rankOf: (item: Item) => number | undefined) => {
    let range: number[] | undefined;
    return (item: Item): boolean => {
      range ??= itemsOf(scene)
        .flatMap((each) => (each.placement.isNew ? [] : (rankOf(each) ?? [])))
        .sort((a, b) => a - b);
      return !(rankOf(item)! >= range[0] && rankOf(item)! <= range.at(-1)!);
    };
  };
  const isBeyondIndices = rangeOf(({ options }) => options.index);
  const isBeyondRows = rangeOf((item) =>
    (order ??= new Map(itemsOf(scene).map((each, i) => [each, i]))).get(item),
  );
  return (item) =>
    item.options.index === undefined
      ? [...flatAncestry(item.element)].some(isScrolling) && isBeyondRows(item)
      : isBeyondIndices(item);
}
