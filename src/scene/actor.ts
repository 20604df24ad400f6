import type { Box } from '../dom/box.js';
import { emit } from '../dom/emit.js';
import { resolveLength, resolvePivot, type Length, type Size } from '../dom/lengths.js';
import { nameOf } from '../dom/name.js';
import { Pose } from '../dom/pose.js';
import {
  distance,
  SIDES,
  ZERO,
  type Body,
  type BodyOptions,
  type Vector,
} from '../engine/plugin-api.js';
import { DragSession, type Grab } from '../input/drag-session.js';
import type { KeyboardDraggable } from '../input/keyboard.js';
import { ActorLayout } from './actor-layout.js';
import type { End } from './connection.js';
import { describeActor, type Description } from './description.js';
import { BodyDrag, detailOf, dragEvents, type Drag } from './drag.js';
import type { Member } from './member.js';
import { narrowest, OverrideLayers, type Overrides } from './overrides.js';
import type { PresenceHost } from './presence.js';
import type { Scene } from './scene.js';

/** A measured home that moved by less than this (px) did not move: that is the reading's noise. */
export const NOISE = 0.02;
/** px/s above which a press catches a loose item at once. */
const FLYING_SPEED = 60;

export type Shape = 'box' | 'pill' | 'circle' | 'outline';

/** The attributes that an anchor and an item share. Each feature declares those that only it reads. */
export interface ActorSettings extends PresenceHost {
  readonly x?: Length;
  readonly y?: Length;
  readonly grab: Grab;
  readonly shape?: Shape;
  readonly label?: string;
  readonly authoredLabel?: string | null;
  readonly locked?: boolean;
  readonly leaving?: boolean;
  /** Why its element cannot be moved, if it cannot. */
  readonly immovableBecause?: string;
  hasState(name: string): boolean;
  setState(name: string, on: boolean): void;
  /** 0 makes it the panel's tab stop, and −1 one that arrow keys and scripts reach. */
  setTabIndex(index?: 0 | -1): void;
  describe(description?: Description): void;
  /** Takes what is inside it out of reach of the pointer, keys and screen readers. */
  setInert(inert: boolean): void;
}

/**
 * An element with a body: an item, an anchor or a mesh. It measures the element's home, keeps the
 * body in step with its settings, and shows where that is.
 */
export abstract class Actor<Settings extends ActorSettings = ActorSettings>
  implements Member, End, KeyboardDraggable
{
  /** What is measured and moved, and gets the events. */
  readonly element: HTMLElement;
  readonly settings: Settings;
  body?: Body;
  /** Nothing while it is not rendered. */
  box?: Box;
  home: Vector = { x: 0, y: 0 };
  /** Its home, unless it hangs from something: then that is worked out after measuring. */
  start?: Vector;
  startAngle = 0;
  pivot: Vector = { x: 0, y: 0 };
  restarted = false;
  /** The actor that it is inside, as a card is inside a column. Its coordinates are as if that were at home. */
  carrier?: Actor;
  /** Whether a spring or joint holds it. */
  hung = false;
  /** Its body's, which can differ from its box's. */
  size: Size & { radius?: number } = { width: 0, height: 0 };
  readonly pose: Pose;
  readonly layout: ActorLayout;
  readonly #layers = new OverrideLayers();
  #name?: string;
  #drag?: Drag;
  #bodyDrag?: BodyDrag;
  /** The clock's reading when it was last put at its start; NaN once anything has moved it. */
  #placedAt = NaN;
  #placedHome = this.home;
  #placedAngle = 0;
  #suspended?: { position: Vector; rotation: number; velocity: Vector };

  constructor(element: HTMLElement, settings: Settings) {
    this.element = element;
    this.settings = settings;
    this.pose = new Pose(element);
    this.layout = new ActorLayout(this);
    element.addEventListener('transitionrun', (event) => {
      if (event.target === element && /^(transl|rot)ate$/.test(event.propertyName))
        this.scene?.invalidate();
    });
  }

  protected abstract bodyOptions(): BodyOptions & { mass: number };
  /** Where its springs attach, as in `transform-origin`. */
  protected abstract get attachment(): string;

  get scene(): Scene | undefined {
    return this.settings.scene;
  }

  /** What all features have changed about it. */
  get overrides(): Overrides {
    return this.#layers.merged;
  }

  /** The element whose shape its body has. */
  get shownElement(): Element | undefined {
    return this.element;
  }

  /** Its outline at its body's size, if it has one. */
  get polygons(): Vector[][] | undefined {
    const { outline } = this.overrides;
    if (!outline) return undefined;
    const across = this.size.width / outline.width;
    const down = this.size.height / outline.height;
    // Sizes that are read from the screen are noisy, and a new shape would wake it.
    if (Math.abs(across - 1) + Math.abs(down - 1) < 0.001) return outline.polygons;
    if (across * down < 0.01) return undefined;
    return outline.polygons.map((each) => each.map(({ x, y }) => ({ x: across * x, y: down * y })));
  }

  get grab(): Grab {
    const { box, body, overrides, settings } = this;
    const isThere = box?.width && box.height && body && !body.parked && !overrides.detached;
    return isThere && !settings.locked && !overrides.covered
      ? narrowest(settings.grab, overrides.grab ?? 'both')
      : 'none';
  }

  get position(): Vector {
    this.scene?.clock.catchUp();
    return this.body?.position ?? { ...(this.#suspended?.position ?? this.home) };
  }

  /** Whether it has yet to be placed for the first time. */
  get isNew(): boolean {
    return !this.body && !this.#suspended;
  }

  get flying(): boolean {
    return !this.hung && !!this.body && distance(this.body.velocity, ZERO) > FLYING_SPEED;
  }

  get takesSwipes(): boolean {
    return !!this.overrides.takesSwipes;
  }

  /** Whether it is seen anywhere but where CSS lays it out. */
  get displaced(): boolean {
    if (!this.body || !this.box) return false;
    return this.overrides.detached ? !this.settings.hasState('gone') : this.pose.displaced;
  }

  get rotation(): number {
    return this.body?.rotation ?? this.#suspended?.rotation ?? this.startAngle;
  }

  /** As it is shown now. */
  get label(): string {
    this.#name = undefined;
    return this.lastLabel;
  }

  /** The same, without reading its content again unless that has been edited. */
  get lastLabel(): string {
    const { element, settings } = this;
    const given = settings.label ?? settings.authoredLabel;
    return typeof given === 'string' ? nameOf(element, given) : (this.#name ??= nameOf(element));
  }

  /** Its content, or what shows of that, may have changed. */
  forgetName(): void {
    this.#name = undefined;
  }

  get lag(): Vector {
    return this.body?.lag ?? ZERO;
  }

  get drag(): Drag | undefined {
    return this.#drag;
  }

  set drag(drag: Drag | undefined) {
    this.#drag = drag;
    this.settings.setState('grabbed', !!drag);
    this.scene?.noteHold(this);
  }

  /** Whether nothing has moved it since it was put at its start. */
  get isAtStart(): boolean {
    return this.#placedAt === this.scene?.clock.ticks;
  }

  /** Whether this pass will put it at its start. Valid once all members are measured. */
  get starting(): boolean {
    return this.body ? this.isAtStart && this.scene!.relaidOut : !this.#suspended;
  }

  /** Whether it is pinned, and this pass will take it to a new home. */
  get rehomed(): boolean {
    const moved =
      distance(this.home, this.#placedHome) > 0 || this.startAngle !== this.#placedAngle;
    return moved && !!this.box && this.bodyOptions().mass === Infinity && !this.drag;
  }

  /** Discards the body, so that this pass puts it at its start. */
  protected restart(): void {
    this.suspend();
    this.#suspended = undefined;
  }

  /** Goes to a new home between passes. */
  protected moveHome(home: Vector): void {
    this.start = this.home = this.#placedHome = home;
    this.body?.moveTo(home.x, home.y);
  }

  /** From now on it does not follow its start. */
  markMoved(): void {
    this.#placedAt = NaN;
  }

  /** For a move or a push from outside. */
  disturb(act: (body: Body) => void): void {
    this.scene?.whenCurrent(() => this.#disturbNow(act));
  }

  /** A push shows nothing at once, so a new item's waits for the pass. Many new items then share that. */
  push(impulse: Vector): void {
    const act = (body: Body) => body.applyImpulse(impulse.x, impulse.y);
    if (this.body || !Number.isFinite(impulse.x + impulse.y)) this.disturb(act);
    else this.scene?.afterPass(() => this.#disturbNow(act));
  }

  take(point: Vector, byKeyboard = false): Drag | undefined {
    const { scene } = this;
    if (!scene || this.drag) return undefined;
    scene.outsideChanges.check(this);
    const bodyDrag = new BodyDrag(scene, this);
    const events = dragEvents(scene);
    const behaviors = () => [
      bodyDrag,
      ...scene.features.all.flatMap(({ drag }) => drag ?? []),
      events,
    ];
    const drag = new DragSession<Actor>(this, point, behaviors, byKeyboard);
    if (!emit(this.element, 'spring-grab', detailOf(drag), true) || !this.body) return undefined;
    this.markMoved();
    this.#bodyDrag = bodyDrag;
    this.drag = drag;
    return drag.start();
  }

  /** Takes over the pose, the velocity and the drag of one that has just gone. */
  succeed(old: Actor): void {
    const { drag, position, layout } = old;
    const scrolled = old.overrides.lifted ? ZERO : layout.scrolledBy;
    if (!old.isAtStart && old.#suspended)
      this.#suspended = {
        ...old.#suspended,
        position: { x: position.x + scrolled.x, y: position.y + scrolled.y },
      };
    this.box = old.box;
    if (!drag) return;
    drag.subject = this;
    this.#bodyDrag = old.#bodyDrag;
    this.drag = drag;
    old.drag = undefined;
  }

  /** Has a drag apply its constraints anew. */
  pullAgain(): void {
    if (this.drag) this.#bodyDrag!.pull(this.drag);
  }

  /** Replaces the overrides that go by this name, or with nothing removes them. */
  override(owner: string, overrides?: Overrides): void {
    this.#layers.set(owner, overrides, this.scene?.features.names ?? []);
    this.#configure();
  }

  measure(scene: Scene): void {
    const { element, settings, layout, box: before } = this;
    const { space } = scene;
    this.hung = false;
    scene.painter.checkPose(this);
    this.pose.invalidate();
    const fault = settings.immovableBecause;
    if (fault) scene.diagnostics.add(element, fault);
    const box = (this.box = !fault && element.checkVisibility() ? layout.measure() : undefined);
    layout.note(box, before);
    if (layout.isResized && box && before) scene.resized++;
    scene.relaidOut ||= layout.isResized;
    if (layout.isResized) this.forgetName();
    if (!box) return;
    if (before && distance(box.centre, before.centre) < NOISE) box.centre = before.centre;
    else scene.relaidOut = true;

    this.pivot = resolvePivot(this.attachment, box, element);
    this.start = this.home = this.positioned
      ? {
          x: resolveLength(settings.x ?? '50%', space.width, element),
          y: resolveLength(settings.y ?? '50%', space.height, element),
        }
      : box.centre;
  }

  /** Between passes, for one that has been scrolled and must not move with that. */
  remeasure(): void {
    const { scene, box: before } = this;
    if (!scene || !before || this.positioned) return;
    scene.space.locate();
    const box = (this.box = { ...before, centre: this.layout.measure().centre });
    if (this.start === this.home) this.start = box.centre;
    this.home = box.centre;
    this.layout.note(box, before);
    scene.edits.withoutObserving(() => this.paint(true));
  }

  get positioned(): boolean {
    return (this.settings.x ?? this.settings.y) !== undefined;
  }

  place(scene: Scene): void {
    const { box, startAngle } = this;
    if (!box) {
      this.suspend();
      if (this.pose.displaced) this.#clearPose();
      return this.drag?.cancel();
    }
    const start = (this.start ??= this.home);
    const isNew = !this.body;
    this.restarted = this.starting;
    const body = (this.body ??= scene.world.addBody());
    this.#configure();

    if (isNew && this.#suspended) {
      body.moveTo(this.#suspended.position.x, this.#suspended.position.y, this.#suspended.rotation);
      body.velocity = this.#suspended.velocity;
    }
    if (this.restarted || this.rehomed) body.moveTo(start.x, start.y, startAngle);
    else if (!isNew) this.layout.follow(body, scene);
    if (this.restarted) this.#placedAt = scene.clock.ticks;
    if (isNew && this.drag) this.#bodyDrag!.start(this.drag);
    this.#suspended = undefined;
    // A change of home during a drag waits for its end.
    if (this.drag) return;
    this.#placedHome = this.home;
    this.#placedAngle = startAngle;
  }

  #disturbNow(act: (body: Body) => void): void {
    this.markMoved();
    for (const feature of this.scene?.features.all ?? []) feature.disturb?.(this);
    if (this.body) act(this.body);
    this.scene?.clock.refresh();
  }

  #clearPose(): void {
    this.pose.clear();
    this.settings.setState('displaced', false);
  }

  #configure(): void {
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
    const { body, box, settings } = this;
    if (!body || !box) return;
    const { rotation } = body;
    // A body sleeps a hair short of level, which would blur its text.
    this.pose.write(box, body.position, Math.abs(rotation) > 0.1 || body.awake ? rotation : 0);
    settings.setState('displaced', this.pose.displaced);
    if (hasOnlyMoved) return;
    settings.setState('posed', true);
    settings.setState('moving', body.awake);
    settings.setState('parked', body.parked);
  }

  suspend(): void {
    const { body } = this;
    if (body)
      this.#suspended = {
        position: body.position,
        rotation: body.rotation,
        velocity: body.velocity,
      };
    body?.remove();
    this.body = undefined;
    this.settings.setState('moving', false);
  }

  forget(): void {
    this.drag?.cancel();
    this.suspend();
    this.#suspended = this.box = undefined;
    this.layout.clear();
    this.#clearPose();
    describeActor(this);
    this.settings.setState('parked', false);
  }
}
