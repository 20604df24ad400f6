// The engine's fast paths must change nothing but the time that they take.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { restoreWorld, saveWorld, STEP, World } from 'spring-panel/engine';
import { awakeIslands } from '../../dist/engine/dynamics/islands.js';
import { stepIsland } from '../../dist/engine/dynamics/step.js';
import { setFence } from '../../dist/engine/forces/fences.js';
import { net, netReference, pile, worstOverlap } from '../bench/scenes.mjs';

const ROOM = { width: 400, height: 300, walls: ['top', 'right', 'bottom', 'left'] };

/** Builds the scene twice: the free bodies of one move as a batch, those of the other one by one. */
function expectBatchChangesNothing(build, steps) {
  const [batched, single] = [new World(), new World()];
  const { length } = build(batched);
  build(single);
  for (let step = 0; step < steps; step++) {
    batched.advance(STEP);
    if (!step) expect(batched.state.freeBodies.bodies.length).to.equal(length);
    for (const island of awakeIslands(single.state)) stepIsland(single.state, island);
  }
  expect(single.state.freeBodies.bodies.length).to.equal(0);
  expect(saveWorld(batched).bodies).to.eql(saveWorld(single).bodies);
}

function hang(world, { nodes, springs, spacing, stiffness, damping }) {
  const bodies = nodes.map(({ x, y, pinned }) =>
    world.addBody({ x, y, mass: pinned ? Infinity : 1 }),
  );
  for (const [a, b] of springs)
    world.addLink(bodies[a], bodies[b]).set({ restLength: spacing, stiffness, damping });
  return bodies;
}

function tumble(scene) {
  const { boxes, width, height, friction } = scene;
  const world = new World({ width, height, walls: ['left', 'right', 'bottom'] });
  for (const { angle, ...box } of boxes)
    world.setCollider(
      world.addBody({ ...box, rotation: (angle * 180) / Math.PI, turn: 'free', friction }),
    );
  return world;
}

describe('a fence', () => {
  it('draws back a body that has been thrown right out of the bounds', () => {
    const world = new World({ width: 40, height: 40, walls: [], gravity: { x: 0, y: 0 } });
    const body = world.addBody({ width: 40, height: 40 });
    body.moveTo(-60, 20);
    body.velocity = { x: -900, y: 0 };
    setFence(body, { min: { x: 20, y: 20 }, max: { x: 20, y: 20 } });
    world.advance(3);
    expect(body.parked).to.equal(false);
    expect(body.position.x).to.be.closeTo(20, 0.5);
  });
});

describe('a large net', () => {
  const pushes = {
    'a fence': (_, body) => setFence(body, { min: { x: 400, y: 0 }, max: { x: 500, y: 500 } }),
    'a plug-in': (world, { id }) =>
      world.addPlugin({ applyForces: () => (world.state.bodies.columns.forceX[id] += 20_000) }),
  };
  for (const [name, push] of Object.entries(pushes)) {
    it(`is pushed by ${name} in every step`, () => {
      const world = new World({ gravity: { x: 0, y: 100 } });
      const corner = hang(world, net(20)).at(-1);
      push(world, corner);
      world.advance(1);
      expect(corner.position.x).to.be.above(235);
    });
  }

  it('stays within half a pixel of a reference integration', () => {
    const scene = net(30);
    const world = new World({ gravity: { x: 0, y: scene.gravity }, airDrag: 0 });
    const bodies = hang(world, scene);
    for (const y of netReference(scene, 240)) {
      world.advance(STEP);
      expect(bodies.at(-15).position.y).to.be.closeTo(y, 0.5);
    }
  });
});

describe('free bodies', () => {
  it('bounce, tilt and rest together as each would alone, to the last bit', () => {
    expectBatchChangesNothing((world) => {
      world.set(ROOM);
      return Array.from({ length: 40 }, (_, i) => {
        const turn = ['upright', 'free', 'none'][i % 3];
        const body = world.addBody({
          x: 9 * i,
          y: 150,
          rotation: i,
          width: 20 + i,
          height: 24,
          radius: i % 9,
          turn,
        });
        body.applyImpulse(2000 * Math.cos(i), 2000 * Math.sin(i));
        return body;
      });
    }, 150);
  });

  for (const walls of [ROOM.walls, ['bottom'], ['left', 'top'], []]) {
    it(`do so at any speed and spin, with their own settings, and with walls at [${walls}]`, () => {
      expectBatchChangesNothing((world) => {
        world.set({ walls, width: 900, height: 700 });
        const bodies = Array.from({ length: 120 }, (_, i) => {
          const body = world.addBody({
            x: 100 + 5 * i,
            y: 350,
            rotation: 7 * i,
            width: [0, 4, 30, 160][i % 4],
            height: [2, 30, 31][i % 3],
            turn: 'free',
            restitution: (i % 6) / 5,
            airDrag: [null, 0, 3, 0.1, 0][i % 5],
            gravity: { x: 300 * Math.cos(i), y: 300 * Math.sin(i) },
            walls: i % 7 ? ROOM.walls : ['bottom', 'left'],
          });
          const speed = i % 11 ? 10 * i : 49_990;
          body.velocity = { x: speed * Math.cos(i), y: speed * Math.sin(i) };
          return body;
        });
        bodies.forEach((body, i) => (body.angularVelocity = 70 * i));
        return bodies;
      }, 120);
    });
  }

  it('fall no slower for being pushed in every step', () => {
    const world = new World({ airDrag: 0 });
    const body = world.addBody();
    for (let step = 0; step < 60; step++) {
      body.applyImpulse(1, 0);
      world.advance(STEP);
    }
    expect(body.position.y).to.be.closeTo(490, 1e-6);
  });
});

const posesIn = ({ bodies }) =>
  bodies.map(({ position, rotation }) => ({ ...position, angle: (rotation * Math.PI) / 180 }));

/** After each wait, a copy made through a snapshot must take a push exactly as the world does. */
function expectReplays(world, waits) {
  for (const seconds of waits) {
    world.advance(seconds);
    const copy = new World();
    restoreWorld(copy, JSON.parse(JSON.stringify(saveWorld(world))));
    for (const each of [world, copy]) {
      each.bodies[480].applyImpulse(900, 900);
      each.advance(0.3);
    }
    expect(JSON.stringify(saveWorld(copy))).to.equal(JSON.stringify(saveWorld(world)));
  }
}

/** Most bodies must have kept their reference pose, and so their contacts, in the last step. */
function expectContactsRecycled({ state, bodies }) {
  const kept = bodies.filter(({ id }) => state.contacts.recycler.isUnchanged(id));
  expect(kept.length).to.be.above(bodies.length / 2);
}

describe('a pile of 500', () => {
  const scene = pile();

  for (const [friction, seconds] of [
    [scene.friction, 8],
    [0, 20],
  ]) {
    it(`rests within ${seconds} s at a friction of ${friction}, with under 1 px of overlap`, () => {
      const world = tumble({ ...scene, friction });
      world.advance(seconds);
      expect(world.atRest).to.equal(true);
      expect(worstOverlap(scene, posesIn(world))).to.be.below(1);
    });
  }

  it('makes room for a box that grows while it lies still', () => {
    const world = tumble(scene);
    world.advance(3);
    expectContactsRecycled(world);
    const size = { width: 32, height: 32 };
    const grows = (i) => i % 50 === 0;
    world.bodies.forEach((body, i) => grows(i) && body.set(size));
    world.advance(8);
    const boxes = scene.boxes.map((box, i) => (grows(i) ? size : box));
    expect(worstOverlap({ ...scene, boxes }, posesIn(world))).to.be.below(1);
  });

  it('replays bit for bit from a snapshot, whatever its grid remembered', () => {
    const world = tumble(scene);
    expectReplays(world, [0.4, 0.7, 1.5]);
    expectContactsRecycled(world);
    expectReplays(world, [7]);
  });
});

describe('a pile of 1,500, whose pairs are solved kind by kind', () => {
  const scene = pile(1500);

  it('rests within 8 s, with under 1 px of overlap', () => {
    const world = tumble(scene);
    world.advance(8);
    expect(world.atRest).to.equal(true);
    expect(worstOverlap(scene, posesIn(world))).to.be.below(1);
  });

  it('replays bit for bit from a snapshot, however its pairs were numbered', () => {
    const world = tumble(scene);
    expectReplays(world, [1.2, 0.9]);
    expect(world.state.contacts.pairs.regrouped).to.equal(true);
  });
});

describe('a body that was pinned as it fell', () => {
  it('bounces a slow ball as if it had always been pinned', () => {
    const world = new World({ airDrag: 0 });
    const box = { width: 20, height: 20, restitution: 1, turn: 'none' };
    const target = world.addBody(box);
    world.setCollider(target);
    world.advance(0.1);
    target.set({ mass: Infinity });
    const ball = world.addBody({ ...box, x: -30, y: target.position.y, gravity: { x: 0, y: 0 } });
    world.setCollider(ball);
    // Just above the 60 px/s from which things bounce.
    ball.velocity = { x: 64, y: 0 };
    world.advance(0.5);
    expect(ball.velocity.x).to.be.closeTo(-64, 1);
  });
});

describe('2,000 bodies in one place', () => {
  it('keep a number of pairs that is linear in theirs, with no room to spread', () => {
    const world = new World({ width: 30, height: 30, walls: ['top', 'right', 'bottom', 'left'] });
    for (let i = 0; i < 2000; i++)
      world.setCollider(world.addBody({ x: 15, y: 15, width: 20, height: 20 }));
    world.advance(STEP);
    expect(saveWorld(world).contacts.pairs.length).to.be.within(2000, 2000 * 200);
  });
});
