import type { Length } from '../../dom/lengths.js';
import type { Vector } from '../../engine/plugin-api.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import type { Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';
import { playTogether } from '../../scene/style-factor.js';
import { DepthController } from './depth-controller.js';
import { Perspective } from './perspective.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly depth: Length;
  }
}
declare module '../../scene/overrides.js' {
  interface FeatureData {
    depth: {
      /** Where it is seen when it has that place in the layout. */
      project: (place: Vector) => Vector;
      scale: number;
    };
  }
}

/** `depth`: items look nearer or further away, and are stacked by that. */
export default class Depth implements Feature {
  readonly needsFrames = false;
  readonly #controllers = new Map<Member, DepthController>();
  /** The few that a frame has to visit. */
  #changing: DepthController[] = [];
  /** Whether any item has a depth, which gives each of them a `z-index`. */
  #isLayered = false;

  prepare(scene: Scene): void {
    const items = itemsOf(scene);
    this.#isLayered = items.some(({ options }) => options.depth);
    if (!this.#isLayered) return this.rest();
    for (const item of items) {
      const { homing, leaving, depth } = item.options;
      if ((homing || leaving || depth) && !this.#controllers.has(item))
        this.#controllers.set(item, new DepthController(item, scene));
    }
  }

  update({ panel, members }: Scene): void {
    panel.setState('layered', this.#isLayered);
    if (!this.#controllers.size) return;
    const perspective = new Perspective(panel);
    for (const actor of members.actors)
      this.#controllers.get(actor)?.update(perspective, this.#isLayered);
  }

  draw(_: Scene, byTime?: boolean): void {
    const controllers = byTime ? this.#changing : [...this.#controllers.values()];
    for (const controller of controllers) controller.paint();
    this.#changing = controllers.filter(({ isMoving }) => isMoving);
  }

  play(playback: Playback): void {
    playTogether(this.#changing.flatMap((each) => each.play(playback)));
  }

  rest(): void {
    if (this.#isLayered) return;
    for (const [item, { isFlat }] of this.#controllers) if (isFlat) this.leave(item);
  }

  leave(member: Member): void {
    this.#controllers.get(member)?.stop();
    if (this.#controllers.delete(member))
      this.#changing = this.#changing.filter(({ item }) => item !== member);
  }
}
