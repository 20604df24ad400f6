import { css } from '@lit/reactive-element';
import { adoptSheet } from '../../dom/page-styles.js';
import { removeEmptyStyle } from '../../dom/pose.js';
import { minus, ZERO, type Vector } from '../../engine/plugin-api.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';

declare module '../../scene/item.js' {
  interface ItemOptions {
    readonly hasOffsets: boolean;
  }
}

const PROPERTIES = { x: '--spring-dx', y: '--spring-dy' } as const;
const AXES = ['x', 'y'] as const;

// Only a property that has a type is interpolated between keyframes.
const types = css`
  @property --spring-dx {
    syntax: '<number>';
    inherits: true;
    initial-value: 0;
  }
  @property --spring-dy {
    syntax: '<number>';
    inherits: true;
    initial-value: 0;
  }
`;

/** `--spring-dx` and `--spring-dy`: tells the author's CSS how far from home an item with `swipe` or `bounds` is. */
export default class Offsets implements Feature {
  readonly needsFrames = false;
  readonly #scene: Scene;
  /** One that is leaving has no place in the layout, and is measured from the last that it had. */
  readonly #homes = new Map<Item, Vector>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  update(scene: Scene): void {
    const { drift } = scene.space;
    for (const item of itemsOf(scene)) {
      const { options, overrides, home } = item;
      const last = overrides.detached && this.#homes.get(item);
      if (!options.hasOffsets) this.leave(item);
      else this.#homes.set(item, last ? { x: last.x - drift.x, y: last.y - drift.y } : home);
    }
  }

  draw({ edits }: Scene): void {
    edits.withoutObserving(() => {
      for (const [{ element, position, host }, home] of this.#homes) {
        // At home, this state gives both properties their 0.
        host.setState('offset', true);
        write(element, minus(position, home));
      }
    });
  }

  play(playback: Playback): void {
    // Such rules count only in the document.
    adoptSheet(document, types.styleSheet!);
    for (const [{ element, body }, home] of this.#homes) {
      const path = playback.forecast.pathOf(body);
      if (!path) continue;
      const channels = AXES.map((axis) => ({ values: path[axis], tolerance: PLAYBACK_TOLERANCE }));
      const styleOf = ([x, y]: number[]): Keyframe => ({
        [PROPERTIES.x]: x - home.x,
        [PROPERTIES.y]: y - home.y,
      });
      playback.animate(element, channels, styleOf, true);
    }
  }

  leave(member: Member): void {
    if (!this.#homes.delete(member as Item)) return;
    this.#scene.edits.withoutObserving(() => {
      (member as Item).host.setState('offset', false);
      write(member.element, ZERO);
    });
  }
}

function write(element: HTMLElement, offset: Vector): void {
  const { style } = element;
  for (const axis of AXES) {
    const text = `${Math.round(100 * offset[axis]) / 100 || ''}`;
    // A write restyles all that is inside the item.
    if (style.getPropertyValue(PROPERTIES[axis]) === text) continue;
    style.setProperty(PROPERTIES[axis], text);
    if (!text) removeEmptyStyle(element);
  }
}
