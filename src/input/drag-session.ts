import type { Axis } from '../dom/scrollers.js';
import { ZERO, type Vector } from '../engine/plugin-api.js';

export type Grab = 'both' | 'x' | 'y' | 'none';

export const HANDLE = '[data-spring-handle]';

/** What a sensor needs to know of something that can be dragged. */
export interface Draggable {
  readonly element: HTMLElement;
  /** `none` also while it is out of the simulation. */
  readonly grab: Grab;
  readonly position: Vector;
  /** Whether swipes along both axes are its own, even where the page could scroll. */
  readonly claimsTouch?: boolean;
  /** Whether it is loose and on the move, so that a press means to catch it. */
  readonly flying?: boolean;
  /** Whether a swipe that way is its own, even where its content could scroll. */
  opensTowards?(axis: Axis, sign: number): boolean;
  /** Starts a drag, unless it is already held or the author refuses. */
  take(point: Vector, byKeyboard?: boolean): DragSession | undefined;
}

/** How a drag ended. */
export interface Release {
  /** In px/s, if the pointer had moved. A behaviour may change it for those that follow. */
  velocity?: Vector;
  cancelled: boolean;
  /** Whether a drop target has taken it. For the behaviours that follow it is then `cancelled`. */
  isReceived?: boolean;
  /** Whether the visitor asked for it to go back to where it was taken. */
  restore?: boolean;
  /** Whether a behaviour has stopped the throw short, so that those that follow do not carry it on. */
  stopped?: boolean;
}

/** One thing that a drag does. A session calls each hook on all its behaviours, in order. */
export interface DragBehavior<Subject = unknown> {
  start?(drag: DragSession<Subject>): void;
  /** Changes the point that the subject is pulled to. */
  constrain?(drag: DragSession<Subject>, point: Vector): Vector;
  move?(drag: DragSession<Subject>): void;
  /** A key in a drag by keyboard. `true` takes it from later behaviours, and from the default. */
  key?(drag: DragSession<Subject>, event: KeyboardEvent): boolean;
  end?(drag: DragSession<Subject>, release: Release): void;
}

/** The page's last drag by each kind of hand. Weak, since not every browser ends one whose panel is removed. */
const latest: Partial<Record<'keys' | 'pointer', WeakRef<DragSession>>> = {};

/** The drag that keys, or a pointer, now have anywhere in the page. */
export function dragBy(hand: keyof typeof latest): DragSession | undefined {
  const drag = latest[hand]?.deref();
  return drag?.active ? drag : undefined;
}

/**
 * One drag, from grab to release. A sensor (`gesture.ts`, `keyboard.ts`) says where the hand is, and
 * behaviours do everything that follows from that. Points are in the panel's coordinates.
 */
export class DragSession<Subject = unknown> {
  /** It changes if its element is replaced in mid-drag. */
  subject: Subject & Pick<Draggable, 'grab' | 'position'>;
  readonly byKeyboard: boolean;
  /** Where the hand was at the grab, and where the subject's centre was. */
  origin: Vector;
  takenAt: Vector;
  /** Where the hand is, as far as the subject's `grab` lets it go. */
  point: Vector;
  /** In a drag by pointer: where that was pressed and where it is, in client coordinates. */
  pointer?: { pressed: Vector; now: Vector };
  /** What announcements call it, if that is not its subject's label. */
  label?: string;
  /** From `start()` until it has ended, for whatever reason. */
  active = false;
  readonly #behaviors: () => DragBehavior<Subject>[];

  /** @param behaviors Asked for each hook, since an author can switch a feature on in mid-drag. */
  constructor(
    subject: Subject & Pick<Draggable, 'grab' | 'position'>,
    point: Vector,
    behaviors: () => DragBehavior<Subject>[],
    byKeyboard = false,
  ) {
    this.subject = subject;
    this.origin = this.point = point;
    this.takenAt = subject.position;
    this.#behaviors = behaviors;
    this.byKeyboard = byKeyboard;
  }

  /** How far the hand has moved since the grab. */
  get offset(): Vector {
    return { x: this.point.x - this.origin.x, y: this.point.y - this.origin.y };
  }

  /** Where the subject's centre would be if nothing held it back. */
  get centre(): Vector {
    const { takenAt, offset } = this;
    return { x: takenAt.x + offset.x, y: takenAt.y + offset.y };
  }

  /** Where the held point is pulled to: `point`, after each behaviour's `constrain`. */
  get target(): Vector {
    return this.#behaviors().reduce((at, each) => each.constrain?.(this, at) ?? at, this.point);
  }

  start(): this {
    this.active = true;
    latest[this.byKeyboard ? 'keys' : 'pointer'] = new WeakRef(this);
    for (const behavior of this.#behaviors()) behavior.start?.(this);
    return this;
  }

  moveTo(wanted: Vector): void {
    const point = this.#alongAxis(wanted, this.origin);
    if (point.x === this.point.x && point.y === this.point.y) return;
    if (this.active) this.point = point;
    // An author's listener may end the drag part of the way through the list.
    for (const behavior of this.#behaviors()) if (this.active) behavior.move?.(this);
  }

  /** Keeps the hand where it is on screen, when the panel's corner has moved by the opposite of this. */
  shift(by: Vector): void {
    for (const name of ['origin', 'takenAt', 'point'] as const)
      this[name] = { x: this[name].x + by.x, y: this[name].y + by.y };
  }

  /** Tells whether a behaviour took the key. */
  press(event: KeyboardEvent): boolean {
    return this.#behaviors().some((behavior) => behavior.key?.(this, event));
  }

  release(velocity?: Vector): void {
    this.#end({ velocity: velocity && this.#alongAxis(velocity, ZERO), cancelled: false });
  }

  /** Ends with no throw; with `restore`, back where it was taken. */
  cancel(restore?: boolean): void {
    this.#end({ cancelled: true, restore });
  }

  #end(release: Release): void {
    if (!this.active) return;
    this.active = false;
    for (const behavior of this.#behaviors()) behavior.end?.(this, release);
  }

  #alongAxis(value: Vector, otherwise: Vector): Vector {
    const { grab } = this.subject;
    return { x: grab === 'y' ? otherwise.x : value.x, y: grab === 'x' ? otherwise.y : value.y };
  }
}

/**
 * How far something follows a pull of `excess` past its end: by `slope` of it at first, and never
 * as far as `limit`.
 */
export const rubberBand = (excess: number, limit: number, slope = 1): number =>
  (limit * excess) / (limit / slope + Math.abs(excess));
