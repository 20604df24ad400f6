import type { Size } from '../dom/lengths.js';
import { announce, type Announcer } from '../dom/messages.js';
import { clamp, type Vector } from '../engine/plugin-api.js';
import type { Draggable, DragSession } from './drag-session.js';
import { canTakeFocus, hasFocus } from './tab-stop.js';

export const ARROWS: Record<string, Vector | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** px per arrow key, and with Shift. */
const STRIDE = 20;
const LONG_STRIDE = 80;

export interface KeyboardDraggable extends Draggable {
  readonly label: string;
  readonly host: Pick<HTMLElement, 'focus'>;
  /** While it is held: how far it is kept from where it is pulled to. */
  readonly lag: Vector;
}

/** The keyboard sensor: moves focus between a panel's items, and drags them. */
export class KeyboardSensor {
  readonly #announcer: Announcer;
  readonly #bounds: Size;
  #drag?: DragSession;

  constructor(announcer: Announcer, bounds: Size) {
    this.#announcer = announcer;
    this.#bounds = bounds;
    announcer.panel.addEventListener('focusout', () => {
      // Later, since focus also leaves an item for a moment when it is moved in the DOM.
      if (this.#drag?.active) setTimeout(() => this.#dropIfBlurred());
    });
  }

  get #carried(): KeyboardDraggable | undefined {
    return this.#drag?.subject as KeyboardDraggable | undefined;
  }

  /** So that it keeps no item that has gone. */
  forgetDropped(): void {
    if (!this.#drag?.active) this.#drag = undefined;
  }

  /** Acts on a key pressed on `target`, one of `targets`, and tells whether it meant something. */
  press(event: KeyboardEvent, target: KeyboardDraggable, targets: KeyboardDraggable[]): boolean {
    const { key, repeat, shiftKey } = event;
    const arrow = ARROWS[key];
    if (target !== this.#carried) this.#drop('drop');
    const drag = this.#drag?.active && this.#drag;
    if (key === ' ' || key === 'Enter') {
      if (!repeat) this.#toggle(target);
    } else if (drag && key === 'Escape') {
      this.#drop('cancel');
    } else if (drag && drag.press(event)) {
      return true;
    } else if (drag && arrow) {
      this.#move(target, drag, arrow, shiftKey ? LONG_STRIDE : STRIDE);
    } else if (!drag && (arrow || key === 'Home' || key === 'End')) {
      const forwards =
        arrow && (target.element.matches(':dir(rtl)') ? -arrow.x : arrow.x) + arrow.y;
      const start = forwards ? targets.indexOf(target) + (forwards > 0 ? 1 : 0) : 0;
      const onwards = [...targets.slice(start), ...targets.slice(0, start)];
      if (forwards ? forwards < 0 : key === 'End') onwards.reverse();
      onwards.find(({ element }) => canTakeFocus(element))?.host.focus();
    } else {
      return false;
    }
    return true;
  }

  #dropIfBlurred(): void {
    if (this.#carried && !hasFocus(this.#carried.element)) this.#drop('drop');
  }

  #toggle(target: KeyboardDraggable): void {
    if (this.#drag?.active) return this.#drop('drop');
    this.#drag = target.take(target.position, true);
    if (this.#drag) announce(this.#announcer, 'grab', { label: this.#drag.label ?? target.label });
  }

  #drop(message: 'drop' | 'cancel'): void {
    if (!this.#drag?.active) return;
    announce(this.#announcer, message, { label: this.#drag.label ?? this.#carried!.label });
    if (message === 'drop') this.#drag.release();
    else this.#drag.cancel(true);
  }

  #move(target: KeyboardDraggable, drag: DragSession, arrow: Vector, stride: number): void {
    // Turning back from a wall or a taut rope moves at once, however long it was pushed against.
    const { lag } = target;
    const from = lag.x * arrow.x + lag.y * arrow.y < -STRIDE / 2 ? target.position : drag.point;
    const { width, height } = this.#bounds;
    drag.moveTo({
      x: arrow.x ? clamp(from.x + arrow.x * stride, 0, width) : from.x,
      y: arrow.y ? clamp(from.y + arrow.y * stride, 0, height) : from.y,
    });
    const { x, y } = drag.point;
    announce(this.#announcer, 'move', { label: target.label, x: Math.round(x), y: Math.round(y) });
  }
}

/** A key with one of these belongs to the browser or the system. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.altKey || event.ctrlKey || event.metaKey;
