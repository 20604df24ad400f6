import { rounded } from '../../dom/pose.js';
import { plus } from '../../engine/plugin-api.js';
import { Fade, FADE_RATES } from '../../presence/fade.js';
import { register, unregister, type Trace } from '../../presence/identities.js';
import { inWindow, type Sighting } from '../../presence/sighting.js';
import type { StandIn } from '../../presence/stand-in.js';
import type { Item } from '../../scene/item.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { SpringValue } from '../../scene/spring-value.js';
import type { StyleReader } from '../../scene/style-factor.js';

/** px that it falls, on the spring of its fade, so that both are over together. */
const FALL = 100;
/** Seconds' worth of its speed that it goes on for. On this spring it then only slows down. */
const COASTING = 1 / Math.sqrt(FADE_RATES.stiffness);

const poseOf = ([x, y]: number[]): Keyframe => ({ translate: `${rounded(x)}px ${rounded(y)}px` });

/** The likeness of a removed item on its way out. An item that comes back meanwhile goes on from it. */
export class Exit implements Trace {
  readonly item: Item;
  readonly standIn: StandIn;
  isOver = false;
  readonly #scene: Scene;
  readonly #likeness: HTMLElement;
  readonly #start: Sighting;
  readonly #fade: Fade;
  /** Across and down from where it was removed. */
  readonly #offsets: SpringValue[];

  constructor(item: Item, start: Sighting, likeness: HTMLElement, standIn: StandIn) {
    const scene = (this.#scene = item.scene!);
    const { exit } = item.options;
    const { velocity, rotation, appearance } = start;
    this.item = item;
    this.standIn = standIn;
    this.#likeness = likeness;
    this.#start = start;
    if (rotation) likeness.style.rotate = `${rotation}deg`;
    const fade = (this.#fade = new Fade(likeness, scene));
    fade.state = appearance.fade;
    fade.scales ||= exit === 'scale';
    fade.fadeOut();
    this.#offsets = [velocity.x, velocity.y].map((speed, i) => {
      const offset = new SpringValue(scene, 0, speed);
      offset.springTo(speed * COASTING + (i && exit === 'fall' ? FALL : 0), FADE_RATES);
      return offset;
    });
    register(this);
  }

  see(): Sighting | undefined {
    this.#scene.clock.catchUp();
    if (!this.#fade.opacity) return undefined;
    const [x, y] = this.#offsets;
    const { appearance } = this.#start;
    const sighting = {
      ...this.#start,
      position: plus(this.standIn.centre, { x: x.value, y: y.value }),
      velocity: { x: x.speed, y: y.speed },
      appearance: { ...appearance, growth: undefined, fade: this.#fade.state },
    };
    return inWindow(sighting, this.#scene);
  }

  covers({ scene }: Item): boolean {
    return scene === this.#scene;
  }

  onTakeOver(): void {
    this.end();
    if (!this.#scene.syncing) this.#scene.invalidate();
  }

  paint(): void {
    if (this.isOver || !this.#fade.opacity || this.item.element.isConnected) return this.end();
    this.#fade.paint();
    Object.assign(this.#likeness.style, poseOf(this.#offsets.map(({ value }) => value)));
  }

  play(playback: Playback): StyleReader[] {
    const paths = SpringValue.pathsOf(this.#offsets, playback.forecast);
    const channels = paths.map((values) => ({ values, tolerance: PLAYBACK_TOLERANCE }));
    playback.animate(this.#likeness, channels, poseOf);
    return this.#fade.play(playback, this.#start.appearance.size!);
  }

  end(): void {
    this.isOver = true;
    unregister(this);
    for (const each of [this.#fade, ...this.#offsets]) each.finish();
    this.standIn.remove();
  }
}
