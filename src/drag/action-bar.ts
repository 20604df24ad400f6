import { css } from '@lit/reactive-element';
import { unlessPrevented } from '../dom/after-dispatch.js';
import { startTicking, stopTicking, type Ticker } from '../dom/frame-loop.js';
import type { Size } from '../dom/lengths.js';
import { phrase } from '../dom/messages.js';
import { addToShadow, adoptStyles } from '../dom/shadow.js';
import { clamp, type Vector } from '../engine/plugin-api.js';
import { FLOATS, OWNS_CLICKS, OWNS_DRAGS } from '../input/gesture.js';
import { Item } from '../scene/item.js';
import type { Scene } from '../scene/scene.js';
import { Load } from './load.js';
import { dragAtOnce, targetsFor, type Target } from './operation.js';

declare module '../scene/scene.js' {
  interface PanelOptions {
    readonly actions: 'auto' | 'always' | 'never';
  }
}

/** px between an item and its buttons. */
export const ACTION_SPACE = 8;

const barStyles = css`
  .actions {
    position: absolute;
    z-index: 2;
    box-sizing: border-box;
    display: flex;
    gap: 4px;
    width: max-content;
    max-width: 100%;
    flex-wrap: wrap;
  }
  .actions[popover] {
    position: fixed;
    inset: auto;
    max-height: 45vh;
    /* Room for the buttons' shadows. */
    padding: 8px;
    margin: -8px 0 0;
    border: 0;
    overflow: auto;
    overscroll-behavior: contain;
    background: none;
  }
  [hidden][hidden] {
    display: none;
  }
  button {
    min-width: 36px;
    height: 36px;
    padding: 0 12px;
    border: 1px solid color-mix(in srgb, CanvasText 25%, transparent);
    border-radius: 18px;
    background: Canvas;
    color: CanvasText;
    font:
      500 14px system-ui,
      sans-serif;
    box-shadow: 0 2px 6px #0003;
    cursor: pointer;
  }
  button:disabled {
    color: GrayText;
    cursor: default;
  }
`;

const chosenStyles = css`
  :host(:state(chosen)) {
    z-index: 1;
    outline: 2px solid #4d8ff5;
    outline-offset: 3px;
  }
  :host(:state(chosen):state(plain)) {
    outline-offset: -2px;
  }
`;

/** Moving items by single clicks: a click on one shows buttons for all that a drag could do. */
export abstract class ActionBar implements Ticker {
  chosen?: Item;
  protected readonly scene: Scene;
  protected readonly bar: HTMLElement;
  #open?: AbortController;
  #size: Size = { width: 0, height: 0 };

  /** @param isAbovePage Whether it is in the top layer, for items in boxes that may clip. */
  constructor(scene: Scene, isAbovePage = false) {
    const { panel, members } = (this.scene = scene);
    adoptStyles(panel, barStyles);
    this.bar = addToShadow(panel, 'div', 'actions');
    this.bar.part.add('actions');
    this.bar.role = 'group';
    this.bar.hidden = true;
    if (isAbovePage) this.bar.popover = 'manual';
    panel.addEventListener('click', (event) => {
      const path = event.composedPath();
      const item = path.map((node) => members.memberOf(node)).find((each) => each instanceof Item);
      if (!item) return;
      const onControl = path
        .slice(0, path.indexOf(item.element) + 1)
        .some(
          (node) =>
            node instanceof Element && node.matches(`${OWNS_CLICKS},${OWNS_DRAGS},${FLOATS}`),
        );
      const again = item === this.chosen;
      this.close();
      if (!again && !onControl)
        unlessPrevented(event, () => item.grab !== 'none' && this.choose(item));
    });
  }

  /** Those of its own, among which the lists and drop targets get theirs. Nothing if the item is not one for this bar. */
  protected abstract buttonsFor(item: Item): HTMLButtonElement[] | undefined;
  /** Where the bar goes: under its item, or above it where there is no room. */
  protected abstract cornerFor(item: Item, size: Size): Vector;

  close(): void {
    if (!this.chosen) return;
    this.chosen.host.setState('chosen', false);
    this.chosen = undefined;
    this.#open?.abort();
    // The reason of an abort has a stack trace, which would keep the item alive.
    this.#open = undefined;
    this.bar.hidden = true;
    if (this.bar.matches(':popover-open')) this.bar.hidePopover();
    this.bar.replaceChildren();
    stopTicking(this);
  }

  /** Makes the buttons anew, for where the item is now. */
  refresh(): void {
    const buttons = this.chosen && this.#allButtonsFor(this.chosen);
    if (buttons) this.#render(buttons);
    else this.close();
  }

  /** Keeps the buttons with their item. */
  update(): void {
    const { chosen } = this;
    if (!chosen) return;
    if (chosen.grab === 'none') return this.close();
    const { x, y } = this.cornerFor(chosen, this.#size);
    Object.assign(this.bar.style, { left: `${x}px`, top: `${y}px` });
    startTicking(this);
  }

  finish(): boolean {
    const { clock, world } = this.scene;
    return !!this.chosen && clock.running && !world.atRest;
  }

  /** Those that get a button. */
  protected targetsFor(load: Load): Target[] {
    return targetsFor(this.scene, load);
  }

  protected choose(item: Item): void {
    const buttons = this.#allButtonsFor(item);
    if (!buttons) return;
    const { panel, connected } = this.scene;
    this.chosen = item;
    adoptStyles(item.element, chosenStyles);
    item.host.setState('chosen', true);
    const { signal } = (this.#open = new AbortController());
    const options = { signal, capture: true };
    const onPress = (event: Event): void => {
      const inShadow = (event.composedPath()[0] as Node).getRootNode() === panel.shadowRoot;
      if (!inShadow && !event.composedPath().includes(item.element)) this.close();
    };
    const onKey = (event: KeyboardEvent): void => {
      // Or a dialog around the panel would close too.
      if (event.key === 'Escape') event.preventDefault();
      this.close();
    };
    addEventListener('pointerdown', onPress, options);
    addEventListener('keydown', onKey, options);
    addEventListener('scroll', () => this.#onScroll(), options);
    connected.addEventListener('abort', () => this.close(), { signal });
    this.#render(buttons);
  }

  #allButtonsFor(item: Item): HTMLButtonElement[] | undefined {
    const { scene } = this;
    const own = scene.panel.actions !== 'never' && item.box && this.buttonsFor(item);
    if (!own) return undefined;
    const load = new Load(item);
    const transfers = this.targetsFor(load).flatMap((target) => {
      const transfer = (): void => {
        this.close();
        dragAtOnce(item, (operation) => target.aim(operation));
      };
      const text = phrase(scene.panel, 'moveToList', { label: load.label, list: target.name });
      return target.element === load.fromList ? [] : createButton(text, transfer, 'action');
    });
    // Between the two arrows, if it has those.
    const all = own.toSpliced(own.length > 1 ? -1 : own.length, 0, ...transfers);
    return all.length ? all : undefined;
  }

  /** The buttons are above the page, and would stay over whatever the item has gone behind. */
  #onScroll(): void {
    const { element } = this.chosen!;
    const { x, y, width, height } = element.getBoundingClientRect();
    const hit = (element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2);
    const isHidden = !!this.bar.popover && this.scene.clock.atRest && !element.contains(hit);
    if (isHidden) this.close();
    else this.update();
  }

  #render(buttons: HTMLButtonElement[]): void {
    const { bar } = this;
    const shown = [...bar.querySelectorAll('button')];
    // A button that is replaced while it is pressed gets no click.
    if (buttons.length === shown.length && buttons.every((each, i) => each.isEqualNode(shown[i])))
      shown.forEach((button, i) => (button.onclick = buttons[i].onclick));
    else bar.replaceChildren(...buttons);
    bar.ariaLabel = this.chosen!.label;
    bar.hidden = false;
    if (bar.popover) bar.togglePopover(true);
    this.#size = { width: bar.offsetWidth, height: bar.offsetHeight };
    this.update();
  }
}

/** For buttons that are above the page: under their item, or above it where there is no room. */
export function cornerInWindow({ element }: Item, { width, height }: Size): Vector {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { clientWidth } = document.documentElement;
  const fitsBelow = bottom + ACTION_SPACE + height <= innerHeight;
  return {
    x: clamp((left + right - width) / 2, 0, clientWidth - width),
    y: fitsBelow ? bottom + ACTION_SPACE : Math.max(0, top - ACTION_SPACE - height),
  };
}

/** A button for pointers. It is no tab stop, since arrow keys on the items do the same. */
export function createButton(text: string, onClick: () => void, part: string): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), {
    textContent: text,
    tabIndex: -1,
    onclick: onClick,
  });
  button.part.add(part);
  // Focus stays on the item.
  button.onmousedown = (event) => event.preventDefault();
  return button;
}
