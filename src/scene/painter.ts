import { report } from '../dom/emit.js';
import { drawOverlay, type Stroke } from '../dom/overlay.js';
import { ScaleObserver } from '../dom/scale-observer.js';
import { addToShadow } from '../dom/shadow.js';
import { StrokeStyle } from '../dom/stroke-style.js';
import { distance } from '../engine/plugin-api.js';
import type { Actor } from './actor.js';
import type { Connection } from './connection.js';
import { FrameReporter } from './frame-reporter.js';
import { Layers } from './layers.js';
import { fitOverflow } from './panel-box.js';
import { PlacedDescendants } from './placed-descendants.js';
import type { Scene } from './scene.js';

/** Whether the next paint shows it anywhere but where CSS lays it out. */
const isAway = ({ body, box }: Actor): boolean =>
  !!body && !!box && (distance(body.position, box.centre) > 0.001 || !!body.rotation);

/** Shows a scene as it now is: poses its actors, and draws its springs. */
export class Painter {
  readonly canvas: HTMLCanvasElement;
  readonly strokeStyle: StrokeStyle;
  readonly frames: FrameReporter;
  readonly placed: PlacedDescendants;
  /** Set by the feature that adds arrows and straps. */
  decorate?: (stroke: Stroke, connection: Connection) => void;
  readonly #scene: Scene;
  readonly #ancestors: ScaleObserver;
  /** The scale for which the canvas was last drawn. */
  #scale = 1;
  readonly #layers = new Layers();
  /** The actors that can move before any body wakes or falls asleep. */
  #movable: Actor[] = [];
  /** A canvas that was never drawn on costs no memory and no layer. */
  #drawn?: boolean;
  /** The world's `awakeSet` at the last paint. */
  #awake?: object;
  /** The drags whose poses have been seen to show. */
  readonly #checked = new WeakSet<object>();
  #hasReportedPose = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.frames = new FrameReporter(scene);
    this.placed = new PlacedDescendants(scene);
    this.canvas = addToShadow(scene.panel, 'canvas');
    this.canvas.part.add('springs');
    this.canvas.ariaHidden = 'true';
    this.strokeStyle = new StrokeStyle(scene.panel, () => this.draw());
    this.#ancestors = new ScaleObserver(scene.panel, () => {
      if (!this.#drawn) return;
      scene.space.locate();
      if (scene.space.scale !== this.#scale) this.draw();
    });
  }

  /** Reads what drawing goes by. After poses are written, that would cost another layout. */
  measure(): void {
    const { panel, clock } = this.#scene;
    // No other has springs to draw.
    if (!panel.hasState('positioned')) return;
    this.strokeStyle.read();
    clock.visibility.isNearView(panel);
  }

  /** @param byTime Whether only a moment has passed, in which no body can have both woken and slept. */
  paint(byTime?: boolean): void {
    const scene = this.#scene;
    const { shown, world, members, edits } = scene;
    if (!shown) return;
    for (const { drag } of scene.held) if (!drag!.byKeyboard) drag!.undoCarry();
    const isSteady = byTime && world.awakeSet === this.#awake;
    let changed = byTime ? this.#movable : members.actors;
    if (!isSteady) {
      this.#awake = world.awakeSet;
      this.#movable = members.actors.filter(({ body }) => body?.awake || body?.mass === Infinity);
      if (byTime) changed = [...new Set([...changed, ...this.#movable])];
    }
    if (!this.placed.isWatching && !scene.panel.hasState('positioned') && changed.some(isAway))
      this.placed.find();
    edits.withoutObserving(() => {
      for (const actor of changed) actor.paint(isSteady);
    });
    if (!isSteady) {
      const moving = this.#movable.filter(({ body }) => body!.awake);
      this.#layers.choose(moving, scene);
    }
    this.#layers.follow();
    // Before the features too, which may measure what containment moves.
    if (scene.held.size) fitOverflow(scene, changed);
    for (const each of scene.frameParticipants) each.draw?.(scene, byTime);
    if (fitOverflow(scene, changed)) this.placed.hold();
    else this.placed.release();
    for (const actor of scene.held) {
      if (!actor.pose.displaced || this.#checked.has(actor.drag!)) continue;
      this.#checked.add(actor.drag!);
      this.checkPose(actor);
    }
    this.draw();
    this.frames.notePaint(byTime);
  }

  /** Tells the author, once, if their CSS keeps an actor from being seen where it is. An entrance may do so while it runs. */
  checkPose({ element, pose, overrides }: Actor): void {
    if (this.#hasReportedPose || overrides.detached || !element.isConnected || !pose.isOverruled)
      return;
    const willEnd = (each: Animation) =>
      each.playState === 'running' && each.effect!.getComputedTiming().endTime !== Infinity;
    if (element.getAnimations().some(willEnd) || matchMedia('print').matches) return;
    this.#hasReportedPose = true;
    const fault =
      'cannot be moved, since an animation or an !important rule holds its translate. Use transform for that, or the fill mode backwards.';
    queueMicrotask(() => report(element, fault));
  }

  /** While the panel is not rendered, so that it keeps no actor that leaves meanwhile. */
  hide(): void {
    this.#movable = [];
    this.#awake = undefined;
    this.dropLayers();
  }

  /** They would keep the browser from playing other animations off the main thread. */
  dropLayers(): void {
    this.#layers.choose([], this.#scene);
  }

  /** Draws only the springs. */
  draw(): void {
    const { connections, panel, space, clock } = this.#scene;
    if ((connections.size || this.#drawn) && !clock.visibility.isNearView(panel)) {
      // A canvas holds its pixels for as long as it has a size.
      if (this.#drawn) this.canvas.width = this.canvas.height = 0;
      this.#drawn = false;
      return;
    }
    const strokes = [...connections.values()].flatMap((each) => {
      const stroke = each.stroke(panel.look, this.strokeStyle);
      if (stroke) this.decorate?.(stroke, each);
      return stroke ?? [];
    });
    if (strokes.length) this.#ancestors.watch(this.#scene.connected);
    this.#scale = space.scale;
    if (strokes.length || this.#drawn) drawOverlay(this.canvas, space, strokes);
    this.#drawn = !!strokes.length;
  }
}
