import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { restoreWorld, saveWorld, World } from 'spring-panel/engine';
import { expectAt } from '../support/scenes.js';
import { edits, graphs } from './graphs.js';

function pendulum() {
  const world = new World();
  const bob = world.addBody({ x: 100, width: 20, height: 20 });
  world.addLink(world.addBody({ mass: Infinity }), bob, { kind: 'rope' });
  world.advance(0.31);
  return { world, bob };
}

describe('snapshots', () => {
  it('replay bit for bit in another world, through JSON', () => {
    fc.assert(
      fc.property(graphs, edits, (make, changes) => {
        const original = make();
        changes[0]?.(original);
        original.advance(0.37);
        const copy = new World();
        restoreWorld(copy, JSON.parse(JSON.stringify(saveWorld(original))));
        for (const world of [original, copy]) {
          world.advance(0.2);
          for (const change of changes) {
            change(world);
            world.advance(0.11);
          }
        }
        expect(saveWorld(copy)).to.deep.equal(saveWorld(original));
      }),
      { seed: 7, numRuns: 60, endOnFailure: true },
    );
  });

  it('bring a removed body back to its handle, and retire one added since', () => {
    const { world, bob } = pendulum();
    const { position } = bob;
    const snapshot = saveWorld(world);
    bob.remove();
    const later = world.addBody();
    restoreWorld(world, snapshot);
    expect([bob.position, later.exists, world.links.length]).to.deep.equal([position, false, 1]);
  });

  it('open in format 1', async () => {
    const world = new World();
    restoreWorld(world, await (await fetch(new URL('snapshot-1.json', import.meta.url))).json());
    world.advance(20);
    expect(world.bodies[0].position.y).to.be.closeTo(100, 0.1);
    expect(world.links[0].kind).to.equal('rope');
  });

  const stackOnSlope = async () =>
    (await fetch(new URL('snapshot-1-contacts.json', import.meta.url))).json();

  it('open with friction at each of two points, and with no stances', async () => {
    const snapshot = await stackOnSlope();
    const world = new World();
    restoreWorld(world, snapshot);
    const friction = ({ contacts }) => contacts.pairs.map((row) => row[8] + row[10]).sort();
    expect(friction(saveWorld(world))).to.deep.equal(friction(snapshot));
    world.advance(3);
    world.bodies.forEach(({ position }, i) => expectAt(position, 100, 290 - 20 * i, 0.05));
  });

  it('are refused with damaged stances', async () => {
    for (const stances of [7, [[0, 1, 2]], [[9, 0, 0, 0, 1, 0]], [[0, null, 0, 0, 1, 0]]]) {
      const snapshot = await stackOnSlope();
      snapshot.contacts.stances = stances;
      expect(() => restoreWorld(new World(), snapshot)).to.throw(RangeError, 'contacts');
    }
  });

  it('are refused when damaged or too new, and leave the world as it was', () => {
    const { world } = pendulum();
    const before = saveWorld(world);
    const damages = [
      ['newer spring-panel', (snapshot) => (snapshot.version = 99)],
      ['x holds null', (snapshot) => (snapshot.bodies.columns.x[0] = null)],
      ['vy is cut short', (snapshot) => snapshot.bodies.columns.vy.pop()],
      ['a link has no body', (snapshot) => (snapshot.links.columns.to[0] = 9)],
      ['a table is missing', (snapshot) => delete snapshot.links],
    ];
    for (const [message, damage] of damages) {
      const snapshot = structuredClone(before);
      damage(snapshot);
      expect(() => restoreWorld(world, snapshot)).to.throw(RangeError, message);
    }
    expect(() => restoreWorld(world, null)).to.throw(RangeError, 'saveWorld');
    expect(saveWorld(world)).to.deep.equal(before);
  });
});
