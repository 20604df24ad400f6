import { claim, LIFTED_ATTRIBUTE, removePose } from '../../dom/copies.js';
import { Diagnostics } from '../../dom/diagnostics.js';
import { boxesBetween } from '../../dom/flat-tree.js';
import { addToShadow, adoptStyles, isInOwnShadow, replicaTags } from '../../dom/shadow.js';
import { Actor } from '../../scene/actor.js';
import type { Description } from '../../scene/description.js';
import { Item } from '../../scene/item.js';
import { NO_ROOM } from '../../scene/member-registry.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { ConfiguredElement } from './configured-element.js';
import { actorStateStyles, RARE_STATES } from './styles.js';

/** A 0 that can be told from the author's, also on a copy. */
const OWN_TAB_INDEX = '+0';

/** Asked of a member's ancestors. An event, since that alone passes through closed shadow roots. */
export const FIND_PANEL = 'spring-find-panel';

export interface Ancestry {
  scene?: Scene;
  /** The nearest that is around the asker, within that scene. */
  line?: HTMLElementTagNameMap['clothes-line'];
}

/** Each panel's. */
export const scenes = new WeakMap<Element, Scene>();

export function ancestryOf(element: Node): Ancestry {
  const scene = scenes.has(element as Element) ? undefined : scenes.get(element.parentElement!);
  const detail: Ancestry = { scene };
  if (!scene)
    element.dispatchEvent(new CustomEvent(FIND_PANEL, { detail, bubbles: true, composed: true }));
  return detail;
}

export const hasBody = (node: EventTarget): node is MemberElement =>
  node instanceof MemberElement && node.hasBody;

/** Those that found no panel. A wrapper may yet render one around them. */
const orphans = new Set<MemberElement>();
const orphanDiagnostics = new Diagnostics(adoptOrphans);
let adopting = false;

/** Lets members without a panel look again, and reports those that stay without. */
export function adoptOrphans(): void {
  orphanDiagnostics.begin();
  for (const orphan of [...orphans]) if (!orphan.refusedBy?.members.isFull) orphan.join();
  const full = new Set<Element>();
  for (const orphan of orphans)
    if (orphan.refusedBy) full.add(orphan.refusedBy.panel);
    else orphanDiagnostics.add(orphan, orphan.orphanFault!);
  for (const panel of full) orphanDiagnostics.add(panel, NO_ROOM);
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
  /** @internal */
  readonly mayBeInItem: boolean = false;
  /** @internal The scene that it is in, or left in this task. */
  scene?: Scene;
  /** @internal */
  homeLine?: Ancestry['line'];
  /** @internal Why it has no scene, unless that is for lack of room. */
  orphanFault?: string;
  /** @internal The scene that has no room for it. */
  refusedBy?: Scene;
  #isInert = false;
  #description?: Description & { label: string };

  /** @internal */
  get options(): object {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.renderRoot.firstChild) addToShadow(this, 'slot');
    if (!this.hasUpdated && this.hasBody && !replicaTags.has(this)) this.#cleanIfCopy();
    this.join();
    if (!this.scene) adoptOrphansSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (orphans.size) adoptOrphansSoon();
    orphans.delete(this);
    this.scene?.departures.add(this);
  }

  /** @internal An item may have no `tabindex` until it is offered focus. */
  override focus(options?: FocusOptions): void {
    if (this.member instanceof Actor) this.scene?.controls.offerFocus(this.member as Actor);
    super.focus(options);
  }

  /** @internal */
  override setState(name: string, on: boolean): void {
    if (on && this.hasBody && RARE_STATES.has(name) && !this.hasState(name))
      adoptStyles(this, actorStateStyles);
    super.setState(name, on);
  }

  /** @internal */
  setStates(states: Record<string, boolean>): void {
    for (const name in states) this.setState(name, states[name]);
  }

  /** @internal */
  setFocusable(isFocusable: boolean): void {
    const index = this.getAttribute('tabindex');
    if (isFocusable && index === null) this.setAttribute('tabindex', OWN_TAB_INDEX);
    else if (!isFocusable && index === OWN_TAB_INDEX) this.removeAttribute('tabindex');
  }

  /** @internal Tells assistive technology that it can be moved, or with nothing that it cannot. */
  describe(description?: Description): void {
    const [{ internals }, old] = [this, this.#description];
    const now = description && { ...description, label: (this.member as Actor).lastLabel };
    this.#description = now;
    // A write costs far more than the comparison.
    if (now?.label !== old?.label) internals.ariaLabel = now?.label ?? null;
    if (now?.role !== old?.role) internals.ariaRoleDescription = now?.role ?? null;
    if (now?.hint !== old?.hint) internals.ariaDescription = now?.hint ?? null;
    // Screen readers pass keys to an application, but cannot browse it. So it is one only while it has focus.
    if (now?.takesKeys !== old?.takesKeys)
      internals.role = now ? (now.takesKeys ? 'application' : 'group') : null;
  }

  /** @internal */
  setInert(isInert: boolean): void {
    if (isInert === this.#isInert) return;
    this.#isInert = isInert;
    const slot = this.renderRoot.querySelector('slot');
    if (slot) slot.inert = isInert;
  }

  /** @internal The `aria-label` that the author gave its element. */
  get authoredLabel(): string | null | undefined {
    return this.ariaLabel;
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
    if (!this.isConnected || replicaTags.has(this)) return;
    const { scene: found, line } = ancestryOf(this);
    const outer = found && this.hasBody && this.#findOuterTag(found);
    const isRefused = !!found?.members.isFull && !found.members.enrolled.has(this);
    const scene = outer || isRefused ? undefined : found;
    this.refusedBy = isRefused ? found : undefined;
    this.orphanFault = outer
      ? `is inside a <${outer.localName}>. Is that one's end tag missing?`
      : 'is not inside a <spring-panel>.';
    const isSame = scene === this.scene && line === this.homeLine;
    if (scene !== this.scene) this.quit();
    this.scene = scene;
    this.homeLine = line;
    scene?.enrol(this);
    orphans[scene ? 'delete' : 'add'](this);
    if (!isSame || !this.hasBody) this.changed();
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
    this.scene?.restyle(this.member);
  }

  /** One tag inside another is a slip, except on a board, whose columns are items too. */
  #findOuterTag({ panel }: Scene): Element | undefined {
    if (panel.lists || this.parentElement === panel) return undefined;
    // The parts of a menu go wherever that is.
    if (isInOwnShadow(this)) return undefined;
    return boxesBetween(this, panel).find(
      (box) =>
        hasBody(box) && !isInOwnShadow(box) && !(this.mayBeInItem && box.member instanceof Item),
    );
  }

  /** A clone of an item that was held or away has come with its pose, and one that had focus with its `tabindex`. */
  #cleanIfCopy(): void {
    this.setFocusable(false);
    if (this.hasAttribute(LIFTED_ATTRIBUTE)) claim(this);
    if (this.hasAttribute('style')) removePose(this, !!this.style.translate);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    await this.scene?.panel.updateComplete;
    return complete;
  }
}
