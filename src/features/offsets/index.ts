import { css } from '@lit/reactive-element';
import type { Vector } from '../../engine/plugin-api.js';
import type { Feature } from '../../scene/features.js';
import { itemsOf, type Item } from '../../scene/item.js';
import type { Member } from '../../scene/member.js';
import { PLAYBACK_TOLERANCE, type Playback } from '../../scene/playback.js';
import type { Scene } from '../../scene/scene.js';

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
      const { settings, overrides, home } = item;
      const last = overrides.detached && this.#homes.get(item);
      if (!(settings.swipe ?? settings.bounds)) this.leave(item);
      else this.#homes.set(item, last ? { x: last.x - drift.x, y: last.y - drift.y } : home);
    }
  }

  draw({ edits }: Scene): void {
    edits.withoutObserving(() => {
      for (const [{ element, position }, home] of this.#homes) {
        for (const axis of AXES) {
          const offset = `${Math.round(100 * (position[axis] - home[axis])) / 100}`;
          // A write restyles all that is inside the item.
          if (element.style.getPropertyValue(PROPERTIES[axis]) !== offset)
            element.style.setProperty(PROPERTIES[axis], offset);
        }
      }
    });
  }

  play(playback: Playback): void {
    // Such rules count only in the document. The page may have replaced that list since.
    const sheets = document.adoptedStyleSheets;
    if (!sheets.includes(types.styleSheet!)) sheets.push(types.styleSheet!);
    for (const [{ element, body }, home] of this.#homes) {
      const path = playback.forecast.pathOf(body);
      if (!path) continue;
      const channels = AXES.map((axis) => ({ values: path[axis], tolerance: PLAYBACK_TOLERANCE }));
      playback.animate(element, channels, (index) => ({
        [PROPERTIES.x]: path.x[index] - home.x,
        [PROPERTIES.y]: path.y[index] - home.y,
      }));
    }
  }

  leave(member: Member): void {
    if (!this.#homes.delete(member as Item)) return;
    this.#scene.edits.withoutObserving(() => {
      for (const name of Object.values(PROPERTIES)) member.element.style.removeProperty(name);
    });
  }
}
