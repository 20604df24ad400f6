import type { Scene } from './scene.js';

/** Gives each key's own one of something, made when it is first asked for and kept while the key lives. */
export function oncePer<Key extends object, T>(make: (key: Key) => T): (key: Key) => T {
  const made = new WeakMap<Key, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

export const perScene: <T>(make: (scene: Scene) => T) => (scene: Scene) => T = oncePer;
