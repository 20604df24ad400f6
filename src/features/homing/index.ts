import type { Length } from '../../dom/lengths.js';
import { combine, type Forecast, type Memento, type SpringRates } from '../../engine/plugin-api.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { watchContent } from './content-observer.js';
import { HomingController } from './homing-controller.js';
import { overlapping } from './overlaps.js';
import { PanelHeight } from './panel-height.js';
import { Perspective } from './perspective.js';
import { DEFAULT_RATES, ratesOf } from './steering.js';
import { Vacancies } from './vacancies.js';

declare module '../../scene/item.js' {
  interface ItemSettings {
    readonly homing: boolean;
    readonly leaving: boolean;
    /** Whether it was seen as plain HTML before it became an item. */
    readonly wasInPage?: boolean;
    readonly depth: Length;
    readonly stiffness?: number;
    readonly damping?: number;
    readonly period: number;
    readonly bounce: number;
  }
}
declare module '../../scene/scene.js' {
  interface PanelSettings {
    readonly loose: boolean;
  }
}

const needsController = ({ settings: { homing, leaving, depth } }: Item): boolean =>
  homing || leaving || !!depth;

/** `homing`, `leaving`, `depth` and `loose`: items spring to where the layout has them. */
export default class Homing implements Feature {
  readonly needsFrames = false;
  readonly #scene: Scene;
  readonly #height: PanelHeight;
  readonly #vacancies: Vacancies;
  readonly #controllers = new Map<Member, HomingController>();
  /** The few that a frame has to visit. */
  #changing: HomingController[] = [];
  #exiting: HomingController[] = [];
  /** What the first pass finds is simply there, and does not enter. */
  #hadPass = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#height = new PanelHeight(scene);
    watchContent(scene);
    this.#vacancies = new Vacancies(scene);
  }

  prepare(scene: Scene): void {
    const items = itemsOf(scene);
    for (const item of items) {
      if (needsController(item) && !this.#controllers.has(item))
        this.#controllers.set(item, new HomingController(item, scene));
    }
    this.#vacancies.prepare([...this.#controllers.values()]);
    this.#height.prepare();
  }

  measure(): void {
    this.#height.measure();
  }

  update({ panel, members, clock, relaidOut, isLate }: Scene): void {
    const controllers = members.actors.flatMap((actor) => this.#controllers.get(actor) ?? []);
    const perspective = new Perspective(panel);
    const layered = controllers.some(({ item }) => item.settings.depth);
    panel.setState('layered', layered);
    const crowded = panel.collide ? crowdedAmong(controllers, perspective) : undefined;
    const isSeen = panel.paused || clock.visibility.started;
    const entering = isSeen && this.#hadPass && document.readyState !== 'loading';
    const springsSizes = entering && !isLate && !members.byResize && !this.#height.hasNewWidth;
    for (const each of controllers)
      each.update({ perspective, layered, entering, springsSizes, crowded: !!crowded?.has(each) });
    const followsItems = panel.hasState('list') && !panel.hasState('positioned');
    this.#height.update(
      followsItems ? panelRates(controllers) : undefined,
      springsSizes && relaidOut,
    );
    this.#exiting = controllers.filter(({ isExitPending }) => isExitPending);
    this.#hadPass = true;
  }

  reset(): void {
    this.#height.stop();
  }

  retarget(actor: Actor): void {
    this.#controllers.get(actor)?.retarget();
  }

  succeed(item: Item, old: Item): void {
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
    controller?.stop();
    this.#changing = this.#changing.filter((each) => each !== controller);
    this.#exiting = this.#exiting.filter((each) => each !== controller);
    this.#controllers.delete(member);
  }

  save(): Memento {
    return combine([...this.#controllers.values()].flatMap((each) => each.save() ?? []));
  }
}

/** A panel's edge moves as its items do, and so keeps up with the last of them. */
const panelRates = (all: HomingController[]): SpringRates =>
  all.length ? ratesOf(all.at(-1)!.item.settings) : DEFAULT_RATES;

function crowdedAmong(all: HomingController[], perspective: Perspective): Set<HomingController> {
  const placed = all.filter(({ homing, item }) => homing && item.body && !item.settings.leaving);
  const footprints = placed.map(({ item: { home, box, startAngle, settings }, depth }) => {
    const { width, height } = box!;
    const diameter = settings.shape === 'circle' && Math.max(width, height);
    return {
      ...perspective.project(home, depth),
      width: (diameter || width) * perspective.scaleAt(depth),
      height: (diameter || height) * perspective.scaleAt(depth),
      angle: startAngle,
    };
  });
  return new Set([...overlapping(footprints)].map((index) => placed[index]));
}
