import { flatAncestry } from '../../dom/flat-tree.js';
import { likenessOf } from '../../dom/likeness.js';
import { TopLayerItem } from '../../drag/top-layer-item.js';
import { distance, minus, plus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Sighting } from '../../presence/sighting.js';
import { StandIn, surroundingsIn } from '../../presence/stand-in.js';
import { NOISE } from '../../scene/actor-layout.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { SprungTrim, type Trim } from './trim.js';
import { KeptPlace } from './kept-place.js';

/** The most in the page that fly above it at once. Lifting one takes some milliseconds. */
const MOST_LIFTED = 8;
/** The nearest of these is what an element is stacked with. */
const LAYER = 'dialog,[popover]:not([data-spring-lifted]),spring-panel';

let liftedCount = 0;

/**
 * A shared item on its way from another's box. `homing` moves it and sizes it. This rounds its corners
 * and, if anything could cut it off or cover it, shows it in the top layer.
 */
export class Flight {
  readonly #item: Item;
  readonly #scene: Scene;
  readonly #trim: SprungTrim;
  #standIn?: StandIn;
  #needsLift: boolean;
  #lifted?: { lift: TopLayerItem; place: KeptPlace; fromParent: Vector };
  /** Whether the layout may have changed since it was lifted. */
  #isEdited = false;
  #isOver = false;

  /** @param leavesLikeness Whether it was seen in its place, which must not be found empty. */
  constructor(item: Item, scene: Scene, from: Sighting, leavesLikeness: boolean) {
    const { element, box, home, layout } = item;
    this.#item = item;
    this.#scene = scene;
    this.#trim = new SprungTrim(item, scene, from.appearance.trim);
    this.#needsLift = needsLift(item, from);
    if (!leavesLikeness) return;
    const list = { element: layout.parent!, around: surroundingsIn(scene)(layout.parent) };
    this.#standIn = new StandIn(scene, likenessOf(element, box!), { ...box!, centre: home }, list);
  }

  get trim(): Trim {
    return this.#trim.now;
  }

  get hasStandIn(): boolean {
    return !!this.#standIn;
  }

  get hasLanded(): boolean {
    const { body, drag } = this.#item;
    return !drag && !body?.awake && !this.#trim.isMoving;
  }

  /** Whether another feature may have to lift it, or to measure it among its neighbours. */
  get #mustYield(): boolean {
    const { panel, held } = this.#scene;
    return held.size > 0 && (panel.sortable || panel.hasDropTargets);
  }

  noteEdit(): void {
    this.#isEdited = true;
  }

  /** Before a pass measures. Its place can be read only while it is in the flow. */
  prepare(): void {
    this.#isOver ||= this.hasLanded;
    this.#trim.lift();
    if (this.#isEdited) this.#dropStandIn();
    if (this.#isOver || this.#isEdited || this.#mustYield) this.#lower();
  }

  /** At the end of a pass. Tells whether it goes on. */
  update(): boolean {
    const item = this.#item;
    if (this.#isOver || !item.body) return false;
    this.#needsLift &&= !this.#mustYield && !!item.dataOf('homing')?.isPulled;
    if (!this.#lifted) {
      item.override('shared', {});
      if (this.#needsLift && liftedCount < MOST_LIFTED && !item.host.hasState('lifted'))
        this.#raise();
    }
    return !!this.#lifted || !!this.#standIn || this.#trim.isMoving;
  }

  /** In each frame. Neither a scroll nor a moving box carries along what is in the top layer. */
  follow(): void {
    const item = this.#item;
    if (!this.#lifted || this.#scene.isStale || !item.element.isConnected) return;
    item.remeasure();
    const home = plus(this.#parentCorner, this.#lifted.fromParent);
    if (distance(home, item.dataOf('shared')!.home) < NOISE) return;
    item.override('shared', { ignoresLayout: true, data: { home } });
    this.#scene.features.get('homing')?.retarget(item);
  }

  paint(): void {
    this.#trim.paint();
  }

  /** Has this pass end it. */
  finish(): void {
    this.#isOver = true;
  }

  end(): void {
    this.#lower();
    this.#trim.stop();
    this.#dropStandIn();
    this.#item.override('shared');
  }

  get #parentCorner(): Vector {
    const parent = this.#item.element.parentElement ?? this.#scene.panel;
    if (parent === this.#scene.panel) return ZERO;
    const { x, y } = parent.getBoundingClientRect();
    return minus(this.#scene.space.fromClient(x, y), { x: parent.scrollLeft, y: parent.scrollTop });
  }

  #raise(): void {
    const item = this.#item;
    const { element, home } = item;
    const fromParent = minus(home, this.#parentCorner);
    const [lift, place] = [new TopLayerItem(item, this.#scene, true), new KeptPlace(element)];
    lift.raise(item, (footprint) => place.open(footprint));
    this.#lifted = { lift, place, fromParent };
    this.#isEdited = false;
    liftedCount++;
    this.#needsLift = place.settle();
    if (!this.#needsLift) return this.#lower();
    item.override('shared', { ignoresLayout: true, data: { home } });
    item.remeasure();
  }

  #lower(): void {
    if (!this.#lifted) return;
    const { lift, place } = this.#lifted;
    this.#lifted = undefined;
    liftedCount--;
    this.#scene.edits.withoutObserving(() => {
      lift.lower();
      place.close();
    });
    // The pass must not take its return to the flow for a scroll.
    this.#item.override('shared', { ignoresLayout: true });
  }

  #dropStandIn(): void {
    this.#standIn?.remove();
    this.#standIn = undefined;
  }
}

/** Among its own kind, as a tab's pill is, it has to keep its place in the stack. */
function needsLift({ element }: Item, { parent, appearance }: Sighting): boolean {
  const { position, display } = getComputedStyle(element);
  // A table's borders and columns would change without one of its rows.
  if (element.matches('dialog, [popover]') || position === 'fixed' || display.startsWith('table-'))
    return false;
  if (appearance.isAbove || parent?.closest(LAYER) !== element.closest(LAYER)) return true;
  const [, ...around] = flatAncestry(element);
  return around.some(
    (box) => !box.contains(parent) && getComputedStyle(box).overflow !== 'visible',
  );
}
