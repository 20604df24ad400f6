import { Contacts } from '../collision/contacts.js';
import { loadContacts, saveContacts } from '../collision/snapshot.js';
import { islandsOf } from '../dynamics/islands.js';
import { DERIVED_BODY_COLUMNS, DERIVED_LINK_COLUMNS, type State } from '../state.js';
import { isSame, OVERHEAD, TableCopy } from './table-copy.js';

const COMPARED_SETTINGS = ['gravityX', 'gravityY', 'width', 'height'] as const;
const CONTACT_TABLES = ['colliders', 'pairs', 'stances', 'vertices', 'partPairs'] as const;

/** Rows of equal length, end to end. */
interface Packed {
  width: number;
  values: Float64Array;
}

function pack(rows: number[][], previous?: Packed): Packed {
  const width = rows[0]?.length ?? 1;
  const values = new Float64Array(rows.length * width);
  rows.forEach((row, index) => values.set(row, index * width));
  const isUnchanged =
    previous?.values.length === values.length && isSame(previous.values, 0, values, values.length);
  return isUnchanged ? previous : { width, values };
}

const unpack = ({ width, values }: Packed): number[][] =>
  Array.from({ length: values.length / width }, (_, row) => [
    ...values.subarray(row * width, (row + 1) * width),
  ]);

const bytesOf = (packed: Packed[]): number =>
  packed.reduce((sum, { values }) => sum + OVERHEAD + values.byteLength, 0);

/** All of a world between two steps, but for its clock and its plugins. */
export class WorldCopy {
  /** About how much memory it holds that the previous copy did not. */
  readonly bytes: number;
  readonly #bodies: TableCopy;
  readonly #links: TableCopy;
  readonly #settings: State['settings'];
  /** Each of `CONTACT_TABLES`, if the world has contacts. */
  readonly #contacts: Packed[];

  constructor(state: State, previous?: WorldCopy) {
    // Planning folds fresh edits into the columns.
    islandsOf(state);
    this.#bodies = new TableCopy(state.bodies, previous && previous.#bodies);
    this.#links = new TableCopy(state.links, previous && previous.#links);
    this.#settings = { ...state.settings };
    const stored = state.contacts && saveContacts(state.contacts);
    const before = previous ? previous.#contacts : [];
    this.#contacts = stored ? CONTACT_TABLES.map((name, i) => pack(stored[name], before[i])) : [];
    const fresh = this.#contacts.filter((packed) => !before.includes(packed));
    this.bytes = OVERHEAD + this.#bodies.bytes + this.#links.bytes + bytesOf(fresh);
  }

  /** At most how much of earlier copies it keeps alive. */
  get borrowedBytes(): number {
    return this.#bodies.borrowedBytes + this.#links.borrowedBytes + bytesOf(this.#contacts);
  }

  /** Enough to read bodies and links from, but not to step. */
  restoreTables(state: State): void {
    const { time, lead } = state.settings;
    Object.assign(state.settings, this.#settings, { time, lead });
    this.#bodies.restore(state.bodies);
    this.#links.restore(state.links);
    state.forget();
  }

  restore(state: State): void {
    this.restoreTables(state);
    const unreported = state.contacts?.impacts ?? [];
    const [colliders, pairs, stances, vertices, partPairs] = this.#contacts.map(unpack);
    const stored = { colliders, pairs, stances, vertices, partPairs };
    state.contacts =
      colliders && loadContacts(new Contacts(state), stored, state.bodies.columns.serial);
    for (const impact of unreported) state.contacts?.impacts.push(impact);
  }

  matches(state: State): boolean {
    islandsOf(state);
    return (
      COMPARED_SETTINGS.every((name) => state.settings[name] === this.#settings[name]) &&
      this.#bodies.matches(state.bodies, DERIVED_BODY_COLUMNS) &&
      this.#links.matches(state.links, DERIVED_LINK_COLUMNS)
    );
  }
}
