import type { Side, Vector } from '../engine/plugin-api.js';
import type { Entry } from '../feeds/entry.js';

export interface DragDetail {
  /** The item's centre. */
  position: Vector;
  /** How far the pointer or the keys have moved since the grab. */
  offset: Vector;
  /** Where the pointer is in the window, or with keys the item's centre. */
  clientX: number;
  clientY: number;
}

export interface ReleaseDetail extends DragDetail {
  /** The throw, in px/s; zero if there was none. */
  velocity: Vector;
  cancelled: boolean;
}

export interface BreakDetail {
  /** The two ends of the spring that broke. */
  from: HTMLElement;
  to: HTMLElement;
}

export interface PickDetail {
  /** The line that it came off. */
  from: HTMLElementTagNameMap['clothes-line'];
}

export interface DropDetail {
  /** The line that it was on; `null` if it lay free. */
  from: HTMLElementTagNameMap['clothes-line'] | null;
  to: HTMLElementTagNameMap['clothes-line'];
  /** Its place among `to.items`. */
  index: number;
}

export interface CollideDetail {
  /** An item, a solid anchor, or for a wall the panel. */
  other: HTMLElement;
  wall: Side | null;
  /** How fast the two were closing, in px/s. */
  speed: number;
}

export interface SnapDetail {
  /** `null` on a grid. */
  target: Element | null;
  index: number;
}

export type SwipeDirection = 'left' | 'right' | 'up' | 'down';

export interface SwipeDetail {
  direction: SwipeDirection;
}

export interface ReceiveDetail {
  /** All that was dragged, in document order: the item, or all the selected ones. */
  items: HTMLElement[];
  /** Their `value`s, which outlast an element that has been unmounted. */
  values: string[];
  /** Whether they come from a list with `data-spring-copy`, and are to stay there. */
  copy: boolean;
  fromList: HTMLElement;
  /** For a list: the index that the first of them is to have. */
  to?: number;
}

/** A place in a list, or a drop target. */
export interface OverDetail {
  toList?: HTMLElement;
  to?: number;
  dropTarget?: HTMLElement;
}

export interface SortDetail extends ReceiveDetail {
  /** Its index among the `homing` items of the panel, or with `lists` of its list, and the index that it is to have after the move. */
  from: number;
  to: number;
  /** The containers that it leaves and enters. They are the same for a move within one. */
  fromList: HTMLElement;
  toList: HTMLElement;
  /** The element that they go before, or `null` at the end of the list. */
  before: Element | null;
  /** Makes the move or the copy in the DOM, and gives the elements that are then there. */
  apply(): HTMLElement[];
}

export interface ShakeDetail {
  /** Across the screen, down it, or into it. */
  axis: 'x' | 'y' | 'z';
  /** The peak acceleration, in m/s². */
  strength: number;
}

export interface LoadDetail {
  entries: Entry[];
}

export interface DownloadFailure {
  item: HTMLElementTagNameMap['spring-item'];
  reason: string;
  /** Where a person might still get it. */
  url: string | null;
}

export interface DownloadDetail {
  /** What was saved: the one file, or the zip. */
  file: File | null;
  failures: DownloadFailure[];
}

export interface ErrorDetail {
  message: string;
}

/** The `detail` of each event. All bubble and are composed. */
export interface SpringEventDetails {
  'spring-grab': DragDetail;
  'spring-drag': DragDetail;
  'spring-release': ReleaseDetail;
  'spring-break': BreakDetail;
  'spring-pick': PickDetail;
  'spring-drop': DropDetail;
  'spring-load': LoadDetail;
  'spring-download': DownloadDetail;
  'spring-collide': CollideDetail;
  'spring-snap': SnapDetail;
  'spring-swipe': SwipeDetail;
  'spring-sort': SortDetail;
  'spring-over': OverDetail;
  'spring-receive': ReceiveDetail;
  'spring-shake': ShakeDetail;
  'spring-exit': object;
  'spring-frame': object;
  'spring-rest': object;
  'spring-wake': object;
  'spring-error': ErrorDetail;
}

export type SpringEventMap = {
  [Type in keyof SpringEventDetails]: CustomEvent<SpringEventDetails[Type]>;
};

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends SpringEventMap {}
}

/** Fired on an item with `bounds`, without bubbling, when it heads for another stop or its stops change. Not public. */
export const SNAP_CHANGE = 'spring-snap-change';

/** Fired on a line, without bubbling, when its items change for any reason. Not public: baskets listen to it. */
export const LINE_ITEMS_CHANGE = 'spring-line-items-change';
