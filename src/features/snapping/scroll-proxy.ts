import { css } from '@lit/reactive-element';
import { addToShadow, adoptStyles } from '../../dom/shadow.js';
import { StyleOverride } from '../../dom/style-override.js';
import { ZERO, type Fence, type Vector } from '../../engine/plugin-api.js';
import { hasRoom } from '../../input/elastic.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { forwardsOf } from './cover-box.js';
import { eachAxis, lengthOf } from './range.js';

/** Frames without a step after which a scroll is over. Find in page sends no `scrollend`, nor does every Safari. */
const QUIET_FRAMES = 8;

const proxyStyles = css`
  :host(:state(positioned):state(scroll-proxy)) {
    overflow: hidden;
    overflow-anchor: none;
    scroll-behavior: auto !important;
  }
  :host(:state(positioned):state(scroll-proxy):state(searchable)) {
    overflow: auto;
    scrollbar-width: none;
  }
  .scroll-room {
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    visibility: hidden;
  }
`;

export interface ScrollListener {
  /** The browser has scrolled the cover's content by this much. */
  scrollBy(delta: Vector): void;
  /** @param isSmooth Whether it took more than one step. */
  scrollEnd(isSmooth: boolean): void;
}

/**
 * Lets the browser reveal what is inside a cover: for a link, `scrollIntoView()` or find in page. It
 * tells of those only by scrolling. So the panel is a scroll container that the visitor cannot scroll,
 * which rests half-way, with all that it holds offset by as much. A scroll from there is passed on.
 */
export class ScrollProxy {
  readonly #item: Item;
  readonly #scene: Scene;
  readonly #listener: ScrollListener;
  readonly #listening = new AbortController();
  readonly #offsets = new Map<Element, StyleOverride>();
  readonly #room: HTMLElement;
  /** The panel's scroll position at rest, and the one that its content is offset by. */
  #rest = ZERO;
  #offset = ZERO;
  /** How many steps the scroll that is under way has taken. */
  #steps = 0;
  #frame = 0;
  /** Whether the next `scrollend` may be that of a scroll of our own. */
  #hasRecentred = false;
  #isMuted = false;
  /** The connection for which it listens to the window. */
  #connection?: AbortSignal;

  constructor(item: Item, scene: Scene, listener: ScrollListener) {
    const { panel } = (this.#scene = scene);
    const { signal } = this.#listening;
    this.#item = item;
    this.#listener = listener;
    this.#room = addToShadow(panel, 'div', 'scroll-room');
    adoptStyles(panel, proxyStyles);
    panel.setState('scroll-proxy', true);
    panel.addEventListener('scroll', () => this.read(), { signal });
    panel.addEventListener('scrollend', () => this.#onScrollEnd(), { signal });
    panel.addEventListener('focusin', (event) => this.#mute(event), { signal, capture: true });
    // A tap gives focus and clicks in one frame, and its listener may reveal a slide.
    panel.addEventListener('click', () => (this.#isMuted = false), { signal, capture: true });
  }

  /** Takes in a scroll that has not been heard of yet. Call it before the layout is measured. */
  read(): void {
    const { scrollLeft: x, scrollTop: y } = this.#scene.panel;
    const delta = { x: x - this.#offset.x, y: y - this.#offset.y };
    if (!delta.x && !delta.y) return;
    // A panel that is put back into the page is at 0, where no reveal goes. One that has been
    // no scroller for a while, as in print, may get an old position back.
    const isLost = (!x && !y) || (!this.#rest.x && !this.#rest.y);
    if (this.#isMuted || isLost) return this.#recentre();
    this.#steps++;
    this.#offsetBy({ x, y });
    this.#listener.scrollBy(delta);
    this.#endAfter(QUIET_FRAMES);
  }

  /** After a pass: makes room to scroll from any place in the range to any other. */
  update(range: Fence): void {
    const { panel, space, connected } = this.#scene;
    if (connected !== this.#connection)
      this.#allowSearch(AbortSignal.any([connected, this.#listening.signal]));
    this.#connection = connected;
    // The author may have given the panel another `overflow`.
    const ours = panel.hasState('searchable') ? /hidden|auto/ : /hidden/;
    const scrolls = ours.test(getComputedStyle(panel).overflow);
    const room = eachAxis((axis) =>
      scrolls && hasRoom(range, axis)
        ? Math.ceil(range.max[axis] - range.min[axis] + lengthOf(space, axis))
        : 0,
    );
    this.#rest = { x: forwardsOf(this.#item) * room.x, y: room.y };
    this.#room.style.width = `calc(100% + ${2 * room.x}px)`;
    this.#room.style.height = `calc(100% + ${2 * room.y}px)`;
    if (!this.#steps) this.#recentre();
  }

  /** Forgets the scroll that is under way, for a reveal whose element is known. */
  discard(): void {
    this.#steps = 0;
    this.#recentre();
  }

  stop(): void {
    const { panel } = this.#scene;
    this.#listening.abort();
    cancelAnimationFrame(this.#frame);
    this.#rest = ZERO;
    this.#recentre();
    // WebKit may not have scrolled back yet.
    this.#offsetBy(ZERO);
    this.#room.remove();
    for (const state of ['scroll-proxy', 'searchable']) panel.setState(state, false);
  }

  #endAfter(frames: number): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => (frames ? this.#endAfter(frames - 1) : this.#end()));
  }

  #onScrollEnd(): void {
    if (!this.#hasRecentred) this.#end();
    else this.#hasRecentred = false;
  }

  #end(): void {
    this.read();
    const steps = this.#steps;
    if (!steps) return;
    this.#steps = 0;
    this.#recentre();
    this.#listener.scrollEnd(steps > 1);
  }

  /**
   * Chromium's find in page scrolls only what the visitor could. Such a box would keep the wheel from
   * the page, so the panel is one only while the find bar may be in use: that takes the window's focus.
   */
  #allowSearch(signal: AbortSignal): void {
    const { panel } = this.#scene;
    const allow = (on: boolean) => panel.setState('searchable', on);
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
      allow(key === 'F3' || ((ctrlKey || metaKey) && key.toLowerCase() === 'g'));
    addEventListener('blur', () => allow(true), { signal });
    addEventListener('focus', () => allow(false), { signal });
    addEventListener('keydown', onKey, { signal });
    panel.addEventListener('wheel', () => allow(false), { signal, passive: true });
    panel.addEventListener('mouseleave', () => allow(!document.hasFocus()), { signal });
  }

  /** Focus names its element, which is more exact than the scroll that comes with it. */
  #mute(focusIn: Event): void {
    if (!focusIn.composedPath().includes(this.#item.element)) this.#end();
    this.#isMuted = true;
    this.discard();
    requestAnimationFrame(() => (this.#isMuted = false));
  }

  #recentre(): void {
    const { panel } = this.#scene;
    const { x, y } = this.#rest;
    // Even a scroll to where it is would cut off a smooth one that is about to start.
    if (Math.abs(panel.scrollLeft - x) >= 1 || Math.abs(panel.scrollTop - y) >= 1) {
      this.#hasRecentred = true;
      panel.scrollTo({ left: x, top: y, behavior: 'instant' });
    }
    this.#offsetBy({ x: panel.scrollLeft, y: panel.scrollTop });
  }

  #offsetBy({ x, y }: Vector): void {
    const { panel } = this.#scene;
    const { element } = this.#item;
    const boxes = new Set([...panel.children, ...panel.shadowRoot!.children]);
    boxes.delete(this.#room);
    this.#offset = { x, y };
    for (const [box, offset] of this.#offsets) {
      if (boxes.has(box)) continue;
      offset.set();
      this.#offsets.delete(box);
    }
    for (const box of boxes) {
      // What is in the top layer does not scroll with the panel.
      if (box.matches('slot, dialog, [popover]')) continue;
      if (!this.#offsets.has(box))
        this.#offsets.set(box, new StyleOverride(box, { composite: 'add' }));
      // The cover's own `translate` is its pose.
      const styles =
        box === element ? { left: `${x}px`, top: `${y}px` } : { translate: `${x}px ${y}px` };
      this.#offsets.get(box)!.set(x || y ? styles : undefined);
    }
  }
}

/** Whether the cover can be offset, and so can all else in the panel: boxes that are not members, and no bare text. */
export const canProxy = ({ element }: Item, { panel, members }: Scene): boolean =>
  members.all.length === 1 &&
  element.parentNode === panel &&
  getComputedStyle(element).position === 'relative' &&
  [...panel.childNodes].every((node) =>
    node instanceof Element
      ? !node.hasChildNodes() || !/^(inline|contents)$/.test(getComputedStyle(node).display)
      : !(node instanceof Text && node.data.trim()),
  );
