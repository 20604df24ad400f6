import { borderSizeOf, hasBackground } from '../../dom/box.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { isSameSize, type Size } from '../../dom/lengths.js';
import { seenPageScroll, unseenPageScroll } from '../../dom/page-scroll.js';
import { isScrollContainer } from '../../dom/scrollers.js';
import { StyleOverride } from '../../dom/style-override.js';
import type { SpringRates } from '../../engine/plugin-api.js';
import type { Scene } from '../../scene/scene.js';
import { bottomMargin } from '../../dom/margins.js';
import { SprungSize, type SizeStyles } from './sprung-size.js';

/** The widest that a scrollbar is, in px. */
const SCROLLBAR = 20;

/** Springs a panel of automatic height to the height of its new content, so that what follows it does not jump. */
export class PanelHeight {
  /** Made at the first change. */
  sprung?: SprungSize;
  /** Whether the last pass found it at another width, as when the window is resized. */
  hasNewWidth = false;
  readonly #scene: Scene;
  #before?: Size;
  #size?: Size;
  /** Whether measuring the final height has scrolled a page that was at its end. */
  #isClamped = false;
  #isResizing = false;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  prepare(): void {
    // Now, since a new size of the panel wakes all bodies.
    if (!this.sprung?.isMoving) this.stop();
    this.sprung?.lift();
    this.#setResizing(false);
  }

  measure(): void {
    const before = (this.#before = this.#size);
    const size = (this.#size = borderSizeOf(this.#scene.panel));
    this.#isClamped =
      !!before &&
      unseenPageScroll().y < 0 &&
      scrollY >= document.documentElement.scrollHeight - innerHeight - 1;
    // A scrollbar that comes with the content is no resize.
    this.hasNewWidth = !before || Math.abs(before.width - size.width) > SCROLLBAR;
  }

  /** @param rates Nothing if it is to have its height at once. */
  update(rates: SpringRates | undefined, mayStart: boolean): void {
    const { panel, space, anchoring } = this.#scene;
    const [before, size] = [this.#before, this.#size!];
    if (!rates || !before) return this.stop();
    const reach = Math.abs(size.height - before.height);
    if (!this.sprung?.isMoving) {
      const from = { ...size, height: before.height };
      if (isSameSize(from, size)) return;
      // If its top edge has moved, in the page or in the window, what follows it has not.
      if (!mayStart || space.drift.y || anchoring.size) return;
      const [old, now] = [before, size].map(({ height }) => ({ x: size.width / 2, y: height }));
      // Only its lower edge moves, and what is below that.
      const isSeen =
        panel.paused ||
        (space.isInSight(old, now, { width: size.width, height: 0 }) && showsHeight(panel, reach));
      if (!isSeen || !hasAutomaticHeight(panel, size)) return;
      this.sprung = new SprungSize(panel, this.#scene, from);
    }
    const styles: [Element, SizeStyles][] = [[panel, heightStyles(panel)]];
    // What lies below the window takes its new place at once. Moving it would lay all of it out in each frame.
    const last = !panel.paused && lastInSight(panel, reach);
    if (last) {
      const marginFor = bottomMargin(last);
      styles.push([
        last,
        ({ height }) => ({ marginBottom: `${marginFor(size.height - height)}px` }),
      ]);
    }
    this.sprung.springTo(size, rates, styles);
  }

  paint(): void {
    this.sprung?.paint();
    if (this.#isClamped && this.sprung?.isMoving)
      scrollTo({ top: seenPageScroll().y, behavior: 'instant' });
    this.#isClamped = false;
    this.#setResizing(!!this.sprung?.isMoving);
  }

  stop(): void {
    this.sprung?.stop();
    this.sprung = undefined;
  }

  #setResizing(isResizing: boolean): void {
    if (isResizing === this.#isResizing) return;
    const { panel } = this.#scene;
    const isColumn = isResizing && getComputedStyle(panel).flexDirection.startsWith('column');
    panel.setContentState('resizing', isColumn);
    this.#isResizing = isResizing;
  }
}

/** The box that is the last in sight of those that the panel pushes down, if more follow, by at least so many px, below the window. */
function lastInSight(panel: HTMLElement, reach: number): HTMLElement | undefined {
  for (let box: Element | null = panel; box?.parentElement; box = box.parentElement) {
    const { display, flexDirection } = getComputedStyle(box.parentElement);
    if (!/^(block|flow-root)$/.test(display) && `${display} ${flexDirection}` !== 'flex column')
      return undefined;
    for (let last = box, next; (next = last.nextElementSibling); last = next)
      if (next.getBoundingClientRect().top > innerHeight + reach) return last as HTMLElement;
  }
  return undefined;
}

/** Whether a change of its height by so many px shows: by what follows it in the window, by an edge that is drawn or that cuts off, or by a scroll. */
const showsHeight = (panel: HTMLElement, reach: number): boolean =>
  seenPageScroll().y > 0 ||
  [...flatAncestry(panel)].some((box) => {
    if (box.matches('html, body')) return false;
    const style = getComputedStyle(box);
    const edges = `${style.boxShadow} ${style.borderStyle} ${style.outlineStyle} ${style.overflow}`;
    return (
      edges !== 'none none none visible' ||
      hasBackground(style) ||
      isFollowed(box, innerHeight + reach)
    );
  });

function isFollowed(box: Element, above: number): boolean {
  for (let next = box.nextSibling; next; next = next.nextSibling) {
    if (next instanceof Text && next.data.trim()) return true;
    if (next instanceof Element && next.checkVisibility())
      return next.getBoundingClientRect().top < above;
  }
  return false;
}

function hasAutomaticHeight(panel: HTMLElement, size: Size): boolean {
  const trial = new StyleOverride(panel);
  trial.set({ height: 'auto' });
  const isSame = isSameSize(borderSizeOf(panel), size);
  trial.set();
  return isSame;
}

/** Its content keeps the layout that it will end with. */
function heightStyles(panel: HTMLElement): SizeStyles {
  const { display, gridTemplateRows, flexDirection } = getComputedStyle(panel);
  const needsNoScrollbar =
    isScrollContainer(panel, 'y') && panel.scrollHeight <= panel.clientHeight;
  const steady = {
    boxSizing: 'border-box',
    alignContent: 'start',
    ...(display.includes('grid') && { gridTemplateRows }),
    ...(flexDirection === 'column' && { justifyContent: 'start' }),
    ...(needsNoScrollbar && { overflowY: 'hidden' }),
  };
  return ({ height }) => ({ ...steady, height: `${height}px` });
}
