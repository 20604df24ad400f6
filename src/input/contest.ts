import type { Axis } from '../dom/scrollers.js';
import type { Grab } from './drag-session.js';

/**
 * A press on an item that moves along one axis, as a carousel in a sheet does. One item around it
 * that moves along the other may enter, and the first real move decides which of the two is dragged.
 */
export class Contest {
  static readonly #byPress = new WeakMap<PointerEvent, Contest>();
  readonly #axis: Grab;
  #hasRival = false;
  #isWonByRival = false;

  private constructor(axis: Grab) {
    this.#axis = axis;
  }

  /** For the inner item. */
  static open(press: PointerEvent, grab: Grab): Contest | undefined {
    if (!isAxis(grab)) return undefined;
    Contest.#byPress.set(press, new Contest(grab));
    return Contest.#byPress.get(press);
  }

  /** For an item around it. Nothing if that has no chance. */
  static enter(press: PointerEvent, grab: Grab): Contest | undefined {
    const contest = Contest.#byPress.get(press);
    if (!contest || contest.#hasRival || !isAxis(grab) || grab === contest.#axis) return undefined;
    contest.#hasRival = true;
    return contest;
  }

  /**
   * Whether one side gets the drag. The inner item hears of each move first, and so decides for both.
   * @param along The way that the pointer has gone. Nothing if it has been held, which takes the inner item.
   */
  isWonBy(side: 'inner' | 'outer', along?: Axis): boolean {
    if (side === 'inner') this.#isWonByRival = this.#hasRival && !!along && along !== this.#axis;
    return this.#isWonByRival === (side === 'outer');
  }
}

export const isAxis = (grab: Grab): grab is Axis => grab === 'x' || grab === 'y';
