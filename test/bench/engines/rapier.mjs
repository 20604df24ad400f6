import RAPIER from '@dimforge/rapier2d-compat';
import { METRE, wallsOf } from '../scenes.mjs';

await RAPIER.init();
const { ColliderDesc, JointData, RigidBodyDesc, World } = RAPIER;

const bodyAt = ({ x, y, angle = 0 }, fixed) =>
  (fixed ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
    .setTranslation(x / METRE, y / METRE)
    .setRotation(angle)
    .setCanSleep(false);

const running = (world, bodies) => ({
  step: () => world.step(),
  poses: () =>
    bodies.map((body) => {
      const { x, y } = body.translation();
      return { x: x * METRE, y: y * METRE, angle: body.rotation() };
    }),
});

export function net({ nodes, springs, spacing, stiffness, damping, gravity }) {
  const world = new World({ x: 0, y: gravity / METRE });
  const bodies = nodes.map((node) =>
    world.createRigidBody(bodyAt(node, node.pinned).setAdditionalMass(1)),
  );
  const centre = { x: 0, y: 0 };
  const spring = JointData.spring(spacing / METRE, stiffness, damping, centre, centre);
  for (const [a, b] of springs) world.createImpulseJoint(spring, bodies[a], bodies[b], true);
  return running(world, bodies);
}

export function pile(scene) {
  const { boxes, gravity, friction, restitution } = scene;
  const world = new World({ x: 0, y: gravity / METRE });
  const make = (box, fixed) => {
    const body = world.createRigidBody(bodyAt(box, fixed));
    const shape = ColliderDesc.cuboid(box.width / 2 / METRE, box.height / 2 / METRE);
    world.createCollider(shape.setMass(1).setFriction(friction).setRestitution(restitution), body);
    return body;
  };
  for (const wall of wallsOf(scene)) make(wall, true);
  return running(
    world,
    boxes.map((box) => make(box, false)),
  );
}
