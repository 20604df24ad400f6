import { css } from '@lit/reactive-element';
import { BorrowedAttributes } from '../../dom/borrowed-attributes.js';
import { BORROWED_PREFIX, claim } from '../../dom/copies.js';
import type { Diagnostics } from '../../dom/diagnostics.js';
import { flatAncestry } from '../../dom/flat-tree.js';
import { adoptStyles, standIns, STATE_ATTRIBUTE } from '../../dom/shadow.js';
import type { Description } from '../../scene/description.js';
import type { ItemSettingsElement } from '../base/item-settings.js';
import { actorStateStyles, boxlessStyles, helperStyles } from '../base/styles.js';
import { SpringItem } from '../item/spring-item.js';

export const DATA_PREFIX = 'data-spring-';
/** The names of an item's properties, by those of the `data-` attributes that set them. */
export const DATA_ATTRIBUTES = new Map(
  SpringItem.observedAttributes.map((name) => [
    DATA_PREFIX + name,
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  ]),
);

// Chromium draws a focus ring on an <svg> even for a mouse.
const matchedStyles = css`
  :host(svg:focus:not(:focus-visible)) {
    outline: none;
  }
  :host(:state(displaced):is(:state(grabbed), :focus-visible, :state(chosen))),
  :host(:state(layered)) {
    position: relative;
  }
  :host(:state(grabbable)) > :is(td, th) {
    touch-action: inherit;
  }
  :host(*) [data-spring-handle] {
    touch-action: none;
  }
`;

/** Inline boxes that CSS can move all the same. */
const REPLACED = 'img,svg,video,canvas,iframe,object,embed,audio,input,button,select,textarea';
/** What has no role of its own to keep. */
const GENERIC = 'div,span';
/** What is one tab stop as a whole. */
const CONTROL = 'a[href],button,summary,[role=button],[role=link]';

/**
 * Stands in for an element of the author's that is an item. It is a `<spring-item>` in all but its
 * box: it holds the settings out of sight, and writes to the element what a tag keeps inside.
 */
export class MatchedItem extends SpringItem {
  static override styles = [helperStyles, boxlessStyles];

  /** Whether its element was there before it matched, and so has no entrance to make. */
  wasInPage = false;
  readonly #states = new Set<string>();
  /** What the markup last gave. A property that a script has set holds until that changes. */
  #values = new Map<string, unknown>();
  #isInControl = false;
  /** Only while it is in a scene. */
  #taken?: { attributes: BorrowedAttributes; restoreStyle: () => void };

  static of(element: HTMLElement): MatchedItem {
    if (!standIns.has(element)) standIns.set(element, new MatchedItem(element));
    return standIns.get(element) as MatchedItem;
  }

  /** Takes its values from these, of which the last wins, and over those from the element's own. */
  configure(sources: ItemSettingsElement[]): void {
    const values = new Map(sources.flatMap((source) => source.givenValues));
    for (const { name, value } of this.element.attributes)
      if (DATA_ATTRIBUTES.has(name)) values.set(DATA_ATTRIBUTES.get(name)!, value);
    for (const name of new Set([...this.#values.keys(), ...values.keys()])) {
      if (values.get(name) !== this.#values.get(name) && SpringItem.elementProperties.has(name))
        Reflect.set(this, name, values.get(name));
    }
    this.#values = values;
  }

  override join(): void {
    super.join();
    if (!this.scene) return;
    const { element } = this;
    for (const styles of [matchedStyles, actorStateStyles]) adoptStyles(element, styles);
    claim(element);
    this.#isInControl = [...flatAncestry(element)].slice(1).some((box) => box.matches(CONTROL));
    this.#taken ??= {
      attributes: new BorrowedAttributes(element),
      restoreStyle: notePoseStyle(element),
    };
  }

  override quit(): void {
    const { scene } = this;
    super.quit();
    scene?.edits.withoutObserving(() => {
      this.#taken?.attributes.clear();
      this.#taken?.restoreStyle();
    });
    this.#taken = undefined;
  }

  override hasState(name: string): boolean {
    return this.#states.has(name);
  }

  override setState(name: string, on: boolean): void {
    if (on === this.#states.has(name)) return;
    this.#states[on ? 'add' : 'delete'](name);
    this.#showStates();
  }

  override setTabIndex(index?: 0 | -1): void {
    const { element } = this;
    const isControl = element.tabIndex >= 0 && !element.hasAttribute('tabindex');
    const isLeftOut = isControl || index === undefined;
    this.#borrow({ tabindex: isLeftOut ? null : `${this.#isInControl ? -1 : index}` });
  }

  /** Only while it has focus, so that a list or a table is still read as a plain one. */
  override describe(description?: Description): void {
    const { element } = this;
    const spoken = description?.hasFocus ? description : undefined;
    const asWidget = element.matches(GENERIC) && !this.#hasOwnRole() ? spoken : undefined;
    this.#borrow({
      'aria-description': spoken?.hint,
      role: asWidget && 'application',
      'aria-roledescription': asWidget?.role,
      'aria-label': asWidget && this.member.lastLabel,
    });
  }

  override setInert(inert: boolean): void {
    this.#borrow({ inert: inert ? '' : null });
  }

  override focus(options?: FocusOptions): void {
    this.scene?.controls.offerFocus(this.member);
    this.element.focus(options);
  }

  override checkStyles(diagnostics: Diagnostics): void {
    // A library that morphs the DOM takes away attributes that it does not know.
    this.#showStates();
    this.#inherit();
    super.checkStyles(diagnostics);
  }

  override get authoredLabel(): string | undefined {
    return this.#taken?.attributes.authored('aria-label');
  }

  override get immovableBecause(): string | undefined {
    const { element } = this;
    if ((element as Element as SVGElement).ownerSVGElement)
      return 'is a part of a picture. Select an <svg> of its own instead.';
    const { display } = getComputedStyle(element);
    const isBoxless = /^(contents|table-column)/.test(display);
    if (!isBoxless && (display !== 'inline' || element.matches(REPLACED))) return undefined;
    return `has display: ${display}, which CSS cannot move. Give it display: inline-block or block.`;
  }

  #hasOwnRole(): boolean {
    return ![null, 'application'].includes(this.element.getAttribute('role'));
  }

  #borrow(values: Record<string, string | null | undefined>): void {
    const attributes = this.#taken?.attributes;
    if (!attributes) return;
    const before = attributes.names.join();
    for (const name in values) attributes.set(name, values[name]);
    if (attributes.names.join() !== before) this.#showStates();
  }

  /** With the attributes that are ours, so that a copy of the element can be rid of them. */
  #showStates(): void {
    const borrowed = this.#taken?.attributes.names.filter((name) => name !== STATE_ATTRIBUTE) ?? [];
    const text = [...this.#states, ...borrowed.map((name) => BORROWED_PREFIX + name)].join(' ');
    this.scene?.edits.withoutObserving(() => this.#taken?.attributes.set(STATE_ATTRIBUTE, text));
  }

  /** Lengths and springs are worked out by helpers in here, which need what they would inherit from the element. */
  #inherit(): void {
    const lengths = this.givenLengths.join();
    if (!lengths && !this.to) return;
    const style = getComputedStyle(this.element);
    const inherited = [
      'font-size',
      'line-height',
      'color',
      '--spring-color',
      '--spring-width',
      '--spring-image',
    ];
    for (const name of [...inherited, ...(lengths.match(/--[\w-]+/g) ?? [])])
      this.style.setProperty(name, style.getPropertyValue(name));
  }
}

/** Gives a function that puts back what poses overwrite. */
function notePoseStyle(element: HTMLElement): () => void {
  const { translate, rotate } = element.style;
  const hadStyle = element.hasAttribute('style');
  return () => {
    Object.assign(element.style, { translate, rotate });
    if (!hadStyle && !element.getAttribute('style')) element.removeAttribute('style');
  };
}
