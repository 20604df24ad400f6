import type { Diagnostics } from '../dom/diagnostics.js';
import type { Body, Forecast, Snapshottable, WorldEvent } from '../engine/plugin-api.js';
import type { Playback } from './playback.js';
import type { Scene } from './scene.js';

/**
 * The hooks that a scene calls on its features and members. Whenever the DOM may have changed it
 * runs a pass, which calls each phase on all of them before the next. So layout is read in one go,
 * and order of arrival cannot matter.
 */
export interface Participant extends Snapshottable {
  /** Whether it acts on all bodies, or reads them, so that no item may be dormant. */
  readonly needsBodies?: boolean;

  // The phases of a pass, in order.
  /**
   * Settles what does not depend on layout. The only phase that runs in a hidden panel, so it is also
   * where to let go of members that have left.
   */
  enlist?(scene: Scene): void;
  /** Changes styles that the layout depends on. */
  prepare?(scene: Scene): void;
  /** Reads layout. */
  measure?(scene: Scene): void;
  /** Looks up the members that it names. */
  resolve?(scene: Scene): void;
  /** Says where the items in its care start. */
  arrange?(scene: Scene): void;
  /** Makes or updates its bodies. */
  place?(scene: Scene): void;
  /** Makes or updates its springs. */
  connect?(scene: Scene): void;
  /** Acts on the finished bodies and springs. */
  update?(scene: Scene): void;

  // The phases of a frame, in order.
  /** Before the step: keeps up with whatever moves without telling. */
  follow?(scene: Scene): void;
  /** After the step, and whenever the clock may start or stop. Gives the events to dispatch. */
  drainEvents?(scene: Scene, happened: WorldEvent[]): (() => void)[];
  /**
   * Shows what is its own, after the items are posed.
   * @param byTime Whether only a moment has passed since the last call, and nothing else has changed.
   */
  draw?(scene: Scene, byTime?: boolean): void;
  /** Everything has come to rest. */
  rest?(scene: Scene): void;

  // When the browser plays the motion, and no frames run.
  /** Whether that must not happen now. By default, whether it has `follow` or `draw`. */
  readonly needsFrames?: boolean;
  /** The indices in the paths at which it may have an event to give, for which frames must run. */
  eventsIn?(forecast: Forecast): number[];
  /** Hands over what it would draw. */
  play?(playback: Playback): void;
}

/** An element's part in a scene. */
export interface Member extends Participant {
  readonly element: HTMLElement;
  /** The bodies of a member that has several, such as a mesh. */
  readonly bodies?: Body[];
  /** Removes its bodies and links, but keeps enough to resume if its element is reinserted. */
  suspend(): void;
  /** It has gone for good, or the scene was reset: the next time is a fresh start. */
  forget(): void;
}

/** What enrols a member in a scene: one of our tags, or the handle of an element of the author's. */
export interface MemberHost {
  readonly element: HTMLElement;
  /** Nothing until the code for it has been fetched. */
  readonly member?: Member;
  /** Its attributes, by which the scene tells which features it needs. */
  readonly options: object;
  /** Whether its panel must be positioned and must clip, even at rest. Only a plain item in flow does without. */
  readonly needsPositionedPanel: boolean;
  /** Whether it keeps its place in the layout, so that the panel needs no height of its own. */
  readonly staysInFlow: boolean;
  hasState(name: string): boolean;
  requestUpdate(): void;
  /** Applies pending changes of its properties, without waiting for a microtask. */
  updateNow(): void;
  /** Gives each length its default for as long as a custom property in it is not set. */
  checkStyles(diagnostics: Diagnostics): void;
  /** Leaves its scene for good. */
  quit(): void;
}
