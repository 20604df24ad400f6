// The tuned numbers of forces, each with its reason. Units: px, s.

/** No force takes a body past this speed: across a screen in a blink, and no further. */
export const MAX_DRIVEN_SPEED = 10_000;
/** Results are clamped to this, so that nothing derived from one overflows. */
export const MAX_RESULT = 1e30;
/** The most `strength` that a sub-step resolves, in px/s². */
export const MAX_STRENGTH = 1e6;
/** A change of acceleration, in px/s², that wakes a sleeping body. */
export const WAKING_CHANGE = 0.05;
/** This far outside the bounds, a body that is not being pulled back has left for good. */
export const FAR_AWAY = 10_000;
/** The nudge, in px, px/s or degrees, by which a formula's slope is measured. */
export const SLOPE_STEP = 1e-3;

/** Within about this distance an attraction is a spring, so that it has a place of rest. */
export const ATTRACTION_CORE = 60;
/** Its damping ratio there: things arrive with a small overshoot, whatever the air drag. */
export const ATTRACTION_DAMPING = 0.5;
/** The pointer's push fades this near a centre, where its direction flips. */
export const POINTER_CORE = 12;

/** Repelling boxes are pushed apart by a stiff spring once their gap is below this. */
export const PADDING = 12;
/** Its stiffness over mass at the first touch. */
export const PADDING_STIFFNESS = 1400;
/** At this depth it pushes twice as hard as that alone would. Where boxes meet, it holds 290 g. */
export const HARDENING_DEPTH = 3;
/** Bound on its k·h² / m. A box between two others has four times this, and is stable up to 4. */
export const MAX_CUSHION_LOAD = 0.4;
/** The most that its pushes on one body add up to, in px/s². More would outrun a sub-step. */
export const MAX_CUSHION_PUSH = 150_000;
/** Its push fades as a body gives way at this speed, so that a heap spreads without exploding. */
export const PARTING_SPEED = 600;
/** Boxes that are this near to each other's padding may reach it within the step. */
export const PADDING_MARGIN = 4;
/** The most boxes that push on one. More are only ever there while a heap spreads. */
export const MAX_CUSHIONED = 32;
/** Repulsion is found once a step, which is stable up to a summed stiffness of 1 / STEP². */
export const MAX_REPULSION_STIFFNESS = 3000;
/** The padding's push changes by this many px/s² in 0.005 px, which is no reason to wake. */
export const REPULSION_WAKING_CHANGE = 7;
/** Each body is offset by this much in its own direction, so that an exact stack or row can spread. */
export const JITTER = 0.01;
/** A group acts as one body when its extent is below this part of its distance. */
export const OPENING_RATIO = 0.5;
export const LEAF_SIZE = 8;
/** The groups stay until a body has moved this far, so that near rest no force jumps. */
export const REGROUP_DISTANCE = 3;
/**
 * Without friction a graph rearranges itself for half a minute. It is this fraction of a body's
 * pushes.
 */
export const REPULSION_FRICTION = 0.15;
/** It also has this fraction of the strength, or groups would never finish drifting out of range. */
export const REPULSION_STICTION = 0.02;
/** The most sliding friction, in px/s². */
export const MAX_REPULSION_FRICTION = 250;
/** The most friction on a slow body. It is short of gravity, so that nothing hangs in the air. */
export const MAX_STATIC_FRICTION = 500;
/** The frequency of friction's spring, in radians a second. It stretches by 0.2 px at the most. */
export const FRICTION_FREQUENCY = 50;
/** Below about this speed friction doubles. If it did not, a slide would only ever slow down. */
export const STICKING_SPEED = 8;
/** Each second of creeping adds this many times the sliding friction. More leaves graphs tighter. */
export const AGEING_RATE = 1;
/** A body that is faster than this is not creeping, and loses what its friction has gained. */
export const AGEING_SPEED = 16;
/**
 * The fraction of a step ahead at which repulsion is sampled. Just past the middle damps it; 1
 * makes friction buzz.
 */
export const LOOK_AHEAD = 0.65;
