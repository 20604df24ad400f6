import { unlessPrevented } from '../../dom/after-dispatch.js';
import { stateKeepers } from '../../dom/shadow.js';
import { DragSession, HANDLE, type Draggable } from '../../input/drag-session.js';
import { beginGesture } from '../../input/gesture.js';
import { ARROWS, isShortcut } from '../../input/keyboard.js';
import { DragMapping } from './drag-mapping.js';
import { outwardSign, swingAxis } from './hinge.js';
import { LeafDrag } from './leaf-drag.js';
import { LeafSpace } from './leaf-space.js';
import type { Leaf } from './leaf.js';
import type { Swing } from './swing.js';

const TRIGGER = '[data-spring-flip]';
/** Presses and clicks that a flip has taken, which the flips around it leave alone. */
const taken = new WeakSet<Event>();

const passes = (path: EventTarget[], selector: string): boolean =>
  path.some((node) => node instanceof Element && node.matches(selector));

/** Whether a panel drags it. */
const isCarrier = (node: EventTarget): boolean =>
  node instanceof Element &&
  (node.matches('spring-item,spring-anchor') || !!stateKeepers.get(node)?.scene);

/** Turns presses, clicks and keys into motion of a flip's leaf. */
export class FlipControls {
  readonly #host: HTMLElement;
  readonly #leaf: Leaf;
  readonly #swing: Swing;
  readonly #onChange: (byUser?: boolean) => void;
  #gestures = new AbortController();
  #drag?: DragSession;

  constructor(
    host: HTMLElement & { flip(): void },
    leaf: Leaf,
    swing: Swing,
    onChange: (byUser?: boolean) => void,
  ) {
    this.#host = host;
    this.#leaf = leaf;
    this.#swing = swing;
    this.#onChange = onChange;
    const { stage, button } = leaf;
    stage.addEventListener('pointerdown', (event) => this.#onPress(event));
    // Touch listeners must be there before the touch starts, or the page scrolls regardless.
    stage.addEventListener('touchmove', () => undefined, { passive: false });
    button.addEventListener('keydown', (event) => unlessPrevented(event, () => this.#onKey(event)));
    stage.addEventListener('click', (event) => {
      const meant = event.target === button || passes(this.#pathInside(event), TRIGGER);
      if (!meant || taken.has(event)) return;
      taken.add(event);
      unlessPrevented(event, () => {
        host.flip();
        onChange(true);
      });
    });
  }

  /** Ends any drag, and any press that might yet become one. */
  letGo(): void {
    this.#gestures.abort();
    this.#gestures = new AbortController();
  }

  #pathInside(event: Event): EventTarget[] {
    const path = event.composedPath();
    return path.slice(0, path.indexOf(this.#leaf.stage));
  }

  /** A handle is the only place to take a flip, except in an item, which the handle then carries. */
  #isOurs(press: Event, carried: boolean): boolean {
    const host = this.#host;
    const onHandle = passes(this.#pathInside(press), HANDLE);
    if (carried) return !onHandle;
    if (onHandle || press.target === this.#leaf.button) return true;
    return [...host.querySelectorAll(HANDLE)].every(
      (handle) => handle.closest(host.localName) !== host,
    );
  }

  #onPress(event: PointerEvent): void {
    const leaf = this.#leaf;
    const swing = this.#swing;
    const path = event.composedPath();
    const carried = path.slice(path.indexOf(this.#host)).some(isCarrier);
    // A press on an item of a panel that is on one of the faces belongs to that panel.
    if (leaf.button.hidden || taken.has(event) || this.#pathInside(event).some(isCarrier)) return;
    if (!this.#isOurs(event, carried)) return;
    taken.add(event);
    // Only there, since a page's own listeners expect to hear every press.
    if (carried) event.stopPropagation();

    leaf.measure();
    const space = new LeafSpace(leaf);
    const { axis } = space;
    const target: Draggable = {
      element: leaf.stage,
      grab: axis,
      flying: swing.moving,
      position: { x: 0, y: 0 },
      take: (point) => {
        if (this.#drag?.active) return undefined;
        const mapping = new DragMapping(swing, leaf.hinge, space.project.bind(space), point[axis]);
        const show = () => this.#onDrag();
        const behaviors = [new LeafDrag(swing, mapping, axis), { move: show, end: show }];
        this.#drag = new DragSession<unknown>(target, point, () => behaviors).start();
        this.#onChange();
        return this.#drag;
      },
    };
    beginGesture(event, target, this.#host, space, this.#gestures.signal);
  }

  /** A press on a face sends focus to the page, where the next key would find nothing. */
  #onDrag(): void {
    if (!this.#host.matches(':focus-within'))
      this.#leaf.button.focus({ preventScroll: true, focusVisible: false });
    this.#onChange();
  }

  #onKey(event: KeyboardEvent): void {
    const goal = isShortcut(event) ? undefined : this.#goalFor(event.key);
    if (goal === undefined) return;
    event.preventDefault();
    this.letGo();
    this.#swing.aim(goal);
    this.#onChange(true);
  }

  #goalFor(key: string): number | undefined {
    const swing = this.#swing;
    const { hinge } = this.#leaf;
    if (key === 'Home') return -Infinity;
    if (key === 'End') return Infinity;
    const sign = ARROWS[key]?.[swingAxis(hinge)];
    if (!sign) return undefined;
    // An arrow pushes the outer edge as a finger would: towards the hinge opens it.
    const direction = -sign * outwardSign(hinge, this.#host.matches(':dir(rtl)'));
    return swing.stopBeyond(direction) ?? swing.goal;
  }
}
