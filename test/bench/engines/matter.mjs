import Matter from 'matter-js';
import { STEP, wallsOf } from '../scenes.mjs';

const { Bodies, Body, Composite, Constraint, Engine } = Matter;

// It counts in px and milliseconds, and sleep is off by default.
const engineWith = (gravity) => Engine.create({ gravity: { x: 0, y: gravity, scale: 1e-6 } });

const running = (engine, bodies) => ({
  step: () => Engine.update(engine, 1000 * STEP),
  poses: () => bodies.map(({ position, angle }) => ({ ...position, angle })),
});

/** It has no physical stiffness, only a part of the error that is removed: k·h² is over 1 here. */
export function net({ nodes, springs, gravity }) {
  const engine = engineWith(gravity);
  // Nothing collides in this scene, so it need not look.
  Object.defineProperty(engine.detector, 'bodies', { get: () => [], set() {} });
  const bodies = nodes.map(({ x, y, pinned }) => {
    const body = Bodies.rectangle(x, y, 2, 2, { frictionAir: 0 });
    Body.setMass(body, 1);
    Body.setStatic(body, pinned);
    return body;
  });
  const links = springs.map(([a, b]) =>
    Constraint.create({ bodyA: bodies[a], bodyB: bodies[b], stiffness: 0.9 }),
  );
  Composite.add(engine.world, [...bodies, ...links]);
  return running(engine, bodies);
}

export function pile(scene) {
  const { boxes, gravity, friction, restitution } = scene;
  const engine = engineWith(gravity);
  const make = ({ x, y, width, height, angle = 0 }, isStatic) =>
    Bodies.rectangle(x, y, width, height, {
      angle,
      friction,
      restitution,
      frictionAir: 0,
      isStatic,
    });
  const bodies = boxes.map((box) => make(box, false));
  for (const body of bodies) Body.setMass(body, 1);
  Composite.add(engine.world, [...bodies, ...wallsOf(scene).map((wall) => make(wall, true))]);
  return running(engine, bodies);
}
