// The contact solver's tolerances. Units: px, s, radians.

/** Contacts are stiff, overdamped springs. At this frequency a body's weight sinks 0.002 px. */
export const CONTACT_HERTZ = 120;
/** The most cycles of that in one sub-step. Any stiffer, and a tall pile shivers. */
export const CONTACT_CYCLES = 0.25;
/** Past this depth a contact stiffens, so that a light body can carry a heavy one. */
export const STIFFENING_DEPTH = 0.25;
export const CONTACT_DAMPING_RATIO = 6;
/** From this many colliding islands, all take the fewer sub-steps of a large island. */
export const MANY_COLLIDERS = 100;
/** Bodies that overlap by more than this are moved apart at this speed, and gain none from it. */
export const DEEP_OVERLAP = 0.7;
export const SEPARATION_SPEED = 240;
/** A body that is put inside this many others is moved to a free place. Fewer slide apart. */
export const CROWD = 2;
/** The places are this many of the bodies' mean size apart. */
export const CROWD_SPACING = 1.15;
/** Corners are rounded by at least this, so that boxes which touch still have separate cores. */
export const MIN_RADIUS = 0.5;

/** A body's speculative margin is this plus the distance that it will travel, up to `MAX_LOOKAHEAD`. */
export const MIN_MARGIN = 1;
export const MAX_LOOKAHEAD = 32;
/** A body's box in the grid is this much larger, so that it seldom has to find its neighbours again. */
export const GRID_PADDING = 2;
/** Two bodies that each have this many neighbours are not paired with each other. */
export const MAX_NEIGHBOURS = 128;
/**
 * Above this many pairs, they are renumbered once this share is new, at most once in that many
 * steps.
 */
export const MANY_PAIRS = 1000;
export const SCATTERED_SHARE = 0.03;
export const REORDER_STEPS = 30;
/** From this many near pairs of movable bodies, `groupByLoad` sorts them. */
export const GROUPED_PAIRS = 2500;
/** The pairs that are sorted together. Their records must fit in the processor's cache. */
export const GROUPING_WINDOW = 1024;
/** Among `MANY_COLLIDERS`, a body that has moved less than this keeps its contact points. */
export const RECYCLE_DISTANCE = 0.2;
/** A contact is linearised, so it is found again when a body has turned this much. */
export const MAX_TURN = 0.3;
/** A pair begins to touch at the first gap, and stops at the second. */
export const TOUCH_GAP = 0.05;
export const PARTED_GAP = 1;
/** A body that is this far through a wall, as after a resize, is put back at once. */
export const MAX_WALL_DEPTH = 1;

/** The most polygons in a compound, and the most vertices in all of them. */
export const MAX_POLYGONS = 256;
export const MAX_VERTICES = 1024;
/** A compound's contacts are also found again once turning has moved its rim this far, as other vertices then lead. */
export const MAX_RIM_TRAVEL = 3;
/** Polygons that overlap along an axis by less than this may slide past each other along it. */
export const GRAZING_DEPTH = 0.15;
/** That is tried if they close this fast, and would meet this soon. Slower, resting contacts would flicker. */
export const PASSING_SPEED = 2;
export const PASSING_TIME = 0.04;
/** Nor faster than this: another contact could then turn a body through what it was to pass, within a sub-step. */
export const MAX_PASSING_SPEED = 6000;
/** The part of its radius that a body must close in a sub-step for its impact to count as central. */
export const BRACING_TRAVEL = 0.5;
/** Compounds are interlocked if parts overlap by this much while others push the opposite way. */
export const INTERLOCK_DEPTH = 2;
/** Faster than this against each other, an impact is still being solved. */
export const INTERLOCK_SPEED = 30;

/** Torque over normal force and radius that resists rolling, so that a ball comes to a stop. */
export const ROLLING_RESISTANCE = 0.04;
/**
 * Within the gap below of an obstacle, a grab has this fraction of its strength, which contacts
 * withstand.
 */
export const GRAB_STRENGTH_IN_CONTACT = 0.02;
export const GRAB_CONTACT_GAP = 2;

/**
 * A large pile creeps and sways on its soft contacts long after it looks settled. So once one that
 * rests on something is slower than `CREEP_SPEED`, the speed below which it sleeps rises steadily.
 */
export const LARGE_PILE = 4;
export const CREEP_SPEED = 60;
export const CREEP_TOLERANCE = 5;
/**
 * A smaller one may slide down a slope of a hair for minutes, or shiver under a heavy body. The same
 * rule holds for it below this speed, and its time counts by this share, so that what topples has begun to.
 */
export const SMALL_CREEP_SPEED = 6;
export const SMALL_CREEP_SHARE = 0.1;
/** A crowd that rests on nothing, and moves as a whole faster than this, is on its way somewhere. */
export const TRAVEL_SPEED = 3;
/** So is a pile on a slope, if that is also this share of its fastest body's speed. It counts as a small one. */
export const TRAVEL_SHARE = 0.7;
/**
 * In a pile of this many, creeping is also damped: by this much a step for each second that it has
 * lasted.
 */
export const BRAKED_PILE = 24;
export const PILE_BRAKING = 0.4;

/** px/s by which contacts may make a body faster than any was before the sub-step. */
export const SPEED_ALLOWANCE = 100;
/** Beyond this, contacts only pass speed on: a light body rattling under a heavy one gains no more. */
export const MAX_CONTACT_SPEED = 4000;
/** Seconds after which a pile that is wedged, and so cannot come right, is stopped. */
export const MAX_JAM_TIME = 8;
