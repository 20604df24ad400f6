import { Contacts } from './collision/contacts.js';
import {
  areValidContacts,
  loadContacts,
  saveContacts,
  type StoredContacts,
} from './collision/snapshot.js';
import { updateRotation } from './dynamics/integrate.js';
import { islandsOf } from './dynamics/islands.js';
import { ZERO } from './math.js';
import { LIMITS } from './options.js';
import { compoundOf } from './shape.js';
import {
  ALL_SIDES,
  DERIVED_BODY_COLUMNS,
  DERIVED_LINK_COLUMNS,
  KINDS,
  State,
  TURNS,
} from './state.js';
import type { Table } from './table.js';
import { MAX_IMPULSE, MAX_MAGNITUDE, MAX_MASS, MAX_STORED, STEP } from './tuning.js';
import type { World } from './world.js';

const VERSION = 1;

/** JSON has no infinities, NaN or negative zero, so those are spelled out. */
type Stored = number | string;

interface StoredTable {
  lastSerial: number;
  free: number[];
  columns: Record<string, Stored[]>;
}

/** A world's whole state as plain data, which survives `JSON.stringify` and `structuredClone`. */
export interface Snapshot {
  version: number;
  settings: Record<string, Stored>;
  bodies: StoredTable;
  links: StoredTable;
  contacts?: StoredContacts;
}

const store = (value: number): Stored =>
  Object.is(value, -0) ? '-0' : Number.isFinite(value) ? value : String(value);

function check(condition: unknown, fault: string): asserts condition {
  if (!condition) throw new RangeError(`Cannot restore this snapshot: ${fault}`);
}

const isRecord = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

type Range = [low: number, high: number, isWhole?: boolean];

const named = (names: string, range: Range) =>
  names.split(' ').map((name) => [name, range] as const);

/** What each column and setting can hold, where that is not simply ±`MAX_STORED`. */
const RANGES = new Map<string, Range>([
  ...Object.entries(LIMITS).map(([name, limits]): [string, Range] => [
    name,
    [limits![0], limits![1] ?? MAX_MAGNITUDE],
  ]),
  ...named('gravityX gravityY fromX fromY toX toY gripX gripY', [-MAX_MAGNITUDE, MAX_MAGNITUDE]),
  // Contacts can leave a body faster than it may be set to go.
  ...named('vx vy', [-MAX_STORED, MAX_STORED]),
  ...named('time stillTime slowingTime patience peakSpeed strain creepTime jamTime', [
    0,
    MAX_STORED,
  ]),
  ...named('serial lastSerial from to', [0, MAX_STORED, true]),
  ...named('held level parked awake broken', [0, 1, true]),
  ['turn', [0, TURNS.length - 1, true]],
  ['kind', [0, KINDS.length - 1, true]],
  ['walls', [0, ALL_SIDES, true]],
  ['lead', [0, STEP]],
  ['motion', [0, MAX_STORED * MAX_STORED]],
  ['tension', [-MAX_IMPULSE, MAX_IMPULSE]],
]);

/** A value must be in its range, or be its default, which may be infinite or unset. */
function load(name: string, stored: unknown, byDefault: number): number {
  const isScalar = typeof stored === 'number' || typeof stored === 'string';
  const value = isScalar ? Number(stored) : NaN;
  const [low, high, isWhole] = RANGES.get(name) ?? [-MAX_STORED, MAX_STORED];
  const isInRange = value >= low && value <= high && (!isWhole || Number.isInteger(value));
  const shown = isScalar || stored === null ? String(stored) : `a value of type ${typeof stored}`;
  check(
    (isInRange || Object.is(value, byDefault)) && store(value) === stored,
    `${name} holds ${shown}`,
  );
  return value;
}

export function saveWorld(world: World): Snapshot {
  const { state } = world;
  // Building the islands moves the marks of fresh edits, so that equal worlds give equal snapshots.
  islandsOf(state);
  return {
    version: VERSION,
    settings: Object.fromEntries(
      Object.entries(state.settings).map(([name, value]) => [name, store(value)]),
    ),
    bodies: saveTable(state.bodies, DERIVED_BODY_COLUMNS),
    links: saveTable(state.links, DERIVED_LINK_COLUMNS),
    ...(state.contacts && { contacts: saveContacts(state.contacts) }),
  };
}

/**
 * Makes the world exactly what it was, or another world a copy of it. Bodies and links that
 * existed then work again. A snapshot that is damaged throws and leaves the world as it is.
 */
export function restoreWorld(world: World, snapshot: Snapshot): void {
  const { state } = world;
  check(Number.isInteger(snapshot?.version) && snapshot.version > 0, 'it is not from saveWorld()');
  check(snapshot.version <= VERSION, `format ${snapshot.version} needs a newer spring-panel`);
  check(isRecord(snapshot.settings), 'its settings are missing');
  const { settings, bodies, links } = new State();
  for (const name of Object.keys(settings) as (keyof typeof settings)[]) {
    if (name in snapshot.settings)
      settings[name] = load(name, snapshot.settings[name], settings[name]);
  }
  loadTable(bodies, snapshot.bodies);
  loadTable(links, snapshot.links);
  const { serial, mass } = bodies.columns;
  const { from, to } = links.columns;
  check(
    bodies.rows().every((body) => mass[body] <= MAX_MASS || mass[body] === Infinity),
    'a body is too heavy',
  );
  check(
    links.rows().every((link) => serial[from[link]] && serial[to[link]]),
    'a link has no body',
  );

  const { contacts } = snapshot;
  check(contacts === undefined || areValidContacts(contacts, serial), 'its contacts are damaged');

  state.contacts = contacts && loadContacts(new Contacts(state), contacts, serial);
  Object.assign(state.settings, settings);
  Object.assign(state.bodies, bodies);
  Object.assign(state.links, links);
  state.broke.length = state.exited.length = 0;
  state.forget();
  for (const body of bodies.rows()) {
    updateRotation(state, body);
    const { x, y } = compoundOf(state, body)?.centre ?? ZERO;
    bodies.columns.centreX[body] = x;
    bodies.columns.centreY[body] = y;
  }
}

function saveTable<Name extends string>(table: Table<Name>, derived: object): StoredTable {
  const columns = Object.entries<Float64Array>(table.columns)
    .filter(([name]) => !(name in derived))
    .map(([name, column]) => [name, Array.from(column.subarray(0, table.size), store)] as const);
  return {
    lastSerial: table.lastSerial,
    free: [...table.free],
    columns: Object.fromEntries(columns),
  };
}

function loadTable<Name extends string>(table: Table<Name>, stored: StoredTable): void {
  check(Array.isArray(stored?.columns?.serial) && Array.isArray(stored.free), 'a table is missing');
  table.size = stored.columns.serial.length;
  table.reserve(table.size + 16);
  for (const [name, column] of Object.entries<Float64Array>(table.columns)) {
    const byDefault = table.defaults[name as Name];
    const values = stored.columns[name];
    column.fill(byDefault);
    // A snapshot from before a column existed takes its default.
    if (values === undefined) continue;
    check(Array.isArray(values) && values.length === table.size, `${name} is cut short`);
    column.set(Array.from(values, (value) => load(name, value, byDefault)));
  }
  table.lastSerial = load('lastSerial', stored.lastSerial, 0);
  const serials = table.rows().map((row) => table.columns.serial[row]);
  check(
    new Set(serials).size === serials.length &&
      serials.every((serial) => serial <= table.lastSerial),
    'its serials are damaged',
  );
  table.free = [...new Set(stored.free)];
  check(
    table.free.every(
      (row) => Number.isInteger(row) && row < table.size && table.columns.serial[row] === 0,
    ),
    'a free row is in use',
  );
}
