import { hasDropTarget } from '../../dom/drop-targets.js';
import { splitList } from '../../dom/lengths.js';
import type { Messages } from '../../dom/messages.js';
import { addToShadow, replicaTags } from '../../dom/shadow.js';
import {
  DEFAULT_AIR_DRAG,
  DEFAULT_GRAVITY,
  SIDES,
  type Side,
  type Vector,
} from '../../engine/plugin-api.js';
import { FEATURES } from '../../features/index.js';
import type { Look, Spring } from '../../scene/connection.js';
import { itemsOf } from '../../scene/item.js';
import { Scene } from '../../scene/scene.js';
import { attribute, ConfiguredElement } from '../base/configured-element.js';
import {
  adoptOrphans,
  ancestryOf,
  FIND_PANEL,
  scenes,
  type Ancestry,
} from '../base/member-element.js';
import { helperStyles } from '../base/styles.js';
import {
  amount,
  flag,
  keyword,
  look,
  messages,
  scopedSelector,
  speed,
  text,
  vector,
  type ValueType,
} from '../base/values.js';
import type { ItemElement } from '../item/spring-item.js';
import { SpringLink } from '../link/spring-link.js';
import { panelStyles } from './styles.js';

/** A list of some of the choices, or one of the words that stand `alone`. */
const some = (choices: readonly string[], ...alone: string[]): ValueType<string> => ({
  expected: `${alone.join(', ')}, or some of ${choices.join(', ')}`,
  parse(text) {
    const list = splitList(text.toLowerCase());
    const isValid = alone.includes(list.join()) || list.every((word) => choices.includes(word));
    return (isValid && list.join(' ')) || undefined;
  },
});

/**
 * The stage: it moves the items inside it, and draws their springs.
 *
 * @tag spring-panel
 * @slot - Anchors, items, links, lines and any other content.
 * @csspart springs - The canvas behind the items.
 * @csspart hold - The ring around a finger whose hold has taken an item.
 * @csspart actions - The group of buttons that a click on an item shows, as `actions` allows.
 * @csspart action - Each of those buttons.
 * @csspart gap - A box at the place that a sorted item would take. It has no look of its own.
 * @csspart runner - A button that runs a line that is too long.
 * @cssprop [--spring-color=currentColor] - Colour of the springs.
 * @cssprop [--spring-width=2px] - Thickness of the springs.
 * @cssprop [--spring-panel-height=300px] - Least height of a panel to which CSS gives none.
 * @cssstate dragging - A pointer holds one of its members.
 * @fires {CustomEvent<ReceiveDetail>} spring-receive - Items of another panel were dropped into one of its lists. A drop target fires it too.
 * @fires {CustomEvent} spring-wake - Something began to move, or was grabbed.
 * @fires {CustomEvent} spring-frame - It has painted a frame. For drawing something of your own. Listen on the panel itself, once it is defined.
 * @fires {CustomEvent} spring-rest - Everything has come to rest.
 * @fires {CustomEvent<ShakeDetail>} spring-shake - The device was shaken.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, a limit was passed, code failed to load, or updates keep causing each other.
 */
export class SpringPanel extends ConfiguredElement {
  static override styles = [helperStyles, panelStyles];
  /** @internal A pass may ask for another, of which Lit's development build would warn. */
  static override enabledWarnings = [];

  /** How hard things fall; 0 is weightless. In px/s²: one number for downwards, or `"x y"`. */
  @attribute(vector, Object.freeze({ x: 0, y: DEFAULT_GRAVITY })) gravity!: Vector;
  /** How much the air slows things: 0 not at all, 10 like syrup. It is k in a = −k·v, per second. Left unset, a little friction also ends swings sooner. */
  @attribute(amount, DEFAULT_AIR_DRAG) airDrag!: number;
  /** The edges that things cannot pass: `all`, `none`, or some of `top`, `right`, `bottom` and `left`. Side walls go on above an open top. */
  @attribute(some(SIDES, 'all', 'none'), 'right bottom left') walls!: string;
  /** Items collide with each other. */
  @attribute(flag, false) collide!: boolean;
  /** Its `homing` items let go and fall into a pile, until it is removed. */
  @attribute(flag, false) loose!: boolean;
  /** Dragging a `homing` item previews a new order, and letting go fires `spring-sort`. */
  @attribute(flag, false) sortable!: boolean;
  /** With `sortable`: a CSS selector for the containers inside it that items are sorted within and between, empty ones too. */
  @attribute(scopedSelector) lists?: string;
  /** With `sortable`: panels that have the same scope exchange items, wherever they are in the page. */
  @attribute(text) scope?: string;
  /** When a click on an item shows the buttons that move it. `auto` is on lines, and with `lists` or `scope`. */
  @attribute(keyword('auto', 'always', 'never'), 'auto') actions!: 'auto' | 'always' | 'never';
  /** What swings the items when it moves: `window`, `scroll`, both, or `none`. */
  @attribute(some(['window', 'scroll'], 'none'), 'none') sway!: string;
  /** Gravity follows the device. */
  @attribute(flag, false) tilt!: boolean;
  /** It fires `spring-shake`, wherever the listener is and whenever that was added. */
  @attribute(flag, false) shake!: boolean;
  /** Stops the clock. `advance()` still works. */
  @attribute(flag, false) paused!: boolean;
  /** How fast time runs: 0.5 is slow motion, 2 is double speed. */
  @attribute(amount, 1) timeScale!: number;
  /** How springs are drawn unless they say otherwise. */
  @attribute(look, 'line') look!: Look;
  /** A release slower than this, in px/s, is no throw. */
  @attribute(speed, 50) minThrow!: number;
  /** A faster throw is capped to this, in px/s. */
  @attribute(speed, 4000) maxThrow!: number;
  /** Replaces what is said to screen readers: an object, or JSON, of texts by name. */
  @attribute(messages, Object.freeze({})) messages!: Partial<Messages>;

  /** @internal */
  reportsFrames = false;
  /** @internal */
  hasDropTargets = false;
  #scene?: Scene;
  #slot?: HTMLElement;
  #wantsMotion = false;

  constructor() {
    super();
    this.addEventListener(FIND_PANEL, (event) => {
      event.stopPropagation();
      (event as CustomEvent<Ancestry>).detail.scene = this.#scene;
    });
    this.addEventListener('slotchange', () => this.#onSlotChange());
    // A target may come at any time, even in answer to the grab.
    for (const type of ['pointerenter', 'pointerdown', 'focusin', 'keydown'])
      this.addEventListener(type, () => this.#lookForDropTargets());
    this.addEventListener(
      'pointermove',
      () => this.#scene!.held.size && this.#lookForDropTargets(),
    );
  }

  /** Whether nothing moves and nothing is held. */
  get atRest(): boolean {
    return this.#current()?.clock.atRest ?? true;
  }

  /** Simulated seconds since the start or the last `reset()`. `settle()` adds none. */
  get time(): number {
    this.#scene?.clock.catchUp();
    return this.#scene ? this.#scene.world.time - this.#scene.clock.resetTime : 0;
  }

  /** The items in the simulation, in the order shown. For those of a `<spring-each>` or a `<spring-text>` it has the elements themselves, which have no item's methods. */
  get items(): ItemElement[] {
    this.#scene?.members.demand(true);
    const scene = this.#current();
    return scene
      ? itemsOf(scene).flatMap((item) =>
          item.placement.isInScene && !item.host.standsFor ? item.element : [],
        )
      : [];
  }

  /** Every spring in the simulation: `<spring-link>` elements, and those of `to` and of lines. */
  get links(): Spring[] {
    const connections = [...(this.#current()?.connections.values() ?? [])];
    return connections.map((each) => (each.owner instanceof SpringLink ? each.owner : each));
  }

  /** Steps by up to an hour and paints at once, also while paused. */
  advance(seconds: number): void {
    this.#scene?.clock.advance(seconds);
  }

  /** Jumps to rest, in bounded time. */
  settle(): void {
    this.#scene?.clock.settle();
  }

  /** Returns to the markup's start. */
  reset(): void {
    this.#scene?.reset();
  }

  /** Measures homes again, after a change of layout that the panel cannot notice by itself. */
  measure(): void {
    this.#scene?.restyle();
    this.#scene?.flush();
  }

  /** Asks for the device's motion where that needs permission. Call it from a tap. A denial also fires `spring-error`. */
  async requestMotion(): Promise<boolean> {
    this.#wantMotion();
    await this.updateComplete;
    return this.#scene?.features.get('motion')?.requestPermission() ?? false;
  }

  /** @internal Sensors and frames cost battery, so they run only for a panel that is listened to. */
  override addEventListener(...details: Parameters<HTMLElement['addEventListener']>): void {
    super.addEventListener(...details);
    if (details[0] === 'spring-shake') this.#wantMotion();
    if (details[0] !== 'spring-frame') return;
    this.reportsFrames = true;
    this.changed();
  }

  /** @internal */
  get usesDeviceMotion(): boolean {
    return this.tilt || this.shake || this.#wantsMotion;
  }

  /** @internal */
  get holdsList(): boolean {
    return this.sortable;
  }

  /** @internal */
  get sides(): Side[] {
    return SIDES.filter((side) => this.walls === 'all' || this.walls.includes(side));
  }

  /** @internal */
  get chosenAirDrag(): number | null {
    return this.given('airDrag') ?? null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (replicaTags.has(this)) return void addToShadow(this, 'slot');
    if (!this.#scene) {
      scenes.set(this, (this.#scene = new Scene(this, FEATURES)));
      addToShadow(this, 'div', 'spacer');
      this.#slot = addToShadow(this, 'slot');
    }
    this.#scene.connect(this.parentNode ? ancestryOf(this.parentNode).scene : undefined);
    adoptOrphans();
    this.#lookForDropTargets();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#scene?.disconnect();
  }

  /** @internal */
  setContentState(name: string, on: boolean): void {
    this.#slot!.classList.toggle(name, on);
  }

  /** @internal */
  protected override changed(): void {
    super.changed();
    this.#scene?.restyle();
  }

  protected override updated(): void {
    this.#scene?.update();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    this.#scene?.loopGuard.noteAwaited();
    do {
      await Promise.all([...(this.#scene?.loading ?? [])]);
      await super.getUpdateComplete();
    } while (this.isUpdatePending || this.#scene?.loading.size);
    if (this.#scene?.loopGuard.isWaiting) this.#scene.flushLayout();
    return true;
  }

  #wantMotion(): void {
    this.#wantsMotion = true;
    this.changed();
  }

  #lookForDropTargets(): void {
    if (this.hasDropTargets || !hasDropTarget(this)) return;
    this.hasDropTargets = true;
    this.changed();
  }

  #current(): Scene | undefined {
    this.#scene?.flushLayout();
    return this.#scene;
  }

  #onSlotChange(): void {
    if (!this.#scene) return;
    adoptOrphans();
    this.#scene.members.reorder();
  }
}
