import { minus, type Vector } from '../engine/plugin-api.js';

let seen = { x: 0, y: 0 };
let isFollowing = false;

export const pageScroll = (): Vector => ({ x: scrollX, y: scrollY });

/** Starts to follow the page's scrolling, unless that has begun. Call it once the page is laid out. */
export function notePageScroll(): void {
  if (isFollowing) return;
  isFollowing = true;
  seen = pageScroll();
  addEventListener('scroll', () => (seen = pageScroll()));
}

/** How far the page was scrolled when it was last painted. Unlike `scrollY`, that needs no layout. */
export const seenPageScroll = (): Vector => seen;

/** How far a script, or content that has shrunk, has scrolled the page since then. */
export const unseenPageScroll = (): Vector => minus(pageScroll(), seen);
