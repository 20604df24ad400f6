import type { Home, Homes } from '../../engine/homes.js';
import type { Body, BodyOptions } from '../../engine/index.js';
import { clamp, RADIANS_PER_DEGREE, sine, type Vector } from '../../engine/math.js';
import { combine } from '../../engine/history/combine.js';
import type { Memento } from '../../engine/plugin.js';
import { putToSleep } from '../../engine/sleep.js';
import { SIDES } from '../../engine/state.js';
import { MAX_TILT } from '../../engine/tuning.js';
import { resolveLength } from '../../render/lengths.js';
import type { Actor } from '../actor.js';
import { emit } from '../events.js';
import type { Scene } from '../scene.js';
import { Appearance } from './appearance.js';
import { Dial } from './dial.js';
import type { Perspective } from './perspective.js';
import { pullOf, springOf, WEIGHTLESS, type HomingElement } from './pull.js';

/** A leaving item heads this many px down on this spring, and has faded while it still gains speed. */
const FALL = 260;
const FALL_PULL = springOf(1.8, 0);
/** px below its place from which an item enters. */
const RISE = 70;
/** Presence aims past both ends of 0 to 100, so that a fade has no long tail. */
const PRESENT = 110;
const ABSENT = -10;
const FADE_PULL = springOf(0.6, 0);
/** The most px/s and radians a second with which an item lets go, so that rows tumble. */
const SLIP_SPEED = 170;
const SLIP_SPIN = 6;
/** The `z-index` of an item at depth 0 among deep ones, and of a held one. */
const SCREEN_LAYER = 1000;
const HELD_LAYER = 10_000;

/** What the panel as a whole says about one of its items in this pass. */
export interface Situation {
  perspective: Perspective;
  /** Where the layout, or the preview of a sort, has it. */
  place: Vector;
  passes: Home['passes'];
  /** Whether an item that is new comes in from below, and is not simply there. */
  entering: boolean;
  /** Whether any item has a depth. */
  layered: boolean;
}

/** The motion of one item with `homing`, `leaving` or `depth`. */
export class Homer {
  readonly actor: Actor<HomingElement>;
  readonly #scene: Scene;
  readonly #homes: Homes;
  readonly #running = new AbortController();
  readonly #appearance: Appearance;
  readonly #presence: Dial;
  readonly #depth: Dial;
  #situation?: Situation;
  #body?: Body;
  /** Whether it has yet to be seen, or to be seen again. */
  #away: boolean;
  #owesExit = false;
  #leaving = false;
  #fallsTo?: Vector;
  #pulled = false;

  constructor(actor: Actor<HomingElement>, scene: Scene, homes: Homes) {
    this.actor = actor;
    this.#scene = scene;
    this.#homes = homes;
    this.#away = !actor.body;
    this.#appearance = new Appearance(actor.element);
    this.#presence = new Dial(scene.world, homes, PRESENT);
    this.#depth = new Dial(scene.world, homes, 0);
  }

  /** Whether it has a home to go to. What hangs on a line, snaps or scrolls has another place. */
  get homing(): boolean {
    const { element, start, home } = this.actor;
    return !!element.homing && start === home && !element.snap && !element.bounds;
  }

  get depth(): number {
    const { element } = this.actor;
    return resolveLength(element.depth ?? 0, this.#scene.space.width, element);
  }

  get #opacity(): number {
    return clamp(this.#presence.value / 100, 0, 1);
  }

  /** Before the layout is measured. */
  prepare(): void {
    const { element, box } = this.actor;
    if (this.#leaving === !!element.leaving) return;
    this.#leaving = !this.#leaving;
    this.#owesExit = this.#leaving && !this.#away;
    this.#appearance.setLeaving(this.#leaving, box);
  }

  update(situation: Situation): void {
    const { actor, depth } = this;
    const { body, element } = actor;
    this.#away ||= !actor.box;
    if (!body) return;
    // Also after a reset, and after a change of layout before the clock has started.
    const afresh = this.#away || actor.untouched;
    const entering = this.#away && situation.entering;
    this.#situation = situation;
    this.#body = body;
    element.setState('homing', this.homing);

    if (afresh) this.#depth.jumpTo(depth);
    else this.#depth.turnTo(depth, pullOf(element));
    if (this.#leaving) {
      this.#leave(body, afresh);
    } else {
      const returning = !!this.#fallsTo;
      this.#fallsTo = undefined;
      this.#steer(body, situation);
      if (this.#pulled ? afresh : returning && this.#away) this.#appear(body, entering);
      else if (afresh) this.#presence.jumpTo(PRESENT);
      this.#presence.turnTo(PRESENT, FADE_PULL);
      this.#away = false;
    }
    // From here on it travels. A panel that nobody has seen yet may as well jump.
    const { panel, clock } = this.#scene;
    if (this.homing && (panel.paused || clock.surroundings.started)) actor.touch();
  }

  paint(): void {
    if (!this.#situation) return;
    const { perspective, layered } = this.#situation;
    const scale = Math.round(perspective.scaleAt(this.#depth.value) * 1e4) / 1e4;
    const layer = this.actor.drag ? HELD_LAYER : Math.round(SCREEN_LAYER * scale);
    this.#appearance.show(this.#opacity, scale, layered ? layer : undefined);
  }

  /** Once a leaving item has faded: stops it, and tells the author that it can go. */
  takeIncident(): (() => void) | undefined {
    const { body, element } = this.actor;
    if (!body || !this.#owesExit || this.#opacity > 0) return undefined;
    this.#owesExit = false;
    this.#leave(body, true);
    const island = body.state.islandOf[body.id];
    if (island && !island.links.length) putToSleep(body.state, island);
    return () => {
      this.#appearance.applyNow();
      emit(element, 'spring-exit', {});
    };
  }

  /** Only the end of a fade changes it between one edit and the next. */
  save(): Memento | undefined {
    if (!this.#leaving) return undefined;
    const [away, fallsTo] = [this.#away, this.#fallsTo];
    const restore = () => ([this.#away, this.#fallsTo] = [away, fallsTo]);
    return combine([this.#presence.save(), this.#depth.save(), { bytes: 0, restore }]);
  }

  get stopped(): AbortSignal {
    return this.#running.signal;
  }

  /** When the item has left the scene. */
  stop(): void {
    this.#running.abort();
    this.#presence.jumpTo(PRESENT);
    this.#depth.jumpTo(0);
    this.#appearance.clear();
    this.actor.element.setState('homing', false);
    if (this.#body?.exists) this.#letGo(this.#body, {});
  }

  #leave(body: Body, atOnce: boolean): void {
    const { x, y } = body.position;
    if (atOnce) {
      this.#presence.jumpTo(ABSENT);
      if (body.velocity.x || body.velocity.y) body.moveTo(x, y);
      this.#away = true;
    }
    this.#presence.turnTo(ABSENT, FADE_PULL);
    this.#fallsTo = atOnce ? { x, y } : (this.#fallsTo ?? { x, y: y + FALL });
    this.actor.axis = 'none';
    this.#pullTo(
      body,
      { ...this.#fallsTo, angle: 0, pull: FALL_PULL.pull, passes: 'everything' },
      { airDrag: FALL_PULL.drag, gravity: WEIGHTLESS, turn: 'none' },
    );
  }

  #steer(body: Body, { perspective, place, passes }: Situation): void {
    const { element, box, startAngle } = this.actor;
    const scale = perspective.scaleAt(this.#depth.goal);
    const size = scale === 1 ? {} : { width: box!.width * scale, height: box!.height * scale };
    if (this.actor.axis === 'none') this.actor.axis = undefined;
    if (!this.homing) {
      if (this.#pulled) this.#letGo(body, size);
      else if (!element.snap && !element.bounds) this.#override(size);
      return;
    }
    if (this.#scene.panel.loose) {
      const slipping = this.#pulled;
      this.#letGo(body, { ...size, gravity: null });
      if (slipping) slip(body);
      return;
    }
    const { pull, drag } = pullOf(element);
    const tooSteep = Math.abs(startAngle) * RADIANS_PER_DEGREE > MAX_TILT;
    const point = perspective.project(place, this.#depth.goal);
    this.#pullTo(
      body,
      { ...point, angle: startAngle, pull, passes },
      {
        ...size,
        ...(tooSteep && element.turn === 'upright' && { turn: 'free' }),
        airDrag: drag,
        gravity: element.gravity ?? WEIGHTLESS,
        friction: 0,
      },
    );
    // Neither of these can be pulled there.
    if (this.actor.drag) return;
    if (body.mass === Infinity) body.moveTo(point.x, point.y, startAngle);
    else if (element.turn === 'none' && Math.abs(body.rotation - startAngle) > 1e-9)
      body.moveTo(body.position.x, body.position.y, startAngle);
  }

  #appear(body: Body, entering: boolean): void {
    const { x, y } = this.#pulled ? this.#homes.placeOf(body) : this.actor.start!;
    const rises = entering && this.#pulled && body.mass < Infinity;
    body.moveTo(x, y + (rises ? RISE : 0), this.actor.startAngle);
    this.#presence.jumpTo(entering ? 0 : PRESENT);
  }

  #pullTo(body: Body, home: Home, options: BodyOptions): void {
    this.#pulled = true;
    this.#override({ ...options, walls: [] });
    this.#homes.set(body, home);
  }

  #letGo(body: Body, options: BodyOptions): void {
    this.#pulled = false;
    this.actor.axis = undefined;
    this.#override(options);
    body.set({ walls: SIDES });
    this.#homes.set(body);
  }

  #override(options: BodyOptions): void {
    this.actor.overrides = options;
    this.actor.configure();
  }
}

/** A nudge that looks random, and is the same each time. */
function slip(body: Body): void {
  const { x, y } = body.velocity;
  body.velocity = {
    x: x + SLIP_SPEED * sine(body.id * 12.9898),
    y: y + SLIP_SPEED * sine(body.id * 4.1414),
  };
  body.state.bodies.columns.spin[body.id] += SLIP_SPIN * sine(body.id * 78.233);
}
