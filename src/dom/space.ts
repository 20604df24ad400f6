import { ZERO, type Fence, type Vector } from '../engine/plugin-api.js';
import { borderSizeOf } from './box.js';
import type { Size } from './lengths.js';
import { addToShadow } from './shadow.js';

/** How far apart the marks are, in the panel's px. */
const SPACING = 1000;
/** px outside the window at which a box may still be seen, by its shadow or by what overflows it. */
const MARGIN = 50;

type Panel = HTMLElement & { hasState(name: string): boolean };

/** A 2D transform in plain numbers, since a `DOMMatrix` is slow to make and to read. */
type Matrix = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>;

const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

function inverseOf({ a, b, c, d, e, f }: Matrix): Matrix {
  const k = 1 / (a * d - b * c);
  return {
    a: k * d,
    b: -k * b,
    c: -k * c,
    d: k * a,
    e: k * (c * f - d * e),
    f: k * (b * e - a * f),
  };
}

/** The panel's own coordinates, however its ancestors scale, turn or zoom it. */
export class Space {
  width = 0;
  height = 0;
  /** False while the panel is scaled to nothing, when client positions say nothing about it. */
  invertible = true;
  /** Whether its ancestors neither scale nor turn it, so that sizes on screen are those in it. */
  isTrueToSize = true;
  /** How much its ancestors magnify it, in steps of 1% and at least 1. */
  scale = 1;
  /**
   * How far its corner moved at the last measuring, because it changed size about its far edge or its
   * middle, as a stack that is fixed to the bottom of the window does.
   */
  drift: Vector = ZERO;
  #corner = ZERO;
  readonly #panel: Panel;
  readonly #paddingBox: Element;
  readonly #holder: Element;
  readonly #marks: Element[];
  #toPanel = IDENTITY;
  #toClient = IDENTITY;
  #isIdle = false;
  #view?: Fence;

  /** @param paddingBox An element that spans the panel's padding box, while that is positioned. */
  constructor(panel: Panel, paddingBox: Element) {
    this.#panel = panel;
    this.#paddingBox = paddingBox;
    const holder = (this.#holder = addToShadow(panel, 'div', 'marks'));
    this.#marks = ['', `left: ${SPACING}px`, `top: ${SPACING}px`].map((place) => {
      const mark = holder.appendChild(document.createElement('div'));
      mark.style.cssText = place;
      return mark;
    });
  }

  /** Otherwise the helpers are placed from some box around it, and tell only its scale and angle. */
  get #isPositioned(): boolean {
    return this.#panel.hasState('positioned');
  }

  /** The window in the panel's coordinates, as of the last `locate()`. */
  get view(): Fence {
    return (this.#view ??= this.#measureView());
  }

  /** Reads the panel's size, and tells whether it changed. */
  measure(): boolean {
    const { width, height } = this;
    const panel = this.#panel;
    this.isIdle = false;
    if (this.#isPositioned) {
      const style = getComputedStyle(this.#paddingBox);
      this.width = parseFloat(style.width) || 0;
      this.height = parseFloat(style.height) || 0;
    } else {
      const outer = borderSizeOf(panel);
      this.width = outer.width - (panel.offsetWidth - panel.clientWidth);
      this.height = outer.height - (panel.offsetHeight - panel.clientHeight);
    }
    this.locate();
    const [before, now] = [this.#corner, (this.#corner = layoutCornerOf(panel))];
    this.drift = {
      x: driftOf(now.x - before.x, this.width - width),
      y: driftOf(now.y - before.y, this.height - height),
    };
    return width !== this.width || height !== this.height;
  }

  /** Hides its marks until they are next needed. */
  set isIdle(isIdle: boolean) {
    if (isIdle !== this.#isIdle) this.#holder.classList.toggle('idle', (this.#isIdle = isIdle));
  }

  /** Reads where the panel is on screen. Call it before `fromClient` if it may have moved. One that is hidden stays where it last was. */
  locate(): void {
    this.isIdle = false;
    const [origin, right, down] = this.#marks.map((mark) => mark.getBoundingClientRect());
    const { x: e, y: f } = origin;
    const [a, b] = [(right.x - e) / SPACING, (right.y - f) / SPACING];
    const [c, d] = [(down.x - e) / SPACING, (down.y - f) / SPACING];
    this.invertible = Math.abs(a * d - b * c) > 1e-3;
    if (!this.invertible) return;
    this.scale = Math.round(100 * Math.max(1, Math.hypot(a, b), Math.hypot(c, d))) / 100;
    this.isTrueToSize = Math.hypot(a - 1, b, c, d - 1) < 1e-5;
    this.#view = undefined;
    this.#toClient = { a, b, c, d, e, f };
    this.#toPanel = inverseOf(this.#toClient);
    if (this.#isPositioned) return;
    const { scrollLeft, scrollTop, clientLeft, clientTop } = this.#panel;
    const corner = this.#findCorner(!b && !c && a > 0 && d > 0);
    this.#toPanel.e += scrollLeft - clientLeft - corner.x;
    this.#toPanel.f += scrollTop - clientTop - corner.y;
    this.#toClient = inverseOf(this.#toPanel);
  }

  /** That of the panel's border box. */
  #findCorner(isUpright: boolean): Vector {
    if (isUpright) {
      const { x, y } = this.#panel.getBoundingClientRect();
      return this.fromClient(x, y);
    }
    // Under any scale and angle, the middle of its bounding rectangle is that of its border box.
    const middle = this.centreOf(this.#panel);
    const size = borderSizeOf(this.#panel);
    return { x: middle.x - size.width / 2, y: middle.y - size.height / 2 };
  }

  /** Whether any of a box can be in the window while its centre goes straight from one point to another. */
  isInSight(from: Vector, to: Vector, { width, height }: Size): boolean {
    const { min, max } = this.view;
    const [across, down] = [width / 2 + MARGIN, height / 2 + MARGIN];
    return (
      Math.max(from.x, to.x) + across > min.x &&
      Math.min(from.x, to.x) - across < max.x &&
      Math.max(from.y, to.y) + down > min.y &&
      Math.min(from.y, to.y) - down < max.y
    );
  }

  /** The centre of the rectangle that an element is seen in. */
  centreOf(element: Element): Vector {
    const { x, y, width, height } = element.getBoundingClientRect();
    return this.fromClient(x + width / 2, y + height / 2);
  }

  fromClient(x: number, y: number): Vector {
    const { a, b, c, d, e, f } = this.#toPanel;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  toClient({ x, y }: Vector): Vector {
    const { a, b, c, d, e, f } = this.#toClient;
    return { x: a * x + c * y + e, y: b * x + d * y + f };
  }

  /** Where a point of another panel is in this one, as both are on screen now. */
  from(other: Space, point: Vector): Vector {
    if (other === this) return point;
    for (const space of [other, this]) space.locate();
    const { x, y } = other.toClient(point);
    return this.fromClient(x, y);
  }

  #measureView(): Fence {
    const corners = [0, innerWidth].flatMap((x) =>
      [0, innerHeight].map((y) => this.fromClient(x, y)),
    );
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    return {
      min: { x: Math.min(...xs), y: Math.min(...ys) },
      max: { x: Math.max(...xs), y: Math.max(...ys) },
    };
  }
}

/** In whole px. Neither a scroll nor a transform changes it. */
export function layoutCornerOf(element: HTMLElement): Vector {
  const corner = { x: 0, y: 0 };
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    corner.x += box.offsetLeft;
    corner.y += box.offsetTop;
  }
  return corner;
}

/** The exact move of a corner that was read as `moved`, if the growth explains it. */
const driftOf = (moved: number, growth: number): number =>
  (moved && [-growth, -growth / 2].find((drift) => Math.abs(moved - drift) <= 1)) || 0;
