import { emit } from '../../dom/emit.js';
import { resolveLength } from '../../dom/lengths.js';
import type { Styles } from '../../dom/out-of-flow.js';
import {
  clamp,
  combine,
  distance,
  springRates,
  ZERO,
  type Body,
  type Forecast,
  type Memento,
  type Vector,
} from '../../engine/plugin-api.js';
import { NOISE } from '../../scene/actor-layout.js';
import type { Item } from '../../scene/item.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { Appearance } from './appearance.js';
import { ItemSize } from './item-size.js';
import { SpringValue } from './spring-value.js';
import { ratesOf, Steering, type HomingContext } from './steering.js';

/** px down to where a leaving item heads. */
const FALL = 260;
/** px below its place from which an item enters. */
const RISE = 70;
/** Presence aims past both ends of 0 to 100, so that a fade has no long tail. */
const PRESENT = 110;
const ABSENT = -10;
/** What is thrown out is solid down to this presence, by when it has cleared its place. */
const OPAQUE_IF_THROWN = 30;
const FADE_RATES = springRates(0.6, 0);
/** The `z-index` of an item at depth 0 among deep ones, and of a held one. */
const SCREEN_LAYER = 1000;
const HELD_LAYER = 10_000;
/** By how much a played fade may differ from the stepped one. */
const OPACITY_TOLERANCE = 0.005;

/** Where an item comes in from, if that is its place. */
export const entranceOf = ({ x, y }: Vector): Vector => ({ x, y: y + RISE });

const fallFrom = ({ x, y }: Vector): Vector => ({ x, y: y + FALL });

const layerOf = (scale: number): number => Math.round(SCREEN_LAYER * scale);

/** Takes one item with `homing`, `leaving` or `depth` through entering, being there, and leaving. */
export class HomingController {
  readonly item: Item;
  readonly #scene: Scene;
  readonly #steering: Steering;
  readonly #appearance: Appearance;
  readonly #presence: SpringValue;
  readonly #depth: SpringValue;
  readonly #size: ItemSize;
  #context?: HomingContext;
  /** Whether it has yet to be seen, or to be seen again. */
  #hidden: boolean;
  #isCrowded = false;
  #exitPending = false;
  #leaving = false;
  #fallsTo?: Vector;

  /** @param predecessor That of an item which this one goes on as. */
  constructor(item: Item, scene: Scene, predecessor?: HomingController) {
    this.item = item;
    this.#scene = scene;
    this.#steering = new Steering(item, scene);
    this.#hidden = predecessor
      ? predecessor.#hidden
      : !item.body && !(item.placement.isNew && item.host.wasInPage);
    this.#appearance = new Appearance(item);
    this.#presence = new SpringValue(scene, PRESENT);
    this.#depth = new SpringValue(scene, 0);
    this.#size = new ItemSize(item, scene);
  }

  get homing(): boolean {
    return this.#steering.homing;
  }

  get depth(): number {
    const { element, options } = this.item;
    return resolveLength(options.depth, this.#scene.space.width, element);
  }

  /** Whether more than its pose is on the move. */
  get isChanging(): boolean {
    return this.#presence.isMoving || this.#depth.isMoving || !!this.#size.sprung?.isMoving;
  }

  /** Where it is pulled to, if it stands still and nothing else is to happen to it. */
  get destination(): Vector | undefined {
    const { body, drag } = this.item;
    if (!body || drag || this.#leaving || !this.#steering.pulled || this.isChanging)
      return undefined;
    const isStill = !distance(body.velocity, ZERO) && !body.rotation && !body.angularVelocity;
    return isStill ? this.#steering.placeOf(body) : undefined;
  }

  /** Whether it stands still at its home, whole and at its own size. */
  get isIdle(): boolean {
    const { body, home } = this.item;
    const isWhole = this.#presence.value === PRESENT && !this.#depth.value;
    return isWhole && !!this.destination && distance(body!.position, home) < NOISE;
  }

  get isExitPending(): boolean {
    return this.#exitPending;
  }

  /** Whether the next `prepare` takes it out of a place in the layout where it is seen. */
  get isAboutToLeave(): boolean {
    const { options, box, element } = this.item;
    return options.leaving && !this.#leaving && !!box && element.isConnected;
  }

  /**
   * Before the layout is measured.
   * @param outOfFlow For one that is about to leave: the styles that keep its look.
   */
  prepare(outOfFlow?: Styles): void {
    this.#size.prepare();
    if (this.#leaving === this.item.options.leaving) return;
    this.#leaving = !this.#leaving;
    this.#exitPending = this.#leaving && !this.#hidden;
    this.#appearance.setLeaving(this.#leaving, outOfFlow);
    this.#showLeaving();
  }

  /** For an item that was dormant until now, so that it is held at its home. */
  begin(context?: HomingContext): void {
    this.#context ??= context;
    this.#steering.pulled ||= !!this.item.body;
    this.retarget();
  }

  /** @param isCrowded Whether its home overlaps another's. */
  update(context: HomingContext, isCrowded: boolean): void {
    const { item, depth } = this;
    const { body, options } = item;
    this.#isCrowded = isCrowded;
    this.#hidden = (this.#hidden && !item.placement.hasArrived) || !item.box;
    if (!body) return this.#finish();
    // Also after a reset, and after a change of layout before the clock has started.
    const afresh = this.#hidden || item.placement.isAtStart;
    const entering = this.#hidden && context.entering;
    this.#context = context;

    if (afresh) this.#depth.jumpTo(depth);
    else this.#depth.springTo(depth, ratesOf(options));
    if (this.#leaving) {
      const { position } = body;
      const isUnseen = !this.#fallsTo && context.isUnseen(item, position, fallFrom(position));
      this.#leave(body, afresh || isUnseen);
    } else {
      const returning = !!this.#fallsTo;
      this.#fallsTo = undefined;
      this.#steering.steer(body, context.perspective, depth, isCrowded);
      if (this.#steering.pulled ? afresh : returning && this.#hidden) this.#appear(body, entering);
      else if (afresh) this.#presence.jumpTo(PRESENT);
      this.#presence.springTo(PRESENT, FADE_RATES);
      this.#hidden = false;
    }
    const isSized = !afresh && !this.#leaving && this.#steering.pulled && !item.positioned;
    this.#size.update(isSized ? ratesOf(options) : undefined, context.springsSizes);
    // Once the panel has been seen, changes of layout are animated. Before that, items jump.
    if (this.homing && this.#scene.clock.isSeen) item.placement.markMoved();
  }

  /** Between passes, when it has been given another home. */
  retarget(): void {
    const { body, box } = this.item;
    if (!body || !box || !this.#context || this.#leaving) return;
    this.#steering.steer(body, this.#context.perspective, this.depth, this.#isCrowded);
  }

  paint(): void {
    if (!this.#context) return;
    const scale = this.#scaleAt(this.#depth.value);
    const layer = this.item.drag ? HELD_LAYER : layerOf(scale);
    this.#appearance.show(this.#opacityAt(), scale, this.#context.layered ? layer : undefined);
    this.#showLeaving();
    this.#size.sprung?.paint();
  }

  /** The index in the paths at which it will have faded out. */
  exitIn(forecast: Forecast): number | undefined {
    const [presences] = SpringValue.pathsOf([this.#presence], forecast);
    const index = presences.findIndex((presence) => presence <= 0);
    return index < 0 ? undefined : index;
  }

  /** Gives the next step, which reads styles and gives the last. All items take each together, and so share one update of styles. */
  play(playback: Playback): () => () => void {
    const { element, box, host } = this.item;
    const [presences] = SpringValue.pathsOf([this.#presence], playback.forecast);
    const [depths] = SpringValue.pathsOf([this.#depth], playback.forecast);
    const opacities = presences.map((presence) => this.#opacityAt(presence));
    const scales = depths.map((depth) => this.#scaleAt(depth));
    const readOwn = this.#appearance.lift(this.#presence.isMoving, this.#depth.isMoving);
    if (opacities.some((opacity) => opacity > 0)) host.setState('gone', false);
    this.#size.sprung?.play(playback);
    const animate = (own: ReturnType<typeof readOwn>): void => {
      playback.animate(
        element,
        [{ values: opacities, tolerance: OPACITY_TOLERANCE }],
        ([opacity]) => ({
          opacity: own.opacity * opacity,
        }),
      );
      const channel = {
        values: scales,
        tolerance: PLAYBACK_TOLERANCE / (box!.width + box!.height),
      };
      playback.animate(element, [channel], ([scale]) => ({
        scale: own.scale.map((factor) => factor * scale).join(' '),
      }));
      if (this.#context!.layered)
        playback.animate(element, [channel], ([scale]) => ({ zIndex: layerOf(scale) }), true);
    };
    return () => animate.bind(undefined, readOwn());
  }

  /** Once a leaving item has faded: stops it, and tells the author that it can go. */
  takeEvent(): (() => void) | undefined {
    const { body, element } = this.item;
    if (!body || !this.#exitPending || this.#opacityAt() > 0) return undefined;
    this.#exitPending = false;
    this.#leave(body, true);
    body.sleepIfAlone();
    return () => {
      this.#appearance.applyNow();
      emit(element, 'spring-exit', {});
    };
  }

  /** Only the end of a fade changes it between one edit and the next. */
  save(): Memento | undefined {
    if (!this.#leaving) return undefined;
    const [away, fallsTo] = [this.#hidden, this.#fallsTo];
    const restore = () => ([this.#hidden, this.#fallsTo] = [away, fallsTo]);
    return combine([this.#presence.save(), this.#depth.save(), { bytes: 0, restore }]);
  }

  /** When the item has left the scene. */
  stop(): void {
    this.#presence.jumpTo(PRESENT);
    this.#depth.jumpTo(0);
    this.#size.stop();
    this.#appearance.clear();
    for (const owner of ['homing', 'leaving']) this.item.override(owner);
  }

  #showLeaving(): void {
    const { item } = this;
    const layer = this.#leaving
      ? { detached: true, invisible: item.host.hasState('gone') }
      : undefined;
    if (layer?.invisible !== item.overrides.invisible) item.override('leaving', layer);
  }

  /** An item that is not rendered has nothing to fade or to size. */
  #finish(): void {
    this.#presence.finish();
    this.#depth.finish();
    this.#size.stop();
  }

  #opacityAt(presence = this.#presence.value): number {
    return clamp(presence / (this.item.dataOf('swiping') ? OPAQUE_IF_THROWN : 100), 0, 1);
  }

  #scaleAt(depth: number): number {
    return Math.round(this.#context!.perspective.scaleAt(depth) * 1e4) / 1e4;
  }

  #leave(body: Body, atOnce: boolean): void {
    const { x, y } = body.position;
    if (atOnce) {
      this.#presence.jumpTo(ABSENT);
      if (body.velocity.x || body.velocity.y) body.moveTo(x, y);
      this.#hidden = true;
    }
    this.#presence.springTo(ABSENT, FADE_RATES);
    this.#fallsTo = atOnce ? { x, y } : (this.#fallsTo ?? fallFrom({ x, y }));
    this.#steering.fall(
      this.#fallsTo,
      this.#hidden ? undefined : this.item.dataOf('swiping')?.flight,
    );
  }

  #appear(body: Body, entering: boolean): void {
    const place = this.#steering.placeOf(body);
    const rises = entering && this.#steering.pulled && body.mass < Infinity;
    const { x, y } = rises ? entranceOf(place) : place;
    body.moveTo(x, y, this.item.startAngle);
    this.#presence.jumpTo(entering ? 0 : PRESENT);
  }
}
