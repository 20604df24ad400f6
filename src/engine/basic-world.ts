import { Body } from './body.js';
import { awakeIslands, islandsOf } from './islands.js';
import { Link } from './link.js';
import type { Vector } from './math.js';
import { accept, sideMask, type Side } from './options.js';
import { settle } from './settle.js';
import { ALL_SIDES, State } from './state.js';
import { step } from './step.js';
import { MAX_ADVANCE, STEP } from './tuning.js';

export interface WorldOptions {
  /** px/s², y downwards. Default `{ x: 0, y: 980 }`. */
  gravity?: Vector;
  /** k in a = −k·v. The default, `null`, is 1.2 plus a little friction that ends swings sooner. */
  airDrag?: number | null;
  /** The bounds run from (0, 0) to here. A free body that leaves them for good is parked. */
  width?: number;
  height?: number;
  /** The sides of the bounds that are solid. Default: none. */
  walls?: readonly Side[];
}

/** A world without the solver for stiff links, which a panel adds when its scene first needs it. */
export class BasicWorld {
  /** @internal */
  readonly state = new State();

  /** Changes the given options and leaves the others. */
  set(options: WorldOptions): void {
    const { state } = this;
    const { gravity, airDrag, width, height, walls } = options;
    const values = accept({
      gravityX: gravity?.x,
      gravityY: gravity?.y,
      airDrag,
      width,
      height,
      walls: sideMask(walls),
    });
    for (const [name, value] of values) {
      if (Object.is(state.settings[name], value)) continue;
      state.settings[name] = value;
      for (const body of state.bodies.rows()) state.wake(body);
    }
  }

  /** Seconds advanced so far. */
  get time(): number {
    return this.state.settings.time;
  }

  /** Whether every body sleeps. Advancing then changes nothing but `time`. */
  get atRest(): boolean {
    return !awakeIslands(this.state).length && !this.state.advanced?.isBusy(this.state);
  }

  addBody(): Body {
    this.state.replan();
    return new Body(this.state, this.state.bodies, this.state.bodies.add());
  }

  addLink(from: Body, to: Body): Link {
    return new Link(this.state, this.state.links, this.state.addLink(from.id, to.id));
  }

  /** @internal Whether the next step needs `state.advanced`. */
  get needsAdvanced(): boolean {
    const { links, bodies, settings } = this.state;
    const { breakAt } = links.columns;
    const boxedIn = (settings.walls | 1) === ALL_SIDES && settings.gravityY > 0;
    return (
      !boxedIn ||
      bodies.columns.gravityY.some(
        (gravity, body) => bodies.columns.serial[body] && gravity <= 0,
      ) ||
      links.rows().some((i) => breakAt[i] < Infinity) ||
      islandsOf(this.state).some((island) => island.stiffLinks.length || island.offCentre)
    );
  }

  /** Moves time on by any amount up to an hour. How it is divided into calls makes no difference. */
  advance(seconds: number): void {
    if (!(seconds >= 0 && seconds <= MAX_ADVANCE)) {
      throw new RangeError(`advance() takes 0 to ${MAX_ADVANCE} seconds, not ${seconds}`);
    }
    const { settings } = this.state;
    // An input's value passes the test above, and would be joined on as text.
    settings.time += +seconds;
    settings.lead -= seconds;
    // The margin keeps sixty sixtieths from rounding up to a sixty-first step.
    for (; settings.lead < -1e-9 && !this.atRest; settings.lead += STEP) step(this.state);
    if (settings.lead < 1e-9) settings.lead = 0;
  }

  /** Jumps to rest in bounded time, even with no damping. `time` does not change. */
  settle(): void {
    settle(this.state);
  }
}
