import type { ItemOptions } from '../../scene/item.js';
import { resolveOptions } from '../base/item-settings.js';
import type { ItemSourceElement } from './item-source.js';

/** What some sources give each element that all of them match. Those elements share it. */
export class SharedOptions {
  /** In document order. Of two values, the later one's wins. */
  readonly sources: ItemSourceElement[];
  readonly given: Record<string, unknown> = {};
  /** Whether a value has a custom property in it, which can differ between the elements. */
  readonly hasVariables: boolean;
  readonly #extended = new Map<ItemSourceElement, SharedOptions>();
  readonly #resolved: ItemOptions[] = [];

  constructor(sources: ItemSourceElement[] = []) {
    this.sources = sources;
    this.hasVariables = sources.some(({ attributeValues }) => attributeValues.hasVariables);
    for (const [name, value] of sources.flatMap((source) => Object.entries(source.itemValues)))
      if (value !== undefined) this.given[name] = value;
  }

  /** Those of the elements that a later source matches too. */
  and(source: ItemSourceElement): SharedOptions {
    if (!this.#extended.has(source))
      this.#extended.set(source, new SharedOptions([...this.sources, source]));
    return this.#extended.get(source)!;
  }

  resolve(contained: boolean): ItemOptions {
    return (this.#resolved[+contained] ??= resolveOptions(this.given, contained));
  }
}
