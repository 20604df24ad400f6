import { adoptStyles } from '../render/adopt.js';
import { css } from '../render/shadow.js';
import { perScene } from './per-scene.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

const MAX_LAYERS = 8;
const FEWEST_ACTORS = 60;

const layerStyles = css`
  :host(:state(layered)) {
    will-change: translate, rotate;
  }
`;

const lastOf = perScene(() => ({ restless: [] as Actor[] }));

/** A few that move among many get layers, which spares repainting the rest. Many layers would cost more. */
export function updateLayers(scene: Scene): void {
  const last = lastOf(scene);
  const { restless, roster } = scene;
  if (last.restless === restless) return;
  const moving = restless.filter(({ body }) => body?.awake);
  const few = moving.length <= MAX_LAYERS && roster.actors.length > FEWEST_ACTORS;
  for (const { element } of last.restless) element.setState('layered', false);
  for (const { element } of few ? moving : []) {
    adoptStyles(element, layerStyles);
    element.setState('layered', true);
  }
  last.restless = restless;
}
