import type { Length } from '../../dom/lengths.js';
import {
  combine,
  distance,
  type Forecast,
  type Memento,
  type SpringRates,
  type Vector,
} from '../../engine/plugin-api.js';
import { NOISE } from '../../scene/actor-layout.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { watchContent } from './content-observer.js';
import { entranceOf, HomingController } from './homing-controller.js';
import { MOST_RESIZED } from './item-size.js';
import { overlapping } from './overlaps.js';
import { PanelHeight } from './panel-height.js';
import { Perspective } from './perspective.js';
import { DEFAULT_RATES, isPathSeen, ratesOf, type HomingContext } from './steering.js';
import { Vacancies } from './vacancies.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly homing: boolean;
    readonly leaving: boolean;
    readonly depth: Length;
  }
  interface ItemHost {
    /** Whether it was seen as plain HTML before it became an item. */
    readonly wasInPage?: boolean;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    homing: {
      /** Where it is seen when it has that place in the layout. */
      project: (place: Vector) => Vector;
      /** It collides even if the panel does not say so. */
      collides?: boolean;
    };
  }
}
declare module '../../scene/scene.js' {
  interface PanelOptions {
    readonly loose: boolean;
  }
}

const needsController = ({ options: { homing, leaving, depth } }: Item): boolean =>
  homing || leaving || !!depth;

/**
 * `homing`, `leaving`, `depth` and `loose`: items spring to where the layout has them. An item that
 * only follows the layout is dormant, except while it moves in sight.
 */
export default class Homing implements Feature {
  readonly needsFrames = false;
  readonly #scene: Scene;
  readonly #height: PanelHeight;
  readonly #vacancies: Vacancies;
  /** A dormant item has none. */
  readonly #controllers = new Map<Member, HomingController>();
  /** The few that a frame has to visit. */
  #changing: HomingController[] = [];
  #exiting: HomingController[] = [];
  /** Nothing from the start of a pass until it has woken the items that are to move. */
  #context?: HomingContext;
  /** Whether any item has a depth, which gives each of them a `z-index`. */
  #isLayered = false;
  /** What the first pass finds is simply there, and does not enter. */
  #hadPass = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#height = new PanelHeight(scene);
    watchContent(scene);
    this.#vacancies = new Vacancies(scene);
  }

  get needsBodies(): boolean {
    return this.#scene.panel.loose;
  }

  prepare(scene: Scene): void {
    const items = itemsOf(scene);
    this.#context = undefined;
    this.#isLayered = items.some(({ options }) => options.depth);
    for (const item of items) {
      if (!this.#mayBeDormant(item)) item.activate();
      else if (item.isNew && !this.#controllers.has(item)) item.makeDormant();
      if (!item.isDormant) this.#control(item);
    }
    this.#vacancies.prepare([...this.#controllers.values()]);
    this.#height.prepare();
  }

  measure(): void {
    this.#height.measure();
  }

  /** Wakes the dormant items that will be seen to come, to move or to change size. */
  arrange(scene: Scene): void {
    const { panel, clock, members, isLate } = scene;
    const entering = clock.isSeen && this.#hadPass && document.readyState !== 'loading';
    const springsSizes = entering && !isLate && !members.byResize && !this.#height.hasNewWidth;
    const animates = clock.isSeen && (panel.paused || !clock.visibility.reducedMotion);
    const sizes = springsSizes && scene.resized <= MOST_RESIZED;
    for (const item of itemsOf(scene)) {
      const { box, home, layout } = item;
      if (!item.isDormant || !box) continue;
      const from = item.lastSeenAt;
      if (from && !layout.isResized && distance(from, home) < NOISE) continue;
      const isEntering = entering && !(item.isNew && item.host.wasInPage);
      const willMove = from ? sizes || distance(from, home) >= NOISE : isEntering;
      if (animates && willMove && isPathSeen(item, from ?? entranceOf(home), home)) item.activate();
      else clock.noteJump();
    }
    const perspective = new Perspective(panel);
    this.#context = { perspective, layered: this.#isLayered, entering, springsSizes };
  }

  update(scene: Scene): void {
    const { panel, members, relaidOut } = scene;
    const context = this.#context!;
    const controllers = members.actors.flatMap((actor) => this.#controllers.get(actor) ?? []);
    panel.setState('layered', context.layered);
    const crowded = panel.collide ? crowdedAmong(controllers, context.perspective) : undefined;
    for (const each of controllers) each.update(context, !!crowded?.has(each));
    const followsItems = panel.hasState('list') && !panel.hasState('positioned');
    this.#height.update(
      followsItems ? panelRates(scene) : undefined,
      context.springsSizes && relaidOut,
    );
    this.#exiting = controllers.filter(({ isExitPending }) => isExitPending);
    this.#hadPass = true;
    this.rest();
  }

  /** Lets those that stand at home do without their bodies. */
  rest(): void {
    const controllers = [...this.#controllers.values()];
    const idle = controllers.filter((each) => this.#mayBeDormant(each.item) && each.isIdle);
    this.#scene.edits.withoutObserving(() => {
      for (const { item } of idle) {
        item.makeDormant();
        this.#controllers.get(item)!.stop();
        this.#controllers.delete(item);
      }
    });
  }

  reset(): void {
    this.#height.stop();
    this.#hadPass = false;
  }

  activate(actor: Actor): void {
    if (actor instanceof Item) this.#control(actor)?.begin(this.#context);
  }

  retarget(actor: Actor): void {
    this.#controllers.get(actor)?.retarget();
  }

  takeOverFrom(item: Item, old: Item): void {
    const predecessor = this.#controllers.get(old);
    if (predecessor && needsController(item))
      this.#controllers.set(item, new HomingController(item, this.#scene, predecessor));
  }

  drainEvents(): (() => void)[] {
    const exits = this.#exiting.flatMap((each) => each.takeEvent() ?? []);
    if (exits.length) this.#vacancies.noteExits();
    return exits;
  }

  draw(_: Scene, byTime?: boolean): void {
    const controllers = byTime ? this.#changing : [...this.#controllers.values()];
    for (const controller of controllers) controller.paint();
    this.#changing = controllers.filter(({ isChanging }) => isChanging);
    this.#height.paint();
  }

  eventsIn(forecast: Forecast): number[] {
    return this.#exiting.flatMap((each) =>
      each.isExitPending ? (each.exitIn(forecast) ?? []) : [],
    );
  }

  play(playback: Playback): void {
    for (const finish of this.#changing.map((each) => each.play(playback))) finish();
    this.#height.sprung?.play(playback);
  }

  leave(member: Member): void {
    const controller = this.#controllers.get(member);
    if (!controller) return;
    controller.stop();
    this.#changing = this.#changing.filter((each) => each !== controller);
    this.#exiting = this.#exiting.filter((each) => each !== controller);
    this.#controllers.delete(member);
  }

  save(): Memento {
    return combine([...this.#controllers.values()].flatMap((each) => each.save() ?? []));
  }

  #mayBeDormant(item: Item): boolean {
    return item.mayBeDormant && !this.#isLayered && !item.isOverriddenBeyond('homing');
  }

  #control(item: Item): HomingController | undefined {
    if (needsController(item) && !this.#controllers.has(item))
      this.#controllers.set(item, new HomingController(item, this.#scene));
    return this.#controllers.get(item);
  }
}

/** A panel's edge moves as its items do, and so keeps up with the last of them. */
function panelRates(scene: Scene): SpringRates {
  const last = itemsOf(scene).findLast(needsController);
  return last ? ratesOf(last.options) : DEFAULT_RATES;
}

function crowdedAmong(all: HomingController[], perspective: Perspective): Set<HomingController> {
  const placed = all.filter(({ homing, item }) => homing && item.body && !item.options.leaving);
  const footprints = placed.map(({ item: { home, box, startAngle, options }, depth }) => {
    const { width, height } = box!;
    const diameter = options.shape === 'circle' && Math.max(width, height);
    return {
      ...perspective.project(home, depth),
      width: (diameter || width) * perspective.scaleAt(depth),
      height: (diameter || height) * perspective.scaleAt(depth),
      angle: startAngle,
    };
  });
  return new Set([...overlapping(footprints)].map((index) => placed[index]));
}
