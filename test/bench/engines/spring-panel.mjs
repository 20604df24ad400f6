import { World } from '../../../dist/engine/index.js';
import { STEP } from '../scenes.mjs';

const RADIANS = Math.PI / 180;

const running = (world, bodies) => ({
  world,
  // Sleep cannot be switched off, so each body is woken before each step, outside the timed part.
  wake: () => bodies.forEach(({ id }) => world.state.wake(id)),
  step: () => world.advance(STEP),
  poses: () => bodies.map(({ position, rotation }) => ({ ...position, angle: rotation * RADIANS })),
});

export function net({ nodes, springs, stiffness, damping, gravity }) {
  const world = new World({ gravity: { x: 0, y: gravity }, airDrag: 0 });
  const bodies = nodes.map(({ x, y, pinned }) =>
    world.addBody({ x, y, mass: pinned ? Infinity : 1 }),
  );
  for (const [a, b] of springs) world.addLink(bodies[a], bodies[b], { stiffness, damping });
  return running(world, bodies);
}

export function pile({ boxes, width, height, gravity, friction, restitution }) {
  const walls = ['left', 'right', 'bottom'];
  const world = new World({ gravity: { x: 0, y: gravity }, airDrag: 0, width, height, walls });
  const bodies = boxes.map(({ angle, ...box }) =>
    world.addBody({ ...box, rotation: angle / RADIANS, turn: 'free', friction, restitution }),
  );
  for (const body of bodies) world.setCollider(body);
  return running(world, bodies);
}
