import type { Island } from '../dynamics/islands.js';
import { cosine, distance, magnitude, sine, type Vector } from '../math.js';
import type { World } from '../world.js';
import { SoftBody, type GrabSpring, type Material, type RestBox } from './soft-body.js';
import {
  AREA_DAMPING,
  AREA_STIFFNESS,
  FIRMEST_SHAPE,
  SOFTEST_SHAPE,
  STRAINED_SWELLING,
  THREAD_DAMPING,
  threadStiffness,
  WOBBLE_DAMPING,
} from './tuning.js';

export const BLOB_NODES = 28;
/**
 * A node's radius over the blob's smaller side. At this size nodes overlap, so nothing slips
 * between.
 */
const NODE_RADIUS = 0.075;

export function areaWithin(points: Vector[]): number {
  const twice = points.reduce((sum, { x, y }, i) => {
    const next = points[(i + 1) % points.length];
    return sum + x * next.y - y * next.x;
  }, 0);
  return twice / 2;
}

/** A ring of round nodes, clockwise from the top, that keeps its area and springs back into shape. */
export class Blob extends SoftBody {
  /** How far its skin lies outside its nodes. */
  nodeRadius = 0;
  #restArea = 0;
  #nodeMass = 0;
  #shapeStiffness = 0;
  /** The row of one node, by which to recognise the blob's island. */
  #firstNode = -1;

  constructor(world: World) {
    super(
      world,
      BLOB_NODES,
      Array.from({ length: BLOB_NODES }, (_, node) => [node, (node + 1) % BLOB_NODES]),
    );
  }

  protected restPositionsIn({ x, y, width, height }: RestBox): Vector[] {
    const inset = (this.nodeRadius = NODE_RADIUS * Math.min(width, height));
    return this.nodes.map((_, node) => ({
      x: x + (width / 2 - inset) * sine((2 * Math.PI * node) / BLOB_NODES),
      y: y - (height / 2 - inset) * cosine((2 * Math.PI * node) / BLOB_NODES),
    }));
  }

  protected applyMaterial({ mass: total, firmness }: Material): void {
    const mass = (this.#nodeMass = total / BLOB_NODES);
    const radius = this.nodeRadius;
    this.#restArea = areaWithin(this.restPositions);
    this.#shapeStiffness = SOFTEST_SHAPE + firmness * (FIRMEST_SHAPE - SOFTEST_SHAPE);
    this.#firstNode = this.nodes[0].id;
    for (const node of this.nodes)
      node.set({
        mass,
        width: 2 * radius,
        height: 2 * radius,
        radius,
        turn: 'none',
        restitution: 0,
      });
    this.pairs.forEach(([a, b], index) =>
      this.threads[index].set({
        restLength: distance(this.restPositions[a], this.restPositions[b]),
        stiffness: 2 * mass * threadStiffness(firmness),
        damping: mass * THREAD_DAMPING,
      }),
    );
  }

  /** A grab carries the whole blob, and pulls the near side most. */
  protected get grabSpring(): GrabSpring {
    const size = Math.max(this.restBox!.width, this.restBox!.height);
    return {
      stiffness: 1100,
      damping: 25,
      maxStretch: 25,
      shareAt: (gap) => Math.max(0.1, 1 - (1.6 * gap) / size),
    };
  }

  protected applyShape(island: Island): void {
    if (this.state.islandOf[this.#firstNode] !== island) return;
    this.#keepArea(island);
    this.#keepShape();
  }

  /** A pressure pushes each node along the gradient of the area: half the normal of its neighbours' chord. */
  #keepArea(island: Island): void {
    const { x, y, vx, vy, forceX, forceY } = this.state.bodies.columns;
    const { nodes } = this;
    const origin = this.#firstNode;
    let area = 0;
    let growth = 0;
    let gradient = 1e-9;
    let pressure = 0;
    for (let pass = 0; pass < 2; pass++) {
      for (let i = 0; i < BLOB_NODES; i++) {
        const body = nodes[i].id;
        const next = nodes[(i + 1) % BLOB_NODES].id;
        const last = nodes[(i + BLOB_NODES - 1) % BLOB_NODES].id;
        const nx = (y[next] - y[last]) / 2;
        const ny = (x[last] - x[next]) / 2;
        area += (nx * (x[body] - x[origin]) + ny * (y[body] - y[origin])) / 2;
        growth += nx * vx[body] + ny * vy[body];
        gradient += nx * nx + ny * ny;
        forceX[body] += pressure * nx;
        forceY[body] += pressure * ny;
      }
      // Bounded, for one that is crushed between walls.
      const deficit = Math.min(this.#restArea - area, this.#restArea / 4);
      pressure = (this.#nodeMass * (AREA_STIFFNESS * deficit - AREA_DAMPING * growth)) / gradient;
      island.strained ||= -deficit > STRAINED_SWELLING * this.#restArea;
    }
  }

  /**
   * Shape matching: pulls the nodes to the best rigid fit of the rest shape, and damps all other
   * motion.
   */
  #keepShape(): void {
    const { x, y, vx, vy, forceX, forceY } = this.state.bodies.columns;
    const { nodes, restPositions } = this;
    const restBox = this.restBox!;
    let centreX = 0;
    let centreY = 0;
    let meanVx = 0;
    let meanVy = 0;
    for (let i = 0; i < BLOB_NODES; i++) {
      const body = nodes[i].id;
      centreX += x[body] / BLOB_NODES;
      centreY += y[body] / BLOB_NODES;
      meanVx += vx[body] / BLOB_NODES;
      meanVy += vy[body] / BLOB_NODES;
    }
    let dot = 1e-9;
    let cross = 0;
    let momentum = 0;
    let inertia = 1e-9;
    for (let i = 0; i < BLOB_NODES; i++) {
      const body = nodes[i].id;
      const armX = x[body] - centreX;
      const armY = y[body] - centreY;
      dot += (restPositions[i].x - restBox.x) * armX + (restPositions[i].y - restBox.y) * armY;
      cross += (restPositions[i].x - restBox.x) * armY - (restPositions[i].y - restBox.y) * armX;
      momentum += armX * vy[body] - armY * vx[body];
      inertia += armX * armX + armY * armY;
    }
    const cos = dot / magnitude(dot, cross);
    const sin = cross / magnitude(dot, cross);
    const spin = momentum / inertia;
    const k = this.#nodeMass * this.#shapeStiffness;
    const c = this.#nodeMass * WOBBLE_DAMPING;
    for (let i = 0; i < BLOB_NODES; i++) {
      const body = nodes[i].id;
      const armX = x[body] - centreX;
      const armY = y[body] - centreY;
      const restX = restPositions[i].x - restBox.x;
      const restY = restPositions[i].y - restBox.y;
      forceX[body] +=
        k * (cos * restX - sin * restY - armX) - c * (vx[body] - meanVx + spin * armY);
      forceY[body] +=
        k * (sin * restX + cos * restY - armY) - c * (vy[body] - meanVy - spin * armX);
    }
  }
}
