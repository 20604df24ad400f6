import { distance, minus, plus, type SpringRates, type Vector } from '../../engine/plugin-api.js';
import { NOISE } from '../../scene/actor-layout.js';
import type { Actor } from '../../scene/actor.js';
import type { Feature } from '../../scene/features.js';
import { Item, itemsOf } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Appearance } from '../../scene/placement.js';
import type { Playback } from '../../scene/playback.js';
import { DEFAULT_RATES, ratesOf } from '../../scene/rates.js';
import type { Scene } from '../../scene/scene.js';
import { watchContent } from './content-observer.js';
import { HomingController } from './homing-controller.js';
import { MOST_RESIZED } from './item-size.js';
import { overlapping } from './overlaps.js';
import { PanelHeight } from './panel-height.js';
import { SkippedMoves } from './skipped-moves.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly homing: boolean;
  }
  interface ItemHost {
    /** From its home to where it was seen as plain HTML, if that differs. */
    readonly seenOffset?: Vector;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    homing: {
      /** A spring draws it to its home. */
      isPulled?: boolean;
      /** It collides even if the panel does not say so. */
      collides?: boolean;
    };
  }
}
declare module '../../scene/features.js' {
  interface FeatureTypes {
    homing: Homing;
  }
}
declare module '../../scene/scene.js' {
  interface PanelOptions {
    readonly loose: boolean;
  }
}

/** px. A home that was measured while its item leant or was lifted can be off by less than this, which is no move. */
const LEAST_MOVE = 0.5;

/**
 * `homing` and `loose`: items spring to where the layout has them. An item that only follows the
 * layout is dormant, except while it moves in sight.
 */
export default class Homing implements Feature {
  readonly needsFrames = false;
  readonly #scene: Scene;
  readonly #height: PanelHeight;
  readonly #skipped: SkippedMoves;
  /** Those that this pass has woken. */
  readonly #woken: Item[] = [];
  /** A dormant item has none. */
  readonly #controllers = new Map<Member, HomingController>();
  /** The few that a frame has to visit. */
  #resizing: HomingController[] = [];
  /** Whether a pass has begun, and has yet to wake the items that are to move. */
  #isMeasuring = true;
  /** Whether a change of size that this pass has found is sprung. */
  #springsSizes = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#height = new PanelHeight(scene);
    watchContent(scene);
    this.#skipped = new SkippedMoves(scene);
  }

  get needsBodies(): boolean {
    return this.#scene.panel.loose;
  }

  prepare(scene: Scene): void {
    this.#isMeasuring = true;
    for (const item of itemsOf(scene)) {
      if (!mayBeDormant(item)) item.activate();
      else if (item.placement.isNew && !this.#controllers.has(item)) item.placement.makeDormant();
      if (!item.placement.isDormant) this.#control(item)?.size.prepare();
    }
    this.#height.prepare();
  }

  measure(): void {
    this.#height.measure();
  }

  /** Wakes the dormant items that will be seen to move or to change size. */
  arrange(scene: Scene): void {
    const { clock, members, isLate } = scene;
    this.#springsSizes =
      clock.showsEdits && !isLate && !members.byResize && !this.#height.hasNewWidth;
    const { animates } = clock;
    const sizes = this.#springsSizes && scene.resized <= MOST_RESIZED;
    for (const item of itemsOf(scene)) {
      const { box, home, layout, host } = item;
      if (!item.placement.isDormant || !box) continue;
      if (item.placement.isNew && host.seenOffset)
        item.placement.standAt(plus(home, host.seenOffset));
      const from = item.placement.lastSeenAt;
      const moves = !!from && distance(from, home) >= LEAST_MOVE;
      if (from && !moves && !layout.isResized) continue;
      const start = from && (moves || sizes) && plus(from, this.#skipped.offsetOf(item));
      if (animates && start && !this.#skipped.isUnseen(item, start, home)) {
        item.activate();
        this.#woken.push(item);
      } else {
        clock.noteJump();
        if (animates && moves) this.#skipped.add(item, minus(from, home));
      }
    }
    this.#isMeasuring = false;
  }

  update(scene: Scene): void {
    const { panel, members, relaidOut } = scene;
    const springsSizes = this.#springsSizes;
    const controllers = members.actors.flatMap((actor) => this.#controllers.get(actor) ?? []);
    const crowded = panel.collide ? crowdedAmong(controllers) : undefined;
    for (const each of controllers) each.update(springsSizes, !!crowded?.has(each));
    const followsItems = panel.hasState('list') && !panel.hasState('positioned');
    this.#height.update(followsItems ? panelRates(scene) : undefined, springsSizes && relaidOut);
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
  }

  activate(actor: Actor): void {
    if (actor instanceof Item) this.#control(actor)?.begin();
    this.retarget(actor);
  }

  retarget(actor: Actor): void {
    const controller = this.#isMeasuring ? undefined : this.#controllers.get(actor);
    controller?.retarget();
    const move = controller && !this.#scene.syncing && this.#unseenMoveOf(controller);
    if (move) move.item.body!.moveTo(move.to.x, move.to.y);
  }

  noteAppearance(item: Item, appearance: Appearance): void {
    Object.assign(appearance, this.#controllers.get(item)?.size.seen);
  }

  takeOverFrom(item: Item, old: Item): void {
    if (this.#controllers.has(old)) this.#control(item);
  }

  draw(_: Scene, byTime?: boolean): void {
    const controllers = byTime ? this.#resizing : [...this.#controllers.values()];
    for (const { size } of controllers) size.sprung?.paint();
    this.#resizing = controllers.filter(({ size }) => size.sprung?.isMoving);
    this.#height.paint();
  }

  play(playback: Playback): void {
    for (const { size } of this.#resizing) size.sprung?.play(playback);
    this.#height.sprung?.play(playback);
  }

  leave(member: Member): void {
    if (member instanceof Item) this.#skipped.forget(member);
    this.#controllers.get(member)?.stop();
    if (this.#controllers.delete(member))
      this.#resizing = this.#resizing.filter(({ item }) => item !== member);
  }

  /** For items that keep their bodies, such as those with `swipe`. */
  #skipUnseen(controllers: HomingController[]): void {
    const moves = controllers.flatMap((each) => this.#unseenMoveOf(each) ?? []);
    for (const { item, from, to } of moves) {
      item.body!.moveTo(to.x, to.y);
      this.#skipped.add(item, minus(from, to));
    }
  }

  #unseenMoveOf({ item, destination: to }: HomingController) {
    const from = to && item.body!.position;
    if (!from || distance(from, to) < NOISE || item.startAngle) return undefined;
    const { scrolledBy } = item.layout;
    const isUnseen = this.#skipped.isUnseen(item, plus(from, scrolledBy), plus(to, scrolledBy));
    return isUnseen ? { item, from, to } : undefined;
  }

  /** Lets those that stand at home do without their bodies. */
  #releaseIdle(): void {
    const controllers = [...this.#controllers.values()];
    const idle = controllers.filter((each) => mayBeDormant(each.item) && each.isIdle);
    this.#scene.edits.withoutObserving(() => {
      for (const { item } of idle) {
        item.placement.makeDormant();
        this.#controllers.get(item)!.stop();
        this.#controllers.delete(item);
      }
    });
  }

  #control(item: Item): HomingController | undefined {
    if (item.options.homing && !this.#controllers.has(item))
      this.#controllers.set(item, new HomingController(item, this.#scene));
    return this.#controllers.get(item);
  }
}

/** A panel's edge moves as its items do, and so keeps up with the last of them. */
function panelRates(scene: Scene): SpringRates {
  const last = itemsOf(scene).findLast(({ options }) => options.homing);
  return last ? ratesOf(last.options) : DEFAULT_RATES;
}

const mayBeDormant = (item: Item): boolean =>
  item.mayBeDormant && !item.isOverriddenBeyond('homing');

function crowdedAmong(all: HomingController[]): Set<HomingController> {
  const placed = all.filter(({ homing, item }) => homing && item.body);
  const footprints = placed.map(({ item }) => {
    const { home, box, startAngle, options } = item;
    const { project, scale = 1 } = item.dataOf('depth') ?? {};
    const { width, height } = box!;
    const diameter = options.shape === 'circle' && Math.max(width, height);
    return {
      ...(project?.(home) ?? home),
      width: (diameter || width) * scale,
      height: (diameter || height) * scale,
      angle: startAngle,
    };
  });
  return new Set([...overlapping(footprints)].map((index) => placed[index]));
}
