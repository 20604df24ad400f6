import { perScene } from './per-scene.js';
import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

const MAX_LAYERS = 8;
const FEWEST_ACTORS = 60;

const lastOf = perScene(() => ({
  restless: [] as Actor[],
  layers: new Map<Actor, Animation>(),
}));

/**
 * A paused animation that adds nothing. With `will-change` instead, Chromium sorts everything into
 * layers again in each frame, since it must look for new overlaps.
 */
function layer({ element }: Actor, connected: AbortSignal): Animation {
  const animation = element.animate(
    { translate: ['0', '0'], rotate: ['0deg', '0deg'] },
    { duration: 1, composite: 'add' },
  );
  animation.pause();
  // The document holds on to a paused animation, and so to its element.
  const cancel = () => animation.cancel();
  connected.addEventListener('abort', cancel);
  animation.oncancel = () => connected.removeEventListener('abort', cancel);
  return animation;
}

/** A few that move among many get layers, which spares repainting the rest. Many layers would cost more. */
export function updateLayers(scene: Scene): void {
  const last = lastOf(scene);
  const { restless, roster } = scene;
  if (last.restless === restless) return;
  last.restless = restless;
  const moving = restless.filter(({ body }) => body?.awake);
  const few = moving.length <= MAX_LAYERS && roster.actors.length > FEWEST_ACTORS;
  const wanted = new Set(few ? moving : []);
  for (const [actor, animation] of last.layers) {
    if (animation.playState === 'paused' && wanted.delete(actor)) continue;
    animation.cancel();
    last.layers.delete(actor);
  }
  for (const actor of wanted) last.layers.set(actor, layer(actor, scene.connected));
}
