export interface ColliderOptions {
  /** The groups that it is in, as bits. Default 1. */
  group?: number;
  /** The groups that it meets. Two bodies meet only if each accepts the other. Default: all. */
  collidesWith?: number;
  /** Whether it only reports what touches it, and pushes nothing. */
  sensor?: boolean;
}

/** What makes a body take part in contacts. */
export interface Collider extends Required<ColliderOptions> {
  readonly body: number;
  /** How far it may move, and from what pose, before its contacts must be found again. */
  margin: number;
  x: number;
  y: number;
  angle: number;
}

/** Two bodies, or a body and a wall, began to touch. */
export interface Impact {
  a: number;
  b: number;
  side: number;
  speed: number;
}
