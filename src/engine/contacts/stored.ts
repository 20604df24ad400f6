import type { State } from '../state.js';
import { Contact, keyOf } from './contact.js';
import { Contacts } from './contacts.js';

/** What contacts remember from one step to the next, as rows of numbers. The layout is the format. */
export interface StoredContacts {
  /** body, group, collidesWith, sensor */
  colliders: number[][];
  /** a, b, side, count, touching, sensor, rolling impulse, and each point's two impulses */
  pairs: number[][];
}

export function saveContacts({ colliders, detector }: Contacts): StoredContacts {
  return {
    colliders: colliders.flatMap((each) =>
      each ? [[each.body, each.group, each.collidesWith, +each.sensor]] : [],
    ),
    pairs: [...detector.contacts.values()].map(
      ({ a, b, side, count, touching, isSensor, rollImpulse, points }) =>
        // Adding 0 turns −0, which JSON would lose, into 0.
        [
          a,
          b,
          side,
          count,
          +touching,
          +isSensor,
          rollImpulse,
          ...points.flatMap((point) => [point.impulse, point.slideImpulse]),
        ].map((value) => value + 0),
    ),
  };
}

/** Gives nothing if the rows are damaged. */
export function loadContacts(
  state: State,
  stored: StoredContacts,
  serial: Float64Array,
): Contacts | undefined {
  const areRows = (rows: number[][], length: number): boolean =>
    Array.isArray(rows) &&
    rows.every((row) => row?.length === length && row.every(Number.isFinite));
  if (!areRows(stored.colliders, 4) || !areRows(stored.pairs, 11)) return undefined;
  const contacts = new Contacts(state);
  for (const [body, group, collidesWith, sensor] of stored.colliders) {
    if (!serial[body]) return undefined;
    contacts.colliders[body] = {
      body,
      group,
      collidesWith,
      sensor: !!sensor,
      margin: 0,
      x: 0,
      y: 0,
      angle: 0,
    };
  }
  for (const [a, b, side, count, touching, isSensor, rollImpulse, ...impulses] of stored.pairs) {
    const contact = Object.assign(new Contact(a, b, side), {
      count,
      touching: !!touching,
      isSensor: !!isSensor,
      rollImpulse,
    });
    contact.points.forEach(
      (point, i) => ([point.impulse, point.slideImpulse] = impulses.slice(2 * i)),
    );
    contacts.detector.contacts.set(keyOf(a, b, side), contact);
  }
  return contacts;
}
