import { borderSizeOf } from '../../dom/box.js';
import type { SwipeDirection } from '../../dom/events.js';
import type { Length } from '../../dom/lengths.js';
import { keyboardInset } from '../../dom/on-screen-keyboard.js';
import { create } from '../base/inner-panel.js';

export type SheetSide = 'bottom' | 'top' | 'start' | 'end';

/** The part of the window that a sheet takes at most in order to fit its content. */
const MOST_FOR_CONTENT = '90%';
const WAYS_OUT = { bottom: 'down', top: 'up', left: 'left', right: 'right' } as const;

/** What a sheet has in its shadow root: a dialog, and in that a panel with one item and a mark for each stop. */
export class SheetFrame {
  readonly handle = create('button', { part: 'handle', tabindex: '-1', type: 'button' });
  /** Takes focus as it opens. Reading starts there, and the arrows scroll. */
  readonly readingStart = create('div', { class: 'reading-start', tabindex: '-1' });
  readonly content = create('div', { class: 'content' }, this.readingStart, create('slot'));
  readonly scroller = create('div', { class: 'scroller' }, this.content);
  readonly sheet = create('div', { part: 'sheet' }, this.handle, this.scroller);
  readonly item = create(
    'spring-item',
    { snap: 'i', bounds: 'stops' },
    create('div', { part: 'backdrop' }),
    this.sheet,
  );
  readonly panel = create('spring-panel', {}, this.item);
  readonly dialog = create('dialog', {}, this.panel);
  /** Each stop's size in px, as of the last `measure()`. */
  sizes: number[] = [];
  #stops: readonly Length[] = [];
  #marks: HTMLElement[] = [];
  #isUpright = true;

  arrange(side: SheetSide, isRtl: boolean, stops: readonly Length[]): void {
    const { item, dialog } = this;
    const isUpright = (this.#isUpright = side === 'bottom' || side === 'top');
    const edge = isUpright ? side : (side === 'start') === isRtl ? 'right' : 'left';
    dialog.className = `${side} ${edge} ${stops.includes('auto') ? 'fits' : ''}`;
    const swipe: SwipeDirection[] = [WAYS_OUT[edge]];
    if (`${item.swipe?.[0]}` !== swipe[0]) item.swipe = swipe;
    item.grab = isUpright ? 'y' : 'x';
    item.snapAlign = side === 'bottom' || side === 'end' ? 'start' : 'end';
    this.#stops = stops;
    for (const mark of this.#marks.splice(stops.length)) mark.remove();
    while (this.#marks.length < stops.length)
      this.#marks.push(this.panel.insertBefore(create('i'), item));
  }

  /** Sizes it for its content and for the room that a keyboard leaves. Call it while it is shown. */
  measure(): void {
    const { dialog, panel, sheet, handle, content } = this;
    const side = this.#isUpright ? 'height' : 'width';
    const set = (element: HTMLElement, name: string, value: string | number) =>
      element.style.getPropertyValue(name) !== `${value}` &&
      element.style.setProperty(name, `${value}`);
    set(dialog, '--_keyboard', `${keyboardInset()}px`);
    const style = getComputedStyle(sheet);
    const along = this.#isUpright ? ['top', 'bottom'] : ['left', 'right'];
    // The author may have given the parts a padding or a border.
    const chrome = along
      .flatMap((edge) => [`padding-${edge}`, `border-${edge}-width`])
      .reduce(
        (sum, name) => sum + parseFloat(style.getPropertyValue(name)),
        borderSizeOf(handle)[side],
      );
    set(sheet, '--_chrome', `${chrome}px`);
    const fitting = `min(${Math.ceil(borderSizeOf(content)[side] + chrome)}px, ${MOST_FOR_CONTENT})`;
    this.#stops.forEach((stop, i) => {
      const size = stop === 'auto' ? fitting : typeof stop === 'number' ? `${stop}px` : stop;
      set(this.#marks[i], '--_size', `min(${size}, 100%)`);
    });
    const edge = dialog.className.split(' ')[1];
    this.sizes = this.#marks.map((mark) =>
      parseFloat(getComputedStyle(mark).getPropertyValue(edge)),
    );
    set(sheet, '--_highest', `${Math.max(...this.sizes)}px`);
    set(dialog, '--_lowest', Math.max(1, Math.min(...this.sizes)));
    set(dialog, '--_room', borderSizeOf(panel)[side]);
    panel.measure();
  }
}
