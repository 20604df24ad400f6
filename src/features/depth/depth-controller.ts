import { css } from '@lit/reactive-element';
import { resolveLength } from '../../dom/lengths.js';
import { adoptStyles } from '../../dom/shadow.js';
import { StyleOverride } from '../../dom/style-override.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Item } from '../../scene/item.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../../scene/playback.js';
import { ratesOf } from '../../scene/rates.js';
import type { Scene } from '../../scene/scene.js';
import { SpringValue } from '../../scene/spring-value.js';
import { StyleFactor, type StyleReader } from '../../scene/style-factor.js';
import type { Perspective } from './perspective.js';

/** The `z-index` of an item at depth 0 among deep ones, and of a held one. */
const SCREEN_LAYER = 1000;
const HELD_LAYER = 10_000;

const depthStyles = css`
  @media print {
    :host(:state(deep):not(:state(placed))) {
      scale: none !important;
    }
  }
`;

const layerOf = (scale: number): number => Math.round(SCREEN_LAYER * scale);

/** Springs one item to its depth, and shows that by its scale and its `z-index`. */
export class DepthController {
  readonly item: Item;
  readonly #scene: Scene;
  readonly #depth: SpringValue;
  readonly #scale: StyleFactor;
  readonly #layer: StyleOverride;
  #perspective?: Perspective;
  #isLayered = false;

  constructor(item: Item, scene: Scene) {
    this.item = item;
    this.#scene = scene;
    this.#depth = new SpringValue(scene, 0);
    this.#scale = new StyleFactor(item.element, 'scale');
    this.#layer = new StyleOverride(item.element);
    // Any layer keeps an item from being dormant.
    item.override('depth', {});
  }

  get isMoving(): boolean {
    return this.#depth.isMoving;
  }

  get isFlat(): boolean {
    return !this.isMoving && !this.#depth.value;
  }

  update(perspective: Perspective, isLayered: boolean): void {
    const { item } = this;
    const { element, options, box, body, placement } = item;
    this.#perspective = perspective;
    this.#isLayered = isLayered;
    if (!body) return this.#depth.finish();
    const depth = resolveLength(options.depth, this.#scene.space.width, element);
    if (placement.hasAppeared || placement.isAtStart || placement.inherited)
      this.#depth.jumpTo(depth);
    else this.#depth.springTo(depth, ratesOf(options));
    if (!depth) return item.override('depth', {});
    const scale = perspective.scaleAt(depth);
    adoptStyles(element, depthStyles);
    item.override('depth', {
      data: { scale, project: (place: Vector) => perspective.project(place, depth) },
      body: { width: box!.width * scale, height: box!.height * scale },
    });
  }

  paint(): void {
    if (!this.#perspective) return;
    const scale = this.#scaleAt(this.#depth.value);
    const layer = this.item.drag ? HELD_LAYER : layerOf(scale);
    this.#show(scale, this.#isLayered ? layer : undefined);
  }

  play(playback: Playback): StyleReader[] {
    const { element, box } = this.item;
    const [depths] = SpringValue.pathsOf([this.#depth], playback.forecast);
    const scales = {
      values: depths.map((depth) => this.#scaleAt(depth)),
      tolerance: PLAYBACK_TOLERANCE / (box!.width + box!.height),
    };
    if (this.#isLayered)
      playback.animate(element, [scales], ([scale]) => ({ zIndex: layerOf(scale) }), true);
    return this.#scale.play(playback, scales);
  }

  stop(): void {
    this.#depth.jumpTo(0);
    this.#show(1);
    this.item.override('depth');
  }

  /** @param layer Its `z-index`, if that is not to be its own. */
  #show(scale: number, layer?: number): void {
    this.item.host.setStates({ layered: layer !== undefined, deep: scale !== 1 });
    this.#scale.set(scale);
    this.#layer.set(layer === undefined ? undefined : { zIndex: layer });
  }

  #scaleAt(depth: number): number {
    return Math.round(this.#perspective!.scaleAt(depth) * 1e4) / 1e4;
  }
}
