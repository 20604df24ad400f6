import { Item, itemsOf } from './item.js';
import type { MemberHost } from './member.js';
import type { Scene } from './scene.js';

/** Members whose elements have left the document. Each keeps its place until the next task, since frameworks move and replace nodes by removing them first. */
export class Departures {
  readonly #scene: Scene;
  readonly #hosts = new Set<MemberHost>();
  #timer = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  add(host: MemberHost): void {
    this.#scene.members.remove(host);
    this.#hosts.add(host);
    this.dismissSoon();
  }

  /** For one that is back, or has been dismissed. */
  delete(host: MemberHost): void {
    this.#hosts.delete(host);
  }

  /** Those that only left with their panel stay for as long as that is away. */
  dismissSoon(): void {
    if (this.#timer || !this.#hosts.size || !this.#scene.panel.isConnected) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      for (const host of this.#hosts) host.quit();
    });
  }

  /** A new item that has the `value` of one that went in this task goes on as that item. */
  findSuccessors(): void {
    const { members } = this.#scene;
    const byValue = new Map<string, Item>();
    for (const member of members.departed)
      if (member instanceof Item && member.value) byValue.set(member.value, member);
    for (const item of byValue.size ? itemsOf(this.#scene) : []) {
      const old = item.placement.isNew && byValue.get(item.value);
      if (!old) continue;
      byValue.delete(item.value);
      this.handOn(old, item);
    }
  }

  /** Has an item go on with the motion, the drag and the focus of another. Call it before a pass measures. */
  handOn(old: Item, item: Item): void {
    const { members, features, controls } = this.#scene;
    const { appearance } = old;
    old.suspend();
    members.departed.delete(old);
    item.takeOverFrom(old, appearance);
    controls.takeOverFrom(item, old);
    for (const feature of features.all) feature.takeOverFrom?.(item, old);
  }
}
