// What a scene needs beyond plain springs on `to`: fetched once, by the first panel that does.
import * as incidents from './incidents.js';
import { Lazy } from './lazy.js';
import type { Scene } from './scene.js';

export * as advanced from '../engine/advanced/index.js';
export { coilPath, saggingPath } from '../render/paths.js';
export { startHanging } from './spread.js';

/** Behaviour that a scene takes on the first time that its markup asks for it. */
interface Feature {
  /** At the end of each pass. */
  update?(scene: Scene): void;
  /** After time has moved: the events to send. */
  takeIncidents(scene: Scene): (() => void)[];
}

export const kineticsCode = new Lazy(() => import('./kinetics/index.js'));

const OPTIONAL: [code: Lazy<Feature>, isAskedFor: (scene: Scene) => boolean][] = [
  [
    new Lazy(() => import('./collisions.js')),
    ({ panel, roster }) =>
      panel.collide || roster.actors.some(({ element }) => element.solid || element.sensor),
  ],
  [
    kineticsCode,
    ({ roster }) => roster.actors.some(({ element }) => element.snap ?? element.bounds),
  ],
];

const features = new WeakMap<Scene, Set<Feature>>();

function featuresOf(scene: Scene): Set<Feature> {
  if (!features.has(scene)) features.set(scene, new Set([incidents]));
  return features.get(scene)!;
}

export function update(scene: Scene): void {
  for (const [code, isAskedFor] of OPTIONAL) {
    if (!isAskedFor(scene)) continue;
    scene.require(code, scene.panel);
    if (code.module) featuresOf(scene).add(code.module);
  }
  for (const feature of featuresOf(scene)) feature.update?.(scene);
}

export const takeIncidents = (scene: Scene): (() => void)[] =>
  [...featuresOf(scene)].flatMap((feature) => feature.takeIncidents(scene));
