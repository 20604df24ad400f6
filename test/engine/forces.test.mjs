import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { restoreWorld, saveWorld, World } from 'spring-panel/engine';
import { Attraction } from '../../dist/engine/forces/attraction.js';
import { Force } from '../../dist/engine/forces/force.js';
import { FormulaField } from '../../dist/engine/forces/formula-field.js';
import { Repulsion } from '../../dist/engine/forces/repulsion.js';
import { compile } from '../../dist/formula/compile.js';
import { expectAt } from './expect.mjs';

const space = (options) => new World({ gravity: { x: 0, y: 0 }, airDrag: 0, ...options });
const ROOM = { width: 600, height: 400, walls: ['top', 'right', 'bottom', 'left'], airDrag: null };

function act(world, bodies, texts, members = {}) {
  const formulas = texts.map((text) => (text ? compile(text) : undefined));
  const named = new Map(Object.entries(members));
  const field = new FormulaField(world, formulas, named, { x: NaN, y: NaN });
  return new Force(world, field, bodies);
}

const inverseSquare = (gm) =>
  ['x', 'y'].map((axis) => `-${gm} * (${axis} - sun.${axis}) / hypot(x - sun.x, y - sun.y)^3`);

describe('a formula force', () => {
  it('keeps two moving bodies on their circle, though they are stepped in turn', () => {
    const world = space();
    const [a, b] = [-100, 100].map((x) => world.addBody({ x }));
    // v² / 100 = gm / 200²
    a.velocity = { x: 0, y: -100 };
    b.velocity = { x: 0, y: 100 };
    act(world, [a], inverseSquare(4e6), { sun: b });
    act(world, [b], inverseSquare(4e6), { sun: a });
    world.advance(20 * Math.PI);
    expectAt(b.position, 100, 0, 2);
    expectAt(a.position, -100, 0, 2);
  });

  it('follows the closed form for a force of time, at any frame rate', () => {
    const ends = [30, 60, 144].map((rate) => {
      const world = space();
      const body = world.addBody({ mass: 2 });
      act(world, [body], ['200 * cos(2 * t)']);
      for (let frame = 0; frame < 4 * rate; frame++) world.advance(1 / rate);
      return body.position.x;
    });
    expect(ends[0]).to.be.closeTo(25 * (1 - Math.cos(8)), 0.01);
    for (const end of ends) expect(end).to.be.closeTo(ends[0], 1e-9);
  });

  it('adds no energy by a magnetic force', () => {
    const world = space();
    const body = world.addBody();
    body.velocity = { x: 300, y: 0 };
    act(world, [body], ['5 * vy', '-5 * vx']);
    world.advance(20);
    expect(Math.hypot(body.velocity.x, body.velocity.y)).to.be.closeTo(300, 0.3);
  });

  it('turns a box by torque over inertia', () => {
    const world = space();
    const body = world.addBody({ width: 60, height: 60, turn: 'free' });
    act(world, [body], ['', '', '600']);
    world.advance(1);
    expect(body.rotation).to.be.closeTo(90 / Math.PI, 0.01);
  });

  for (const k of [50, 1e5, 1e6, 1e9, 1e20]) {
    it(`rests where a stiffness of ${k} balances gravity`, () => {
      const world = new World(ROOM);
      const body = world.addBody({ x: 100, y: 100, width: 40, height: 40, turn: 'free' });
      act(world, [body], [`-${k}*(x-300)`, `-${k}*(y-200)`, `-${k}*(angle-20)*10`]);
      world.advance(30);
      expect(world.atRest).to.equal(true);
      expectAt(body.position, 300, 200 + 980 / k, 0.1);
      expect(body.rotation).to.be.closeTo(20, 0.2);
    });
  }

  const WILD = [
    ['1/0', '0/0', 'sqrt(-1)'],
    ['1e308', '1e308'],
    ['-1e9*vx', '-1e9*vy'],
    ['exp(x)'],
    ['-200*sign(vx)'],
    ['-(x-300)^9', '-(y-200)^9'],
    inverseSquare(4e6),
  ];
  for (const texts of WILD) {
    it(`stays in the room and comes to rest under ${texts[0]}`, () => {
      const world = space(ROOM);
      const sun = world.addBody({ x: 300, y: 200, mass: Infinity });
      const body = world.addBody({ x: 100, y: 100, width: 40, height: 40 });
      body.velocity = { x: 100, y: 0 };
      act(world, [sun, body], texts, { sun });
      world.advance(40);
      expect(body.position.x).to.be.within(19, 581);
      expect(body.position.y).to.be.within(19, 381);
      expect(world.atRest).to.equal(true);
    });
  }

  it('parks a linked pair that falls out while they repel each other', () => {
    const world = new World({ ...ROOM, walls: [] });
    const pair = [150, 200].map((y) => world.addBody({ x: 300, y, width: 30, height: 30 }));
    world.addLink(...pair, { kind: 'rod' });
    new Force(world, new Repulsion(world, pair, 600, 100), pair);
    world.advance(5);
    expect([...pair.map(({ parked }) => parked), world.atRest]).to.deep.equal([true, true, true]);
  });

  it('parks what it blows away, and not what it will bring back', () => {
    const world = space({ ...ROOM, walls: [] });
    const [blown, tied] = [0, 1].map(() => world.addBody({ x: 300, y: 200 }));
    tied.velocity = { x: 5000, y: 0 };
    act(world, [blown], ['500']);
    act(world, [tied], ['-10 * (x - 300)']);
    world.advance(30);
    expect([blown.parked, tied.parked, world.atRest]).to.deep.equal([true, false, true]);
    expectAt(tied.position, 300, 200);
  });
});

describe('repulsion', () => {
  function crowd(count, side, radius) {
    const world = space();
    const numbers = fc.sample(fc.noBias(fc.nat(1e6)), { seed: 7, numRuns: 2 * count });
    const bodies = Array.from({ length: count }, (_, i) =>
      world.addBody({ x: (numbers[2 * i] / 1e6) * side, y: (numbers[2 * i + 1] / 1e6) * side }),
    );
    const field = new Repulsion(world, bodies, 100, radius);
    field.prepare();
    const pushes = bodies.map(({ id }) => {
      const push = { x: 0, y: 0 };
      field.sample(id, push);
      return push;
    });
    return { places: bodies.map(({ position }) => position), pushes, work: field.interactions };
  }

  for (const radius of [300, 2000, Infinity]) {
    it(`is within 3% of the sum over all pairs, with a radius of ${radius}`, () => {
      const { places, pushes } = crowd(600, 3000, radius);
      let error = 0;
      let total = 0;
      places.forEach((a, i) => {
        const others = places.filter((b) => b !== a).map((b) => [a.x - b.x, a.y - b.y]);
        // Those near enough for the cushion feel more than this sum.
        if (others.some((apart) => Math.hypot(...apart) < 20)) return;
        const exact = [0, 0];
        for (const apart of others) {
          const distance = Math.hypot(...apart);
          const size = 100 * Math.max(0, 1 - distance / radius) ** 2;
          for (const axis of [0, 1]) exact[axis] += (size * apart[axis]) / distance;
        }
        error += Math.hypot(exact[0] - pushes[i].x, exact[1] - pushes[i].y);
        total += Math.hypot(...exact);
      });
      expect(error / total).to.be.below(0.03);
    });
  }

  it('does work that grows like n log n when all are in range', () => {
    // Four times the bodies: 16 times the pairs.
    expect(crowd(4000, 3000, Infinity).work / crowd(1000, 3000, Infinity).work).to.be.below(6.5);
  });

  for (const [count, strength] of [
    [2, 600],
    [30, 600],
    [30, 1e6],
  ]) {
    it(`parts ${count} boxes from one point at a strength of ${strength}, and rests`, () => {
      const world = space(ROOM);
      const bodies = Array.from({ length: count }, () =>
        world.addBody({ x: 300, y: 200, width: 60, height: 30, turn: 'none' }),
      );
      new Force(world, new Repulsion(world, bodies, strength, 100), bodies);
      world.advance(40);
      const places = bodies.map(({ position }) => position);
      const overlapping = places.filter((a, i) =>
        places.slice(0, i).some((b) => Math.abs(a.x - b.x) < 60 && Math.abs(a.y - b.y) < 30),
      );
      expect([overlapping.length, world.atRest]).to.deep.equal([0, true]);
    });
  }
});

describe('a force that is saved and restored', () => {
  const FORCES = {
    repulsion: (world, bodies) => new Force(world, new Repulsion(world, bodies, 600, 100), bodies),
    attraction: (world, bodies) =>
      new Force(world, new Attraction(world, bodies[0], 2000, Infinity), bodies),
    'a formula of time': (world, bodies) =>
      act(world, bodies, ['t > 2 ? 300 * sin(t) : 0', 'sun.y - y'], { sun: bodies[0] }),
  };
  for (const [name, addForce] of Object.entries(FORCES)) {
    it(`repeats its first run bit for bit, through sleep and waking: ${name}`, () => {
      const world = space({ ...ROOM, airDrag: 5 });
      const bodies = Array.from({ length: 30 }, (_, i) =>
        world.addBody({ x: 200 + 7 * i, y: 150 + 20 * (i % 5), width: 40, height: 20 }),
      );
      const force = addForce(world, bodies);
      const play = (part) => {
        if (part === 14) bodies[0].velocity = { x: 900, y: 300 };
        world.advance(0.51);
      };
      const saved = Array.from({ length: 20 }, (_, part) => {
        const before = [saveWorld(world), force.save()];
        play(part);
        return [...before, saveWorld(world)];
      });
      for (const part of [3, 0, 14, 1, 19, 13, 15, 2, 8, 3]) {
        const [snapshot, memento, after] = saved[part];
        restoreWorld(world, snapshot);
        memento.restore();
        play(part);
        expect(saveWorld(world), `part ${part}`).to.deep.equal(after);
      }
    });
  }
});
