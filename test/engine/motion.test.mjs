import { describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from 'spring-panel/engine';
import { integrate, pendulumPeriod } from '../support/reference.js';
import { expectAt } from './expect.mjs';

const weightless = { gravity: { x: 0, y: 0 }, airDrag: 0 };

function hang(worldOptions, bodyOptions, linkOptions) {
  const world = new World(worldOptions);
  const anchor = world.addBody({ mass: Infinity });
  const body = world.addBody(bodyOptions);
  return { world, anchor, body, link: world.addLink(anchor, body, linkOptions) };
}

function chain(count, load, linkOptions) {
  const world = new World({ airDrag: 0 });
  const bodies = [world.addBody({ mass: Infinity })];
  for (let i = 1; i <= count; i++) {
    bodies.push(world.addBody({ x: 10 * i, mass: i === count ? load : 1 }));
    world.addLink(bodies[i - 1], bodies[i], linkOptions);
  }
  return world;
}

describe('free motion', () => {
  it('falls along a parabola', () => {
    const world = new World({ airDrag: 0 });
    const body = world.addBody();
    body.velocity = { x: 100, y: -300 };
    world.advance(1.5);
    expectAt(body.position, 150, -450 + 490 * 1.5 ** 2, 0.01);
  });

  it('glides v / k under drag, and stops', () => {
    const world = new World({ ...weightless, airDrag: 4.5 });
    const body = world.addBody({ mass: 4 });
    body.applyImpulse(4000, 0);
    world.advance(10);
    expectAt(body.position, 1000 / 4.5, 0, 0.1);
    expect(world.atRest).to.equal(true);
  });

  it('reaches the terminal speed g / k under any drag', () => {
    for (const airDrag of [2, 50, 5000]) {
      const world = new World({ airDrag });
      const body = world.addBody({ gravity: { x: 0, y: 100 * airDrag } });
      world.advance(8);
      expect(body.velocity.y).to.be.closeTo(100, 0.01);
    }
  });
});

describe('springs', () => {
  for (const ratio of [0, 0.05, 0.5]) {
    it(`follow the closed form at a damping ratio of ${ratio}`, () => {
      const [mass, frequency] = [2, 8];
      const { world, body } = hang(
        weightless,
        { y: 280, mass },
        {
          restLength: 200,
          stiffness: mass * frequency ** 2,
          damping: 2 * ratio * mass * frequency,
        },
      );
      const damped = frequency * Math.sqrt(1 - ratio ** 2);
      for (let t = 0.13; t < 5; t += 0.13) {
        world.advance(t - world.time);
        const swing = Math.cos(damped * t) + ((ratio * frequency) / damped) * Math.sin(damped * t);
        expectAt(body.position, 0, 200 + 80 * Math.exp(-ratio * frequency * t) * swing);
      }
    });
  }

  it('follow a reference integration in a loop of unequal masses', () => {
    const points = [
      { x: 0, y: 0, mass: Infinity },
      { x: 120, y: 10, mass: 0.5 },
      { x: 200, y: 90, mass: 3 },
      { x: 60, y: 130, mass: 1.5 },
    ];
    const springs = [
      [0, 1, 100, 150, 2],
      [1, 2, 90, 80, 1],
      [2, 3, 120, 200, 4],
      [3, 0, 150, 60, 0],
      [1, 3, 110, 40, 1],
    ].map(([from, to, rest, k, c]) => ({ from, to, rest, k, c }));
    const world = new World({ airDrag: 0.5 });
    const bodies = points.map((point) => world.addBody(point));
    for (const { from, to, rest, k, c } of springs)
      world.addLink(bodies[from], bodies[to], { restLength: rest, stiffness: k, damping: c });
    const times = [0.5, 1, 2, 3];
    integrate({ points, springs, gravity: 980, drag: 0.5 }, times).forEach((expected, i) => {
      world.advance(times[i] - world.time);
      bodies.forEach((body, j) => expectAt(body.position, expected[j].x, expected[j].y));
    });
  });

  it('take their period from the reduced mass, and keep momentum', () => {
    const world = new World(weightless);
    const light = world.addBody({ mass: 1 });
    const heavy = world.addBody({ x: 140, mass: 3 });
    const link = world.addLink(light, heavy, { restLength: 100, period: 2, bounce: 1 });
    world.advance(1);
    expect(link.length).to.be.closeTo(60, 0.05);
    expect(light.position.x + 3 * heavy.position.x).to.be.closeTo(420, 1e-6);
  });

  it('end at m·g / k, from the softest to the stiffest', () => {
    for (const stiffness of [2, 100, 1e4, 1e6, 1e9]) {
      const { world, body, link } = hang({ airDrag: 1 }, { y: 100 }, { stiffness });
      world.advance(60);
      expect(world.atRest).to.equal(true);
      expectAt(body.position, 0, 100 + 980 / stiffness, 0.15);
      if (stiffness > 1e4 || stiffness < 10) expect(link.tension).to.be.closeTo(980, 10);
    }
  });

  it('do not freeze short of their goal when soft and slow', () => {
    for (const damping of [0.2, 3]) {
      const { world, body } = hang(
        weightless,
        { y: 105 },
        { restLength: 100, stiffness: 0.5, damping },
      );
      world.advance(120);
      expect(world.atRest).to.equal(true);
      expectAt(body.position, 0, 100, 0.25);
    }
  });

  it('break at their limit, once, and can be mended', () => {
    const { world, body, link } = hang({}, { y: 100 }, { stiffness: 5, breakAt: 150 });
    world.advance(2);
    expect(world.takeEvents()).to.deep.equal([{ type: 'break', link }]);
    expect([link.broken, link.tension]).to.deep.equal([true, 0]);
    link.set({ stiffness: 98 });
    link.mend();
    body.moveTo(0, 100);
    world.advance(10);
    expectAt(body.position, 0, 110);
    expect(world.takeEvents()).to.deep.equal([]);
  });
});

describe('ropes and rods', () => {
  for (const kind of ['rod', 'rope']) {
    it(`a ${kind} pendulum keeps its exact period and its height for five swings`, () => {
      const start = { x: 200 * Math.sin(1), y: 200 * Math.cos(1) };
      const { world, body } = hang({ airDrag: 0 }, start, { kind });
      const period = pendulumPeriod(200, 980, 180 / Math.PI);
      world.advance(5 * period);
      expectAt(body.position, start.x, start.y);
      world.advance(period / 4);
      expectAt(body.position, 0, 200, 1);
    });
  }

  it('a box hung by its corner swings as a physical pendulum', () => {
    const { world, body } = hang(
      { airDrag: 0 },
      { x: 60, width: 120, height: 40, turn: 'free' },
      { kind: 'rod', restLength: 0, toOffset: { x: -60, y: 0 } },
    );
    const gyration = (120 ** 2 + 40 ** 2) / 12;
    world.advance(pendulumPeriod((gyration + 60 ** 2) / 60, 980, 90) / 4);
    expect(body.rotation).to.be.closeTo(90, 1);
  });

  it('a slack rope does nothing, and a rod holds a body up', () => {
    const rope = hang({ airDrag: 0 }, { y: -100 }, { kind: 'rope' });
    const rod = hang({ airDrag: 0 }, { y: -100 }, { kind: 'rod' });
    rope.world.advance(0.5);
    rod.world.advance(0.5);
    expectAt(rope.body.position, 0, -100 + 490 / 4, 0.01);
    expect(rope.link.tension).to.equal(0);
    expect(rod.link.tension).to.be.closeTo(-980, 1);
  });

  for (const [count, load, kind] of [
    [20, 100, 'rope'],
    [30, 100, 'rod'],
    [30, 1000, 'rod'],
    [30, 1e6, 'rope'],
  ]) {
    it(`${count} ${kind}s under a ${load}:1 load stretch by under 1%`, () => {
      const world = chain(count, load, { kind });
      let lowest = 0;
      for (let frame = 0; frame < 600; frame++) {
        world.advance(1 / 60);
        expect(world.links.reduce((sum, link) => sum + link.length, 0)).to.be.below(10.1 * count);
        lowest = Math.max(lowest, world.bodies.at(-1).position.y);
      }
      expect(lowest).to.be.above(9.9 * count);
    });
  }

  it('a rope that is shortened, or whose anchor jumps, flings nothing', () => {
    const { world, anchor, body, link } = hang({}, { y: 300 }, { kind: 'rope' });
    link.set({ restLength: 100 });
    anchor.moveTo(0, -150);
    world.advance(0.1);
    expectAt(body.position, 0, -50);
    expect(Math.abs(body.velocity.y)).to.be.below(1);
  });

  it('a net too dense to factor still holds its shape and rests', () => {
    const world = new World({ gravity: { x: 200, y: 980 } });
    const knots = [];
    for (let i = 0; i < 400; i++) {
      knots.push(
        world.addBody({
          x: (i % 20) * 10,
          y: Math.floor(i / 20) * 10,
          mass: i < 20 ? Infinity : 1,
        }),
      );
      if (i % 20) world.addLink(knots[i - 1], knots[i], { kind: 'rod' });
      if (i >= 20) world.addLink(knots[i - 20], knots[i], { kind: 'rod' });
    }
    world.advance(10);
    expect(world.atRest).to.equal(true);
    expect(Math.max(...world.links.map((link) => link.length))).to.be.below(10.2);
  });
});

describe('a link that goes from between two bodies', () => {
  const ways = {
    removed: (link) => link.remove(),
    cut: (link) => link.cut(),
  };

  function hangTwo(isLowerFirst, options) {
    const world = new World({ airDrag: 2 });
    const [upper, lower] = (isLowerFirst ? [200, 100] : [100, 200])
      .map((y) => world.addBody({ y }))
      .sort((a, b) => a.position.y - b.position.y);
    world.addLink(world.addBody({ mass: Infinity }), upper);
    return { world, upper, lower, link: world.addLink(upper, lower, options) };
  }

  /** Under this drag a fall ends at g / k, and the upper one hangs by its own weight alone. */
  function expectParted({ world, upper, lower }, isLowerFirst) {
    const alone = hangTwo(isLowerFirst);
    alone.link.remove();
    for (const each of [world, alone.world]) each.advance(10);
    expect(lower.velocity.y).to.be.closeTo(490, 1);
    expectAt(upper.position, 0, alone.upper.position.y);
  }

  for (const isLowerFirst of [false, true]) {
    const order = isLowerFirst ? 'lower' : 'upper';
    for (const [way, act] of Object.entries(ways)) {
      for (const seconds of [0.1, 20]) {
        it(`lets both go on when it is ${way} after ${seconds} s, with the ${order} added first`, () => {
          const scene = hangTwo(isLowerFirst);
          scene.world.advance(seconds);
          act(scene.link);
          expectParted(scene, isLowerFirst);
        });
      }
    }

    it(`lets both go on when it breaks, with the ${order} added first`, () => {
      const scene = hangTwo(isLowerFirst, { breakAt: 101 });
      scene.world.advance(0.5);
      expect(scene.link.broken).to.equal(true);
      expectParted(scene, isLowerFirst);
    });
  }
});

describe('walls', () => {
  const room = { width: 400, height: 300, walls: ['left', 'right', 'bottom'] };

  it('bounce a ball to restitution² of its drop', () => {
    const world = new World({ ...room, airDrag: 0 });
    const ball = world.addBody({
      x: 200,
      y: 90,
      width: 20,
      height: 20,
      radius: 10,
      restitution: 0.6,
    });
    world.advance(Math.sqrt(400 / 980) * 1.6);
    expect(290 - ball.position.y).to.be.closeTo(0.36 * 200, 2);
  });

  it('stop a sliding box after v² / 2μg', () => {
    const world = new World({ ...room, airDrag: 0 });
    const box = world.addBody({ x: 50, y: 290, width: 60, height: 20, friction: 0.5 });
    box.velocity = { x: 400, y: 0 };
    world.advance(3);
    expectAt(box.position, 50 + 400 ** 2 / 980, 290, 1);
    expect(world.atRest).to.equal(true);
  });

  it('hold at any speed, also above an open top', () => {
    const world = new World(room);
    const body = world.addBody({ x: 200, y: -500, width: 2, height: 2 });
    body.velocity = { x: 40_000, y: 0 };
    for (let frame = 0; frame < 120; frame++) {
      world.advance(1 / 60);
      expect(body.position.x).to.be.within(0.9, 399.1);
    }
  });

  it('lay a tumbling box on a face, and right an upright one within ±60°', () => {
    const world = new World(room);
    const free = world.addBody({ x: 100, width: 80, height: 30, rotation: 160, turn: 'free' });
    const upright = world.addBody({ x: 300, width: 12, height: 60 });
    upright.angularVelocity = 3000;
    for (let frame = 0; frame < 480; frame++) {
      world.advance(1 / 60);
      expect(Math.abs(upright.rotation)).to.be.at.most(60);
    }
    expect(world.atRest).to.equal(true);
    expect(free.rotation).to.be.closeTo(180, 0.2);
    expect(free.position.y).to.be.closeTo(285, 0.1);
    expect(upright.rotation).to.be.closeTo(0, 0.2);
  });

  it('do not keep bouncing a body that is pressed against them', () => {
    const world = new World({ ...room, gravity: { x: 0, y: 1e5 } });
    const body = world.addBody({ x: 200, y: 100, width: 20, height: 20 });
    world.advance(2);
    expect(world.atRest).to.equal(true);
    expectAt(body.position, 200, 290, 0.1);
  });

  it('centre a body that is wider than the room, and let it fall', () => {
    const world = new World(room);
    const body = world.addBody({ x: 10, width: 500, height: 20 });
    world.advance(5);
    expectAt(body.position, 200, 290);
  });

  it('park what leaves for good, but not what will fall back', () => {
    const world = new World({ ...room, walls: [] });
    const body = world.addBody({ x: 200, y: 10 });
    body.velocity = { x: 0, y: -1000 };
    world.advance(0.5);
    expect(body.parked).to.equal(false);
    world.advance(5);
    expect(world.takeEvents()).to.deep.equal([{ type: 'exit', body }]);
    expect([body.parked, world.atRest]).to.deep.equal([true, true]);
  });

  it('park a balloon with a load that it can lift, but not with one that it cannot', () => {
    const areParked = (mass) => {
      const world = new World({ ...room, walls: ['bottom'] });
      const balloon = world.addBody({ x: 200, y: 10, mass, gravity: { x: 0, y: -980 } });
      const load = world.addBody({ x: 200, y: 60 });
      world.addLink(balloon, load, { kind: 'rope' });
      for (const each of [balloon, load]) each.velocity = { x: 0, y: -1000 };
      world.advance(20);
      expect(world.atRest).to.equal(true);
      return [balloon.parked, load.parked];
    };
    expect([areParked(2), areParked(0.5)]).to.deep.equal([
      [true, true],
      [false, false],
    ]);
  });
});

describe('a grab', () => {
  function pull(linkOptions, bodyOptions) {
    const scene = hang({}, { y: 100, ...bodyOptions }, linkOptions);
    scene.body.grab(0, 100);
    scene.body.dragTo(180, 240);
    scene.world.advance(0.5);
    return scene;
  }

  it('wins over a spring and loses to a rope, whatever the mass', () => {
    for (const mass of [0.001, 1, 1e6]) {
      expectAt(pull({}, { mass }).body.position, 180, 240);
      expectAt(pull({ kind: 'rope' }, { mass }).body.position, 60, 80);
    }
  });

  it('breaks a rope only when pulled to its limit', () => {
    expect(pull({ kind: 'rope', breakAt: 310 }).link.broken).to.equal(false);
    expect(pull({ kind: 'rope', breakAt: 290 }).link.broken).to.equal(true);
  });

  it('takes a pinned body calmly, however long a spring has pulled at it', () => {
    const { world, anchor } = hang({ airDrag: 0 }, { y: 100 }, { restLength: 50, bounce: 1 });
    world.advance(20);
    anchor.grab(0, 0);
    world.advance(1 / 60);
    expect(Math.abs(anchor.velocity.y)).to.be.below(20);
  });

  it('moves a pinned body, which then stays', () => {
    const { world, body } = pull({ kind: 'rod' }, { mass: Infinity });
    body.release({ x: 500, y: 0 });
    world.advance(1);
    expectAt(body.position, 60, 80);
  });
});

describe('time', () => {
  const swing = () => hang({}, { x: 150 }, { restLength: 120 });

  it('gives the same motion at any frame rate, with no still frames', () => {
    const ends = [30, 60, 144].map((rate) => {
      const { world, body } = swing();
      for (let frame = 0; frame < 2 * rate; frame++) {
        const before = body.position;
        world.advance(1 / rate);
        expect(body.position).not.to.deep.equal(before);
      }
      return body.position;
    });
    expect(ends[0]).to.deep.equal(ends[1]);
    expect(ends[2]).to.deep.equal(ends[1]);
  });

  it('settles even with no damping, at the true equilibrium', () => {
    const { world, body } = hang(
      { airDrag: 0 },
      { x: 150 },
      { restLength: 120, stiffness: 9.8, damping: 0 },
    );
    world.settle();
    expect([world.atRest, world.time]).to.deep.equal([true, 0]);
    expectAt(body.position, 0, 220);
  });

  it('lets one island sleep while another moves', () => {
    const { world, anchor, body } = swing();
    const other = world.addBody({ y: 50 });
    world.addLink(anchor, other);
    world.advance(20);
    body.applyImpulse(100, 0);
    world.advance(0.1);
    expect([body.awake, other.awake]).to.deep.equal([true, false]);
    anchor.moveTo(10, 0);
    expect(other.awake).to.equal(true);
  });
});

describe('bad arguments', () => {
  it('are refused by name, and change nothing', () => {
    const { world, body, anchor } = hang({}, { y: 10 }, {});
    expect(() => world.addBody({ mass: NaN })).to.throw(RangeError, 'mass');
    expect(() => body.set({ mass: 5, width: 'wide' })).to.throw(RangeError, 'width');
    expect(() => world.addLink(anchor, body, { kind: 'chain' })).to.throw(RangeError, 'rope');
    expect(() => world.addLink(body, new World().addBody())).to.throw(RangeError, 'own world');
    for (const seconds of [-1, NaN, 1e9]) expect(() => world.advance(seconds)).to.throw(RangeError);
    expect([world.bodies.length, world.links.length, body.mass]).to.deep.equal([2, 1, 1]);
  });

  it('include a removed body, whose links went with it', () => {
    const { world, body, link } = hang({}, { y: 10 }, {});
    body.remove();
    world.addBody();
    expect([body.exists, link.exists]).to.deep.equal([false, false]);
    expect(() => body.moveTo(0, 0)).to.throw('removed');
  });
});
