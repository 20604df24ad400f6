import { magnitude, type Vector } from '../math.js';
import { SIDES } from '../state.js';
import { MAX_IMPULSE, MAX_STORED } from '../tuning.js';
import { Collider } from './collider.js';
import { Compound } from './compound.js';
import type { Contacts } from './contacts.js';
import { Field, partsKey, Point, Tag } from './pairs.js';
import { MAX_POLYGONS } from './tuning.js';

/** What contacts remember from one step to the next, as rows of numbers. The layout is the format. */
export interface StoredContacts {
  /** body, group, collidesWith, sensor */
  colliders: number[][];
  /**
   * a, b, side, count, touching, sensor, rolling impulse, and each point's impulses along the
   * normal and the tangent. Only the sum of the two tangent ones counts, and the first holds it all.
   */
  pairs: number[][];
  /** Reference poses (see `ContactRecycler`): body, x, y, angle, cos, sin. Without them, contacts are found from where the bodies are. */
  stances?: number[][];
  /** The polygons of compounds, in order: body, the polygon's index, x, y. */
  vertices?: number[][];
  /** Like `pairs`, for parts of compounds, and then their `partsKey` and whether they started inside each other. */
  partPairs?: number[][];
}

const STORED_TAGS = [Tag.A, Tag.B, Tag.Side, Tag.Count, Tag.Touching, Tag.Sensor];
const STORED_FIELDS = [
  Field.RollImpulse,
  Field.First + Point.Impulse,
  Field.TangentImpulse,
  Field.Second + Point.Impulse,
];

export function saveContacts(contacts: Contacts): Required<StoredContacts> {
  const { colliders, neighbours, pairs, recycler } = contacts;
  const stored: Required<StoredContacts> = {
    colliders: [],
    pairs: [],
    stances: [],
    vertices: [],
    partPairs: [],
  };
  colliders.forEach((collider, body) => {
    if (!collider) return;
    stored.colliders.push([body, collider.group, collider.collidesWith, +collider.sensor]);
    collider.compound?.polygons.forEach((points, index) => {
      for (const { x, y } of points) stored.vertices.push([body, index, x, y]);
    });
    const pose = recycler.save(body);
    if (pose) stored.stances.push([body, ...pose]);
    neighbours.forEachPair(body, (pair) => {
      if (!pairs.isNear(pair) || pairs.other(pair, body) > body) return;
      const row = STORED_TAGS.map((tag) => pairs.tags[pair * Tag.Size + tag]);
      // Adding 0 turns −0, which JSON would lose, into 0.
      for (const field of STORED_FIELDS) row.push(pairs.fields[pair * Field.Size + field] + 0);
      row.push(0);
      const key = pairs.tags[pair * Tag.Size + Tag.Parts];
      if (key)
        stored.partPairs.push([...row, key, pairs.tags[pair * Tag.Size + Tag.StartedInside]]);
      else stored.pairs.push(row);
    });
  });
  return stored;
}

const isTable = (rows: unknown, width: number): rows is number[][] =>
  Array.isArray(rows) &&
  [...(rows as unknown[])].every(
    (row) =>
      Array.isArray(row) && row.length === width && [...(row as unknown[])].every(Number.isFinite),
  );

const isPose = ([, x, y, angle, cos, sin]: number[]): boolean =>
  Math.abs(x) + Math.abs(y) + Math.abs(angle) <= MAX_STORED &&
  Math.abs(magnitude(cos, sin) - 1) < 0.01;

function isPair([a, b, side, count, touching, sensor, ...impulses]: number[]): boolean {
  return (
    (a === b ? side in SIDES : a < b && side === -1) &&
    [0, 1, 2].includes(count) &&
    [touching, sensor].every((flag) => flag === 0 || flag === 1) &&
    impulses.every((impulse) => Math.abs(impulse) <= MAX_IMPULSE)
  );
}

/** By body. An index that is skipped leaves a hole, which `Compound` refuses. */
function polygonsIn(vertices: number[][] = []): Map<number, Vector[][]> {
  const byBody = new Map<number, Vector[][]>();
  for (const [body, index, x, y] of vertices) {
    if (!byBody.has(body)) byBody.set(body, []);
    (byBody.get(body)![index] ??= []).push({ x, y });
  }
  return byBody;
}

const isWholeBelow = (value: number, limit: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < limit;

function areValidCompounds(stored: StoredContacts, bodies: Set<number>): boolean {
  const { vertices = [], partPairs = [] } = stored;
  if (!isTable(vertices, 4) || !isTable(partPairs, 13)) return false;
  if (!vertices.every(([body, index]) => bodies.has(body) && isWholeBelow(index, MAX_POLYGONS)))
    return false;
  const polygons = polygonsIn(vertices);
  try {
    for (const each of polygons.values()) new Compound(each);
  } catch {
    return false;
  }
  const names = new Set(partPairs.map((row) => String([row[0], row[1], row[11]])));
  return (
    names.size === partPairs.length &&
    partPairs.every((row) => {
      const [a, b, side] = row;
      const index = row[11] - partsKey(Math.max(side, 0), 0);
      return (
        bodies.has(a) &&
        bodies.has(b) &&
        (polygons.has(a) || polygons.has(b)) &&
        isPair(row) &&
        isWholeBelow(row[12], 2) &&
        isWholeBelow(index, side < 0 ? MAX_POLYGONS * MAX_POLYGONS : MAX_POLYGONS)
      );
    })
  );
}

/** Whether these are rows that `saveContacts` could have given, for bodies with those serials. */
export function areValidContacts(stored: StoredContacts, serial: Float64Array): boolean {
  const { colliders, pairs, stances = [] } = stored ?? {};
  if (!isTable(colliders, 4) || !isTable(pairs, 11) || !isTable(stances, 6)) return false;
  const bodies = new Set(colliders.map(([body]) => body));
  return (
    colliders.every(([body]) => serial[body]) &&
    stances.every((row) => bodies.has(row[0]) && isPose(row)) &&
    pairs.every((row) => bodies.has(row[0]) && bodies.has(row[1]) && isPair(row)) &&
    areValidCompounds(stored, bodies)
  );
}

/** Fills new contacts, and gives them back. */
export function loadContacts(
  contacts: Contacts,
  stored: StoredContacts,
  serial: Float64Array,
): Contacts {
  const { colliders, neighbours, pairs, broadPhase } = contacts;
  const polygons = polygonsIn(stored.vertices);
  for (const [body, group, collidesWith, sensor] of stored.colliders) {
    colliders[body] = new Collider({
      group,
      collidesWith,
      sensor: !!sensor,
      polygons: polygons.get(body),
    });
    neighbours.clear(body);
  }
  contacts.recycler.refit(serial.length);
  for (const [body, ...pose] of stored.stances ?? []) contacts.recycler.load(body, pose);
  for (const row of [...stored.pairs, ...(stored.partPairs ?? [])]) {
    const [a, b, side, count] = row;
    if (!count) continue;
    const [secondTangent, key, startedInside = 0] = row.slice(
      STORED_TAGS.length + STORED_FIELDS.length,
    );
    const whole = a === b ? broadPhase.wallPairOf(a, side) : broadPhase.pairOf(a, b);
    const pair = key ? broadPhase.addParts(whole, key) : whole;
    pairs.tags[pair * Tag.Size + Tag.StartedInside] = startedInside;
    STORED_TAGS.forEach((tag, i) => (pairs.tags[pair * Tag.Size + tag] = row[i]));
    STORED_FIELDS.forEach(
      (field, i) => (pairs.fields[pair * Field.Size + field] = row[STORED_TAGS.length + i]),
    );
    pairs.fields[pair * Field.Size + Field.TangentImpulse] += secondTangent;
  }
  return contacts;
}
