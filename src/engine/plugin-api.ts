// What the rest of the library may use of the engine. Each optional part has an `index.ts` of its own.

// The world and what is in it.
export { Body, type BodyOptions, type Turn } from './body.js';
export type { Settler } from './dynamics/settle.js';
export type { Link, LinkKind, LinkOptions } from './link.js';
export type { Side } from './options.js';
export { SIDES } from './state.js';
export { World, type WorldEvent } from './world.js';

// Ways to move bodies that the public interface lacks.
export { correct, shift, superpose } from './body.js';
export { easeFrom } from './dynamics/springs.js';
export { type Fence, setFence } from './forces/fences.js';
export type { Cue, Forecast, Path } from './forces/forecast.js';
export { InertialFrame } from './forces/inertial-frame.js';
export {
  type SpringRates,
  springRates,
  type Target,
  TargetSprings,
} from './forces/target-springs.js';

// Taking part in the step, and in a timeline.
export { combine } from './history/combine.js';
export type { Memento, Plugin, Snapshottable } from './plugin.js';

// Arithmetic that gives the same bits in every browser, and the engine's defaults and limits.
export {
  clamp,
  cosine,
  distance,
  magnitude,
  minus,
  plus,
  RADIANS_PER_DEGREE,
  rotate,
  sine,
  type Vector,
  ZERO,
} from './math.js';
export {
  DEFAULT_AIR_DRAG,
  DEFAULT_BOUNCE,
  DEFAULT_GRAVITY,
  DEFAULT_PERIOD,
  MAX_ADVANCE,
  MAX_MAGNITUDE,
  MAX_SPEED,
  MAX_STIFFNESS,
  MAX_TILT,
  MIN_REST_TIME,
  STEP,
} from './tuning.js';
