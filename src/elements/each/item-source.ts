import type { Vector } from '../../engine/plugin-api.js';
import { ItemSettingsElement } from '../base/item-settings.js';
import type { ItemHandle } from '../item/spring-item.js';
import type { MatchedItem } from './matched-item.js';
import { matchesOf, type Matches } from './matches.js';

/** A tag that makes items of other elements, and gives them its own attributes. */
export abstract class ItemSourceElement extends ItemSettingsElement {
  /** @internal */
  readonly member = undefined;
  /** @internal From where the elements that it finds next are, to where they were last seen. */
  seenOffset?: Vector;
  #matches?: Matches;

  /** @internal The elements that are to be items, in document order. */
  abstract findElements(panel: HTMLElement): HTMLElement[];

  /** @internal A selector for those elements, if they have one. */
  get itemSelector(): string | undefined {
    return undefined;
  }

  /** @internal The attributes whose change, on any element in the panel, can change what it finds. */
  get watchedAttributes(): string[] {
    return [];
  }

  /** @internal Whether it finds nothing until `demand()` is called. */
  get isDeferring(): boolean {
    return false;
  }

  /** @internal */
  override get needsPositionedPanel(): boolean {
    return false;
  }

  /** @internal */
  protected get taken(): MatchedItem[] {
    this.demand();
    this.scene?.flushLayout();
    return this.#matches?.takenBy(this) ?? [];
  }

  /** @internal Those of the panel, in document order. */
  protected get sources(): readonly ItemSourceElement[] {
    return this.#matches?.sources ?? [];
  }

  /** @internal */
  demand(): void {}

  /** @internal At the end of each pass. */
  finish(): void {}

  /** @internal */
  protected handleOf(element: Element): ItemHandle | undefined {
    this.scene?.flushLayout();
    return this.#matches?.itemOf(element as HTMLElement, this);
  }

  /** @internal */
  override quit(): void {
    this.#matches?.delete(this);
    this.#matches = undefined;
    super.quit();
  }

  /** @internal Each item checks its own, since custom properties can differ between them. */
  override checkStyles(): void {}

  /** @internal Also when it has joined a scene. */
  protected override changed(): void {
    super.changed();
    this.#matches = this.scene && matchesOf(this.scene);
    this.#matches?.add(this);
  }
}
