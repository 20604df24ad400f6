import type { Body } from '../body.js';
import { cosine, magnitude, sine } from '../math.js';
import type { Memento } from '../plugin.js';
import { extentAlong } from '../shape.js';
import type { State } from '../state.js';
import { STEP } from '../tuning.js';
import type { World } from '../world.js';
import { Cushion, type Padded } from './cushion.js';
import { DryFriction } from './dry-friction.js';
import type { Acceleration, Field } from './field.js';
import { KdTree } from './kd-tree.js';
import {
  JITTER,
  LOOK_AHEAD,
  MAX_CUSHIONED,
  MAX_REPULSION_FRICTION,
  MAX_REPULSION_STIFFNESS,
  OPENING_RATIO,
  PADDING,
  PADDING_MARGIN,
  REGROUP_DISTANCE,
  REPULSION_FRICTION,
  REPULSION_STICTION,
  REPULSION_WAKING_CHANGE,
} from './tuning.js';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A body, or a group of them that acts from their mean place. */
class Source {
  x = 0;
  y = 0;
  /** How many bodies. */
  count = 0;
  /** The mean radius. */
  size = 0;
  /** Half the sides of its upright box; for a group, the largest of its bodies'. */
  reachX = 0;
  reachY = 0;
}

class Particle extends Source implements Padded {
  readonly body: number;
  readonly jitterX: number;
  readonly jitterY: number;
  /** Whether the fields below have been computed in this step. */
  summed = false;
  pushX = 0;
  pushY = 0;
  /** The sum of the pushes' sizes. */
  pressure = 0;
  stiffnessX = 0;
  stiffnessY = 0;
  /** Those whose padded boxes may meet its own in this step. */
  readonly neighbours: Particle[] = [];
  neighbourCount = 0;

  constructor({ id }: Body, index: number) {
    super();
    this.body = id;
    this.jitterX = JITTER * cosine(index * GOLDEN_ANGLE);
    this.jitterY = JITTER * sine(index * GOLDEN_ANGLE);
  }
}

/**
 * Bodies push each other apart by strength·(1 − gap / radius)², summed by the Barnes–Hut method
 * once a step, and by a `Cushion` where their padded boxes overlap.
 */
export class Repulsion implements Field {
  readonly wakingChange = REPULSION_WAKING_CHANGE;
  readonly isMutual = true;
  /** How many pushes have been computed so far: a measure of its work. */
  interactions = 0;
  readonly #state: State;
  readonly #bodies: readonly Body[];
  readonly #strength: number;
  readonly #radius: number;
  readonly #indexOf: number[] = [];
  readonly #particles: Particle[];
  readonly #tree: KdTree;
  readonly #friction: DryFriction;
  readonly #cushion: Cushion;
  /** One for each of the tree's groups. */
  readonly #totals: Source[];

  constructor({ state }: World, bodies: readonly Body[], strength: number, radius: number) {
    this.#state = state;
    this.#bodies = bodies;
    this.#strength = strength;
    this.#radius = radius;
    bodies.forEach(({ id }, index) => (this.#indexOf[id] = index));
    this.#particles = bodies.map((body, index) => new Particle(body, index));
    this.#cushion = new Cushion(state);
    this.#friction = new DryFriction(state);
    this.#tree = new KdTree(bodies.length);
    this.#totals = this.#tree.groups.map(() => new Source());
  }

  prepare(): void {
    const state = this.#state;
    const tree = this.#tree;
    const { x, y, vx, vy, width, height, parked } = state.bodies.columns;
    let moved = 0;
    for (let i = 0; i < this.#bodies.length; i++) {
      const { id, exists } = this.#bodies[i];
      const particle = this.#particles[i];
      particle.x = x[id] + LOOK_AHEAD * STEP * vx[id] + particle.jitterX;
      particle.y = y[id] + LOOK_AHEAD * STEP * vy[id] + particle.jitterY;
      particle.count = exists && !parked[id] ? 1 : 0;
      particle.size = (width[id] + height[id]) / 4;
      particle.reachX = extentAlong(state, id, 1, 0);
      particle.reachY = extentAlong(state, id, 0, 1);
      particle.summed = false;
      moved = Math.max(moved, magnitude(particle.x - tree.x[i], particle.y - tree.y[i]));
    }
    if (moved > REGROUP_DISTANCE) this.#regroup();
    for (let i = tree.groups.length - 1; i >= 0; i--) this.#total(i);
  }

  sample(body: number, push: Acceleration, _elapsed: number, h: number): void {
    const index = this.#indexOf[body];
    const particle = this.#particles[index];
    if (!particle.summed) this.#sum(index);
    const stiffness = Math.max(particle.stiffnessX, particle.stiffnessY, MAX_REPULSION_STIFFNESS);
    this.#cushion.sample(particle, push, h);
    push.x += particle.pushX * (MAX_REPULSION_STIFFNESS / stiffness);
    push.y += particle.pushY * (MAX_REPULSION_STIFFNESS / stiffness);
    const pressure = particle.pressure + this.#cushion.pressure;
    const least = pressure && REPULSION_STICTION * this.#strength;
    const sliding = Math.min(least + REPULSION_FRICTION * pressure, MAX_REPULSION_FRICTION);
    if (h) this.#friction.apply(body, sliding, push, h);
  }

  save(): Memento {
    const tree = this.#tree;
    const x = tree.x.slice();
    const y = tree.y.slice();
    const friction = this.#friction.save();
    return {
      bytes: 2 * x.byteLength + friction.bytes,
      restore() {
        friction.restore();
        tree.x.set(x);
        tree.y.set(y);
        tree.build();
      },
    };
  }

  #regroup(): void {
    for (let i = 0; i < this.#particles.length; i++) {
      this.#tree.x[i] = this.#particles[i].x;
      this.#tree.y[i] = this.#particles[i].y;
    }
    this.#tree.build();
  }

  #total(index: number): void {
    const { groups, order } = this.#tree;
    const { start, end, next } = groups[index];
    const total = this.#totals[index];
    total.x = total.y = total.count = total.size = total.reachX = total.reachY = 0;
    if (next === index + 1) {
      for (let i = start; i < end; i++) merge(total, this.#particles[order[i]]);
    } else {
      merge(total, this.#totals[index + 1]);
      merge(total, this.#totals[groups[index + 1].next]);
    }
  }

  #sum(index: number): void {
    const { groups, order, x, y } = this.#tree;
    const particle = this.#particles[index];
    particle.summed = true;
    particle.pushX = particle.pushY = particle.pressure = 0;
    particle.stiffnessX = particle.stiffnessY = particle.neighbourCount = 0;
    for (let i = 0; i < groups.length;) {
      const { start, end, next, left, right, top, bottom } = groups[i];
      const total = this.#totals[i];
      const awayX = Math.max(0, left - x[index], x[index] - right);
      const awayY = Math.max(0, top - y[index], y[index] - bottom);
      const away = magnitude(awayX, awayY);
      const slack = 2 * REGROUP_DISTANCE;
      const isClear =
        awayX > particle.reachX + total.reachX + PADDING + PADDING_MARGIN + slack ||
        awayY > particle.reachY + total.reachY + PADDING + PADDING_MARGIN + slack;
      const range = this.#radius + particle.size + Math.max(total.reachX, total.reachY) + slack;
      const extent = Math.max(right - left, bottom - top);
      if (isClear && away > range) {
        i = next;
      } else if (isClear && extent < OPENING_RATIO * Math.min(away, this.#radius)) {
        this.#repel(particle, total);
        i = next;
      } else if (next === ++i) {
        for (let j = start; j < end; j++) {
          const other = this.#particles[order[j]];
          if (other === particle || !other.count) continue;
          this.#repel(particle, other);
          if (particle.neighbourCount < MAX_CUSHIONED && isNear(particle, other))
            particle.neighbours[particle.neighbourCount++] = other;
        }
      }
    }
  }

  #repel(particle: Particle, source: Source): void {
    this.interactions++;
    const dx = particle.x - source.x;
    const dy = particle.y - source.y;
    const distance = magnitude(dx, dy);
    const nearness = 1 - Math.max(0, distance - particle.size - source.size) / this.#radius;
    if (!(nearness > 0 && distance)) return;
    const push = source.count * this.#strength * nearness;
    particle.pressure += push * nearness;
    particle.pushX += (push * nearness * dx) / distance;
    particle.pushY += (push * nearness * dy) / distance;
    particle.stiffnessX += ((2 * push) / this.#radius) * (dx / distance) ** 2;
    particle.stiffnessY += ((2 * push) / this.#radius) * (dy / distance) ** 2;
  }
}

const isNear = (a: Source, b: Source): boolean =>
  Math.abs(a.x - b.x) < a.reachX + b.reachX + PADDING + PADDING_MARGIN &&
  Math.abs(a.y - b.y) < a.reachY + b.reachY + PADDING + PADDING_MARGIN;

function merge(total: Source, part: Source): void {
  if (!part.count) return;
  total.count += part.count;
  const share = part.count / total.count;
  total.x += share * (part.x - total.x);
  total.y += share * (part.y - total.y);
  total.size += share * (part.size - total.size);
  total.reachX = Math.max(total.reachX, part.reachX);
  total.reachY = Math.max(total.reachY, part.reachY);
}
