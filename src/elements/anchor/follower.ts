import { startTicking, stopTicking, type Ticker } from '../../dom/frame-loop.js';
import { resolvePivot, type Size } from '../../dom/lengths.js';
import { MoveObserver } from '../../dom/move-observer.js';
import { rootsAround } from '../../dom/tree.js';
import { rotate, type Vector } from '../../engine/plugin-api.js';
import type { Scene } from '../../scene/scene.js';
import type { SpringAnchor } from './spring-anchor.js';

/** Keeps track of the element that an anchor is `for`, without polling while that stands still. */
export class Follower implements Ticker {
  /** The target's, as last seen. Nothing while it is not rendered. */
  size?: Size;
  readonly #anchor: SpringAnchor;
  /** For what no event tells of, such as a sibling that grows, or `animate()`. */
  readonly #targetMoves = new MoveObserver(() => startTicking(this));
  readonly #panelMoves = new MoveObserver(() => startTicking(this));
  #scene?: Scene;
  #id = '';
  #target?: HTMLElement;
  #watching?: AbortController;

  constructor(anchor: SpringAnchor) {
    this.#anchor = anchor;
  }

  get target(): HTMLElement | undefined {
    return this.#target;
  }

  /** Starts to follow the element with that id, and gives its point if there is one. */
  find(scene: Scene, id: string): Vector | undefined {
    this.#id = id;
    const target = this.#lookUp();
    if (scene !== this.#scene || target !== this.#target) {
      this.stop();
      this.#scene = scene;
      this.#target = target;
      // In a frame, because this may be a resize callback, where observing more is an error.
      startTicking(this);
    }
    if (!this.#target) scene.reportUnknownId(this.#anchor, 'for', id, 'an element in the page');
    return this.locate();
  }

  stop(): void {
    this.#watching?.abort();
    this.#targetMoves.disconnect();
    this.#panelMoves.disconnect();
    this.#target = this.#scene = this.#watching = this.size = undefined;
    stopTicking(this);
  }

  locate(): Vector | undefined {
    const target = this.#target;
    const space = this.#scene?.space;
    if (!space || !target?.checkVisibility()) return (this.size = undefined);
    space.locate();
    const rect = target.getBoundingClientRect();
    const centre = space.centreOf(target);
    const degrees = parseFloat(getComputedStyle(target).rotate) || 0;
    // The rectangle around a turned element, such as another item, is larger than the element.
    const corner = space.fromClient(rect.right, rect.bottom);
    const size = degrees
      ? { width: target.offsetWidth, height: target.offsetHeight }
      : { width: 2 * Math.abs(corner.x - centre.x), height: 2 * Math.abs(corner.y - centre.y) };
    this.size = size;
    const arm = rotate(resolvePivot(this.#anchor.pivot, size, this.#anchor), degrees);
    return { x: centre.x + arm.x, y: centre.y + arm.y };
  }

  read(): void {
    if (!this.#scene?.panel.isConnected) return this.stop();
    if (!this.#watching) this.#watch(this.#scene);
    if (this.#lookUp() !== this.#target) this.#scene?.invalidate();
    this.#scene?.follow();
  }

  update(): void {
    this.#scene?.clock.refresh();
  }

  /** Goes on only while an animation may be carrying the target. */
  finish(): boolean {
    const [target, scene] = [this.#target, this.#scene];
    if (!target?.isConnected || !scene) return false;
    const isCarried = (target.getRootNode() as Document)
      .getAnimations()
      .some(
        ({ playState, effect }) =>
          playState === 'running' && (effect as KeyframeEffect).target?.contains(target),
      );
    if (isCarried) return scene.clock.visibility.watched;
    this.#targetMoves.observe(target);
    this.#panelMoves.observe(scene.panel);
    return false;
  }

  /** The anchor's own tree first, then each that encloses it. */
  get #roots(): (Document | ShadowRoot)[] {
    return this.#anchor.isConnected ? rootsAround(this.#anchor) : [];
  }

  #lookUp(): HTMLElement | undefined {
    for (const root of this.#roots) {
      const target = root.getElementById(this.#id);
      if (target && !this.#anchor.contains(target)) return target;
    }
    return undefined;
  }

  #watch(scene: Scene): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const check = (): void => startTicking(this);
    const mutations = new MutationObserver(check);
    const sizes = new ResizeObserver(check);
    for (const root of this.#roots) {
      mutations.observe(root, {
        subtree: true,
        childList: true,
        attributeFilter: ['id', 'class', 'hidden'],
      });
      for (const type of ['scroll', 'transitionrun', 'animationstart']) {
        root.addEventListener(type, check, { signal, capture: true, passive: true });
      }
    }
    for (
      let element: Element | null | undefined = this.#target;
      element;
      element = element.parentElement
    ) {
      if (element !== document.body && element !== document.documentElement) sizes.observe(element);
      mutations.observe(element, { attributes: true });
    }
    signal.addEventListener('abort', () => {
      mutations.disconnect();
      sizes.disconnect();
    });
    scene.connected.addEventListener('abort', () => this.stop(), { signal });
  }
}
