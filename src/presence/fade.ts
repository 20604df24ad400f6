import type { Size } from '../dom/lengths.js';
import { clamp, springRates, type Forecast, type Memento } from '../engine/plugin-api.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../scene/playback.js';
import type { Scene } from '../scene/scene.js';
import { SpringValue } from '../scene/spring-value.js';
import { StyleFactor, type StyleReader } from '../scene/style-factor.js';

/** How an item comes or goes. */
export type Effect = 'fall' | 'fade' | 'scale' | 'none';

/** How far a fade has got. */
export interface FadeState {
  presence: number;
  speed: number;
  /** Whether it shrinks as it fades. */
  scales: boolean;
}

declare module '../scene/placement.js' {
  interface Appearance {
    /** Nothing if it was whole. */
    fade?: FadeState;
  }
}

export const FADE_RATES = springRates(0.6, 0);
/** Presence aims past both ends of 0 to 100, so that a fade has no long tail. */
const PRESENT = 110;
const ABSENT = -10;
/** The scale at which an item that shrinks has faded. */
const SMALLEST = 0.5;
/** By how much a played opacity may differ from the stepped one. */
const OPACITY_TOLERANCE = 0.005;

/** Fades an element in or out on a spring, so that it can turn round at any moment. */
export class Fade {
  scales = false;
  /** The presence down to which it is opaque. */
  opaqueFrom = 100;
  readonly #presence: SpringValue;
  readonly #opacity: StyleFactor;
  readonly #scale: StyleFactor;

  constructor(element: Element, scene: Scene) {
    this.#presence = new SpringValue(scene, PRESENT);
    this.#opacity = new StyleFactor(element, 'opacity');
    this.#scale = new StyleFactor(element, 'scale');
  }

  get isMoving(): boolean {
    return this.#presence.isMoving;
  }

  get isWhole(): boolean {
    return !this.isMoving && this.#presence.value === PRESENT;
  }

  get opacity(): number {
    return this.#opacityAt(this.#presence.value);
  }

  get state(): FadeState | undefined {
    const { value: presence, speed } = this.#presence;
    return this.isWhole ? undefined : { presence, speed, scales: this.scales };
  }

  /** With nothing it is whole at once. */
  set state(state: FadeState | undefined) {
    this.#presence.jumpTo(state?.presence ?? PRESENT, state?.speed);
    this.scales = !!state?.scales;
  }

  hide(): void {
    this.#presence.jumpTo(ABSENT);
  }

  fadeIn(): void {
    this.#presence.springTo(PRESENT, FADE_RATES);
  }

  fadeOut(): void {
    this.#presence.springTo(ABSENT, FADE_RATES);
  }

  finish(): void {
    this.#presence.finish();
  }

  paint(): void {
    this.#opacity.set(this.opacity);
    this.#scale.set(this.#scaleAt(this.#presence.value));
  }

  opacitiesIn(forecast: Forecast): number[] {
    return this.#pathIn(forecast).map((presence) => this.#opacityAt(presence));
  }

  play(playback: Playback, { width, height }: Size): StyleReader[] {
    const { forecast } = playback;
    const scales = this.scales ? this.#pathIn(forecast).map((each) => this.#scaleAt(each)) : [];
    return [
      ...this.#opacity.play(playback, {
        values: this.opacitiesIn(forecast),
        tolerance: OPACITY_TOLERANCE,
      }),
      ...this.#scale.play(playback, {
        values: scales,
        tolerance: (4 * PLAYBACK_TOLERANCE) / (width + height),
      }),
    ];
  }

  save(): Memento {
    return this.#presence.save();
  }

  #pathIn(forecast: Forecast): number[] {
    return SpringValue.pathsOf([this.#presence], forecast)[0];
  }

  #opacityAt(presence: number): number {
    return clamp(presence / this.opaqueFrom, 0, 1);
  }

  #scaleAt(presence: number): number {
    return this.scales ? SMALLEST + (1 - SMALLEST) * clamp(presence / PRESENT, 0, 1) : 1;
  }
}
