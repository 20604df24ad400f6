import { LINE_ITEMS_CHANGE } from '../../dom/events.js';
import { idsIn } from '../../dom/lengths.js';
import { adoptStyles } from '../../dom/shadow.js';
import { clamp, combine, shift, type Memento, type Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import { isRendered } from '../../scene/rendered.js';
import type { Scene } from '../../scene/scene.js';
import type { Chord } from './chord.js';
import { Ends } from './ends.js';
import type { WrittenValue } from './line-order.js';
import { LineScroller } from './line-scroller.js';
import { SlotSprings } from './slot-springs.js';
import { spacingOf, startNewcomers, type Spacing } from './spacing.js';
import { SpringChain } from './spring-chain.js';
import { lineStyles } from './styles.js';
import { sagOf, SLOT_SAG, springsOf, SWAY } from './tuning.js';
import type LineGroup from './index.js';

export type LineElement = HTMLElementTagNameMap['clothes-line'];
export type ItemElement = HTMLElementTagNameMap['spring-item'];

/** The line that each item hangs on, as of the last pass. */
const lines = new WeakMap<Item, Line>();

export const lineOf = (item: Item): Line | undefined => lines.get(item);

/** The line that encloses the item in the DOM. */
export const homeLineOf = ({ host }: Item): Line | undefined => host.homeLine?.member;

/** A clothes line in a scene: takes its ends, items and springs through each pass. */
export class Line implements Member {
  readonly element: LineElement;
  /** Its items that are in the simulation, in order. */
  hanging: Item[] = [];
  /** The lines that its `drop-to` names. */
  dropTargets: Line[] = [];
  restLength = 0;
  group?: LineGroup;
  readonly scroller = new LineScroller(
    (by) => this.#slide(by),
    () => !!this.group?.scene.clock.running && !this.group.scene.clock.visibility.reducedMotion,
  );
  readonly #ends: Ends;
  readonly #chain: SpringChain;
  readonly #slotSprings = new SlotSprings();
  #announced?: ItemElement[];
  /** An item that this pass has added beside others, and is to bring into view. */
  #newcomer?: Item;
  /** Whether the next pass follows a timeline's restore, which says itself what is in view. */
  #isReplaying = false;
  #spacing: Spacing = { pitch: 0, inset: 0, excess: 0 };
  /** Good until the next pass or slide. */
  #memento?: Memento;

  constructor(element: LineElement) {
    this.element = element;
    adoptStyles(element, lineStyles);
    this.#ends = new Ends(element, this.scroller);
    this.#chain = new SpringChain(element);
  }

  get chord(): Chord {
    return this.#ends.chord;
  }

  get strung(): boolean {
    return this.#chain.strung;
  }

  get disabled(): boolean {
    return this.element.disabled || this.element.matches(':disabled');
  }

  /** Whether an item can be hung on it now. */
  get open(): boolean {
    return this.strung && !this.disabled;
  }

  get label(): string {
    const { label, ariaLabel, name, id } = this.element;
    return label ?? ariaLabel ?? (id || name || 'the line');
  }

  /** Its items, shown or not. One in the hand counts where it was until it is dropped. */
  get members(): ItemElement[] {
    return this.group?.order.orderOf(this).map(({ element }) => element as ItemElement) ?? [];
  }

  get value(): string[] {
    return this.group?.order.orderOf(this).map(({ value }) => value) ?? [];
  }

  /** px along the line from one item's place to the next. */
  get pitch(): number {
    return this.#spacing.pitch;
  }

  /** px along the line from each end to the nearest item's place. */
  get inset(): number {
    return this.#spacing.inset;
  }

  /** How far its middle hangs below its ends, by default. */
  get sag(): number {
    return this.scroller.range ? SLOT_SAG : sagOf(this.chord.length);
  }

  /** About where the peg of the item with this index belongs, once the line has stopped running. */
  slot(index: number): Vector {
    const { x, y } = this.chord.pointAt(this.inset + index * this.pitch - this.scroller.goal);
    const t = this.scroller.range ? 0.5 : (index + 1) / (this.hanging.length + 1);
    return { x, y: y + this.sag * 4 * t * (1 - t) };
  }

  /** The index that `item` would have if it were hung at this point. */
  indexAt(point: Vector, item: Item): number {
    const along = this.chord.along(point);
    return this.hanging.filter(
      (other) => other !== item && this.chord.along(other.position) < along,
    ).length;
  }

  /** Runs the line until the item with this index is in view, with a glimpse of its neighbour. */
  reveal(index: number): void {
    const { pitch, scroller, chord } = this;
    const place = (index + 1) * pitch;
    const margin = Math.min(pitch, chord.length / 2);
    scroller.glideTo(clamp(scroller.goal, place + margin - chord.length, place - margin));
  }

  enlist(scene: Scene): void {
    this.group = scene.features.get('lines');
    this.#memento = undefined;
    this.#updateForm();
    this.dropTargets = this.dropTargets.filter(({ group }) => group === this.group);
    if (!scene.shown && scene.hasLost([...this.hanging, ...this.#ends.named])) {
      this.suspend();
      this.#ends.forget();
    }

    const { members } = this;
    const before = this.#announced;
    this.#announced = members;
    if (members.length !== before?.length || members.some((item, i) => item !== before[i])) {
      this.element.dispatchEvent(new Event(LINE_ITEMS_CHANGE));
    }
  }

  resolve(scene: Scene): void {
    const { element } = this;
    this.#ends.resolve(scene);
    this.dropTargets = idsIn(element.dropTo).flatMap((id) => {
      const member = scene.members.find(id, element);
      if (member instanceof Line) return member === this ? [] : [member];
      scene.reportUnknownId(element, 'drop-to', id, 'a <clothes-line> in this panel');
      return [];
    });
    const before = this.hanging;
    this.hanging = this.group!.order.shownOn(this);
    const staying = new Set(this.hanging);
    this.#release(before.filter((item) => !staying.has(item)));
    const hasArrived = (item: Item) => lineOf(item) !== this && !item.drag;
    const isAddition = before.some((item) => staying.has(item)) && !this.#isReplaying;
    this.#newcomer = isAddition && !scene.held.size ? this.hanging.find(hasArrived) : undefined;
    this.#isReplaying = false;
    for (const item of staying) lines.set(item, this);
  }

  arrange({ space }: Scene): void {
    this.#ends.locate(space);
    this.#spacing = spacingOf(this.hanging, this.chord.length, this.#ends.tied);
    this.scroller.setRange(this.#spacing.excess);
    startNewcomers(this.hanging, this.#ends.points, this.#spacing);
  }

  connect(scene: Scene): void {
    const { hanging, scroller, pitch, disabled } = this;
    if (!isRendered(this.element)) return this.#unstring();
    const [from, to] = this.#ends.placeAnchors(scene.world);
    const springs = springsOf(this);
    this.restLength = springs.restLength;
    this.#chain.string(scene, [from, ...hanging, to], springs, this.#spacing);

    const { x, y } = this.chord.direction;
    if (scroller.range)
      this.#slotSprings.hold(scene.world, from.body!, hanging, { x: x * pitch, y: y * pitch });
    else this.#slotSprings.clear();
    for (const item of hanging) {
      this.group!.pegs.show(item);
      // It was measured with another pivot, if it came from outside all lines.
      if (!item.options.attachment && !item.overrides.pivot) scene.invalidate();
      item.override('lines', {
        pivot: 'top',
        ...(disabled && { grab: 'none' }),
        body: scroller.range ? { walls: ['top', 'bottom'] } : {},
      });
    }
    if (this.#newcomer) this.reveal(hanging.indexOf(this.#newcomer));
    this.#newcomer = undefined;
    this.group!.show(this);
  }

  follow(scene: Scene): void {
    if (this.strung && this.#ends.moved) scene.invalidate();
  }

  /** Returns those of these items that came from another line to that one, as a user's change. */
  sendHome(items: ItemElement[]): void {
    if (!this.group) return;
    const { order, scene } = this.group;
    const sent = new Set<Element>(items);
    const all = order.orderOf(this);
    const staying = all.filter((item) => !sent.has(item.element) || homeLineOf(item) === this);
    if (staying.length === all.length) return;
    order.changing(() => {
      this.element.value = staying.map(({ value }) => value);
      scene.flush();
    });
  }

  /** For a form's reset. */
  restore(): void {
    this.group?.order.restore(this);
    this.scroller.glideTo(0);
  }

  save(): Memento {
    if (this.#memento) return this.#memento;
    const { order, scene } = this.group!;
    const restore = (): void => {
      this.#memento = undefined;
      this.#isReplaying = true;
      scene.invalidate();
    };
    const parts = [this.#chain, this.#slotSprings, this.#ends, this.scroller].map((part) =>
      part.save(),
    );
    return (this.#memento = combine([order.save(this), ...parts, { bytes: 0, restore }]));
  }

  /** An item that only a replayed drag held goes back, as when a drag is cancelled. */
  goLive(): void {
    const { order, scene } = this.group!;
    for (const item of order.previews.keys()) {
      if (!item.drag && order.previews.delete(item)) scene.invalidate();
    }
  }

  suspend(): void {
    this.#unstring();
    this.#release(this.hanging);
    this.hanging = [];
  }

  forget(): void {
    this.suspend();
    this.scroller.reset();
    this.group?.order.forget(this);
    this.group?.scene.invalidate();
    this.group = this.#announced = undefined;
    this.#ends.forget();
    this.dropTargets = [];
    this.restLength = 0;
  }

  #updateForm(): void {
    const { name, internals } = this.element;
    const { value: values } = this;
    const entries = new FormData();
    if (name && !this.disabled) for (const value of values) entries.append(name, value);
    const known = this.group!.order.childrenOf(this).map(({ value }) => value);
    // As with an `<input>`, only a changed value is restored, so that new markup wins otherwise.
    const isChanged = JSON.stringify(values) !== JSON.stringify(known);
    const state: WrittenValue = { values, known };
    internals.setFormValue(entries, isChanged ? JSON.stringify(state) : null);
  }

  #unstring(): void {
    this.#chain.clear();
    this.#slotSprings.clear();
    this.#ends.removeAnchors();
    this.group?.show(this);
  }

  #release(items: Item[]): void {
    for (const item of items) {
      // Another line may already have taken it.
      if (lineOf(item) !== this) continue;
      lines.delete(item);
      this.group?.pegs.remove(item);
      item.override('lines');
    }
  }

  #slide(by: number): void {
    this.#memento = undefined;
    const { direction } = this.chord;
    const { scene } = this.group!;
    const step = { x: direction.x * by, y: direction.y * by };
    this.#ends.shiftAnchors(step);
    for (const item of this.hanging) {
      if (!item.body) continue;
      shift(item.body, step);
      // Air holds a card's lower edge back. A jump of the line must not spin it, though.
      item.body.angularVelocity += SWAY * clamp(step.x, -40, 40);
    }
    this.group!.show(this);
    scene.clock.refresh();
  }
}
