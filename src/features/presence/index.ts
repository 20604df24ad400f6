import { combine, type Forecast, type Memento } from '../../engine/plugin-api.js';
import type { Effect } from '../../presence/fade.js';
import { takeOver, traceFor } from '../../presence/identities.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Appearance } from '../../scene/placement.js';
import type { Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { playTogether } from '../../scene/style-factor.js';
import { PresenceController } from './presence-controller.js';
import { Vacancies } from './vacancies.js';
import { scrolledInAmong, watchScrolls } from './virtual-rows.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly leaving: boolean;
    readonly enter: Effect;
    readonly exit: Effect;
  }
  interface ItemHost {
    /** Whether it was seen as plain HTML before it became an item. */
    readonly wasInPage?: boolean;
  }
}
declare module '../../scene/features.js' {
  interface FeatureTypes {
    presence: Presence;
  }
}

/** `enter`, `exit` and `leaving`: how items that are in the DOM come and go. */
export default class Presence implements Feature {
  readonly #scene: Scene;
  readonly #vacancies: Vacancies;
  /** An item that is simply there has none. */
  readonly #controllers = new Map<Member, PresenceController>();
  /** The few that a frame has to visit. */
  #changing: PresenceController[] = [];
  #exiting: PresenceController[] = [];

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#vacancies = new Vacancies(scene);
    watchScrolls(scene);
  }

  /** Two animations of one `scale` cannot both be played. */
  get needsFrames(): boolean {
    return this.#changing.some(({ fade, item }) => fade.scales && item.host.hasState('deep'));
  }

  enlist({ shown }: Scene): void {
    if (shown) return;
    this.#vacancies.clear();
    this.#changing = [];
    this.#exiting = this.#exiting.filter(({ item }) => this.#controllers.has(item));
  }

  prepare(scene: Scene): void {
    this.#releaseWhole();
    for (const item of itemsOf(scene)) if (item.options.leaving) this.#control(item);
    this.#vacancies.prepare([...this.#controllers.values()]);
  }

  arrange(scene: Scene): void {
    const hasEntrances = scene.clock.showsEdits && scene.clock.animates;
    const isScrolledIn = scrolledInAmong(scene);
    for (const item of itemsOf(scene)) {
      const { placement, options, host } = item;
      const trace = placement.isAppearing && !options.leaving && traceFor(item);
      if (trace) takeOver(item, trace);
      const fade = placement.inherited?.fade;
      if (fade) this.#control(item).resume(fade);
      if (!placement.isAppearing || !hasEntrances || !PresenceController.canEnter(item, scene))
        continue;
      if (!(placement.isNew && (host.wasInPage || isScrolledIn(item)))) this.#control(item).enter();
    }
  }

  update({ members, clock }: Scene): void {
    const controllers = this.#controllers.size
      ? members.actors.flatMap((actor) => this.#controllers.get(actor) ?? [])
      : [];
    for (const each of controllers) each.update(clock.showsEdits);
    this.#exiting = controllers.filter(({ isExitPending }) => isExitPending);
  }

  drainEvents(): (() => void)[] {
    const exits = this.#exiting.flatMap((each) => each.takeEvent() ?? []);
    if (exits.length) this.#vacancies.noteExits();
    return exits;
  }

  draw(_: Scene, byTime?: boolean): void {
    const controllers = byTime ? this.#changing : [...this.#controllers.values()];
    for (const controller of controllers) controller.paint();
    this.#changing = controllers.filter(({ fade, item }) => fade.isMoving && item.body);
  }

  eventsIn(forecast: Forecast): number[] {
    return this.#exiting.flatMap((each) => each.exitIn(forecast) ?? []);
  }

  play(playback: Playback): void {
    playTogether(this.#changing.flatMap((each) => each.play(playback)));
  }

  rest({ needsBodies }: Scene): void {
    // A timeline can go back into an entrance.
    if (!needsBodies) this.#releaseWhole();
  }

  noteAppearance(item: Item, appearance: Appearance): void {
    appearance.fade = this.#controllers.get(item)?.fade.state;
  }

  leave(member: Member): void {
    const controller = this.#controllers.get(member);
    if (!controller) return;
    controller.stop();
    this.#controllers.delete(member);
  }

  save(): Memento {
    return combine([...this.#controllers.values()].flatMap((each) => each.save() ?? []));
  }

  /** For a leaving item that another has gone on from. */
  cutExitShort(item: Item): void {
    this.#controllers.get(item)?.fade.hide();
    if (!this.#scene.syncing) this.#scene.invalidate();
  }

  #releaseWhole(): void {
    for (const [item, { isWhole }] of this.#controllers) if (isWhole) this.leave(item);
  }

  #control(item: Item): PresenceController {
    if (!this.#controllers.has(item))
      this.#controllers.set(item, new PresenceController(item, this.#scene));
    return this.#controllers.get(item)!;
  }
}
