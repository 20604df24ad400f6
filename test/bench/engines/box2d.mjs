// In Node this is its SIMD build, here on one thread and with the 4 sub-steps that its manual advises.
import load from 'box2d3-wasm';
import { asFrequency, METRE, STEP, wallsOf } from '../scenes.mjs';

const b2 = await load({ pthreadCount: 0 });

function worldWith(gravity) {
  const definition = b2.b2DefaultWorldDef();
  definition.gravity.Set(0, gravity / METRE);
  definition.enableSleep = false;
  return b2.b2CreateWorld(definition);
}

function addBody(world, { x, y, angle = 0 }, fixed) {
  const definition = b2.b2DefaultBodyDef();
  if (!fixed) definition.type = b2.b2BodyType.b2_dynamicBody;
  definition.position.Set(x / METRE, y / METRE);
  definition.rotation = b2.b2MakeRot(angle);
  return b2.b2CreateBody(world, definition);
}

const running = (world, bodies) => ({
  step: () => b2.b2World_Step(world, STEP, 4),
  poses: () =>
    bodies.map((body) => {
      const [position, rotation] = [b2.b2Body_GetPosition(body), b2.b2Body_GetRotation(body)];
      const angle = Math.atan2(rotation.s, rotation.c);
      const pose = { x: position.x * METRE, y: position.y * METRE, angle };
      position.delete();
      rotation.delete();
      return pose;
    }),
});

export function net(scene) {
  const world = worldWith(scene.gravity);
  const mass = Object.assign(new b2.b2MassData(), { mass: 1, rotationalInertia: 0 });
  mass.center.Set(0, 0);
  const bodies = scene.nodes.map((node) => {
    const body = addBody(world, node, node.pinned);
    if (!node.pinned) b2.b2Body_SetMassData(body, mass);
    return body;
  });
  const joint = b2.b2DefaultDistanceJointDef();
  for (const [a, b] of scene.springs) {
    joint.base.bodyIdA = bodies[a];
    joint.base.bodyIdB = bodies[b];
    const spring = { enableSpring: true, length: scene.spacing / METRE };
    b2.b2CreateDistanceJoint(world, Object.assign(joint, spring, asFrequency(scene, [a, b])));
  }
  return running(world, bodies);
}

export function pile(scene) {
  const { boxes, gravity, friction, restitution } = scene;
  const world = worldWith(gravity);
  const make = (box, fixed) => {
    const [width, height] = [box.width / METRE, box.height / METRE];
    const body = addBody(world, box, fixed);
    const shape = b2.b2DefaultShapeDef();
    shape.density = 1 / (width * height);
    shape.material = Object.assign(shape.material, { friction, restitution });
    b2.b2CreatePolygonShape(body, shape, b2.b2MakeBox(width / 2, height / 2));
    return body;
  };
  for (const wall of wallsOf(scene)) make(wall, true);
  return running(
    world,
    boxes.map((box) => make(box, false)),
  );
}
