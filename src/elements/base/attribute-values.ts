import type { Diagnostics } from '../../dom/diagnostics.js';
import { report } from '../../dom/emit.js';
import { isUnresolved, usesVariables } from '../../dom/lengths.js';
import type { ValueType } from './values.js';

export const attributeName = (property: string): string =>
  property.replace(/[A-Z]/g, '-$&').toLowerCase();

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

const invalid = (property: string, text: string, expected: string): string =>
  `${attributeName(property)}="${text}" is not valid. Expected ${expected}.`;

/** The values that an author has given one element, parsed. A bad one is left out, and reported once. */
export class AttributeValues {
  /** By property. One whose default applies is missing, or `undefined`. */
  readonly given: Record<string, unknown> = {};
  /** The text of each length that has a custom property in it. */
  #variables?: Map<string, string>;
  /** The text of each value that was refused, and its fault until that is reported. */
  #refused?: Map<string, { text: string; fault?: string }>;

  /** Whether a value depends on the styles of the element that has it. */
  get hasVariables(): boolean {
    return !!this.#variables?.size;
  }

  /** Tells whether there is anything new to show or to report. */
  assign(name: string, type: ValueType<unknown>, raw: unknown): boolean {
    const text = `${(raw as string) ?? ''}`.trim();
    const isUnset = raw === null || raw === undefined || (!text && !type.mayBeEmpty);
    const value = isUnset ? undefined : type.parse(text, raw);
    const isRefused = !isUnset && value === undefined;
    const isNewFault = isRefused && this.#refused?.get(name)?.text !== text;
    if (isNewFault)
      (this.#refused ??= new Map()).set(name, { text, fault: invalid(name, text, type.expected) });
    else if (!isRefused) this.#refused?.delete(name);
    if (type.hasLengths && usesVariables(value)) (this.#variables ??= new Map()).set(name, value);
    else this.#variables?.delete(name);
    const old = this.given[name];
    this.given[name] = value;
    return old !== value || isNewFault;
  }

  /** Gives each length its default for as long as a custom property in it is not set, and tells whether any changed. */
  checkVariables(element: Element, diagnostics: Diagnostics): boolean {
    let hasChanged = false;
    for (const [name, text] of this.#variables ?? []) {
      const value = isUnresolved(text, element) ? undefined : text;
      const expected = 'its custom properties to be set to lengths, with units';
      if (!value) diagnostics.add(element, invalid(name, text, expected));
      hasChanged ||= value !== this.given[name];
      this.given[name] = value;
    }
    return hasChanged;
  }

  /** Call once the element is in the page, where listeners can hear it. */
  reportFaults(element: Element): void {
    for (const refusal of this.#refused?.values() ?? []) {
      const { fault } = refusal;
      if (fault) queueMicrotask(() => report(element, fault));
      refusal.fault = undefined;
    }
  }
}
