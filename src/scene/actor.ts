import type { Box, Shape } from '../dom/box.js';
import { NO_SIZE, resolveLength, resolvePivot, type Length, type Size } from '../dom/lengths.js';
import { nameOf } from '../dom/name.js';
import { Pose } from '../dom/pose.js';
import type { Axis } from '../dom/scrollers.js';
import {
  distance,
  plus,
  SIDES,
  ZERO,
  type Body,
  type BodyOptions,
  type Vector,
} from '../engine/plugin-api.js';
import type { Grab } from '../input/drag-session.js';
import type { KeyboardDraggable } from '../input/keyboard.js';
import type { FocusHost } from '../input/tab-stop.js';
import { ActorLayout } from './actor-layout.js';
import type { End } from './connection.js';
import { describeActor, type Description } from './description.js';
import { startDrag, type ActorDrag, type Drag } from './drag.js';
import type { Member } from './member.js';
import {
  narrowest,
  OverrideLayers,
  type FeatureData,
  type Layer,
  type Overrides,
} from './overrides.js';
import { Placement, type Appearance } from './placement.js';
import type { Scene } from './scene.js';

/** px/s above which a press catches a free item at once. */
const FLYING_SPEED = 60;

const NO_OVERRIDES: Overrides = Object.freeze({});

/** The attributes that an anchor and an item share. Each feature declares those that only it reads. */
export interface ActorOptions {
  readonly x?: Length;
  readonly y?: Length;
  readonly grab: Grab;
  readonly shape?: Shape;
  readonly label?: string;
  readonly locked?: boolean;
}

/** What holds an actor's options, and shows its states: one of our tags, or the handle of an element of the author's. */
export interface ActorHost<Options extends ActorOptions = ActorOptions> extends FocusHost {
  /** What is measured and moved, and gets the events. */
  readonly element: HTMLElement;
  readonly options: Options;
  readonly scene?: Scene;
  readonly staysInFlow?: boolean;
  /** The `aria-label` that the author gave the element. */
  readonly authoredLabel?: string | null;
  /** Why the element cannot be moved, if it cannot. */
  readonly immovableBecause?: string;
  /** For an element of ours that is dragged in place of the author's: the one that gets its events. */
  readonly standsFor?: HTMLElement;
  hasState(name: string): boolean;
  setState(name: string, on: boolean): void;
  /** The same for several, which an element of the author's shows with one write. */
  setStates(states: Record<string, boolean>): void;
  describe(description?: Description): void;
  /** Takes what is inside it out of reach of the pointer, keys and screen readers. */
  setInert(inert: boolean): void;
}

/**
 * An element that has a body, or can be given one: an item, an anchor or a mesh. It measures the
 * element's home, keeps the body in step with its options, and shows where that is.
 */
export abstract class Actor<Host extends ActorHost = ActorHost>
  implements Member, End, KeyboardDraggable
{
  readonly element: HTMLElement;
  readonly host: Host;
  body?: Body;
  /** Whether another member has asked for its body in the last pass. */
  isRetained = false;
  /** Nothing while it is not rendered. */
  box?: Box;
  home = ZERO;
  /** Initial position. Equals `home`; `startHanging()` sets it for hung items. */
  start?: Vector;
  startAngle = 0;
  pivot = ZERO;
  /** The actor that it is inside, as a card is inside a column. Its coordinates are as if that were where CSS lays it out. */
  parentItem?: Actor;
  /** Whether a spring or joint holds it. */
  hung = false;
  /** The size of its body, which can differ from that of its box. */
  size: Size & { radius?: number } = NO_SIZE;
  readonly pose: Pose;
  readonly layout: ActorLayout;
  readonly placement = new Placement(this);
  #layers?: OverrideLayers;
  #name?: string;
  #drag?: ActorDrag;

  constructor(host: Host) {
    this.host = host;
    this.element = host.element;
    this.pose = new Pose(this.element);
    this.layout = new ActorLayout(this);
  }

  abstract bodyOptions(): BodyOptions & { mass: number };
  /** Where its springs attach, as in `transform-origin`. */
  protected abstract get attachment(): string;

  get scene(): Scene | undefined {
    return this.host.scene;
  }

  get options(): Host['options'] {
    return this.host.options;
  }

  /** What all features have changed about it. */
  get overrides(): Overrides {
    return this.#layers?.merged ?? NO_OVERRIDES;
  }

  get eventTarget(): HTMLElement {
    return this.host.standsFor ?? this.element;
  }

  /** Whether the author's `transform` says where its home is, as in a virtual list. */
  get isPlacedByTransform(): boolean {
    return false;
  }

  /** The element whose shape its body has. */
  get shownElement(): Element | undefined {
    return this.element;
  }

  /** Whether nothing has a use for its body while it is at home, overrides aside. */
  get mayBeDormant(): boolean {
    return false;
  }

  get grab(): Grab {
    const { box, body, overrides, options } = this;
    const isThere = box?.width && box.height && this.placement.isInScene && !body?.parked;
    return isThere && !options.locked && !overrides.detached && !overrides.covered
      ? narrowest(options.grab, overrides.grab ?? 'both')
      : 'none';
  }

  get position(): Vector {
    this.scene?.clock.catchUp();
    return this.placement.position;
  }

  /** The same, with any scrolling since it was measured. */
  get scrolledPosition(): Vector {
    return plus(this.position, this.overrides.ignoresLayout ? ZERO : this.layout.scrolledBy);
  }

  get flying(): boolean {
    return !this.hung && !!this.body && distance(this.body.velocity, ZERO) > FLYING_SPEED;
  }

  get claimsTouch(): boolean {
    return !!this.overrides.claimsTouch;
  }

  opensTowards(axis: Axis, sign: number): boolean {
    return !!this.overrides.opensTowards?.(axis, sign);
  }

  /** Whether it is seen anywhere but where CSS lays it out. */
  get displaced(): boolean {
    if (!this.body || !this.box) return false;
    return this.overrides.detached ? !this.overrides.invisible : this.pose.displaced;
  }

  get rotation(): number {
    return this.placement.rotation;
  }

  /** As it is shown now. */
  get label(): string {
    this.#name = undefined;
    return this.lastLabel;
  }

  /** The same, without reading its content again unless that has been edited. */
  get lastLabel(): string {
    const { element, options, host } = this;
    const given = options.label ?? host.authoredLabel;
    return typeof given === 'string' ? nameOf(element, given) : (this.#name ??= nameOf(element));
  }

  /** Its content, or what shows of that, may have changed. */
  forgetName(): void {
    this.#name = undefined;
  }

  get lag(): Vector {
    return this.body?.lag ?? ZERO;
  }

  get drag(): ActorDrag | undefined {
    return this.#drag;
  }

  set drag(drag: ActorDrag | undefined) {
    this.#drag = drag;
    this.host.setState('grabbed', !!drag);
    this.scene?.noteHold(this);
  }

  /** Gives a dormant actor its body, and has features take it up. */
  activate(): void {
    const { scene, placement } = this;
    if (!placement.isDormant || !scene) return;
    placement.wake(scene);
    for (const feature of scene.features.all) feature.activate?.(this);
  }

  /** Keeps it from being dormant until the next pass measures it. */
  retain(): void {
    this.isRetained = true;
    // It has been measured roughly.
    if (this.placement.isDormant) this.scene?.invalidate();
    this.activate();
  }

  /** For a move or a push from outside. */
  applyExternalEdit(act: (body: Body) => void): void {
    this.scene?.whenCurrent(() => this.#editNow(act));
  }

  /** A push shows nothing at once, so a new item's waits for the pass. Many new items then share that. */
  push(impulse: Vector): void {
    const act = (body: Body) => body.applyImpulse(impulse.x, impulse.y);
    if (this.body || !Number.isFinite(impulse.x + impulse.y)) this.applyExternalEdit(act);
    else this.scene?.afterPass(() => this.#editNow(act));
  }

  take(point: Vector, byKeyboard = false): Drag | undefined {
    return startDrag(this, point, byKeyboard);
  }

  /** Takes over the pose, the velocity and the drag of one that has just gone. */
  takeOverFrom(old: Actor, appearance: Appearance): void {
    const { drag, scrolledPosition } = old;
    this.placement.takeOverFrom(old.placement, plus(scrolledPosition, appearance.offset ?? ZERO));
    this.placement.inherited = old.box && appearance;
    this.box = old.box;
    if (!drag) return;
    drag.subject = this;
    this.drag = drag;
    old.drag = undefined;
  }

  /** Replaces the layer that goes by this name, or with nothing removes it. */
  override<Owner extends string>(owner: Owner, layer?: Layer<Owner>): void {
    if (layer) this.activate();
    else if (!this.#layers?.byOwner.has(owner)) return;
    const layers = (this.#layers ??= new OverrideLayers());
    layers.set(owner, layer, this.scene?.features.names ?? []);
    if (!layers.byOwner.size) this.#layers = undefined;
    this.configure();
  }

  /** What a feature has told the others about it. */
  dataOf<Owner extends keyof FeatureData>(owner: Owner): FeatureData[Owner] | undefined {
    return this.#layers?.byOwner.get(owner)?.data as FeatureData[Owner] | undefined;
  }

  /** Whether any owner but this one has a layer on it. */
  isOverriddenBeyond(owner: string): boolean {
    const layers = this.#layers?.byOwner;
    return !!layers && layers.size > +layers.has(owner);
  }

  /** For a transition of the author's that has caught a pose. */
  handleEvent({ target, propertyName }: TransitionEvent): void {
    if (target === this.element && /^(transl|rot)ate$/.test(propertyName)) this.scene?.invalidate();
  }

  measure(scene: Scene): void {
    const { element, options, layout, box: before } = this;
    const { space } = scene;
    this.hung = false;
    scene.painter.checkPose(this);
    this.pose.invalidate();
    const box = (this.box = layout.read());
    this.isRetained = false;
    if (layout.isResized && box && before) scene.resized++;
    scene.relaidOut ||= layout.isResized;
    if (layout.isResized) this.forgetName();
    if (!box) return;
    scene.relaidOut ||= box.centre !== before?.centre;
    this.pivot = resolvePivot(this.attachment, box, element);
    this.start = this.home = this.positioned
      ? {
          x: resolveLength(options.x ?? '50%', space.width, element),
          y: resolveLength(options.y ?? '50%', space.height, element),
        }
      : box.centre;
  }

  /** Between passes, for one that has been scrolled and must not move with that. */
  remeasure(): void {
    const { scene, box: before } = this;
    if (!scene || !before || !this.element.isConnected) return;
    if (this.positioned && !this.overrides.ignoresLayout) return;
    scene.space.locate();
    const box = (this.box = { ...before, centre: this.layout.measure().centre });
    if (this.start === this.home && !this.positioned) this.start = box.centre;
    if (!this.positioned) this.home = box.centre;
    this.layout.note(box);
    scene.edits.withoutObserving(() => this.paint(true));
  }

  get positioned(): boolean {
    return (this.options.x ?? this.options.y) !== undefined;
  }

  place(scene: Scene): void {
    const { placement, body, drag } = this;
    if (placement.isDormant) return placement.stand();
    if (this.box) {
      placement.place(scene);
      if (!body) drag?.regrab();
      return;
    }
    this.suspend();
    if (this.pose.displaced) this.clearPose();
    drag?.cancel();
  }

  /** Shows whether it is out of flow. Until its first pose it is then unseen. */
  setPlaced(isPlaced: boolean): void {
    this.host.setState('placed', isPlaced);
    this.host.setState('unposed', isPlaced && this.placement.isNew);
  }

  #editNow(act: (body: Body) => void): void {
    this.activate();
    this.placement.markMoved();
    for (const feature of this.scene?.features.all ?? []) feature.applyExternalEdit?.(this);
    if (this.body) act(this.body);
    this.scene?.clock.refresh();
  }

  clearPose(): void {
    this.pose.clear();
    this.host.setState('displaced', false);
  }

  /** Gives its body its options, and over those its overrides. */
  configure(): void {
    const { body, box } = this;
    if (!body || !box) return;
    const { target, body: changes } = this.overrides;
    const options = { walls: SIDES, ...box, ...this.bodyOptions(), ...changes };
    body.set(target ? { ...options, airDrag: target.damping } : options);
    this.size = options;
    this.scene!.targetSprings.set(body, target);
  }

  /** @param hasOnlyMoved Whether its states are sure to be those of the last call. */
  paint(hasOnlyMoved?: boolean): void {
    const { body, box, host } = this;
    if (!body || !box) return;
    const { rotation } = body;
    // A body sleeps a hair short of level, which would blur its text.
    this.pose.write(box, body.position, Math.abs(rotation) > 0.1 || body.awake ? rotation : 0);
    this.placement.notePosed();
    const { displaced } = this.pose;
    if (hasOnlyMoved) return host.setState('displaced', displaced);
    const { awake: moving, parked } = body;
    const returning = (displaced || moving) && !!this.overrides.returnsHome;
    host.setStates({ displaced, moving, parked, returning, unposed: false });
  }

  suspend(): void {
    this.placement.suspend();
  }

  forget(): void {
    this.drag?.cancel();
    this.placement.clear();
    this.box = undefined;
    this.layout.clear();
    this.clearPose();
    describeActor(this);
    this.host.setState('parked', false);
  }
}
