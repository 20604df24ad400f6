// An item needs a cursor and a `touch-action` before it is touched, but at rest nothing may be written on
// an element of the author's. So those come from rules that are made for the selectors that found it.
import { unsafeCSS, type CSSResult } from '@lit/reactive-element';
import { groupBy } from '../../dom/arrays.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { adoptPageStyles, dropPageStyles, type Root } from '../../dom/page-styles.js';
import { STATE_ATTRIBUTE } from '../../dom/shadow.js';
import { HANDLE } from '../../input/drag-session.js';
import type { Scene } from '../../scene/scene.js';
import { restingStyles } from '../base/styles.js';
import type { ItemSourceElement } from './item-source.js';
import type { MatchedItem } from './matched-item.js';

/** The states that `restingStyles` goes by. */
const LOOK_STATES = ['grabbable', 'takes-x', 'takes-y', 'scroller', 'offset'];
/** The attributes by which one element's look can differ from that of the others. */
const DECIDING = ['grab', 'locked', 'swipe', 'snap', 'bounds'].map((name) => `data-spring-${name}`);
/** Stands for the panel in a selector, until the rules have their name. */
const PANEL = ':state(panel)';

/** Whether an element may have this state and still no attribute. */
export const isRestingState = (name: string): boolean => LOOK_STATES.includes(name);

const lookOf = (item: MatchedItem): string =>
  (item.hasState('grabbable') ? LOOK_STATES : ['offset'])
    .filter((name) => item.hasState(name))
    .join();

/** Whether its look is one that will last. */
const isTypical = ({ member: { box, overrides } }: MatchedItem): boolean =>
  !!box && !overrides.detached && !overrides.covered;

/** Panels that need the same rules share them, by a custom state of this name. */
interface SharedRules {
  state: string;
  styles: CSSResult;
  users: number;
}
const sharedRules = new WeakMap<Root, Map<string, SharedRules>>();
let ruleCount = 0;

/** Groups a panel's matched elements by what a selector can tell of them, and gives each group its commonest look. */
export class RestingLooks {
  readonly #scene: Scene;
  readonly #items: () => Iterable<MatchedItem>;
  readonly #changed = new Set<MatchedItem>();
  /** The selector of each item's group, if it can have one. */
  readonly #groups = new WeakMap<MatchedItem, string | undefined>();
  /** By the selector of a group. */
  #looks = new Map<string | undefined, string>();
  #sources: readonly ItemSourceElement[] = [];
  #adopted?: { text: string; signal: AbortSignal; release?: () => void };

  constructor(scene: Scene, items: () => Iterable<MatchedItem>) {
    this.#scene = scene;
    this.#items = items;
  }

  /** Whether a rule gives the item the look that it needs. Until a change has been looked at, that is assumed. */
  covers(item: MatchedItem): boolean {
    if (this.#changed.has(item) || !item.member.box) return true;
    return lookOf(item) === (this.#looks.get(this.#groups.get(item)) ?? '');
  }

  noteChange(item: MatchedItem): void {
    this.#changed.add(item);
    const { syncing, isStale } = this.#scene;
    if (!syncing && !isStale) this.update(this.#sources);
  }

  forget(item: MatchedItem): void {
    this.#changed.delete(item);
  }

  /** When the sources have changed. Each item must then be noted as changed. */
  clear(): void {
    this.#looks = new Map();
  }

  /** Before a panel's first items are styled: makes rules for these, so that all need not be styled twice. */
  guess(sources: readonly ItemSourceElement[], items: MatchedItem[]): void {
    if (this.#looks.size) return;
    this.#sources = sources;
    for (const item of items) {
      item.updateNow();
      const selector = this.#selectorFor(item);
      if (selector && lookOf(item)) this.#looks.set(narrow(selector, item), lookOf(item));
    }
    this.#adopt();
  }

  update(sources: readonly ItemSourceElement[]): void {
    this.#sources = sources;
    let changed = [...this.#changed].filter(({ scene }) => scene === this.#scene);
    this.#changed.clear();
    const selectors = new Map<unknown, string | undefined>();
    for (const item of changed) {
      if (!selectors.has(item.sharedOptions))
        selectors.set(item.sharedOptions, this.#selectorFor(item));
      const selector = selectors.get(item.sharedOptions);
      this.#groups.set(item, selector && narrow(selector, item));
    }
    const needsRule = (item: MatchedItem) =>
      isTypical(item) &&
      !!this.#groups.get(item) &&
      lookOf(item) !== this.#looks.get(this.#groups.get(item));
    if (changed.some(needsRule)) this.#chooseLooks((changed = [...this.#items()]));
    this.#adopt();
    for (const item of changed) item.showStates();
  }

  /** Matches just those elements in the panel that the same sources have found. */
  #selectorFor({ sharedOptions }: MatchedItem): string | undefined {
    if (sharedOptions!.sources.some(({ itemSelector }) => !itemSelector)) return undefined;
    const parts = this.#sources.map((source) => {
      const selector = source.itemSelector?.replaceAll(':scope', PANEL);
      return selector && `:${sharedOptions!.sources.includes(source) ? 'is' : 'not'}(${selector})`;
    });
    return parts.join('');
  }

  #chooseLooks(items: MatchedItem[]): void {
    const before = this.#looks;
    this.#looks = new Map();
    for (const [selector, group] of groupBy(items, (item) => this.#groups.get(item))) {
      const resting = group.filter(isTypical);
      const [commonest] = [...groupBy(resting, lookOf)].sort((a, b) => b[1].length - a[1].length);
      const look = commonest?.[0] ?? before.get(selector);
      if (selector && look !== undefined) this.#looks.set(selector, look);
    }
  }

  #adopt(): void {
    const { panel, connected: signal } = this.#scene;
    const hasHandles = [...this.#looks.keys()].some((selector) => selector!.endsWith(WITH_HANDLE));
    const others = `[${STATE_ATTRIBUTE}],spring-item,spring-anchor,${PANEL} ${panel.localName} *`;
    const rules = Array.from(this.#looks, ([group, look]) => {
      // Only where it is needed, since it makes every change inside an item dearer.
      const rest = hasHandles && !group!.endsWith(WITH_HANDLE) ? `:not(${WITH_HANDLE})` : '';
      return rulesFor(`${PANEL} ${group}${rest}:not(${others})`, look.split(','));
    });
    const text = rules.join('');
    if (text === this.#adopted?.text && signal === this.#adopted.signal) return;
    this.#adopted?.release?.();
    this.#adopted = { text, signal, release: text ? this.#share(text) : undefined };
  }

  /** Gives the function that takes the rules away, as leaving the document also does. */
  #share(text: string): () => void {
    const { panel, connected } = this.#scene;
    const root = panel.getRootNode() as Root;
    // Rules leave out the panels inside, so those must not have the same name.
    const depth = [...flatAncestry(panel)].filter((box) => box instanceof panel.constructor).length;
    const key = `${depth} ${text}`;
    const all = sharedRules.get(root) ?? new Map<string, SharedRules>();
    const state = all.get(key)?.state ?? `looks-${++ruleCount}`;
    const shared = all.get(key) ?? {
      state,
      styles: unsafeCSS(text.replaceAll(PANEL, `:state(${state})`)),
      users: 0,
    };
    sharedRules.set(root, all.set(key, shared));
    shared.users++;
    adoptPageStyles(panel, shared.styles);
    panel.setState(state, true);
    const release = (): void => {
      connected.removeEventListener('abort', release);
      if (!panel.hasState(state)) return;
      panel.setState(state, false);
      if (--shared.users) return;
      all.delete(key);
      dropPageStyles(root, shared.styles);
    };
    connected.addEventListener('abort', release);
    return release;
  }
}

const WITH_HANDLE = `:has(${HANDLE})`;
const WITH_NONE = `:not(${DECIDING.map((name) => `[${name}]`).join()})`;

/** Adds to a selector what the item's own markup says of its look. */
function narrow(selector: string, item: MatchedItem): string {
  const { element } = item;
  const describe = (name: string): string =>
    element.hasAttribute(name)
      ? `[${name}="${CSS.escape(element.getAttribute(name)!)}"]`
      : `:not([${name}])`;
  const hasOwn = item.hasOwnValues && element.matches(`:not(${WITH_NONE})`);
  const hasHandle = !item.hasState('grabbable') && element.querySelector(HANDLE);
  return (
    selector +
    (hasOwn ? DECIDING.map(describe).join('') : WITH_NONE) +
    (hasHandle ? WITH_HANDLE : '')
  );
}

/** Those of `restingStyles` that apply to an element with these states, for a selector of such elements. */
const rulesFor = (selector: string, states: string[]): string =>
  Array.from(restingStyles.cssText.matchAll(/:host\((\S*)\)([^}]*})/g), ([, needed, rest]) =>
    needed.match(/[\w-]+(?=\))/g)!.every((state) => states.includes(state)) ? selector + rest : '',
  ).join('');
