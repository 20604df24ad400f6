import { unlessPrevented } from '../../dom/after-dispatch.js';
import { watchDirection } from '../../dom/direction.js';
import { report } from '../../dom/emit.js';
import { SNAP_CHANGE } from '../../dom/events.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { focusedElement } from '../../dom/focus-keeper.js';
import { splitList, type Length } from '../../dom/lengths.js';
import { phrase, type Messages } from '../../dom/messages.js';
import { keyboardInset, watchKeyboard } from '../../dom/on-screen-keyboard.js';
import { attribute, ConfiguredElement } from '../base/configured-element.js';
import { keepPrivate } from '../base/inner-panel.js';
import { helperStyles } from '../base/styles.js';
import { flag, keyword, messages, position, size, text, type ValueType } from '../base/values.js';
import { SheetFrame, type SheetSide } from './frame.js';
import { lockScroll } from './scroll-lock.js';
import { sheetStyles } from './styles.js';

const MOST_STOPS = 20;

const sizes: ValueType<readonly Length[]> = {
  expected: `up to ${MOST_STOPS} lengths or auto, such as "50% 90%"`,
  parse(value) {
    const stops = splitList(value).map((part) =>
      /^auto$/i.test(part) ? 'auto' : size.parse(part, part),
    );
    const isValid = stops.length && stops.length <= MOST_STOPS && stops.every((stop) => stop);
    return isValid ? Object.freeze(stops as Length[]) : undefined;
  },
};

/**
 * A dialog that slides in from an edge of the window, stops at heights of your choice, and is swiped away.
 * Import `spring-panel/sheet`.
 *
 * @tag spring-sheet
 * @slot - Its content. A `<form method="dialog">` in it closes it.
 * @csspart sheet - Its box.
 * @csspart handle - The button at its edge. Its `color` is that of the bar.
 * @csspart backdrop - What lies over the page while it is modal.
 * @cssstate open - It is open, or is sliding out.
 * @fires {Event} cancel - The visitor asked to close it, by a swipe, Escape, the backdrop or the handle. Cancelable.
 * @fires {Event} close - It has slid out.
 * @fires {Event} change - The visitor took it to another `stop`.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value.
 */
export class SpringSheet extends ConfiguredElement {
  static override styles = [helperStyles, sheetStyles];

  /** Whether it is open. The property turns `false` when the visitor closes it. */
  @attribute(flag, false) open!: boolean;
  /** How much of it shows at each stop: lengths, percentages of the window, or `auto` for its content's size. */
  @attribute(sizes, Object.freeze(['auto'])) stops!: readonly Length[];
  /** The index of the stop that it opens at and goes to. The property follows the visitor while it is open. */
  @attribute(position, 0) stop!: number;
  /** The edge that it comes from. */
  @attribute(keyword('bottom', 'top', 'start', 'end'), 'bottom') side!: SheetSide;
  /** It has a backdrop, and the page behind it neither scrolls nor takes input. `modal="false"` turns that off. */
  @attribute(flag, true) modal!: boolean;
  /** Its name for screen readers. */
  @attribute(text) label?: string;
  /** Replaces what is said to screen readers: an object, or JSON, of texts by name. */
  @attribute(messages, Object.freeze({})) messages!: Partial<Messages>;

  #frame?: SheetFrame;
  /** Whether the code of its panel has come. Without that it would be seen in the wrong place. */
  #isReady = false;
  /** From when its dialog is shown until that has closed. */
  #shown?: { isModal: boolean; end: AbortController };
  /** The `stop` that the author last gave, which it returns to once it has closed. */
  #givenStop: unknown;
  /** Whether a hand may catch it as it slides out. What a script has closed stays closed. */
  #isDismissed = false;
  /** Whether the author has kept it open since it was last used. The browser would not ask again. */
  #isRefused = false;

  /** Slides it in. */
  show(): void {
    this.open = true;
    if (this.hasUpdated) this.performUpdate();
  }

  /** Slides it out. */
  close(): void {
    this.open = false;
  }

  /** @internal */
  override assign(name: string, type: ValueType<unknown>, raw: unknown): void {
    super.assign(name, type, raw);
    if (name === 'stop') this.#givenStop = raw;
    if (name === 'open') this.#isDismissed = false;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#frame ??= this.#build();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hide();
  }

  protected override updated(): void {
    const [frame, shown] = [this.#frame!, this.#shown];
    const { dialog, panel, item, handle } = frame;
    const { stops, stop, label = null, open } = this;
    frame.arrange(this.side, this.matches(':dir(rtl)'), stops);
    if (stop >= stops.length)
      report(this, `stop="${stop}" names no stop. Expected 0 to ${stops.length - 1}.`);
    if (stop >= stops.length) this.stop = stops.length - 1;
    panel.messages = { role: 'sheet', ...this.messages };
    dialog.ariaLabel = label;
    handle.ariaLabel = phrase(panel, stops.length > 1 ? 'resize' : 'close');
    item.label = label ?? handle.ariaLabel;
    item.snapIndex = this.stop;
    item.locked = !open && !this.#isDismissed;
    if (!this.#isReady || !this.isConnected) return;

    if (shown && shown.isModal !== this.modal) this.#hide();
    if (open && !this.#shown) return this.#show();
    if (!this.#shown) return;
    const isReopened = open && item.leaving;
    if (open) item.leaving = false;
    else if (!item.leaving) item.swipeAway();
    frame.measure();
    // As it left, its content gave up focus. A hand that catches it brings its own.
    if (isReopened && !item.matches(':state(grabbed)')) this.#focusStart();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#frame?.panel.updateComplete;
    return super.getUpdateComplete();
  }

  #build(): SheetFrame {
    const frame = new SheetFrame();
    const { dialog, panel, item, handle, scroller } = frame;
    frame.arrange(this.side, false, this.stops);
    keepPrivate(this, panel, item);
    this.renderRoot.append(dialog);
    void panel.updateComplete.then(() => {
      this.#isReady = true;
      this.requestUpdate();
    });
    /** Another sheet, or a list, may be inside this one. */
    const on = (target: HTMLElement, type: string, listener: (event: Event) => unknown) =>
      target.addEventListener(type, (event) => event.target === target && listener(event));
    on(item, 'spring-swipe', (event) => !this.open || this.#cancel() || event.preventDefault());
    on(item, 'spring-grab', () => this.#isDismissed && (this.open = true));
    on(item, 'spring-exit', () => this.#onClosed());
    on(item, SNAP_CHANGE, () => this.#followStop());
    on(dialog, 'cancel', (event) => (event.preventDefault(), this.open && this.#cancel()));
    // The browser closes a dialog by itself at a second press of a phone's Back button.
    on(dialog, 'close', () => !dialog.open && this.#shown?.isModal && this.#onClosed());
    on(handle, 'click', () =>
      this.stops.length > 1 ? item.snapTo((this.stop + 1) % this.stops.length) : this.#cancel(),
    );
    // The second click of a double one on what opened it lands here too.
    let isPressed = false;
    panel.addEventListener('pointerdown', ({ target }) => (isPressed = target === panel));
    on(
      panel,
      'click',
      (event) => isPressed && (event as MouseEvent).detail < 2 && this.open && this.#cancel(),
    );
    on(scroller, 'scroll', () => this.#riseForScroll());
    dialog.addEventListener('keydown', (event) => this.#onKey(event));
    dialog.addEventListener('pointerdown', () => (this.#isRefused = false));
    this.addEventListener('submit', (event) => {
      const [form, button] = [event.target as HTMLFormElement, event.submitter];
      const method = button?.getAttribute('formmethod') ?? form.method;
      if (method === 'dialog' && this.#isOwn(event)) unlessPrevented(event, () => this.close());
    });
    return frame;
  }

  /** Escape is left to the browser where it can be, since that closes a popover or a picker first. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') this.#isRefused = false;
    if (event.key !== 'Escape' || event.defaultPrevented || !this.#isOwn(event)) return;
    // It is already going, so this one is for what lies under it.
    if (!this.open) return this.#onClosed();
    if (this.modal && !this.#isRefused) return;
    event.preventDefault();
    this.#cancel();
  }

  /** Whether an event comes from this sheet, and not from a dialog inside it. */
  #isOwn(event: Event): boolean {
    return (
      event.composedPath().find((node) => node instanceof HTMLDialogElement) === this.#frame!.dialog
    );
  }

  #show(): void {
    const frame = this.#frame!;
    const { dialog, panel, item, content, scroller } = frame;
    const { modal: isModal } = this;
    const end = new AbortController();
    const { signal } = end;
    this.#shown = { isModal, end };
    this.setState('open', true);
    item.leaving = false;
    dialog.popover = isModal ? null : 'manual';
    if (isModal) signal.addEventListener('abort', lockScroll());
    // Until it is measured nothing in it must take focus, or it would rise to show that.
    panel.inert = true;
    if (isModal) dialog.showModal();
    else dialog.showPopover();
    panel.inert = false;
    scroller.scrollTo(0, 0);
    frame.measure();
    this.#focusStart();
    // In a frame, since a size that changes in an observer's callback is an error.
    const sizes = new ResizeObserver(() =>
      requestAnimationFrame(() => !signal.aborted && frame.measure()),
    );
    for (const box of [content, panel]) sizes.observe(box);
    signal.addEventListener('abort', () => sizes.disconnect());
    watchKeyboard(() => this.#keepFieldInSight(), signal);
    watchDirection(() => this.requestUpdate(), signal);
  }

  #focusStart(): void {
    const isOwn = (field: Element) =>
      field.parentElement!.closest(`dialog,${this.localName}`) === this;
    const wanted = [...this.querySelectorAll<HTMLElement>('[autofocus]')].find(isOwn);
    (wanted ?? this.#frame!.readingStart).focus({ preventScroll: true });
  }

  #hide(): void {
    if (!this.#shown) return;
    const { dialog } = this.#frame!;
    this.#shown.end.abort();
    this.#shown = undefined;
    this.setState('open', false);
    if (dialog.matches(':popover-open')) dialog.hidePopover();
    dialog.close();
  }

  #onClosed(): void {
    // One inside it would go on blocking the page, unseen.
    for (const inner of this.querySelectorAll('*'))
      if (inner instanceof SpringSheet && inner.#shown) inner.#onClosed();
    this.#hide();
    this.open = false;
    super.assign('stop', position, this.#givenStop);
    this.dispatchEvent(new Event('close'));
  }

  /** Asks the author, and tells whether it is now closing. */
  #cancel(): boolean {
    this.#isRefused = !this.dispatchEvent(new Event('cancel', { cancelable: true }));
    if (this.#isRefused) return false;
    this.open = false;
    return (this.#isDismissed = true);
  }

  #followStop(): void {
    const { snapped } = this.#frame!.item;
    if (snapped < 0 || snapped === this.stop || !this.open || this.isUpdatePending) return;
    super.assign('stop', position, snapped);
    this.dispatchEvent(new Event('change', { bubbles: true }));
  }

  /** For keys and the scrollbar. Below its highest stop, the end of its content is outside the window. */
  #riseForScroll(): void {
    const { item, sizes, scroller } = this.#frame!;
    const highest = sizes.indexOf(Math.max(...sizes));
    const isHeld = item.matches(':state(grabbed)');
    if (this.open && scroller.scrollTop > 0 && !isHeld && item.snapped !== highest)
      item.snapTo(highest);
  }

  #keepFieldInSight(): void {
    this.#frame!.measure();
    const field = keyboardInset() && focusedElement();
    if (field && [...flatAncestry(field)].includes(this))
      field.scrollIntoView({ block: 'nearest' });
  }
}
