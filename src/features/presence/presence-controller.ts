import { css } from '@lit/reactive-element';
import { emit } from '../../dom/emit.js';
import type { Styles } from '../../dom/out-of-flow.js';
import { adoptStyles } from '../../dom/shadow.js';
import { overrideStyles } from '../../dom/style-override.js';
import {
  combine,
  plus,
  springRates,
  ZERO,
  type Body,
  type Forecast,
  type Memento,
  type Target,
  type Vector,
} from '../../engine/plugin-api.js';
import { Fade, FADE_RATES, type FadeState } from '../../presence/fade.js';
import type { Item } from '../../scene/item.js';
import type { Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import type { StyleReader } from '../../scene/style-factor.js';

/** To where a falling item heads, and from its place to where one rises from. */
const FALL = { x: 0, y: 260 };
const RISE = { x: 0, y: 70 };
/** So soft that a leaving item has faded while it still gains speed. */
const FALL_RATES = springRates(1.8, 0);
/** What is thrown out is solid down to this presence, by when it has cleared its place. */
const OPAQUE_IF_THROWN = 30;

const presenceStyles = css`
  :host(:state(leaving)) {
    position: absolute !important;
    inset: 0 auto auto 0 !important;
    pointer-events: none;
  }
  :host(:state(gone)) {
    visibility: hidden !important;
  }
  :host(:state(gone):state(leaving)) {
    translate: none !important;
  }
  /* A table would keep an empty row for it, with its spacing. */
  :host(:state(gone):state(leaving):is(tr, tbody)) {
    display: none !important;
  }
  @media print {
    :host(:state(fading)) {
      opacity: 1 !important;
    }
    :host(:state(leaving)) {
      display: none !important;
    }
  }
`;

/** Never if the author holds the time, or if it could act on others. */
const isUnseen = ({ box }: Item, scene: Scene, place: Vector, way: Vector): boolean =>
  !scene.panel.paused &&
  !scene.needsBodies &&
  !scene.space.isInSight(place, plus(place, way), box!);

/** Takes one item through its entrance, or through `leaving` and back. */
export class PresenceController {
  readonly item: Item;
  readonly fade: Fade;
  readonly #scene: Scene;
  /** Whether it has yet to be seen, or to be seen again. */
  #isAway: boolean;
  #isLeaving = false;
  #isExitPending = false;
  /** Where it heads while it is leaving. */
  #goesTo?: Vector;
  #backInFlow?: () => void;

  constructor(item: Item, scene: Scene) {
    this.item = item;
    this.#scene = scene;
    this.fade = new Fade(item.element, scene);
    this.#isAway = !item.box && !(item.placement.isNew && item.host.wasInPage);
    adoptStyles(item.element, presenceStyles);
  }

  /** Whether an item that this pass shows has an entrance that would be seen. */
  static canEnter(item: Item, scene: Scene): boolean {
    const { homing, enter, given, leaving } = item.options;
    const isPulled = homing && item.followsLayout && !scene.panel.loose;
    if (leaving || enter === 'none' || !(isPulled || given.enter)) return false;
    return !isUnseen(item, scene, item.start ?? item.home, RISE);
  }

  get isWhole(): boolean {
    return this.fade.isWhole && !this.#isLeaving && !this.#isAway;
  }

  get isExitPending(): boolean {
    return this.#isExitPending;
  }

  /** Whether the next `prepare` takes it out of a place in the layout where it is seen. */
  get isAboutToLeave(): boolean {
    const { options, box, element } = this.item;
    return options.leaving && !this.#isLeaving && !!box && element.isConnected;
  }

  /**
   * Before the layout is measured.
   * @param outOfFlow For one that is about to leave: the styles that keep its look.
   */
  prepare(outOfFlow?: Styles): void {
    const { options, host } = this.item;
    if (this.#isLeaving === options.leaving) return;
    this.#isLeaving = options.leaving;
    this.#isExitPending = this.#isLeaving && !this.#isAway;
    this.#goesTo = undefined;
    host.setState('leaving', this.#isLeaving);
    this.#backInFlow?.();
    this.#backInFlow = outOfFlow && overrideStyles(outOfFlow);
    this.#override();
  }

  /** Before it is placed. */
  enter(): void {
    this.#isAway = true;
    this.#override();
  }

  /** The same, for one that goes on from another's fade. */
  resume(state: FadeState): void {
    this.fade.state = state;
    this.#isAway = state.presence <= 0 && !this.item.placement.hasArrived;
    this.#isExitPending &&= !this.#isAway;
    this.#override();
  }

  update(hasEntrances: boolean): void {
    const { item, fade } = this;
    const { body, box, options, placement } = item;
    this.#isAway ||= !box && this.#isLeaving;
    if (!body) return fade.finish();
    fade.opaqueFrom = options.swipe ? OPAQUE_IF_THROWN : 100;
    if (this.#isLeaving) {
      const isSkipped =
        !this.#goesTo &&
        ((options.exit === 'none' && !this.#flight) ||
          isUnseen(item, this.#scene, body.position, FALL));
      if (!this.#goesTo) fade.scales ||= options.exit === 'scale';
      const afresh = placement.hasAppeared || placement.isAtStart;
      return this.#leave(body, this.#isAway || afresh || isSkipped);
    }
    if (this.#isAway) this.#appear(body, hasEntrances && options.enter !== 'none');
    else if (placement.hasAppeared) fade.state = undefined;
    fade.fadeIn();
  }

  paint(): void {
    const { item, fade } = this;
    const { opacity } = fade;
    // One that is coming in can take focus before it is seen.
    const gone = opacity <= 0 && this.#isLeaving;
    const wasGone = item.host.hasState('gone');
    item.host.setStates({ fading: opacity < 1, gone });
    fade.paint();
    if (this.isWhole) item.override('presence');
    else if (gone !== wasGone) this.#override();
  }

  /** The index in the paths at which it will have faded out. */
  exitIn(forecast: Forecast): number | undefined {
    const index = this.#isExitPending ? this.fade.opacitiesIn(forecast).indexOf(0) : -1;
    return index < 0 ? undefined : index;
  }

  play(playback: Playback): StyleReader[] {
    return this.fade.play(playback, this.item.box!);
  }

  /** Once a leaving item has faded: stops it, and tells the author that it can go. */
  takeEvent(): (() => void) | undefined {
    const { body, element } = this.item;
    if (!body || !this.#isExitPending || this.fade.opacity > 0) return undefined;
    this.#isExitPending = false;
    this.#leave(body, true);
    body.sleepIfAlone();
    return () => {
      // Firefox never frees an element that is removed while a change to its animations is pending.
      getComputedStyle(element).getPropertyValue('opacity');
      emit(element, 'spring-exit', {});
    };
  }

  /** Only the end of a fade changes it between one edit and the next. */
  save(): Memento | undefined {
    if (!this.#isLeaving) return undefined;
    const [isAway, goesTo] = [this.#isAway, this.#goesTo];
    const restore = () => ([this.#isAway, this.#goesTo] = [isAway, goesTo]);
    return combine([this.fade.save(), { bytes: 0, restore }]);
  }

  stop(): void {
    this.#isLeaving = this.#isAway = this.#isExitPending = false;
    this.fade.state = undefined;
    this.item.host.setState('leaving', false);
    this.#backInFlow?.();
    this.paint();
  }

  get #flight(): Target | undefined {
    return this.item.dataOf('swiping')?.flight;
  }

  /** Any layer also keeps the item from being dormant. */
  #override(): void {
    const { item } = this;
    if (!this.#isLeaving) return item.override('presence', {});
    const rates = item.options.exit === 'fall' ? FALL_RATES : FADE_RATES;
    const way: Target | undefined = this.#goesTo && {
      ...this.#goesTo,
      ...rates,
      angle: 0,
      passes: 'everything',
    };
    item.override('presence', {
      detached: true,
      invisible: item.host.hasState('gone'),
      overflows: true,
      target: (!this.#isAway && this.#flight) || way,
      body: { gravity: ZERO, turn: 'none', walls: [] },
    });
  }

  #leave(body: Body, atOnce: boolean): void {
    const { position, velocity } = body;
    if (atOnce) {
      this.fade.hide();
      if (velocity.x || velocity.y) body.moveTo(position.x, position.y);
      this.#isAway = true;
      this.#goesTo = position;
    }
    this.fade.fadeOut();
    this.#goesTo ??= this.item.options.exit === 'fall' ? plus(position, FALL) : position;
    this.#override();
  }

  #appear(body: Body, isSeen: boolean): void {
    const { item } = this;
    const { enter } = item.options;
    const isPulled = item.dataOf('homing')?.isPulled;
    const place = isPulled ? this.#scene.targetSprings.placeOf(body) : item.start!;
    const rises = isSeen && enter === 'fall' && isPulled && body.mass < Infinity;
    const { x, y } = rises ? plus(place, RISE) : place;
    body.moveTo(x, y, item.startAngle);
    this.fade.state = isSeen ? { presence: 0, speed: 0, scales: enter === 'scale' } : undefined;
    this.#isAway = false;
  }
}
