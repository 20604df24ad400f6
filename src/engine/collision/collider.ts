import { Compound, type Polygons } from './compound.js';

export interface ColliderOptions {
  /** The groups that it is in, as bits. Default 1. */
  group?: number;
  /**
   * The groups that it collides with. Two bodies collide only if each accepts the other. Default:
   * all.
   */
  collidesWith?: number;
  /** Whether it only reports what touches it, and pushes nothing. */
  sensor?: boolean;
  /**
   * Its shape, in place of its box: convex polygons, in px from its position, which together may be
   * concave. Its mass is spread evenly over them.
   */
  polygons?: Polygons;
}

/** What makes a body take part in contacts. */
export class Collider {
  readonly group: number;
  readonly collidesWith: number;
  readonly sensor: boolean;
  readonly compound?: Compound;

  /** @param known Used again if it has those polygons. */
  constructor(options: ColliderOptions, known?: Compound) {
    const { group = 1, collidesWith = -1, sensor = false, polygons } = options;
    this.compound = polygons
      ? known?.isMadeOf(polygons)
        ? known
        : new Compound(polygons)
      : undefined;
    this.group = group;
    this.collidesWith = collidesWith;
    this.sensor = sensor;
  }

  isLike({ group, collidesWith, sensor, compound }: Collider): boolean {
    return (
      this.group === group &&
      this.collidesWith === collidesWith &&
      this.sensor === sensor &&
      this.compound === compound
    );
  }
}
