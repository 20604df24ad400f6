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

  constructor({ group = 1, collidesWith = -1, sensor = false }: ColliderOptions) {
    this.group = group;
    this.collidesWith = collidesWith;
    this.sensor = sensor;
  }

  isLike({ group, collidesWith, sensor }: Collider): boolean {
    return this.group === group && this.collidesWith === collidesWith && this.sensor === sensor;
  }
}

/** Two bodies, or a body and a wall, began to touch. */
export interface Impact {
  a: number;
  b: number;
  side: number;
  speed: number;
}
