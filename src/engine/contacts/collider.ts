import { List } from './list.js';

export interface ColliderOptions {
  /** The groups that it is in, as bits. Default 1. */
  group?: number;
  /** The groups that it meets. Two bodies meet only if each accepts the other. Default: all. */
  collidesWith?: number;
  /** Whether it only reports what touches it, and pushes nothing. */
  sensor?: boolean;
}

/** What makes a body take part in contacts. */
export class Collider {
  readonly group: number;
  readonly collidesWith: number;
  readonly sensor: boolean;
  /** Its pairs with other bodies, in the order of those bodies' rows. */
  readonly pairs = new List(8);
  /** Its pair with each wall, or −1. */
  readonly walls = [-1, -1, -1, -1];

  constructor({ group = 1, collidesWith = -1, sensor = false }: ColliderOptions) {
    this.group = group;
    this.collidesWith = collidesWith;
    this.sensor = sensor;
  }

  isLike({ group, collidesWith, sensor }: Collider): boolean {
    return this.group === group && this.collidesWith === collidesWith && this.sensor === sensor;
  }

  /** Calls back with each of its pairs, those with walls included. */
  forEachPair(visit: (pair: number) => void): void {
    for (const pair of this.walls) if (pair >= 0) visit(pair);
    for (let i = 0; i < this.pairs.length; i++) visit(this.pairs.items[i]);
  }
}

/** Two bodies, or a body and a wall, began to touch. */
export interface Impact {
  a: number;
  b: number;
  side: number;
  speed: number;
}
