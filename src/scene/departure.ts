import type { Actor } from './actor.js';
import type { Scene } from './scene.js';

/**
 * Calls `release` when the actor has gone elsewhere, before its new scene takes it on. The old one
 * cannot be left to notice, since it has no passes while it is hidden or removed.
 */
export function onDeparture(
  actor: Actor,
  scene: Scene,
  release: () => void,
  until: AbortSignal,
): void {
  const controller = { hostUpdate: () => actor.scene === scene || release() };
  actor.element.addController(controller);
  until.addEventListener('abort', () => actor.element.removeController(controller));
}
