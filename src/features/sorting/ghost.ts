import { likenessOf } from '../../dom/likeness.js';
import { addToShadow } from '../../dom/shadow.js';
import { isScaled } from '../../drag/top-layer-item.js';
import type { Description } from '../../scene/description.js';
import { Item, type ItemHost, type ItemOptions } from '../../scene/item.js';
import type { MemberHost } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';

const FRAME = `position: fixed; inset: 0 auto auto 0; z-index: 2; margin: 0; padding: 0; border: 0;
  overflow: visible; background: none; outline: none; pointer-events: none`;

/**
 * A likeness of an item, and an item itself, in the panel's shadow root. It is dragged in place of one
 * that is to be copied, or whose row has been unmounted. It is hidden until it is needed.
 */
export class Ghost implements ItemHost, MemberHost {
  readonly scene: Scene;
  readonly element: HTMLElement;
  readonly member: Item;
  readonly options: ItemOptions;
  readonly needsPositionedPanel = false;
  readonly staysInFlow = false;
  /** Whether it needs no remeasuring as the boxes around it move. */
  readonly isPopover: boolean;
  readonly #eventTarget: () => HTMLElement;
  readonly #states = new Set<string>();

  constructor(
    { element: original, options, label, box }: Item,
    scene: Scene,
    eventTarget: () => HTMLElement,
  ) {
    const element = (this.element = addToShadow(scene.panel, 'div'));
    element.style.cssText = FRAME;
    element.append(likenessOf(original, box!, { transform: 'none' }));
    element.hidden = true;
    this.isPopover = !isScaled(scene.panel);
    if (this.isPopover) element.popover = 'manual';
    const own = { label, value: '', index: undefined, selected: false, isPassive: false };
    this.options = Object.assign(Object.create(options) as ItemOptions, own, {
      x: undefined,
      y: undefined,
    });
    this.scene = scene;
    this.#eventTarget = eventTarget;
    const member = (this.member = new Item(this));
    // It is handed a drag, and cannot be picked up by itself as it flies back.
    Object.defineProperty(this.options, 'grab', {
      get: () => (member.drag ? options.grab : 'none'),
    });
    scene.enrol(this);
  }

  get standsFor(): HTMLElement {
    return this.#eventTarget();
  }

  show(isShown: boolean): void {
    this.element.hidden = !isShown;
    if (this.isPopover) this.element.togglePopover(isShown);
  }

  quit(): void {
    // It keeps focus until its own panel has passed that on. One around it would find it lost, and take it.
    this.element.hidden = true;
    setTimeout(() => this.element.remove());
    // A pass that is under way would take it up again.
    this.scene.afterPass(() => this.scene.dismiss(this));
  }

  hasState(name: string): boolean {
    return this.#states.has(name);
  }

  setState(name: string, on: boolean): void {
    this.#states[on ? 'add' : 'delete'](name);
  }

  setStates(states: Record<string, boolean>): void {
    for (const name in states) this.setState(name, states[name]);
  }

  describe(description?: Description): void {
    this.element.role = description ? 'application' : null;
    this.element.ariaLabel = description ? this.options.label! : null;
  }

  focus(options?: FocusOptions): void {
    this.scene.controls.offerFocus(this.member);
    this.element.focus(options);
  }

  setFocusable(isFocusable: boolean): void {
    if (isFocusable) this.element.tabIndex = -1;
  }

  // It has no attributes of the author's, and its content is always inert.
  setInert(): void {}
  requestUpdate(): void {}
  updateNow(): void {}
  checkStyles(): void {}
}
