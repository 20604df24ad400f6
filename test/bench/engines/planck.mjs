import { Box, DistanceJoint, World } from 'planck';
import { asFrequency, METRE, STEP, wallsOf } from '../scenes.mjs';

const inMetres = ({ x, y }) => ({ x: x / METRE, y: y / METRE });
const worldWith = (gravity) =>
  new World({ gravity: inMetres({ x: 0, y: gravity }), allowSleep: false });

const running = (world, bodies) => ({
  step: () => world.step(STEP, 8, 3),
  poses: () =>
    bodies.map((body) => {
      const { x, y } = body.getPosition();
      return { x: x * METRE, y: y * METRE, angle: body.getAngle() };
    }),
});

export function net(scene) {
  const world = worldWith(scene.gravity);
  // A dynamic body with no fixture has a mass of 1.
  const bodies = scene.nodes.map((node) =>
    world.createBody({ type: node.pinned ? 'static' : 'dynamic', position: inMetres(node) }),
  );
  for (const [a, b] of scene.springs) {
    const { hertz: frequencyHz, dampingRatio } = asFrequency(scene, [a, b]);
    const ends = [bodies[a], bodies[b], bodies[a].getPosition(), bodies[b].getPosition()];
    world.createJoint(new DistanceJoint({ frequencyHz, dampingRatio }, ...ends));
  }
  return running(world, bodies);
}

export function pile(scene) {
  const { boxes, gravity, friction, restitution } = scene;
  const world = worldWith(gravity);
  const make = (box, type) => {
    const [width, height] = [box.width / METRE, box.height / METRE];
    const body = world.createBody({ type, position: inMetres(box), angle: box.angle ?? 0 });
    const density = 1 / (width * height);
    body.createFixture(new Box(width / 2, height / 2), { density, friction, restitution });
    return body;
  };
  for (const wall of wallsOf(scene)) make(wall, 'static');
  return running(
    world,
    boxes.map((box) => make(box, 'dynamic')),
  );
}
