import { flatAncestry } from '../../dom/flat-tree.js';
import type { Size } from '../../dom/lengths.js';
import { isScrollContainer } from '../../dom/scrollers.js';
import { minus, plus, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';

/**
 * The box around items that have their centres at these places.
 * @param column Its left and right edges, if the items will fill a column.
 */
export function boxAround(
  items: Item[],
  places: Vector[],
  column?: number[],
): Size & { centre: Vector } {
  const span = (axis: 'x' | 'y', side: keyof Size): number[] => [
    Math.min(...places.map((at, i) => at[axis] - items[i].box![side] / 2)),
    Math.max(...places.map((at, i) => at[axis] + items[i].box![side] / 2)),
  ];
  const [[left, right], [top, bottom]] = [column ?? span('x', 'width'), span('y', 'height')];
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { centre, width: right - left, height: bottom - top };
}

/** `::part(gap)`: a box at the place that a load would take. */
export class GapMarker {
  readonly #box = document.createElement('div');
  #list?: HTMLElement;
  /** The boxes in the panel that cut the list off. */
  #scrollers: Element[] = [];
  #offset: Vector = { x: 0, y: 0 };

  constructor() {
    this.#box.part.add('gap');
    this.#box.ariaHidden = 'true';
    this.#box.style.cssText = 'position: absolute; box-sizing: border-box; pointer-events: none';
  }

  /** @param centre In the list's panel. */
  show({ panel, space }: Scene, list: HTMLElement, centre: Vector, { width, height }: Size): void {
    const box = this.#box;
    // First, so that items that are on the move pass over it.
    if (box.parentNode !== panel.shadowRoot) panel.shadowRoot!.prepend(box);
    if (list !== this.#list)
      this.#scrollers = [...flatAncestry(list)].filter(
        (each) => panel.contains(each) && isScrollContainer(each, 'y'),
      );
    this.#list = list;
    space.locate();
    const min = { x: centre.x - width / 2, y: centre.y - height / 2 };
    const max = { x: centre.x + width / 2, y: centre.y + height / 2 };
    for (const scroller of this.#scrollers) {
      const { left, top, right, bottom } = scroller.getBoundingClientRect();
      const [start, end] = [space.fromClient(left, top), space.fromClient(right, bottom)];
      for (const axis of ['x', 'y'] as const)
        [min[axis], max[axis]] = [Math.max(min[axis], start[axis]), Math.min(max[axis], end[axis])];
    }
    if (min.x >= max.x || min.y >= max.y) return this.hide();
    // It has no inset, since the box that one would count from changes when the panel is contained.
    Object.assign(box.style, { width: `${max.x - min.x}px`, height: `${max.y - min.y}px` });
    const { left, top } = box.getBoundingClientRect();
    const { x, y } = (this.#offset = plus(this.#offset, minus(min, space.fromClient(left, top))));
    box.style.translate = `${x}px ${y}px`;
  }

  hide(): void {
    this.#box.remove();
  }
}
