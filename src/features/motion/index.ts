import { distance, type Vector } from '../../engine/plugin-api.js';
import { downOf, ShakeDetector } from '../../input/device.js';
import type { Feature } from '../../scene/features.js';
import type { Scene } from '../../scene/scene.js';
import { askForMotion, needsPermission } from './permission.js';
import { Sway } from './sway.js';

/** How far down must turn, in radians, to count. A hand trembles less, so the scene can rest. */
const TILT_STEP = 0.02;

declare module '../../scene/scene.js' {
  interface PanelOptions {
    readonly sway: string;
    readonly tilt: boolean;
    /** Whether anyone wants to know how the device moves. */
    readonly usesDeviceMotion: boolean;
  }
}
declare module '../../scene/features.js' {
  interface FeatureTypes {
    motion: Motion;
  }
}

type Source = 'window' | 'scroll' | 'tilt' | 'shake' | 'tap';

/** `sway`, `tilt` and `spring-shake`: the scene feels how its window and its device move. */
export default class Motion implements Feature {
  readonly needsBodies = true;
  readonly #scene: Scene;
  readonly #sway: Sway;
  readonly #listening = new Map<Source, AbortController>();
  #down?: Vector;
  /** After a refusal, only the author asks again. */
  #hasAsked = false;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#sway = new Sway(scene);
  }

  requestPermission(): Promise<boolean> {
    this.#hasAsked = true;
    return askForMotion(this.#scene.panel);
  }

  prepare(): void {
    if (!this.#scene.panel.tilt) this.#down = undefined;
    this.#turnGravity();
  }

  update(): void {
    this.#sway.update();
  }

  /** Sensors cost battery, so each is read only while it can matter. */
  drainEvents(): [] {
    const { panel, clock } = this.#scene;
    const { watched, reducedMotion } = clock.visibility;
    const isSeen = panel.isConnected && watched;
    const moves = isSeen && clock.running && !reducedMotion;
    const sways = (source: Source) => moves && panel.sway.includes(source);
    this.#listen('window', sways('window'), (signal) => this.#sway.watchWindow(signal));
    this.#listen('scroll', sways('scroll'), (signal) => this.#sway.watchScrolling(signal));
    this.#listen('tilt', isSeen && !reducedMotion && panel.tilt, (signal) =>
      this.#watchTilt(signal),
    );
    if (reducedMotion && this.#down) {
      this.#setDown(undefined);
      // The pass settles it again, under its own gravity.
      this.#scene.invalidate();
    }
    this.#listen('shake', isSeen && panel.usesDeviceMotion, (signal) => this.#watchShakes(signal));
    this.#listen('tap', panel.tilt && needsPermission() && !this.#hasAsked, (signal) => {
      // Later, so that a handler of the author's can be the one to ask.
      const ask = () => setTimeout(() => this.#hasAsked || void this.requestPermission());
      panel.addEventListener('click', ask, { signal, capture: true });
    });
    return [];
  }

  #listen(source: Source, wanted: boolean, start: (signal: AbortSignal) => void): void {
    if (wanted === this.#listening.has(source)) return;
    this.#listening.get(source)?.abort();
    this.#listening.delete(source);
    if (!wanted) return;
    const controller = new AbortController();
    this.#listening.set(source, controller);
    start(controller.signal);
  }

  #watchTilt(signal: AbortSignal): void {
    let latest: DeviceOrientationEvent | undefined;
    const read = (event?: DeviceOrientationEvent): void => {
      const down = (latest = event) && downOf(event);
      if (!down || (this.#down && distance(down, this.#down) < TILT_STEP)) return;
      this.#setDown(down);
      this.#scene.clock.resume();
    };
    addEventListener('deviceorientation', read, { signal });
    screen.orientation?.addEventListener('change', () => read(latest), { signal });
  }

  #watchShakes(signal: AbortSignal): void {
    const detector = new ShakeDetector();
    const onMotion = (event: DeviceMotionEvent): void => {
      const shake = detector.read(event);
      if (shake) this.#scene.clock.send(this.#scene.panel, 'spring-shake', shake);
    };
    addEventListener('devicemotion', onMotion, { signal });
  }

  #setDown(down?: Vector): void {
    const scene = this.#scene;
    this.#down = down;
    this.#turnGravity();
    scene.world.set({ gravity: scene.gravity });
  }

  /** The panel's gravity is what an upright device has. It turns, and weakens, as down does. */
  #turnGravity(): void {
    const { x, y } = this.#scene.panel.gravity;
    const down = this.#down;
    this.#scene.gravityOverride = down && {
      x: y * down.x + x * down.y,
      y: y * down.y - x * down.x,
    };
  }
}
