import { css } from '@lit/reactive-element';
import { report } from '../../dom/emit.js';
import type { SwipeDirection } from '../../dom/events.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Spring } from '../../scene/connection.js';
import { showGrab } from '../../scene/description.js';
import { Item } from '../../scene/item.js';
import { ItemSettingsElement } from '../base/item-settings.js';
import type { MemberElement } from '../base/member-element.js';
import { SpringSettingsElement } from '../base/spring-settings.js';
import { actorStyles, helperStyles, itemStyles } from '../base/styles.js';
import type { ClothesLine } from '../line/clothes-line.js';

/** An item in the page: our tag, or any element that a `<spring-each>` or a `<spring-text>` has made one. */
export type ItemElement = SpringItem | HTMLElement | SVGSVGElement;

/** An item's properties and methods, for an element that is not a `<spring-item>`. */
export type ItemHandle = Omit<SpringItem, keyof MemberElement> & Pick<SpringItem, 'updateComplete'>;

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
 * @cssstate chosen - It was clicked, and shows the buttons that move it.
 * @cssstate lifted - It is shown above the page, on its way to another list or place.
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
 * @fires {CustomEvent<OverDetail>} spring-over - It is about to be shown at another place in a list, or over a drop target. Cancelled, that place is refused.
 * @fires {CustomEvent} spring-exit - It left the panel for good, or faded out by `leaving`, and is hidden.
 * @fires {CustomEvent<ErrorDetail>} spring-error - An attribute has a bad value, or it has no panel.
 */
export class SpringItem extends ItemSettingsElement {
  // One sheet, since the browser takes up each anew for every item.
  static override styles = [
    css`
      ${helperStyles} ${actorStyles} ${itemStyles}
    `,
  ];

  /** @internal */
  readonly member: Item = new Item(this);
  /** @internal */
  override readonly hasBody = true;

  /** Its centre in the panel. */
  get position(): Vector {
    return this.scene?.positionOf(this.member) ?? this.member.position;
  }

  /** In px/s. */
  get velocity(): Vector {
    return current(this).body?.velocity ?? { x: 0, y: 0 };
  }

  /** In degrees, clockwise. */
  get rotation(): number {
    return current(this).rotation;
  }

  /** The springs of its `to`. */
  get links(): Spring[] {
    return current(this).springs;
  }

  /** The clothes line that it hangs on. */
  get line(): ClothesLine | null {
    const item = current(this);
    return this.scene?.features.get('lines')?.lineOf(item)?.element ?? null;
  }

  /** The index of the target that it is on or is going to, or −1. */
  get snapped(): number {
    const item = current(this);
    return this.scene?.features.get('snapping')?.indexOf(item) ?? -1;
  }

  /** Puts its centre there at once, at a standstill. */
  moveTo(x: number, y: number): void {
    this.member.applyExternalEdit((body) => body.moveTo(+x, +y));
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

  /** Glides so many targets on, or with a negative number back. Targets at one place count as one. */
  snapBy(count: number): void {
    this.scene?.whenCurrent(() =>
      this.scene?.features.get('snapping')?.snapBy(this.member, +count),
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
  override get needsPositionedPanel(): boolean {
    return this.options.needsPositionedPanel;
  }

  protected override willUpdate(): void {
    showLayoutStates(this.member);
  }
}

/**
 * A base class with the public properties and methods of `<spring-item>`, and no element. They go by
 * `member`, `scene`, `element`, `options`, `given()` and `assign()`, which its subclass must have.
 * @internal
 */
export const Handle = class {} as new () => ItemHandle;
for (const type of [SpringSettingsElement, ItemSettingsElement, SpringItem])
  Object.defineProperties(Handle.prototype, Object.getOwnPropertyDescriptors(type.prototype));

function current({ scene, member }: SpringItem): Item {
  scene?.flushLayout();
  return member;
}

/** These states change the layout, so they must not wait for a feature's code. */
export function showLayoutStates(item: Item): void {
  const { host, options, scene } = item;
  const isSimulated = !!scene && !scene.loadFailed;
  host.setState('anchored', isSimulated && options.needsPositionedPanel);
  host.setState('cover', options.bounds === 'cover' && !scene?.loadFailed);
  host.setState('gone-at-start', options.leaving && item.placement.isNew);
  // A guess, which spares the browser from styling all new items twice.
  if (isSimulated && item.placement.isNew && options.isPassive)
    showGrab(host, options.locked ? 'none' : options.grab);
  // It would be seen in its place, and then come in.
  host.setState(
    'awaited',
    !!scene?.loading.size &&
      item.placement.isNew &&
      options.homing &&
      scene.clock.showsEdits &&
      !host.wasInPage,
  );
  item.setPlaced(isSimulated && (options.isPositioned || options.hangs || options.contained));
}
