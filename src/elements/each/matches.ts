import { css } from '@lit/reactive-element';
import { isSameList } from '../../dom/arrays.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { adoptStyles } from '../../dom/shadow.js';
import { inDocumentOrder } from '../../dom/tree.js';
import { perScene } from '../../scene/features.js';
import { NO_ROOM, type MemberFinder } from '../../scene/member-registry.js';
import type { Scene } from '../../scene/scene.js';
import { ancestryOf, type Ancestry } from '../base/member-element.js';
import { actorStateStyles } from '../base/styles.js';
import type { ItemSourceElement } from './item-source.js';
import { DATA_ATTRIBUTES, DATA_PREFIX, MatchedItem } from './matched-item.js';
import { RestingLooks } from './resting-looks.js';
import { SharedOptions } from './shared-options.js';

// Chromium draws a focus ring on an <svg> even for a mouse.
const matchedStyles = css`
  :host(svg:focus:not(:focus-visible)) {
    outline: none;
  }
  :host(:state(displaced):is(:state(grabbed), :focus-visible, :state(chosen))),
  :host(:state(layered)) {
    position: relative;
  }
  ${actorStateStyles}
`;

/** Keeps an item for each element that one of a panel's sources finds, as the DOM changes. */
export class Matches implements MemberFinder {
  /** In document order, as of the last `find()`. */
  sources: ItemSourceElement[] = [];
  readonly #scene: Scene;
  readonly #looks: RestingLooks;
  readonly #items = new Map<HTMLElement, MatchedItem>();
  /** What each source last found. */
  #found = new Map<ItemSourceElement, HTMLElement[]>();
  /** Those of no source, from which the others are reached. Nothing after a source has changed. */
  #shared?: SharedOptions;
  /** The attributes whose change can change what is found, or its options. */
  #watched = new Set<string>();
  /** Those whose own `data-` attributes have changed. */
  readonly #edited = new Set<Node>();
  readonly #inserted = new Set<Node>();
  #isCurrent = false;
  /** Whether the panel has had no room for some. */
  #hasRefused = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#looks = new RestingLooks(scene, () => this.#items.values());
    scene.members.finders.add(this);
    scene.edits.listen((records) => this.#onEdits(records));
    // For selectors such as `:has(:checked)`.
    const findAnew = (): void => {
      this.#isCurrent = false;
      this.find();
    };
    scene.panel.addEventListener('change', findAnew);
    // No event tells of a box that a script has ticked, so they are looked at again before a grab.
    const onPress = () =>
      this.sources.some(({ itemSelector }) => itemSelector?.includes(':checked')) && findAnew();
    for (const type of ['pointerdown', 'keydown'])
      scene.panel.addEventListener(type, onPress, true);
  }

  get deferring(): Element | undefined {
    return this.sources.find(({ isDeferring }) => isDeferring);
  }

  /** Adds a source, or notes that it has changed. */
  add(source: ItemSourceElement): void {
    if (!this.sources.includes(source)) this.sources.push(source);
    this.#shared = undefined;
  }

  delete(source: ItemSourceElement): void {
    this.sources = this.sources.filter((each) => each !== source);
    this.#shared = undefined;
  }

  demand(all: boolean): void {
    for (const source of this.sources.filter(({ isDeferring }) => isDeferring)) {
      source.demand();
      if (!all) return;
    }
  }

  takenBy(source: ItemSourceElement): MatchedItem[] {
    return this.#found.get(source)?.flatMap((element) => this.#items.get(element) ?? []) ?? [];
  }

  itemOf(element: HTMLElement, source: ItemSourceElement): MatchedItem | undefined {
    const item = this.#items.get(element);
    return item?.sharedOptions!.sources.includes(source) ? item : undefined;
  }

  find(): void {
    const { panel, members } = this.#scene;
    if (!panel.isConnected) return;
    const isConnected = (source: Element) => source.isConnected;
    if (this.sources.filter(isConnected).length !== this.#found.size) this.#shared = undefined;
    const isEdited = !this.#shared || this.#edited.size > 0 || this.#inserted.size > 0;
    const [none, before] = [(this.#shared ??= this.#noteSources()), this.#found];
    const sources = this.sources.filter(isConnected);
    // What a selector finds changes only with the DOM, or with something outside the panel.
    const isCurrent = this.#isCurrent && !isEdited && !members.isRestyled;
    const elementsOf = (source: ItemSourceElement) =>
      (isCurrent && source.itemSelector && before.get(source)) || source.findElements(panel);
    this.#found = new Map(sources.map((source) => [source, elementsOf(source)]));
    this.#isCurrent = true;
    const isSame =
      this.#found.size === before.size &&
      sources.every((source) => isSameList(this.#found.get(source)!, before.get(source) ?? []));
    if (!isSame) members.reorder();
    else if (!isEdited && (!this.#hasRefused || members.isFull)) return;

    const matches = new Map<HTMLElement, SharedOptions>();
    for (const [source, elements] of this.#found) {
      if (elements.length) adoptStyles(elements[0], matchedStyles);
      for (const element of elements)
        matches.set(element, (matches.get(element) ?? none).and(source));
    }
    for (const [element, item] of this.#items) if (!matches.has(element)) this.#release(item);
    this.#take(matches);
    const firsts = Array.from(this.#found.values(), ([first]) => this.#items.get(first));
    this.#looks.guess(
      sources,
      firsts.filter((item) => !!item),
    );
    this.#edited.clear();
    this.#inserted.clear();
  }

  finish(): void {
    const { diagnostics, panel } = this.#scene;
    if (this.#hasRefused) diagnostics.add(panel, NO_ROOM);
    this.#looks.update([...this.#found.keys()]);
    for (const source of this.#found.keys()) source.finish();
  }

  #take(matches: Map<HTMLElement, SharedOptions>): void {
    const scene = this.#scene;
    const inserted = this.#inserted;
    /** What siblings have in common. */
    const places = new Map<Node | null, Ancestry & { isInserted: boolean }>();
    const placeOf = (element: HTMLElement) => {
      const parent = element.parentNode;
      if (!places.has(parent)) {
        const [, ...boxes] = flatAncestry(element);
        const { line } = ancestryOf(element);
        // A line knows which tags in it are items, but not which other elements are about to be.
        const inLine = line ? boxes.slice(0, boxes.indexOf(line)) : [];
        places.set(parent, {
          line: inLine.some((box) => matches.has(box as HTMLElement)) ? undefined : line,
          isInserted: boxes.some((box) => inserted.has(box)),
        });
      }
      return places.get(parent)!;
    };
    this.#hasRefused = false;
    for (const [element, shared] of matches) {
      let item = this.#items.get(element);
      // Another panel may have had it meanwhile.
      const isNew = item?.scene !== scene;
      if (isNew && scene.members.isFull) {
        this.#hasRefused = true;
        continue;
      }
      if (!item) this.#items.set(element, (item = MatchedItem.of(element)));
      if (isNew || item.sharedOptions !== shared || this.#edited.has(element))
        item.configure(shared);
      const place = placeOf(element);
      if (isNew) {
        item.wasInPage = !place.isInserted && !inserted.has(element);
        item.seenOffset = shared.sources[0].seenOffset;
      }
      if (isNew || item.parent !== element.parentNode || item.homeLine !== place.line)
        item.join(scene, this.#looks, place);
    }
  }

  #release(item: MatchedItem): void {
    const scene = this.#scene;
    this.#items.delete(item.element);
    if (item.scene !== scene) return;
    // One that was removed may be back, or be replaced, within this task.
    if (scene.panel.contains(item.element)) item.quit();
    else scene.departures.add(item);
  }

  #noteSources(): SharedOptions {
    this.sources.sort(inDocumentOrder);
    this.#looks.clear();
    const watched = this.sources.flatMap((source) => source.watchedAttributes);
    this.#watched = new Set([...DATA_ATTRIBUTES.keys(), ...watched]);
    return new SharedOptions();
  }

  #onEdits(edits: MutationRecord[]): void {
    this.#isCurrent = false;
    if (!this.sources.length) return;
    const records = edits.filter(
      ({ type, attributeName }) => type === 'childList' || this.#watched.has(attributeName!),
    );
    for (const { attributeName, target, addedNodes } of records) {
      if (attributeName?.startsWith(DATA_PREFIX)) this.#edited.add(target);
      for (const node of addedNodes) this.#inserted.add(node);
    }
    // An item can move among those of another source, and keep its order among its own.
    if ([...this.#inserted].some((node) => this.#items.has(node as HTMLElement)))
      this.#scene.members.reorder();
    if (records.length && !this.#scene.isStale) this.find();
  }
}

export const matchesOf = perScene((scene) => new Matches(scene));
