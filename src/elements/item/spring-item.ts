import { report } from '../../dom/emit.js';
import type { SwipeDirection } from '../../dom/events.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Spring } from '../../scene/connection.js';
import { Item } from '../../scene/item.js';
import { ItemSettingsElement } from '../base/item-settings.js';
import { actorStyles, helperStyles } from '../base/styles.js';
import type { ClothesLine } from '../line/clothes-line.js';

/** An item in the page: our tag, or any element that a `<spring-each>` or a `<spring-text>` has made one. */
export type ItemElement = SpringItem | HTMLElement | SVGSVGElement;

/**
 * Something that moves, as large as its content. Without content it is an invisible point.
 *
 * @tag spring-item
 * @slot - Its content. A descendant with `data-spring-handle` becomes the only handle.
 * @csspart peg - The peg that holds it on a clothes line.
 * @cssprop [--spring-color] - Colour of the springs of its `to`. Default: the panel's.
 * @cssprop [--spring-width=2px] - Thickness of the springs of its `to`.
 * @cssprop [--spring-image] - The `url()` of a picture that repeats along them, with `look="strap"`.
 * @cssprop [--peg-color=#c99a5b] - Colour of its peg.
 * @cssprop [--spring-dx=0] - Read-only, with `swipe` or `bounds`: how many px it is to the right of its home, as a number.
 * @cssprop [--spring-dy=0] - The same, below its home.
 * @cssstate grabbed - It is being held.
 * @cssstate chosen - It was clicked on a line or in one of the `lists`, and shows the buttons that move it.
 * @cssstate leaving - It has given up its place.
 * @cssstate moving - It is not at rest.
 * @fires {CustomEvent<DragDetail>} spring-grab - It is about to be grabbed. Cancelable.
 * @fires {CustomEvent<DragDetail>} spring-drag - The pointer or the keys moved it.
 * @fires {CustomEvent<ReleaseDetail>} spring-release - It was let go.
 * @fires {CustomEvent<BreakDetail>} spring-break - A spring of its `to` broke.
 * @fires {CustomEvent<PickDetail>} spring-pick - It came off its line.
 * @fires {CustomEvent<DropDetail>} spring-drop - It is about to join a line or change place. Cancelled, it goes back.
 * @fires {CustomEvent<CollideDetail>} spring-collide - It began to touch an item, a solid or a wall.
 * @fires {CustomEvent<SnapDetail>} spring-snap - It landed on a target of its `snap`.
 * @fires {CustomEvent<SwipeDetail>} spring-swipe - It is about to be swiped away. Cancelled, it springs back.
 * @fires {CustomEvent<SortDetail>} spring-sort - It was dropped at another place in a `sortable` panel.
 * @fires {CustomEvent} spring-exit - It left the panel for good, or faded out by `leaving`, and is hidden.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or it has no panel.
 */
export class SpringItem extends ItemSettingsElement {
  static override styles = [helperStyles, actorStyles];

  /** @internal */
  readonly member: Item = new Item(this.element, this);
  /** @internal */
  override readonly hasBody = true;

  /** Its centre in the panel. */
  get position(): Vector {
    return this.scene?.positionOf(this.member) ?? this.member.position;
  }

  /** In px/s. */
  get velocity(): Vector {
    return this.#current().body?.velocity ?? { x: 0, y: 0 };
  }

  /** In degrees, clockwise. */
  get rotation(): number {
    return this.#current().rotation;
  }

  /** The springs of its `to`. */
  get links(): Spring[] {
    return this.#current().springs;
  }

  /** The clothes line that it hangs on. */
  get line(): ClothesLine | null {
    const item = this.#current();
    return this.scene?.features.get('lines')?.lineOf(item)?.element ?? null;
  }

  /** The index of the target that it is on or is going to, or −1. */
  get snapped(): number {
    const item = this.#current();
    return this.scene?.features.get('snapping')?.indexOf(item) ?? -1;
  }

  /** Puts its centre there at once, at a standstill. */
  moveTo(x: number, y: number): void {
    this.member.disturb((body) => body.moveTo(+x, +y));
  }

  /** Gives it a push: its velocity changes by (x, y) / mass, in px/s. */
  applyImpulse(x: number, y: number): void {
    this.member.push({ x: +x, y: +y });
  }

  /** Glides to the target of its `snap` with this index. */
  snapTo(index: number): void {
    this.scene?.whenCurrent(() =>
      this.scene?.features.get('snapping')?.snapTo(this.member, +index),
    );
  }

  /** Sends it away as a swipe does. Default: the first direction of its `swipe`. */
  swipeAway(direction?: SwipeDirection): void {
    if (!this.swipe)
      return report(this.element, 'swipeAway() has no direction. Expected a swipe attribute.');
    this.scene?.whenCurrent(() =>
      this.scene?.features.get('swiping')?.swipeAway(this.member, direction),
    );
  }

  /** @internal */
  get contained(): boolean {
    return this.enclosing.some((element) => 'isLine' in element);
  }

  /** @internal */
  get hangs(): boolean {
    return !!this.to && !this.homing && !this.member.positioned && !this.contained;
  }

  /** @internal */
  get attachment(): string | undefined {
    return this.given('pivot') ?? (this.contained ? 'top' : undefined);
  }

  /** @internal */
  override get needsPositionedPanel(): boolean {
    return this.member.positioned || this.contained || !!this.to || !!this.bounds;
  }

  /** @internal */
  override get staysInFlow(): boolean {
    return this.homing && !this.member.positioned;
  }

  // These states change the layout, so they must not wait for a feature's code.
  protected override willUpdate(): void {
    this.setState('plain', !this.simulated || !this.needsPositionedPanel);
    this.setState('cover', this.bounds === 'cover' && !this.scene?.loadFailed);
    this.setState('will-leave', this.leaving);
    this.setState(
      'placed',
      this.simulated && (this.member.positioned || this.hangs || this.contained),
    );
  }

  #current(): Item {
    this.scene?.flushLayout();
    return this.member;
  }
}
