import { LINE_ITEMS_CHANGE } from '../../dom/events.js';
import { splitList, type Length } from '../../dom/lengths.js';
import type { WrittenValue } from '../../features/lines/line-order.js';
import type { Line } from '../../features/lines/line.js';
import type { Look } from '../../scene/connection.js';
import { attribute } from '../base/configured-element.js';
import { FIND_PANEL, hasBody, MemberElement, type Ancestry } from '../base/member-element.js';
import { boxlessStyles, helperStyles } from '../base/styles.js';
import { amount, flag, id, length, look, number, size, text } from '../base/values.js';
import type { ItemElement } from '../item/spring-item.js';

const tautness = number('a number below 1', (value) => value < 1 && value > -Infinity);

/**
 * Hangs the items inside it in order, by a peg at their top, on a chain of springs.
 *
 * @tag clothes-line
 * @slot - The items.
 * @cssprop [--spring-color=currentColor] - Colour of the line.
 * @cssprop [--spring-width=2px] - Thickness of the line.
 * @cssstate catching - It would catch the item that is in the hand.
 * @fires {Event} change - The user changed its `value`.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or it has no panel.
 */
export class ClothesLine extends MemberElement {
  static override styles = [helperStyles, boxlessStyles];
  static formAssociated = true;
  // So that Lit passes on the attribute, and a `value` that was set before the element upgraded.
  static override properties = { value: { noAccessor: true } };

  /** The id of the anchor or item at its start. Default: the panel's left edge. */
  @attribute(id) from?: string;
  /** The id of the anchor or item at its end. Default: the panel's right edge. */
  @attribute(id) to?: string;
  /** How far below the panel's top its ends are, unless `from` or `to` holds them. */
  @attribute(length, 32) y!: Length;
  /** How tightly it is strung: near 1 sags least, and below 0 hangs slack. With n evenly spaced items, each spring's rest length is (1 − tautness) × span / (n + 1). */
  @attribute(tautness, 0.3) tautness!: number;
  /** How hard it is to stretch: higher sags less. It is each spring's force per px. Default: what makes the sag look right for the load. */
  @attribute(amount) stiffness?: number;
  /** How soon its bouncing dies down. It is each spring's force per px/s. Default: enough that the items do not shuttle along the line. */
  @attribute(amount) damping?: number;
  /** The ids of the lines that catch an item pulled off this one. */
  @attribute(text) dropTo?: string;
  /** How far a pull takes an item off. Default: halfway to the catching line. Without `drop-to` the item then falls free. */
  @attribute(size) pickDistance?: Length;
  /** Makes it a form field, with one entry for each item. */
  @attribute(text) name?: string;
  /** Nothing can be taken from it or hung on it, and its form leaves it out. A disabled `<fieldset>` does the same. */
  @attribute(flag, false) disabled!: boolean;
  /** Its name in announcements and on buttons. Default: its `id`. */
  @attribute(text) label?: string;
  /** How the line is drawn. Default: the panel's. */
  @attribute(look) look?: Look;

  /** @internal */
  readonly isLine = true;
  #line?: Line;
  #written?: WrittenValue;
  #root?: Node;

  constructor() {
    super();
    this.addEventListener(FIND_PANEL, (event) => {
      const path = event.composedPath();
      // What is inside one of its items goes with that, and needs no peg.
      if (path[0] !== this && !path.slice(1, path.indexOf(this)).some(hasBody))
        (event as CustomEvent<Ancestry>).detail.line ??= this;
    });
  }

  /**
   * Its items' values, in order. Writing it sets which items hang on it, and in what order.
   * @attr value
   */
  get value(): string[] {
    return (this.#current()?.group && this.#line!.value) ?? this.#written?.values ?? [];
  }

  set value(values: Iterable<string> | string | null | undefined) {
    const isUnset = values === null || values === undefined;
    this.#written = isUnset
      ? undefined
      : { values: Array.from(values instanceof Object ? values : splitList(`${values}`), String) };
    if (isUnset) this.#line?.restore();
    this.changed();
    // A form may be read straight after, as with any other field.
    if (this.internals.form) this.scene?.flush();
  }

  /** The form that it is a field of. */
  get form(): HTMLFormElement | null {
    return this.internals.form;
  }

  /** The items that hang on it, in order. */
  get items(): ItemElement[] {
    return this.#current()?.hanging.map(({ element }) => element) ?? [];
  }

  /** The rest length of each of its springs, in px. */
  get restLength(): number {
    return this.#current()?.restLength ?? 0;
  }

  /** @internal */
  get member(): Line | undefined {
    return (this.#line ??= this.scene?.features.get('lines')?.createLine(this));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#root = this.getRootNode();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A basket listens there, and must stop counting its items.
    this.#root?.dispatchEvent(new Event(LINE_ITEMS_CHANGE));
    this.#root = undefined;
  }

  /** @internal */
  takeWritten(): WrittenValue | undefined {
    const written = this.#written;
    this.#written = undefined;
    return written;
  }

  /** @internal */
  formResetCallback(): void {
    this.value = null;
  }

  /** @internal */
  formDisabledCallback(): void {
    this.changed();
  }

  /** @internal After Back or a reload, with the state that `Line` gave the form. */
  formStateRestoreCallback(state: string): void {
    this.#written = JSON.parse(state) as WrittenValue;
    this.changed();
  }

  protected override firstUpdated(): void {
    // Items that were defined before their line have not heard of it.
    for (const item of this.querySelectorAll('spring-item')) if (item.scene) item.join();
  }

  #current(): Line | undefined {
    this.scene?.flush();
    return this.#line;
  }
}
