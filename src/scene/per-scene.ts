import type { Scene } from './scene.js';

/** Gives each scene's own one of something, made when it is first asked for. */
export function perScene<T>(make: (scene: Scene) => T): (scene: Scene) => T {
  const made = new WeakMap<Scene, T>();
  return (scene) => {
    if (!made.has(scene)) made.set(scene, make(scene));
    return made.get(scene)!;
  };
}
