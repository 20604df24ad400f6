// A forecast against the same world, stepped.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { springRates, TargetSprings } from '../../dist/engine/forces/target-springs.js';
import { World } from '../../dist/engine/index.js';
import { STEP } from '../../dist/engine/tuning.js';
import { heap, room } from './heaps.mjs';
import { addShape, scatter } from './outlines.mjs';

const number = (most) => fc.integer({ min: -most, max: most });
const vector = (most) => fc.record({ x: number(most), y: number(most) });
const flights = fc.array(
  fc.record({
    from: vector(3000),
    to: vector(3000),
    velocity: vector(4000),
    mass: fc.constantFrom(1, 7),
    rates: fc.constantFrom(springRates(0.6, 0.25), springRates(0.3, 0)),
    // These two are not linear, or not alike, and have to be stepped.
    rotation: fc.constantFrom(0, 0, 0, 20),
    gravity: fc.constantFrom(0, 0, 0, 500),
  }),
  { minLength: 30, maxLength: 40 },
);

test('a forecast agrees with stepping, from a standstill and in mid-flight', () => {
  const agrees = (all, stepsBefore) => {
    const world = new World();
    const springs = new TargetSprings(world);
    const bodies = all.map(({ from, to, velocity, mass, rates, rotation, gravity }) => {
      const options = { mass, rotation, width: 40, height: 40, airDrag: rates.damping };
      const body = world.addBody({ ...from, ...options, gravity: { x: 0, y: gravity } });
      body.velocity = velocity;
      springs.set(body, { ...to, ...rates, angle: 0 });
      return body;
    });
    world.advance(stepsBefore * STEP);
    const forecast = springs.forecast(world);
    for (let index = 2; index <= forecast.steps; index++) {
      world.advance(STEP);
      for (const body of bodies) {
        const { x, y } = forecast.pathOf(body);
        const at = Math.min(index, x.length - 1);
        const off = Math.hypot(x[at] - body.position.x, y[at] - body.position.y);
        assert.ok(off < (body.awake && at === index ? 0.001 : 0.25), `${off} px off at ${index}`);
      }
    }
    world.advance(0.25);
    assert.ok(world.atRest);
  };
  fc.assert(fc.property(flights, fc.nat(6), agrees), { seed: 27, numRuns: 25 });
});

const PILES = {
  'a heap': (seed) => heap(30, seed, { turn: 'free' }),
  'a heap that is large enough to keep its contact points': (seed) => heap(110, seed, {}),
  outlines(seed) {
    const world = new World(room);
    return { world, bodies: scatter(15, seed, room).map((shape) => addShape(world, shape)) };
  },
};

// Not `position`, which is interpolated by a time that is summed in another order.
const stateOf = ({ state, id }) =>
  ['x', 'y', 'angle', 'vx', 'vy', 'spin', 'awake'].map((name) => state.bodies.columns[name][id]);
const eventsOf = (world) =>
  world.takeEvents().map(({ body, other, speed }) => [body.id, other.id ?? other, speed]);

for (const [name, make] of Object.entries(PILES)) {
  test(`a forecast, and catching up with it, agree with stepping to the bit: ${name}`, () => {
    const agrees = (seed, spells) => {
      const [ahead, stepped] = [make(seed), make(seed)].map((scene) => ({
        ...scene,
        springs: new TargetSprings(scene.world),
      }));
      for (const { which, push, isSprung, frames } of spells) {
        for (const { bodies, springs } of [ahead, stepped]) {
          const target = { x: 400, y: 200, angle: 0, passes: 'on-its-way', ...springRates(0.6, 0) };
          if (isSprung) springs.set(bodies[which], target);
          if (isSprung) bodies[which].set({ airDrag: target.damping });
          bodies[which].applyImpulse(push.x, push.y);
        }
        const forecast = ahead.springs.forecast(ahead.world);
        for (const count of frames) {
          // Not a whole number of steps, and within what has been solved.
          const seconds = count * 0.0149;
          forecast.extend(forecast.index + count + 1);
          const { paths, steps } = forecast;
          stepped.world.advance(seconds);
          forecast.advance(seconds);
          forecast.takeCues(seconds);
          assert.deepEqual(ahead.bodies.map(stateOf), stepped.bodies.map(stateOf));
          assert.deepEqual(eventsOf(ahead.world), eventsOf(stepped.world));
          if (ahead.world.atRest) break;
          const at = 1 + (seconds - forecast.timeOf(1)) / STEP;
          assert.ok(at <= steps && !forecast.isOutdated);
          for (const { id, position } of stepped.bodies.filter(({ awake }) => awake)) {
            const [from, to] = paths.get(id).y.slice(Math.floor(at));
            const y = from + ((to ?? from) - from) * (at % 1);
            // Between steps, an outline's position curves about its mass centre.
            assert.ok(
              Math.abs(y - position.y) < (name === 'outlines' ? 0.2 : 1e-6),
              `${y} is not ${position.y}`,
            );
          }
          forecast.dropPast();
        }
      }
    };
    const spell = fc.record({
      which: fc.nat(14),
      push: vector(900),
      isSprung: fc.boolean(),
      frames: fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 1, maxLength: 3 }),
    });
    const spells = fc.array(spell, { minLength: 2, maxLength: 4 });
    fc.assert(fc.property(fc.nat(999), spells, agrees), { seed: 28, numRuns: 8 });
  });
}

test('a forecast stops short of an exit, and is out of date after an edit', () => {
  const world = new World({ width: 400, height: 300 });
  const body = world.addBody({ x: 200, y: 100, width: 20, height: 20 });
  const forecast = new TargetSprings(world).forecast(world);
  forecast.extend(Infinity);
  assert.deepEqual([forecast.isComplete, forecast.endsAtRest], [true, false]);
  forecast.advance(forecast.timeOf(forecast.steps));
  assert.deepEqual([body.parked, forecast.isOutdated], [false, false]);
  body.applyImpulse(0, 1);
  assert.ok(forecast.isOutdated);
  world.advance(STEP);
  assert.ok(body.parked);
});
