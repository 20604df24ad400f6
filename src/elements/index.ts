import type { SpringAnchor } from './anchor/spring-anchor.js';
import type { SpringEach } from './each/spring-each.js';
import type { SpringItem } from './item/spring-item.js';
import type { ClothesLine } from './line/clothes-line.js';
import type { SpringLink } from './link/spring-link.js';
import type { SpringPanel } from './panel/spring-panel.js';
import type { SpringText } from './text/spring-text.js';

export { SpringAnchor } from './anchor/spring-anchor.js';
export { SpringEach } from './each/spring-each.js';
export { SpringItem, type ItemElement, type ItemHandle } from './item/spring-item.js';
export { ClothesLine } from './line/clothes-line.js';
export { SpringLink } from './link/spring-link.js';
export { SpringPanel } from './panel/spring-panel.js';
export { SpringText } from './text/spring-text.js';

export type { LinkKind, Side, Turn, Vector } from '../engine/index.js';
export type { Grab } from '../input/drag-session.js';
export type { Messages } from '../dom/messages.js';
export type { Length } from '../dom/lengths.js';
export type { Arrow, Look, Spring } from '../scene/connection.js';
export type {
  BreakDetail,
  CollideDetail,
  DragDetail,
  ShakeDetail,
  SnapDetail,
  OverDetail,
  ReceiveDetail,
  SortDetail,
  SwipeDetail,
  SwipeDirection,
  DropDetail,
  ErrorDetail,
  PickDetail,
  ReleaseDetail,
  SpringEventMap,
} from '../dom/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'spring-panel': SpringPanel;
    'spring-anchor': SpringAnchor;
    'spring-item': SpringItem;
    'spring-each': SpringEach;
    'spring-text': SpringText;
    'spring-link': SpringLink;
    'clothes-line': ClothesLine;
  }
}
