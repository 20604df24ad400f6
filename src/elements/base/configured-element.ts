import { ReactiveElement, type PropertyDeclaration } from '@lit/reactive-element';
import { toggled } from '../../dom/arrays.js';
import type { Diagnostics } from '../../dom/diagnostics.js';
import { OWN_TAG, replicaTags } from '../../dom/shadow.js';
import { attributeName, AttributeValues, propertyName } from './attribute-values.js';
import type { ValueType } from './values.js';

const NO_STATES: readonly string[] = [];

/** An element whose attributes are parsed, fall back to their defaults, and report bad values. */
export class ConfiguredElement extends ReactiveElement {
  /** @internal */
  readonly internals = this.attachInternals();
  /** @internal */
  readonly attributeValues = new AttributeValues();
  /** A copy of `internals.states`, which is too slow to ask for each item in each frame. */
  #states = NO_STATES;

  /** @internal */
  get [OWN_TAG](): true {
    return true;
  }

  /** @internal What the values are about. */
  get element(): HTMLElement {
    return this;
  }

  /** @internal The value that the author gave, or nothing if the default applies. */
  given<Name extends keyof this & string>(name: Name): this[Name] | undefined {
    return this.attributeValues.given[name] as this[Name] | undefined;
  }

  /** @internal */
  assign(name: string, type: ValueType<unknown>, raw: unknown): void {
    if (this.attributeValues.assign(name, type, raw)) this.changed();
  }

  /**
   * @internal Also unsets a value that was given as a property. For `undefined`, Vue writes 0 to a
   * numeric property and then removes an attribute of the property's name, which is not there.
   */
  override removeAttribute(attribute: string): void {
    super.removeAttribute(attribute);
    const name = propertyName(attribute);
    if (Object.hasOwn(this.attributeValues.given, name)) Reflect.set(this, name, null);
  }

  /** @internal */
  checkStyles(diagnostics: Diagnostics): void {
    if (!this.attributeValues.checkVariables(this, diagnostics)) return;
    this.changed();
    this.performUpdate();
  }

  /** @internal Sets a custom state, for `:state()`. */
  setState(name: string, on: boolean): void {
    if (on === this.hasState(name)) return;
    this.#states = toggled(this.#states, name, on);
    this.internals.states[on ? 'add' : 'delete'](name);
  }

  /** @internal */
  hasState(name: string): boolean {
    return this.#states.includes(name);
  }

  /** @internal */
  protected changed(): void {
    this.requestUpdate();
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    if (!replicaTags.has(this)) this.attributeValues.reportFaults(this);
  }
}

/** What `@attribute` leaves in a class's `elementProperties`. */
export interface AttributeDeclaration extends PropertyDeclaration {
  valueType: ValueType<unknown>;
  byDefault: unknown;
}

/** Makes a field a property that its kebab-case attribute sets, and that never reflects. */
export function attribute<T>(
  type: ValueType<T>,
  byDefault?: T | ((element: ConfiguredElement) => T),
) {
  return (prototype: ConfiguredElement, name: string): void => {
    const declaration: AttributeDeclaration = {
      attribute: attributeName(name),
      noAccessor: true,
      valueType: type,
      byDefault,
    };
    (prototype.constructor as typeof ReactiveElement).createProperty(name, declaration);
    // Only now, or Lit would note each default as a change in each element's first update.
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: ConfiguredElement) {
        const given = this.given(name as never);
        return given ?? (byDefault instanceof Function ? byDefault(this) : byDefault);
      },
      set(this: ConfiguredElement, raw: unknown) {
        this.assign(name, type, raw);
      },
    });
  };
}
