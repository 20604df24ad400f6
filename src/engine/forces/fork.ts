import { islandsOf } from '../dynamics/islands.js';
import { State } from '../state.js';
import type { Table } from '../table.js';

function saveTable({ size, columns }: Table<string>): (table: Table<string>) => void {
  const saved = Object.values(columns).map((column) => column.slice(0, size));
  return (table) => {
    if (table.columns.serial.length < size) table.reserve(size);
    table.size = size;
    Object.values(table.columns).forEach((column, i) => column.set(saved[i]));
  };
}

/** Copies all that stepping changes. It can be put into any state that has the same rows, or none. */
export function saveState(state: State): (into: State) => void {
  // Planning folds fresh edits into the columns.
  islandsOf(state);
  const [bodies, links] = [saveTable(state.bodies), saveTable(state.links)];
  const contacts = state.contacts?.save();
  return (into) => {
    bodies(into.bodies);
    links(into.links);
    into.forget();
    into.contacts = contacts?.(into);
  };
}

/** A state that steps as this one would, and leaves it as it is. Each plug-in must have `fork`. */
export function forkOf(state: State): State {
  const fork = new State();
  Object.assign(fork.settings, state.settings);
  saveState(state)(fork);
  fork.plugins = state.plugins.map((plugin) => plugin.fork!(fork));
  return fork;
}
