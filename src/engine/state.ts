import type { Contacts } from './collision/contacts.js';
import { Island } from './dynamics/islands.js';
import type { Plugin } from './plugin.js';
import { Table } from './table.js';
import { DEFAULT_BOUNCE, DEFAULT_GRAVITY, DEFAULT_PERIOD } from './tuning.js';

export const TURNS = ['upright', 'free', 'none'] as const;
export const UPRIGHT = 0;
export const NO_TURN = 2;

export const KINDS = ['spring', 'rope', 'rod'] as const;
export const SPRING = 0;
export const ROPE = 1;
/** Not a kind that a link can be given: its rows come from a plugin. */
export const JOINT = 3;

/** A set of sides is a bit mask in this order. */
export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export const ALL_SIDES = 15;

/** Stands for "not given" in a column: the world's value, or a derived one, applies. */
export const UNSET = NaN;

// The names of these columns and settings are the snapshot format. Add to them; never rename.
const BODY_COLUMNS = {
  x: 0,
  y: 0,
  angle: 0,
  vx: 0,
  vy: 0,
  spin: 0,
  previousX: 0,
  previousY: 0,
  previousAngle: 0,

  mass: 1,
  width: 0,
  height: 0,
  radius: 0,
  turn: UPRIGHT,
  gravityX: UNSET,
  gravityY: UNSET,
  airDrag: UNSET,
  friction: UNSET,
  restitution: UNSET,
  walls: ALL_SIDES,

  held: 0,
  /** The held point, from the mass centre, in the body's own frame. */
  gripX: 0,
  gripY: 0,
  /** The pointer's position, and the point that the body is pulled to, which glides there in a step. */
  targetX: 0,
  targetY: 0,
  pullX: 0,
  pullY: 0,

  /**
   * 1 after an edit, when velocity is level with position in time. In leapfrog integration it lags
   * by half a sub-step, so the next sub-step applies only half its forces.
   */
  level: 1,
  parked: 0,
  awake: 1,
  /** Where the body was when its island last moved noticeably. */
  stillX: 0,
  stillY: 0,
  stillAngle: 0,
  // The rest describe an island, and are stored on its first body; see dynamics/sleep.ts.
  stillTime: 0,
  slowingTime: 0,
  patience: 0,
  motion: 0,
  peakSpeed: 0,
  strain: 0,
  creepTime: 0,
  jamTime: 0,
};

const LINK_COLUMNS = {
  from: 0,
  to: 0,
  /** Attachment points, from each body's mass centre, in its own frame. */
  fromX: 0,
  fromY: 0,
  toX: 0,
  toY: 0,
  kind: SPRING,
  restLength: 0,
  /** A temporary addition to the rest length, which decays to 0; see `easeFrom`. */
  easing: 0,
  stiffness: UNSET,
  damping: UNSET,
  period: DEFAULT_PERIOD,
  bounce: DEFAULT_BOUNCE,
  breakAt: Infinity,
  broken: 0,
  tension: 0,
};

// Derived from the columns above when islands are built or within a step, so not in snapshots.
export const DERIVED_BODY_COLUMNS = {
  cos: 1,
  sin: 0,
  /** `x` and `y` are of the mass centre. This is its offset from the body's position, in its own frame. */
  centreX: 0,
  centreY: 0,
  inverseMass: 0,
  inverseInertia: 0,
  /** Change of velocity per unit impulse in this sub-step, after drag. */
  mobility: 0,
  spinMobility: 0,
  /** The speed that forces added in this sub-step. */
  addedSpeed: 0,
  forceX: 0,
  forceY: 0,
  torque: 0,
  /** Torque per radian from off-centre links under tension. */
  spinStiffness: 0,
  linkCount: 0,
  /** Index of the body's x in its island's matrix. */
  unknown: 0,
  /** 1 while it is on its way to a target, as `TargetSprings` sees it. */
  travelling: 0,
  /** How many times in a row it has been eased off its target, and not knocked. */
  evictions: 0,
};
export const DERIVED_LINK_COLUMNS = { k: 0, c: 0 };

export type BodyColumn = keyof typeof BODY_COLUMNS | keyof typeof DERIVED_BODY_COLUMNS;
export type LinkColumn = keyof typeof LINK_COLUMNS | keyof typeof DERIVED_LINK_COLUMNS;

/** All of a world's data. The solver's functions take it as their first argument. */
export class State {
  readonly bodies = new Table<BodyColumn>({ ...BODY_COLUMNS, ...DERIVED_BODY_COLUMNS });
  readonly links = new Table<LinkColumn>({ ...LINK_COLUMNS, ...DERIVED_LINK_COLUMNS });
  readonly settings = {
    gravityX: 0,
    gravityY: DEFAULT_GRAVITY,
    airDrag: UNSET,
    width: Infinity,
    height: Infinity,
    walls: 0,
    time: 0,
    /** How far the last step ran past `time`. Poses are interpolated back by this much. */
    lead: 0,
  };

  /** Rises with each edit that can change what is to come. */
  edits = 0;

  plugins: Plugin[] = [];
  /** Made when a body first gets a collider. From then on it runs the step. */
  contacts?: Contacts;

  /** A cache for `islandsOf`, cleared by any edit that may change the islands. */
  islands?: Island[];
  /** A cache for `awakeIslands`, cleared when an island wakes, sleeps or stops being parked. */
  awakeIslands?: Island[];
  islandOf: (Island | undefined)[] = [];
  /** The bodies without links that the last step moved as one batch. */
  readonly freeBodies = new Island();
  /** Rows of the links that broke and the bodies that left, until the world reports them. */
  readonly broke: number[] = [];
  readonly exited: number[] = [];

  #linksOf?: Set<number>[];

  /** The rows of the links that end at a body, broken ones included. */
  linksOf(body: number): Set<number> {
    if (!this.#linksOf) {
      const { from, to } = this.links.columns;
      this.#linksOf = [];
      for (const link of this.links.rows()) {
        this.linksOf(from[link]).add(link);
        this.linksOf(to[link]).add(link);
      }
    }
    return (this.#linksOf[body] ??= new Set());
  }

  addLink(from: number, to: number): number {
    const link = this.links.add();
    this.links.columns.from[link] = from;
    this.links.columns.to[link] = to;
    this.linksOf(from).add(link);
    this.linksOf(to).add(link);
    this.invalidateIslands(from, to);
    return link;
  }

  removeLink(link: number): void {
    const { from, to } = this.links.columns;
    this.linksOf(from[link]).delete(link);
    this.linksOf(to[link]).delete(link);
    this.links.remove(link);
    this.invalidateIslands(from[link], to[link]);
  }

  /** Drops what was derived from the tables, after they were replaced. */
  forget(): void {
    this.islands = this.#linksOf = undefined;
  }

  wake(body: number): void {
    const { awake, stillTime, strain } = this.bodies.columns;
    this.edits++;
    const first = this.islands ? this.islandOf[body]?.bodies[0] : body;
    if (first === undefined) return;
    if (!awake[first]) this.awakeIslands = undefined;
    awake[first] = 1;
    stillTime[first] = strain[first] = 0;
  }

  /** Call after an edit that changes links, masses or stiffness. It also wakes the given bodies. */
  invalidateIslands(...bodies: number[]): void {
    // First, so that each is marked itself: their island may be about to fall in two.
    this.islands = undefined;
    for (const body of bodies) this.wake(body);
    this.edits++;
  }
}
