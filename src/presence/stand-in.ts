import { hasBackground } from '../dom/box.js';
import { flatAncestry, flatParentOf } from '../dom/flat-tree.js';
import type { Size } from '../dom/lengths.js';
import { addToShadow } from '../dom/shadow.js';
import { minus, plus, ZERO, type Fence, type Vector } from '../engine/plugin-api.js';
import type { Scene } from '../scene/scene.js';

/** px around its place within which a stand-in can be seen, if nothing else cuts it off. */
const REACH = 600;

// Containment keeps what is inside from adding a scrollbar.
const HOLDER = `position: absolute; inset: 0 auto auto 0; width: 0; height: 0; margin: 0; padding: 0; border: 0;
  overflow: visible; contain: layout size; pointer-events: none`;

/** A point of a panel that goes with the content of a box as that is scrolled. */
class ScrolledPoint {
  readonly #scene: Scene;
  readonly #box?: Element;
  readonly #unscrolled: Vector;

  constructor(scene: Scene, box: Element | undefined, point: Vector) {
    this.#scene = scene;
    this.#box = box;
    this.#unscrolled = plus(point, scene.scrolls.of(box));
  }

  get now(): Vector {
    return minus(this.#unscrolled, this.#scene.scrolls.of(this.#box));
  }
}

/** What the boxes in a panel do to a list's items: they cut them off, stack them and tint them. */
export interface Surroundings {
  clips: (Size & { corner: ScrolledPoint })[];
  zIndex: string;
  opacity: number;
  filter: string;
  /** Whether any has a background, which might hide what is under the list. */
  isFilled: boolean;
}

/** Gives the reader of a list's surroundings. It holds for as long as the layout stays as it is. */
export function surroundingsIn(scene: Scene): (list?: Element) => Surroundings {
  const { panel, space } = scene;
  const known = new Map<Element, Surroundings>();
  const read = (box?: Element): Surroundings => {
    if (!box || box === panel)
      return { clips: [], zIndex: 'auto', opacity: 1, filter: '', isFilled: false };
    if (known.has(box)) return known.get(box)!;
    const parent = flatParentOf(box);
    const { clips, zIndex, opacity, filter, isFilled } = read(parent);
    const style = getComputedStyle(box);
    const own = {
      clips,
      zIndex: zIndex === 'auto' ? style.zIndex : zIndex,
      opacity: opacity * +style.opacity,
      filter: style.filter === 'none' ? filter : `${style.filter} ${filter}`,
      isFilled: isFilled || hasBackground(style),
    };
    if (style.overflow !== 'visible') {
      const { x, y } = box.getBoundingClientRect();
      const corner = plus(space.fromClient(x, y), { x: box.clientLeft, y: box.clientTop });
      const size = { width: box.clientWidth, height: box.clientHeight };
      own.clips = [...clips, { ...size, corner: new ScrolledPoint(scene, parent, corner) }];
    }
    known.set(box, own);
    return own;
  };
  return read;
}

/** What is left of a box by the clips. It is empty if `min` is not below `max`. */
export function clipped(centre: Vector, { width, height }: Size, around?: Surroundings): Fence {
  const half = { x: width / 2, y: height / 2 };
  const [min, max] = [minus(centre, half), plus(centre, half)];
  for (const clip of around?.clips ?? []) {
    const { x, y } = clip.corner.now;
    [min.x, max.x] = [Math.max(min.x, x), Math.min(max.x, x + clip.width)];
    [min.y, max.y] = [Math.max(min.y, y), Math.min(max.y, y + clip.height)];
  }
  return { min, max };
}

const isInTopLayer = (list?: Element): boolean =>
  !!list && [...flatAncestry(list)].some((box) => box.matches(':modal, :popover-open'));

/**
 * Shows a likeness in a panel's shadow root as if it were in one of the panel's lists: it is cut off
 * and scrolled as the list's own items are. The panel has to be contained meanwhile.
 */
export class StandIn {
  readonly #scene: Scene;
  readonly #likeness: HTMLElement;
  readonly #size: Size;
  readonly #centre: ScrolledPoint;
  readonly #around?: Surroundings;
  readonly #holder: HTMLElement;
  readonly #window = document.createElement('div');
  #drift = ZERO;

  /** @param list Nothing shows it above the page, as a held item is. */
  constructor(
    scene: Scene,
    likeness: HTMLElement,
    { centre, width, height }: Size & { centre: Vector },
    list?: { element: Element; around: Surroundings },
  ) {
    this.#scene = scene;
    this.#likeness = likeness;
    this.#size = { width, height };
    this.#centre = new ScrolledPoint(scene, list?.element, centre);
    this.#around = list?.around;
    const holder = (this.#holder = addToShadow(scene.panel, 'div', 'stand-in'));
    holder.style.cssText = HOLDER;
    const { zIndex, opacity, filter, isFilled } = list?.around ?? {};
    // So that the items that close up pass over it.
    if (!isFilled) holder.parentNode!.querySelector('slot')!.before(holder);
    Object.assign(holder.style, { zIndex, opacity, filter });
    this.#window.style.cssText = 'position: absolute; overflow: clip';
    holder.appendChild(this.#window).append(likeness);
    this.#place();
    scene.panel.addEventListener('scroll', this.#place, true);
    if (!list || (isInTopLayer(list.element) && !isInTopLayer(scene.panel))) this.#raise();
  }

  /** In the panel. */
  get centre(): Vector {
    return minus(this.#centre.now, this.#drift);
  }

  /** Call in each later pass. It keeps its place on screen when the panel's corner moves. */
  followDrift(): void {
    this.#drift = plus(this.#drift, this.#scene.space.drift);
    this.#place();
  }

  remove(): void {
    this.#scene.panel.removeEventListener('scroll', this.#place, true);
    this.#holder.remove();
  }

  readonly #place = (): void => {
    const [{ now }, { width, height }] = [this.#centre, this.#size];
    const reach = { width: width + 2 * REACH, height: height + 2 * REACH };
    const { min, max } = clipped(now, reach, this.#around);
    const px = (length: number) => `${length}px`;
    Object.assign(this.#window.style, {
      left: px(min.x - this.#drift.x),
      top: px(min.y - this.#drift.y),
      width: px(Math.max(0, max.x - min.x)),
      height: px(Math.max(0, max.y - min.y)),
    });
    Object.assign(this.#likeness.style, {
      position: 'absolute',
      left: px(now.x - width / 2 - min.x),
      top: px(now.y - height / 2 - min.y),
    });
  };

  #raise(): void {
    const { x, y } = this.#scene.space.toClient(ZERO);
    Object.assign(this.#holder.style, { position: 'fixed', left: `${x}px`, top: `${y}px` });
    this.#holder.popover = 'manual';
    this.#holder.showPopover();
  }
}
