import type { Length } from '../../dom/lengths.js';
import {
  combine,
  distance,
  minus,
  plus,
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
import { SkippedMoves } from './skipped-moves.js';
import { DEFAULT_RATES, ratesOf, type HomingContext } from './steering.js';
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
    /** From its home to where it was then seen, if that differs. */
    readonly seenOffset?: Vector;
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
  readonly #skipped: SkippedMoves;
  /** Those that this pass has woken. */
  readonly #woken: Item[] = [];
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
    this.#skipped = new SkippedMoves(scene);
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
      else if (item.placement.isNew && !this.#controllers.has(item)) item.placement.makeDormant();
      if (!item.placement.isDormant) this.#control(item);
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
    const { isUnseen } = this.#skipped;
    const isScrolledIn = scrolledInAmong(scene);
    const sizes = springsSizes && scene.resized <= MOST_RESIZED;
    for (const item of itemsOf(scene)) {
      const { box, home, layout, host } = item;
      if (!item.placement.isDormant || !box) continue;
      if (item.placement.isNew && host.seenOffset)
        item.placement.standAt(plus(home, host.seenOffset));
      const from = item.placement.lastSeenAt;
      const moves = !!from && distance(from, home) >= NOISE;
      if (from && !moves && !layout.isResized) continue;
      const willMove = from
        ? moves || sizes
        : entering && !(item.placement.isNew && (host.wasInPage || isScrolledIn(item)));
      const start = from ? plus(from, this.#skipped.offsetOf(item)) : entranceOf(home);
      if (animates && willMove && !isUnseen(item, start, home)) {
        item.activate();
        this.#woken.push(item);
      } else {
        clock.noteJump();
        if (animates && moves) this.#skipped.add(item, minus(from, home));
      }
    }
    const perspective = new Perspective(panel);
    this.#context = { perspective, layered: this.#isLayered, entering, springsSizes, isUnseen };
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
    for (const item of this.#woken.splice(0)) this.#skipped.join(item);
    this.#skipUnseen(controllers);
    this.#releaseIdle();
    this.#skipped.start(this.#controllers.size > 0 && !scene.clock.visibility.reducedMotion);
  }

  rest(): void {
    this.#skipped.clear();
    this.#releaseIdle();
  }

  reset(): void {
    this.#height.stop();
    this.#skipped.clear();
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
    const reads = this.#changing.map((each) => each.play(playback));
    for (const animate of reads.map((read) => read())) animate();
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

  /** For items that keep their bodies, such as those with `swipe`. */
  #skipUnseen(controllers: HomingController[]): void {
    const moves = controllers.flatMap(({ item, destination: to }) => {
      const from = item.body?.position;
      const isUnseen =
        to && from && distance(from, to) >= NOISE && this.#skipped.isUnseen(item, from, to);
      return isUnseen && !item.startAngle ? { item, from, to } : [];
    });
    for (const { item, from, to } of moves) {
      item.body!.moveTo(to.x, to.y);
      this.#skipped.add(item, minus(from, to));
    }
  }

  /** Lets those that stand at home do without their bodies. */
  #releaseIdle(): void {
    const controllers = [...this.#controllers.values()];
    const idle = controllers.filter((each) => this.#mayBeDormant(each.item) && each.isIdle);
    this.#scene.edits.withoutObserving(() => {
      for (const { item } of idle) {
        item.placement.makeDormant();
        this.#controllers.get(item)!.stop();
        this.#controllers.delete(item);
      }
    });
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

/** Tells the rows that a virtual list has only mounted: their `index` is beyond those of the rows that it had. */
function scrolledInAmong(scene: Scene): (item: Item) => boolean {
  let known: number[] | undefined;
  return ({ options: { index } }) => {
    if (index === undefined) return false;
    known ??= itemsOf(scene).flatMap((each) =>
      each.placement.isNew ? [] : (each.options.index ?? []),
    );
    return known.every((each) => each < index) || known.every((each) => each > index);
  };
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
