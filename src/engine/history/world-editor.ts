import { Body } from '../body.js';
import { unplug, type Memento, type Plugin } from '../plugin.js';
import type { State } from '../state.js';
import type { Table } from '../table.js';
import type { World } from '../world.js';

const turnoverOf = ({ lastSerial, free }: Table<string>): number => 2 * lastSerial + free.length;

/** What a recorder needs of a world beyond its public interface. */
export class WorldEditor {
  readonly #state: State;

  constructor(world: World) {
    this.#state = world.state;
  }

  /** Seconds by which the tables are ahead of the world's time. Negative while steps are owed. */
  get lead(): number {
    return this.#state.settings.lead;
  }

  set lead(seconds: number) {
    this.#state.settings.lead = seconds;
  }

  setClock(time: number, lead: number): void {
    Object.assign(this.#state.settings, { time, lead });
  }

  /** So that it sees each step before another plug-in has begun on it. */
  plugFirst(plugin: Plugin): void {
    this.#state.plugins.unshift(plugin);
  }

  unplug(plugin: Plugin): void {
    unplug(this.#state, plugin);
  }

  /** Changes whenever a body or link is added or removed. */
  get turnover(): number {
    return this.bodyTurnover + turnoverOf(this.#state.links);
  }

  /** The same, for bodies alone. */
  get bodyTurnover(): number {
    return turnoverOf(this.#state.bodies);
  }

  /** All that a push, a move or a mend from outside would change. */
  get motion(): number[] {
    const { bodies, links, plugins } = this.#state;
    const { x, y, angle, vx, vy, spin } = bodies.columns;
    const { serial, broken } = links.columns;
    return [
      ...plugins.map((plugin) => plugin.pushes ?? 0),
      ...bodies.rows().flatMap((i) => [x[i], y[i], angle[i], vx[i], vy[i], spin[i]]),
      ...links.rows().flatMap((i) => [serial[i], broken[i]]),
    ];
  }

  /** The serial numbers of the bodies and links, but for those that these mementos can bring back. */
  serials(mementos: Memento[]): number[] {
    const handles = mementos.flatMap((memento) => memento.handles ?? []);
    const serialsIn = (table: Table<string>, ofBodies: boolean): number[] => {
      const restorable = new Set(
        handles.flatMap((each) =>
          each?.exists && each instanceof Body === ofBodies ? each.id : [],
        ),
      );
      return table.rows().flatMap((row) => (restorable.has(row) ? [] : table.columns.serial[row]));
    };
    return [...serialsIn(this.#state.bodies, true), ...serialsIn(this.#state.links, false)];
  }

  /** Releases the bodies held by a replayed drag, keeping their velocity, and tells the plug-ins. */
  endReplay(reallyHeld: (Body | undefined)[]): void {
    const { bodies, plugins } = this.#state;
    for (const row of bodies.rows()) {
      if (!bodies.columns.held[row] || reallyHeld.some((body) => body?.id === row)) continue;
      const body = new Body(this.#state, bodies, row);
      body.release(body.velocity);
    }
    for (const plugin of plugins) plugin.goLive?.();
  }
}
