import { claim, LIFTED_ATTRIBUTE, removePose } from '../../dom/copies.js';
import { Diagnostics } from '../../dom/diagnostics.js';
import { addToShadow } from '../../dom/shadow.js';
import { Actor } from '../../scene/actor.js';
import type { Description } from '../../scene/description.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { ConfiguredElement } from './configured-element.js';

/** The most elements in one panel. The rest stay plain HTML until there is room. */
const MAX_MEMBERS = 10_000;

/** Asked of a member's ancestors. An event, since that alone passes through closed shadow roots. */
export const FIND_PANEL = 'spring-find-panel';

export interface Ancestry {
  scene?: Scene;
  /** The members that enclose the asker, nearest first. */
  members: MemberElement[];
}

export function ancestryOf(element: Node): Ancestry {
  const detail: Ancestry = { members: [] };
  element.dispatchEvent(new CustomEvent(FIND_PANEL, { detail, bubbles: true, composed: true }));
  return detail;
}

/** Those that found no panel. A wrapper may yet render one around them. */
const orphans = new Set<MemberElement>();
const orphanDiagnostics = new Diagnostics(adoptOrphans);
let adopting = false;

/** Lets members without a panel look again, and reports those that stay without. */
export function adoptOrphans(): void {
  orphanDiagnostics.begin();
  for (const orphan of [...orphans]) orphan.join();
  for (const orphan of orphans) orphanDiagnostics.add(...orphan.orphanFault!);
  orphanDiagnostics.end();
}

function adoptOrphansSoon(): void {
  if (adopting) return;
  adopting = true;
  queueMicrotask(() => {
    adopting = false;
    adoptOrphans();
  });
}

/** An element that takes part in the scene of its nearest panel. */
export abstract class MemberElement extends ConfiguredElement {
  /** @internal */
  abstract readonly member?: Member;
  /** @internal Whether it has a body. */
  readonly hasBody: boolean = false;
  /** @internal The scene that it is in, or left in this task. */
  scene?: Scene;
  /** @internal */
  enclosing: MemberElement[] = [];
  /** @internal */
  orphanFault?: [at: Element, fault: string];
  #leaving?: number;
  #described?: string;

  /** @internal */
  constructor(element?: HTMLElement) {
    super(element);
    this.element.addEventListener(FIND_PANEL, (event) => {
      if (event.composedPath()[0] !== this.element && this.isConnected)
        (event as CustomEvent<Ancestry>).detail.members.push(this);
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.renderRoot.firstChild) addToShadow(this, 'slot');
    if (!this.hasUpdated && this.hasBody && this.element === this) this.#cleanIfCopy();
    this.join();
    if (orphans.has(this)) adoptOrphansSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { scene } = this;
    if (orphans.size) adoptOrphansSoon();
    orphans.delete(this);
    scene?.members.remove(this);
    // It keeps its place if it is back within this task, or if it only left with its panel.
    clearTimeout(this.#leaving);
    scene?.whenConnected(() => {
      if (!this.isConnected && this.scene === scene) this.#leaving = setTimeout(() => this.quit());
    });
  }

  /** @internal An item with a field in it may have no `tabindex` until it is offered focus. */
  override focus(options?: FocusOptions): void {
    // It may have only just been shown.
    this.scene?.flushLayout();
    if (this.member instanceof Actor) this.scene?.controls.offerFocus(this.member as Actor);
    super.focus(options);
  }

  /** @internal */
  setTabIndex(index?: 0 | -1): void {
    if (index === undefined) this.removeAttribute('tabindex');
    else if (this.getAttribute('tabindex') !== `${index}`) this.tabIndex = index;
  }

  /** @internal Tells assistive technology that it can be moved, or with nothing that it cannot. */
  describe(description?: Description): void {
    const aria = {
      // Screen readers pass keys to an application, but cannot browse it. So it is one only while it has focus.
      role: description ? (description.hasFocus ? 'application' : 'group') : null,
      ariaLabel: description ? (this.member as Actor).lastLabel : null,
      ariaRoleDescription: description?.role ?? null,
      ariaDescription: description?.hint ?? null,
    };
    // Each pass describes each item, and a write costs far more than this.
    const text = Object.values(aria).join();
    if (text !== this.#described) Object.assign(this.internals, aria);
    this.#described = text;
  }

  /** @internal */
  setInert(inert: boolean): void {
    const slot = this.renderRoot?.querySelector('slot');
    if (slot && slot.inert !== inert) slot.inert = inert;
  }

  /** @internal The `aria-label` that the author gave its element. */
  get authoredLabel(): string | null | undefined {
    return this.ariaLabel;
  }

  /** @internal Why its element cannot be moved, if it cannot. */
  get immovableBecause(): string | undefined {
    return undefined;
  }

  /** @internal */
  get needsPositionedPanel(): boolean {
    return true;
  }

  /** @internal */
  get staysInFlow(): boolean {
    return false;
  }

  /** @internal Whether a scene moves it. Otherwise it is plain HTML. */
  protected get simulated(): boolean {
    return !!this.scene && !this.scene.loadFailed;
  }

  /** @internal */
  join(): void {
    if (!this.isConnected || !this.element.isConnected) return;
    const detail = ancestryOf(this.element);
    const { members, panel } = detail.scene ?? {};
    // One tag inside another is a slip, except on a board, whose columns are items too.
    const isBodyTag = (member: MemberElement) => member.hasBody && member.element === member;
    const carrier = isBodyTag(this) && !panel?.lists && detail.members.find(isBodyTag);
    const isFull = members && members.enrolled.size >= MAX_MEMBERS && !members.enrolled.has(this);
    const scene = carrier || isFull ? undefined : detail.scene;
    this.orphanFault = carrier
      ? [this, `is inside a <${carrier.localName}>. Is that one's end tag missing?`]
      : panel
        ? [panel, `takes at most ${MAX_MEMBERS} members.`]
        : [this, 'is not inside a <spring-panel>.'];
    if (scene) this.orphanFault = undefined;
    clearTimeout(this.#leaving);
    if (scene !== this.scene) this.quit();
    this.scene = scene;
    this.enclosing = detail.members;
    scene?.members.add(this);
    orphans[scene ? 'delete' : 'add'](this);
    this.requestUpdate();
  }

  /** @internal */
  quit(): void {
    this.scene?.dismiss(this);
    this.scene = undefined;
  }

  /** @internal */
  updateNow(): void {
    this.performUpdate();
  }

  /** @internal */
  protected override changed(): void {
    super.changed();
    this.scene?.invalidate();
  }

  /** A clone of an item that was held or away has come with its pose. */
  #cleanIfCopy(): void {
    if (this.hasAttribute(LIFTED_ATTRIBUTE)) claim(this);
    if (this.hasAttribute('style')) removePose(this, !!this.style.translate);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    await this.scene?.panel.updateComplete;
    return complete;
  }
}
