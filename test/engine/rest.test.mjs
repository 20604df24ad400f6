// Ordinary scenes at default settings come to rest, and soon after they look still.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { restoreWorld, saveWorld, World } from 'spring-panel/engine';
import { Attraction } from '../../dist/engine/forces/attraction.js';
import { Force } from '../../dist/engine/forces/force.js';
import { Repulsion } from '../../dist/engine/forces/repulsion.js';
import { add, room, worstOverlap } from './heaps.mjs';

const SPACE = { gravity: { x: 0, y: 0 }, walls: ['top', 'right', 'bottom', 'left'] };
const SAMPLE = 0.25;

/** Gives a function that draws numbers between two bounds. */
function randomFrom(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 700 });
  return (min, max) => min + ((max - min) * numbers.pop()) / 10_000;
}

const tag = (random) => ({ width: random(40, 100), height: 30, radius: 15 });
const pick = (random, list) => list[Math.floor(random(0, list.length))];
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

/** The seconds to rest, and those of them in which all was within a pixel of its end. */
function timeToRest(world) {
  const film = [];
  while (!world.atRest && world.time < 60) {
    world.advance(SAMPLE);
    film.push(world.bodies.map(({ position }) => position));
  }
  const isAtEnd = ({ x, y }, i) => Math.hypot(x - film.at(-1)[i].x, y - film.at(-1)[i].y) < 1;
  const moving = film.findLastIndex((places) => !places.every(isAtEnd)) + 1;
  return { total: world.time, still: world.time - moving * SAMPLE };
}

/** A tree with a few more links, or with `breaks` a forest, under the default `repel`. */
function graph(random, { count = random(5, 35), width = 900, height = 600, breaks = 0, size }) {
  const world = new World({ ...SPACE, width, height });
  const bodies = [];
  while (bodies.length < count) {
    const place = { x: random(0.1, 0.9) * width, y: random(0.1, 0.9) * height };
    const options = { ...place, ...(size ?? tag(random)) };
    const body = Object.assign(world.addBody(options), { options });
    const chance = random(0, 1);
    const links = !bodies.length || chance < breaks ? 0 : chance < 0.75 ? 1 : 2;
    times(links, () => world.addLink(body, pick(random, bodies), { restLength: 90 }));
    bodies.push(body);
  }
  new Force(world, new Repulsion(world, bodies, 600, 100), bodies);
  return { world, bodies };
}

/** A small tree of unlike cards with room to spare, whose leaves can swing far for little force. */
function mindMap(random) {
  const world = new World({ ...room, ...SPACE });
  const bodies = [];
  times(random(4, 14), (i) => {
    const place = { x: random(50, 750), y: random(40, 560) };
    const body = add(world, { ...place, width: random(40, 110), height: random(22, 52) });
    if (i) world.addLink(body, pick(random, bodies), { restLength: random(80, 150) });
    bodies.push(body);
  });
  new Force(world, new Repulsion(world, bodies, 600, 100), bodies);
  return { world, bodies };
}

function heap(random, { count = random(3, 30), y = pick(random, [-40, 300, 585]), spread = 0 }) {
  const world = new World(room);
  const turn = pick(random, ['upright', 'free', 'none']);
  const bodies = times(count, () =>
    add(world, { x: 400 + random(0, spread), y: y - random(0, spread), turn, ...tag(random) }),
  );
  return { world, bodies };
}

function attracted(random) {
  const world = new World({ ...room, gravity: { x: 0, y: pick(random, [0, 980]) } });
  const bodies = times(random(2, 40), () =>
    add(world, { x: random(60, 740), y: random(60, 540), ...tag(random) }),
  );
  new Force(world, new Attraction(world, { x: 400, y: 300 }, 2000, Infinity), bodies);
  return { world, bodies };
}

function hung(random) {
  const world = new World({ ...room, height: 1600 });
  const ends = [world.addBody({ x: 400, y: 20, mass: Infinity })];
  times(random(1, 5), () => {
    const [width, height] = [random(40, 200), random(30, 280)];
    const body = world.addBody({ x: random(150, 650), y: random(150, 450), width, height });
    world.addLink(pick(random, ends), body, {
      kind: pick(random, ['spring', 'rope', 'rod']),
      restLength: random(60, 220),
      toOffset: { x: 0, y: pick(random, [0, -height / 2]) },
    });
    ends.push(body);
  });
  return { world };
}

const CARDS = { count: 100, width: 1600, height: 1000, size: { width: 70, height: 40 } };

describe('scenes at default settings', () => {
  // The most seconds in all and looking still, and the most px of overlap.
  for (const [name, count, make, total, still, overlap] of [
    ['repelling graphs', 100, (r) => graph(r, {}), 10, 3, 0],
    ['colliding mind maps', 200, mindMap, 10, 3, 0],
    ['repelling forests', 20, (r) => graph(r, { breaks: 0.3 }), 10, 4, 0],
    ['graphs of 100 cards', 4, (r) => graph(r, CARDS), 10, 3, 0],
    ['graphs with no room', 6, (r) => graph(r, { count: 40, width: 300, height: 250 }), 10, 3],
    ['heaps from one spot', 40, (r) => heap(r, {}), 10, 3, 1],
    ['heaps of 50 from above', 3, (r) => heap(r, { count: 50, y: -40 }), 10, 3, 1],
    ['heaps from nearly one spot', 20, (r) => heap(r, { spread: r(1, 100) }), 10, 3, 1],
    ['attracted crowds', 20, attracted, 10, 3, 1],
    ['hung scenes', 100, hung, 20, 6],
  ]) {
    it(`brings ${count} ${name} to rest`, () => {
      for (let seed = 1; seed <= count; seed++) {
        const { world, bodies } = make(randomFrom(seed));
        const time = timeToRest(world);
        expect(time.total, `seed ${seed}: seconds to rest`).to.be.below(total);
        expect(time.still, `seed ${seed}: seconds looking still`).to.be.at.most(still);
        if (overlap === undefined) continue;
        expect(worstOverlap(bodies), `seed ${seed}: overlap`).to.be.at.most(overlap);
      }
    });
  }

  it('lets a slow train that is pushed from behind go all the way', () => {
    const world = new World({ ...room, ...SPACE });
    const box = { y: 300, width: 40, height: 40, turn: 'none' };
    add(world, { ...box, x: 100, gravity: { x: 100, y: 0 } });
    const cars = times(4, (i) => add(world, { ...box, x: 140 + 40 * i }));
    world.advance(60);
    expect(cars.at(-1).position.x).to.be.closeTo(780, 0.5);
  });

  it('stops a large badge on a long rope soon after it looks still, and plumb', () => {
    const world = new World();
    const badge = world.addBody({ x: 200, y: 250, width: 200, height: 280 });
    const rope = { kind: 'rope', restLength: 200, toOffset: { x: 0, y: -140 } };
    world.addLink(world.addBody({ mass: Infinity }), badge, rope);
    // Its last pixel is overdamped, and takes most of this.
    expect(timeToRest(world).still).to.be.at.most(3.5);
    expect(badge.position.x).to.be.closeTo(0, 0.5);
  });
});

describe('a crowd that starts on one spot', () => {
  const ball = { width: 20, height: 20, radius: 10, turn: 'free' };
  const crowd = (world, count, place, collider) =>
    times(count, () => add(world, { ...place, ...ball }, collider));

  it('stays out of sight until it falls, and inside the walls', () => {
    const world = new World(room);
    const balls = crowd(world, 200, { x: 30, y: -40 });
    world.advance(1 / 60);
    for (const { position } of balls) {
      expect(position.y).to.be.below(-20);
      expect(position.x).to.be.above(9);
    }
  });

  const bar = (x, y, width, height) => ({ x, y, width, height });
  const CUP = [bar(350, 300, 2, 300), bar(450, 300, 2, 300), bar(400, 450, 102, 2)];
  const cornersOf = ({ x, y, width, height }) =>
    [-1, 1, 1, -1].map((across, i) => ({
      x: x - 400 + (across * width) / 2,
      y: y - 300 + ((i < 2 ? -1 : 1) * height) / 2,
    }));
  const CUPS = {
    bars: (world) => CUP.forEach((box) => add(world, { ...box, mass: Infinity })),
    polygons: (world) =>
      add(world, { ...bar(400, 300, 102, 302), mass: Infinity }, { polygons: CUP.map(cornersOf) }),
  };
  for (const [name, addCup] of Object.entries(CUPS)) {
    it(`stays in a cup of thin ${name}`, () => {
      const world = new World(room);
      addCup(world);
      const balls = crowd(world, 30, { x: 400, y: 439 });
      world.settle();
      expect(worstOverlap(balls)).to.be.below(1);
      for (const { position } of balls) {
        expect(position.x).to.be.within(350, 450);
        expect(position.y).to.be.within(250, 450);
      }
    });
  }

  it('is left where it is if its bodies pass through each other', () => {
    const world = new World({ ...room, ...SPACE });
    const balls = crowd(world, 5, { x: 400, y: 300 }, { collidesWith: 2 });
    world.advance(1);
    for (const { position } of balls) expect(position).to.deep.equal({ x: 400, y: 300 });
  });

  it('goes on alike from a snapshot that was saved before its first step', () => {
    const [world, copy] = [new World(room), new World()];
    crowd(world, 40, { x: 400, y: 300 });
    restoreWorld(copy, saveWorld(world));
    for (const each of [world, copy]) each.advance(1);
    expect(saveWorld(copy)).to.deep.equal(saveWorld(world));
  });

  it('lands whole when there are 1,000', () => {
    const world = new World(room);
    const balls = crowd(world, 1000, { x: 400, y: 100 });
    world.settle();
    // Their area over the floor's width is 393 px, and discs pack to between 0.78 and 0.91.
    expect(600 - Math.min(...balls.map(({ position }) => position.y))).to.be.within(420, 600);
    const places = balls.map(({ position }) => position);
    const gaps = places.map((a, i) =>
      Math.min(...places.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y))),
    );
    expect(Math.min(...gaps)).to.be.above(19);
  });
});

describe('settle()', () => {
  it('lands a rain that lasts half a minute as a heap', () => {
    const world = new World({ ...room, width: 400 });
    const ball = { width: 20, height: 20, radius: 10, turn: 'free' };
    const balls = times(400, (i) => add(world, { x: 20 + ((i * 137) % 360), y: -60 * i, ...ball }));
    world.settle();
    // Their area over the floor's width is 314 px.
    expect(600 - Math.min(...balls.map(({ position }) => position.y))).to.be.within(330, 460);
  });
});
