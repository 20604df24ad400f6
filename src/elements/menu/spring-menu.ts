import { resolveLength, type Length } from '../../dom/lengths.js';
import type { Look } from '../../scene/connection.js';
import { attribute } from '../base/configured-element.js';
import { MemberElement } from '../base/member-element.js';
import { helperStyles } from '../base/styles.js';
import { duration, flag, length, look, number, size, text } from '../base/values.js';
import { renderButton } from './face.js';
import { sizeOf } from './level.js';
import { isMirrored, MenuControls } from './menu-controls.js';
import { MenuMember } from './menu-member.js';
import { readOutline } from './source.js';
import { menuStyles } from './styles.js';
import { Tree } from './tree.js';

/** At 1 the entries would never land. */
const bounce = number('a number from 0 to 0.9', (value) => value >= 0 && value <= 0.9);

/** A coordinate, kept far enough from both edges for a box of this size to show whole. */
function keptInside(place: Length = '50%', extent: number): string {
  const wanted = typeof place === 'number' ? `${place}px` : place;
  return `clamp(${extent / 2}px, ${wanted}, 100% - ${extent / 2}px)`;
}

/**
 * Shows a nested list of links or buttons as a radial menu. Put it in a panel.
 * Import `spring-panel/menu`.
 *
 * @tag spring-menu
 * @slot - An optional `<button>` for the whole menu, then a `<ul>`, `<ol>` or `<menu>`. Copies of their content are shown.
 * @csspart button - The button that opens it.
 * @csspart entry - Each entry. It also has the names in its source's own `part`.
 * @csspart branch - An entry with children.
 * @csspart leaf - An entry without.
 * @csspart level-1 - An entry of the outermost list; `level-2` and so on follow.
 * @csspart open - The button or a branch, while its children show.
 * @csspart disabled - An entry that cannot be chosen.
 * @csspart chosen - The chosen entry, while the others scatter.
 * @csspart more - The entry that turns the page of a list that does not fit.
 * @csspart content - Holds the copy in the button or an entry.
 * @csspart icon - Each copied `<svg>` or `<img>`.
 * @cssprop [--menu-background=Canvas] - Background of the entries.
 * @cssprop [--menu-color=CanvasText] - Their text colour.
 * @cssprop [--menu-accent] - Background of the button and of open branches, and colour of the focus ring. Default: a blue.
 * @cssprop [--menu-accent-color=Canvas] - Text colour on the accent.
 * @cssprop [--menu-entry-width=12em] - The width at which a label wraps.
 * @cssprop [--spring-color=currentColor] - Colour of the spokes.
 * @cssprop [--spring-width=2px] - Thickness of the spokes.
 * @cssstate open - It is open.
 * @fires {CustomEvent<SelectDetail>} spring-select - A leaf was chosen. Unless this is cancelled, its link or button is then clicked.
 * @fires {CustomEvent<ToggleDetail>} spring-toggle - It opened or closed.
 * @fires {CustomEvent<ErrorDetail>} spring-error - Part of the list cannot be used, an attribute has a bad value, or it has no panel.
 */
export class SpringMenu extends MemberElement {
  static override styles = [helperStyles, menuStyles];

  /** Its button's centre from the panel's left. With `x` or `y` it is out of flow, and the other is 50%. */
  @attribute(length) x?: Length;
  /** Its button's centre from the panel's top. */
  @attribute(length) y?: Length;
  /** The clearance between a parent and its children, where there is room. A percentage is of the panel's width. */
  @attribute(size, 40) reach!: Length;
  /** Seconds per bounce of an entry on its way out. */
  @attribute(duration, 0.45) period!: number;
  /** How much entries overshoot, from 0 to 0.9. */
  @attribute(bounce, 0.45) bounce!: number;
  /** How the spokes are drawn. Default: the panel's. */
  @attribute(look) look?: Look;
  /** Its name for screen readers. Default: that of its button, or else "Menu". */
  @attribute(text) label?: string;
  /** The name of the entry that turns the page of a list that does not fit. */
  @attribute(text, 'More') moreLabel!: string;
  /** It cannot be opened. */
  @attribute(flag, false) disabled!: boolean;

  readonly #tree = new Tree();
  readonly #controls = new MenuControls(this, this.#tree);
  readonly #sourceChanges = new MutationObserver(() => this.requestUpdate());
  /** @internal */
  readonly member: MenuMember = new MenuMember(this, this.#tree, this.#controls);

  /** Whether it is open. */
  get open(): boolean {
    return this.#tree.levels.length > 0;
  }

  /** Opens it, and focuses the first entry. */
  show(): void {
    this.performUpdate();
    if (this.isConnected && this.hasUpdated) this.#controls.open();
  }

  /** Folds it back. */
  hide(): void {
    if (this.open) this.#controls.close();
  }

  /** Focuses its button. */
  override focus(options?: FocusOptions): void {
    this.#tree.button.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    this.#sourceChanges.observe(this, everything);
    this.#controls.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sourceChanges.disconnect();
    // It stays open if it is back within this task.
    setTimeout(() => this.isConnected || this.member.forget());
  }

  /** @internal */
  readSource(): void {
    const { member } = this;
    const tree = this.#tree;
    const { opener, choices, faults } = readOutline(this);
    if (`${faults.join()}${!!choices}` !== `${member.faults.join()}${member.hasList}`)
      this.scene?.invalidate();
    Object.assign(member, { faults, hasList: !!choices });
    renderButton(tree.button, opener);
    tree.button.ariaLabel = this.label ?? (opener?.label || 'Menu');
    const isOff = this.disabled || (opener?.source !== this && !!opener?.disabled);
    tree.refill(isOff ? [] : (choices ?? []));
    tree.button.disabled = !tree.choices.length;
  }

  /** @internal */
  arrange(): void {
    const { scene, x, y, period, bounce, look, moreLabel } = this;
    const { anchor } = this.#tree;
    if (!scene || !anchor.checkVisibility()) return;
    // As with a grab, being used starts the clock of a panel that is barely in view.
    if (this.open) scene.clock.visibility.started = true;
    const { width, height } = sizeOf(anchor);
    const isPlaced = (x ?? y) !== undefined;
    anchor.x = isPlaced ? keptInside(x, width) : undefined;
    anchor.y = isPlaced ? keptInside(y, height) : undefined;
    const room = { width: scene.panel.clientWidth, height: scene.panel.clientHeight };
    const reach = Math.max(0, resolveLength(this.reach, room.width, this));
    this.#tree.arrange({
      room,
      reach,
      mirrored: isMirrored(this),
      period,
      bounce,
      look,
      moreLabel,
    });
  }

  protected override update(changes: Map<PropertyKey, unknown>): void {
    super.update(changes);
    const { element } = this.#tree;
    // Without a panel the author's list shows as it is.
    const isReady = this.simulated;
    this.setState('ready', isReady);
    this.setState('placed', isReady && (this.x ?? this.y) !== undefined);
    if (!isReady) element.remove();
    else if (!element.parentNode) this.renderRoot.append(element);
    this.#followSourceSoon();
  }

  /** The panel may be in the middle of a pass, when nothing can be moved. */
  #followSourceSoon(): void {
    queueMicrotask(() => {
      if (!this.isConnected) return;
      const [edits, read] = [this.scene?.edits, () => this.readSource()];
      this.#controls.change(() => (edits ? edits.withoutObserving(read) : read()));
    });
  }
}
