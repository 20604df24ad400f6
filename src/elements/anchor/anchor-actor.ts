import { idsIn, isSameSize, NO_SIZE } from '../../dom/lengths.js';
import { distance } from '../../engine/plugin-api.js';
import { NOISE } from '../../scene/actor-layout.js';
import { Actor } from '../../scene/actor.js';
import type { Scene } from '../../scene/scene.js';
import { Follower } from './follower.js';
import type { SpringAnchor } from './spring-anchor.js';

/** px by which a followed element must change size for a solid to do so. */
const LEAST_RESIZE = 0.5;

export class AnchorActor extends Actor<SpringAnchor> {
  #follower?: Follower;
  /** The size of the element that it follows, at the last pass. */
  #measured = NO_SIZE;

  /** A solid anchor with no box of its own stands for that of the element that it follows. */
  bodyOptions(): { mass: number } {
    return { mass: Infinity, ...(this.#standsIn && this.#follower?.size) };
  }

  override get shownElement(): Element | undefined {
    return this.#standsIn ? this.#follower?.target : this.element;
  }

  get #standsIn(): boolean {
    return this.options.solid && !this.box?.width;
  }

  protected get attachment(): string {
    return this.options.for ? 'center' : this.options.pivot;
  }

  enlist({ shown }: Scene): void {
    if (!shown) this.#follower?.stop();
  }

  override measure(scene: Scene): void {
    super.measure(scene);
    const [id] = idsIn(this.options.for);
    this.#measured = NO_SIZE;
    if (!id || !this.box) return this.#follower?.stop();
    this.#follower ??= new Follower(this.host);
    this.start = this.home = this.#follower.find(scene, id) ?? this.home;
    this.#measured = this.#follower.size ?? NO_SIZE;
  }

  get needsFrames(): boolean {
    return !!this.options.for;
  }

  follow(): void {
    const point = this.#follower?.locate();
    if (point && !this.drag && distance(point, this.home) > NOISE) this.placement.moveHome(point);
    // Its collider is worked out in a pass.
    const isResized = !isSameSize(this.#follower?.size ?? NO_SIZE, this.#measured, LEAST_RESIZE);
    if (isResized && this.body && this.#standsIn) this.scene!.invalidate();
  }

  override suspend(): void {
    super.suspend();
    this.#follower?.stop();
  }
}
