import { ReactiveElement } from '@lit/reactive-element';
import type { Diagnostics } from '../../dom/diagnostics.js';
import { report } from '../../dom/emit.js';
import { isUnresolved, usesVariables } from '../../dom/lengths.js';
import { flag, type ValueType } from './values.js';

/** An element whose attributes are parsed, fall back to their defaults, and report bad values. */
export class ConfiguredElement extends ReactiveElement {
  /** @internal */
  readonly internals = this.attachInternals();
  /** @internal What the values are about: itself, unless it holds them for another element. */
  readonly element: HTMLElement;
  /** What the author gave, by property. */
  readonly #assigned = new Map<string, unknown>();
  /** Those of the values that are CSS lengths, and not just numbers. */
  readonly #lengths = new Map<string, string>();
  /** The text of each value that was refused, so that it is reported only once. */
  readonly #refused = new Map<string, string>();
  /** Those not yet reported. */
  #faults: { name: string; fault: string }[] = [];
  /** A copy of `internals.states`, which is too slow to ask for each item in each frame. */
  readonly #states = new Set<string>();

  /** @internal */
  constructor(element?: HTMLElement) {
    super();
    /** @internal */
    this.element = element ?? this;
  }

  /** @internal The value that the author gave, or nothing if the default applies. */
  given<Name extends keyof this & string>(name: Name): this[Name] | undefined {
    return this.#assigned.get(name) as this[Name] | undefined;
  }

  /** @internal All that the author gave, by property. */
  get givenValues(): [string, unknown][] {
    return [...this.#assigned].filter(([, value]) => value !== undefined);
  }

  /** @internal Those of its lengths that CSS has to work out. */
  get givenLengths(): string[] {
    return [...this.#lengths.values()];
  }

  /** @internal */
  assign(name: string, type: ValueType<unknown>, raw: unknown): void {
    const text = `${(raw as string) ?? ''}`.trim();
    const unset = raw === null || raw === undefined || (!text && type !== flag);
    const value = unset ? undefined : type.parse(text, raw);
    if (unset || value !== undefined) {
      this.#refused.delete(name);
    } else if (this.#refused.get(name) !== text) {
      this.#refused.set(name, text);
      this.#faults.push({ name, fault: invalid(name, text, type.expected) });
    }
    if (type.hasLengths && typeof value === 'string') this.#lengths.set(name, value);
    else this.#lengths.delete(name);
    const old = this.#assigned.get(name);
    this.#assigned.set(name, value);
    if (old !== value || this.#faults.length) this.changed();
  }

  /**
   * @internal Also unsets a value that was given as a property. For `undefined`, Vue writes 0 to a
   * numeric property and then removes an attribute of the property's name, which is not there.
   */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (!this.#assigned.has(name)) return;
    this.#faults = this.#faults.filter((each) => each.name !== name);
    Reflect.set(this, name, null);
  }

  /** @internal Gives each length its default for as long as a custom property in it is not set, and reports that if it lasts. */
  checkStyles(diagnostics: Diagnostics): void {
    for (const [name, text] of this.#lengths) {
      if (!usesVariables(text)) continue;
      const value = isUnresolved(text, this.element) ? undefined : text;
      const expected = 'its custom properties to be set to lengths, with units';
      if (!value) diagnostics.add(this.element, invalid(name, text, expected));
      if (value === this.#assigned.get(name)) continue;
      this.#assigned.set(name, value);
      this.requestUpdate();
      this.performUpdate();
    }
  }

  /** @internal Sets a custom state, for `:state()`. */
  setState(name: string, on: boolean): void {
    if (on === this.#states.has(name)) return;
    for (const states of [this.#states, this.internals.states]) states[on ? 'add' : 'delete'](name);
  }

  /** @internal */
  hasState(name: string): boolean {
    return this.#states.has(name);
  }

  /** @internal */
  protected changed(): void {
    this.requestUpdate();
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    // By now the element is in the page, where listeners can hear it.
    for (const { fault } of this.#faults.splice(0))
      queueMicrotask(() => report(this.element, fault));
  }
}

const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

const invalid = (property: string, text: string, expected: string): string =>
  `${attributeName(property)}="${text}" is not valid. Expected ${expected}.`;

/** Makes a field a property that its kebab-case attribute sets, and that never reflects. */
export function attribute<T>(
  type: ValueType<T>,
  byDefault?: T | ((element: ConfiguredElement) => T),
) {
  return (prototype: ConfiguredElement, name: string): void => {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: ConfiguredElement) {
        const given = this.given(name as keyof ConfiguredElement);
        return given ?? (byDefault instanceof Function ? byDefault(this) : byDefault);
      },
      set(this: ConfiguredElement, raw: unknown) {
        this.assign(name, type, raw);
      },
    });
    (prototype.constructor as typeof ReactiveElement).createProperty(name, {
      attribute: attributeName(name),
      noAccessor: true,
    });
  };
}
