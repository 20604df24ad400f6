import { flatAncestry } from '../../dom/flat-tree.js';
import { addToShadow } from '../../dom/shadow.js';
import { perScene } from '../../scene/features.js';
import type { MemberFinder } from '../../scene/member-registry.js';
import type { Scene } from '../../scene/scene.js';
import { ItemSettingsElement } from '../base/item-settings.js';
import { DATA_ATTRIBUTES, DATA_PREFIX, MatchedItem } from './matched-item.js';

/** A tag that makes items of other elements, and gives them its own attributes. */
export abstract class ItemSourceElement extends ItemSettingsElement {
  /** @internal */
  readonly member = undefined;
  #matches?: Matches;

  /** @internal The elements that are to be items, in document order. */
  abstract findElements(panel: HTMLElement): HTMLElement[];

  /** @internal The attributes whose change, on any element in the panel, can change what it finds. */
  get watchedAttributes(): string[] {
    return [];
  }

  /** @internal */
  override get needsPositionedPanel(): boolean {
    return false;
  }

  /** @internal */
  override get staysInFlow(): boolean {
    return this.homing && (this.x ?? this.y) === undefined;
  }

  /** @internal The stand-ins of those that it has taken. */
  protected get taken(): MatchedItem[] {
    this.scene?.flushLayout();
    return this.#matches?.takenBy(this) ?? [];
  }

  /** @internal */
  protected itemOf(element: Element): MatchedItem | undefined {
    this.scene?.flushLayout();
    return this.#matches?.itemOf(element as HTMLElement, this);
  }

  /** @internal */
  override join(): void {
    super.join();
    this.#matches = this.scene && matchesOf(this.scene);
    this.#matches?.add(this);
  }

  /** @internal */
  override quit(): void {
    this.#matches?.delete(this);
    this.#matches = undefined;
    super.quit();
  }

  /** @internal Each item checks its own, since custom properties can differ between them. */
  override checkStyles(): void {}

  /** @internal */
  protected override changed(): void {
    super.changed();
    this.#matches?.add(this);
  }
}

interface Match {
  item: MatchedItem;
  sources: ItemSourceElement[];
  parent: Node | null;
}

const isSameList = <T>(a: T[], b: T[]): boolean =>
  a.length === b.length && a.every((each, i) => each === b[i]);

/** Keeps an item for each element that one of a panel's sources finds, as the DOM changes. */
class Matches implements MemberFinder {
  readonly #scene: Scene;
  readonly #holder: HTMLElement;
  /** The attributes whose change can change what is found, or its settings. */
  #watched = new Set<string>();
  #sources: ItemSourceElement[] = [];
  #sourcesChanged = false;
  #matches = new Map<HTMLElement, Match>();
  /** Those whose own `data-` attributes have changed. */
  readonly #edited = new Set<Node>();
  readonly #inserted = new Set<Node>();

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#holder = addToShadow(scene.panel, 'div');
    this.#holder.style.display = 'contents';
    scene.members.finders.add(this);
    scene.edits.listen((records) => this.#onEdits(records));
    // For selectors such as `:has(:checked)`.
    scene.panel.addEventListener('change', () => this.find());
  }

  /** Adds a source, or notes that it has changed. */
  add(source: ItemSourceElement): void {
    if (!this.#sources.includes(source)) this.#sources.push(source);
    this.#sourcesChanged = true;
  }

  delete(source: ItemSourceElement): void {
    this.#sources = this.#sources.filter((each) => each !== source);
    this.#sourcesChanged = true;
  }

  takenBy(source: ItemSourceElement): MatchedItem[] {
    const items = source.findElements(this.#scene.panel).map((each) => this.#matches.get(each));
    return items.flatMap((match) => match?.item ?? []);
  }

  itemOf(element: HTMLElement, source: ItemSourceElement): MatchedItem | undefined {
    const match = this.#matches.get(element);
    return match?.sources.includes(source) ? match.item : undefined;
  }

  find(): void {
    const { panel, members } = this.#scene;
    if (!panel.isConnected) return;
    const sourcesChanged = this.#sourcesChanged;
    if (sourcesChanged) this.#noteSources();
    const before = this.#matches;
    const now = (this.#matches = this.#match());
    for (const [element, { item }] of before) if (!now.has(element)) this.#release(item);
    for (const [element, { item, sources, parent }] of now) {
      const old = before.get(element);
      if (sourcesChanged || !old || !isSameList(old.sources, sources) || this.#edited.has(element))
        item.configure(sources);
      if (item.parentNode !== this.#holder) {
        item.wasInPage = ![...flatAncestry(element)].some((box) => this.#inserted.has(box));
        this.#holder.append(item);
      } else if (old?.parent !== parent) {
        item.join();
      }
    }
    this.#edited.clear();
    this.#inserted.clear();
    if (!isSameList([...before.keys()], [...now.keys()])) members.reorder();
  }

  #match(): Map<HTMLElement, Match> {
    const matches = new Map<HTMLElement, Match>();
    for (const source of this.#sources.filter(({ isConnected }) => isConnected)) {
      for (const element of source.findElements(this.#scene.panel)) {
        const sources = [...(matches.get(element)?.sources ?? []), source];
        matches.set(element, {
          item: MatchedItem.of(element),
          sources,
          parent: element.parentNode,
        });
      }
    }
    return matches;
  }

  #release(item: MatchedItem): void {
    // Another panel may have taken it already.
    if (item.parentNode !== this.#holder) return;
    item.remove();
    // One that was removed may be back, or be replaced, within this task.
    if (this.#scene.panel.contains(item.element)) item.quit();
  }

  #noteSources(): void {
    this.#sourcesChanged = false;
    this.#sources.sort((a, b) =>
      a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    );
    const watched = this.#sources.flatMap((source) => source.watchedAttributes);
    this.#watched = new Set([...DATA_ATTRIBUTES.keys(), ...watched]);
  }

  #onEdits(edits: MutationRecord[]): void {
    if (!this.#sources.length) return;
    const records = edits.filter(
      ({ type, attributeName }) => type === 'childList' || this.#watched.has(attributeName!),
    );
    for (const { attributeName, target, addedNodes } of records) {
      if (attributeName?.startsWith(DATA_PREFIX)) this.#edited.add(target);
      for (const node of addedNodes) this.#inserted.add(node);
    }
    // An item can move among those of another source, and keep its order among its own.
    if ([...this.#inserted].some((node) => this.#matches.has(node as HTMLElement)))
      this.#scene.members.reorder();
    if (records.length) this.find();
  }
}

const matchesOf = perScene((scene) => new Matches(scene));
