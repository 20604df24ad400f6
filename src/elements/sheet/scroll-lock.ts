import { viewportBox } from '../../dom/scrollers.js';
import { overrideStyles } from '../../dom/style-override.js';

/** Keeps the page from scrolling, and at its width, until the function that it gives is called. */
export function lockScroll(): () => void {
  const root = document.documentElement;
  const hasScrollbar = innerWidth > root.clientWidth;
  return overrideStyles([
    [viewportBox(), { overflow: 'hidden' }],
    ...(hasScrollbar ? [[root, { scrollbarGutter: 'stable' }] as const] : []),
  ]);
}
