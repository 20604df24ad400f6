import type { Vector } from '../math.js';
import type { SoftBody } from './soft-body.js';

/** How a soft body lay and moved, for another of the same build to go on from. */
export interface Posture {
  nodes: { position: Vector; velocity: Vector }[];
  torn: boolean[];
}

export const postureOf = ({ nodes, threads }: SoftBody): Posture => ({
  nodes: nodes.map(({ position, velocity }) => ({ position, velocity })),
  torn: threads.map(({ broken }) => broken),
});

export function takePosture(soft: SoftBody, { nodes, torn }: Posture): void {
  soft.nodes.forEach((node, index) => {
    if (node.mass === Infinity) return;
    const { position, velocity } = nodes[index];
    node.moveTo(position.x, position.y);
    node.velocity = velocity;
  });
  soft.threads.forEach((thread, index) => torn[index] && thread.cut());
}
