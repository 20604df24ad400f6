// What makes cloth and jelly feel right. Stiffness and damping are over a node's mass.

/** Threads range between these. Four of the firmest on a node are what 8 sub-steps resolve. */
const SOFTEST_THREAD = 1500;
const FIRMEST_THREAD = 18_000;
export const THREAD_DAMPING = 12;

export const threadStiffness = (firmness: number): number =>
  SOFTEST_THREAD + firmness * firmness * (FIRMEST_THREAD - SOFTEST_THREAD);

/** The part of its stiffness with which a thread of cloth pushes. It mostly just folds. */
export const FOLD_STIFFNESS = 0.001;
/** A cell of cloth gathers down to this part of its area, and never turns inside out. */
export const GATHERED_AREA = 0.16;
export const GATHER_STIFFNESS = 9000;

/** Of a blob's swelling and shrinking. Under its own weight it loses about 0.3% of its area. */
export const AREA_STIFFNESS = 60_000;
export const AREA_DAMPING = 150;
/** Of its return to shape, at a firmness of 0 and of 1, and of its wobble. */
export const SOFTEST_SHAPE = 30;
export const FIRMEST_SHAPE = 260;
export const WOBBLE_DAMPING = 2.5;

/** px/s. A soft body that has slowed to this is at rest. */
export const CREEP_SPEED = 2;
