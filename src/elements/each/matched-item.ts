import { isSameList, toggled } from '../../dom/arrays.js';
import { BorrowedAttributes } from '../../dom/borrowed-attributes.js';
import { BORROWED_PREFIX, claim } from '../../dom/copies.js';
import type { Diagnostics } from '../../dom/diagnostics.js';
import { STATE_ATTRIBUTE, stateKeepers } from '../../dom/shadow.js';
import type { Vector } from '../../engine/plugin-api.js';
import { isInControl } from '../../input/tab-stop.js';
import type { Description } from '../../scene/description.js';
import { Item, type ItemHost, type ItemOptions } from '../../scene/item.js';
import type { MemberHost } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { attributeName, AttributeValues } from '../base/attribute-values.js';
import { ITEM_ATTRIBUTES, resolveOptions } from '../base/item-settings.js';
import type { Ancestry } from '../base/member-element.js';
import type { ValueType } from '../base/values.js';
import { Handle, showLayoutStates } from '../item/spring-item.js';
import { holdList, releaseList } from './focusable-lists.js';
import { isRestingState, type RestingLooks } from './resting-looks.js';
import type { SharedOptions } from './shared-options.js';

export const DATA_PREFIX = 'data-spring-';
/** The names of an item's properties, by those of the `data-` attributes that set them. */
export const DATA_ATTRIBUTES = new Map(
  Array.from(ITEM_ATTRIBUTES.keys(), (name) => [DATA_PREFIX + attributeName(name), name]),
);

/** Inline boxes that CSS can move all the same. */
const REPLACED = 'img,svg,video,canvas,iframe,object,embed,audio,input,button,select,textarea';
/** What has no role of its own to keep. */
const GENERIC = `:is(div,span):is(:not([role]),[${STATE_ATTRIBUTE}~='${BORROWED_PREFIX}role'])`;

const NO_STATES: readonly string[] = [];
const items = new WeakMap<Element, MatchedItem>();

/**
 * The host of an element of the author's that is an item, and its handle for scripts. It writes to the
 * element what a tag keeps inside, and nothing while the element rests with no focus.
 */
export class MatchedItem extends Handle implements ItemHost, MemberHost {
  readonly element: HTMLElement;
  readonly member: Item;
  /** Whether its element was there before it matched, and so has no entrance to make. */
  wasInPage = false;
  scene?: Scene;
  homeLine?: Ancestry['line'];
  seenOffset?: Vector;
  sharedOptions?: SharedOptions;
  /** The element's parent when it joined its scene. */
  parent?: Node | null;
  states = NO_STATES;
  #looks?: RestingLooks;
  /** What the markup last gave. A property that a script has set holds until that changes. */
  #markup: Record<string, unknown> = {};
  /** Made when a value first differs from the shared ones. */
  #values?: AttributeValues;
  #options?: ItemOptions;
  #isUpdatePending = false;
  #focusableList: HTMLElement | null = null;
  /** Made when it first has to write on its element. */
  #attributes?: BorrowedAttributes;

  private constructor(element: HTMLElement) {
    super();
    this.element = element;
    this.member = new Item(this);
    stateKeepers.set(element, this);
  }

  static of(element: HTMLElement): MatchedItem {
    if (!items.has(element)) items.set(element, new MatchedItem(element));
    return items.get(element)!;
  }

  get options(): ItemOptions {
    const contained = !!this.homeLine;
    return (this.#options ??= this.#values
      ? resolveOptions(this.#values.given, contained)
      : this.sharedOptions!.resolve(contained));
  }

  override get updateComplete(): Promise<boolean> {
    return this.scene?.panel.updateComplete ?? Promise.resolve(true);
  }

  get needsPositionedPanel(): boolean {
    return this.options.needsPositionedPanel;
  }

  get staysInFlow(): boolean {
    return this.options.staysInFlow;
  }

  get authoredLabel(): string | undefined {
    const name = 'aria-label';
    return this.#attributes
      ? this.#attributes.authored(name)
      : (this.element.ariaLabel ?? undefined);
  }

  get immovableBecause(): string | undefined {
    const { element } = this;
    if ((element as Element as SVGElement).ownerSVGElement)
      return 'is a part of a picture. Select an <svg> of its own instead.';
    const { display } = getComputedStyle(element);
    const isBoxless = /^(contents|table-column)/.test(display);
    if (!isBoxless && (display !== 'inline' || element.matches(REPLACED))) return undefined;
    return `has display: ${display}, which CSS cannot move. Give it display: inline-block or block.`;
  }

  get hasOwnValues(): boolean {
    return !!this.#values;
  }

  /** Whether it has nothing to show but its resting look. */
  get #isResting(): boolean {
    return this.states.every(isRestingState) && !this.#borrowed.length;
  }

  get #borrowed(): readonly string[] {
    return this.#attributes?.names.filter((name) => name !== STATE_ATTRIBUTE) ?? NO_STATES;
  }

  /** Takes the shared values, and over those the element's own. */
  configure(shared: SharedOptions): void {
    const { element } = this;
    const [before, own] = [this.#markup, element.getAttributeNames().filter(isDataAttribute)];
    this.sharedOptions = shared;
    this.#markup = own.length ? { ...shared.given } : shared.given;
    for (const name of own) this.#markup[DATA_ATTRIBUTES.get(name)!] = element.getAttribute(name);
    if (this.#values) this.#assignMarkup(this.#values, before);
    else if (own.length || shared.hasVariables) this.#ownValues();
    this.#changed();
  }

  join(scene: Scene, looks: RestingLooks, { line }: Ancestry): void {
    const { element } = this;
    if (scene !== this.scene) this.quit();
    // A copy has come with the marks of its original.
    if (!this.#attributes && element.hasAttribute(STATE_ATTRIBUTE)) claim(element);
    if (!Object.hasOwn(element, 'focus'))
      Object.defineProperty(element, 'focus', { value: focus, configurable: true, writable: true });
    this.scene = scene;
    this.homeLine = line;
    this.parent = element.parentNode;
    this.#looks = looks;
    scene.enrol(this);
    this.#changed();
  }

  quit(): void {
    const { scene, element } = this;
    if (!scene) return;
    scene.dismiss(this);
    scene.edits.withoutObserving(() => {
      this.#attributes?.clear();
      this.#makeListFocusable(false);
    });
    if (element.focus === focus) Reflect.deleteProperty(element, 'focus');
    this.#looks?.forget(this);
    this.scene = this.parent = this.homeLine = this.#looks = this.#attributes = undefined;
    this.states = NO_STATES;
  }

  given(name: string): unknown {
    return (this.#values?.given ?? this.#markup)[name];
  }

  assign(name: string, type: ValueType<unknown>, raw: unknown): void {
    if (this.#ownValues().assign(name, type, raw)) this.#changed();
  }

  requestUpdate(): void {
    this.#isUpdatePending = true;
  }

  updateNow(): void {
    if (!this.#isUpdatePending) return;
    this.#isUpdatePending = false;
    showLayoutStates(this.member);
    this.#values?.reportFaults(this.element);
  }

  checkStyles(diagnostics: Diagnostics): void {
    const [{ element }, values] = [this, this.#values];
    // A library that morphs the DOM takes away attributes that it does not know.
    if (this.#attributes) this.showStates();
    if (!values?.hasVariables || !element.checkVisibility()) return;
    if (values.checkVariables(element, diagnostics)) this.#changed();
    this.updateNow();
  }

  hasState(name: string): boolean {
    return this.states.includes(name);
  }

  setState(name: string, on: boolean): void {
    if (on !== this.hasState(name)) this.setStates({ [name]: on });
  }

  setStates(states: Record<string, boolean>): void {
    const before = this.states;
    let isRestyled = false;
    for (const name in states) {
      isRestyled ||= isRestingState(name) && states[name] !== this.hasState(name);
      this.states = toggled(this.states, name, states[name]);
    }
    if (isRestyled) this.#looks?.noteChange(this);
    if (this.states !== before) this.showStates();
  }

  /** Writes its states, unless a rule gives it their look. They name the other attributes that are ours, so that a copy can be rid of those. */
  showStates(): void {
    const isImplied = this.#isResting && this.#looks?.covers(this);
    if (isImplied && !this.#attributes) return;
    const words = [...this.states, ...this.#borrowed.map((name) => BORROWED_PREFIX + name)];
    this.scene?.edits.withoutObserving(() =>
      this.#ownAttributes().set(STATE_ATTRIBUTE, isImplied ? null : words.join(' ')),
    );
    if (isImplied) this.#attributes = undefined;
  }

  setFocusable(isFocusable: boolean): void {
    const { element } = this;
    this.#makeListFocusable(isFocusable);
    if (!isFocusable) return this.#attributes && this.#borrow({ tabindex: null });
    if (element.tabIndex < 0 || element.hasAttribute('tabindex'))
      this.#borrow({ tabindex: isInControl(element) ? '-1' : '0' });
  }

  /** Only while it has focus, so that a list or a table is still read as a plain one. */
  describe(description?: Description): void {
    const { element } = this;
    const spoken = description?.hasFocus ? description : undefined;
    if (!spoken && !this.#attributes) return;
    const asWidget = element.matches(GENERIC) ? spoken : undefined;
    this.#borrow({
      'aria-description': spoken?.hint,
      role: asWidget && (asWidget.takesKeys ? 'application' : 'group'),
      'aria-roledescription': asWidget?.role,
      'aria-label': asWidget && this.member.lastLabel,
    });
  }

  setInert(isInert: boolean): void {
    if (isInert || this.#attributes) this.#borrow({ inert: isInert ? '' : null });
  }

  focus(options?: FocusOptions): void {
    const { element } = this;
    this.scene?.controls.offerFocus(this.member);
    (Object.getPrototypeOf(element) as HTMLElement).focus.call(element, options);
  }

  /** NVDA passes keys to a list item only if its list can take focus too. */
  #makeListFocusable(isFocusable: boolean): void {
    const { element } = this;
    const list = isFocusable && element.localName === 'li' ? element.parentElement : null;
    if (list === this.#focusableList) return;
    if (this.#focusableList) releaseList(this.#focusableList);
    this.#focusableList = list;
    if (list) holdList(list);
  }

  #changed(): void {
    this.#options = undefined;
    this.requestUpdate();
    this.scene?.restyle(this.member);
    this.#looks?.noteChange(this);
  }

  #ownValues(): AttributeValues {
    if (!this.#values) this.#assignMarkup((this.#values = new AttributeValues()), {});
    return this.#values;
  }

  #assignMarkup(values: AttributeValues, before: Record<string, unknown>): void {
    const markup = this.#markup;
    for (const name in { ...before, ...markup }) {
      const type = ITEM_ATTRIBUTES.get(name)?.valueType;
      if (type && markup[name] !== before[name]) values.assign(name, type, markup[name]);
    }
  }

  #ownAttributes(): BorrowedAttributes {
    if (!this.#attributes) claim(this.element);
    return (this.#attributes ??= new BorrowedAttributes(this.element));
  }

  #borrow(values: Record<string, string | null | undefined>): void {
    if (!this.scene) return;
    const [before, attributes] = [this.#borrowed, this.#ownAttributes()];
    for (const name in values) attributes.set(name, values[name]);
    if (!isSameList(before, this.#borrowed)) this.showStates();
  }
}

const isDataAttribute = (name: string): boolean => DATA_ATTRIBUTES.has(name);

/** In place of the element's own, which does nothing while it has no `tabindex`. */
function focus(this: HTMLElement, options?: FocusOptions): void {
  items.get(this)!.focus(options);
}
