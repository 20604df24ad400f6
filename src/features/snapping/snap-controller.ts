import { emit } from '../../dom/emit.js';
import { SNAP_CHANGE } from '../../dom/events.js';
import { isSameSize, NO_SIZE } from '../../dom/lengths.js';
import { announce, phrase } from '../../dom/messages.js';
import type { Axis } from '../../dom/scrollers.js';
import {
  clamp,
  correct,
  distance,
  magnitude,
  plus,
  setFence,
  shift,
  springRates,
  ZERO,
  type Body,
  type Fence,
  type Memento,
  type Vector,
} from '../../engine/plugin-api.js';
import {
  elasticTarget,
  hasRoom,
  MAX_OVERSCROLL,
  openTowards,
  soleAxisOf,
  within,
} from '../../input/elastic.js';
import { NOISE } from '../../scene/actor-layout.js';
import type { Drag } from '../../scene/drag.js';
import type { Item } from '../../scene/item.js';
import type { Scene } from '../../scene/scene.js';
import { Cover } from './cover.js';
import { forwardsOf } from './cover-box.js';
import { brake, frequencyFor, landingOf } from './landing.js';
import { eachAxis, lengthOf, rangeAround, slackOf, UNBOUNDED, wallRange } from './range.js';
import { listenForFocus, reveal } from './reveal.js';
import { SnapIndex } from './snap-index.js';
import {
  checkStops,
  groupsOf,
  keep,
  repeated,
  stopsOf,
  successorOf,
  type KeptStop,
  type Matches,
  type Stop,
  type Stops,
} from './stops.js';
import { WheelScroll } from './wheel.js';

/** Per second, for an item with `bounds` and no `air-drag` given: about that of native scrollers. */
const SCROLLER_DRAG = 2.5;
/** It has landed, for `spring-snap`, within this many px and below this many px/s. */
export const LANDED_DISTANCE = 0.5;
const LANDED_SPEED = 10;

interface Goal {
  point: Vector;
  stop?: KeptStop;
  frequency: number;
  /** Whether `spring-snap` has been fired for it, or is not to be. */
  reported?: boolean;
}

/** Takes one item with `snap` or `bounds` to where it is heading. */
export class SnapController {
  readonly item: Item;
  /** Where its centre can rest: by its `bounds`, or else by the walls. */
  range = UNBOUNDED;
  cover?: Cover;
  /** With `bounds`: the indices of its stops, those at one place together. */
  groups: number[][] = [];
  readonly #scene: Scene;
  readonly #wheel: WheelScroll;
  readonly #listening = new AbortController();
  #goal?: Goal;
  #body?: Body;
  /** Where it was heading when it was last caught on its way. */
  #headedFor?: Vector;
  /** Those of the panel and of itself at the last pass. */
  #sizes = [NO_SIZE, NO_SIZE];
  /** Its stop and its groups, as `SNAP_CHANGE` last told of them. */
  #told = '';
  readonly #snapIndex: SnapIndex;

  /** @param predecessor That of an item which this one goes on as. */
  constructor(item: Item, scene: Scene, predecessor?: SnapController) {
    this.item = item;
    this.#goal = predecessor && predecessor.#goal;
    this.#snapIndex = predecessor ? predecessor.#snapIndex : new SnapIndex();
    this.#scene = scene;
    item.override('snapping', { steered: true });
    this.#wheel = new WheelScroll(this, scene, this.#listening.signal);
    listenForFocus(this, scene, this.#listening.signal);
  }

  get covers(): boolean {
    return this.item.options.bounds === 'cover';
  }

  get loops(): boolean {
    return !!this.cover?.slides.loop;
  }

  /** Where it will come to rest. */
  get destination(): Vector {
    return this.#goal?.point ?? within(this.item.position, this.range);
  }

  /** The element that it is heading for, or lies on. */
  get target(): Element | undefined {
    return this.#goal?.stop?.target?.deref();
  }

  /** The index of the stop that it is on or heading for. With `bounds`, it is always near one. */
  get index(): number | undefined {
    const { body, options } = this.item;
    const stop = this.#goal?.stop;
    return (stop ?? (body && options.bounds && this.stops?.nearest(this.destination)))?.index;
  }

  get stops(): Stops | undefined {
    const { clock, painter, space } = this.#scene;
    // WebKit measures what is played by a running clock, so no two readings would agree.
    if (clock.isPlayed) {
      clock.takeBack();
      painter.paint();
    }
    space.locate();
    return this.#stopsAmong(new Map());
  }

  /** Before the layout is measured. */
  prepare(): void {
    if (!this.covers) this.cover?.stop();
    this.cover = this.covers ? (this.cover ?? new Cover(this, this.#scene)) : undefined;
    this.cover?.prepare();
  }

  /** After each pass, when sizes and targets may have changed. */
  update(matches: Matches): void {
    const { item, cover, range: before } = this;
    const { bounds } = item.options;
    const scene = this.#scene;
    const body = (this.#body = item.body!);
    const wasThere = distance(this.destination, item.position) < LANDED_DISTANCE;
    const { restarted } = item.placement;
    if (restarted) this.#snapIndex.hasStarted = false;
    if (item.drag && this.#goal) this.#headedFor = wasThere ? undefined : this.#goal.point;
    if (restarted || item.drag) this.#goal = undefined;
    if (cover) this.#shift(cover.measure());
    this.range = cover?.range ?? (bounds ? UNBOUNDED : wallRange(item.size, scene));

    const stops = this.#stopsAmong(matches);
    const all = (bounds && stops?.all()) || [];
    this.groups = groupsOf(all);
    if (!cover && all.length) this.range = rangeAround(all.map(({ point }) => point));
    setFence(body, cover && this.#openRange);
    checkStops(item, scene, stops);
    this.#followGoal(stops);
    if (stops && !item.drag) this.#followIndex(stops);

    // After a resize it must not be seen sliding back to cover the panel, or to its stop.
    const [panelSize, ownSize] = this.#sizes;
    this.#sizes = [scene.space, item.box!].map(({ width, height }) => ({ width, height }));
    const isPanelResized = !isSameSize(panelSize, scene.space, NOISE);
    const isResized = restarted || isPanelResized || !isSameSize(ownSize, item.box!, NOISE);
    const isNewRange = restarted || !isSameRange(before, this.range) || this.loops;
    const jumps = isResized && isNewRange && (wasThere || (cover && (restarted || isPanelResized)));
    const place = this.destination;
    if (jumps && bounds && !item.drag && distance(place, item.position) > 0)
      body.moveTo(place.x, place.y);
    this.#apply();
    cover?.update();
  }

  /** Whether it is a sheet, of which a move that way would show more. */
  opensTowards(axis: Axis, sign: number): boolean {
    const { position, box, options } = this.item;
    if (options.bounds !== 'stops' || !box) return false;
    const end = this.range[sign > 0 ? 'max' : 'min'][axis];
    const middle = lengthOf(this.#scene.space, axis) / 2;
    const hidden = sign * (middle - position[axis]) + lengthOf(box, axis) / 2 - middle;
    return hidden > 1 && sign * (end - position[axis]) > 1;
  }

  /** Where a drag pulls it to. */
  constrain(drag: Drag, point: Vector): Vector {
    if (!this.item.options.bounds) return point;
    return elasticTarget(drag, point, this.#openRange, (axis, sign) => this.#slackAt(axis, sign));
  }

  /** Lets go of where it was heading, for a grab, a push or a move from outside. */
  free(): void {
    if (!this.#goal) return;
    this.#goal = undefined;
    this.#apply();
  }

  /** On release: heads for a stop. Tells whether `snap-stop` has kept it from going further. */
  land(): boolean {
    const { body, options } = this.item;
    const stops = body && this.stops;
    const stopsAlways = options.snapStop === 'always';
    const landing = stops && landingOf(body, stops, this.#airDrag, stopsAlways, this.#headedFor);
    this.#headedFor = undefined;
    if (landing) this.#aim(body, landing.point, landing.stop);
    return !!landing?.isStopped;
  }

  glideTo(point: Vector, stop?: Stop, frequency?: number): void {
    // The hand has the last word, and whoever asked for this must hear it.
    if (this.item.drag) this.#told = '';
    this.item.applyExternalEdit((body) => this.#aim(body, point, stop, frequency));
  }

  /** Goes so many stops on, or back. Those at one place count as one. */
  glideBy(count: number): void {
    const { stops, destination } = this;
    const all = stops?.all();
    const index = this.index ?? stops?.nearest(destination)?.index;
    if (!stops || stops.isEmpty || index === undefined) return;
    let stop = all ? undefined : stops.at(index + count);
    if (all && this.loops) {
      const { axis } = this.cover!.slides.loop!;
      const heading = {
        x: 0,
        y: 0,
        [axis]: Math.sign(count) * (axis === 'x' ? -forwardsOf(this.item) : -1),
      };
      stop = stops.at(index);
      for (let left = Math.abs(count) % all.length; left > 0; left--)
        stop = stops.next(stop!.point, heading);
    } else if (all) {
      const groups = groupsOf(all);
      const now = groups.findIndex((group) => group.includes(index));
      stop = all[groups[clamp(now + count, 0, groups.length - 1)][0]];
    }
    if (stop) this.glideTo(stop.point, stop);
  }

  /** Says which stop it is heading for. */
  announce(): void {
    const stop = this.#goal?.stop;
    if (stop) announce(this.#scene, 'snap', { label: this.item.label, position: stop.index + 1 });
  }

  /** Shows what the page's address points at, if that is inside it. */
  revealLinked(): void {
    const linked = this.item.element.querySelector(':target');
    if (!linked) return;
    this.cover?.discardScroll();
    reveal(this, this.#scene, linked);
  }

  /** After time has moved: puts it exactly in place once it rests, and tells when it has landed. */
  takeEvent(): (() => void) | undefined {
    const { body, element, drag, options } = this.item;
    // Between stops there is no resting, as after a push.
    if (body?.awake && !drag && !this.#goal && options.bounds === 'stops') this.land();
    const goal = this.#goal;
    if (!body || drag || (!goal && !this.covers)) return undefined;
    const place = this.destination;
    const off = distance(body.position, place);
    if (off > LANDED_DISTANCE || magnitude(body.velocity.x, body.velocity.y) > LANDED_SPEED)
      return undefined;
    // Nothing can knock a cover off, so the frames in which it would creep to sleep are saved.
    if (goal && this.covers && body.awake) body.sleepIfAlone();
    if (!body.awake) correct(body, place);
    if (!goal?.stop || goal.reported) return undefined;
    const [target, { index }] = [this.target ?? null, goal.stop];
    goal.reported = true;
    return () => emit(element, 'spring-snap', { target, index });
  }

  /** Once it heads for another stop, or has other stops. */
  takeChange(): (() => void) | undefined {
    const { element, drag, options, body } = this.item;
    const goal = this.#goal;
    if (!options.bounds || !body || drag || (goal && !goal.stop)) return undefined;
    const news = `${goal?.stop!.index} ${this.groups.join(' ')}`;
    if (news === this.#told) return undefined;
    this.#told = news;
    return () => element.dispatchEvent(new Event(SNAP_CHANGE));
  }

  save(): Memento {
    const goal = this.#goal;
    return {
      bytes: 0,
      restore: () => {
        if (goal === this.#goal) return;
        this.#goal = goal;
        if (goal) goal.reported = false;
        this.#scene.invalidate();
      },
    };
  }

  /** When the item no longer has either attribute, or has left. */
  stop(): void {
    this.#listening.abort();
    this.cover?.stop();
    if (this.#body?.exists) setFence(this.#body);
    this.item.override('snapping');
  }

  #stopsAmong(matches: Matches): Stops | undefined {
    const { item, range } = this;
    const stops = item.options.snap && item.box && stopsOf(item, this.#scene, range, matches);
    const loop = this.cover?.slides.loop;
    return stops ? (loop ? repeated(stops, loop, this.destination) : stops) : undefined;
  }

  /** Its range, without the ends through which it can be swiped away. */
  get #openRange(): Fence {
    return openTowards(this.range, this.item.dataOf('swiping')?.directions);
  }

  get #airDrag(): number {
    const { panel } = this.#scene;
    const { airDrag, bounds } = this.item.options;
    return airDrag ?? panel.chosenAirDrag ?? (bounds ? SCROLLER_DRAG : panel.airDrag);
  }

  #slackAt(axis: Axis, sign: number): number {
    const { item, range, covers } = this;
    return covers ? MAX_OVERSCROLL : slackOf(item.size, this.#scene.space, range, axis, sign);
  }

  /** Its target may have moved or gone, or its range have shrunk. */
  #followGoal(stops?: Stops): void {
    const goal = this.#goal;
    if (goal?.stop) {
      const { point } = goal.stop;
      const stop = stops && successorOf(goal.stop, stops, this.item);
      goal.stop = stop && keep(stop);
      if (!stop) return void (this.#goal = undefined);
      const moved = eachAxis((axis) => goal.point[axis] + stop.point[axis] - point[axis]);
      const place = within(moved, stop.span);
      if (distance(place, goal.point) > NOISE) goal.point = place;
    } else if (goal) {
      goal.point = within(goal.point, this.range);
    }
  }

  /** Puts it on the stop that it starts on, and later has it glide to a new `snap-index`. */
  #followIndex(stops: Stops): void {
    const { item } = this;
    const body = item.body!;
    const isStart = !this.#snapIndex.hasStarted;
    const stop = this.#snapIndex.take(item, stops, this.loops);
    if (!stop || (!isStart && stop.index === this.#goal?.stop?.index)) return;
    const isUnseen = isStart && !(body.velocity.x || body.velocity.y);
    if (isUnseen) body.moveTo(stop.point.x, stop.point.y);
    if (!isStart) item.placement.markMoved();
    this.#aim(body, stop.point, stop);
    this.#goal!.reported = isUnseen;
  }

  /** Moves it, and all that it is heading for or held by. */
  #shift(by: Vector): void {
    const [{ item }, goal] = [this, this.#goal];
    if (distance(by, ZERO) < NOISE) return;
    shift(item.body!, by);
    // Its targets are measured from where it is seen.
    item.paint();
    if (item.drag) item.drag.takenAt = plus(item.drag.takenAt, by);
    this.#headedFor &&= plus(this.#headedFor, by);
    this.#wheel.shift(by);
    if (goal) goal.point = plus(goal.point, by);
    if (goal?.stop) goal.stop = { ...goal.stop, point: plus(goal.stop.point, by) };
  }

  #aim(body: Body, wanted: Vector, stop?: Stop, frequency?: number): void {
    const { bounds, snapStop } = this.item.options;
    const point = within(wanted, this.range);
    const rate =
      frequency ?? frequencyFor(body, point, bounds === 'stops' || snapStop === 'always');
    this.#goal = { point, stop: stop && keep(stop), frequency: rate };
    if (bounds === 'stops')
      brake(body, point, rate, this.#openRange, (axis, sign) => this.#slackAt(axis, sign));
    this.#apply();
  }

  #apply(): void {
    const { item, range, covers } = this;
    const { bounds, grab } = item.options;
    const goal = this.#goal;
    if (!item.body) return;
    // Colliders are worked out in a pass.
    if (!!goal !== !!item.dataOf('snapping')?.stackable && this.#scene.panel.collide)
      this.#scene.invalidate();
    const isBounded = !!bounds && range !== UNBOUNDED;
    const room = this.#openRange;
    const choosesAxis = isBounded && grab === 'both';
    item.override('snapping', {
      steered: true,
      data: { backdrop: covers, stackable: !!goal, range: isBounded ? range : undefined },
      claimsTouch: choosesAxis && hasRoom(room, 'x') && hasRoom(room, 'y'),
      grab: choosesAxis ? soleAxisOf(room) : undefined,
      isReadable: !!bounds,
      opensTowards: bounds === 'stops' ? (axis, sign) => this.opensTowards(axis, sign) : undefined,
      ...(isBounded && { hint: phrase(this.#scene.panel, 'snapHint') }),
      body: {
        ...(bounds && { gravity: ZERO, airDrag: this.#airDrag, walls: [], turn: 'none' }),
        ...(goal && { gravity: ZERO, friction: 0 }),
      },
      ...(goal && { target: { ...goal.point, ...springRates((2 * Math.PI) / goal.frequency, 0) } }),
    });
    // A pinned item takes no force, and has only its place to go by.
    if (goal && item.body.mass === Infinity) item.body.moveTo(goal.point.x, goal.point.y);
  }
}

const isSameRange = (a: Fence, b: Fence): boolean =>
  !(distance(a.min, b.min) > NOISE || distance(a.max, b.max) > NOISE);
