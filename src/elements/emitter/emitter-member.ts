import { report } from '../../dom/emit.js';
import { splitList } from '../../dom/lengths.js';
import { Emitter, type EmitterOptions } from '../../engine/particles/index.js';
import type { Member } from '../../scene/member.js';
import { isRendered } from '../../scene/rendered.js';
import type { Scene } from '../../scene/scene.js';
import { TemplateRenderer } from './template-renderer.js';
import { CanvasRenderer } from './canvas-renderer.js';
import { EmissionPoint } from './emission-point.js';
import type { SpringEmitter } from './spring-emitter.js';
import { countUpTo, FALLBACK_COUNT, MAX_COPIES, MAX_DOTS, toRange } from './values.js';
import { TemplateObserver } from './template-observer.js';

/** Keeps the world's emitter in sync with its element, and draws its particles. */
export class EmitterMember implements Member {
  readonly element: SpringEmitter;
  readonly #origin: EmissionPoint;
  #emitter?: Emitter;
  /** Its scene, but only while the element is rendered. */
  #scene?: Scene;
  #templateObserver?: TemplateObserver;
  #renderer?: CanvasRenderer | TemplateRenderer;
  #shapes: Node[] = [];
  #hadReducedMotion = false;
  /** The last error from `burst()`, so that the same one is not reported again. */
  #lastError = '';

  constructor(element: SpringEmitter) {
    this.element = element;
    this.#origin = new EmissionPoint(element);
  }

  get alive(): number {
    return (this.#scene && this.#emitter?.pool.alive) ?? 0;
  }

  measure(scene: Scene): void {
    const { element } = this;
    const { shapes } = (this.#templateObserver ??= new TemplateObserver(element, () =>
      element.scene?.invalidate(),
    ));
    if (shapes !== this.#shapes) this.#removeRenderer();
    this.#shapes = shapes;
    if (!isRendered(element)) return this.#leaveWorld();
    this.#scene = scene;
    this.#origin.measure(scene.space);
    this.#renderer ??= shapes.length
      ? new TemplateRenderer(element, shapes)
      : new CanvasRenderer(element, () => this.draw());
    this.#renderer.setColors(splitList(element.colors));
  }

  connect(scene: Scene): void {
    if (!this.#scene) return;
    const options = this.#options(scene);
    this.#emitter ??= new Emitter(scene.world, options);
    this.#emitter.set(options);
    this.#origin.place();
    this.#updateOrigin(this.#emitter);
    scene.world.addPlugin(this.#emitter);
  }

  draw(): void {
    if (!this.#scene || !this.#emitter) return;
    // Reduced motion stops the stream through `settle()`. When it is switched off, only a repaint
    // follows.
    const { reducedMotion } = this.#scene.clock.visibility;
    if (this.#hadReducedMotion && !reducedMotion) this.#emitter.resume();
    this.#hadReducedMotion = reducedMotion;
    this.#renderer?.draw(this.#emitter, this.#scene);
  }

  burst(wanted: unknown): void {
    const scene = this.#scene;
    const emitter = this.#emitter;
    if (!scene?.shown || !emitter) return;
    const type = countUpTo(this.#limit);
    const text = String(wanted).trim();
    const count = type.parse(text, wanted);
    if (count === undefined)
      return this.#reportOnce(`burst(${text}) is not valid. Expected ${type.expected}.`);
    // The layout may have shifted in a way that the panel could not notice.
    scene.space.locate();
    scene.edits.withoutObserving(() => this.#origin.measure(scene.space));
    this.#updateOrigin(emitter);
    if (emitter.burst(count) === count) this.#lastError = '';
    else
      this.#reportOnce(`burst() was cut short. At most ${this.#limit} particles can live at once.`);
    scene.clock.refresh();
  }

  suspend(): void {
    this.#leaveWorld();
    this.#templateObserver?.stop();
    this.#templateObserver = undefined;
  }

  forget(): void {
    this.suspend();
    this.#origin.release();
    this.#emitter = undefined;
    this.#lastError = '';
  }

  get #limit(): number {
    return this.#shapes.length ? MAX_COPIES : MAX_DOTS;
  }

  #options(scene: Scene): EmitterOptions {
    const { speed, direction, spread, lifetime, size, spin, seed } = this.element;
    const limit = this.#limit;
    let { count } = this.element;
    if (count > limit) {
      const expected = `${countUpTo(limit).expected} with a <template>`;
      const fault = `count="${count}" is not valid. Expected ${expected}.`;
      scene.diagnostics.add(this.element, fault, true);
      count = FALLBACK_COUNT;
    }
    return {
      count,
      limit,
      direction,
      spread,
      seed,
      speed: toRange(speed),
      lifetime: toRange(lifetime),
      size: toRange(size),
      spin: toRange(spin),
    };
  }

  #updateOrigin(emitter: Emitter): void {
    emitter.origin = this.#origin.point;
    emitter.carrier = this.#origin.carrier?.body;
  }

  #reportOnce(fault: string): void {
    const isNew = fault !== this.#lastError;
    this.#lastError = fault;
    if (isNew) report(this.element, fault);
  }

  #leaveWorld(): void {
    if (this.#emitter) this.#scene?.world.removePlugin(this.#emitter);
    this.#scene = undefined;
    this.#removeRenderer();
  }

  #removeRenderer(): void {
    this.#renderer?.remove();
    this.#renderer = undefined;
  }
}
