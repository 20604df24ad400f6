import { watchDirection } from '../../dom/direction.js';
import { report } from '../../dom/emit.js';
import { focusedElement } from '../../dom/focus-keeper.js';
import { keyboardInset, watchKeyboard } from '../../dom/on-screen-keyboard.js';
import {
  combine,
  type Fence,
  type Forecast,
  type Memento,
  type Plugin,
} from '../../engine/plugin-api.js';
import type { DragBehavior } from '../../input/drag-session.js';
import { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Scene } from '../../scene/scene.js';
import { dragToNextStop, moveByKey } from './keys.js';
import { reveal } from './reveal.js';
import { LANDED_DISTANCE, SnapController } from './snap-controller.js';
import type { Matches } from './stops.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly snap?: string;
    readonly snapAlign: 'center' | 'start' | 'end';
    readonly snapStop: 'normal' | 'always';
    readonly snapIndex?: number;
    readonly bounds?: 'cover' | 'stops';
    readonly loop: boolean;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    snapping: {
      /** Where its centre can rest, if that is more than one place. */
      range?: Fence;
      /** It is content that the panel scrolls, not a thing in it: it neither collides nor sways. */
      backdrop: boolean;
      /** It passes through others that have this too, since two items may land on one target. */
      stackable: boolean;
    };
  }
}
declare module '../../scene/features.js' {
  interface FeatureTypes {
    snapping: Snapping;
  }
}

/** `snap` and `bounds`: items that land on targets, and items that scroll. */
export default class Snapping implements Feature {
  readonly #controllers = new Map<Member, SnapController>();
  /** By the row of their bodies. */
  readonly #byRow = new Map<number, SnapController>();

  readonly drag: DragBehavior<Actor> = {
    constrain: (drag, point) =>
      this.#controllers.get(drag.subject)?.constrain(drag, point) ?? point,
    key: (drag, { key }) => {
      const controller = this.#controllers.get(drag.subject);
      return !!controller && dragToNextStop(controller, drag, key);
    },
    end: ({ subject, offset, byKeyboard }, release) => {
      const controller = this.#controllers.get(subject);
      release.stopped ||= controller?.land();
      if (!byKeyboard && (offset.x || offset.y) && !release.cancelled) controller?.announce();
    },
  };

  readonly #scene: Scene;
  /** The connection for which it listens to the window. */
  #connection?: AbortSignal;

  constructor(scene: Scene) {
    const { world, members } = (this.#scene = scene);
    const landsOn = (row: number, other: number): boolean => {
      const target = this.#byRow.get(row)?.target;
      const member = target && members.memberOf(target);
      return member instanceof Actor && member.body?.id === other;
    };
    const plugin: Plugin = {
      shouldCollide: (a, b) => !landsOn(a, b) && !landsOn(b, a),
      fork: () => plugin,
    };
    world.addPlugin(plugin);
  }

  /** One that is knocked off its stop has to be sent to another. */
  get needsFrames(): boolean {
    const isBound = ({ item }: SnapController) => item.options.bounds === 'stops';
    return this.#scene.needsBodies && [...this.#controllers.values()].some(isBound);
  }

  enlist(): void {
    // A cover that is out of the page may come back with its slides.
    for (const [{ element }, { cover }] of this.#controllers)
      if (element.isConnected) cover?.slides.releaseGone();
  }

  prepare(scene: Scene): void {
    // A panel can be the proxy of only one, and one that has just gone may be replaced in this pass.
    for (const [{ element }, controller] of this.#controllers)
      if (!element.isConnected) controller.cover?.stopProxy();
    for (const item of itemsOf(scene)) {
      const { snap, bounds } = item.options;
      if (!(snap ?? bounds) || item.overrides.detached) this.leave(item);
      else if (!this.#controllers.has(item))
        this.#controllers.set(item, new SnapController(item, scene));
      this.#controllers.get(item)?.prepare();
    }
    const covers = [...this.#controllers.values()].some((each) => each.covers);
    scene.panel.setState('has-cover', covers);
    if (this.#connection !== scene.connected) this.#listen((this.#connection = scene.connected));
  }

  update({ members }: Scene): void {
    const matches: Matches = new Map();
    this.#byRow.clear();
    for (const actor of members.actors) {
      const controller = this.#controllers.get(actor);
      if (!controller || !actor.body) continue;
      controller.update(matches);
      this.#byRow.set(actor.body.id, controller);
    }
  }

  drainEvents(): (() => void)[] {
    const events = [...this.#controllers.values()].map((each) => [
      each.takeEvent(),
      each.takeChange(),
    ]);
    return events.flat().filter((send) => !!send);
  }

  draw(): void {
    for (const { cover } of this.#controllers.values()) cover?.slides.arrange();
  }

  rest(scene: Scene): void {
    for (const { cover } of this.#controllers.values())
      if (cover?.slides.isWoundUp) scene.invalidate();
  }

  key(actor: Actor, { key }: KeyboardEvent): boolean {
    const controller = this.#controllers.get(actor);
    return !!controller && moveByKey(controller, this.#scene, key);
  }

  eventsIn(forecast: Forecast): number[] {
    return [...this.#controllers.values()].flatMap(({ item: { body }, cover }) => {
      const loop = cover?.slides.loop;
      const path = loop && forecast.pathOf(body)?.[loop.axis];
      // A step early, so that the slide is there when it is needed.
      const gap = (path?.findIndex((at) => cover!.slides.leavesGap(at)) ?? -1) - 1;
      return [
        forecast.arrivalOf(body, LANDED_DISTANCE) ?? [],
        gap < -1 ? [] : Math.max(0, gap),
      ].flat();
    });
  }

  takeOverFrom(item: Item, old: Item): void {
    const predecessor = this.#controllers.get(old);
    if (predecessor)
      this.#controllers.set(item, new SnapController(item, this.#scene, predecessor));
  }

  applyExternalEdit(actor: Actor): void {
    this.#controllers.get(actor)?.free();
  }

  leave(member: Member): void {
    const controller = this.#controllers.get(member);
    if (!controller) return;
    controller.stop();
    this.#controllers.delete(member);
    for (const [row, each] of this.#byRow) if (each === controller) this.#byRow.delete(row);
  }

  save(): Memento {
    return combine([...this.#controllers.values()].map((each) => each.save()));
  }

  indexOf(item: Item): number | undefined {
    return this.#controllers.get(item)?.index;
  }

  /** The indices of the stops of an item with `bounds`, those at one place together. */
  groupsOf(item: Item): number[][] {
    return this.#controllers.get(item)?.groups ?? [];
  }

  loops(item: Item): boolean {
    return !!this.#controllers.get(item)?.loops;
  }

  snapBy(item: Item, count: number): void {
    if (Number.isInteger(count))
      return void (item.body && this.#controllers.get(item)?.glideBy(count));
    report(item.element, `snapBy(${count}) is not valid. Expected a whole number.`);
  }

  snapTo(item: Item, index: number): void {
    const controller = this.#controllers.get(item);
    const stop = item.body && controller?.stops?.at(index);
    if (stop) return controller!.glideTo(stop.point, stop);
    const expected = 'the index of one that snap matches';
    report(item.element, `snapTo(${index}) names no target. Expected ${expected}.`);
  }

  #listen(signal: AbortSignal): void {
    const onLink = () => this.#controllers.forEach((each) => each.revealLinked());
    addEventListener('hashchange', onLink, { signal });
    watchDirection(() => this.#scene.invalidate(), signal);
    const onKeyboard = (): void => {
      const sheets = [...this.#controllers.values()].filter(
        ({ item }) => item.options.bounds === 'stops',
      );
      const focused = keyboardInset() && focusedElement();
      if (sheets.length) this.#scene.invalidate();
      for (const each of sheets) if (focused) reveal(each, this.#scene, focused);
    };
    watchKeyboard(onKeyboard, signal);
  }
}
